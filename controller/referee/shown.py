"""What the sensors show of each move of a play, and what that play costs apart from its displaced pegs."""

from enum import Enum, auto
from typing import TYPE_CHECKING

from controller.referee.habits import A_STEP, HAND, MISTAKE, ODD, UNHEARD_OF, UNUSUAL, USUAL
from controller.referee.plays import Play
from controller.referee.sensors import NEVER, Sensors
from controller.rules import Declined, Hole, Move
from controller.rules.board import POPS_AGAIN, TRACK

if TYPE_CHECKING:
    from controller.referee.explanation import Explanation

__all__: list[str] = []


class Shown(Enum):
    """What the sensors show of a move."""

    LANDED = auto()
    CARRIED_ON = auto()  # its peg has gone on by the next face of the turn, or been captured unseen
    HIDDEN = auto()  # an unseen hole hides it
    UNFELT = auto()  # its peg left, and was felt nowhere


_SHOWN_COST = {Shown.LANDED: 0, Shown.CARRIED_ON: USUAL / 4, Shown.HIDDEN: USUAL / 2, Shown.UNFELT: ODD - USUAL}


def how_shown(board: "Explanation", step: Play) -> Shown:
    move, sensors = step.move, board.sensors
    assert move is not None
    if board.pegs.get(move.target) == move.colour:
        # From a dead hole onto a victim that stays in a hand, it looks like that victim being put back.
        unsure = move.source in sensors.dead and move.victim and board.lacks(move.victim) > 0
        return Shown.HIDDEN if unsure and move.target not in sensors.colours else Shown.LANDED
    counted = (peg.origin for peg in board.displaced if board.is_counted(peg))
    later = [each.move for each in board.path[board.path.index(step) + 1 :] if each.move]
    # A peg that lands under a hand may be captured before the camera has seen it there.
    was_hidden = move.target in sensors.hidden or sensors.uncovered[move.target] > step.turn.popped
    taken_on = [hole for each in later for hole in (each.source, *(each.captures if was_hidden else ()))]
    lifted_again = board.left(move) < sensors.refilled[move.target] and move.target in board.turn.paths
    if move.target in (*taken_on, *counted) or (lifted_again and sensors.empty(move.target) and step.out_of_order):
        return Shown.CARRIED_ON
    if move.target not in sensors.unseen:
        return Shown.UNFELT
    sent_home = move.victim and board.lacks(move.victim) <= 0 and move.source not in sensors.unseen
    return Shown.LANDED if sent_home else Shown.HIDDEN


def is_a_relay(step: Play, sensors: Sensors) -> bool:
    """Whether this move's peg has not stirred, so that the one behind it must have been carried over it."""
    return bool(step.move and sensors.has_rested(step.move.source, step.turn.popped))


def cost_of_the_play(board: "Explanation") -> float:
    cost = sum(_cost_of_a_move(board, step, shown) for step, shown in board.shown.items())
    new = [step for step in board.path if step not in board.context.told]
    cost += sum(_cost_of_declining(board, step.parent) for step in new if step.parent and step.entry == Declined())
    if board.path[0] is board.context.told[0]:
        # An optional pop is rolled only for a peg that would otherwise be a mistake.
        cost += ODD * any(step.pop and step.pop.optional for step in new)
    if reordered := any(step.out_of_order for step in new):
        # It is dearer than a peg that is only being counted, unless a victim has been lifted for it.
        cost += USUAL * (0.75 if any(step.move and step.move.victim for step in new) else 1.5)
    cost += sum(_cost_of_withdrawing(board, step) for step in board.context.told if step not in board.path)
    # A home peg in a hand is nothing, but for one that could be making the first move that has yet to be announced.
    # Moves in another order are announced together, so that peg could be making any of those.
    if reordered or not board.shown:
        cost += 0.75 * USUAL * any(move.enters and board.lacks(move.colour) > 0 for move in board.turn.moves)
    return cost + UNUSUAL * sum(max(0, -board.lacks(colour)) for colour in board.away)


def _cost_of_declining(board: "Explanation", owing: Play) -> float:
    """A decline cannot be taken back, so it is dear if the move may be under a head, or its peg was captured short."""
    turn, sensors = owing.turn, board.sensors
    ways = (hole for source in board.missing for hole in turn.paths.get(source, ()))
    # A peg that rested on its way was lifted after the next pop, and another has that hole now.
    taken = (sensors.left_after_a_rest[hole] > board.turn.popped > turn.popped for hole in ways if hole in sensors.full)
    if board.may_have_moved_unseen(turn) or any(taken):
        return ODD
    return USUAL / 4 if board.play.pop and board.play.pop.idle else UNUSUAL


def _cost_of_a_move(board: "Explanation", step: Play, shown: Shown) -> float:
    move, cost = step.move, _SHOWN_COST[shown]
    assert move is not None
    cost += USUAL * is_a_relay(step, board.sensors)
    if move.victim and board.sensors.has_rested(move.target, max(step.began, board.left_soonest(move))):
        # That peg was there before the pop or before the mover left, so only the victim's coming home shows a capture.
        cost += 1.5 * UNUSUAL * (not board.sensors.came_home(move.victim, step.began))
    if move.enters and _is_walked_onto(board, move.via or move.target):
        cost += ODD + USUAL
    if move.victim and any(board.position.occupants[hole] == move.victim for hole in board.missing):
        # A peg that came home before this victim left its hole is sooner the one that seems to be in a hand.
        came_home = board.sensors.came_home(move.victim, board.sensors.emptied[move.target])
        cost += USUAL * (board.lacks(move.victim) <= 0 and not came_home)
    if shown is Shown.HIDDEN:
        # It is likelier with its victim lifted, and less likely if its peg was lifted before the pop.
        cost -= USUAL * 0.75 * (board.pegs.get(move.target) == move.colour)
        cost += USUAL * (step is board.play and NEVER < board.left(move) < step.turn.popped)
    elif shown is Shown.CARRIED_ON:
        # With another of that colour's pegs in the air, it is sooner that one which has come down.
        in_hands = (peg for peg in board.displaced if peg.place == HAND and peg.origin in board.path[0].turn.paths)
        cost += USUAL * any(peg.origin != move.target for peg in in_hands)
        # Only a 6 earns its pop before the peg lands, so other faces are seldom added up in one carry.
        with_a_six = move.die == POPS_AGAIN or step.out_of_order
        cost += UNUSUAL * (not with_a_six and board.sensors.refilled[move.target] < board.left(move))
        cost += USUAL * _is_counted_part_way(board, move)
    elif shown is Shown.UNFELT:
        # Only a peg that was lifted for its own pop, and before the next one, may have landed unfelt.
        next_pop = next((s.pop.t for s in board.shown if s.pop and s.pop is not step.pop), 0)
        in_time = step.turn.popped <= board.left(move) and board.left_soonest(move) <= max(next_pop, board.turn.popped)
        short = any(hole in move.path and colour == move.colour for hole, colour in board.out - board.position.out)
        cost += UNHEARD_OF * (not in_time or short or move.target in board.pegs)
    return cost


def _is_counted_part_way(board: "Explanation", move: Move) -> bool:
    """Whether this peg was being counted, and has not got as far as the victim of a later face.

    Red has a 6 and a 2, and has begun to count. If the green peg eight holes on is lifted and its hole is filled
    again, green has probably been put back.
    """
    last, emptied, began = board.moves[-1], board.sensors.emptied, board.left(move)
    if last is move or not last.victim or board.lacks(last.victim) <= 0:
        return False
    before_the_victim = (last.source, *last.path)[-1]
    return emptied[before_the_victim] < began and any(emptied[hole] > began for hole in move.path)


def _is_walked_onto(board: "Explanation", hole: Hole) -> bool:
    """Whether the hole before this one has just been counted through, while a peg that was out is in a hand."""
    behind, changed = TRACK[TRACK.index(hole) - 1], board.sensors.changed
    free = board.sensors.empty(behind) and behind not in board.start.occupants
    just_now = 0 <= changed[hole] - changed[behind] < A_STEP
    return free and just_now and any(changed[lifted] < changed[behind] for lifted in board.missing)


def _cost_of_withdrawing(board: "Explanation", step: Play) -> float:
    """Nobody has taken back a move whose peg has rested on its target since it was announced.

    But the whole turn may be read again: red has carried a 6 and a 3 in one, and only then sends home the peg six on.
    """
    move, sensors, announced = step.move, board.sensors, step.announced or NEVER
    stays = move and sensors.has_rested(move.target, announced)
    if move and sensors.uncovered[move.source] > announced and sensors.has_rested(move.source, step.turn.popped):
        return USUAL / 4  # its peg seemed to come from under a hand, and is still there
    if board.path[0] is not board.context.told[0]:  # the family's own turn, which may have that peg there too
        return 2 * MISTAKE * bool(move and stays and board.position.occupants.get(move.target) != move.colour)
    finished = not (board.displaced or board.turn.moves or board.play.faces_left)
    if move and stays and finished and board.position.occupants.get(move.target) == move.colour:
        return UNUSUAL if move.victim else USUAL
    if move and move.victim and stays:
        put_back = sensors.came_home(move.colour, announced) if move.enters else move.source in sensors.full
        if put_back and board.position.occupants.get(move.target) == move.colour:
            return UNUSUAL  # this play has that peg get there by another way
        return USUAL if put_back else 2 * MISTAKE  # both pegs may have been put back, the victim first
    if move and move.victim and move.source in sensors.dead:
        return USUAL  # nothing shows that the peg on its target is not the capturer still
    return 2 * MISTAKE if stays else USUAL / 4 if move or step.out_of_order else UNUSUAL
