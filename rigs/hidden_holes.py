"""The board as a camera reports it, with no pictures: colours are known, and each hand hides holes for a while.

The reports run `LAG_MS` behind the simulation, so that a hand can arrive before the peg that it moves is gone.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from random import Random

from controller.referee.evidence import EMPTY, UNSEEN, Evidence
from controller.referee.inputs import Face, Pop, Sense, Sight
from controller.referee.referee import Referee
from controller.rules import COLOURS, Colour, Hole
from controller.rules.board import HOME_OF, HOMES, LANE_OF, LANES, TRACK
from hw_sim.timeline import Script
from rigs.trial import BareBoard, Trial

LAG_MS = 300
STAYS_MS = 150, 900  # the least and the most, for which a hand hides a hole after touching it
_AT_REST_MS = 400, 700  # after a pop


class CameraBoard(BareBoard):
    camera_lag_ms = LAG_MS + STAYS_MS[1]

    def __init__(self, referee: Referee, random: Random, broken: Mapping[Hole, bool] | None = None) -> None:
        super().__init__(referee, random, broken)
        self._arms = Random(random.random())
        self._hands_over: Counter[Hole] = Counter()
        self._told: dict[Hole, Evidence] = {}
        self._pegs: dict[Hole, Colour] = {}  # as the simulation has them now
        self._pictured: dict[Hole, Colour] = {}

    def switch_on(self) -> None:
        self.connected, now = True, self.timeline.now
        if not self.inputs:  # the pegs were laid out with no hand, so no picture is on its way
            self._pegs = self._pictured = dict(self.table.pegs)
        self._told = self._in_view()
        self.tell(Sight(now, frozenset(self._pictured)), Sense(now, self._told))

    def run(self, script: Script, done: Callable[[], bool], most_ms: int) -> None:
        super().run(script, lambda: done() and not self._hands_over, most_ms)

    def sense(self, hole: Hole, full: bool) -> None:
        """A rattle changes no peg, so a camera does not see it."""
        if self._pegs != self.table.pegs:
            pegs = self._pegs = dict(self.table.pegs)
            self.timeline.later(LAG_MS, lambda: setattr(self, "_pictured", pegs))
            self._cover({hole, *self._arms.sample(near := _near(hole), self._arms.randint(0, len(near)))})

    def throw(self, face: int, *, pressed: bool) -> int:
        """A camera tells a pop with its face, once the die is at rest. The arm comes from any side, over that home."""
        told = LAG_MS + self.random.randint(*_AT_REST_MS)
        if pressed:
            colour = self._arms.choice(COLOURS)
            self._cover([*HOMES[colour], *LANES[colour], *_near(self.referee.settings.board.start(colour))])
            self.timeline.later(told, lambda: self.tell(Pop(self.timeline.now), Face(self.timeline.now, face)))
        return told

    def _cover(self, holes: Iterable[Hole]) -> None:
        hand = Counter(holes)

        def leave() -> None:
            self._hands_over -= hand
            self._report()

        self._hands_over += hand
        self._report()
        self.timeline.later(LAG_MS + self._arms.randint(*STAYS_MS), leave)

    def _report(self) -> None:
        told, self._told = self._told, self._in_view()
        if changes := {hole: shown for hole, shown in self._told.items() if shown != told.get(hole)}:
            self.tell(Sense(self.timeline.now, changes))

    def _in_view(self) -> dict[Hole, Evidence]:
        return {h: UNSEEN if self._hands_over[h] else self._pictured.get(h, EMPTY) for h in self.table.holes}


class CameraTrial(Trial, CameraBoard):
    """A whole game of simulated hands under a camera."""


def _near(hole: Hole) -> list[Hole]:
    """Its home, its lane, or two holes each way along the track."""
    if hole in TRACK:
        return [TRACK[(TRACK.index(hole) + n) % len(TRACK)] for n in range(-2, 3)]
    return list(HOMES[HOME_OF[hole]] if hole in HOME_OF else LANES[LANE_OF[hole]])
