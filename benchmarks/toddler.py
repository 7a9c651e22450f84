"""The cost of one input while a toddler moves pegs about: python -m benchmarks.toddler [--inputs N]

The time is the CPU's, for each input and for each time that the referee wakes by itself. Each round is played
three times and each input's least time is kept, which leaves out the interruptions of a busy machine.
"""

import gc
import time
from itertools import islice
from random import Random

import click

from controller.referee import Referee, inputs
from controller.rules import Game, Position, Start, seat
from controller.settings import Settings

POSITION = "red=H,T2,T9,T16 green=H,T8,T20,F2 yellow=H,T4,T14,T25 blue=H,T11,T22,T27 turn=red"
A_ROUND = 200  # inputs
REPEATS = 3


def handling(random, position):
    """Up to three pegs in hand, put down near where they came from or anywhere, with pops in between."""
    full, holes, in_hand, t = set(position.layout), position.board.holes, [], 1000
    yield inputs.Sight(0, frozenset(full))
    while True:
        t += random.choice([40, 200, 200, 500, 900, 3500])
        if random.random() < 0.2:
            yield inputs.Pop(t)
            yield inputs.Face(t := t + 500, random.choice([1, 2, 3, 4, 5, 6, 6]))
        elif len(in_hand) < random.randint(1, 3):
            in_hand.append(hole := random.choice(sorted(full)))
            full.remove(hole)
            yield inputs.Lift(t, hole)
        else:
            came = holes.index(in_hand.pop(random.randrange(len(in_hand))))
            near = [hole for hole in holes[came : came + 7] if hole not in full and random.random() < 0.8]
            full.add(hole := random.choice(near or sorted(set(holes) - full)))
            yield inputs.Place(t, hole)


def a_round(seed):
    """A referee, and what the toddler does at its table."""
    position = Position.parse(POSITION)
    referee = Referee(Settings(), game=Game(Start(position, seat(position.colours, None))))
    return referee, islice(handling(Random(seed), position), A_ROUND)


def one_round(seed):
    """The milliseconds of each call that the loop would make."""
    (referee, items), times = a_round(seed), []

    def timed(call, argument):
        began = time.thread_time()
        call(argument)
        times.append((time.thread_time() - began) * 1000)

    for item in items:
        while (due := referee.deadline) is not None and due <= item.t:
            timed(referee.wake, due)
        timed(referee.handle, item)
    return times


@click.command()
@click.option("--inputs", "wanted", default=20_000)
@click.option("--seed", "first", default=1_000_000)
def main(wanted, first):
    gc.freeze()
    times = []
    for seed in range(first, first + wanted // A_ROUND):
        times += map(min, *(one_round(seed) for _ in range(REPEATS)))
    times.sort()
    median, rare = times[len(times) // 2], times[len(times) * 999 // 1000]
    print(f"{len(times):,} calls: median {median:.2f} ms, 99.9th percentile {rare:.2f} ms, worst {times[-1]:.2f} ms")


if __name__ == "__main__":
    main()
