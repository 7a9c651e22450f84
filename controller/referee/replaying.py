"""Replays a family's pops under some rules, to see whether those rules lead to the pegs as they stood."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, pairwise
from typing import NamedTuple

from controller.referee.explanation import Pegs
from controller.referee.pops import LoggedPop
from controller.rules import Move, Position, Roll, Rules
from controller.rules.board import FACES, HOMES, POPS_AGAIN
from controller.rules.turns import pop

__all__: list[str] = []

_MOST_WAYS = 3  # that are followed at once, so that the work stays small


class PopAndPegs(NamedTuple):
    pop: LoggedPop
    before: Pegs
    after: Pegs  # at the next pop
    soon: Pegs  # those that have arrived by any of the next three pops


@dataclass
class Stretch:
    """All that has happened since a position on which the board and the family agreed."""

    start: Position
    stood: Sequence[tuple[LoggedPop, Pegs]]  # each pop, with the pegs as they stood at it
    now: Pegs

    @property
    def cuts(self) -> list[int]:
        """The places in `stood` of the pops that follow a move."""
        return [n for n in range(1, len(self.stood)) if self.stood[n][1] != self.stood[n - 1][1]]

    def before(self, cut: int) -> "Stretch":
        return Stretch(self.start, self.stood[:cut], self.stood[cut][1])

    @property
    def afterwards(self) -> list[Pegs]:
        """The pegs at the end of each pop's turn."""
        return [*(pegs for _, pegs in self.stood[1:]), self.now]

    @cached_property
    def steps(self) -> list[PopAndPegs]:
        later = self.afterwards
        return [
            PopAndPegs(popped, before, later[n], frozenset().union(*later[n : n + 3]) - before)
            for n, (popped, before) in enumerate(self.stood)
        ]

    @property
    def looks_like_play(self) -> bool:
        """Under any rules, each pop sends at most one peg on, and no peg goes home but for a capture."""
        start, spare_pops = self.start.board.start, 0
        for before, after in pairwise([self.start.out, *self.afterwards]):
            moved_on = [hole for hole, colour in after - before if colour not in HOMES or hole != start(colour)]
            spare_pops += 1 - len(moved_on)
            if spare_pops < 0 or after < before:
                return False
        return True


class Replayed(NamedTuple):
    """One way in which the pops so far may have been played."""

    position: Position  # after the last peg that moved
    roll: Roll | None = None  # the last one
    rolled: tuple[LoggedPop, ...] = ()  # the pops since that peg moved
    waiting: tuple[LoggedPop, ...] = ()  # those that came early, while the move for `roll` was still owed
    unchecked: bool = False  # the pegs did not show this at the last pop, which may have come early

    @property
    def owes_a_move(self) -> bool:
        return bool(self.roll and self.roll.moves and not self.roll.move)

    @property
    def now(self) -> Position:
        return self.roll.after if self.roll else self.position


def replay(stretch: Stretch, rules: Rules) -> Replayed | None:
    """None where these rules do not lead from pop to pop to the pegs as they stood."""
    ways = [Replayed(stretch.start)]
    for step in stretch.steps:
        if not (ways := list(islice((further for way in ways for further in _ways_on(step, way, rules)), _MOST_WAYS))):
            break
    return next((way for way in ways if way.now.out == stretch.now), None)


def _ways_on(step: PopAndPegs, way: Replayed, rules: Rules) -> Iterator[Replayed]:
    (popped, before, pegs, soon), roll = step, way.roll
    if roll and way.owes_a_move:
        earned = roll.die == POPS_AGAIN and not (roll.free or rules.may_pass)
        if earned or (roll.position.turn in popped.on_their_way and not way.waiting):
            yield way._replace(waiting=(*way.waiting, popped))
        if roll.free or not rules.may_pass or way.waiting or way.unchecked:
            return
        roll = roll.declined()
    if not popped.face:
        yield way._replace(roll=roll)
        return
    roll = pop(roll.after if roll else way.position, popped.face, rules, roll)
    rolled = Replayed(way.position, roll, (*way.rolled, popped))
    if shown := _as_the_pegs_show(rolled, pegs, pegs - before if way.unchecked else pegs):
        yield shown
    # A child who will not wait pops before the last peg is down, so its move may show only at the pop after that.
    may_show_later = shown.owes_a_move if shown else (not way.unchecked or roll.die == POPS_AGAIN)
    if may_show_later:
        for move in (
            move for move in roll.moves if (move.target, move.colour) in soon or _may_be_carried_on(move, soon)
        ):
            played = roll.played(move).with_free_entries()
            yield Replayed(played.after, played, unchecked=True)
        if not shown:
            yield rolled._replace(unchecked=True)


def _may_be_carried_on(move: Move, soon: Pegs) -> bool:
    """Whether this is a 6 whose peg may have been carried on by the next face, to where one is soon seen."""
    beyond = move.before.board.counted(move.colour, move.target, max(FACES) + 1) if move.die == POPS_AGAIN else ()
    return any((hole, move.colour) in soon for hole in beyond)


def _as_the_pegs_show(way: Replayed, pegs: Pegs, targets: Pegs) -> Replayed | None:
    """Makes the last roll's move, or its free entries, until the pegs are these. Only `targets` are moved to."""
    while way.now.out != pegs:
        roll = way.roll
        moves = roll.moves if roll and not roll.move else ()
        move = next((m for m in moves if (m.target, m.colour) in targets and m.after.out <= pegs), None)
        if not (roll and move):
            return None
        roll = roll.played(move)
        way = Replayed(roll.after, roll)
    return way
