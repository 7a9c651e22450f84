"""The question about a house rule, on the page."""

from playwright.sync_api import expect

from controller.rules import CLASSIC
from controller.service.commands import Accept
from controller.settings import Seats
from tests.web.visit import PHONE

QUESTION, YES = "Do you come out on a 1 too?", "Yes, that is our rule"
NOTE_DISABLED = """() => new MutationObserver(() => (window.wasDisabled ||= Boolean(next.querySelector(":disabled"))))
    .observe(next, { childList: true })"""


def play(stage, face, source=None, target=None):
    stage.do(stage.pop, face)
    if source:
        stage.do(stage.move, source, target)
    stage.wait(1000)


def twice_on_a_one(serve, visit, **more):
    stage = serve("red=H,H,H,T3 green=H,H,H,T12 yellow=H,H,H,T20 turn=red", simulator=False, **more)
    tab = visit(stage.url, **PHONE)
    play(stage, 1, "RH1", "T0")
    tab.press("Let it stand")
    tab.reads("Green, pop the dome")
    play(stage, 1, "GH1", "T7")
    expect(tab.page.locator("#news")).to_contain_text(QUESTION)
    return stage, tab


def test_the_question_stays_beside_its_key_when_the_next_child_pops(serve, visit):
    stage, tab = twice_on_a_one(serve, visit)
    play(stage, 3)
    expect(tab.page.locator("#news")).to_contain_text("Put the pegs right")
    expect(tab.page.locator("#news")).to_contain_text(QUESTION)
    expect(tab.page.locator("#news")).to_be_in_viewport(ratio=1)


def test_an_undo_of_the_rule_says_what_it_has_undone(serve, visit):
    _, tab = twice_on_a_one(serve, visit)
    tab.press(YES)
    tab.reads("Yellow, pop the dome")
    tab.press("Undo")
    expect(tab.page.locator("#news")).to_contain_text("Your last decision is undone")


def test_a_second_press_of_let_it_stand_does_not_accept_the_rule_that_is_offered_next(serve, visit):
    stage, tab = twice_on_a_one(serve, visit)
    play(stage, 3, "T20", "T23")
    play(stage, 2, "T3", "T6")
    expect(tab.page.get_by_role("button", name="Let it stand")).to_be_enabled()
    tab.page.evaluate(NOTE_DISABLED)
    for _ in range(2):
        stage.do(stage.send, Accept("stand"))
        stage.wait(100)
    expect(tab.page.get_by_role("button", name=YES)).to_be_enabled()
    assert (stage.referee.game.rules, tab.page.evaluate("wasDisabled")) == (CLASSIC, True)


def test_a_player_from_afar_keeps_her_keys_beside_the_question(serve, visit):
    stage, tab = twice_on_a_one(serve, visit, seats=Seats().changed({"red": {"player": "remote", "name": "Granny"}}))
    play(stage, 3, "T20", "T23")
    expect(tab.page.locator("#next .key")).to_have_text([YES, "I am Granny"])
