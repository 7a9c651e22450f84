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
        # One stretch is often asked about several times, so the answers for the last one are kept.
        self._asked: object = None
        self._fits: dict[Rules, bool] = {}

    def let_stand(self, stretch: Stretch, game: Game) -> bool:
        """Whether any house rule allows what the family has let stand."""
        allowing = self._allowing(stretch, game.rules, _candidates(game.rules))
        self._stood += [(len(game.steps), rule.rules) for rule in allowing]
        return bool(allowing)

    def forget_undone(self, game: Game) -> None:
        self._stood = [(steps, rules) for steps, rules in self._stood if steps < len(game.steps)]

    def to_offer(self, stretch: Stretch, game: Game, *, every_rule: bool) -> HouseRule | None:
        """The rule that allows this mistake, and most of those that were let stand before.

        With `every_rule` it also tries those that allow no earlier one, in case this stretch has two uses.
        """
        stood = Counter(rules for _, rules in self._stood)
        tried = [rule for rule in _candidates(game.rules) if every_rule or stood[rule.rules]]
        fitting = [
            rule
            for rule in self._allowing(stretch, game.rules, tried)
            if self._offered[rule.rules] < MOST_OFFERS
            if stood[rule.rules] or _is_used_twice(stretch, rule.rules, game.rules)
            if not _played_against(game, rule.rules)
        ]
        # Passing explains nearly any pop that was not moved on, so another rule that fits as well comes first.
        best = max(fitting, key=lambda rule: (stood[rule.rules], "may_pass" not in rule.change), default=None)
        self._offered.update([best.rules] if best else [])
        return best

    def _allowing(self, stretch: Stretch, rules: Rules, candidates: list[HouseRule]) -> list[HouseRule]:
        """Those that allow what `rules` do not."""
        asked = stretch, [pop.face for pop, _ in stretch.stood]  # a pop stays the same object when its face is read
        if asked != self._asked:
            self._asked, self._fits = asked, {}

        def fits(these: Rules) -> bool:
            if these not in self._fits:
                self._fits[these] = bool(replay(stretch, these))
            return self._fits[these]

        if not (candidates and stretch.looks_like_play) or fits(rules):
            return []
        return [rule for rule in candidates if fits(rule.rules)]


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
