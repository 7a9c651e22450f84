"""Tells a colour that the family has played past from one that popped and could not move, by counting the pops."""

from collections.abc import Iterable, Set
from functools import reduce
from itertools import chain, combinations
from typing import NamedTuple

from controller.referee.pops import LoggedPop, PopLog
from controller.referee.standing import Shift
from controller.rules import Colour, Game, Position, Roll
from controller.rules.board import FACES, LANE_OF, POPS_AGAIN
from controller.rules.moves import earns_a_pop
from controller.rules.turns import memory_after, pop

__all__: list[str] = []

_UNREAD = 0  # in place of a face that nobody gave
_MOST_UNREAD = 4  # in a row. More would only go round the table again


class _Skip(NamedTuple):
    skipped: frozenset[Colour] = frozenset()
    passed: Set[Colour] = frozenset()
    sure: bool = True  # if not, only some of them were skipped, as when one of two that cannot move has not popped


class _Way(NamedTuple):
    """Where some passes have led."""

    now: Position
    roll: Roll | None = None
    passed: frozenset[Colour] = frozenset()


class PlayedPast:
    def __init__(self, game: Game, pops: PopLog) -> None:
        self._rules, self._pops = game.rules, pops
        self._first = 0  # the number of the first pop since the last move
        self._owed: list[int] = []  # the face that was still to be played before that pop, if any
        self._next: tuple[Colour, ...] = ()  # who may have popped first
        self._in_doubt = False
        self._missed: dict[Colour, frozenset[Colour]] = {}  # each colour that missed its last turn, and with whom
        self.start_over(game)

    def start_over(self, game: Game) -> None:
        self._rules, self._in_doubt = game.rules, self._pops.any_unsure and not game.die
        self._first, self._owed = self._pops.next_to_roll, [game.die] if game.die else []
        self._next = (game.position.turn,)

    @property
    def in_doubt(self) -> bool:
        """Whether the family may be counting the pops since the last move otherwise than the board does."""
        return self._in_doubt or any(pop.unread for pop in self._pops if pop.number >= self._first)

    def forget(self) -> None:
        self._missed.clear()

    def joined(self, game: Game, colour: Colour) -> None:
        """A newcomer whose seat the turn has only just passed may be given the dome all the same."""
        if not game.die and game.position.left_of(colour) == game.position.turn:
            self.may_also_pop(game, colour)

    def may_also_pop(self, game: Game, colour: Colour) -> None:
        """The family may give the next pop to this colour, and not to the one in turn."""
        if colour != game.position.turn:
            self.start_over(game)
            self._in_doubt, self._next = True, (*self._next, colour)

    def move_announced(self, game: Game) -> None:
        """Everyone whose roll led up to the move has had a turn."""
        roll = game.last
        assert roll is not None
        self._first, self._owed, self._in_doubt = self._pops.next_to_roll, [], self._pops.any_unsure and not game.die
        self._next = _next_after(game.position, roll.position.turn, again=game.position.turn == roll.position.turn)
        self._next = (game.position.turn,) if roll.popped is not roll else self._next
        while roll and roll.die and self._missed:
            self._missed.pop(roll.popped.position.turn, None)
            earlier = roll.popped.earlier
            roll = earlier if earlier and not earlier.move else None

    def move_taken_back(self) -> None:
        """Its roll is owed again, so there is no doubt whose turn it is."""
        self._in_doubt = False

    def next_after_passes(self, position: Position, last: LoggedPop) -> set[Colour]:
        """While the turn is in doubt: whose this pop is, if all those before it were passes."""
        return set(self._passes(position, (), self._faces_up_to(last)[:-1]) if self.in_doubt else ())

    def may_skip(self, position: Position, last: LoggedPop) -> bool:
        """Whether the family may well give this pop to another colour than the one in turn."""
        return position.turn in self._missed or bool(self.next_after_passes(position, last) - {position.turn})

    def excuses(self, position: Position, last: LoggedPop) -> bool:
        """Whether this pop may go to the colour in turn with no buzz, as when all it skips were skipped last time."""
        skipped, passed, _ = self._skipped(position, position.turn, last) if self._missed else _Skip()
        again = bool(skipped) and skipped <= self._missed.keys() and skipped.isdisjoint(passed)
        return again or position.turn in self.next_after_passes(position, last)

    def moves_stand(self, movers: Iterable[Shift]) -> set[Colour]:
        """Counts the turns between these moves, and gives the colours that have now missed two running."""
        twice: set[Colour] = set()
        for mover in movers:
            if not mover.pop:
                self._next += (mover.before.with_colour(mover.colour).left_of(mover.colour),)  # that may be its turn
            if not mover.pop or mover.may_be_free(self._rules):
                continue
            skipped, passed, sure = self._skipped(mover.before, mover.colour, mover.pop)
            skipped = skipped if mover.as_a_move(self._rules) else frozenset()  # it may have had no pop of its own
            # One child who moves another's peg looks like two jumps round the table, each past other colours.
            earlier = {colour: self._missed[colour] for colour in skipped & self._missed.keys() if sure}
            twice |= {colour for colour, others in earlier.items() if others <= skipped or skipped <= others}
            twice -= {*passed, mover.colour}
            self._missed = {c: others for c, others in self._missed.items() if c not in (*passed, mover.colour)}
            self._missed |= dict.fromkeys(skipped, skipped)
            faces = self._faces_up_to(mover.pop)
            self._first, self._owed = max(self._first, mover.pop.number + 1), []
            self._next = _next_after(mover.before, mover.colour, again=POPS_AGAIN in faces[-1:] or self._earns(mover))
        self._missed = {colour: others for colour, others in self._missed.items() if colour not in twice}
        return twice

    def _faces_up_to(self, last: LoggedPop) -> list[int]:
        """Since the last move, and up to this pop's own."""
        pops = (pop for pop in self._pops if self._first <= pop.number <= last.number)
        faces = ([*[_UNREAD] * min(pop.unread, _MOST_UNREAD), pop.face] for pop in pops if pop.face)
        return [*self._owed, *chain(*faces)]

    def _earns(self, mover: Shift) -> bool:
        target, finishes = mover.target, mover.target in LANE_OF and mover.source not in LANE_OF
        landed_on = {target, self._rules.far_ends.get(target)} - {mover.source}
        captures = not landed_on.isdisjoint(mover.before.occupants)
        return earns_a_pop(self._rules, target, captures=captures, finishes=finishes)

    def _skipped(self, position: Position, mover: Colour, last: LoggedPop) -> _Skip:
        """The fewest colours without which these passes lead to the mover's turn, and the colours that passed."""
        faces, position = self._faces_up_to(last), position.with_colour(mover)
        others = [colour for colour in position.colours if colour != mover and position.plays(colour)]
        # Someone who plays past a whole table of others has rather taken a turn too many.
        for count in range(max(2, len(others)) if faces else 0):
            fitting = [
                (frozenset(out), passed)
                for out in combinations(others, count)
                if (passed := self._passes(position, out, faces[:-1]).get(mover)) is not None
            ]
            fitting = [fit for fit in fitting if fit[0] <= self._missed.keys()] or fitting
            if len(fitting) == 1:
                # A colour may as well have passed with the others, and been left out only now.
                ((skipped, passed),), in_turn = fitting, self._passes(position, (), faces[:-1])
                return _Skip(skipped, passed.union(*(in_turn.get(colour, ()) for colour in skipped)))
            if fitting:
                return _Skip(frozenset().union(*(out for out, _ in fitting)), set(), sure=False)
        return _Skip()

    def _passes(self, position: Position, out: Iterable[Colour], faces: list[int]) -> dict[Colour, frozenset[Colour]]:
        """Whose turn it may be if none of these faces moved a peg, and who has then passed."""
        position = reduce(Position.with_sitting_out, out, position)
        ways = [_Way(position.with_turn(first)) for first in self._next if first in position.colours]
        for face in faces:
            passes = (self._pass(way, each) for way in ways for each in (FACES if face == _UNREAD else [face]))
            ways = _distinct([*filter(None, passes), *(ways if face == _UNREAD else ())])
        return {way.now.turn: way.passed for way in reversed(ways)}

    def _pass(self, way: _Way, face: int) -> _Way | None:
        """None if this face has a move that must be made."""
        roll = pop(way.now, face, self._rules, way.roll)
        if roll.moves and not roll.free and not self._rules.may_pass:
            return None
        roll = roll.popped if roll.free else roll.declined() if roll.moves else roll
        over = {way.now.turn} - {roll.after.turn}  # with three tries, one pop does not end the turn
        return _Way(roll.after, roll, way.passed | over)


def _distinct(ways: list[_Way]) -> list[_Way]:
    """The first of any ways that go on alike."""
    firsts: dict[object, _Way] = {}
    for way in ways:
        firsts.setdefault((way.now.turn, memory_after(way.roll)), way)
    return list(firsts.values())


def _next_after(position: Position, mover: Colour, *, again: bool) -> tuple[Colour, ...]:
    """A pop that was earned may be forgotten."""
    return (mover, position.left_of(mover)) if again else (position.left_of(mover),)
