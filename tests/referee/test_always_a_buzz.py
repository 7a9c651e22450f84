import pytest

from controller.messages import Wording
from controller.referee.inputs import Face, Pop
from controller.rules import Rules
from tests.table import Table

RACE = "red=H,T3,T10,T26 green=H,H,T16,T20 turn=red"


@pytest.mark.parametrize(
    ("die", "source", "hole", "reason"),
    [
        (4, "T3", "T8", "too_far"),
        (4, "T3", "T1", "backwards"),
        (4, "T3", "GF1", "wrong_lane"),
        (4, "T26", "T2", "missed_lane"),
        (4, "T20", "T24", "not_your_peg"),
        (4, "RH1", "T0", "cannot_enter"),
        (6, "RH1", "T1", "wrong_start"),
        (None, "T3", "T5", "pop_first"),
        (None, "RH1", "T0", "pop_first"),
    ],
)
def test_a_wrong_peg_buzzes_once_within_a_second_and_its_way_back_lights(die, source, hole, reason):
    table = Table(RACE)
    if die:
        table.pop(die)
    table.move(source, hole, wait=1000)
    assert table.buzzes == [reason]
    assert (table.lit("wrong"), table.lit("missing")) == ([hole], [source])
    table.wait(60_000)
    table.move(hole, source)
    assert table.lit("wrong") == table.lit("missing") == []
    if not die:
        table.pop(4)
    table.move("T3", "T9" if die == 6 else "T7")
    assert (len(table.moves), table.buzzes) == (1, [reason])


def test_a_peg_left_short_buzzes_after_twelve_seconds_in_a_childs_words():
    table = Table(RACE)
    table.pop(4)
    table.move("T3", "T6", wait=11_900)
    assert table.buzzes == []
    table.wait(200)
    assert Wording()(table.named("illegal")[0].words).startswith("That was only 3 holes. You popped 4.")
    table.move("T6", "T7")
    assert (table.moves, table.buzzes) == (["red T3-T7"], ["too_short"])


def test_after_a_pass_no_peg_may_be_counted():
    table = Table("red=H,H,H,T27 green=H,H,H,H turn=red")
    table.pop(5)
    table.move("T27", "RF1", wait=1000)
    assert table.buzzes == ["no_move"]


def test_a_second_pop_buzzes_and_the_first_roll_stands():
    table = Table(RACE)
    table.lift("RH1")  # held since before the roll
    table.pop(5)
    table.pop(2)
    table.move("T3", "T8")
    assert (table.rolls, table.buzzes, table.moves) == (["red 5"], ["already_popped"], ["red T3-T8"])


@pytest.mark.parametrize("after_ms", [100, 2000])
@pytest.mark.parametrize(("source", "hole"), [("T3", "T8"), ("T20", "T24")])
def test_a_pop_while_the_board_is_wrong_neither_counts_nor_buzzes_again(source, hole, after_ms):
    table = Table(RACE)
    table.pop(4)
    table.move(source, hole, wait=after_ms)
    table.pop(1)
    table.wait(1000)
    table.move(hole, source)
    table.move("T3", "T7")
    assert (table.rolls, len(table.buzzes), table.moves) == (["red 4"], 1, ["red T3-T7"])


def test_a_mistake_that_is_mended_and_made_again_buzzes_again():
    table = Table(RACE)
    table.pop(4)
    for _ in range(2):
        table.move("T3", "T8", wait=1000)
        table.move("T8", "T9", wait=1000)
        table.move("T9", "T3")
    assert table.buzzes == ["too_far", "too_far"]


def test_an_entry_from_the_hand_without_a_six_buzzes_each_time():
    table = Table(RACE)
    table.lift("RH1")
    table.pop(4)
    for _ in range(2):
        table.place("T0", wait=1000)
        table.lift("T0", wait=5000)
    assert table.buzzes == ["cannot_enter", "cannot_enter"]


def test_a_capture_by_miscount_lights_both_pegs():
    table = Table(RACE)
    table.pop(5)
    table.lift("T10", "T16")
    table.place("T16", "GH3", wait=1000)
    assert (table.buzzes, table.lit("wrong"), table.lit("missing")) == (["wrong_capture"], ["GH3", "T16"], ["T10"])


def test_a_peg_sent_home_for_nothing():
    table = Table(RACE)
    table.move("T16", "GH3", wait=4000)
    assert (table.buzzes, table.lit("missing")) == (["sent_home"], ["T16"])


def test_a_peg_of_a_colour_that_is_not_playing():
    table = Table(RACE)
    table.place("T12", wait=1000)
    assert (table.buzzes, table.lit("wrong")) == (["extra_peg"], ["T12"])


def test_a_peg_moved_wrongly_while_the_die_still_tumbles_buzzes_within_a_second_of_landing():
    table = Table(RACE)
    table.tell(Pop)
    table.move("T3", "T1", wait=600)
    table.tell(Face, 4)
    table.wait(400)
    assert table.buzzes == ["backwards"]


def test_a_victim_that_was_moved_by_mistake_and_is_put_back_is_not_captured_from_the_hand():
    table = Table("red=H,H,H,T10 green=H,H,H,T0 turn=red")
    table.pop(6)
    table.lift("RH1")
    table.move("T0", "T6", wait=3500)
    table.move("T6", "T0", wait=1000)
    table.move("T10", "T16")
    assert table.story == ["ready", "roll", "illegal", "move"]


def test_a_capture_out_of_turn_is_one_mistake_even_with_the_victim_sent_home_first():
    table = Table("red=H,H,T1,T8 green=H,H,T5,T20 turn=red")
    table.act("1 -T8 +RH3 -T5 +T6 ~1000 -T6 +T7 ~2000 -T7 +T8 ~5000")
    assert len(table.buzzes) == 1


@pytest.mark.parametrize("end", ["~1500", "2 ~200"], ids=["after 12 s", "after the next pop"])
def test_a_count_that_is_given_up_for_another_peg_is_guided_back_before_its_buzz(end):
    table = Table(RACE)
    table.act("4 -T3 +T5 -T10 +T14 ~10000")
    assert (table.buzzes, table.lights) == ([], {"T3": "missing", "T5": "count"})
    assert table.prompt.startswith("Only one peg")
    assert [notice.fields["reason"] for notice in table.named("notice")] == ["one_peg"]
    table.act(end)
    assert (table.buzzes, table.moves) == (["one_peg"], [])


@pytest.mark.parametrize(
    ("steps", "move"),
    [
        ("6 -T3 +T5 -RH1 +T0 2 -T0 +T2", "red T0-T2"),
        ("6 -T3 +T5 -T10 +T16 2 -T5 +T7", "red T5-T7"),
        ("4 -T3 +T5 -T10 +T14 2 -T1 +T3", "green T1-T3"),
    ],
    ids=["with the new peg", "with the peg that was left", "onto its old hole"],
)
def test_a_family_may_play_on_from_a_count_that_was_given_up(steps, move):
    table = Table("red=H,H,T3,T10 green=H,H,T1,T20 turn=red")
    table.act(f"{steps} ~4000")
    assert (table.buzzes, table.moves) == (["one_peg"], [move])


def test_a_right_move_that_is_put_one_hole_back_is_blamed_and_not_the_next_player():
    table = Table(RACE)
    table.act("4 -T3 +T7 ~1500 -T7 +T6 1 -T20 +T21 ~2000")
    assert (table.buzzes, table.position) == (["too_short"], "red=H,T6,T10,T26 green=H,H,T16,T21 turn=red")


@pytest.mark.parametrize(
    ("steps", "buzzes"),
    [
        ("4 -T3 +T7 ~500 2 -T7 +T3 ~1000 -T10 +T14", 1),
        ("6 -T3 +T9 ~500 2 -T9 +T3 ~1000 -RH1 +T0", 1),
        ("4 -T3 +T7 ~500 2 -T10 +T14 ~1000 -T7 +T3", 1),
        ("4 -T3 +T7 ~500 2 -T7 +T3 ~1000 -T10 +T15", 2),
        ("4 -T3 +T7 ~500 2 -T7 +T8 ~1000 -T10 +T14", 2),
    ],
    ids=["another peg", "an entry", "the other peg first", "the other is miscounted", "the first does not go back"],
)
def test_a_change_of_mind_after_the_next_pop_is_one_mistake(steps, buzzes):
    table = Table(RACE)
    table.act(f"{steps} ~2000")
    assert len(table.buzzes) == buzzes


def test_a_second_pop_excuses_no_later_mistake_that_its_face_does_not_explain():
    table = Table("red=H,H,H,T3 green=H,H,H,T4 turn=red")
    table.act("1 1 -T4 -T3 +T4 +GF1 ~4000")
    assert table.buzzes == ["already_popped", "goes_home"]


def test_an_entry_for_a_second_pop_has_no_buzz_of_its_own_if_the_next_player_pops_before_it_lands():
    table = Table("red=H,H,H,T3 green=H,H,H,T19 turn=red", rules=Rules(enter_on=(1, 6)))
    table.act("4 1 -RH2 3 +T0 -T19 ~2000 +T22 ~1000")
    assert (table.buzzes, table.moves) == (["already_popped"], ["green T19-T22"])


def test_after_second_pops_only_the_face_that_the_die_shows_is_part_of_that_mistake():
    table = Table("red=H,H,H,T3 green=H,H,H,T19 turn=red")
    table.act("4 6 -RH2 4 +RH2 -T3 +T9 ~1000")
    assert table.buzzes == ["already_popped", "too_far"]


def test_a_wrong_capture_buzzes_once_though_the_right_move_is_made_before_it_is_undone():
    table = Table("red=H,H,T3,T10 green=H,H,H,T12 turn=red")
    table.act("4 -T10 -T12 +T12 +GH4 ~1500 -T3 +T7 ~1500 -T12 +T10 -GH4 +T12 ~1000")
    assert (table.buzzes, table.moves) == (["wrong_capture"], ["red T3-T7"])
