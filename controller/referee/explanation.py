"""Explains the pegs of one account by one play: which are displaced, by which habit, and at what cost."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from controller.referee.habits import (
    HAND,
    MISPLACED,
    MISTAKE,
    ODD,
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
from controller.referee.sensors import NEVER, Sensors
from controller.rules import HOME, Colour, Declined, Hole, Move, Roll
from controller.rules.board import FACES, HOME_OF, HOMES, LANE_OF, OUT, TRACK

__all__: list[str] = []

Pegs = frozenset[tuple[Hole, Colour]]  # those on the track and in the lanes

A_CARRY = 3000  # ms, for which a peg is carried from one hole to another
_A_HOLE_OFF = USUAL / 4  # for each hole between a misplaced peg and its count
_FURTHEST = 16  # holes, beyond which one wrong place is as good as another
# The extra cost when no sensor saw the peg leave its hole. It is high for a peg that turns up in a home, where the
# likelier story is that a miscounted peg has captured it.
_LEFT_UNSEEN: dict[StrayKind | None, float] = {StrayKind.WRONG: UNUSUAL, StrayKind.PARKED: 2 * MISTAKE}
_WHY = {
    StrayKind.WRONG: "A peg came to rest on {hole}, which no legal move or count reaches.",
    StrayKind.COUNTING: "A peg stayed on {hole}, short of its target, for longer than counting takes.",
    StrayKind.PASSING: "A peg stayed on {hole} for longer than one in passing does.",
    StrayKind.PARKED: "{hole} holds one peg too many for its home, and no capture is legal there.",
    StrayKind.OUSTED: "{hole} holds one peg too many for its home, and no legal capture has been made.",
}


class Stray(NamedTuple):
    """A peg that is a mistake if it stays where it is."""

    kind: StrayKind
    hole: Hole
    origin: Hole | None  # where the offending peg most likely came from
    taken: Hole | None = None  # the hole that an ousted peg lost

    @property
    def may_pass(self) -> bool:
        """Hands do this on their way to something allowed, so it gets a longer wait."""
        return self.kind not in (StrayKind.WRONG, StrayKind.OUSTED)

    @property
    def holes(self) -> set[Hole]:
        return {hole for hole in (self.hole, self.origin, self.taken) if hole}

    @property
    def why(self) -> str:
        origin = f" It seems to have come from {self.origin}." if self.origin else ""
        return _WHY[self.kind].format(hole=self.hole) + origin


class Shown(Enum):
    """What the sensors show of a move."""

    LANDED = auto()
    CARRIED_ON = auto()  # its peg has gone on by the next face of the turn
    HIDDEN = auto()  # an unseen hole hides it
    UNFELT = auto()  # its peg left, and was felt nowhere


_SHOWN_COST = {Shown.LANDED: 0, Shown.CARRIED_ON: USUAL / 4, Shown.HIDDEN: USUAL / 2, Shown.UNFELT: ODD - USUAL}


class Overstay(NamedTuple):
    """A peg has rested for too long."""

    since: int
    even_for_a_count: bool


@dataclass
class Context:
    """What every account agrees on."""

    sensors: Sensors
    told: list[Play]  # the path to the play that has been announced
    spare: dict[Colour, int] = field(default_factory=dict)  # pegs that lie in each home and are out of the game
    captured: dict[Colour, int] = field(default_factory=dict)  # when each colour last had a peg captured
    in_reach: dict[Play, dict[Hole, set[Hole]]] = field(default_factory=dict)  # see `victims_of_a_run`
    wanted: Collection[Hole] = ()  # holes to which the lights ask a peg back
    leaving: bool = False  # the colour in turn may have left, which would change whose the next pop is
    overstayed: dict[Hole, Overstay] = field(default_factory=dict)

    @property
    def last_told(self) -> Play:
        return self.told[-1]

    @property
    def is_spilled(self) -> bool:
        """Whether every peg is asked back, so that one which fills a hole is the one that belongs there."""
        return self.wanted is OUT

    def is_past_a_buzz(self, pop: LoggedPop) -> bool:
        return pop.amiss and bool(self.wanted)

    def invites_playing_on(self, pop: LoggedPop) -> bool:
        """Whether the family has popped past a buzz, or may be skipping this pop's colour."""
        return self.is_past_a_buzz(pop) or bool(pop.may_skip)

    def overstay(self, stray: Stray) -> None:
        self.overstayed[stray.hole] = Overstay(self.sensors.changed[stray.hole], stray.kind is StrayKind.COUNTING)

    def has_overstayed(self, hole: Hole, kind: StrayKind) -> bool:
        stay = self.overstayed.get(hole)
        same_rest = stay and stay.since == self.sensors.changed[hole]
        return bool(stay and same_rest and (stay.even_for_a_count or kind is not StrayKind.COUNTING))


class Explanation:
    """One guess at where the pegs are, compared with one play.

    `out` is the guess for the track and the lanes, and `in_homes` counts each colour's pegs that are in any home.
    """

    def __init__(
        self, play: Play, out: Pegs, in_homes: Mapping[Colour, int], context: Context, surcharge: float = 0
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
        self._gone = sorted(position.out - out)
        # How many of the pegs that belong in each home are not there. Below zero, the home has too many.
        self.away = {c: position.at_home(c) - in_homes[c] for c in position.colours}
        self.displaced: dict[Displaced, tuple[Habit, float]] = {}
        self._pair_up(sorted(out - position.out, key=lambda peg: (self.sensors.changed[peg[0]], peg)))
        self.shown = {step: self._shown(step) for step in self.path if step.move and step not in context.told}
        self.surcharge = surcharge  # for taking the family to have played on
        self._cost = sum(its for _, its in self.displaced.values()) + self._cost_of_the_play()

    @property
    def cost(self) -> float:
        return self.surcharge + self._cost

    # What the table of habits may ask

    def lacks(self, colour: Colour) -> int:
        """How many pegs this colour's home is short of. Below zero, it has too many."""
        return self.away.get(colour, 0) + self.context.spare.get(colour, 0)

    def had_lifted(self, peg: Displaced) -> bool:
        """Whether another of its colour, and no victim, was seen to be off the track when this peg came down."""
        sensors = self.sensors
        lifted = (hole for hole, its in self._gone if its == peg.colour and hole not in self.at_risk)
        return any(
            hole not in sensors.unseen and sensors.emptied[hole] <= sensors.changed[peg.place] for hole in lifted
        )

    def turns_at(self, hole: Hole) -> Iterator[Turn]:
        """This play's turn, and any earlier one whose move had not begun when the peg in this hole came down."""
        yield self.turn
        for step in self.path:
            if step.move and step.parent and step.turn.popped <= self.sensors.changed[hole] < self.left(step.move):
                yield step.parent.turn

    def came_too_soon(self, hole: Hole) -> bool:
        """Whether the peg in this hole was there before the first pop of a turn that has yet to be announced."""
        return self.play not in self.context.told and self.sensors.has_rested(hole, self.play.began)

    def may_be_a_victim(self, peg: Displaced) -> bool:
        """Whether a peg of its colour had been captured when it came down, and that home had not changed since."""
        colour, sensors = peg.colour, self.sensors
        captures = [step for step in self.path if step.move and colour in step.move.victims.values()]
        since = max(map(self.struck, captures), default=self.context.captured.get(colour))
        touched = (when[hole] for hole in HOMES.get(colour, ()) for when in (sensors.emptied, sensors.refilled))
        if since is None or any(since <= t <= sensors.changed[peg.place] for t in touched):
            return False
        return self.lacks(colour) > len(sensors.dead.intersection(HOMES[colour]))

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
    def wrong(self) -> bool:
        return any(map(self.is_due, self.strays))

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

    def cost_at(self, hole: Hole) -> float:
        return sum(cost for peg, (_, cost) in self.displaced.items() if peg.place == hole)

    def is_counted(self, peg: Displaced) -> bool:
        return self.displaced[peg][0].kind is StrayKind.COUNTING

    def cost_if_misplaced(self, peg: Displaced) -> float:
        return MISPLACED.cost + self._how_far_off(peg)

    def pass_before(self, stray: Stray) -> Roll | None:
        """Red passes, green pops, and then a red peg comes down. If it was in the air at that pop, this is red's pass."""
        last, origin, popped = self.play.game.last, stray.origin, self.turn.popped
        passed = last.earlier if last and last.earlier and last.earlier.why_passed else None
        if not (passed and origin and popped - A_CARRY < self.sensors.changed[origin] < popped):
            return None
        colour = HOME_OF.get(origin) or self.position.occupants[origin]
        return passed if last and colour == passed.position.turn != last.position.turn else None

    def has_left(self, move: Move) -> bool:
        return self.lacks(move.colour) > 0 if move.enters else self.pegs.get(move.source) != move.colour

    def left(self, move: Move) -> int:
        """When the mover left its place."""
        sensors = self.sensors
        home = move.colour, sensors.in_home[move.colour] + 1
        return sensors.fell_below[home] if move.enters else sensors.changed[move.source]

    def struck(self, step: Play) -> int:
        """When this step's capture was under way: it had its pop, and both pegs had been lifted."""
        assert step.move is not None
        return max(step.turn.popped, self.left(step.move), self.sensors.emptied[step.move.target])

    def under_way(self) -> bool:
        """Whether a hand is seen to have begun this turn's move."""
        sensors, turn = self.sensors, self.turn
        lifted = [h for h in (*turn.paths, *turn.victims) if self.pegs.get(h) != self.position.occupants[h]]
        entering = [move.colour for move in turn.moves + turn.later if move.enters]
        return (
            any(sensors.changed[h] >= turn.popped for hole in lifted for h in (hole, *turn.paths.get(hole, ())))
            or any(stray.kind in (StrayKind.PASSING, StrayKind.COUNTING) for stray in self.strays)
            or any(sensors.left_home(colour, turn.popped) for colour in entering)
        )

    def may_be_under_way(self) -> bool:
        """Whether a hand could have begun it unseen."""
        homes = (hole for move in self.turn.moves if move.enters for hole in HOMES[move.colour])
        return not self.sensors.unseen.isdisjoint([*self.turn.paths, *homes])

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
            homes = sensors.newest(colour, full=True) if surplus > 0 else []
            place = homes[min(surplus, len(homes)) - 1] if homes else HAND
            self.away[colour] += place != HAND
            peg, habit, cost = self._weighed(Displaced(colour, hole, place))
            self.displaced[peg] = habit, cost

    def _has_lacked_a_peg(self, colour: Colour, since: int) -> bool:
        """Whether this colour's home has been short of a peg from this time until now."""
        full = self.sensors.in_home.get(colour, 0) + self.lacks(colour)
        return self.lacks(colour) > 0 and self.sensors.fell_below[colour, full] <= since

    def _weighed(self, peg: Displaced) -> tuple[Displaced, Habit, float]:
        habit = habit_of(peg, self)
        cost = habit.cost
        overstayed = (
            habit.kind and habit.kind is not StrayKind.OUSTED and self.context.has_overstayed(peg.place, habit.kind)
        )
        if overstayed:
            cost = UNHEARD_OF + MISTAKE if peg.colour == STRANGER else MISTAKE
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
            gone, die = steps[peg.place] - steps[peg.origin], roll.die if roll and not roll.move else 3
            off = min(_FURTHEST // 2, abs(gone - die), abs(gone + len(TRACK) - die))
        cost = off * _A_HOLE_OFF + USUAL / 2 * (peg.colour != self.position.turn or not self.turn.moves)
        cost += UNUSUAL * (peg.colour not in self.away)
        if peg.origin == HOME:
            return cost + USUAL * (not self.sensors.left_home(peg.colour, self.turn.popped))
        return cost + UNUSUAL * (changed[peg.origin] > changed[peg.place] and peg.origin not in self.pegs)

    def _shown(self, step: Play) -> Shown:
        move, sensors = step.move, self.sensors
        assert move is not None
        if self.pegs.get(move.target) == move.colour:
            # From a dead hole onto a victim that stays in a hand, it looks like that victim being put back.
            unsure = move.source in sensors.dead and move.victim and self.lacks(move.victim) > 0
            return Shown.HIDDEN if unsure and move.target not in sensors.colours else Shown.LANDED
        counted = (peg.origin for peg in self.displaced if self.is_counted(peg))
        later = (later.move.source for later in self.path[self.path.index(step) + 1 :] if later.move)
        lifted_again = self.left(move) < sensors.refilled[move.target] and move.target in self.turn.paths
        if move.target in (*later, *counted) or (lifted_again and sensors.empty(move.target) and step.out_of_order):
            return Shown.CARRIED_ON
        if move.target not in sensors.unseen:
            return Shown.UNFELT
        sent_home = move.victim and self.lacks(move.victim) <= 0 and move.source not in sensors.unseen
        return Shown.LANDED if sent_home else Shown.HIDDEN

    def _cost_of_the_play(self) -> float:
        cost = sum(_SHOWN_COST[shown] for shown in self.shown.values())
        for step, shown in self.shown.items():
            if shown is Shown.HIDDEN and (move := step.move):
                # It is likelier with its victim lifted, and less likely if its peg was lifted before the pop.
                cost -= USUAL * 0.75 * (self.pegs.get(move.target) == move.colour)
                cost += USUAL * (step is self.play and NEVER < self.left(move) < step.turn.popped)
            if shown is Shown.CARRIED_ON and (move := step.move):
                # With another of that colour's pegs in the air, it is sooner that one which has come down.
                in_hands = (
                    peg for peg in self.displaced if peg.place == HAND and peg.origin in self.path[0].turn.paths
                )
                cost += USUAL * any(peg.origin != move.target for peg in in_hands)
            if step.move and self.sensors.has_rested(step.move.source, step.turn.popped):
                cost += USUAL  # its peg has not stirred, so this would be a relay with the one behind it
            if shown is Shown.UNFELT and step.move:
                # Only a peg that was lifted for its own pop, and before the next one, may have landed unfelt.
                next_pop = next((s.pop.t for s in self.path if s.pop is not step.pop and s.pop and s in self.shown), 0)
                in_time = step.turn.popped <= self.left(step.move) <= max(next_pop, self.turn.popped)
                cost += UNHEARD_OF * (not in_time or step.move.target in self.pegs)
        new = [step for step in self.path if step not in self.context.told]
        declined = sum(step.entry == Declined() for step in new)
        cost += declined * (USUAL / 4 if self.play.pop and self.play.pop.idle else UNUSUAL)
        if any(step.out_of_order for step in new):
            # It is dearer than a peg that is only being counted, unless a victim has been lifted for it.
            cost += USUAL * (0.75 if any(step.move and step.move.victim for step in new) else 1.5)
        cost += sum(self._cost_of_withdrawing(step) for step in self.context.told if step not in self.path)
        # A home peg in a hand is nothing, but for one that could be entering.
        cost += 0.75 * USUAL * any(move.enters and self.lacks(move.colour) > 0 for move in self.turn.moves)
        return cost + UNUSUAL * sum(max(0, -self.lacks(colour)) for colour in self.away)

    def _cost_of_withdrawing(self, step: Play) -> float:
        """Nobody has taken back a move whose peg has not stirred since it was announced."""
        move, sensors = step.move, self.sensors
        stays = move and sensors.has_rested(move.target, step.announced or NEVER)
        if self.path[0] is not self.context.told[0]:  # the family's own turn, which may have that peg there too
            return 2 * MISTAKE * bool(move and stays and self.position.occupants.get(move.target) != move.colour)
        back = move and (
            sensors.came_home(move.colour, step.announced or NEVER) if move.enters else move.source in sensors.full
        )
        if move and move.victim and stays and back:
            return USUAL  # both pegs may have been put back, the victim first
        if move and move.victim and not stays and move.source in sensors.dead:
            return USUAL  # nothing shows that the peg on its target is not the capturer still
        return 2 * MISTAKE if stays else USUAL / 4 if move or step.out_of_order else UNUSUAL

    def _origin(self, peg: Displaced) -> Hole | None:
        if peg.origin != HOME:
            return peg.origin
        gaps = self.sensors.newest(peg.colour, full=False) if peg.colour in self.away else []
        dead = [hole for hole in self.sensors.unseen if HOME_OF.get(hole) == peg.colour]
        return max([*gaps[:1], *dead], key=lambda hole: self.sensors.changed.get(hole, NEVER), default=None)
