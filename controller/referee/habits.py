"""The table of what hands may do with a peg that is not where a play has it. To add a habit, add a row.

Of the rows for its whereabouts, the first that fits explains the peg. Its cost says how seldom hands do that, and the
search keeps the account that costs least. Its kind says how long the peg may rest there before the buzz.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from controller.rules import HOME, Colour, Hole
from controller.rules.board import OUT

if TYPE_CHECKING:
    from controller.referee.explanation import Explanation

__all__: list[str] = []

# Costs. The less often hands do a thing, the more it costs.
FREE, USUAL, UNUSUAL, ODD, MISTAKE, UNHEARD_OF = 0, 1, 3, 6, 10, 30

A_CARRY = 3000  # ms, for which a peg is carried from one hole to another
A_STEP = 1500  # ms, for which it is carried to the hole next door

HAND = "hand"
STRANGER = "stranger"  # in place of a colour, for a peg or a magnet that came from nowhere


class StrayKind(Enum):
    """Why a resting peg is out of place, which decides how long it may stay before the buzz."""

    WRONG = auto()  # in a hole that no allowed play reaches: a mistake after `Delays.wrong`
    COUNTING = auto()  # on its path, short of its count: after `Delays.counting`
    PASSING = auto()  # on its way to somewhere allowed: after `Delays.linger`
    PARKED = auto()  # in its home, while its own hole stands empty: after `Delays.linger`
    OUSTED = auto()  # in its home, while another peg has its hole: after `Delays.wrong`
    GIVEN_UP = auto()  # on its path, while another peg has made the move: after `Delays.counting`, or soon after a pop


class Whereabouts(Enum):
    IN_A_HAND = auto()
    IN_A_HOME = auto()
    OUT = auto()  # on the track or in a lane


class Displaced(NamedTuple):
    """A peg that is not where the play has it."""

    colour: Colour
    origin: Hole  # where the play has it: a hole of the track or a lane, or HOME
    place: Hole  # where it is: any hole, or HAND

    @property
    def is_out(self) -> bool:
        return self.place in OUT

    @property
    def whereabouts(self) -> Whereabouts:
        return (
            Whereabouts.OUT if self.is_out else Whereabouts.IN_A_HAND if self.place == HAND else Whereabouts.IN_A_HOME
        )


@dataclass(frozen=True)
class Habit:
    name: str
    cost: float
    kind: StrayKind | None  # None: it is never a mistake
    fits: Callable[[Displaced, "Explanation"], object]


def _is_hidden(peg: Displaced, board: "Explanation") -> bool:
    return peg.origin in board.sensors.unseen


def _has_lost_its_hole(peg: Displaced, board: "Explanation") -> bool:
    return peg.origin in board.pegs


def _may_have_gone_back_in(peg: Displaced, board: "Explanation") -> bool:
    """Red comes out, lifts that peg again, and then a peg is put in the red home: most likely the same one."""
    entered = any(move.enters and move.target == peg.origin for move in board.moves)
    return entered and board.sensors.came_home(peg.colour, board.sensors.changed[peg.origin])


def _is_at_risk(peg: Displaced, board: "Explanation") -> bool:
    later = any(peg.origin in turn.victims for turn in board.next_turns)
    return later or (peg.origin in board.at_risk and not board.came_too_soon(peg.place))


def _is_counted(peg: Displaced, board: "Explanation") -> bool:
    """A peg may be counted through another peg's hole while that one is in a hand, but not once it is put home."""
    if peg.place not in board.turn.paths.get(peg.origin, ()):
        return False
    other = board.position.occupants.get(peg.place)
    sends_home = other and peg.place not in board.at_risk and board.lacks(other) < 0
    return not (sends_home or board.came_too_soon(peg.place))


def _is_counted_in_anothers_hole(peg: Displaced, board: "Explanation") -> bool:
    theirs = board.position.occupants.get(peg.place, peg.colour) != peg.colour
    return theirs and peg.place not in board.turn.victims and _is_counted(peg, board)


def _is_put_down_short(peg: Displaced, board: "Explanation") -> bool:
    """It is on its path, but has come there in one carry, with no hole before it touched."""
    if not _is_counted(peg, board):
        return False
    path, sensors = board.turn.paths[peg.origin], board.sensors
    passed = [hole for hole in path[: path.index(peg.place)] if hole not in board.pegs and hole not in sensors.unseen]
    return bool(passed) and all(sensors.changed[hole] < board.turn.popped for hole in passed)


def _is_given_up(peg: Displaced, board: "Explanation") -> bool:
    """Red counts one peg two holes on, moves another peg instead, and only then takes the first one back."""
    changed = board.sensors.changed
    for step in board.path:
        if step.move and step.parent and peg.place in step.parent.turn.paths.get(peg.origin, ()):
            # It must be seen to set out before the other peg lands. One that sets out later is a second move.
            set_out = min(changed[hole] for hole in (peg.origin, peg.place) if hole not in board.sensors.dead)
            if step.turn.popped <= changed[peg.place] and set_out <= changed[step.move.target]:
                return True
    return False


def _enters_before_its_turn(peg: Displaced, board: "Explanation") -> bool:
    return peg.origin == HOME and any((m.colour, m.target) == (peg.colour, peg.place) for m in board.turn.later)


def _moves_before_its_turn(peg: Displaced, board: "Explanation") -> bool:
    """Green has popped while red is still counting, and does not wait."""
    sensors, announced = board.sensors, board.context.last_told.move
    if announced and announced.target == peg.place:
        return False  # red's count has ended in this hole, so green has captured that peg
    for turn in (turn for turn in board.next_turns if turn.position.turn == peg.colour != board.position.turn):
        since = turn.popped
        lifted = sensors.left_home(peg.colour, since) if peg.origin == HOME else sensors.emptied[peg.origin] > since
        targets = (move.target for move in turn.moves if move.source == peg.origin)
        if lifted and peg.place in (*turn.paths.get(peg.origin, ()), *targets):
            return True
    return False


def _is_put_right_late(peg: Displaced, board: "Explanation") -> bool:
    """Red went a hole too far and green has played on. Only then does a parent move red's peg back."""
    miscount = board.miscount_of(peg)
    if not (miscount and peg.place in miscount.still_to_go):
        return False
    return board.position.occupants.get(peg.place) in (None, miscount.move.victims.get(peg.place))


def _is_counted_again(peg: Displaced, board: "Explanation") -> bool:
    miscount = board.miscount_of(peg)
    return bool(miscount and peg.place in miscount.recount and peg.place not in board.position.occupants)


def _is_captured_late(peg: Displaced, board: "Explanation") -> bool:
    mender = board.put_right_late
    return bool(mender and mender.place == peg.origin)


def _is_left_on_a_warp(peg: Displaced, board: "Explanation") -> bool:
    return peg.origin == HOME and any(m.via == peg.place and m.victims.get(m.via) == peg.colour for m in board.moves)


def _is_walked_home(peg: Displaced, board: "Explanation") -> bool:
    captured = peg.origin == HOME and board.may_be_a_victim(peg)
    captured = captured and peg.place not in board.position.occupants
    return captured or (peg.origin in board.at_risk and peg.origin not in board.sensors.dead)


def _counts_for_another(peg: Displaced, board: "Explanation") -> bool:
    if peg.origin != HOME:
        return False
    moves = (move for turn in board.turns_at(peg.place) for move in turn.moves if move.colour == peg.colour)
    holes = (hole for move in moves if not move.enters for hole in (*move.path, move.target))
    return peg.place in holes and not board.had_lifted(peg)


def _touches_an_old_hole(peg: Displaced, board: "Explanation") -> bool:
    left = peg.place in board.start.occupants and peg.place not in board.position.occupants
    return peg.colour == STRANGER and left and not board.missing


def _always(peg: Displaced, board: "Explanation") -> bool:
    return True


MISPLACED = Habit("it is where no play allows", MISTAKE, StrayKind.WRONG, _always)
PUT_RIGHT_LATE = Habit("it is a miscount that is put right after play went on", UNUSUAL, None, _is_put_right_late)
HABITS = {
    Whereabouts.IN_A_HAND: (
        Habit("it stands in a hole that cannot be seen", FREE, None, _is_hidden),
        Habit("another peg has its hole", FREE, None, _has_lost_its_hole),
        Habit("it came out, and may have been put back in its home", UNUSUAL, None, _may_have_gone_back_in),
        Habit("it has been lifted", USUAL, None, _always),
    ),
    Whereabouts.IN_A_HOME: (
        Habit("it is sent home before its capturer lands", USUAL / 2, None, _is_at_risk),
        Habit("it is sent home by a miscounted peg that is put right", USUAL / 2, None, _is_captured_late),
        Habit("it is sent home by a peg that may not capture it", USUAL, StrayKind.OUSTED, _has_lost_its_hole),
        Habit("it is put there for no reason", MISTAKE, StrayKind.PARKED, _always),
    ),
    Whereabouts.OUT: (
        Habit("it is counted in the hole of a lifted peg", UNUSUAL, StrayKind.COUNTING, _is_counted_in_anothers_hole),
        Habit("it is put down short of its count", 2 * USUAL, StrayKind.COUNTING, _is_put_down_short),
        Habit("it is counted along its path", USUAL * 0.9, StrayKind.COUNTING, _is_counted),
        Habit("it is left on its path, and another peg moves", UNUSUAL, StrayKind.GIVEN_UP, _is_given_up),
        Habit("it makes a free entry before the colours ahead of it", USUAL / 2, None, _enters_before_its_turn),
        Habit("it is captured on a warp, and not lifted yet", UNUSUAL, None, _is_left_on_a_warp),
        PUT_RIGHT_LATE,
        Habit("it is captured, and rests on its way home", UNUSUAL, StrayKind.PASSING, _is_walked_home),
        Habit("it is a home peg that counts out a legal move", UNUSUAL, StrayKind.PASSING, _counts_for_another),
        Habit("it is moved for its pop before the last move has ended", UNUSUAL, None, _moves_before_its_turn),
        Habit("it is a miscount that is taken back to be counted again", UNUSUAL, StrayKind.PASSING, _is_counted_again),
        Habit("a magnet passes over the hole that a peg has left", UNUSUAL, StrayKind.WRONG, _touches_an_old_hole),
        MISPLACED,
    ),
}


def habit_of(peg: Displaced, board: "Explanation") -> Habit:
    return next(habit for habit in HABITS[peg.whereabouts] if habit.fits(peg, board))
