"""Leaving, sitting out, joining, and playing with three pegs."""

import pytest

from controller.messages import Wording
from controller.referee.inputs import Accept, Join, Leave
from controller.rules import EDITIONS, Rules
from controller.rules.board import HOMES
from tests.table import Table, played

THREE = "red=H,H,H,T1 green=H,H,H,T9 yellow=H,H,H,T16 turn=red"


def offers(table):
    return [(event.fields["what"], event.fields.get("colour")) for event in table.named("offer")]


def turn(table, face, source, target):
    table.pop(face)
    table.move(source, target, wait=1000)


def test_a_colour_that_packs_up_with_its_move_owed_has_left_at_the_next_pop():
    table = Table(THREE)
    table.pop(2)
    table.lift("RH1", "RH2", "RH3", "T1")
    turn(table, 3, "T9", "T12")
    assert (table.position, table.buzzes) == ("green=H,H,H,T12 yellow=H,H,H,T16 turn=yellow", [])


@pytest.mark.parametrize(
    ("red", "packing"),
    [
        ("H,H,H,T1", "-RH1 4 -RH2 -RH3 -T1"),
        ("H,H,T1,T7", "-RH1 -RH2 -T1 4 -T7"),
        ("H,T1,T7,F1", "-RH1 4 -RF1 -T1 -T7"),
        ("H,H,F2,F3", "-RH1 4 -RH2 -RF2 -RF3"),
    ],
    ids=["one peg out", "two pegs out", "three pegs out", "a pass"],
)
@pytest.mark.parametrize(
    "move", ["-T9 +T13", "~5000 -T9 +T10 ~900 -T10 +T11 ~900 -T11 +T13"], ids=["carried", "counted"]
)
def test_the_next_player_may_pop_while_a_colour_is_still_packing_up(red, packing, move):
    table = Table(f"red={red} green=H,H,H,T9 yellow=H,H,H,T16 turn=red")
    table.act(f"{packing} {move} 2 -T16 +T18 ~1000")
    assert (table.buzzes, table.rulings, table.moves) == ([], ["left"], ["green T9-T13", "yellow T16-T18"])


def test_three_pegs_that_are_packed_up_and_one_that_is_held_ready_are_no_spill():
    table = Table("red=H,T2,T5,F1 green=H,H,H,T9 yellow=H,H,H,T20 turn=red")
    table.act("-RH1 -RF1 -T5 -T2 ~1000 -T9 3 +T12 ~1000")
    assert (table.buzzes, table.rulings, table.moves) == ([], ["left"], ["green T9-T12"])


@pytest.mark.parametrize("knocked", ["-T16 +T17 -T17 +T16", "-T9 +T10 -T10 +T9"])
def test_a_knocked_peg_does_not_pass_a_leaver_s_roll_on(knocked):
    table = Table(THREE)
    table.act(f"4 -RH1 -RH2 -RH3 -T1 ~2000 {knocked} ~1000 3 -T9 +T12 ~1000")
    assert (table.buzzes, table.rolls, table.moves) == ([], ["red 4", "green 3"], ["green T9-T12"])


def test_a_face_that_was_popped_before_any_packing_is_not_the_next_player_s():
    table = Table(THREE)
    table.act("4 -RH1 -RH2 -RH3 -T1 ~10000 -T9 +T13 ~2000")
    assert (len(table.buzzes), table.moves) == (1, [])


def test_the_next_player_may_be_the_one_after_a_colour_that_sits_out():
    table = Table("red=H,H,H,T1 green=H,H,H,T9 yellow=H,H,H,T16 blue=H,H,H,T23 turn=red out=green")
    table.act("-RH1 4 -RH2 -RH3 -T1 -T16 +T20 ~2000 2 -T23 +T25 ~2000")
    assert (table.buzzes, table.moves) == ([], ["yellow T16-T20", "blue T23-T25"])


def test_a_fidget_does_not_take_a_pop_from_during_the_packing():
    table = Table("red=H,H,T1,T3 green=H,H,H,T9 yellow=H,H,H,T16 turn=red")
    table.act("-RH1 -RH2 4 -T1 -T3 -T9 +T10 ~300 -T10 +T9 ~1000 3 -T9 +T12 ~1000")
    assert (table.buzzes, table.rolls, table.moves) == ([], ["red 4", "green 3"], ["green T9-T12"])


def test_a_child_who_holds_all_her_pegs_stays_in_when_a_sibling_moves_her_face():
    table = Table(THREE)
    table.act("-RH1 -RH2 -RH3 4 -T1 -T9 +T13 ~2000 +T5 ~1000 -T13 +T9 ~2000 3 -T9 +T12 ~2000")
    assert (table.buzzes, table.moves) == (["not_your_peg"], ["red T1-T5", "green T9-T12"])


def test_a_whole_colour_that_is_knocked_over_with_other_pegs_has_not_packed_up():
    table = Table("red=H,H,T22,T14 green=H,T9,T3,T1 yellow=H,T7,T25,T4 turn=yellow")
    table.act("3 -T7 -T25 -T4 -YH1 -T1 -T14 -T9 ~2000 +T4 +YH1 +T9 +T1 +T14 +T7 +T25 ~2000 -T25 +T0 ~1000")
    assert (table.buzzes, table.moves) == ([], ["yellow T25-T0"])


@pytest.mark.parametrize("rest", [0, 300])
def test_a_child_who_holds_all_her_pegs_keeps_her_roll_while_the_next_player_fidgets(rest):
    table = Table(THREE)
    table.act(f"-RH1 -RH2 -RH3 4 -T1 -T9 +T10 ~{rest} -T10 +T9 +T5 ~1000 3 -T9 +T12 ~1000")
    assert (table.buzzes, table.moves) == ([], ["red T1-T5", "green T9-T12"])


def test_a_family_may_play_on_past_a_mistake_that_was_made_as_a_colour_left():
    table = Table(THREE)
    table.act("4 -RH1 -RH2 -RH3 -T1 -T9 2 +T13 -T16 +T18 1 -T13 +T14 ~1000")
    assert table.position == "green=H,H,H,T14 yellow=H,H,H,T18 turn=yellow"


def test_a_child_who_holds_the_home_pegs_and_moves_the_last_has_not_left():
    table = Table(THREE)
    table.lift("RH1", "RH2", "RH3")
    table.pop(2)
    table.lift("T1")
    table.pop(3)
    table.place("T3")
    assert table.story == ["ready", "roll", "move", "roll"]


def test_a_colour_with_every_peg_at_home_leaves_only_by_the_offer():
    table = Table("red=H,H,H,T1 green=H,H,H,H yellow=H,H,H,T16 turn=red")
    table.lift(*HOMES["green"])
    turn(table, 2, "T1", "T3")
    assert offers(table) == []
    table.wait(15_000)
    assert (offers(table), table.position[-5:]) == ([("leave", "green")], "green")
    table.tap_twice()
    assert table.position == "red=H,H,H,T3 yellow=H,H,H,T16 turn=yellow"


def test_a_colour_played_past_twice_sits_out_and_comes_back_by_reseating_a_peg():
    table = Table(THREE)
    for red, yellow in [(1, 16), (2, 17), (3, 18)]:
        turn(table, 1, f"T{red}", f"T{red + 1}")
        turn(table, 1, f"T{yellow}", f"T{yellow + 1}")
    assert (table.position, table.buzzes) == ("red=H,H,H,T4 green=H,H,H,T9 yellow=H,H,H,T19 turn=red", ["not_your_peg"])
    assert table.referee.view.players == ("red", "yellow")
    table.move("GH1", "GH1", wait=1000)
    table.tap_twice()
    turn(table, 1, "T4", "T5")
    assert table.referee.view.to_pop == "green"


def test_a_colour_whose_pops_were_passes_has_not_been_played_past():
    table = Table("red=H,H,H,T1 green=H,H,H,H yellow=H,H,H,T16 turn=red")
    for red, yellow in [(1, 16), (3, 17)]:
        turn(table, 1, f"T{red}", f"T{red + 2}")
        table.pop(4)
        turn(table, 1, f"T{yellow}", f"T{yellow + 1}")
    assert table.rulings == ["stands", "stands"]


def test_a_colour_with_three_tries_is_played_past_again_with_no_buzz_when_the_next_one_passes():
    table = Table("red=H,H,H,T1 green=H,H,H,H yellow=H,H,F1,F4 turn=red", rules=Rules(tries_when_home=3))
    table.act("1 -T1 +T2 1 -YF1 +YF2 ~1000 1 -T2 +T3 4 2 -T3 +T5 ~1000 3 1 -T5 +T6 ~1000")
    assert (len(table.buzzes), table.referee.view.players) == (1, ("red", "yellow"))


def test_joining_in_the_middle_of_a_turn_keeps_the_roll():
    table = Table(THREE)
    table.pop(2)
    table.place(*HOMES["blue"], wait=1000)
    assert (offers(table), table.lit("offer")) == ([("join", "blue")], list(HOMES["blue"]))
    table.tell(Accept)
    table.move("T1", "T3")
    assert table.position == "red=H,H,H,T3 green=H,H,H,T9 yellow=H,H,H,T16 blue=H,H,H,H turn=green"


@pytest.mark.parametrize("spare", ["H", "X"], ids=["four pegs each", "three pegs each"])
def test_the_colour_that_reseated_a_peg_last_is_the_one_that_two_taps_let_in(spare):
    table = Table(f"red=H,H,T1,{spare} yellow=H,H,T16,{spare} turn=red")
    table.place(*HOMES["blue"], wait=1000)
    table.place(*HOMES["green"], wait=1000)
    table.act("-BH4 ~1500 +BH4 ~5000")
    assert offers(table) == [("join", "blue"), ("join", "green"), ("join", "blue")]
    table.tap_twice()
    assert table.referee.view.players == ("red", "yellow", "blue")


def test_two_newcomers_to_a_short_game_are_each_asked_once_while_they_fill_their_homes():
    table = Table("red=H,T1,X,X yellow=H,T16,X,X turn=red")
    table.act(" ".join(f"+BH{n} ~1000 +GH{n} ~1000" for n in range(1, 5)) + " -BH4 ~1500")
    assert offers(table) == [("join", "blue"), ("join", "green")]


def test_taking_a_spare_peg_out_of_a_home_is_not_asking_to_join_again():
    table = Table("red=H,T1,X,X yellow=H,T16,X,X turn=red")
    table.act("+BH1 +BH2 -BH2 +BH2 +BH3 ~1500 +GH1 +GH2 ~1500 -BH3 ~1500")
    assert offers(table) == [("join", "blue"), ("join", "green")]


def test_a_colour_that_sits_out_with_an_empty_home_asks_again_by_reseating_a_peg_on_the_track():
    table = Table("red=H,H,H,T1 green=T9,T10,T11,T12 yellow=H,H,H,T16 turn=red out=green")
    table.act("-T9 +T9 ~1500 +BH1 +BH2 +BH3 +BH4 ~1500 -T9 +T9 ~2500")
    assert offers(table) == [("join", "green"), ("join", "blue"), ("join", "green")]


def test_the_page_drops_and_adds_players_but_never_the_last():
    table = Table(THREE)
    for colour in ("red", "green", "yellow"):
        table.tell(Leave, colour)
    assert (table.referee.view.players, table.events[-1].fields) == (("yellow",), {"reason": "last_player"})
    table.tell(Join, "red")
    assert table.referee.view.players == ("red", "yellow")


def test_each_short_home_is_offered_in_turn_and_one_that_is_not_accepted_is_told_why_it_is_left_out():
    table = Table()
    table.lift("GH1", "BH2", wait=20_000)
    assert offers(table) == [("fewer", "green")]
    table.tap_twice()
    assert offers(table)[1:] == [("fewer", "blue")]
    for face in (1, 5, 2):
        table.pop(face)
    assert table.position == "red=H,H,H,H green=H,H,H,X yellow=H,H,H,H turn=green"
    told = [Wording()(event.words) for event in table.named("notice") if event.fields["reason"] == "left_out"]
    assert told == ["The blue home has only 3 of its 4 pegs, so it is left out."]


def test_a_colour_can_leave_after_another_colours_peg_was_put_in_its_home():
    table = Table(THREE)
    table.move("RH1", "GH4")
    table.lift("T9", *HOMES["green"])
    turn(table, 2, "T1", "T3")
    assert table.position == "red=H,H,H,T3 yellow=H,H,H,T16 turn=yellow"


def test_a_colour_whose_pegs_were_only_in_hands_is_in_again_when_one_comes_back():
    table = Table(THREE)
    table.act("-GH1 -GH2 -GH3 -T9 2 +T9 -T1 +T3 3 -T9 +T12")
    assert (table.position, table.buzzes) == ("red=H,H,H,T3 green=H,H,H,T12 yellow=H,H,H,T16 turn=yellow", [])


def test_a_child_with_all_her_pegs_in_her_hands_may_pop_for_her_own_turn():
    table = Table(THREE)
    table.act("-RH1 -RH2 -RH3 -T1 2 +T3")
    assert table.story == ["ready", "roll", "move"]


def test_a_pop_that_gave_free_entries_away_was_a_turn():
    table = Table(THREE, rules=EDITIONS["warp"])
    table.act("3 -T1 +T4 2 -T16 +T18 ~1000 4 -T4 +T8 ~1000")  # green is played past
    table.act("1 -YH1 +T14 -RH1 +T0 5 -T18 +T23 2 -T0 +T2")  # green pops a 1
    table.act("2 -T23 +T25 ~1000 2 -T2 +T4 ~1000")  # green is played past again
    assert (table.rulings, table.referee.view.players) == (["stands", "stands"], ("red", "green", "yellow"))


def test_a_colour_that_is_played_past_again_may_be_captured_without_a_buzz():
    table = Table("red=H,H,H,T1 green=H,H,T9,T20 yellow=H,H,H,T16 turn=red")
    table.act("1 -T1 +T2 1 -T16 +T17 ~1000 1 -T2 +T3")
    table.act("3 -T20 +GH3 -T17 +T18 ~1000 -T18 +T20 ~1000 1 -T3 +T4 ~1000")
    assert (table.buzzes, table.referee.view.players) == (["not_your_peg"], ("red", "yellow"))


def test_a_colour_that_is_played_past_again_by_a_six_and_its_early_pop_has_no_second_buzz():
    table = Table("red=H,H,H,T1 green=H,H,T9,T20 yellow=H,H,H,T16 turn=red")
    table.act("1 -T1 +T2 1 -T16 +T17 ~1000 1 -T2 +T3")
    table.act("6 2 -YH1 +T14 ~700 -T17 +T19 ~1000 1 -T3 +T4 ~1000")
    assert (table.buzzes, table.referee.view.players) == (["not_your_peg"], ("red", "yellow"))


@pytest.mark.parametrize(
    ("steps", "move"), [("6 -BH1 +T21", "blue H-T21"), ("2 -T1 +T3", "red T1-T3")], ids=["the newcomer", "red"]
)
def test_a_newcomer_whose_seat_the_turn_has_just_passed_may_have_the_next_pop(steps, move):
    table = Table(THREE.replace("turn=red", "turn=yellow"))
    turn(table, 1, "T16", "T17")
    table.place(*HOMES["blue"], wait=1000)
    table.tap_twice()
    table.act(f"{steps} ~1000")
    assert (table.buzzes, table.moves[-1]) == ([], move)


def test_a_colour_that_missed_a_turn_and_has_moved_again_may_take_its_move_back():
    table = Table("red=H,H,T12,T10 green=H,H,H,T1 blue=H,H,H,T18 turn=blue")
    table.act("5 -T10 +T15 ~1000 4 -T1 +T5")  # blue is played past
    table.act("3 -T15 -T18 +BF1 -BF1 +T18 ~1500 +T15")
    assert (table.buzzes, table.moves[-1]) == (["not_your_peg"], "green T1-T5")


def test_a_win_that_plays_past_a_colour_again_needs_no_further_pop():
    table = Table("red=H,H,H,T3 green=H,H,H,T16 yellow=T9,F2,F3,F4 turn=green")
    table.act("2 -T9 +T11 ~1500 1 -T3 +T4 3 -T11 +YF1 ~1000")
    assert (table.buzzes, table.referee.game.winner) == (["not_your_peg"], ("yellow",))


def test_a_colour_that_left_and_has_filled_its_home_comes_back_with_every_peg_there():
    table = Table(THREE)
    table.act("-T9 -GH1 -GH2 -GH3 ~3000 4 -T1 +T5 1 -T16 +T17 +GH1 +GH2 +GH3 +GH4 ~3500 1 -T5 +T6 6 -GH1 +T7 ~4000")
    assert (table.buzzes, table.position) == ([], "red=H,H,H,T6 green=H,H,H,T7 yellow=H,H,H,T17 turn=green")


def test_one_of_two_colours_that_cannot_move_is_played_past_with_one_buzz_and_sits_out_once_it_is_known():
    table = Table("red=H,H,H,T1 green=H,H,H,H yellow=H,H,H,H turn=red")
    for hole in range(1, 7):
        table.act(f"1 -T{hole} +T{hole + 1} ~1000 2")
    assert (table.buzzes, table.referee.view.players) == (["pop_first"], ("red", "green", "yellow"))
    table.act("1 -T7 +T8 ~1000 6 -YH1 +T14 ~1000 2 -T14 +T16 ~1000 1 -T8 +T9 ~1000 1 -T16 +T17 ~1000 1 -T9 +T10 ~1000")
    assert (len(table.buzzes), table.referee.view.players) == (1, ("red", "yellow"))


def test_a_victim_in_a_hand_and_a_knocked_peg_are_not_a_colour_that_has_left():
    table = Table("red=H,T1,X,X green=T4,T9,X,X yellow=H,T16,X,X turn=red")
    table.act("3 -T9 -T1 -T4 +T4 2 ~1000 +T9 -T9 +T11")
    assert (table.buzzes, table.rulings, table.moves) == ([], [], ["red T1-T4", "green T9-T11"])


@pytest.mark.parametrize("hole", ["YF4", "T20"])
def test_a_colour_that_never_left_is_back_while_another_colours_victim_is_still_in_a_hand(hole):
    table = Table(f"red=H,H,H,T3 green=H,H,H,T7 yellow=H,H,H,{hole} turn=red")
    table.act(f"4 -T3 -T7 +T7 ~1000 -YH1 -YH2 -YH3 -{hole} 2 ~1000 +{hole} ~5000")
    assert (table.buzzes, table.rulings) == ([], ["left", "joined"])
    assert table.referee.game.position.occupants[hole] == "yellow"


def test_a_peg_that_is_still_on_a_leavers_hole_at_the_next_pop_is_no_victim_in_passing():
    table = Table("red=H,H,H,T3 green=H,H,T7,T10 yellow=H,H,H,T18 turn=red")
    table.act("4 -T3 -T7 +T7 ~1000 -YH1 -YH2 -YH3 -T18 2 +T18 -T10 +T12 ~700 1 -T18 +T19 ~4000")
    assert (table.buzzes, table.moves) == ([], ["red T3-T7", "green T10-T12", "yellow T18-T19"])


def test_a_victim_that_rests_on_a_leavers_hole_on_its_way_home_brings_nobody_back():
    table = Table("red=H,H,H,T3 green=H,H,T7,T10 yellow=H,H,H,T18 turn=red")
    table.act("-YH1 -YH2 -YH3 -T18 4 -T3 -T7 +T7 2 -T10 +T12 1 +T18 ~2000 -T18 +GH3 -T7 +T8 ~1000")
    assert (table.buzzes, table.rulings, table.moves[-1]) == ([], ["left"], "red T7-T8")


def test_a_mover_with_every_peg_in_hands_may_count_over_the_start_of_a_colour_that_is_not_next():
    table = Table("red=H,T19,T27,F4 green=H,H,T26,F4 yellow=H,H,H,T24 turn=green")
    table.act("-GH2 6 -GH1 -T26 -GF4 -RH1 +T0 ~1000 -T0 +T4 +GF4 ~1000")
    assert (table.moves, table.buzzes) == (["green T26-T4"], [])


def test_a_colour_that_never_left_may_play_on_with_a_pop_that_was_made_while_it_seemed_gone():
    table = Table("red=H,T1,X,X green=H,T9,X,X yellow=H,T16,X,X turn=red")
    table.act("-T16 -YH1 4 -T9 +T13 ~1000 5 +T16 ~1000 +YH1 -T16 +T21 ~1000")
    assert (table.buzzes, table.moves) == (["not_your_peg"], ["yellow T16-T21"])


def test_pegs_in_hands_do_not_end_the_race_for_the_last_places():
    table = Table("red=H,H,H,T3 green=T6,F2,F3,F4 yellow=H,H,H,T20 turn=green", rules=Rules(play_on=True))
    table.act("1 -T6 +GF1 ~1000 2 -T20 +T22 -T3 -RH1 -RH2 -RH3 3 ~1000 +RH1 +T6 ~1000")
    assert (table.referee.game.over, table.buzzes, table.moves[-1]) == (False, [], "red T3-T6")


@pytest.mark.parametrize("held", ["-YH1 -YH2 -YH3 ~500 2", "-YH1 2 -YH2 -YH3"])
def test_a_colour_that_holds_its_home_pegs_has_not_left_by_lifting_its_only_peg_to_play_on(held):
    table = Table(THREE.replace("turn=red", "turn=green"))
    table.act(f"3 -T9 +T13 ~1000 {held} -T16 5 +T18 ~1000 -T1 +T6 ~1000")
    assert (table.buzzes, table.rulings, table.moves) == (["too_far"], ["stands"], ["yellow T16-T18", "red T1-T6"])


def test_a_leaver_who_tidies_her_pegs_into_her_home_is_asked_before_she_plays_again():
    table = Table(THREE)
    table.act("-T9 -GH1 -GH2 -GH3 2 +GH1 +GH2 +GH3 +GH4 -T1 +T3 ~500 3 -YH1 +T17 ~2600 -T17 +YH1 -T16 +T19 ~1000")
    assert (table.rulings, table.buzzes, table.moves) == (["left"], [], ["red T1-T3", "yellow T16-T19"])
    assert offers(table) == [("join", "green")]


def test_a_colour_that_holds_its_home_pegs_has_not_left_by_lifting_its_only_peg_to_capture_a_short_one():
    table = Table("red=H,H,T3,T10 green=H,H,H,T27 turn=red")
    table.act("4 -T3 +T4 -GH1 -GH2 -GH3 5 ~3000 -T4 +RH3 -T27 ~1000 +T4 ~1000")
    assert (table.buzzes, table.rulings, table.moves) == (["too_short"], ["stands"], ["green T27-T4"])


LAST_RACE = "red=H,H,T3,T10 green=T6,F2,F3,F4 yellow=H,H,T15,T20 turn=green"


def test_the_winner_may_pack_up_while_the_last_two_race():
    table = Table(LAST_RACE, rules=Rules(play_on=True))
    table.act("1 -T6 +GF1 ~1000 -GF1 -GF2 -GF3 -GF4 2 -T20 +T23 ~1500 3 -T3 +T6 ~1000")
    assert (table.rulings, table.buzzes, table.moves[-1]) == (["left", "stands"], ["too_far"], "red T3-T6")


@pytest.mark.parametrize("before", ["", "2", "-GF1 -GF2 -GF3 -GF4 ~3000"])
@pytest.mark.parametrize("then", ["~4000", "-T3 +T6 ~1000"])
def test_one_of_the_last_two_racers_may_leave_with_no_buzz(before, then):
    table = Table(LAST_RACE, rules=Rules(play_on=True))
    table.act(f"1 -T6 +GF1 ~1000 {before} -T15 -T20 -YH1 -YH2 3 {then}")
    assert (table.moves, table.buzzes, table.referee.game.over) == (["green T6-F1"], [], True)


def test_a_mover_with_a_peg_over_a_dead_sensor_has_not_left_because_she_holds_the_others():
    position = "red=H,H,T17,F4 green=H,H,H,T5 yellow=H,H,H,T10 turn=red"
    table = Table(position, dead=frozenset({"RF4"}))
    table.act("-YH1 -RH2 5 -RH1 -T17 3 +T22 ~1000")
    assert (table.rulings, table.buzzes, table.moves) == ([], [], ["red T17-T22"])


@pytest.mark.parametrize("pause", [0, 2000])
def test_a_winner_who_tidies_her_pegs_into_her_home_has_left_and_keeps_her_place(pause):
    table = Table("red=T25,F2,F3,F4 green=H,H,H,T10 yellow=H,H,H,T17 turn=red", rules=Rules(play_on=True))
    table.act("3 -T25 +RF1 " + "".join(f"-RF{n} +RH{n} ~{pause} " for n in range(1, 5)))
    table.act("2 -T10 +T12 1 -T17 +T18 2 -T12 +T14 ~4000")
    assert (table.buzzes, table.rulings, table.referee.game.winner) == ([], ["left"], ("red",))
    assert table.moves[1:] == ["green T10-T12", "yellow T17-T18", "green T12-T14"]
    table.act("-RH1 +RH1 ~2000")
    assert offers(table) == []


def test_a_finished_colour_does_not_win_because_its_partner_is_in_hands():
    position = "red=F3,F4,X,X green=H,T10,X,X yellow=H,T17,X,X blue=H,T24,X,X turn=green"
    steps = "-YH1 -T17 1 -T10 +T11 2 +T19 +YH1 ~1000"
    table = played(steps, position, players="red+yellow green+blue", rules=Rules(pegs=2))
    assert (table.buzzes, table.named("win"), table.moves) == ([], [], ["green T10-T11", "yellow T17-T19"])


def test_a_colour_whose_pegs_come_back_from_hands_is_in_again_though_another_holds_a_home_peg():
    in_hands = "2 -T9 -GH1 -GH2 -GH3 -T5 +T7 5 ~1000"
    table = played(f"{in_hands} +GH1 -RH1 +T9 ~1000 -T9 +T14 ~1000", "red=H,H,H,T5 green=H,H,H,T9 turn=red")
    assert (table.buzzes, table.rulings, table.moves[-1]) == ([], ["left", "joined"], "green T9-T14")
