"""A share of the pegs and pops of `benchmarks/toddler.py`, with nothing timed."""

from unittest.mock import patch

from benchmarks.toddler import a_round
from controller.referee.weigher import Weigher
from controller.trace.replay import run_until


def test_a_colour_that_never_left_may_get_its_roll_back_while_the_pegs_are_being_guided_back():
    (referee, items), events = a_round(276000006), []
    for item in items:
        events += [*run_until(referee, item.t), *referee.handle(item)]
    assert "joined" in [event.fields["why"] for event in events if event.name == "ruling"]


def test_a_buzz_that_follows_the_guesses_that_were_put_off_shares_their_allowance_of_work():
    (referee, items), allowances = a_round(506000316), set()
    with patch.object(Weigher, "begin_an_instant", autospec=True, side_effect=Weigher.begin_an_instant) as begin:
        for item in items:
            while (due := referee.deadline) is not None and due <= item.t:
                begin.reset_mock()
                referee.wake(due)
                allowances.add(begin.call_count)
            referee.handle(item)
    assert allowances == {0, 1}
