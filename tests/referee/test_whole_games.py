"""A quick share of `benchmarks/hands.py`."""

import pytest

from controller.rules import EDITIONS
from controller.settings import Delays, Seats, Settings
from rigs.hidden_holes import CameraTrial
from rigs.trial import LINE_UPS, Trial, any_settings, with_a_dead_hole


@pytest.mark.parametrize("players", LINE_UPS)
@pytest.mark.parametrize("hands", ["tidy", "clumsy", "naughty"])
def test_classic_games(players, hands):
    verdict = Trial(1, hands, players).play()
    assert verdict.faultless
    assert (verdict.mistakes > 0) == (hands == "naughty")
    assert sum(delay <= 250 for delay in verdict.delays) >= 0.99 * verdict.moves > 0


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("edition", ["kimble", "warp"])
def test_every_edition(edition, seed):
    assert Trial(seed, rules=EDITIONS[edition]).play().faultless


def test_a_victim_that_is_put_back_keeps_its_colour_while_its_capturer_is_lifted_again_at_once():
    assert Trial(251000503, "naughty", rules=EDITIONS["classic"]).play(340_000).false_buzzes == []


def test_a_wrong_capture_that_was_put_right_leaves_no_doubt_about_the_next_mistake():
    assert Trial(304000351, "naughty", settings=any_settings(304000351)).play(380_000).wrong_advice == []


def test_an_entry_into_a_dead_hole_that_shows_after_the_next_pop_is_not_lost_by_a_mistake():
    assert with_a_dead_hole(253000091, "naughty", Settings(EDITIONS["classic"])).play().faultless


def test_a_win_into_a_dead_hole_is_announced_though_a_sensor_flickers_as_the_players_stand_up():
    assert with_a_dead_hole(373000417, "clumsy", Settings(EDITIONS["classic"])).play().faultless


def test_a_nudge_is_not_early_because_its_sensor_was_flickering_when_the_peg_came_down():
    assert Trial(381000465, "clumsy").play(160_000).wrong_nudges == []


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_any_house_rules_on_any_board(seed):
    assert Trial(seed, settings=any_settings(seed)).play().faultless


@pytest.mark.slow
@pytest.mark.parametrize("seed", [0, 5, 10, 15])
def test_a_camera_follows_a_family_whose_hands_hide_holes(seed):
    trial = CameraTrial(seed, "naughty" if seed // 4 % 4 else "clumsy")
    verdict = trial.play()
    assert (verdict.lost_track, verdict.false_buzzes, verdict.wrong_winner) == (False, [], False)
    missed = {mistake.kind for mistake in trial.family.hands.truth.mistakes if mistake.t in verdict.missed_mistakes}
    assert missed <= {"a second pop"}  # its arm may hide her pegs


def test_computers_and_a_child_who_counts_alone():
    seats = Seats().changed({"red": {"player": "hard"}, "green": {"player": "easy"}, "blue": {"lights": "never"}})
    assert Trial(1, seats=seats).play().faultless


def test_the_hands_catch_out_a_referee_that_is_too_quick_or_too_slow():
    assert Trial(0, "clumsy", delays=Delays(counting=800)).play().false_buzzes
    assert Trial(0, "naughty", delays=Delays(wrong=1050)).play().missed_mistakes


def test_a_peg_that_is_moved_before_the_pop_after_a_six_is_given_that_reason():
    assert Trial(421000822, "naughty").play().faultless


def test_another_colour_s_peg_that_goes_the_face_does_not_imply_a_move_into_a_dead_hole():
    assert with_a_dead_hole(443000537, "naughty", Settings()).play().faultless


def test_a_second_peg_that_is_moved_off_a_dead_hole_is_not_taken_for_a_count_that_was_given_up():
    assert with_a_dead_hole(543000669, "naughty", Settings()).play().faultless


def test_a_knocked_peg_that_is_held_through_its_pop_has_not_captured_a_neighbour_that_was_put_back():
    assert Trial(541001152, "clumsy").play().faultless
