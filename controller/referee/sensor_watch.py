"""Notices a sensor that is stuck or chattering, and offers to play on without it."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from functools import partial

from controller.messages import say
from controller.referee.announcer import Announcer
from controller.referee.explanation import Explanation
from controller.referee.judgments import Judgment
from controller.referee.offers import Cause, Proposal, What
from controller.referee.sensors import NEVER, Sensors
from controller.rules import Hole
from controller.rules.board import HOME_OF, HOMES, LANES, OUT, PEGS
from controller.settings import Delays

CHATTER = 40  # changes of one hole within `Delays.stuck`


class SensorWatch:
    """A suspect is believed like any other hole until the offer to play without it is accepted."""

    def __init__(self, sensors: Sensors, delays: Delays, announce: Announcer) -> None:
        self._sensors, self._delays, self._announce = sensors, delays, announce
        self._changes: defaultdict[Hole, deque[int]] = defaultdict(partial(deque, maxlen=CHATTER))
        self._chattering: dict[Hole, int] = {}  # until when the offer stands
        self._stuck: Hole | None = None
        self._tapped = NEVER
        self._chattered: dict[Hole, bool] = {}  # for each hole that has been given up since the start

    def offered(self, t: int) -> Hole | None:
        return self._stuck or next((hole for hole, until in self._chattering.items() if t < until), None)

    def chatters(self, hole: Hole, t: int) -> bool:
        return t < self._chattering.get(hole, NEVER)

    def count(self, hole: Hole, t: int) -> None:
        """Note a change of a hole, however short."""
        changes = self._changes[hole]
        changes.append(t)
        if len(changes) == CHATTER and t - changes[0] < self._delays.stuck and hole not in self._sensors.dead:
            if self._chattering.get(hole, NEVER) <= t:
                self._announce.sensor("suspect", hole, "chattering")
            self._chattering[hole] = t + self._delays.stuck

    def look(self, hole: Hole | None) -> None:
        """`hole` is the one whose sensor, if stuck, would explain the board."""
        if hole != self._stuck:
            self._stuck = None

    def causes(self, t: int, unfelt: Hole | None, give_up: Callable[[Hole, int], None]) -> Iterator[Cause]:
        """`unfelt` is a target whose peg may be on it, or may be in the hand of a child who is thinking."""
        if hole := self.offered(t):
            yield Cause(Proposal(What.SENSOR, say("offer_sensor"), hole=hole), 0, partial(give_up, hole))
        elif unfelt:
            proposal = Proposal(What.SENSOR, say("offer_unfelt"), hole=unfelt)
            yield Cause(proposal, self._delays.stuck, partial(give_up, unfelt))

    def findings(self, hole: Hole | None) -> Iterator[Judgment]:
        if hole and hole != self._stuck:
            yield Judgment(("stuck", hole), self._delays.stuck, partial(self._doubt, hole))

    def tap(self, t: int) -> Hole | None:
        """The hole that this tap gives up, if any. The first release offered this. The referee asks `Offers.tap`."""
        double, self._tapped = t - self._tapped <= self._delays.double_tap, t
        hole = self.offered(t) if double else None
        if hole:
            self.give_up(hole, t)
        return hole

    def give_up(self, hole: Hole, t: int) -> None:
        self._stuck, self._tapped = None, NEVER
        self._chattered[hole] = self._chattering.pop(hole, NEVER) > t
        self._announce.sensor("dead", hole, "given_up")

    def works_again(self, hole: Hole, t: int, watched_since: int) -> bool:
        """Whether a change shows that a hole which was given up is healthy. One that chatters changes all the time."""
        if hole in self._chattered:
            return not self._chattered[hole]
        lately = t - self._delays.stuck
        return watched_since < lately and sum(change > lately for change in self._changes[hole]) < CHATTER // 4

    def _doubt(self, hole: Hole) -> None:
        self._stuck = hole
        self._announce.sensor("suspect", hole, "stuck")


def stuck_in_play(reading: Explanation, sensors: Sensors, popped_on: bool) -> Hole | None:
    """`popped_on`: the next player has popped, so the players think that the move is made."""
    moves = reading.turn.moves
    if len(reading.extra) == 1 and not reading.missing:
        made = next((move for move in moves if move.target == reading.extra[0]), None)
        if made and not made.enters:
            return made.source
        origin = reading.strays[0].origin if reading.strays else None
        if origin not in HOME_OF:
            return reading.extra[0]
        own = (reading.position.board.start(HOME_OF[origin]), *LANES[HOME_OF[origin]])
        return None if reading.extra[0] in own or sensors.changed[origin] >= reading.turn.popped else reading.extra[0]
    if reading.stranger:
        return _behind_a_stranger(reading, sensors)
    if reading.extra or len(reading.missing) > 1:
        return None
    for move in moves:
        if reading.has_left(move) and sensors.empty(move.target) and popped_on:
            return move.target
        if move.victim and not reading.missing and sensors.refilled[move.target] > reading.turn.since:
            sent_home = sensors.in_home[move.victim] > reading.position.at_home(move.victim)
            if sent_home and not move.enters:
                return move.source
    # Any peg that this roll concerns, and that was seen to leave since, may be in the hand of a child who is thinking.
    concerned = [*reading.turn.paths, *reading.turn.victims]
    in_hand = [hole for hole in concerned if sensors.changed[hole] >= reading.turn.popped]
    in_hand += [stray.origin for stray in reading.strays if stray.origin]
    return next((hole for hole in reading.missing if hole not in in_hand), None)


def _behind_a_stranger(reading: Explanation, sensors: Sensors) -> Hole | None:
    """A peg has come from nowhere, and the family has played on. If it made the owed move, its source is stuck."""
    reached = [move for move in reading.turn.moves if sensors.refilled[move.target] > reading.turn.popped]
    made = [move for move in reached if not reading.has_left(move)]
    made = [move for move in made if move.target == reading.stranger] or made
    if not made:
        return reading.stranger
    return made[0].source if len(made) == 1 and not made[0].enters else None


def unfelt_target(reading: Explanation, sensors: Sensors) -> Hole | None:
    """The target of the one peg that has been lifted for this roll, and has been felt nowhere since."""
    popped = reading.turn.popped
    lifted = [move for move in reading.turn.moves if reading.has_left(move) and reading.left(move) >= popped]
    lifted = [move for move in lifted if not move.enters] or lifted
    if reading.extra or len(lifted) != 1 or not sensors.empty(target := lifted[0].target):
        return None
    return target if sensors.changed[target] < popped else None


def stuck_in_set_up(sensors: Sensors) -> Hole | None:
    out = sorted(sensors.full & OUT)
    gaps = [[hole for hole in holes if sensors.empty(hole)] for holes in HOMES.values()]
    odd = [holes for holes in gaps if 0 < len(holes) < PEGS]
    if len(out) == 1 and not odd:
        return out[0]
    return odd[0][0] if not out and len(odd) == 1 and len(odd[0]) == 1 else None
