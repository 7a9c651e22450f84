"""A share of the pegs and pops of `benchmarks/toddler.py`, with nothing timed."""

from itertools import islice
from random import Random

from benchmarks.toddler import A_ROUND, POSITION, handling
from controller.referee.referee import Referee
from controller.rules import Game, Position, Start, seat
from controller.settings import Settings
from controller.trace.replay import run_until


def test_a_colour_that_never_left_may_get_its_roll_back_while_the_pegs_are_being_guided_back():
    position = Position.parse(POSITION)
    referee, events = Referee(Settings(), game=Game(Start(position, seat(position.colours, None)))), []
    for item in islice(handling(Random(276000006), position), A_ROUND):
        events += [*run_until(referee, item.t), *referee.handle(item)]
    assert "joined" in [event.fields["why"] for event in events if event.name == "ruling"]
