"""Buzzes once at each mistake, and notices when it has been put right."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from controller.messages import Words
from controller.referee.announcer import Announcer
from controller.referee.complaint import Complaint
from controller.referee.explanation import Explanation
from controller.referee.flow import Flow
from controller.referee.habits import STRANGER, StrayKind
from controller.referee.judgments import Judgment
from controller.referee.mistakes import complaint_about
from controller.referee.plays import may_pop_ahead, of_later_turns
from controller.referee.pops import Fate, LoggedPop
from controller.referee.sensors import NEVER, Sensors
from controller.referee.standing import ways_to
from controller.referee.strays import Stray
from controller.rules.board import HOME_OF, OUT
from controller.settings import Delays

if TYPE_CHECKING:
    from controller.referee.judge import Judge

__all__: list[str] = []


class Objector:
    def __init__(self, judge: "Judge", sensors: Sensors, delays: Delays, flow: Flow, announce: Announcer) -> None:
        self._judge, self._sensors, self._delays, self._flow, self._announce = judge, sensors, delays, flow, announce
        self._overstayed_at = NEVER  # when a peg that was being counted last ran out of time

    def findings(self, t: int) -> Iterator[Judgment]:
        """A peg that the family's own turn explains is noted in silence, once the board has objected."""
        judge = self._judge
        board, theirs, sequel = judge.board, judge.account.playing_on, judge.sequel
        judged = {stray.hole for stray in judge.complaint.strays} if judge.complaint else set()
        stood = {hole for hole, _ in theirs.start.out} if theirs else set()
        astray = [stray.hole for stray in board.strays if stray.hole in board.extra]
        # Players see the die before the board does, so no peg is blamed until the face is known.
        unread = next((pop for pop in judge.search.pops.waiting if pop.fate is Fate.HELD and not pop.face), None)
        unread_past_a_buzz = judge.awaiting_face and (judge.complaint or judge.popped_twice)
        for stray in () if judge.way_back.cleared else board.strays:
            if stray.hole in judged:
                continue
            its_own = next((s for s in sequel.strays if s.hole == stray.hole), None) if sequel else stray
            seen_by, shown = (sequel, its_own) if sequel and its_own else (board, stray)
            wait: int | None = self._delays.linger if shown.may_pass else self._delays.wrong
            if shown.kind is StrayKind.GIVEN_UP:
                wait = self._wait_for_its_way_back(shown, seen_by)
            elif shown.kind is StrayKind.COUNTING:
                wait = 0 if self._is_done_with_the_new_face(stray) else judge.wait_for_a_count(shown.hole, seen_by)
            elif self._was_captured_short(stray):
                wait = self._delays.still
            elif unread_past_a_buzz and self._sensors.changed[stray.hole] > judge.search.pops[-1].t:
                wait = self._delays.linger
            # The next player may be quicker than the buzz for a peg that was left short. That peg is judged first.
            waits = not sequel and stray.hole not in stood and not stood.isdisjoint(astray)
            may_fit = unread and self._may_be_moved_for(unread, stray)
            wait = None if waits or may_fit or stray.hole in self._sensors.hidden else wait
            # While more pegs leave the track, one that is put in its home may be the first of a game packed away.
            key = stray.hole, self._sensors.changed[stray.hole], len(board.missing) * (stray.kind is StrayKind.PARKED)
            # Where one peg has stayed too long and that makes another the stray, its time does not start again.
            since = (
                self._sensors.changed[stray.hole]
                if self._overstayed_at == t and shown.kind is StrayKind.COUNTING
                else None
            )
            yield Judgment(key, wait, partial(self._blame, stray, its_own, seen_by, t), since)
        if judge.popped_twice and judged and self._early_pops():
            # The peg that went a second pop's face has stayed, so it was no move under way.
            yield Judgment("not under way", self._delays.linger, self._let_the_early_pops_go)
        yield from self._mending()

    def _may_be_moved_for(self, pop: LoggedPop, stray: Stray) -> bool:
        """Whether this pop is the next roll. After a 6 it may also be for any peg of that colour, or capture any."""
        judge, board = self._judge, self._judge.board
        if not (board.turn.moves and judge.game.moves):
            return pop is judge.held
        fits = stray.hole in HOME_OF or judge.account.pegs.get(stray.hole) == board.position.turn
        return fits and may_pop_ahead(board.play) and pop.t < self._sensors.changed[stray.hole]

    def _wait_for_its_way_back(self, stray: Stray, board: Explanation) -> int:
        """A peg that was given up is due once someone pops. If that pop is her own, she has forgotten the peg."""
        judge, made = self._judge, board.moves[-1]
        if not board.is_due(stray):
            return self._delays.counting
        return (
            self._delays.wrong if made.next_up == made.colour else judge.wait_after(judge.search.pops[-1:], stray.hole)
        )

    def _blame(self, stray: Stray, its_own: Stray | None, seen_by: Explanation, t: int) -> None:
        judge = self._judge
        search, board, complaint = judge.search, judge.board, judge.complaint
        likeliest = next((s for s in judge.account.best.strays if s.hole == stray.hole), its_own or stray)
        if likeliest.kind is (its_own or stray).kind and not search.context.has_overstayed(stray.hole, likeliest.kind):
            search.overstay(likeliest)
            self._overstayed_at = t if likeliest.kind is StrayKind.COUNTING else NEVER
            if likeliest.may_pass or stray.may_pass or judge.account.pegs.get(stray.hole) == STRANGER:
                return  # now that it has stayed it costs more, so another account may be likelier
        words = complaint_about(its_own or stray, seen_by)
        # A peg that was counted over its target had that move announced, so it is missed there too when it is lifted.
        made = search.told.move
        target = {made.target} if made and made.source == stray.route[0] else set()
        known = complaint and not complaint.holes.isdisjoint((its_own or stray).holes | stray.holes | target)
        # A peg that was out of place already at the buzz, such as a victim sent home first, is the same mistake.
        known = known or (complaint and self._sensors.changed[stray.hole] <= complaint.buzzed)
        known = known or (complaint and self._shows_another_choice())
        if not (known or self._is_playing_on(stray, its_own) or self._is_an_excused_skip()):
            first = None if complaint else self._first_mistake()
            words, shown = first or (words, its_own or stray)
            self._announce.stray(words, shown)
            complaint = replace(complaint, buzzed=t) if complaint else None
        judge.complaint = complaint = complaint or Complaint(words, t)
        if its_own or not complaint.strays:
            movers = [shift.colour for shift in search.shifts]
            in_a_home = judge.account.pegs.get(stray.hole) if stray.hole in HOME_OF else None
            complaint.words, complaint.culprit = words, movers[-1] if movers else in_a_home
        shared = [other for other in board.strays if other.kind is stray.kind is StrayKind.COUNTING]
        for blamed in {stray, *shared}:
            complaint.add(blamed, board)
        complaint.holes |= target
        search.context.wanted = complaint.holes
        early = self._early_pops()
        for pop in search.pops.live:
            pop.amiss |= judge.stood_wrong_at(pop)
            # Only a peg that was being counted for the roll that stands was a move under way, for which a pop is held.
            over_it = stray.kind is not StrayKind.COUNTING and pop.t > self._sensors.changed[stray.hole]
            if pop.fate is Fate.DOUBTFUL or (over_it and pop in early):
                pop.make_optional()
        search.look_again()
        self._flow.trigger("mistake")

    def _early_pops(self) -> list[LoggedPop]:
        return of_later_turns(self._judge.search.told, self._judge.search.pops.waiting)

    def _let_the_early_pops_go(self) -> None:
        for pop in self._early_pops():
            pop.make_optional()

    def _first_mistake(self) -> tuple[Words, Stray] | None:
        """The next player may have moved before a peg that was left short has had its buzz. That peg is the mistake."""
        search = self._judge.search
        shifts, rules = search.shifts, search.told.game.rules
        if len(shifts) < 2 or not all(shift.as_a_move(rules) for shift in shifts[1:]):
            return None
        stood = shifts[1].before
        board = Explanation(search.told, stood.out, {c: stood.at_home(c) for c in stood.colours}, search.context)
        passed = search.told.move.path if search.told.move else ()  # it may have been put back from its target
        strays = (stray for stray in board.strays if stray.kind is StrayKind.COUNTING or stray.hole in passed)
        short = next((stray for stray in strays if stray.hole == shifts[0].target), None)
        return (complaint_about(short, board), short) if short else None

    def _was_captured_short(self, stray: Stray) -> bool:
        """Red has stopped short, and green has popped and sent that peg home. So its count will not go on."""
        judge = self._judge
        theirs, counted = judge.account.playing_on, judge.account.counted
        if not theirs or theirs.strays or judge.sequel or stray.kind is not StrayKind.PARKED:
            return False
        return any((theirs.path[0].pop, hole) in counted for move in theirs.moves for hole in move.captures)

    def _shows_another_choice(self) -> bool:
        """Red's move was closed, but she has changed her mind. Two pegs are out of place for that one mistake."""
        last = self._judge.game.last
        roll = last.earlier if last and not last.move else last
        choices = roll.moves if roll and roll.move else ()
        return any(move.after.out == self._judge.board.standing for move in choices)

    def _is_playing_on(self, stray: Stray, its_own: Stray | None) -> bool:
        """Whether the family has moved this peg there for a pop that came after the buzz. That is no new mistake."""
        judge, sequel = self._judge, self._judge.sequel
        if judge.complaint and not judge.follow:
            return False
        for_a_second_pop = judge.popped_twice and sequel and stray.hole not in sequel.start.occupants
        return bool(not its_own and (judge.complaint or for_a_second_pop)) or self._fits_a_face(stray)

    def _fits_a_face(self, stray: Stray) -> bool:
        """Whether a pop since the buzz takes a peg to this hole, as the first move since that pop."""
        judge, hole = self._judge, stray.taken or stray.hole
        account, game, changed = judge.account, judge.game, self._sensors.changed
        pops = [pop for pop in judge.search.pops.unplayed if pop in account.stood and not pop.spent]
        if judge.popped_twice and not judge.complaint:
            # After second pops, a face is not excused if another was popped before this peg set out.
            set_out = min(self._sensors.changed_soonest[each] for each in (hole, stray.origin or hole))
            shown = [pop for pop in pops if pop.t < set_out]
            pops = pops[pops.index(shown[-1]) :] if shown else pops
        for pop in (pop for pop in pops if (pop.amiss or judge.popped_twice) and pop.t < changed[hole]):
            this_and_unmoved = frozenset(peg for peg in account.out if peg[0] == hole or changed[peg[0]] < pop.t)
            for pegs in account.starts(pop):
                first = all(changed[hole] <= changed[other] for other, _ in account.out - pegs)
                ways = ways_to(hole, game.position, pegs, this_and_unmoved, pop)
                if any((first and way.as_a_move(game.rules)) or way.may_be_free(game.rules) for way in ways):
                    return True
        return False

    def _is_done_with_the_new_face(self, stray: Stray) -> bool:
        """Whether someone has popped over a short peg that fits a second pop: red popped a 5 and a 2, and moved 2."""
        judge = self._judge
        popped_on = judge.popped_twice and judge.search.pops[-1].t > self._sensors.changed[stray.hole]
        short = stray.kind is StrayKind.COUNTING and not judge.complaint
        return bool(popped_on and short and self._fits_a_face(stray))

    def _is_an_excused_skip(self) -> bool:
        """Whether the turn that is under way, or a legal move before it, skips only colours that may be skipped."""
        judge = self._judge
        theirs = judge.account.playing_on
        turns = [(theirs.start, theirs.path[0].pop)] if theirs and not theirs.wrong else []
        turns += [
            (move.before, shift.pop) for shift in judge.search.shifts[:1] if (move := shift.as_a_move(judge.game.rules))
        ]
        return judge.follow and any(pop and judge.played_past.excuses(position, pop) for position, pop in turns)

    def _mending(self) -> Iterator[Judgment]:
        judge = self._judge
        complaint, board, sensors = judge.complaint, judge.board, self._sensors
        if complaint and not any(board.is_due(s) or complaint.holes & s.holes for s in board.strays):
            ways_back = complaint.ways_back(board)
            # A peg that came from a home, and is in a hand, may be about to be moved on. It holds up no pop for long.
            from_a_hand = all(sensors.changed[hole] < board.turn.popped for hole in ways_back)
            wait = self._delays.wrong if judge.held else self._delays.linger if from_a_hand else None
            as_told = judge.search.told in board.path and not board.shown  # a move or a takeback mends it by itself
            if OUT.isdisjoint(ways_back) and as_told and complaint.holes.isdisjoint(sensors.hidden):
                # With a peg still astray, a hand may only be touching the old hole.
                for_a_touch = self._delays.wrong if board.strays else 0
                yield Judgment("mended", wait if complaint.away else for_a_touch, self._mended)
        loose = judge.search.pops.any_loose and not judge.awaiting_face
        if loose and board.agrees and not (complaint or judge.popped_twice):
            # The misplaced peg may have been counted over its old hole, so the pops are dropped only once it stays.
            yield Judgment("dropped", self._delays.linger, judge.search.pops.drop_loose)

    def _mended(self) -> None:
        self._judge.forgive()
        self._flow.trigger("agree")
