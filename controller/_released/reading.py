"""How release 0.1.0 compared the sensors with a position. The referee asks an `Explanation` now."""

from collections.abc import Collection, Iterator, Mapping
from enum import IntEnum, auto

from controller.referee.habits import StrayKind as StrayKind
from controller.referee.plays import Turn as Turn
from controller.referee.sensors import Sensors
from controller.referee.strays import Stray as Stray
from controller.rules import Colour, Hole, Move
from controller.rules.board import HOME_OF, HOMES, LANE_OF


class Proof(IntEnum):
    PLAIN = auto()
    DOUBTFUL = auto()  # the peg on the target may be another one, being counted along
    UNSEEN = auto()  # a dead hole hides it, so it takes the next pop to tell
    UNFINISHED = auto()  # the peg captured at the near end of a warp still stands there


class BoardReading:
    """One look at the board.

    `spare` counts the pegs in each home that belong to another colour. `blamed` are holes of a mistake that still
    stands, so that its peg is recognised wherever it goes next.
    """

    def __init__(self, sensors: Sensors, turn: Turn, spare: Mapping[Colour, int], blamed: Collection[Hole]) -> None:
        self.turn = turn
        self.position = position = turn.position
        self.extra = sensors.extra(position)
        self.missing = sensors.missing(position)
        if turn.later:
            self.extra = [hole for hole in self.extra if all(hole != move.target for move in turn.later)]
        self._sensors = sensors
        self._spare, self._blamed = spare, blamed
        # How many pegs each home holds above (or below) its due.
        self._gain = {c: sensors.in_home[c] - position.at_home(c) - spare.get(c, 0) for c in position.colours}
        shown = {move.source: proof for move in turn.moves if (proof := self._proof(move))}
        self.move = min(
            (move for move in turn.moves if move.source in shown),
            key=lambda move: (shown[move.source], not self.swapped(move, move.target), -self.left(move)),
            default=None,
        )
        self.proof = shown[self.move.source] if self.move else None
        self._warping = [] if shown else [move for move in turn.moves if self._rests_on_victim(move)]
        self.surplus = {colour: n for colour, gain in self._gain.items() if gain > 0 and (n := self._unowed(colour))}
        self.strays = [*self._on_the_way(), *self._at_home()]

    @property
    def seen_move(self) -> Move | None:
        return None if self.proof in (Proof.UNSEEN, Proof.UNFINISHED) else self.move

    @property
    def wrong(self) -> bool:
        return not all(stray.may_pass for stray in self.strays)

    @property
    def agrees(self) -> bool:
        return not (self.extra or self.missing or self.strays)

    @property
    def exact(self) -> bool:
        """No peg is out of place, but for those of the move."""
        moved = (self.move.source, self.move.via) if self.move else ()
        return not self.strays and all(hole in moved for hole in self.missing)

    @property
    def unexplained(self) -> int:
        """How many pegs are off their holes, beyond those of any one legal move."""
        in_play = (sum(hole in self.missing for hole in (move.source, *move.captures)) for move in self.turn.moves)
        return len(self.missing) - max(in_play, default=0)

    @property
    def short_at_home(self) -> bool:
        """Whether a home peg of the colour in turn is in a hand, or on the board."""
        return self._gain[self.position.turn] < 0

    def needs_no_peg(self, hole: Hole) -> bool:
        """Whether this empty home hole may stay empty, because no peg is missing from the track, a lane or any home.

        This home's own count is not enough: a peg from elsewhere may be making it up. A spare peg that was the last
        to arrive here, and has gone again, is not missed.
        """
        colour, filled = HOME_OF[hole], self._sensors.refilled
        if colour not in self._gain or self.missing:
            return False
        was_spare = bool(self._spare.get(colour)) and filled[hole] == max(filled[h] for h in HOMES[colour])
        return all(gain + (was_spare and its == colour) >= 0 for its, gain in self._gain.items())

    def has_left(self, move: Move) -> bool:
        return self.short_at_home if move.enters else move.source not in self._sensors.full

    def under_way(self) -> bool:
        """Whether a hand has begun this turn's move."""
        sensors, turn = self._sensors, self.turn
        touched = [hole for hole in turn.victims if sensors.empty(hole)]
        for hole in self._own_missing():
            touched += [hole, *turn.paths.get(hole, ())]
        return (
            self.move is not None
            or any(sensors.changed[hole] >= turn.popped for hole in touched)
            or any(sensors.left_home(move.colour, turn.popped) for move in turn.all_moves if move.enters)
            or not sensors.dead.isdisjoint(turn.paths)
            or any(not sensors.dead.isdisjoint(HOMES[move.colour]) for move in turn.moves if move.enters)
        )

    def swapped(self, move: Move, hole: Hole) -> bool:
        """Whether the hole stood empty since the board last showed the mover and its victim both in place."""
        refilled = self._sensors.refilled[hole]
        # The hole of a misplaced peg is filled by that peg coming back, as the lights ask.
        return refilled > self.turn.since and refilled >= self.left(move) and hole not in self._blamed

    def why(self, move: Move) -> str:
        return f"The sensors show {move}."

    def _proof(self, move: Move) -> Proof | None:
        sensors = self._sensors
        if not self.has_left(move) or sensors.empty(move.target) or any(hole != move.target for hole in self.extra):
            return None
        if move.target in self._blamed and not (move.victim or move.enters) and self._arrived_first(move):
            return None
        others = [h for h in self._own_missing() if h != move.source and sensors.changed[h] >= self.turn.popped]
        unwatched = move.source in sensors.dead
        # A peg that was seen to leave is a likelier arrival than one that was not.
        if others and unwatched:
            return None
        victim = move.victim
        # A mover that has gone home itself is being put away.
        sent_home = victim is not None and self._gain[victim] > self._lifted(victim) and self._gain[move.colour] <= 0
        if move.target in sensors.dead and (unwatched or not sent_home):
            proof = Proof.UNSEEN
        elif victim and not sent_home:
            if not self.swapped(move, move.target):
                return None
            proof = Proof.UNSEEN if unwatched else Proof.PLAIN
        else:
            counted = not victim and any(move.target in self.turn.paths.get(hole, ()) for hole in others)
            proof = Proof.DOUBTFUL if counted else Proof.PLAIN
        if move.via in sensors.full:
            return None if proof is Proof.UNSEEN else Proof.UNFINISHED
        return proof

    def _arrived_first(self, move: Move) -> bool:
        """Whether the peg on the target was there before this one left, and its own hole is still empty."""
        seen = move.source not in self._blamed and move.source not in self._sensors.dead
        return seen and self._sensors.changed[move.target] < self.left(move)

    def _rests_on_victim(self, move: Move) -> bool:
        """Whether the peg has captured at the near end of a warp, and not gone on yet."""
        via = move.via
        if via is None or via not in self.position.occupants or via not in self._sensors.full:
            return False
        return self.has_left(move) and self.swapped(move, via)

    def left(self, move: Move) -> int:
        """When the mover left its place."""
        if move.enters:
            due = self._sensors.in_home[move.colour] - self._gain[move.colour]
            return self._sensors.fell_below[move.colour, due]
        return self._sensors.changed[move.source]

    def _own_missing(self) -> list[Hole]:
        return [hole for hole in self.missing if self.position.occupants[hole] == self.position.turn]

    def _lifted(self, colour: Colour) -> int:
        """How many of the colour's pegs that may be captured are off their holes."""
        return sum(victim == colour and self._sensors.empty(hole) for hole, victim in self.turn.victims.items())

    def _unowed(self, colour: Colour) -> int:
        """Pegs in this home that no capture, made or begun, accounts for."""
        taken = [*(self.move.captures if self.move else ()), *(move.via for move in self._warping)]
        taken += [move.target for move in self.turn.later]
        holes = [hole for hole, victim in self.turn.victims.items() if victim == colour]
        return max(0, self._gain[colour] - sum(hole in taken or hole not in self._sensors.full for hole in holes))

    def _on_the_way(self) -> Iterator[Stray]:
        yield from (Stray(StrayKind.COUNTING, move.via, move.source) for move in self._warping if move.via)
        if self.move or not self.extra:
            return
        changed = self._sensors.changed.__getitem__
        extra, moves = sorted(self.extra, key=changed), self.turn.moves
        # A right move stays right while another peg is out of place.
        made = next((m for h in extra if len(extra) > 1 for m in moves if m.target == h and self.has_left(m)), None)
        explained = {made.source} if made else set()
        lifted = {hole: path for hole, path in self.turn.paths.items() if hole not in self._sensors.full}
        for hole in extra:
            if made and hole == made.target:
                continue
            counters = [source for source, path in lifted.items() if source not in explained and hole in path]
            origin = max(counters, key=changed) if counters else self._origin(hole, explained)
            explained.add(origin or hole)
            yield Stray(StrayKind.COUNTING if counters else StrayKind.WRONG, hole, origin)

    def _at_home(self) -> Iterator[Stray]:
        sensors = self._sensors
        for colour, count in self.surplus.items():
            pegs = self.position.pegs[colour]
            vacated = [hole for hole in pegs if sensors.empty(hole)]
            taken = [hole for hole in pegs if hole in sensors.full and sensors.refilled[hole] > self.turn.since]
            for hole in sensors.newest(colour, full=True)[:count]:
                if vacated:
                    yield Stray(StrayKind.PARKED, hole, vacated.pop())
                elif taken or self.missing:
                    lost = max(taken, key=sensors.refilled.__getitem__, default=None)
                    yield Stray(StrayKind.OUSTED, hole, self._origin(lost, ()), lost)

    def _origin(self, hole: Hole | None, explained: Collection[Hole]) -> Hole | None:
        sensors, position = self._sensors, self.position
        homes = [h for colour, gain in self._gain.items() if gain < 0 for h in sensors.newest(colour, full=False)]
        hidden = [move.source for move in self.turn.moves if move.target in sensors.dead]  # it may have arrived

        def likelihood(origin: Hole) -> tuple[int, ...]:
            colour = HOME_OF.get(origin) or position.occupants[origin]
            is_out, is_recent = origin not in HOME_OF, sensors.changed[origin] >= self.turn.popped
            enters = not is_out and hole == position.board.start(colour)
            return (
                origin in self._blamed and origin not in hidden and (is_out or enters),
                is_out or hole is None or sensors.changed[origin] <= sensors.changed[hole],
                enters and is_recent,
                is_out,
                enters,
                hole is None or sensors.changed[origin] <= sensors.changed[hole],
                LANE_OF.get(hole or "") == colour,
                is_recent and colour == position.turn,
                sensors.changed[origin],
            )

        return max((h for h in self.missing + homes if h not in explained), key=likelihood, default=None)


# As the first release named them
Kind = StrayKind
Reading = BoardReading
