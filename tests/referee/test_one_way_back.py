import pytest

from controller.referee.inputs import Blind, Correct, Face, Pop, Resume, Sight, Undo
from controller.rules.board import HOMES
from tests.table import Table, played

RACE = "red=H,H,T3,T10 green=H,H,T14,T20 turn=red"


def gap(table, lifted=(), placed=()):
    full = table.referee.full
    table.tell(Blind)
    table.wait(3000)
    table.tell(Sight, full - set(lifted) | set(placed))
    table.wait(5000)


def undo(table):
    table.tell(Undo)
    table.wait(5000)


def test_after_a_gap_the_differences_light_without_a_buzz():
    table = Table(RACE)
    gap(table, lifted=["T3", "T20"], placed=["T5"])
    assert (table.lit("wrong"), table.lit("missing"), table.buzzes) == (["T5"], ["T20", "T3"], [])
    assert table.referee.lights["T20"].colour == "green"
    table.pop(3)
    table.move("T5", "T3")
    table.place("T20")
    table.pop(2)
    assert table.rolls == ["red 2"]


def test_a_move_made_during_a_gap_is_accepted():
    table = Table(RACE)
    table.pop(4)
    gap(table, lifted=["T3"], placed=["T7"])
    assert table.moves == ["red T3-T7"]


def test_a_capture_made_during_a_gap_needs_its_evidence():
    table = Table(RACE)
    table.pop(4)
    gap(table, lifted=["T10"])
    assert table.moves == []
    table.place("GH3")
    assert table.moves == ["red T10-T14"]


def test_a_spill_is_guided_back_in_silence():
    table = Table(RACE)
    table.pop(4)
    table.lift("RH1", "T3", "GH1", "T14", "RH2", "T10", "GH2", "T20", wait=20)
    table.place("T4", "T11", "RH1", "RH2", wait=5000)
    table.pop(6)
    assert (table.lit("wrong"), table.lit("missing")) == (["T11", "T4"], ["GH1", "GH2", "T10", "T14", "T20", "T3"])
    table.lift("T4", "T11")
    table.place("T3", "T14", "T20", "T10")
    table.move("T3", "T7")
    assert (table.story, table.moves) == (["ready", "roll", "move"], ["red T3-T7"])


@pytest.mark.parametrize("order", [1, -1], ids=["the track first", "the homes first"])
@pytest.mark.parametrize(("victim", "moves"), [(["GH3"], ["red T10-T14"]), ([], [])], ids=["victim home", "in a hand"])
def test_pegs_that_are_put_back_after_a_spill_show_a_capture_once_its_victim_is_home(order, victim, moves):
    table = Table(RACE)
    table.pop(4)
    table.lift("RH1", "T3", "GH1", "T14", "RH2", "T10", "GH2", "T20", wait=20)
    table.wait(2000)
    table.place(*["T3", "T14", "T20", "RH1", "RH2", "GH1", "GH2", *victim][::order], wait=1000)
    assert (table.moves, table.buzzes) == (moves, [])


def test_undo_goes_back_roll_by_roll_to_the_start():
    table = Table(RACE)
    table.pop(2)
    table.move("T3", "T5")
    table.pop(1)
    table.move("T20", "T21")
    for _ in range(3):
        undo(table)
    assert (table.position, table.moves, table.buzzes) == (RACE, [], [])
    assert (table.lit("wrong"), table.lit("missing")) == (["T21", "T5"], ["T20", "T3"])


def test_undoing_a_capture_asks_for_the_capturer_to_be_lifted():
    table = Table(RACE)
    table.pop(4)
    table.move("T14", "GH3")
    table.move("T10", "T14")
    undo(table)
    assert (table.lit("wrong"), table.lit("missing")) == (["GH3", "T14"], ["T10"])
    table.move("T14", "T10")
    table.move("GH3", "T14")
    table.pop(1)
    assert (table.rolls, table.buzzes) == (["red 4", "red 1"], [])


def test_a_win_can_be_undone():
    table = Table("red=T27,F2,F3,F4 green=H,H,H,T14 turn=red")
    table.pop(1)
    table.move("T27", "RF1")
    undo(table)
    table.move("RF1", "T27")
    table.pop(5)
    assert table.story[-2:] == ["roll", "pass"]


def test_home_pegs_that_a_spill_took_are_asked_for_but_hold_up_no_pop():
    table = Table(RACE)
    table.lift("T3", "T10", "T14", "T20", "RH1", "RH2", "GH1", "GH2", wait=20)
    table.act("~2000 +T3 +T10 +T14 +T20 +RH1 +RH2 ~3000")
    assert (table.lit("missing"), table.referee.view.to_pop) == (["GH1", "GH2"], None)
    table.pop(2)
    assert table.rolls == ["red 2"]


def test_home_pegs_are_asked_for_though_they_were_the_first_to_fall():
    table = Table(RACE)
    table.act("4 -GH2 ~2000")
    table.lift("GH1", "RH1", "RH2", "T3", "T10", "T14", "T20", wait=50)
    table.act("~2000 +T3 +T10 +T14 +T20 ~3000")
    assert (table.lit("missing"), table.lit("movable")) == (["GH1", "GH2", "RH1", "RH2"], [])
    table.act("+RH1 +RH2 +GH1")
    assert table.lit("movable") == ["T10", "T3"]


def test_the_track_stays_lit_when_the_homes_are_filled_first_after_a_spill():
    position = "red=H,H,H,T3 green=H,H,H,H yellow=H,H,H,H blue=H,H,H,T25 turn=red"
    table = Table(position)
    homes = sorted(table.referee.full - {"T3", "T25"})
    table.lift(*table.referee.full, wait=10)
    table.wait(2000)
    table.place(*homes, wait=1000)
    table.wait(5000)
    assert table.lit("missing") == ["T25", "T3"]
    table.act("+T3 +T25 2")
    assert (table.rolls, table.buzzes) == (["red 2"], [])


def test_with_too_few_full_homes_for_a_new_game_the_prompt_follows_the_lights_of_the_old_one():
    table = Table("red=H,H,H,T3 green=H,H,H,T14 turn=red")
    table.lift(*table.referee.full, wait=10)
    table.act("~2000 +RH1 +RH2 +RH3 +GH1 +GH2 +GH3 ~5000")
    assert (table.lit("missing"), table.prompt[:17]) == (["T14", "T3"], "Follow the lights")


def test_after_the_workshop_the_game_is_guided_back_whatever_the_homes_hold():
    table = Table(RACE)
    table.tell(Blind)
    table.tell(Resume)
    table.tell(Sight, frozenset(HOMES["red"] + HOMES["green"]))
    table.wait(10_000)
    assert table.lit("missing") == ["T10", "T14", "T20", "T3"]
    table.act("-RH3 +T3 -RH4 +T10 -GH3 +T14 -GH4 +T20 2")
    assert (table.rolls, table.buzzes) == (["red 2"], [])


def test_waiting_after_an_undo_casts_no_doubt_on_a_sensor():
    table = Table(RACE)
    table.act("6 -RH1 +T0")
    table.tell(Undo)
    table.act("~20000 -T0 +RH1 2 -T3 +T5")
    table.tell(Undo)
    table.act("-T5 ~20000")
    assert table.named("offer", "suspect") == []


def test_the_next_player_is_not_asked_to_pop_while_a_wrongly_captured_peg_is_at_home():
    table = Table(RACE)
    table.act("3 -T10 -T14 +T14 +GH3 ~1000 -T14 +T13 ~1000")
    assert (table.moves, table.referee.view.to_pop, table.lit("missing")) == (["red T10-T13"], None, ["T14"])
    table.act("-GH3 +T14")
    assert (table.referee.view.to_pop, len(table.buzzes)) == ("green", 1)


def test_a_victim_that_is_put_back_first_on_a_bare_board_has_not_been_captured():
    table = Table("red=H,X,X,X yellow=T9,X,X,X blue=T6,X,X,X turn=blue")
    table.act("3 -RH1 -T6 -T9 ~2000")
    table.tell(Sight, frozenset())
    table.act("+T9 ~1000 +T6 +RH1 -T6 -T9 +T9")
    assert table.story == ["ready", "roll", "move"]


def test_homes_that_are_filled_as_the_lights_ask_are_not_soon_offered_a_game_with_three_pegs():
    table = Table("red=H,H,H,T3 green=H,H,H,T9 turn=red")
    homes = sorted(table.referee.full - {"T3", "T9"})
    table.lift(*homes, "T3", "T9", wait=50)
    table.wait(2000)
    table.place(*homes)
    table.wait(8000)
    assert (table.named("offer"), table.lit("missing")) == ([], ["T3", "T9"])


def test_once_the_track_is_back_a_move_counts_though_a_home_peg_is_in_a_hand_and_another_is_knocked_out():
    table = Table("red=H,H,H,T3 green=H,H,H,T4 turn=red")
    table.act("2 -T3 +T6 ~1000")
    table.tap_twice()
    table.tell(Undo)
    table.act("-T6 -GH1 +T3 -T4 -T3 +T5")
    assert table.moves == ["red T3-T5"]


def test_a_jolt_that_empties_one_hole_after_another_loses_no_pop():
    table = Table("red=H,H,T3,T12 green=H,H,H,T9 turn=red")
    holes = sorted(table.referee.full, reverse=True)
    table.tell(Pop)
    table.lift(*holes, wait=20)
    table.place(*holes, wait=20)
    table.tell(Face, 2)
    table.act("~500 -T3 +T5")
    assert table.story == ["ready", "roll", "move"]


def test_the_pop_that_a_six_had_earned_outlasts_a_spill():
    table = Table(RACE)
    table.act("6 3 ~1000")
    table.lift("T3", "T10", "T14", "T20", "RH1", "RH2", "GH1", "GH2", wait=20)
    table.act("~2000 +T3 +T10 +T14 +T20 -T3 +T9 -T10 +T13")
    assert (table.buzzes, table.moves) == ([], ["red T3-T9", "red T10-T13"])


def test_after_a_gap_a_move_waits_for_the_other_pegs_to_be_seen():
    table = Table("red=H,H,H,T2 green=H,H,H,T20 turn=red")
    table.pop(3)
    gap(table, lifted=["T2", "T20"], placed=["T5"])
    assert table.moves == []
    table.place("T20")
    assert (table.moves, table.buzzes) == (["red T2-T5"], [])


def test_a_corrected_face_is_played_while_a_peg_that_was_seen_before_is_in_a_hand():
    table = Table("red=H,H,H,T2 green=H,H,H,T20 turn=red")
    table.act("3 -T20")
    table.tell(Correct, 2)
    table.act("-T2 +T4 ~1000")
    assert (table.moves, table.buzzes) == (["red T2-T4"], [])


def test_the_next_player_may_pop_while_a_peg_that_was_lifted_before_a_corrected_face_is_in_the_air():
    table = Table(RACE)
    table.act("5 -T3")
    table.tell(Correct, 2)
    table.act("~500 3 +T5 -T14 +T17")
    assert (table.moves, table.buzzes) == (["red T3-T5", "green T14-T17"], [])


def spilled_by_a_pop(face, position=RACE, pegs=("T10", "T14", "T20", "RH1", "RH2", "GH1")):
    table = Table(position)
    table.tell(Pop)
    table.lift(*pegs, wait=20)
    table.wait(1000)
    table.tell(Face, face)
    return table


@pytest.mark.parametrize("face", [2, 6])
@pytest.mark.parametrize("again", [None, 4], ids=["played", "popped again"])
@pytest.mark.parametrize("tidying", ["+T10", "+T10 -T10 +T10", "+T12 ~1000 -T12 +T10"])
def test_a_pop_that_spills_the_pegs_may_be_played_or_made_again(face, again, tidying):
    table, played_face = spilled_by_a_pop(face), again or face
    table.act(f"+T14 +T20 {tidying} +RH1 +RH2 +GH1 ~1000 {again or ''} -T3 +T{3 + played_face}")
    assert (table.buzzes, table.rolls, table.moves) == ([], [f"red {played_face}"], [f"red T3-T{3 + played_face}"])


def test_a_pass_that_spills_the_pegs_may_count():
    pegs = ("T14", "T20", "T16", "T25", "RH1", "GH1")
    table = spilled_by_a_pop(2, "red=H,H,H,H green=H,H,T14,T20 yellow=H,H,T16,T25 turn=red", pegs)
    table.place(*pegs)
    table.act("~1000 3 -T14 +T17 ~1000")
    assert (table.buzzes, table.moves) == ([], ["green T14-T17"])


def test_the_next_player_s_early_pop_outlasts_a_spill():
    table = played("2 -T3 3 ~1000")
    table.lift("T10", "T14", "T20", "RH1", "RH2", "GH1", wait=20)
    table.act("~2000 +T10 +T14 +T20 +RH1 +RH2 +GH1 +T5 ~1000 -T14 +T17")
    assert (table.buzzes, table.moves) == ([], ["red T3-T5", "green T14-T17"])


def test_home_pegs_that_a_pop_has_spilled_are_asked_for():
    table = spilled_by_a_pop(2)
    table.place("T10", "T14", "T20")
    assert table.lit("missing") == ["GH1", "RH1", "RH2"]
