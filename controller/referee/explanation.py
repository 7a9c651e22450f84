"""Explains the pegs of one account by one play: which are displaced, by which habit, and at what cost."""

from collections.abc import Iterator, Mapping
from functools import cached_property

from controller.referee.context import Context, Miscount
from controller.referee.habits import (
    A_CARRY,
    HAND,
    MISPLACED,
    MISTAKE,
    PUT_RIGHT_LATE,
    STRANGER,
    UNHEARD_OF,
    UNUSUAL,
    USUAL,
    Displaced,
    Habit,
    StrayKind,
    habit_of,
)
from controller.referee.plays import Play, Turn
from controller.referee.pops import LoggedPop
from controller.referee.sensors import NEVER
from controller.referee.shown import Shown, cost_of_the_play, how_shown
from controller.referee.strays import Stray
from controller.rules import HOME, Colour, Hole, Move, Roll
from controller.rules.board import FACES, HOME_OF, HOMES, LANE_OF, POPS_AGAIN, TRACK
from controller.rules.turns import pop

__all__: list[str] = []

Pegs = frozenset[tuple[Hole, Colour]]  # those on the track and in the lanes

_A_HOLE_OFF = USUAL / 4  # for each hole between a misplaced peg and its count
_FURTHEST = 16  # holes, beyond which one wrong place is as good as another
# The extra cost when no sensor saw the peg leave its hole. It is high for a peg that turns up in a home, where the
# likelier story is that a miscounted peg has captured it.
_LEFT_UNSEEN: dict[StrayKind | None, float] = {StrayKind.WRONG: UNUSUAL, StrayKind.PARKED: 2 * MISTAKE}


class Explanation:
    """One guess at where the pegs are, compared with one play.

    `out` is the guess for the track and the lanes, and `in_homes` counts each colour's pegs that are in any home.
    `in_the_wrong_home` has those among them that are in another colour's.
    """

    def __init__(
        self,
        play: Play,
        out: Pegs,
        in_homes: Mapping[Colour, int],
        context: Context,
        surcharge: float = 0,
        in_the_wrong_home: Mapping[Hole, Colour] | None = None,
    ) -> None:
        self.play, self.out, self.context = play, out, context
        self.sensors, self.turn = context.sensors, play.turn
        self.position = position = play.turn.position
        self.path = play.path
        self.start = self.path[0].turn.position
        self.pegs = dict(out)
        # The holes where this turn may capture, by any of its faces, and the pegs that could do it.
        self.at_risk = context.in_reach.get(play) or play.turn.capturers
        self.moves = [step.move for step in self.path if step.move]
        self._gone, self._in_the_wrong_home = sorted(position.out - out), in_the_wrong_home or {}
        # How many of the pegs that belong in each home are not there. Below zero, the home has too many.
        self.away = {c: position.at_home(c) - in_homes[c] for c in position.colours}
        self.displaced: dict[Displaced, tuple[Habit, float]] = {}
        self._pair_up(sorted(out - position.out, key=lambda peg: (self.sensors.changed[peg[0]], peg)))
        self.shown = {step: how_shown(self, step) for step in self.path if step.move and step not in context.told}
        self.surcharge = surcharge  # for taking the family to have played on
        self._cost = sum(its for _, its in self.displaced.values()) + cost_of_the_play(self)

    @property
    def cost(self) -> float:
        return self.surcharge + self._cost

    # What the table of habits may ask

    def lacks(self, colour: Colour) -> int:
        """How many pegs this colour's home is short of. Below zero, it has too many."""
        return self.away.get(colour, 0) + self.context.spare.get(colour, 0)

    def had_lifted(self, peg: Displaced, since: int = NEVER) -> bool:
        """Whether another of its colour, and no victim, left the track between this time and this peg's landing."""
        sensors = self.sensors
        for hole in (hole for hole, its in self._gone if its == peg.colour and hole not in self.at_risk):
            # A hole that was only touched counts if this peg is just ahead of it, since victims walk the other way.
            ahead = peg.place in self.position.board.counted(peg.colour, hole, max(FACES) + 1)
            lifts = [sensors.left_after_a_rest[hole], *([sensors.emptied[hole]] if ahead else [])]
            if hole not in sensors.unseen and any(since <= t <= sensors.changed[peg.place] for t in lifts):
                return True
        return False

    def turns_at(self, hole: Hole) -> Iterator[Turn]:
        """This play's turn, and any earlier one whose move had not begun when the peg in this hole came down."""
        yield self.turn
        for step in self.path:
            if step.move and step.parent and step.turn.popped <= self.sensors.changed[hole] < self.left(step.move):
                yield step.parent.turn

    @cached_property
    def next_turns(self) -> list[Turn]:
        """What the next colours may do already, if they have popped and this turn's move goes on, or is unseen."""
        pops, turns = self.play.unrolled(self.context.pops), list[Turn]()
        hidden = bool(pops) and self.may_have_moved_unseen()
        moves = [m for m in self.turn.moves if pops and m.next_up != m.colour and (hidden or self.has_left(m))]
        free = (hole for move in moves for hole in move.path if hole not in self.position.occupants)
        if moves and (hidden or any(self.sensors.changed[hole] > pops[0].t for hole in free)):
            colour, roll = moves[0].next_up, None
            for each in pops:
                assert each.face is not None
                roll = pop(self.position.with_turn(colour), each.face, self.play.game.rules, roll)
                turns.append(Turn(roll.position, roll.moves, each.t, each.t))
                colour = roll.moves[0].next_up if roll.moves else roll.after.turn
        return turns

    def came_too_soon(self, hole: Hole) -> bool:
        """Whether the peg in this hole was there before the first pop of this turn."""
        return self.sensors.has_rested(hole, self.play.began)

    def miscount_of(self, peg: Displaced) -> Miscount | None:
        """The miscount that was let stand, if this is its peg, and it was lifted in time to be put right."""
        miscount = self.context.miscount
        if not miscount or (peg.colour, peg.origin) != (miscount.move.colour, miscount.hole):
            return None
        lifted = min(self.sensors.left_after_a_rest[peg.origin], self.sensors.changed_soonest[peg.origin])
        return miscount if lifted < miscount.until else None

    def last_captured(self, colour: Colour) -> int | None:
        captures = [step for step in self.path if step.move and colour in step.move.victims.values()]
        return max(map(self.struck, captures), default=self.context.captured.get(colour))

    def may_be_a_victim(self, peg: Displaced) -> bool:
        """Whether a peg of its colour had been captured when it came down, and no other of that colour moved since."""
        colour, sensors, since = peg.colour, self.sensors, self.last_captured(peg.colour)
        touched = (when[hole] for hole in HOMES.get(colour, ()) for when in (sensors.emptied, sensors.refilled))
        if (
            since is None
            or any(since <= t <= sensors.changed[peg.place] for t in touched)
            or self.had_lifted(peg, since)
        ):
            return False
        return self._has_lacked_a_peg(colour, sensors.changed[peg.place], len(sensors.dead.intersection(HOMES[colour])))

    # What the policy may ask

    @cached_property
    def extra(self) -> list[Hole]:
        return sorted(peg.place for peg in self.displaced if peg.is_out)

    @cached_property
    def missing(self) -> list[Hole]:
        """The holes that are seen to be empty, and should not be."""
        return [hole for hole, _ in self._gone if hole not in self.pegs and hole not in self.sensors.unseen]

    @property
    def in_the_air(self) -> set[Hole]:
        """The holes whose pegs were seen to leave and not to land, also those of moves to an unseen hole."""
        unlanded = (step.move for step, shown in self.shown.items() if shown is Shown.HIDDEN)
        sources = (move.source for move in unlanded if move and not move.enters)
        return {*self.missing, *filter(self.sensors.empty, sources)}

    @cached_property
    def strays(self) -> list[Stray]:
        """A peg that was sent home by a misplaced one is one mistake with it."""
        kinds = {peg: habit.kind for peg, (habit, _) in self.displaced.items() if habit.kind}
        ousted = {peg.origin: peg for peg, kind in kinds.items() if kind is StrayKind.OUSTED}
        return [
            Stray(StrayKind.OUSTED, ousted[peg.place].place, self._origin(peg), peg.place)
            if peg.place in ousted
            else Stray(kind, peg.place, self._origin(peg))
            for peg, kind in kinds.items()
            if kind is not StrayKind.OUSTED
        ]

    @property
    def put_right_late(self) -> Displaced | None:
        return next((peg for peg, (habit, _) in self.displaced.items() if habit is PUT_RIGHT_LATE), None)

    @property
    def stranger(self) -> Hole | None:
        """The hole of the one peg that has come from nowhere, if there is just one."""
        holes = [peg.place for peg in self.displaced if peg.colour == STRANGER]
        return holes[0] if len(holes) == 1 else None

    @property
    def given_up(self) -> list[Stray]:
        return [stray for stray in self.strays if stray.kind is StrayKind.GIVEN_UP]

    @property
    def wrong(self) -> bool:
        return any(map(self.is_due, self.strays))

    def is_wrong_since(self, t: int) -> bool:
        """Whether the board is wrong, and a peg that was out of its hole by then is still not back."""
        holes = {*self.missing, *(hole for stray in self.strays for hole in stray.holes)}
        return self.wrong and any(self.sensors.changed_soonest[hole] <= t for hole in holes)

    def is_due(self, stray: Stray) -> bool:
        """Whether it is a mistake already, and no longer a peg on its way."""
        return not stray.may_pass or self.context.has_overstayed(stray.hole, stray.kind)

    @property
    def exact(self) -> bool:
        """Whether every peg is where the play has it, but for those that belong in a home."""
        return not (self.extra or self.missing or self.strays)

    @property
    def agrees(self) -> bool:
        """Whether the pegs are `exact`, and show no move that has yet to be announced or taken back."""
        return self.exact and not self.shown and self.context.last_told in self.path

    @property
    def unexplained(self) -> int:
        """How many pegs are off their holes, beyond those of any one legal move."""
        in_play = (sum(hole in self.missing for hole in (move.source, *move.captures)) for move in self.turn.moves)
        return len(self.missing) - max(in_play, default=0)

    @property
    def move(self) -> Move | None:
        """The first move that has yet to be announced."""
        return next((step.move for step in self.shown), None)

    @cached_property
    def standing(self) -> Pegs:
        """The pegs as they stand. One that is in a hand is where it came from, unless another has taken its hole."""
        in_hands = {peg.origin: peg.colour for peg in self.displaced if peg.place == HAND}
        return frozenset((in_hands | self.pegs).items())

    @cached_property
    def to_play_on_from(self) -> Pegs:
        """The same, without a stray magnet, or a home peg that a toddler has planted in another colour's lane.

        A home peg that may have come out under a hand is left out too, until the camera sees it or its victim is home.
        """
        steps = self.position.board.steps
        brought = ((peg.place, peg.colour) for peg in self.displaced if peg.origin == HOME)
        planted = {(hole, colour) for hole, colour in brought if hole not in steps.get(colour, ())}
        # `how_shown` takes a hidden move to have landed once its victim is home.
        moves = (step.move for step, shown in self.shown.items() if step.move and shown is Shown.HIDDEN)
        entered = {(move.target, move.colour) for move in moves if move.enters and move.target in self.sensors.hidden}
        return self.standing - planted - entered

    def cost_at(self, hole: Hole) -> float:
        return sum(cost for peg, (_, cost) in self.displaced.items() if peg.place == hole)

    def is_counted(self, peg: Displaced) -> bool:
        return self.displaced[peg][0].kind is StrayKind.COUNTING

    def cost_if_misplaced(self, peg: Displaced) -> float:
        return MISPLACED.cost + self._how_far_off(peg)

    def has_gone_the_count(self, peg: Displaced) -> bool:
        steps = self.position.board.steps[peg.colour]
        on_its_way = peg.origin in steps and peg.place in steps
        return on_its_way and steps[peg.place] - steps[peg.origin] == self.play.game.die

    def overtaken_roll(self, stray: Stray) -> Roll | None:
        """Red's roll, if green has popped while this red peg was in the air, or still being counted along."""
        last, origin, popped = self.play.game.last, stray.origin, self.play.pop
        if not (last and last.earlier and origin and popped) or last.move:
            return None
        roll, colour = last.earlier, HOME_OF.get(origin) or self.position.occupants[origin]
        lifted = self.sensors.changed[origin]
        if roll.move:
            overtaken = roll.move.target == origin and colour in popped.on_their_way
            overtaken = overtaken and lifted - self.sensors.refilled[origin] < A_CARRY
        else:
            overtaken = popped.t - A_CARRY < lifted and self.sensors.changed_soonest[origin] < popped.t
        return roll if overtaken and roll.die and colour == roll.position.turn != last.position.turn else None

    def has_left(self, move: Move) -> bool:
        return self.lacks(move.colour) > 0 if move.enters else self.pegs.get(move.source) != move.colour

    def left(self, move: Move) -> int:
        """When the mover left its place."""
        sensors = self.sensors
        home = move.colour, sensors.in_home[move.colour] + 1
        return sensors.fell_below[home] if move.enters else sensors.changed[move.source]

    def left_soonest(self, move: Move) -> int:
        """The soonest that it may have left, if a hand hid its hole from a camera."""
        return self.left(move) if move.enters else self.sensors.changed_soonest[move.source]

    def struck(self, step: Play) -> int:
        """When this step's capture was under way: it had its pop, and both pegs had been lifted."""
        move, sensors = step.move, self.sensors
        assert move is not None
        left = self.left(move) if move.enters else sensors.left_after_a_rest[move.source]
        return max(step.turn.popped, left, sensors.emptied[move.target])

    def under_way(self) -> bool:
        """Whether a hand is seen to have begun this turn's move."""
        sensors, turn = self.sensors, self.turn
        lifted = [h for h in (*turn.paths, *turn.victims) if self.pegs.get(h) != self.position.occupants[h]]
        entering = [move.colour for move in turn.all_moves if move.enters]
        return (
            any(sensors.changed[h] >= turn.popped for hole in lifted for h in (hole, *turn.paths.get(hole, ())))
            or any(stray.kind in (StrayKind.PASSING, StrayKind.COUNTING) for stray in self.strays)
            or any(sensors.left_home(colour, turn.popped) for colour in entering)
        )

    def may_be_under_way(self) -> bool:
        """Whether a hand could have begun it unseen, or a peg from before the roll could come down unseen."""
        sensors, held = self.sensors, [move for move in self.turn.moves if self.has_left(move)]
        ends = (*self.turn.starts, *(move.target for move in held if move.enters))
        ways = (hole for move in held for hole in (*move.path, move.target))
        return not (sensors.unseen.isdisjoint(ends) and sensors.hidden.isdisjoint(ways))

    def may_have_moved_unseen(self, turn: Turn | None = None) -> bool:
        """Whether a camera cannot see the target of a move whose peg is gone, or is hidden too."""
        hidden = self.sensors.hidden
        return any(
            self.has_left(move) or not hidden.isdisjoint(move.sources)
            for move in (turn or self.turn).moves
            if move.target in hidden
        )

    def counts_a_six_after(self, later: LoggedPop, hole: Hole) -> bool:
        """Whether a 6 that this pop may have declined has been counted on to this hole, which fits no new face."""
        counts = [path.index(hole) + 1 for path in self.turn.paths.values() if hole in path]
        may_decline_a_six = self.play.may_decline and self.play.game.die == POPS_AGAIN
        return may_decline_a_six and later.t < self.sensors.changed[hole] and later.face not in counts

    def why(self, move: Move) -> str:
        """What the sensors showed, for whoever doubts the move."""
        source = "A peg has left home" if move.enters else f"{move.source} is empty"
        if self.pegs.get(move.target) != move.colour:
            return f"No sensor shows a peg on {move.target}, but only this move fits what the hands did next."
        if not move.victim:
            return f"{source} and {move.target} is full."
        if self.sensors.refilled[move.target] >= self.left(move):
            return f"{source}, and {move.target} stood empty and is full again."
        return f"{source}, and {move.victim}'s home has gained a peg."

    # How it is worked out

    def _pair_up(self, extra: list[tuple[Hole, Colour]]) -> None:
        """Finds where each extra peg came from, and where each of the other missing ones has gone."""
        gone, sensors = list(self._gone), self.sensors
        for hole, colour in extra:
            origins = [origin for origin, its in gone if its == colour]
            origins += [HOME] if not origins or self._has_lacked_a_peg(colour, sensors.changed[hole]) else []
            options = [self._weighed(Displaced(colour, origin, hole)) for origin in origins]
            # A peg that came from its home leaves the one that is missing from the track in a hand.
            peg, habit, cost = min(options, key=lambda option: option[2] + USUAL * (option[0].origin == HOME))
            self.displaced[peg] = habit, cost
            gone = [other for other in gone if other[0] != peg.origin]
        gone.sort(key=lambda peg: (peg[0] not in self.at_risk, peg[0] not in self.pegs, peg[0] in sensors.unseen))
        for hole, colour in gone:
            surplus = -self.lacks(colour)
            homes = self._home_holes(colour) if surplus > 0 else []
            place = homes[min(surplus, len(homes)) - 1] if homes else HAND
            self.away[colour] += place != HAND
            peg, habit, cost = self._weighed(Displaced(colour, hole, place))
            self.displaced[peg] = habit, cost

    def _home_holes(self, colour: Colour) -> list[Hole]:
        """The home holes that hold this colour's pegs, the one that was filled last first."""
        pegs = dict.fromkeys(self.sensors.newest(colour, full=True), colour) | dict(self._in_the_wrong_home)
        holes = (hole for hole, its in pegs.items() if its == colour)
        return sorted(holes, key=self.sensors.changed.__getitem__, reverse=True)

    def _has_lacked_a_peg(self, colour: Colour, since: int, unfelt: int = 0) -> bool:
        """Whether this colour's home has been short of a peg from this time until now, with `unfelt` in dead holes."""
        short = self.lacks(colour) - unfelt
        return short > 0 and self.sensors.fell_below[colour, self.sensors.in_home.get(colour, 0) + short] <= since

    def _weighed(self, peg: Displaced) -> tuple[Displaced, Habit, float]:
        habit = habit_of(peg, self)
        cost = habit.cost
        overstayed = (
            habit.kind and habit.kind is not StrayKind.OUSTED and self.context.has_overstayed(peg.place, habit.kind)
        )
        if overstayed:
            cost = UNHEARD_OF + MISTAKE if peg.colour == STRANGER else MISTAKE
        elif habit.kind is StrayKind.COUNTING and self.context.has_overstayed(peg.place, StrayKind.WRONG):
            cost += USUAL  # it was buzzed at in this hole, and only another peg's move makes it look like a count
        if habit.kind is StrayKind.PARKED and self._is_no_newcomer(peg):
            cost += UNHEARD_OF
        if peg.place != HAND and peg.origin in self.sensors.unseen:
            cost += _LEFT_UNSEEN.get(habit.kind, USUAL / 2)
        misplaced = habit is MISPLACED or (overstayed and habit.kind is StrayKind.PASSING)
        return peg, habit, cost + (self._how_far_off(peg) if misplaced else 0)

    def _is_no_newcomer(self, peg: Displaced) -> bool:
        """Whether its home seems a peg too full only because this play has one come out, which no sensor saw."""
        sensors, began = self.sensors, self.path[0].turn.popped
        too_full = sensors.in_home[peg.colour] > self.position.at_home(peg.colour)
        return too_full and sensors.changed[peg.place] < began < sensors.changed[peg.origin]

    def _how_far_off(self, peg: Displaced) -> float:
        """Of two pegs that could be the misplaced one, the one that is nearer to a right move is likelier."""
        board, roll, changed = self.position.board, self.play.game.last, self.sensors.changed
        if peg.colour == STRANGER:
            return _FURTHEST * _A_HOLE_OFF + UNUSUAL
        steps = board.steps[peg.colour]
        if peg.place not in steps:
            off = _FURTHEST // 2 if peg.origin in TRACK else 3 * _FURTHEST
        elif peg.origin == HOME:
            near = steps[peg.place] <= max(FACES) or peg.place in LANE_OF
            off = 0 if not steps[peg.place] else _FURTHEST // 2 if near else _FURTHEST
        else:
            # With no roll owed a peg goes about three holes, or the mover moves a second peg by the same face.
            faces = [roll.die] if roll and not roll.move else [3]
            faces += [roll.die] if roll and roll.move and roll.move.colour == peg.colour else []
            gone = steps[peg.place] - steps[peg.origin]
            off = min(_FURTHEST // 2, *(abs(gone + lap - face) for face in faces for lap in (0, len(TRACK))))
        cost = off * _A_HOLE_OFF + USUAL / 2 * (peg.colour != self.position.turn or not self.turn.moves)
        cost += UNUSUAL * (peg.colour not in self.away)
        if peg.origin == HOME:
            return cost + USUAL * (not self.sensors.left_home(peg.colour, self.turn.popped))
        lifted_later = self.sensors.changed_soonest[peg.origin] > changed[peg.place]
        return cost + UNUSUAL * (lifted_later and peg.origin not in self.pegs)

    def _origin(self, peg: Displaced) -> Hole | None:
        if peg.origin != HOME:
            return peg.origin
        gaps = self.sensors.newest(peg.colour, full=False) if peg.colour in self.away else []
        dead = [hole for hole in self.sensors.unseen if HOME_OF.get(hole) == peg.colour]
        return max([*gaps[:1], *dead], key=lambda hole: self.sensors.changed.get(hole, NEVER), default=None)
