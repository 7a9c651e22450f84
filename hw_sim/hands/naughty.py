"""Clumsy hands that also break the rules, and mend it once they have been buzzed at."""

from collections.abc import Sequence

from hw_sim.hands.clumsy import ClumsyHands
from hw_sim.hands.tasks import TOO_SHORT, VICTIM_IN_ITS_LANE, Advice, Blunder, Route, Slip, Task
from hw_sim.hands.tidy import Slips
from hw_sim.timeline import Script

BUZZ_AT_A_SECOND_POP_WITHIN = 1000


class NaughtyHands(ClumsyHands):
    def _before_the_pop(self, slips: Slips) -> Script:
        yield from super()._before_the_pop(slips)
        if self._random.random() < 0.06:
            yield from self._slip(slips(), mend_by=None)

    def _misbehave(self, task: Task, slips: Slips) -> Script:
        popped_again = not task.may_pop_again and self._random.random() < 0.04
        if popped_again:
            yield from self._pop_again(task)
        if self._random.random() < 0.2:
            # After another pop, a move by another colour may be the family playing on.
            fair = [slip for slip in slips() if not popped_again or slip.route.colour == task.route.colour]
            yield from self._slip(fair, mend_by=task.route)

    def _pop_again(self, task: Task) -> Script:
        yield 300
        if self.left_alone([task.route.colour, *task.in_play]):
            advice = {"already_popped": (task.route.colour, self.truth.faces[-1])}
            self._blundered("a second pop", BUZZ_AT_A_SECOND_POP_WITHIN, advice)
            while self._habit("the dome mashed", 0.4):
                yield self._pop_in_vain() + self._between(100, 2500)
            # The die ends on the face that counts, since moving any other that it showed would be the same mistake.
            yield self.table.surface.throw(self.truth.faces[-1], pressed=True) + self._between(1000, 2000)

    def _slip(self, slips: Sequence[Slip], mend_by: Route | None) -> Script:
        while self._siblings.knocked:
            yield 100
        slips = [slip for slip in slips if slip.route.source or self.table.at_home(slip.route.colour)]
        if not slips:
            return
        kind = self._random.choice(sorted({slip.kind for slip in slips}))
        slip = self._random.choice([slip for slip in slips if slip.kind == kind])
        route, table = slip.route, self.table
        if kind == VICTIM_IN_ITS_LANE and route.colour in self._siblings.keepsakes:
            self._siblings.keepsakes.remove(route.colour)
        else:
            table.lift(route.source or self._random.choice(table.at_home(route.colour)))
        yield self._between(200, 900)
        yield from self._count(route.colour, route.path if self._random.random() < 0.3 else ())
        victim = table.lift(route.target) if route.victims else None
        yield self._between(100, 400)
        self._seat(route.target, route.colour)
        if kind == TOO_SHORT:
            self._counts(route.target, route.colour, len(route.path) + 1, slip.buzz_within)
        else:
            self._arrived(route)
        if victim:
            # Only a full home shows that the peg was sent there.
            yield from self._hand_back(victim)
            self._go_home(victim)
        self._blundered(kind, slip.buzz_within, slip.advice, sooner=slip.sooner)
        yield slip.buzz_within + self.buzz_lag_ms + self._between(100, 2000)
        if route.source not in self.dead and self._habit("a pop while the board is wrong", 0.15):
            yield self._pop_in_vain() + self._between(200, 1000)
        if self._habit("a mistake left standing", 0.05):
            yield self._between(5000, 30000)
        yield from self._mend(route, victim, mend_by)

    def _hand_back(self, colour: str) -> Script:
        self._siblings.reserved = {*self._siblings.reserved, colour}
        while colour in self._siblings.keepsakes:
            self._siblings.keepsakes.remove(colour)
            self._go_home(colour)
        yield self._between(100, 500)

    def _mend(self, wrong: Route, victim: str | None, right: Route | None) -> Script:
        self.table.lift(wrong.target)
        self._doubted = wrong.source in self.dead
        yield self._between(200, 900)
        if victim:
            self.table.lift(self._random.choice(self.table.at_home(victim)))
            yield self._between(200, 600)
            self._seat(wrong.target, victim)
            yield self._between(100, 500)
        same_peg = right and (right.colour, right.source) == (wrong.colour, wrong.source) and not right.victims
        if right and same_peg and self._habit("a mistake mended straight on the target", 0.6):
            self._seat(right.target, right.colour)
            self._arrived(right)
            self._landed(right)
        else:
            self._seat(wrong.source or self._random.choice(self.table.room_at_home(wrong.colour)), wrong.colour)
            yield self._between(200, 1000)

    def _blundered(self, kind: str, buzz_within: int, advice: Advice, *, sooner: bool = False) -> None:
        self.truth.mistakes.append(blunder := Blunder(self._now, kind, buzz_within, sooner))
        self.truth.advice[blunder] = advice

    def _pop_in_vain(self) -> int:
        return self.table.surface.throw(self._between(1, 6), pressed=True)
