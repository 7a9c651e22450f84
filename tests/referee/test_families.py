"""A quick share of `benchmarks/incidents.py`."""

from dataclasses import replace

import pytest

from controller.settings import Delays, Settings
from rigs.hidden_holes import CameraBoard
from rigs.incidents import company, mishaps, overruling
from rigs.incidents.evening import INCIDENTS, UNDER_A_CAMERA, Evening, Incident, evening_of
from rigs.trial import BareBoard

COMING_BACK = [incident for incident in INCIDENTS if "played past" in incident.name or "coming" in incident.name]


def faults(outcomes):
    return [outcome for outcome in outcomes if outcome.fault]


@pytest.mark.parametrize("incident", INCIDENTS, ids=lambda incident: incident.name)
def test_the_board_follows_the_family_through(incident):
    choice = COMING_BACK if incident.script is company.coming_back else [incident]
    outcomes = []
    for seed in range(60):
        outcomes += evening_of(seed).play(2, choice)
        if seed >= 3 and sum(outcome.incident == incident.name for outcome in outcomes) >= 4:
            break
    assert faults(outcomes) == []
    assert sum(outcome.incident == incident.name for outcome in outcomes) >= 4


@pytest.mark.parametrize(("board", "choice"), [(BareBoard, INCIDENTS), (CameraBoard, UNDER_A_CAMERA)])
@pytest.mark.parametrize("seed", range(10))
def test_one_incident_after_another(seed, board, choice):
    outcomes = evening_of(seed, board).play(8, choice)
    assert faults(outcomes) == []
    assert len(outcomes) == 8


@pytest.mark.parametrize(
    "seed", [212000633, 212001209, 222000699, 222000759, 302001907, 326000303, 322001589, 336000549, 346000452]
)
def test_an_evening_with_brushed_holes_and_early_pops_past_a_buzz(seed):
    assert faults(evening_of(seed).play(10)) == []


@pytest.mark.parametrize(
    "seed",
    [
        pytest.param(407000519, id="a peg is counted over a start, where a free entry could be"),
        pytest.param(407000935, id="two refused pops are both moved for"),
    ],
)
def test_an_evening_of_nothing_but_broken_rules(seed):
    rule_breaking = [incident for incident in INCIDENTS if incident.most_buzzes]
    assert faults(evening_of(seed).play(10, rule_breaking)) == []


def test_a_board_that_will_not_follow_is_caught_out():
    evening = Evening(0, "tidy", replace(Settings(), follow=False))
    assert "the family has" in faults(evening.play(3, [Incident(overruling.a_turn_skipped, 9)]))[0].fault


def test_a_board_that_hurries_a_slow_counter_is_caught_out():
    evening = Evening(0, "tidy", Settings(delays=Delays(counting=3000)))
    assert "buzzes" in faults(evening.play(3, [Incident(mishaps.slow_counting)]))[0].fault
