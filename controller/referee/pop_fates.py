"""Gives each pop its fate: it is held for the next roll, it declines a move, or it is refused."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING

from controller.messages import say
from controller.referee.announcer import Announcer
from controller.referee.judgments import Judgment
from controller.referee.plays import may_pop_ahead, of_later_turns
from controller.referee.pops import Fate, LoggedPop
from controller.referee.sensors import Sensors
from controller.referee.standing import shifts
from controller.referee.teller import Teller
from controller.rules import Declined, Game, turns
from controller.rules.board import FACES, OUT, POPS_AGAIN
from controller.settings import Delays

if TYPE_CHECKING:
    from controller.referee.judge import Judge

__all__: list[str] = []

_TOLD_LATE = 700  # ms. A camera tells a pop only once the die is at rest
_AN_ARM_LEAVES = 1000  # ms after a pop is told, by when the camera sees what its arm was hiding


class _Owed(Enum):
    """A move that no hand is seen to have begun."""

    NOT_BEGUN = auto()
    UNSEEN = auto()  # it may have begun under a hand, or over a dead sensor


def _next_colour_pops_again(game: Game, faces: list[int | None]) -> bool:
    """Whether each of these faces is a 6, or one of its tries but the last, for the colour that pops next."""
    position, roll = game.position.with_turn(game.next_to_pop), None
    for face in faces:
        roll = turns.pop(position, face, game.rules, roll) if face else None
        if not roll or (face != POPS_AGAIN and (roll.moves or roll.after.turn != position.turn)):
            return False
        position = roll.moves[0].after if roll.moves else position
    return True


class PopFates:
    def __init__(self, judge: "Judge", teller: Teller, sensors: Sensors, delays: Delays, announce: Announcer) -> None:
        self._judge, self._teller, self._sensors, self._delays = judge, teller, sensors, delays
        self._announce = announce
        self._owes_a_reminder = False

    def read_a_face_from_its_move(self) -> None:
        """Nobody has given red's face, but she has moved two holes and green is popping. So it was a 2.

        A face that would finish a colour is not guessed, since that peg may have gone too far.
        """
        judge, game, pop, changed = self._judge, self._judge.game, self._judge.held, self._sensors.changed
        if not pop or pop.face or game.moves:
            return
        moved = shifts(game.position, (), judge.account.best.standing, changed)
        if len(moved) != 1 or changed[moved[0].target] < pop.t:
            return
        if moved[0].colour == game.position.turn or judge.played_past.in_doubt:
            moves = [move for face in FACES if (move := moved[0].as_a_move_by(face, game.rules))]
            if len(moves) == 1 and not moves[0].after.finished(moves[0].colour):
                pop.face = moves[0].die

    def popped(self, t: int) -> None:
        """The first case that fits decides."""
        judge = self._judge
        search, board, complaint = judge.search, judge.board, judge.complaint
        owed, held = self._owed_move(t), Fate.DOUBTFUL if board.wrong else Fate.HELD
        if self._must_wait_for_the_pegs():
            self._refuse(t)
        elif self._is_earned_by_a_six():
            search.popped(t, held)
        elif owed is _Owed.NOT_BEGUN and (board.wrong or complaint):
            self._refuse(t)
        elif owed is _Owed.UNSEEN and not (judge.popped_twice or self._next_turn_has_popped()):
            search.popped(t, Fate.HELD)
            search.pops[-1].idle = True  # see `_before_a_hidden_move`
        elif owed is not None and board.play.may_decline and not board.may_have_moved_unseen():
            search.popped(t, Fate.HELD)
            self._teller.announce_up_to(board.play.then(Declined()), t)
        elif owed is _Owed.NOT_BEGUN and not self._a_hand_has_just_left(t):
            self._popped_again(t)
        elif owed is not None or self._next_turn_has_popped():
            search.popped(t, Fate.LOOSE, amiss=bool(judge.popped_twice))
            search.pops[-1].make_optional()
        else:
            search.popped(t, held, amiss=bool(complaint))

    def _owed_move(self, t: int) -> _Owed | None:
        """None if no move is owed, or a hand is seen to have begun it."""
        board = self._judge.board
        if not board.play.game.moves or board.under_way() or self._just_put_back(t):
            return None
        return _Owed.UNSEEN if board.may_be_under_way() else _Owed.NOT_BEGUN

    def _must_wait_for_the_pegs(self) -> bool:
        """Whether a mistake stands, or the pegs are being guided back and no move is ending that."""
        judge, board = self._judge, self._judge.board
        finishing = board.turn.moves and len(board.missing) <= 1 and not board.wrong and board.under_way()
        return judge.has_blamed or (judge.restoring and not (finishing or board.shown))

    def _is_earned_by_a_six(self) -> bool:
        """Whether a 6 is still to be moved, and every pop since has been a 6 too."""
        play, waiting = self._judge.board.play, self._judge.search.pops.waiting
        return may_pop_ahead(play) and all(pop.face == POPS_AGAIN for pop in play.unrolled(waiting))

    def findings(self, t: int) -> Iterator[Judgment]:
        """A pop is judged again once the camera sees what a hand was hiding."""
        yield from self._after_a_hidden_mend(t)
        yield from self._before_a_hidden_move()
        if self._owes_a_reminder:
            wait = _AN_ARM_LEAVES if self._judge.mistake_is_hidden else 0
            yield Judgment("reminder", wait, self._remind_if_still_wrong)

    def _after_a_hidden_mend(self, t: int) -> Iterator[Judgment]:
        """A refused pop may have come after a mend under the hand.

        It counts if all is right as its arm leaves. Otherwise it stays optional when the mend is finished.
        """
        judge, board, sensors = self._judge, self._judge.board, self._sensors
        pop = next(reversed(judge.search.pops.live), None)
        if not (pop and pop.amiss and pop.fate is Fate.LOOSE) or judge.has_blamed:
            return
        seen_since = [hole for hole in OUT if sensors.changed[hole] > pop.t]
        maybe_before = [sensors.changed_soonest[hole] < pop.t for hole in seen_since]
        in_time = board.exact and t - pop.t < _AN_ARM_LEAVES and (not board.turn.moves or may_pop_ahead(board.play))
        if seen_since and all(maybe_before) and in_time:
            yield Judgment("after a mend", 0, pop.hold)
        elif pop.dropped_by_a_mend and (any(maybe_before) or self._is_covered_since(pop)):
            yield Judgment("during a mend", 0, partial(setattr, pop, "dropped_by_a_mend", False))

    def _is_covered_since(self, pop: LoggedPop) -> bool:
        """Whether a hand has hidden a peg of the mistake from before this pop until now."""
        complaint, sensors = self._judge.complaint, self._sensors
        covered = complaint.holes & sensors.hidden & sensors.full if complaint else ()
        return any(sensors.covered[hole] < pop.t for hole in covered)

    def _before_a_hidden_move(self) -> Iterator[Judgment]:
        """A pop that is held because a hand hid the mover's pegs stays held only if one of them had been lifted."""
        judge, sensors = self._judge, self._sensors
        pop, turn = judge.held, judge.search.told.turn
        if not (pop and pop.idle and turn.moves):
            return
        if not sensors.dead.isdisjoint([*turn.starts, *(move.target for move in turn.moves if move.enters)]):
            return
        on_the_way = (*turn.starts, *turn.victims, *chain(*turn.paths.values()))
        changed = [hole for hole in on_the_way if sensors.changed[hole] >= pop.t]
        in_a_hand = [hole for hole in turn.paths if sensors.empty(hole)]
        if any(sensors.changed_soonest[hole] < pop.t for hole in (*changed, *in_a_hand)):
            yield Judgment("under way", 0, self._was_under_way)
        elif (in_a_hand or sensors.hidden.isdisjoint(turn.starts)) and not judge.search.told.may_decline:
            # A peg that is still in its hole may have been lifted and put back, so this second pop gets no buzz.
            yield Judgment("second pop", 0, pop.make_optional)

    def _was_under_way(self) -> None:
        for pop in self._judge.search.pops.waiting:
            pop.idle = False

    def _refuse(self, t: int) -> None:
        """Where the family may play on, only the first of several pops gets a reminder."""
        judge, pops, complaint = self._judge, self._judge.search.pops, self._judge.complaint
        first = not (pops and pops[-1].amiss and not pops[-1].spent)
        judge.search.popped(t, Fate.LOOSE, amiss=True)
        pops[-1].optional = bool(complaint) and not judge.popped_twice
        self._owes_a_reminder |= first or not self._may_play_on
        if not judge.mistake_is_hidden:
            self._remind()

    def _remind_if_still_wrong(self) -> None:
        self._owes_a_reminder &= self._judge.has_blamed
        self._remind()

    def _remind(self) -> None:
        if self._owes_a_reminder:
            self._announce.remind(say("mend_or_play_on" if self._may_play_on else "mend_first"), "mend_first")
        self._owes_a_reminder = False

    @property
    def _may_play_on(self) -> bool:
        judge = self._judge
        return bool(judge.follow and judge.complaint) and judge.search.standing is not None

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

    def _a_hand_has_just_left(self, t: int) -> bool:
        """Whether one of the mover's pegs may have been in the air when the dome was really pressed."""
        return any(t - self._sensors.uncovered[hole] < _TOLD_LATE for hole in self._judge.board.turn.starts)

    def _next_turn_has_popped(self) -> bool:
        """The pops of the next turn are held, and no more. A 6 earns another, and so may a try at coming out."""
        play = self._judge.board.play
        faces = [pop.face for pop in of_later_turns(play, self._judge.search.pops.waiting)]
        return not (_next_colour_pops_again(play.game, faces) or self._others_may_be_done())

    def _others_may_be_done(self) -> bool:
        """Red's move may have ended under a head. If green has popped since and need not move, yellow may pop."""
        board = self._judge.board
        turns = board.next_turns if board.may_have_moved_unseen() else []
        return bool(turns) and (board.play.may_decline or not any(turn.moves for turn in turns))

    def _just_put_back(self, t: int) -> bool:
        """Whether a peg came down so close to the pop that either may have been first."""
        board, sensors = self._judge.board, self._sensors
        # A camera tells a pop late. That matters most where the pop would decline the move, which is for good.
        close = _TOLD_LATE if sensors.by_camera and board.play.may_decline else self._delays.noise
        return any(t - sensors.changed[hole] < close for hole in board.position.pegs[board.position.turn])
