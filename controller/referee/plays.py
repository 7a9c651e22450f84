"""Every way in which the pops so far may have been played, as a tree of games."""

from collections import deque
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations, islice

from controller.referee.pops import LoggedPop
from controller.referee.sensors import NEVER, Sensors
from controller.rules import HOME, Colour, Game, Hole, Move, Position, Rules, Start
from controller.rules.board import HOMES, PEGS, POPS_AGAIN
from controller.rules.log import Corrected, Declined, Entry, Moved, Reordered, Rolled

__all__: list[str] = []

_MOST_PLAYS = 24
_LONGEST_RUN = 3  # faces of one turn that are tried in every order


@dataclass(frozen=True)
class Turn:
    """What the hands may do now. With no roll to play there are no moves."""

    position: Position
    moves: tuple[Move, ...]
    popped: int  # the time of the pop. A peg that was lifted before it is only being held, not moved
    since: int  # a hole that was emptied and filled again before this time is no sign of a capture
    later: tuple[Move, ...] = ()  # free entries still to come, which children make all at once

    @cached_property
    def paths(self) -> dict[Hole, tuple[Hole, ...]]:
        """Where each peg of the colour in turn, movable or not, may rest while it is counted along."""
        position = self.position
        if not self.moves:
            return {}
        counted = {h: position.board.counted(position.turn, h, self.moves[0].die) for h in position.pegs[position.turn]}
        return counted | {move.source: (*move.path, *counted[move.source]) for move in self.moves if not move.enters}

    @cached_property
    def starts(self) -> set[Hole]:
        """The holes from which a peg may be lifted for this roll."""
        return {*self.paths, *(hole for move in self.moves for hole in move.sources)}

    @property
    def all_moves(self) -> tuple[Move, ...]:
        return self.moves + self.later

    @cached_property
    def victims(self) -> dict[Hole, Colour]:
        return {hole: colour for move in self.all_moves for hole, colour in move.victims.items()}

    @cached_property
    def capturers(self) -> dict[Hole, set[Hole]]:
        """For each victim's hole, the pegs that this roll would take there."""
        return {hole: {move.source for move in self.moves if hole in move.victims} for hole in self.victims}


class Play:
    """A game, and the step that led to it from its parent: a roll, a move or a declined move."""

    def __init__(
        self,
        game: Game,
        popped: int = NEVER,
        parent: "Play | None" = None,
        entry: Entry | None = None,
        pop: LoggedPop | None = None,
    ) -> None:
        self.game, self.parent, self.entry = game, parent, entry
        self.pop = pop  # of the last roll
        self.move = next((m for m in parent.game.moves if Moved(m.source) == entry), None) if parent else None
        self.turn = Turn(game.position, game.moves, popped, popped, _later_entries(game))
        self.may_decline = game.may_decline
        # The number of the latest pop that has been given to a turn.
        self.newest: int = max(parent.newest if parent else -1, pop.number if pop else -1)
        # Whether a later face of this turn was moved first, and the pops whose faces are then still to be moved.
        self.out_of_order: bool = bool(parent and parent.out_of_order and self.move)
        goes_on = parent and self.move and not game.position.finished(self.move.colour)
        self.faces_left: tuple[LoggedPop, ...] = parent.faces_left if parent and goes_on else ()
        # The time of this turn's first pop.
        self.began: int = parent.began if parent and _is_one_turn(parent.game, game) else pop.t if pop else NEVER
        self.announced: int | None = None  # the time at which this step was announced
        self.stays_open = False  # its move may be taken back even after the next roll
        self._children: dict[object, Play] = {}

    @cached_property
    def outcome(self) -> Hashable:
        """Equal for two plays from which the game goes on in the same way."""
        position = self.turn.position
        return position.out, position.turn, self.game.die, self.pop, self.faces_left, self.out_of_order

    def unlanded(self, sensors: Sensors) -> int:
        """How many of the holes that its moves leave a peg on are empty."""
        return sum(sensors.empty(hole) for hole, _ in self.turn.position.out - self.path[0].turn.position.out)

    @cached_property
    def in_homes(self) -> list[tuple[Colour, int]]:
        """How many pegs each home may hold."""
        position = self.turn.position
        return [(colour, PEGS - len(position.pegs[colour])) for colour in position.colours]

    @property
    def path(self) -> list["Play"]:
        """From the root to this one."""
        return [*self.parent.path, self] if self.parent else [self]

    def unrolled(self, pops: Iterable[LoggedPop]) -> list[LoggedPop]:
        """Those of the pops that came after the last one that this play has given to a turn."""
        return [pop for pop in pops if pop.number > self.newest]

    def then(self, entry: Entry, pop: LoggedPop | None = None) -> "Play":
        if (entry, pop) not in self._children:
            child = Play(self.game.then(entry), pop.t if pop else self.turn.popped, self, entry, pop or self.pop)
            self._children[entry, pop] = child
        return self._children[entry, pop]

    def with_another_face(self, pop: LoggedPop, faces_left: Sequence[LoggedPop]) -> "Play":
        """The pegs of this play, with this face of the turn to be moved next, in place of any that is owed."""
        assert pop.face is not None
        if (key := (pop, pop.face, *faces_left)) not in self._children:
            entry = Corrected(pop.face) if self.game.moves else Rolled(pop.face)
            game = self.game.then(entry)
            a_six_in_between = pop.face == POPS_AGAIN and faces_left  # it keeps the turn, as any 6 does
            game = game if a_six_in_between else game.then(Reordered())
            child = self._children[key] = Play(game, self.turn.popped, self, entry, pop)
            child.out_of_order, child.faces_left = True, tuple(faces_left)
        return self._children[key]

    def allow(self, moves: Sequence[Move], *, may_decline: bool) -> None:
        """A player who is not at the table allows only the move that was picked."""
        sources = [move.source for move in moves]
        if sources != [move.source for move in self.turn.moves]:
            self.turn = replace(self.turn, moves=tuple(move for move in self.game.moves if move.source in sources))
        self.may_decline = may_decline and self.game.may_decline


def game_from(position: Position, rules: Rules) -> Game:
    """A game that only serves to find moves. All colours are one team in it, so that nobody has won."""
    return Game(Start(position, (position.colours,), rules))


class PlayTree:
    """The plays that the pegs could be showing now. Each of `pops` has its face, and is taken as a roll.

    They branch from any step of `told`. If there are too many, those from the later steps are kept.
    """

    def __init__(self, told: Sequence[Play], pops: Sequence[LoggedPop], sensors: Sensors) -> None:
        self._told, self._pops, self._sensors = told, pops, sensors
        self._outcomes = {step.outcome for step in told}
        plays = (
            play for step in reversed(told) for play in self._breadth_first(step) if not self._is_half_a_relay(play)
        )
        self.plays = sorted(islice(plays, _MOST_PLAYS), key=lambda play: (play.out_of_order, len(play.path)))

    def _breadth_first(self, root: Play) -> Iterator[Play]:
        """The usual order of a turn's faces is tried before any other."""
        queue, other_orders = deque([root]), deque[Play]()
        while queue or other_orders:
            play = (queue or other_orders).popleft()
            ahead = play.unrolled(self._pops)
            if play.game.moves:
                yield play
                queue += self._moves_from(play)
                queue += self._new([play.then(Declined())] if ahead and play.may_decline else [])
                if len(run := run_of(play, ahead)) > 1 and run[-1].face != POPS_AGAIN:
                    other_orders += self._new([play.with_another_face(run[-1], run[:-1])])
            elif play.faces_left:
                queue += self._new([play.with_another_face(play.faces_left[0], play.faces_left[1:])])
            elif ahead and ahead[0].face and not play.game.over:
                queue += self._new([play.then(Rolled(ahead[0].face), ahead[0])])
            else:
                yield play

    def _moves_from(self, play: Play) -> list[Play]:
        """A target may be empty if its peg could be going on by the next face, or if it is the very next move's."""
        empty, colour = self._sensors.empty, play.turn.position.turn
        moves = (m for m in play.turn.moves if m.next_up == colour or play in self._told or not empty(m.target))
        made = (play.then(Moved(move.source)) for move in moves if self._could_have_made(play, move))
        return self._new(each for each in made if each.unlanded(self._sensors) < 2)

    def _new(self, plays: Iterable[Play]) -> list[Play]:
        """Two 6s give the same play, whichever of two pegs moves first. Only one of them is followed."""
        new = [play for play in plays if play not in self._told and play.outcome not in self._outcomes]
        self._outcomes.update(play.outcome for play in new)
        return new

    def _could_have_made(self, play: Play, move: Move) -> bool:
        """Whether the sensors saw its holes change at times that fit this move."""
        sensors, root, pop = self._sensors, self._told[0].turn, play.pop
        ends_a_relay = root.position.occupants.get(move.target) == move.colour
        if play not in self._told and sensors.has_rested(move.target, play.began) and not ends_a_relay:
            return False  # a peg that was there before the turn began has not been moved in it
        refused_at = pop.t if pop and pop.optional and pop.dropped_by_a_mend else NEVER
        if move.target in sensors.full and sensors.changed[move.target] < refused_at:
            return False  # a move with no roll is not made right by a 6 that is popped after its buzz
        if move.enters:
            holes = [move.target, *HOMES[move.colour]]
            in_a_hand = sensors.in_home[move.colour] < root.position.at_home(move.colour)
            return in_a_hand or move.target in sensors.full or not all(sensors.untouched(h, root.popped) for h in holes)
        goes_on = play.faces_left or (may_pop_ahead(play) and play.unrolled(self._pops))
        return not self._has_not_stirred(move) or bool(goes_on and move.target in sensors.full)

    def _has_not_stirred(self, move: Move) -> bool:
        root, source = self._told[0].turn, move.source
        return root.position.occupants.get(source) == move.colour and self._sensors.has_rested(source, root.popped)

    def _is_half_a_relay(self, play: Play) -> bool:
        """Red has pegs on T3 and T9, and two 6s. Carrying the first to T15 leaves the pegs as moving both would.

        In such a relay a peg that has not stirred counts as moved, but only if the play brings another to its hole.
        """
        moves = (step.move for step in play.path if step.move and step not in self._told)
        return any(move.source not in play.turn.position.occupants and self._has_not_stirred(move) for move in moves)


def may_pop_ahead(play: Play) -> bool:
    """Whether the next pop is this colour's own, and may come before the move that is owed."""
    game = play.game
    popped_next = not (play.out_of_order or (game.last and game.last.free))
    return game.die == POPS_AGAIN and popped_next and not game.rules.may_pass


def run_of(play: Play, ahead: Sequence[LoggedPop]) -> list[LoggedPop]:
    """The pops that are all this colour's: 6, 6 and 2, say."""
    if not (play.pop and may_pop_ahead(play)):
        return []
    run = [play.pop]
    for pop in ahead[: _LONGEST_RUN - 1]:
        if run[-1].face == POPS_AGAIN and pop.face not in play.game.rules.others_enter_on:
            run.append(pop)
    return run


def of_later_turns(play: Play, pops: Sequence[LoggedPop]) -> list[LoggedPop]:
    """Those of the pops that this play has not rolled, and that its 6 has not earned."""
    ahead = play.unrolled(pops)
    own = run_of(play, ahead)
    return [pop for pop in ahead if pop not in own]


def victims_of_a_run(play: Play, run: Sequence[LoggedPop]) -> dict[Hole, set[Hole]]:
    """The holes where some of these faces, added up, would capture, and the pegs that they would take there."""
    position, faces = play.turn.position, [pop.face for pop in run if pop.face]
    steps, found = position.board.steps[position.turn], dict(play.turn.capturers)
    counts = {sum(some) for n in range(len(faces)) for some in combinations(faces, n + 1)}
    starts = {hole: steps[hole] for hole in position.pegs[position.turn]}
    starts |= {HOME: -POPS_AGAIN} if position.at_home(position.turn) else {}
    for hole, colour in position.occupants.items():
        for source, step in starts.items():
            if colour != position.turn and hole in steps and steps[hole] - step in counts:
                found[hole] = {source, *found.get(hole, ())}
    return found


def _is_one_turn(before: Game, after: Game) -> bool:
    return bool(before.last and after.last and before.last.position.turn == after.last.position.turn)


def _later_entries(game: Game) -> tuple[Move, ...]:
    later: list[Move] = []
    while game.moves and game.last and game.last.free:
        game = game.then(Moved(HOME))
        later += game.moves
    return tuple(later)
