"""The referee's one timer: a judgment is acted on once it has held, unbroken, for its delay."""

from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple


class Judgment(NamedTuple):
    """What the referee will do if the board stays as it is. Each part lists its own, as its `findings`."""

    key: Hashable  # equal for as long as it is the same finding
    wait: int | None  # None: it is not enough yet, but its time runs
    act: Callable[[], object]
    since: int | None = None  # when its time began to run, if that was before it was first listed


class DelayTimer:
    def __init__(self) -> None:
        self.due: int | None = None
        self._since: dict[Hashable, int] = {}

    def ripe(self, findings: Iterable[Judgment], now: int) -> Judgment | None:
        """Given all that holds now, the first finding that has waited long enough."""
        waiting = [(self._since.get(finding.key, finding.since or now), finding) for finding in findings]
        self._since = {finding.key: since for since, finding in waiting}
        timed = [(since + finding.wait, finding) for since, finding in waiting if finding.wait is not None]
        self.due = min((due for due, _ in timed), default=None)
        return next((finding for due, finding in timed if due <= now), None)
