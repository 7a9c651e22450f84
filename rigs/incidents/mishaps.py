"""Incidents that are nobody's mistake, and must never buzz."""

from controller.referee.inputs import Blind, Undo
from controller.rules import Game, Move
from controller.rules.board import HOME_OF
from controller.simulation.family import route_of
from controller.trace.lines import read_input
from hw_sim.timeline import Script
from rigs.incidents.household import Household, NoChance

BLINK_MS = (30, 450)


def slow_counting(family: Household) -> Script:
    yield from family.pop_for_a_move(lambda game: all(move.path for move in game.moves))
    family.hands.slow = True
    yield from family.play_for(1)
    family.hands.slow = False


def a_blink(family: Household) -> Script:
    """At any moment of a turn with no capture: a swap of two pegs could hide in it whole."""
    yield from family.play_until(lambda: family.face_for(_no_capture))
    family.table.timeline.later(family.between(0, 5000), lambda: family.board.blink(family.between(*BLINK_MS)))
    began = family.now
    yield from family.pop(_no_capture)
    yield from family.play_for(0)
    yield max(0, began + 6000 - family.now)


def a_blink_while_a_capture_is_weighed(family: Household) -> Script:
    yield from family.pop_for_a_move(_captures)
    yield from family.hands.let_go()
    if len(family.table.pegs) == 2:
        raise NoChance  # with only the victim left on the board, a blink is just what its capture feels like
    source = family.random.choice(_captures(family.record)).source
    colour = family.table.lift(source)
    yield family.between(100, 1500)
    family.board.blink(ms := family.between(*BLINK_MS))
    yield ms + family.between(300, 1500)
    family.check()
    family.table.place(source, colour)
    yield 500
    family.sit_down()
    yield from family.play_for(0)


def a_spill(family: Household) -> Script:
    yield from family.play_until(lambda: family.position.out)  # with none out, it would be a game set up anew
    if family.random.random() < 0.5:
        yield from family.pop_for_a_move()
    yield from family.hands.let_go()
    pegs = dict(family.table.pegs)
    spilled = family.shuffled(pegs)[: family.between(len(pegs) // 2, len(pegs))]
    yield from family.take_off(spilled, (0, 40))
    yield family.between(2000, 12_000)
    # Those that were out go back first, or it would be a game put away.
    yield from family.put_in({hole: pegs[hole] for hole in spilled if hole not in HOME_OF})
    yield from family.put_in({hole: pegs[hole] for hole in spilled if hole in HOME_OF})
    family.sit_down()
    yield from family.play_for(0)


def a_move_made_while_the_cable_is_out(family: Household) -> Script:
    yield from family.pop_for_a_move()
    yield from family.hands.let_go()
    family.board.tell(Blind(family.now))
    family.board.connected = False
    move = family.random.choice(family.record.moves)
    yield from family.hands.carry(route_of(move))
    family.game = family.record.then("move", move.source)
    yield family.between(500, 20_000)
    family.board.switch_on()
    yield 1000
    family.sit_down()
    yield from family.play_for(0)


def the_position_set_after_a_power_cut(family: Household) -> Script:
    family.board.tell(Blind(family.now))
    family.board.connected = False
    yield from family.play_for(family.between(6, 14))
    yield from family.hands.let_go()
    yield from family.let_the_camera_see()
    family.board.switch_on()
    yield family.between(2000, 30_000)
    family.board.tell(read_input(family.now, "set", family.position.in_full))
    family.decide(family.position)
    yield 1000
    family.sit_down()


def a_move_undone_by_the_button(family: Household) -> Script:
    yield from family.pop_for_a_move()
    yield from family.hands.let_go()
    pegs, move = dict(family.table.pegs), family.random.choice(family.record.moves)
    yield from family.hands.carry(route_of(move))
    yield family.between(2200, 5000)
    family.board.tell(Undo(family.now))
    family.game = family.record.then("undo")
    yield family.between(500, 4000)
    now = dict(family.table.pegs)
    yield from family.take_off(hole for hole in now if now[hole] != pegs.get(hole))
    yield from family.put_in({hole: pegs[hole] for hole in pegs if pegs[hole] != now.get(hole)})
    family.sit_down()


def a_sensor_that_fails_for_a_while(family: Household) -> Script:
    yield from family.pop_for_a_move(_plain_moves)
    yield from family.hands.let_go()
    move = family.random.choice(_plain_moves(family.record))
    family.board.sense(move.target, False)  # it may be flickering
    family.board.broken[move.target] = False
    yield from family.hands.carry(route_of(move))
    family.game = family.record.then("move", move.source)
    yield from family.accept("sensor", hole=move.target)
    family.likes = lambda other: move.target not in (other.source, other.via, other.target)

    def clear_of_it(game: Game) -> bool:
        return all(map(family.likes, game.moves))

    if family.face_for(clear_of_it):
        yield from family.pop(clear_of_it)
    family.sit_down()
    yield from family.play_for(0)
    del family.board.broken[move.target]
    family.board.sense(move.target, move.target in family.table.pegs)
    yield 1000


def _no_capture(game: Game) -> bool:
    return not any(move.captures for move in game.moves) and not game.rolls[-1].free


def _captures(game: Game) -> list[Move]:
    return [move for move in game.moves if move.captures and not move.enters]


def _plain_moves(game: Game) -> list[Move]:
    moves = (move for move in game.moves if not move.enters and not move.captures)
    return [move for move in moves if not game.then("move", move.source).finished]
