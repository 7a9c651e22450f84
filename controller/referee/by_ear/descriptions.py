"""The table in words: the moves of a turn, a peg in hand, where the pegs stand, and how to put them right."""

from collections.abc import Iterator

from controller.messages import Words, say
from controller.messages.places import place
from controller.referee.flow import Phase
from controller.referee.roles import Role
from controller.referee.view import View
from controller.rules import FACES, Colour, Hole, Move, Position
from controller.rules.board import HOME_OF, Board

__all__: list[str] = []


def choices(moves: tuple[Move, ...], *, picked: bool) -> Iterator[Words]:
    """With `picked`, a computer or a player far away has chosen, and hands at the table carry it out."""
    for move in moves:
        if move.enters:
            yield say("ear_enter" if picked else "ear_may_enter", colour=move.colour)
        else:
            yield say("ear_move" if picked else "ear_may_move", spot=place(move.source, move.before.board))


def peg_in_hand(hole: Hole, position: Position, moves: tuple[Move, ...]) -> Iterator[Words]:
    """Nothing for a hole where the game has no peg, such as one that a peg is counted through."""
    colour = HOME_OF.get(hole) or position.occupants.get(hole)
    if colour is None:
        return
    yield say("ear_peg_is", colour=colour)
    if move := _move_from(hole, moves):
        yield from _route(move)
    elif any(hole in move.victims for move in moves):
        yield say("ear_victim_goes_home")
    else:
        if moves and colour == position.turn:
            yield say("ear_cannot_move")
        yield _belongs(hole, colour, position.board)


def pegs_of(colour: Colour, position: Position) -> Iterator[Words]:
    yield say("ear_pegs_of", player=colour)
    yield from (say("ear_one_on", spot=place(hole, position.board)) for hole in reversed(position.pegs[colour]))
    if count := position.at_home(colour):
        yield say("ear_at_home", count=count)


def mending(view: View, board: Board) -> Iterator[Words]:
    """One peg that is astray is counted to where it should go. Any more are named by their places."""
    wrong = [hole for hole, light in view.lights.items() if light.role is Role.WRONG]
    gaps = {hole: light.colour for hole, light in view.lights.items() if light.role is Role.MISSING and light.colour}
    # A peg that the mended move captures may have been taken off already.
    origins = gaps.keys() - {hole for move in view.mends if move.source in gaps for hole in move.victims}
    if len(wrong) == len(origins) == 1 and view.game and wrong[0] not in view.game.position.occupants:
        [origin] = origins
        move = _move_from(origin, view.mends)
        goal = move.target if move else origin
        if goal != wrong[0] and wrong[0] not in HOME_OF:
            if view.phase is Phase.RESTORING:  # no hand has just put it there
                yield say("ear_take_out", spot=place(wrong[0], board))
            yield _way_to(goal, wrong[0], gaps[origin], board)
            if move and move.victim and goal not in gaps:
                yield say("ear_victim", colour=move.victim)
            return
    for hole in wrong:
        yield say("ear_take_out", spot=_spot(hole, board))
    for hole, colour in gaps.items():
        yield say("ear_gap_at_home" if hole in HOME_OF else "ear_gap", colour=colour, spot=place(hole, board))


def _move_from(hole: Hole, moves: tuple[Move, ...]) -> Move | None:
    return next(
        (move for move in moves if hole == move.source or (move.enters and HOME_OF.get(hole) == move.colour)), None
    )


def _route(move: Move) -> Iterator[Words]:
    if not move.enters:
        yield say("ear_goes", count=len(move.path) + (not move.via))
    if move.via:
        if victim := move.victims.get(move.via):
            yield say("ear_victim", colour=victim)
        yield say("ear_warps")
    yield say("ear_lands", spot=place(move.target, move.before.board))
    if move.victim:
        yield say("ear_victim", colour=move.victim)


def _way_to(goal: Hole, hole: Hole, colour: Colour, board: Board) -> Words:
    steps = board.steps[colour]
    if goal in steps and hole in steps and (count := abs(steps[goal] - steps[hole])) <= max(FACES):
        return say("ear_on" if steps[goal] > steps[hole] else "ear_back", count=count)
    return _belongs(goal, colour, board)


def _belongs(hole: Hole, colour: Colour, board: Board) -> Words:
    return say("ear_belongs_home", colour=colour) if hole in HOME_OF else say("ear_belongs", spot=place(hole, board))


def _spot(hole: Hole, board: Board) -> Words:
    """The holes of a home are alike to a hand."""
    return say("place_any_home", colour=HOME_OF[hole]) if hole in HOME_OF else place(hole, board)
