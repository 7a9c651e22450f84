"""Tells a colour that the family has played past from one that popped and could not move, by counting the pops."""

from collections.abc import Iterable
from functools import reduce
from itertools import combinations

from controller.referee.pops import LoggedPop
from controller.referee.sensors import NEVER
from controller.referee.standing import Shift
from controller.rules import Colour, Game, Position, Roll, Rules
from controller.rules.board import LANE_OF, POPS_AGAIN
from controller.rules.moves import earns_a_pop
from controller.rules.turns import pop

_MOST_POPS = 64  # remembered between two moves


class PlayedPast:
    def __init__(self, game: Game) -> None:
        self._rules: Rules = game.rules
        self._pops: list[tuple[int, int]] = []  # the time and the face of each since the last move
        self._next: tuple[Colour, ...] = ()  # who may have made the first of them
        self._missed: dict[Colour, frozenset[Colour]] = {}  # each colour that missed its last turn, and with whom
        self.start_over(game)

    def missed_a_turn(self, colour: Colour) -> bool:
        return colour in self._missed

    def start_over(self, game: Game) -> None:
        self._pops, self._next = [(NEVER, game.die)] if game.die else [], (game.position.turn,)

    def forget(self) -> None:
        self._missed.clear()

    def popped(self, t: int, face: int) -> None:
        self._pops = [*self._pops[-_MOST_POPS:], (t, face)]

    def move_announced(self, game: Game, popped: int) -> None:
        """Everyone whose roll led up to the move has had a turn."""
        roll = game.last
        assert roll is not None
        self._pops = [(t, face) for t, face in self._pops if t > popped]
        self._next = _next_after(game.position, roll.position.turn, again=game.position.turn == roll.position.turn)
        self._next = (game.position.turn,) if roll.popped is not roll else self._next
        while roll and roll.die and self._missed:
            self._missed.pop(roll.popped.position.turn, None)
            earlier = roll.popped.earlier
            roll = earlier if earlier and not earlier.move else None

    def again(self, position: Position, last: LoggedPop) -> bool:
        """Whether giving this pop to the colour in turn plays past colours which missed their last turn too."""
        if not self._missed:
            return False
        skipped, passed = self._skipped(position, position.turn, last)
        return bool(skipped) and all(map(self.missed_a_turn, skipped)) and skipped.isdisjoint(passed)

    def moves_stand(self, movers: Iterable[Shift]) -> set[Colour]:
        """Counts the turns between these moves, and gives the colours that have now missed two running."""
        twice: set[Colour] = set()
        for mover in movers:
            if not mover.pop:
                self._next += (mover.before.with_colour(mover.colour).left_of(mover.colour),)  # that may be its turn
            if not mover.pop or mover.may_be_free(self._rules):
                continue
            skipped, passed = self._skipped(mover.before, mover.colour, mover.pop)
            skipped = skipped if mover.as_a_move(self._rules) else frozenset()  # it may have had no pop of its own
            # One child who moves another's peg looks like two jumps round the table, each past other colours.
            earlier = {colour: self._missed[colour] for colour in skipped & self._missed.keys()}
            twice |= {colour for colour, others in earlier.items() if others <= skipped or skipped <= others}
            twice -= {*passed, mover.colour}
            self._missed = {c: others for c, others in self._missed.items() if c not in (*passed, mover.colour)}
            self._missed |= dict.fromkeys(skipped, skipped)
            faces = self._faces_before(mover.pop)
            self._pops = self._pops[len(faces) :]
            self._next = _next_after(mover.before, mover.colour, again=POPS_AGAIN in faces[-1:] or self._earns(mover))
        self._missed = {colour: others for colour, others in self._missed.items() if colour not in twice}
        return twice

    def _faces_before(self, last: LoggedPop) -> list[int]:
        return [face for t, face in self._pops if t <= last.t]

    def _earns(self, mover: Shift) -> bool:
        target, finishes = mover.target, mover.target in LANE_OF and mover.source not in LANE_OF
        landed_on = {target, self._rules.far_ends.get(target)} - {mover.source}
        captures = not landed_on.isdisjoint(mover.before.occupants)
        return earns_a_pop(self._rules, target, captures=captures, finishes=finishes)

    def _skipped(self, position: Position, mover: Colour, last: LoggedPop) -> tuple[frozenset[Colour], set[Colour]]:
        """The fewest colours without which these passes lead to the mover's turn, and the colours that passed."""
        faces, position = self._faces_before(last), position.with_colour(mover)
        others = [colour for colour in position.colours if colour != mover and position.plays(colour)]
        # Someone who plays past a whole table of others has rather taken a turn too many.
        for count in range(max(2, len(others)) if faces else 0):
            fitting = [
                (frozenset(out), passed)
                for out in combinations(others, count)
                if (passed := self._passes(position, out, faces[:-1]).get(mover)) is not None
            ]
            fitting = [fit for fit in fitting if all(map(self.missed_a_turn, fit[0]))] or fitting
            if len(fitting) == 1:
                # A colour may as well have passed with the others, and been left out only now.
                ((skipped, passed),), in_turn = fitting, self._passes(position, (), faces[:-1])
                return skipped, passed.union(*(in_turn.get(colour, ()) for colour in skipped))
            if fitting:
                break
        return frozenset(), set()

    def _passes(self, position: Position, out: Iterable[Colour], faces: list[int]) -> dict[Colour, set[Colour]]:
        """Whose turn it may be if none of these faces moved a peg, and who has then passed."""
        position, found = reduce(Position.with_sitting_out, out, position), dict[Colour, set[Colour]]()
        for first in (colour for colour in self._next if colour in position.colours):
            now, passed = position.with_turn(first), set()
            roll: Roll | None = None
            for face in faces:
                passed.add(now.turn)
                roll = pop(now, face, self._rules, roll)
                if roll.moves and not roll.free and not self._rules.may_pass:
                    break
                roll = roll.popped if roll.free else roll.declined() if roll.moves else roll
                now = roll.after
            else:
                found.setdefault(now.turn, passed)
        return found


def _next_after(position: Position, mover: Colour, *, again: bool) -> tuple[Colour, ...]:
    """A pop that was earned may be forgotten."""
    return (mover, position.left_of(mover)) if again else (position.left_of(mover),)
