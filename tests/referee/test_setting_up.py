import pytest

from controller.referee.flow import Phase
from controller.referee.inputs import NewGame, Reseat, Undo
from controller.rules import EDITIONS, Rules
from controller.rules.board import HOMES
from controller.settings import Seats
from tests.table import Table

UNDER_WAY = "red=H,H,H,T3 green=H,H,H,T14 turn=red"


def homes(*colours):
    return sorted(hole for colour in colours for hole in HOMES[colour])


def pops(table, *faces):
    for face in faces:
        table.pop(face)


def pack_away(table):
    table.move("T3", "RH4")
    table.move("T14", "GH4")


def test_every_full_home_plays_and_the_highest_pop_starts():
    table = Table(homes=["red", "yellow", "blue"])
    table.lift("BH2")
    assert table.lit("playing") == homes("red", "yellow")
    pops(table, 2, 5)
    assert table.named("ready")[0].fields == {"position": "red=H,H,H,H yellow=H,H,H,H turn=yellow", "die": None}
    assert table.rolls == []


def test_only_those_tied_pop_again():
    table = Table()
    pops(table, 5, 2, 5, 1, 3, 4)
    assert [event.fields["colour"] for event in table.named("opening")][4:] == ["red", "yellow"]
    assert table.position.endswith("turn=yellow")


def test_once_two_colours_have_joined_only_they_play():
    table = Table()
    table.move("GH1", "GH1")
    assert table.lit("playing") == homes(*HOMES)
    table.move("BH3", "BH3")
    assert table.lit("playing") == homes("green", "blue")
    pops(table, 6, 1)
    assert table.position == "green=H,H,H,H blue=H,H,H,H turn=green"


def test_players_settles_it_outright():
    table = Table(players="red+yellow green+blue")
    table.move("GH1", "GH1")
    table.move("BH3", "BH3")
    pops(table, 6, 1, 2, 3)
    assert table.referee.game.start.players == (("red", "yellow"), ("green", "blue"))


def test_one_home_is_not_enough():
    table = Table(homes=["red"])
    table.pop(3)
    assert table.story == []
    assert "two homes" in table.prompt


def test_a_peg_brought_out_during_the_opening_pops_buzzes():
    table = Table()
    table.pop(6)
    table.move("RH1", "T0", wait=1000)
    assert table.buzzes == ["not_started"]


def test_where_the_rules_say_who_starts_the_first_pop_is_a_roll():
    table = Table(rules=Rules(first="green"))
    table.pop(6)
    assert (table.story, table.rolls) == (["ready", "roll"], ["green 6"])


def test_putting_every_peg_home_offers_a_new_game_and_those_pegs_join_nobody():
    table = Table(UNDER_WAY)
    table.place(*HOMES["blue"])
    pack_away(table)
    table.wait(3000)
    assert (table.lit("playing"), table.buzzes) == (homes("red", "green", "blue"), [])
    pops(table, 1, 6, 2)
    assert table.position == "red=H,H,H,H green=H,H,H,H blue=H,H,H,H turn=green"


def test_an_offer_that_nobody_accepts_leaves_the_old_game_to_be_played_on():
    table = Table(UNDER_WAY)
    pack_away(table)
    table.wait(5000)
    table.move("RH4", "T3")
    assert table.lit("missing") == ["T14"]


def test_undo_at_the_start_of_a_new_game_returns_to_the_old_one_and_lights_its_pegs():
    table = Table(UNDER_WAY)
    pack_away(table)
    table.wait(3000)
    pops(table, 1, 6)
    table.tell(Undo)
    table.wait(20_000)
    assert (table.position, table.lit("missing"), table.buzzes) == (UNDER_WAY, ["T14", "T3"], [])
    table.move("RH4", "T3")
    table.move("GH4", "T14")
    table.pop(2)
    assert table.rolls == ["red 2"]


def test_a_new_game_that_is_asked_for_guides_the_pegs_home_and_keeps_its_rules():
    table = Table(UNDER_WAY)
    table.tell(NewGame, None, EDITIONS["warp"])
    table.wait(100)
    assert (table.referee.phase, table.lit("wrong")) == (Phase.SETTING_UP, ["T14", "T3"])
    pack_away(table)
    pops(table, 2, 1)
    assert table.referee.game.start.rules == EDITIONS["warp"]


def test_no_new_game_is_offered_while_a_colours_pegs_are_all_in_a_hand():
    table = Table("red=H,H,H,H green=H,H,H,H yellow=T3,T4,T5,T6 turn=red")
    table.lift("T3", "T4", "T5", "T6", wait=2000)
    table.wait(5000)
    assert table.lit("missing") == ["T3", "T4", "T5", "T6"]


@pytest.mark.parametrize("begun", [False, True])
def test_returning_to_the_old_game_brings_back_its_seats(begun):
    seats = Seats().changed({"red": {"player": "hard"}})
    table = Table(UNDER_WAY, seats=seats)
    table.tell(NewGame, None, Rules())
    table.tell(Reseat, Seats())
    pack_away(table)
    pops(table, *[2, 1] * begun)
    table.tell(Undo)
    table.wait(100)
    assert (table.position, table.referee.seats) == (UNDER_WAY, seats)


@pytest.mark.parametrize(
    ("at_first", "steps"),
    [(["red", "green"], "3 +YH1 +YH2 +YH3 +YH4 5"), (["red", "green", "yellow"], "-YH1 3 +YH1 5")],
    ids=["she comes late", "she held a peg at the first pop"],
)
def test_a_colour_that_fills_its_home_during_the_opening_pops_is_asked_to_join(at_first, steps):
    table = Table(homes=at_first)
    table.act(f"{steps} ~1000")
    table.tap_twice()
    assert (table.rulings, table.referee.view.players) == (["joined"], ("red", "green", "yellow"))


@pytest.mark.parametrize(
    "steps", ["6 3 -RH1 +T0", "6 -RH1 +T0", "2 6 -RH1 +T0"], ids=["after the opening", "during it", "on the last pop"]
)
def test_a_peg_that_is_let_stand_on_its_opening_6_has_earned_another_pop(steps):
    table = Table(homes=["red", "green"])
    table.act(f"{steps} ~1500")
    assert (table.lit("wrong"), table.lit("missing")) == (["T0"], ["RH1"])
    table.tap_twice()
    assert (table.rulings, table.referee.view.to_pop) == (["stands"], "red")


def test_a_peg_that_is_forgotten_as_a_finished_game_is_put_away_is_lit_and_asked_for():
    table = Table("red=T25,F2,F3,F4 green=H,H,H,T15 turn=red")
    table.act("3 -T25 +RF1 2")
    assert (table.lit("wrong"), table.named("notice")) == ([], [])
    table.act("".join(f"-RF{n} +RH{n} " for n in range(1, 5)) + "~4000 3")
    assert (table.lights, table.named("notice")[-1].fields["reason"]) == ({"T15": "wrong"}, "pegs_home")


def test_a_peg_that_is_let_stand_on_its_opening_3_earns_no_pop_from_another_colour_s_6():
    table = Table(homes=["red", "green"], rules=Rules(start_out=True))
    table.act("-RH1 +T0 -GH1 +T7 3 6 -T0 +T3 ~2000")
    table.tap_twice()
    assert (table.rulings, table.referee.view.to_pop) == (["stands"], "green")


@pytest.mark.parametrize("held", ["-RH1", "-RH1 ~4000", "-RH1 -GH1"])
def test_two_colours_begin_though_a_child_holds_a_peg_ready(held):
    table = Table(homes=["red", "green"])
    table.act(f"{held} 5 2 6 +T0")
    assert (table.position, table.buzzes) == ("red=H,H,H,T0 green=H,H,H,H turn=red", [])


def test_a_home_that_is_being_put_away_does_not_play_beside_one_whose_peg_is_held():
    table = Table(homes=["red", "green", "yellow"])
    table.act("-YH1 -YH2 -YH3 -RH1 ~4000")
    assert (table.lit("playing"), table.lit("offer")) == (homes("green"), homes("red"))
    table.act("5 2")
    assert table.referee.game.position.colours == ("red", "green")


def test_a_home_that_was_never_full_does_not_begin_a_game():
    table = Table(homes=["green"])
    table.act("+RH1 +RH2 +RH3 5 2")
    assert table.referee.game is None
