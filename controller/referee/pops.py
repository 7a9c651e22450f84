"""The one log of pops. Every pop of the dome is in it, whatever the game has made of it."""

from collections.abc import Set
from dataclasses import dataclass
from enum import Enum, auto
from itertools import takewhile

from controller.referee.sensors import NEVER
from controller.rules import Colour, Rules

__all__: list[str] = []

_MOST_POPS = 40
_RECENT = 12  # only this many of the latest pops can still become rolls, or be played on with
_MOST_OPTIONAL = 3
_A_DOUBLE_PRESS = 1000  # ms


class Fate(Enum):
    HELD = auto()  # it becomes a roll once the turn before it is over
    DOUBTFUL = auto()  # made while a peg looked wrong. It is LOOSE after a buzz, or HELD if that peg leaves first
    LOOSE = auto()  # the game will not take it, but the family may overrule the board by moving for it
    ROLLED = auto()


@dataclass(eq=False)
class LoggedPop:
    number: int
    t: int
    fate: Fate
    face: int | None = None
    unread: int = 0  # how many pops just before it got no face. Each was made again, or was a pass that nobody gave
    amiss: bool = False  # the board objects to this pop, or to where the pegs stood when it was made
    dropped_by_a_mend: bool = False  # it was amiss as it was made, and not only once a peg was buzzed at
    optional: bool = False  # it is loose, but counts after all if the next player's move for it comes down
    tentative: bool = False  # it is held, but is dropped if someone pops before a peg is lifted for it
    idle: bool = False  # it came while a move was owed, and before any peg was lifted for that move
    skippable: Colour | None = None  # it was rolled for this colour, but the family may well have given it to another
    on_their_way: Set[Colour] = frozenset()  # whose move had begun before this pop, and had not been seen to end
    spent: bool = False  # nobody can play on with it any more

    def again(self, t: int) -> None:
        """The dome is pressed again with no face given. Unless that is one child's double press, it may be a pass."""
        if t - self.t > _A_DOUBLE_PRESS:
            self.unread += 1

    def hold(self) -> None:
        """It counts again, and has yet to be rolled."""
        self.fate, self.amiss, self.spent, self.optional = Fate.HELD, False, False, False

    def hold_tentatively(self) -> None:
        """It was made during a mistake, which two taps or a corrected face have ended."""
        self.hold()
        self.tentative = True

    def make_optional(self) -> None:
        self.fate, self.optional = Fate.LOOSE, True

    def may_bring_out(self, rules: Rules) -> bool:
        return self.face in (*rules.enter_on, *rules.others_enter_on)


class PopLog(list[LoggedPop]):
    last_moved_for = NEVER  # the time of the pop whose move was announced last

    def add(self, t: int, fate: Fate, *, amiss: bool = False) -> LoggedPop:
        number = self[-1].number + 1 if self else 0
        self.append(pop := LoggedPop(number, t, fate, amiss=amiss, dropped_by_a_mend=amiss))
        if len(self) > _MOST_POPS:
            self.remove(next((old for old in self if old.spent or old.fate is Fate.LOOSE), self[0]))
        return pop

    @property
    def waiting(self) -> list[LoggedPop]:
        """Those that may yet become rolls."""
        return [pop for pop in self[-_RECENT:] if pop.fate in (Fate.HELD, Fate.DOUBTFUL)]

    @property
    def next_to_roll(self) -> int:
        """The number of the first pop that may still be rolled, or else of the next one to be made."""
        return next((pop.number for pop in self.waiting or self.optional), self[-1].number + 1 if self else 0)

    @property
    def live(self) -> list[LoggedPop]:
        return [pop for pop in self[-_RECENT:] if not pop.spent]

    @property
    def unplayed(self) -> list[LoggedPop]:
        """Those that have come since the last move that was announced, but for any that a later roll has dropped."""
        since = [pop for pop in self[-_RECENT:] if pop.t > self.last_moved_for]
        rolled = max((pop.number for pop in since if pop.fate is Fate.ROLLED), default=-1)
        return [pop for pop in since if pop.fate is not Fate.LOOSE or pop.number > rolled]

    @property
    def optional(self) -> list[LoggedPop]:
        """The last few optional pops. One that is followed by a pop of another kind has been dropped."""
        return list(takewhile(lambda pop: pop.optional, reversed(self[-_MOST_OPTIONAL:])))[::-1]

    @property
    def any_unsure(self) -> bool:
        """Whether there is a pop that the family may be counting, and the board may drop."""
        return bool(self.optional) or any(pop.tentative for pop in self.waiting)

    @property
    def any_loose(self) -> bool:
        return any(pop.fate is Fate.LOOSE for pop in self.live)

    @property
    def awaiting_face(self) -> bool:
        return bool(self) and self[-1].face is None and not self[-1].spent

    def roll(self, pop: LoggedPop) -> None:
        """The game takes this pop. Earlier ones that are loose, or whose move is made, are of no more use.

        Later ones are no longer tentative, since the family is seen to be counting these pops.
        """
        pop.fate, pop.amiss = Fate.ROLLED, False
        for other in self:
            other.tentative = False
            other.spent |= other.t < pop.t and (other.fate is Fate.LOOSE or other.t <= self.last_moved_for)

    def moved_for(self, t: int) -> None:
        """The move for the pop of this time has been announced."""
        self.last_moved_for = t
        self.spend(t)

    def go_on_from(self, pop: LoggedPop) -> None:
        """The family has moved for this pop. It and the latest one will be rolled, and any between them will not."""
        self.spend(pop.t)
        for later in self[self.index(pop) :]:
            later.fate, later.amiss, later.optional, later.tentative = Fate.LOOSE, False, False, False
        pop.hold()
        self[-1].hold()

    def drop_loose(self) -> None:
        """One whose die still tumbles is kept, since a ruling may yet make it count."""
        self.mended()
        for pop in self[: -1 if self.awaiting_face else None]:
            pop.spent |= pop.fate is Fate.LOOSE

    def mended(self) -> None:
        """The pegs are right again, so the pops since the buzz are dropped. One that came before it stays optional."""
        for pop in (pop for pop in self if pop.optional and pop.amiss):
            if pop.dropped_by_a_mend:
                pop.optional = False
            else:
                pop.amiss = False

    def spend(self, before: int) -> None:
        """No pop made before this time counts any more, unless it has been rolled."""
        for pop in self:
            if pop.t < before:
                pop.spent, pop.optional = True, False
                pop.fate = Fate.ROLLED if pop.fate is Fate.ROLLED else Fate.LOOSE
