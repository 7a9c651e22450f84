"""What an account pays for good when a peg comes down, and for which pop that peg has come down."""

from controller.referee.account import Account, PassingPeg
from controller.referee.context import Context
from controller.referee.habits import A_CARRY, A_STEP, MISTAKE, ODD, UNUSUAL, Displaced, StrayKind
from controller.referee.own_turns import cost_of_playing_on
from controller.referee.pops import Fate, LoggedPop, PopLog
from controller.referee.sensors import FOR_EVER, NEVER
from controller.rules import HOME, Colour, Hole
from controller.rules.board import HOME_OF, HOMES, TRACK

__all__: list[str] = []

_ONE_WAY_HOME = 6000  # ms. Two rests of a peg in passing that begin closer together than this are one trip


def _are_neighbours(one: Hole, other: Hole) -> bool:
    return one in TRACK and other in (TRACK[TRACK.index(one) - 1], TRACK[TRACK.index(one) + 1 - len(TRACK)])


class LandingCosts:
    def __init__(self, context: Context, pops: PopLog) -> None:
        self._context, self._sensors, self._pops = context, context.sensors, pops

    def pay_for(self, account: Account, hole: Hole) -> None:
        """What may be a move under way costs only while it lasts, and adds nothing to the account's past."""
        best = account.best
        # If this landing is a move, a peg that is still in the hole where that move began has become a mistake.
        sources = [move.source for move in best.moves if move.target == hole]
        for peg, (habit, cost) in best.displaced.items():
            if peg.place == hole and habit.kind is StrayKind.PASSING:
                account.passing = self._rest(account, peg, cost)
                account.past += account.passing.paid
            elif peg.place in (hole, *sources) and habit.kind is StrayKind.WRONG:
                account.past += cost
        if best.surcharge >= MISTAKE:  # playing on is no excuse where it is no likelier than a mistake
            account.past += account.by_the_rules.cost_at(hole)

    def pay_again(self, account: Account) -> None:
        """If a peg that was paid for as one in passing has turned out to be misplaced."""
        rest = account.passing
        rests = rest and rest.hole in account.pegs and self._sensors.changed[rest.hole] == rest.t
        if rest and rests and (cost := account.by_the_rules.cost_at(rest.hole)) >= MISTAKE:
            account.past += cost - rest.paid + self._cost_of_coming_late(account, rest.hole)
            account.passing = None

    def note_if_late(self, account: Account, hole: Hole) -> None:
        """A peg that set out before a pop and comes down after it stands, for that pop, where it comes down."""
        best = account.best
        stray = next((stray for stray in best.strays if hole in stray.holes), None)
        step = next((step for step in best.path if step.move and step.move.target == hole), best.play)
        move = step.move if step.move and step.move.target == hole else None
        soonest, set_out = self._sensors.changed_soonest, best.left_soonest(move) if move else FOR_EVER
        if stray and stray.origin:
            set_out = soonest[hole if stray.origin in self._sensors.dead else stray.origin]
        landed, board = (hole, account.pegs[hole]), account.by_the_rules
        overtaken = next((board.overtaken_roll(stray) for stray in board.strays if hole in stray.holes), None)
        owes_a_move = any(owed.colour == account.pegs[hole] for owed in self._context.last_told.turn.moves)
        if overtaken and (overtaken.move or best is board) and board.play.pop in self._pops.live:
            account.stand_for(board.play.pop, for_certain=False)
        elif account.playing_on and owes_a_move and step.pop and step.pop.fate is Fate.HELD and set_out < step.pop.t:
            # Red owes a 3, green pops a 4, and red's peg lands four on. Red may just have miscounted the 3.
            account.stand_for(step.pop, for_certain=False)
        for pop in (pop for pop in self._pops.live[-2:] if pop in account.stood):
            if landed in account.stood[pop] and not (move or stray):
                continue  # it was only lifted and put back
            if stray and soonest[hole] < pop.t:  # a hand hid this hole at the pop, so the peg may have been in it
                account.stand_for(pop, for_certain=False, but=self._moved_since(pop, account, hole))
                continue
            for_an_earlier_pop = not stray or stray.kind is StrayKind.COUNTING
            if (for_an_earlier_pop and hole in HOME_OF) or (step.pop and step.pop.number >= pop.number):
                continue
            free_entry = move and step.game.rolled and step.game.rolled.why_passed  # it needs no pop of its own
            held = pop.fate is not Fate.LOOSE or account.playing_on or free_entry
            in_order = for_an_earlier_pop and held and (stray or move or not best.strays)
            # A peg that has been blamed is being moved for that pop, or put right.
            if (set_out < pop.t or in_order) and (account.playing_on or not self._context.wanted):
                account.stand_for(pop, for_certain=not (best.strays or best.missing))
        if stray and not stray.may_pass:
            account.past += self._cost_of_coming_late(account, hole)

    def _moved_since(self, pop: LoggedPop, account: Account, hole: Hole) -> set[Hole]:
        """The holes that other colours than the one in this hole were seen to leave or reach after the pop."""
        others = (other for other, colour in account.out ^ account.stood[pop] if colour != account.pegs[hole])
        return {other for other in others if self._sensors.changed_soonest[other] > pop.t}

    def _cost_of_coming_late(self, account: Account, hole: Hole) -> float:
        """Playing on does not pay for the misplaced pegs that it starts from. One that landed late pays here."""
        peg, landed, cost = (hole, account.pegs[hole]), self._sensors.changed[hole], account.by_the_rules.cost_at(hole)
        pops = [pop for pop in self._pops.live[-2:] if pop.t <= landed and peg in account.stood.get(pop, ())]
        return max([0, *(cost - cost_of_playing_on(pop, self._pops, self._context) for pop in pops)])

    def _rest(self, account: Account, peg: Displaced, cost: float) -> PassingPeg:
        """A peg in passing pays once for its whole way. While another peg is in the air, it pays as a misplaced one."""
        last, changed = account.passing, self._sensors.changed
        now = changed[peg.place]
        if last and last.colour == peg.colour and last.paid <= UNUSUAL and now - last.t < _ONE_WAY_HOME:
            paid, next_door = 0.0, _are_neighbours(last.hole, peg.place) and now - changed[last.hole] < A_STEP
        else:
            paid, next_door = cost, False
        if not next_door and self._another_is_in_the_air(account, peg):
            # A misplaced peg pays on landing and while it rests. One that has gone the count is only out of turn.
            paid = (ODD if account.best.has_gone_the_count(peg) else 2 * account.best.cost_if_misplaced(peg)) - cost
        return PassingPeg(peg.colour, peg.place, now, paid)

    def _another_is_in_the_air(self, account: Account, peg: Displaced) -> bool:
        """Pegs of the same capture do not count, nor do other colours lifted before the capturer landed."""
        best, told, changed = account.best, self._context.last_told, self._sensors.changed
        captured = changed[peg.origin] if peg.origin != HOME else best.last_captured(peg.colour) or NEVER
        landed = max([captured, *(changed[move.target] for move in best.moves if move.victim == peg.colour)])
        others = best.in_the_air - {peg.origin, *best.at_risk, *best.at_risk.get(peg.origin, ())}
        movers = set(told.turn.paths).difference(*told.turn.capturers.values())
        others = {hole for hole in others if changed[hole] >= landed or hole in movers}
        # This play may pass over the roll that is owed, although its colour has lifted a peg for it.
        mover = told.turn.position.turn
        lifted = told.turn.moves and mover in account.lacking(told.turn.position.out)
        passed_over = lifted and told not in best.path and peg.colour != mover
        short = (colour for colour in best.away if colour != peg.colour and best.lacks(colour) > 0)
        entering = peg.origin == HOME and any(self._may_be_entering(colour, peg.place, captured) for colour in short)
        return bool(others or passed_over or entering)

    def _may_be_entering(self, colour: Colour, hole: Hole, since: int) -> bool:
        lately = max(since, self._sensors.changed[hole] - A_CARRY)
        position = self._context.last_told.turn.position
        on_its_way = hole in position.board.steps[colour]
        plausible = (colour == position.turn and on_its_way) or hole == position.board.start(colour)
        return plausible and any(self._sensors.emptied[home] >= lately for home in HOMES[colour])
