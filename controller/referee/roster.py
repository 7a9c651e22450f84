"""Colours that join, leave and come back in the middle of a game."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from controller.errors import InputError
from controller.messages import say
from controller.referee.announcer import Announcer
from controller.referee.attendance import Attendance
from controller.referee.habits import HAND, StrayKind
from controller.referee.judge import Judge
from controller.referee.judgments import Judgment
from controller.referee.offers import Cause, Proposal, What
from controller.referee.pops import Fate, LoggedPop
from controller.referee.sensors import NEVER, Sensors
from controller.referee.standing import position_of
from controller.referee.strays import Stray
from controller.rules import Colour, Hole, Position, Roll, Ruling, Why
from controller.rules.board import HOME_OF, HOMES, LANE_OF, OUT, PEGS, POPS_AGAIN
from controller.rules.players import player_of
from controller.settings import Delays

__all__: list[str] = []

_MAY_COME_BACK = 60_000  # after this, a peg from nowhere is not one of the colour that has left


class _Leaver(NamedTuple):
    colour: Colour
    t: int
    position: Position  # as it was before
    owed: int | None  # the face that it had popped, and not moved


class Roster:
    def __init__(self, judge: Judge, sensors: Sensors, delays: Delays, announce: Announcer) -> None:
        self.gone: list[Colour] = []  # the colours with no peg on the board
        self._judge, self._sensors, self._delays, self._announce = judge, sensors, delays, announce
        self._attendance = Attendance(sensors)
        self._lately_left: dict[Colour, _Leaver] = {}  # without asking

    @property
    def _position(self) -> Position:
        return self._judge.game.position

    def set_up_was_closed(self, t: int) -> None:
        self._attendance.watch_since(t)

    def look(self, t: int) -> None:
        judge = self._judge
        # A new game is restored too, but a home that was filled during its opening pops still asks to join.
        just_begun = not (judge.game.log or judge.search.context.is_spilled)
        self._attendance.look(self._position, t, restoring=judge.restoring and not just_begun)
        self.gone = [] if judge.game.over else self._attendance.gone(self._position, judge.board, self.gone)
        leaving = self._position.turn in self._leavers()
        judge.search.context.after_a_leaver = self._next_to_stay(self._position) if leaving else None

    def findings(self, t: int) -> Iterator[Judgment]:
        judge, leavers = self._judge, self._leavers()
        if leaver := next((colour for colour in leavers if self._next_player_s_pop(colour)), None):
            # She may only be fidgeting, so this waits until just before her peg would be buzzed at.
            yield Judgment("left", self._delays.wrong - self._delays.noise, partial(self._has_left, leaver, t))
        elif judge.held and leavers:
            # With its one peg in a hand, the colour in turn may be about to put that peg back and play.
            patient = not (judge.sequel or judge.board).strays and self._gets_a_moment(leavers[0])
            if not (patient and judge.game.moves):
                wait = self._delays.linger if patient else self._delays.blink  # a jolt may mend itself
                yield Judgment("left", wait, partial(self._has_left, leavers[0], t))
        yield from self._returning(t)

    def causes(self, t: int, *, may_stand: bool) -> Iterator[Cause]:
        """While a wrong move `may_stand`, nobody is asked to join."""
        position = self._position
        for colour in filter(position.plays, self.gone):
            proposal = Proposal(What.LEAVE, say("offer_leave", player=colour), colour)
            yield Cause(proposal, self._delays.leave, partial(self.leave, colour))
        for colour, asked in self._attendance.willing(position, t).items():
            if any(colour in player for player in self._judge.game.places):
                continue  # to race again would cost her that place
            proposal = Proposal(What.JOIN, say("offer_join", player=colour), colour)
            wait = None if may_stand else self._delays.wrong
            again = asked if self._attendance.reseated(colour, asked) else NEVER
            yield Cause(proposal, wait, partial(self.join, colour), asked=again)

    def before_a_pop(self, t: int) -> None:
        """Whoever is gone has left."""
        judge = self._judge
        for colour in self._leavers():
            if judge.held or not self._gets_a_moment(colour) or self._next_player_s_pop(colour):
                self._has_left(colour, t)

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
            position = self._without(colour) if colour in self.gone else position.with_sitting_out(colour)
        except InputError:
            self._announce.notice("last_player", player=colour)
        else:
            if colour in self.gone:
                self._judge.search.set_stood(colour, holes=())
            self._judge.rule(Why.LEFT, position, say("ruled_left", player=colour), t)
            self._judge.look(t)

    def _without(self, colour: Colour) -> Position:
        """The partner of a finished colour only sits out, since that colour would otherwise have won alone."""
        position, player = self._position, player_of(colour, self._judge.game.players)
        if any(map(position.finished, player)) and not position.finished(colour):
            return position.with_sitting_out(colour).with_pegs({colour: ()})
        return position.without(colour)

    # Leaving without asking

    def _leavers(self) -> list[Colour]:
        """After a spill, a colour may just be the last to be put back."""
        position, spilled = self._position, self._judge.search.scrambled
        stayed = (hole for hole, colour in position.occupants.items() if colour not in self.gone)
        if self.gone and spilled is not None and any(self._sensors.changed[hole] >= spilled for hole in stayed):
            return []
        felt = [colour for colour in self.gone if not self._sensors.dead.issuperset(position.pegs[colour])]
        # One peg off the board says nothing.
        felt = [colour for colour in felt if self._taken_off(colour) > 1]
        return felt if self._judge.follow and not self._judge.rewritten else []

    def _taken_off(self, colour: Colour) -> int:
        """How many pegs a colour that is gone has taken off the board. A victim that never came home is not one."""
        captured = self._judge.search.context.captured.get(colour, NEVER)
        untouched = all(self._sensors.changed[hole] < captured for hole in HOMES[colour])
        victim_in_a_hand = untouched and self._position.at_home(colour) > 0
        return PEGS - self._position.lost.count(colour) - int(victim_in_a_hand)

    def _gets_a_moment(self, colour: Colour) -> bool:
        """It may be moving. Or it is to pop and one of the last two racers, whose leaving would end the game."""
        game = self._judge.game
        to_pop = colour == game.position.turn and not (game.moves or self._judge.restoring)
        return bool(to_pop and game.places and len(game.racing) == 2) or self._may_be_moving(colour)

    def _may_be_moving(self, colour: Colour) -> bool:
        """In the board's game, or in a turn of its own with which the family is playing on."""
        judge, sequel = self._judge, self._judge.sequel
        play = sequel.path[0] if sequel and sequel.start.turn == colour and sequel.turn.moves else judge.search.told
        return self._attendance.may_be_moving(colour, play.game, play.turn.popped)

    def _has_left(self, colour: Colour, t: int) -> None:
        game, pop = self._judge.game, self._next_player_s_pop(colour)
        if pop:
            self._judge.search.settle(OUT)  # the peg that moves for it is surely not the leaver's
        self._lately_left[colour] = _Leaver(colour, t, game.position, None if pop else game.die)
        self.leave(colour, t)
        if pop:
            self._judge.play(pop, None, t)

    def _next_player_s_pop(self, leaver: Colour) -> LoggedPop | None:
        """Green popped while red was packing up, so red was given the roll. This is the pop, if green moves for it."""
        roll, pop, theirs = self._judge.game.last, self._judge.search.told.pop, self._judge.account.playing_on
        if not (roll and pop and theirs and roll.position.turn == leaver and not roll.move):
            return None
        hers = theirs.path[0].pop is pop and theirs.start.turn == self._next_to_stay(roll.position)
        moving = (theirs.shown or theirs.strays) and not theirs.wrong
        return pop if hers and moving and self._attendance.was_packing(leaver, roll.position, pop.t) else None

    def _next_to_stay(self, position: Position) -> Colour | None:
        """The first colour after the one in turn that plays, and is not gone."""
        return next((c for c in position.others(position.turn) if position.plays(c) and c not in self.gone), None)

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
                its_hole = stray.hole in leaver.position.pegs[leaver.colour]
                if its_hole and stray.hole in LANE_OF:
                    yield Judgment(key, self._delays.still, act)  # even a victim seldom rests in another's lane
                elif home and home in playing and (not its_hole or self._is_from_a_home(home, leaver)):
                    continue  # it has come out of another player's home
                elif its_hole or its_turn:
                    yield Judgment(key, self._wait_for_a_return(leaver, stray, its_hole=its_hole), act)

    def _is_from_a_home(self, home: Colour, leaver: _Leaver) -> bool:
        """Whether this home has lost a peg since the leaver went, and none of the leaver's has come back to its own."""
        return self._sensors.left_home(home, leaver.t) and not self._sensors.came_home(leaver.colour, leaver.t)

    def _wait_for_a_return(self, leaver: _Leaver, stray: Stray, *, its_hole: bool) -> int:
        sensors, pops = self._sensors, self._judge.search.pops
        # Anywhere but on a hole that it left itself, a magnet may only be passing over.
        unused = its_hole and sensors.emptied[stray.hole] < leaver.t
        wait = self._delays.still if unused else self._delays.blink
        # It may be another's peg in passing, until someone pops over it or the leaver's home pegs come back too.
        popped_over = pops and pops[-1].t > sensors.changed[stray.hole]
        sure = its_hole and (popped_over or sensors.came_home(leaver.colour, leaver.t))
        return self._delays.linger - wait if stray.may_pass and not sure else wait

    def _from_a_hand(self) -> list[Stray]:
        """The misplaced or passing pegs that came from off the track, while none of the track was in a hand."""
        board, changed = self._judge.board, self._sensors.changed
        lifted = [changed[peg.origin] for peg in board.displaced if peg.place == HAND and peg.origin in board.missing]
        kinds = StrayKind.WRONG, StrayKind.PASSING
        strays = (stray for stray in board.strays if stray.kind in kinds and stray.origin not in OUT)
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
        judge, colour, was = self._judge, leaver.colour, leaver.position
        position, pops = self._position, self._its_own_pops(colour)
        del self._lately_left[colour]
        # Pegs that have been put in its home since it left are there to start again.
        went_home = self._sensors.fell_below[colour, was.at_home(colour) + 1] > leaver.t
        old_holes = (old for old in was.pegs[colour] if old not in position.occupants and not went_home)
        pegs = position.out | {(old, colour) for old in old_holes}
        if not (back := position_of(position.with_colour(colour, lost=was.lost.count(colour)), pegs)):
            return
        judge.search.set_stood(colour, back.pegs[colour])
        judge.rule(Why.JOINED, back if pops is None else back.with_turn(colour), say("ruled_joined", player=colour), t)
        if pops is not None:
            owed = leaver.owed if was.turn == colour and position.out <= was.out else None
            judge.roll_again([owed] if owed else [], leaver.t, pops)
        judge.search.recolour({hole: colour})
