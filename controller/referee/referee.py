"""The referee as the rest of the program sees it: inputs in, events out, and one view of the table."""

from collections.abc import Iterator
from dataclasses import replace

from controller.messages import Words, say
from controller.referee import inputs, prompts
from controller.referee.announcer import Announcer
from controller.referee.by_ear.narrator import Narrator
from controller.referee.counting import CountAlong
from controller.referee.events import Event
from controller.referee.evidence import EMPTY, FULL, UNSEEN, Evidence
from controller.referee.flow import Phase
from controller.referee.games import Games
from controller.referee.judgments import DelayTimer, Judgment
from controller.referee.noise import NoiseFilter
from controller.referee.offers import Offers
from controller.referee.roles import Lighting, Lights, Role
from controller.referee.sensor_watch import SensorWatch, stuck_in_play, stuck_in_set_up, unfelt_target
from controller.referee.sensors import Sensors
from controller.referee.sleep import Sleeper
from controller.referee.view import LastRoll, last_roll, table_view
from controller.referee.view import View as View
from controller.rules import Colour, Game, Hole, Players, Position
from controller.rules.board import OUT
from controller.settings import Seats, Settings

_BY_ITSELF = (inputs.Input, inputs.Sight, inputs.Blind, inputs.Notice)  # nobody's doing, so they wake nothing


class Referee:
    """Call `handle` for each input, and `wake` at `deadline`. Time never goes back.

    With a `game` play resumes at the first sight of the board, and otherwise one is set up. `players` play every game
    that is set up. `replaced` is the game that an undo at the start of this one returns to, with its seats.
    """

    def __init__(
        self,
        settings: Settings,
        players: Players | None = None,
        game: Game | None = None,
        replaced: tuple[Game, Seats] | None = None,
    ) -> None:
        self.lights: Lights = {}
        self.seeing = False
        delays = settings.delays
        self._noise = NoiseFilter(delays.noise, delays.blink)
        self._sensors = Sensors(delays.swap, settings.dead)
        self._timer = DelayTimer()
        self._announce = Announcer()
        self._watch = SensorWatch(self._sensors, delays, self._announce)
        self._offers = Offers(self._announce, delays.double_tap)
        self._sleeper = Sleeper(self._announce, delays.sleep)
        self._games = Games(settings, players, game, replaced, self._sensors, self._announce)
        self._narrator = Narrator()
        self._counting = CountAlong(self._sensors, self._announce, delays.nudge)
        self._sighted = 0
        self._view: View | None = None
        self._stuck: Hole | None = None
        self._lights_are_stale = True

    @property
    def settings(self) -> Settings:
        """With the rules of the next game."""
        return self._games.settings

    @settings.setter
    def settings(self, settings: Settings) -> None:
        self._games.settings = settings

    @property
    def teams(self) -> Players | None:
        """Who holds which colours, whenever just those colours play."""
        return self._games.teams

    @teams.setter
    def teams(self, teams: Players | None) -> None:
        self._games.teams = teams

    @property
    def game_seats(self) -> Seats:
        """Those of `game`. Seats that are picked in a set-up, or after a win, belong to the next one."""
        return self._games.seats

    @game_seats.setter
    def game_seats(self, seats: Seats) -> None:
        self._games.seats = seats

    @property
    def game(self) -> Game | None:
        return self._games.game

    @property
    def seats(self) -> Seats:
        return self._games.guide.seats

    @property
    def phase(self) -> Phase:
        return self._games.flow.state

    @property
    def full(self) -> frozenset[Hole]:
        return frozenset(self._noise.full)

    @property
    def awaiting_face(self) -> bool:
        judge, seating = self._games.judge, self._games.seating
        return judge.awaiting_face if judge else seating.awaiting_face or seating.awaiting_loose_face

    @property
    def last_roll(self) -> LastRoll | None:
        """The roll that a correction would change."""
        return last_roll(self._games)

    @property
    def popping(self) -> Colour | None:
        """Whose pop awaits its face, or else who pops next, as far as is known."""
        judge = self._games.judge
        return judge.game.next_to_pop if judge and not judge.game.over else self.view.turn

    @property
    def deadline(self) -> int | None:
        waiting = self._noise.deadline
        return self._timer.due if waiting is None else waiting

    @property
    def prompt(self) -> Words:
        games = self._games
        if not self.seeing:
            return say("no_board")
        if hole := self._watch.offered(games.now):
            return say("stuck", hole=hole)
        if games.judge:
            return prompts.in_play(games.judge, games.guide, self.phase, self.lights)
        if games.half_put_back and len(games.seating.colours) < 2:
            return say("restore")  # no new game could begin, and the lights show the old one
        return prompts.before_play(games.seating, self.seats)

    @property
    def view(self) -> View:
        self._view = self._view or self._narrator.reworded(self._draw(), self.seats, self.settings.board)
        return self._view

    def _draw(self) -> View:
        view = table_view(self._games, self.lights, self.prompt, awaiting_face=self.awaiting_face)
        if not self.seeing:
            view = replace(view, connected=False, to_pop=None, no_hint=view.prompt, may_undo=False, may_redo=False)
        asleep, dead = self._sleeper.asleep, frozenset(self._sensors.dead)
        return replace(view, asleep=asleep, offer=self._offers.standing, dead=dead)

    def handle(self, *items: inputs.Input) -> list[Event]:
        """Inputs that came together are handed over together, so that the lights change once."""
        for item in items:
            if not (isinstance(item, inputs.Sense) and item is not items[0]):  # a first sight comes with its colours
                self._catch_up(item.t)
            if isinstance(item, inputs.Change) and (item.hole in self._noise.full) != isinstance(item, inputs.Place):
                known = self._watch.chatters(item.hole, item.t)
                self._watch.count(item.hole, item.t)
                if self._watch.chatters(item.hole, item.t) and not known:
                    self._noise.feed(inputs.Input(item.t))  # noise alone brings no look, and so no offer
            self._noise.feed(item)
        self._lights_are_stale = True
        return self.wake(items[-1].t)

    def wake(self, now: int) -> list[Event]:
        self._catch_up(now)
        if self._lights_are_stale:
            self._relight()
        return self._narrator.retell(self._announce.collect(), lambda: self.view, self._sensors.full, self.seats, now)

    def _relight(self) -> None:
        lighting, games, lights = Lighting(self._sensors, self._noise.full), self._games, {}
        if self.seeing and not self._sleeper.asleep:
            judge = games.judge
            lights = lighting.in_play(judge, games.guide, self.phase) if judge else lighting.before_play(games.seating)
            if old := games.half_put_back:
                lights = {hole: light for hole, light in lights.items() if hole not in OUT}
                lights |= lighting.way_back(old.game.position)
            urgent = {hole: light for hole, light in lights.items() if light.role is not Role.PLAYING}
            lights |= lighting.offer(self._offers.standing) | urgent
        if lights != self.lights:
            roles = {hole: light.role.value for hole, light in lights.items()}
            if roles != {hole: light.role for hole, light in self.lights.items()}:
                self._announce.lights(roles)
            self.lights = lights
        self._lights_are_stale, self._view = False, None

    def _catch_up(self, now: int) -> None:
        """Judge, in order, every input and every delay that is certain by now."""
        self._announce.now = now
        while True:
            due = self._timer.due
            if due is not None and due <= self._noise.known_until(now):
                self._judge(due)
            elif items := self._noise.release(now):
                self._games.now = items[0].t
                for item in items:
                    self._apply(item)
                self._judge(items[0].t)
            else:
                return

    def _judge(self, t: int) -> None:
        """Look, decide, act, and again until nothing is due."""
        self._games.now, self._lights_are_stale = t, True
        while True:
            self._look(t)
            if (finding := self._timer.ripe(self._findings(t), t)) is None:
                return
            finding.act()

    def _look(self, t: int) -> None:
        if not self.seeing:
            self._offers.look(())
            return
        self._games.look(t)
        self._stuck, unfelt = self._doubts()
        self._watch.look(self._stuck)
        self._offers.look([*self._games.causes(t), *self._watch.causes(t, unfelt, self._give_up)])

    def _findings(self, t: int) -> Iterator[Judgment]:
        if self.seeing:
            yield from self._games.findings(t)
        if self.seeing and not self._sleeper.asleep:
            yield from self._counting.findings(self._games.judge) if self._games.judge else ()
            yield from self._watch.findings(self._stuck)
            yield from self._offers.findings()
        yield from self._sleeper.findings()

    def _doubts(self) -> tuple[Hole | None, Hole | None]:
        """The hole whose sensor, if stuck, would explain the board, and a target on which no peg has been felt."""
        judge, rulings, sensors = self._games.judge, self._games.rulings, self._sensors
        if not judge or not rulings or judge.game.over or (judge.board.unexplained > 1 and not judge.board.stranger):
            # A gap in a home is taken for a lost peg, and has its own offer.
            hole = stuck_in_set_up(sensors) if not judge or self._games.seating.line_up.homes.enough else None
            return hole if hole in OUT and hole in self._games.seating.pegs_out else None, None
        if rulings.roster.gone or judge.rewritten or self._sensors.by_camera:
            return None, None
        unfelt = unfelt_target(judge.board, sensors) if self.phase is Phase.TO_MOVE else None
        return stuck_in_play(judge.board, sensors, bool(judge.held)), unfelt

    def _apply(self, item: inputs.Input) -> None:
        games = self._games
        if isinstance(item, inputs.Change):
            self._sense(item.hole, FULL if isinstance(item, inputs.Place) else EMPTY, item.t)
            return
        if isinstance(item, inputs.Sense):
            for hole, evidence in item.holes.items():
                self._sense(hole, evidence, item.t)
            return
        if type(item) not in _BY_ITSELF:
            self._sleeper.touch(item.t)
        match item:
            case inputs.Sight():
                self._see(item)
            case inputs.Reseat():
                games.reseat(item.seats)
            case inputs.NewGame():
                games.ask_for_new(item.players, item.rules)
            case inputs.Resume():
                games.resume()
            case inputs.Notice():
                self._announce.notice(item.reason)
            case inputs.SetPosition():
                board = self.game.position.board if games.judge and self.game else self.settings.board
                games.set_position(Position.parse(item.position.in_full, board), item.t)
            case inputs.Skip() | inputs.Join() | inputs.Leave():
                self._change_turns(item)
            case _ if not self.seeing:
                pass
            case inputs.Blind():
                self.seeing = False
            case inputs.Pop():
                self._pop(item.t)
            case inputs.Face():
                (games.judge or games.seating).face(item.face)
            case inputs.Correct():
                self._correct(item)
            case inputs.Choose() if games.judge and (move := games.guide.choose(games.judge.game, item.source)):
                games.judge.scorer.pick(move)
            case inputs.Tap():
                self._tap(item.t)
            case inputs.Accept() if not self._offers.accept(item.t):
                self._announce.notice("no_offer")
            case inputs.Undo():
                games.undo(item.t)
            case inputs.Redo() if games.judge and games.judge.scorer.may_redo:
                games.redo(item.t)
            case inputs.Redo():
                self._announce.notice("nothing_to_redo")

    def _sense(self, hole: Hole, evidence: Evidence, t: int) -> None:
        """A sensor that was given up as stuck is believed again once it is seen to change."""
        if hole in self._sensors.dead:
            if evidence == UNSEEN or hole in self.settings.dead or not self._watch.works_again(hole, t, self._sighted):
                return
            self._games.believe(hole, t)
            self._announce.notice("works_again", hole=hole)
        self._sensors.see(hole, evidence, t)
        if self._sensors.changed[hole] == t and not self._watch.chatters(hole, t):
            self._sleeper.touch(t)

    def _see(self, sight: inputs.Sight) -> None:
        for hole in sorted(self._sensors.full ^ sight.full, key=lambda hole: (hole in sight.full, hole)):
            self._sensors.set(hole, hole in sight.full, sight.t)
        self._sensors.hidden.clear()
        self.seeing, self._sighted = True, sight.t
        if self._games.see(sight.t):
            self._announce.remind(self.prompt)

    def _pop(self, t: int) -> None:
        games = self._games
        games.before_a_pop(t)
        # Where the rules say who starts, the pop that closes the set-up is also the first roll.
        self._judge(t)
        if games.rulings:
            games.rulings.before_a_pop(t)
            self._judge(t)
        if games.judge:
            games.judge.popped(t)

    def _correct(self, item: inputs.Correct) -> None:
        games, last = self._games, self.last_roll
        if not (last or self.awaiting_face):
            self._announce.notice("nothing_to_correct")
        elif last and item.colour not in (None, last.colour):
            self._announce.notice("too_late_to_correct", player=last.colour)
        elif games.judge and not games.opening_stands:
            games.judge.correct(item.face, item.t)
        else:
            games.correct_the_opening(item.face)

    def _tap(self, t: int) -> None:
        judge, guide = self._games.judge, self._games.guide
        if self._offers.tap(t):
            guide.forget_the_hint()  # the first of the two taps asked for none
            return
        self._narrator.tapped()
        # A peg that may be in a hole with a dead sensor has made its move.
        unfelt = judge and judge.board.move and judge.board.move.target in self._sensors.dead
        if judge and self.phase is Phase.TO_MOVE and not unfelt and (hint := guide.hint(judge.game, t)):
            self._announce.hint(*hint)
        else:
            self._announce.remind(self.prompt)

    def _change_turns(self, item: inputs.Skip | inputs.Join | inputs.Leave) -> None:
        rulings = self._games.rulings
        if rulings is None or self.phase is Phase.WON:
            self._announce.notice("no_game_on")
        elif isinstance(item, inputs.Skip):
            rulings.skip(item.t)
        else:
            (rulings.roster.join if isinstance(item, inputs.Join) else rulings.roster.leave)(item.colour, item.t)

    def _give_up(self, hole: Hole, t: int) -> None:
        if hole == self._stuck and self._games.judge:
            self._games.judge.was_stuck(hole)
        self._watch.give_up(hole, t)
        self._games.give_up(hole, t)
