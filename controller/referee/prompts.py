"""The one line that tells the players what to do next."""

from collections.abc import Container

from controller.messages import Words, say
from controller.referee.flow import Phase
from controller.referee.guide import MoveGuide
from controller.referee.judge import Judge
from controller.referee.seating import Seating
from controller.rules import Hole
from controller.rules.board import OUT
from controller.settings import Seats


def before_play(seating: Seating, seats: Seats | None = None) -> Words:
    if seating.pegs_out or (seating.line_up.homes.mixed_up and not seating.pops):
        return say("pegs_home")
    if len(seating.colours) < 2:
        return say("two_homes")
    player = seating.to_pop or seating.first_to_pop
    computer = seats is not None and seats[player].computer
    if seating.awaiting_face:
        return say("reading")
    if seating.to_pop:
        return say("pop_for" if computer else "to_open", player=player)
    return sum(seating.left_out, say("set_up_for" if computer else "set_up", players=seating.colours, player=player))


def in_play(umpire: Judge, guide: MoveGuide, phase: Phase, lit: Container[Hole] = OUT) -> Words:
    """A hint speaks of the lit peg, so it is left out while another peg is in a hand and has the lights."""
    game, board = umpire.game, umpire.board
    player, move = game.position.turn, board.move
    seat = guide.seats[player]
    held = umpire.held if umpire.held and not umpire.held.tentative else None
    if game.over:
        return say("win", player=game.winner) + say("play_again")
    if phase is Phase.RESTORING:
        return say("restore")
    # Once the misplaced peg is on its path or its target, the words about where it stood are no longer true.
    if umpire.complaint and (umpire.has_blamed or not (move or any(map(board.is_counted, board.displaced)))):
        return umpire.complaint.words
    if board.given_up:
        return say("one_peg")
    if move and move.via in board.extra:
        return say("clear_warp", hole=move.via)
    if move and move.target in board.sensors.dead and board.sensors.empty(move.source):
        return say("unseen")
    if not game.moves and held and held.face:
        return say("put_back")
    if not game.moves:
        return say("reading") if held else say("pop_for" if seat.computer else "to_pop", player=player)
    if game.last and game.last.free:
        return say("to_enter", player=player)
    if seat.player != "person":
        return say("chosen" if guide.allowed(game) else "to_choose", player=player, die=game.die)
    hinted = guide.hinted(game)
    hint = guide.hint_words(game) if hinted and hinted.target in lit else None
    return hint or say("to_move" if guide.lit(game) else "to_count", player=player, die=game.die)
