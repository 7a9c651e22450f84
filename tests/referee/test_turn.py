import pytest

from controller.referee.inputs import Correct, Face, Pop
from controller.rules.board import HOMES
from tests.table import Table

TWO_PEGS = "red=H,H,T3,T10 green=H,H,H,T14 turn=red"


def test_the_home_of_the_colour_in_turn_glows():
    assert Table(TWO_PEGS).lights == dict.fromkeys(HOMES["red"], "turn")


def test_a_roll_lights_each_movable_peg_and_its_target_and_nothing_else():
    table = Table(TWO_PEGS)
    table.pop(4)
    assert table.lights == {"T3": "movable", "T7": "target", "T10": "movable", "T14": "capture"}


def test_a_six_lights_the_home_pegs_and_the_start():
    table = Table("red=H,H,F3,F4 green=H,H,H,H turn=red")
    table.pop(6)
    assert table.lights == {"RH1": "movable", "RH2": "movable", "T0": "target"}


def test_a_peg_in_hand_keeps_only_its_own_lights_at_once():
    table = Table(TWO_PEGS)
    table.pop(4)
    table.lift("T3", wait=0)
    assert table.lights == {"T3": "movable", "T7": "target"}


def test_a_capturer_in_hand_lights_its_victims_home():
    table = Table(TWO_PEGS)
    table.pop(4)
    table.lift("T10")
    assert table.lights == {"T10": "movable", "T14": "capture", **dict.fromkeys(HOMES["green"], "home")}


def test_a_move_is_announced_once_the_board_has_been_still_for_150_ms():
    table = Table(TWO_PEGS)
    table.pop(4)
    table.move("T3", "T7", wait=149)
    assert table.moves == []
    table.wait(1)
    assert table.moves == ["red T3-T7"]
    assert table.lit("turn") == list(HOMES["green"])


def test_a_move_can_be_taken_back_until_the_next_pop():
    table = Table(TWO_PEGS)
    table.pop(2)
    table.move("T3", "T5")
    table.move("T5", "T3")
    table.move("T10", "T12")
    table.pop(1)
    table.move("T12", "T10", wait=1000)
    assert table.story == ["ready", "roll", "move", "takeback", "move", "roll", "illegal"]
    assert table.moves == ["red T10-T12"]


def test_a_roll_with_no_move_passes_without_a_buzz_and_a_six_still_pops_again():
    table = Table("red=H,H,H,T0 green=F1,F2,F3,T6 turn=green")
    table.pop(6)
    table.pop(5)
    assert (table.rolls, table.story[1:]) == (["green 6", "green 5"], ["roll", "pass", "roll", "pass"])


def test_the_winning_move_closes_at_once():
    table = Table("red=T27,F2,F3,F4 green=H,H,H,T14 turn=red")
    table.pop(1)
    table.move("T27", "RF1")
    table.move("RF1", "T27", wait=5000)
    table.pop(3)
    assert table.story == ["ready", "roll", "move", "win"]
    assert table.named("win")[0].fields["colours"] == ["red"]


def test_a_second_pop_before_any_face_is_the_same_roll():
    table = Table(TWO_PEGS)
    table.tell(Pop)
    table.wait(3000)
    table.pop(2)
    assert (table.rolls, table.buzzes) == (["red 2"], [])


@pytest.mark.parametrize("moved", [False, True])
def test_a_misread_face_can_be_corrected(moved):
    table = Table(TWO_PEGS)
    table.pop(2)
    if moved:
        table.move("T3", "T5")
    table.tell(Correct, 1)
    table.wait(2000)
    table.move("T5" if moved else "T3", "T4")
    assert (table.moves, table.buzzes) == (["red T3-T4"], [])


def test_a_face_without_a_pop_is_no_roll():
    table = Table(TWO_PEGS)
    table.tell(Face, 6)
    table.wait(2000)
    assert table.story == ["ready"]
