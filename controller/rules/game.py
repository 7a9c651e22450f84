"""A game is its start and its log. Everything else about it is derived."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from controller.errors import InputError, quoted
from controller.rules.board import LANE_OF, POPS_AGAIN, Colour, Hole
from controller.rules.house import CLASSIC, Rules
from controller.rules.log import (
    Believed,
    Corrected,
    Declined,
    Entry,
    GivenUp,
    Moved,
    Picked,
    Reordered,
    Rolled,
    Ruled,
    TakenBack,
    Undone,
    Why,
    read_entry,
)
from controller.rules.moves import Move, earns_a_pop
from controller.rules.players import Player, Players, finishers
from controller.rules.position import Position
from controller.rules.turns import FRESH, Memory, Roll, memory_after, pop

_BESIDE_THE_PLAY = (GivenUp, Believed, Picked)


@dataclass(frozen=True)
class Start:
    position: Position
    players: Players
    rules: Rules = CLASSIC

    @cached_property
    def places(self) -> Players:
        return finishers(self.position, self.players)


@dataclass(slots=True, eq=False, repr=False)
class Ruling(Roll):
    """The family's overruling of the board. It is kept among the rolls, as one with no die and no move."""

    why: Why = field(kw_only=True)
    before: "Game" = field(kw_only=True)
    players: Players = field(kw_only=True)
    places: Players = field(kw_only=True)
    rule: Mapping[str, Any] = field(kw_only=True, default_factory=dict)  # the change that it made to `rules`

    @property
    def sixes(self) -> int | None:
        """How many sixes in a row to write in the log, which also ends a colour's tries. None if neither matters."""
        counts = self.before.rules.three_sixes == "lose_turn" or self.memory.tries < self.before.memory.tries
        return self.memory.sixes if counts and self.why is Why.STANDS else None


# A game is never changed: `then` makes the next. A frozen dataclass would be five times slower to build.
@dataclass(slots=True, eq=False)
class Game:
    start: Start
    log: tuple[Entry, ...] = ()
    last: Roll | None = None  # the last roll or ruling that stands
    dead: frozenset[Hole] = frozenset()  # holes that the players chose to play without
    finished: Players = ()  # in order, since the start or the last ruling
    ruling: Ruling | None = None  # the last that stands
    pick: Hole | None = None  # the source of the move that was announced for the last roll

    @property
    def position(self) -> Position:
        # A given position may name a finished colour as the one in turn.
        return self.last.after if self.last else self.start.position.with_turn(self.start.position.turn)

    @property
    def rules(self) -> Rules:
        """Those in force: the ones that the game began with, and any that the family has taught the board since."""
        return (self.ruling or self.start).rules

    @property
    def players(self) -> Players:
        """Who holds the colours that are on the board now."""
        return (self.ruling or self.start).players

    @property
    def everyone(self) -> Players:
        """All who have played: those who began, and then those who joined."""
        if not self.ruling:
            return self.start.players
        earlier = self.ruling.before.everyone
        return earlier + tuple(player for player in self.players if not _among(player, earlier))

    @property
    def racing(self) -> Players:
        """The players who have yet to finish, and do not sit out."""
        position, places = self.position, self.places
        return tuple(
            player for player in self.players if not _among(player, places) and any(map(position.plays, player))
        )

    @property
    def die(self) -> int | None:
        """The roll still to be played."""
        return self.last.die if self.last and self.moves else None

    @property
    def moves(self) -> tuple[Move, ...]:
        last = self.last
        return last.moves if last and not last.move and not last.why_passed else ()

    @property
    def next_to_pop(self) -> Colour:
        """As far as is known while a move is owed."""
        return self.position.with_turn(self.moves[0].next_up).turn if self.moves else self.position.turn

    @property
    def picked(self) -> Move | None:
        """The move that a computer or remote player chose for this roll. Taking the move back keeps the choice."""
        return self._move_from(self.pick) if self.pick else None

    @property
    def may_decline(self) -> bool:
        """Whether the move that is owed may be left unmade. A free entry may not."""
        return bool(self.rules.may_pass and self.moves and self.last and not self.last.free)

    @property
    def rolled(self) -> Roll | None:
        """The last roll that was really popped, unless a ruling has followed it."""
        return self.last.popped if self.last and self.last is not self.ruling else None

    @property
    def last_faces(self) -> list[int]:
        """The last roll's face. Where a turn's faces were moved in another order, all of them, as they were popped."""
        rolled = self.rolled
        faces = [roll.die for roll in rolled.reordered_run or [rolled]] if rolled else []
        return faces[1:] + faces[:1]

    @property
    def owes_a_six(self) -> bool:
        """Whether a face has been moved ahead of a 6 that has yet to end the turn."""
        run = self.rolled.reordered_run if self.rolled else []
        return bool(run) and not (len(run) > 1 and run[-1].reordered) and self.position.turn == run[0].position.turn

    @property
    def memory(self) -> Memory:
        """The tries and sixes that the colour in turn has used."""
        return memory_after(self.last)

    @property
    def open_move(self) -> Move | None:
        """The move that may still be taken back. One that finishes a player closes at once."""
        move = self.last.move if self.last else None
        if move is None or any(move.colour in player for player in self.finished):
            return None
        return None if isinstance(self._latest, Undone) else move

    @property
    def to_undo(self) -> Roll | None:
        """The roll or the ruling that an undo would take back."""
        return self.ruling if isinstance(self._latest, Ruled) else self.rolled or self.ruling

    @property
    def places(self) -> Players:
        """The players who have finished, in order."""
        return (self.ruling or self.start).places + self.finished

    @property
    def winner(self) -> Player | None:
        return places[0] if (places := self.places) else None

    @property
    def over(self) -> bool:
        if not (self.finished or (self.ruling or self.start).places):
            return False
        return not self.rules.play_on or len(self.racing) <= 1

    @property
    def steps(self) -> list[Roll]:
        """The rolls and the rulings that stand, first to last."""
        steps, step = [], self.last
        while step:
            steps.append(step)
            step = step.earlier
        return steps[::-1]

    @property
    def rolls(self) -> list[Roll]:
        """The rolls that stand, first to last, free entries among them."""
        return [step for step in self.steps if not isinstance(step, Ruling)]

    def then(self, verb: Entry | str, value: object = "") -> "Game":
        """The game one entry later: `then(Rolled(4))`, or `then("roll", 4)`. What the rules do not allow is refused."""
        entry = read_entry(verb, str(value)) if isinstance(verb, str) else read_entry(*verb)
        log, last, dead, finished, pick = self.log + (entry,), self.last, self.dead, self.finished, self.pick  # noqa: RUF005
        if type(entry) is Rolled and not self.moves and not self.over:
            last, pick = pop(self.position, entry.face, self.rules, last), None
        elif type(entry) is Moved and last and (move := self._move_from(entry.value)):
            last = last.played(move)
            if move.target in LANE_OF and last.after.finished(move.colour):
                finished = self._finished_at(last.after)
        elif type(entry) is Picked and self._move_from(entry.value):
            pick = entry.value
        elif type(entry) is Declined and last and self.may_decline:
            last = last.declined()
        elif type(entry) is Reordered and last and self._may_reorder(last):
            last = last.out_of_order(self.rules)
        elif type(entry) is TakenBack and last and self.open_move:
            last = last.owed()
        elif type(entry) is Corrected and (rolled := self.rolled):
            last, pick = pop(rolled.position, entry.face, self.rules, rolled.earlier), None
            finished = self._finished_at(rolled.position)
        elif type(entry) is Undone and (undone := self.to_undo):
            if isinstance(undone, Ruling):
                # An unplayed roll from before the ruling comes back, unless an earlier undo has taken it away.
                last = undone.before.last if isinstance(self._latest, Ruled) else undone.earlier
                return replace(undone.before, log=log, last=last, dead=dead)
            last, finished, pick = undone.earlier, self._finished_at(undone.position), None
        elif type(entry) is GivenUp:
            dead |= {entry.hole}
        elif type(entry) is Believed:
            dead -= {entry.hole}
        elif type(entry) is Ruled:
            return replace(self._overruled(entry), log=log)
        else:
            raise InputError(f"{quoted(' '.join(entry).strip())} is not possible at {self.position}")
        return Game(self.start, log, last, dead, finished, self.ruling, pick)

    def as_after_move(self, pegs: Position, colour: Colour) -> Position:
        """These pegs, with the turn as it would be had `colour` reached them by a legal move."""
        before, last = self.position, self.last
        counts = last and not last.free and (self.moves or last.position.turn == colour)
        again = bool(last and counts and last.die == POPS_AGAIN)
        own = before.pegs.get(colour, ())
        captured = any(len(pegs.pegs.get(other, holes)) < len(holes) for other, holes in before.pegs.items())
        finishes = sum(hole in LANE_OF for hole in pegs.pegs[colour]) > sum(hole in LANE_OF for hole in own)
        for target in set(pegs.pegs[colour]) - set(own):
            again = again or earns_a_pop(self.rules, target, captures=captured, finishes=finishes)
        if last and last.free and self.moves:
            colour, again = last.popped.position.turn, False
        return pegs.with_turn(colour if again else pegs.left_of(colour))

    def with_step(self, step: Roll | Ruled) -> "Game":
        """The game with a roll or a ruling taken as it was recorded, not put to the rules. Its log is unchanged."""
        if isinstance(step, Ruled):
            return self._with_ruling(step, step.position(self.position.board), self.last, Memory(0, step.sixes or 0))
        return replace(self, last=replace(step, earlier=self.last), finished=self._finished_at(step.after))

    def _overruled(self, entry: Ruled) -> "Game":
        """The game after a ruling. If a colour joins or leaves in another's turn, an unplayed roll is kept."""
        why, sixes, position = entry.why, entry.sixes, entry.position(self.position.board)
        last, position = self.last, position.with_turn(position.turn)
        if why in (Why.LEFT, Why.JOINED) and last and self.moves and position.turn == last.position.turn:
            if last.free:
                position = position.with_turn(position.left_of(last.popped.position.turn))
            elif not (game := self._with_ruling(entry, position, last.earlier, memory_after(last.earlier))).over:
                return replace(game, last=pop(position, last.die, self.rules, game.last), pick=self.pick)
        memory = self.memory if why not in (Why.SET, Why.RULE) and position.turn == self.position.turn else FRESH
        return self._with_ruling(entry, position, last, memory if sixes is None else Memory(0, sixes))

    def _with_ruling(self, entry: Ruled, position: Position, earlier: Roll | None, memory: Memory) -> "Game":
        """Adds the ruling. Teams stay as they began, and a finished player who leaves keeps their place."""
        here = position.colours
        teams = (tuple(colour for colour in player if colour in here) for player in self.start.players)
        alone = ((colour,) for colour in here if not _among((colour,), self.start.players))
        players = (*filter(None, teams), *alone)
        kept = tuple(player for player in self.places if all(position.finished(c) for c in player if c in here))
        places = kept + tuple(player for player in finishers(position, players) if not _among(player, kept))
        ruling = Ruling(
            *(self.position, 0, (), earlier, position, memory),
            rules=Rules.from_data(entry.rule, self.rules) if entry.rule else self.rules,
            why=entry.why,
            before=self,
            players=players,
            places=places,
            rule=entry.rule,
        )
        return Game(self.start, self.log, ruling, self.dead, (), ruling)

    @property
    def _latest(self) -> Entry | None:
        return next((entry for entry in reversed(self.log) if not isinstance(entry, _BESIDE_THE_PLAY)), None)

    def _may_reorder(self, roll: Roll) -> bool:
        fresh = isinstance(self._latest, Rolled | Corrected) and not roll.free
        return fresh and (roll.die != POPS_AGAIN or bool(roll.reordered_run))

    def _move_from(self, source: Hole) -> Move | None:
        for move in self.moves:
            if move.source == source:
                return move
        return None

    def _finished_at(self, position: Position) -> Players:
        """The players who have finished in this position, with those who had finished already first."""
        placed = (self.ruling or self.start).places
        now = [player for player in finishers(position, self.players) if not _among(player, placed)]
        return tuple(player for player in dict.fromkeys([*self.finished, *now]) if player in now)


def _among(player: Player, players: Players) -> bool:
    """Whether the player is one of these. One shared colour is enough, since the other may have left the game."""
    return any(colour in other for other in players for colour in player)
