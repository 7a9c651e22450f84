"""After a mistake, the lights and the words agree, and a child who does what they say puts it right."""

import pytest

from controller.messages import Wording
from controller.referee.inputs import Correct, Tap, Undo
from controller.rules import EDITIONS
from controller.settings import Seats
from tests.table import played

ONE_EACH = "red=H,H,H,T3 green=H,H,H,T10 turn=red"


def test_a_pop_after_pop_first_lights_the_colour_that_was_asked_to_pop():
    table = played("-T3 +T7 ~1500 2")
    assert (table.lit("movable"), table.lit("target")) == (["T10"], ["T12", "T9"])


def test_a_pop_after_a_player_was_skipped_lights_the_colour_after_the_one_that_moved():
    table = played("2 -T10 +T12 ~1500 3", "red=H,H,H,H green=H,H,H,T10 yellow=H,H,H,T17 turn=red")
    assert (table.buzzes, table.lit("movable")) == (["pop_first"], ["T17"])


def test_the_target_of_a_miscounted_capture_stays_lit_once_its_victim_is_home():
    table = played("4 -T14 +GH3 -T10 +T15 ~4000")
    assert (table.lit("capture"), table.lit("missing"), table.lit("wrong")) == (["T14"], ["T10"], ["T15"])


@pytest.mark.parametrize(
    ("steps", "targets"),
    [("6 -GH1 +T7 ~4000", []), ("6 -T10 -T3 +T10 +GH4 ~4000", ["T9"])],
    ids=["it has come out", "it was captured by mistake"],
)
def test_the_mover_s_start_is_not_lit_for_another_colour_s_home_peg(steps, targets):
    assert played(steps, ONE_EACH).lit("target") == targets


def test_a_victim_that_is_put_in_its_capturer_s_home_has_its_own_home_lit():
    table = played("4 -T14 +RH3 -T10 +T14 ~4000")
    assert (table.lit("wrong"), table.lit("missing")) == (["RH3"], ["GH3"])


def test_a_peg_that_went_too_far_and_is_now_short_is_no_longer_asked_back():
    table = played("4 -T3 +T8 ~1500 -T8 +T6")
    assert (table.prompt, table.lit("target")) == ("Red popped 4. Move a peg that is lit.", ["T7"])


def test_only_the_victim_is_asked_back_once_a_wrong_capture_has_been_moved_to_its_target():
    table = played("3 -T14 -T10 +T14 +GH3 ~4000 -T14 +T13")
    assert (table.moves, table.prompt) == (
        ["red T10-T13"],
        "Nobody landed on that green peg. Put it back on the light.",
    )


@pytest.mark.parametrize("wait", [500, 14000], ids=["before the buzz", "after it"])
def test_two_faces_that_are_added_up_have_their_sum_lit_for_a_peg_that_is_short_of_it(wait):
    assert played(f"6 2 -T3 +T10 ~{wait}", "red=H,H,H,T3 green=H,H,H,T20 turn=red").lit("target") == ["T11"]


@pytest.mark.parametrize("rest", ["+T10", "+T5 ~1000"], ids=["added up", "in another order"])
def test_no_second_face_is_lit_for_a_child_who_counts_alone(rest):
    seats = Seats().changed({"red": {"lights": "never"}})
    table = played(f"6 2 -T3 {rest}", "red=H,H,H,T3 green=H,H,H,T20 turn=red", seats=seats)
    assert (table.lit("target"), table.lit("missing"), len(table.lit("turn"))) == ([], ["T3"], 4)


def test_a_capturer_that_has_reached_the_target_of_a_corrected_face_is_not_lit_as_wrong():
    table = played("4 -T14 +GH3 -T10 +T14")
    table.tell(Correct, 5)
    table.act("~500 -T14 +T15")
    assert (table.lit("wrong"), table.lit("missing")) == (["GH3"], ["T14"])


def test_a_peg_that_the_computer_did_not_pick_is_never_told_to_keep_going():
    table = played("4 -T3 +T5 ~14000", seats=Seats().changed({"red": {"player": "hard"}}))
    words = "That is not the move that red picked. Put the peg back, and move the one that is lit."
    assert [Wording()(event.words) for event in table.named("notice", "illegal")] == [words, words]


def test_a_wrong_capture_by_a_peg_that_was_not_picked_asks_both_pegs_back():
    table = played("6 -T3 -T10 +T10 +GH4 ~4000", ONE_EACH, seats=Seats().changed({"red": {"player": "hard"}}))
    assert (table.named("chosen")[0].fields["from"], table.buzzes) == ("H", ["wrong_capture"])


def test_a_player_who_moves_a_1_that_gives_free_entries_is_told_to_put_the_peg_back():
    table = played("1 -T3 +T4 ~1500", ONE_EACH, rules=EDITIONS["warp"])
    assert table.prompt == "This 1 is not played. Put the peg back on the light."


@pytest.mark.parametrize(("source", "hole"), [("T2", "T21"), ("T16", "T7")], ids=["forwards", "backwards"])
def test_a_peg_that_goes_past_the_far_end_of_a_warp_has_gone_one_hole_too_far(source, hole):
    table = played(f"4 -{source} +{hole} ~1500", f"red=H,H,H,{source} green=H,H,H,T9 turn=red", rules=EDITIONS["warp"])
    assert table.prompt.startswith("That was 5 holes. You popped 4.")


def test_a_victim_that_is_forgotten_on_the_near_end_of_a_warp_is_asked_for_once():
    table = played("4 -T2 +T20 ~10000", "red=H,H,H,T2 green=H,H,T6,T10 turn=red", rules=EDITIONS["warp"])
    assert [Wording()(event.words) for event in table.named("notice")] == ["The peg on T6 goes home too."]


def test_an_undone_peg_has_its_dead_hole_lit():
    table = played("4 +T7", dead=frozenset(["T3"]))
    table.tell(Undo)
    assert table.lights == {"T3": "missing", "T7": "wrong"}


def test_a_miscount_that_is_put_on_its_dead_target_is_not_asked_back():
    table = played("4 -T3 +T8 ~1500 -T8 ~1000", dead=frozenset(["T7"]))
    assert table.prompt.startswith("I cannot feel that hole.")


def test_a_tap_lights_no_other_move_while_a_peg_may_be_on_its_dead_target():
    table = played("4 -T3 ~1000", dead=frozenset(["T7"]))
    table.tell(Tap)
    assert (table.named("hint"), table.lit("target")) == ([], ["T7"])


def test_two_taps_that_give_up_a_sensor_leave_no_hint_lit():
    table = played("4 -T3 ~16000")
    table.tap_twice()
    assert (table.referee.view.dead, table.lights) == ({"T7"}, {"T3": "movable", "T7": "target"})


def test_a_pop_after_pop_first_and_a_miscount_lights_the_next_colour():
    assert played("-T3 +T6 ~1500 4 -T6 +T11 ~1500 3").lit("movable") == ["T14", "T20"]


def test_a_hint_is_not_shown_while_another_peg_has_the_lights():
    table = played("4")
    table.tell(Tap)
    table.wait(1000)
    hint = table.prompt
    table.lift("T3")
    assert (table.lit("movable"), table.prompt) == (["T3"], "Red popped 4. Move a peg that is lit.")
    table.place("T3")
    assert (table.lit("movable"), table.prompt) == (["T10"], hint)


def test_a_peg_that_is_sent_to_the_wrong_home_for_no_reason_is_the_only_one_that_flashes():
    table = played("-T14 +RH3 ~4000")
    assert (table.lit("wrong"), table.lit("missing")) == (["RH3"], ["T14"])
    assert table.prompt == "Nobody landed on that green peg. Put it back on the light."
