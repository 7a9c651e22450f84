"""Before a game: which colours will play, as the homes tell it."""

from collections.abc import Iterator
from functools import partial

from controller.messages import Words, say
from controller.referee.announcer import Announcer
from controller.referee.homes import Homes
from controller.referee.offers import Cause, Proposal, What
from controller.referee.sensors import NEVER, Sensors
from controller.rules import Colour, Players
from controller.rules.board import HOMES, PEGS
from controller.settings import Settings


class LineUp:
    def __init__(self, settings: Settings, named: Players | None, sensors: Sensors, announce: Announcer) -> None:
        self.homes = Homes(sensors, settings.board, settings.rules)
        self.short: set[Colour] = set()  # those that have agreed to play with three pegs
        self._settings, self._sensors, self._announce = settings, sensors, announce
        self._named = set(sum(named or (), ()))
        self._been_full: set[Colour] = set()
        self._reseating: set[Colour] = set()
        self._joined: set[Colour] = set()

    @property
    def colours(self) -> tuple[Colour, ...]:
        # A home that has just lost one peg still counts as full while an arm hides the START where that peg belongs.
        full = self.full_homes() | {c for c in self._reseating if self.homes.start_is_hidden(c) and self._lacks(c) == 1}
        # Where no game could begin without it, a home that has been full plays even if a child holds one of its pegs.
        ready = full if len(full) > 1 else full | {colour for colour in self._reseating if self._lacks(colour) == 1}
        chosen = self._joined if len(self._joined) > 1 else ready
        # Named players give way only to a board that has been cleared and set up without one of them.
        absent = not all(map(self.homes.count, self._named))
        if self._named and not (absent and len(full) > 1 and self._sensors.bare != NEVER):
            chosen = self._named
        return tuple(colour for colour in self._settings.board.colours if colour in chosen)

    @property
    def left_out(self) -> list[Words]:
        """Why each colour that has brought some of its pegs will not play."""
        counts = {c: self.homes.count(c) for c in self._settings.board.colours if c not in self.colours}
        short = (c for c, count in counts.items() if 0 < count < self.homes.needed and c not in self.short)
        return [say("left_out", colour=colour, count=counts[colour], pegs=self.homes.needed) for colour in short]

    def look(self) -> None:
        """Only a peg lifted from a full home and put back there joins, so pegs coming back from a game join nobody."""
        sensors, pegs_out = self._sensors, self.homes.pegs_out
        in_view = (colour for colour in self.short if sensors.hidden.isdisjoint(HOMES[colour]))
        self.short -= {colour for colour in in_view if not 0 < self.homes.count(colour) < self.homes.needed}
        full = self.full_homes()
        self._joined |= {colour for colour in self._reseating & full if self._home_was_last(colour)}
        self._joined = {colour for colour in self._joined if sensors.in_home[colour]}
        self._been_full = full if pegs_out else {c for c in self._been_full | full if sensors.in_home[c]}
        self._reseating = set() if pegs_out else self._been_full - full

    def causes(self, t: int, wait: int) -> Iterator[Cause]:
        """A home is asked about once it has been left alone for `wait`."""
        for colour in () if self.homes.pegs_out else self._settings.board.colours:
            wanted = colour in self._named or not self._named
            if wanted and self.homes.count(colour) == PEGS - 1 < self.homes.needed and colour not in self.short:
                proposal = Proposal(What.FEWER, say("offer_fewer", colour=colour), colour)
                touched = max(self._sensors.changed[hole] for hole in HOMES[colour])
                yield Cause(proposal, 0 if touched + wait <= t else wait, partial(self._play_with_three, colour))

    def _play_with_three(self, colour: Colour, t: int) -> None:
        self.short.add(colour)
        self._reseating.discard(colour)
        self._joined |= {colour} if len(self._joined) > 1 else set()
        self._announce.notice("plays_with_three", colour=colour)

    def full_homes(self) -> set[Colour]:
        return {colour for colour in self._settings.board.colours if self._lacks(colour) <= 0}

    def _lacks(self, colour: Colour) -> int:
        return self.homes.needed - (colour in self.short) - self.homes.count(colour)

    def _home_was_last(self, colour: Colour) -> bool:
        """A peg that goes from its home to its START, as the rules may ask, joins nobody."""
        return self._sensors.came_home(colour, self._sensors.changed[self._settings.board.start(colour)])
