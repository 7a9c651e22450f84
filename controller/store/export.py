"""Stored games as text and as JSON."""

from collections.abc import Callable, Sequence
from functools import reduce
from itertools import count, zip_longest
from operator import add

from controller.messages import Wording, Words, say
from controller.referee.announcer import describe, describe_pass
from controller.referee.events import move_fields
from controller.referee.house_rule import question_about
from controller.rules import HOME, Colour, Hole, Move, Position, Roll, Ruling, Why, players_text
from controller.settings.paint import Paint
from controller.store.history import Summary, totals
from controller.store.history import summary_of as summary_of
from controller.store.schema import StoredGame

VERSION = 1


def describe_roll(roll: Roll, tell: Callable[[Move], Words] = describe) -> Words:
    """Any of `Game.steps`: a roll or a ruling. `tell` words its move."""
    if isinstance(roll, Ruling):
        return _describe_ruling(roll)
    popped = say("roll", player=roll.position.turn, die=roll.die)
    if roll.move:
        return tell(roll.move) if roll.free else popped + tell(roll.move)
    if roll.free:
        return say("to_enter", player=roll.position.turn)
    return popped + describe_pass(roll) if roll.why_passed else popped


def came_or_went(ruling: Ruling) -> tuple[Colour, ...]:
    """The colours that have joined or left by this ruling."""
    before, after = ({*at.colours} - {*at.sitting_out} for at in (ruling.position, ruling.after))
    changed = {Why.LEFT: before - after, Why.JOINED: after - before}.get(ruling.why, set())
    return tuple(sorted(changed, key=ruling.after.board.colours.index))


def is_a_skip(ruling: Ruling) -> bool:
    was = ruling.position
    return ruling.why not in (Why.RULE, Why.STANDS) and ruling.after == was.with_turn(was.left_of(was.turn))


def _describe_ruling(ruling: Ruling) -> Words:
    if players := came_or_went(ruling):
        return say(f"history_{ruling.why}", players=players)
    was, now = ruling.position, ruling.after
    shifts = [_describe_shift(*shift) for shift in shifts_between(was, now)]
    if ruling.why is Why.RULE:
        questions = (question_about({name: value}, ruling.before.rules) for name, value in ruling.rule.items())
        told = [*shifts, *(say("history_rule", question=question) for question in questions)]
        return reduce(add, told) if told else say("ruled_rule")
    if ruling.why is Why.STANDS:
        return reduce(add, [*shifts, say("history_stands", player=now.turn)])
    if is_a_skip(ruling):
        return say("ruled_skip", player=was.turn)
    return say("history_set", player=now.turn)


def shifts_between(was: Position, now: Position) -> list[tuple[Colour, Hole, Hole]]:
    """Each peg that stands elsewhere, such as `("red", "T3", "T8")`. Pegs that went home come last."""
    shifts = []
    for colour in now.colours:
        before, after = was.pegs.get(colour, ()), now.pegs[colour]
        left, reached = [h for h in before if h not in after], [h for h in after if h not in before]
        # Pegs are listed hindmost first. They are paired from the front, so a peg that came out is the hindmost.
        shifts += [(colour, *ends) for ends in zip_longest(left[::-1], reached[::-1], fillvalue=HOME)]
    return sorted(shifts, key=lambda shift: shift[2] == HOME)


def _describe_shift(colour: Colour, source: Hole, target: Hole) -> Words:
    if target == HOME:
        return say("captures", colour=colour)
    return say("enters" if source == HOME else "moves", player=colour, source=source, target=target)


def summary_as_data(summary: Summary) -> dict[str, object]:
    counts = {key: value for key, value in summary.tally.items() if key != "faces"}
    heading = {"game": summary.id, "started": summary.started, "players": summary.players}
    return {"version": VERSION, **heading, "seats": summary.seats.as_data(), **counts}


def summary_as_text(summary: Summary) -> str:
    winner = tuple(summary.tally["winner"])
    result = f"{summary.name(winner)} won" if winner else "unfinished"
    result += "".join(f", then {summary.name(player)}" for player in summary.standings[1:])
    if rulings := summary.tally["rulings"]:
        result += f" ({rulings} ruling{'s' * (rulings > 1)})"
    players, started = ", ".join(map(summary.name, summary.players)), summary.started[:16].replace("T", " ")
    return f"{summary.id:5}  {started}  {summary.tally['pops']:4} pops  {players}: {result}"


def totals_as_text(summaries: Sequence[Summary]) -> str:
    rows, columns = totals(summaries), ("games", "wins", "captures", "sixes")
    width = max(map(len, rows), default=0)
    lines = [" " * width + "".join(f"{column:>10}" for column in columns)]
    lines += [name.ljust(width) + "".join(f"{row[column]:10,}" for column in columns) for name, row in rows.items()]
    return "\n".join(lines)


def game_as_data(stored: StoredGame, language: str, paint: Paint = ()) -> dict[str, object]:
    start, wording = stored.game.start, Wording(language, stored.seats.names, dict(paint))
    rolls = [
        {
            "colour": roll.position.turn,
            "die": roll.die,
            "free": roll.free,
            "move": move_fields(roll.move) if roll.move else None,
            "after": str(roll.after),
            "text": wording(describe_roll(roll)),
        }
        for roll in stored.game.rolls
    ]
    opening = {"colours": start.position.board.colours, "rules": start.rules.as_data(), "start": str(start.position)}
    rulings: list[dict[str, object]] = []
    for n, step in enumerate(stored.game.steps):
        if isinstance(step, Ruling):
            facts: dict[str, object] = {
                "why": step.why,
                "position": str(step.after),
                "sitting_out": step.after.sitting_out,
            }
            facts |= {"rule": step.rule} if step.rule else {}
            rulings.append({"after_rolls": n - len(rulings), **facts, "text": wording(describe_roll(step))})
    ending = {"position": str(stored.game.position), **({"fault": stored.fault} if stored.fault else {})}
    return {**summary_as_data(summary_of(stored)), **opening, "rolls": rolls, "ruled": rulings, **ending}


def game_as_text(stored: StoredGame, language: str, paint: Paint = ()) -> str:
    game, summary, wording = stored.game, summary_of(stored), Wording(language, stored.seats.names, dict(paint))
    lines = [f"Game {summary_as_text(summary).strip()}", f"players {players_text(game.start.players)}"]
    lines += [f"position {game.start.position}", ""]
    numbers = count(1)
    for step in game.steps:
        text = wording(describe_roll(step))
        ruled = isinstance(step, Ruling)
        lines += [f"      Ruling: {text}", f"      {step.after.in_full}"] if ruled else [f"{next(numbers):4}. {text}"]
    if stored.fault:
        lines.append(f"      The rest of this game cannot be read: {stored.fault}")
    return "\n".join([*lines, "", f"position {game.position}", "", totals_as_text([summary])])
