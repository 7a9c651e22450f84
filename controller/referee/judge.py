"""The policy: what to do about the best account of the hands. It announces, buzzes once, and guides the pegs back."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from controller.messages import Words, say
from controller.referee.account import Account
from controller.referee.announcer import Announcer
from controller.referee.complaint import Complaint
from controller.referee.events import Change
from controller.referee.explanation import Explanation
from controller.referee.flow import Flow, Phase
from controller.referee.guide import MoveGuide
from controller.referee.judgments import Judgment
from controller.referee.objector import Objector
from controller.referee.played_past import PlayedPast
from controller.referee.plays import of_later_turns
from controller.referee.pop_fates import PopFates
from controller.referee.pops import Fate, LoggedPop
from controller.referee.scorer import Scorer
from controller.referee.search import Search
from controller.referee.sensors import FOR_EVER, Sensors
from controller.referee.teller import Teller
from controller.referee.way_back import WayBack
from controller.rules import Game, Hole, Move, Moved, Position, Roll, Rolled, Why, legal_moves
from controller.rules.board import OUT, POPS_AGAIN
from controller.settings import Delays

__all__: list[str] = []


class Judge:
    """Judges one game. With `follow`, a family that plays on past a mistake overrules it."""

    def __init__(
        self,
        game: Game,
        sensors: Sensors,
        delays: Delays,
        flow: Flow,
        guide: MoveGuide,
        announce: Announcer,
        *,
        follow: bool = True,
    ) -> None:
        self.scorer = Scorer(game, flow, guide, announce)
        self.search = Search(sensors, game)
        self.played_past = PlayedPast(game, self.search.pops)
        self.follow = follow
        self.complaint: Complaint | None = None
        self.popped_twice: int | None = None  # when this turn had a second pop
        self.rewritten = False  # the game was changed by hand, and nobody has popped since
        self._sensors, self._delays, self._flow, self._guide = sensors, delays, flow, guide
        self._teller = Teller(self, sensors, delays, flow, guide)
        self._objector = Objector(self, sensors, delays, flow, announce)
        self._pop_fates = PopFates(self, self._teller, sensors, delays, announce)
        self.way_back = WayBack(self, sensors, delays, flow, announce)
        self._taken_up = False

    @property
    def game(self) -> Game:
        return self.scorer.game

    @property
    def account(self) -> Account:
        return self.search.account

    @property
    def board(self) -> Explanation:
        """The pegs, as the rules explain them."""
        return self.account.by_the_rules

    @property
    def held(self) -> LoggedPop | None:
        """The next pop to become a roll."""
        return next(iter(self.search.pops.waiting), None)

    @property
    def last_unrolled(self) -> LoggedPop | None:
        """The pop that a correction would change, if it is no roll yet. An optional one counts only after a pass."""
        pops, last = self.search.pops, self.game.last
        next_has_popped = self.has_blamed and self.game.moves and of_later_turns(self.search.told, pops.waiting)
        if next_has_popped and all(shift.colour == self.game.position.turn for shift in self.search.shifts):
            return None  # she has moved no peg, so the face in doubt is the one that the buzz was about
        optional = [] if last and last.moves else [pop for pop in pops.optional if not pop.amiss]
        return next((pop for pop in reversed(pops.waiting or optional) if pop.face), None)

    @property
    def loose(self) -> LoggedPop | None:
        """The last pop, if it was made during a mistake and a move for it would overrule the board."""
        pop = next(reversed(self.search.pops.live), None) if self.follow and self.complaint else None
        return pop if pop and pop.amiss and pop.face and self.is_amiss and self.search.standing else None

    @property
    def ways_on(self) -> tuple[Move, ...]:
        """After a pop during a mistake: the moves of whoever would be next, if the pegs were let stand."""
        pop, game = self.loose, self.game
        # A second pop, made with every peg in its place, had no mistake to play on from.
        if not (
            pop and pop.face and self.stood_wrong_at(pop) and (position := self.next_if_it_stands(at_the_pop=True))
        ):
            return ()
        earlier = [shift for shift in self.search.shifts if shift.pop is not pop]
        if not game.moves and len(earlier) == 1 and not earlier[0].as_a_move(game.rules):
            position = position.with_turn(game.position.turn)  # a peg moved with no pop, so this one is that turn's
        return legal_moves(position, pop.face, game.rules)

    def stood_wrong_at(self, pop: LoggedPop) -> bool:
        """Whether the pegs stood for this pop as no announced play has them."""
        stood = self.account.stood.get(pop)
        return stood is not None and all(stood != play.turn.position.out for play in self.search.context.told)

    @property
    def awaiting_face(self) -> bool:
        return self.search.pops.awaiting_face

    @property
    def sequel(self) -> Explanation | None:
        """The turn with which the family is playing on, after a buzz or past a colour that it may be skipping."""
        theirs, objected = self.account.playing_on, self.complaint or self.popped_twice
        pop = theirs.play.pop if theirs else None
        return theirs if pop and (pop.amiss or pop.skippable or objected) else None

    @property
    def counting_on(self) -> Explanation | None:
        """The `sequel`, while its move has yet to end. An offer that is accepted now leaves that move to go on."""
        sequel = self.sequel
        return sequel if sequel and not (sequel.wrong or sequel.moves) else None

    @property
    def is_amiss(self) -> bool:
        """Whether a peg that has been blamed is still astray, or the pegs are being guided back."""
        return self.restoring or self.has_blamed

    @property
    def has_blamed(self) -> bool:
        return bool(self.complaint and self.complaint.strays)

    @property
    def mistake_is_hidden(self) -> bool:
        """Whether a hand hides every peg that has been blamed, so that they may have been put right."""
        strays = self.complaint.strays if self.complaint else []
        return bool(strays) and all(stray.hole in self._sensors.hidden for stray in strays)

    @property
    def restoring(self) -> bool:
        return self._flow.state is Phase.RESTORING

    # What people do

    def take_up(self, t: int, *, spilled: bool = False) -> None:
        """Guide the pegs to the game's position."""
        if spilled or not self._taken_up:
            self.search.start_from(self.game, t)
        self._taken_up = True
        self.way_back.begin(spilled=spilled)

    def take_over(self, search: Search, t: int) -> None:
        """Goes on with a search that has followed the pegs since before the game began."""
        self.search, self.played_past = search, PlayedPast(self.game, search.pops)
        search.start_from(self.game, t)

    def before_a_pop(self) -> None:
        self._pop_fates.read_a_face_from_its_move()

    def popped(self, t: int) -> None:
        pops, self.rewritten = self.search.pops, False
        self._teller.before_a_pop(t)
        if self.game.over:
            return
        if self.awaiting_face and pops[-1] in pops.waiting:
            pops[-1].again(t)  # a die that never came to rest is popped again for the same roll
            return
        if self.awaiting_face:
            pops[-1].spent = True
        self._pop_fates.popped(t)

    def face(self, face: int) -> None:
        if self.awaiting_face:
            self.search.pops[-1].face = face

    def undo(self, t: int) -> None:
        self._rewrite(t, self.scorer.undo)

    def redo(self, t: int) -> None:
        self._rewrite(t, self.scorer.redo)

    def correct(self, face: int, t: int) -> None:
        """Changes the last face that was given. A pop that awaits its own is kept, if it is still that colour's."""
        faces, turn, waiting = self.game.last_faces, self.game.position.turn, self.search.pops.waiting
        tumbling = next((pop for pop in waiting if not pop.face), None)
        if pop := self.last_unrolled or (None if faces else tumbling):
            pop.face = face
        elif len(faces) > 1 and faces[-1] != face:
            # The faces were moved in another order, so all of them are played again.
            began = self.search.context.told[0].turn.popped
            self._rewrite(began, self.scorer.undo)
            for again in (*faces[:-1], face):
                self.search.popped(began, Fate.HELD)
                self.face(again)
        elif faces and faces[-1] != face:
            # The misread face may have been the only mistake.
            popped_past = [*(pop for pop in waiting if pop.face), *self.search.pops.optional]
            self._rewrite(self.search.told.turn.popped, partial(self.scorer.correct, face))
            for each in popped_past:
                each.hold_tentatively()
            if tumbling and self.game.position.turn == turn and not self.game.moves:
                self.search.popped(t, Fate.HELD)

    # What the family decides

    def rule(
        self,
        why: Why,
        position: Position,
        words: Words,
        t: int,
        *,
        sixes: int | None = None,
        rule: Change | None = None,
    ) -> None:
        """A position that is set is restored like any other. Someone's coming or going leaves the turn alone."""
        turn, ruling = self.game.position.turn, partial(self.scorer.rule, why, position, words, sixes, rule)
        if why is Why.SET:
            self._rewrite(t, ruling)
            self.search.take_the_game_s_word(t)
            self.played_past.forget()
            return
        ruling()
        stands = why in (Why.STANDS, Why.RULE)
        self.search.start_from(self.game, t if stands else self.search.told.turn.popped)
        if stands:
            self.popped_twice = self.search.scrambled = None
            self.way_back.forget_the_clearing()
            self.search.settle(OUT)
            self.forgive()
        elif self.game.position.turn != turn:
            self.popped_twice = None
            self.played_past.start_over(self.game)
        if stands or self._flow.state in (Phase.TO_POP, Phase.TO_MOVE):
            self._flow.trigger("take_up")
            self._flow.trigger("agree")

    def play(self, pop: LoggedPop, move: Move | None, t: int) -> None:
        """After a ruling: announces the roll of this pop, and its move. The pops made since are held."""
        self.search.pops.go_on_from(pop)
        self.search.start_from(self.game, pop.t)
        if pop.face and not self.game.over:
            play = self.search.told.then(Rolled(pop.face), pop)
            made = [legal for legal in play.game.moves if move and legal.source == move.source]
            self._teller.announce_up_to(play.then(Moved(made[0].source)) if made else play, t, played_on=True)

    def roll_again(self, faces: Iterable[int], t: int, held: Iterable[LoggedPop]) -> None:
        """After a ruling: these faces were popped before it, and no peg has moved for them. Then `held` follow."""
        resume = {Phase.RESTORING: "take_up", Phase.MISTAKE: "mistake"}.get(self._flow.state)
        self.play_goes_on()
        for face in faces:
            if self.game.may_decline:
                self.scorer.decline()
            if not (self.game.moves or self.game.over):
                self.scorer.roll(face, "The ruling gives this pop to this colour.")
        if resume:
            self._flow.trigger(resume)
        for pop in held:
            pop.hold()
        self.played_past = PlayedPast(self.game, self.search.pops)
        self.search.start_from(self.game, t)

    def was_stuck(self, hole: Hole) -> None:
        """A peg from nowhere was this sensor's doing. If the game has a peg on this hole, it is that one."""
        if not (stranger := self.board.stranger):
            return
        if colour := self.board.position.occupants.get(hole):
            self.search.recolour({stranger: colour})
        if self.complaint:
            self.complaint.words = say("restore")

    # What the board shows

    def look(self, t: int) -> None:
        """Every question below is answered from the last look, and changes nothing."""
        if self._flow.state is Phase.WON:
            return
        search, game = self.search, self.game
        owing = next((play for play in reversed(search.context.told) if play.game.moves), None)
        if owing and game.last and owing.game.last and owing in (search.told, search.told.parent) and game.last.moves:
            owing.allow(self._guide.allowed(game), may_decline=not self._guide.seats[owing.turn.position.turn].computer)
        search.look(t)
        doubtful = [pop for pop in search.pops.waiting if pop.fate is Fate.DOUBTFUL]
        if doubtful and not self.board.is_wrong_since(doubtful[-1].t):
            for pop in doubtful:
                pop.fate = Fate.HELD
            search.look(t)
        if self.complaint:
            self.complaint.follow(self.board)
        self.way_back.look(t)

    def findings(self, t: int) -> Iterator[Judgment]:
        if self._flow.state is Phase.WON:
            yield from self._unseen_win()
        elif self.game.over:
            yield Judgment("won", 0, partial(self._flow.trigger, "win"))
        elif not self.restoring and (spill := self.way_back.spill(t)):
            yield spill
        else:
            yield from self._pop_fates.findings(t)
            yield from self.search.findings(t)
            yield from self._teller.findings(t)
            yield from self.way_back.findings(t) if self.restoring else self._objector.findings(t)

    def next_if_it_stands(self, face: int | None = None, *, at_the_pop: bool = False) -> Position | None:
        """The pegs as they stand, with the turn as after a move. `face` is that move's pop, if it was no roll."""
        sequel, game = self.sequel if at_the_pop else None, self.game
        position = sequel.start if sequel else self.search.standing
        its_pops = [step.pop for step in sequel.path] if sequel else []
        movers = [shift for shift in self.search.shifts if shift.pop not in its_pops]
        if not (position and movers):
            return position.with_turn(game.position.turn) if position else None
        colour, pop = movers[-1].colour, movers[-1].pop
        # A peg that was on its way when the next player popped was not moved for her pop.
        face = pop.face if pop and pop.fate is not Fate.ROLLED and colour not in pop.on_their_way else face
        position = game.as_after_move(position.with_colour(colour), colour)
        return position.with_turn(colour) if face == POPS_AGAIN else position

    def wait_for_a_count(self, hole: Hole, board: Explanation) -> int:
        """How long a peg may rest there on its way. Less once the next player, who thinks it done, has popped."""
        rested = self._sensors.changed[hole]
        later = of_later_turns(board.play, self.search.pops.live)
        later = [pop for pop in later if pop.fate is Fate.HELD or pop.t > rested]
        if later and board.counts_a_six_after(later[0], hole):
            del later[0]  # that pop is her own
        return self.wait_after(later, hole)

    def wait_after(self, later: list[LoggedPop], hole: Hole) -> int:
        """How long a peg may rest on its path, if these pops have come since its roll."""
        delays, rested = self._delays, self._sensors.changed[hole]
        if not later:
            return delays.counting
        # A hand that hid the hole may have been counting to and fro, so it too gets a moment more.
        stirred = max(later[-1].t, self._sensors.uncovered[hole])
        return min(delays.counting, max(delays.linger, stirred - rested + delays.wrong))

    # The way back

    def play_goes_on(self) -> None:
        if self._flow.state in (Phase.RESTORING, Phase.MISTAKE):
            self._flow.trigger("agree")

    def forgive(self) -> None:
        self.complaint, self.search.context.wanted = None, ()

    def _rewrite(self, began: int, rewrite: Callable[[], None]) -> None:
        """Changes the game by hand. Pegs that have been lifted since its turn `began` may be moving for that turn."""
        pegs_before = self.game.position.out
        rewrite()
        self.search.pops.spend(FOR_EVER)
        self.search.context.captured.clear()
        self.search.context.miscount = None
        self.way_back.forget_the_clearing()
        self.played_past.start_over(self.game)
        self.popped_twice, self.rewritten, self._taken_up = None, True, True
        self.search.start_from(self.game, began)
        self.way_back.begin(same_pegs=self.game.position.out == pegs_before)

    def _unseen_win(self) -> Iterator[Judgment]:
        """A winning move into a dead hole is only a guess. If its peg comes down short, it was in a hand."""
        roll, sensors = self.game.last, self._sensors
        if roll and (move := roll.move) and move.target in sensors.dead:
            extra, missing = sensors.extra(roll.after), sensors.missing(roll.after)
            if not missing and len(extra) == 1 and extra[0] in (move.source, *move.path):
                yield Judgment(("no win", extra[0]), self._delays.still, partial(self._play_again, roll))

    def _play_again(self, roll: Roll) -> None:
        self.scorer.go_back(0, roll)
        self.search.start_from(self.game, self.search.told.turn.popped)
