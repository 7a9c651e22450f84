"""The pegs themselves: in their holes, or in somebody's hand. Unlike the sensors, it knows their colours."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Protocol

from hw_sim.timeline import Timeline


class Surface(Protocol):
    """What lies under the pegs and the dome."""

    def sense(self, hole: str, full: bool) -> None: ...

    def throw(self, face: int, *, pressed: bool) -> int:
        """Turns the die up on `face`, by a pop or by a tilt. Returns how long it tumbles."""


class Tabletop:
    def __init__(
        self, surface: Surface, timeline: Timeline, holes: Sequence[str], homes: Mapping[str, Sequence[str]]
    ) -> None:
        self.surface, self.timeline, self.holes, self.homes = surface, timeline, holes, homes
        self.pegs: dict[str, str] = {}
        self.in_hand: list[str] = []  # the colour lifted last comes last
        self.touched: defaultdict[str, int] = defaultdict(lambda: -(10**9))  # by hole, and by colour
        self._flickering: set[str] = set()

    def lay_out(self, pegs: Mapping[str, str]) -> None:
        """Puts every peg where `pegs` has it, all at once."""
        changed = sorted(self.pegs.keys() ^ pegs.keys())
        self.pegs, self.in_hand = dict(pegs), []
        for hole in changed:
            self._settle(hole)

    def lift(self, hole: str) -> str:
        colour = self.pegs.pop(hole)
        self.in_hand.append(colour)
        self.touched[hole] = self.touched[colour] = self.timeline.now
        self._settle(hole)
        return colour

    def place(self, hole: str, colour: str | None = None) -> None:
        """Puts down a peg of that colour, or else the one lifted last."""
        if hole in self.pegs:
            raise ValueError(f"{hole} holds a peg already")
        colour = colour or self.in_hand[-1]
        del self.in_hand[len(self.in_hand) - 1 - self.in_hand[::-1].index(colour)]
        self.pegs[hole] = colour
        self.touched[hole] = self.timeline.now
        self._settle(hole)

    def flicker(self, hole: str, ms: int) -> None:
        """The sensor says the opposite of the truth for a moment."""
        if hole not in self._flickering:
            self._flickering.add(hole)
            self.surface.sense(hole, hole not in self.pegs)
            self.timeline.later(ms, lambda: self._settle(hole))

    @property
    def is_flickering(self) -> bool:
        return bool(self._flickering)

    def at_home(self, colour: str) -> list[str]:
        return [hole for hole in self.homes[colour] if hole in self.pegs]

    def room_at_home(self, colour: str) -> list[str]:
        return [hole for hole in self.homes[colour] if hole not in self.pegs]

    def _settle(self, hole: str) -> None:
        self._flickering.discard(hole)
        self.surface.sense(hole, hole in self.pegs)
