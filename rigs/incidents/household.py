"""A family that can be told what to do next. Incidents are written in its steps."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import replace
from random import Random

from controller.referee.inputs import Tap
from controller.rules import Colour, Game, Hole, Move, Players, Position, Ruled
from controller.rules.board import FACES, STARTS
from controller.settings import Seats
from controller.simulation.family import Family, faces
from controller.trace.lines import read_input
from hw_sim.hands.tasks import Task
from hw_sim.hands.tidy import TidyHands
from hw_sim.timeline import Script
from rigs.incidents.book import Book
from rigs.incidents.follower import same_pegs
from rigs.trial import BareBoard

OFFER_WITHIN_MS = 25_000
MOST_STEPS_APART = 60
COUNTING_MS = 13_000  # until the board knows that a peg which rests short is going no further
Wish = Callable[[Game], object]  # is asked about the game as a pop would leave it


class Disagreement(Exception):
    """The board has not done what the family needs."""


class NoChance(Exception):
    """The game does not allow this incident now. Nothing but ordinary play has happened."""


class OfferedARule(Exception):
    """Two miscounts have happened to fit one house rule, whose offer takes the place of the one that they wait for."""


class Household(Family):
    def __init__(self, board: BareBoard, hands: TidyHands, random: Random, game: Game) -> None:
        super().__init__(hands, faces(random), random, board.lit, Seats())
        self.board, self.table, self.random, self.game = board, board.table, random, game
        self.book: Book | None = None  # while the board has yet to follow them
        self.likes: Callable[[Move], object] = lambda move: True  # they choose such a move where there is one
        self.spared: Callable[[], Iterable[Hole]] = tuple  # nobody knocks these pegs out
        self.may_decline = True  # where the rules allow it
        self.dodged = 0  # moves not made, because the board could not have known them
        self._patient = False  # nobody pops early
        self._wish: Wish | None = None
        self._may_be_mending = False  # the move that overruled was made with the misplaced peg itself, or captured it
        self._heard = 0
        self._face = next(self._dice)

    @property
    def record(self) -> Game:
        return self._record

    @property
    def position(self) -> Position:
        return self._record.position

    @property
    def playing(self) -> list[Colour]:
        return list(filter(self.position.plays, self.position.colours))

    @property
    def pops_again(self) -> bool:
        rolled = self._record.rolled
        return bool(rolled and rolled.position.turn == self.position.turn)

    @property
    def now(self) -> int:
        return self.table.timeline.now

    def between(self, least: int, most: int) -> int:
        return self.random.randint(least, most)

    def let_the_camera_see(self) -> Script:
        if self.board.camera_lag_ms:
            yield self.board.camera_lag_ms

    def decide(self, position: Position, why: str = "set") -> None:
        """Changes their own record, whatever the rules say."""
        self.game = self._record.then(Ruled(why, position))

    def check(self) -> None:
        """The board must have their position, turn and roll."""
        game, theirs = self.board.referee.game, self._record
        if game and game.over and theirs.over and game.position.pegs == theirs.position.pegs:
            return  # it is nobody's turn
        if game is None or (game.position.in_full, game.die) != (theirs.position.in_full, theirs.die):
            shown = game and f"{game.position.in_full} die={game.die}"
            raise Disagreement(f"the family has {theirs.position.in_full} die={theirs.die}, and the board {shown}")
        if not same_pegs(self.board.events, str(theirs.position)):
            raise Disagreement(f"the events do not add up to {theirs.position}")

    def sit_down(self, but: Collection[Colour] = ()) -> None:
        """Nobody plays with the home pegs of the colours `but`."""
        self.hands.sit_down([colour for colour in self.playing if colour not in but], STARTS)

    def set_up(self, players: Players, lost: Iterable[Colour]) -> Script:
        yield from self._set_up(self.position.board, players, self._record.rules, lost)
        self.sit_down()

    # Ordinary play

    def play_for(self, steps: int) -> Script:
        """So many pops and moves, and on until nothing is under way."""
        for _ in range(steps):
            if not self._record.over:
                yield from self._step()
        self._patient = True
        while not self._record.over and (self._record.moves or self.hands.popped_early):
            yield from self._step()
        self._patient = False

    def play_a_round(self) -> Script:
        waiting = set(self.playing)
        while waiting and not self._record.over:
            waiting &= set(self.playing) - {self.position.turn}
            yield from self.pop()
            yield from self.play_for(0)

    def play_until(self, ready: Callable[[], object], wish: Wish | None = None) -> Script:
        """Turn by turn, with faces that grant the wish where any does."""
        for _ in range(30):
            if self._record.over:
                break
            if ready():
                return
            yield from self.pop(wish)
            yield from self.play_for(0)
        raise NoChance

    def pop(self, wish: Wish | None = None) -> Script:
        self._face = self.face_for(wish) or self._face
        yield from self._step()

    def pop_for_a_move(self, wish: Wish = lambda game: True) -> Script:
        """Plays on until a pop gives a move to make, and grants the wish."""

        def granted(game: Game) -> object:
            return game.moves and game.last and not game.last.free and wish(game)

        yield from self.play_until(lambda: self.face_for(granted))
        yield from self.pop(granted)
        yield self.between(100, 600)

    def face_for(self, wish: Wish | None) -> int | None:
        fitting = [face for face in FACES if wish(self._record.then("roll", face))] if wish else []
        return self.random.choice(fitting) if fitting else None

    # Overruling

    def play_on(self, book: Book, wish: Wish | None = None) -> Script:
        """Takes no notice of the board, until it has seen a pop and a legal move from pegs that it thought wrong."""
        self.book, self._wish, book.dead = book, wish, frozenset(self.hands.dead)
        self._face = self._knowable_face(self._record, book)
        for _ in range(MOST_STEPS_APART):
            moves = self._record.moves
            if self.book and not self._record.over and not (moves and all(map(book.could_misread, moves))):
                yield from self._step()
        if self.book and not self._record.over:
            # The only moves left are ones that the board cannot know, so they tell it.
            self.book, self.dodged = None, self.dodged + 1
            yield from self.hands.let_go()
            yield from self.let_the_camera_see()
            self.board.tell(read_input(self.now, "set", self.position.in_full))
            self.decide(self.position)
            self.sit_down()
        elif self.book:
            # The game has ended on a move that the board thinks wrong, so there is no playing on.
            self.book = None
            yield from self.accept("stand")
        self._wish = None
        yield from self.play_for(0)
        while not self.table.pegs.keys() >= self.position.occupants.keys():
            yield 200  # a peg that was knocked out may be the one that has landed
        if self._may_be_mending and not self._record.over and self.random.random() < 0.5:
            yield from self.pop()
            yield from self.play_for(0)
        yield COUNTING_MS if self._may_be_mending else 0
        self._may_be_mending = False

    def listen(self) -> None:
        """Offers made before now do not count."""
        self._heard = len(self.board.events)

    def accept(self, what: str, **about: str) -> Script:
        """Waits for the offer, and accepts it with two taps or on the page."""
        began, wanted = self.now, {"what": what, **about}.items()
        while not any(wanted <= offer.items() for offer in self._offers()):
            if what == "stand" and any(offer["what"] == "rule" for offer in self._offers()):
                raise OfferedARule
            if self.now > began + OFFER_WITHIN_MS:
                raise Disagreement(f"no offer of {dict(wanted)}")
            yield 500
        yield self.between(300, 4000)
        if self.random.random() < 0.2:
            self.board.tell(read_input(self.now, "accept", ""))
        else:
            self.board.tell(Tap(self.now))
            yield self.between(200, 700)
            self.board.tell(Tap(self.now))
        yield self.between(500, 1500)

    def _offers(self) -> list[Mapping[str, object]]:
        """Those that they have heard, and the one on the page."""
        heard = [event.fields for event in self.board.events[self._heard :] if event.name == "offer"]
        shown = self.board.referee.view.offer
        return [*heard, {"what": shown.what, "colour": shown.colour, "hole": shown.hole}] if shown else heard

    # Pegs

    def take_off(self, holes: Iterable[Hole], pace: tuple[int, int] = (200, 900)) -> Script:
        for hole in self.shuffled(holes):
            self.table.lift(hole)
            self.table.in_hand.pop()
            yield self.between(*pace)

    def put_in(self, pegs: dict[Hole, Colour]) -> Script:
        for hole in self.shuffled(pegs):
            self.table.in_hand.append(pegs[hole])
            self.table.place(hole)
            yield self.between(200, 900)

    def holes_of(self, colour: Colour) -> list[Hole]:
        return [hole for hole, its_colour in self.table.pegs.items() if its_colour == colour]

    def shuffled(self, things: Iterable[str]) -> list[str]:
        things = sorted(things)
        return self.random.sample(things, len(things))

    # How a family's steps change while the board has yet to follow

    def _look(self, game: Game, shown: list[Move]) -> Script:
        """They count for themselves, since the lights may be showing another game."""
        knowable = [move for move in game.moves if not (self.book and self.book.could_misread(move))]
        self.dodged += len(game.moves) - len(knowable)
        moves = knowable or game.moves
        shown += [move for move in moves if self.likes(move)] or moves
        if self.book and any(move.captures for move in shown):
            # A victim that comes to a home which is a peg short looks like that peg being put back.
            yield from self.hands.let_go()
            self.sit_down(but={colour for move in shown for colour in move.victims.values()})
        yield 0 if self.hands.eager else 150

    def _declines(self, game: Game) -> bool:
        """A camera may learn of a declined move only from the next one, and they check the board before that."""
        may_decline = self.may_decline and not self.board.camera_lag_ms
        return may_decline and not self._wish and not self.book and super()._declines(game)

    def _task(self, game: Game, move: Move, shown: list[Move], next_face: int) -> Task:
        task, book, position = super()._task(game, move, shown, next_face), self.book, game.position
        task = replace(task, in_play=task.in_play.union(self.spared()))
        if self._patient:
            task = replace(task, next_face=None)
        if book is None:
            return task
        after = game.then("move", move.source)
        if not self._brings_in_step(book, move) and not after.moves and not after.over:
            self._face = self._knowable_face(after, Book(book.game, wrong=True, dead=book.dead))
            task = replace(task, next_face=task.next_face and self._face)
        if not task.next_face or task.next_face < move.die or book.would_roll_for(move.colour, task.next_face):
            # The peg would seem to be moving by the new face.
            task = replace(task, next_face=None)
        # A capture shows by itself only where the board is wrong, but has both pegs where they are.
        shows = book.wrong and book.game.position.occupants.keys() >= {move.source, *move.captures}
        task = replace(
            task,
            in_play=task.in_play | book.lookalikes(move) | book.telling_homes(move),
            victims_home_first=not shows,
        )
        route = replace(task.route, path=book.safe_path(position, move.source, move.path, move.captures))
        if not book.wrong or (game.last and game.last.free):
            # Each other peg that was tried first would be a mistake of its own.
            return replace(task, route=route, others=(), paths={})
        telltales = {hole for hole in position.occupants if book.looks_right(position.occupants.keys() - {hole})}
        paths = {
            hole: book.safe_path(position, hole, path, move.captures)
            for hole, path in task.paths.items()
            if hole not in telltales
        }
        others = [replace(other, path=()) for other in task.others]
        return replace(task, route=route, others=others, paths=paths, in_play=task.in_play | telltales)

    def _popped(self, game: Game) -> None:
        if self.book:
            self.book.pop(self._face)
        super()._popped(game)
        if self.book and not self._record.moves:
            self._face = self._knowable_face(self._record, self.book)

    def _moved(self, move: Move) -> None:
        book = self.book
        if book and self._brings_in_step(book, move):
            # Where the pops happened to come right, nothing tells the board that tries and sixes were another's.
            self.game = book.game if book.agrees_with(move) else self.game
            strict = book.game.position.occupants
            misplaced = (hole for hole, colour in move.before.occupants.items() if strict.get(hole) != colour)
            self._may_be_mending = not {move.source, *move.captures}.isdisjoint(misplaced)
            self.book = None
        elif book:
            book.wrong = True
        super()._moved(move)

    def _brings_in_step(self, book: Book, move: Move) -> bool:
        free = self._record.last and self._record.last.free
        return book.agrees_with(move) or (book.popped_since and not free and not book.may_be_counting(move))

    def _knowable_face(self, game: Game, book: Book) -> int:
        """A face that leaves them a move which the board can know, or no move."""

        def knowable(face: int) -> bool:
            rolled, trial = game.then("roll", face), replace(book)
            trial.pop(face)
            return not rolled.moves or not all(map(trial.could_misread, rolled.moves))

        if game.moves or game.over:
            return self._face
        faces = [face for face in FACES if knowable(face)] or list(FACES)
        self.dodged += self._face not in faces
        wished = [face for face in faces if self._wish and self._wish(game.then("roll", face))]
        return self._face if self._face in (wished or faces) else self.random.choice(wished or faces)
