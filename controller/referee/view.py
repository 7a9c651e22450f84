"""The state of the table, as a screen needs it."""

from dataclasses import dataclass
from typing import NamedTuple

from controller.messages import Words, say
from controller.referee.flow import Phase
from controller.referee.games import Games
from controller.referee.offers import Proposal
from controller.referee.roles import Lights
from controller.rules import Colour, Game, Hole, Move


class LastRoll(NamedTuple):
    """The roll that a correction would change."""

    colour: Colour
    face: int
    played: bool = False  # its move has been announced


@dataclass(frozen=True)
class View:
    """What the terminal and the page draw."""

    phase: Phase
    lights: Lights
    prompt: Words
    game: Game | None
    allowed: tuple[Move, ...]  # the moves that hands may make now
    to_pop: Colour | None  # whose pop is awaited
    connected: bool = True  # the board answers
    asleep: bool = False
    players: tuple[Colour, ...] = ()  # the colours that take turns, or would if someone popped now
    turn: Colour | None = None  # also before the game has begun
    awaiting_face: bool = False
    face: int | None = None  # of the roll that counts
    last_roll: LastRoll | None = None
    offer: Proposal | None = None
    no_hint: Words | None = None  # why a tap would give no hint
    may_undo: bool = False
    undo_leaves_game: bool = False  # the next undo returns to the game before
    may_redo: bool = False
    dead: frozenset[Hole] = frozenset()  # the holes that are played without
    set_aside: Game | None = None  # the unfinished game that an undo would return to, until the new one has a roll
    ways_on: tuple[Move, ...] = ()  # after a pop during a mistake, the moves that would let it stand
    mends: tuple[Move, ...] = ()  # the moves that are still to be made, after any that the pegs already show


def last_roll(games: Games) -> LastRoll | None:
    """A pop that has its face and waits to be rolled, or else the last roll or opening pop that was announced."""
    judge = games.judge
    if games.opening_stands:
        return LastRoll(*games.seating.pops[-1])
    if judge is None:
        return None
    if (pop := judge.last_unrolled) and pop.face:
        return LastRoll(judge.game.next_to_pop, pop.face)
    rolled = judge.game.rolled
    return LastRoll(rolled.position.turn, judge.game.last_faces[-1], rolled.move is not None) if rolled else None


def table_view(games: Games, lights: Lights, prompt: Words, *, awaiting_face: bool) -> View:
    """All that depends on the game, or on its set-up."""
    judge, seating, phase, last = games.judge, games.seating, games.flow.state, last_roll(games)
    earlier = games.undo_returns_to
    leaves, set_aside = earlier is not None, earlier[0] if earlier and not earlier[0].over else None
    if judge is None:
        players = seating.colours
        turn = seating.to_pop or (seating.first_to_pop if len(players) > 1 and not seating.pegs_out else None)
        return View(
            phase,
            lights,
            prompt,
            game=None,
            allowed=(),
            to_pop=None if awaiting_face else turn,
            players=players,
            turn=turn,
            awaiting_face=awaiting_face,
            face=last.face if last else None,
            last_roll=last,
            no_hint=say("no_hint_yet"),
            may_undo=leaves or phase is Phase.OPENING,
            undo_leaves_game=leaves,
            set_aside=set_aside,
        )
    game, position = judge.game, judge.game.position
    allowed = games.guide.allowed(game) if game.moves else ()
    to_pop = position.turn if phase is Phase.TO_POP and not (judge.held and awaiting_face) else None
    face = game.last_faces[-1] if game.rolled else last.face if last and games.opening_stands else None
    amiss = phase in (Phase.MISTAKE, Phase.RESTORING)
    return View(
        phase,
        lights,
        prompt,
        game,
        allowed,
        to_pop,
        players=tuple(filter(position.plays, position.colours)),
        turn=None if game.over else position.turn,
        awaiting_face=awaiting_face,
        face=loose.face if (loose := judge.loose) else face,
        last_roll=last,
        no_hint=say("no_hint_mend") if amiss else games.guide.why_no_hint(game),
        may_undo=leaves or game.to_undo is not None,
        undo_leaves_game=leaves,
        may_redo=judge.scorer.may_redo,
        set_aside=set_aside,
        ways_on=judge.ways_on,
        mends=judge.board.turn.moves if phase is Phase.MISTAKE else allowed,
    )
