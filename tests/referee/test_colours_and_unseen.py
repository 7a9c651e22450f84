"""What a camera adds: the colour of a peg, and holes that a hand hides."""

import pytest

from controller.referee.inputs import Face, Pop, Sense, Undo
from controller.rules import EDITIONS, Rules
from tests.table import Table

RACE = "red=H,H,T3,T10 green=H,H,T14,T20 turn=red"


def watched(position=RACE, **changes):
    table = Table(position, **changes)
    table.tell(Sense, table.referee.game.position.layout)
    return table


def test_a_capture_needs_no_gap():
    table = watched()
    table.act("4 T10=unseen,T14=unseen T10=empty,T14=red")
    assert (table.moves, table.buzzes) == (["red T10-T14"], [])


def test_a_victim_that_is_put_back_is_not_captured():
    table = watched()
    table.act("4 T10=empty T14=empty T14=green ~5000")
    assert (table.moves, table.buzzes) == ([], [])


def test_a_resting_hand_stalls_no_move_and_no_buzz_out_of_its_reach():
    table = watched()
    table.act("T20=unseen,T21=unseen,T10=unseen,GH1=unseen 2 T3=empty T5=red 3 T14=empty T18=green ~1000")
    assert (table.moves, table.buzzes) == (["red T3-T5"], ["too_far"])


def test_a_peg_may_come_from_under_the_hand():
    table = watched()
    table.act("2 T3=unseen T5=red")
    assert table.moves == ["red T3-T5"]


def test_nothing_is_announced_while_the_hand_covers_the_whole_move():
    table = watched()
    table.act("2 T3=unseen,T4=unseen,T5=unseen ~20000 T3=red,T4=empty,T5=empty ~1000")
    assert table.story == ["ready", "roll"]


def test_two_pegs_that_swap_holes_are_seen_to():
    table = watched()
    table.act("T3=unseen,T20=unseen T3=green,T20=red ~1000")
    assert table.lit("wrong") == ["T20", "T3"]
    table.act("T3=red,T20=green 2")
    assert (len(table.buzzes), table.rolls) == (1, ["red 2"])


def test_a_peg_that_is_still_there_when_the_hand_leaves_has_not_come_from_under_it():
    table = watched()
    table.act("2 T3=unseen RH1=empty T5=red T3=red ~4000")
    assert (len(table.buzzes), table.lit("missing")) == (1, ["RH1"])


def test_a_second_pop_whose_arm_hides_her_peg_is_not_given_to_the_next_player():
    table = watched()
    table.act("2 T3=unseen 5 T3=red ~1000 T3=empty T5=red ~1000 3 T14=empty T17=green")
    assert (table.rolls, table.moves, table.buzzes) == (["red 2", "green 3"], ["red T3-T5", "green T14-T17"], [])


@pytest.mark.parametrize(
    ("steps", "edition"),
    [("T3=unseen 5 T3=red", "classic"), ("T3=unseen 5 T3=red", "kimble"), ("T3=unseen T3=red 5", "classic")],
)
def test_the_next_player_may_pop_while_a_peg_is_lifted_and_put_back_unseen(steps, edition):
    table = watched(rules=EDITIONS[edition])
    table.act(f"2 {steps} T10=empty T12=red ~1000 T14=empty T19=green")
    assert (table.moves, table.buzzes) == (["red T10-T12", "green T14-T19"], [])


def test_a_peg_that_was_held_before_its_roll_may_land_under_the_arm_that_pops_next():
    table = watched()
    table.act("T3=empty 2 T5=unseen 4 T5=red ~500")
    assert (table.moves, table.rolls, table.buzzes) == (["red T3-T5"], ["red 2", "green 4"], [])


def test_a_pop_counts_if_the_mistake_had_been_put_right_under_the_hand():
    table = watched()
    table.act("T3=empty T5=red ~1000 T3=unseen,T5=unseen 4 T3=red,T5=empty ~500")
    assert (table.buzzes, table.rolls, table.named("notice")) == (["pop_first"], ["red 4"], [])


@pytest.mark.parametrize("steps", ["3 T6=red", "3 1 T6=red", "3 ~5000", "3 T6=empty"])
def test_a_pop_over_a_hidden_peg_that_is_put_right_only_later_is_dropped(steps):
    table = watched()
    table.act(f"2 T3=empty T6=red ~1000 T6=unseen {steps} ~1000 T6=empty T5=red ~4000 4 T14=empty T18=green")
    assert (table.rolls, table.moves[-1], table.buzzes) == (["red 2", "green 4"], "green T14-T18", ["too_far"])


@pytest.mark.parametrize("hidden", ["T10=unseen ~5000 2", "2 T10=unseen"], ids=["a glare", "a resting hand"])
def test_a_pop_is_not_the_next_player_s_if_the_peg_that_moves_was_still_in_its_hole(hidden):
    table = watched()
    table.act(f"{hidden} 5 ~1000 T3=empty T5=red ~1000 3 T14=empty T17=green")
    assert (table.rolls, table.buzzes) == (["red 2", "green 3"], [])


def test_a_second_pop_is_not_the_next_player_s_because_an_arm_hid_the_home():
    table = watched("red=H,H,H,H green=H,H,T14,T20 turn=red", rules=Rules(enter_on=(1, 6)))
    table.act("1 RH1=unseen 5 RH1=red ~1000 RH1=empty T0=red ~1000")
    assert (table.rolls, table.buzzes) == (["red 1"], [])


def test_a_move_is_declined_at_once_though_an_arm_has_just_passed_over_its_peg():
    table = watched(rules=EDITIONS["kimble"])
    table.act("2 ~1000 T3=unseen T3=red 5")
    assert table.rolls == ["red 2", "green 5"]


def test_a_peg_that_was_lifted_under_the_hand_has_not_declined_its_move():
    table = watched(rules=EDITIONS["kimble"])
    table.act("2 T3=unseen 5 T3=empty 1 T5=red ~1000")
    assert (table.moves, table.buzzes) == (["red T3-T5"], [])


def test_the_next_player_may_move_while_a_head_hides_the_whole_of_the_last_move():
    table = watched()
    table.act("2 T3=unseen,T4=unseen,T5=unseen ~1000 5 T14=empty T19=green ~5000 T3=empty,T4=empty,T5=red ~1000")
    assert (table.moves, table.buzzes) == (["red T3-T5", "green T14-T19"], [])


@pytest.mark.parametrize("edition", ["classic", "kimble"])
@pytest.mark.parametrize("lifted", ["", "T3=empty"], ids=["lifted unseen", "seen to be lifted"])
def test_a_pass_and_the_pop_after_it_both_count_while_a_head_hides_the_last_move(edition, lifted):
    table = watched("red=H,H,T3,T10 green=H,H,H,H yellow=H,H,H,T17 turn=red", rules=EDITIONS[edition])
    table.act(f"2 {lifted} T3=unseen,T4=unseen,T5=unseen 5 1 T3=empty,T4=empty,T5=red ~1000")
    assert (table.moves, table.rolls, table.buzzes) == (["red T3-T5"], ["red 2", "green 5", "yellow 1"], [])


@pytest.mark.parametrize("afterwards", ["T6=red", "~1000"], ids=["the arm leaves", "a glare stays"])
def test_a_pop_over_a_hidden_peg_that_is_still_wrong_gets_its_reminder(afterwards):
    table = watched()
    table.act(f"2 T3=empty T6=red ~1000 T6=unseen 3 {afterwards}")
    assert [event.fields["reason"] for event in table.named("notice")] == ["mend_first"]


def test_a_pop_over_a_peg_in_plain_view_is_dropped_however_soon_it_is_put_right():
    table = watched()
    table.act("T3=empty T5=red ~1000 4 T3=red,T5=empty ~500")
    assert table.rolls == []


def test_two_moves_in_a_row_are_declined_though_each_arm_hides_the_mover_s_peg():
    table = watched(rules=EDITIONS["kimble"])
    table.act("2 T3=unseen 5 T3=red ~2000 T3=unseen 4 T3=red ~2000 T3=empty T7=red ~2000")
    assert (table.rolls, table.moves, table.buzzes) == (["red 2", "green 5", "red 4"], ["red T3-T7"], [])


def test_a_glare_on_one_peg_excuses_no_move_out_of_turn():
    table = watched()
    table.act("T10=unseen ~5000 2 5 T14=empty T19=green ~1000")
    assert table.buzzes == ["not_your_peg"]


def test_a_second_pop_buzzes_once_no_hand_has_been_near_her_pegs_for_a_while():
    table = watched()
    table.act("2 T3=unseen T3=red ~1000 5")
    assert table.buzzes == ["already_popped"]


def test_the_next_player_may_pop_while_the_victim_is_lifted_under_a_hand():
    table = watched()
    table.act("4 T3=unseen,T14=unseen 5 T3=red,T14=empty GH3=green T10=empty T14=red ~500")
    assert (table.rolls, table.buzzes) == (["red 4", "green 5"], [])


def test_only_one_pop_is_held_while_a_head_hides_the_last_move_if_the_next_player_can_move():
    table = watched()
    table.act("2 T3=unseen,T4=unseen,T5=unseen 5 1 T3=empty,T4=empty,T5=red ~1000 T14=empty T19=green ~1000")
    assert (table.rolls, table.buzzes) == (["red 2", "green 5"], [])


def test_the_next_player_s_move_for_a_doubtful_pop_counts_once_the_move_before_it_is_made():
    table = watched()
    table.act("2 T3=unseen 5 T3=red T14=empty T19=green ~2000 T3=empty T5=red ~4000")
    assert (table.moves, table.buzzes) == (["red T3-T5", "green T14-T19"], ["not_your_peg"])


def test_a_peg_under_a_long_glare_has_not_set_out_before_its_pop():
    table = watched()
    table.act("T14=unseen ~5000 2 T3=empty T6=red ~2000 6 ~2000 T14=empty T21=green ~2000")
    table.tap_twice()
    assert table.position == "red=H,H,T6,T10 green=H,H,T20,T21 turn=green"


def test_the_family_plays_on_from_a_miscount_that_was_under_a_hand_at_the_next_pop():
    table = watched()
    table.act("2 T3=unseen 3 T3=empty T6=red ~1000 T14=empty T17=green ~1000")
    assert (table.buzzes, table.position) == (["too_far"], "red=H,H,T6,T10 green=H,H,T17,T20 turn=red")


def test_the_family_plays_on_with_a_move_that_was_under_a_hand_at_the_next_pop():
    table = watched()
    table.act("2 T3=empty T6=red ~1000 3 T14=unseen 1 T14=empty T17=green T10=empty T11=red ~1000")
    assert (table.buzzes, table.position) == (["too_far"], "red=H,H,T6,T11 green=H,H,T17,T20 turn=green")


def test_a_peg_may_be_captured_before_the_camera_has_seen_it_land():
    table = watched("red=H,H,T3,T10 green=H,H,T1,T20 turn=red")
    table.act("2 T3=empty,T5=unseen 4 T1=empty,RH3=red,T5=green ~1000")
    assert (table.moves, table.buzzes) == (["red T3-T5", "green T1-T5"], [])


def test_a_later_face_that_was_moved_first_does_not_show_that_a_hidden_peg_has_landed():
    table = watched()
    table.act("6 2 T3=empty T5=red T10=empty T15=unseen,T16=unseen ~1000")
    assert table.moves == []
    table.act("T15=red,T16=empty ~2000 T15=empty T16=red ~500")
    assert (sorted(table.moves), table.buzzes) == (["red T10-T16", "red T3-T5"], [])


def test_a_declined_move_closes_one_that_was_announced_under_a_hand():
    table = watched("red=H,H,H,H green=H,H,T0,T20 turn=red", rules=EDITIONS["kimble"])
    table.act("6 T0=unseen RH1=empty GH3=green")
    table.tell(Sense, {"T0": "empty"})
    table.act("T0=unseen T0=red 6")
    table.tell(Pop)
    table.act("T0=empty T6=red ~1000")
    table.tell(Face, 1)
    table.act("~1000 T6=empty T1=red")
    assert (table.story.count("pass"), table.moves) == (1, ["red H-T0", "red T0-T1"])


def test_a_colour_that_has_packed_up_has_left_though_the_arm_that_pops_hides_its_home():
    table = watched("red=H,H,T3,T10 green=H,H,T14,T20 blue=H,H,H,T22 turn=red")
    table.act("T3=empty T10=empty RH1=empty RH2=empty ~2000 RH1=unseen,RH2=unseen 2 T14=empty T16=green ~1000")
    assert (table.rulings, table.moves, table.buzzes) == (["left"], ["green T14-T16"], [])


def test_a_peg_on_start_is_no_game_under_way_while_the_hand_still_hides_the_gap_in_its_home():
    table = Table(homes=["red"], rules=Rules(start_out=True, first="red"))
    table.act("GH1=green GH2=green GH3=green ~4000")
    table.tap_twice()
    table.act("RH4=empty T0=red GH3=unseen T7=green GH3=empty 1 T0=empty T1=red ~500")
    assert (table.position, table.buzzes) == ("red=H,H,H,T1 green=H,H,T7,X turn=green", [])


def test_a_move_is_not_taken_back_because_an_arm_hides_its_peg_while_a_second_one_moves():
    table = watched()
    table.act("2 T10=empty T12=red T3=empty T12=unseen T5=red ~500 T12=red ~1000")
    assert ("takeback" in table.story, table.moves, len(table.buzzes)) == (False, ["red T10-T12"], 1)


def test_a_move_that_a_hand_hides_overrules_nothing():
    table = watched()
    table.act("2 T3=empty T6=red ~1000 5 T6=unseen,T3=unseen T14=empty T19=unseen 3")
    assert table.rulings == []


def test_the_family_plays_on_from_a_peg_whose_hole_was_hidden_at_the_pop():
    table = watched()
    table.act("T3=empty T9=unseen 4 T9=red ~500 T14=empty T18=green ~1000")
    assert (len(table.buzzes), table.position) == (1, "red=H,H,T9,T10 green=H,H,T18,T20 turn=red")


def test_a_peg_that_is_knocked_out_before_the_camera_has_seen_it_land_has_made_its_move():
    table = watched()
    table.act("2 T3=unseen,T5=unseen 4 T3=empty T5=empty T14=empty T18=green ~2000 T5=red ~1000")
    assert (table.moves, table.buzzes) == (["red T3-T5", "green T14-T18"], [])


def test_a_pop_counts_if_the_pegs_had_been_put_back_under_the_hand_after_an_undo():
    table = watched()
    table.act("2 T3=empty T5=red ~1000")
    table.tell(Undo)
    table.act("~1000 T5=empty T9=red T9=unseen,T3=unseen 4 T9=empty,T3=red ~500 T3=empty T7=red ~1000")
    assert (table.moves, table.buzzes) == (["red T3-T7"], [])


def test_a_pop_over_a_hidden_peg_that_was_put_back_is_not_the_next_player_s():
    table = watched()
    table.act("2 T3=empty T6=red ~1000 T6=unseen,T3=unseen 4 T6=empty,T3=red ~1000 T3=empty T5=red ~1000")
    assert (table.rolls, table.moves) == (["red 2"], ["red T3-T5"])


def test_no_mashed_pop_is_the_next_player_s_because_an_arm_hid_the_mover_s_peg_for_two_of_them():
    table = watched()
    table.act("2 T3=unseen 6 3 T3=red ~2000 T3=empty T5=red ~1000")
    assert (table.rolls, table.moves) == (["red 2"], ["red T3-T5"])


def test_the_next_player_may_decline_while_a_head_hides_the_last_move():
    table = watched("red=H,H,H,T3 green=H,H,T5,T14 blue=H,H,H,T22 turn=red", rules=EDITIONS["kimble"])
    table.act("2 T3=empty,T5=unseen,GH3=unseen 4 1 T5=red,GH3=green ~1000 T22=empty T23=blue ~1000")
    assert (table.moves, table.buzzes) == (["red T3-T5", "blue T22-T23"], [])


def test_a_count_that_began_under_the_hand_has_not_declined_its_six():
    table = watched(rules=EDITIONS["kimble"])
    table.act("6 T3=unseen,T4=unseen 1 T4=red ~500 T3=empty,T4=empty T9=red ~1000")
    assert (table.moves, table.rolls, table.buzzes) == (["red T3-T9"], ["red 6", "red 1"], [])


def test_a_peg_that_came_out_under_the_hand_for_a_second_pop_is_the_same_mistake():
    table = watched()
    table.act("2 6 RH2=unseen,T0=unseen 4 RH2=empty,T0=red ~2000")
    assert table.buzzes == ["already_popped"]


def test_a_capture_that_was_announced_under_the_hand_is_closed_once_it_is_seen():
    table = watched("red=H,H,H,T7 green=H,H,H,T9 turn=red", rules=EDITIONS["kimble"])
    table.act("2 T9=empty GH4=green T7=empty T9=unseen ~500 T9=red 6 GH4=empty T12=green ~4000")
    assert ("takeback" in table.story, table.buzzes) == (False, ["wrong_start"])


def test_the_next_player_may_move_for_a_pop_that_came_while_a_mistake_was_put_right_under_the_hand():
    table = watched()
    table.act("2 T3=empty T6=red ~1000 T6=unseen,T5=unseen 4 ~2000 T6=empty,T5=red ~500 T14=empty T18=green ~1000")
    assert (table.moves, table.buzzes) == (["red T3-T5", "green T14-T18"], ["too_far"])


def test_a_pop_stays_optional_when_the_wrong_peg_is_shifted_to_another_wrong_hole():
    table = Table("red=H,H,T3,T10 green=H,H,T18,T20 turn=red")
    table.act("2 T3=empty,T6=red")
    table.tell(Pop)
    table.act("T6=empty,T7=red")
    table.tell(Face, 3)
    table.act("~2000 T7=empty,T5=red ~1000 4 T20=empty,T24=green")
    assert (table.buzzes, table.moves) == (["too_far"], ["red T3-T5", "green T20-T24"])


def test_a_peg_that_is_seen_to_move_only_after_another_s_move_was_not_given_up_for_it():
    table = watched()
    table.act("6 T3=unseen,T4=unseen T10=empty,T16=red ~500 T3=empty,T4=red ~1000")
    assert (table.moves, table.buzzes) == (["red T10-T16"], ["pop_first"])


def test_a_slow_count_is_not_hurried_by_the_pop_that_its_six_has_earned_under_kimble_rules():
    table = Table(RACE, rules=EDITIONS["kimble"])
    table.act("6 -T3 5 +T4 ~9000 -T4 +T9 ~1000")
    assert (table.moves, table.rolls, table.buzzes) == (["red T3-T9"], ["red 6", "red 5"], [])


def test_a_peg_that_is_counted_to_and_fro_under_the_hand_has_not_been_left_short():
    table = watched()
    table.act("3 T3=empty 2 T4=red T4=unseen,T5=unseen ~3000 T4=red,T5=empty T4=empty T6=red ~500")
    assert (table.moves, table.buzzes) == (["red T3-T6"], [])


def test_the_pop_that_the_next_player_s_six_earns_counts_while_a_head_hides_the_last_move():
    table = watched()
    table.act("2 T3=unseen,T5=unseen ~1500 6 ~1000 3 ~500 T3=empty,T5=red ~1000 T14=empty T23=green ~2000")
    assert (table.rolls, table.buzzes, table.position[-20:]) == (
        ["red 2", "green 6", "green 3"],
        [],
        "H,H,T20,T23 turn=red",
    )


def test_a_six_that_is_left_short_may_be_played_on_from_at_once_under_kimble_rules():
    table = Table(RACE, rules=EDITIONS["kimble"])
    table.act("6 -T3 +T8 ~1000 2 ~1000 -T10 +T12 ~1500")
    assert (table.moves, table.buzzes) == (["red T10-T12"], ["too_short"])


def test_a_change_of_mind_is_followed_while_a_head_hides_the_first_move():
    table = watched()
    table.act("2 T3=empty T5=red ~1000 T5=unseen,T3=unseen ~1500 T10=empty T12=red ~1000 4 T14=empty T18=green ~2000")
    assert (table.moves, table.buzzes) == (["red T10-T12", "green T14-T18"], [])


def test_a_pop_over_a_hidden_peg_that_is_then_seen_to_be_wrong_still_is_dropped():
    table = watched()
    table.act("2 T3=empty T6=red ~1000 T6=unseen 4 T6=red ~2000 T6=empty T5=red ~500 T14=empty T18=green ~1000")
    assert table.buzzes == ["too_far", "pop_first"]


def test_the_family_plays_on_to_a_hole_under_a_glare():
    table = watched()
    table.act("2 T3=empty T6=red ~2000 T18=unseen 4 T14=empty ~2000 1 ~800 T10=empty T11=red ~1500")
    assert (table.moves, table.buzzes) == (["green T14-T18", "red T10-T11"], ["too_far"])


def test_a_pop_that_is_told_just_after_her_peg_is_put_back_has_not_declined_her_move():
    table = watched(rules=EDITIONS["kimble"])
    table.act("2 T3=empty T3=red 4 T3=empty T5=red ~1000")
    assert (table.rolls, table.moves, table.buzzes) == (["red 2", "green 4"], ["red T3-T5"], [])


def test_a_six_that_is_popped_after_the_buzz_does_not_excuse_a_move_with_no_roll():
    table = Table("red=H,H,T6,F4 green=H,H,T20,F4 turn=red", rules=EDITIONS["kimble"])
    table.act("6 -RH1 +T0 ~500 -T0 +T0 -T6 +T12 ~2000 2 6 ~2000")
    assert (table.rolls, table.moves) == (["red 6"], ["red H-T0"])


def test_a_colour_with_no_move_sits_out_when_it_is_played_past_again_just_before_the_next_pop():
    table = watched("red=H,H,H,T3 green=H,H,H,H blue=H,H,H,T22 turn=green")
    table.act("1 T22=empty T23=blue ~1000 2 T3=empty T5=red ~500 4 T23=empty T27=blue T27=unseen 1 ~1000")
    assert table.referee.game.position.sitting_out == ("green",)


def test_a_move_under_a_head_is_not_declined_because_the_next_player_moves():
    table = watched(rules=EDITIONS["kimble"])
    table.act("2 T3=unseen,T5=unseen 4 T14=empty T18=green ~2000 T3=empty,T5=red ~1000")
    assert (table.moves, table.buzzes) == (["red T3-T5", "green T14-T18"], [])


def test_a_pop_after_a_second_pop_is_not_the_next_player_s_because_an_arm_hid_the_mover_s_peg():
    table = watched()
    table.act("2 4 T3=unseen 3 T3=empty T5=red ~1000 1 T14=empty T15=green ~500")
    assert (table.rolls, table.buzzes) == (["red 2", "green 1"], ["already_popped"])


def test_a_miscount_that_was_put_right_under_a_head_is_followed_once_it_is_seen():
    table = watched()
    table.act("2 T3=empty T6=red ~1000 T5=unseen,T6=unseen 4 T14=empty T18=green ~500 1 T5=red,T6=empty ~2000")
    assert (table.buzzes, table.position) == (["too_far"], "red=H,H,T5,T10 green=H,H,T18,T20 turn=red")


def test_a_pop_counts_if_the_mistake_had_been_put_right_by_a_capture_under_the_hand():
    table = watched()
    table.act("4 T10=empty T16=red ~1000 T14=unseen,T16=unseen,GH3=unseen 2 T14=red,T16=empty,GH3=green ~1000")
    assert (table.rolls, table.moves) == (["red 4", "green 2"], ["red T10-T14"])


def test_a_mistake_still_stands_after_a_hand_has_passed_over_it_while_a_home_was_played_with():
    table = watched()
    table.act("2 T3=empty T6=red ~1000 RH1=empty T5=unseen,T6=unseen RH3=red T5=empty,T6=red 3")
    assert [notice.fields["reason"] for notice in table.named("notice")] == ["mend_first"]


@pytest.mark.parametrize(
    ("mend", "move"), [("T5=unseen 3 T5=red", "red T3-T5"), ("T3=red T10=empty 3 T12=red", "red T10-T12")]
)
def test_a_mistake_is_over_once_its_peg_is_seen_elsewhere_though_its_hole_stays_hidden(mend, move):
    table = watched()
    table.act(f"2 T3=empty T6=red ~1000 T6=unseen {mend} T14=empty T17=green ~2000 T6=empty ~4000")
    assert (table.buzzes, table.moves) == (["too_far"], [move, "green T14-T17"])


@pytest.mark.parametrize(("target", "buzzes"), [("T24", []), ("T23", ["too_short"])])
def test_an_idle_pop_is_dropped_by_the_next_one_even_if_a_head_hides_a_move_that_would_fit_it(target, buzzes):
    table = watched()
    table.act(f"2 T3=unseen 3 T3=red T3=empty T5=red ~1000 T14=unseen,T17=unseen 4 T20=empty {target}=green ~13000")
    assert (table.rolls, table.buzzes) == (["red 2", "green 4"], buzzes)


def test_a_move_is_taken_back_if_its_peg_is_still_there_when_the_hand_leaves():
    table = watched("red=H,H,T3,T4 green=H,H,T14,T20 turn=red")
    table.act("2 T3=unseen,T4=unseen T5=red T3=red,T4=empty ~1500 T5=empty T6=red ~1000")
    assert (table.moves, table.buzzes) == (["red T4-T6"], [])


@pytest.mark.parametrize(
    ("then", "roll", "move"),
    [("T14=empty T17=green", "green 3", "green T14-T17"), ("2 T14=empty T16=green", "green 2", "green T14-T16")],
)
def test_a_pop_that_hides_start_is_optional_if_a_home_peg_was_held_ready(then, roll, move):
    table = watched(rules=Rules(enter_on=(1, 6)))
    table.act(f"RH1=empty 1 T0=unseen 3 ~1000 T0=red ~1000 {then} ~1000")
    assert (table.rolls, table.moves, table.buzzes) == (["red 1", roll], ["red H-T0", move], [])


def test_play_goes_on_after_a_peg_has_been_put_back_under_a_head():
    table = watched()
    table.act("2 T14=empty T16=green ~2000 T14=unseen,T16=unseen T3=empty T5=red 3 ~1000 T16=empty")
    table.act("T20=empty T23=green ~1000 T14=green ~1000")
    assert (table.moves, table.buzzes) == (["red T3-T5", "green T20-T23"], ["not_your_peg"])


def test_a_family_that_plays_on_may_pop_again_before_the_camera_has_seen_its_move():
    table = watched()
    table.act("2 T3=empty T6=red ~1000 3 T14=unseen,T17=unseen 1 T17=green T14=empty T6=empty T7=red ~1000")
    assert (table.buzzes, table.moves) == (["too_far"], ["green T14-T17", "red T6-T7"])


def test_a_misplaced_peg_that_is_seen_before_its_gap_is_no_home_peg_that_is_played_with():
    table = watched("red=H,H,T3,T20 green=H,H,H,T7 turn=red")
    table.act("2 GH1=empty T7=unseen T8=green T7=empty ~1000 GH1=green T8=empty T11=green ~1000")
    assert table.buzzes == ["not_your_peg"]


def test_a_colour_plays_if_the_first_pop_s_arm_hides_the_peg_that_it_has_put_on_start():
    table = Table(homes=["red", "green", "yellow"], rules=Rules(start_out=True, first="red"))
    table.act("RH4=empty T0=red GH4=empty T7=green YH4=empty T14=unseen 1 T14=yellow T0=empty T1=red ~1000")
    assert (table.position, table.buzzes) == ("red=H,H,H,T1 green=H,H,H,T7 yellow=H,H,H,T14 turn=green", [])


def test_a_colour_that_has_long_been_a_peg_short_does_not_play_because_an_arm_hides_its_start():
    table = Table(homes=["red", "green", "yellow"], rules=Rules(start_out=True, first="red"))
    table.act("RH4=empty T0=red GH4=empty T7=green YH4=empty ~5000 T14=unseen 1 T14=empty T0=empty T1=red ~1000")
    assert table.position == "red=H,H,H,T1 green=H,H,H,T7 turn=green"


def test_a_home_peg_in_a_hand_has_not_come_out_because_the_arm_that_pops_hides_its_start():
    table = watched()
    table.act("6 T10=empty T8=red ~1000 RH1=empty T0=unseen 2 T0=empty RH1=red T3=empty T5=red ~1000")
    assert (table.rulings, table.position) == (["stands"], "red=H,H,T5,T8 green=H,H,T14,T20 turn=green")


def test_an_entry_under_a_hand_is_played_on_from_once_its_victim_is_home():
    table = watched("red=H,H,T11,T13 green=H,H,T7,T0 turn=red")
    table.act("6 2 ~1000 T13=empty T19=red ~1000 6 T0=empty T0=unseen,RH1=empty GH3=green 2 ~1000")
    table.act("T0=empty,T2=red ~14000")
    assert (table.buzzes, table.position) == (["already_popped"], "red=H,T2,T11,T19 green=H,H,H,T7 turn=green")


@pytest.mark.parametrize(
    ("mend", "buzzes"),
    [
        ("T5=red,T6=empty", ["too_far"]),
        ("T5=red T6=empty", ["too_far"]),
        ("T6=red T6=empty T5=red", ["too_far", "pop_first"]),
    ],
)
def test_a_pop_stays_optional_if_the_hand_over_a_mistake_may_have_lifted_its_peg_by_then(mend, buzzes):
    table = watched()
    table.act(f"2 T3=empty T6=red ~2000 T6=unseen 4 {mend} ~1000 T14=empty T18=green ~1000")
    assert table.buzzes == buzzes


def test_a_move_for_an_optional_pop_may_capture_the_peg_that_has_just_been_counted():
    table = watched("red=H,T0,T10,T25 green=H,H,H,T2 turn=red")
    table.act("4 T0=unseen 2 T0=red T0=empty T1=red T1=empty T3=red T3=empty T4=red ~1000")
    table.act("T4=empty T2=empty T4=green RH2=red ~4000")
    assert (table.moves, table.buzzes) == (["red T0-T4", "green T2-T4"], [])


SPILL = "T3=empty,T10=empty,T14=empty,T20=empty,RH1=empty,GH1=empty ~2000 RH1=red GH1=green"


def test_a_spill_is_put_right_by_colour():
    table = watched()
    table.act(f"{SPILL} T3=green T10=red T14=red T20=green ~1000")
    assert table.lit("wrong") == ["T14", "T3"]
    table.act("T3=red,T14=green 2")
    assert (table.buzzes, table.rolls) == ([], ["red 2"])


def test_a_spill_may_be_let_stand():
    table = watched()
    table.act(f"{SPILL} T4=red T10=red T15=green T20=green ~3000")
    table.tap_twice()
    assert (table.buzzes, table.position[:-9].strip()) == ([], "red=H,H,T4,T10 green=H,H,T15,T20")


def test_a_spill_may_be_played_on_from():
    table = watched()
    table.act(f"{SPILL} T4=red T10=red T15=green T20=green 2 T4=empty T6=red")
    assert (table.buzzes, table.position) == ([], "red=H,H,T6,T10 green=H,H,T15,T20 turn=green")


def test_a_peg_may_leave_start_and_another_come_out_under_one_hand():
    table = watched("red=H,H,H,T0 green=H,H,T14,T20 turn=red")
    table.act("6 RH1=unseen,T0=unseen,T6=unseen 6 RH1=empty,T0=red,T6=red ~4000")
    assert (table.moves, table.buzzes) == (["red T0-T6", "red H-T0"], [])


def test_a_miscount_that_is_seen_only_after_the_next_players_move_does_not_cost_her_that_move():
    table = watched()
    table.act("4 T3=unseen,T7=unseen,T8=unseen 2 T14=empty T16=green ~700 T3=empty,T7=empty,T8=red ~2000")
    assert (table.buzzes, table.rulings, table.moves) == (["too_far"], ["stands"], ["green T14-T16"])
    assert table.position == "red=H,H,T8,T10 green=H,H,T16,T20 turn=red"


def test_a_peg_that_came_out_under_a_hand_is_judged_by_its_own_pop_though_the_next_has_come():
    table = watched("red=H,H,H,H green=H,H,H,H turn=red")
    table.act("1 RH1=unseen,T0=unseen 2 RH1=empty,T0=red ~2000")
    assert table.buzzes == ["cannot_enter"]


@pytest.mark.parametrize(
    ("seen", "rulings", "moves"),
    [("T7=red,T8=empty", [], ["red T3-T7", "green T14-T16"]), ("T7=empty,T8=red", ["stands"], ["green T14-T16"])],
)
def test_a_move_made_while_an_arm_hides_a_mistake_waits_a_moment_to_see_if_it_was_mended(seen, rulings, moves):
    table = watched()
    table.act(f"4 T3=empty,T8=red ~1500 T7=unseen,T8=unseen ~2000 2 T14=empty T16=green ~700 {seen} ~2000")
    assert (table.buzzes, table.rulings, table.moves) == (["too_far"], rulings, moves)


def test_pegs_in_each_others_homes_flash_before_the_game_and_hold_nothing_up():
    table = Table(homes=["red", "green"])
    table.act("RH1=green,RH2=red,GH1=red")
    assert (table.lit("wrong"), table.prompt) == (["GH1", "RH1"], "Put every peg in its home.")
    table.act("5")
    assert table.prompt == "Green, pop to see who starts."
    table.act("RH1=red,GH1=green")
    assert table.lit("wrong") == []
