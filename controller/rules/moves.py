"""Which moves a roll allows, and where each leads."""

from collections.abc import Mapping
from itertools import combinations
from typing import NamedTuple

from controller.rules.board import FACES, HOME, HOMES, LANE_OF, LANES, PEGS, POPS_AGAIN, TRACK, Colour, Hole, short_name
from controller.rules.house import CLASSIC, Rules
from controller.rules.position import Position

# Steps along a colour's way, where START is 0.
LANE_BEGINS = len(TRACK)
LANE_ENDS = LANE_BEGINS + PEGS - 1


class Move(NamedTuple):
    before: Position
    die: int
    source: Hole  # or HOME
    target: Hole  # the far end of a warp
    via: Hole | None  # the near end of a warp
    next_up: Colour  # who plays next, unless that colour has finished

    @property
    def colour(self) -> Colour:
        return self.before.turn

    @property
    def enters(self) -> bool:
        return self.source == HOME

    @property
    def sources(self) -> tuple[Hole, ...]:
        """The holes from which its peg may be lifted: any of its home, if it enters."""
        return HOMES[self.colour] if self.enters else (self.source,)

    @property
    def path(self) -> tuple[Hole, ...]:
        """The holes on which a counting hand may rest before the target."""
        if self.enters:
            return ()
        way, steps = self.before.board.ways[self.colour], self.before.board.steps[self.colour]
        return way[steps[self.source] + 1 : steps[self.via] + 1 if self.via else steps[self.target]]

    @property
    def victims(self) -> Mapping[Hole, Colour]:
        occupants = self.before.occupants
        return {hole: occupants[hole] for hole in (self.via, self.target) if hole and hole in occupants}

    @property
    def victim(self) -> Colour | None:
        """The colour captured on the target."""
        return self.before.occupants.get(self.target)

    @property
    def captures(self) -> tuple[Hole, ...]:
        return tuple(self.victims)

    @property
    def after(self) -> Position:
        before, _, source, target, via, next_up = self
        pegs = {**before.pegs}
        for colour, holes in before.pegs.items():
            if colour == before.turn:
                moved = [*holes, target]
                if source != HOME:
                    moved.remove(source)
                moved.sort(key=before.board.steps[colour].__getitem__)
                pegs[colour] = tuple(moved)
            elif target in holes or (via and via in holes):
                pegs[colour] = tuple(hole for hole in holes if hole not in (via, target))
        after = Position(before.board, before.colours, pegs, next_up, before.lost, before.sitting_out)
        may_be_skipped = pegs[next_up] == LANES[next_up] or before.lost or before.sitting_out
        return after.with_turn(next_up) if may_be_skipped else after

    def __str__(self) -> str:
        return f"{self.colour} {short_name(self.source)}-{short_name(self.target)}"


def legal_moves(position: Position, die: int, rules: Rules = CLASSIC) -> tuple[Move, ...]:
    """The entry first, if there is one, and then the pegs that can move, hindmost first."""
    if die in rules.others_enter_on and not at_a_standstill(position, rules):
        return ()
    moves = _moves(position, die, rules)
    if rules.must_enter and moves and moves[0].enters:
        return moves[:1]
    if rules.must_clear_start and position.at_home(position.turn):
        return tuple(move for move in moves if move.source == position.board.start(position.turn)) or moves
    return moves


def _moves(position: Position, die: int, rules: Rules) -> tuple[Move, ...]:
    colour = position.turn
    way, steps, own = position.board.ways[colour], position.board.steps[colour], position.pegs[colour]
    next_up = colour if die == POPS_AGAIN else position.left_of(colour)
    moves = []
    for source in (HOME, *own) if die in rules.enter_on and position.at_home(colour) else own:
        count = 0 if source == HOME else steps[source] + die
        target = way[count] if count < LANE_BEGINS else _into_the_lane(way, own, source, count, rules)
        if target is None or target in own:
            continue
        via = None
        if rules.warps and target in rules.far_ends:
            via, target = target, rules.far_ends[target]
            if target in own:
                continue
        if rules.safe_holes and any(hole in rules.safe_holes and hole in position.occupants for hole in (via, target)):
            continue
        # For speed, the call is skipped unless a rule that `earns_a_pop` reads is on. Name any new one here too.
        again = (rules.double_trouble or rules.pop_again_on) and earns_a_pop(
            rules,
            target,
            captures=target in position.occupants or via in position.occupants,
            finishes=target in LANE_OF and source not in LANE_OF,
        )
        moves.append(Move(position, die, source, target, via, colour if again else next_up))
    return tuple(moves)


def earns_a_pop(rules: Rules, target: Hole, *, captures: bool, finishes: bool) -> bool:
    """Whether a move earns another pop whatever the die showed."""
    again = rules.pop_again_on
    return target in rules.double_trouble or (captures and "capture" in again) or (finishes and "finish" in again)


def _into_the_lane(way: tuple[Hole, ...], own: tuple[Hole, ...], source: Hole, count: int, rules: Rules) -> Hole | None:
    """Where a count that reaches the finish lane puts the peg, if it may move at all."""
    if rules.finish == "any":
        return None if source in LANE_OF else next(hole for hole in reversed(way) if hole not in own)
    if count > LANE_ENDS:
        return None
    if not rules.jump_in_finish:
        passed = way[max(LANE_BEGINS, way.index(source) + 1) : count]
        if any(hole in own for hole in passed):
            return None
    return way[count]


def may_enter(position: Position, colour: Colour, rules: Rules = CLASSIC) -> bool:
    """Whether the colour plays, has a peg at home, and finds neither its own peg nor a safe one on START."""
    start = position.board.start(colour)
    blocked = start in (position.occupants if start in rules.safe_holes else position.pegs[colour])
    return position.at_home(colour) > 0 and not blocked and colour not in position.sitting_out


def can_advance(position: Position, rules: Rules) -> bool:
    """Whether any face would move a peg that the colour in turn already has out."""
    faces = (face for face in FACES if face not in rules.others_enter_on)
    return any(not move.enters for face in faces for move in _moves(position, face, rules))


def at_a_standstill(position: Position, rules: Rules) -> bool:
    """Whether no colour could ever move again, or ever finish.

    Where a 1 moves nothing, every colour may come to need exactly a 1. Only then does it move, so that the game ends.
    """
    racing = (colour for colour in position.colours if position.plays(colour))
    if rules.finish == "exact" and not rules.jump_in_finish and all(_jammed(position, c, rules) for c in racing):
        return True
    return not any(may_enter(position, colour, rules) for colour in position.colours) and not any(
        can_advance(position.with_turn(colour), rules) for colour in position.colours
    )


def _jammed(position: Position, colour: Colour, rules: Rules) -> bool:
    """Whether a lane with no jumping can never be filled.

    For example, a peg on F3 must reach F4 to make room for three more, and cannot where a 1 moves nothing.
    """
    counts = tuple(face for face in FACES if face not in rules.others_enter_on)
    holes = [depth for depth, hole in enumerate(LANES[colour]) if hole in position.pegs[colour]]
    # The pegs in the lane must move up, without passing each other, to free its first holes for the pegs still to come.
    to_come = PEGS - position.lost.count(colour) - len(holes)
    return not any(
        all(_adds_up(end - depth, counts) for depth, end in zip(holes, ends, strict=True))
        for ends in combinations(range(to_come, PEGS), len(holes))
    )


def _adds_up(distance: int, counts: tuple[int, ...]) -> bool:
    return distance == 0 or any(_adds_up(distance - count, counts) for count in counts if count <= distance)


def next_turn(position: Position, die: int) -> Position:
    """Hand the dome on after `die` has been passed. A finished colour is skipped, even after a 6."""
    return position.with_turn(position.turn if die == POPS_AGAIN else position.left_of(position.turn))
