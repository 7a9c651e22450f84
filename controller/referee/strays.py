"""A peg that rests where it may not stay."""

from typing import NamedTuple

from controller.referee.habits import StrayKind
from controller.rules import HOME, Hole
from controller.rules.board import HOME_OF

__all__: list[str] = []

_WHY = {
    StrayKind.WRONG: "A peg came to rest on {hole}, which no legal move or count reaches.",
    StrayKind.COUNTING: "A peg stayed on {hole}, short of its target, for longer than counting takes.",
    StrayKind.GIVEN_UP: "A peg stayed on {hole}, part of the way along, after another had made the move.",
    StrayKind.PASSING: "A peg stayed on {hole} for longer than one in passing does.",
    StrayKind.PARKED: "{hole} holds one peg too many for its home, and no capture is legal there.",
    StrayKind.OUSTED: "{hole} holds one peg too many for its home, and no legal capture has been made.",
}


class Stray(NamedTuple):
    """A peg that is a mistake if it stays where it is."""

    kind: StrayKind
    hole: Hole
    origin: Hole | None  # where the offending peg most likely came from
    taken: Hole | None = None  # the hole that an ousted peg lost

    @property
    def may_pass(self) -> bool:
        """Hands do this on their way to something allowed, so it gets a longer wait."""
        return self.kind not in (StrayKind.WRONG, StrayKind.OUSTED)

    @property
    def holes(self) -> set[Hole]:
        return {hole for hole in (self.hole, self.origin, self.taken) if hole}

    @property
    def route(self) -> tuple[Hole | None, Hole]:
        """The offending peg's way, as a move would give its source and target."""
        return HOME if self.origin in HOME_OF else self.origin, self.taken or self.hole

    @property
    def why(self) -> str:
        origin = f" It seems to have come from {self.origin}." if self.origin else ""
        return _WHY[self.kind].format(hole=self.hole) + origin
