"""The one offer that stands. Each part of the referee lists what it has cause to propose, and this picks among them."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from functools import partial

from controller.messages import Words
from controller.referee.announcer import Announcer
from controller.referee.events import Change
from controller.referee.judgments import Judgment
from controller.referee.sensors import NEVER
from controller.rules import Colour, Hole


class What(StrEnum):
    STAND = "stand"
    JOIN = "join"
    LEAVE = "leave"
    FEWER = "fewer"
    SENSOR = "sensor"
    RULE = "rule"


@dataclass(frozen=True)
class Proposal:
    """A way on, and the colour, the hole or the rule that it concerns."""

    what: What
    words: Words
    colour: Colour | None = None
    hole: Hole | None = None
    rule: Change | None = field(default=None, hash=False)


@dataclass(frozen=True)
class Cause:
    """A proposal is made once its cause has held for `wait`, and lapses with it."""

    proposal: Proposal
    wait: int | None
    accept: Callable[[int], object] = field(compare=False)
    occasion: Hashable = None  # the same proposal on another occasion is made anew
    asked: int = NEVER  # when the family last asked for it, as by re-seating a peg

    @property
    def key(self) -> Hashable:
        return self.proposal.what, self.proposal.colour, self.proposal.hole, self.occasion


class Offers:
    """The latest to be made is the one that stands, because it is the one that the family has just heard."""

    def __init__(self, announce: Announcer, double_tap: int) -> None:
        self._announce, self._double_tap = announce, double_tap
        self._causes: dict[Hashable, Cause] = {}
        self._made: list[Hashable] = []
        self._tapped = NEVER

    @property
    def standing(self) -> Proposal | None:
        return self._causes[self._made[-1]].proposal if self._made else None

    def look(self, causes: Iterable[Cause]) -> None:
        """An offer that another has replaced is made anew if the family asks for it again."""
        before, self._causes = self._causes, {cause.key: cause for cause in causes}
        made = [key for key in self._made if key in self._causes]
        self._made = [key for key in made if key == made[-1] or self._causes[key].asked <= before[key].asked]

    def findings(self) -> Iterator[Judgment]:
        """Of several of one kind, such as two short homes, the next waits until the first is answered."""
        open_kinds = {self._causes[key].proposal.what for key in self._made} - {What.JOIN, What.SENSOR}
        for key, cause in self._causes.items():
            if key not in self._made:
                wait = None if cause.proposal.what in open_kinds else cause.wait
                yield Judgment(("offer", key), wait, partial(self._make, cause))

    def tap(self, t: int) -> bool:
        """Whether this tap is the second of two, and has accepted an offer."""
        double, self._tapped = t - self._tapped <= self._double_tap, t
        return double and self.accept(t)

    def accept(self, t: int) -> bool:
        if not self._made:
            return False
        self._tapped = NEVER
        self._causes[self._made[-1]].accept(t)
        return True

    def _make(self, cause: Cause) -> None:
        self._made.append(cause.key)
        proposal = cause.proposal
        self._announce.offer(proposal.what.value, proposal.colour, proposal.hole, proposal.words, proposal.rule)
