"""Everything that goes on beside the move: small brothers and sisters, weak magnets and a wobbly table."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import partial
from random import Random

from hw_sim.tabletop import Tabletop
from hw_sim.timeline import Script

NOISE_MS = (3, 25)
# A flicker closer than this to a real change would blur when that change happened.
_CLEAR_OF_A_CHANGE = 45


class Siblings:
    """They leave alone whatever is `reserved`, which is holes and the homes of colours."""

    def __init__(self, table: Tabletop, random: Random, habits: Counter[str], colours: Sequence[str]) -> None:
        self.present = True
        self.reserved: Collection[str] = ()
        self.knocked: dict[str, str] = {}
        self.keepsakes: list[str] = []  # the colours of captured pegs that are still in a hand
        self._table, self._random, self._habits, self._colours = table, random, habits, colours
        table.timeline.start(self._wobble())
        if colours:
            table.timeline.start(self._fiddle())

    def flicker(self, hole: str) -> None:
        if self._table.timeline.now - self._table.touched[hole] > _CLEAR_OF_A_CHANGE and hole not in self.reserved:
            self._table.flicker(hole, self._random.randint(*NOISE_MS))

    def shake(self) -> None:
        for hole in self._random.sample(sorted(self._table.pegs), k=min(len(self._table.pegs), 3)):
            self._table.timeline.later(self._random.randint(0, 40), partial(self.flicker, hole))

    def knock(self, hole: str, ms: int) -> Script:
        self._habits["a peg knocked out"] += 1
        self.knocked[hole] = colour = self._table.lift(hole)
        yield ms
        self._table.place(hole, colour)
        yield _CLEAR_OF_A_CHANGE
        del self.knocked[hole]

    def keep(self, colour: str, ms: int) -> Script:
        """Holds a peg that belongs at home, until it is tired of it or the peg is asked for."""
        self.keepsakes.append(colour)  # at once, so that it is not overlooked by someone who tidies up this instant
        return self._put_back(colour, ms)

    def _put_back(self, colour: str, ms: int) -> Script:
        yield ms
        while colour in self.reserved:
            yield 300
        if colour in self.keepsakes:
            self.keepsakes.remove(colour)
            self._table.place(self._random.choice(self._table.room_at_home(colour)), colour)

    def _wobble(self) -> Script:
        while self.present:
            yield self._random.randint(100, 6000)
            self._habits["a flicker"] += 1
            self.flicker(self._random.choice(self._table.holes))

    def _fiddle(self) -> Script:
        while self.present:
            yield self._random.randint(1000, 15000)
            colour = self._random.choice(self._colours)
            if self.present and colour not in self.reserved and (pegs := self._table.at_home(colour)):
                self._habits["a home peg played with"] += 1
                self._table.lift(self._random.choice(pegs))
                self._table.timeline.start(self.keep(colour, self._random.randint(100, 5000)))
