"""Finds the play that explains one account best: by the rules, or as a turn with which the family plays on."""

from collections.abc import Iterable, Iterator
from math import inf
from typing import TypeVar

from controller.referee.account import Account, CostsAtAPop
from controller.referee.context import Context
from controller.referee.explanation import Explanation
from controller.referee.habits import ODD
from controller.referee.own_turns import OwnTurns, cost_of_playing_on
from controller.referee.plays import Play, PlayTree, run_of, victims_of_a_run
from controller.referee.pops import Fate, LoggedPop, PopLog
from controller.rules.board import OUT

__all__: list[str] = []

_PLAYS_TRIED = 3  # for each account
# The work that one instant may take. One unit is about as much as explaining one displaced peg. Past the first
# limit only the two likeliest guesses are followed, and past the second only one. The limits are set so that the
# dearest input of `benchmarks.toddler` takes about 5 ms.
_FEWER_AFTER, _ONE_AFTER = 80, 86
_KEPT_FOR_THE_POLICY = 28  # held back where no peg lands, since a buzz and the hunt for a house rule may follow

_Guess = TypeVar("_Guess")


class Weigher:
    def __init__(self, context: Context, pops: PopLog) -> None:
        self.plays: list[Play] = []  # by the rules
        self.bar = inf  # an account that cannot cost less than this is not worth a closer look
        self._hurried = False  # a guess has been dropped while this account was weighed
        self._context, self._sensors, self._pops = context, context.sensors, pops
        self._own_turns = OwnTurns(context, pops)
        self._grown_from: object = None  # all that the trees of plays depend on
        self._ranked: dict[object, list[Play]] = {}  # an account is often weighed twice in one instant
        self._work = 0

    def begin_an_instant(self, *, landing: bool, in_a_muddle: bool) -> None:
        self._work = _FEWER_AFTER if in_a_muddle else 0 if landing else _KEPT_FOR_THE_POLICY

    def look(self) -> None:
        context, told, self.bar = self._context, self._context.told, inf
        steps = [(step, step.turn.moves, step.may_decline) for step in told]
        faces = [(pop, pop.face, pop.fate, pop.optional) for pop in self._pops]
        grown_from = self._sensors.version, steps, faces, bool(context.wanted)
        if grown_from != self._grown_from:
            pops = [pop for pop in self._pops if pop.face and pop.fate in (Fate.HELD, Fate.ROLLED)]
            self.plays, self._grown_from = PlayTree(told, pops, self._sensors).plays, grown_from
            self.plays += self._for_an_optional_pop()
            runs = ((play, run_of(play, play.unrolled(pops))) for play in self.plays)
            context.in_reach = {play: victims_of_a_run(play, run) for play, run in runs if len(run) > 1}
            context.pops = pops + [pop for pop in self._pops.optional if pop.face and not pop.amiss]
            self._own_turns.look()
            self._work, self._ranked = self._work + 3 * len(self.plays) // 2, {}

    def _for_an_optional_pop(self) -> list[Play]:
        """The next roll's plays, for any one of the optional pops and those after it."""
        pops = [pop for pop in self._pops.optional if pop.face]
        end = next(filter(self._is_ready_for_a_pop, self.plays), None) if pops else None
        trees = (PlayTree([end], pops[first:], self._sensors) for first in range(len(pops)) if end)
        return [play for tree in trees for play in tree.plays if play.game.moves or play.move]

    def _is_ready_for_a_pop(self, play: Play) -> bool:
        """Whether its moves are made, and any mistake is put right by them or has been put back.

        An optional pop that came before the buzz needs no such mend.
        """
        wanted, came_first = set(self._context.wanted), not any(pop.amiss for pop in self._pops.optional)
        if play in self._context.told:
            is_back = all(self._sensors.empty(hole) != (hole in play.turn.position.occupants) for hole in wanted & OUT)
            mends = is_back and play is self._context.last_told and not self._context.is_spilled
        else:
            mends = bool(play.move and (play.move.source in wanted or came_first))
        # After a 6 the same peg may be lifted again, for the pop that it has earned.
        goes_on = play is self._context.last_told and play.move and play.move.next_up == play.move.colour
        made = goes_on or not play.unlanded(self._sensors)
        return bool(made and not play.game.moves and (mends or not wanted))

    def within_budget(self, guesses: Iterable[_Guess]) -> Iterator[_Guess]:
        """The likeliest come first, and the rest are dropped once the work for this instant is used up."""
        for n, guess in enumerate(guesses):
            if not self.has_time_for(n):
                self._hurried = True
                return
            yield guess

    def has_time_for(self, n: int) -> bool:
        """Whether there is work to spare for a guess with `n` likelier ones before it."""
        return not n or self._work < (_ONE_AFTER if n == 1 else _FEWER_AFTER)

    def weigh(self, account: Account, *, may_play_on: bool) -> None:
        """Gives the account its explanations."""
        self._hurried = False
        account.best = account.by_the_rules = self._best_of(self.plays, account)
        affordable = self.bar == inf or self.has_time_for(1)  # the first account always gets one own turn tried
        self._hurried |= not affordable
        for pop, pegs in self.within_budget(self._own_turns.starts(account) if may_play_on and affordable else ()):
            cost, known = cost_of_playing_on(pop, self._pops, self._context), self._own_turns.work
            then = account.at_pops.get(pop, CostsAtAPop())
            cost = min(cost, then.own_turn) + then.behind
            worth_it = account.by_the_rules.cost >= cost and account.past + cost < self.bar
            plays = self._own_turns.plays(account, pop, pegs) if worth_it else []
            self._work += self._own_turns.work - known
            if plays:
                theirs = self._best_of(plays, account, cost, pop)
                if theirs.cost < account.best.cost:
                    account.best, account.stood = theirs, account.stood | {pop: pegs}
        account.favoured, account.hurried = account.best.play, self._hurried

    def _best_of(
        self, plays: list[Play], account: Account, cost: float = 0, pop: LoggedPop | None = None
    ) -> Explanation:
        best: Explanation | None = None
        most = 1 if cost >= ODD else _PLAYS_TRIED + bool(cost)
        if (key := (most, account.out, *account.in_homes.items(), *plays)) not in self._ranked:
            self._work, self._ranked[key] = self._work + len(plays) // 2, self._likeliest(plays, account, most)
        ranked = self._ranked[key]
        if pop and account.favoured in plays:
            ranked = list(dict.fromkeys([account.favoured, *ranked]))
        for play in self.within_budget(ranked):
            explanation = Explanation(
                play, account.out, account.in_homes, self._context, cost, account.in_the_wrong_home
            )
            explanation.surcharge += self._own_turns.cost_of(explanation, account, pop) if pop else 0
            self._work += 2 + bool(pop) + len(explanation.displaced)
            best = explanation if best is None or explanation.cost < best.cost else best
            if best.cost <= cost:
                break
        assert best is not None
        return best

    def _likeliest(self, plays: list[Play], account: Account, most: int) -> list[Play]:
        """The plays that leave the fewest pegs over, and the one that has been announced.

        Where even the best leaves two over, only one play is tried beside the announced one. With more, none is.
        """

        def rank(play: Play) -> tuple[int, bool, bool, bool, bool, int]:
            turn, position = play.turn, play.turn.position
            gone = [hole for hole, _ in position.out - account.out]
            counted = {(hole, position.turn) for source in gone for hole in turn.paths.get(source, ())}
            over = len(account.out - position.out - counted)
            over += any(account.in_homes[colour] > room for colour, room in play.in_homes)
            # A move whose target is seen to be empty comes after the plays in which it is still owed.
            unlanded = bool(play.unlanded(self._sensors))
            idle = sum(hole not in turn.paths and hole not in turn.victims for hole in gone)
            untold, optional = play is not self._context.last_told, bool(play.pop and play.pop.optional)
            return over, position.out != account.out, untold, optional, unlanded, idle

        if len(plays) == 1:
            return plays
        ranks = {play: rank(play) for play in plays}
        ranked = sorted(plays, key=ranks.__getitem__)[: most + 2 * bool(self._sensors.unseen)]
        fewest = ranks[ranked[0]][0]
        told = [play for play in plays if play is self._context.last_told]
        near = [play for play in ranked if ranks[play][0] <= fewest + (fewest < 2)]
        near = near if fewest < 2 else near[: 1 + (near[0] in told)]
        return told if told and fewest > 2 else near + [play for play in told if play not in near]
