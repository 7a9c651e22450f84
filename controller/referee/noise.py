"""Takes rattles and flickers out of the inputs, and keeps the rest in the order that they happened."""

from collections import deque

from controller.referee.evidence import UNSEEN, shows_a_peg
from controller.referee.inputs import Blind, Change, Input, Lift, Place, Sense, Sight
from controller.rules import Hole

# So many holes emptying at once, or the last few on the board, are a jolt to the supply or a spill, and no hand.
_MANY, _FEW = 6, 2


class NoiseFilter:
    """A change is let through, with its own time, once it has lasted. Later inputs queue behind it.

    Where many holes empty at once they must stay empty for `blink`, since that is all that tells a spill from a jolt.
    """

    def __init__(self, noise: int, blink: int = 0) -> None:
        self.full: set[Hole] = set()  # as the sensors are this instant, noise and all
        self._noise, self._blink = noise, blink
        self._blinking: set[Input] = set()
        self._queue: deque[Input] = deque()
        self._unproven: dict[Hole, Change] = {}

    def feed(self, item: Input) -> None:
        if isinstance(item, Sight):
            self.full = set(item.full)
            self._unproven.clear()
        elif isinstance(item, Blind):  # nothing can prove a change that came just before it
            for change in [each for each in self._unproven.values() if item.t - each.t < self._noise]:
                self._take_back(change)
        elif isinstance(item, Sense):  # whoever sends it has taken its noise out
            seen = {hole: evidence for hole, evidence in item.holes.items() if evidence != UNSEEN}
            self.full = (self.full - seen.keys()) | {hole for hole, evidence in seen.items() if shows_a_peg(evidence)}
        elif isinstance(item, Change):
            if (item.hole in self.full) == isinstance(item, Place):
                return
            earlier = self._unproven.get(item.hole)
            if earlier and item.t - earlier.t < self._must_last(earlier) and earlier in self._queue:
                self._take_back(earlier)
                return
            self.full ^= {item.hole}
            self._unproven[item.hole] = item
            if isinstance(item, Lift) and any(item.t - lift.t < self._noise for lift in self._blinking):
                self._blinking.add(item)
        self._queue.append(item)

    def _take_back(self, change: Change) -> None:
        self.full ^= {change.hole}
        self._queue.remove(change)
        self._blinking.discard(change)
        del self._unproven[change.hole]

    @property
    def deadline(self) -> int | None:
        """When the oldest waiting input can be let through."""
        if not self._queue:
            return None
        return self._queue[0].t + self._must_last(self._queue[0])

    def known_until(self, now: int) -> int:
        """The time up to which it is certain what happened."""
        return self._queue[0].t if self._queue else now

    def release(self, now: int) -> list[Input]:
        """The next input that is certain. Changes of one instant come together."""
        if self.deadline is None or self.deadline > now:
            return []
        if self._notice_a_blink():
            return self.release(now)
        items = [self._queue.popleft()]
        while isinstance(items[0], Change) and self._queue and isinstance(self._queue[0], Change):
            if self._queue[0].t != items[0].t or self._must_last(self._queue[0]) > self._must_last(items[0]):
                break
            items.append(self._queue.popleft())
        if isinstance(items[0], Sight) and self._queue and isinstance(self._queue[0], Sense):
            items += [self._queue.popleft()] if self._queue[0].t == items[0].t else []
        if self._blinking:
            self._blinking.difference_update(items)
        return items

    def _must_last(self, item: Input) -> int:
        if not isinstance(item, Change):
            return 0
        return self._noise + (self._blink if self._blinking and item in self._blinking else 0)

    def _notice_a_blink(self) -> bool:
        first = self._queue[0]
        if len(self._queue) < _FEW or not isinstance(first, Lift) or first in self._blinking:
            return False
        lifts = [item for item in self._queue if isinstance(item, Lift) and item.t - first.t < self._noise]
        if len(lifts) < (_MANY if self.full else _FEW):
            return False
        self._blinking.update(lifts)
        return True
