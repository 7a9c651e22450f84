"""After a mistake, the lights and the words agree, and a child who does what they say puts it right."""

import pytest

from controller.messages import Wording
from controller.referee.inputs import Correct
from controller.settings import Seats
from tests.table import Table

RACE = "red=H,H,T3,T10 green=H,H,T14,T20 turn=red"
ONE_EACH = "red=H,H,H,T3 green=H,H,H,T10 turn=red"


def after(steps, position=RACE, **settings):
    table = Table(position, **settings)
    table.act(steps)
    return table


def test_a_pop_after_pop_first_lights_the_colour_that_was_asked_to_pop():
    table = after("-T3 +T7 ~1500 2")
    assert (table.lit("movable"), table.lit("target")) == (["T10"], ["T12", "T9"])


def test_a_pop_after_a_player_was_skipped_lights_the_colour_after_the_one_that_moved():
    table = after("2 -T10 +T12 ~1500 3", "red=H,H,H,H green=H,H,H,T10 yellow=H,H,H,T17 turn=red")
    assert (table.buzzes, table.lit("movable")) == (["pop_first"], ["T17"])


def test_the_target_of_a_miscounted_capture_stays_lit_once_its_victim_is_home():
    table = after("4 -T14 +GH3 -T10 +T15 ~4000")
    assert (table.lit("capture"), table.lit("missing"), table.lit("wrong")) == (["T14"], ["T10"], ["T15"])


@pytest.mark.parametrize(
    ("steps", "targets"),
    [("6 -GH1 +T7 ~4000", []), ("6 -T10 -T3 +T10 +GH4 ~4000", ["T9"])],
    ids=["it has come out", "it was captured by mistake"],
)
def test_the_mover_s_start_is_not_lit_for_another_colour_s_home_peg(steps, targets):
    assert after(steps, ONE_EACH).lit("target") == targets


def test_a_victim_that_is_put_in_its_capturer_s_home_has_its_own_home_lit():
    table = after("4 -T14 +RH3 -T10 +T14 ~4000")
    assert (table.lit("wrong"), table.lit("missing")) == (["RH3"], ["GH3"])


def test_a_peg_that_went_too_far_and_is_now_short_is_no_longer_asked_back():
    table = after("4 -T3 +T8 ~1500 -T8 +T6")
    assert (table.prompt, table.lit("target")) == ("Red popped 4. Move a peg that is lit.", ["T7"])


def test_only_the_victim_is_asked_back_once_a_wrong_capture_has_been_moved_to_its_target():
    table = after("3 -T14 -T10 +T14 +GH3 ~4000 -T14 +T13")
    assert (table.moves, table.prompt) == (
        ["red T10-T13"],
        "Nobody landed on that green peg. Put it back on the light.",
    )


@pytest.mark.parametrize("wait", [500, 14000], ids=["before the buzz", "after it"])
def test_two_faces_that_are_added_up_have_their_sum_lit_for_a_peg_that_is_short_of_it(wait):
    assert after(f"6 2 -T3 +T10 ~{wait}", "red=H,H,H,T3 green=H,H,H,T20 turn=red").lit("target") == ["T11"]


@pytest.mark.parametrize("rest", ["+T10", "+T5 ~1000"], ids=["added up", "in another order"])
def test_no_second_face_is_lit_for_a_child_who_counts_alone(rest):
    seats = Seats().changed({"red": {"lights": "never"}})
    table = after(f"6 2 -T3 {rest}", "red=H,H,H,T3 green=H,H,H,T20 turn=red", seats=seats)
    assert (table.lit("target"), table.lit("missing"), len(table.lit("turn"))) == ([], ["T3"], 4)


def test_a_capturer_that_has_reached_the_target_of_a_corrected_face_is_not_lit_as_wrong():
    table = after("4 -T14 +GH3 -T10 +T14")
    table.tell(Correct, 5)
    table.act("~500 -T14 +T15")
    assert (table.lit("wrong"), table.lit("missing")) == (["GH3"], ["T14"])


def test_a_peg_that_the_computer_did_not_pick_is_never_told_to_keep_going():
    table = after("4 -T3 +T5 ~14000", seats=Seats().changed({"red": {"player": "hard"}}))
    words = "That is not the move that red picked. Put the peg back, and move the one that is lit."
    assert [Wording()(event.words) for event in table.named("notice", "illegal")] == [words, words]


def test_a_wrong_capture_by_a_peg_that_was_not_picked_asks_both_pegs_back():
    table = after("6 -T3 -T10 +T10 +GH4 ~4000", ONE_EACH, seats=Seats().changed({"red": {"player": "hard"}}))
    assert (table.named("chosen")[0].fields["from"], table.buzzes) == ("H", ["wrong_capture"])
