import pytest

from controller.messages import Wording
from controller.referee.inputs import Choose, Tap, Undo
from controller.settings import Seats
from tests.table import Table

# Red should capture, and not step in front of green.
CHOICE = "red=H,H,T3,T22 green=H,H,T1,T26 turn=red"
ONLY_THE_CAPTURE = {"T22": "movable", "T26": "capture"}


def table_with(**seat):
    table = Table(CHOICE, seats=Seats().changed({"red": seat}))
    table.pop(4)
    return table


def test_a_tap_lights_the_best_move_and_says_why_but_any_move_may_be_made():
    table = table_with()
    table.tell(Tap)
    assert table.lights == ONLY_THE_CAPTURE
    assert Wording()(table.named("hint")[0].words) == "The lit peg sends green home."
    table.move("T3", "T7")
    assert table.moves == ["red T3-T7"]


def test_lights_on_request():
    table = table_with(lights="request")
    assert set(table.lights.values()) == {"turn"}
    table.tell(Tap)
    assert table.lights == ONLY_THE_CAPTURE


def test_referee_only_gives_nothing_away_but_still_referees():
    table = table_with(lights="never")
    table.tell(Tap)
    table.move("T3", "T8", wait=1000)
    assert (table.lights, table.buzzes) == ({"T3": "missing", "T8": "wrong"}, ["too_far"])


def test_a_computers_move_alone_lights_and_any_other_is_a_mistake():
    table = table_with(player="hard")
    assert table.lights == ONLY_THE_CAPTURE
    table.move("T3", "T7", wait=1000)
    table.move("T7", "T3")
    table.move("T26", "GH3")
    table.move("T22", "T26")
    assert (table.moves, table.buzzes) == (["red T22-T26"], ["not_chosen"])


def test_undo_works_during_a_computers_turn():
    table = table_with(player="easy")
    table.tell(Undo)
    table.wait(100)
    assert (table.referee.game.die, table.prompt) == (None, "Someone pop the dome for red.")


def test_a_remote_player_picks_and_the_table_carries_it_out():
    table = table_with(player="remote")
    table.move("T3", "T7", wait=1000)
    table.move("T7", "T3")
    table.tell(Choose, "T3")
    assert table.lights == {"T3": "movable", "T7": "target"}
    table.move("T3", "T7")
    assert (table.moves, table.buzzes) == (["red T3-T7"], ["still_choosing"])


def test_nobody_picks_for_a_player_at_the_table():
    table = table_with()
    table.tell(Choose, "T3")
    assert len(table.lit("movable")) == 2


@pytest.mark.parametrize("lights", ["request", "never"])
@pytest.mark.parametrize(("script", "target"), [("6 -RH1 +T2 ~1000", "T0"), ("4 -T3 +T5 ~13000", "T7")])
def test_advice_to_put_the_peg_on_the_light_lights_that_hole_for_any_seat(lights, script, target):
    table = Table("red=H,H,H,T3 green=H,H,H,T14 turn=red", seats=Seats().changed({"red": {"lights": lights}}))
    table.act(script)
    assert ("the light" in table.prompt, table.lit("target")) == (True, [target])


@pytest.mark.parametrize("player", ["hard", "remote"])
@pytest.mark.parametrize("move", ["T15-T18", "T22-T25"])
def test_a_move_with_which_the_family_plays_on_stands_whoever_sits_at_that_colour(player, move):
    table = Table("red=H,H,T3,T10 green=H,H,T15,T22 turn=red", seats=Seats().changed({"green": {"player": player}}))
    table.act("4 -T3 +T8 ~1500 3 -{} +{} ~1500".format(*move.split("-")))
    assert (table.buzzes, table.moves, table.named("chosen")) == (["too_far"], [f"green {move}"], [])
