"""Counts along with a peg that is tapped from hole to hole, and has a word of help when it stops."""

from collections.abc import Callable, Hashable, Iterator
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
from controller.rules import Hole


class CountAlong:
    def __init__(self, sensors: Sensors, announce: Announcer, nudge: int) -> None:
        self._sensors, self._announce, self._nudge = sensors, announce, nudge
        self._said: dict[Hashable, int] = {}  # for each thing that has been said: when that peg came to rest

    def findings(self, judge: Judge) -> Iterator[Judgment]:
        # A peg that was moved with another colour's roll has had its buzz, and is not helped along.
        sequel = judge.sequel if judge.sequel and judge.sequel.play.pop is not judge.search.told.pop else None
        changed, board, notice = self._sensors.changed, sequel or judge.board, self._announce.notice
        if judge.game.over or (not sequel and judge.is_amiss):
            return
        for stray in board.strays:
            buzzed_at = judge.complaint and changed[stray.hole] < judge.complaint.buzzed
            if stray.kind is StrayKind.COUNTING and (origin := stray.origin) and not buzzed_at:
                steps = board.position.board.steps[board.position.turn]
                n, rest = steps[stray.hole] - steps[origin], changed[stray.hole]
                yield from self._once(("count", origin), rest, 0, partial(self._announce.count, board.position.turn, n))
                # With two faces to move, a peg that has gone one of them is not short.
                if not (judge.held and may_pop_ahead(board.play)):
                    yield from self._once(("nudge", origin), rest, self._nudge, partial(self._help, board, origin, n))
        for hole in (stray.hole for stray in board.given_up if not board.is_due(stray)):
            yield from self._once(("given up", hole), changed[hole], self._nudge, partial(notice, "one_peg"))
        for step, shown in board.shown.items():
            move = step.move
            assert move is not None
            # The last number is said only for a peg that has been counted on its way.
            counted, lifted, rest = self._said.get(("count", move.source)), changed[move.source], changed[move.target]
            if shown is Shown.LANDED and not move.via and counted and lifted <= counted < rest:
                count = partial(self._announce.count, move.colour, len(move.path) + 1)
                yield from self._once(("count", move.source), rest, 0, count)
            if move.via in board.extra:
                yield from self._once(
                    ("warp", move.via), rest, self._nudge, partial(notice, "clear_warp", hole=move.via)
                )
            if shown is Shown.HIDDEN and move.target in self._sensors.dead and self._sensors.empty(move.source):
                yield from self._once(("unseen", move.source), lifted, self._nudge, partial(notice, "unseen"))

    def _once(self, what: Hashable, rest: int, wait: int, speak: Callable[[], None]) -> Iterator[Judgment]:
        """Each thing is said once for each time that the peg comes to rest."""

        def act() -> None:
            self._said[what] = rest
            speak()

        if self._said.get(what) != rest:
            yield Judgment((what, rest), wait, act)

    def _help(self, board: Explanation, origin: Hole, n: int) -> None:
        move = next((move for move in board.turn.moves if move.source == origin), None)
        if move is None and any(move.source == origin for move in board.play.game.moves):
            self._announce.remind(say("not_chosen", player=board.position.turn), "try_another")
        elif move is None:
            self._announce.notice("try_another", die=board.turn.moves[0].die)
        else:
            self._announce.remind(_more(len(move.path) + 1 - n - bool(move.via)), "keep_going")


def _more(holes: int) -> Words:
    """Only a peg on the near end of a warp has none to go. Past five, the rules have stretched the count."""
    return say("missed_warp") if not holes else say(f"more_{holes}" if holes <= 5 else "keep_going")
