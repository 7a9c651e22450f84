"""Simulated hands against the referee: python -m benchmarks.hands [--moves N]

Games take turns through the line-ups of two, three and four players, and two players with two colours each.
"""

from collections import Counter
from itertools import count
from multiprocessing import Pool

import click

from controller.rules import EDITIONS, parse_players
from controller.service.options import GameChoice, Options
from controller.settings import Settings
from controller.simulation.board import SimulatedBoard
from rigs.hidden_holes import CameraTrial
from rigs.trial import LINE_UPS, Trial, any_settings, with_a_dead_hole
from rigs.whole_path import play_a_game

FIRST_SEED = 1_000_000  # clear of the seeds in the tests


def play(job):
    seed, rules, whole_path, dead, camera = job
    settings = any_settings(seed) if rules == "any" else Settings(EDITIONS[rules])
    hands = "naughty" if seed // 4 % 4 else "clumsy"
    if whole_path:
        players = parse_players(LINE_UPS[seed % len(LINE_UPS)])
        with SimulatedBoard(Options(settings, game=GameChoice(players)), print, seed) as board:
            verdict, truth = play_a_game(board, players, hands)
    else:
        make = with_a_dead_hole if dead else CameraTrial if camera else Trial
        trial = make(seed, hands, settings=settings)
        verdict, truth = trial.play(), trial.family.hands.truth
    return seed, verdict, truth.habits + Counter(f"mistake: {mistake.kind}" for mistake in truth.mistakes)


@click.command()
@click.option("--moves", default=100_000)
@click.option("--rules", type=click.Choice([*EDITIONS, "any"]), default="classic", help="any: random house rules")
@click.option("--seed", "first", default=FIRST_SEED)
@click.option("--whole-path", is_flag=True, help="Through the magnets, the firmware and the bridge too.")
@click.option("--dead", is_flag=True, help="Each game has one hole that is known to be dead, stuck empty or full.")
@click.option("--camera", is_flag=True, help="As a camera reports it: with colours, and holes that hands hide.")
@click.option("--processes", type=click.IntRange(1), help="One for each core, unless given.")
def main(moves, rules, first, whole_path, dead, camera, processes):
    if whole_path + dead + camera > 1:
        raise click.UsageError("give only one of --whole-path, --dead and --camera")
    totals, habits, delays, faulty = Counter(), Counter(), [], []
    seeds = count(first)
    with Pool(processes) as pool:
        while totals["moves"] < moves:
            jobs = [(next(seeds), rules, whole_path, dead, camera) for _ in range(16)]
            for seed, verdict, its_habits in pool.imap(play, jobs):
                totals.update({"games": 1, "moves": verdict.moves, "mistakes": verdict.mistakes, **verdict.faults})
                habits += its_habits
                delays += verdict.delays
                if not verdict.faultless:
                    faulty.append(seed)
                    print(f"seed {seed}, after {totals['moves']:,} moves: {verdict}", flush=True)
    for name, number in [*sorted(habits.items()), *totals.items()]:
        print(f"{number:9,}  {name}")
    delays.sort()
    print(f"announced within 250 ms of landing: {sum(delay <= 250 for delay in delays) / len(delays):.3%}")
    print(f"median {delays[len(delays) // 2]} ms, 99th percentile {delays[len(delays) * 99 // 100]} ms")
    if faulty:
        raise click.ClickException(f"faults with the seeds {faulty}")


if __name__ == "__main__":
    main()
