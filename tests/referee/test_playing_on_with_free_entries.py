"""In the warp edition a 1 lets the other colours out. That overrules nothing, so pegs pile up after a mistake."""

from controller.rules import EDITIONS
from tests.table import Table


def played(position, steps):
    table = Table(position, rules=EDITIONS["warp"])
    table.act(steps)
    return table


def test_three_colours_come_out_while_a_knocked_peg_is_in_a_hand():
    table = played(
        "red=H,H,H,H green=H,H,H,T26 yellow=H,H,H,T22 blue=H,T21,T4,T13 turn=green",
        "5 -T13 +BH2 -T22 +T13 ~1000 1 -RH3 +T0 -T4 -GH3 +T7 -YH3 +T14 ~1000 +T4 3 -T0 +T3 ~1000",
    )
    assert (table.buzzes, table.moves) == (["wrong_capture"], ["red T0-T3"])
    assert table.position == "red=H,H,H,T3 green=H,H,T7,T26 yellow=H,H,T14,T13 blue=H,H,T21,T4 turn=red"


def test_a_hand_that_brushes_a_hole_after_many_entries_is_no_spill():
    table = played(
        "red=H,T4,T8,T16 green=T5,F2,F3,F4 yellow=H,T18,T19,T2 blue=H,H,H,T26 turn=green",
        "2 -T5 +T7 ~1000 1 -BH1 +T21 -RH1 +T0 1 -YH1 +T14 3 -T7 +GH2 -T4 +T22 -T22 ~1000 +T7 ~1000",
    )
    assert (table.buzzes, table.rulings, table.moves) == (["missed_lane"], ["stands"], ["red T4-T7"])


def test_the_victim_of_a_free_entry_comes_out_with_its_own_six():
    table = played(
        "red=T14,T26,F3,F4 green=H,T7,T15,F3 yellow=H,H,T10,T12 blue=T23,F1,F3,F4 turn=yellow",
        "3 4 -T10 +YF1 ~1000 1 -T14 +RH1 -YH2 +T14 6 -RH1 +T0 ~1000",
    )
    assert (table.buzzes, table.rolls[-1], table.moves) == (["already_popped"], "red 6", ["red H-T0"])
