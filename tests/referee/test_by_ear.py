"""A seat that is played by ear: what is said, and whether that is enough to play by."""

import re
from functools import partial

import pytest

from controller.frontends.speech.lines import worth_saying
from controller.messages import Wording
from controller.messages.languages import has_message, play_keys, translation
from controller.referee import inputs
from controller.rules import EDITIONS, Rules, parse_players
from controller.settings import Seats, Settings
from rigs.listener import Listener, Tabletop, sighted_move
from rigs.trial import Trial
from tests.table import Table

CHASE = "red=H,H,T3,T12 green=H,H,H,T7 turn=red"
RED_BY_EAR = Seats().changed({"red": {"by_ear": True}})
OF_LIGHTS = re.compile(r"\b(lights?|lit|flash\w*|blink\w*|shin\w+|glow\w*)\b", re.IGNORECASE)


def heard(table):
    """What the voice has said since the last call."""
    events, table.events = table.events, []
    view, seats = table.referee.view, table.referee.seats
    return " ".join(Wording()(words) for event in events for words in worth_saying(event, view, seats))


def rolled(face, position=CHASE, seats=RED_BY_EAR, **settings):
    table = Table(position, seats=seats, **settings)
    table.pop(face)
    heard(table)
    return table


def test_a_peg_that_was_given_up_for_another_is_counted_back_and_not_on():
    table = rolled(3)
    table.act("-T3 +T5 -T12 +T15 ~4000")
    assert heard(table).endswith("Only one peg moves for each pop.")
    table.wait(9000)
    assert "Move it 2 holes back" in heard(table)


def test_the_pegs_that_may_move_are_named():
    table = Table(CHASE, seats=RED_BY_EAR)
    table.pop(6)
    assert heard(table).endswith(
        "Red pops 6. A red peg can come out. The peg on hole 3 after red's start can move. "
        "The peg on hole 5 after green's start can move."
    )


@pytest.mark.parametrize(
    ("hole", "words"),
    [
        ("T12", "That peg is red. It goes 4 holes. It lands on hole 2 after yellow's start."),
        ("T3", "That peg is red. It goes 4 holes. It lands on green's start. A green peg stands there, and goes home."),
        ("T7", "That peg is green. If you capture it, put it in its home."),
        ("RH1", "That peg is red. It cannot move this time. It belongs in red's home."),
        ("GH1", "That peg is green. It belongs in green's home."),
    ],
)
def test_a_lifted_peg_is_told(hole, words):
    table = rolled(4)
    table.lift(hole)
    assert heard(table) == words


def test_a_sensor_that_flickers_is_not_taken_for_a_lifted_peg():
    table = rolled(4)
    table.lift("T12", wait=15)
    table.place("T12")
    assert heard(table) == ""


def test_a_sighted_players_move_is_spoken_and_their_fingers_are_not():
    table = rolled(2, CHASE.replace("turn=red", "turn=green"))
    table.move("T7", "T9")
    assert heard(table) == "Green moves the peg 2 holes. It is now on hole 2 after green's start. Red, pop the dome."


def test_the_winning_move_of_the_seat_is_spoken():
    table = rolled(2, "red=T26,F2,F3,F4 green=H,H,H,T7 turn=red")
    table.move("T26", "RF1", wait=3000)
    assert heard(table).endswith("peg into the finish. It is now on hole 1 of red's finish. Red won!")


def test_whoever_has_finished_hears_the_others_play_on():
    position = "red=F1,F2,F3,F4 green=H,H,H,T7 blue=H,H,H,H turn=green"
    table = rolled(2, position, rules=Rules(play_on=True))
    table.move("T7", "T9")
    assert heard(table).startswith("Green moves the peg 2 holes.")


def test_holes_are_counted_aloud():
    table = rolled(3)
    table.lift("T12")
    heard(table)
    table.tap("T13", "T14")
    assert heard(table) == "1 2"


@pytest.mark.parametrize(
    ("source", "hole", "advice", "mend"),
    [
        ("T12", "T17", "That was 5 holes. You popped 4. Move it one hole back.", "T16"),
        ("T12", "T14", "That was only 2 holes. You popped 4. Move it 2 holes forward.", "T16"),
        ("T12", "T11", "Pegs go the other way. Move it 5 holes forward.", "T16"),
        ("T3", "T8", "Move it one hole back. A green peg stands there, and goes home.", None),
        ("T12", "YF1", "This peg can only go in red's finish. It belongs on hole 2 after yellow's start.", "T16"),
        ("T7", "T11", "That peg is green. It is red's turn. Move it 4 holes back.", "T7"),
        ("RH1", "T0", "It belongs in red's home.", "RH1"),
    ],
)
def test_a_mistake_is_counted_out_and_its_mending_is_confirmed(source, hole, advice, mend):
    table = rolled(4)
    table.move(source, hole, wait=15_000)
    [buzz] = table.named("illegal")
    assert advice in buzz.as_json(Wording())["message"] and advice in table_prompt(table)
    heard(table)
    if mend:
        table.move(hole, mend, wait=1000)
        assert ("Red moves the front peg" if mend == "T16" else "That is right.") in heard(table)


def test_the_advice_does_not_change_while_the_peg_is_in_hand():
    table = rolled(4)
    table.move("T12", "T18", wait=2000)
    heard(table)
    table.lift("T18")
    table.tap("T17")
    assert "belongs" not in heard(table)


def test_a_peg_that_is_counted_back_is_not_asked_about_again():
    table = rolled(4)
    table.move("T12", "T18", wait=2000)
    assert "Or shall it stand?" in heard(table)
    table.lift("T18")
    table.tap("T17")
    table.place("T16", wait=2000)
    said = heard(table)
    assert "Red moves the front peg 4 holes." in said and "stand?" not in said


def test_the_advice_holds_when_the_victim_of_the_mended_move_goes_home_first():
    table = rolled(4)
    table.move("T3", "T8", wait=2000)
    heard(table)
    table.move("T7", "GH4", wait=1000)
    assert heard(table) == "That peg is green. If you capture it, put it in its home."
    assert "Move it one hole back." in Wording()(table.referee.view.prompt)
    table.move("T8", "T7", wait=1000)
    assert "A green peg goes home!" in heard(table)


def test_after_an_undo_the_peg_to_count_back_is_named():
    table = rolled(4)
    table.move("T12", "T16")
    table.tell(inputs.Undo)
    table.wait(500)
    assert heard(table).endswith("Take a peg out of hole 2 after yellow's start. Move it 4 holes back.")


def test_a_win_is_told_before_the_others_are_called_to_play_on():
    table = rolled(2, "red=T26,F2,F3,F4 green=H,H,H,T7 blue=H,H,H,H turn=red", rules=Rules(play_on=True))
    table.move("T26", "RF1", wait=3000)
    assert heard(table).endswith("It is now on hole 1 of red's finish. Red won! Green, pop the dome.")


def table_prompt(table):
    return Wording()(table.referee.view.prompt)


def test_a_tap_says_where_the_pegs_stand_and_then_gives_the_hint():
    table = rolled(4)
    table.tell(inputs.Tap)
    assert heard(table) == (
        "Here are red's pegs. One is on hole 5 after green's start. One is on hole 3 after red's start. 2 are at home. "
        "Move the peg on hole 3 after red's start. It sends green home."
    )


def test_a_tap_in_anothers_turn_says_it_too():
    table = Table(CHASE.replace("turn=red", "turn=green"), seats=RED_BY_EAR)
    heard(table)
    table.tell(inputs.Tap)
    assert heard(table).startswith("Here are red's pegs. One is on")


def test_after_an_undo_the_pegs_are_talked_back():
    table = rolled(4)
    table.move("T7", "GH4")
    table.move("T3", "T7")
    table.tell(inputs.Undo)
    table.wait(500)
    said = heard(table)
    assert "Take a peg out of green's start." in said and "A red peg belongs on hole 3 after red's start." in said
    table.move("T7", "T3")
    assert "A green peg belongs on green's start." in heard(table)
    table.move("GH4", "T7")
    assert heard(table).endswith("That is right. Red, pop the dome.")


def test_nothing_changes_for_a_table_where_that_seat_does_not_play():
    table = rolled(4, seats=Seats().changed({"blue": {"by_ear": True}}))
    table.move("T12", "T17", wait=2000)
    assert not table.named("described") and "light" in heard(table)


def test_every_play_message_that_speaks_of_lights_has_a_twin_that_does_not():
    def as_heard(key):
        return translation("en").template(f"{key}_by_ear" if has_message(f"{key}_by_ear") else key, {})

    assert [key for key in play_keys() if OF_LIGHTS.search(as_heard(key))] == []
    twins = [key.removesuffix("_by_ear") for key in play_keys() if key.endswith("_by_ear")]
    outline = translation("en").outline
    assert [key for key in twins if not outline(f"{key}_by_ear").details <= outline(key).details] == []
    # "Blue has picked a move" comes just after the roll, so it alone may leave a fact out.
    assert [key for key in twins if outline(key).gaps - outline(f"{key}_by_ear").gaps] == ["chosen"]


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2])
def test_a_naughty_game_is_refereed_the_same_and_never_by_lights_or_hole_names(seed):
    plain, by_ear = Trial(seed, players="red green"), Trial(seed, players="red green", seats=RED_BY_EAR)
    plain.play()
    by_ear.play()
    judged = [event for event in by_ear.events if event.name != "described"]
    assert [(event.name, event.t, event.fields) for event in judged] == [(e.name, e.t, e.fields) for e in plain.events]
    said = {Wording()(event.words) for event in by_ear.events if event.words}
    assert [line for line in said if OF_LIGHTS.search(line) or re.search(r"\b(T|[RGYB][HF])\d", line)] == []


def play_by_ear(seed, edition, players, seats):
    settings = Settings(EDITIONS[edition], seats=Seats().changed(seats))
    table = Tabletop(settings, parse_players(players), seed)
    listener = Listener(table, settings.board, seed)
    listener.play(partial(sighted_move, table))
    assert table.referee.game.over
    assert {
        hole: colour for hole, colour in table.pegs.items() if hole[1] != "H"
    } == table.referee.game.position.occupants
    assert sum(event.name == "illegal" for event in table.events) == listener.mended
    moves_heard = sum(bool(re.match(r"\w+ (moves|brings) ", line)) for line in table.spoken)
    assert moves_heard == sum(event.name == "move" for event in table.events)
    return listener


def test_someone_who_only_listens_and_feels_finishes_a_game():
    listener = play_by_ear(3, "classic", "red green", {"red": {"by_ear": True}, "green": {"player": "easy"}})
    assert listener.captures and listener.mended


@pytest.mark.slow
@pytest.mark.parametrize("edition", EDITIONS)
def test_they_finish_games_of_each_edition_among_the_sighted(edition):
    seats = {"red": {"by_ear": True}, "yellow": {"by_ear": True, "lights": "never"}, "blue": {"player": "easy"}}
    games = [play_by_ear(seed, edition, "red green yellow blue", seats) for seed in range(2)]
    assert all(listener.captures and listener.mended for listener in games)


def test_a_peg_that_is_short_of_two_faces_added_up_is_counted_on_and_not_back():
    table = rolled(6, "red=H,H,H,T3 green=H,H,H,T15 turn=red")
    table.act("4 -T3 +T12 ~14000")
    assert "Move it one hole forward." in heard(table)
