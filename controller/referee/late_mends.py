"""A miscount that was played on from may be put right for 12 s, unless its colour pops or another move is made."""

from collections.abc import Iterator, Sequence
from functools import partial

from controller.messages import say
from controller.referee.context import Miscount
from controller.referee.judge import Judge
from controller.referee.judgments import Judgment
from controller.referee.standing import Shift, position_of
from controller.rules import HOME, Game, Hole, Move, Why
from controller.rules.turns import memory_after
from controller.settings import Delays

__all__: list[str] = []


def miscount_among(movers: Sequence[Shift], game: Game, delays: Delays, t: int) -> Miscount | None:
    """The first of these pegs, if it has missed the target of a move that was owed, and fits no later pop."""
    for move in game.moves if movers and not movers[0].as_a_move(game.rules) else ():
        colour, source, hole = movers[0].colour, movers[0].source or HOME, movers[0].target
        if (colour, source) == (move.colour, move.source) and hole != move.target and move.via not in move.captures:
            return _open_to_mending(move, hole, delays, t)
    return None


def _open_to_mending(move: Move, hole: Hole, delays: Delays, t: int) -> Miscount:
    return Miscount(move, hole, since=t, until=t + delays.counting)


def late_mend(judge: Judge, delays: Delays, t: int) -> Iterator[Judgment]:
    """Rules that the peg stands where it has been put. Short of its target, it first gets time to be counted on."""
    peg, miscount, told = judge.board.put_right_late, judge.search.context.miscount, judge.search.told
    if peg and miscount:
        on_target = delays.linger if peg.origin in judge.board.at_risk else delays.wrong  # it may be walking home
        wait = 0 if judge.held else on_target if peg.place == miscount.move.target else delays.counting
        # Free entries, and faces that are moved in another order, cannot be rolled again after a ruling.
        mid_roll = told.out_of_order or (judge.game.moves and judge.game.last and judge.game.last.free)
        ready = told in judge.board.path and not (mid_roll or judge.is_amiss)
        act = partial(_rule, judge, miscount, peg.place, delays, t)
        yield Judgment(("put right late", peg), wait if ready else None, act)


def _rule(judge: Judge, miscount: Miscount, hole: Hole, delays: Delays, t: int) -> None:
    """Moves the peg in the game. A roll that is owed is announced again, since its moves may have changed."""
    game, search, move = judge.game, judge.search, miscount.move
    search.context.miscount = None if hole == move.target else _open_to_mending(move, hole, delays, t)
    others = frozenset(peg for peg in game.position.out if peg[0] not in (miscount.hole, hole))
    if mended := position_of(game.position, others | {(hole, move.colour)}):
        owed, popped = search.told.pop if game.moves else None, search.told.turn.popped
        counts_sixes = owed and game.rules.three_sixes == "lose_turn"
        sixes = memory_after(game.last.earlier).sixes if game.last and counts_sixes else None
        search.pops.spend(first.t if (first := owed or judge.held) else t)
        judge.scorer.withdraw_rolls(1 if owed else 0)
        judge.rule(Why.STANDS, mended, say("ruled_mended" if hole == move.target else "ruled_stands"), t, sixes=sixes)
        if owed:
            judge.roll_again(filter(None, [game.die]), popped, ())
