"""Incidents in which the family breaks the rules, and the board has one buzz to say so."""

from controller.referee.inputs import Undo
from controller.rules import Colour, Game, Position
from controller.rules.board import FACES, LANE_OF, POPS_AGAIN
from controller.simulation.slips import slips_before_a_pop, slips_in_a_move
from hw_sim.hands.tasks import Route, Slip
from hw_sim.timeline import Script
from rigs.incidents.book import Book
from rigs.incidents.household import COUNTING_MS, Household, NoChance


def a_miscount_played_on_from(family: Household) -> Script:
    yield from family.pop_for_a_move(_miscounts)
    yield from _play_on_from(family, _any(family, _miscounts(family.record)))


def a_miscount_let_stand_by_two_taps(family: Household) -> Script:
    yield from family.pop_for_a_move(_miscounts)
    yield from _slip(family, _any(family, _miscounts(family.record)))
    yield from family.accept("stand")


def a_move_with_no_roll_played_on_from(family: Household) -> Script:
    """Such as a small child who is let out of home without a 6."""
    die = family.between(1, 5)
    yield from family.play_until(lambda: _favours(family, die))
    yield from _play_on_from(family, _any(family, _favours(family, die)))


def a_mistake_put_right_after_more_pops(family: Household) -> Script:
    yield from family.pop_for_a_move(_plain_miscounts)
    before, route = family.record, _any(family, _plain_miscounts(family.record))
    yield from _slip(family, route)
    yield COUNTING_MS if route.target in _counted(before, route) else 1200
    yield from family.let_the_camera_see()
    yield from _mash(family, family.between(1, 3))
    yield from _put_back(family, before, route)


def a_ruling_undone(family: Household) -> Script:
    yield from family.pop_for_a_move(_plain_miscounts)
    before, route = family.record, _any(family, _plain_miscounts(family.record))
    yield from _slip(family, route)
    yield from family.accept("stand")
    family.board.tell(Undo(family.now))
    yield family.between(500, 5000)
    yield from _put_back(family, before, route)


def a_turn_skipped(family: Household) -> Script:
    yield from family.play_until(lambda: not family.pops_again)
    yield from _give_the_dome_to(family, family.position.left_of(family.position.turn))


def an_extra_pop_forgotten(family: Household) -> Script:
    yield from family.play_until(lambda: family.pops_again, lambda game: game.rolls[-1].die == 6)
    yield from _give_the_dome_to(family, family.position.left_of(family.position.turn))


def a_turn_too_many(family: Household) -> Script:
    """The player who has just had a turn takes another."""
    yield from family.play_until(lambda: family.record.rolled and not family.pops_again)
    yield from _give_the_dome_to(family, family.record.rolls[-1].popped.position.turn)


def the_dome_mashed(family: Household) -> Script:
    # A home peg in a hand could be a move under way, and the pop the next player's.
    yield from family.hands.let_go()
    family.sit_down(but=family.playing)
    yield from _owe_a_move(family)
    yield from _mash(family, family.between(2, 10))
    yield from family.hands.let_go()
    family.sit_down()
    yield from family.play_for(0)


def the_new_face_moved(family: Household) -> Script:
    """The player pops again, and the family plays the face that the die now shows."""
    yield from _owe_a_move(family)
    book = Book(family.record)
    family.decide(family.position)
    yield from family.play_on(book)


def _owe_a_move(family: Household) -> Script:
    if family.record.rules.may_pass:
        raise NoChance  # another pop declines the move
    yield from family.pop_for_a_move(lambda game: game.die != 6)  # a 6 earns another pop


def _mash(family: Household, pops: int) -> Script:
    for _ in range(pops):
        yield family.between(100, 1200)
        yield family.board.throw(family.random.choice(FACES), pressed=True)
    yield 300


def _give_the_dome_to(family: Household, colour: Colour) -> Script:
    book = Book(family.record)
    family.decide(family.position.with_turn(colour))
    yield from family.play_on(book)
    # A colour that was played past again before it had had a turn would be sitting out.
    yield from family.play_a_round()


def _miscounts(game: Game) -> list[Slip]:
    return _that_can_stand(game, [slip for slip in slips_in_a_move(game) if slip.route.colour == game.position.turn])


def _plain_miscounts(game: Game) -> list[Slip]:
    return [slip for slip in _miscounts(game) if slip.route.source and not slip.route.victims]


def _favours(family: Household, die: int) -> list[Slip]:
    return _that_can_stand(family.record, slips_before_a_pop(family.record, die))


def _that_can_stand(game: Game, slips: list[Slip]) -> list[Slip]:
    """No position has a peg in another colour's lane, and nobody waves a win through."""
    own_lane = (slip for slip in slips if LANE_OF.get(slip.route.target) in (None, slip.route.colour))
    return [slip for slip in own_lane if not _pegs_after(game, slip.route).finished(slip.route.colour)]


def _any(family: Household, slips: list[Slip]) -> Route:
    kind = family.random.choice(sorted({slip.kind for slip in slips}))
    return family.random.choice([slip.route for slip in slips if slip.kind == kind])


def _counted(game: Game, route: Route) -> tuple[str, ...]:
    paths = [move.path for move in game.moves if move.source == route.source]
    return sum(paths, game.position.board.counted(route.colour, route.source or "", game.die or 0))


def _pegs_after(game: Game, route: Route) -> Position:
    gone = {route.source, *route.victims}
    pegs = {colour: [hole for hole in holes if hole not in gone] for colour, holes in game.position.pegs.items()}
    pegs[route.colour].append(route.target)
    return game.position.with_pegs(pegs)


def _slip(family: Household, route: Route) -> Script:
    """Makes the wrong move, and records it as they would a right one."""
    game, rules = family.record, family.record.rules
    yield from family.hands.let_go()
    yield family.between(300, 1200)
    yield from family.hands.carry(route)
    family.sit_down()
    finishes = route.target in LANE_OF and route.source not in LANE_OF
    earned = {"capture": bool(route.victims), "finish": finishes}
    six = game.rolled and game.rolled.die == 6 and game.rolled.position.turn == route.colour and not game.open_move
    again = six or route.target in rules.double_trouble or any(earned[cause] for cause in rules.pop_again_on)
    pegs = _pegs_after(game, route)
    family.decide(pegs.with_turn(route.colour if again else pegs.left_of(route.colour)), "stands")


def _play_on_from(family: Household, route: Route) -> Script:
    book, had_a_six = Book(family.record, wrong=True), family.record.die == POPS_AGAIN
    yield from _slip(family, route)
    yield family.random.choice([200, 1000, 4000, 14_000])
    yield from family.play_on(book)
    yield COUNTING_MS if had_a_six else 3000  # a peg that rests short has its buzz first


def _put_back(family: Household, before: Game, route: Route) -> Script:
    family.table.lift(route.target)
    yield family.between(300, 900)
    family.table.place(route.source or "", route.colour)
    family.game = before
    yield family.between(500, 1500)
    yield from family.play_for(0)
