"""Which of a roll's moves may be made, and which are lit, for whoever sits at that colour."""

from controller import coach
from controller.messages import Words, say
from controller.rules import Game, Hole, Move, Roll
from controller.settings import Seat, Seats


class MoveGuide:
    def __init__(self, seats: Seats) -> None:
        self.seats = seats
        self.hinted_at = 0  # when the last hint was asked for
        self._moves: tuple[Move, ...] = ()  # those of the roll that the choice and the hint belong to
        self._chosen: Move | None = None
        self._hint: tuple[Move, Words] | None = None

    def allowed(self, game: Game) -> tuple[Move, ...]:
        """The moves of the last roll that hands may make. A player who is not at the table allows one, or none yet."""
        roll = game.last
        if roll is None:
            return ()
        seat = self._seat(roll)
        if seat.player == "person" or len(roll.moves) < 2:
            return roll.moves
        self._chosen = roll.move or game.picked or self._chosen
        if self._chosen is None and seat.computer and game.moves:
            self._chosen = coach.choose(game, seat.player)
        return (self._chosen,) if self._chosen else ()

    def lit(self, game: Game) -> tuple[Move, ...]:
        """The moves whose lights may show."""
        roll = game.last
        if roll is None:
            return ()
        seat = self._seat(roll)
        shown = seat.lights == "always" or seat.player != "person" or roll.free or self._hint
        return self.allowed(game) if shown else ()

    def hinted(self, game: Game) -> Move | None:
        return self._hint[0] if self._hint and game.moves is self._moves else None

    def hint_words(self, game: Game) -> Words | None:
        return self._hint[1] if self._hint and game.moves is self._moves else None

    def why_no_hint(self, game: Game) -> Words | None:
        player = game.position.turn
        if not game.moves:
            return say("no_hint_over") if game.over else say("no_hint_yet")
        if self.seats[player].player != "person":
            return say("no_hint_away", player=player)
        return say("no_hint_alone", player=player) if self.seats[player].lights == "never" else None

    def hint(self, game: Game, t: int = 0) -> tuple[Move, Words] | None:
        if self.why_no_hint(game) or not game.last:
            return None
        self._seat(game.last)
        advice = coach.advice(game)
        self._hint, self.hinted_at = (advice.move, say(f"hint_{advice.reason}", colour=advice.colour)), t
        return self._hint

    def forget_the_hint(self) -> None:
        self._hint = None

    def choose(self, game: Game, source: Hole) -> Move | None:
        """A remote player may think again until the move is made."""
        if not game.last or self._seat(game.last).player != "remote":
            return None
        move = next((move for move in game.moves if move.source == source), None)
        self._chosen = move or self._chosen
        return move

    def _seat(self, roll: Roll) -> Seat:
        if roll.moves is not self._moves:
            self._moves, self._chosen, self._hint = roll.moves, None, None
        return self.seats[roll.position.turn]
