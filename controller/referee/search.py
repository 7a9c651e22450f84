"""The one search: which colour is the peg in each hole?

A sensor does not feel colours, so each landing gives several accounts, one for each peg that it could be. An account
costs what its earlier landings cost, plus the best explanation of where its pegs are now. The cheapest few are kept.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import chain
from math import inf

from controller.referee.account import Account
from controller.referee.context import Context
from controller.referee.explanation import Explanation, Pegs
from controller.referee.guesser import Guesser
from controller.referee.habits import A_STEP, ODD, STRANGER, UNUSUAL, USUAL, StrayKind
from controller.referee.judgments import Judgment
from controller.referee.landing_costs import LandingCosts
from controller.referee.plays import Play
from controller.referee.pops import Fate, LoggedPop, PopLog
from controller.referee.sensors import A_TOUCH, NEVER, Sensors
from controller.referee.standing import Shift, position_of, shifts
from controller.referee.strays import Stray
from controller.referee.weigher import Weigher
from controller.rules import Colour, Game, Hole, Move, Moved, Position, TakenBack
from controller.rules.board import HOME_OF, HOMES, OUT, PEGS, POPS_AGAIN

__all__: list[str] = []

_BEAM = 4  # accounts that are kept
_HOPELESS = 26  # so much dearer than the best account
_MOST_LANDINGS = 3  # at one instant. More are not searched, since nobody could tell their colours
_OVERLAP = 400  # ms, for which two holes may both feel one peg
_AN_INSTANT = 40  # ms. What falls due so soon after a change is handled with it, and shares its work
_PUT_OFF_FOR = 75  # ms
_MUDDLE = 4  # displaced pegs
_MOST_STRAYS = 4  # with more pegs than this astray, nobody can tell their colours


@dataclass
class _Landing:
    hole: Hole
    before: list[Account]  # to go back to, if it turns out that a hand only touched the hole
    put_off: Iterable[Account] | None = None  # the guesses that there was no time for


class Search:
    def __init__(self, sensors: Sensors, game: Game) -> None:
        self.pops = PopLog()
        self.context = Context(sensors, [Play(game)])
        self.scrambled: int | None = None  # since when nobody can tell which peg is which
        # The last position on which the board and the family agreed, and the number of the pop that followed it.
        self.agreed = game.position, 0
        self._sensors = sensors
        self._accounts = [Account({h: c for h, c in game.position.occupants.items() if h not in sensors.dead})]
        self._colours: dict[Hole, Colour] = {}
        self._full = set(self.account.pegs)
        self._weigher = Weigher(self.context, self.pops)
        self._guesser = Guesser(self.context, self._weigher)
        self._landing_costs = LandingCosts(self.context, self.pops)
        self._seen: object = None  # all that the accounts were last explained by
        self._seen_twice: object = None  # the `_seen` that last had a second look, so that each gets only one
        self._looked = self._stirred = NEVER  # when the last instant began, and when a hole last changed
        self._landing: _Landing | None = None  # the last one, until a pop or a decision of the policy closes it
        self.account.by_the_rules = self.account.best = Explanation(self.told, frozenset(), Counter(), self.context)

    @property
    def account(self) -> Account:
        """The cheapest."""
        return self._accounts[0]

    @property
    def told(self) -> Play:
        return self.context.last_told

    @property
    def standing(self) -> Position | None:
        """The pegs as they stand, where their colours can be told."""
        unknown = self.scrambled is not None and not self._colours
        return None if unknown else position_of(self.told.turn.position, self.account.best.standing)

    @property
    def shifts(self) -> list[Shift]:
        """The pegs that have gone to holes where the game does not have them, in order."""
        account, owed = self.account, self.told.pop if self.told.game.moves else None
        pops = (pop for pop in self.pops.live if pop.t > self.pops.last_moved_for or pop is owed)
        stood = [(pop, account.stood[pop]) for pop in pops if pop in account.stood]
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
        return game.position, self.pops.next_to_roll

    def tell(self, play: Play, root: Play | None = None) -> None:
        """This play has been announced. Nothing before `root` can be taken back any more."""
        if root:
            root.parent = root.move = root.entry = None
        self.context.told, self._seen = play.path, None
        self._guesser.played.update(play.turn.position.colours)

    def moved(self, pop: LoggedPop, move: Move) -> None:
        """Notes the pegs before this move as those of its pop, and the pegs after it as those of the held pops.

        If the target is unseen, every later pop gets them.
        """
        unseen = move.target in self._sensors.unseen
        later = [each for each in self.pops.live if each.number > pop.number and (unseen or each.fate is Fate.HELD)]
        self.know({pop: move.before.out} | dict.fromkeys(later, move.after.out))

    def know(self, known: Mapping[LoggedPop, Pegs]) -> None:
        """The turn of each of these pops began from these pegs, however they stood when it was made."""
        for account in self._accounts:
            account.stood = {each: known.get(each, pegs) for each, pegs in account.stood.items()}
            account.late = {each: both for each, both in account.late.items() if each not in known}

    def set_stood(self, colour: Colour, holes: Iterable[Hole]) -> None:
        """This colour has left, or has turned out not to have. Its pegs stood in just these holes at the last pops."""
        its = dict.fromkeys(holes, colour)
        for account in self._accounts:
            others = {pop: {hole: c for hole, c in pegs if c != colour} for pop, pegs in account.stood.items()}
            account.stood = {pop: frozenset((its | pegs).items()) for pop, pegs in others.items()}

    def look_again(self) -> None:
        self._seen = None

    def settle(self, holes: Iterable[Hole]) -> None:
        """The colours in these holes are taken as certain. So are the last landing, and a peg in another's home."""
        best, holes = self.account.pegs, [*holes, *(hole for a in self._accounts for hole in a.in_the_wrong_home)]
        self._keep_only([a for a in self._accounts if all(a.pegs.get(hole) == best.get(hole) for hole in holes)])

    def overstay(self, stray: Stray) -> None:
        """If this peg was taken to be passing, the accounts with no more strays were not behind after all."""
        self.context.overstay(stray)
        if stray.kind is StrayKind.PASSING:
            strays = len(self.account.by_the_rules.strays)
            for account in (each for each in self._accounts if len(each.by_the_rules.strays) <= strays):
                account.at_pops = {}

    def recolour(self, pegs: dict[Hole, Colour]) -> None:
        self._keep_only([self._explained(self.account.changed(pegs))])
        self.look_again()

    def take_the_game_s_word(self, t: int) -> None:
        """Each peg has the colour that the game gives its hole, as after a position has been set."""
        self.look(t)
        known, self.scrambled = self.told.turn.position.occupants, None
        pegs = {h: self._colours.get(h) or HOME_OF.get(h) or known.get(h, c) for h, c in self.account.pegs.items()}
        self._keep_only([self._explained(Account(pegs))])
        self.look_again()

    def _keep_only(self, accounts: list[Account]) -> None:
        """This closes the last landing, so no account from before it comes back."""
        self._accounts, self._landing = accounts, None

    def popped(self, t: int, fate: Fate, *, amiss: bool = False) -> None:
        account, sensors, last = self.account, self._sensors, self.pops[-1] if self.pops else None
        pop = self.pops.add(t, fate, amiss=amiss)
        exact = account.by_the_rules.exact  # with every peg right at a pop, the family has let no mistake stand
        self._keep_only([a for a in self._accounts if not (exact and (a.by_the_rules.wrong or a.colours_in_passing))])
        if last and last in account.stood:
            pop.on_their_way = frozenset(self._on_their_way(last))
            entering = last.may_bring_out(self.told.game.rules) and any(sensors.left_home(c, last.t) for c in HOMES)
            may_have_begun = pop.on_their_way or entering or not sensors.hidden.isdisjoint(account.pegs)
            unmoved = account.as_popped(last) == account.best.standing and not may_have_begun
            earned = self.context.invites_playing_on(last) and last.face == POPS_AGAIN  # so both are of one turn
            last.spent |= unmoved and not earned and last not in self.pops.waiting
        for each in self._accounts:
            each.stood = {old: pegs for old, pegs in each.stood.items() if old.number >= self.pops[0].number}
            each.stand_for(pop)
            each.note_its_costs(pop, account)
            each.past += USUAL * len(each.best.missing)  # hands are mostly empty at a pop

    def _on_their_way(self, pop: LoggedPop) -> set[Colour]:
        """The colours with a peg that was lifted off the track since this pop, and is in a hand or being counted."""
        account, sensors = self.account, self._sensors
        best, stood = account.best, account.stood[pop]
        lifted = {colour for hole, colour in stood - account.out if sensors.emptied[hole] > pop.t}
        counted = {peg.colour for peg in best.displaced if best.is_counted(peg)}
        return lifted.intersection([*account.lacking(stood), *counted])

    # What the sensors have seen

    def look(self, t: int) -> None:
        sensors, context = self._sensors, self.context
        pops = [(pop, pop.fate, pop.face, pop.spent, pop.optional, pop.idle) for pop in self.pops[-4:]]
        policy = dict(context.overstayed), dict(context.spare), bool(context.wanted), context.after_a_leaver
        seen = sensors.version, pops, self.told.turn, policy, context.miscount, self.scrambled
        if seen == self._seen:
            return
        self._seen = seen
        if t >= self._stirred + A_TOUCH and self.account.by_the_rules.exact:
            # The pegs have rested where a play has them, so none is a home peg that only counts out a move.
            turn = self.told.turn.position.turn
            self._accounts = [each for each in self._accounts if turn not in each.colours_in_passing]
        muddle = self._is_a_muddle
        if (self._full, self._colours) != (sensors.full, sensors.colours) or t >= self._looked + _AN_INSTANT:
            self._begin_an_instant(t, landing=bool(sensors.full - self._full), muddle=muddle)
        self._stirred = t if self._full != sensors.full else self._stirred
        recoloured = {hole for hole, colour in sensors.colours.items() if self._colours.get(hole) != colour}
        lifted = self._full - sensors.full
        landed = sorted((sensors.full - self._full) | recoloured | self._correct_for_hands(lifted, t))
        self._guesser.last_lifted |= {colour: t for hole, colour in self.account.pegs.items() if hole in lifted}
        self._full, self._colours = set(sensors.full), dict(sensors.colours)
        self._weigher.look()
        if early := self._slid_to(lifted, t):
            lifted, landed = lifted | early, sorted({*landed, *early})
        accounts = self._all_lifted(lifted) if lifted else self._accounts
        if landed:
            self._landing = _Landing(landed[0], accounts) if len(landed) == 1 and not muddle else None
        self._keep(self._all_landed(accounts, landed, t) if landed else self._all_explained(accounts), t)

    @property
    def _is_a_muddle(self) -> bool:
        return len(self.account.best.displaced) > _MUDDLE

    def _begin_an_instant(self, t: int, *, landing: bool, muddle: bool = False) -> None:
        """In a muddle each explanation is dear and none is sure, so only the cheapest account is followed."""
        self._looked = t
        self._weigher.begin_an_instant(landing=landing, in_a_muddle=muddle)
        self._accounts = self._accounts[:1] if muddle else self._accounts

    def _correct_for_hands(self, lifted: set[Hole], t: int) -> set[Hole]:
        """Takes in what a camera sees as a hand leaves, and gives the holes that must be guessed anew.

        A peg that has come or gone may have set out before the last pop. One that is still there has not come from
        under that hand, so the accounts that moved it are dropped. If all of them did, it is taken to have landed.
        """
        sensors = self._sensors
        if self.pops and t - (pop := self.pops[-1]).t < A_STEP:
            gone = [peg for peg in self.account.out if peg[0] in lifted]
            come = [peg for peg in sensors.colours.items() - self._colours.items() if peg[0] in OUT]
            pop.on_their_way |= {colour for hole, colour in gone + come if sensors.changed_soonest[hole] < pop.t}
        still_there = (self._full & sensors.full) - sensors.hidden
        self._accounts = [each for each in self._accounts if still_there <= each.pegs.keys()] or self._accounts
        return still_there - self.account.pegs.keys()

    def findings(self, t: int) -> Iterator[Judgment]:
        if (landing := self._landing) and landing.put_off:
            yield Judgment(("put off", landing.hole), _PUT_OFF_FOR, partial(self._weigh_the_rest, landing, t))
        elif self.account.hurried and self._seen != self._seen_twice and not self._is_a_muddle:
            yield Judgment(("hurried", self._looked), _PUT_OFF_FOR, self._take_a_second_look)

    def _take_a_second_look(self) -> None:
        """The board may stay as it is for a long time, so a hurried reading of it is not left to stand."""
        self._seen_twice = self._seen
        self.look_again()

    def _weigh_the_rest(self, landing: _Landing, t: int) -> None:
        """The guesses that there was no time for get one more instant, long before any buzz."""
        guesses = (guess.changed({}, without=guess.pegs.keys() - self._full) for guess in landing.put_off or ())
        if t > self._looked:  # otherwise they share the work of the instant that has just begun
            self._begin_an_instant(t, landing=True)
        self._keep(_cheapest([*self._accounts, *self._all_explained(guesses, landing.hole)]), t)
        landing.put_off = None

    def _all_lifted(self, lifted: set[Hole]) -> list[Account]:
        """A hole that was full for only a moment may have held no peg. The accounts from before it win any tie."""
        accounts, landing, sensors = self._accounts, self._landing, self._sensors
        if landing and landing.hole in lifted:
            if sensors.left_after_a_rest[landing.hole] < sensors.emptied[landing.hole]:
                accounts = [*landing.before, *accounts]
            self._landing = None
        return [account.changed({}, without=lifted | (account.pegs.keys() - sensors.full)) for account in accounts]

    def _keep(self, accounts: list[Account], t: int) -> None:
        self._accounts = _cheapest([*accounts, *self._recoloured(accounts[0])])
        self._note_spare_pegs()
        if self.scrambled is None and self._too_many_are_astray():
            self.scrambled, self.context.wanted = t, OUT

    def _too_many_are_astray(self) -> bool:
        """Pegs that the family has moved by turns of its own, or by free entries, are not counted."""
        astray, rules = {stray.hole for stray in self.account.by_the_rules.strays}, self.told.game.rules
        if len(astray) <= _MOST_STRAYS or not self.account.best.wrong:
            return False
        played = {shift.target for shift in self.shifts if shift.may_be_free(rules) or shift.as_a_move(rules)}
        return len(astray - played) > _MOST_STRAYS

    def _slid_to(self, lifted: set[Hole], t: int) -> set[Hole]:
        """A sliding peg may be felt in the next hole before it has left the old one. That hole is guessed anew."""
        account, steps = self.account, self.told.turn.position.board.steps
        ways = [
            (steps[colour], hole) for hole, colour in account.out if hole in lifted and hole in steps.get(colour, ())
        ]
        strays = (stray.hole for stray in account.best.strays if ways and stray.kind is StrayKind.WRONG)
        early = (hole for hole in strays if hole not in lifted and t - self._sensors.changed[hole] < _OVERLAP)
        return {new for new in early for way, old in ways if new in way and abs(way[new] - way[old]) == 1}

    def _all_landed(self, accounts: list[Account], landed: list[Hole], t: int) -> list[Account]:
        """Where many pegs appear together, as after a gap, those that are where the game has them are its pegs."""
        position, homes = self.told.turn.position, accounts[0].in_homes
        spilled = self.scrambled is not None and self.context.is_spilled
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
            self.scrambled, self.context.wanted = t if self.scrambled is None else self.scrambled, OUT
            movers = {m.target: m.colour for m in self.told.turn.moves if m.source not in self._full}
            plain |= {h: self._colours.get(h) or HOME_OF.get(h) or movers.get(h, STRANGER) for h in landed}
            landed, accounts = [], accounts[:1]
        accounts = [account.changed(plain) for account in accounts] if plain else accounts
        for hole in landed:
            self._weigher.bar = inf
            accounts = self._all_explained(self._guesser.guesses(accounts, hole), hole)
        return accounts if landed else self._all_explained(accounts)

    def _all_explained(self, guesses: Iterable[Account], landed: Hole | None = None) -> list[Account]:
        """The cheapest of those that there is time for. Each sets the bar for the ones after it."""
        accounts, put_off, guesses = list[Account](), [], iter(guesses)
        for guess in guesses:
            unweighed = guess.changed({})
            if not self._weigher.has_time_for(len(accounts)):
                put_off.append(unweighed)
                break
            accounts.append(self._explained(guess))
            if guess.hurried:
                put_off.append(unweighed)
            if landed:
                self._landing_costs.pay_for(guess, landed)
                self._landing_costs.note_if_late(guess, landed)
            self._weigher.bar = min(self._weigher.bar, guess.cost + ODD)
        if landed and put_off and self._landing:
            self._landing.put_off = chain(put_off, guesses)
        return _cheapest(accounts)

    def _recoloured(self, account: Account) -> Iterator[Account]:
        """Where the full holes are just those of a play, the pegs are taken to have that play's colours."""
        board, spilled = account.by_the_rules, self.context.is_spilled
        if self._colours or not (board.wrong or account.in_the_wrong_home or account.colours_in_passing or spilled):
            return
        sensors, holes = self._sensors, {hole for hole, _ in account.out}
        for play in self._weigher.plays:
            position = play.turn.position
            pegs = {hole: colour for hole, colour in position.occupants.items() if hole not in sensors.dead}
            moves = (step.move for step in play.path if step.move and step not in self.context.told)
            # After a spill, only a home that has gained a peg shows a capture.
            captures = any(not (spilled and self._is_too_full(c, m.before)) for m in moves for c in m.victims.values())
            too_many = any(self._is_too_full(colour, position) for colour in position.colours)
            if pegs.keys() == holes and not captures and not too_many:
                wrong = [hole for hole in holes if account.pegs[hole] != pegs[hole]]
                if all(sensors.changed[hole] >= self.context.told[0].turn.popped for hole in wrong):
                    homes = {hole: HOME_OF[hole] for hole in account.in_the_wrong_home}
                    # A peg in passing stays the likelier story for as long as it may rest there.
                    cost = USUAL if spilled else UNUSUAL if board.wrong else ODD
                    yield self._explained(account.changed(pegs | homes, cost))
                    return

    def _is_too_full(self, colour: Colour, position: Position) -> bool:
        """Whether this colour's home holds more pegs than the position gives it."""
        return self._sensors.in_home[colour] > position.at_home(colour) + self.context.spare.get(colour, 0)

    def _note_spare_pegs(self) -> None:
        """With every peg of the track in place, one too many in a home is out of the game, or in the wrong home."""
        board, spare, dead = self.account.by_the_rules, self.context.spare, self._sensors.dead
        for colour, away in board.away.items():
            lost = board.position.lost.count(colour)
            if board.agrees:
                spare[colour] = max(-away, min(spare.get(colour, 0), lost))
            elif lost and colour not in spare:
                # A spare peg may have been taken for the one on a dead hole, as if that had come home.
                unseen = sum(p.colour == colour and p.origin in dead and p.place in HOME_OF for p in board.displaced)
                spare[colour] = max(0, min(lost, unseen - away))

    def _explained(self, account: Account) -> Account:
        colours_known = self.scrambled is None or bool(self._colours)
        self._weigher.weigh(account, may_play_on=colours_known)
        self._landing_costs.pay_again(account)
        return account


def _cheapest(accounts: list[Account]) -> list[Account]:
    distinct: dict[object, Account] = {}
    for account in sorted(accounts, key=lambda account: account.cost):
        distinct.setdefault((account.out, *account.in_the_wrong_home, *sorted(account.in_homes.items())), account)
    kept = list(distinct.values())[:_BEAM]
    return [account for account in kept if account.cost < kept[0].cost + _HOPELESS]
