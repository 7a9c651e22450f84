"""Writes each of the judge's decisions into the game, steps the flow, and announces it."""

from controller.messages import Words, say
from controller.referee.announcer import Announcer
from controller.referee.events import Change
from controller.referee.explanation import Explanation
from controller.referee.flow import Flow
from controller.referee.guide import MoveGuide
from controller.rules import (
    Believed,
    Corrected,
    Declined,
    Entry,
    Game,
    GivenUp,
    Hole,
    Move,
    Moved,
    Picked,
    Position,
    Roll,
    Rolled,
    Ruled,
    Ruling,
    TakenBack,
    Undone,
    Why,
)
from controller.rules.log import Reordered
from controller.rules.redo import undone_steps


class Scorer:
    def __init__(self, game: Game, flow: Flow, guide: MoveGuide, announce: Announcer) -> None:
        self.game = game
        self._flow, self._guide, self._announce = flow, guide, announce
        self._undone = undone_steps(game)  # what redo brings back, the last first
        self._undone_from = game.last  # redo is possible for as long as this is the game's last step

    @property
    def may_redo(self) -> bool:
        return bool(self._undone) and self.game.last is self._undone_from

    def roll(self, face: int, why: str, *, moved: bool = False) -> None:
        """With `moved` its move has been made already, so nobody is asked to pick one."""
        self.game = self.game.then(Rolled(face))
        self._flow.trigger("roll")
        self._announce_roll(why, moved=moved)

    def roll_out_of_order(self, entry: Entry, *, reordered: bool, announced: bool) -> None:
        """One face of a turn whose faces are moved in another order than they were popped."""
        self.game = self.game.then(entry).then(Reordered()) if reordered else self.game.then(entry)
        self._flow.trigger("take_up")
        self._flow.trigger("agree")
        if not announced:
            self._announce_roll("The pegs show that the faces were moved in another order.")

    def decline(self) -> None:
        self.game = self.game.then(Declined())
        self._flow.trigger("decline")
        assert self.game.last is not None
        self._announce.passed(self.game.last)

    def move(self, reading: Explanation, move: Move) -> None:
        before, self.game = self.game, self.game.then(Moved(move.source))
        self._flow.trigger("move")
        self._announce.move(reading, move)
        self._announce_what_follows(before)

    def pick(self, move: Move) -> None:
        self.game = self.game.then(Picked(move.source))
        self._announce.chosen(move)

    def rule(
        self, why: Why, position: Position, words: Words, sixes: int | None = None, rule: Change | None = None
    ) -> None:
        before, self.game = self.game, self.game.then(Ruled(why, position, sixes, rule))
        self._announce.ruling(why.value, self.game, words, rule or None)
        self._announce_what_follows(before)

    def withdraw_rolls(self, rolls: int) -> None:
        """No peg has moved for the last few rolls, and they will be written again after a ruling."""
        for _ in range(rolls):
            roll = self.game.last
            if roll and roll is self.game.to_undo and roll.die and not roll.move:
                self.game = self.game.then(Undone())

    def take_back(self, move: Move) -> None:
        self.game = self.game.then(TakenBack())
        self._flow.trigger("take_back")
        self._announce.takeback(move, "The board shows the position from before it.")

    def go_back(self, rolls: int, owed: Roll) -> None:
        """Undoes the last few rolls, whose pops count again later, and the move before them. Then `owed` is to play."""
        for _ in range(rolls):
            self._withdraw_moves("The pegs show that the turn was played another way.")
            self.game = self.game.then(Undone())
        self._withdraw_moves("The pegs show that the turn was played another way.")
        self.game = self.game.then(Corrected(owed.die))
        self.game = self.game.then(Reordered()) if owed.reordered else self.game
        self._flow.trigger("take_up")
        self._flow.trigger("agree")
        self._announce.ready(self.game)

    def undo(self) -> None:
        step, earlier = self.game.to_undo, self._undone if self.may_redo else []
        if not isinstance(step, Ruling):
            step = self.game.last
            self._withdraw_moves("The button undid it.")
        assert step is not None
        self.game = self.game.then(Undone())
        self._undone, self._undone_from = [*earlier, step], self.game.last
        self._announce.undo(self.game, "undo_ruling" if isinstance(step, Ruling) else "undo")
        if isinstance(step, Ruling):
            self._announce.ready(self.game)
        elif self.game.owes_a_six:
            self.undo()  # faces that were moved in another order go together

    def redo(self) -> None:
        step = self._undone.pop()
        if isinstance(step, Ruling):
            self.rule(step.why, step.after, say("ruled_again"), step.sixes, step.rule)
        else:
            self.game = self.game.then(Rolled(step.die))
            self.game = self.game.then(Reordered()) if step.reordered else self.game
            self._announce_roll("It was undone, and is back.")
            for move in reversed(_moves_of(step)):
                before, self.game = self.game, self.game.then(Moved(move.source))
                self._announce.moved(move, "It was undone, and is back.")
                self._announce_what_follows(before)
            if self.game.may_decline and step.why_passed:
                self.game = self.game.then(Declined())
                self._announce.passed(step)
        self._undone_from = self.game.last
        if self._undone and self.game.owes_a_six:
            self.redo()

    def correct(self, face: int) -> None:
        self._withdraw_moves("Its roll was misread.")
        old, self.game = self.game.rolled, self.game.then(Corrected(face))
        self._announce_roll(old=old.die if old else None)

    def give_up(self, hole: Hole) -> None:
        self.game = self.game.then(GivenUp(hole))

    def believe(self, hole: Hole) -> None:
        if hole in self.game.dead:
            self.game = self.game.then(Believed(hole))

    def _withdraw_moves(self, why: str) -> None:
        for move in _moves_of(self.game.last):
            self._announce.takeback(move, why)

    def _announce_roll(self, why: str = "", *, old: int | None = None, moved: bool = False) -> None:
        assert self.game.rolled is not None
        self._announce.roll(self.game.rolled, why, corrected=bool(old), old=old, rules=self.game.rules)
        if not moved:
            self.announce_what_is_owed()

    def _announce_what_follows(self, before: Game) -> None:
        self.announce_what_is_owed()
        if len(self.game.places) > len(before.places):
            self._announce.finished(self.game)

    def announce_what_is_owed(self) -> None:
        game = self.game
        if game.last and game.last.free and game.moves:
            self._announce.free_entry(game.position.turn)
        elif game.moves and self._guide.seats[game.position.turn].player != "person":
            for move in self._guide.allowed(game):
                self._announce.chosen(move)


def _moves_of(roll: Roll | None) -> list[Move]:
    """Those of one pop, the last first: its own, or the free entries that it gave away."""
    moves = []
    while roll:
        moves += [roll.move] if roll.move else []
        roll = roll.earlier if roll.free else None
    return moves
