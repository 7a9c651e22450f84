"""Who is likely to win, and what each move does to that."""

from math import exp

from controller.coach.features import views
from controller.coach.network import trained
from controller.coach.threats import threats_under
from controller.rules import CLASSIC, Game, Move, Player, Players, Position, Rules, seat, winner
from controller.rules.players import player_of

Chances = dict[Player, float]


def estimate(position: Position, players: Players, rules: Rules) -> Chances:
    """Each of these players' chance to finish before the others, with the colour in turn about to pop."""
    if first := winner(position, players):
        return {player: float(player == first) for player in players}
    # Whoever sits out cannot finish first, unless that goes for everyone.
    able = tuple(player for player in players if set(player).isdisjoint(position.sitting_out)) or players
    seen = views(position, able, rules, threats_under(position.board, rules))
    weights = {player: exp(sum([trained().strength(seen[colour]) for colour in player])) for player in able}
    total = sum(weights.values())
    return {player: weights.get(player, 0.0) / total for player in players}


def chances(game: Game | Position, players: Players | None = None, rules: Rules = CLASSIC) -> Chances:
    """Each player's chance to win. A move that is owed is taken to be played well.

    A game knows its players and rules. For a bare position they default to one player a colour, and classic.
    """
    if isinstance(game, Position):
        return estimate(game.with_turn(game.turn), seat(game.colours, players), rules)
    if game.winner:
        return {player: float(player == game.winner) for player in (*game.players, game.winner)}
    if not game.moves:
        return estimate(game.position, game.players, game.rules)
    mover = holder(game, game.moves[0])
    return max(outcomes(game), key=lambda outcome: outcome[mover])


def holder(game: Game, move: Move) -> Player:
    return player_of(move.colour, game.players)


def racing(game: Game) -> Players:
    """The players who have yet to finish."""
    return tuple(player for player in game.players if not all(map(game.position.finished, player)))


def outcomes(game: Game) -> list[Chances]:
    """The chances after each of `game.moves`."""
    assert game.last is not None
    players = racing(game)
    rolls = (game.last.played(move).with_free_entries() for move in game.moves)
    return [estimate(roll.after, players, game.rules) for roll in rolls]
