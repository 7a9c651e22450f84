"""What is known about the table whichever colour each peg has."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from controller.referee.habits import StrayKind
from controller.referee.plays import Play
from controller.referee.pops import LoggedPop
from controller.referee.sensors import Sensors
from controller.referee.strays import Stray
from controller.rules import Colour, Hole, Move
from controller.rules.board import OUT

__all__: list[str] = []


class Overstay(NamedTuple):
    """A peg has rested for too long."""

    since: int
    even_for_a_count: bool


class Miscount(NamedTuple):
    """A peg that has gone the wrong count, and has been played on from."""

    move: Move  # the one that it should have made
    hole: Hole  # where it stands
    since: int  # the time of the ruling
    until: int  # a peg that is lifted later than this is not being put right

    def closed_at(self, t: int) -> "Miscount":
        return self._replace(until=min(self.until, t))

    @property
    def still_to_go(self) -> tuple[Hole, ...]:
        """The target, and for a peg that was left short the holes before it."""
        way = (*self.move.path, self.move.target)
        return way[way.index(self.hole) + 1 :] if self.hole in way else way[-1:]

    @property
    def recount(self) -> tuple[Hole, ...]:
        """The holes over which it may be taken back and counted again."""
        move = self.move
        steps = move.before.board.steps[move.colour]
        furthest = max(steps[move.target], steps.get(self.hole, 0))
        return tuple(hole for hole, step in steps.items() if steps.get(move.source, 0) <= step <= furthest)


@dataclass
class Context:
    """What every account agrees on."""

    sensors: Sensors
    told: list[Play]  # the path to the play that has been announced
    spare: dict[Colour, int] = field(default_factory=dict)  # pegs that lie in each home and are out of the game
    captured: dict[Colour, int] = field(default_factory=dict)  # when each colour last had a peg captured
    in_reach: dict[Play, dict[Hole, set[Hole]]] = field(default_factory=dict)  # see `victims_of_a_run`
    pops: Sequence[LoggedPop] = ()  # those with a face that are rolled, or may be once the move under way has ended
    miscount: Miscount | None = None  # the last one
    wanted: Collection[Hole] = ()  # holes to which the lights ask a peg back
    after_a_leaver: Colour | None = None  # whose turn it is instead, while the colour in turn may have left
    overstayed: dict[Hole, Overstay] = field(default_factory=dict)

    @property
    def last_told(self) -> Play:
        return self.told[-1]

    @property
    def is_spilled(self) -> bool:
        """Whether every peg is asked back, so that one which fills a hole is the one that belongs there."""
        return self.wanted is OUT

    def is_past_a_buzz(self, pop: LoggedPop) -> bool:
        return pop.amiss and bool(self.wanted)

    def invites_playing_on(self, pop: LoggedPop) -> bool:
        """Whether the family has popped past a buzz, or may be skipping this pop's colour."""
        return self.is_past_a_buzz(pop) or bool(pop.skippable)

    def overstay(self, stray: Stray) -> None:
        self.overstayed[stray.hole] = Overstay(self.sensors.changed[stray.hole], stray.kind is StrayKind.COUNTING)

    def has_overstayed(self, hole: Hole, kind: StrayKind) -> bool:
        stay = self.overstayed.get(hole)
        same_rest = stay and stay.since == self.sensors.changed[hole]
        return bool(stay and same_rest and (stay.even_for_a_count or kind is not StrayKind.COUNTING))
