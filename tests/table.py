"""The bare referee, with hands that a test moves one step at a time."""

from dataclasses import replace

from controller.messages import Wording
from controller.referee import inputs
from controller.referee.referee import Referee
from controller.rules import Game, Position, Start, parse_players, seat
from controller.rules.board import HOMES
from controller.settings import Settings
from controller.trace.replay import run_until

ASIDES = ("lights", "notice", "link", "count", "offer", "sleep", "wake")
RACE = "red=H,H,T3,T10 green=H,H,T14,T20 turn=red"


class Announcements:
    """Reads `self.events` and `self.referee`."""

    def named(self, *names):
        return [event for event in self.events if event.name in names]

    @property
    def story(self):
        return [event.name for event in self.events if event.name not in ASIDES]

    @property
    def moves(self):
        """Those that stand."""
        moves = []
        for event in self.named("move", "takeback"):
            if event.name == "takeback":
                del moves[-1:]
            else:
                moves.append("{colour} {from}-{to}".format_map(event.fields))
        return moves

    @property
    def rolls(self):
        return ["{colour} {die}".format_map(event.fields) for event in self.named("roll")]

    @property
    def rulings(self):
        return [event.fields["why"] for event in self.named("ruling")]

    @property
    def buzzes(self):
        return [event.fields["reason"] for event in self.named("illegal")]

    @property
    def lights(self):
        return {hole: light.role.value for hole, light in self.referee.lights.items()}

    @property
    def position(self):
        return str(self.referee.game.position)

    def lit(self, role):
        return sorted(hole for hole, its_role in self.lights.items() if its_role == role)


class Table(Announcements):
    def __init__(self, position=None, *, players=None, homes=HOMES, **changes):
        """With no position, the `homes` are full and a game is being set up."""
        settings = replace(Settings(), **changes)
        players = parse_players(players) if players else None
        start = Position.parse(position, settings.board) if position else None
        game = Game(Start(start, seat(start.colours, players), settings.rules)) if start else None
        self.referee = Referee(settings, players, game)
        self.now, self.events = 0, []
        self.tell(
            inputs.Sight, frozenset(start.layout) if start else frozenset(h for colour in homes for h in HOMES[colour])
        )
        self.wait(500)

    @property
    def prompt(self):
        return Wording()(self.referee.prompt)

    def tell(self, kind, *details):
        self.events += self.referee.handle(kind(self.now, *details))

    def wait(self, ms):
        self.now += ms
        self.events += run_until(self.referee, self.now)

    def pop(self, face):
        self.tell(inputs.Pop)
        self.wait(500)
        self.tell(inputs.Face, face)
        self.wait(100)

    def lift(self, *holes, wait=300):
        for hole in holes:
            self.tell(inputs.Lift, hole)
            self.wait(wait)

    def place(self, *holes, wait=300):
        for hole in holes:
            self.tell(inputs.Place, hole)
            self.wait(wait)

    def move(self, source, target, wait=300):
        self.lift(source)
        self.place(target, wait=wait)

    def tap(self, *holes, rest=200):
        for hole in holes:
            self.place(hole, wait=rest)
            self.lift(hole, wait=100)

    def act(self, script):
        """`4` pops that face, `-T3` lifts, `+T7` places, `~2000` waits, and `T7=red,T8=unseen` is a camera's frame."""
        for step in script.split():
            if "=" in step:
                self.tell(inputs.Sense, dict(hole.split("=") for hole in step.split(",")))
                self.wait(300)
            elif step[0] in "+-":
                (self.place if step[0] == "+" else self.lift)(step[1:])
            else:
                self.wait(int(step[1:])) if step[0] == "~" else self.pop(int(step))

    def tap_twice(self):
        """On the button."""
        for _ in range(2):
            self.tell(inputs.Tap)
            self.wait(300)


def played(steps, position=RACE, **changes):
    """A table at which this script has been acted out."""
    table = Table(position, **changes)
    table.act(steps)
    return table
