"""Harmless things that a six-year-old does. Most need no row of their own in the referee's table of habits."""

import pytest

from controller.referee import inputs
from controller.rules import EDITIONS, Rules
from controller.store.steps import read_steps, write_steps
from rigs.free_play import FreePlay
from tests.table import Table

RACE = "red=H,H,T3,T10 green=H,H,T14,T20 turn=red"
CLOSE = "red=H,H,T3,T5 green=H,H,T6,T20 turn=red"
AT_HOME = "red=H,H,H,H green=H,H,H,T20 turn=red"
ON_START = "red=H,H,H,T0 green=H,H,T14,T20 turn=red"
START_TAKEN = "red=H,H,H,H green=H,H,H,T0 turn=red"
AHEAD = "red=H,H,H,T3 green=H,H,T9,T20 turn=red"
SIX_APART = "red=H,H,T3,T9 green=H,H,T14,T20 turn=red"
IN_THE_LANE = "red=H,H,H,T3 green=H,T20,F2,F4 turn=red"

# What she does, where the pegs stand, the steps as `Table.act` reads them, and the moves that must stand.
HABITS = [
    ("bounces the peg on its target", RACE, "4 -T3 +T7 -T7 +T7 -T7 +T7", "red T3-T7"),
    ("overshoots with a quick tap and comes back", RACE, "4 -T3 +T6 -T6 +T7 -T7 +T8 -T8 +T7", "red T3-T7"),
    ("swaps two of her pegs, and then moves", RACE, "2 -T3 -T10 +T3 +T10 -T10 +T12", "red T10-T12"),
    ("lifts a peg out of the way to count in its hole", CLOSE, "3 -T5 -T6 +T6 -T6 +T7 +T6 -T7 +T8", "red T5-T8"),
    ("takes her peg home before its capturer stirs", RACE, "4 -T14 +GH3 ~20000 -T10 +T14", "red T10-T14"),
    ("takes the victim into her own home first", RACE, "4 -T14 +RH3 ~20000 -T10 +T14 -RH3 +GH3", "red T10-T14"),
    ("keeps the victim in her home as a trophy", RACE, "4 -T10 -T14 +T14 +RH3 ~2000 -RH3 +GH3", "red T10-T14"),
    (
        "pops 6, 6 and 2, and moves them in another order",
        RACE,
        "6 6 2 -T10 +T12 ~1000 -T3 +T9 ~1000 -T12 +T18",
        "red T3-T9, red T10-T16, red T16-T18",
    ),
    ("comes out past her own peg on START with a 6 and a 3", ON_START, "6 -RH1 3 +T3", "red T0-T3, red H-T0"),
    ("carries a peg over her own, six on, for two 6s", SIX_APART, "6 6 -T3 +T15", "red T9-T15, red T3-T9"),
    (
        "carries a 6 and a 3 over the victim, and then takes it",
        AHEAD,
        "6 3 -T3 +T12 ~2000 -T9 +GH3",
        "red T3-T9, red T9-T12",
    ),
    (
        "comes out past the victim on START, and then takes it",
        START_TAKEN,
        "6 5 -RH2 +T5 ~2000 -T0 +GH4",
        "red H-T0, red T0-T5",
    ),
    (
        "carries a 6 and a 2 over her own peg and the victim, and then takes it",
        "red=H,H,T3,T5 green=H,H,T9,T20 turn=red",
        "6 2 -T3 +T11 ~1000 -T9 +GH3",
        "red T3-T9, red T9-T11",
    ),
    (
        "lifts a peg out of the way of a 6 and a 3, and puts it back",
        AHEAD,
        "6 3 -T3 -T9 +T12 +T9",
        "red T3-T6, red T6-T12",
    ),
    (
        "captures two pegs with a 6 and a 1, each with the other's capturer",
        "red=H,H,T3,T5 green=H,H,T6,T9 turn=red",
        "6 1 -T3 -T6 +T6 +GH3 ~1000 -T9 +GH4 -T5 +T9",
        "red T3-T9, red T5-T6",
    ),
    (
        "changes her 6 on seeing that it leaves her 5 no move",
        "red=H,H,H,T24 green=H,H,H,T20 turn=red",
        "6 5 -T24 +RF3 ~1000 -RF3 +T24 ~1000 -RH1 +T0 -T24 +RF2",
        "red H-T0, red T24-F2",
    ),
    ("tips her home into her hand in another's turn", RACE, "-GH1 -GH2 2 -T3 +GH4 +T5 +GH1", "red T3-T5"),
    (
        "presses each peg down while the next player moves",
        RACE,
        "2 -T3 +T5 -T10 +T10 -T5 3 +T5 -RH1 -T14 +RH1 +T17",
        "red T3-T5, green T14-T17",
    ),
    (
        "walks back to count again",
        RACE,
        "3 -T3 +T6 -T6 +T5 ~900 -T5 +T4 ~900 -T4 +T5 ~900 -T5 +T6",
        "red T3-T6",
    ),
    ("counts her own hole as one, and is told", RACE, "4 -T3 +T3 -T3 +T4 -T4 +T5 -T5 +T6 ~5000 -T6 +T7", "red T3-T7"),
    ("weighs a peg in each hand", RACE, "2 -T3 -T10 ~3000 +T3 +T12", "red T10-T12"),
    (
        "moves another peg, and then takes back her count",
        RACE,
        "2 -T3 +T4 ~1500 -T10 +T12 ~2000 -T4 +T3",
        "red T10-T12",
    ),
    ("comes out, and then takes back her count", RACE, "6 -T3 +T6 -RH1 +T0 -T6 +T5 ~1000 -T5 +T3", "red H-T0"),
    (
        "moves two pegs under one arm, and takes her count back",
        RACE,
        "2 T3=empty,T4=red,T10=empty,T12=red ~1000 T4=empty,T3=red",
        "red T10-T12",
    ),
    (
        "takes back her count once the next player has moved",
        RACE,
        "2 -T3 +T4 -T10 +T12 1 -T20 +T21 -T4 +T3",
        "red T10-T12, green T20-T21",
    ),
    ("runs a relay with two pegs", CLOSE, "4 -T5 +T7 ~1500 -T3 +T5", "red T3-T7"),
    ("holds her peg ready before her turn", RACE, "2 -T14 -T3 +T5 ~1000 3 +T17", "red T3-T5, green T14-T17"),
    ("parks the victim in her own old hole", RACE, "4 -T10 -T14 +T14 +T10 ~1500 -T10 +GH3", "red T10-T14"),
    ("marks the target with a home peg", RACE, "4 -RH1 +T7 ~1500 -T7 +RH1 -T3 +T7", "red T3-T7"),
    ("pops 6 and 4, and goes straight from home", AT_HOME, "6 4 -RH4 +T4", "red H-T0, red T0-T4"),
    ("admires the pegs from her lane", IN_THE_LANE, "2 -GF4 -GF2 -T3 +T5 +GF4 ~1000 +GF2", "red T3-T5"),
    (
        "pops her 6 while her peg is being captured",
        RACE,
        "4 -T10 6 -T14 +T14 ~1000 +T7 1 -T7 +T8",
        "red T10-T14, green H-T7, green T7-T8",
    ),
    ("holds a peg ready, and takes it straight to its count", AT_HOME, "-RH1 6 3 +T3", "red H-T0, red T0-T3"),
    (
        "pops a 6 and again while the last peg is in the air",
        RACE,
        "2 -T3 6 2 +T5 -T20 +T0",
        "red T3-T5, green T20-T26, green T26-T0",
    ),
    (
        "captures with the 4, and goes on with the 6",
        "red=H,H,H,T6 green=H,H,T10,T12 turn=red",
        "6 4 -T6 -T10 +T10 +GH3 -T10 +T16",
        "red T6-T10, red T10-T16",
    ),
    ("puts her captured peg on her START, hoping", RACE, "4 -T10 -T14 +T14 +T7 ~2000 -T7 +GH3", "red T10-T14"),
    ("counts two holes of her 6, and then pops a 2", RACE, "6 -T3 +T5 2 -RH1 +T0", "red H-T0, red T3-T5"),
    (
        "moves while her captured peg walks home",
        RACE,
        "4 -T10 -T14 +T14 1 +T12 -T20 ~500 +T21 -T12 +GH3",
        "red T10-T14, green T20-T21",
    ),
    (
        "knocks a peg while her captured one walks home",
        RACE,
        "4 -T10 -T14 +T14 +T12 -T20 ~900 +T20 -T12 +GH3",
        "red T10-T14",
    ),
    (
        "puts a held peg back while her captured one walks home",
        RACE,
        "4 -GH1 -T10 -T14 +T14 +T12 +GH1 ~700 -T12 +GH3",
        "red T10-T14",
    ),
    ("marks one target, and moves to another", RACE, "2 -RH1 +T12 -T3 +T5 ~900 -T12 +RH1", "red T3-T5"),
    (
        "sends home first the victim of two faces added up",
        RACE,
        "6 5 -T14 +GH3 ~5000 -T3 +T14",
        "red T3-T9, red T9-T14",
    ),
    (
        "captures with the 4, and walks the victim back along her path and beyond",
        "red=H,H,H,T6 green=H,H,T10,T20 turn=red",
        "6 4 -T6 -T10 +T10 +T9 -T9 +T8 -T8 +T7 -T7 +T6 -T6 +T4 ~1500 -T4 +GH3 -RH1 +T0",
        "red H-T0, red T6-T10",
    ),
    (
        "captures with the 4, and rests the victim on her START",
        "red=H,H,H,T6 green=H,H,T10,T20 turn=red",
        "6 4 -T6 -T10 +T10 +T0 ~1000 -T0 +GH3 -T10 +T16",
        "red T6-T10, red T10-T16",
    ),
    (
        "comes out by her second 6, and counts on from a hole that she never filled",
        "red=H,T1,T3,T7 green=H,H,H,T20 turn=red",
        "6 6 -T3 +T9 -RH1 4 +T2 -T2 +T3 ~1000 -T3 +T4",
        "red T3-T9, red H-T0, red T0-T4",
    ),
]


@pytest.mark.parametrize(("position", "steps", "moves"), [row[1:] for row in HABITS], ids=[row[0] for row in HABITS])
def test_no_buzz_and_no_lost_move_when_she(position, steps, moves):
    table = Table(position)
    table.act(f"{steps} ~14000")
    assert (table.buzzes, table.named("ruling"), ", ".join(table.moves)) == ([], [], moves)
    assert table.referee.view.to_pop is not None


def test_nothing_is_announced_for_a_counted_peg_that_rests_where_a_held_home_peg_could_have_gone():
    table = Table(RACE)
    table.act("6 -RH1 -T3 +T4 4 ~1000")
    assert table.named("move") == []


@pytest.mark.parametrize("fiddling", ["", "-T20 ~500 +T20"])
def test_the_face_of_a_second_pop_and_the_pop_that_its_move_earns_cost_one_buzz(fiddling):
    table = Table("red=H,H,H,T7 green=H,H,H,T20 turn=red", rules=EDITIONS["warp"])
    table.act(f"4 3 -T7 +T10 5 -T10 {fiddling} +T15 ~1000")
    assert (table.buzzes, table.position) == (["already_popped"], "red=H,H,H,T15 green=H,H,H,T20 turn=green")


@pytest.mark.parametrize("faces", ["6", "6 2"])
def test_a_peg_that_jumps_her_own_is_a_mistake_where_no_two_moves_leave_the_pegs_so(faces):
    table = Table(SIX_APART)
    table.act(f"{faces} -T3 +T15 ~1000")
    assert (table.moves, table.buzzes) == ([], ["blocked"])


def test_a_victim_that_two_faces_were_carried_over_is_not_captured_if_it_stays():
    table = Table(START_TAKEN)
    table.act("6 5 -RH2 +T5 ~4000")
    assert (table.buzzes, table.moves, table.lit("capture")) == (["wrong_start"], [], ["T0"])


def test_a_family_that_plays_on_past_a_victim_that_was_never_lifted_is_followed():
    table = Table("red=H,H,H,H green=H,H,T0,T20 turn=red")
    table.act("6 3 -RH1 +T3 2 -T20 +T22 4 -T3 +T7 ~5000")
    assert (table.buzzes, table.moves) == (["wrong_start"], ["green T20-T22", "red T3-T7"])


def test_no_relay_is_announced_for_a_peg_that_was_carried_over_a_victim_too():
    table = Table("red=H,H,T0,T3 green=H,H,T6,T20 turn=red")
    table.act("6 3 -T0 +T9 -T6 +GH4 ~1000")
    assert (table.moves, table.named("takeback")) == (["red T0-T6", "red T6-T9"], [])


def test_a_finished_turn_is_not_read_again_when_the_peg_of_its_six_is_disturbed():
    table = Table("red=H,H,T3,T8 green=H,H,H,T10 turn=red")
    table.act("6 3 -RH1 +T0 -T3 +T6 ~2000 -T0 +RH1 ~2000 2 -RH1 +T0 -T10 +T12 ~4000")
    assert (table.buzzes, table.moves) == ([], ["red H-T0", "red T3-T6", "green T10-T12"])


def test_a_peg_that_two_faces_were_carried_over_is_not_captured_by_moving_before_its_pop():
    table = Table(AHEAD)
    table.act("6 3 -T3 +T12 ~2000 -T9 +T11 ~1000")
    assert (table.buzzes, table.moves) == (["pop_first"], ["red T3-T6", "red T6-T12"])


def test_a_peg_left_short_has_no_longer_to_wait_where_either_of_two_could_be_that_peg():
    table = Table("red=H,H,T4,T6 green=H,H,H,T20 turn=red")
    table.act("6 3 -T4 +T7 -T6 +T10 ~11000")
    assert table.buzzes == []
    table.wait(1000)
    assert table.buzzes == ["too_short"]


def test_a_six_and_a_three_carried_over_a_peg_six_holes_on_capture_nothing():
    table = Table("red=H,H,H,T2 green=H,H,H,T8 turn=red")
    table.act("6 3 -T2 +T11 2 -T8 +T10")
    assert (table.buzzes, table.position) == ([], "red=H,H,H,T11 green=H,H,H,T10 turn=red")
    assert (table.rolls, table.moves) == (["red 6", "red 3", "green 2"], ["red T2-T5", "red T5-T11", "green T8-T10"])
    assert not table.named("ruling")


def test_faces_that_were_moved_in_another_order_are_undone_redone_and_read_back():
    table = Table("red=H,H,H,T2 green=H,H,H,T8 turn=red")
    table.act("6 3 -T2 +T11")
    assert table.lit("turn") == ["GH1", "GH2", "GH3", "GH4"]
    played = table.referee.game
    assert str(read_steps(played.start, write_steps(played), played.log).position) == table.position
    for kind, position in [
        (inputs.Undo, "red=H,H,H,T2 green=H,H,H,T8 turn=red"),
        (inputs.Redo, "red=H,H,H,T11 green=H,H,H,T8 turn=green"),
    ]:
        table.tell(kind)
        assert table.position == position


@pytest.mark.parametrize(
    ("steps", "moves"),
    [
        ("6 4 -T3 +T13 -T13 +T3 -T15 +T25", ["red T15-T21", "red T21-T25"]),
        ("6 4 -T3 +T13 -T13 +T7 -T15 +T21", ["red T15-T21", "red T3-T7"]),
        ("6 4 -T20 -T3 +T13 1 +T21", ["red T3-T7", "red T7-T13", "green T20-T21"]),
    ],
)
def test_faces_in_another_order_can_be_taken_back_and_need_not_wait_for_the_next_players_peg(steps, moves):
    table = Table("red=H,H,T3,T15 green=H,H,T9,T20 turn=red")
    table.act(f"{steps} ~5000")
    assert (table.buzzes, table.moves) == ([], moves)


def test_a_correction_changes_the_face_that_was_popped_last_whichever_was_moved_last():
    table = Table("red=H,H,H,T0 green=H,H,H,T20 turn=red")
    table.act("6 3 -T0 +T3 -RH1 +T0")
    table.tell(inputs.Correct, 3)
    assert (table.referee.last_roll.face, table.moves) == (3, ["red T0-T3", "red H-T0"])
    table.tell(inputs.Correct, 4)
    table.act("-T3 +T4 ~3000")
    assert (table.buzzes, table.position) == ([], "red=H,H,T0,T4 green=H,H,H,T20 turn=green")


@pytest.mark.parametrize(
    ("misread", "steps", "buzzes", "moves"),
    [
        (1, "-T0 +T6", [], ["red T0-T6"]),
        (3, "-T0 +T3 ~13000", ["too_short"], []),
        (3, "2 -T0 +T2 -RH1 +T0 ~13000", [], ["red T0-T2", "red H-T0"]),
    ],
)
def test_a_face_that_is_corrected_to_a_six_is_a_six_like_any_other(misread, steps, buzzes, moves):
    table = Table("red=H,H,H,T0 green=H,H,H,T7 turn=red", rules=Rules(others_enter_on=(1,)))
    table.pop(misread)
    table.tell(inputs.Correct, 6)
    table.act(steps)
    assert (table.buzzes, table.moves) == (buzzes, moves)


def test_a_six_that_is_moved_last_begins_no_run_of_sixes():
    rules = Rules(pop_again_on=("capture",), three_sixes="lose_turn")
    table = Table("red=H,H,H,T0 green=H,H,T3,T20 turn=red", rules=rules)
    table.act("6 3 -T3 -T0 +T3 +GH3 -RH1 +T0 6 -T3 +T9 6")
    assert (table.buzzes, table.named("pass")) == ([], [])


def test_a_pop_that_the_later_face_earns_is_kept_when_that_face_is_moved_first():
    table = Table("red=H,H,H,T0 green=H,H,T3,T20 turn=red", rules=Rules(pop_again_on=("capture",)))
    table.act("6 3 -T3 -T0 +T3 +GH3 -RH1 +T0 1 -T3 +T4 ~1000")
    assert (table.buzzes, table.position) == ([], "red=H,H,T0,T4 green=H,H,H,T20 turn=green")


@pytest.mark.parametrize("seed", [*range(20), 74, 1071])
def test_turns_made_up_from_the_two_principles(seed):
    outcome = FreePlay(seed).judged()
    assert (outcome.buzzes, outcome.rulings, outcome.position) == (0, 0, outcome.expected)


def test_a_six_that_was_popped_ahead_of_can_still_be_played_another_way():
    table = Table(RACE)
    table.act("6 2 -T3 +T9 ~1000 -T9 +T3 ~1000 -T10 +T18 ~5000")
    assert (table.buzzes, table.position) == ([], "red=H,H,T3,T18 green=H,H,T14,T20 turn=green")


def test_a_six_that_was_moved_before_the_next_pop_is_closed_by_it():
    table = Table(RACE)
    table.act("6 -T3 +T9 3 -T9 +T3 ~1000")
    assert (table.buzzes, table.moves) == (["backwards"], ["red T3-T9"])


def test_a_pop_after_the_one_that_a_six_earns_is_one_too_many():
    table = Table(RACE)
    table.act("6 2 5")
    assert table.buzzes == ["already_popped"]


@pytest.mark.parametrize("steps", ["4 -T10 -T14 +T14 +T12", "4 -RH1 +T5"], ids=["a victim", "a home peg that counts"])
def test_a_peg_in_passing_is_a_mistake_once_it_has_rested_for_three_seconds(steps):
    table = Table(RACE)
    table.act(f"{steps} ~2600")
    assert table.buzzes == []
    table.wait(200)
    assert len(table.buzzes) == 1


@pytest.mark.parametrize(
    ("yellow", "steps", "moves"),
    [
        ("T16", "3 -T5 +T6 -T6 +T8 -T16 +T19 1", ["yellow T16-T19"]),
        ("T16", "3 -T5 +T6 -T16 +T19 -T6 +T7 -T7 +T8 1", ["yellow T16-T19"]),
        ("T16", "3 -T5 +T6 -T6 +T8 4 -T16 +T20 1", ["yellow T16-T20"]),
        ("H", "3 -T5 +T6 -T6 +T8 1", []),
        ("H", "3 -T5 +T6 1 -T6 +T8", []),
    ],
    ids=["she moves after it", "she moves during it", "she pops again", "two passes", "two passes and a third pop"],
)
def test_the_dome_may_go_past_a_colour_that_cannot_move_during_one_slow_count(yellow, steps, moves):
    table = Table(f"red=H,H,H,T3 green=H,H,H,H yellow=H,H,H,{yellow} blue=H,H,H,T22 turn=red")
    table.act(f"5 -T3 +T4 2 -T4 +T5 {steps} -T22 +T23 ~1000")
    assert (table.buzzes, table.rulings, table.moves) == ([], [], ["red T3-T8", *moves, "blue T22-T23"])


def test_a_move_made_during_the_winning_count_does_not_hold_up_the_win():
    table = Table("red=T26,F2,F3,F4 green=H,H,H,T10 turn=red")
    table.act("2 -T26 +T27 2 -T10 +T12 -T27 +RF1")
    assert (table.buzzes, table.referee.game.winner) == ([], ("red",))


def test_the_next_player_may_pop_and_move_while_a_counted_peg_is_between_two_holes():
    table = Table("red=H,H,H,T3 green=H,H,H,T19 turn=red")
    table.act("4 -T3 +T4 -T4 1 -T19 +T20 ~200 +T5 -T5 +T6 -T6 +T7 ~1000")
    assert (table.buzzes, table.moves) == ([], ["red T3-T7", "green T19-T20"])


def test_a_correction_changes_the_last_of_several_pops_during_one_count():
    table = Table("red=H,H,H,T2 green=H,H,H,H yellow=H,H,H,T15 turn=red")
    table.act("3 -T2 +T3 2 -T3 +T4 3 -T4 +T5 ~1000")
    table.tell(inputs.Correct, 4)
    table.act("~500 -T15 +T19")
    assert (table.buzzes, table.rolls) == ([], ["red 3", "green 2", "yellow 4"])


def test_a_correction_changes_the_roll_that_is_owed_and_not_a_later_pop_that_may_never_count():
    table = Table("red=H,H,H,T2 green=H,H,H,T10 yellow=H,H,H,T18 turn=red")
    table.act("4 -T2 +T3 2 -T3 +T4 5 -T4 +T6 ~1000")
    table.tell(inputs.Correct, 3)
    table.act("-T10 +T13 ~1000")
    assert (table.buzzes, table.moves) == ([], ["red T2-T6", "green T10-T13"])


def test_a_second_pop_during_a_count_does_not_replace_the_pop_of_a_child_who_holds_her_peg_ready():
    table = Table("red=H,H,H,T2 green=H,H,H,T10 yellow=H,H,H,T18 turn=red")
    table.act("4 -T2 +T3 2 -T3 +T4 5 -T4 +T6 ~1000 -T10 +T12 ~1000 -T18 1")
    assert table.rolls == ["red 4", "green 2", "yellow 1"]


def test_two_sixes_that_are_popped_during_a_mistake_both_count_once_they_are_moved():
    table = Table(RACE)
    table.act("2 -T3 +T6 ~1500 6 6 -T6 -T20 +T5 ~500 +T26 ~1000 -T14 +T20 ~2000")
    assert (table.moves, table.buzzes) == (["red T3-T5", "green T20-T26", "green T14-T20"], ["too_far"])
