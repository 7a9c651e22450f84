"""The offer of a house rule: when it is made, how long it stands, and what accepting it does."""

from collections.abc import Callable, Iterator
from functools import partial

from controller.messages import say
from controller.referee.house_rule import HouseRule, RuleLearner, question_about
from controller.referee.judge import Judge
from controller.referee.judgments import Judgment
from controller.referee.offers import Cause, Proposal, What
from controller.referee.pops import Fate
from controller.referee.replaying import Stretch, replay
from controller.referee.sensors import FOR_EVER
from controller.rules import Game, Rules, Why

__all__: list[str] = []

_OUTLASTS = 120_000  # ms, for which a rule stays on offer after the family has played on
_A_MOMENT = 50  # ms. Trying every rule waits this long, so that it holds up no buzz, no ruling and no light


class RuleOffer:
    """`adopt` is told the rules when the family has accepted a change to them."""

    def __init__(self, judge: Judge, adopt: Callable[[Rules], None]) -> None:
        self.still_looking = False  # the rules that allow no earlier mistake have yet to be tried on this one
        self._judge, self._adopt = judge, adopt
        self._learner = RuleLearner()
        self._objection: object = None  # the last one for which a rule was looked for
        self._rule: HouseRule | None = None  # on offer
        self._found_after: int | None = None  # the time of the buzz that it was found for
        self._played_on: int | None = None  # since it was offered
        self._to_learn: list[tuple[Stretch, Game]] = []  # what has been let stand, and not yet tried under every rule

    @property
    def covers_the_mistake(self) -> bool:
        """Whether it takes the place of the offer to let the pegs stand."""
        same_mistake = not self._played_on and self._found_after == self._buzzed
        return bool(self._rule and (same_mistake or replay(self._stretch(), self._rule.rules)))

    @property
    def _buzzed(self) -> int | None:
        return self._judge.complaint.buzzed if self._judge.complaint else None

    def look(self) -> None:
        judge = self._judge
        objects = bool(judge.complaint or judge.popped_twice)
        if judge.rewritten:
            self._learner.forget_undone(judge.game)
            self._to_learn.clear()
        if self._rule and (judge.rewritten or not (objects or self._played_on)):
            self._rule = None
        if not objects:
            self._objection, self.still_looking = None, False
        elif not (self._rule or judge.awaiting_face):
            objection = judge.complaint and tuple(judge.complaint.strays), judge.search.pops[-1:]
            if objection != self._objection:
                self._objection = objection
                self._look_for_a_rule(every_rule=False)
                self.still_looking = not self._rule and self._is_a_further_mistake()

    def findings(self, t: int) -> Iterator[Judgment]:
        if self._to_learn:
            yield Judgment(("learn", len(self._to_learn)), _A_MOMENT, partial(self._learn, t))
        elif self.still_looking:
            key = "every rule", self._judge.board.sensors.version
            yield Judgment(key, _A_MOMENT, partial(self._look_for_a_rule, every_rule=True))
        if self._rule and self._played_on:
            yield Judgment(("rule", self._played_on), _OUTLASTS, partial(setattr, self, "_rule", None))

    def causes(self) -> Iterator[Cause]:
        if rule := self._rule:
            question = question_about(rule.change, self._judge.game.rules)
            yield Cause(Proposal(What.RULE, question, rule=rule.change), 0, self._take_up_rule)

    def before_a_pop(self) -> None:
        """The move may fit the roll that stands, and the second pops be a rule of the house all the same."""
        judge = self._judge
        moved = judge.popped_twice and judge.search.told.move and not judge.complaint
        if moved and self._learner.let_stand(self._stretch(), judge.game):
            judge.search.agreed = judge.search.from_here(judge.game)

    def let_stand(self, t: int) -> None:
        """The family is overruling the board."""
        self._to_learn.append((self._stretch(), self._judge.game))
        self._played_on = self._played_on or t

    def _learn(self, t: int) -> None:
        """The move with which the family overruled the board may itself be a rule's second use."""
        stretch, game = self._to_learn.pop(0)
        if not self._rule:
            self._rule, self._played_on = self._learner.to_offer(stretch, game, every_rule=True), t
        self._learner.let_stand(stretch, game)

    def _look_for_a_rule(self, *, every_rule: bool) -> None:
        self._rule = self._learner.to_offer(self._stretch(), self._judge.game, every_rule=every_rule)
        self._found_after, self._played_on, self.still_looking = self._buzzed, None, False

    def _is_a_further_mistake(self) -> bool:
        """Whether the family has broken the rules earlier in this stretch, and has popped since."""
        stretch = self._stretch()
        return bool(stretch.cuts) and not replay(stretch.before(stretch.cuts[-1]), self._judge.game.rules)

    def _stretch(self) -> Stretch:
        (position, first), account = self._judge.search.agreed, self._judge.account
        stood = [(pop, account.as_popped(pop)) for pop in account.stood if pop.number >= first]
        counting = self._judge.counting_on
        return Stretch(position, stood, counting.start.out if counting else account.best.standing)

    def _take_up_rule(self, t: int) -> None:
        """The pegs stand, and the pops made since the last peg moved are rolled again under the new rule."""
        judge, rule = self._judge, self._rule
        assert rule is not None
        game, self._rule, pops = judge.game, None, judge.search.pops
        position, faces, held, popped = game.position, [game.die], pops.waiting, judge.search.told.turn.popped
        written = int(bool(game.die))  # how many of those faces the game has already
        if played := replay(self._stretch(), rule.rules):
            written = sum(pop.fate is Fate.ROLLED for pop in played.rolled)
            position, faces, held = played.position, [pop.face for pop in played.rolled], list(played.waiting)
            popped = played.rolled[-1].t if played.rolled else t
            for pop in played.rolled:
                pop.fate = Fate.ROLLED
        pops.spend(pops[-1].t if judge.awaiting_face else FOR_EVER)
        judge.played_past.forget()
        judge.scorer.withdraw_rolls(written)
        judge.rule(Why.RULE, position, say("ruled_rule"), t, rule=rule.change)
        judge.roll_again(filter(None, faces), popped, [*held, *pops.live])
        self._adopt(judge.game.rules)
