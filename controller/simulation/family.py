"""Simulated players. They keep a game of their own, so that the referee can be compared with the truth."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain
from random import Random

from controller.rules import Board, Colour, Game, Hole, Move, Players, Rules, Start
from controller.rules.board import POPS_AGAIN, STARTS
from controller.settings import Seats
from controller.simulation.dead_holes import knowable_slips, knowable_task
from controller.simulation.slips import slips_before_a_pop, slips_in_a_move
from hw_sim.hands.tasks import Route, Slip, Task
from hw_sim.hands.tidy import TidyHands
from hw_sim.timeline import Script

# How long they look for lights before they count for themselves.
LOOK_MS = 1000


def faces(random: Random, first: Iterable[int] = ()) -> Iterator[int]:
    return chain(first, iter(partial(random.randint, 1, 6), None))


def route_of(move: Move) -> Route:
    return Route(move.colour, None if move.enters else move.source, move.target, move.path, move.captures)


class Family:
    """`lit` says whether a hole's light is on. They pick among the moves that it shows them."""

    def __init__(
        self, hands: TidyHands, dice: Iterator[int], random: Random, lit: Callable[[Hole], bool], seats: Seats
    ) -> None:
        self.hands = hands
        self.game: Game | None = None
        self.done = False
        self._dice, self._random, self._lit, self._seats = dice, random, lit, seats
        self._face = 0  # of the next pop
        self._popped_ahead = False

    def set_up_and_play(self, board: Board, players: Players, rules: Rules) -> Script:
        yield from self._set_up(board, players, rules)
        yield from self.play(self._record)

    def play(self, game: Game) -> Script:
        self.game = game
        self.hands.sit_down(game.position.colours, STARTS)
        self._face = next(self._dice)
        while not self._record.over:
            yield from self._step()
        self.hands.stand_up()
        self.hands.truth.places, self.hands.truth.over = self._record.finished, True
        self.done = True

    @property
    def _record(self) -> Game:
        assert self.game, "no game has begun"
        return self.game

    def _set_up(self, board: Board, players: Players, rules: Rules, lost: Iterable[Colour] = ()) -> Script:
        """From pegs in their homes to a game that has begun."""
        colours = tuple(colour for colour in board.colours if any(colour in player for player in players))
        table = self.hands.table
        for colour in colours if rules.start_out else ():
            if board.start(colour) not in table.pegs:
                table.lift(table.at_home(colour)[-1])
                yield 600
                table.place(board.start(colour))
                yield 600
        contenders = [rules.first] if rules.first in colours else list(colours)
        while len(contenders) > 1:
            popped = {colour: next(self._dice) for colour in contenders}
            for face in popped.values():
                yield from self.hands.pop(face)
            contenders = [colour for colour, face in popped.items() if face == max(popped.values())]
        self.hands.truth.faces.clear()
        self.game = Game(Start(rules.opening(board, colours, contenders[0], lost), players, rules))
        if rules.first in colours:
            # The set-up lasts until the first pop, so hands keep still until then.
            yield from self.hands.pop(face := next(self._dice))
            self.game = self.game.then("roll", face)

    def _step(self) -> Script:
        """One pop, or one move."""
        game, face, dead = self._record, self._face, frozenset(self.hands.dead)
        if not game.moves:
            truth = self.hands.truth
            mended = len(truth.moves) > 1 and any(mistake.t > truth.moves[-2].t for mistake in truth.mistakes[-1:])
            self._popped_ahead = self.hands.popped_early and bool(game.last and game.last.die == POPS_AGAIN)
            yield from self.hands.pop(
                face, lambda: knowable_slips(slips_before_a_pop(game, face), game, dead, just_mended=mended)
            )
            self._popped(game)
            return
        shown: list[Move] = []
        yield from self._look(game, shown)
        move = self._random.choice(shown)
        if game.may_decline and self._by_choice(game) and self._declines(game):
            yield from self.hands.pop_at_once(face)
            self._popped(game.then("decline"))
        else:
            task = knowable_task(self._task(game, move, shown, face), game, dead)
            yield from self.hands.move(task, lambda: knowable_slips(self._slips(game), game, dead))
            self._moved(move)

    def _slips(self, game: Game) -> list[Slip]:
        """Where the pop that a 6 earns came before its move, the two faces may still be played another way."""
        slips = slips_in_a_move(game)
        if not self._by_choice(game):  # the peg may also be one that was not picked
            slips = [replace(slip, advice={**slip.advice, "not_chosen": (game.position.turn,)}) for slip in slips]
        return [slip for slip in slips if not (self._popped_ahead and slip.route.colour == game.position.turn)]

    def _popped(self, game: Game) -> None:
        self.game, self._face = game.then("roll", self._face), next(self._dice)

    def _moved(self, move: Move) -> None:
        self.game = self._record.then("move", move.source)

    def _by_choice(self, game: Game) -> bool:
        return self._seats[game.position.turn].player == "person"

    def _declines(self, game: Game) -> bool:
        touched = [game.position.turn, *(hole for move in game.moves for hole in move.captures)]
        return self._random.random() < 0.05 and self.hands.left_alone(touched)

    def _look(self, game: Game, shown: list[Move]) -> Script:
        if self.hands.eager and self._by_choice(game) and self._random.random() < 0.3:
            shown += game.moves
            return
        yield 100
        waited = 0
        while not shown:
            shown += [m for m in game.moves if self._lit(m.target) and any(map(self._lit, m.sources))]
            if not shown and waited >= (LOOK_MS if self._by_choice(game) else 30 * LOOK_MS):
                shown += game.moves
            waited += 50
            yield 50

    def _task(self, game: Game, move: Move, shown: list[Move], next_face: int) -> Task:
        position, after = game.position, game.then("move", move.source)
        free = bool(game.last and game.last.free)
        paths = {hole: position.board.counted(move.colour, hole, move.die) for hole in position.pegs[move.colour]}
        paths |= {legal.source: legal.path for legal in game.moves if not legal.enters}
        stay_open = [legal for legal in shown if game.then("move", legal.source).open_move]
        return Task(
            route=route_of(move),
            others=[route_of(legal) for legal in stay_open],
            paths={} if free else paths,
            in_play=frozenset(hole for legal in game.moves for hole in (legal.via, legal.target) if hole),
            next_face=None if after.over or after.moves else next_face,
            may_pop_again=game.may_decline or free or move.die == POPS_AGAIN,
        )
