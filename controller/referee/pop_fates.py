"""Gives each pop its fate: it is held for the next roll, it declines a move, or it is refused."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from controller.messages import say
from controller.referee.announcer import Announcer
from controller.referee.judgments import Judgment
from controller.referee.plays import may_pop_ahead, of_later_turns
from controller.referee.pops import Fate, LoggedPop
from controller.referee.sensors import Sensors
from controller.referee.teller import Teller
from controller.rules import Declined, Hole
from controller.rules.board import HOMES, POPS_AGAIN
from controller.settings import Delays

if TYPE_CHECKING:
    from controller.referee.judge import Judge

__all__: list[str] = []

_TOLD_LATE = 700  # ms. A camera tells a pop only once the die is at rest


class PopFates:
    def __init__(self, judge: "Judge", teller: Teller, sensors: Sensors, delays: Delays, announce: Announcer) -> None:
        self._judge, self._teller, self._sensors, self._delays = judge, teller, sensors, delays
        self._announce = announce
        # A pop that is held only because a hand hid these holes, until the camera sees them again.
        self._covered: tuple[LoggedPop, set[Hole]] | None = None

    def popped(self, t: int) -> None:
        judge = self._judge
        search, pops, board, complaint = judge.search, judge.search.pops, judge.board, judge.complaint
        finishing = board.turn.moves and len(board.missing) <= 1 and not board.wrong and board.under_way()
        refused = judge.has_blamed or (judge.restoring and not (finishing or board.shown))
        idle = bool(board.play.game.moves) and not board.under_way() and not self._just_put_back(t)
        held = Fate.DOUBTFUL if board.wrong else Fate.HELD
        ahead = board.play.unrolled(pops.waiting)
        if may_pop_ahead(board.play) and all(pop.face == POPS_AGAIN for pop in ahead) and not refused:
            search.popped(t, held)
        elif holes := self._covered_holes(t, idle=idle):
            search.popped(t, held, amiss=refused)
            pops[-1].idle, self._covered = not refused, (pops[-1], holes)
        elif refused or (idle and (board.wrong or complaint) and not board.may_be_under_way()):
            search.popped(t, Fate.LOOSE, amiss=True)
            self._refuse(pops[-1])
        elif idle and board.may_be_under_way() and not pops.waiting:
            search.popped(t, Fate.HELD)
            pops[-1].idle = True
        elif idle and board.play.may_decline:
            search.popped(t, Fate.HELD)
            self._teller.announce_up_to(board.play.then(Declined()), t)
        elif idle and not board.may_be_under_way():
            self._popped_again(t)
        elif self._next_turn_has_popped():
            search.popped(t, Fate.LOOSE, amiss=bool(judge.popped_twice))
            pops[-1].make_optional()
        else:
            search.popped(t, held, amiss=bool(complaint))

    def findings(self) -> Iterator[Judgment]:
        if self._covered:
            pop, holes = self._covered
            changed = any(self._sensors.changed[hole] >= pop.t for hole in holes)
            if changed or holes.isdisjoint(self._sensors.hidden):
                yield Judgment("uncovered", 0, partial(self._uncover, pop, changed=changed))

    def _refuse(self, pop: LoggedPop) -> None:
        """Where the family may play on, only the first of several pops gets a reminder."""
        judge = self._judge
        pop.fate, pop.optional = Fate.LOOSE, bool(judge.complaint) and not judge.popped_twice
        again = any(each.amiss and each.number == pop.number - 1 for each in judge.search.pops.live)
        may_play_on = judge.follow and judge.complaint and judge.search.standing is not None
        if not (again and may_play_on):
            self._announce.remind(say("mend_or_play_on" if may_play_on else "mend_first"), "mend_first")

    def _popped_again(self, t: int) -> None:
        judge = self._judge
        game, rolled = judge.board.play.game, judge.board.play.pop
        first = not judge.popped_twice
        judge.search.popped(t, Fate.LOOSE, amiss=True)
        judge.popped_twice = judge.popped_twice or t
        if first and not (rolled and judge.played_past.may_skip(game.position, rolled)):
            key = "enter_first" if game.last and game.last.free else "already_popped"
            why = "No peg of this turn has been lifted since the roll, which stands."
            self._announce.mistake(say(key, player=game.position.turn, die=game.die), why)

    def _covered_holes(self, t: int, *, idle: bool) -> set[Hole]:
        """Where a hand hides the putting right of a mistake, or the move that is owed."""
        judge, sensors = self._judge, self._sensors
        if judge.restoring:
            return set()
        if judge.complaint and judge.has_blamed:
            holes = {stray.hole for stray in judge.complaint.strays}
            return holes if holes <= sensors.hidden else set()
        if not idle or judge.held:
            return set()
        board, holes = judge.board, set(judge.board.turn.paths)
        for move in board.turn.moves:
            holes.update(HOMES[move.colour] if move.enters else ())
            holes.update((*move.path, move.target) if board.has_left(move) else ())  # it was in a hand before the roll
        return {hole for hole in holes if hole in sensors.hidden or sensors.uncovered[hole] > t - _TOLD_LATE}

    def _uncover(self, pop: LoggedPop, *, changed: bool) -> None:
        """A peg that is still in its hole may have been lifted and put back, so a second pop gets no buzz."""
        judge, self._covered = self._judge, None
        if changed or pop not in judge.search.pops.waiting:
            pop.idle = False
        elif judge.has_blamed:
            self._refuse(pop)
        elif not judge.board.play.may_decline:
            pop.make_optional()

    def _next_turn_has_popped(self) -> bool:
        """One pop of the next turn is held, and no more, unless it is a 6 and has earned another."""
        later = of_later_turns(self._judge.board.play, self._judge.search.pops.waiting)
        return any(pop.face != POPS_AGAIN for pop in later)

    def _just_put_back(self, t: int) -> bool:
        """Whether a peg came down so close to the pop that either may have been first."""
        position = self._judge.board.position
        return any(t - self._sensors.changed[hole] < self._delays.noise for hole in position.pegs[position.turn])
