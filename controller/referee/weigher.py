"""Finds the play that explains one account best: by the rules, or as a turn with which the family plays on."""

from collections.abc import Iterable, Iterator
from math import inf
from typing import TypeVar

from controller.referee.account import Account
from controller.referee.explanation import Context, Explanation, Pegs
from controller.referee.habits import MISTAKE, ODD, STRANGER, UNUSUAL, USUAL, StrayKind
from controller.referee.plays import Play, PlayTree, game_from, run_of, victims_of_a_run
from controller.referee.pops import Fate, LoggedPop, PopLog
from controller.referee.sensors import NEVER
from controller.referee.standing import position_of, turn_for
from controller.rules import Colour, Rolled
from controller.rules.board import HOMES, POPS_AGAIN

__all__: list[str] = []

_PLAYS_TRIED = 3  # for each account
_MOST_TURNS = 80  # that are remembered
# The work that one instant may take, counted in displaced pegs that are explained. Past the first limit only the
# two likeliest accounts and guesses are followed, and past the second only one.
_FEWER_AFTER, _ONE_AFTER = 60, 85
# What it costs to take the family for playing on.
_PAST_A_BUZZ, _PAST_A_SECOND_POP, _UNPROVOKED = 0.75 * USUAL, UNUSUAL, ODD

_Guess = TypeVar("_Guess")


class Weigher:
    def __init__(self, context: Context, pops: PopLog) -> None:
        self.plays: list[Play] = []  # by the rules
        self.bar = inf  # an account that cannot cost less than this is not worth a closer look
        self.objecting = False  # the lights are asking for a peg back
        self._context, self._sensors, self._pops = context, context.sensors, pops
        self._turns: dict[object, Play | None] = {}  # those that the family may be playing on with
        self._trees: dict[Play, list[Play]] = {}  # the plays of each of those turns, as the sensors are now
        self._grown_from: object = None  # all that the trees of plays depend on
        self._work = 0

    @property
    def _told(self) -> Play:
        return self._context.told[-1]

    def begin_an_instant(self, *, in_a_muddle: bool) -> None:
        self._work = _FEWER_AFTER if in_a_muddle else 0

    def look(self) -> None:
        pops = [pop for pop in self._pops if pop.face and pop.fate in (Fate.HELD, Fate.ROLLED)]
        version, told = self._sensors.version, self._context.told
        grown_from = version, *((step, step.turn.moves, step.may_decline) for step in told), *((p, p.face, p.fate) for p in self._pops), self.objecting
        if grown_from != self._grown_from:
            self.plays, self._trees = PlayTree(told, pops, self._sensors).plays, {}
            runs = ((play, run_of(play, [pop for pop in pops if pop.number > play.newest])) for play in self.plays)
            self._context.in_reach = {play: victims_of_a_run(play, run) for play, run in runs if len(run) > 1}
        self._grown_from, self.bar = grown_from, inf

    def within_budget(self, guesses: Iterable[_Guess]) -> Iterator[_Guess]:
        """The likeliest come first, and the rest are dropped once the work for this instant is used up."""
        for n, guess in enumerate(guesses):
            if n and self._work >= (_ONE_AFTER if n == 1 else _FEWER_AFTER):
                return
            yield guess

    def weigh(self, account: Account, *, may_play_on: bool) -> Account:
        """Gives the account its explanations."""
        account.best = account.by_the_rules = self._best_of(self.plays, account)
        pops = [pop for pop in self._pops.live[-2:] if pop in account.stood and may_play_on]
        if len(pops) > 1 and not self._may_still_move_for(pops[0], pops[1], account):
            del pops[0]
        starts = [(pop, pegs) for pop in reversed(pops) for pegs in account.starts(pop)]
        for pop, pegs in self.within_budget(starts):
            cost = self.cost_of_playing_on(pop)
            worth_it = account.by_the_rules.cost >= cost and account.past + cost < self.bar
            if worth_it and (plays := self._played_on(account, pop, pegs)):
                theirs = self._best_of(plays, account, cost)
                theirs.surcharge += self._cost_of_the_timing(theirs, account, pop, pops[-1])
                if theirs.cost < account.best.cost:
                    account.best, account.stood = theirs, account.stood | {pop: pegs}
        return account

    def cost_of_playing_on(self, pop: LoggedPop) -> float:
        """A family that pops although the board has buzzed is likely to."""
        if pop.amiss and self.objecting:
            return _PAST_A_BUZZ
        return _PAST_A_SECOND_POP if any(pop.amiss for pop in self._pops.live) else _UNPROVOKED

    def _best_of(self, plays: list[Play], account: Account, cost: float = 0) -> Explanation:
        best: Explanation | None = None
        for play in self.within_budget(self._likeliest(plays, account, _PLAYS_TRIED + bool(cost))):
            explanation = Explanation(play, account.out, account.in_homes, self._context, cost)
            self._work += 1 + len(explanation.displaced)
            best = explanation if best is None or explanation.cost < best.cost else best
            if best.cost <= cost:
                break
        assert best is not None
        return best

    def _likeliest(self, plays: list[Play], account: Account, most: int) -> list[Play]:
        """The plays that leave the fewest pegs over, and the one that has been announced."""

        def rank(play: Play) -> tuple[int, bool, bool, bool, int]:
            turn, position = play.turn, play.turn.position
            gone = [hole for hole, _ in position.out - account.out]
            counted = {(hole, position.turn) for source in gone for hole in turn.paths.get(source, ())}
            over = len(account.out - position.out - counted)
            over += any(account.in_homes[colour] > room for colour, room in play.in_homes)
            # A move whose target is seen to be empty comes after the plays in which it is still owed.
            unlanded = bool(play.unlanded(self._sensors))
            idle = sum(hole not in turn.paths and hole not in turn.victims for hole in gone)
            return over, position.out != account.out, play is not self._told, unlanded, idle

        if len(plays) == 1:
            return plays
        ranks = {play: rank(play) for play in plays}
        ranked = sorted(plays, key=ranks.__getitem__)[: most + 2 * bool(self._sensors.unseen)]
        near = [play for play in ranked if ranks[play][0] <= ranks[ranked[0]][0] + 1]
        return near + [play for play in plays if play is self._told and play not in near]

    # Playing on

    def _played_on(self, account: Account, pop: LoggedPop, pegs: Pegs) -> list[Play]:
        """The plays of this pop by any colour, from the pegs as they stood."""
        arrived = {colour for _, colour in account.out - pegs}
        if pop.face in self._told.game.rules.others_enter_on or not arrived:
            arrived = set(self._told.turn.position.colours)
        roots = [root for colour in sorted(arrived - {STRANGER}) if (root := self._turn(pop, pegs, colour))]
        later = [each for each in self._pops.live[-1:] if each.face and self._is_earned(pop, each)]
        self._trees |= {root: PlayTree([root], later, self._sensors).plays for root in roots if root not in self._trees}
        return [play for root in roots for play in self._trees[root]]

    def _turn(self, pop: LoggedPop, pegs: Pegs, colour: Colour) -> Play | None:
        if (key := (pop, pop.face, pegs, colour)) not in self._turns:
            if len(self._turns) > _MOST_TURNS:
                self._turns.clear()
            position = turn_for(position_of(self._told.turn.position, pegs), colour)
            game = game_from(position, self._told.game.rules) if position else None
            rolled = game.then(Rolled(pop.face)) if game and pop.face and not game.over else game
            self._turns[key] = Play(rolled, pop.t, pop=pop) if rolled else None
            self._work += 2
        return self._turns[key]

    def _is_earned(self, pop: LoggedPop, later: LoggedPop) -> bool:
        """Whether the family has popped a 6 after the buzz, and this is the next pop."""
        six = pop.face == POPS_AGAIN and pop.amiss and self.objecting and not self._told.game.rules.may_pass
        return six and later.number == pop.number + 1

    def _may_still_move_for(self, pop: LoggedPop, later: LoggedPop, account: Account) -> bool:
        """With no peg on its way at the later pop, only one from a home can be moving for this one."""
        start, stood = self._told.turn.position.board.start, account.stood[later]
        entered = [colour in HOMES and hole == start(colour) for hole, colour in account.out - stood]
        only_entries = all(entered) and bool(entered or account.out == stood)
        # After second pops, only the face that the die shows is excused.
        in_time = self.objecting or not any(self._sensors.left_home(c, later.t) for c in HOMES if (start(c), c) in account.out - stood)
        rules = self._told.game.rules
        unmoved = account.stood[pop] == stood or pop.face in rules.others_enter_on
        may_enter = pop.may_bring_out(rules) and only_entries and in_time and unmoved
        return later.number == pop.number + 1 and bool(may_enter or later.on_their_way or self._is_earned(pop, later))

    def _cost_of_the_timing(self, theirs: Explanation, account: Account, pop: LoggedPop, last: LoggedPop) -> float:
        """How badly the times at which the pegs were lifted fit their being moved for this pop."""
        changed = self._sensors.changed
        sources = [stray.origin for stray in theirs.strays if stray.kind is StrayKind.COUNTING and stray.origin]
        sources += [move.source for move in theirs.moves if not move.enters]
        # A peg that set out before this pop is hardly moving for it, nor is one that was then being counted.
        cost = 2.0 * USUAL * any(NEVER < changed[hole] < pop.t for hole in sources)
        cost += ODD * any((pop, hole) in account.counted for hole in sources)
        # A peg that had not come to its end at this pop may still be on its way.
        came_late = theirs.path[0].turn.position.out != account.starts(pop)[-1]
        resting = not (sources or theirs.moves) and any((pop, hole) in account.counted for hole in theirs.pegs)
        cost += USUAL * (came_late or resting)
        if self._context.leaving and theirs.path[0].turn.position.turn != self._told.turn.position.turn:
            cost -= theirs.surcharge + USUAL / 2  # with all its pegs off the board, the colour in turn has sooner left
        # Nothing shows when a peg left a dead hole, and a board that is right is seldom played past.
        cost += MISTAKE * (not (pop.amiss and self.objecting) and not self._sensors.dead.isdisjoint(sources))
        # A turn that has begun is sooner finished than given up.
        cost -= USUAL / 10 * len(theirs.moves)
        if pop is not last and theirs.moves and self._sensors.has_rested(theirs.moves[-1].target, last.t):
            cost += ODD  # that turn was over at the last pop
        elif pop is not last and theirs.path[0].turn.position.turn in last.on_their_way:
            cost -= USUAL / 2
        # A colour that has lifted a peg for its own roll is not being played past with that roll.
        lifted = any(hole in self._told.turn.paths and changed[hole] > pop.t for hole in theirs.missing)
        return cost + 2 * MISTAKE * (pop is self._told.pop and not pop.amiss and lifted)
