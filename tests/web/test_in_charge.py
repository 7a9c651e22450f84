"""Offers, rulings, undo and sleep on the page, and what it says when it cannot do as it is asked."""

from dataclasses import replace

from playwright.sync_api import expect

from controller.messages import Wording
from controller.rules import Rules
from controller.settings import Delays, Seats
from controller.web.stories import so_far
from tests.web.test_playing import EARS
from tests.web.visit import PHONE

CHASE = "red=H,H,T3,T12 green=H,H,H,T7 turn=red"
KEYS = "() => [...document.querySelectorAll('#actions .key')].map((key) => JSON.stringify(key.getBoundingClientRect()))"
# The socket stays open and nothing more arrives, as when the Pi loses its power.
POWER_CUT = "() => { WebSocket.prototype.send = () => {}; window.WebSocket = class { close() {} static OPEN = 1 }; }"


def position(stage):
    return stage.do(lambda: stage.referee.game.position.in_full)


def test_a_newcomer_is_guided_a_miscount_stands_and_no_key_moves(serve, visit):
    stage = serve(CHASE, dice=[2], seats=Seats().changed({"red": {"count_aloud": True}}))
    tab = visit(stage.url, script=EARS, **PHONE)
    keys, dome = tab.page.evaluate(KEYS), tab.page.locator("[data-pop]")
    tab.press("Hint")
    expect(tab.page.locator("#news")).to_contain_text("Pop first")
    dome.tap()
    expect(dome).to_have_attribute("data-face", "2")
    expect(tab.page.locator("#talk").get_by_text("Tap or drag a peg")).to_be_in_viewport(ratio=1)
    tab.click("T3", "T4")
    expect(tab.page.locator(".counted")).to_have_text("1")
    tab.page.wait_for_function("() => heard.said.some(([, line]) => line === '1')")
    tab.click("T6")
    expect(tab.page.get_by_role("button", name="Tidy up")).to_be_visible()
    assert tab.page.evaluate(KEYS) == keys
    tab.press("Let it stand")
    tab.reads("Green, pop the dome")
    assert position(stage) == "red=H,H,T6,T12 green=H,H,H,T7 turn=green"
    expect(tab.page.locator(".moves")).to_contain_text("lets the pegs stand")


def test_undo_redo_and_the_question_before_the_game_before(serve, visit):
    stage = serve(CHASE, dice=[2, 3], rules=Rules(first="red"))
    tab = visit(stage.url, **PHONE)
    tab.pop()
    tab.click("T5")
    tab.reads("Green, pop the dome")
    tab.page.locator(".moves .told").click()
    expect(tab.page.locator("#board .way")).to_have_count(1)
    expect(tab.page.locator(".moves")).not_to_contain_text("T5")
    tab.press("Undo")
    tab.sees(T5="wrong")
    tab.press("Redo")
    tab.reads("Green, pop the dome")
    tab.press("New game")
    tab.press("Start!")
    tab.reads("pop to begin")
    tab.press("Undo")
    tab.press("Cancel")
    assert stage.do(lambda: stage.referee.view.game) is None
    tab.press("Undo")
    tab.press("Go back")
    tab.sees(T5="missing")


def test_players_come_and_go_and_the_position_is_set(serve, visit):
    stage = serve(CHASE)
    tab = visit(stage.url, **PHONE)

    def rule(colour, label):
        tab.press("Players and pegs")
        tab.page.get_by_role("group", name=colour).get_by_role("button", name=label).click()
        expect(tab.page.get_by_role("dialog")).to_have_count(0)

    rule("Blue", "Join the game")
    tab.sees_pegs(BH4="blue")
    tab.press("Players and pegs")
    tab.press("Skip Red's turn")
    tab.reads("Green, pop the dome")
    rule("Green", "Leave the game")
    tab.reads("Blue, pop the dome")
    lines = stage.do(lambda: so_far(stage.referee.game, Wording()))["moves"]
    assert [line["colour"] for line in lines] == ["blue", "red", "green"]
    rule("Red", "Hand to the computer")
    assert stage.referee.seats["red"].computer
    tab.press("Players and pegs")
    tab.press("Set the position")
    for spot in ("T20", "RF2", "RH1", "T3"):
        tab.page.locator(f'[data-spot="{spot}"]').click()
    tab.press("Blue")
    tab.page.get_by_label("Blue: Lost pegs").select_option("1")
    tab.page.get_by_role("group", name="Green").get_by_role("checkbox").uncheck()
    tab.is_accessible()
    tab.press("Play from here")
    tab.sees_pegs(T20="blue", RF2="red")
    tab.reads("Blue, pop the dome")
    assert position(stage) == "red=H,H,T12,F2 blue=H,H,T20,X turn=blue"
    expect(tab.page.locator("[data-peg]")).to_have_count(7)


def test_beside_a_real_board_the_editor_starts_from_the_pegs_and_waits_for_the_cable(serve, visit):
    stage = serve(CHASE, simulator=False)
    tab = visit(stage.url, **PHONE)
    stage.do(stage.move, "T3", "T5")
    tab.sees_pegs(T5="red")
    tab.press("Players and pegs")
    tab.press("Set the position")
    stage.do(stage.board.unplug)
    stage.wait(4000)
    tab.press("Play from here")
    expect(tab.page.get_by_role("dialog")).to_contain_text("not connected, so that was not done")
    stage.do(stage.board.plug)
    stage.wait(4000)
    tab.press("Play from here")
    tab.reads("Red, pop the dome")
    assert position(stage) == "red=H,H,T5,T12 green=H,H,H,T7 turn=red"


def test_a_tap_on_the_first_screen_only_offers_to_drop_a_colour(serve, visit):
    tab = visit(serve().url, **PHONE)
    tab.hole("YH1").tap()
    expect(tab.page.locator("#news")).to_contain_text("Tap the dome")
    tab.reads("Red, green, yellow and blue will play")
    tab.press("Play without Yellow")
    tab.reads("Red, green and blue will play")


def test_a_sleeping_board_says_so_and_any_tap_wakes_it(serve, visit):
    stage = serve(CHASE, simulator=False, delays=replace(Delays(), sleep=60_000))
    tab = visit(stage.url, **PHONE)
    stage.wait(61_000)
    tab.reads("asleep")
    tab.prompt.tap()
    tab.reads("Red, pop the dome")


def test_a_silent_server_is_noticed_within_five_seconds_and_no_sheet_closes_as_if_done(serve, visit):
    stage = serve(CHASE)
    tab = visit("about:blank", **PHONE)
    tab.page.clock.install()
    tab.page.goto(stage.url)
    tab.press("Players and pegs")
    tab.page.evaluate(POWER_CUT)
    tab.press("Skip Red's turn")
    tab.page.clock.run_for(4500)
    assert tab.page.locator("#offline").is_visible()
    expect(tab.page.get_by_role("dialog")).to_contain_text("so that was not done")


def test_paint_and_brightness_show(serve, visit):
    stage = serve(CHASE, paint=(("red", "orange"),))
    tab = visit(stage.url)
    tab.reads("Orange, pop the dome")
    expect(tab.hole("T3")).to_have_accessible_name("hole 3 after orange's start, orange peg")
    expect(tab.page.locator("#board .peg.red .cap").first).to_have_css("fill", "rgb(255, 132, 25)")
    lamp = tab.page.locator("g:has(> #glow-RH1)")
    tab.press("Settings")
    for brightness, opacity in (("100", "1.00"), ("8", "0.30")):
        tab.page.get_by_label("Brightness").fill(brightness)
        expect(lamp).to_have_attribute("opacity", opacity)


def test_greek_fits_a_phone_on_its_side_and_with_large_text(serve, visit):
    stage = serve(CHASE, dice=[2], language="el")
    tab = visit(stage.url, **PHONE | {"viewport": {"width": 568, "height": 320}})
    tab.pop()
    tab.click("T3", "T6")
    expect(tab.page.locator("#next .key")).to_be_visible()
    for part in ("#board", "#prompt", "#next .key", "#actions"):
        expect(tab.page.locator(part)).to_be_in_viewport(ratio=0.98)
    tab.page.set_viewport_size(PHONE["viewport"])
    tab.page.evaluate("() => { document.documentElement.style.fontSize = '200%'; }")
    tab.is_accessible()


def test_a_newcomer_is_told_why_a_second_pop_does_not_count(serve, visit):
    tab = visit(serve(CHASE, dice=[2, 5]).url)
    tab.pop()
    expect(tab.page.locator("#news")).to_contain_text("Tap or drag a peg")
    tab.pop()
    expect(tab.page.locator("#news")).to_contain_text("has popped already")
    expect(tab.page.locator("[data-pop]")).to_have_attribute("data-face", "2")


def test_a_small_phone_shows_the_sensor_that_is_picked_and_the_turn_that_is_set(serve, visit):
    tab = visit(serve(CHASE).url, **PHONE | {"viewport": {"width": 360, "height": 640}})
    tab.page.get_by_text("Make mischief").tap()
    tab.page.get_by_label("Sensor").select_option("T14")
    ring = tab.page.locator("#board .trail").last
    expect(ring).to_be_in_viewport()
    (x, y), box = tab.middle("T14"), ring.bounding_box()
    assert box["x"] < x < box["x"] + box["width"] and box["y"] < y < box["y"] + box["height"]
    tab.press("Players and pegs")
    tab.press("Set the position")
    expect(tab.page.get_by_label("Whose turn")).to_be_in_viewport(ratio=1)
    lost, footer = tab.page.get_by_label("Lost pegs").bounding_box(), tab.page.locator(".finish").bounding_box()
    assert lost["y"] + lost["height"] < footer["y"]


def test_with_large_text_the_prompt_is_on_the_first_screen_and_the_title_is_not_cut(serve, visit):
    tab = visit(serve(CHASE).url, **PHONE | {"viewport": {"width": 360, "height": 640}})
    tab.page.evaluate("document.documentElement.style.fontSize = '200%'")
    expect(tab.prompt).to_be_in_viewport(ratio=1)
    assert tab.page.locator("h1 span").evaluate("(title) => title.scrollWidth <= title.clientWidth")
