"""A whole game of simulated hands on the bare referee: no firmware, so that it is quick."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from itertools import permutations
from random import Random
from typing import Any

from controller.referee.events import Event
from controller.referee.inputs import Face, Input, Lift, Place, Pop, Sight
from controller.referee.referee import Referee
from controller.rules import COLOURS, Board, Hole, Position, parse_players
from controller.rules.board import HOMES
from controller.settings import Settings
from controller.simulation.family import Family, faces
from controller.simulation.verdict import Verdict, judge
from controller.trace.replay import run_until
from hw_sim.hands import HANDS
from hw_sim.tabletop import Tabletop
from hw_sim.timeline import Script, Timeline
from rigs.house_rules import any_rules

__all__: list[str] = []

LINE_UPS = ["red yellow", "red green blue", "red green yellow blue", "red+yellow green+blue"]
LONGEST_GAME_MS = 12 * 3600 * 1000
LAST_LOOK_MS = 4000


def any_settings(seed: int) -> Settings:
    """A random edition, house rules and colour order."""
    random = Random(seed)
    return Settings(any_rules(random), Board(random.choice(list(permutations(COLOURS)))))


class BareBoard:
    """Pegs and a die that are wired straight to a referee. `broken` sensors always say the same: True for full."""

    camera_lag_ms = 0  # by which the referee may learn of a peg later than with sensors

    def __init__(self, referee: Referee, random: Random, broken: Mapping[Hole, bool] | None = None) -> None:
        self.referee, self.random, self.broken = referee, random, dict(broken or {})
        self.inputs: list[Input] = []
        self.events: list[Event] = []
        self.connected = True
        self._blinking = False
        self.timeline = Timeline()
        self.table = Tabletop(self, self.timeline, referee.settings.board.holes, HOMES)

    def switch_on(self) -> None:
        self.connected = True
        self.tell(Sight(self.timeline.now, frozenset(self._full)))

    def blink(self, ms: int) -> None:
        """Every sensor reads empty for a moment."""

        def mend() -> None:
            self._blinking = False
            self.tell(*(Place(self.timeline.now, hole) for hole in self._full))

        self._blinking = True
        self.tell(*(Lift(self.timeline.now, hole) for hole in sorted(self.referee.full)))
        self.timeline.later(ms, mend)

    @property
    def _full(self) -> list[Hole]:
        return [hole for hole in self.table.holes if self.broken.get(hole, hole in self.table.pegs)]

    def run(self, script: Script, done: Callable[[], bool], most_ms: int) -> None:
        self.timeline.start(script)
        while (due := self.timeline.deadline) is not None and due <= most_ms:
            if done() and not self.table.is_flickering:  # a hole that was left flickering would read wrongly for good
                break
            self.events += run_until(self.referee, due)
            self.timeline.advance(due)
        self.events += run_until(self.referee, self.timeline.now + LAST_LOOK_MS)

    def tell(self, *items: Input) -> None:
        if self.connected:
            self.inputs += items
            self.events += self.referee.handle(*items)

    def lit(self, hole: Hole) -> bool:
        return hole in self.referee.lights

    def sense(self, hole: Hole, full: bool) -> None:
        if hole not in self.broken and not self._blinking:
            self.tell((Place if full else Lift)(self.timeline.now, hole))

    def throw(self, face: int, *, pressed: bool) -> int:
        if pressed:
            self.tell(Pop(self.timeline.now))
        tumble = self.random.randint(350, 900)
        self.timeline.later(tumble, lambda: self.tell(Face(self.timeline.now, face)))
        return tumble


class Trial(BareBoard):
    def __init__(
        self,
        seed: int,
        hands: str = "naughty",
        players: str | None = None,
        settings: Settings | None = None,
        broken: Mapping[Hole, bool] | None = None,
        **changes: Any,
    ) -> None:
        """`changes` are to the settings."""
        self.settings = settings = replace(settings or Settings(), **changes)
        self.players = parse_players(players or LINE_UPS[seed % len(LINE_UPS)])
        super().__init__(Referee(settings, self.players), random := Random(seed), broken)
        self.table.pegs = Position.opening(settings.board, sum(self.players, ()), self.players[0][0]).layout
        self.family = Family(HANDS[hands](self.table, random), faces(random), random, self.lit, settings.seats)
        self.family.hands.dead, self.family.hands.buzz_lag_ms = settings.dead, self.camera_lag_ms
        self.switch_on()

    def play(self, most_ms: int = LONGEST_GAME_MS) -> Verdict:
        script = self.family.set_up_and_play(self.settings.board, self.players, self.settings.rules)
        self.run(script, lambda: self.family.done, most_ms)
        return judge(self.events, self.family.hands.truth, self.camera_lag_ms)


def with_a_dead_hole(seed: int, hands: str, settings: Settings) -> Trial:
    """Any of the sixty holes, listed as dead in the settings, and stuck empty or full."""
    random = Random(f"dead {seed}")
    hole = random.choice(settings.board.holes)
    return Trial(seed, hands, settings=settings, broken={hole: random.random() < 0.3}, dead=frozenset([hole]))
