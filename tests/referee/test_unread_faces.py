"""The children see the die at once. The board learns its face only when someone presses a key: late, or never."""

import pytest

from controller.referee.inputs import Face, Pop
from tests.table import Table, played

TWO_PEGS = "red=H,H,T3,T10 green=H,H,H,T14 turn=red"
RED_AT_HOME = "red=H,H,H,H green=H,H,H,T14 yellow=H,H,H,T23 turn=red"


def test_a_face_that_nobody_gives_is_read_from_its_move_at_the_next_pop():
    table = Table(TWO_PEGS)
    table.tell(Pop)
    table.act("~1000 -T3 +T5 ~5000 3 -T14 +T17")
    assert (table.buzzes, table.rolls, table.moves) == ([], ["red 2", "green 3"], ["red T3-T5", "green T14-T17"])


@pytest.mark.parametrize("steps", ["", "-T3 +T12", "-T14 +T16"], ids=["no move", "no face fits", "another colour"])
def test_a_pop_with_no_face_and_no_move_of_its_own_is_made_again(steps):
    table = Table(TWO_PEGS)
    table.tell(Pop)
    table.act(f"~1000 {steps} ~1000 3")
    assert table.rolls == ["red 3"]


@pytest.mark.parametrize(("face", "buzzes"), [(3, []), (2, ["too_far"])])
def test_a_carry_for_a_6_and_its_next_pop_is_judged_once_that_face_is_given(face, buzzes):
    table = played("6 -T3", TWO_PEGS)
    table.tell(Pop)
    table.act("~500 +T12 ~3000")
    assert table.buzzes == []
    table.tell(Face, face)
    table.wait(1000)
    assert (table.buzzes, table.moves) == (buzzes, [] if buzzes else ["red T3-T9", "red T9-T12"])


def test_a_face_is_read_from_the_move_that_follows_a_6():
    table = played("6 -T3 +T9", TWO_PEGS)
    table.tell(Pop)
    table.act("~1000 -T10 +T11 ~2000 3 -T14 +T17")
    assert (table.buzzes, table.moves) == ([], ["red T3-T9", "red T10-T11", "green T14-T17"])


@pytest.mark.parametrize(
    ("steps", "buzzes"),
    [
        ("-T14 +T17", ["not_your_peg"]),
        ("-T3 -T14 +T14 +GH3", []),
        ("-RH1 +T2", []),
    ],
)
def test_only_another_colour_s_move_buzzes_while_the_face_after_a_6_is_unread(steps, buzzes):
    table = played("6", "red=H,H,H,T3 green=H,H,T14,T25 turn=red")
    table.tell(Pop)
    table.act(f"~500 {steps} ~5000")
    assert table.buzzes == buzzes


def test_passes_that_nobody_gives_a_face_for_cost_no_buzz_and_put_nobody_out():
    table = Table(RED_AT_HOME)
    for a_round in ("2 -T14 +T16 1 -T23 +T24", "2 -T16 +T18 1 -T24 +T25", "2 -T18 +T20"):
        table.tell(Pop)
        table.act(f"~2000 {a_round} ~1000")
    assert (table.buzzes, len(table.moves), table.referee.game.position.sitting_out) == ([], 5, ())


def test_a_pop_that_is_made_again_for_its_face_is_still_the_same_colour_s():
    table = Table(RED_AT_HOME)
    table.tell(Pop)
    table.act("~2000 6 -RH1 +T0")
    assert (table.story, table.moves) == (["ready", "roll", "move"], ["red H-T0"])


@pytest.mark.parametrize("steps", ["~2000 2 -T23 +T25", "~500 2 -T14 +T16"], ids=["two seats on", "a double press"])
def test_a_pop_with_no_face_excuses_no_colour_that_could_not_be_next(steps):
    table = Table(RED_AT_HOME)
    table.tell(Pop)
    table.act(f"{steps} ~1000")
    assert table.buzzes == ["pop_first"]


def test_a_peg_that_goes_on_for_a_pop_with_no_face_has_not_miscounted_its_last_move():
    table = played("3 -T14 +T17", "red=H,H,H,H green=H,H,H,T14 turn=green")
    for _ in ("red's pass", "green's 1"):
        table.tell(Pop)
        table.wait(2000)
    table.act("-T17 +T18 ~2000 5")
    assert (table.buzzes, table.moves) == ([], ["green T14-T17", "green T17-T18"])


@pytest.mark.parametrize(
    ("position", "sixes", "steps"),
    [("red=H,H,H,T0 green=H,H,H,T20 turn=red", "6", "-T0 +T2 -RH1 +T0"), (TWO_PEGS, "6 6", "-T3 +T17")],
    ids=["off START, and then out", "two 6s in one carry"],
)
def test_any_order_of_a_turn_may_be_moved_before_its_last_face_is_given(position, sixes, steps):
    table = played(sixes, position)
    table.tell(Pop)
    table.act(f"~500 {steps} ~2000")
    table.tell(Face, 2)
    table.wait(1000)
    assert (table.buzzes, table.referee.game.position.turn) == ([], "green")


def test_a_face_that_would_win_is_not_guessed():
    table = Table("red=T25,F2,F3,F4 green=H,H,T8,T20 turn=red")
    table.tell(Pop)
    table.act("~1000 -T25 +RF1 ~3000 5 -RF1 +T25")
    assert (table.rolls, table.named("win")) == (["red 5"], [])
