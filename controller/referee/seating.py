"""Before a game: the pop that settles who plays, and the pops that settle who starts."""

from collections.abc import Callable, Iterator
from functools import partial

from controller.messages import Words, say
from controller.referee.announcer import Announcer
from controller.referee.flow import Flow, Phase
from controller.referee.judgments import Judgment
from controller.referee.line_up import LineUp
from controller.referee.plays import game_from
from controller.referee.pops import Fate
from controller.referee.search import Search
from controller.referee.sensors import NEVER, Sensors
from controller.rules import Colour, Hole, Players, Position
from controller.settings import Settings


class Seating:
    def __init__(
        self,
        settings: Settings,
        players: Players | None,
        sensors: Sensors,
        flow: Flow,
        announce: Announcer,
        begin: Callable[[Position], None],
    ) -> None:
        self.line_up = LineUp(settings, players, sensors, announce)
        self.search: Search | None = None  # follows a family that does not finish its opening pops
        self.pops: list[tuple[Colour, int]] = []  # the opening pops, ties and all
        self.awaiting_face = False
        self.buzzed = False  # at a peg that is out too early
        self._settings, self._begin = settings, begin
        self._sensors, self._flow, self._announce = sensors, flow, announce
        self._seated: tuple[Colour, ...] = ()
        self.closed = NEVER  # when the first opening pop closed the set-up

    @property
    def colours(self) -> tuple[Colour, ...]:
        """The colours that play, or would if someone popped now."""
        return self._seated or self.line_up.colours

    @property
    def to_pop(self) -> Colour | None:
        contenders, popped = self._round()
        return contenders[popped] if contenders else None

    @property
    def first_to_pop(self) -> Colour:
        first = self._settings.rules.first
        return first if first in self.colours else self.colours[0]

    @property
    def pegs_out(self) -> list[Hole]:
        return self.line_up.homes.pegs_out

    @property
    def starts(self) -> dict[Hole, Colour]:
        """The holes on which the rules want a peg before the game begins."""
        return {self._settings.board.start(c): c for c in self.colours} if self._settings.rules.start_out else {}

    @property
    def left_out(self) -> list[Words]:
        return self.line_up.left_out

    @property
    def awaiting_loose_face(self) -> bool:
        return bool(self.search and self.search.pops.awaiting_face)

    @property
    def _loose_pops(self) -> bool:
        return bool(self.search and self.search.pops)

    @property
    def cleared(self) -> bool:
        """Whether every peg has been taken off the board since the opening pops began."""
        return bool(self._seated) and self._sensors.bare > self.closed

    def opening(self, turn: Colour) -> Position:
        settings = self._settings
        return settings.rules.opening(settings.board, self.colours, turn, self.line_up.short)

    def look(self, t: int = NEVER) -> None:
        if not self._seated:
            self.line_up.look()
        if self.search:
            self.search.look(t)
        if not self.pegs_out and self._loose_pops and set(self._seated) <= self.line_up.full_homes():
            self._follow_the_pegs()
        if not self.pegs_out and not self._loose_pops:
            self.buzzed = False

    def findings(self) -> Iterator[Judgment]:
        delays = self._settings.delays
        if self.pegs_out and self._flow.state is Phase.OPENING and not self.buzzed:
            yield Judgment("too early", delays.wrong, partial(self._too_early, self.pegs_out[0]))
        elif (
            self._settings.follow
            and self.search
            and (theirs := self.search.account.playing_on)
            and theirs.exact
            and theirs.shown
        ):
            yield Judgment("played on", 0, partial(self._begin, self.opening(self.first_to_pop)))

    def popped(self, t: int = NEVER) -> None:
        self.awaiting_face = False
        if self.pegs_out or self._loose_pops:
            self._announce.notice("pegs_home")
            if self.search:
                self.search.popped(t, Fate.LOOSE, amiss=True)
        elif len(self.colours) < 2:
            self._announce.notice("two_homes")
        else:
            if not self._seated:
                self._close(t)
            self.awaiting_face = self._flow.state is Phase.OPENING

    def face(self, face: int) -> None:
        if self.search and self.awaiting_loose_face:
            self.search.pops[-1].face = face
        if self.awaiting_face:
            self.awaiting_face = False
            self._record(face)
            self.decide()

    def correct(self, face: int) -> None:
        if not self.pops:
            self.face(face)
        elif self.change_last_pop(face):
            self.decide()

    def change_last_pop(self, face: int) -> bool:
        """Whether that changes who pops next. A pop that awaits its face is kept if it does not."""
        before, (_, old) = self._round(), self.pops[-1]
        if face != old:
            self.pops.pop()
            self._record(face, old)
        self.awaiting_face &= self._round() == before
        return self._round() != before

    def decide(self) -> None:
        contenders, popped = self._round()
        if len(contenders) == 1:
            self._begin(self.opening(contenders[0]))
        elif not popped:
            tied = max(dict(self.pops)[colour] for colour in contenders)
            self._announce.notice("tie", die=tied)

    def _close(self, t: int) -> None:
        for words in self.left_out:
            self._announce.remind(words)
        if self._settings.rules.first in self.colours:
            self._begin(self.opening(self.first_to_pop))
        else:
            self._seated, self.closed = self.colours, max(t, self._sensors.bare)
            self._follow_the_pegs()
            self._flow.trigger("first_pop")

    def _follow_the_pegs(self) -> None:
        game = game_from(self.opening(self.first_to_pop), self._settings.rules)
        self.search = Search(self._sensors, game)
        self.search.start_from(game, self.closed)

    def _record(self, face: int, instead_of: int | None = None) -> None:
        colour = self.to_pop
        assert colour is not None
        self.pops.append((colour, face))
        self._announce.opening(colour, face, instead_of)

    def _round(self) -> tuple[tuple[Colour, ...], int]:
        """Who may still start, and how many of them have popped in this round."""
        contenders, pops = self._seated, self.pops
        while len(contenders) > 1 and len(pops) >= len(contenders):
            faces, pops = dict(pops[: len(contenders)]), pops[len(contenders) :]
            contenders = tuple(colour for colour, face in faces.items() if face == max(faces.values()))
        return contenders, len(pops)

    def _too_early(self, hole: Hole) -> None:
        self.buzzed = True
        self._announce.mistake(say("not_started"), f"A peg came to rest on {hole} during the opening pops.")
