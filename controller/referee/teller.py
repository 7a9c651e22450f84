"""Announces the steps from the play that was last announced to the one that the pegs show, or takes steps back."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from controller.referee.explanation import Explanation
from controller.referee.flow import Flow
from controller.referee.guide import MoveGuide
from controller.referee.habits import StrayKind
from controller.referee.judgments import Judgment
from controller.referee.mistakes import complaint_about
from controller.referee.plays import Play, may_pop_ahead
from controller.referee.pops import Fate, LoggedPop
from controller.referee.sensors import FOR_EVER, NEVER, Sensors
from controller.referee.shown import Shown, is_a_relay
from controller.referee.strays import Stray
from controller.rules import Corrected, Declined, Move, Rolled
from controller.rules.board import HOMES
from controller.settings import Delays

if TYPE_CHECKING:
    from controller.referee.judge import Judge

__all__: list[str] = []

_MOST_OPEN_STEPS = 5


class Teller:
    def __init__(self, judge: "Judge", sensors: Sensors, delays: Delays, flow: Flow, guide: MoveGuide) -> None:
        self._judge, self._sensors, self._delays, self._flow, self._guide = judge, sensors, delays, flow, guide

    def findings(self, t: int) -> Iterator[Judgment]:
        judge = self._judge
        board, told = judge.board, judge.search.told
        if board.play is told:
            return
        if told not in board.path:
            withdrawn = next(step for step in judge.search.context.told if step not in board.path)
            if (fork := withdrawn.parent) and self._is_taken_back(withdrawn):
                yield Judgment(("takeback", fork), self._wait_for_a_takeback(withdrawn), partial(self._take_back, fork))
            return
        step, *later = board.path[board.path.index(told) + 1 :]
        if last := next((each for each in reversed([step, *later]) if each.out_of_order), None):
            if self._is_played_out(last):
                yield Judgment(("in another order", last), self._delays.still, partial(self.announce_up_to, last, t))
            return
        proof = next((play for play, shown in board.shown.items() if shown is Shown.LANDED), None)
        if proof and self._may_announce(proof) and not self._landed_before_a_hidden_move(proof):
            wait = self._wait_for_a_move(proof, board)
            yield Judgment(("move", proof), wait, partial(self.announce_up_to, proof, t))
        if isinstance(step.entry, Rolled) and self._turn_is_over() and self._is_meant(step.pop):
            yield Judgment("roll", 0, partial(self.announce_up_to, step, t))
        elif step.move and board.shown[step] is Shown.HIDDEN and self._may_announce(step):
            yield Judgment(("hidden", step), self._wait_for_hidden(step), partial(self.announce_up_to, step, t))

    def _landed_before_a_hidden_move(self, proof: Play) -> bool:
        """Red has moved her 3, and only then lifted a peg for her 6. That 3 does not show that this peg has landed."""
        board = self._judge.board
        assert proof.move is not None
        earlier = (step.move for step in proof.path if step.move and board.shown.get(step) is Shown.HIDDEN)
        under_a_hand = (move for move in earlier if move.target in self._sensors.hidden)
        return any(board.left(move) > self._sensors.changed[proof.move.target] for move in under_a_hand)

    def _is_played_out(self, last: Play) -> bool:
        """Faces in another order are announced only once all are moved, since the usual order may yet explain them."""
        board, roll = self._judge.board, last.game.last
        assert roll is not None
        unsettled = [*board.missing, *(stray.origin for stray in board.strays)]
        on_its_way = any(hole in last.turn.position.pegs[roll.position.turn] for hole in unsettled)
        return not (last.faces_left or last.game.moves or on_its_way or board.wrong or (self._in_doubt and unsettled))

    @property
    def _has_popped_past(self) -> bool:
        return bool(self._judge.complaint) and self._judge.search.pops.any_loose

    @property
    def _in_doubt(self) -> bool:
        """On the way back, or once the family has popped past a mistake, a peg in a hand could be going anywhere."""
        return self._has_popped_past or (self._judge.restoring and not self._judge.way_back.track_is_back)

    @property
    def _is_far_fetched(self) -> bool:
        """With something amiss, no move is believed that was not felt, or that playing on explains better.

        Nor is one whose player has left another peg part of the way, for as long as that peg rests there.
        """
        judge = self._judge
        board, theirs = judge.board, judge.account.playing_on
        unfelt = Shown.UNFELT in board.shown.values() and (board.strays or judge.complaint or judge.popped_twice)
        return bool(unfelt or (board.strays and theirs) or board.given_up)

    def _may_announce(self, step: Play) -> bool:
        judge = self._judge
        board, move = judge.board, step.move
        assert move is not None
        in_the_way = move.via in board.extra or self._victims_not_lifted()
        due = [hole for stray in board.strays if board.is_due(stray) for hole in stray.holes if hole in board.extra]
        overtaken_win = step.game.over and judge.held  # the next player has popped and moved, and it no longer matters
        if in_the_way or (due and not overtaken_win) or self._is_far_fetched:
            return False
        if self._in_doubt:
            return board.exact
        # With the misplaced peg on another's target, lifting that other peg does not put it right.
        return not (judge.complaint and any(board.position.occupants[hole] == move.colour for hole in board.missing))

    def _victims_not_lifted(self) -> list[Stray]:
        """The pegs that a move has been carried over, and that are still in their holes."""
        board = self._judge.board
        began = {hole: step.began for step in board.shown if step.move for hole in step.move.captures}
        return [s for s in board.strays if s.hole in began and self._sensors.has_rested(s.hole, began[s.hole])]

    def _is_taken_back(self, step: Play) -> bool:
        """A peg that is only lifted off its target, or counted back along its path, may yet return to it."""
        board, move = self._judge.board, step.move
        if self._in_doubt and (not board.exact or self._may_be_going_on(step)):
            return False
        another = any(shown is not Shown.CARRIED_ON for shown in board.shown.values())
        if move is None or not board.has_left(move) or another or move.target in self._sensors.full:
            return not board.wrong
        return move.enters and bool(board.strays) and not (board.wrong or self._judge.complaint)

    def _may_be_going_on(self, step: Play) -> bool:
        """Whether this step's peg has not been back where it came from, and may be moving for a later pop."""
        judge, move = self._judge, step.move
        if not (move and judge.board.has_left(move)):
            return False
        been_back = self._sensors.refilled[move.source] > (step.announced or NEVER)
        return move.enters or bool(judge.account.playing_on and not been_back)

    def _wait_for_a_takeback(self, step: Play) -> int:
        judge, move = self._judge, step.move
        if move and move.target in self._sensors.hidden and judge.board.has_left(move):
            return self._delays.linger  # its peg has not been seen back, so it may only be under an arm
        # Once there has been another pop, that peg may only be brushing a hole on its next move.
        withdraws_a_roll = judge.search.told.pop is not step.pop
        return self._delays.wrong if withdraws_a_roll or self._has_popped_past else self._delays.still

    def _is_meant(self, pop: LoggedPop | None) -> bool:
        """A tentative pop is meant once a peg is lifted in the turn that the pegs show, which is then its own."""
        return not (pop and pop.tentative) or self._judge.board.under_way()

    def _turn_is_over(self) -> bool:
        """While the last mover is off its target, the move may be being taken back."""
        judge = self._judge
        board, move, sensors = judge.board, judge.search.told.move, self._sensors
        if judge.restoring or judge.complaint or judge.search.context.after_a_leaver or board.put_right_late:
            return False
        if not move or move.target not in board.missing or any(s.kind is StrayKind.COUNTING for s in board.strays):
            return not (move and move.target in board.missing and board.wrong)
        goes_on = judge.game.position.turn == move.colour and board.missing == [move.target] and not board.strays
        return goes_on and not sensors.came_home(move.colour, sensors.changed[move.target])

    def _wait_for_hidden(self, step: Play) -> int | None:
        """The next pop says that the peg has landed. None follows the last move of a game, or a free entry."""
        move, pop, board = step.move, self._judge.held, self._judge.board
        assert move is not None
        theirs = [
            hole for hole in board.missing if board.position.occupants[hole] == board.position.turn != move.colour
        ]
        if pop and any(self._sensors.changed[hole] > max(pop.t, board.left(move)) for hole in theirs):
            return 0  # the next player has begun
        if pop and pop.t >= board.left(move):
            return self._delays.wrong if self._sensors.dead else self._delays.linger
        last = (step.game.over or step.game.moves) and move.target not in self._sensors.hidden
        return self._delays.linger if pop or last else None

    def announce_up_to(self, last: Play, t: int, *, played_on: bool = False) -> None:
        """A move with which the family has `played_on` stands, whichever one its player would have picked."""
        judge = self._judge
        search, board = judge.search, judge.board
        for step in board.path:
            if step.pop and step.pop.optional:
                step.pop.hold()
                search.know({step.pop: step.turn.position.out})
        for step in last.path[len(search.context.told) :]:
            judge.play_goes_on()
            step.announced = t
            if step.move:
                held, own = judge.held, step.parent and may_pop_ahead(step.parent)
                # In a relay no peg is felt to leave, so the move is timed by its landing.
                relay = is_a_relay(step, self._sensors)
                began = self._sensors.changed[step.move.target] if relay else board.left(step.move)
                step.stays_open = bool(own and held and held.t < began)
                self._moved(step, step.move)
            elif step.out_of_order:
                self._rolled_out_of_order(step)
            elif isinstance(step.entry, Rolled):
                self._rolled(step, played_on=played_on, moved_for=played_on and step is not last)
            else:
                judge.scorer.decline()
            search.tell(step, self._first_open(step))
            # A computer or a player from afar may have picked another move than the one that the pegs show.
            if step is not last and not played_on and len(self._guide.allowed(judge.game)) < len(judge.game.moves):
                break
        complaint, search.context.wanted = judge.complaint, ()
        amiss = [*board.missing, *(stray.hole for stray in board.strays)]
        if complaint and last.move and not judge.game.over and complaint.holes.intersection(amiss):
            self._flow.trigger("mistake")  # the move is right, but a peg that it captured by mistake is not back
            for stray in (stray for stray in board.strays if stray.hole in complaint.holes):
                complaint.words = complaint_about(stray, board)
        else:
            judge.forgive()

    def _rolled(self, step: Play, *, played_on: bool, moved_for: bool) -> None:
        judge = self._judge
        pop, parent = step.pop, step.parent
        assert pop and pop.face and parent
        moved = parent.announced if parent.move and parent.announced else NEVER
        if parent.move and parent.move.colour == step.turn.position.turn and moved > pop.t:
            # A peg that was lifted for this colour's last move has not begun this one.
            landed = self._sensors.refilled[parent.move.target]
            step.turn = replace(step.turn, popped=landed if pop.t < landed < moved else moved)
        parent.stays_open |= bool(parent.move and parent.move.target in judge.board.missing and moved < pop.t)
        judge.search.pops.roll(pop)
        position, judge.popped_twice, context = parent.turn.position, None, judge.search.context
        if (miscount := context.miscount) and miscount.move.colour == position.turn and pop.t > miscount.since:
            context.miscount = miscount.closed_at(pop.t)
        pop.skippable = position.turn if judge.played_past.may_skip(position, pop) else None
        waited = "The pop had waited for the last move." if pop.t < moved else ""
        judge.scorer.roll(pop.face, "The family has played on." if played_on else waited, moved=moved_for)

    def _rolled_out_of_order(self, step: Play) -> None:
        pop, roll = step.pop, step.game.last
        assert pop and roll and step.entry
        self._judge.scorer.roll_out_of_order(step.entry, reordered=roll.reordered, announced=pop.fate is Fate.ROLLED)
        pop.fate, pop.spent = Fate.ROLLED, True

    def _moved(self, step: Play, move: Move) -> None:
        judge = self._judge
        search = judge.search
        judge.scorer.move(judge.board, move)
        search.settle([move.target])
        if (miscount := search.context.miscount) and step.turn.popped > miscount.since:
            search.context.miscount = miscount.closed_at(self._sensors.changed[move.target])
        for victim in move.victims.values():
            search.context.captured[victim] = max(judge.board.struck(step), search.context.captured.get(victim, NEVER))
        free = judge.game.last and judge.game.last.free
        if step.pop:
            step.pop.skippable = None  # its colour has moved for it
            if not free and not judge.board.strays:
                search.moved(step.pop, move)
        if not judge.popped_twice:  # after second pops, this peg may only be on its way by another face
            plain = not (free or step.out_of_order)
            search.agreed = (move.before, step.pop.number) if step.pop and plain else search.from_here(judge.game)
        # A peg that was left short may only be passing its old target, as it is counted on for a later pop.
        free_holes = set(move.path).difference(move.before.occupants)
        was_short = judge.complaint and judge.complaint.holes & free_holes
        if step.pop and not judge.popped_twice:
            search.pops.mended()
            if not was_short:
                search.pops.drop_loose()
        search.pops.moved_for(max((each.pop.t for each in step.path if each.pop), default=NEVER))
        judge.played_past.move_announced(judge.game)
        if judge.game.over:
            search.pops.spend(FOR_EVER)

    def _first_open(self, told: Play) -> Play:
        """The play before the earliest move that may still be taken back. A declined move cannot be, and closes all."""
        if told.out_of_order:
            return told.path[0]
        if told.entry == Declined():
            return told
        first, path = told, told.path[-_MOST_OPEN_STEPS:]
        for step in reversed([step for step in path if step.move]):
            rolls = [later for later in path[path.index(step) + 1 :] if not later.move]
            its_own = all(roll.parent and roll.parent.turn.position.turn == step.turn.position.turn for roll in rolls)
            stays_open = step.stays_open or self._has_yet_to_be_seen(step.move)
            if not (step.parent and step.game.open_move) or (rolls and not (stays_open and its_own)):
                break
            first = step.parent
            if step is not told and not rolls:
                return step  # a free entry closes the one before it
        return first

    def _has_yet_to_be_seen(self, move: Move | None) -> bool:
        """Whether a hand has hidden its target from the camera since before its peg landed."""
        sensors = self._sensors
        return bool(move and move.target in sensors.hidden and sensors.colours.get(move.target) != move.colour)

    def _take_back(self, fork: Play) -> None:
        judge = self._judge
        search = judge.search
        withdrawn = search.context.told[search.context.told.index(fork) + 1 :]
        judge.play_goes_on()
        rolls = [step for step in withdrawn if isinstance(step.entry, Rolled | Corrected)]
        for pop in (step.pop for step in rolls if step.pop and step.pop.number > fork.newest):
            pop.hold()
        if rolls and fork.game.last:
            judge.scorer.go_back(sum(isinstance(step.entry, Rolled) for step in rolls), fork.game.last)
        elif move := judge.game.open_move:
            judge.scorer.take_back(move)
        search.tell(fork)
        judge.played_past.move_taken_back()
        # Even with no holes, `settle` takes the last landing for a peg and no brush, so lifting it is no capture yet.
        # A victim that may have been fetched from its home is surely the peg in its own old hole.
        emptied, popped = self._sensors.emptied, fork.turn.popped
        if victims := [victim for step in withdrawn if step.move for victim in step.move.victims.items()]:
            search.settle(hole for hole, colour in victims if any(emptied[home] > popped for home in HOMES[colour]))
        judge.forgive()

    def before_a_pop(self, t: int) -> None:
        """A pop shows that the family takes the turn before it to be over."""
        judge = self._judge
        if judge.held and not self._is_meant(judge.held):
            judge.search.pops.spend(t)
        judge.look(t)
        for stray in (*judge.board.given_up, *self._victims_not_lifted()):
            judge.search.overstay(stray)  # it now counts as wrong, which puts this pop in doubt
            judge.look(t)
        board = judge.board
        if judge.restoring and board.agrees:
            self._flow.trigger("agree")
        unmoved = board.play is judge.search.told and not (board.strays or board.may_have_moved_unseen())
        if judge.held and judge.held.idle and unmoved and board.play.may_decline:
            self.announce_up_to(board.play.then(Declined()), t)
            judge.look(t)
        told, board = judge.search.context.told, judge.board
        waited = [step for step in board.path[len(told) :] if isinstance(step.entry, Rolled)]
        unsure = (
            board.wrong
            or any(step.out_of_order for step in board.path[len(told) :])
            or Shown.CARRIED_ON in board.shown.values()
            or self._is_far_fetched
        )
        if waited and told[-1] in board.path and not (unsure or judge.is_amiss):
            self.announce_up_to(waited[-1], t)
            judge.look(t)

    def _wait_for_a_move(self, step: Play, board: Explanation) -> int:
        """A peg on a target may be another one, which is in the air too and is being counted over that hole."""
        move, sensors = step.move, self._sensors
        assert move is not None and step.parent is not None
        turn, complaint, pop = step.parent.turn, self._judge.complaint, board.play.pop
        objected_to = pop and pop.amiss and not (pop.optional or self._judge.popped_twice)
        if self._has_popped_past and complaint and (complaint.away or objected_to):
            # The misplaced peg may only be passing this hole, as the family plays on. A pop cuts that wait short.
            rest_before_the_pop = self._judge.search.pops[-1].t - sensors.changed[move.target]
            if rest_before_the_pop <= 0:
                return self._delays.linger
            return min(self._delays.linger, rest_before_the_pop + self._delays.wrong)
        unfelt = (each.move for each, shown in board.shown.items() if each.move and shown is Shown.UNFELT)
        if any(sensors.changed[hole] > board.left(each) for each in unfelt for hole in each.path):
            return self._delays.linger  # the last player's peg was being counted, and may be between two holes
        if is_a_relay(step, sensors):
            return self._delays.wrong  # the peg may equally have been carried over a victim, which is lifted next
        lifted = [h for h in board.missing if sensors.changed[h] >= turn.popped] + sorted(sensors.hidden)
        if move.victim or not any(move.target in turn.paths.get(h, ()) for h in lifted if h not in sensors.colours):
            return self._delays.still
        return self._judge.wait_for_a_count(move.target, board)
