"""The game as a strict board has it, while the family has left it behind.

It tells the family when the board has seen enough to follow them, and which moves the sensors would see exactly as
they see the pegs being put right. Those are among what the board cannot know, so the family avoids them.
"""

from collections.abc import Collection, Iterable, Set
from dataclasses import dataclass, replace

from controller.rules import HOME, Colour, Game, Hole, Move, Position, legal_moves
from controller.rules.board import POPS_AGAIN


@dataclass
class Book:
    game: Game
    wrong: bool = False  # the pegs are not where `game` has them
    popped_since: bool = False  # that they went wrong
    popped_over: bool = False  # with a move owed, so that the board may be holding a pop for the next player
    dead: frozenset[Hole] = frozenset()

    def pop(self, face: int) -> None:
        game = self.game
        if self.wrong:
            self.popped_since = True
        elif game.may_decline:
            self.game = game.then("decline").then("roll", face)
        elif not game.moves:
            self.game = game.then("roll", face)
        else:
            self.popped_over = True

    def would_roll_for(self, colour: Colour, face: int) -> bool:
        """Whether the strict board would take a pop made now for that colour's own."""
        trial = replace(self)
        trial.pop(face)
        return trial.game is not self.game and bool(trial.game.moves) and trial.game.position.turn == colour

    def agrees_with(self, move: Move) -> bool:
        """Whether the pops have happened to bring the strict board to this very move."""
        same = (m for m in self.game.moves if (m.colour, m.source, m.die) == (move.colour, move.source, move.die))
        return not self.wrong and any(m.after.in_full == move.after.in_full for m in same)

    def could_misread(self, move: Move) -> bool:
        if self.agrees_with(move):
            return self.popped_over
        if any(legal.enters and legal.target == move.target for legal in self.game.moves):
            return True  # it could be that entry, made from a hand
        if (
            self.wrong
            and move.captures
            and self.looks_right(move.before.occupants.keys() - move.captures, captures=True)
        ):
            return True  # with its victim sent home first, the pegs have been put right
        return self._may_be_one_turn(move) or self.looks_right(move.after.occupants.keys(), captures=True)

    def _may_be_one_turn(self, move: Move) -> bool:
        """Whether a 6 that is owed and this face could lead to these pegs, in any order, or be on their way there."""
        strict, steps = self.game.position, move.before.board.steps[move.colour]
        if self.game.die != POPS_AGAIN or move.colour != strict.turn or not self.wrong:
            return False
        left = [steps[hole] for hole in strict.pegs[move.colour] if hole not in move.before.pegs[move.colour]] or [-6]
        arrived = [steps[hole] for hole in move.before.pegs[move.colour] if hole not in strict.pegs[move.colour]]
        same_peg = not move.enters and move.source not in strict.pegs[move.colour]
        counting = same_peg or move.die == POPS_AGAIN
        return any(0 < to - left[0] <= POPS_AGAIN if counting else to - left[0] == move.die for to in arrived)

    def may_be_counting(self, move: Move) -> bool:
        """Whether the misplaced peg has moved on, and still rests short of the count that it first had."""
        strict, die = self.game.position, self.game.die or 0
        left = strict.occupants.keys() - move.after.occupants.keys()
        ways = [legal.path for legal in self.game.moves if legal.source in left]
        ways += [strict.board.counted(strict.turn, hole, die) for hole in left.intersection(strict.pegs[strict.turn])]
        return move.colour == strict.turn and any(move.target in way for way in ways)

    def lookalikes(self, move: Move) -> set[Hole]:
        """The pegs that must stay put during this move: with one in the air too, either might be the one that lands."""
        position, strict = move.before, self.game.position
        stops = {*move.path, move.target, *position.pegs[move.colour]}
        return {
            hole
            for hole, colour in position.occupants.items()
            if move.captures
            or colour == strict.turn
            or colour != strict.occupants.get(hole)
            or any(
                m.source == hole and m.target in stops
                for m in legal_moves(replace(position, turn=colour), move.die, self.game.rules)
            )
        }

    def telling_homes(self, move: Move) -> set[Colour]:
        """Homes that must be left alone: one peg fewer there would hide the capture, or pass for an entry."""
        position, stops = move.before, {*move.path, move.target}
        pegs = self.game.position.pegs
        captured = (colour for colour, holes in position.pegs.items() if len(holes) < len(pegs.get(colour, ())))
        entering = (legal.colour for legal in self.game.moves if legal.enters)
        return {
            *captured,
            *entering,
            *move.victims.values(),
            *(c for c in position.colours if position.board.start(c) in stops),
        }

    def safe_path(
        self, position: Position, source: Hole, path: Iterable[Hole], victims: Collection[Hole] = ()
    ) -> tuple[Hole, ...]:
        """The path as far as it can be counted without the pegs seeming right, with or without the victims."""
        others, safe = set(position.occupants) - {source}, []
        for hole in path:
            sent_home = victims and self.looks_right({*others, hole}.difference(victims), captures=True)
            if hole not in others and (sent_home or self.looks_right({*others, hole})):
                break
            safe.append(hole)
        return tuple(safe)

    def looks_right(self, full: Set[Hole], *, captures: bool = False) -> bool:
        """Whether the strict board allows pegs in just these holes. A capture shows only once the peg has landed."""
        game, allowed = self.game, [self.game.position]
        if game.last and (game.moves or game.open_move):
            allowed += [game.last.position, *(move.after for move in game.last.moves if captures or not move.captures)]
        while game.last and game.last.free and game.moves:
            game = game.then("move", HOME)
            allowed.append(game.position)
        return any(full ^ position.occupants.keys() <= self.dead for position in allowed)
