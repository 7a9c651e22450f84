"""Which holes are lit, and why. Roles follow the sensors this instant, while judgments wait."""

from collections.abc import Set
from enum import StrEnum
from typing import NamedTuple

from controller.referee.explanation import Explanation
from controller.referee.flow import Phase
from controller.referee.guide import MoveGuide
from controller.referee.judge import Judge
from controller.referee.offers import Proposal, What
from controller.referee.seating import Seating
from controller.referee.sensors import Sensors
from controller.referee.shown import Shown
from controller.rules import Colour, Hole, Move, Position
from controller.rules.board import HOME_OF, HOMES, LANES, OUT

_TOO_FAR = 2  # holes, by which a child miscounts
# The advice for these mistakes points at the target, so it lights even for a player who counts alone.
_SEND_TO_THE_TARGET = ("too_short", "wrong_start", "missed_warp", "wrong_finish")


class Role(StrEnum):
    TURN = "turn"
    MOVABLE = "movable"
    TARGET = "target"
    CAPTURE = "capture"
    WARP = "warp"  # the near end, which the hand may skip
    HOME = "home"  # where a captured peg goes
    WRONG = "wrong"
    MISSING = "missing"
    PLAYING = "playing"  # a home that will play
    WINNER = "winner"
    COUNT = "count"  # a peg rests here while it is counted along
    OFFER = "offer"  # the home or the hole that the standing offer concerns


class Light(NamedTuple):
    role: Role
    colour: Colour | None = None


Lights = dict[Hole, Light]


class Lighting:
    """The lights for one instant. `full` is the sensors as they are, noise and all."""

    def __init__(self, sensors: Sensors, full: Set[Hole]) -> None:
        self._sensors = sensors
        self._full = full - sensors.dead

    def before_play(self, seating: Seating) -> Lights:
        role, colours = (Role.TURN, (seating.to_pop,)) if seating.to_pop else (Role.PLAYING, seating.colours)
        lights = {hole: Light(role, colour) for colour in colours for hole in HOMES[colour]}
        starts = seating.starts
        lights |= {hole: Light(Role.MISSING, colour) for hole, colour in starts.items() if self._empty(hole)}
        wrong = (self._full & OUT) - starts.keys() - (self._sensors.full - set(seating.pegs_out))
        for colour in seating.colours if wrong else ():
            lights |= dict.fromkeys(self._gaps(colour, seating.opening(colour)), Light(Role.MISSING, colour))
        return lights | dict.fromkeys([*sorted(wrong), *seating.line_up.homes.mixed_up], Light(Role.WRONG))

    def offer(self, proposal: Proposal | None) -> Lights:
        """The peg that may be left to stand is lit already, as wrong."""
        if proposal is None or proposal.what is What.STAND:
            return {}
        holes = HOMES[proposal.colour] if proposal.colour else [proposal.hole] if proposal.hole else []
        return dict.fromkeys(holes, Light(Role.OFFER, proposal.colour))

    def in_play(self, umpire: Judge, guide: MoveGuide, phase: Phase) -> Lights:
        game = umpire.game
        if left := umpire.way_back.left_to_tidy:
            return {hole: Light(Role.WRONG) for hole in left if hole in self._full}
        if game.over and game.winner:
            return {hole: Light(Role.WINNER, colour) for colour in game.winner for hole in LANES[colour]}
        if phase is Phase.RESTORING:
            return self._differences(umpire, guide)
        complaint, board, position = umpire.complaint, umpire.board, game.position
        lights = self._a_mistake(umpire, guide) or self._a_turn(umpire, guide)
        wrong = [hole for hole in umpire.account.in_the_wrong_home if hole in self._full]
        ways_back = complaint.ways_back(board) if complaint else []
        # A peg in the wrong home is shown its own, unless it belongs on the track.
        astray = [stray.hole for stray in board.strays]
        for colour in (umpire.account.pegs[hole] for hole in wrong if hole not in astray):
            ways_back += [hole for hole in HOMES.get(colour, ()) if self._empty(hole)][:1]
        for hole in (hole for hole in ways_back if hole not in self._full):
            lights[hole] = Light(Role.MISSING, HOME_OF.get(hole) or board.position.occupants[hole])
        for colour in (colour for colour, spare in board.context.spare.items() if spare and colour in position.pegs):
            wrong += self._surplus(colour, position, position.lost.count(colour))[: board.context.spare[colour]]
        return lights | dict.fromkeys([*wrong, *self._dead_holes_in_reach(umpire)], Light(Role.WRONG))

    def _a_mistake(self, umpire: Judge, guide: MoveGuide) -> Lights:
        """Nothing, unless a peg that has been blamed is still in its wrong hole."""
        complaint, game, board = umpire.complaint, umpire.game, umpire.board
        wrong = [h for s in (complaint.strays if complaint else ()) for h in (s.hole, s.taken) if h and h in self._full]
        if not (complaint and wrong):
            return {}
        shown = guide.allowed(game) if complaint.words.key in _SEND_TO_THE_TARGET else guide.lit(game)
        mends = [move for move in board.turn.moves if shown and complaint.holes & set(move.sources)]
        lights = self._ways_on(umpire, guide) | self._missing(board.position) | self._dead_ways_back(board)
        lights |= self._targets(mends)
        return lights | dict.fromkeys(wrong, Light(Role.WRONG))

    def _a_turn(self, umpire: Judge, guide: MoveGuide) -> Lights:
        board, position = umpire.board, umpire.game.position
        if board.given_up:
            counted = Light(Role.COUNT, position.turn)
            return self._missing(board.position) | {s.hole: counted for s in board.given_up if s.hole in self._full}
        # Faces that are moved in another order, or added up, are announced only at the end. The lights do not wait.
        added_up = Shown.CARRIED_ON in board.shown.values() and any(map(board.is_counted, board.displaced))
        reordered = board.play.out_of_order and board.play is not umpire.search.told
        if (added_up or reordered) and guide.lit(umpire.game):
            return self._missing(board.position) | self._moves(list(board.turn.moves), board) | self._counted(board)
        return self._missing(position) | self._hints(umpire, guide) | self._counted(board)

    def way_back(self, position: Position) -> Lights:
        lights = self._missing(position)
        for colour in position.colours:
            lights |= dict.fromkeys(self._gaps(colour, position), Light(Role.MISSING, colour))
        return lights

    def _gaps(self, colour: Colour, position: Position) -> list[Hole]:
        """One empty hole of this home for each peg that it lacks."""
        empty = [hole for hole in HOMES[colour] if self._empty(hole)]
        return empty[: max(0, position.at_home(colour) - (len(HOMES[colour]) - len(empty)))]

    def _ways_on(self, umpire: Judge, guide: MoveGuide) -> Lights:
        moves = [move for move in umpire.ways_on if guide.seats[move.colour].lights == "always"]
        return self._moves(moves, umpire.board)

    def _dead_holes_in_reach(self, umpire: Judge) -> list[Hole]:
        """A peg that was felt nowhere by the next pop may have been miscounted onto a dead hole."""
        board, dead = umpire.board, self._sensors.dead
        if not (dead and umpire.held and umpire.held.face and not board.strays):
            return []
        moves = [move for move in board.turn.moves if move.source in board.missing and move.target not in dead]
        reach = (board.position.board.counted(move.colour, move.source, move.die + _TOO_FAR + 1) for move in moves)
        return [hole for holes in reach for hole in holes if hole in dead and hole not in board.position.occupants]

    def _counted(self, board: Explanation) -> Lights:
        position, targets = board.position, [move.target for move in board.turn.moves if self._empty(move.source)]
        passed = (hole for source, path in board.turn.paths.items() if self._empty(source) for hole in path)
        rests = (hole for hole in passed if hole in self._full and hole not in position.occupants)
        return {hole: Light(Role.COUNT, position.turn) for hole in rests if hole not in targets}

    def _hints(self, umpire: Judge, guide: MoveGuide) -> Lights:
        game = umpire.game
        moves, colour = guide.lit(game) if game.moves else (), game.position.turn
        if not moves:
            return dict.fromkeys(HOMES[colour], Light(Role.TURN, colour))
        return self._moves(list(moves), umpire.board, guide.hinted(game), guide.hinted_at)

    def _moves(self, moves: list[Move], board: Explanation, hinted: Move | None = None, asked: int = 0) -> Lights:
        """A peg in a hand has its move lit alone, unless a hint has been `asked` for since it last moved."""
        lifted = self._lifted_from_home(moves[0].colour, board) if moves else []
        in_hand = [move for move in moves if (lifted if move.enters else self._empty(move.source))]
        shown, ways = in_hand or moves, (hole for move in in_hand for hole in (*move.sources, *move.path))
        if hinted and not any(self._has_changed_since(hole, asked) for hole in ways):
            shown = [hinted]
        lights: Lights = {}
        for move in shown:
            at_home = lifted or [hole for hole in HOMES[move.colour] if hole in self._full] or HOMES[move.colour]
            lights |= dict.fromkeys(at_home if move.enters else [move.source], Light(Role.MOVABLE, move.colour))
            for hole, victim in move.victims.items():
                if move in in_hand or self._empty(hole):
                    lights |= dict.fromkeys(HOMES[victim], Light(Role.HOME, victim))
        return lights | self._targets(shown)

    def _differences(self, umpire: Judge, guide: MoveGuide) -> Lights:
        board, spare = umpire.board, umpire.board.context.spare
        # After a corrected face, a peg may reach its new target before a victim is back. That peg is not wrong.
        moved = umpire.rewritten and set(board.shown.values()) == {Shown.LANDED}
        position = board.position if moved else umpire.game.position
        wrong = sorted((self._full & OUT) - position.occupants.keys())
        wrong += [
            hole
            for hole in (*umpire.way_back.misplaced_by_undo(), *umpire.account.in_the_wrong_home)
            if hole in self._full
        ]
        owed = guide.lit(umpire.game) if umpire.game.moves and not moved else ()
        lights = self._targets([move for move in owed if not move.enters and self._empty(move.source)])
        for colour in position.colours:
            wrong += self._surplus(colour, position, min(spare.get(colour, 0), position.lost.count(colour)))
        return self._dead_ways_back(board) | lights | self.way_back(position) | dict.fromkeys(wrong, Light(Role.WRONG))

    def _targets(self, moves: list[Move]) -> Lights:
        lights = {move.via: Light(Role.WARP, move.colour) for move in moves if move.via}
        lights |= {move.target: Light(Role.TARGET, move.colour) for move in moves}
        return lights | {hole: Light(Role.CAPTURE, move.colour) for move in moves for hole in move.captures}

    def _missing(self, position: Position) -> Lights:
        return {hole: Light(Role.MISSING, colour) for hole, colour in sorted(position.out) if self._empty(hole)}

    def _dead_ways_back(self, board: Explanation) -> Lights:
        """The holes that misplaced pegs came from, where no sensor will feel them return."""
        origins = self._sensors.dead.intersection(stray.origin for stray in board.strays)
        return {hole: Light(Role.MISSING, colour) for hole, colour in board.position.out if hole in origins}

    def _surplus(self, colour: Colour, position: Position, spare: int) -> list[Hole]:
        full = sorted((hole for hole in HOMES[colour] if hole in self._full), key=self._last_changed)
        return full[position.at_home(colour) + spare :]

    def _lifted_from_home(self, colour: Colour, board: Explanation) -> list[Hole]:
        """The hole of the home peg that has been taken in hand since the pop, if there is one."""
        sensors = self._sensors
        gaps = [hole for hole in HOMES[colour] if self._empty(hole)]
        gained = sum(hole in self._full for hole in HOMES[colour]) - sensors.in_home[colour]
        if gained < 0 or (
            gained == 0
            and board.context.spare.get(colour, 0) + board.away.get(colour, 0) > 0
            and sensors.left_home(colour, board.turn.popped)
        ):
            return sorted(gaps, key=self._last_changed)[-1:]
        return []

    def _has_changed_since(self, hole: Hole, t: int) -> bool:
        just_now, earlier = self._last_changed(hole)
        return just_now or earlier > t

    def _last_changed(self, hole: Hole) -> tuple[bool, int]:
        """Whether it has changed too lately for the noise filter to pass that on, and the time of the change before."""
        return (hole in self._full) != (hole in self._sensors.full), self._sensors.changed[hole]

    def _empty(self, hole: Hole) -> bool:
        return hole not in self._full and hole not in self._sensors.dead
