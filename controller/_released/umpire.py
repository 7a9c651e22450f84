"""The umpire of release 0.1.0: today's judge, with the attributes that it had then."""

from collections.abc import Iterator
from dataclasses import dataclass

from controller._released.blame import Blame
from controller._released.reading import BoardReading
from controller.referee.judge import Judge
from controller.referee.judgments import Judgment
from controller.referee.pops import Fate
from controller.rules import Colour, Hole


@dataclass
class WaitingPop:
    """A pop that has not become a roll yet."""

    t: int
    doubtful: bool
    face: int | None = None
    clear: bool = False


class Umpire(Judge):
    def findings(self, t: int) -> Iterator[Judgment]:
        self.look(t)
        return super().findings(t)

    @property
    def pop(self) -> WaitingPop | None:
        held = self.held
        return WaitingPop(held.t, held.fate is Fate.DOUBTFUL, held.face, not self.game.moves) if held else None

    @property
    def packed_away(self) -> bool:
        return self.way_back.packed_away

    def misplaced_by_undo(self) -> list[Hole]:
        return self.way_back.misplaced_by_undo()

    @property
    def spare(self) -> dict[Colour, int]:
        return self.search.context.spare

    @property
    def blame(self) -> Blame:
        blame = Blame(self.board.sensors)
        if complaint := self.complaint:
            blame.strays, blame.holes, blame.complaint = complaint.strays, complaint.holes, complaint.words
        return blame

    @property
    def reading(self) -> BoardReading:
        return BoardReading(self.board.sensors, self.search.told.turn, self.spare, self.blame.holes)
