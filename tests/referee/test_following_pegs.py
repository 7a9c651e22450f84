"""Which peg is which, while the board is wrong and several hands are at work."""

from dataclasses import replace

import pytest

from controller.referee.inputs import Pop, Redo, Undo
from controller.rules import CLASSIC, Game
from controller.store.steps import read_steps, write_steps
from tests.table import Table

RACE = "red=H,H,T2,T16 green=H,H,T8,T20 yellow=H,H,T14,T25 turn=red"
THREE_SIXES = replace(CLASSIC, three_sixes="lose_turn")


def test_a_touch_of_the_old_hole_does_not_lose_the_misplaced_peg():
    table = Table(RACE)
    table.pop(3)
    table.move("T2", "T6")
    table.tap("T2")
    table.wait(1000)
    table.pop(2)
    table.move("T8", "T10")
    assert table.buzzes == ["too_far"]
    assert table.position == "red=H,H,T6,T16 green=H,H,T10,T20 yellow=H,H,T14,T25 turn=yellow"


def test_a_peg_that_is_knocked_out_meanwhile_is_not_taken_for_the_mover():
    table = Table("red=H,H,H,T16 green=H,H,H,T4 yellow=H,H,H,T7 turn=red")
    table.pop(3)
    table.move("T16", "T20", wait=1000)
    table.pop(6)
    table.lift("T4", "T7")
    table.tap("T8", "T9", "T10", rest=400)  # T10 is six holes on from the green peg
    table.place("T4", "T13")
    assert (table.buzzes, table.moves) == (["too_far"], ["yellow T7-T13"])


def test_a_peg_that_came_out_plays_on_though_a_held_peg_comes_home_meanwhile():
    table = Table("red=H,H,H,H green=H,H,H,T8 turn=red")
    table.lift("RH2")
    table.pop(5)
    table.move("RH1", "T0", wait=1000)
    table.pop(2)
    table.lift("T0")
    table.place("RH2", wait=500)
    table.place("T2", wait=1500)
    assert (len(table.buzzes), table.position) == (1, "red=H,H,H,T2 green=H,H,H,T8 turn=green")


def test_a_capture_out_of_turn_with_the_victim_home_first_has_one_buzz():
    table = Table(RACE)
    table.pop(6)
    table.move("T14", "YH3")
    table.lift("T8")
    table.tap("T9", "T10", "T11", "T12", "T13", rest=1200)
    table.place("T14", wait=1000)
    assert len(table.buzzes) == 1


def test_a_peg_that_is_put_back_by_the_face_of_a_later_pop_is_put_right():
    table = Table("red=H,H,T4,T16 green=H,H,H,T8 turn=red")
    table.pop(6)
    table.move("T4", "T2", wait=1000)
    table.pop(2)
    table.move("T2", "T4")
    table.move("T16", "T22")
    assert (table.named("ruling"), table.buzzes, table.moves) == ([], ["backwards"], ["red T16-T22"])


def test_a_pop_waits_until_the_misplaced_peg_has_landed():
    table = Table(RACE)
    table.move("T8", "T9", wait=1000)
    table.lift("T9")
    table.pop(3)
    assert table.rolls == []
    table.place("T8")
    assert (table.rolls, len(table.buzzes)) == (["red 3"], 1)


def test_a_peg_that_came_out_and_stays_in_a_hand_holds_up_no_pop():
    table = Table(RACE)
    table.move("RH1", "T0", wait=1000)
    table.lift("T0")
    table.pop(3)
    table.wait(500)
    assert table.rolls == ["red 3"]


def test_a_capture_is_taken_back_though_its_peg_is_home_for_a_moment_and_somebody_pops():
    table = Table("red=H,H,H,T20 green=H,H,T8,T25 turn=red")
    table.pop(5)
    table.lift("T20", "T25")
    table.place("T25")
    table.lift("T25")
    table.place("T25")
    table.tap("T20", rest=100)
    table.tell(Pop)
    table.tap("T21", "T22", rest=400)
    assert (table.moves, table.buzzes) == ([], [])


@pytest.fixture
def two_sixes_out_of_turn():
    table = Table(RACE, rules=THREE_SIXES)
    table.pop(6)
    table.move("T20", "T26", wait=1000)
    table.pop(6)
    table.move("T26", "T4")
    return table


def test_a_six_that_was_let_stand_counts_towards_three(two_sixes_out_of_turn):
    two_sixes_out_of_turn.pop(6)
    assert two_sixes_out_of_turn.named("pass")[-1].fields == {"colour": "green", "why": "three_sixes"}


def test_that_count_outlasts_the_log_the_store_and_a_redo(two_sixes_out_of_turn):
    table = two_sixes_out_of_turn
    game = table.referee.game
    replayed = Game(game.start)
    for entry in game.log:
        replayed = replayed.then(*entry)
    for kind in (Undo, Undo, Redo, Redo):
        table.tell(kind)
    assert [replayed.memory.sixes, table.referee.game.memory.sixes] == [2, 2]
    ruled = game.then("undo")
    assert read_steps(game.start, write_steps(ruled), ruled.log).memory.sixes == 1


def test_five_pegs_that_fall_together_are_a_spill_though_a_capture_is_owed():
    table = Table("red=H,T2,T16,T23 green=H,H,T8,T25 turn=red")
    table.pop(2)
    table.lift("T2", "T16", "T23", "T8", "T25", wait=20)
    table.wait(3000)
    table.place("T8", "T16", "T25", "T23", "T2", wait=900)
    assert (table.moves, table.buzzes) == ([], [])


def test_pegs_on_each_others_start_are_no_new_game():
    table = Table("red=H,H,H,T7 green=H,H,H,T0 turn=red", rules=replace(CLASSIC, start_out=True))
    table.wait(5000)
    table.pop(2)
    assert table.rolls == ["red 2"]


def test_a_colour_whose_only_peg_out_is_on_a_dead_hole_has_not_left():
    table = Table("red=H,H,H,T16 green=H,H,H,T8 yellow=H,H,H,T20 turn=green", dead=frozenset({"T16"}))
    table.lift("RH1", "RH2", "RH3")
    table.pop(2)
    assert (table.named("ruling"), table.rolls) == ([], ["green 2"])


def test_a_move_is_declined_beside_a_dead_home_hole():
    table = Table(RACE, rules=replace(CLASSIC, may_pass=True), dead=frozenset({"RH1"}))
    table.pop(6)
    table.pop(2)
    table.move("T2", "T4")
    table.pop(3)
    table.move("T8", "T11")
    assert (table.buzzes, table.moves) == ([], ["red T2-T4", "green T8-T11"])


def test_a_colour_that_sat_out_is_in_again_once_its_move_stands():
    table = Table("red=H,H,H,T2 green=H,H,H,T8 yellow=H,H,H,T20 turn=red out=green")
    for face, source, target in [
        (1, "T2", "T3"),
        (1, "T8", "T9"),
        (2, "T20", "T22"),
        (1, "T3", "T4"),
        (2, "T9", "T11"),
    ]:
        table.pop(face)
        table.move(source, target, wait=1000)
    assert (table.buzzes, table.moves[-1]) == (["not_your_peg"], "green T9-T11")


def test_a_count_that_is_shared_between_two_pegs_has_one_buzz_that_says_so():
    table = Table(RACE)
    table.pop(4)
    table.move("T2", "T4", wait=2000)
    table.move("T16", "T18", wait=30_000)
    assert table.buzzes == ["one_peg"]


def test_a_miscount_while_playing_on_is_told_by_its_own_pop():
    table = Table(RACE)
    table.pop(2)
    table.move("T2", "T5", wait=1000)
    table.pop(3)
    table.move("T8", "T12", wait=1000)
    assert table.buzzes == ["too_far", "too_far"]
    assert "You popped 3" in table.prompt


def test_the_offer_after_a_capture_by_miscount_names_the_mover():
    table = Table(RACE)
    table.pop(5)
    table.lift("T2", "T8")
    table.place("T8", "GH3", wait=1000)
    assert table.named("offer")[-1].fields["colour"] == "red"


def test_one_undo_takes_back_a_move_that_stood_and_the_return_of_its_colour():
    table = Table("red=H,H,H,T2 green=H,H,H,T8 yellow=H,H,H,T20 turn=yellow out=green")
    table.pop(1)
    table.move("T8", "T10", wait=1000)
    table.tap_twice()
    assert table.referee.game.position.sitting_out == ()
    table.tell(Undo)
    assert table.referee.game.position.sitting_out == ("green",)


@pytest.mark.parametrize(
    ("face", "steps", "reason"),
    [
        (6, "-GH1 +T17", "wrong_start"),
        (2, "-GH1 +T7", "cannot_enter"),
        (2, "-T8 +T6", "backwards"),
        (5, "-T8 -T14 +T14 +YH3", "wrong_capture"),
    ],
)
def test_each_kind_of_mistake_while_playing_on_has_its_own_buzz_and_advice(face, steps, reason):
    table = Table(RACE)
    table.pop(2)
    table.move("T2", "T5", wait=1000)
    table.pop(face)
    for step in steps.split():
        (table.lift if step[0] == "-" else table.place)(step[1:])
    table.wait(1000)
    assert table.buzzes == ["too_far", reason]


def test_three_pegs_that_fall_with_some_from_the_homes_are_a_spill_though_a_capture_is_owed():
    table = Table("red=H,H,T2,T23 green=H,H,H,T25 turn=red")
    table.pop(2)
    table.lift("T2", "T23", "T25", "RH1", "GH1", "GH2", wait=20)
    table.wait(3000)
    table.place("T25", "T23", "T2", "RH1", "GH1", "GH2", wait=900)
    assert (table.moves, table.buzzes) == ([], [])


def test_a_home_is_not_asked_for_a_peg_that_came_back_before_another_mistake_was_mended():
    table = Table(RACE)
    table.move("GH1", "T5", wait=1000)
    table.move("T14", "T11", wait=1000)
    table.move("T5", "GH3", wait=1000)
    table.move("T11", "T14", wait=5000)
    assert (table.lit("missing"), table.prompt) == ([], "Red, pop the dome.")


def test_a_home_is_not_asked_for_a_peg_that_was_one_too_many_there():
    table = Table(RACE)
    table.place("RH3", wait=1000)
    table.pop(3)
    table.move("RH3", "T11", wait=1000)
    table.lift("T11", wait=5000)
    assert (len(table.buzzes), table.lit("missing")) == (1, [])


def test_a_peg_of_another_colour_does_not_stand_in_for_one_that_came_out():
    table = Table(RACE)
    table.move("GH1", "RH3", wait=3000)
    table.pop(3)
    table.move("RH1", "T0", wait=1000)
    assert table.lit("missing") == ["GH1", "RH1"]
    table.lift("T0", wait=3000)
    table.place("T0", wait=1000)
    assert table.buzzes == ["cannot_enter"]


def test_a_victim_that_went_home_first_does_not_stand_in_for_a_peg_that_came_out():
    table = Table(RACE)
    table.pop(6)
    table.move("GH1", "T5", wait=1000)
    table.move("T8", "GH3", wait=1000)
    table.lift("T5", wait=2000)
    table.place("T5", wait=1000)
    assert table.buzzes == ["not_your_peg"]


@pytest.mark.parametrize("source", ["GH1", "T14"])
def test_a_foreign_peg_that_comes_to_the_home_after_the_buzz_does_not_end_the_mistake(source):
    table = Table(RACE)
    table.pop(3)
    table.move("RH1", "T0", wait=1000)
    table.move(source, "RH3", wait=1000)
    table.lift("T0", wait=3000)
    buzzes = table.buzzes
    assert "RH1" in table.lit("missing")
    table.place("T0", wait=1000)
    assert table.buzzes == buzzes


def test_a_peg_that_comes_out_wrongly_onto_another_keeps_its_colour():
    table = Table("red=H,H,H,T7 green=H,H,H,T12 turn=green")
    table.act("1 -T7 +RH4 -GH3 +T7 ~1000 2 -T12 +T14 ~1000")
    assert (table.buzzes, table.position) == (["wrong_capture"], "red=H,H,H,H green=H,H,T7,T14 turn=red")


@pytest.mark.parametrize("held", ["", "-BH1", "-BH1 -GH1"])
def test_a_short_six_is_played_on_from_however_many_home_pegs_there_are_to_guess_among(held):
    four = "red=H,H,T0,T4 green=H,H,T14,T20 yellow=H,H,H,T24 blue=H,H,H,H turn=red"
    table = Table(four)
    table.act(f"{held} 6 -T0 +T5 ~1000 6 ~3000 -RH1 +T0 ~1000")
    assert (table.buzzes, table.rulings, table.moves) == (["too_short"], ["stands"], ["red H-T0"])
