"""One family's evening: ordinary play, with an incident every few turns, and the board checked after each."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from controller.referee.referee import Referee
from controller.rules import EDITIONS, Game, Start, parse_players, players_text
from controller.settings import Settings
from controller.trace.lines import write_input
from hw_sim.hands import HANDS
from hw_sim.timeline import Script
from rigs.incidents import company, mishaps, new_games, overruling
from rigs.incidents.household import Disagreement, Household, NoChance, OfferedARule
from rigs.trial import LINE_UPS, BareBoard, any_settings

LONGEST_EVENING_MS = 48 * 3600 * 1000


@dataclass(frozen=True)
class Incident:
    script: Callable[[Household], Script]
    most_buzzes: int = 0
    for_teams: bool = True
    needs_sensors: bool = False

    @property
    def name(self) -> str:
        return self.script.__name__.replace("_", " ")


NEW_GAMES = (
    Incident(new_games.the_game_bagged_and_other_colours_set_up),
    Incident(new_games.the_pegs_put_home_for_another_game),
    Incident(new_games.a_game_set_up_with_a_peg_lost),
)
INCIDENTS = (
    Incident(overruling.a_miscount_played_on_from, 1),
    Incident(overruling.a_miscount_let_stand_by_two_taps, 1),
    Incident(overruling.a_move_with_no_roll_played_on_from, 1),
    Incident(overruling.a_mistake_put_right_after_more_pops, 1),
    Incident(overruling.a_ruling_undone, 1),
    Incident(overruling.a_turn_skipped, 1),
    Incident(overruling.an_extra_pop_forgotten, 1),
    Incident(overruling.a_turn_too_many, 1),
    Incident(overruling.the_dome_mashed, 1),
    Incident(overruling.the_new_face_moved, 1),
    Incident(company.leaving_with_the_pegs, for_teams=False),
    Incident(company.leaving_by_the_offer, for_teams=False),
    # The first time, it is a turn skipped like any other.
    Incident(company.leaving_by_being_played_past, 1, for_teams=False),
    Incident(company.joining_late),
    Incident(company.coming_back),
    Incident(company.a_home_filled_by_nobody_who_plays),
    Incident(company.home_pegs_held_for_a_round),
    Incident(mishaps.slow_counting),
    Incident(mishaps.a_blink, needs_sensors=True),
    Incident(mishaps.a_blink_while_a_capture_is_weighed, needs_sensors=True),
    Incident(mishaps.a_spill),
    Incident(mishaps.a_move_made_while_the_cable_is_out),
    Incident(mishaps.the_position_set_after_a_power_cut),
    Incident(mishaps.a_move_undone_by_the_button),
    Incident(mishaps.a_sensor_that_fails_for_a_while, needs_sensors=True),
    *NEW_GAMES,
)
UNDER_A_CAMERA = tuple(incident for incident in INCIDENTS if not incident.needs_sensors)


@dataclass(frozen=True)
class Outcome:
    incident: str
    buzzes: int
    fault: str | None = None


class Evening:
    """It starts in the middle of a game, and ends at the first fault, since nothing after that means anything."""

    def __init__(self, seed: int, hands: str, settings: Settings, board: type[BareBoard] = BareBoard) -> None:
        self.outcomes: list[Outcome] = []
        self._random = random = Random(seed)
        game = _game_under_way(random, settings)
        self._teams = len(game.start.players[0]) > 1
        self.board = board(Referee(settings, game.start.players if self._teams else None, game), random)
        self.board.table.pegs = game.position.layout
        self.family = Household(self.board, HANDS[hands](self.board.table, random), random, game)
        self._began = 0
        self._heading: list[str] = []
        self._over = False

    def play(self, count: int, choice: Sequence[Incident] = INCIDENTS) -> list[Outcome]:
        self.board.switch_on()
        self.board.run(self._evening(count, choice), lambda: self._over, LONGEST_EVENING_MS)
        if not self._over:
            self.outcomes.append(Outcome("the evening", 0, "it never ended"))
        return self.outcomes

    def trace(self) -> str:
        """What the sensors saw of the last incident, for `trouble replay`."""
        lines = (write_input(item) for item in self.board.inputs if item.t > self._began)
        return "\n".join([f"# {self.outcomes[-1]}", *self._heading, *filter(None, lines), ""])

    def _evening(self, count: int, choice: Sequence[Incident]) -> Script:
        yield 1000
        self.family.sit_down()
        for _ in range(4 * count):
            if self._over or len(self.outcomes) == count or (self.outcomes and self.outcomes[-1].fault):
                break
            incident = self._random.choice(NEW_GAMES if self.family.record.over else choice)
            if incident.for_teams or not self._teams:
                yield from self._go_through(incident)
        self.family.hands.stand_up()
        self._over = True

    def _go_through(self, incident: Incident) -> Script:
        family, name, allowed, fault = self.family, incident.name, incident.most_buzzes, None
        self._note_the_start()
        family.listen()
        try:
            try:
                yield from incident.script(family)
            except NoChance:
                name, allowed = "", 0
                yield from family.hands.let_go()
                family.sit_down()
            family.likes = lambda move: True
            yield 1200 + self.board.camera_lag_ms
            family.check()
            if (buzzes := self._buzzes()) > allowed:
                raise Disagreement(f"{buzzes} buzzes")
            yield from family.play_for(self._random.randint(0, 5))
            yield 400 + self.board.camera_lag_ms
            family.check()
            if self._buzzes() > buzzes:
                raise Disagreement("a buzz in the ordinary play that followed")
        except OfferedARule:
            name, self._over = "", True
        except Disagreement as disagreement:
            fault = str(disagreement)
        if name or fault:
            self.outcomes.append(Outcome(name or "ordinary play", self._buzzes(), fault))

    def _buzzes(self) -> int:
        return sum(event.name == "illegal" and event.t > self._began for event in self.board.events)

    def _note_the_start(self) -> None:
        game, self._began = self.family.record, self.family.now
        self._heading = [
            f"position {game.position.in_full}",
            *[f"players {players_text(game.players)}"] * self._teams,
            f"colours {' '.join(game.position.board.colours)}",
            f"rules {json.dumps(game.rules.as_data())}",
            f"{self._began} board {' '.join(sorted(self.board.referee.full))}",
        ]


def evening_of(seed: int, board: type[BareBoard] = BareBoard) -> Evening:
    """Seeds take turns through tidy and clumsy hands, and through each edition and random house rules."""
    rules = [*EDITIONS.values(), None, None][seed % (len(EDITIONS) + 2)]
    return Evening(seed, "clumsy" if seed % 2 else "tidy", Settings(rules) if rules else any_settings(seed), board)


def _game_under_way(random: Random, settings: Settings) -> Game:
    players = parse_players(random.choice([*LINE_UPS, *LINE_UPS[1:3]]))
    colours, rules = sum(players, ()), settings.rules
    game = Game(Start(rules.opening(settings.board, colours, colours[0]), players, rules))
    position = game.position
    for _ in range(random.randint(10, 90) * len(colours)):
        game = (
            game.then("move", random.choice(game.moves).source)
            if game.moves
            else game.then("roll", random.randint(1, 6))
        )
        if game.finished:
            break
        position = position if game.moves else game.position
    return Game(Start(position, players, rules))
