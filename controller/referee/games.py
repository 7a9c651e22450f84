"""Which game has the board: the one being set up, the one being played, or the one before it."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from controller.messages import say
from controller.referee.announcer import Announcer
from controller.referee.flow import Flow, Phase, Tenure, TenureFlow
from controller.referee.guide import MoveGuide
from controller.referee.judge import Judge
from controller.referee.judgments import Judgment
from controller.referee.offers import Cause, Proposal, What
from controller.referee.rulings import Rulings
from controller.referee.seating import Seating
from controller.referee.sensors import Sensors
from controller.rules import Game, GivenUp, Hole, Players, Position, Rules, Start, seat
from controller.settings import Seats, Settings

Seated = tuple[Game, Seats]


class Games:
    def __init__(
        self,
        settings: Settings,
        players: Players | None,
        game: Game | None,
        earlier: Seated | None,
        sensors: Sensors,
        announce: Announcer,
    ) -> None:
        self.settings = settings
        self.now = 0  # the time of what is being judged
        self.seats = settings.seats  # of `game`: seats that are picked in a set-up belong to the next one
        self.teams = players or (game.start.players if game else None)  # they hold whenever just these colours play
        self.guide = MoveGuide(settings.seats)
        self.flow = Flow(roll_owed=lambda: bool(self.game and self.game.die))
        self._tenure = TenureFlow()
        self._resume_when_seen = False
        self._sensors, self._announce = sensors, announce
        self._earlier = earlier  # what an undo at the start of `game` returns to
        self._before_the_start: tuple[Seated | None, Seated | None] = None, None  # for correcting an opening pop
        self._always, self._next = players, players  # who plays every game, and who plays the next
        self._given_up: set[Hole] = set()
        self._judge: Judge | None = None
        self._rulings: Rulings | None = None
        self._hand_over(game)
        self.seating = self._new_seating()

    @property
    def game(self) -> Game | None:
        return self._judge.game if self._judge else None

    @property
    def judge(self) -> Judge | None:
        """None during a set-up."""
        return None if self.flow.state in (Phase.SETTING_UP, Phase.OPENING) else self._judge

    @property
    def rulings(self) -> Rulings | None:
        return self._rulings if self.judge else None

    @property
    def undo_returns_to(self) -> Seated | None:
        """The other game that an undo would bring back."""
        if judge := self.judge:
            return None if judge.game.to_undo else self._earlier
        return self._seated

    @property
    def half_put_back(self) -> Judge | None:
        """In a set-up: the unfinished game, for as long as no home holds more pegs than that game gives it."""
        judge = self._judge if self._resumable and self.flow.state is Phase.SETTING_UP else None
        return judge if judge and self.seating.line_up.homes.could_be(judge.game.position) else None

    @property
    def opening_stands(self) -> bool:
        """Whether the last pop that counts is one of the opening."""
        return bool(self.seating.pops) and not (self.judge and (self.judge.game.last or self.judge.held))

    def look(self, t: int) -> None:
        if self.judge and self._rulings:
            self.judge.look(t)
            self._rulings.look(t)
            if (
                self._tenure.state is Tenure.RECALLED
                and self.judge.board.agrees
                and not self.judge.way_back.packed_away
            ):
                self._tenure.trigger("unpack")
        else:
            self.seating.look(t)

    def findings(self, t: int) -> Iterator[Judgment]:
        delays = self.settings.delays
        if self.judge and self._rulings:
            findings = [*self.judge.findings(t), *self._rulings.findings(t)]
            if self._tenure.state is not Tenure.RECALLED and self.judge.way_back.packed_away:
                yield Judgment("new game", delays.new_game, self.set_up)
                findings = [finding for finding in findings if (finding.wait or 0) < delays.linger]
            yield from findings
        elif self.seating.cleared:
            yield Judgment("cleared", 0, self.set_up)
        elif self.flow.state is Phase.SETTING_UP and self._resumable and self._judge and self.seating.pegs_out:
            yield Judgment("play on", 0, partial(self._judge.take_up, t))
        else:
            yield from self.seating.findings()

    def causes(self, t: int) -> Iterator[Cause]:
        if self.judge and self._rulings:
            yield from () if self.judge.way_back.packed_away else self._rulings.causes(t)
        elif self.flow.state is Phase.SETTING_UP:
            # A home with three pegs may be just as the lights asked, so the old game's pegs get time to follow.
            delays = self.settings.delays
            yield from self.seating.line_up.causes(t, delays.stuck if self.half_put_back else delays.linger)
        elif self.seating.buzzed and self.seating.search and (movers := self.seating.search.shifts):
            yield Cause(Proposal(What.STAND, say("offer_stand"), movers[-1].colour), 0, self._skip_the_opening)

    def see(self, t: int) -> bool:
        """The board answers. Whether it is for the first time, with no game to take up."""
        first = self._tenure.state is Tenure.UNSEEN
        if first:
            self._tenure.trigger("first_sight")
        if first and self._judge and (self.seating.pegs_out or not self._judge.game.over):
            self._announce.ready(self._judge.game)
            self._judge.take_up(t)
        elif self.judge:
            self.judge.take_up(t)
        if first and self._resume_when_seen:
            self.resume()
        return first and not self.judge

    def before_a_pop(self, t: int) -> None:
        """Where nothing else could be meant, a pop does not wait for the new game to be offered."""
        if judge := self.judge:
            judge.before_a_pop()
            tidied = self.flow.state is Phase.RESTORING
            done_with = self._tenure.state is Tenure.RECALLED or judge.game.over or judge.way_back.cleared or tidied
            if done_with and judge.way_back.packed_away:
                self.set_up()
            elif judge.way_back.left_to_tidy:
                self._announce.notice("pegs_home")
        if not self.judge:
            self.seating.look(t)
            self.seating.popped(t)

    def ask_for_new(self, players: Players | None, rules: Rules) -> None:
        self.settings = replace(self.settings, rules=rules)
        self._always, self._next, self.teams = None, players, players
        self._tenure.trigger("abandon")
        self.set_up()

    def set_up(self) -> None:
        self.flow.trigger("pack_away")
        self.seating = self._new_seating()
        self._announce.notice("new_game")

    def reseat(self, seats: Seats) -> None:
        self.guide.seats, judge = seats, self.judge
        if judge and not judge.game.over:
            changed = self.seats[judge.game.position.turn].player != seats[judge.game.position.turn].player
            self.seats = seats
            if changed:
                judge.scorer.announce_what_is_owed()

    def set_position(self, position: Position, t: int) -> None:
        """A game that is over stays as it ended, so the position begins another."""
        if not self._resumable or self.flow.state is Phase.OPENING:
            self._begin(position)
        assert self._rulings is not None
        self._rulings.set_position(position, t)

    def undo(self, t: int) -> None:
        judge, earlier = self.judge, self.undo_returns_to
        if judge and judge.game.to_undo:
            self._keep_the_rules(judge, judge.undo, t)
        elif earlier:
            self._earlier = None if judge else self._earlier
            game, self.guide.seats = earlier
            self.settings, self.teams = replace(self.settings, rules=game.rules), game.start.players
            self._next = self._always
            self._start(game, t)
            self.seating = self._new_seating()
            self._tenure.trigger("recall")
        elif self.flow.state is Phase.OPENING:
            self.set_up()
        else:
            self._announce.notice("nothing_to_undo")

    def redo(self, t: int) -> None:
        assert self.judge is not None
        self._keep_the_rules(self.judge, self.judge.redo, t)

    def resume(self) -> None:
        if self._tenure.state is Tenure.UNSEEN:
            self._resume_when_seen = True
        elif self.judge and self._resumable:
            self._tenure.trigger("recall")

    def correct_the_opening(self, face: int) -> None:
        """If it has begun the game with the wrong colour, that beginning is withdrawn."""
        if not self.judge:
            self.seating.correct(face)
        elif self.seating.change_last_pop(face):
            last, self._earlier = self._before_the_start
            self._hand_over(last[0] if last else None)
            self.seats = last[1] if last else self.seats
            self.flow.trigger("pack_away")
            self.flow.trigger("first_pop")
            self.seating.decide()

    def give_up(self, hole: Hole, t: int) -> None:
        self._sensors.give_up(hole, t)
        self._given_up.add(hole)
        if self._judge and not self._judge.game.over:
            self._judge.scorer.give_up(hole)

    def believe(self, hole: Hole, t: int) -> None:
        self._sensors.believe(hole, t)
        self._given_up.discard(hole)
        if self._judge and not self._judge.game.over:
            self._judge.scorer.believe(hole)

    @property
    def _seated(self) -> Seated | None:
        return (self.game, self.seats) if self.game else None

    @property
    def _resumable(self) -> bool:
        return bool(self.game and not self.game.over and self._tenure.state is not Tenure.ABANDONED)

    def _keep_the_rules(self, judge: Judge, rewrite: Callable[[int], None], t: int) -> None:
        """A house rule that is undone or redone is so for the next games too."""
        before = judge.game.rules
        rewrite(t)
        if judge.game.rules != before:
            self._adopt(judge.game.rules)

    def _adopt(self, rules: Rules) -> None:
        self.settings = replace(self.settings, rules=rules)

    def _skip_the_opening(self, t: int) -> None:
        self._begin(self.seating.opening(self.seating.first_to_pop))
        assert self._rulings is not None
        self._rulings.let_stand(t)

    def _begin(self, position: Position) -> None:
        teams = self.teams if self.teams and sorted(sum(self.teams, ())) == sorted(position.colours) else None
        game = Game(Start(position, seat(position.colours, teams), self.settings.rules))
        for hole in sorted(self._given_up):
            game = game.then(GivenUp(hole))
        self._before_the_start = self._seated, self._earlier
        self._earlier, self._next = self._seated, self._always
        judge = self._start(game, self.now)
        if self._rulings and self.seating.pops:
            self._rulings.after_an_opening(self.seating.closed, self.seating.pops)
        if self.seating.search and self.seating.pegs_out:  # the family has not waited for the opening pops to end
            judge.take_over(self.seating.search, self.now)

    def _start(self, game: Game, t: int) -> Judge:
        self._hand_over(game)
        assert self._judge is not None
        self._tenure.trigger("begin")
        self.seats = self.guide.seats
        self._announce.ready(game)
        self._judge.take_up(t)
        return self._judge

    def _hand_over(self, game: Game | None) -> None:
        self._judge = self._rulings = None
        if game:
            for hole in game.dead:
                self._sensors.give_up(hole, self.now)
            sensors, delays = self._sensors, self.settings.delays
            self._judge = Judge(
                game, sensors, delays, self.flow, self.guide, self._announce, follow=self.settings.follow
            )
            self._rulings = Rulings(self._judge, sensors, delays, self._announce, self._adopt)

    def _new_seating(self) -> Seating:
        return Seating(self.settings, self._next, self._sensors, self.flow, self._announce, self._begin)
