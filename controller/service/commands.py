"""Everything that can be asked of a game. Each class is the whole of its command: names, fields and effect."""

from dataclasses import dataclass, fields
from typing import Annotated

from controller.referee import inputs
from controller.rules import Colour, Position
from controller.service.family_commands import AddPerson, ChangePerson, NewGame, RemovePerson, Reseat
from controller.service.parsing import COLOUR, FACE, AColour, AFace, AFlag, APosition, ASource, AText, Command
from controller.service.service import Service
from controller.settings.comforts import COMFORTS

__all__ = [
    "Accept",
    "AddPerson",
    "Adjust",
    "ChangePerson",
    "Choose",
    "Command",
    "Correct",
    "Face",
    "Hint",
    "Join",
    "Leave",
    "NewGame",
    "Redo",
    "RemovePerson",
    "Reseat",
    "SetPosition",
    "Skip",
    "Stir",
    "Undo",
]


class Hint(Command, verb="hint", word="hint"):
    """A tap of the board's button."""

    def apply(self, service: Service, now: int) -> None:
        service.game_in_hand().tell(inputs.Tap(now))


class Undo(Command, verb="undo", word="undo"):
    """Takes back the last roll and its move."""

    def apply(self, service: Service, now: int) -> None:
        service.game_in_hand().tell(inputs.Undo(now))


class Redo(Command, verb="redo", word="redo"):
    """Brings back what the last undo took."""

    def apply(self, service: Service, now: int) -> None:
        service.game_in_hand().tell(inputs.Redo(now))


@dataclass(frozen=True)
class Accept(Command, verb="accept", word="accept"):
    """Accepts the offer that stands, as two taps of the button do. With `what`, only an offer of that kind."""

    what: AText = ""

    def apply(self, service: Service, now: int) -> None:
        offer = service.referee.view.offer
        another = offer and self.what not in ("", offer.what)
        service.game_in_hand().tell(inputs.Notice(now, "no_offer") if another else inputs.Accept(now))


class Skip(Command, verb="skip", word="skip"):
    """The colour in turn misses its turn."""

    def apply(self, service: Service, now: int) -> None:
        service.game_in_hand().tell(inputs.Skip(now))


@dataclass(frozen=True)
class Join(Command, verb="join", word="join"):
    """A colour plays from now on."""

    colour: AColour

    def apply(self, service: Service, now: int) -> None:
        service.game_in_hand().tell(inputs.Join(now, self.colour))


@dataclass(frozen=True)
class Leave(Command, verb="leave", word="leave"):
    """A colour's turns are skipped from now on."""

    colour: AColour

    def apply(self, service: Service, now: int) -> None:
        service.game_in_hand().tell(inputs.Leave(now, self.colour))


@dataclass(frozen=True)
class SetPosition(Command, verb="set", word="set"):
    """Sets the position and the turn by hand, such as `red=H,H,T3,F1 green=H,H,H,H turn=red`."""

    position: APosition

    def apply(self, service: Service, now: int) -> None:
        game = service.referee.game
        board = game.position.board if game else service.referee.settings.board
        service.game_in_hand().tell(inputs.SetPosition(now, Position.parse(self.position, board)))


class Stir(Command, verb="stir"):
    """Wakes a board that is asleep."""

    def apply(self, service: Service, now: int) -> None:
        if service.activity is service.playing:
            service.playing.tell(inputs.Stir(now))


@dataclass(frozen=True)
class Face(Command, verb="face", word="face"):
    """Gives the die's face by hand. With `new_pop`, or where the board hears no pops, it stands for the pop too.

    With a `colour` it is refused rather than given to another. `tapped` says that a finger may have bounced.
    """

    face: AFace
    new_pop: AFlag = False
    colour: Annotated[Colour | None, COLOUR] = None
    tapped: AFlag = False

    def apply(self, service: Service, now: int) -> None:
        service.game_in_hand().give_face(self.face, self.new_pop, now, tapped=self.tapped, colour=self.colour)


@dataclass(frozen=True)
class Correct(Command, verb="correct", word="fix"):
    """Replaces the face of the last roll. It is refused if that is not the roll of `colour`, or no longer `was`."""

    face: AFace
    colour: Annotated[Colour | None, COLOUR] = None
    was: Annotated[int | None, FACE] = None

    def apply(self, service: Service, now: int) -> None:
        service.game_in_hand().correct(self.face, now, self.colour, self.was)


@dataclass(frozen=True)
class Choose(Command, verb="choose"):
    """Picks a remote player's move, by the hole that it starts from, or `H`."""

    source: ASource

    def apply(self, service: Service, now: int) -> None:
        service.game_in_hand().tell(inputs.Choose(now, self.source))


@dataclass(frozen=True)
class Adjust(Command, verb="adjust"):
    """Changes any of these settings, and remembers it."""

    brightness: Annotated[int | None, COMFORTS["brightness"]] = None
    volume: Annotated[int | None, COMFORTS["volume"]] = None
    voice: Annotated[bool | None, COMFORTS["voice"]] = None
    language: Annotated[str | None, COMFORTS["language"]] = None
    pace: Annotated[str | None, COMFORTS["pace"]] = None
    refuses_other_fields = True

    def apply(self, service: Service, now: int) -> None:
        chosen = {field.name: value for field in fields(self) if (value := getattr(self, field.name)) is not None}
        service.playing.comforts |= chosen
        service.journal.remember(chosen)
