"""What the referee believes the sensors show, and the little that it remembers of how they got there."""

from collections import defaultdict
from collections.abc import Iterable, Set

from controller.referee.evidence import EMPTY, UNSEEN, Evidence
from controller.rules import Colour, Hole, Position
from controller.rules.board import HOME_OF, HOMES, OUT

NEVER = -(10**18)  # before every time
FOR_EVER = 10**18
A_TOUCH = 400  # ms. A hole that is full for less may only have had a peg pass over it


class Sensors:
    """A dead hole is neither full nor empty. One that a hand hides from a camera keeps its last state."""

    def __init__(self, swap: int, dead: Iterable[Hole]) -> None:
        self.full: set[Hole] = set()
        self.dead = set(dead)
        self.hidden: set[Hole] = set()
        self.covered: dict[Hole, int] = {}  # when a hand last came over a hole
        self.uncovered: defaultdict[Hole, int] = defaultdict(lambda: NEVER)  # when a hand last left a hole
        self.colours: dict[Hole, Colour] = {}  # of the pegs that a camera has seen
        self.version = 0  # goes up with every change
        self.changed: defaultdict[Hole, int] = defaultdict(lambda: NEVER)
        # The soonest that it may really have changed: under a camera, when the hand came that hid it.
        self.changed_soonest: defaultdict[Hole, int] = defaultdict(lambda: NEVER)
        self.emptied: defaultdict[Hole, int] = defaultdict(lambda: NEVER)
        # When a hole last lost a peg that had rested there, and not just touched it.
        self.left_after_a_rest: defaultdict[Hole, int] = defaultdict(lambda: NEVER)
        # When a hole was filled after standing empty long enough for its peg to have been swapped.
        self.refilled: defaultdict[Hole, int] = defaultdict(lambda: NEVER)
        # When each home last fell below each number of pegs.
        self.fell_below: defaultdict[tuple[Colour, int], int] = defaultdict(lambda: NEVER)
        self.in_home = dict.fromkeys(HOMES, 0)
        self.bare = NEVER  # when the board last became empty of pegs
        self._swap = swap

    @property
    def unseen(self) -> Set[Hole]:
        return self.dead | self.hidden if self.hidden else self.dead

    @property
    def by_camera(self) -> bool:
        """Only a camera tells colours, or has holes hidden from it."""
        return bool(self.colours or self.hidden)

    def see(self, hole: Hole, evidence: Evidence, t: int) -> None:
        self.version += 1
        if evidence == UNSEEN:
            self.covered[hole] = self.covered[hole] if hole in self.hidden else t
            self.hidden.add(hole)
            return
        if hole in self.hidden:
            self.hidden.remove(hole)
            self.uncovered[hole] = t
        if evidence in HOMES and self.colours.get(hole, evidence) != evidence:
            self.refilled[hole] = t
            self._note_a_change(hole, t)
        self.set(hole, evidence != EMPTY, t)
        if evidence in HOMES and hole in self.full:
            self.colours[hole] = evidence

    def set(self, hole: Hole, full: bool, t: int) -> None:
        if hole in self.dead or full == (hole in self.full):
            return
        self.version += 1
        self.colours.pop(hole, None)
        if full and t - self.changed[hole] >= self._swap:
            self.refilled[hole] = t
        if not full:
            self.emptied[hole] = t
        if not full and t - self.changed[hole] >= A_TOUCH:
            self.left_after_a_rest[hole] = t
        if colour := HOME_OF.get(hole):
            if not full:
                self.fell_below[colour, self.in_home[colour]] = t
            self.in_home[colour] += 1 if full else -1
        self.full ^= {hole}
        self._note_a_change(hole, t)
        if not self.full:
            self.bare = t

    def _note_a_change(self, hole: Hole, t: int) -> None:
        self.changed[hole] = t
        self.changed_soonest[hole] = self.covered[hole] if self.uncovered[hole] == t else t

    def give_up(self, hole: Hole, t: int) -> None:
        self.set(hole, False, t)
        self.dead.add(hole)
        self.version += 1

    def believe(self, hole: Hole, t: int) -> None:
        self.dead.discard(hole)
        self.changed[hole] = self.changed_soonest[hole] = t
        self.version += 1

    def untouched(self, hole: Hole, since: int) -> bool:
        return self.changed[hole] < since and hole not in self.dead and hole not in self.hidden

    def has_rested(self, hole: Hole, since: int) -> bool:
        """Whether the hole has held a peg all the while."""
        return hole in self.full and self.untouched(hole, since)

    def empty(self, hole: Hole) -> bool:
        return hole not in self.full and hole not in self.dead

    def extra(self, position: Position) -> list[Hole]:
        """Track and finish holes with a peg that the position does not give them."""
        return sorted((self.full & OUT).difference(position.occupants))

    def missing(self, position: Position) -> list[Hole]:
        """Track and finish holes without the peg that the position gives them."""
        return sorted(position.occupants.keys() - self.full - self.dead)

    def home_is_full(self, colour: Colour) -> bool:
        return self.in_home[colour] > 0 and not any(map(self.empty, HOMES[colour]))

    def packed_away(self, position: Position, *, everyone: bool) -> bool:
        """Whether every peg is home, although the position has some out. Unless `everyone`, a colour may have left.

        The first release offered this. The referee asks `Homes.put_away`.
        """
        if not self.full.isdisjoint(OUT) or not position.occupants.keys() - self.dead:
            return False
        homes = [colour for colour in position.colours if everyone or self.in_home[colour]]
        return len(homes) > 1 and all(map(self.home_is_full, homes))

    def newest(self, colour: Colour, *, full: bool) -> list[Hole]:
        """The full or the empty holes of a home, the one that changed last first."""
        holes = filter(self.full.__contains__ if full else self.empty, HOMES[colour])
        return sorted(holes, key=self.changed.__getitem__, reverse=True)

    def left_home(self, colour: Colour, since: int) -> bool:
        """Whether the home has held more pegs than now at any time since then."""
        return self.fell_below[colour, self.in_home[colour] + 1] >= since

    def came_home(self, colour: Colour, since: int) -> bool:
        return any(self.changed[hole] > since for hole in HOMES[colour] if hole in self.full)
