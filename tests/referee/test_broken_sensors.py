import pytest

from controller.referee.inputs import Tap
from controller.rules import EDITIONS, Rules
from rigs.trial import Trial
from tests.table import Table

RACE = "red=H,H,T3,T10 green=H,H,T14,T20 turn=red"


@pytest.mark.slow
@pytest.mark.parametrize("number", range(28))
def test_a_tidy_game_with_any_one_track_hole_dead(number):
    hole = f"T{number}"
    trial = Trial(number, "tidy", players="red yellow", dead=frozenset([hole]), broken={hole: number % 3 == 0})
    assert trial.play().faultless


def test_a_move_onto_a_dead_hole_is_told_by_the_next_pop():
    table = Table(RACE, dead=frozenset(["T5"]))
    table.pop(2)
    assert table.lights["T5"] == "target"
    table.lift("T3", wait=5000)
    assert table.moves == []
    table.pop(1)
    assert (table.moves, table.rolls) == (["red T3-T5"], ["red 2", "green 1"])


def test_a_capture_on_a_dead_hole_is_told_by_the_victims_home():
    table = Table(RACE, dead=frozenset(["T14"]))
    table.pop(4)
    table.lift("T10")
    table.place("GH3")
    assert table.position == "red=H,H,T3,T14 green=H,H,H,T20 turn=green"


def test_a_hole_that_never_feels_a_peg_is_named_and_given_up_with_two_taps():
    table = Table(RACE)
    table.pop(2)
    table.lift("T3")
    table.pop(1)
    table.wait(20_000)
    assert [event.fields["hole"] for event in table.named("suspect")] == ["T5"]
    assert (table.moves, table.lights["T5"]) == ([], "target")
    table.tap_twice()
    table.wait(1000)
    assert (table.moves, table.rolls, table.referee.game.dead) == (["red T3-T5"], ["red 2", "green 1"], {"T5"})


def test_a_hole_that_stays_full_is_named():
    table = Table(RACE)
    table.pop(2)
    table.place("T5", wait=20_000)
    assert [event.fields["hole"] for event in table.named("suspect")] == ["T3"]
    table.tap_twice()
    assert table.moves == ["red T3-T5"]


def test_a_chattering_hole_is_named_once_and_believed_until_it_is_given_up():
    table = Table(RACE)
    for _ in range(100):
        table.tap("T8", rest=10)
    assert [event.fields for event in table.named("suspect")] == [{"hole": "T8", "reason": "chattering"}]
    table.tell(Tap)
    table.place("T8", wait=1500)
    assert table.lit("wrong") == ["T8"]
    table.tap_twice()
    assert table.lit("wrong") == []


@pytest.mark.parametrize("held", ["T3", "T7", "T11"], ids=["blocked", "movable", "a victim"])
def test_a_child_who_thinks_with_a_peg_in_hand_has_broken_no_sensor(held):
    table = Table("red=H,H,T3,T7 green=H,H,H,T11 turn=red")
    table.pop(4)
    table.lift(held, wait=60_000)
    assert table.named("suspect") == []


def test_a_target_that_feels_no_peg_is_asked_about_before_anyone_pops_out_of_turn():
    table = Table(RACE)
    table.pop(2)
    table.lift("T3", wait=16_000)
    assert [event.fields for event in table.named("offer")] == [{"what": "sensor", "hole": "T5"}]
    table.tap_twice()
    table.wait(3000)
    assert table.named("notice")[-1].fields == {"reason": "unseen"}
    table.pop(1)
    table.wait(1000)
    assert (table.moves, table.rolls) == (["red T3-T5"], ["red 2", "green 1"])


def test_a_healthy_sensor_that_was_given_up_is_believed_again_when_its_peg_comes_back():
    table = Table(RACE)
    table.lift("T20", wait=16_000)
    table.tap_twice()
    assert table.referee.game.dead == {"T20"}
    table.place("T20")
    table.lift("T20")
    assert (table.referee.game.dead, table.lit("missing")) == (set(), ["T20"])


def test_a_peg_may_be_on_its_way_out_of_a_dead_home_hole_when_the_next_pop_comes():
    table = Table(RACE, dead=frozenset(["RH2"]))
    table.pop(6)
    table.pop(3)
    table.place("T0")
    assert (table.rolls, table.buzzes) == (["red 6", "red 3"], [])


def test_a_move_from_a_dead_hole_may_be_declined():
    table = Table(RACE, rules=EDITIONS["kimble"], dead=frozenset(["T3"]))
    table.pop(2)
    table.pop(1)
    table.move("T20", "T21", wait=2000)
    assert (table.moves, table.buzzes) == (["green T20-T21"], [])


@pytest.mark.parametrize("counted", [(), ("T15", "T16")])
def test_a_family_that_plays_past_a_target_that_felt_nothing_is_followed(counted):
    table = Table(RACE)
    table.pop(2)
    table.lift("T3", wait=1500)
    table.pop(3)
    table.lift("T14")
    table.tap(*counted, rest=1500)
    table.place("T17", wait=2000)
    assert (table.buzzes, table.moves, table.lit("missing")) == ([], ["red T3-T5", "green T14-T17"], ["T5"])
    table.wait(15_000)
    assert table.named("offer")[-1].fields["hole"] == "T5"


def test_one_peg_that_goes_too_far_after_an_early_pop_is_no_broken_sensor():
    table = Table(RACE)
    table.pop(5)
    table.lift("T3")
    table.pop(1)
    table.place("T9", wait=1500)
    assert (table.buzzes, table.moves) == (["too_far"], [])


def test_a_hole_that_only_flickers_brings_its_offer_with_nothing_else_touched():
    table = Table(RACE)
    for _ in range(30):
        table.tap("T8", rest=10)
    assert [(event.fields["what"], event.fields["hole"]) for event in table.named("offer")] == [("sensor", "T8")]


def test_a_capture_on_a_dead_hole_is_taken_back_while_another_peg_is_knocked_out():
    table = Table(RACE, dead=frozenset(["T14"]))
    table.pop(4)
    table.lift("T10")
    table.place("GH3")
    table.lift("T20", "GH3")
    table.place("T10", wait=4000)
    assert (table.buzzes, table.moves) == ([], [])


def test_a_victim_that_is_put_back_is_not_taken_for_a_capturer_whose_place_a_hidden_peg_has_filled():
    table = Table("red=H,H,T10,F4 green=H,H,T14,T20 turn=red", dead=frozenset(["RF4"]))
    table.act("4 -T14 +GH3 -T10 +T14 ~1000 -T14 +T10 -GH3 +T14 ~600 -T10 +T11 ~4000")
    assert (table.buzzes, table.moves) == ([], [])


def test_a_capture_by_miscount_is_not_taken_for_a_peg_that_went_home_from_a_dead_hole():
    table = Table(RACE, dead=frozenset(["T20"]))
    table.act("3 -T10 -T14 +T14 +GH3 ~600")
    assert table.buzzes == ["wrong_capture"]


def test_a_win_into_a_dead_hole_is_taken_back_if_its_peg_was_only_in_a_hand():
    table = Table("red=T25,F2,F3,F4 green=H,H,H,T10 turn=red", dead=frozenset(["RF1"]))
    table.act("3 -T25 ~4000 +T25 ~1000")
    assert (table.moves, table.referee.game.over, table.buzzes) == ([], False, [])
    table.act("-T25 ~4000 +T26 -T26 +T27 -T27 ~4000")
    assert table.referee.game.winner == ("red",)


@pytest.mark.parametrize(
    ("edition", "steps", "moves"),
    [
        ("warp", "-GH1 1 2 +T9", ["green H-T7", "green T7-T9"]),
        ("warp", "-GH1 1 2 ~4000", ["green H-T7"]),
        ("kimble", "2 -T3 +T5 -GH1 6 ~2000 2 +T9", ["red T3-T5", "green H-T7", "green T7-T9"]),
    ],
)
def test_a_home_peg_that_was_held_ready_may_come_out_onto_a_dead_start(edition, steps, moves):
    table = Table("red=H,H,H,T3 green=H,H,H,H turn=red", rules=EDITIONS[edition], dead=frozenset(["T7"]))
    table.act(f"{steps} ~1000")
    assert (table.buzzes, table.moves) == ([], moves)


def test_in_a_short_game_a_peg_may_come_out_of_a_dead_hole_of_a_home_that_holds_spare_pegs():
    table = Table(players="red green", rules=Rules(pegs=1, first="red"), dead=frozenset(["RH1"]))
    table.act("6 +T0 ~1500")
    assert (table.buzzes, table.moves) == ([], ["red H-T0"])


def test_in_a_short_game_a_spare_peg_is_not_taken_for_the_one_on_a_dead_start():
    table = Table(homes=["red", "green"], rules=Rules(pegs=3, start_out=True, first="green"), dead=frozenset(["T0"]))
    table.act("-RH1 -GH1 +T7 2 -T7 +T9 3 +T3 ~1000")
    assert (table.buzzes, table.rulings, table.moves) == ([], [], ["green T7-T9", "red T0-T3"])


@pytest.mark.parametrize("meanwhile", ["3 -T14 +T17", "3 -T14 +T17 2 -T10 +T12 1 -T20 +T21"])
def test_a_sensor_that_sticks_full_is_named_although_the_family_has_played_on(meanwhile):
    table = Table(RACE)
    table.act(f"4 +T7 ~2000 {meanwhile} ~16000")
    assert table.referee.view.offer.hole == "T3"
    table.tap_twice()
    table.act("2 -T7 +T9 ~1000")
    assert (table.buzzes, table.moves[-1], table.referee.view.to_pop) == (["extra_peg"], "red T7-T9", "green")


def test_a_sensor_that_sticks_full_is_named_although_its_peg_has_moved_again():
    table = Table(RACE)
    table.act("4 +T7 ~2000 3 -T14 +T17 2 -T7 +T9 ~16000")
    assert table.referee.view.offer.hole == "T3"
    table.tap_twice()
    assert table.prompt.startswith("Follow the lights")


def test_a_healthy_start_is_not_blamed_for_a_home_sensor_that_sticks_full():
    table = Table(RACE)
    table.act("6 +T0 ~1000 3 -T3 +T6 2 -T14 +T16 ~24000")
    assert table.named("suspect") == []


def test_a_capture_from_a_hole_that_stuck_full_is_announced_once_that_hole_is_given_up():
    table = Table(RACE)
    table.act("4 -T14 +GH3 +T14 ~24000")
    table.tap_twice()
    assert (table.referee.view.dead, table.moves) == ({"T10"}, ["red T10-T14"])


def test_a_track_peg_that_was_held_since_before_its_pop_may_be_declined_although_its_target_is_dead():
    table = Table(RACE, rules=EDITIONS["kimble"], dead=frozenset(["T7"]))
    table.act("-T3 4 ~1000 2 ~2000 +T3 -T14 +T16 ~2000")
    assert (table.buzzes, table.moves) == ([], ["green T14-T16"])


def test_in_a_short_game_a_dead_hole_in_one_home_does_not_recolour_a_spare_peg_in_another():
    table = Table(homes=["red", "green"], rules=Rules(pegs=3), dead=frozenset(["RH4"]))
    table.act("-GH4 5 2 ~1500 +GH4 6 -RH1 +T0 ~5000")
    assert (table.moves, table.lit("wrong"), table.lit("missing")) == (["red H-T0"], [], [])
