"""Names the mistake behind a stray peg. The key of its words is the `reason` of the `illegal` event."""

from dataclasses import replace

from controller.messages import Words, say
from controller.referee.announcer import count_holes
from controller.referee.explanation import Explanation
from controller.referee.habits import StrayKind
from controller.referee.plays import Turn
from controller.referee.strays import Stray
from controller.rules import Hole, Move, Passed, Roll, Rules, legal_moves
from controller.rules.board import FACES, HOME_OF, LANE_OF, STARTS, TRACK

_PAST_A_WARP = 3  # holes. A peg that is no further beyond the far end has taken the warp, and gone too far


def complaint_about(stray: Stray, board: Explanation) -> Words:
    game, overtaken = board.play.game, board.overtaken_roll(stray)
    counted = [other for other in board.strays if other.kind is StrayKind.COUNTING]
    if stray.kind is StrayKind.GIVEN_UP or (stray.kind is StrayKind.COUNTING and len(counted) > 1):
        return say("one_peg")  # another peg has gone all or part of the count too
    roll = overtaken if overtaken and not overtaken.moves else game.last
    move = roll.move if roll else None
    if roll and move and move.target == stray.origin and move.colour != roll.after.turn and not move.enters:
        if stray.hole == move.source:  # it has been put back, but its move was closed
            return say("not_your_peg", colour=move.colour, player=roll.after.turn)
        # The peg has gone on from its target, so its whole way is counted.
        turn = replace(board.turn, position=roll.position, moves=roll.moves)
        return name_mistake(stray._replace(origin=move.source), turn, roll, game.rules)
    if roll and roll.die and not move and roll.why_passed is not Passed.DECLINED:
        return name_mistake(stray, board.turn, roll, game.rules)
    return name_mistake(stray, board.turn, None, game.rules, move)


def name_mistake(stray: Stray, turn: Turn, roll: Roll | None, rules: Rules, made: Move | None = None) -> Words:
    """`roll` is the one being played, or the one that has just passed. `made` is a move that has used up the last."""
    position, origin = turn.position, stray.origin
    if stray.kind is StrayKind.PARKED and origin:
        return say("sent_home", colour=position.occupants[origin])
    if roll and roll.moves and not turn.moves:
        return say("still_choosing", player=position.turn)
    unpicked = [move for move in roll.moves if move not in turn.moves] if roll else []
    if any(origin in move.sources and stray.taken in (None, move.target) for move in unpicked):
        return say("not_chosen", player=position.turn)
    if roll and not roll.free and (forbidden := _house_rule(stray.route, roll, rules)):
        return forbidden
    if stray.taken:
        return say("wrong_capture", colour=position.occupants[stray.taken])
    if origin is None:
        return say("extra_peg")
    colour = HOME_OF.get(origin) or position.occupants[origin]
    walked = (
        stray.kind is StrayKind.PASSING and origin in HOME_OF and colour != position.turn and stray.hole not in STARTS
    )
    just_taken = made and origin in HOME_OF and colour in made.victims.values() and stray.hole not in STARTS
    if (
        just_taken
        or walked
        or (origin in turn.victims and LANE_OF.get(stray.hole) == colour and _far(origin, stray.hole, turn))
    ):
        return say("goes_home", colour=colour)
    if made and colour == made.colour != position.turn:
        return say("one_peg")
    if roll is None or (not roll.moves and colour != roll.position.turn):
        return say("pop_first", player=position.turn)
    if roll.free and colour == roll.popped.position.turn:
        return say("turn_over", die=roll.die)
    if roll.free and (colour != position.turn or origin not in HOME_OF):
        return say("enter_first", player=position.turn)
    if colour != roll.position.turn:
        return say("not_your_peg", colour=colour, player=roll.position.turn)
    if roll.why_passed in (Passed.THREE_SIXES, Passed.OTHERS_ENTER):
        return say("turn_over", die=roll.die)
    if origin in HOME_OF and not roll.position.at_home(colour):
        return say("extra_peg")  # a spare peg of a short game
    if origin in HOME_OF and roll.die not in rules.enter_on and not roll.free:
        return say("cannot_enter", needed=rules.enter_on, die=roll.die)
    if not roll.moves:
        return say("no_move", die=roll.die)
    if origin in HOME_OF:
        may_enter = any(move.enters for move in roll.moves)
        if may_enter and stray.hole == position.board.start(colour):
            return say("one_peg")
        return say("wrong_start", colour=colour) if may_enter else say("blocked")
    return _miscount(origin, stray.hole, roll, rules)


def _far(origin: Hole, hole: Hole, turn: Turn) -> bool:
    """Whether no count would take the peg there."""
    steps = turn.position.board.steps[turn.position.occupants[origin]]
    return steps[hole] - steps[origin] > max(FACES)


def _house_rule(route: tuple[Hole | None, Hole], roll: Roll, rules: Rules) -> Words | None:
    """The rule that keeps this peg from moving, where it could without it."""
    source = route[0]
    if roll.why_passed not in (None, Passed.NO_MOVE) or any(move.source == source for move in roll.moves):
        return None
    relaxed = {
        "must_clear_start": replace(rules, must_clear_start=False),
        "must_enter": replace(rules, must_clear_start=False, must_enter=False),
        "safe_hole": replace(rules, must_clear_start=False, must_enter=False, safe_holes=()),
    }
    for reason, without in relaxed.items():
        if without != rules and any(move.source == source for move in legal_moves(roll.position, roll.die, without)):
            return say(reason)
    return None


def _miscount(origin: Hole, hole: Hole, roll: Roll, rules: Rules) -> Words:
    colour = roll.position.turn
    steps = roll.position.board.steps[colour]
    move = next((move for move in roll.moves if move.source == origin), None)
    if hole not in steps:
        return say("wrong_lane", lane=LANE_OF[hole], colour=colour)
    count = steps[hole] - steps[origin]
    if move and hole == move.target:
        return say("one_peg")  # the count is right, so another peg has been moved too
    if move and move.via and 0 < (past := steps[hole] - steps[move.target]) <= _PAST_A_WARP:
        count = roll.die + past
    if count < -len(TRACK) // 2 and origin not in LANE_OF:
        return say("missed_lane", colour=colour)
    if count < 0 or (count >= len(TRACK) - max(FACES) and hole in TRACK):  # moved back past START, it seems a lap ahead
        return say("backwards")
    if move is None:
        return say("no_room" if steps[origin] + roll.die >= len(steps) else "blocked", die=roll.die)
    if hole == move.via:
        return say("missed_warp")
    if rules.finish == "any" and move.target in LANE_OF and hole in LANE_OF:
        return say("wrong_finish")
    return say("too_far" if count > roll.die else "too_short", holes=count_holes(count), die=roll.die)
