"""A miscount may still be put right after the next player has played on, until its colour moves again."""

from collections.abc import Iterator
from functools import partial

from controller.messages import say
from controller.referee.habits import PUT_RIGHT_LATE, Displaced
from controller.referee.judge import Judge
from controller.referee.judgments import Judgment
from controller.referee.standing import position_of
from controller.rules import HOME, Why
from controller.settings import Delays

__all__: list[str] = []


class LateMends:
    def __init__(self, judge: Judge, delays: Delays) -> None:
        self._judge, self._delays = judge, delays

    def allow(self) -> None:
        """Before the pegs are ruled to stand: notes the rest of the way of a peg that has gone the wrong count."""
        search = self._judge.search
        for shift in search.shifts[:1]:
            for move in (move for move in self._judge.game.moves if move.source == (shift.source or HOME)):
                way = move.path[move.path.index(shift.target) + 1 :] if shift.target in move.path else ()
                if move.colour == shift.colour and not move.captures and shift.target != move.target:
                    search.context.late_mends[shift.target, shift.colour] = (*way, move.target)

    def findings(self, t: int) -> Iterator[Judgment]:
        if peg := self._mended_peg():
            arrived = peg.place == self._judge.search.context.late_mends[peg.origin, peg.colour][-1]
            wait = self._delays.wrong if arrived else self._delays.counting
            yield Judgment(("put right late", peg), wait, partial(self._rule, peg, t))

    def before_a_pop(self, t: int) -> None:
        if peg := self._mended_peg():
            self._rule(peg, t)

    def _mended_peg(self) -> Displaced | None:
        judge, board, roll = self._judge, self._judge.board, self._judge.game.last
        if board.play is not judge.search.told or judge.is_amiss or (roll and roll.free and judge.game.moves):
            return None
        pegs = (peg for peg, (habit, _) in board.displaced.items() if habit is PUT_RIGHT_LATE)
        return next((peg for peg in pegs if peg.place not in board.position.occupants), None)

    def _rule(self, peg: Displaced, t: int) -> None:
        """Only that peg changes its hole. A roll that is owed is given again."""
        judge, mends = self._judge, self._judge.search.context.late_mends
        position, die, popped = judge.game.position, judge.game.die, judge.search.told.turn.popped
        way = mends.pop((peg.origin, peg.colour))
        mends[peg.place, peg.colour] = way[way.index(peg.place) + 1 :]
        mended = position_of(position, position.out - {(peg.origin, peg.colour)} | {(peg.place, peg.colour)})
        assert mended is not None
        judge.rule(Why.STANDS, mended, say("ruled_stands"), t)
        if die:
            judge.roll_again([die], popped, ())
