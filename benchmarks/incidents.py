"""Simulated families who overrule the board: python -m benchmarks.incidents [--incidents N] [--traces FOLDER]

Evenings take turns through tidy and clumsy hands, and through the three editions and random house rules.
"""

from collections import Counter
from itertools import count
from pathlib import Path

import click

from rigs.hidden_holes import CameraBoard
from rigs.incidents.evening import INCIDENTS, UNDER_A_CAMERA, evening_of
from rigs.trial import BareBoard

FIRST_SEED = 1_000_000  # clear of the seeds in the tests
INCIDENTS_AN_EVENING = 10


@click.command()
@click.option("--incidents", "wanted", default=10_000)
@click.option("--seed", "first", default=FIRST_SEED)
@click.option("--only", default="", help="Just the incidents with these words in their names.")
@click.option("--traces", type=click.Path(file_okay=False, path_type=Path), help="A folder for a trace of each fault.")
@click.option("--camera", is_flag=True, help="As a camera reports it: with colours, and holes that hands hide.")
def main(wanted, first, only, traces, camera):
    choice = [incident for incident in (UNDER_A_CAMERA if camera else INCIDENTS) if only in incident.name]
    if not choice:
        raise click.BadParameter(f"no incident has {only!r} in its name")
    played, buzzes, faults, dodged, moves = Counter(), Counter(), Counter(), 0, 0
    seeds = count(first)
    while played.total() < wanted:
        evening = evening_of(seed := next(seeds), CameraBoard if camera else BareBoard)
        for outcome in evening.play(INCIDENTS_AN_EVENING, choice):
            played[outcome.incident] += 1
            buzzes[outcome.incident] += outcome.buzzes
            faults[outcome.incident] += bool(outcome.fault)
            if outcome.fault:
                print(f"seed {seed}, {outcome.incident}: {outcome.fault}", flush=True)
            if outcome.fault and traces:
                traces.mkdir(parents=True, exist_ok=True)
                (traces / f"{seed}.trace").write_text(evening.trace(), encoding="utf-8")
        dodged += evening.family.dodged
        moves += len(evening.family.hands.truth.moves)
    print("incidents   buzzes   faults")
    for name in sorted(played):
        print(f"{played[name]:9,}{buzzes[name]:9,}{faults[name]:9,}  {name}")
    print(f"{played.total():9,}{buzzes.total():9,}{faults.total():9,}  in all, among {moves:,} moves")
    print(f"{dodged:,} moves and faces were avoided, because the sensors would have seen the pegs being put right")
    if faults.total():
        raise click.ClickException("the board did not follow every family")


if __name__ == "__main__":
    main()
