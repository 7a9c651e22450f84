"""The offer of a house rule."""

import pytest

from controller.messages import Wording
from controller.referee.inputs import Accept, Redo, Undo
from controller.rules import CLASSIC, Game
from controller.settings import Settings
from controller.store.export import describe_roll
from controller.store.steps import read_steps, write_steps
from controller.trace.parser import parse_trace
from rigs.hidden_holes import CameraBoard
from rigs.house_rule_families import HOUSE_RULES, with_a_house_rule
from rigs.trial import BareBoard
from tests.table import Table

THREE = "red=H,H,H,T10 green=H,H,H,T20 yellow=H,H,H,T24 turn=red"
ALL_HOME = "red=H,H,H,H green=H,H,H,H turn=red"
RED_AT_HOME = "red=H,H,H,H green=H,H,H,T10 turn=red"
ON_A_ONE, THREE_TRIES = {"enter_on": [1, 6]}, {"tries_when_home": 3}
TWICE_ON_A_ONE = "1 -RH3 +T0 ~1000 2 -T20 +T22 1 -YH3 +T14 ~1000"


def offers(table):
    return [event.fields.get("rule", event.fields["what"]) for event in table.named("offer")]


@pytest.fixture
def taught():
    table = Table(THREE)
    table.act(TWICE_ON_A_ONE)
    table.tell(Accept)
    return table


def test_the_second_use_is_asked_about_in_place_of_the_offer_to_stand(taught):
    assert offers(taught) == ["stand", ON_A_ONE]
    assert Wording()(taught.named("offer")[-1].words).startswith("Do you come out on a 1 too?")
    stood = "red=H,H,T0,T10 green=H,H,H,T22 yellow=H,H,T14,T24 turn=red"
    assert taught.named("ruling")[-1].fields == {"why": "rule", "position": stood, "rule": ON_A_ONE}
    assert taught.story[-2:] == ["ruling", "ready"]


def test_the_rule_holds_from_then_on_and_for_the_next_game(taught):
    taught.act("2 -T0 +T2 1 -GH3 +T7 ~1000")
    assert (len(taught.buzzes), taught.moves[-1]) == (2, "green H-T7")
    assert taught.referee.settings.rules.enter_on == (1, 6)


def test_undo_takes_the_rule_back_and_redo_brings_it_again(taught):
    taught.tell(Undo)
    assert taught.referee.game.rules == taught.referee.settings.rules == CLASSIC
    taught.tell(Redo)
    assert taught.referee.game.rules.enter_on == taught.referee.settings.rules.enter_on == (1, 6)


def test_the_rule_outlasts_the_store_and_a_trace_and_is_in_the_history(taught):
    game = taught.referee.game
    assert "Do you come out on a 1 too?" in Wording()(describe_roll(game.last))
    game = game.then("roll", 1)
    played = ", ".join(" ".join(entry) for entry in game.log)
    traced = parse_trace(f"position {THREE}\nplayed {played}\n", Settings()).game
    for copy in (traced, read_steps(game.start, write_steps(game), game.log)):
        assert (copy.rules.enter_on, copy.position, copy.start.rules) == ((1, 6), game.position, CLASSIC)
    assert Game(game.start).rules == CLASSIC


def test_the_offer_outlasts_playing_on_by_two_minutes():
    table = Table(THREE)
    table.act(f"{TWICE_ON_A_ONE} 2 -T0 +T2 ~110000")
    assert table.referee.view.offer.rule == ON_A_ONE
    table.wait(11_000)
    assert table.referee.view.offer is None


def test_a_rule_that_is_accepted_after_playing_on_keeps_the_roll_that_is_owed():
    table = Table(THREE)
    table.act(f"{TWICE_ON_A_ONE} 2 -T0 +T2 1")
    table.tell(Accept)
    table.act("-GH3 +T7 ~1000")
    assert (len(table.buzzes), table.moves[-1]) == (2, "green H-T7")


def test_one_rule_is_asked_about_twice_at_most():
    table = Table(THREE)
    table.act(TWICE_ON_A_ONE)
    for _ in range(3):
        table.act("-T14 +YH3 ~1000 -YH3 +T14 ~1000")
    assert offers(table) == ["stand", ON_A_ONE, ON_A_ONE, "stand", "stand"]


@pytest.mark.slow
@pytest.mark.parametrize("board", [BareBoard, CameraBoard])
@pytest.mark.parametrize("rule", HOUSE_RULES)
def test_a_family_that_plays_a_house_rule_is_asked_about_it(rule, board):
    evenings = [with_a_house_rule(seed, HOUSE_RULES[rule], "tidy", board) for seed in range(2)]
    asked = [evening.offered[:1] for evening in evenings if evening.counts]
    assert asked
    assert asked == [[HOUSE_RULES[rule]]] * len(asked)


def test_a_second_use_straight_after_the_first_is_asked_about_but_a_pop_alone_is_not():
    table = Table(THREE)
    table.act("1 -RH3 +T0 ~1000 1")
    assert ON_A_ONE not in offers(table)
    table.act("-GH3 +T7 ~1000")
    assert offers(table)[-1] == ON_A_ONE


def test_tries_are_noticed_even_where_the_move_fits_the_roll_that_stood():
    table = Table("red=H,H,H,H yellow=H,H,H,T17 turn=red")
    table.act("4 5 1 5 -T17 +T22 5 6 -RH4 +T0 ~1000")
    assert offers(table)[-1] == THREE_TRIES


def test_a_mistake_whose_ruling_was_undone_is_no_sign_of_a_rule():
    table = Table(THREE)
    table.act("1 -RH3 +T0 ~1000")
    table.tap_twice()
    table.tell(Undo)
    table.act("-T0 +RH3 -T10 +T11 1 -GH3 +T7 ~1000")
    assert offers(table) == ["stand", "stand"]


def test_a_rule_is_offered_when_its_second_use_is_the_move_that_overrules_the_board():
    table = Table(RED_AT_HOME)
    table.act("2 3 4 ~500 5 -T10 +T15 ~700 2 6 -RH1 +T0 ~1000")
    assert offers(table)[-1] == THREE_TRIES
    assert table.named("offer")[-1].t > table.named("ruling")[-1].t  # trying every rule does not hold up the ruling


@pytest.mark.parametrize(
    ("position", "steps", "rule"),
    [
        (ALL_HOME, "1 -RH1 3 +T0 ~1500 2 -T0 +T2 1 -GH1 3 +T7 ~1500", ON_A_ONE),
        (ALL_HOME, "2 6 -RH1 +T0 ~1500 2 -T0 +T2 3 6 2 -GH1 +T7 -T7 +T9 ~1500", THREE_TRIES),
        (ALL_HOME, "1 -RH1 1 +T0 -GH1 2 +T7 ~1500", ON_A_ONE),
        (RED_AT_HOME, "2 3 4 4 -T10 +T13 -T13 +T14 ~1000 2 3 4 ~1000", THREE_TRIES),
    ],
    ids=["an early pop", "a 6 and its pop", "two early pops", "a peg is counted over the old target"],
)
def test_a_rule_is_learnt_from_children_who_count_and_do_not_wait(position, steps, rule):
    table = Table(position)
    table.act(steps)
    assert rule in offers(table)


def test_a_miscount_that_the_next_face_would_make_up_is_no_sign_of_a_rule():
    table = Table("red=H,H,T24,T25 green=H,H,H,T10 turn=red")
    table.act("5 -T25 +RF4 ~1000 1 -T10 +T11 5 -T24 +RF3 ~1000 1 ~1000")
    assert {"pop_again_on": ["finish"]} not in offers(table)


@pytest.mark.parametrize(
    ("before", "after", "moves"),
    [
        ("6 2", "-T10 +T16 -T0 +T2", ["red T10-T16", "red T0-T2"]),
        ("2 -T10 1", "+T12 -T22 +T23", ["red T10-T12", "green T22-T23"]),
        ("2 -T10 +T12 2 -T22 +T23 1", "-T23 +T24 -T14 +T15", ["green T22-T24", "yellow T14-T15"]),
    ],
    ids=["a 6 and its pop", "a peg in the air", "a peg being counted"],
)
def test_pops_that_are_waiting_when_a_rule_is_accepted_still_count(before, after, moves):
    table = Table(THREE.replace("T24", "T26"))
    table.act(f"{TWICE_ON_A_ONE} {before}")
    table.tap_twice()
    table.act(f"{after} ~1000")
    assert (table.rulings[-1], len(table.buzzes), table.moves[-2:]) == ("rule", 2, moves)


def test_a_further_mistake_that_the_rule_does_not_allow_is_offered_to_stand():
    table = Table(THREE)
    table.act(f"{TWICE_ON_A_ONE} -T10 +T12 ~4000")
    assert offers(table)[-2:] == [ON_A_ONE, "stand"]


@pytest.mark.parametrize(
    ("position", "steps"),
    [(THREE, f"{TWICE_ON_A_ONE} 3 -T10 +T13 6"), (ALL_HOME, "1 -RH3 +T0 ~1000 1 -GH3 +T7 ~1000 3 -T0 +T3 6")],
)
def test_a_roll_that_is_owed_when_a_rule_is_accepted_is_in_the_history_once(position, steps):
    table = Table(position)
    table.act(steps)
    table.tell(Accept)
    game = table.referee.game
    assert (game.rules.enter_on, game.die) == ((1, 6), 6)
    assert [f"{roll.position.turn} {roll.die}" for roll in game.rolls[-2:]] == ["red 3", "green 6"]
    table.tell(Undo)
    table.tell(Undo)
    assert (table.referee.game.rules, table.referee.game.die) == (CLASSIC, None)  # the first undo took the 6 away
    table.tell(Redo)
    table.tell(Redo)
    assert (table.referee.game.position, table.referee.game.die) == (game.position, 6)
