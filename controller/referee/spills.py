"""Tells a spilled or tidied board, which is guided back in silence, from a mistake."""

from controller.referee.explanation import Explanation
from controller.referee.habits import HAND, StrayKind
from controller.referee.sensors import Sensors
from controller.rules.board import HOME_OF, HOMES

# More than two hands and a knock can account for.
MISSING_FROM_THE_TRACK = 5
LEFT_THE_TRACK_AT_ONCE = 5  # even if a move could account for two of them
LEFT_AT_ONCE = 6
LEFT_THE_HOMES_AT_ONCE = 10
IN_A_CAPTURE = 2
HANDS = 2
HELD_READY = 1
STRAYS = 3
IN_THE_AIR = 4
MISSING_WHILE_TIDYING = 3


def looks_spilled(reading: Explanation, sensors: Sensors, lately: int) -> bool:
    if not reading.missing:
        return False
    parked = sum(stray.kind is StrayKind.PARKED for stray in reading.strays)
    return (
        reading.unexplained >= MISSING_FROM_THE_TRACK
        or _fell_out(reading, sensors, lately)
        or sum(stray.kind not in (StrayKind.COUNTING, StrayKind.PASSING) for stray in reading.strays) >= STRAYS
        or parked > (0 if reading.unexplained >= MISSING_WHILE_TIDYING else 1)  # the game is being packed away
    )


def looks_scrambled(reading: Explanation, sensors: Sensors, lately: int) -> bool:
    """Whether so many pegs of different colours are off the board that nobody can tell which one lands where."""
    if len({reading.position.occupants[hole] for hole in reading.missing}) < 2:
        return False
    # A colour with no peg left on the board may have packed up, while the next player holds one peg ready.
    present = {colour for _, colour in reading.out} | {colour for colour in HOMES if sensors.in_home[colour]}
    in_the_air = [peg for peg in reading.displaced if peg.place == HAND and peg.origin in reading.missing]
    about_to_land = sum(peg.colour in present for peg in in_the_air)
    return (len(in_the_air) >= IN_THE_AIR and about_to_land > HELD_READY) or _fell_out(reading, sensors, lately)


def _fell_out(reading: Explanation, sensors: Sensors, lately: int) -> bool:
    out = sum(sensors.changed[hole] > lately for hole in reading.missing)
    homes = [colour for hole, colour in HOME_OF.items() if sensors.changed[hole] > lately and sensors.empty(hole)]
    widespread = reading.unexplained > 1 or out > IN_A_CAPTURE or len(set(homes)) > HANDS
    return out >= LEFT_THE_TRACK_AT_ONCE or out + len(homes) >= (LEFT_AT_ONCE if widespread else LEFT_THE_HOMES_AT_ONCE)
