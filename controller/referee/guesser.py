"""Which peg could have come down on a hole."""

from collections import Counter
from collections.abc import Iterator
from operator import itemgetter

from controller.referee.account import Account
from controller.referee.context import Context
from controller.referee.habits import MISTAKE, ODD, STRANGER, UNHEARD_OF, UNUSUAL, USUAL
from controller.referee.sensors import A_TOUCH, NEVER
from controller.referee.weigher import Weigher
from controller.rules import Colour, Hole, Position
from controller.rules.board import HOME_OF, HOMES, PEGS

__all__: list[str] = []

_IN_THE_BOX_AFTER = 60_000  # ms


class Guesser:
    def __init__(self, context: Context, weigher: Weigher) -> None:
        self._context, self._sensors, self._weigher = context, context.sensors, weigher
        self.played = set(self._position.colours)  # at any time in this game
        self.last_lifted = dict.fromkeys([*HOMES, STRANGER], NEVER)

    @property
    def _position(self) -> Position:
        return self._context.last_told.turn.position

    def guesses(self, accounts: list[Account], hole: Hole) -> Iterator[Account]:
        """The likeliest come first, of whichever account. A stray magnet is a guess only while no peg fits well."""
        ranked, by_the_rules = [], self._expected_in(hole)
        for account in accounts:
            own_moves = account.favoured.turn.all_moves if account.favoured else ()
            expected = by_the_rules | {move.colour for move in own_moves if move.target == hole}
            for n, guess in enumerate(self._pegs(account, hole, expected)):
                if hole in guess.in_the_wrong_home:
                    guess.past += ODD if self._is_a_prisoner(guess.pegs[hole], hole) else UNHEARD_OF - UNUSUAL
                ranked.append((guess.past + n * ODD * (guess.pegs[hole] not in expected), guess))
        for _, guess in sorted(ranked, key=itemgetter(0)):
            if guess.pegs[hole] != STRANGER or guess.past + ODD < self._weigher.bar:
                yield guess

    def _pegs(self, account: Account, hole: Hole, expected: set[Colour | None]) -> Iterator[Account]:
        """One account for each peg that it could be, the likelier ones first."""
        sensors, seen, home = self._sensors, self._sensors.colours.get(hole), HOME_OF.get(hole)
        if seen and account.pegs.get(hole) == seen:
            yield account.changed({})
            return
        loose = self._off_the_board(account, hole, expected)
        owner = self._position.occupants.get(hole)
        asked_back = hole in self._context.wanted and owner in account.lacking(self._position.out)
        for colour in [seen] if seen else loose:
            cost: float = UNUSUAL * (asked_back and colour != owner) + UNHEARD_OF * (colour not in loose)
            yield account.changed({hole: colour}, cost)
        for other in sorted(sensors.hidden.intersection(account.pegs)):
            if account.pegs[other] == seen or not seen:
                yield account.changed({hole: account.pegs[other]}, USUAL / 2, without=[other])
        if home and home not in loose and seen in (None, home):
            for cost, taken, capturer in self._overlooked_captures(account, home, loose):
                yield account.changed({hole: home, taken: capturer}, cost)
            for other, colour in sorted(account.out - self._position.out):
                if colour == home and sensors.changed[hole] - sensors.changed[other] < A_TOUCH:
                    yield account.changed({hole: home, other: STRANGER}, ODD)  # a hand may only be brushing that hole
            yield account.changed({hole: home}, UNHEARD_OF + MISTAKE)
        if not (home or seen):
            yield account.changed({hole: STRANGER})

    def _is_a_prisoner(self, colour: Colour, hole: Hole) -> bool:
        """Whether this may be the victim of the roll that is owed, which a child puts in her own home."""
        turn = self._context.last_told.turn
        lifted = (its for old, its in turn.victims.items() if self._sensors.emptied[old] > turn.popped)
        return HOME_OF[hole] == turn.position.turn and colour in lifted

    def _expected_in(self, hole: Hole) -> set[Colour | None]:
        """The colour of its home, or those that some play has there."""
        return {HOME_OF.get(hole), *(play.turn.position.occupants.get(hole) for play in self._weigher.plays)}

    def _off_the_board(self, account: Account, hole: Hole, expected: set[Colour | None]) -> list[Colour]:
        """First one that some play has in this hole, then one that is missing from the track, then the last lifted."""
        position, home, spare = self._position, HOME_OF.get(hole), self._context.spare
        on_board = Counter(colour for other, colour in account.pegs.items() if other != hole)
        pegs = {c: PEGS - position.lost.count(c) + spare.get(c, 0) for c in HOMES}
        for colour in (HOME_OF[dead] for dead in self._sensors.dead if dead in HOME_OF):
            if home in (None, colour):
                pegs[colour] = min(PEGS, pegs[colour] + 1)  # a spare peg of a short game may have lain there unfelt
        loose = [c for c in HOMES if on_board[c] < pegs[c]]
        # The pegs of a colour that does not play stay in the box, unless one has lately been seen to be lifted.
        lately = self._sensors.changed[hole] - _IN_THE_BOX_AFTER
        loose = [c for c in loose if c in self.played or c == home or self.last_lifted[c] > lately]
        missing = account.lacking(position.out) | account.lacking(next(reversed(account.stood.values()), position.out))
        return sorted(
            loose, key=lambda colour: (colour not in expected, colour not in missing, -self.last_lifted[colour])
        )

    def _overlooked_captures(
        self, account: Account, victim: Colour, loose: list[Colour]
    ) -> list[tuple[float, Hole, Colour]]:
        """A fifth peg has come to a home, so one of that colour on the track must be its capturer."""
        sensors, position = self._sensors, self._position
        holes = [hole for hole, colour in account.out if colour == victim and hole not in sensors.colours]
        missing = account.lacking(position.out).intersection(loose)
        left = {colour: max(sensors.emptied[hole] for hole in position.pegs[colour]) for colour in missing}
        costs = {(hole, colour): MISTAKE for hole in holes for colour in left if sensors.refilled[hole] > left[colour]}
        turns = (play.turn for play in self._weigher.plays if play.turn.position.turn in loose)
        legal = {(hole, turn.position.turn) for turn in turns for hole in holes if turn.victims.get(hole) == victim}
        # A legal capture may have been so quick that the sensor felt no gap.
        costs |= {capture: UNUSUAL if capture in costs else MISTAKE for capture in legal}
        return sorted((cost, hole, colour) for (hole, colour), cost in costs.items())
