"""The board between games: which homes are ready to play, and whether the last game has been put away."""

from controller.referee.explanation import Explanation
from controller.referee.habits import A_CARRY
from controller.referee.sensors import Sensors
from controller.rules import Board, Colour, Game, Hole, Position, Rules
from controller.rules.board import HOME_OF, HOMES, OUT, PEGS


class Homes:
    """Where the rules begin with a peg on START, that peg counts as part of its home."""

    def __init__(self, sensors: Sensors, board: Board, rules: Rules) -> None:
        self._sensors = sensors
        self._starts = {colour: board.start(colour) for colour in board.colours} if rules.start_out else {}
        self.needed = rules.pegs  # for a home to play. In a short game it may hold more

    @property
    def pegs_out(self) -> list[Hole]:
        waiting = {self._starts[colour] for colour in self._starts if self._on_start(colour)}
        return sorted((self._sensors.full & OUT) - waiting)

    @property
    def mixed_up(self) -> list[Hole]:
        """The home holes in which a camera sees a peg of another colour."""
        return sorted(hole for hole, colour in self._sensors.colours.items() if HOME_OF.get(hole, colour) != colour)

    @property
    def enough(self) -> bool:
        """Whether two could play, if need be with a peg lost."""
        return sum(self.count(colour) >= max(1, self.needed - 1) for colour in HOMES) > 1

    def count(self, colour: Colour) -> int:
        """A dead hole is taken for full, in a home that is in use."""
        sensors = self._sensors
        at_home = PEGS - sum(map(sensors.empty, HOMES[colour])) if sensors.in_home[colour] else 0
        return min(PEGS, at_home + self._on_start(colour))

    def start_is_hidden(self, colour: Colour) -> bool:
        """Whether this colour's empty START was under a hand already, or soon after, when its home lost a peg."""
        sensors, start = self._sensors, self._starts.get(colour)
        if not start or start not in sensors.hidden - sensors.full:
            return False
        return sensors.left_home(colour, since=sensors.covered[start] - A_CARRY)

    def put_away(self, game: Game, reading: Explanation, *, cleared: bool) -> bool:
        """Whether the game is plainly done with. `cleared`: the board has been without any peg at all."""
        if (not self._starts and not self._sensors.full.isdisjoint(OUT)) or self.pegs_out or not self.enough:
            return False
        position, sensors = game.position, self._sensors
        here = [colour for colour in position.colours if sensors.in_home[colour]]
        asked_for = (hole for colour, hole in self._starts.items() if position.occupants.get(hole, colour) != colour)
        if not game.over and not sensors.full.isdisjoint(asked_for) and self.could_be(position):
            return False  # another colour's peg is back on a START, as the lights asked
        if game.over or cleared:
            return True
        if reading.agrees and position.occupants:
            return False  # pegs that stand on each other's START have not come home
        if all(self.count(colour) < PEGS - position.lost.count(colour) for colour in HOMES):
            return False
        if not here:
            return True
        out = {c: set(position.pegs[c]) - sensors.dead - {self._starts.get(c)} for c in position.colours}
        spare = reading.context.spare
        ready = {
            c: PEGS - position.lost.count(c) + min(spare.get(c, 0), position.lost.count(c)) - len(out[c]) for c in here
        }
        home = {c: min(len(out[c]), max(0, self.count(c) - ready[c])) for c in here}
        come_home, in_a_hand = sum(home.values()), sum(len(out[c]) - home[c] for c in here)
        # A capture sends the victim home, but never the mover too.
        mover_and_more = 0 < home.get(position.turn, 0) < come_home
        if game.moves and reading.under_way() and not (reading.unexplained or mover_and_more):
            return False
        if come_home:
            return in_a_hand <= min(1, come_home - 1)  # one may be lost, if others have come home
        # Pegs that have left with their colour end the game only if they leave nobody to play against.
        return not in_a_hand and len(here) < 2 and any(out.values())

    def could_be(self, position: Position) -> bool:
        """Whether no home holds more pegs than this position gives it."""
        return all(self._sensors.in_home[c] <= position.at_home(c) + position.lost.count(c) for c in position.colours)

    def _on_start(self, colour: Colour) -> bool:
        """A camera may see the peg on START while the hand still hides the gap in its home."""
        sensors = self._sensors
        if self._starts.get(colour) not in sensors.full:
            return False
        return sensors.in_home[colour] < PEGS or not sensors.hidden.isdisjoint(HOMES[colour])
