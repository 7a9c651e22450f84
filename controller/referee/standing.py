"""The pegs as they stand, for a family that has played on: as a position, and as the moves that led there."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from controller.referee.explanation import Pegs
from controller.referee.pops import LoggedPop
from controller.rules import HOME, Colour, Hole, Move, Position, Rules, legal_moves
from controller.rules.board import HOMES, PEGS

__all__: list[str] = []


class Shift(NamedTuple):
    """One peg's way from one pop to the next, legal or not."""

    colour: Colour
    source: Hole | None  # None for its home
    target: Hole
    pop: LoggedPop | None
    before: Position

    def may_be_free(self, rules: Rules) -> bool:
        """Whether it could be an entry that its pop gave away."""
        enters = not self.source and self.target == self.before.board.start(self.colour)
        return bool(self.pop and enters and self.pop.face in rules.others_enter_on)

    def as_a_move(self, rules: Rules) -> Move | None:
        """The move that it is, if its pop's face allows that to its colour."""
        return self.as_a_move_by(self.pop.face if self.pop else None, rules)

    def as_a_move_by(self, face: int | None, rules: Rules) -> Move | None:
        position = turn_for(self.before, self.colour)
        moves = legal_moves(position, face, rules) if position and face else ()
        return next((move for move in moves if (move.source, move.target) == (self.source or HOME, self.target)), None)


def spare_pegs(position: Position) -> int:
    """How many pegs a newcomer leaves out, as everyone does in a short game."""
    return min(map(position.lost.count, position.colours))


@lru_cache(maxsize=64)
def position_of(like: Position, pegs: Pegs) -> Position | None:
    """`like` with these pegs out, or None if that is impossible, as with a red peg in green's lane.

    A spare peg of a short game that has come out is in the game from then on.
    """
    steps = like.board.steps
    if any(colour not in HOMES or hole not in steps[colour] for hole, colour in pegs):
        return None
    for colour in sorted({colour for _, colour in pegs}.difference(like.colours)):
        like = like.with_colour(colour, spare_pegs(like))
    holes = {c: tuple(sorted((h for h, its in pegs if its == c), key=steps[c].__getitem__)) for c in like.colours}
    lost = tuple(c for c in like.colours for _ in range(min(like.lost.count(c), PEGS - len(holes[c]))))
    return replace(like, pegs=holes, lost=lost) if all(len(its) <= PEGS for its in holes.values()) else None


def turn_for(position: Position | None, colour: Colour) -> Position | None:
    """The position with this colour to pop, even if it was not playing. None if the colour has finished."""
    if position is None:
        return None
    turn = position.with_colour(colour, spare_pegs(position)).with_turn(colour)
    return turn if turn.turn == colour else None


def ways_to(hole: Hole, like: Position, before: Pegs, now: Pegs, pop: LoggedPop) -> list[Shift]:
    """Each way by which the peg in this hole may have come there since a pop, when the pegs stood as `before`."""
    colour, position = dict(now).get(hole), position_of(like, before)
    if not (position and colour in HOMES) or (hole, colour) in before:
        return []
    sources = [None, *(old for old, its in before - now if its == colour)]
    return [Shift(colour, source, hole, pop, position) for source in sources]


def shifts(
    game: Position, stood: Iterable[tuple[LoggedPop, Pegs]], now: Pegs, landed: Mapping[Hole, int]
) -> list[Shift]:
    """Every peg that has gone to a hole where the game does not have it, in order. `stood` has the pegs at each pop."""
    found: list[Shift] = []
    for (pop, before), (_, after) in pairwise([(None, game.out), *stood, (None, now)]):
        position = position_of(game, before) if after - before else None
        for hole, colour in sorted(after - before, key=lambda peg: landed[peg[0]]):
            if position and colour in HOMES and (found or (hole, colour) not in game.out):
                # A peg whose hole another colour has taken was captured, and has not moved.
                left = (old for old, its in before - after if its == colour and old not in dict(after))
                source = min(left, default=None)
                found.append(Shift(colour, source, hole, pop, position))
    return found
