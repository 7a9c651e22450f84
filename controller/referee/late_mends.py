"""A miscount may still be put right after the next player has played on: for 12 s, unless its colour pops."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from controller.messages import say
from controller.referee.context import Miscount
from controller.referee.judge import Judge
from controller.referee.judgments import Judgment
from controller.referee.standing import Shift, position_of
from controller.rules import HOME, Hole, Move, Why
from controller.settings import Delays

__all__: list[str] = []


def miscount_among(movers: Sequence[Shift], owed: Iterable[Move], until: int) -> Miscount | None:
    """The first of these pegs, if it has missed the target of a move that was owed and captures nothing."""
    for move in owed if movers else ():
        colour, source, hole = movers[0].colour, movers[0].source or HOME, movers[0].target
        if (colour, source) == (move.colour, move.source) and hole != move.target and not move.captures:
            return Miscount(colour, hole, _beyond(hole, (*move.path, move.target)) or (move.target,), until)
    return None


def late_mend(judge: Judge, delays: Delays, t: int) -> Iterator[Judgment]:
    """It is ruled between two turns, so that no roll is lost. The next roll waits for that."""
    peg, miscount = judge.board.put_right_late, judge.search.context.miscount
    if peg and miscount:
        wait = 0 if judge.held else delays.wrong if peg.place == miscount.way[-1] else delays.counting
        between_turns = not (judge.game.moves or judge.is_amiss) and judge.search.told in judge.board.path
        act = partial(_rule, judge, miscount, peg.place, t, t + delays.counting)
        yield Judgment(("put right late", peg), wait if between_turns else None, act)


def _rule(judge: Judge, miscount: Miscount, hole: Hole, t: int, until: int) -> None:
    colour, position = miscount.colour, judge.game.position
    judge.search.context.miscount = Miscount(colour, hole, _beyond(hole, miscount.way), until)
    if mended := position_of(position, position.out - {(miscount.hole, colour)} | {(hole, colour)}):
        judge.search.pops.spend(judge.held.t if judge.held else t)
        judge.rule(Why.STANDS, mended, say("ruled_stands"), t)


def _beyond(hole: Hole, way: tuple[Hole, ...]) -> tuple[Hole, ...]:
    return way[way.index(hole) + 1 :] if hole in way else ()
