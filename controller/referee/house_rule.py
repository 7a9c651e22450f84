"""Learns a family's house rule, by replaying what they did under each single change to the rules."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice, pairwise
from typing import Any, NamedTuple

from controller.messages import Words, say
from controller.messages.house_rules import label
from controller.messages.languages import has_message
from controller.referee.explanation import Pegs
from controller.referee.pops import LoggedPop
from controller.rules import CLASSIC, Game, Position, Roll, Rules, legal_moves
from controller.rules.board import HOMES
from controller.rules.house import single_changes
from controller.rules.turns import pop

__all__: list[str] = []

MOST_OFFERS = 2  # of one rule, in one game
_ROLLS_CHECKED = 60


class Replayed(NamedTuple):
    """The family's play, as one rule would have it."""

    change: Mapping[str, Any]
    rules: Rules
    position: Position  # after the last peg that moved
    faces: tuple[int, ...]  # of the pops since


@dataclass
class Stretch:
    """All that has happened since a position on which the board and the family agreed."""

    start: Position
    stood: Sequence[tuple[LoggedPop, Pegs]]  # each pop, with the pegs as they stood at it
    now: Pegs

    @property
    def cuts(self) -> list[int]:
        """The places in `stood` of the pops that follow a move."""
        return [n for n in range(1, len(self.stood)) if self.stood[n][1] != self.stood[n - 1][1]]

    def before(self, cut: int) -> "Stretch":
        return Stretch(self.start, self.stood[:cut], self.stood[cut][1])

    @property
    def afterwards(self) -> list[Pegs]:
        """The pegs as each pop's turn left them."""
        return [*(pegs for _, pegs in self.stood[1:]), self.now]

    @property
    def looks_like_play(self) -> bool:
        """Under any rules, a pop sends at most one peg on, and no peg goes home but for a capture."""
        start = self.start.board.start
        for before, after in pairwise([self.start.out, *self.afterwards]):
            moved_on = [hole for hole, colour in after - before if colour not in HOMES or hole != start(colour)]
            if len(moved_on) > 1 or after < before:
                return False
        return True


class RuleLearner:
    def __init__(self) -> None:
        # For each mistake that was let stand: how many steps the game then had, and each of the rules that allow it.
        self._stood: list[tuple[int, Rules]] = []
        self._offered: Counter[Rules] = Counter()
        self._fitted_none: tuple[Stretch, Game] | None = None

    def let_stand(self, stretch: Stretch, game: Game) -> None:
        self._stood += [
            (len(game.steps), each.rules) for each in allowing(stretch, game.rules, _candidates(game.rules))
        ]

    def forget_undone(self, game: Game) -> None:
        self._stood = [(steps, rules) for steps, rules in self._stood if steps < len(game.steps)]

    def to_offer(self, stretch: Stretch, game: Game) -> Replayed | None:
        """The rule that allows this mistake, and most of those that were let stand before."""
        if (stretch, game) == self._fitted_none:  # two pegs are often blamed at one instant
            return None
        stood = Counter(rules for _, rules in self._stood)
        unasked = [each for each in _candidates(game.rules) if self._offered[each[1]] < MOST_OFFERS]
        broken_before = any(not replay(stretch.before(cut), {}, game.rules) for cut in stretch.cuts[-1:])
        tried = [each for each in unasked if broken_before or stood[each[1]]]
        fitting = [
            replayed
            for replayed in allowing(stretch, game.rules, tried)
            if stood[replayed.rules] or _is_used_twice(stretch, replayed, game.rules)
            if not _played_against(game, replayed.rules)
        ]
        # Passing explains nearly any pop that was not moved on, so another rule that fits as well comes first.
        best = max(fitting, key=lambda r: (stood[r.rules], "may_pass" not in r.change), default=None)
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
def _candidates(rules: Rules) -> list[tuple[Mapping[str, Any], Rules]]:
    return [(change, Rules.from_data(change, rules)) for change in single_changes(rules)]


def allowing(
    stretch: Stretch, rules: Rules, candidates: Sequence[tuple[Mapping[str, Any], Rules]]
) -> Iterator[Replayed]:
    if candidates and stretch.looks_like_play and not replay(stretch, {}, rules):
        yield from filter(None, (replay(stretch, change, changed) for change, changed in candidates))


def replay(stretch: Stretch, change: Mapping[str, Any], rules: Rules) -> Replayed | None:
    """None where these rules do not lead from pop to pop to the pegs as they stood."""
    roll: Roll | None = None
    position = moved = stretch.start
    faces: list[int] = []
    for (popped, _), pegs in zip(stretch.stood, stretch.afterwards, strict=False):
        if roll and roll.moves and not roll.move:
            if roll.free or not rules.may_pass:
                return None
            roll = roll.declined()
            position = roll.after
        if not popped.face:
            continue
        roll = pop(position, popped.face, rules, roll)
        faces.append(popped.face)
        while (position := roll.after).out != pegs:
            made = (m for m in roll.moves if (m.target, m.colour) in pegs and not roll.move and m.after.out <= pegs)
            if (move := next(made, None)) is None:
                return None
            roll = roll.played(move)
            moved, faces = roll.after, []
    return Replayed(change, rules, moved, tuple(faces)) if position.out == stretch.now else None


def _is_used_twice(stretch: Stretch, replayed: Replayed, rules: Rules) -> bool:
    """Whether the family broke `rules` in this way, popped on, and has broken them again before any legal move."""
    for cut in stretch.cuts:
        before = stretch.before(cut)
        theirs = replay(before, replayed.change, replayed.rules)
        if theirs and not replay(before, {}, rules):
            return not replay(Stretch(theirs.position, stretch.stood[cut:], stretch.now), {}, rules)
    return False


def _played_against(game: Game, rules: Rules) -> bool:
    """Whether the family has lately made more than one move that these rules forbid."""
    against = 0
    for roll in islice(_latest_first(game.last), _ROLLS_CHECKED):
        if roll.move and not roll.free:
            routes = [(move.source, move.target) for move in legal_moves(roll.position, roll.die, rules)]
            against += (roll.move.source, roll.move.target) not in routes
    return against > 1


def _latest_first(roll: Roll | None) -> Iterator[Roll]:
    while roll:
        yield roll
        roll = roll.earlier
