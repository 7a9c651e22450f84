"""Notices a spill or a board that has been cleared, and sees when the pegs are back where the game has them."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from controller.referee.announcer import Announcer
from controller.referee.flow import Flow
from controller.referee.homes import Homes
from controller.referee.judgments import Judgment
from controller.referee.plays import run_of
from controller.referee.sensors import FOR_EVER, Sensors
from controller.referee.spills import IN_A_CAPTURE, looks_scrambled, looks_spilled
from controller.rules import Colour, Hole
from controller.rules.board import HOMES, OUT
from controller.settings import Delays

if TYPE_CHECKING:
    from controller.referee.judge import Judge

__all__: list[str] = []


class WayBack:
    def __init__(self, judge: "Judge", sensors: Sensors, delays: Delays, flow: Flow, announce: Announcer) -> None:
        self._homes_lacked: dict[Colour, int] = {}  # how many pegs each home lacked when the pegs were last right
        self.track_is_back = False  # every peg that is out has been seen in its hole
        self._judge, self._sensors, self._delays, self._flow, self._announce = judge, sensors, delays, flow, announce
        self._homes = Homes(sensors, judge.game.position.board, judge.game.rules)
        self._cleared_after = sensors.bare  # a board that is bare after this has been cleared

    @property
    def cleared(self) -> bool:
        """Whether the board has been without any peg, and none has been put on the track since."""
        return self._sensors.bare > self._cleared_after

    @property
    def packed_away(self) -> bool:
        return self._homes.put_away(self._judge.game, self._judge.board, cleared=self.cleared)

    @property
    def left_to_tidy(self) -> list[Hole]:
        """The pegs that are still out, once a game is over and those who finished it have emptied their lanes."""
        game, sensors = self._judge.game, self._sensors
        if not game.over:
            return []
        lanes = [hole for c in game.position.colours if game.position.finished(c) for hole in game.position.pegs[c]]
        return self._homes.pegs_out if any(map(sensors.empty, lanes)) and sensors.full.isdisjoint(lanes) else []

    def misplaced_by_undo(self) -> list[Hole]:
        """Holes that look right to the sensors, but hold a peg of another colour, such as a capturer after an undo."""
        occupants = self._judge.game.position.occupants
        return sorted(hole for hole, colour in self._judge.account.out if occupants.get(hole, colour) != colour)

    def begin(self, *, spilled: bool = False, same_pegs: bool = False) -> None:
        """The game has the `same_pegs` as before if, say, only a face was changed."""
        context = self._judge.search.context
        spilled = spilled or self.cleared or not self._sensors.full or context.is_spilled
        self._judge.forgive()
        if spilled or not same_pegs:
            self.track_is_back = False
        context.wanted = OUT if spilled else ()
        self._flow.trigger("take_up")

    def forget_the_clearing(self) -> None:
        self._cleared_after = self._sensors.bare

    def look(self, t: int) -> None:
        search, board = self._judge.search, self._judge.board
        if search.scrambled is None and looks_scrambled(search.account.best, self._sensors, t - self._delays.spill):
            search.scrambled = min(self._sensors.changed[hole] for hole in search.account.best.missing)
        elif board.agrees or self._is_back_but_for_one():
            search.scrambled = None
        self.track_is_back = (self.track_is_back and search.scrambled is None) or board.agrees
        if board.agrees and not self._judge.restoring:
            self._homes_lacked = dict(board.away)
        # In a game of one peg each, a capture and a knock are enough to leave the board bare.
        capturing = board.turn.victims and len(board.position.layout) <= IN_A_CAPTURE + 1
        if self.cleared and not capturing:
            search.context.wanted = OUT
        elif search.context.is_spilled and board.agrees and not (self._judge.restoring or self._judge.complaint):
            search.context.wanted = ()
        if self.cleared and self._homes.pegs_out:
            self.forget_the_clearing()

    def _is_back_but_for_one(self) -> bool:
        """With no spill, one peg that stays in a hand leaves no doubt about the colours of the others."""
        judge, board = self._judge, self._judge.board
        in_place = not (board.extra or board.strays or board.shown or judge.search.context.is_spilled)
        return in_place and len(board.missing) == 1 and not judge.restoring

    def spill(self, t: int) -> Judgment | None:
        spilled = looks_spilled(self._judge.account.best, self._sensors, t - self._delays.spill)
        return Judgment("spill", self._delays.blink, partial(self._spill, t)) if spilled else None

    def _spill(self, t: int) -> None:
        """A pop that a 6 had earned still counts. The family may play any other that was waiting, or pop again."""
        sensors, lately, pops = self._sensors, t - self._delays.spill, self._judge.search.pops
        waiting = pops.waiting
        earned = [pop for pop in run_of(self._judge.search.told, waiting)[1:] if pop.t < lately]
        pops.spend(FOR_EVER)
        for pop in waiting:
            pop.hold()  # it is spent no longer
            if pop not in earned:
                pop.make_optional()
        if waiting:
            self._judge.played_past.start_over(self._judge.game)
        # The first pegs to fall may have come from the homes, while the board still looked right.
        for colour, lacked in self._homes_lacked.items():
            fell = sum(sensors.empty(hole) and sensors.changed[hole] > lately for hole in HOMES[colour])
            self._homes_lacked[colour] = min(lacked, self._judge.board.away.get(colour, 0) - fell)
        self._judge.take_up(t, spilled=True)
        self._announce.notice("restore")

    def findings(self, t: int) -> Iterator[Judgment]:
        """Home pegs that the spill took are asked for a while longer, but a pop or a move goes on without them."""
        board, sensors = self._judge.board, self._sensors
        if board.agrees:
            short = [c for c, lacked in self._homes_lacked.items() if board.away.get(c, 0) > max(0, lacked)]
            asked = any(sensors.unseen.isdisjoint(HOMES[colour]) for colour in short) and not self._judge.held
            wait = self._delays.stuck if asked else 0
            yield Judgment(("agrees", sensors.version), wait, partial(self._restored, t))

    def _restored(self, t: int) -> None:
        self._judge.search.reopen(t)
        self._judge.search.context.wanted, self._judge.rewritten = (), False
        self._judge.search.pops.drop_loose()
        self._judge.search.settle(OUT)
        self._flow.trigger("agree")
