"""Mistakes and playing on that look for a while like something allowed, and pegs that look gone but are in hands."""

import pytest

from controller.referee import inputs
from controller.rules import EDITIONS, Rules
from tests.table import Table, played

TOO_FAR = "2 -T3 +T6 ~1500"
# Green's peg on T14 is captured, and stays in a hand. It is then red's turn again.
A_VICTIM_KEPT = "4 -T10 -T14 +T14 1 -T20 +T21"


def test_a_peg_that_was_moved_before_a_pop_is_no_move_for_that_pop():
    table = played("4 -T14 +T18 4 ~3000 -T3 +T7 ~1000")
    assert (table.buzzes, table.rulings, table.moves) == (["not_your_peg"], ["stands"], ["red T3-T7"])
    assert table.position == "red=H,H,T7,T10 green=H,H,T18,T20 turn=green"


def test_a_pop_over_a_peg_that_only_seemed_to_be_passing_is_not_held():
    table = played("4 -T14 +T16 3 ~3000 -T16 +T14 ~1000 -T3 +T7 ~1000")
    assert (table.buzzes, table.rolls, table.moves) == (["not_your_peg"], ["red 4"], ["red T3-T7"])


def test_a_peg_that_is_moved_back_to_its_start_has_not_come_out():
    table = played("6 -T3 +T0 ~1000")
    assert (table.buzzes, table.moves) == (["backwards"], [])


def test_a_home_peg_that_stays_out_is_blamed_though_a_victim_is_in_a_hand():
    table = played(f"{A_VICTIM_KEPT} 2 -RH1 ~4000 +T0 ~3500")
    assert table.buzzes == ["cannot_enter"]


@pytest.mark.parametrize("fiddling", ["-GH1", "-GH1 +GH4"])
def test_a_miscount_is_buzzed_in_time_though_a_home_is_played_with_just_after(fiddling):
    table = played(f"{A_VICTIM_KEPT} -GH2 2 -T3 +T6 {fiddling} ~500")
    assert table.buzzes == ["too_far"]


def test_a_wrong_entry_is_not_put_down_to_a_peg_that_stands_over_a_dead_sensor():
    table = played("4 -RH1 +T0 ~1000", "red=H,H,H,T10 green=H,H,H,T24 turn=red", dead=frozenset(["T24"]))
    assert table.buzzes == ["cannot_enter"]


@pytest.mark.parametrize(
    ("steps", "moves"),
    [
        ("6 1 -GH1 +T7", ["green H-T7"]),
        ("6 1 -GH1 +T8", ["green H-T7", "green T7-T8"]),
        ("6 1 -T20 +T26 -T14 +T15", ["green T20-T26", "green T14-T15"]),
        ("2 -T14 2 +T14 -T20 +T22 -T10 +T12", ["green T20-T22", "red T10-T12"]),
    ],
)
def test_a_family_that_plays_on_may_pop_ahead_as_in_any_turn(steps, moves):
    table = played(f"{TOO_FAR} {steps} ~14000")
    assert (table.buzzes, table.rulings, table.moves) == (["too_far"], ["stands"], moves)


def test_a_peg_left_short_on_a_double_trouble_hole_may_move_on_by_the_pop_that_it_earns():
    table = played("2 -T9 +T10 6 -T10 +T16 ~2000", "red=H,H,H,T9 green=H,H,H,T20 turn=red", rules=EDITIONS["warp"])
    assert (table.rulings, table.position) == (["stands"], "red=H,H,H,T16 green=H,H,H,T20 turn=red")


def test_a_peg_that_lands_before_a_declining_pop_is_not_counted_for_it():
    table = played("4 -T14 +T16 3 ~3500", rules=Rules(may_pass=True))
    assert (table.buzzes, table.rolls) == (["not_your_peg"], ["red 4"])


@pytest.mark.parametrize(
    ("steps", "moves"),
    [
        ("-RH1 -RH2 -T3 -T10 2 +T10 +T5 ~1000", ["red T3-T5"]),
        ("2 -RH1 -RH2 -T3 -T10 4 +T5 ~1000 +T10 -T14 +T18", ["red T3-T5", "green T14-T18"]),
        ("-T14 -T20 -GH1 -GH2 2 -T3 +T5 +T14 +T20 +GH1 +GH2 1 -T20 +T21", ["red T3-T5", "green T20-T21"]),
        ("-T14 -T20 -GH1 -GH2 2 -T3 +T5 1 +T14 +T20 -T20 +T21", ["red T3-T5", "green T20-T21"]),
        ("-T14 -T20 -GH1 -GH2 2 -T3 +T5 1 +T21 ~1000 +T14", ["red T3-T5", "green T20-T21"]),
        ("-T14 -T20 -GH1 -GH2 3 -T3 +T5 +T14 ~1000 +T20 -T5 +T6", ["red T3-T6"]),
    ],
)
def test_a_colour_that_was_only_in_hands_loses_no_turn(steps, moves):
    table = played(f"{steps} ~14000")
    assert (table.buzzes, table.rulings, table.moves) == ([], ["left", "joined"], moves)


@pytest.mark.parametrize("back", ["+T12 +T17", "+T17 +T12"])
def test_two_colours_that_were_only_in_hands_both_come_back(back):
    steps = f"-GH1 -GH2 -GH3 -T12 -YH1 -YH2 -YH3 -T17 1 -T3 +T4 {back} 1 -T12 +T13 1 -T17 +T18"
    table = played(steps, "red=H,H,H,T3 green=H,H,H,T12 yellow=H,H,H,T17 blue=H,H,H,T22 turn=red")
    assert (table.buzzes, table.moves) == ([], ["red T3-T4", "green T12-T13", "yellow T17-T18"])


def test_a_colour_whose_leaving_was_undone_does_not_come_back_a_second_time():
    table = played("-GH1 -GH2 -GH3 -T14 2", "red=H,H,T3,T10 green=H,H,H,T14 yellow=H,H,T17,T24 turn=red")
    table.tell(inputs.Undo)
    table.tell(inputs.Undo)
    table.act("+T14 +GH1 +GH2 +GH3 ~1000 1 -T3 +T4 1 -T14 +T15 -GH1 +T7 ~1500")
    assert (table.rulings, table.position[:30]) == (["left"], "red=H,H,T4,T10 green=H,H,H,T15")


def test_a_sliding_peg_may_be_felt_in_the_next_hole_before_it_leaves_the_last():
    table = played("3")
    for old, new in [("T3", "T4"), ("T4", "T5"), ("T5", "T6")]:
        table.place(new, wait=200)
        table.lift(old, wait=2000)
    assert (table.buzzes, table.moves) == ([], ["red T3-T6"])


def test_the_last_home_pegs_may_be_picked_up_during_a_move():
    table = played("-RH1 1 -RH2 -T22 -RH3 6 +T23 ~1000", "red=H,H,H,T22 green=H,H,H,T4 turn=red")
    assert (table.buzzes, table.rulings, table.moves) == ([], [], ["red T22-T23"])


def test_an_entry_is_not_taken_for_the_peg_of_a_colour_that_has_just_left():
    table = played("-RH1 -RH2 -RH3 -T4 6 -GH1 +T7 ~2000", "red=H,H,H,T4 green=H,H,H,H blue=H,H,H,H turn=red")
    assert (table.buzzes, table.rulings, table.moves) == ([], ["left"], ["green H-T7"])


def test_a_jolt_that_empties_a_victims_hole_and_three_homes_captures_nothing():
    table = Table("red=H,H,T7,T14 green=H,H,H,T15 yellow=H,H,H,T23 turn=green")
    table.pop(6)
    table.lift("RH1", "T7", "YH3", "RH2", "YH1", "GH2", wait=20)
    table.act("~5000 +T7 +RH1 +RH2 +YH3 +YH1 +GH2 ~1000")
    assert (table.buzzes, table.named("move")) == ([], [])


def test_a_misplaced_peg_keeps_its_colour_however_often_another_is_counted_through_its_old_hole():
    count = "-T12 +T14 -T14 +T12"
    table = played(
        f"-GH1 -T14 +T20 ~1000 5 {count} {count} {count} -T12 +T17 ~1000",
        "red=H,H,H,T3 green=H,H,H,H yellow=H,H,H,T14 blue=H,H,H,T12 turn=yellow",
    )
    assert table.position == "red=H,H,H,T3 green=H,H,H,H yellow=H,H,H,T20 blue=H,H,H,T17 turn=red"


def test_a_peg_moved_back_to_start_has_not_come_from_a_home_that_is_played_with_afterwards():
    table = played("3 -T3 +T0 ~2000 -RH1")
    table.tap_twice()
    assert table.position == "red=H,H,T0,T10 green=H,H,T14,T20 turn=green"


def test_two_victims_at_home_and_two_pegs_in_the_air_are_no_spill():
    position = "red=H,H,T0,T25 green=H,H,T2,T6 yellow=H,H,H,T14 turn=yellow"
    steps = "5 -T14 +T20 ~1000 6 -T6 +GH3 -T20 +YH4 ~1000 -T0 -T25 +T25 +T20 ~1000"
    table = played(steps, position, rules=EDITIONS["warp"])
    assert (table.buzzes, table.moves) == (["too_far"], ["red T0-T20"])


def test_a_capture_may_leave_the_board_bare_in_a_game_of_one_peg_each():
    table = played("4 -T3 -T7 +T7 ~1000", "red=T3,X,X,X green=T7,X,X,X turn=red")
    assert (table.buzzes, table.moves) == ([], ["red T3-T7"])


def test_a_peg_that_came_out_too_soon_may_move_on_while_its_home_looks_full():
    table = played("-GH2 3 -GH1 +T7 ~1000 2 -T7 +GH2 +GH1 ~200 -GH1 +T9 ~2000")
    assert (table.buzzes, table.moves) == (["not_your_peg"], ["green T7-T9"])


def test_a_peg_that_is_lifted_to_play_on_takes_back_no_move():
    table = played("3 -T3 +T6 ~1000 -T10 +T13 ~1000 2 -T20 +T3 -T3 +T20 -T6 +T3 -T3 +T8 ~1000")
    assert (table.named("takeback"), table.position[:15]) == ([], "red=H,H,T8,T13 ")


@pytest.mark.parametrize(("then", "moves"), [("~4000", []), ("-T3 +T4 ~1000 -T4 +T7", ["red T3-T7"])])
def test_a_capture_that_is_weighed_and_put_back_victim_first_is_taken_back(then, moves):
    table = played(f"4 -T10 -T14 +T14 +T10 {then}")
    assert (table.buzzes, table.moves) == ([], moves)


def test_a_legal_capture_is_weighed_however_many_other_guesses_there_are():
    position = "red=H,H,T5,T20 green=H,H,H,H yellow=H,T10,T23,F4 blue=H,H,H,T25 turn=yellow"
    table = played("2 -T23 +T24 ~13000 4 -T24 +T23 -T23 -YF4 -T25 +YF4 +T25 ~1000", position)
    assert table.moves == ["yellow T23-T25"]


def test_a_flicker_just_before_the_cable_comes_out_hides_no_capture():
    table = played("4")
    table.place("GH3", wait=10)
    table.tell(inputs.Blind)
    table.wait(5000)
    table.tell(inputs.Sight, table.referee.game.moves[-1].after.layout.keys())
    table.wait(1000)
    assert table.moves == ["red T10-T14"]


@pytest.mark.parametrize(
    ("then", "moves"),
    [("-T9 +T15", ["red T9-T15"]), ("2 -T0 +T2", ["red H-T0", "red T0-T2"])],
    ids=["both were put back", "the victim is in her home"],
)
def test_the_next_move_tells_whether_an_entry_onto_a_victim_was_only_weighed(then, moves):
    table = Table("red=H,H,H,T9 green=H,H,H,T0 turn=red")
    table.act(f"6 -RH1 -T0 +T0 +RH1 ~4000 {then} ~1000")
    assert (table.buzzes, table.moves) == ([], moves)


def test_a_capture_that_only_looked_taken_back_is_announced_again_once_play_goes_on():
    table = Table("red=H,H,H,T10 green=H,H,T14,T20 turn=red")
    table.act("4 -T10 -T14 +T14 -T14 +T14 +T10 -T10 ~1000 2 -T20 +T22 ~4000")  # a hand touches T10 in passing
    assert (table.buzzes, table.moves) == ([], ["red T10-T14", "green T20-T22"])


def test_a_mover_that_is_lifted_again_at_once_after_a_capture_is_undone_has_captured_nothing():
    table = Table("red=H,H,T1,T10 green=H,H,T14,T20 turn=red")
    table.act("4 -T10 -T14 +T14 -T14 +T14 +T10 -T10 2 +T11 -T11 +T10 -T1 +T5 ~1000 -T14 +T16 ~1000")
    assert (table.buzzes, table.moves) == ([], ["red T1-T5", "green T14-T16"])


def test_a_blink_of_the_last_two_pegs_on_the_board_is_no_capture():
    table = played("4 -T3", "red=T3,X,X,X green=T7,X,X,X yellow=T15,X,X,X turn=red")
    table.lift("T7", "T15", wait=0)
    table.wait(200)
    table.place("T7", "T15", wait=0)
    table.wait(2000)
    assert (table.buzzes, table.moves) == ([], [])


@pytest.mark.parametrize(
    "back", ["+GH3 -T14 -GH3 +T14 +T10", "-T14 +T14 +T10 ~1000"], ids=["from its home", "from a hand"]
)
def test_a_victim_that_was_put_back_is_not_captured_by_the_next_lift(back):
    table = played(f"4 -RH1 -T10 -T14 +T14 {back} -T10 +T11")
    assert (table.moves, table.named("count")[-1].fields["n"]) == ([], 1)


def test_a_pop_made_during_a_mistake_excuses_no_move_once_the_turn_has_been_played():
    table = played("-RH2 6 -T5 +T4 ~1500 4 -T4 +T5 +T0 ~1000 -T5 +T9 ~1000", "red=H,H,H,T5 green=H,H,H,T18 turn=red")
    assert (table.buzzes, table.rulings) == (["backwards", "pop_first"], [])


THREE = "red=H,H,H,T3 green=H,H,H,T7 yellow=H,H,H,T20 turn=red"


def test_a_peg_moved_out_of_turn_keeps_its_colour_though_another_is_in_a_hand_at_the_next_pop():
    table = played("4 -T20 -T7 +T11 ~500 2 +T20 ~3000 -T20 +T22 ~1000", THREE)
    assert (table.buzzes, table.position) == (
        ["not_your_peg"],
        "red=H,H,H,T3 green=H,H,H,T11 yellow=H,H,H,T22 turn=red",
    )


def test_a_touch_on_the_old_hole_does_not_turn_a_peg_that_moved_out_of_turn_into_two():
    table = played("4 -T10 -T14 +T14 3 -T20 +T23 3 -T23 +T26")
    table.tap("T23", rest=100)
    table.act("2 ~3000 -T3 +T5 ~1000")
    assert table.position == "red=H,H,T5,T14 green=H,H,H,T26 turn=green"


def test_a_touch_on_the_old_hole_mends_no_mistake():
    table = played("4 -T10 -T14 +T14 3 -T20 +T23 3 -T23 +T25 ~1000 -T25 +T26")
    table.tap("T23", rest=100)
    table.wait(4000)
    assert table.buzzes == ["not_your_peg"]


def test_a_pop_whose_die_tumbles_while_a_move_is_reread_is_not_lost():
    table = played("4 -T7 +T11 4 ~1400 -T3", THREE)
    table.tell(inputs.Pop)
    table.act("+T7 ~800")
    table.tell(inputs.Face, 2)
    table.act("~500 -T11 +T14 ~1000")
    assert (table.rulings, table.rolls[-1], table.buzzes[-1]) == (["stands"], "green 2", "too_far")


def test_a_pop_of_another_face_breaks_a_run_of_sixes_that_is_played_on():
    steps = "6 -T3 +T9 -T9 +T11 ~1000 2 6 -T11 +T17 ~1000 6 -T17 +T23 ~1000"
    table = played(steps, "red=H,H,H,T3 green=H,H,H,H turn=red", rules=Rules(three_sixes="lose_turn"))
    assert (len(table.buzzes), table.moves[-1]) == (1, "red T17-T23")


def test_a_pop_that_was_dropped_with_a_mend_breaks_no_run_of_sixes():
    mended = "6 -T3 +T10 ~1000 3 -T10 +T9 ~4000"
    table = played(
        f"{mended} 6 -T9 +T16 ~1000", "red=H,H,H,T3 green=H,H,H,H turn=red", rules=Rules(three_sixes="lose_turn")
    )
    table.tap_twice()
    table.pop(6)
    assert table.named("pass")[-1].fields == {"colour": "red", "why": "three_sixes"}


@pytest.mark.parametrize("meanwhile", ["", "-T18 +T18"], ids=["in peace", "while another peg is lifted"])
def test_a_guess_that_one_instant_has_no_time_for_is_weighed_before_the_buzz(meanwhile):
    position = "red=T5,T18,F3,F4 green=H,F2,F3,F4 yellow=H,T12,F3,F4 blue=T11,F2,F3,F4 turn=yellow"
    table = played("2 4 1 -T11 -GH1 -YH1", position, rules=EDITIONS["warp"])
    table.place("T7", wait=50)
    table.act(f"{meanwhile} ~1000 +T11 +T14 5 -T5 +T10 ~1000")
    assert table.position == "red=T10,T18,F3,F4 green=T7,F2,F3,F4 yellow=T14,T12,F3,F4 blue=T11,F2,F3,F4 turn=red"


def test_the_new_face_is_not_taken_for_a_carry_over_a_double_trouble_hole():
    steps = "4 5 -T13 +T14 6 -T14 +T18 ~2000 -RH1 +T0 ~1000"
    table = played(steps, "red=H,H,H,T10 blue=H,T21,T11,T13 turn=blue", rules=EDITIONS["warp"])
    assert (table.buzzes, table.position) == (["already_popped"], "red=H,H,T0,T10 blue=H,T21,T11,T18 turn=red")


BUSY = "red=H,H,T3,T12 green=H,H,T9,T19 yellow=H,H,T16,T24 turn=red"


@pytest.mark.parametrize(
    ("before", "hole", "after", "buzzes", "red"),
    [
        ("4 -T3", "YH3", "~2000 +T7", [], "T7,T12"),
        ("-T24 4 -T3 +T8 ~1500", "T3", "2 -T9 +T11 +T24", ["too_far"], "T8,T12"),
        ("-T24 3 -RH2 +T0 ~1500", "RH2", "2 -T9 +T11 +T24", ["cannot_enter"], "T0,T3,T12"),
    ],
    ids=["a home that a capture would fill", "the old hole", "the old hole in a home"],
)
def test_a_hand_that_brushes_a_hole_changes_no_colour(before, hole, after, buzzes, red):
    table = played(before, BUSY)
    table.tap(hole, rest=90)
    table.act(f"{after} ~1000")
    assert table.buzzes == buzzes
    assert table.referee.game.position.pegs["red"] == tuple(red.split(","))
    assert table.referee.game.position.pegs["yellow"] == ("T16", "T24")


@pytest.mark.parametrize(
    ("steps", "hers"),
    [
        ("2 -T8 -T9 +T11 +T7", ["T9-T11"]),
        ("2 -T9 -T8 +T7 +T11", ["T9-T11"]),
        ("6 2 -T8 -T9 +T7 +T15 ~1000 -T19 +T21", ["T9-T15", "T19-T21"]),
        ("2 -T8 -T9 +T10 +T7 -T10 +T9 1 -T9 +T10", ["T9-T10"]),
        ("2 -T9 +T10 ~2000 -T8 +T7 ~5000 -T10 +T11", ["T9-T11"]),
    ],
    ids=["she lands first", "she lands last", "she has a 6", "she goes back and pops again", "she is counting"],
)
def test_a_parent_may_mend_a_move_while_the_next_child_makes_hers(steps, hers):
    table = played(f"4 -T3 +T8 ~1500 {steps} ~2000", BUSY)
    assert (table.buzzes, table.rulings) == (["too_far"], [])
    assert table.moves == ["red T3-T7", *(f"green {move}" for move in hers)]


@pytest.mark.parametrize(
    "steps",
    [
        "-T19 -T16 -T12 +T16 +T20 ~1500 -T20 +YH3 +T19",
        "-T19 -T16 +T20 ~1500 -T20 +YH3 -T12 +T16 +T19",
        "-T24 -T16 -T12 +T16 +T25 ~1500 -T25 +YH3 +T24",
        "-T12 -T16 -T19 +T16 +T20 ~1500 -T20 +YH3 +T19",
    ],
    ids=["mover first", "victim first", "of the victim's colour", "knocked by the mover's hand"],
)
def test_a_victim_may_rest_on_its_way_home_while_a_knocked_peg_is_held(steps):
    table = played(f"4 {steps} ~1000", BUSY)
    assert (table.buzzes, table.moves) == ([], ["red T12-T16"])


def test_a_peg_is_no_longer_on_its_way_once_the_next_player_has_moved():
    table = played("2 -T3 1 +T5 ~500 -T5 +T6 ~1500 -T6 +T5 -GH1 -T9 +T10 -T5 +T11 ~1000", BUSY)
    assert table.buzzes[1:] == ["pop_first"]


@pytest.mark.parametrize(("steps", "red"), [("-T3 -T16 +T8", ("T8", "T12")), ("-T12 -T16 +T17", ("T3", "T17"))])
def test_a_miscount_keeps_its_colour_though_it_could_be_a_victim_in_passing(steps, red):
    table = played(f"4 {steps} ~1500 2 -T9 +T11 +T16 ~4000", BUSY)
    assert (len(table.buzzes), table.referee.game.position.pegs["red"]) == (1, red)


def test_a_miscount_past_a_victim_on_a_dead_hole_is_not_that_victim_in_passing():
    assert played("4 -T12 +T17 ~700", BUSY, dead=frozenset(["T16"])).buzzes == ["too_far"]


def test_a_victim_may_walk_home_through_the_hole_that_its_capturer_left():
    table = played(
        "6 1 -T3 -T4 +T4 +T3 ~600 -T3 +T2 ~800 -T2 +GH3 -T4 +T10 ~1000", "red=H,H,H,T3 green=H,H,T4,T20 turn=red"
    )
    assert (table.buzzes, table.moves) == ([], ["red T3-T4", "red T4-T10"])


def test_a_six_and_its_pop_may_be_added_up_onto_a_dead_hole():
    table = played("6 2 -T3 1 -T9 +T10 ~4000", BUSY, dead=frozenset(["T11"]))
    assert (table.buzzes, table.moves[-1]) == ([], "green T9-T10")


def test_a_face_that_never_comes_does_not_silence_the_board():
    table = played("4 -T3 +T8 ~1500", BUSY)
    table.tell(inputs.Pop)
    table.act("-T9 +T11 -T16 +T22 ~4000")
    assert "T22" in table.lit("wrong")


def test_a_family_that_plays_on_may_move_before_the_face_is_read():
    table = played("4 -T3 +T8 ~1500", BUSY)
    table.tell(inputs.Pop)
    table.act("-T9 +T11 ~800")
    table.tell(inputs.Face, 2)
    table.wait(1000)
    assert (table.buzzes, table.moves) == (["too_far"], ["green T9-T11"])


@pytest.mark.parametrize(
    ("steps", "moves"),
    [
        ("2 -T5 +T7 ~500 2 ~3000 -T9 +T11", ["green T9-T11"]),
        ("1 -T5 +T6 -T6 +T8 -T9 +T10", ["red T3-T8", "green T9-T10"]),
        ("1 ~5000 -T5 +T8 ~1000 2 -T9 +T11", ["red T3-T8", "green T9-T11"]),
    ],
    ids=["the family plays on", "it was only being counted", "it is put right and green pops again"],
)
def test_a_second_pop_whose_face_is_short_of_the_roll_is_one_mistake(steps, moves):
    table = played(f"5 2 -T3 +T5 ~500 {steps} ~1000", BUSY)
    assert table.buzzes == ["already_popped"]
    assert table.moves[-len(moves) :] == moves


def test_a_pop_that_has_had_its_move_does_not_excuse_the_same_mistake_made_again():
    table = played("3 -T3 1 +T6 -T6 +T7 ~1500 -T7 +T6 -T9 +T10 -T6 +T7 ~1500", BUSY)
    assert (table.buzzes, table.rulings) == (["not_your_peg", "pop_first"], [])
    assert table.moves == ["red T3-T6", "green T9-T10"]


def test_a_misplaced_peg_may_be_counted_on_over_the_hole_that_the_next_pop_would_give_it():
    table = played("-T19 +T20 ~1500 3 -T20 3 +T22 ~500 -T22 +T23 ~1500", "red=H,H,H,T3 green=H,H,H,T19 turn=green")
    assert (table.buzzes, table.rulings, table.moves) == (["pop_first"], ["stands"], ["green T20-T23"])


@pytest.mark.parametrize(
    ("position", "steps", "moves"),
    [
        pytest.param(
            "red=H,T6,T12,T26 yellow=H,H,H,T1 turn=yellow",
            "6 5 -T1 -T6 +RH2 -T12 +T12 ~500 +T6 ~500 -T6 +RH3 ~4000",
            ["yellow T1-T6", "yellow T6-T12"],
            id="a second victim rests in the hole of the first",
        ),
        pytest.param(
            "red=H,H,T17,T18 green=H,H,T13,T24 blue=H,H,H,T21 turn=blue",
            "6 3 -T21 -T24 +T24 +GH3 -T24 6 +T2 ~4000",
            ["blue T21-T24", "blue T24-T2"],
            id="a peg that was sent home before a pop is no victim of that pop",
        ),
        pytest.param(
            "red=T8,T12,T15,T16 yellow=T17,T20,T3,T11 turn=red",
            "6 3 -T8 -T11 +T11 +YH4 -T11 6 -T17 +T17 ~500 +YH3 ~4000",
            ["red T8-T11", "red T11-T17"],
            id="a peg that came home before a capture is not its victim",
        ),
    ],
)
def test_a_capture_by_the_second_face_of_a_turn_may_be_made_first(position, steps, moves):
    table = played(steps, position)
    assert (table.buzzes, table.moves) == ([], moves)


def test_a_peg_that_is_counted_over_a_start_out_of_turn_is_no_entry():
    table = played("6 -YH2 -T11", "red=H,H,H,T3 green=H,H,H,T11 yellow=H,H,H,T24 turn=yellow")
    table.tap("T12", "T13", "T14", "T15", "T16")
    table.act("+T17 ~1500")
    assert (table.buzzes, table.moves) == (["not_your_peg"], [])


def test_a_peg_that_jumps_onto_the_path_of_an_entry_is_the_one_that_was_lifted():
    position = "red=H,H,H,T3 green=H,H,H,T13 yellow=H,H,H,T24 turn=yellow"
    table = played("6 5 4 -YH2 -T13 +T17 ~500 6 -T17 +T23 ~1000", position)
    assert (table.buzzes, table.moves) == (["already_popped"], ["green T17-T23"])


def test_a_knocked_peg_keeps_its_colour_beside_one_that_is_moved_out_of_turn():
    position = "red=H,H,H,T19 green=H,H,T2,T12 yellow=H,H,T18,T27 turn=green"
    table = played("6 -T19 -T18 +T24 +T19 ~1000 2 ~3000 -T27 +T1 ~1000", position)
    assert table.position == "red=H,H,H,T19 green=H,H,T12,T2 yellow=H,H,T24,T1 turn=red"


def test_a_mover_whose_only_peg_on_the_board_is_over_a_dead_sensor_keeps_its_move():
    position = "red=H,H,T3,F4 green=H,H,H,T12 yellow=H,H,H,T24 turn=red"
    table = played("-RH1 4 -RH2 -T3 1 +T7 +RH1 ~1000", position, dead=frozenset(["RF4"]))
    assert (table.buzzes, table.moves, table.rolls[-1]) == ([], ["red T3-T7"], "green 1")


def test_a_colour_with_a_peg_over_a_dead_sensor_may_pack_up_with_its_move_owed():
    position = "red=H,H,T3,T10 green=H,H,H,T12 yellow=H,H,H,T24 turn=red"
    table = played("-RH1 4 -RH2 -T3 -T10 ~3000 1 -T12 +T13 ~1000", position, dead=frozenset(["T10"]))
    assert (table.buzzes, table.position) == ([], "green=H,H,H,T13 yellow=H,H,H,T24 turn=yellow")


def test_a_victim_whose_home_pegs_are_all_in_hands_has_not_left():
    table = played("4 -GH1 -GH2 -T7 -T3 -GH3", "red=H,H,H,T3 green=H,H,H,T7 yellow=H,H,H,T24 turn=red")
    table.tell(inputs.Pop)
    table.act("+GH3 +T7 ~4000")
    assert (table.buzzes, table.rulings, table.moves) == ([], [], ["red T3-T7"])


@pytest.mark.parametrize(
    "steps",
    [
        "-T3 +T4 -T4 +T5 3 -T19 +T20 ~800 -T5 +T6 -T6 +T7 -T20 +T22",
        "-T3 +T4 3 -T19 +T22 -T4 +T5 ~500 -T5 +T6 ~900 -T6 +T7",
        "-T3 +T4 3 -T4 -T19 +T20 +T5 ~500 -T20 -T5 +T21 +T6 ~900 -T6 -T21 +T22 +T7",
    ],
    ids=["she counts too", "she is done first", "they count in step"],
)
def test_the_next_child_may_pop_and_move_while_the_last_is_still_counting(steps):
    table = played(f"4 {steps} ~1000", BUSY)
    assert (table.buzzes, table.moves) == ([], ["red T3-T7", "green T19-T22"])


@pytest.mark.parametrize("steps", ["+T23", "+T22 -T5 +T3"], ids=["she miscounts", "red goes back"])
def test_a_child_who_does_not_wait_is_wrong_once_her_move_cannot_follow(steps):
    assert played(f"4 -T3 +T4 3 -T4 +T5 -T19 {steps} ~700", BUSY).buzzes == ["not_your_peg"]


def test_a_pass_that_is_popped_over_a_peg_on_the_face_of_a_second_pop_still_counts():
    table = played("5 2 -T3 +T5 3 -T5 +T6 -T6 +T8 ~2000 1 -T12 +T13", "red=H,H,T3,T12 green=H,H,H,H turn=red")
    assert (table.buzzes, table.moves) == (["already_popped"], ["red T3-T8", "red T12-T13"])


def test_a_third_player_may_pop_while_the_second_counts_beside_a_mend():
    table = played("4 -T3 +T8 ~1500 3 -T19 +T20 -T8 +T7 -T20 +T21 1 -T21 +T22 ~500 -T24 +T25", BUSY)
    assert (table.buzzes, table.moves) == (["too_far"], ["red T3-T7", "green T19-T22", "yellow T24-T25"])


def test_a_victim_may_come_home_while_the_entering_peg_brushes_a_hole():
    table = played("6 -T21 -BH2", "red=H,H,H,T21 blue=H,H,H,F2 turn=blue")
    table.place("YF4", "RH4", wait=60)
    table.act("-YF4 ~1000 +T21 ~1000")
    assert (table.buzzes, table.moves) == ([], ["blue H-T21"])


@pytest.mark.parametrize(
    ("position", "steps", "hers"),
    [
        ("red=H,H,T3,T22 green=H,H,T9,T19", "-T19 -T22 +T22 +RH3 ~800 -T5 +T6 ~800 -T6 +T7", "T19-T22"),
        ("red=H,H,T3,T12 green=H,H,T1,T19", "-T1 +T2 -T2 +T3 ~800 -T5 +T6 -T3 +T4 -T6 +T7", "T1-T4"),
    ],
    ids=["she captures", "she counts through the hole that he left"],
)
def test_a_child_who_does_not_wait_may_use_the_holes_of_other_pegs(position, steps, hers):
    table = played(f"4 -T3 +T4 3 -T4 +T5 {steps} ~1000", f"{position} turn=red")
    assert (table.buzzes, table.moves) == ([], ["red T3-T7", f"green {hers}"])


def test_a_short_peg_that_is_counted_on_at_its_buzz_keeps_the_next_childs_move():
    table = played("4 -T3 +T4 -T4 +T5 3 -T19 +T22 ~1500 -T5 +T6 -T6 +T7 ~1000", BUSY)
    assert (table.buzzes, table.moves) == (["too_short"], ["red T3-T7", "green T19-T22"])


def test_a_short_peg_may_be_counted_over_its_old_target_after_a_whole_round():
    position = "red=H,H,T7,T20 green=H,H,T10,T16 turn=green"
    table = played(
        "3 -T16 +T17 -T17 +T18 ~500 2 ~300 -T7 +T9 ~500 4 ~300 -T18 +T19 -T19 +T21 -T21 +T22 ~1000", position
    )
    assert (table.buzzes, table.moves[-1]) == (["too_short"], "green T18-T22")


def test_lifting_a_home_peg_does_not_turn_a_misplaced_peg_into_its_victim():
    table = played("4 -T10 -T14 +T14 +GH3 1 -T20 +T21 2 -T3", dead=frozenset({"GH3"}))
    table.act("+T8 -GH1 ~500")
    assert table.buzzes == ["too_far"]


def test_a_knocked_peg_that_is_put_back_and_moved_at_once_is_not_taken_for_a_victim():
    table = played("4 -T20 -T10 -T14 +T14 1")
    table.tap("T20", rest=130)
    table.act("+T22 ~600")
    assert table.buzzes == ["too_far"]


def test_a_peg_that_comes_out_and_is_counted_slowly_on_is_one_mistake():
    table = played("6 -RH1 +T0 ~600 -T0 +T1 ~600 -T1 +T2 ~600 -T2 +T4 ~4000")
    assert (table.buzzes, table.lit("wrong")) == (["pop_first"], ["T4"])
    table.act("-T4 +T0 2 -T0 +T2")
    assert (table.buzzes, table.moves) == (["pop_first"], ["red H-T0", "red T0-T2"])


def test_playing_on_that_looked_like_mending_has_no_buzz_when_the_next_player_is_quick():
    table = played("4 -T10 +T14 ~1000 2 -T14 3 +T10 -T10 +T16 -T3 ~1000 +T6", "red=H,H,H,T3 green=H,H,H,T10 turn=red")
    assert (table.buzzes, table.position) == (["not_your_peg"], "red=H,H,H,T6 green=H,H,H,T16 turn=green")


def test_a_victim_that_is_put_in_its_capturers_home_before_the_capturer_lands_has_been_captured():
    table = played("4 -T14 -T10 +RH4 +T14 ~5000")
    assert (table.buzzes, table.moves, table.lit("wrong")) == ([], ["red T10-T14"], ["RH4"])


@pytest.mark.parametrize(
    ("position", "before", "brushed", "after"),
    [
        ("red=H,H,H,T3 green=H,H,H,T20 turn=red", "6 4 -RH1 +T0 -T0", "T5", "+T4"),
        ("red=H,H,H,T10 green=H,H,H,T17 turn=red", "6 1 -T10 +T16 -T17 +GH4 -T16", "T10", "+T17"),
    ],
)
def test_a_peg_that_brushes_a_hole_on_its_second_move_does_not_take_back_the_first(position, before, brushed, after):
    table = played(before, position)
    table.tap(brushed, rest=280)
    table.act(f"{after} ~1000")
    assert table.story == ["ready", "roll", "move", "roll", "move"]


def test_a_second_peg_that_goes_the_same_count_is_not_taken_for_another_colours_home_peg():
    table = played("6 -RH1 -YH1 +T0 -T8 +T14 ~1000", "red=H,H,H,T8 green=H,H,H,H yellow=H,H,H,T2 turn=red")
    assert [offer.fields["colour"] for offer in table.named("offer")] == ["red"]


EIGHT_AHEAD = "red=H,H,H,T10 green=H,H,T18,T25 turn=red"


@pytest.mark.parametrize("counted", ["+T11 -T11", "+T11 -T11 +T12 -T12"])
def test_a_peg_that_both_faces_would_capture_may_be_put_back_while_the_six_is_counted(counted):
    table = played(f"6 -T18 -T10 2 {counted} +T18 +T13 -T13 +T14 -T14 +T15 -T15 +T16 ~4000", EIGHT_AHEAD)
    assert (table.story, table.moves) == (["ready", "roll", "move", "roll"], ["red T10-T16"])


@pytest.mark.parametrize("then", ["+GH3", "3"])
def test_a_count_that_is_given_up_for_a_capture_by_both_faces_is_followed(then):
    table = played(f"6 -T18 -T10 2 +T11 -T11 +T18 {then}", EIGHT_AHEAD)
    assert (table.buzzes, table.moves) == ([], ["red T10-T16", "red T16-T18"])


def test_a_pop_that_came_while_a_miscount_was_being_put_right_is_played_from_the_mended_pegs():
    mended, mistake = "2 -T3 +T6 ~1000 -T6 4 +T5 ~3500", "-T27 -T5 +T5 +RH3 ~1000"
    table = played(f"{mended} {mistake} -T5 +T3 ~500 -RH3 +T5 ~1000", "red=H,H,T3,T10 green=H,H,T20,T27 turn=red")
    assert (table.buzzes, table.rulings) == (["too_far", "wrong_capture"], [])
    assert table.moves == ["red T3-T5", "green T27-T3"]


def test_a_victim_that_was_put_back_before_the_mover_was_lifted_is_not_captured_by_a_home_peg_in_a_hand():
    table = played("4 -RH1 -T7 +T7 -T3 +T8 ~4500", "red=H,H,T3,T10 green=H,H,T7,T20 turn=red")
    assert (table.buzzes, table.named("move")) == (["too_far"], [])
