"""Incidents in which people come and go."""

from controller.rules import Colour, Game, Ruled
from controller.rules.board import HOMES, PEGS
from hw_sim.timeline import Script
from rigs.incidents.book import Book
from rigs.incidents.household import Household, NoChance


def leaving_with_the_pegs(family: Household) -> Script:
    """A colour with only one peg leaves by the offer, since that peg may just be in a hand."""
    position = family.position
    colour = _leaver(family, [c for c in family.playing if position.pegs[c] and position.lost.count(c) < PEGS - 1])
    yield from _pack_up(family, colour)
    yield family.random.choice([500, 3000, 20_000])
    yield from family.play_a_round()


def leaving_by_the_offer(family: Household) -> Script:
    colour = _leaver(family, family.playing)
    yield from _pack_up(family, colour)
    yield from family.accept("leave", colour=colour)
    yield from family.play_a_round()


def leaving_by_being_played_past(family: Household) -> Script:
    """Everyone else has a move meanwhile. Between passes, the board cannot know who was left out."""
    if len(family.playing) < 3:
        raise NoChance
    yield from family.play_until(lambda: _all_can_move(family) and family.record.open_move and not family.pops_again)
    colour, book = _leaver(family, [family.position.turn]), Book(family.record)
    family.decide(family.position.with_sitting_out(colour))
    family.likes = lambda move: not move.captures and move.next_up != move.colour
    yield from family.play_on(book, _a_plain_move)
    for _ in range(30):
        if family.record.over or (family.position.turn == family.position.left_of(colour) and not family.pops_again):
            break
        yield from family.pop(_a_plain_move)
        yield from family.play_for(0)
    if not family.record.over:
        waiting = family.position.with_colour(colour).with_turn(colour)
        yield from family.play_on(Book(family.record.then(Ruled("set", waiting))), _a_plain_move)
    yield from family.hands.let_go()
    family.sit_down()


def joining_late(family: Household) -> Script:
    """By filling an empty home, which is also how one who left with the pegs comes back."""
    colour = _any(family, [colour for colour in _absent(family) if not family.holes_of(colour)])
    yield from family.put_in(dict.fromkeys(HOMES[colour], colour))
    yield from _join(family, colour)


def coming_back(family: Household) -> Script:
    """By re-seating a home peg, as one who sat out or whose pegs were left in the board."""
    colour = _any(family, _waiting(family))
    yield from family.hands.let_go()
    family.sit_down()
    yield from family.take_off([hole := family.random.choice(family.table.at_home(colour))], (300, 1500))
    yield from family.let_the_camera_see()
    yield from family.put_in({hole: colour})
    yield from _join(family, colour)


def a_home_filled_by_nobody_who_plays(family: Household) -> Script:
    colour = _any(family, [colour for colour in _absent(family) if not family.holes_of(colour)])
    yield from family.put_in(dict.fromkeys(HOMES[colour], colour))
    yield from family.play_a_round()


def home_pegs_held_for_a_round(family: Household) -> Script:
    colour = _any(family, [colour for colour in family.playing if family.position.at_home(colour)])
    yield from family.hands.let_go()
    holes = family.table.at_home(colour)
    yield from family.take_off(holes)
    yield family.random.choice([500, 20_000])
    family.sit_down(but=[colour])
    family.may_decline = False  # the pop after that could ask for a held peg
    family.spared = lambda: family.position.pegs[colour]  # with those off the board too, the colour would have left
    for _ in family.playing:
        if family.record.over or not family.face_for(_nobody_enters_or_captures):
            break
        yield from family.pop(_nobody_enters_or_captures)
        yield from family.play_for(0)
    yield from family.hands.let_go()
    yield from family.put_in(dict.fromkeys(holes, colour))
    family.spared, family.may_decline = tuple, True
    family.sit_down()


def _nobody_enters_or_captures(game: Game) -> bool:
    return not any(move.enters or move.captures for move in game.moves)


def _a_plain_move(game: Game) -> bool:
    plain = any(not move.captures and move.next_up != move.colour for move in game.moves)
    # Whether such a face moves a peg depends on who is playing.
    return plain and game.rolls[-1].die not in game.rules.others_enter_on


def _all_can_move(family: Household) -> bool:
    """With a peg that is still far from its lane."""
    steps, pegs = family.position.board.steps, family.position.pegs
    others = (colour for colour in family.playing if colour != family.position.turn)
    return all(any(steps[colour][hole] < 16 for hole in pegs[colour]) for colour in others)


def _absent(family: Household) -> list[Colour]:
    return [colour for colour in family.position.board.colours if colour not in family.position.colours]


def _waiting(family: Household) -> list[Colour]:
    spare = [colour for colour in _absent(family) if len(family.table.at_home(colour)) == len(HOMES[colour])]
    return spare + [colour for colour in family.position.sitting_out if family.table.at_home(colour)]


def _any(family: Household, colours: list[Colour]) -> Colour:
    if not colours or family.record.over:
        raise NoChance
    return family.random.choice(colours)


def _leaver(family: Household, colours: list[Colour]) -> Colour:
    return _any(family, colours if len(family.playing) > 2 else [])


def _pack_up(family: Household, colour: Colour) -> Script:
    yield from family.hands.let_go()
    yield from family.take_off(family.holes_of(colour))
    family.decide(family.position.without(colour), "left")
    family.sit_down()


def _join(family: Household, colour: Colour) -> Script:
    yield from family.accept("join", colour=colour)
    yield from family.hands.let_go()
    family.decide(family.position.with_colour(colour, family.record.rules.spare_pegs), "joined")
    family.sit_down()
    yield from family.play_a_round()
