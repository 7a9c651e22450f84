"""Counting along, advice that fits, blinks and sleep."""

import pytest

from controller.messages import Wording
from controller.referee.inputs import Choose, Correct, Face, Pop, Sight, Stir, Tap, Undo
from controller.referee.referee import Referee
from controller.referee.roles import Light, Role
from controller.rules import EDITIONS, Rules
from controller.settings import Delays, Seats
from controller.signals.lights import shades
from tests.table import Table

RACE = "red=H,H,T3,T10 green=H,H,T14,T20 turn=red"


def said(table, name):
    return [Wording()(event.words) for event in table.named(name)]


def test_each_hole_answers_with_its_light_and_its_number():
    table = Table("red=H,H,H,T3 green=H,H,H,T5 turn=red")
    table.pop(4)
    table.move("T3", "T4", wait=0)
    assert table.lights["T4"] == "count"
    table.wait(60)
    table.move("T4", "T6")
    table.move("T6", "T7")
    assert [event.fields for event in table.named("count")] == [{"colour": "red", "n": n} for n in (1, 3, 4)]


def test_a_six_is_counted_from_one_although_a_one_is_popped_and_a_home_peg_is_in_a_hand():
    table = Table(RACE)
    table.act("-RH1 6 1 -T3 +T4 -T4 +T5")
    assert [event.fields["n"] for event in table.named("count")] == [1, 2]


def test_a_peg_that_rests_short_is_nudged_once_and_buzzes_sooner_after_the_next_pop():
    table = Table(RACE)
    table.pop(5)
    table.move("T3", "T6", wait=9000)
    assert (said(table, "notice"), table.named("notice")[0].fields) == (["Two more."], {"reason": "keep_going"})
    table.move("T6", "T7", wait=1000)
    table.pop(2)
    assert table.buzzes == []
    table.wait(1500)
    assert table.buzzes == ["too_short"]


@pytest.mark.parametrize(
    ("rules", "die", "moves", "reason"),
    [
        (Rules(), 3, [("T3", "T6"), ("T10", "T13")], "one_peg"),
        (Rules(must_enter=True), 6, [("T10", "T16")], "must_enter"),
        (Rules(safe_holes=("T14",)), 4, [("T14", "GH3"), ("T10", "T14")], "safe_hole"),
    ],
)
def test_the_advice_fits_the_mistake(rules, die, moves, reason):
    table = Table(RACE, rules=rules)
    table.pop(die)
    for source, target in moves:
        table.move(source, target)
    table.wait(1000)
    assert table.buzzes == [reason]


def test_a_victim_put_in_its_finish_is_sent_to_its_home():
    table = Table(RACE)
    table.pop(4)
    table.lift("T10", "T14")
    table.place("T14", "GF1", wait=3500)
    assert said(table, "illegal") == ["A captured peg goes to its home. Put the green peg there."]


def test_passes_and_moves_are_told_in_the_players_words():
    table = Table("red=H,H,H,H green=H,H,T14,T21 turn=red", rules=EDITIONS["warp"])
    table.pop(3)
    table.pop(2)
    table.move("T21", "T23")
    table.pop(1)
    assert said(table, "pass") == [
        "Red cannot move. A 6 brings a peg out.",
        "On a 1, red stays put and everyone else brings a peg out.",
    ]
    assert said(table, "move") == ["Green moves the front peg 2 holes."]


def test_a_tap_after_a_win_gives_a_notice_that_names_the_win():
    table = Table("red=T27,F2,F3,F4 green=H,H,H,T14 turn=red")
    table.pop(1)
    table.move("T27", "RF1")
    table.tell(Tap)
    assert table.events[-1].fields == {"reason": "win"}


@pytest.mark.parametrize("ms", [50, 500])
def test_a_blink_loses_no_pop_and_is_no_sign_of_a_capture(ms):
    table = Table(RACE)
    table.pop(4)
    table.lift("T10")
    table.tell(Pop)
    full = sorted(table.referee.full)
    table.lift(*full, wait=0)
    table.wait(ms)
    table.place(*full, wait=0)
    table.tell(Face, 2)
    table.wait(2000)
    table.place("T10")
    table.move("T3", "T7")
    assert (table.moves, table.rolls, table.buzzes) == (["red T3-T7"], ["red 4", "green 2"], [])


def test_the_lights_sleep_and_whatever_wakes_them_counts():
    table = Table(RACE, delays=Delays(sleep=5000))
    table.wait(5000)
    assert (table.lights, table.referee.view.asleep) == ({}, True)
    table.pop(2)
    table.wait(5000)
    table.tell(Stir)
    assert [event.name for event in table.named("sleep", "wake", "roll")] == ["sleep", "wake", "roll", "sleep", "wake"]
    assert table.lit("movable") == ["T10", "T3"]


def test_a_remote_players_pick_outlasts_a_restart():
    table = Table(RACE, seats=Seats().changed({"red": {"player": "remote"}}))
    table.pop(2)
    table.tell(Choose, "T10")
    full, table.referee = table.referee.full, Referee(table.referee.settings, game=table.referee.game)
    table.tell(Sight, full)
    table.move("T10", "T12", wait=1000)
    assert (table.moves, table.buzzes) == (["red T10-T12"], [])


def test_a_correction_goes_to_the_last_roll_and_not_to_the_pop_that_awaits_its_face():
    table = Table("red=H,H,H,H green=H,H,H,T14 turn=red")
    table.pop(3)
    table.tell(Pop)
    assert table.referee.view.last_roll == ("red", 3, False)
    table.tell(Correct, 4)
    table.tell(Face, 2)
    table.tell(Correct, 5, "red")
    assert (said(table, "corrected"), table.rolls) == (["Red popped 4, not 3."], ["red 3", "green 2"])
    assert table.referee.view.face == 2


@pytest.mark.parametrize(("face", "to_pop", "begun"), [(2, "red", True), (3, "red", False), (6, "green", True)])
def test_correcting_the_last_opening_pop_decides_the_start_again(face, to_pop, begun):
    table = Table(homes=["red", "green"])
    table.pop(3)
    table.pop(5)
    table.tell(Correct, face)
    view = table.referee.view
    assert (view.to_pop, view.game is not None, view.undo_leaves_game) == (to_pop, begun, False)


def test_a_painted_colour_is_lit_as_it_is_painted():
    red, green = Light(Role.MOVABLE, "red"), Light(Role.MOVABLE, "green")
    assert shades(red, 100, (("red", "green"), ("green", "orange"))) == shades(green, 100) != shades(red, 100)


def test_a_pop_during_a_mistake_shows_its_face_and_lights_the_moves_that_would_play_on():
    table = Table(RACE)
    table.act("4 -T3 +T8 ~1000 2")
    assert (table.referee.view.face, table.lit("target"), table.lit("wrong")) == (2, ["T16", "T22", "T7"], ["T8"])


def test_a_peg_that_came_out_on_the_wrong_hole_has_its_start_lit():
    table = Table(RACE)
    table.act("6 -RH1 +T1 ~1000")
    assert (table.buzzes, table.lit("target")) == (["wrong_start"], ["T0"])


def test_a_pass_that_a_safe_hole_causes_says_so():
    table = Table("red=H,H,H,T10 green=H,H,H,T14 turn=red", rules=Rules(safe_holes=("T14",)))
    table.pop(4)
    assert said(table, "pass") == ["Red cannot move. A peg on a safe hole is in the way."]


def test_a_dead_hole_on_which_a_peg_may_have_been_miscounted_is_lit_after_the_next_pop():
    table = Table(RACE, dead=frozenset(["T6"]))
    table.act("2 -T3 ~2000 1")
    assert (table.lit("wrong"), table.lit("target")) == (["T6"], ["T5"])


def test_a_pop_while_the_pegs_are_guided_back_invites_no_move_since_none_is_lit():
    table = Table(RACE)
    table.act("2 -T3 +T5")
    table.tell(Undo)
    table.act("~1000 4")
    assert (said(table, "notice"), table.lit("movable")) == (["Put the pegs right first, then pop again."], [])


@pytest.mark.parametrize("die", [2, 6])
def test_a_spare_peg_of_a_short_game_that_comes_out_is_sent_away(die):
    table = Table(homes=["red", "green"], rules=Rules(pegs=1, first="red"))
    table.act(f"6 -RH1 +T0 3 -T0 +T3 2 {die} -RH2 +T0 ~4000")
    assert table.buzzes == ["extra_peg"]


def test_a_peg_that_was_buzzed_at_as_too_far_is_not_told_to_keep_going_for_a_refused_pop():
    table = Table(RACE)
    table.act("1 6 -GH1 1 -T3 +GH1 +T6 ~5000")
    assert (table.buzzes, table.named("count", "notice")) == (["already_popped", "too_far"], [])


def test_a_hint_that_is_asked_for_during_a_count_lights_the_peg_that_it_is_about():
    table = Table(RACE)
    table.act("4 -T3 +T5")
    table.tell(Tap)
    assert table.lights == {"T10": "movable", "T14": "capture", "T3": "missing", "T5": "count"}
    table.lift("T5", wait=0)
    assert (table.lit("movable"), table.lit("capture"), table.lit("target")) == (["T3"], [], ["T7"])


def test_the_way_back_is_lit_on_a_dead_hole_too():
    table = Table(RACE, dead=frozenset(["T3"]))
    table.act("2 +T6 ~1500")
    assert (table.buzzes, table.lit("wrong"), table.lit("missing")) == (["too_far"], ["T6"], ["T3"])
    table.act("-T6 ~1000")
    assert table.lit("missing") == []
