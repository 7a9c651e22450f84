"""From wherever any inputs have led, clearing the board and filling two homes starts a new game."""

from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from controller.messages import Wording
from controller.referee import Phase, inputs
from controller.rules import COLOURS, EDITIONS, Board, Position, Rules, parse_players
from controller.rules.board import HOMES
from controller.settings import Seats
from tests.table import Table

POSITIONS = [
    "red=H,H,H,H green=H,H,H,H turn=red",
    "red=H,H,T3,T10 green=H,H,T7,T14 turn=red",
    "red=H,T4,T27,F2 green=H,H,H,X yellow=H,H,H,T5 blue=H,H,T13,T21 turn=red",
    "red=T26,F2,F3,F4 green=T0,T1,T2,T3 turn=red",
]
RULES = [*EDITIONS.values(), Rules(start_out=True), Rules(play_on=True, tries_when_home=3)]
NEAR = [*(f"T{n}" for n in (0, 3, 4, 5, 6, 7, 10, 14, 26)), "RF1", "RH1", "RH4", "GH1", "GH3", "BH4"]
BARE = [inputs.Pop, inputs.Tap, inputs.Undo, inputs.Redo, inputs.Accept, inputs.Accept, inputs.Skip, inputs.Blind]
holes, colours = st.sampled_from(NEAR) | st.sampled_from(Board().holes), st.sampled_from(COLOURS)
steps = st.one_of(
    st.tuples(st.just("toggle"), holes),
    st.tuples(st.just("carry"), st.integers(0, 15), st.integers(1, 7)),
    st.tuples(st.just("home"), colours),
    st.tuples(st.sampled_from(["roll", "roll", inputs.Face, inputs.Correct]), st.integers(1, 6)),
    st.tuples(st.sampled_from(BARE)),
    st.tuples(st.sampled_from([inputs.Join, inputs.Leave]), colours),
    st.tuples(st.just(inputs.Sight), st.frozensets(holes)),
    st.tuples(st.just(inputs.SetPosition), st.sampled_from(POSITIONS).map(Position.parse)),
    st.tuples(st.just(inputs.NewGame), st.sampled_from([None, parse_players("red blue")]), st.sampled_from(RULES)),
)
waits = st.sampled_from([0, 45, 160, 800, 800, 3100, 16_000])


def do(table, what, *details):
    full = table.referee.full
    if what == "toggle":
        table.tell(inputs.Lift if details[0] in full else inputs.Place, *details)
    elif what == "carry":
        track = sorted(int(hole[1:]) for hole in full if hole.startswith("T")) or [0]
        source = track[details[0] % len(track)]
        table.move(f"T{source}", f"T{(source + details[1]) % 28}")
    elif what == "home":
        (table.place if full.isdisjoint(HOMES[details[0]]) else table.lift)(*HOMES[details[0]], wait=100)
    elif what == "roll":
        table.pop(*details)
    else:
        table.tell(what, *details)


@pytest.mark.slow
@settings(max_examples=150)
@given(
    st.sampled_from([None, *POSITIONS]),
    st.sampled_from(RULES),
    st.lists(st.tuples(steps, waits), max_size=40),
    st.sampled_from(list(combinations(COLOURS, 2))),
    st.sampled_from([0, 300, 900]),
)
def test_from_any_state_clearing_the_board_and_filling_any_two_homes_starts_a_new_game(
    position, rules, script, two, pace
):
    table = Table(position, rules=rules)
    for step, wait in script:
        do(table, *step)
        table.wait(wait)
        assert Wording("el")(table.referee.view.prompt)
    assert all(Wording("el")(event.words) for event in table.events if event.words)
    table.wait(600)
    table.tell(inputs.Sight, table.referee.full | {"YH1"})
    old = table.referee.game
    table.lift(*sorted(table.referee.full), wait=pace)
    table.wait(600)
    table.place(*HOMES[two[0]], *HOMES[two[1]], wait=pace)
    table.wait(3100)
    table.pop(2)
    table.pop(5)
    game = table.referee.game
    assert (game.position.colours, game.position.turn, game.position.lost, game.rolls) == (two, two[1], (), [])
    assert old is None or game.start is not old.start


def test_where_a_peg_begins_on_start_it_counts_as_at_home_and_an_empty_start_is_lit():
    table = Table(homes=["red", "green", "blue"], rules=Rules(start_out=True))
    table.move("RH1", "T0")
    table.move("GH1", "T7")
    assert (table.lit("missing"), table.lit("wrong")) == (["T21"], [])
    for face in (5, 1, 2):
        table.pop(face)
    table.wait(5000)
    table.move("BH1", "T21")
    assert (table.position, table.referee.phase) == (
        "red=H,H,H,T0 green=H,H,H,T7 blue=H,H,H,T21 turn=red",
        Phase.TO_POP,
    )


def test_players_picked_on_the_page_settle_one_game_and_their_teams_outlast_it():
    table, teams = Table(), parse_players("red+yellow green+blue")
    table.tell(inputs.NewGame, parse_players("red green"), Rules())
    for players, faces in [((("red",), ("green",)), (2, 1)), (teams, (4, 3, 2, 1))]:
        for face in faces:
            table.pop(face)
        assert table.referee.game.players == players
        table.referee.teams = teams
        full = sorted(table.referee.full)
        table.lift(*full)
        table.place(*full)


def test_a_change_of_seats_after_a_win_belongs_to_the_next_game():
    table = Table("red=T27,F2,F3,F4 green=H,H,H,T14 turn=red")
    table.pop(1)
    table.move("T27", "RF1")
    table.tell(inputs.Reseat, seats := Seats().changed({"red": {"player": "hard"}}))
    assert (table.referee.game_seats, table.referee.seats) == (Seats(), seats)


def test_a_computer_in_the_first_seat_is_asked_for_its_pop():
    table = Table(homes=["red", "green"], seats=Seats().changed({"red": {"player": "easy"}}))
    assert table.referee.view.to_pop == "red"
    assert table.prompt == "Red and green will play. To begin, someone pop the dome for red."


def test_a_pop_straight_after_the_last_peg_has_come_home_is_the_first_of_the_new_game():
    table = Table("red=H,H,T3,T10 green=H,H,T7,T14 turn=red")
    for source, home in (("T3", "RH3"), ("T10", "RH4"), ("T7", "GH3"), ("T14", "GH4")):
        table.move(source, home)
    table.pop(3)
    table.pop(5)
    assert (table.buzzes, table.position) == ([], "red=H,H,H,H green=H,H,H,H turn=green")


@pytest.mark.parametrize(("at_home", "pegs"), [("H,H,H", 4), ("H,X,X", 2)])
def test_pegs_that_are_put_home_with_a_capture_owed_start_a_new_game(at_home, pegs):
    table = Table(f"red={at_home},T2 green={at_home},T6 turn=red", rules=Rules(pegs=pegs))
    table.act("4 -T2 +RH4 -T6 +GH4 ~5000")
    assert (table.buzzes, table.prompt) == ([], "Red and green will play. Red, pop to begin.")


def test_the_only_peg_out_that_is_put_home_for_its_move_is_a_mistake():
    table = Table("red=H,H,H,T2 green=H,H,H,H turn=red")
    table.act("4 -T2 +RH4 ~5000")
    assert table.buzzes == ["sent_home"]
