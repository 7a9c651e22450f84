import pytest

from controller.referee.inputs import Redo, Undo
from controller.rules import EDITIONS, Board, Rules
from tests.table import Table, played

WARP = EDITIONS["warp"]


def test_under_may_pass_the_next_pop_declines_the_move():
    table = Table("red=H,H,H,T3 green=H,H,H,T14 turn=red", rules=EDITIONS["kimble"])
    table.pop(2)
    table.pop(3)
    assert (table.story, table.rolls) == (["ready", "roll", "pass", "roll"], ["red 2", "green 3"])


def test_a_hand_may_stop_at_the_near_end_of_a_warp_but_not_stay():
    table = Table("red=H,H,H,T4 green=H,H,H,H turn=red", rules=WARP)
    table.pop(2)
    assert table.lights == {"T4": "movable", "T6": "warp", "T20": "target"}
    table.move("T4", "T6", wait=2500)
    assert table.story == ["ready", "roll"]
    table.wait(10_000)
    table.move("T6", "T20")
    assert (table.moves, table.buzzes) == (["red T4-T20"], ["missed_warp"])


def test_a_warp_captures_at_both_ends():
    table = Table("red=H,H,H,T4 green=H,H,T6,T20 turn=red", rules=WARP)
    table.pop(2)
    assert table.lit("capture") == ["T20", "T6"]
    table.lift("T4", "T6")
    table.place("T6", "GH3", wait=1000)
    table.lift("T6", "T20")
    table.place("T20", "GH4")
    assert (table.named("move")[0].fields["captures"], table.buzzes) == (["T6", "T20"], [])


def test_a_warp_waits_for_the_victim_at_its_near_end_to_be_lifted():
    table = Table("red=H,H,H,T4 green=H,H,H,T6 turn=red", rules=WARP)
    table.pop(2)
    table.move("T4", "T20", wait=6000)
    assert (table.moves, table.prompt) == ([], "The peg on T6 goes home too.")
    table.lift("T6")
    assert (table.moves, table.buzzes) == (["red T4-T20"], [])


def test_a_one_has_the_others_enter_in_turn_by_the_lights():
    table = Table("red=H,H,H,T4 green=H,H,H,H blue=H,H,H,H turn=red", rules=WARP)
    table.pop(1)
    assert table.lit("target") == ["T7"]
    table.move("GH4", "T7")
    assert table.lit("target") == ["T21"]
    table.pop(3)
    table.move("BH4", "T21")
    assert (table.moves, table.buzzes) == (["green H-T7", "blue H-T21"], ["enter_first"])
    table.tell(Undo)
    table.wait(100)
    assert (table.moves, table.lit("wrong")) == ([], ["T21", "T7"])


def test_the_others_may_all_enter_at_once():
    table = Table("red=H,H,H,T21 green=H,H,H,H blue=H,H,H,H turn=red", rules=WARP)
    table.pop(1)
    table.move("T21", "RH4")
    table.move("BH4", "T21", wait=5000)
    table.move("GH4", "T7", wait=1000)
    assert (table.moves, table.buzzes) == (["green H-T7", "blue H-T21"], [])


def test_under_play_on_the_first_player_in_wins_and_the_rest_go_on():
    table = Table("red=T27,F2,F3,F4 green=T6,F2,F3,F4 blue=H,H,H,H turn=red", rules=Rules(play_on=True))
    table.pop(1)
    table.move("T27", "RF1")
    table.pop(1)
    table.move("T6", "GF1")
    assert table.story == ["ready", "roll", "move", "win", "roll", "move", "place"]
    assert table.prompt.startswith("Red won!")


def test_another_makers_colour_order():
    table = Table("red=H,H,H,H blue=H,H,H,H turn=blue", board=Board(("red", "blue", "yellow", "green")))
    table.pop(6)
    table.move("BH1", "T7")
    assert table.moves == ["blue H-T7"]


@pytest.mark.parametrize("steps", ["-GH1 -T7 +T7", "-YH1 -GH1 -T7 +T7"], ids=["its victim", "a home peg too"])
def test_a_free_entry_captures_while_a_peg_of_the_next_colour_to_enter_is_in_a_hand(steps):
    table = Table("red=H,H,H,T3 green=H,H,H,T10 yellow=H,H,H,T7 turn=red", rules=WARP)
    table.act(f"1 {steps}")
    assert table.moves == ["green H-T7"]


def test_three_tries_that_are_popped_during_the_last_move_all_count():
    steps = "4 -T3 +T4 2 -T4 +T5 3 -T5 +T6 1 -T6 +T7 5"
    table = played(steps, "red=H,H,H,T3 green=H,H,H,H turn=red", rules=Rules(tries_when_home=3))
    assert (table.buzzes, table.rolls) == ([], ["red 4", "green 2", "green 3", "green 1", "red 5"])


def test_tries_that_were_cut_short_begin_afresh_after_a_ruling_and_after_its_redo():
    table = played("2 5 -T14 +T19 ~1000", "red=H,H,H,H green=H,H,H,T14 turn=red", rules=Rules(tries_when_home=3))
    table.tap_twice()
    table.tell(Undo)
    table.tell(Redo)
    table.act("~1000 3 4 6 -RH1 +T0")
    assert (table.buzzes, table.rolls[2:]) == (["pop_first"], ["red 3", "red 4", "red 6"])


def test_a_spare_peg_of_a_short_game_that_comes_out_may_be_let_stand():
    table = played("+RH1 +RH2 6 -RH1 +T0 ~1000", "red=T3,T10,X,X green=H,T14,X,X turn=red", rules=Rules(pegs=2))
    table.tap_twice()
    table.act("2 -T0 +T2")
    assert (table.buzzes, table.position) == (["extra_peg"], "red=T2,T3,T10,X green=H,T14,X,X turn=green")


def test_a_try_that_brings_a_peg_out_earns_only_one_more_early_pop():
    steps = "2 -T3 +T4 6 3 2 -T4 +T5 ~1000 -GH1 +T7 -T7 +T10 ~1000 1 -T5 +T6"
    table = played(steps, "red=H,H,H,T3 green=H,H,H,H turn=red", rules=Rules(tries_when_home=3))
    assert (table.buzzes, table.moves[-1]) == ([], "red T5-T6")


def test_tries_go_on_after_a_peg_that_was_only_nudged_is_let_stand():
    table = played("2 -T14 +T15 ~1000", "red=H,H,H,H green=H,H,H,T14 turn=red", rules=Rules(tries_when_home=3))
    table.tap_twice()
    table.act("3 4 5 -T15 +T20")
    assert (table.buzzes, table.rolls[-1], table.moves) == (["pop_first"], "green 5", ["green T15-T20"])
