"""One guess at the colour of the peg in each hole, with what it has cost so far."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import inf
from typing import NamedTuple

from controller.referee.explanation import Explanation, Pegs
from controller.referee.habits import UNUSUAL, USUAL, StrayKind
from controller.referee.plays import Play
from controller.referee.pops import LoggedPop
from controller.rules import Colour, Hole
from controller.rules.board import HOME_OF

__all__: list[str] = []


class PassingPeg(NamedTuple):
    """A peg that has come down in passing."""

    colour: Colour
    hole: Hole
    t: int
    paid: float  # what this has added to the account's past


class LateLanding(NamedTuple):
    """A stray has come down after a pop. The pegs may stand for that pop as they were before it, or after."""

    before: Pegs
    after: Pegs


class CostsAtAPop(NamedTuple):
    """Playing on from a pop excuses every stray alike. These keep the accounts in the order that they had there."""

    behind: float = 0  # how much worse than the best account it explained the pegs. This is added
    own_turn: float = inf  # what it paid for a turn of the family's own that had just ended. The next costs no more


@dataclass
class Account:
    pegs: dict[Hole, Colour]  # every peg that is on the board, but for those over a dead sensor
    past: float = 0
    stood: dict[LoggedPop, Pegs] = field(default_factory=dict)  # the pegs as they stood at each pop
    late: dict[LoggedPop, LateLanding] = field(default_factory=dict)  # `stood` has the likelier of its two
    counted: frozenset[tuple[LoggedPop, Hole]] = frozenset()  # where a peg of `stood` was only being counted
    passing: PassingPeg | None = None  # the last one
    at_pops: dict[LoggedPop, CostsAtAPop] = field(default_factory=dict)
    favoured: Play | None = None  # its last best play. If that is a turn of the family's own, it is tried first
    hurried: bool = False  # the work ran out before it had been weighed in full
    by_the_rules: Explanation = field(init=False)
    best: Explanation = field(init=False)  # the same, or else one in which the family has played on

    @cached_property
    def out(self) -> Pegs:
        return frozenset(peg for peg in self.pegs.items() if peg[0] not in HOME_OF)

    @cached_property
    def in_homes(self) -> Counter[Colour]:
        return Counter(colour for hole, colour in self.pegs.items() if hole in HOME_OF)

    @cached_property
    def in_the_wrong_home(self) -> dict[Hole, Colour]:
        return {hole: colour for hole, colour in self.pegs.items() if HOME_OF.get(hole, colour) != colour}

    @property
    def cost(self) -> float:
        return self.past + self.best.cost + USUAL * len(self.in_the_wrong_home)

    @property
    def playing_on(self) -> Explanation | None:
        return None if self.best is self.by_the_rules else self.best

    @property
    def colours_in_passing(self) -> set[Colour]:
        displaced = self.by_the_rules.displaced.items()
        return {peg.colour for peg, (habit, _) in displaced if habit.kind is StrayKind.PASSING}

    def lacking(self, pegs: Pegs) -> set[Colour]:
        """The colours that have fewer pegs out now than in these."""
        return set(Counter(colour for _, colour in pegs) - Counter(colour for _, colour in self.out))

    def starts(self, pop: LoggedPop) -> list[Pegs]:
        """Where a move for this pop may have begun. A peg that came down late may have been moving for it after all."""
        return list(dict.fromkeys([self.stood[pop], *self.late.get(pop, ())]))

    def as_popped(self, pop: LoggedPop) -> Pegs:
        """The pegs at this pop, before any stray came down late for it."""
        return self.late[pop].before if pop in self.late else self.stood[pop]

    def stand_for(self, pop: LoggedPop, *, for_certain: bool = True, but: Collection[Hole] = ()) -> None:
        """The pegs stand for this pop as they do now, `but` for the holes that are known to have changed after it."""
        then = (peg for peg in self.stood.get(pop, ()) if peg[0] in but)
        pegs = frozenset([*then, *(peg for peg in self.best.to_play_on_from if peg[0] not in but)])
        late = {old: both for old, both in self.late.items() if old is not pop and not old.spent}
        self.late = late if for_certain else late | {pop: LateLanding(self.as_popped(pop), pegs)}
        counted = {s.hole for s in self.best.strays if s.kind is StrayKind.COUNTING and not self.best.is_due(s)}
        counted -= set(self.best.play.game.rules.double_trouble)  # there it would have earned the pop
        others = (each for each in self.counted if not (each[0].spent or (each[0] is pop and for_certain)))
        self.stood = self.stood | {pop: pegs}
        self.counted = frozenset([*others, *((pop, hole) for hole in counted)])

    def note_its_costs(self, pop: LoggedPop, leader: "Account") -> None:
        theirs, behind = self.playing_on, max(0, self.best.cost - leader.best.cost)
        if theirs and theirs.strays:
            # To play on from here, the family must have moved out of turn and also stopped short.
            costs = CostsAtAPop(behind + UNUSUAL * (self is not leader))
        else:
            costs = CostsAtAPop(behind, max(USUAL, theirs.surcharge) if theirs and theirs.moves else inf)
        self.at_pops = {old: then for old, then in self.at_pops.items() if not old.spent} | {pop: costs}

    def changed(self, pegs: dict[Hole, Colour], cost: float = 0, without: Collection[Hole] = ()) -> "Account":
        kept = {hole: colour for hole, colour in self.pegs.items() if hole not in without} if without else self.pegs
        return replace(self, pegs=kept | pegs, past=self.past + cost)
