"""A share of the pegs and pops of `benchmarks/toddler.py`, with nothing timed."""

from itertools import islice
from random import Random
from unittest.mock import patch

from benchmarks.toddler import A_ROUND, POSITION, handling
from controller.referee.referee import Referee
from controller.referee.weigher import Weigher
from controller.rules import Game, Position, Start, seat
from controller.settings import Settings
from controller.trace.replay import run_until


def a_round(seed):
    """A referee, and what the toddler does at its table."""
    position = Position.parse(POSITION)
    referee = Referee(Settings(), game=Game(Start(position, seat(position.colours, None))))
    return referee, islice(handling(Random(seed), position), A_ROUND)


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
