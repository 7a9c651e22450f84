"""Games as the page tells them: moves, chances and the die's statistics. Slow, so kept off the server's loop."""

from dataclasses import asdict
from itertools import accumulate

from controller.coach import story
from controller.dice.fairness.stats import die_stats
from controller.messages import Wording
from controller.referee.announcer import narrate
from controller.rules import Game, Roll, Ruling, Why
from controller.settings.paint import Paint
from controller.store import History
from controller.store.export import came_or_went, describe_roll, is_a_skip, shifts_between, summary_as_data
from controller.web.scene import Data
from controller.web.wording import page_wording

LATEST_MOVES = 40
LATEST_GAMES = 200


def so_far(game: Game | None, wording: Wording) -> Data | None:
    if game is None:
        return None
    steps = game.steps
    moves = [_line(step, wording) for step in steps[-LATEST_MOVES:]]
    return {"count": len(steps), "moves": moves, "chart": _chart(game, wording)}


def whole_game(game: Game, wording: Wording) -> Data:
    """A step for the start, and for each roll and ruling. `point` is its place on the chart."""
    start, played = game.start, game.steps
    steps: list[Data] = [{"pegs": start.position.layout, "point": 0}]
    points = accumulate(int(not (step.free or isinstance(step, Ruling))) for step in played)
    for step, point in zip(played, points, strict=True):
        steps.append({**_line(step, wording), "pegs": step.after.layout, "point": point})
    board = {"colours": start.position.board.colours, "rules": start.rules.as_data()}
    return {**board, "steps": steps, "chart": _chart(game, wording)}


def past_game(history: History, number: int, language: str, paint: Paint = ()) -> Data:
    """`cut_short` says that its record is damaged, and that the steps end where it can no longer be read."""
    stored = history.game(number)
    wording = page_wording(Wording(language, stored.seats.names, dict(paint)), stored.game.position.board)
    return {**whole_game(stored.game, wording), "cut_short": bool(stored.fault)}


def past_games(history: History) -> list[Data]:
    return [summary_as_data(summary) for summary in reversed(history.summaries(LATEST_GAMES))]


def die_figures(history: History) -> Data:
    """With how many games the rolls come from, and in how many a remote seat's were left out."""
    tallies = [summary.tally for summary in history.summaries()]
    stats = die_stats([list(map(int, tally["faces"])) for tally in tallies])
    games, remote = sum(bool(tally["faces"]) for tally in tallies), sum(bool(tally["remote"]) for tally in tallies)
    return {**asdict(stats), "games": games, "remote_games": remote}


def _line(step: Roll, wording: Wording) -> Data:
    text = wording(describe_roll(step, narrate))
    if isinstance(step, Ruling):
        shifts = shifts_between(step.position, step.after) if step.why in (Why.STANDS, Why.RULE) else []
        stood = {"colour": shifts[0][0], "from": shifts[0][1], "to": shifts[0][2]} if shifts else {}
        colour = next(iter(came_or_went(step)), step.position.turn if is_a_skip(step) else step.after.turn)
        return {"colour": colour, "die": None, "ruling": True, "text": text, **stood}
    moved = {"from": step.move.source, "to": step.move.target} if step.move else {}
    return {"colour": step.position.turn, "die": step.die, "text": text, **moved}


def _chart(game: Game, wording: Wording) -> Data:
    chances, turning = story(game)
    lines = [
        {
            "colours": player,
            "name": wording.names.get(player[0], ""),
            "chances": [round(100 * point[player]) for point in chances],
        }
        for player in game.everyone
    ]
    turns = [
        {
            "point": turn.point,
            "colour": turn.player[0],
            "swing": round(100 * turn.swing),
            "text": wording(narrate(turn.move)),
        }
        for turn in turning
    ]
    return {"lines": lines, "turning": turns}
