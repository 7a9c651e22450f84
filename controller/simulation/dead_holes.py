"""What simulated hands leave out when a hole is dead, because no sensor could tell it from something else."""

from collections.abc import Sequence, Set
from dataclasses import replace

from controller.rules import Game, Hole, Move
from controller.rules.board import HOMES
from controller.simulation.slips import AFTER_PASSING
from hw_sim.hands.tasks import ANY_REASON, Slip, Task

__all__: list[str] = []


def knowable_task(task: Task, game: Game, dead: Set[Hole]) -> Task:
    liftable = [*game.position.pegs[game.position.turn], *(hole for move in game.moves for hole in move.sources)]
    if not dead.isdisjoint(liftable):
        task = replace(task, may_pop_again=True)  # the peg may be in the air, and the pop the next player's
    if not dead.isdisjoint(task.in_play):
        # With that peg off the board, a pop says that it has landed.
        task = replace(task, next_face=None, may_pop_again=task.may_pop_again or any(m.enters for m in game.moves))
    # A capture from a dead hole shows so little that its undoing cannot be told from its making.
    return replace(task, others=[route for route in task.others if not (route.source in dead and route.victims)])


def knowable_slips(slips: Sequence[Slip], game: Game, dead: Set[Hole], *, just_mended: bool = False) -> list[Slip]:
    """A mistake must show on some sensor. Where the peg might have come off a dead hole, its reason is a guess."""
    occupants, knowable = game.position.occupants, []
    unseen_move = game.open_move if game.open_move and _hidden(game.open_move, dead) else None
    if unseen_move and just_mended:
        return []  # the board has not seen it mended, so another move may be playing on
    unseen = [unseen_move] if unseen_move else [move for move in game.moves if move.source in dead]
    unseen_ways = {hole for move in unseen for hole in (*move.path, move.target)}
    turn, board = game.position.turn, game.position.board
    for hole in dead & set(game.position.pegs[turn]):
        unseen_ways.update(board.counted(turn, hole, game.die or 0))  # even a peg that may not move may be counted
    for slip in slips:
        route = slip.route
        hidden = [route.target, *(hole for victim in route.victims for hole in HOMES[occupants[victim]])]
        if not dead.isdisjoint(hidden) or (route.victims and route.source in dead):
            continue
        if route.target in unseen_ways:
            continue  # the peg that the board cannot see may have gone there
        if unseen_move and route.colour in (unseen_move.colour, unseen_move.victim):
            continue  # the mover, or its victim, may be in the other hand
        unsure = not dead.isdisjoint([route.source] if route.source else HOMES[route.colour])
        unsure = unsure or bool(unseen_move)
        # A peg that nothing showed leaving may be taken for a captured one on its way home.
        within = max(slip.buzz_within, AFTER_PASSING)
        knowable.append(replace(slip, advice={ANY_REASON: ()}, buzz_within=within, sooner=True) if unsure else slip)
    return knowable


def _hidden(move: Move, dead: Set[Hole]) -> bool:
    """Whether the board may have to wait for the next pop to know of this move."""
    return move.target in dead or (move.source in dead and bool(move.captures))
