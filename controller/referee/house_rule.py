"""Learns a family's house rule, by replaying what they did under each single change to the rules."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

from controller.messages import Words, say
from controller.messages.house_rules import label
from controller.messages.languages import has_message
from controller.referee.replaying import Stretch, replay
from controller.rules import CLASSIC, Game, Rules, Ruling, legal_moves
from controller.rules.house import single_changes

__all__: list[str] = []

MOST_OFFERS = 2  # of one rule, in one game
_ROLLS_CHECKED = 60


class HouseRule(NamedTuple):
    change: Mapping[str, Any]
    rules: Rules  # with that change


class RuleLearner:
    def __init__(self) -> None:
        # For each mistake that was let stand: how many steps the game then had, and each of the rules that allow it.
        self._stood: list[tuple[int, Rules]] = []
        self._offered: Counter[Rules] = Counter()
        self._fitted_none: tuple[Stretch, Game] | None = None

    def let_stand(self, stretch: Stretch, game: Game) -> bool:
        """Whether any house rule allows what the family has let stand."""
        allowing = _allowing(stretch, game.rules, _candidates(game.rules))
        self._stood += [(len(game.steps), rule.rules) for rule in allowing]
        return bool(allowing)

    def forget_undone(self, game: Game) -> None:
        self._stood = [(steps, rules) for steps, rules in self._stood if steps < len(game.steps)]

    def to_offer(self, stretch: Stretch, game: Game) -> HouseRule | None:
        """The rule that allows this mistake, and most of those that were let stand before."""
        if (stretch, game) == self._fitted_none:  # two pegs are often blamed at one instant
            return None
        stood = Counter(rules for _, rules in self._stood)
        broken_before = any(not replay(stretch.before(cut), game.rules) for cut in stretch.cuts[-1:])
        tried = [rule for rule in _candidates(game.rules) if broken_before or stood[rule.rules]]
        fitting = [
            rule
            for rule in _allowing(stretch, game.rules, tried)
            if self._offered[rule.rules] < MOST_OFFERS
            if stood[rule.rules] or _is_used_twice(stretch, rule.rules, game.rules)
            if not _played_against(game, rule.rules)
        ]
        # Passing explains nearly any pop that was not moved on, so another rule that fits as well comes first.
        best = max(fitting, key=lambda rule: (stood[rule.rules], "may_pass" not in rule.change), default=None)
        self._offered.update([best.rules] if best else [])
        self._fitted_none = None if best else (stretch, game)
        return best


def question_about(change: Mapping[str, Any], rules: Rules) -> Words:
    """In the family's words where there is an `offer_rule_NAME_VALUE`, and else by the rule's label."""
    ((name, value),) = change.items()
    added = [item for item in value if item not in getattr(rules, name)] if isinstance(value, list) else [value]
    keys = [f"offer_rule_{name}_{str(item).lower()}" for item in added] + [f"offer_rule_{name}"] * bool(added)
    if key := next(filter(has_message, keys), None):
        return say(key, die=added[0])
    turned_on = added and value != getattr(CLASSIC, name)
    return say("offer_rule_on" if turned_on else "offer_rule_off", rule=label(name))


@lru_cache(maxsize=4)
def _candidates(rules: Rules) -> list[HouseRule]:
    return [HouseRule(change, Rules.from_data(change, rules)) for change in single_changes(rules)]


def _allowing(stretch: Stretch, rules: Rules, candidates: list[HouseRule]) -> list[HouseRule]:
    if not candidates or not stretch.looks_like_play or replay(stretch, rules):
        return []
    return [rule for rule in candidates if replay(stretch, rule.rules)]


def _is_used_twice(stretch: Stretch, theirs: Rules, rules: Rules) -> bool:
    """Whether the family broke `rules` in this way, popped on, and has broken them again before any legal move."""
    for cut in stretch.cuts:
        before = stretch.before(cut)
        if (first := replay(before, theirs)) and not replay(before, rules):
            since = [(pop, before.now) for pop in (*first.rolled, *first.waiting)]
            return not replay(Stretch(first.position, [*since, *stretch.stood[cut:]], stretch.now), rules)
    return False


def _played_against(game: Game, rules: Rules) -> bool:
    """Whether the family has lately made more than one move that these rules forbid.

    The last move, or one just before a ruling, does not count, since its peg may only have been counted over that hole.
    """
    steps = pairwise(game.steps[-_ROLLS_CHECKED:])
    made = [roll.move for roll, later in steps if roll.move and not (roll.free or isinstance(later, Ruling))]
    allowed = ([(legal.source, legal.target) for legal in legal_moves(m.before, m.die, rules)] for m in made)
    return sum((move.source, move.target) not in routes for move, routes in zip(made, allowed, strict=True)) > 1
