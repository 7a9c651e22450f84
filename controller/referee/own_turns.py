"""The turns with which a family may be playing on: one of the last two pops, for any colour, as the pegs then stood."""

from controller.referee.account import Account
from controller.referee.context import Context
from controller.referee.explanation import Explanation, Pegs
from controller.referee.habits import MISTAKE, ODD, STRANGER, UNUSUAL, USUAL, StrayKind
from controller.referee.plays import Play, PlayTree, game_from
from controller.referee.pops import LoggedPop, PopLog
from controller.referee.sensors import NEVER
from controller.referee.standing import position_of, turn_for
from controller.rules import Colour, Rolled
from controller.rules.board import HOMES, POPS_AGAIN

__all__: list[str] = []

_MOST_TURNS = 80  # that are remembered
_PAST_A_BUZZ, _PAST_A_SECOND_POP, _UNPROVOKED = 0.75 * USUAL, UNUSUAL, ODD


def cost_of_playing_on(pop: LoggedPop, pops: PopLog, context: Context) -> float:
    if context.invites_playing_on(pop):
        return _PAST_A_BUZZ
    return _PAST_A_SECOND_POP if any(each.amiss for each in pops.live) else _UNPROVOKED


class OwnTurns:
    def __init__(self, context: Context, pops: PopLog) -> None:
        self.work = 0  # done so far, in the units of `Weigher`
        self._context, self._sensors, self._pops = context, context.sensors, pops
        self._turns: dict[object, Play | None] = {}
        self._trees: dict[object, list[Play]] = {}  # the plays of each of those turns, as the sensors are now

    def look(self) -> None:
        self._trees = {}

    def starts(self, account: Account) -> list[tuple[LoggedPop, Pegs]]:
        """Each pop that a peg may be moving for, with the pegs that its turn began from. The likelier comes first."""
        pops = [pop for pop in self._pops.live[-2:] if pop in account.stood]
        if len(pops) > 1 and not self._may_still_move_for(pops[0], pops[1], account):
            del pops[0]
        pops.sort(key=lambda pop: (bool(account.favoured and account.favoured.pop is pop), pop.number), reverse=True)
        return [(pop, pegs) for pop in pops for pegs in account.starts(pop)]

    def plays(self, account: Account, pop: LoggedPop, pegs: Pegs) -> list[Play]:
        roots = self._roots(pop, pegs, sorted(self._movers(account, pop, pegs) - {STRANGER}))
        later = [each for each in self._pops.live[-1:] if each.face and self._is_earned(pop, each, account)]
        for root in roots:
            if (root, *later) not in self._trees:
                self._trees[root, *later] = PlayTree([root], later, self._sensors).plays
                self.work += 2 * len(self._trees[root, *later])
        return [play for root in roots for play in self._trees[root, *later]]

    def cost_of(self, theirs: Explanation, account: Account, pop: LoggedPop) -> float:
        """How badly this turn fits who plays, and the times at which its pegs were lifted."""
        # With all its pegs off the board, the colour in turn has more likely left, so the next one's turn is free.
        discount = theirs.surcharge + USUAL / 2 if theirs.start.turn == self._context.after_a_leaver else 0
        return self._for_its_colour(theirs, account, pop) + self._for_its_timing(theirs, account, pop) - discount

    def _for_its_colour(self, theirs: Explanation, account: Account, pop: LoggedPop) -> float:
        told, colour = self._context.last_told, theirs.start.turn
        cost: float = ODD * (colour not in told.turn.position.colours)
        if pop.face not in told.game.rules.others_enter_on:
            cost += USUAL / 2 * (self._whose(pop, account) not in (None, colour))
        # Until the victim is home, an entry that captures may be that peg put back, beside a home peg in a hand.
        cost += USUAL / 2 * any(move.enters and move.victim and theirs.lacks(move.victim) > 0 for move in theirs.moves)
        # A colour that has lifted a peg for its own roll is not being played past with that roll, unless it is leaving.
        in_hands = () if self._context.after_a_leaver else set(theirs.missing).difference(theirs.at_risk)
        lifted = any(hole in told.turn.paths and self._sensors.changed[hole] > pop.t for hole in in_hands)
        return cost + 2 * MISTAKE * (pop is told.pop and not pop.amiss and lifted)

    def _for_its_timing(self, theirs: Explanation, account: Account, pop: LoggedPop) -> float:
        sensors, last, start = self._sensors, self._pops.live[-1], theirs.start
        sources = [stray.origin for stray in theirs.strays if stray.kind is StrayKind.COUNTING and stray.origin]
        sources += [move.source for move in theirs.moves if not move.enters]
        # A peg that set out before this pop is hardly moving for it, nor is one that was then being counted.
        cost = 2.0 * USUAL * any(NEVER < sensors.changed[hole] < pop.t for hole in sources)
        cost += UNUSUAL * any((pop, hole) in account.counted for hole in sources)
        # A peg that had not come to its end at this pop may still be on its way.
        resting = not (sources or theirs.moves) and any((pop, hole) in account.counted for hole in theirs.pegs)
        cost += USUAL * (resting or start.out != account.as_popped(pop))
        # Nothing shows when a peg left a dead hole, and a board that is right is seldom played past.
        cost += MISTAKE * (not self._context.is_past_a_buzz(pop) and not sensors.dead.isdisjoint(sources))
        # A turn that has begun is more likely finished than given up, so each move since the last pop makes it cheaper.
        cost -= USUAL / 4 * sum(not sensors.has_rested(move.target, last.t) for move in theirs.moves)
        if pop is last:
            return cost
        # The turn of an earlier pop is over if its peg had landed by the last pop, or before another colour began.
        targets = [step.move.target for step in theirs.path if step.move and step.pop is pop]
        others_began = [sensors.changed[h] for h in theirs.missing if theirs.position.occupants[h] != start.turn]
        if targets and sensors.has_rested(targets[-1], max([last.t, *others_began])):
            return cost + ODD
        set_out = start.turn in last.on_their_way or any(theirs.left(move) < last.t for move in theirs.moves[-1:])
        return cost + (-0.75 * USUAL if set_out else USUAL / 4)

    def _movers(self, account: Account, pop: LoggedPop, pegs: Pegs) -> set[Colour]:
        """The colours whose turn this pop could be, going by the pegs that have moved since."""
        position = self._context.last_told.turn.position
        arrived, lifted = ({colour for _, colour in some} for some in (account.out - pegs, pegs - account.out))
        captures = not arrived and any(self._sensors.came_home(colour, pop.t) for colour in lifted - {STRANGER})
        if captures or (pop.face in self._context.last_told.game.rules.others_enter_on and (arrived or lifted)):
            return set(position.colours)
        return arrived or {*lifted, self._whose(pop, account) or position.turn}

    def _whose(self, pop: LoggedPop, account: Account) -> Colour | None:
        """Whose pop this is for a family that takes turns, counting from whoever moved last or was skipped.

        None if nobody has done either since the last move that was announced.
        """
        position, rules = self._context.last_told.turn.position, self._context.last_told.game.rules
        turn, pegs, last_face = None, position.out, None
        for each in (each for each in self._pops.unplayed if each.number <= pop.number and each in account.stood):
            # After a face that gives free entries any colour may arrive, so that does not show whose pop it was.
            if (arrived := account.stood[each] - pegs) and not (turn and last_face in rules.others_enter_on):
                turn = min((colour for _, colour in arrived if colour != STRANGER), default=turn)
            if (last := turn or each.skippable) and not (turn and last_face == POPS_AGAIN):
                turn = next(filter(position.plays, position.others(last)), last) if last in position.colours else None
            pegs, last_face = account.stood[each], each.face
        return turn

    def _roots(self, pop: LoggedPop, pegs: Pegs, colours: list[Colour]) -> list[Play]:
        """Each of these colours' roll of this pop, from these pegs."""
        if len(self._turns) > _MOST_TURNS:
            self._turns.clear()
        new = [colour for colour in colours if (pop, pop.face, pegs, colour) not in self._turns]
        standing = position_of(self._context.last_told.turn.position, pegs) if new else None
        for colour in new:
            position = turn_for(standing, colour)
            game = game_from(position, self._context.last_told.game.rules) if position else None
            rolled = game.then(Rolled(pop.face)) if game and pop.face and not game.over else game
            self._turns[pop, pop.face, pegs, colour] = Play(rolled, pop.t, pop=pop) if rolled else None
        self.work += 3 * len(new)
        return [root for colour in colours if (root := self._turns[pop, pop.face, pegs, colour])]

    def _is_earned(self, pop: LoggedPop, later: LoggedPop, account: Account) -> bool:
        """Whether the family has popped a 6 after the buzz, and popped again before its peg came down."""
        six = pop.face == POPS_AGAIN and not self._context.last_told.game.rules.may_pass
        if not (six and self._context.invites_playing_on(pop) and later.number == pop.number + 1):
            return False
        return (
            later in account.stood
            and account.as_popped(later) <= account.stood[pop] | self._context.last_told.turn.position.out
        )

    def _may_still_move_for(self, pop: LoggedPop, later: LoggedPop, account: Account) -> bool:
        if later.number != pop.number + 1:
            return False
        if account.favoured and account.favoured.move and account.favoured.pop is pop:
            return True  # that move has just been seen
        arrived = {colour for _, colour in account.out - account.stood[pop]}
        goes_on = bool(later.on_their_way & arrived if arrived else later.on_their_way)
        return goes_on or self._is_earned(pop, later, account) or self._may_enter_for(pop, later, account)

    def _may_enter_for(self, pop: LoggedPop, later: LoggedPop, account: Account) -> bool:
        """A home peg may have been in a hand all along, so that no sensor saw it set out."""
        rules, start, stood = (
            self._context.last_told.game.rules,
            self._context.last_told.turn.position.board.start,
            account.stood[later],
        )
        entered = [colour for colour in HOMES if (start(colour), colour) in account.out - stood]
        only_entries = len(entered) == len(account.out - stood) and bool(entered or account.out == stood)
        # After second pops, only the face that the die shows is excused.
        in_time = self._context.wanted or not any(self._sensors.left_home(colour, later.t) for colour in entered)
        unmoved = stood <= account.stood[pop] or pop.face in rules.others_enter_on
        return pop.may_bring_out(rules) and only_entries and bool(in_time) and unmoved
