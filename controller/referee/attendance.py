"""Who has come to the table, and who has gone, in the middle of a game."""

from collections.abc import Collection

from controller.referee.explanation import Explanation
from controller.referee.sensors import NEVER, Sensors
from controller.referee.standing import spare_pegs
from controller.rules import Colour, Game, Position
from controller.rules.board import HOMES, PEGS

_WILLING_FOR = 120_000  # after this, a spare colour's pegs were only being played with


class Attendance:
    def __init__(self, sensors: Sensors) -> None:
        self._sensors = sensors
        self._idle: dict[Colour, int] = {}  # since when each colour that takes no turns has been watched

    def watch_since(self, t: int) -> None:
        """A colour that has filled its home since this time, which is before the game began, wants to join."""
        self._idle = dict.fromkeys(HOMES, t)

    def look(self, position: Position, t: int, *, restoring: bool) -> None:
        """Pegs that are put back after a spill ask for nothing."""
        idle = (colour for colour in HOMES if colour not in position.colours or colour in position.sitting_out)
        self._idle = {colour: t if restoring else self._idle.get(colour, t) for colour in idle}

    def willing(self, position: Position, t: int) -> dict[Colour, int]:
        """The idle colours that have filled their home or re-seated a peg, and when."""
        asked = {colour: self._asked(position, colour, since) for colour, since in self._idle.items()}
        return {colour: when for colour, when in asked.items() if when > max(self._idle[colour], t - _WILLING_FOR)}

    def reseated(self, colour: Colour, asked: int) -> bool:
        """Whether this colour asked by putting a lifted peg back, and has lifted no home peg since."""
        sensors = self._sensors
        put_back = not sensors.in_home[colour] or self._has_made_up_a_gap(colour)
        return put_back and all(sensors.emptied[hole] < asked for hole in HOMES[colour])

    def gone(self, position: Position, reading: Explanation, known: Collection[Colour] = ()) -> list[Colour]:
        """The colours with no peg on the board, as long as another is there to play on.

        One that is `known` to have gone stays so while a hand hides its holes.
        """
        sensors = self._sensors
        # A winner who tidies her pegs into her home has left too.
        may_be_gone = [c for c in position.colours if not sensors.in_home[c] or position.finished(c)]
        if not may_be_gone:
            return []
        on_the_way = {colour for _, colour in reading.out} | {move.colour for move in reading.moves if reading.shown}
        # A colour that plays with one peg has none on the board whenever it moves.
        owed = reading.context.last_told.turn.moves
        on_the_way |= {move.colour for move in owed if position.lost.count(move.colour) == PEGS - 1}
        gone = [
            colour
            for colour in may_be_gone
            if colour not in on_the_way
            and (colour in known or sensors.hidden.isdisjoint([*HOMES[colour], *position.pegs[colour]]))
            if any(map(sensors.empty, position.pegs[colour])) or position.at_home(colour)
        ]
        return gone if any(position.plays(colour) for colour in position.colours if colour not in gone) else []

    def may_be_moving(self, colour: Colour, game: Game, popped: int) -> bool:
        """Whether its one peg out may be in a hand for a capture or its own move, and not because it is leaving.

        A peg over a dead sensor may well be there still, so it is counted only if it has a move to make.
        """
        resting = self._sensors.dead.difference(move.source for move in game.moves)
        pegs = [hole for hole in game.position.pegs[colour] if hole not in resting]
        fell_below = self._sensors.fell_below
        if len(pegs) != 1:
            return False
        if colour == game.position.turn and game.moves:
            return fell_below[colour, PEGS - 1] < popped  # a hand picks up a home peg or two at any time
        held_first = fell_below[colour, 1] < self._sensors.changed[pegs[0]]
        return held_first if colour == game.position.turn else any(pegs[0] in move.captures for move in game.moves)

    def was_packing(self, colour: Colour, position: Position, t: int) -> bool:
        """Whether a colour that is gone had begun to pack by then.

        One that held every peg but its only mover had not. `may_be_moving` allows more, as no other peg has moved.
        """
        sensors, out = self._sensors, position.pegs[colour]
        from_home = [sensors.fell_below[colour, count + 1] for count in range(position.at_home(colour))]
        from_the_track = [sensors.changed[hole] for hole in out if hole not in sensors.dead]
        only_held = len(out) == 1 and all(lifted < t for lifted in from_home)
        return any(lifted < t for lifted in from_home + from_the_track) and not only_held

    def _has_made_up_a_gap(self, colour: Colour) -> bool:
        """Whether its home has lost a peg while the colour was idle, and is back at the number that it had."""
        sensors = self._sensors
        return sensors.fell_below[colour, sensors.in_home[colour]] > self._idle[colour]

    def _asked(self, position: Position, colour: Colour, since: int) -> int:
        sensors = self._sensors
        count = sensors.in_home[colour]
        if not count:
            return max((sensors.refilled[hole] for hole in position.pegs.get(colour, ())), default=NEVER)
        reseated = self._has_made_up_a_gap(colour)
        if colour in position.colours:
            asked = reseated or (count == position.at_home(colour) and sensors.fell_below[colour, 1] > since)
        else:
            needed = PEGS - spare_pegs(position)
            one_lost = count == needed - 1 and sensors.fell_below[colour, PEGS] <= since
            asked = sensors.home_is_full(colour) or count >= needed or (reseated and one_lost)
        return sensors.changed[sensors.newest(colour, full=True)[0]] if asked else NEVER
