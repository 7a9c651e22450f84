"""Hands that do one thing at a time."""

from collections.abc import Callable, Collection, Iterable, Sequence
from random import Random

from hw_sim.hands.tasks import Landing, Rest, Route, Slip, Task, Truth
from hw_sim.tabletop import Tabletop
from hw_sim.timeline import Script

Slips = Callable[[], Sequence[Slip]]
SLOW_COUNT_MS = (1500, 10_000)


class TidyHands:
    eager = False  # whether they may move without waiting for the lights
    slow = False  # whether they count every move, and take seconds over each hole
    dead: Collection[str] = ()  # holes whose sensors say nothing
    buzz_lag_ms = 0  # how much longer they wait for a buzz, because a camera is slower than sensors

    def __init__(self, table: Tabletop, random: Random) -> None:
        self.truth = Truth()
        self.table = table
        self._random = random
        self._popped_at = 0
        self._face_at = 0
        self._doubted = False  # a dead hole hides where this move has got to, so the board owes no count

    def sit_down(self, colours: Sequence[str], starts: Sequence[str]) -> None:
        """Play begins. `starts` are the holes where pegs come out."""

    def stand_up(self) -> None:
        """Play is over."""

    def let_go(self) -> Script:
        """They stand up, and every peg in a hand goes where it belongs."""
        self.stand_up()
        yield from ()

    @property
    def popped_early(self) -> bool:
        """Whether the next pop has been made already."""
        return False

    def pop(self, face: int, slips: Slips = tuple) -> Script:
        """`slips` are the mistakes that could be made before this pop."""
        yield self._between(500, 1500)
        yield from self.pop_at_once(face)

    def pop_at_once(self, face: int) -> Script:
        self._press(face)
        yield from self._watch_the_die()

    def left_alone(self, things: Iterable[str]) -> bool:
        """Whether these holes and colours are untouched since the last pop, so that no move looks under way."""
        at_rest = self._now > max(self._face_at, self.truth.moves[-1].t if self.truth.moves else 0) + 100
        return at_rest and all(self.table.touched[thing] < self._popped_at - 100 for thing in things)

    def move(self, task: Task, slips: Slips = tuple) -> Script:
        yield self._between(300, 1200)
        yield from self.carry(task.route)
        yield 200

    def carry(self, route: Route) -> Script:
        for hole in route.victims:
            colour = self.table.lift(hole)
            yield self._between(300, 600)
            self.table.place(self.table.room_at_home(colour)[0], colour)
            yield self._between(300, 600)
        self.table.lift(route.source or self.table.at_home(route.colour)[-1])
        yield self._between(400, 900)
        for n, hole in enumerate(route.path if self.slow else (), 1):
            if hole not in self.table.pegs and hole not in route.victims:
                self.table.place(hole, route.colour)
                yield self._counts(hole, route.colour, n, self._between(*SLOW_COUNT_MS), route)
                self.table.lift(hole)
                yield self._between(200, 400)
        self.table.place(route.target, route.colour)
        self._arrived(route)
        self._landed(route)

    def _press(self, face: int) -> None:
        self._popped_at = self._now
        self._face_at = self._now + self.table.surface.throw(face, pressed=True)
        self.truth.faces.append(face)

    def _watch_the_die(self) -> Script:
        yield max(0, self._face_at - self._now)

    def _counts(self, hole: str, colour: str, n: int | None, ms: int, route: Route | None = None) -> int:
        """Records a peg that rests for `ms` on the nth hole of its way."""
        n = None if self._doubted else n
        plain = n and route and self.truth.faces[-1:] == [len(route.path) + 1] and not self.popped_early
        to_go = self.truth.faces[-1] - n if n and plain else None
        if hole not in self.dead:
            self.truth.rests.append(Rest(self._now, colour, n, counted=True, to_go=to_go, ms=ms))
        return ms

    def _arrived(self, route: Route) -> None:
        self.truth.rests.append(Rest(self._now, route.colour, None))

    def _landed(self, route: Route) -> None:
        self._doubted = False
        self.truth.moves.append(Landing(self._now, route))

    def _between(self, least: int, most: int) -> int:
        return self._random.randint(least, most)

    @property
    def _now(self) -> int:
        return self.table.timeline.now
