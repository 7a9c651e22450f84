"""Families who take no notice of the board: one plays a house rule that it has not set, and another only miscounts."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from controller.referee.referee import Referee
from controller.rules import CLASSIC, Game, Move, Ruled, Rules, Start, legal_moves, parse_players
from controller.rules.board import POPS_AGAIN
from controller.settings import Seats, Settings
from controller.simulation.family import Family, faces
from hw_sim.hands import HANDS
from hw_sim.hands.tasks import Route
from hw_sim.timeline import Script
from rigs.trial import LINE_UPS, LONGEST_GAME_MS, BareBoard

__all__: list[str] = []

HOUSE_RULES: dict[str, dict[str, Any]] = {
    "out on a 1": {"enter_on": [1, 6]},
    "finish on any count": {"finish": "any"},
    "three tries": {"tries_when_home": 3},
    "a pop for a capture": {"pop_again_on": ["capture"]},
    "a pop for a finish": {"pop_again_on": ["finish"]},
    "may pass": {"may_pass": True},
}
USES = 3
MISCOUNTS = 0.05  # of the moves


@dataclass(frozen=True)
class Asked:
    offered: list[object]  # each rule that the board asked about
    counts: bool  # the game lasted long enough to tell


class _Unheeding(Family):
    """They count for themselves, and note each use of a rule that the classic game does not have."""

    def __init__(self, board: BareBoard, hands: str, random: Random, miscounts: float) -> None:
        super().__init__(HANDS[hands](board.table, random), faces(random), random, board.lit, Seats())
        self.uses = 0
        self.moves_since_the_last_use = 0
        self._miscounts = miscounts

    def _look(self, game: Game, shown: list[Move]) -> Script:
        shown += game.moves
        yield 150

    def _popped(self, game: Game) -> None:
        last = game.last
        if last and last.die != POPS_AGAIN:
            again = last.position.turn == game.position.turn and last.memory.tries < 2
            self._note(again or (bool(last.moves) and not last.move))
        super()._popped(game)

    def _moved(self, move: Move) -> None:
        self.moves_since_the_last_use += 1
        self._note((move.source, move.target) not in [m[2:4] for m in legal_moves(move.before, move.die, CLASSIC)])
        super()._moved(move)

    def _note(self, used: bool) -> None:
        """Pops with no move between them are one use, since no sensor tells whose they were."""
        if used and (self.moves_since_the_last_use or not self.uses):
            self.uses, self.moves_since_the_last_use = self.uses + 1, 0

    def _step(self) -> Script:
        game = self._record
        move = self._random.choice(game.moves) if game.moves and self._random.random() < self._miscounts else None
        position, off = game.position, self._random.choice([-1, 1])
        way = position.board.ways[position.turn]
        step = way.index(move.target) + off if move and not move.enters else len(way)
        if not move or step >= len(way) or way[step] in position.occupants:
            yield from super()._step()
            return
        yield 600
        yield from self.hands.carry(Route(move.colour, move.source, way[step]))
        yield self._random.choice([300, 1500, 4000])
        pegs = position.with_pegs({move.colour: {*position.pegs[move.colour], way[step]} - {move.source}})
        self.game = game.then(Ruled("stands", game.as_after_move(pegs, move.colour)))


def with_a_house_rule(
    seed: int, change: Mapping[str, Any], hands: str = "tidy", make: type[BareBoard] = BareBoard
) -> Asked:
    """Plays until the board asks, or the family is two moves past its third use, or makes a fourth."""
    board, family = _seated(seed, Rules.from_data(change), hands, 0, make)

    def too_late() -> bool:
        return family.uses > USES or (family.uses == USES and family.moves_since_the_last_use > 2)

    offered = _play(board, family, too_late)
    return Asked(offered, bool(offered) or too_late())


def only_miscounting(seed: int, make: type[BareBoard] = BareBoard) -> Asked:
    return Asked(_play(*_seated(seed, CLASSIC, "tidy", MISCOUNTS, make), lambda: False), counts=True)


def _seated(
    seed: int, rules: Rules, hands: str, miscounts: float, make: type[BareBoard]
) -> tuple[BareBoard, _Unheeding]:
    random, settings, players = Random(seed), Settings(), parse_players(LINE_UPS[seed % 3])
    start = Start(rules.opening(settings.board, sum(players, ()), "red"), players, rules)
    board = make(Referee(settings, game=Game(replace(start, rules=CLASSIC))), random)
    board.table.pegs = start.position.layout
    family = _Unheeding(board, hands, random, miscounts)
    family.game = Game(start)
    board.switch_on()
    return board, family


def _play(board: BareBoard, family: _Unheeding, enough: Callable[[], bool]) -> list[object]:
    def asked() -> bool:
        return any("rule" in event.fields for event in board.events[-12:])

    assert family.game is not None
    board.run(family.play(family.game), lambda: family.done or enough() or asked(), LONGEST_GAME_MS)
    return [event.fields["rule"] for event in board.events if "rule" in event.fields]
