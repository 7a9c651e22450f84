"""Counts along with a peg that is tapped from hole to hole, and has a word of help when it stops."""

from collections.abc import Hashable, Iterator
from functools import partial

from controller.messages import Words, say
from controller.referee.announcer import Announcer
from controller.referee.explanation import Explanation
from controller.referee.habits import StrayKind
from controller.referee.judge import Judge
from controller.referee.judgments import Judgment
from controller.referee.plays import may_pop_ahead
from controller.referee.sensors import Sensors
from controller.referee.shown import Shown
from controller.rules import Colour, Hole


class CountAlong:
    def __init__(self, sensors: Sensors, announce: Announcer, nudge: int) -> None:
        self._sensors, self._announce, self._nudge = sensors, announce, nudge
        self._said: dict[Hashable, int] = {}  # for each thing that is said once a rest: when that rest began

    def findings(self, judge: Judge) -> Iterator[Judgment]:
        # A peg that was moved with another colour's roll has had its buzz, and is not helped along.
        sequel = judge.sequel if judge.sequel and judge.sequel.play.pop is not judge.search.told.pop else None
        changed, board = self._sensors.changed, sequel or judge.board
        if judge.game.over or (not sequel and judge.is_amiss):
            return
        for stray in board.strays:
            buzzed_at = judge.complaint and changed[stray.hole] < judge.complaint.buzzed
            if stray.kind is StrayKind.COUNTING and (origin := stray.origin) and not buzzed_at:
                steps = board.position.board.steps[board.position.turn]
                n, rest = steps[stray.hole] - steps[origin], changed[stray.hole]
                if self._said.get(("count", origin)) != rest:
                    yield Judgment(("count", origin), 0, partial(self._count, board.position.turn, origin, n, rest))
                # With two faces to move, a peg that has gone one of them is not short.
                if self._said.get(("nudge", origin)) != rest and not (judge.held and may_pop_ahead(board.play)):
                    yield Judgment(("nudge", origin, rest), self._nudge, partial(self._help, board, origin, n, rest))
        for hole in (stray.hole for stray in board.given_up if not board.is_due(stray)):
            if self._said.get(("given up", hole)) != changed[hole]:
                yield Judgment(("given up", hole), self._nudge, partial(self._ask_it_back, hole))
        for step, shown in board.shown.items():
            move = step.move
            assert move is not None
            # The last number is said only for a peg that has been counted on its way.
            counted, rest = self._said.get(("count", move.source)), changed[move.target]
            if shown is Shown.LANDED and not move.via and counted and changed[move.source] <= counted < rest:
                count = partial(self._count, move.colour, move.source, len(move.path) + 1, rest)
                yield Judgment(("count", move.source), 0, count)
            if move.via in board.extra and self._said.get(("warp", move.via)) != rest:
                yield Judgment(("warp", move.via), self._nudge, partial(self._clear_the_warp, move.via, rest))
            lifted = changed[move.source]
            unseen = shown is Shown.HIDDEN and move.target in self._sensors.dead and self._sensors.empty(move.source)
            if unseen and self._said.get(("unseen", move.source)) != lifted:
                yield Judgment(("unseen", lifted), self._nudge, partial(self._unseen, move.source, lifted))

    def _count(self, colour: Colour, origin: Hole, n: int, rest: int) -> None:
        self._said["count", origin] = rest
        self._announce.count(colour, n)

    def _help(self, board: Explanation, origin: Hole, n: int, rest: int) -> None:
        self._said["nudge", origin] = rest
        move = next((move for move in board.turn.moves if move.source == origin), None)
        if move is None and any(move.source == origin for move in board.play.game.moves):
            self._announce.remind(say("not_chosen", player=board.position.turn), "try_another")
        elif move is None:
            self._announce.notice("try_another", die=board.turn.moves[0].die)
        else:
            self._announce.remind(_more(len(move.path) + 1 - n - bool(move.via)), "keep_going")

    def _ask_it_back(self, hole: Hole) -> None:
        self._said["given up", hole] = self._sensors.changed[hole]
        self._announce.notice("one_peg")

    def _clear_the_warp(self, hole: Hole, rest: int) -> None:
        self._said["warp", hole] = rest
        self._announce.notice("clear_warp", hole=hole)

    def _unseen(self, source: Hole, lifted: int) -> None:
        self._said["unseen", source] = lifted
        self._announce.notice("unseen")


def _more(holes: int) -> Words:
    """Only a peg on the near end of a warp has none to go. Past five, the rules have stretched the count."""
    return say("missed_warp") if not holes else say(f"more_{holes}" if holes <= 5 else "keep_going")
