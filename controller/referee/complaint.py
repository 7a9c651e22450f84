"""The mistake that stands, so that it buzzes once and its way back can be lit."""

from dataclasses import dataclass, field

from controller.messages import Words
from controller.referee.explanation import Explanation
from controller.referee.shown import Shown
from controller.referee.strays import Stray
from controller.rules import Colour, Hole
from controller.rules.board import HOME_OF

__all__: list[str] = []


@dataclass
class Complaint:
    words: Words
    buzzed: int
    culprit: Colour | None = None  # whose peg it is
    strays: list[Stray] = field(default_factory=list)  # those that have been judged, and are still astray
    holes: set[Hole] = field(default_factory=set)  # theirs, and those that they came from
    away: dict[Colour, int] = field(default_factory=dict)  # for a peg from a home: how many that home then lacked

    def add(self, stray: Stray, board: Explanation) -> None:
        self.strays.append(stray)
        self.holes |= stray.holes
        if colour := HOME_OF.get(stray.origin or ""):
            self.away[colour] = board.lacks(colour)

    def follow(self, board: Explanation) -> None:
        """Forgets the pegs that are astray no longer. While a move is only guessed, those under a hand are kept."""
        astray = {stray.hole for stray in board.strays}
        if Shown.HIDDEN in board.shown.values():
            astray |= board.sensors.hidden
        self.strays = [stray for stray in self.strays if stray.hole in astray]
        self.away = {colour: n for colour, n in self.away.items() if board.lacks(colour) >= max(1, n)}

    def ways_back(self, board: Explanation) -> list[Hole]:
        """The holes that its pegs have yet to return to."""
        homes = [hole for hole in self.holes if HOME_OF.get(hole) in self.away and board.sensors.empty(hole)]
        return sorted([*homes, *self.holes.intersection(board.missing)])
