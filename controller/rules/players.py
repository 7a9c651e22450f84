"""Who holds which colours."""

import re
from collections.abc import Iterable

from controller.errors import InputError
from controller.rules.board import Colour, parse_colour
from controller.rules.position import Position

Player = tuple[Colour, ...]
Players = tuple[Player, ...]

MAX_TEXT = 200


def parse_players(text: str) -> Players:
    """`red green`, or `red+yellow green+blue` for two players with two colours each."""
    if len(text) > MAX_TEXT:
        raise InputError(f"the list of players is longer than {MAX_TEXT} characters. Write it like: red green")
    words = re.sub(r" ?\+ ?", "+", " ".join(text.replace(",", " ").split())).split()
    players = tuple(tuple(parse_colour(name) for name in word.split("+")) for word in words)
    colours = [colour for player in players for colour in player]
    if len(set(colours)) < len(colours):
        raise InputError("a colour is named twice among the players")
    if len(players) < 2:
        raise InputError("a game needs at least two players, such as: red green")
    if len({len(player) for player in players}) > 1:
        raise InputError("every player needs the same number of colours, such as: red+yellow green+blue")
    return players


def players_text(players: Players) -> str:
    return " ".join("+".join(player) for player in players)


def seat(colours: Iterable[Colour], players: Players | None) -> Players:
    """The players for these colours: those given, or else one to each colour."""
    alone = tuple((colour,) for colour in colours)
    if players and sorted(sum(players, ())) != sorted(sum(alone, ())):
        raise InputError(
            f"the players ({players_text(players)}) must hold just the colours of the position ({players_text(alone)})"
        )
    return players or alone


def player_of(colour: Colour, players: Players) -> Player:
    return next(player for player in players if colour in player)


def finishers(position: Position, players: Players) -> Players:
    """The players who have every peg in."""
    return tuple(player for player in players if all(map(position.finished, player)))


def winner(position: Position, players: Players) -> Player | None:
    return next(iter(finishers(position, players)), None)
