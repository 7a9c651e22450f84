"""Scores for moves: the network's chances, with a close call settled by looking one pop ahead."""

from functools import cache, partial
from operator import itemgetter
from statistics import fmean

from controller.coach.odds import estimate, holder, outcomes, racing
from controller.rules import FACES, Game, Move, Roll, winner
from controller.rules.players import player_of
from controller.rules.turns import pop

# Looking ahead costs about seven estimates a move, and seldom overturns a wider lead than this.
CLOSE = 0.004


def scores(game: Game) -> list[float]:
    """For each of `game.moves`, the mover's chance to win after it, or to take the next place once someone has won."""
    if not game.moves:
        return []
    mover = holder(game, game.moves[0])
    values = [outcome[mover] for outcome in outcomes(game)]
    if len(values) > 1:
        # Two moves at most, which bounds the time of a hint.
        best, second, *_ = sorted(range(len(values)), key=values.__getitem__, reverse=True)
        close = values[best] - values[second] < CLOSE
        if close and foresee(game, game.moves[second]) > foresee(game, game.moves[best]):
            # Trading scores keeps them comparable with those of the other moves, and with `chances`.
            values[best], values[second] = values[second], values[best]
    return values


def foresee(game: Game, move: Move) -> float:
    """The mover's chance after this move, averaged over the faces of the next pop, each played as suits its popper."""
    assert game.last is not None
    played, players, rules = game.last.played(move).with_free_entries(), racing(game), game.rules
    mover = holder(game, move)
    if first := winner(played.after, players):
        return float(first == mover)
    popper = player_of(played.after.turn, players)
    judge = cache(partial(estimate, players=players, rules=rules))  # faces with no move lead to the same position
    rolls = (pop(played.after, die, rules, played) for die in FACES)
    return fmean(max((judge(end.after) for end in _endings(roll)), key=itemgetter(popper))[mover] for roll in rolls)


def _endings(roll: Roll) -> list[Roll]:
    """Each way in which a fresh roll can be settled."""
    if roll.free or not roll.moves:
        return [roll.with_free_entries()]
    return [roll.played(move) for move in roll.moves]
