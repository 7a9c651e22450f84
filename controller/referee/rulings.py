"""The family overrules the board: by playing on, by letting the pegs stand, or by setting the position."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial, reduce
from itertools import takewhile

from controller.messages import say
from controller.referee.announcer import Announcer
from controller.referee.explanation import Explanation
from controller.referee.habits import StrayKind
from controller.referee.judge import Judge
from controller.referee.judgments import Judgment
from controller.referee.late_mends import late_mend, miscount_among
from controller.referee.offers import Cause, Proposal, What
from controller.referee.pops import Fate, LoggedPop
from controller.referee.roster import Roster
from controller.referee.rule_offer import RuleOffer
from controller.referee.sensors import FOR_EVER, NEVER, Sensors
from controller.referee.shown import Shown
from controller.referee.standing import Shift
from controller.rules import Colour, Passed, Position, Ruled, Rules, Why, legal_moves
from controller.rules.board import FACES, POPS_AGAIN
from controller.settings import Delays

__all__: list[str] = []


class Rulings:
    """`adopt` is told the rules when the family has accepted a change to them."""

    def __init__(
        self,
        judge: Judge,
        sensors: Sensors,
        delays: Delays,
        announce: Announcer,
        adopt: Callable[[Rules], None],
    ) -> None:
        self._judge, self._sensors, self._delays, self._announce = judge, sensors, delays, announce
        self.roster = Roster(judge, sensors, delays, announce)
        self._rule_offer = RuleOffer(judge, adopt)
        self._opening: Sequence[tuple[Colour, int]] = ()

    @property
    def _position(self) -> Position:
        return self._judge.game.position

    def after_an_opening(self, closed: int, pops: Sequence[tuple[Colour, int]]) -> None:
        """The game has begun with these opening pops, the first of which closed the set-up."""
        self._opening = pops
        self.roster.set_up_was_closed(closed)

    def look(self, t: int) -> None:
        self.roster.look(t)
        self._rule_offer.look()

    def findings(self, t: int) -> Iterator[Judgment]:
        yield from self.roster.findings(t)
        if sequel := self._overruling():
            yield Judgment(("played on", sequel.play), self._wait_for(sequel), partial(self._play_on, sequel, t))
        yield from late_mend(self._judge, self._delays, t)
        yield from self._rule_offer.findings(t)

    def causes(self, t: int) -> Iterator[Cause]:
        judge, mover = self._judge, self._culprit()
        if judge.game.over:
            return
        yield from self._rule_offer.causes()
        if mover and not self._rule_offer.covers_the_mistake:
            # A peg that has been moved since it was judged may be on its way back, so it is not asked about at once.
            wait = 0 if judge.complaint and judge.complaint.strays else self._delays.linger
            occasion = (judge.complaint.buzzed, self._is_counted_again) if judge.complaint else judge.account.out
            proposal = Proposal(What.STAND, say("offer_stand"), mover)
            # A rule that is found in a moment would take this offer's place.
            not_yet = self._rule_offer.still_looking or self._is_lifted_again
            yield Cause(proposal, None if not_yet else wait, self.let_stand, occasion)
        yield from self.roster.causes(t, may_stand=bool(mover))

    def before_a_pop(self, t: int) -> None:
        """A pop ends whatever came before it: a turn that was played on is over, and whoever is gone has left."""
        if sequel := self._overruling():
            self._play_on(sequel, t)
        else:
            self._rule_offer.before_a_pop()
            self.roster.before_a_pop(t)

    def let_stand(self, t: int) -> None:
        """The pegs stay, and the turn goes on as after a move."""
        judge = self._judge
        judge.look(t)
        counting, pops, stood = judge.counting_on, judge.search.pops, judge.account.stood
        if counting and counting.start.pegs == self._position.pegs:
            counting = None  # the only peg that is out of place is the one that seems to be counted
        position = judge.next_if_it_stands(self._opening_face(), at_the_pop=bool(counting))
        movers = [shift for shift in judge.search.shifts if not (counting and shift.pop is counting.play.pop)]
        if position is None or position.pegs == self._position.pegs:
            self._announce.notice("cannot_stand")
            return
        self._rule_offer.let_stand(t)
        held = [pop for pop in pops[-1:] if pop.fate is Fate.HELD]
        later = [pop for pop in pops.unplayed if pop in stood and position.out in judge.account.starts(pop)]
        later = later or self._still_owed(position, movers)
        roll = judge.game.rolled
        pops.spend(FOR_EVER)
        self._stand(position, movers, t)
        for pop in held:
            pop.hold()
        if later and not held:
            for pop in later:
                pop.hold_tentatively()
            judge.search.start_from(judge.game, t)
            judge.played_past.start_over(judge.game)
        elif roll and not held and (roll.die != POPS_AGAIN or roll.why_passed is Passed.THREE_SIXES):
            # The board goes on after the peg that moved last. The family may go on after whoever popped last.
            judge.played_past.may_also_pop(judge.game, judge.game.position.left_of(roll.position.turn))

    def _opening_face(self) -> int | None:
        """Before the first roll, a peg was moved for its colour's opening pop if it fits, or else for the last."""
        movers = self._judge.search.shifts
        if self._judge.game.last or not (movers and self._opening):
            return None
        own = dict(self._opening).get(movers[-1].colour)
        return own if movers[-1].as_a_move_by(own, self._judge.game.rules) else self._opening[-1][1]

    def _still_owed(self, position: Position, movers: list[Shift]) -> list[LoggedPop]:
        """Green's pop, if red has shifted a peg since, though not by that face, and green has yet to move."""
        game, pop = self._judge.game, self._judge.search.told.pop
        moved_for = any(shift.colour == position.turn or shift.as_a_move(game.rules) for shift in movers)
        is_still_hers = game.moves and game.last and not game.last.free and position.turn == game.position.turn
        return [pop] if pop and is_still_hers and not moved_for else []

    def set_position(self, position: Position, t: int) -> None:
        self._judge.rule(Why.SET, position, say("ruled_set"), t)

    def skip(self, t: int) -> None:
        position = self._position
        words = say("ruled_skip", player=position.turn)
        self._judge.rule(Why.SET, position.with_turn(position.left_of(position.turn)), words, t)

    # Playing on

    def _culprit(self) -> Colour | None:
        """Whose peg could be left as it stands. Under a camera, so could the pegs after a spill."""
        judge, board = self._judge, self._judge.board
        seen = judge.restoring and self._sensors.colours and board.strays and not judge.rewritten
        standing = judge.search.standing if (judge.complaint and judge.complaint.culprit) or seen else None
        if not standing or (standing.pegs == self._position.pegs and not self._is_lifted_again):
            return None
        return judge.complaint.culprit if judge.complaint else self._position.turn

    @property
    def _is_lifted_again(self) -> bool:
        """Whether the misplaced peg is in a hand. Its offer stays, so that a slow count is not asked at every hole."""
        complaint, board = self._judge.complaint, self._judge.board
        return bool(complaint and not board.strays and complaint.holes.intersection(board.missing))

    @property
    def _is_counted_again(self) -> bool:
        """Whether a peg has been put on its path since the buzz. Two taps must not stop it there at once."""
        complaint, strays = self._judge.complaint, self._judge.board.strays
        landed = (self._sensors.changed[stray.hole] for stray in strays if stray.kind is StrayKind.COUNTING)
        return bool(complaint and any(t > complaint.buzzed for t in landed))

    def _overruling(self) -> Explanation | None:
        """The family's own turn, once its move shows, if it was played from pegs that the board had objected to."""
        judge, sequel = self._judge, self._judge.sequel
        if not (judge.follow and sequel and sequel.shown and not sequel.strays) or judge.game.over:
            return None
        if self._was_announced(sequel):
            return None
        if judge.board.exact and Shown.UNFELT not in judge.board.shown.values():
            return None  # putting the pegs right always wins
        if Shown.HIDDEN in sequel.shown.values() and judge.mistake_is_hidden:
            return None  # the camera has seen neither that move nor that the mistake still stands
        start, told = sequel.path[0], judge.search.context.told
        if (start.game.last and start.game.last.free) or Shown.UNFELT in sequel.shown.values():
            return None
        if any(sequel.position.occupants[hole] != self._position.occupants.get(hole) for hole in sequel.missing):
            return None  # the misplaced peg is in a hand, and may not come back
        restoring = judge.restoring and not judge.game.die
        in_turn = start.pop and sequel.start.turn in judge.played_past.next_after_passes(sequel.start, start.pop)
        # Playing past a colour again gets no buzz. It counts once the next player has popped, or at once if it wins.
        is_over = start.pop is not judge.search.pops[-1] or sequel.position.finished(sequel.start.turn)
        excused = is_over and start.pop and judge.played_past.excuses(sequel.start, start.pop)
        # A family that has moved for two refused pops has let the first of those moves stand.
        began = sequel.moves[-1].before if len({step.pop for step in sequel.shown}) > 1 else sequel.start
        from_wrong_pegs = all(began.out != play.turn.position.out for play in told)
        return sequel if restoring or in_turn or excused or from_wrong_pegs else None

    def _was_announced(self, sequel: Explanation) -> bool:
        """Whether its one move was announced before the buzz, so that nobody has played on since."""
        told = self._judge.search.told
        if not (told.move and sequel.play.pop is told.pop):
            return False
        return [(move.source, move.target) for move in sequel.moves] == [(told.move.source, told.move.target)]

    def _wait_for(self, sequel: Explanation) -> int | None:
        """The peg on the target may be the misplaced one on its way back, or another that is being counted."""
        judge, move, sensors = self._judge, sequel.moves[-1], self._sensors
        if Shown.HIDDEN in sequel.shown.values():
            return None
        steps, strays = move.before.board.steps[move.colour], judge.board.strays
        ways = [steps[s.origin] - steps[move.target] for s in strays if s.hole == move.target and s.origin in steps]
        short = any(s.hole == move.target and s.kind is StrayKind.COUNTING for s in strays)
        misplaced = not move.enters and move.source not in self._position.occupants
        behind = misplaced and (short or any(0 < holes < max(FACES) for holes in ways))
        counted = (move.before.board.counted(move.before.occupants[h], h, move.die) for h in sequel.missing)
        another = move.target not in sensors.colours and any(move.target in holes for holes in counted)
        if behind or another:
            return judge.wait_for_a_count(move.target, sequel)
        # A mistake that an arm hides may have been put right.
        if self._may_owe_a_six(sequel) or judge.mistake_is_hidden:
            return self._delays.linger
        # It has been back in its own hole since the pop, so it may only have been dropped on its way from there.
        mended = misplaced and any(sensors.refilled[s.origin] > sequel.turn.popped for s in strays if s.origin)
        # A hole that has filled since this move landed may only have been brushed.
        brushing = any(sensors.refilled[hole] > sensors.changed[move.target] for hole in sequel.pegs)
        # With any other peg in the air, the victim may only have been put back. A win cannot be taken back at all.
        unsure = mended or brushing or (move.victim and sequel.missing) or sequel.position.finished(move.colour)
        return self._delays.wrong if unsure else self._delays.still

    def _may_owe_a_six(self, sequel: Explanation) -> bool:
        """Green pops a 6 and a 2, and a peg rests two holes on. It may be on its way by the 6."""
        judge, first, rules = self._judge, sequel.path[0].pop, self._judge.game.rules
        before = (pop for pop in judge.search.pops.live if first and pop.number == first.number - 1)
        unmoved = any(pop.face == POPS_AGAIN and judge.account.stood.get(pop) == sequel.start.out for pop in before)
        return unmoved and not rules.may_pass and bool(legal_moves(sequel.start, POPS_AGAIN, rules))

    def _play_on(self, sequel: Explanation, t: int) -> None:
        judge, position, pop = self._judge, sequel.start, sequel.path[0].pop
        assert pop is not None
        self._rule_offer.let_stand(t)
        skips = pop.skippable and position.turn not in judge.played_past.next_after_passes(position, pop)
        if position != self._position or judge.game.moves or skips:
            self._stand(position, judge.search.shifts, t, playing_on=True)
        # Where two faces have been moved, the pegs show the rest to the teller.
        judge.play(pop, sequel.moves[0] if len(sequel.moves) == 1 and not sequel.play.out_of_order else None, t)

    def _sixes(self, colour: Colour, movers: list[Shift], most: int) -> int | None:
        """How many this colour has just popped in a row, where that matters. A move that was made cannot be lost."""
        game = self._judge.game
        if game.rules.three_sixes != "lose_turn":
            return None
        no_sixes = [pop for pop in self._judge.search.pops.unplayed[:-1] if pop.face != POPS_AGAIN]
        since = no_sixes[-1].t if no_sixes else NEVER  # any other face ends a run, even one for which no peg moved
        sixes = [s for s in movers if s.colour == colour and s.pop and s.pop.face == POPS_AGAIN and s.pop.t > since]
        run = list(takewhile(sixes.__contains__, reversed(movers)))
        own_turn = game.position.turn == colour and not any(pop.fate is Fate.LOOSE for pop in no_sixes)
        unbroken = len(run) == len(movers) and own_turn
        uncounted = sum(not (unbroken and shift.pop and shift.pop.fate is Fate.ROLLED) for shift in run)
        # A peg that was moved with no pop of its own breaks no run.
        popless = own_turn and not any(shift.pop for shift in movers)
        return min(most, game.memory.sixes if popless else uncounted + game.memory.sixes * unbroken)

    def _stand(self, position: Position, movers: list[Shift], t: int, *, playing_on: bool = False) -> None:
        """With `playing_on` the last mover has yet to be announced."""
        judge, before = self._judge, self._position
        judge.search.context.miscount = miscount_among(movers, judge.game, self._delays, t) if playing_on else None
        sixes = self._sixes(position.turn, movers[:-1] if playing_on else movers, most=1 if playing_on else 2)
        if sixes is None and judge.game.memory.tries and any(s.as_a_move(judge.game.rules) for s in movers):
            sixes = 0  # another has had a turn, and a ruling that counts the sixes begins the tries afresh
        # A colour that sat out, and has made a move of its own, is playing again.
        own = [shift for shift in movers if shift.pop and not shift.may_be_free(judge.game.rules)]
        position = reduce(Position.with_colour, (s.colour for s in own if s.as_a_move(judge.game.rules)), position)
        for colour in position.colours:
            if position.plays(colour) and (colour not in before.colours or colour in before.sitting_out):
                # It is announced, but the log has only the one ruling, so that one undo takes back both.
                joined = judge.game.then(Ruled(Why.JOINED, before.with_colour(colour)))
                self._announce.ruling(Why.JOINED.value, joined, say("ruled_joined", player=colour))
        # Someone who pops again and plays that face has gone past nobody.
        own_turn = any(shift.colour == before.turn or shift not in own for shift in movers[:1])
        sitters = set() if judge.popped_twice and own_turn else judge.played_past.moves_stand(movers)
        judge.rule(Why.STANDS, position, say("ruled_stands"), t, sixes=sixes)
        for colour in position.colours:
            if colour in sitters and not judge.game.over:
                self.roster.leave(colour, t)
