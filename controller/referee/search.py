"""The one search: which colour is the peg in each hole?

A sensor does not feel colours, so each landing gives several accounts, one for each peg that it could be. An account
costs what its earlier landings cost, plus the best explanation of where its pegs are now. The cheapest few are kept.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from math import inf

from controller.referee.account import Account, Rest
from controller.referee.explanation import Context, Explanation
from controller.referee.habits import MISTAKE, ODD, STRANGER, UNHEARD_OF, UNUSUAL, USUAL, Displaced, StrayKind
from controller.referee.plays import Play
from controller.referee.pops import Fate, PopLog
from controller.referee.sensors import NEVER, Sensors
from controller.referee.standing import Shift, position_of, shifts
from controller.referee.weigher import Weigher
from controller.rules import HOME, Colour, Game, Hole, Moved, Position, TakenBack
from controller.rules.board import HOME_OF, HOMES, OUT, PEGS, POPS_AGAIN, TRACK

__all__: list[str] = []

_BEAM = 4  # accounts that are kept
_HOPELESS = 26  # so much dearer than the best account
_MOST_LANDINGS = 3  # at one instant. More are not searched, since nobody could tell their colours
_A_REST = 3000  # ms, for which a peg in passing stays in one hole
_BETWEEN_RESTS = 3000  # ms, for which a peg is carried from one hole to the next
_A_STEP = 1500  # ms, for which it is carried to the hole next door
_IN_THE_BOX_AFTER = 60_000  # ms
_MUDDLE = 4  # displaced pegs
_MOST_STRAYS = 4  # with more pegs than this astray, nobody can tell their colours


def _are_neighbours(one: Hole, other: Hole) -> bool:
    return one in TRACK and other in (TRACK[TRACK.index(one) - 1], TRACK[TRACK.index(one) + 1 - len(TRACK)])


class Search:
    def __init__(self, sensors: Sensors, game: Game) -> None:
        self.pops = PopLog()
        self.context = Context(sensors, [Play(game)])
        self.wanted: Collection[Hole] = ()  # holes to which the lights ask a peg back
        self.scrambled: int | None = None  # since when nobody can tell which peg is which
        self.last_moved_for = NEVER  # the time of the pop whose move was announced last
        # The last position on which the board and the family agreed, and the number of the pop that followed it.
        self.agreed = game.position, 0
        self._sensors = sensors
        self._accounts = [Account({h: c for h, c in game.position.occupants.items() if h not in sensors.dead})]
        self._played = set(game.position.colours)  # at any time in this game
        self._colours: dict[Hole, Colour] = {}
        self._full = set(self.account.pegs)
        self._weigher = Weigher(self.context, self.pops)
        self._seen: object = None  # all that the accounts were last explained by
        self._looked = NEVER
        self._last_lifted = dict.fromkeys([*HOMES, STRANGER], NEVER)
        self.account.by_the_rules = self.account.best = Explanation(self.told, frozenset(), Counter(), self.context)

    @property
    def account(self) -> Account:
        """The cheapest."""
        return self._accounts[0]

    @property
    def told(self) -> Play:
        return self.context.told[-1]

    @property
    def standing(self) -> Position | None:
        """The pegs as they stand, where their colours can be told."""
        unknown = self.scrambled is not None and not self._colours
        return None if unknown else position_of(self.told.turn.position, self.account.best.standing)

    @property
    def shifts(self) -> list[Shift]:
        """The pegs that have gone to holes where the game does not have them, in order."""
        account = self.account
        stood = [(pop, account.stood[pop]) for pop in self.pops.live if pop in account.stood]
        return shifts(self.told.turn.position, stood, account.best.standing, self._sensors.changed)

    # What the policy has decided

    def start_from(self, game: Game, popped: int) -> None:
        """Nothing of this game can be taken back."""
        rolled = [pop for pop in self.pops if pop.fate is Fate.ROLLED]
        if rolled and game.die:
            rolled[-1].face = game.die  # a correction or a redo may have changed it
        self.tell(Play(game, popped, pop=rolled[-1] if rolled else None))
        self.agreed = self.from_here(game)

    def reopen(self, t: int) -> None:
        """The game's last move may be taken back again, as it could before a restart or a spill."""
        told = self.told
        if not told.parent and (move := told.game.open_move):
            play = Play(told.game.then(TakenBack()), t, pop=told.pop).then(Moved(move.source))
            play.announced = t
            self.tell(play)

    def from_here(self, game: Game) -> tuple[Position, int]:
        """The game's position, and the number of the next pop that it will roll."""
        waiting, made = self.pops.waiting, self.pops[-1].number + 1 if self.pops else 0
        return game.position, waiting[0].number if waiting else made

    def tell(self, play: Play, root: Play | None = None) -> None:
        """This play has been announced. Nothing before `root` can be taken back any more."""
        if root:
            root.parent = root.move = root.entry = None
        self.context.told, self._seen = play.path, None
        self._played.update(play.turn.position.colours)

    def look_again(self) -> None:
        self._seen = None

    def settle(self, holes: Iterable[Hole]) -> None:
        """The colours of the pegs in these holes are taken as certain, and so is whether a home holds another's."""
        best, holes = self.account.pegs, [*holes, *(hole for a in self._accounts for hole in a.in_the_wrong_home)]
        self._accounts = [a for a in self._accounts if all(a.pegs.get(hole) == best.get(hole) for hole in holes)]

    def recolour(self, pegs: dict[Hole, Colour]) -> None:
        self._accounts, self._seen = [self._explained(self.account.changed(pegs))], None

    def take_the_game_s_word(self, t: int) -> None:
        """Each peg has the colour that the game gives its hole, as after a position has been set."""
        self.look(t)
        known, self.scrambled = self.told.turn.position.occupants, None
        pegs = {h: self._colours.get(h) or HOME_OF.get(h) or known.get(h, c) for h, c in self.account.pegs.items()}
        self._accounts, self._seen = [self._explained(Account(pegs))], None

    def popped(self, t: int, fate: Fate, *, amiss: bool = False) -> None:
        account, last = self.account, self.pops[-1] if self.pops else None
        pop = self.pops.add(t, fate, amiss=amiss)
        if last and last in account.stood:
            pop.on_their_way = self._on_their_way(last)
            unmoved = account.starts(last)[-1] == account.best.standing and not pop.on_their_way
            earned = last.amiss and last.face == POPS_AGAIN and self.wanted  # this pop may be part of the same turn
            last.spent |= unmoved and not earned and last not in self.pops.waiting
        for account in self._accounts:
            account.stood = {old: pegs for old, pegs in account.stood.items() if old.number >= self.pops[0].number}
            account.stand_for(pop)

    def _on_their_way(self, pop: LoggedPop) -> set[Colour]:
        """The colours with a peg that was lifted since this pop, and is in a hand or being counted."""
        account, sensors = self.account, self._sensors
        best, stood = account.best, account.stood[pop]
        lifted = {colour for hole, colour in stood - account.out if sensors.emptied[hole] > pop.t}
        in_hands = Counter(colour for _, colour in stood) - Counter(colour for _, colour in account.out)
        counted = {peg.colour for peg in best.displaced if best.is_counted(peg)}
        may_enter = pop.may_bring_out(self.told.game.rules)
        return lifted & {*in_hands, *counted} | {c for c in HOMES if may_enter and sensors.left_home(c, pop.t)}

    # What the sensors have seen

    def look(self, t: int) -> None:
        sensors, told = self._sensors, self.told
        pops = [(pop, pop.fate, pop.face, pop.spent) for pop in self.pops[-4:]]
        seen = sensors.version, pops, told.turn, dict(self.context.overstayed), dict(self.context.spare), self.scrambled
        if seen == self._seen:
            return
        self._seen = seen
        if t != self._looked:
            # In a muddle each explanation is dear and none is sure, so only the cheapest account is followed.
            muddle = len(self.account.by_the_rules.displaced) > _MUDDLE
            self._looked = t
            self._weigher.begin_an_instant(in_a_muddle=muddle)
            self._accounts = self._accounts[:1] if muddle else self._accounts
        recoloured = {hole for hole, colour in sensors.colours.items() if self._colours.get(hole) != colour}
        lifted, landed = self._full - sensors.full, sorted((sensors.full - self._full) | recoloured)
        self._last_lifted |= {colour: t for hole, colour in self.account.pegs.items() if hole in lifted}
        self._full, self._colours = set(sensors.full), dict(sensors.colours)
        self._weigher.look()
        before = self._accounts
        accounts = [account.changed({}, without=lifted) for account in before] if lifted else before
        if landed:
            accounts = self._all_landed(accounts, landed, t)
        else:
            accounts = self._cheapest(map(self._explained, self._weigher.within_budget(accounts)))
        self._accounts = self._cheapest([*accounts, *self._recoloured(accounts[0])])
        self._note_spare_pegs()
        # Pegs that the family has moved by turns of its own are no muddle, however many they are.
        astray = len(self.account.by_the_rules.strays) if self.account.best.wrong else 0
        if astray > _MOST_STRAYS and self.scrambled is None:
            self.scrambled, self.wanted = t, OUT

    def _all_landed(self, accounts: list[Account], landed: list[Hole], t: int) -> list[Account]:
        """Where many pegs appear together, as after a gap, those that are where the game has them are its pegs."""
        position, homes = self.told.turn.position, accounts[0].in_homes
        spilled = self.scrambled is not None and self.wanted is OUT
        plain = {hole: self._colours[hole] for hole in landed if len(landed) > _MOST_LANDINGS and hole in self._colours}
        if len(landed) > _MOST_LANDINGS or spilled:
            room = {c: position.at_home(c) + position.lost.count(c) - homes[c] for c in position.colours}
            for hole in (hole for hole in landed if hole not in self._colours):
                if hole in position.occupants:
                    plain[hole] = position.occupants[hole]
                elif (colour := HOME_OF.get(hole)) and (room.get(colour, PEGS) > 0 or spilled):
                    plain[hole], room[colour] = colour, room.get(colour, PEGS) - 1
        landed = sorted(set(landed) - plain.keys(), key=lambda hole: (hole in HOME_OF, hole))
        if len(landed) > _MOST_LANDINGS or spilled:
            self.scrambled, self.wanted = t if self.scrambled is None else self.scrambled, OUT
            movers = {m.target: m.colour for m in self.told.turn.moves if m.source not in self._full}
            plain |= {h: self._colours.get(h) or HOME_OF.get(h) or movers.get(h, STRANGER) for h in landed}
            landed, accounts = [], accounts[:1]
        accounts = [account.changed(plain) for account in accounts] if plain else accounts
        afford = self._weigher.within_budget
        for hole in landed:
            self._weigher.bar = inf
            guesses = (guess for account in afford(accounts) for guess in afford(self._guesses(account, hole)))
            accounts = self._cheapest(self._landed(guess, hole) for guess in guesses)
        return accounts if landed else self._cheapest(map(self._explained, self._weigher.within_budget(accounts)))

    def _guesses(self, account: Account, hole: Hole) -> Iterator[Account]:
        """One account for each peg that could have come down on this hole, the likelier ones first."""
        sensors, position, seen = self._sensors, self.told.turn.position, self._colours.get(hole)
        if seen and account.pegs.get(hole) == seen:
            yield account.changed({})
            return
        on_board = Counter(colour for other, colour in account.pegs.items() if other != hole)
        home = HOME_OF.get(hole)
        loose = [c for c in HOMES if on_board[c] < PEGS - position.lost.count(c) + self.context.spare.get(c, 0)]
        # The pegs of a colour that does not play stay in the box, unless one has lately been seen to be lifted.
        lately = sensors.changed[hole] - _IN_THE_BOX_AFTER
        loose = [c for c in loose if c in self._played or c == home or self._last_lifted[c] > lately]
        # A peg that some play has there comes first, then one that is missing from the track, then the last one lifted.
        own = {home, *(play.turn.position.occupants.get(hole) for play in self._weigher.plays)}
        off_the_track = Counter(colour for _, colour in position.out) - Counter(colour for _, colour in account.out)
        loose.sort(key=lambda colour: (colour not in own, colour not in off_the_track, -self._last_lifted[colour]))
        expected = position.occupants.get(hole) if hole in self.wanted else None
        for colour in [seen] if seen else loose:
            cost = UNUSUAL * (expected not in (None, colour)) + UNHEARD_OF * (colour not in loose)
            yield account.changed({hole: colour}, cost)
        for other in sorted(sensors.hidden.intersection(account.pegs)):
            if account.pegs[other] == seen or not seen:
                yield account.changed({hole: account.pegs[other]}, USUAL / 2, without=[other])
        if home and home not in loose and seen in (None, home):
            # All of that colour's pegs seem to be on the board, so one on the track must be its capturer.
            turns = [play.turn for play in self._weigher.plays if play.turn.position.turn in loose]
            legal = {(h, turn.position.turn) for turn in turns for h, its in turn.victims.items() if its == home}
            theirs = [h for h, its in account.out if its == home and h not in self._colours]
            gone = {c: max(sensors.emptied[h] for h in position.pegs[c]) for c in off_the_track if c in loose}
            swaps = {(h, c): MISTAKE for h in theirs for c in gone if sensors.refilled[h] > gone[c]}
            swaps |= {swap: UNUSUAL if swap in swaps else ODD for swap in legal if swap[0] in theirs}
            for (victim, mover), cost in sorted(swaps.items(), key=lambda swap: (swap[1], swap[0])):
                yield account.changed({hole: home, victim: mover}, cost)
            yield account.changed({hole: home}, UNHEARD_OF + MISTAKE)
        if not (home or seen) and account.past + ODD < self._weigher.bar:
            yield account.changed({hole: STRANGER})

    def _landed(self, account: Account, hole: Hole) -> Account:
        """Pays for where the peg has come down. What may be a move under way costs only while it lasts."""
        best = self._explained(account).best
        for peg, (habit, cost) in best.displaced.items():
            if peg.place == hole and habit.kind is StrayKind.PASSING:
                account.passing = self._rest(account, peg, cost)
                account.past += account.passing.paid
            elif peg.place == hole and habit.kind is StrayKind.WRONG:
                account.past += cost
        if account.playing_on and hole not in HOME_OF:
            account.past += max(0, min(best.surcharge - UNUSUAL, account.by_the_rules.cost_at(hole)))
        account.past += (UNHEARD_OF - UNUSUAL) * (hole in account.in_the_wrong_home)
        self._weigher.bar = min(self._weigher.bar, account.cost + ODD)
        self._note_late_landing(account, hole)
        return account

    def _rest(self, account: Account, peg: Displaced, cost: float) -> Rest:
        """A peg in passing pays once for its whole way. With another peg in the air, that one has sooner landed."""
        best, last, changed = account.best, account.passing, self._sensors.changed
        now = changed[peg.place]
        if not (last and last.colour == peg.colour and last.paid <= UNUSUAL and now - last.t < _A_REST + _BETWEEN_RESTS):
            last = None
        next_door = last and _are_neighbours(last.hole, peg.place) and now - changed[last.hole] < _A_STEP
        in_doubt = not next_door and self._another_is_in_the_air(account, peg)
        return Rest(peg.colour, peg.place, now, 2 * best.cost_if_misplaced(peg) - cost if in_doubt else cost * (not last))

    def _another_is_in_the_air(self, account: Account, peg: Displaced) -> bool:
        """Those that belong to the same capture do not count."""
        best, turn = account.best, self.told.turn
        others = best.in_the_air - {peg.origin, *best.victims, *best.victims.get(peg.origin, ())}
        # This play may pass over the roll that is owed, although its colour has lifted a peg for it.
        lifted = sum(colour == turn.position.turn for _, colour in account.out) < len(turn.paths)
        passed_over = lifted and self.told not in best.path and peg.colour != turn.position.turn
        short = (colour for colour in best.away if colour != peg.colour and best.lacks(colour) > 0)
        entering = peg.origin == HOME and any(self._may_be_entering(colour, peg.place) for colour in short)
        return bool(others or passed_over or entering)

    def _may_be_entering(self, colour: Colour, hole: Hole) -> bool:
        lately = self._sensors.changed[hole] - _BETWEEN_RESTS
        position = self.told.turn.position
        on_its_way = hole in position.board.steps[colour]
        plausible = (colour == position.turn and on_its_way) or hole == position.board.start(colour)
        return plausible and any(self._sensors.emptied[home] >= lately for home in HOMES[colour])

    def _note_late_landing(self, account: Account, hole: Hole) -> None:
        """A peg that was on its way at a pop stands, for that pop, where it comes down."""
        best = account.best
        stray = next((stray for stray in best.strays if hole in stray.holes), None)
        step = next((step for step in best.path if step.move and step.move.target == hole), best.play)
        move = step.move if step.move and step.move.target == hole else None
        set_out = best.left(move) if move else -NEVER
        if stray and stray.origin:
            set_out = self._sensors.changed[hole if stray.origin in self._sensors.dead else stray.origin]
        landed = hole, account.pegs[hole]
        for pop in (pop for pop in self.pops.live[-2:] if pop in account.stood):
            if landed in account.stood[pop] and not (move or stray):
                continue  # it was only lifted and put back
            for_an_earlier_pop = not stray or stray.kind is StrayKind.COUNTING
            if (for_an_earlier_pop and hole in HOME_OF) or (step.pop and step.pop.number >= pop.number):
                continue
            held = pop.fate is not Fate.LOOSE or account.playing_on
            in_order = for_an_earlier_pop and held and (stray or move or not best.strays)
            late = set_out < pop.t or in_order
            # A peg that has been blamed is being moved for that pop, or put right.
            if late and (account.playing_on or not self.wanted):
                account.stand_for(pop, for_certain=not stray)
        if stray and not stray.may_pass:
            account.past += self._cost_of_coming_late(account, hole)

    def _cost_of_coming_late(self, account: Account, hole: Hole) -> float:
        """A mistake costs no less for having been begun before a pop, though it then seems to have been let stand."""
        peg, landed = (hole, account.pegs[hole]), self._sensors.changed[hole]
        pops = [pop for pop in self.pops.live[-2:] if pop.t <= landed and peg in account.stood.get(pop, ())]
        return max([0, *(account.by_the_rules.cost_at(hole) - self._weigher.cost_of_playing_on(pop) for pop in pops)])

    def _recoloured(self, account: Account) -> Iterator[Account]:
        """Where the full holes are just those of a play, the pegs are taken to have that play's colours."""
        if not account.by_the_rules.wrong or self._colours:
            return
        sensors, holes = self._sensors, {hole for hole, _ in account.out}
        for play in self._weigher.plays:
            position, spare = play.turn.position, self.context.spare
            pegs = {hole: colour for hole, colour in position.occupants.items() if hole not in sensors.dead}
            captures = any(step.move and step.move.captures for step in play.path if step not in self.context.told)
            too_many = any(sensors.in_home[c] > position.at_home(c) + spare.get(c, 0) for c in position.colours)
            if pegs.keys() == holes and not captures and not too_many:
                wrong = [hole for hole in holes if account.pegs[hole] != pegs[hole]]
                if all(sensors.changed[hole] >= self.context.told[0].turn.popped for hole in wrong):
                    homes = {hole: HOME_OF[hole] for hole in account.in_the_wrong_home}
                    yield self._explained(account.changed(pegs | homes, UNUSUAL))
                    return

    def _note_spare_pegs(self) -> None:
        """With every peg of the track in place, one too many in a home is out of the game, or in the wrong home."""
        explanation, spare = self.account.by_the_rules, self.context.spare
        position = explanation.position
        for colour, away in explanation.away.items():
            lost = position.lost.count(colour)
            if explanation.agrees or (lost and colour not in spare):
                known = spare.get(colour, 0)
                spare[colour] = max(-away, min(known, lost)) if explanation.agrees else max(0, min(lost, -away))

    def _explained(self, account: Account) -> Account:
        colours_known = self.scrambled is None or bool(self._colours)
        self._weigher.objecting = bool(self.wanted)
        self._weigher.weigh(account, may_play_on=colours_known)
        if (rest := account.passing) and rest.hole in account.pegs and self._sensors.changed[rest.hole] == rest.t:
            # A peg that was paid for as one in passing has turned out to be misplaced.
            if (cost := account.by_the_rules.cost_at(rest.hole)) >= MISTAKE:
                account.past += cost - rest.paid + self._cost_of_coming_late(account, rest.hole)
                account.passing = None
        return account

    def _cheapest(self, accounts: Iterable[Account]) -> list[Account]:
        distinct: dict[object, Account] = {}
        for account in sorted(accounts, key=lambda account: account.cost):
            distinct.setdefault((account.out, *account.in_the_wrong_home, *sorted(account.in_homes.items())), account)
        kept = list(distinct.values())[:_BEAM]
        return [account for account in kept if account.cost < kept[0].cost + _HOPELESS]
