"""Each way in which the family overrules the board, and the offers that lead to one."""

from collections.abc import Callable, Iterator
from functools import partial, reduce
from itertools import takewhile
from typing import NamedTuple

from controller.errors import InputError
from controller.messages import say
from controller.referee.announcer import Announcer
from controller.referee.attendance import Attendance
from controller.referee.explanation import Explanation, Shown, Stray
from controller.referee.flow import Flow, Phase
from controller.referee.habits import HAND, StrayKind
from controller.referee.house_rule import HouseRule, RuleLearner, question_about
from controller.referee.judge import Judge
from controller.referee.judgments import Judgment
from controller.referee.offers import Cause, Proposal, What
from controller.referee.pops import Fate, LoggedPop
from controller.referee.replaying import Stretch, replay
from controller.referee.sensors import FOR_EVER, Sensors
from controller.referee.standing import Shift, position_of
from controller.rules import Colour, Game, Hole, Position, Roll, Ruled, Rules, Ruling, Why
from controller.rules.board import FACES, HOME_OF, OUT, PEGS, POPS_AGAIN
from controller.settings import Delays

__all__: list[str] = []

_RULE_OFFER_OUTLASTS = 120_000  # ms, for which a rule stays on offer after the family has played on
_MAY_COME_BACK = 60_000  # after this, a peg from nowhere is not one of the colour that has left


class _Leaver(NamedTuple):
    colour: Colour
    t: int
    game: Game  # as it was before


class Rulings:
    """`adopt` is told the rules when the family has accepted a change to them."""

    def __init__(
        self,
        judge: Judge,
        sensors: Sensors,
        delays: Delays,
        flow: Flow,
        announce: Announcer,
        adopt: Callable[[Rules], None],
    ) -> None:
        self._judge, self._sensors, self._delays, self._flow, self._announce = judge, sensors, delays, flow, announce
        self._adopt = adopt
        self._attendance = Attendance(sensors)
        self._learner = RuleLearner()
        self._objection: object = None  # the last one for which a rule was looked for
        self._rule: HouseRule | None = None  # on offer
        self._played_on: int | None = None  # since that was offered
        self._lately_left: dict[Colour, _Leaver] = {}  # without asking
        self.gone: list[Colour] = []

    @property
    def _position(self) -> Position:
        return self._judge.game.position

    def look(self, t: int) -> None:
        judge = self._judge
        self._attendance.look(self._position, t, restoring=self._flow.state is Phase.RESTORING)
        self.gone = [] if judge.game.over else self._attendance.gone(self._position, judge.board)
        judge.search.context.leaving = self._position.turn in self._leavers()
        objects = bool(judge.complaint or judge.popped_twice)
        if judge.rewritten:
            self._learner.forget_undone(judge.game)
        if self._rule and (judge.rewritten or not (objects or self._played_on)):
            self._rule = None
        if not objects:
            self._objection = None
        elif not (self._rule or judge.awaiting_face):
            objection = judge.complaint and tuple(judge.complaint.strays), judge.search.pops[-1:]
            if objection != self._objection:
                self._objection = objection
                self._rule, self._played_on = self._learner.to_offer(self._stretch(), judge.game), None

    def findings(self, t: int) -> Iterator[Judgment]:
        judge, board = self._judge, self._judge.board
        if judge.held and (leavers := self._leavers()):
            # With its one peg in a hand, the colour in turn may be about to put that peg back and play.
            patient = not board.strays and self._may_be_moving(leavers[0])
            if not (patient and judge.game.moves):
                wait = self._delays.linger if patient else self._delays.blink  # a jolt may mend itself
                yield Judgment("left", wait, partial(self._has_left, leavers[0], t))
        yield from self._returning(t)
        if sequel := self._overruling():
            yield Judgment(("played on", sequel.play), self._wait_for(sequel), partial(self._play_on, sequel, t))
        if self._rule and self._played_on:
            yield Judgment(("rule", self._played_on), _RULE_OFFER_OUTLASTS, partial(setattr, self, "_rule", None))

    def causes(self, t: int) -> Iterator[Cause]:
        judge, position, mover = self._judge, self._position, self._culprit()
        if judge.game.over:
            return
        if rule := self._rule:
            yield Cause(
                Proposal(What.RULE, question_about(rule.change, judge.game.rules), rule=rule.change),
                0,
                self._take_up_rule,
            )
        if mover and not (rule and not self._played_on):
            # A peg that has been moved since it was judged may be on its way back, so it is not asked about at once.
            wait = 0 if judge.complaint and judge.complaint.strays else self._delays.linger
            occasion = judge.complaint.buzzed if judge.complaint else judge.account.out
            if not (rule and replay(self._stretch(), rule.rules)):
                yield Cause(Proposal(What.STAND, say("offer_stand"), mover), wait, self.let_stand, occasion)
        for colour in filter(position.plays, self.gone):
            proposal = Proposal(What.LEAVE, say("offer_leave", player=colour), colour)
            yield Cause(proposal, self._delays.leave, partial(self.leave, colour))
        for colour in self._attendance.willing(position, t):
            proposal = Proposal(What.JOIN, say("offer_join", player=colour), colour)
            yield Cause(proposal, None if mover else self._delays.wrong, partial(self.join, colour))

    def before_a_pop(self, t: int) -> None:
        """A pop ends whatever came before it: a turn that was played on is over, and whoever is gone has left."""
        judge = self._judge
        if sequel := self._overruling():
            self._play_on(sequel, t)
            return
        # The move may fit the roll that stands, and the second pops be a rule of the house all the same.
        moved = judge.popped_twice and judge.search.told.move and not judge.complaint
        if moved and self._learner.let_stand(self._stretch(), judge.game):
            judge.search.agreed = judge.search.from_here(judge.game)
        for colour in self._leavers():
            if judge.held or not self._may_be_moving(colour):
                self._has_left(colour, t)

    def let_stand(self, t: int, face: int | None = None) -> None:
        """The pegs stay, and the turn goes on as after a move. `face` is its pop, if that was no roll."""
        judge = self._judge
        judge.look(t)
        counting, pops = judge.counting_on, judge.search.pops
        position = judge.next_if_it_stands(face, at_the_pop=bool(counting))
        movers = [shift for shift in judge.search.shifts if not (counting and shift.pop is counting.play.pop)]
        if position is None or position.pegs == self._position.pegs:
            self._announce.notice("cannot_stand")
            return
        self._learner.let_stand(self._stretch(), judge.game)
        held = [pop for pop in pops[-1:] if pop.fate is Fate.HELD]
        later = held or [pop for pop in pops.unplayed if judge.account.stood.get(pop) == position.out]
        pops.spend(FOR_EVER)
        self._stand(position, movers, t)
        for pop in later:
            pop.hold()
            pop.tentative = not held
        if later and not held:
            judge.played_past.doubt()

    def set_position(self, position: Position, t: int) -> None:
        self._judge.rule(Why.SET, position, say("ruled_set"), t)

    def skip(self, t: int) -> None:
        position = self._position
        words = say("ruled_skip", player=position.turn)
        self._judge.rule(Why.SET, position.with_turn(position.left_of(position.turn)), words, t)

    def join(self, colour: Colour, t: int) -> None:
        if colour in self._position.colours and colour not in self._position.sitting_out:
            self._announce.notice("playing_already", player=colour)
            return
        lost = self._sensors.in_home[colour] == PEGS - 1 and not self._sensors.home_is_full(colour)
        position = self._position.with_colour(colour, lost=max(int(lost), self._judge.game.rules.spare_pegs))
        self._lately_left.pop(colour, None)
        self._judge.rule(Why.JOINED, position, say("ruled_joined", player=colour), t)
        self._judge.played_past.joined(self._judge.game, colour)

    def leave(self, colour: Colour, t: int) -> None:
        """A colour whose pegs are still on the board sits out, and they stay."""
        position = self._position
        if colour not in position.colours or (colour in position.sitting_out and colour not in self.gone):
            self._announce.notice("not_playing", player=colour)
            return
        try:
            position = position.without(colour) if colour in self.gone else position.with_sitting_out(colour)
        except InputError:
            self._announce.notice("last_player", player=colour)
        else:
            self._judge.rule(Why.LEFT, position, say("ruled_left", player=colour), t)
            self._judge.look(t)

    # Leaving without asking

    def _leavers(self) -> list[Colour]:
        """After a spill, a colour may just be the last to be put back."""
        position, spilled = self._position, self._judge.search.scrambled
        stayed = (hole for hole, colour in position.occupants.items() if colour not in self.gone)
        if self.gone and spilled is not None and any(self._sensors.changed[hole] >= spilled for hole in stayed):
            return []
        felt = [colour for colour in self.gone if not self._sensors.dead.issuperset(position.pegs[colour])]
        # One peg off the board says nothing, if that is all that the colour has.
        felt = [colour for colour in felt if position.lost.count(colour) < PEGS - 1]
        return felt if self._judge.follow and not self._judge.rewritten else []

    def _may_be_moving(self, colour: Colour) -> bool:
        return self._attendance.may_be_moving(colour, self._judge.game, self._judge.search.told.turn.popped)

    def _has_left(self, colour: Colour, t: int) -> None:
        self._lately_left[colour] = _Leaver(colour, t, self._judge.game)
        self.leave(colour, t)

    def _returning(self, t: int) -> Iterator[Judgment]:
        """A colour that has lately left is back once a peg comes from nowhere to its old hole, or in its old turn."""
        playing = set(self._position.colours).difference(self._position.sitting_out)
        leavers = [each for each in self._lately_left.values() if each.colour not in playing]
        for leaver in (each for each in leavers if t < each.t + _MAY_COME_BACK):
            strays = self._from_a_hand()
            its_turn = strays and self._its_own_pops(leaver.colour) is not None
            for stray in strays:
                home, key = HOME_OF.get(stray.origin or ""), ("never left", leaver.colour, stray.hole)
                act = partial(self._never_left, leaver, stray.hole, t)
                its_hole = stray.hole in leaver.game.position.pegs[leaver.colour]
                if home and home in playing and (not its_hole or self._sensors.left_home(home, leaver.t)):
                    continue  # it has come out of another player's home
                if its_hole or its_turn:
                    # Anywhere but on a hole that it left itself, a magnet may only be passing over.
                    unused = its_hole and self._sensors.emptied[stray.hole] < leaver.t
                    yield Judgment(key, self._delays.still if unused else self._delays.blink, act)

    def _from_a_hand(self) -> list[Stray]:
        """The misplaced pegs that have come to the track from off it, while none of the track was in a hand."""
        board, changed = self._judge.board, self._sensors.changed
        lifted = [changed[peg.origin] for peg in board.displaced if peg.place == HAND and peg.origin in board.missing]
        strays = (stray for stray in board.strays if stray.kind is StrayKind.WRONG and stray.origin not in OUT)
        return [stray for stray in strays if all(changed[stray.hole] < t for t in lifted)]

    def _its_own_pops(self, colour: Colour) -> list[LoggedPop] | None:
        """The pops that would be this colour's, had it not left. None if it would not be its turn."""
        game, pops, seated = self._judge.game, self._judge.search.pops, self._position.with_colour(colour)

        def leads_to_its_turn(roll: Roll | None) -> bool:
            if isinstance(roll, Ruling):
                return roll.position.turn == colour or (roll.why is Why.JOINED and leads_to_its_turn(roll.earlier))
            return bool(roll and roll.die != POPS_AGAIN and seated.left_of(roll.position.turn) == colour)

        if game.last and game.last.die and not game.last.move and leads_to_its_turn(game.last.earlier):
            return [pop for pop in pops if pop.fate is Fate.ROLLED][-1:] + pops.waiting  # the next colour was given it
        return pops.waiting if not game.die and leads_to_its_turn(game.last) else None

    def _never_left(self, leaver: _Leaver, hole: Hole, t: int) -> None:
        """Its pegs were only in hands. It has its turn back, with its pop, unless another has moved for that."""
        judge, colour, was = self._judge, leaver.colour, leaver.game.position
        position, pops = self._position, self._its_own_pops(colour)
        del self._lately_left[colour]
        pegs = position.out | {(old, colour) for old in was.pegs[colour] if old not in position.occupants}
        if not (back := position_of(position.with_colour(colour, lost=was.lost.count(colour)), pegs)):
            return
        judge.rule(Why.JOINED, back if pops is None else back.with_turn(colour), say("ruled_joined", player=colour), t)
        if pops is not None:
            owed = leaver.game.die if was.turn == colour and position.out <= was.out else None
            judge.roll_again([owed] if owed else [], leaver.t, pops)
        judge.search.recolour({hole: colour})

    # Playing on

    def _culprit(self) -> Colour | None:
        """Whose peg could be left as it stands. Under a camera, so could the pegs after a spill."""
        judge, board = self._judge, self._judge.board
        seen = self._flow.state is Phase.RESTORING and self._sensors.colours and board.strays and not judge.rewritten
        standing = judge.search.standing if (judge.complaint and judge.complaint.culprit) or seen else None
        if not standing or standing.pegs == self._position.pegs:
            return None
        return judge.complaint.culprit if judge.complaint else self._position.turn

    def _overruling(self) -> Explanation | None:
        """The family's own turn, once its move shows, if it was played from pegs that the board had objected to."""
        judge, sequel = self._judge, self._judge.sequel
        if not (judge.follow and sequel and sequel.shown and not sequel.strays) or judge.game.over:
            return None
        if judge.board.exact and Shown.UNFELT not in judge.board.shown.values():
            return None  # putting the pegs right always wins
        start, told = sequel.path[0], judge.search.context.told
        if (start.game.last and start.game.last.free) or Shown.UNFELT in sequel.shown.values():
            return None
        if any(sequel.position.occupants[hole] != self._position.occupants.get(hole) for hole in sequel.missing):
            return None  # the misplaced peg is in a hand, and may not come back
        restoring = judge.restoring and not judge.game.die
        in_turn = start.pop and sequel.start.turn in judge.played_past.counted_to(sequel.start, start.pop)
        return (
            sequel if restoring or in_turn or all(sequel.start.out != play.turn.position.out for play in told) else None
        )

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
        # It has been back in its own hole since the pop, so it may only have been dropped on its way from there.
        mended = misplaced and any(sensors.refilled[s.origin] > sequel.turn.popped for s in strays if s.origin)
        return self._delays.wrong if mended else self._delays.still

    def _play_on(self, sequel: Explanation, t: int) -> None:
        judge, position, pop = self._judge, sequel.start, sequel.path[0].pop
        assert pop is not None
        if not self._rule:  # the move that overrules may itself be the second use of a rule
            self._rule, self._played_on = self._learner.to_offer(self._stretch(), judge.game), None
        self._learner.let_stand(self._stretch(), judge.game)
        if position != self._position or judge.game.moves:
            self._stand(position, judge.search.shifts, t, playing_on=True)
        # Where two faces have been moved, the pegs show the rest to the teller.
        judge.play(pop, sequel.moves[0] if len(sequel.moves) == 1 and not sequel.play.out_of_order else None, t)

    def _sixes(self, colour: Colour, movers: list[Shift], most: int) -> int | None:
        """How many this colour has just popped in a row, where that matters. A move that was made cannot be lost."""
        game = self._judge.game
        if game.rules.three_sixes != "lose_turn":
            return None
        run = list(takewhile(lambda s: s.colour == colour and s.pop and s.pop.face == POPS_AGAIN, reversed(movers)))
        own_turn = game.position.turn == colour
        unbroken = len(run) == len(movers) and own_turn
        uncounted = sum(not (unbroken and shift.pop and shift.pop.fate is Fate.ROLLED) for shift in run)
        # A peg that was moved with no pop of its own breaks no run.
        popless = own_turn and not any(shift.pop for shift in movers)
        return min(most, game.memory.sixes if popless else uncounted + game.memory.sixes * unbroken)

    def _stand(self, position: Position, movers: list[Shift], t: int, *, playing_on: bool = False) -> None:
        """With `playing_on` the last mover has yet to be announced."""
        judge, before = self._judge, self._position
        sixes = self._sixes(position.turn, movers[:-1] if playing_on else movers, most=1 if playing_on else 2)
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
        self._played_on = t if self._rule and not self._played_on else self._played_on
        judge.rule(Why.STANDS, position, say("ruled_stands"), t, sixes=sixes)
        for colour in position.colours:
            if colour in sitters and not judge.game.over:
                self.leave(colour, t)

    # House rules

    def _stretch(self) -> Stretch:
        (position, first), account = self._judge.search.agreed, self._judge.account
        stood = [(pop, account.as_popped(pop)) for pop in account.stood if pop.number >= first]
        counting = self._judge.counting_on
        return Stretch(position, stood, counting.start.out if counting else account.best.standing)

    def _take_up_rule(self, t: int) -> None:
        """The pegs stand, and the pops made since the last peg moved are rolled again under the new rule."""
        judge, rule = self._judge, self._rule
        assert rule is not None
        game, self._rule, pops = judge.game, None, judge.search.pops
        position, faces, held, popped = game.position, [game.die], pops.waiting, judge.search.told.turn.popped
        if played := replay(self._stretch(), rule.rules):
            position, faces, held = played.position, [pop.face for pop in played.rolled], list(played.waiting)
            popped = played.rolled[-1].t if played.rolled else t
            for pop in played.rolled:
                pop.fate = Fate.ROLLED
        pops.spend(pops[-1].t if judge.awaiting_face else FOR_EVER)
        judge.played_past.forget()
        judge.rule(Why.RULE, position, say("ruled_rule"), t, rule=rule.change)
        judge.roll_again(filter(None, faces), popped, [*held, *pops.live])
        self._adopt(judge.game.rules)
