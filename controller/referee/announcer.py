"""Words each of the referee's judgments as an event."""

from collections.abc import Mapping
from dataclasses import replace

from controller.messages import Words, say
from controller.referee import events
from controller.referee.events import Change, Event
from controller.referee.explanation import Explanation
from controller.referee.strays import Stray
from controller.rules import Colour, Game, Hole, Move, Passed, Roll, Rules, legal_moves, short_name
from controller.rules.board import LANE_OF

_PASSES = {Passed.THREE_SIXES: "third_six", Passed.DECLINED: "declines", Passed.OTHERS_ENTER: "others_enter"}
_RANKS = ("front_peg", "second_peg", "third_peg")


def describe(move: Move) -> Words:
    """By the names of its holes, for a record of the game."""
    key = "enters" if move.enters else "warps" if move.via else "moves"
    words = say(key, player=move.colour, source=move.source, via=move.via, target=move.target)
    return sum((say("captures", colour=victim) for victim in move.victims.values()), words)


def narrate(move: Move) -> Words:
    """As the players see it, on a board whose holes have no names."""
    peg = None
    if not move.enters:
        pegs = move.before.pegs[move.colour]
        ahead = pegs[::-1].index(move.source)
        peg = say("the_peg" if len(pegs) == 1 else "back_peg" if move.source == pegs[0] else _RANKS[ahead])
    finishes = move.target in LANE_OF and move.source not in LANE_OF
    key = "told_enters" if move.enters else "told_warps" if move.via else "told_finishes" if finishes else "told_moves"
    words = say(key, player=move.colour, peg=peg, holes=count_holes(move.die))
    return sum((say("captures", colour=victim) for victim in move.victims.values()), words)


def count_holes(count: int) -> Words:
    return say("holes", count=count)


def describe_pass(roll: Roll, rules: Rules | None = None) -> Words:
    """With the rules, a player who has a peg at home is told what would bring it out."""
    position = roll.position
    words = say(_PASSES.get(roll.why_passed or Passed.NO_MOVE, "pass"), player=position.turn, die=roll.die)
    needed = tuple(face for face in rules.enter_on if face not in rules.others_enter_on) if rules else ()
    if rules and roll.why_passed is Passed.NO_MOVE and legal_moves(position, roll.die, replace(rules, safe_holes=())):
        return words + say("safe_hole_blocks")
    if needed and roll.why_passed is Passed.NO_MOVE and roll.die not in needed and position.at_home(position.turn):
        return words + say("needs_to_enter", needed=needed)
    return words


def reason_of(words: Words) -> str:
    """The key of the first sentence, which is the one that says what the matter is."""
    first = words.details.get("first")
    return reason_of(first) if words.key == "both" and isinstance(first, Words) else words.key


def _route(move: Move) -> tuple[Colour, str, str, tuple[Hole, ...]]:
    return move.colour, short_name(move.source), short_name(move.target), move.captures


class Announcer:
    def __init__(self) -> None:
        self.now = 0
        self._events: list[Event] = []

    def collect(self) -> list[Event]:
        collected, self._events = self._events, []
        return collected

    def add(self, event: Event) -> None:
        self._events.append(event)

    def opening(self, colour: Colour, die: int, instead_of: int | None = None) -> None:
        words = say("corrected_from" if instead_of else "opens", player=colour, die=die, old=instead_of)
        self.add(events.OpeningPop(self.now, colour, die, words=words))

    def ready(self, game: Game) -> None:
        words = say("resumes" if game.last else "begins", player=game.position.turn)
        if game.over:
            words = say("win", player=game.winner)
        self.add(events.Ready(self.now, str(game.position), game.die, words=words, why=str(game.position)))

    def roll(
        self, roll: Roll, why: str = "", *, corrected: bool = False, old: int | None = None, rules: Rules | None = None
    ) -> None:
        kind, colour = events.DieCorrected if corrected else events.DieRolled, roll.position.turn
        key = "corrected_from" if old else "corrected" if corrected else "roll"
        words = say(key, player=colour, die=roll.die, old=old)
        self.add(kind(self.now, colour, roll.die, words=words, why=why))
        if roll.why_passed:
            self.passed(roll, rules)

    def passed(self, roll: Roll, rules: Rules | None = None) -> None:
        words = describe_pass(roll, rules)
        self.add(events.TurnPassed(self.now, roll.position.turn, str(roll.why_passed), words=words))

    def free_entry(self, colour: Colour) -> None:
        self.add(events.FreeEntry(self.now, colour, words=say("to_enter", player=colour)))

    def chosen(self, move: Move) -> None:
        words = say("chosen", player=move.colour, die=move.die)
        self.add(events.MoveChosen(self.now, *_route(move), words=words, why=str(move)))

    def hint(self, move: Move, words: Words) -> None:
        self.add(events.Hint(self.now, *_route(move), reason_of(words), words=words, why=str(move)))

    def move(self, reading: Explanation, move: Move) -> None:
        self.moved(move, reading.why(move))

    def moved(self, move: Move, why: str) -> None:
        self.add(events.MoveMade(self.now, *_route(move), words=narrate(move), why=why))

    def count(self, colour: Colour, n: int) -> None:
        self.add(events.Counted(self.now, colour, n, words=say("count_aloud", n=n)))

    def offer(
        self, what: str, colour: Colour | None, hole: Hole | None, words: Words, rule: Change | None = None
    ) -> None:
        self.add(events.Offered(self.now, what, colour, hole, rule, words=words + say("to_accept")))

    def ruling(self, why: str, game: Game, words: Words, rule: Change | None = None) -> None:
        self.add(events.Overruled(self.now, why, str(game.position), rule, words=words, why=str(game.position)))
        self.ready(game)

    def takeback(self, move: Move, why: str) -> None:
        self.add(events.MoveTakenBack(self.now, words=say("takeback", player=move.colour), why=why))

    def undo(self, game: Game, key: str = "undo") -> None:
        self.add(events.RollUndone(self.now, str(game.position), words=say(key, player=game.position.turn)))

    def mistake(self, words: Words, why: str) -> None:
        self.add(events.Illegal(self.now, reason_of(words), words=words, why=why))

    def stray(self, words: Words, stray: Stray) -> None:
        self.mistake(words, stray.why)

    def finished(self, game: Game) -> None:
        """Only the first player in has won. Under `play_on` the others take places."""
        colours, place = game.places[-1], len(game.places)
        kind, key = (events.Win, "win") if place == 1 else (events.PlaceTaken, "place")
        self.add(kind(self.now, colours, place, words=say(key, player=colours, place=place)))

    def notice(self, reason: str, **details: object) -> None:
        self.remind(say(reason, **details))

    def remind(self, words: Words, reason: str = "") -> None:
        self.add(events.Notice(self.now, reason or reason_of(words), words=words))

    def sensor(self, name: str, hole: Hole, reason: str) -> None:
        kind = events.SensorGivenUp if name == "dead" else events.SensorSuspected
        self.add(kind(self.now, hole, reason, words=say(reason, hole=hole)))

    def lights(self, roles: Mapping[Hole, str]) -> None:
        self.add(events.LightsChanged(self.now, roles))
