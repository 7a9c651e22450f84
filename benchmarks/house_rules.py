"""Families with a house rule that they have not set: python -m benchmarks.house_rules [--games N]"""

import click

from rigs.hidden_holes import CameraBoard
from rigs.house_rule_families import HOUSE_RULES, only_miscounting, with_a_house_rule
from rigs.trial import BareBoard

FIRST_SEED = 1_000_000  # clear of the seeds in the tests


@click.command()
@click.option("--games", default=200, help="For each rule, and for the family that only miscounts.")
@click.option("--seed", "first", default=FIRST_SEED)
@click.option("--hands", type=click.Choice(["tidy", "clumsy"]), default="tidy")
@click.option("--only", default="", help="Just the rules with these words in their names, or: miscount")
@click.option("--camera", is_flag=True, help="As a camera reports it: with colours, and holes that hands hide.")
def main(games, first, hands, only, camera):
    seeds, board = range(first, first + games), CameraBoard if camera else BareBoard
    for name, change in ((name, change) for name, change in HOUSE_RULES.items() if only in name):
        asked = {seed: with_a_house_rule(seed, change, hands, board) for seed in seeds}
        asked = {seed: its.offered for seed, its in asked.items() if its.counts}
        missed = {seed: offered for seed, offered in asked.items() if offered[:1] != [change]}
        print(f"{name}: asked about by its third use in {len(asked) - len(missed)} of {len(asked)} games", missed or "")
    if only in "miscount":
        asked = {seed: offered for seed in seeds if (offered := only_miscounting(seed, board).offered)}
        print(f"only miscounting: asked about a rule in {len(asked)} of {games} games", asked or "")


if __name__ == "__main__":
    main()
