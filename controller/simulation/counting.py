"""Compares how the board counted along with the holes that the hands really rested on."""

import re
from bisect import bisect_right
from collections.abc import Sequence

from controller.messages import Wording
from controller.referee.events import Event
from controller.settings import Delays
from hw_sim.hands.tasks import Rest

__all__: list[str] = []

LAG_MS = 300  # for a rattle to die down, and the board to be sure of the peg
NUMBERS = {word: str(n) for n, word in enumerate(["one", "two", "three", "four", "five"], 1)}


def wrong_counts(events: Sequence[Event], rests: Sequence[Rest]) -> list[int]:
    """The times of counts that are untrue or repeated, and of rests that got none."""
    wrong, answered = [], set()
    for event in (event for event in events if event.name == "count"):
        latest = [rest for rest in _up_to(rests, event.t) if rest.t not in answered]
        # A capture may not show until its victim is home, so the last number may come late.
        recent = (r for r in latest if event.t - r.t <= LAG_MS or (r is latest[-1] and not r.counted))
        true = (
            rest
            for rest in recent
            if rest.n is None or (rest.colour, rest.n) == (event.fields["colour"], event.fields["n"])
        )
        if rest := min(true, key=lambda rest: rest.n is None, default=None):
            answered.add(rest.t)
        else:
            wrong.append(event.t)
    return wrong + [rest.t for rest in rests if rest.counted and rest.n and rest.t not in answered]


def wrong_nudges(events: Sequence[Event], rests: Sequence[Rest]) -> list[int]:
    """The times of nudges that are untrue, early or repeated, and of long rests on a plain move that got none."""
    wrong, answered, nudge_ms = [], set(), Delays().nudge
    soonest = nudge_ms - Delays().noise  # a sensor may have been flickering when the peg came down
    for event in (event for event in events if event.fields.get("reason") == "keep_going"):
        rest = next(reversed(_up_to(rests, event.t)), None)
        words = re.findall(r"\w+", Wording()(event.words).lower()) if event.words else []
        numbers = [NUMBERS.get(word, word) for word in words]
        in_time = rest and rest.t not in answered and soonest <= event.t - rest.t <= rest.ms + LAG_MS
        if not (rest and in_time and (rest.to_go is None or str(rest.to_go) in numbers)):
            wrong.append(event.t)
        answered.add(rest.t if rest else 0)
    return wrong + [rest.t for rest in rests if rest.to_go and rest.ms > nudge_ms + LAG_MS and rest.t not in answered]


def _up_to(rests: Sequence[Rest], t: int) -> Sequence[Rest]:
    """The last few that began by then."""
    end = bisect_right(rests, t, key=lambda rest: rest.t)
    return rests[max(0, end - 6) : end]
