"""Playing on, and the offer to let a move stand."""

import pytest

from controller.messages import Wording
from controller.referee.inputs import Accept, Blind, Correct, Face, Pop, Redo, SetPosition, Sight, Skip, Undo
from controller.rules import EDITIONS, Position, Rules
from controller.rules.board import OUT
from tests.table import Table, played

RACE = "red=H,H,T2,T16 green=H,H,T8,T20 yellow=H,H,T14,T25 turn=red"


def one_too_far(**settings):
    table = Table(RACE, **settings)
    table.pop(3)
    table.move("T2", "T6", wait=1000)
    return table


def test_a_pop_and_a_legal_move_let_a_miscount_stand():
    table = one_too_far()
    table.pop(2)
    assert table.story == ["ready", "roll", "illegal"]
    table.lift("T8")
    table.tap("T9", rest=5000)
    table.place("T10")
    assert table.story[3:] == ["ruling", "ready", "roll", "move"]
    stood = "red=H,H,T6,T16 green=H,H,T8,T20 yellow=H,H,T14,T25 turn=green"
    assert table.named("ruling")[0].fields == {"why": "stands", "position": stood}


def test_the_overruling_move_may_capture_the_misplaced_peg():
    table = Table("red=H,H,H,T8 green=H,H,H,T9 turn=red")
    table.pop(3)
    table.move("T8", "T12", wait=1000)
    table.pop(3)
    table.move("T12", "RH4")
    table.move("T9", "T12")
    assert (table.position, table.buzzes) == ("red=H,H,H,H green=H,H,H,T12 turn=red", ["too_far"])


def test_the_next_pop_may_come_while_the_overruling_peg_is_in_the_air():
    table = one_too_far()
    table.pop(4)
    table.lift("T8")
    table.pop(2)
    table.tap("T9", "T10", "T11", rest=900)
    table.place("T12")
    assert (table.moves, table.rolls[1:], len(table.buzzes)) == (["green T8-T12"], ["green 4", "yellow 2"], 1)


def test_putting_the_peg_right_wins_although_it_is_also_a_move_for_the_new_face():
    table = Table(RACE)
    table.pop(3)
    table.move("T2", "T1", wait=1000)
    table.pop(4)
    table.move("T1", "T5", wait=20_000)
    assert table.story == ["ready", "roll", "illegal", "move"]


def test_a_second_miscount_has_its_own_buzz_and_both_may_stand():
    table = one_too_far()
    table.pop(2)
    table.move("T8", "T11", wait=1000)
    table.pop(1)
    table.move("T14", "T15")
    assert (table.position, len(table.buzzes)) == ("red=H,H,T6,T16 green=H,H,T11,T20 yellow=H,H,T15,T25 turn=red", 2)


def test_the_face_of_a_second_pop_may_be_moved_and_put_right_for_one_buzz():
    table = Table(RACE)
    table.pop(3)
    table.pop(4)
    table.move("T2", "T6", wait=5000)
    assert table.lit("wrong") == ["T6"]
    table.move("T6", "T5")
    assert (table.story, table.buzzes) == (["ready", "roll", "illegal", "move"], ["already_popped"])


def test_a_family_that_skips_the_opening_pops_is_followed():
    table = Table(homes=["red", "green"])
    table.pop(6)
    table.move("RH1", "T0", wait=1000)
    table.pop(3)
    table.move("T0", "T3")
    assert (table.position, table.buzzes) == ("red=H,H,H,T3 green=H,H,H,H turn=green", ["not_started"])


def test_after_a_spill_colours_cannot_be_told_so_there_is_no_ruling():
    table = Table(RACE)
    table.lift("T2", "T16", "T8", "T20", "T14", "T25", wait=60)
    table.wait(2000)
    table.place("T3", "T16", "T8", "T20", "T14", "T25")
    table.pop(2)
    table.move("T8", "T10", wait=5000)
    assert (table.story, table.lit("missing")) == (["ready"], ["T2", "T8"])


def test_a_board_that_does_not_follow_is_overruled_only_by_the_offer():
    table = one_too_far(follow=False)
    table.pop(2)
    table.move("T8", "T10", wait=5000)
    assert table.position == RACE
    table.tell(Accept)
    assert table.position == "red=H,H,T6,T16 green=H,H,T10,T20 yellow=H,H,T14,T25 turn=yellow"


@pytest.mark.parametrize(("die", "hole", "turn"), [(3, "T6", "green"), (6, "T9", "red")])
def test_two_taps_let_it_stand_and_the_turn_goes_on_as_after_a_move(die, hole, turn):
    table = Table(RACE)
    table.pop(die)
    table.move("T2", hole, wait=1000)
    assert [event.fields for event in table.named("offer")] == [{"what": "stand", "colour": "red"}]
    table.tap_twice()
    assert table.position == f"red=H,H,{hole},T16 green=H,H,T8,T20 yellow=H,H,T14,T25 turn={turn}"
    assert (table.referee.view.offer, table.referee.view.to_pop) == (None, turn)


def test_the_offer_lapses_when_the_peg_is_put_back():
    table = one_too_far()
    table.move("T6", "T2")
    table.tell(Accept)
    assert (table.referee.view.offer, table.named("ruling"), table.referee.game.die) == (None, [], 3)


def test_a_miscount_that_is_let_stand_can_win_the_game():
    table = Table("red=T26,F2,F3,F4 green=H,H,H,T8 turn=red")
    table.pop(1)
    table.move("T26", "RF1", wait=1000)
    table.tap_twice()
    assert table.story[-3:] == ["ruling", "ready", "win"]


def test_undo_takes_a_ruling_back_and_redo_brings_back_all_that_was_undone():
    table = one_too_far()
    table.pop(2)
    table.move("T8", "T10")
    played = table.position
    for _ in range(2):
        table.tell(Undo)
    assert (table.position, table.referee.game.die) == (RACE, 3)
    for _ in range(2):
        assert table.referee.view.may_redo
        table.tell(Redo)
    assert (table.position, table.moves, table.referee.view.may_redo) == (played, ["green T8-T10"], False)


def test_a_new_roll_ends_the_chance_to_redo():
    table = Table(RACE)
    table.pop(3)
    table.tell(Undo)
    table.pop(2)
    table.tell(Redo)
    assert table.referee.game.die == 2


def test_a_position_that_is_set_is_lit_until_the_pegs_agree():
    table = Table(RACE)
    table.tell(SetPosition, Position.parse("red=H,H,T3,T16 green=H,H,T8,T20 yellow=H,H,T14,T25 turn=yellow"))
    assert (table.story[1:], table.lit("wrong"), table.lit("missing")) == (["ruling", "ready"], ["T2"], ["T3"])
    table.move("T2", "T3")
    table.pop(1)
    assert table.rolls == ["yellow 1"]


def test_a_position_can_be_set_while_the_board_is_unplugged():
    table, position = Table(RACE), Position.parse("red=H,H,H,T3 blue=H,H,H,T9 turn=blue")
    table.tell(Blind)
    table.tell(SetPosition, position)
    table.tell(Sight, frozenset(position.layout))
    table.pop(1)
    assert table.rolls == ["blue 1"]


def test_a_skipped_turn_drops_its_roll():
    table = Table(RACE)
    table.pop(3)
    table.tell(Skip)
    table.pop(2)
    assert (table.rolls, table.buzzes) == (["red 3", "green 2"], [])


def test_a_peg_that_came_through_a_warp_keeps_its_colour_while_another_is_knocked_out():
    table = Table("red=H,H,T0,T25 green=H,H,H,T24 turn=red", rules=EDITIONS["warp"])
    table.pop(3)
    table.lift("T25")
    table.move("T24", "T13", wait=1000)
    table.pop(2)
    table.place("T25")
    table.move("T0", "T2")
    assert (table.position, len(table.buzzes)) == ("red=H,H,T2,T25 green=H,H,H,T13 turn=green", 1)


def test_a_peg_left_short_stands_while_the_next_player_counts_slowly():
    table = Table(RACE)
    table.pop(4)
    table.move("T2", "T3", wait=4000)
    table.pop(3)
    table.lift("T8")
    table.tap("T9", "T10", rest=8000)
    table.place("T11")
    assert (table.moves, table.buzzes) == (["green T8-T11"], ["too_short"])


def test_a_capture_out_of_turn_is_not_mistaken_for_the_victims_own_move():
    table = Table("red=H,H,H,T7 green=H,H,H,T2 turn=red")
    table.pop(5)
    table.move("T7", "RH4")
    table.move("T2", "T7", wait=1000)
    table.pop(2)
    table.pop(5)
    table.move("T7", "T12")
    assert (table.position, len(table.buzzes)) == ("red=H,H,H,H green=H,H,H,T12 turn=red", 1)


def test_the_face_of_a_second_pop_stands_when_the_same_colour_moves_again():
    table = Table(RACE)
    table.pop(3)
    table.pop(6)
    table.move("T16", "T22", wait=1000)
    table.pop(2)
    table.move("T2", "T4")
    assert (table.position[:16], table.buzzes) == ("red=H,H,T4,T22 g", ["already_popped"])


def test_a_peg_put_back_is_put_right_even_if_it_was_taken_for_an_entry():
    table = Table("red=H,H,H,T1 green=H,H,H,T9 turn=red")
    table.pop(3)
    table.lift("T1", "RH1")
    table.place("T0", wait=1000)
    table.pop(1)
    table.move("T0", "T1", wait=5000)
    assert table.story == ["ready", "roll", "illegal"]


def test_the_face_of_a_second_pop_may_be_counted_over_the_first_target_for_one_buzz():
    table = Table(RACE)
    table.pop(2)
    table.pop(4)
    table.lift("T2")
    table.tap("T3", "T4", "T5", rest=400)
    table.place("T6", wait=2000)
    table.pop(1)
    table.move("T8", "T9")
    assert table.buzzes == ["already_popped"]
    assert table.position == "red=H,H,T6,T16 green=H,H,T9,T20 yellow=H,H,T14,T25 turn=yellow"


def test_after_a_second_pop_a_count_that_fits_neither_face_has_its_own_buzz():
    table = Table(RACE)
    table.pop(2)
    table.pop(4)
    table.move("T2", "T7", wait=2000)
    assert table.buzzes == ["already_popped", "too_far"]


def test_playing_on_may_capture_a_peg_that_came_out_without_a_six():
    table = Table("red=H,H,T2,T16 green=H,H,T8,T24 turn=red")
    table.pop(5)
    table.move("RH1", "T0", wait=1500)
    table.pop(4)
    table.lift("T24", "T0")
    table.place("RH1", "T0")
    assert table.buzzes == ["cannot_enter"]
    assert table.position == "red=H,H,T2,T16 green=H,H,T8,T0 turn=red"


def test_a_peg_in_another_colours_finish_cannot_stand():
    table = Table(RACE)
    table.pop(6)
    table.move("T2", "GF2", wait=1500)
    table.tell(Accept)
    assert (table.named("offer", "ruling"), table.lit("wrong")) == ([], ["GF2"])
    table.move("GF2", "T2")
    table.move("T16", "T22")
    assert (table.buzzes, table.moves) == (["wrong_lane"], ["red T16-T22"])


def test_a_capture_by_the_face_of_a_second_pop_may_be_slow_with_the_victim_home_first():
    table = Table(RACE)
    table.pop(2)
    table.pop(6)
    table.move("T8", "GH3")
    table.lift("T2", wait=13_000)
    table.place("T8", wait=2000)
    assert table.buzzes == ["already_popped"]


def test_a_newcomer_who_just_plays_is_followed_after_one_buzz():
    table = Table(RACE)
    table.place("BH1", "BH2", "BH3", "BH4")
    table.pop(6)
    table.move("BH1", "T21", wait=1500)
    table.pop(1)
    table.move("T21", "T22", wait=1500)
    assert (len(table.buzzes), table.moves) == (1, ["blue T21-T22"])


def test_a_free_entry_that_lands_after_the_next_pop_is_not_that_pops_move():
    table = one_too_far(rules=EDITIONS["warp"])
    table.pop(1)
    table.move("RH1", "T0")
    table.lift("GH1")
    table.pop(6)
    table.place("T7", wait=1000)
    assert table.moves == []


def test_the_face_of_a_second_pop_excuses_no_second_peg():
    table = Table(RACE)
    table.pop(5)
    table.pop(2)
    table.move("T16", "T21")
    table.move("T2", "T4", wait=1000)
    assert table.buzzes == ["already_popped", "one_peg"]


def test_a_peg_from_nowhere_after_a_pop_during_a_mistake_has_its_own_buzz():
    table = one_too_far()
    table.act("2 +T11 ~1000")
    assert table.buzzes == ["too_far", "extra_peg"]


def test_a_peg_left_short_is_captured_by_a_family_that_plays_on():
    table = Table("red=H,H,H,T3 green=H,H,H,T4 yellow=H,H,H,T15 turn=red")
    table.act("4 -T3 +T6 2 ~4000 -T6 -T4 +T6 +RH4 ~1500 1 -T15 +T16")
    assert (table.buzzes, table.moves) == (["too_short"], ["green T4-T6", "yellow T15-T16"])


def test_a_pass_and_a_pop_that_were_made_before_the_pegs_were_let_stand_count_once_a_peg_moves():
    table = Table("red=H,H,H,T1 green=H,H,H,H yellow=H,H,H,T15 turn=red")
    table.act("3 -T1 +T5 ~1000 2 4")
    table.tap_twice()
    table.act("-T15 +T19 ~1000")
    assert (table.buzzes, table.rolls, table.moves) == (
        ["too_far"],
        ["red 3", "green 2", "yellow 4"],
        ["yellow T15-T19"],
    )


def test_the_pegs_may_be_let_stand_while_the_next_player_counts():
    table = one_too_far()
    table.act("3 -T8 +T9")
    table.tap_twice()
    table.act("-T9 +T11 ~1000")
    assert (table.buzzes, table.moves) == (["too_far"], ["green T8-T11"])


@pytest.mark.parametrize(
    ("steps", "buzzes", "moves"),
    [
        ("~9000 -T8 +T9 ~2000 -T9 +T10", 1, ["green T8-T10"]),
        ("3 -T8 +T11", 1, ["green T8-T11"]),
        ("-T25 +T27", 2, []),
        ("-T8 1 +T10", 1, ["green T8-T10"]),
        ("-T8 +T11 ~1000 -T11 +T10", 2, ["green T8-T10"]),
    ],
    ids=[
        "it is moved",
        "they pop again",
        "another colour moves it",
        "the next pop is early",
        "it is miscounted and mended",
    ],
)
def test_a_pop_made_before_the_pegs_are_let_stand_is_the_next_players_if_they_move_for_it(steps, buzzes, moves):
    table = one_too_far()
    table.pop(2)
    table.tap_twice()
    table.act(f"{steps} ~1000")
    assert (table.rulings, len(table.buzzes), table.moves) == (["stands"], buzzes, moves)


@pytest.mark.parametrize(
    ("steps", "buzzes", "moves"),
    [
        ("1 -T15 +T16", 1, ["yellow T15-T16"]),
        ("3 -T15 +T16 ~2000 -T16 +T18", 1, ["yellow T15-T18"]),
        ("6 -GH1 +T7", 1, ["green H-T7"]),
        ("1 -T5 +T6", 2, []),
    ],
    ids=["yellow goes on", "yellow counts", "green pops again", "red is out of turn either way"],
)
def test_a_pass_that_was_popped_before_the_two_taps_may_count_or_not(steps, buzzes, moves):
    table = Table("red=H,H,H,T1 green=H,H,H,H yellow=H,H,H,T15 turn=red")
    table.act("3 -T1 +T5 ~1000 2")
    table.tap_twice()
    assert table.prompt == "Green, pop the dome."
    table.act(f"{steps} ~1000")
    assert (len(table.buzzes), table.moves) == (buzzes, moves)


@pytest.mark.parametrize(
    ("steps", "reason"), [("1 -RH1 2 +T0", "cannot_enter"), ("1 2 -RH1 +T0", "not_your_peg")], ids=["before", "after"]
)
def test_a_peg_that_comes_out_around_the_next_players_pop_may_be_played_on_with(steps, reason):
    table = Table("red=H,H,H,H green=H,H,H,T15 turn=red")
    table.act(f"{steps} ~1500 -T15 +T17 3 -T0 +T3 ~1000")
    assert (table.buzzes, table.position) == ([reason], "red=H,H,H,T3 green=H,H,H,T17 turn=green")


def test_a_six_that_is_left_short_is_called_so_though_another_peg_has_moved_for_the_next_pop():
    table = Table(RACE)
    table.act("6 -T2 +T7 3 -T16 +T19 ~13000")
    assert table.buzzes == ["too_short"]


def test_a_pop_before_the_free_entries_buzzes_once_and_may_be_moved_for():
    table = Table("red=H,H,T2,T15 green=H,H,T9,T22 turn=red", rules=EDITIONS["warp"])
    table.act("1 4 -GH1 +T7 ~700 -T7 +T11 ~4000 2 -T2 +T4")
    assert (table.buzzes, table.position) == (["enter_first"], "red=H,H,T4,T15 green=H,T9,T11,T22 turn=green")


def test_a_peg_that_is_counted_slowly_on_past_its_target_buzzes_once():
    table = Table(RACE)
    table.act("2 -T2 +T3 -T3 +T4 -T4 +T5 ~1500 -T5 +T6 ~1500")
    assert (table.buzzes, table.lit("wrong")) == (["too_far"], ["T6"])
    assert table.prompt.startswith("That was 4 holes. You popped 2.")


@pytest.mark.parametrize("then", ["~2000", "3"], ids=["and waits", "and the next pops"])
def test_a_peg_left_short_is_the_mistake_though_the_next_player_has_moved_before_the_buzz(then):
    table = Table(RACE)
    table.act(f"4 -T2 +T5 2 -T8 +T10 ~700 {then}")
    assert table.buzzes == ["too_short"]


def test_a_peg_left_short_may_be_counted_on_over_its_old_target_at_its_next_turn():
    table = Table("red=H,H,H,T1 green=H,H,H,H turn=red")
    table.act("4 -T1 +T4 2 ~4000 3 -T4 +T5 -T5 +T6 -T6 +T7 ~1000")
    assert (table.buzzes, table.position) == (["too_short"], "red=H,H,H,T7 green=H,H,H,H turn=green")


def test_playing_on_with_a_six_that_is_counted_over_the_target_of_its_early_pop():
    table = one_too_far()
    table.act("6 1 -T8 +T9 ~1000 -T9 +T10 -T10 +T13 -T14 +YH3 -T13 +T14 ~1000 -T20 +T21 ~1000")
    assert (table.buzzes, table.moves) == (["too_far"], ["green T8-T14", "green T20-T21"])


@pytest.mark.parametrize("taps", [True, False], ids=["two taps", "playing on"])
def test_a_peg_that_is_counted_too_far_after_an_early_pop_may_stand_and_that_pop_counts(taps):
    table = Table(RACE)
    table.act("3 -T2 +T3 2 -T3 +T4 -T4 +T5 -T5 +T6 ~1500")
    if taps:
        table.tap_twice()
    table.act("-T8 +T9 -T9 +T10 ~1000")
    assert (len(table.buzzes), table.rulings, table.moves[-1]) == (1, ["stands"], "green T8-T10")


@pytest.mark.parametrize(
    ("steps", "buzzes", "greens"),
    [
        ("2 -T8 +T9 -T6 +T5 -T9 +T10", 1, ["green T8-T10"]),
        ("6 1 -T6 -T20 +T26 +T5 -T26 +T27", 1, ["green T20-T26", "green T26-T27"]),
        ("5 4 2 -T8 +T9 -T6 +T5 -T9 +T10", 1, ["green T8-T10"]),
        ("2 -T6 +T5 -T8 3 +T11", 1, ["green T8-T11"]),
        ("2 -T6 +T5 ~1000 -T8 +T10", 2, []),
    ],
    ids=["she counts", "a 6 and its pop", "the dome mashed", "she pops anew", "she has not begun"],
)
def test_a_pop_made_during_a_mistake_counts_only_if_her_move_has_begun_when_it_is_put_right(steps, buzzes, greens):
    table = one_too_far()
    table.act(f"{steps} ~1000")
    assert (len(table.buzzes), table.rulings, table.moves) == (buzzes, [], ["red T2-T5", *greens])


@pytest.mark.parametrize(
    ("steps", "rolls", "greens"),
    [
        ("-T6 +T5 ~1000", [], []),
        ("-T6 +T5 ~1000 -T8 +T10", ["green 2"], ["green T8-T10"]),
        ("-T6 +T2 ~5000 -T2 +T5 ~5000 -T8 +T9 ~4000 -T9 +T10", ["green 2"], ["green T8-T10"]),
        ("-T6 +T5 ~1000 3 -T8 +T11", ["green 3"], ["green T8-T11"]),
        ("-T6 +T5 ~1000 -T8 3 +T11", ["green 3"], ["green T8-T11"]),
    ],
    ids=["nobody moves", "she moves", "the move is made again", "she pops anew", "she pops anew with a peg in hand"],
)
def test_a_pop_that_came_before_the_buzz_counts_after_the_mend_if_she_moves_for_it(steps, rolls, greens):
    table = Table(RACE)
    table.act(f"3 -T2 +T6 2 {steps} ~1000")
    assert (table.buzzes, table.rolls[1:], table.moves) == (["too_far"], rolls, ["red T2-T5", *greens])


@pytest.mark.parametrize("taps", [False, True], ids=["played on", "two taps"])
@pytest.mark.parametrize("face", [1, 2, 3, 4, 5, 6])
@pytest.mark.parametrize("miscount", ["T6", "T7"])
def test_a_pop_made_while_a_miscounted_peg_was_in_the_air_is_the_next_players(miscount, face, taps):
    table = Table("red=H,H,H,T2 green=H,H,H,T20 yellow=H,H,H,T14 turn=red")
    table.act(f"3 -T2 {face} +{miscount} ~1000")
    if taps:
        table.tap_twice()
    table.act(f"-T20 +T{20 + face} ~1000")
    assert (len(table.buzzes), table.rulings, table.moves) == (1, ["stands"], [f"green T20-T{20 + face}"])


def test_a_pop_over_a_peg_that_is_put_right_before_the_buzz_is_rolled():
    table = Table(RACE)
    table.act("3 -T2 +T6")
    table.tell(Pop)
    table.act("~100 -T6")
    table.tell(Face, 2)
    table.act("+T5 ~1000")
    assert (table.buzzes, table.moves, table.rolls) == ([], ["red T2-T5"], ["red 3", "green 2"])


def test_a_pop_made_during_a_move_with_no_roll_is_dropped_once_that_peg_stays_back():
    table = Table(RACE)
    table.act("-T2 +T6 ~1000 3 -T6 +T2 ~4000 -T16 +T19 ~1000")
    assert (table.buzzes, table.rolls) == (["pop_first", "pop_first"], [])


@pytest.mark.parametrize(("move", "reason"), [("-T11 +T16", "too_far"), ("-T20 +T25", "not_your_peg")])
def test_a_pop_over_a_wrong_entry_excuses_no_move_once_that_peg_is_back_home(move, reason):
    table = Table("red=H,H,H,T11 green=H,H,H,T20 turn=red")
    table.act(f"4 -RH3 +T0 ~1200 5 -T0 +RH3 ~5000 {move} ~1000")
    assert table.buzzes == ["cannot_enter", reason]


@pytest.mark.parametrize(
    ("steps", "reason"),
    [
        ("6 -T11 +T18 2 ~1200 -T18 +T17 ~1000 -T17 +T18 ~13000", "too_short"),
        ("3 -T11 +T15 2 ~1200 -T15 +T14 ~1000 -T14 +T11 ~1500 -T20 +T22 ~1000", "not_your_peg"),
    ],
    ids=["she stops short, where the peg was miscounted", "the mend is taken back, and the next player moves"],
)
def test_a_pop_that_came_before_the_buzz_excuses_no_new_mistake(steps, reason):
    table = Table("red=H,H,T3,T11 green=H,H,H,T20 turn=red")
    table.act(steps)
    assert table.buzzes == ["too_far", reason]


def test_a_mended_six_may_go_on_by_a_pop_that_came_before_the_buzz():
    table = Table("red=H,H,H,T11 green=H,H,H,T20 turn=red")
    table.act("6 -T11 +T18 2 ~1200 -T18 +T17 ~1000 -T17 +T19 ~1000")
    assert (table.buzzes, table.moves) == (["too_far"], ["red T11-T17", "red T17-T19"])


def test_a_pop_made_during_a_mistake_counts_once_the_misread_face_is_corrected():
    table = one_too_far()
    table.pop(2)
    table.tell(Correct, 4)
    table.act("~1000 -T8 +T10 ~1000")
    assert (table.buzzes, table.rulings, table.moves) == (["too_far"], [], ["red T2-T6", "green T8-T10"])


def test_a_move_that_is_put_back_after_an_undo_has_closed_it_is_not_called_a_miscount():
    table = Table(RACE)
    table.act("3 -T2 +T5 2")
    table.tell(Undo)
    table.act("~1000 -T5 +T2 ~1000")
    assert table.buzzes == ["not_your_peg"]


@pytest.mark.parametrize(
    "steps",
    [
        "-T2 +T6 ~1000 2 -T8 +T10 -T6 +T5 ~1000 1 -T14 +T15 2",
        "-T2 +T6 ~1000 2 -T8 +T10 1 -T6 +T5 -T14 2 +T15",
        "-T2 +T3 2 -T8 +T10 ~4000 -T3 +T4 ~2000 -T4 +T5 1 -T14 +T15 2",
    ],
    ids=["between turns", "during a move", "a slow count that goes on"],
)
def test_a_miscount_may_be_put_right_after_the_next_player_has_played_on(steps):
    table = Table(RACE)
    table.act(f"3 {steps} -T5 +T7 ~1000")
    assert (len(table.buzzes), table.moves) == (1, ["green T8-T10", "yellow T14-T15", "red T5-T7"])
    # A roll that is owed at the ruling is announced again.
    assert list(dict.fromkeys(table.rolls)) == ["red 3", "green 2", "yellow 1", "red 2"]


@pytest.mark.parametrize(
    "steps",
    ["-T7 +T6 ~700 -T6 +T5", "-T7 +T2 ~1000 -T2 +T3 -T3 +T4 -T4 +T5"],
    ids=["back hole by hole", "counted again from its old hole"],
)
def test_a_peg_that_is_put_right_late_may_rest_on_the_way(steps):
    table = Table(RACE)
    table.act(f"3 -T2 +T7 ~1000 2 -T8 +T10 ~1000 {steps} ~1500")
    assert (table.buzzes, table.referee.game.position.pegs["red"]) == (["too_far"], ("T5", "T16"))
    assert Wording()(table.named("ruling")[-1].words) == "Good, now the peg is in the right hole."


@pytest.mark.parametrize(
    ("others", "steps", "move"),
    [
        ("green=H,H,H,T10", "-T6 4 +T5 ~1000 -T5 +T9", "red T5-T9"),
        ("green=H,H,H,T10 yellow=H,H,H,T1", "4 -T6 +T5 ~1000 -T1 -T5 +T5 +RH4", "yellow T1-T5"),
        ("green=H,H,H,T10 yellow=H,H,H,T1", "5 -T6 +T5 ~3500 -T1 +T6", "yellow T1-T6"),
        ("green=H,H,T5,T10 yellow=H,H,H,T14", "-T6 -T5 +T5 +GH3 ~1500 1 -T14 +T15", "yellow T14-T15"),
    ],
    ids=["its colour pops while it is in the air", "it is then captured", "it escapes a capture", "it captures"],
)
def test_the_next_move_is_judged_from_a_miscount_that_is_put_right_late(others, steps, move):
    table = Table(f"red=H,H,H,T2 {others} turn=red")
    table.act(f"3 -T2 +T6 ~1000 2 -T10 +T12 ~1000 {steps} ~4000")
    assert (table.buzzes, table.moves) == (["too_far"], ["green T10-T12", move])
    assert table.referee.game.position.occupants.keys() == table.referee.full & OUT


def test_a_roll_that_is_owed_when_a_miscount_is_put_right_late_is_in_the_history_once():
    table = one_too_far()
    table.act("2 -T8 +T10 ~1000 4 -T6 +T5 ~1000")
    assert (table.rulings, [roll.die for roll in table.referee.game.rolls][-2:]) == (["stands", "stands"], [2, 4])


def test_a_six_that_was_left_short_may_be_finished_after_the_move_for_its_next_pop():
    table = Table("red=H,H,T3,T10 green=H,H,H,T20 turn=red")
    table.act("6 2 -T3 +T7 ~13000 -T10 +T12 -T7 +T9 ~1000")
    assert (table.buzzes, table.position) == (["too_short"], "red=H,H,T9,T12 green=H,H,H,T20 turn=green")


def test_a_miscount_that_is_put_right_late_leaves_the_count_of_sixes_alone():
    table = Table(RACE, rules=Rules(three_sixes="lose_turn"))
    table.act("3 -T2 +T6 ~1000 6 -T20 +T26 ~1000 6 -T6 +T5 ~1000 -GH1 +T7 ~500 6")
    assert (table.buzzes, table.moves) == (["too_far"], ["green T20-T26", "green H-T7"])
    assert table.referee.game.position.turn == "yellow"


def test_a_peg_that_went_the_face_of_a_second_pop_is_no_miscount_to_be_put_right():
    table = Table(RACE)
    table.act("5 2 -T2 +T4 ~500 2 -T8 +T10 ~1000 -T4 +T6 ~1000")
    assert table.buzzes == ["already_popped", "pop_first"]


@pytest.mark.parametrize("meanwhile", ["~13000", "1 -T14 +T15"])
def test_a_miscount_cannot_be_put_right_long_after_it_was_played_on_from(meanwhile):
    table = one_too_far()
    table.act(f"2 -T8 +T10 {meanwhile} -T6 +T5 ~1000")
    assert table.buzzes == ["too_far", "pop_first"]


@pytest.mark.parametrize(("face", "reason"), [(1, "too_far"), (5, "no_move")])
def test_a_miscount_cannot_be_put_right_once_its_colour_has_popped_again(face, reason):
    table = Table("red=T24,F2,F3,F4 green=T3,F2,F3,F4 turn=red")
    table.act(f"4 -T24 +T26 1 -T3 +T4 ~4000 {face} -T26 +RF1 ~2000")
    assert (table.buzzes, table.referee.game.winner) == (["too_short", reason], None)


def test_a_peg_that_came_down_before_a_pop_is_not_being_counted_for_it():
    table = Table("red=H,H,H,T3 green=H,H,H,T10 turn=red")
    table.act("1 -T3 +T2 ~1000 3 -T10 +T13 ~1000 -T2 +T3 2 ~3000 -T13 +T15 ~1000")
    assert (len(table.buzzes), table.moves) == (2, ["green T10-T13", "green T13-T15"])


def test_a_move_that_was_announced_before_a_buzz_does_not_overrule_it():
    table = Table("red=H,H,H,T3 green=H,H,T7,T20 turn=red")
    table.act("4 -T7 -T3 +T7 +T9 2 -T20 +T22 ~4000 -T9 +GH3 ~1000 1 -T7 +T8 ~1000")
    assert (table.buzzes, table.rulings) == (["goes_home"], [])
    assert table.moves == ["red T3-T7", "green T20-T22", "red T7-T8"]


@pytest.mark.parametrize(("steps", "move"), [("-T22 +T23", "green T22-T23"), ("3 -T22 +T25", "green T22-T25")])
def test_a_pop_from_before_a_peg_was_shifted_may_be_moved_or_made_anew_after_two_taps(steps, move):
    table = Table("red=H,H,H,T3 green=H,H,H,T22 turn=red")
    table.act("4 -T3 +T7 1 -T7 +T9 ~1000")
    table.tap_twice()
    table.act(f"{steps} ~1000")
    assert (table.buzzes, table.moves) == (["not_your_peg"], ["red T3-T7", move])


def test_playing_on_is_followed_after_four_pegs_were_in_the_air_and_one_is_still_in_a_hand():
    table = Table(RACE)
    table.act("6 -T25 -T2 -T16 -T8 +T16 +T8 +GH3 1 -T20 +T21 ~1000 1 +T25 -T14 +T15 ~1000")
    assert (table.buzzes, table.moves) == (["not_your_peg"], ["red T2-T8", "yellow T14-T15"])


def test_a_pop_made_before_the_pegs_are_let_stand_can_be_corrected():
    table = one_too_far()
    table.pop(2)
    table.tap_twice()
    assert table.referee.last_roll[:2] == ("green", 2)
    table.tell(Correct, 4)
    table.act("-T8 +T12 ~1000")
    assert (table.buzzes, table.moves) == (["too_far"], ["green T8-T12"])


def test_a_second_pop_stays_refused_when_a_miscount_is_put_right_late():
    table = one_too_far()
    table.act("2 -T8 +T10 ~1000 4 2 -T6 +T5 ~1000 -T14 +T18 ~1000 3 -T5 +T8 ~1000")
    assert (table.buzzes, table.moves[1:]) == (["too_far", "already_popped"], ["yellow T14-T18", "red T5-T8"])


@pytest.mark.parametrize(
    ("planted", "tidied"),
    [("-YH1 +GF1", "-GF1 +YH1"), ("+T27", "-T27")],
    ids=["a home peg in another's lane", "a peg from nowhere"],
)
def test_play_that_goes_on_beside_a_peg_that_cannot_stand_is_followed_once_that_peg_is_tidied_away(planted, tidied):
    table = Table(RACE)
    table.act(f"4 {planted} ~1500 -T2 +T6 ~1000 2 -T8 +T10 ~1000 {tidied} ~1000 1 -T14 +T15")
    assert (len(table.buzzes), table.position) == (1, "red=H,H,T6,T16 green=H,H,T10,T20 yellow=H,H,T15,T25 turn=red")


def test_a_pop_that_two_taps_have_excused_is_counted_out_while_the_next_player_pops():
    table = one_too_far()
    table.pop(3)
    table.tap_twice()
    table.act("-T8 1 +T9 -T9 +T10 -T10 +T11 -T14 +T15 ~1000")
    assert (table.buzzes, table.moves) == (["too_far"], ["green T8-T11", "yellow T14-T15"])


def test_a_latecomer_who_comes_out_with_both_faces_in_one_carry_has_joined():
    table = Table("red=H,H,H,T2 green=H,H,H,T10 yellow=H,H,H,T16 turn=yellow")
    table.act("+BH1 +BH2 +BH3 +BH4 1 -T16 +T17 ~1000 6 3 -BH1 +T24 ~1500 2 -T2 +T4 ~1000")
    table.act("1 -T10 +T11 1 -T17 +T18 2 -T24 +T26")
    assert (table.rolls[-1], table.moves[-1]) == ("blue 2", "blue T24-T26")


@pytest.mark.parametrize("ending", ["two taps", "a corrected face"])
@pytest.mark.parametrize("steps", ["-T8 +T11 -T14 +T19", "-T8 2 +T11 -T14 +T19"], ids=["in peace", "popped over"])
def test_two_pops_during_a_mistake_are_moved_for_in_turn(ending, steps):
    table = one_too_far()
    table.act("3 5")
    table.tap_twice() if ending == "two taps" else table.tell(Correct, 4)
    table.act(f"{steps} ~1000")
    assert (table.buzzes, table.moves[-2:]) == (["too_far"], ["green T8-T11", "yellow T14-T19"])


def test_a_pop_whose_peg_is_in_the_air_while_the_face_before_it_is_corrected_outlasts_the_next_pop():
    table = one_too_far()
    table.act("3 -T8")
    table.tell(Correct, 4)
    table.act("~1500 1 +T11 -T14 +T15 ~1000")
    assert (table.buzzes, table.moves) == (["too_far"], ["red T2-T6", "green T8-T11", "yellow T14-T15"])


def test_a_corrected_face_is_played_while_the_next_player_holds_her_peg():
    table = Table("red=H,H,H,T12 green=H,T14,T16,T18 turn=red")
    table.act("4 -T12 +T17 ~1200 3 -T14")
    table.tell(Correct, 5)
    table.act("~2000 -T17 +T17 +RH4 ~1000")
    assert (table.buzzes, table.moves) == (["too_far"], ["red T12-T17", "green T14-T17"])


def test_a_miscount_that_follows_a_corrected_face_is_buzzed_at():
    table = one_too_far()
    table.act("3 -T8")
    table.tell(Correct, 4)
    table.act("~1500 +T12 ~1000")
    assert (table.buzzes, table.moves) == (["too_far", "too_far"], ["red T2-T6"])


def test_a_peg_that_is_put_back_with_two_others_in_the_air_is_not_ruled_captured():
    table = Table("red=H,T0,T11,F4 green=T7,T10,T18,F3 yellow=T14,T4,T6,F4 turn=green")
    table.act("4 -T11 +T16 ~4000 4 -T10 -T18 -T14 +T18 +T14 +YH4 ~1000")
    assert (table.buzzes, table.moves) == (["not_your_peg"], ["green T10-T14"])


def test_a_mistake_that_is_put_right_and_popped_over_is_no_ruling_though_a_home_peg_is_in_a_hand():
    table = Table("red=H,H,T23,T27 green=H,H,T7,T18 turn=red")
    table.act("2 -RH1 +T0 ~1500 1 -T0 -RH2 +RH1 -T23 +T25 ~600 5 ~300 -T25 +RF3 ~1000")
    assert (table.buzzes, table.rulings, table.moves) == (["cannot_enter", "not_your_peg"], [], ["red T23-T25"])


def test_a_late_mend_that_stops_short_may_be_finished():
    table = Table(RACE)
    table.act("4 -T2 +T3 ~13000 2 -T20 +T22 -T3 +T4 ~13000 -T4 +T6 ~2000")
    assert (table.buzzes, table.position) == (
        ["too_short"],
        "red=H,H,T6,T16 green=H,H,T8,T22 yellow=H,H,T14,T25 turn=yellow",
    )


def test_a_miscount_cannot_be_mended_late_after_an_undo():
    table = one_too_far()
    table.act("2 -T20 +T22")
    table.tell(Undo)
    table.act("-T22 +T20 ~500 -T6 +T5 ~2000")
    assert (table.buzzes, table.rulings) == (["too_far", "pop_first"], ["stands"])


def test_two_taps_roll_a_pop_that_was_made_while_the_miscounted_peg_was_in_the_air():
    table = Table(RACE)
    table.act("3 -T2 2 +T6 ~1000")
    table.tap_twice()
    assert table.rolls == ["red 3", "green 2"]


@pytest.mark.parametrize("edition", ["classic", "kimble"])
@pytest.mark.parametrize("capture", ["-T4 +RH3 -T27 +T4", "-T27 -T4 +T4 +RH3"])
def test_a_short_peg_that_is_captured_before_its_buzz_is_blamed_for_its_count(capture, edition):
    table = Table("red=H,H,T3,T10 green=H,H,T20,T27 turn=red", rules=EDITIONS[edition])
    table.act(f"4 -T3 +T4 ~500 5 {capture} 2 -T10 +T12")
    assert (table.buzzes, table.rulings, table.moves) == (["too_short"], ["stands"], ["green T27-T4", "red T10-T12"])


def test_a_short_peg_that_has_had_its_buzz_gets_no_other_when_its_capturer_counts_over_its_old_hole():
    table = Table("red=H,H,T4,T19 green=H,H,H,T16 turn=red")
    table.act("2 -T19 +T20 ~1000 4 ~3000 -T20 +T20 ~1000 -T20 +RH3 -T16 +T17 -T17 +T18 -T18 +T19 -T19 +T20 ~1000")
    assert (table.buzzes, table.moves) == (["too_short"], ["green T16-T20"])


def test_a_peg_that_is_counted_on_after_a_second_peg_was_moved_has_not_been_taken_back():
    table = Table("red=H,H,T11,T21 green=H,H,H,H turn=red")
    table.act("2 -T11 +T13 ~500 -T21 +T23 ~1000 5 3 -T13 +T14 ~1000 -T14 +T15 -T15 +T16 ~1000")
    assert (table.buzzes, table.moves) == (["one_peg"], ["red T11-T13", "red T13-T16"])
    assert table.position == "red=H,H,T16,T23 green=H,H,H,H turn=green"


@pytest.mark.parametrize("rest", [500, 3000])
def test_a_short_peg_that_is_captured_and_kept_in_a_hand_has_not_declined_its_move(rest):
    table = Table("red=H,H,T3,T10 green=H,H,T20,T27 turn=red", rules=EDITIONS["kimble"])
    table.act(f"4 -T3 +T4 ~{rest} 5 -T27 -T4 +T4 ~5000 +RH3 ~1000")
    assert (table.buzzes, table.named("pass")) == (["too_short"], [])
    assert table.position == "red=H,H,H,T10 green=H,H,T20,T4 turn=red"


@pytest.mark.parametrize("dithering", ["-T3 +T4 -T4", "-T3 +T4 -T4 +T3 ~2000 -T3"])
def test_a_peg_that_was_counted_and_is_still_in_a_hand_may_have_declined(dithering):
    table = Table("red=H,H,T3,T10 green=H,H,T14,T20 turn=red", rules=EDITIONS["kimble"])
    table.act(f"3 {dithering} 1 -T14 +T15 ~4000 +T3 ~2000")
    assert (table.buzzes, table.moves) == ([], ["green T14-T15"])


@pytest.mark.parametrize(
    "move", ["-T8 +T10", "-T2 +T4 ~13000", "-T2 +T6 -T8 +T10"], ids=["the next player", "the mover", "after the move"]
)
def test_a_second_pop_lights_no_way_on_once_a_peg_has_gone_its_face(move):
    table = Table(RACE)
    table.act(f"4 2 {move} ~1500")
    assert (table.lit("movable"), table.referee.view.ways_on) == ([], ())


def test_a_correction_after_a_buzz_changes_the_roll_in_doubt_and_keeps_the_next_player_s_pop():
    table = Table(RACE)
    table.act("4 -T2 +T5 2 ~3500")
    table.tell(Correct, 3, "red")
    table.act("~500 -T8 +T10 ~1000")
    assert (table.buzzes, table.moves) == (["too_short"], ["red T2-T5", "green T8-T10"])


def test_a_correction_after_a_buzz_changes_the_pop_that_her_own_6_had_earned():
    table = Table(RACE)
    table.act("6 2 -T2 +T11 ~1500")
    table.tell(Correct, 3)
    table.wait(1000)
    assert (table.buzzes, table.rolls, table.position[:15]) == (["too_far"], ["red 6", "red 3"], "red=H,H,T11,T16")


def test_a_correction_after_a_buzz_at_the_next_player_s_move_changes_her_pop():
    table = Table(RACE)
    table.act("4 -T2 2 -T8 +T13 ~2000")
    table.tell(Correct, 5)
    table.act("+T6 ~2000")
    assert table.moves == ["red T2-T6", "green T8-T13"]


def test_a_face_for_which_no_peg_moved_ends_a_run_of_sixes():
    a_turn_too_many = "2 -T3 +T5 6 -T5 +T11 ~1000"
    steps = f"{a_turn_too_many} 4 6 -RH1 +T0 ~1000 6 -T0 +T6 ~1000"
    table = played(steps, "red=H,H,H,T3 green=H,H,H,T20 turn=red", rules=Rules(three_sixes="lose_turn"))
    assert (table.buzzes, table.moves[-1]) == (["not_your_peg"], "red T0-T6")


def test_a_hole_that_is_brushed_after_a_mend_does_not_turn_it_into_playing_on():
    popped_past = "3 -GH1 +T7 ~4000 5"
    steps = f"{popped_past} -T7 -GH2 +GH1 -T9 +T12 +T9 -T9 +GH2 ~4000"
    table = played(steps, "red=H,H,H,T5 green=H,H,T9,T20 turn=green")
    assert (table.buzzes, table.rulings, table.moves) == (["cannot_enter"], [], ["green T9-T12"])


@pytest.mark.parametrize(("steps", "move"), [("-T8 +T11", "green T8-T11"), ("-T2 +T5", "red T2-T5")])
def test_after_two_taps_for_another_colour_s_peg_the_turn_may_go_on_from_either_colour(steps, move):
    table = played("2 -T25 +T27 ~1000", RACE)
    table.tap_twice()
    table.act(f"3 {steps} ~1000")
    assert (table.buzzes, table.moves) == (["not_your_peg"], [move])


@pytest.mark.parametrize(("steps", "move"), [("-T8 +T11", "green T8-T11"), ("-T16 +T19", "red T16-T19")])
def test_after_two_taps_for_a_third_six_either_colour_may_pop(steps, move):
    table = played("6 -RH1 +T0 6 -T0 +T6 6 -T6 +T12 ~1000", RACE, rules=Rules(three_sixes="lose_turn"))
    table.tap_twice()
    table.act(f"3 {steps} ~1000")
    assert (table.buzzes, table.moves[2:]) == (["turn_over"], [move])


ONE_TO_GO = "red=T25,F2,F3,F4 green=H,H,T8,T20 turn=red"


def test_the_child_may_pop_after_two_taps_for_a_capture_that_was_spared_her():
    table = played("4 -T14 -T10 +T14 +GH3 ~3000 -T14 +T15 -GH3 +T14 ~2000", "red=H,H,H,T10 green=H,H,T14,T20 turn=red")
    table.tap_twice()
    table.act("3 -T14 +T17 ~1000")
    assert (table.buzzes, table.moves[-1]) == (["too_far"], "green T14-T17")


def test_a_peg_that_is_counted_on_after_its_buzz_is_asked_about_once_and_may_then_stand():
    table = played("5 -T25 +T26 ~600 -T26 +T27 ~600 -T27 +RF1 ~600", ONE_TO_GO)
    assert len(table.named("offer")) == 1
    table.tap_twice()
    assert table.referee.game.winner == ("red",)


def test_a_tap_on_the_last_hole_is_no_win_by_the_next_player_s_pop():
    table = played("4 -T25 +T26 ~600 -T26 +T27 ~600 1 -T27 +RF1 -RF1 +T25 -T8 +T9 ~1000", ONE_TO_GO)
    assert (table.buzzes, table.named("win"), table.moves) == (["no_move"], [], ["green T8-T9"])


@pytest.mark.parametrize(
    ("mistake", "mend"),
    [("2 -T25 +T27 -T27 +RF1", "-RF1 +T27"), ("4 -T25 +RF1", "-RF1 +T25")],
    ids=["counted past its target", "moved after a pass"],
)
def test_a_mistake_may_be_put_right_while_the_next_player_s_peg_rests_on_its_way(mistake, mend):
    table = played(f"{mistake} ~2000 2 -T8 +T9 {mend} ~1000 -T9 +T10 ~1000", ONE_TO_GO)
    assert (len(table.buzzes), table.rulings, table.moves[-1]) == (1, [], "green T8-T10")


def test_two_taps_do_not_stop_a_peg_that_is_being_counted_again():
    table = played("2 -T2 +T5 ~1500 -T5 +T3", RACE)
    table.tap_twice()
    table.act("-T3 +T4")
    assert (table.buzzes, table.rulings, table.moves) == (["too_far"], [], ["red T2-T4"])


def test_the_offer_stands_though_a_lifted_home_peg_makes_the_mistake_look_like_a_count():
    table = played("4 -T10 +GH2 -T9 +T10 ~1000 -GH1", "red=H,H,H,T9 green=H,T7,T10,T12 turn=red")
    assert table.buzzes == ["wrong_capture"]
    assert table.referee.view.offer
