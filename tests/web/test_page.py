"""Plays the page that `.ci/web` builds, as a person would."""

import json
import re
from typing import Any

from conftest import Command
from playwright.sync_api import Browser, Page, expect

PHONE: dict[str, Any] = {
    "viewport": {"width": 390, "height": 844},
    "has_touch": True,
    "is_mobile": True,
}

# Taking the left end twice wins this row, 101 to 6.
TRAP = "#row=1,2,100,4"


def visit(browser: Browser, address: str, **options: Any) -> Page:
    page = browser.new_context(**options).new_page()
    page.goto(address)
    return page


def shows(page: Page, words: str) -> None:
    expect(page.locator("#screen")).to_contain_text(words)


def tap(page: Page, words: str) -> None:
    """Taps the first letter of the last place where the screen has these words."""
    shows(page, words)
    line = page.locator("pre", has_text=words).last
    before = (line.text_content() or "").rindex(words)
    line.locator("span").nth(before).tap()


def press_on_your_move(page: Page, key: str) -> None:
    shows(page, "your move")
    page.keyboard.press(key)


def saved_games(page: Page) -> list[dict[str, Any]]:
    items: dict[str, str] = page.evaluate("({...localStorage})")
    return [json.loads(text) for key, text in items.items() if "/games/" in key]


def test_a_game_by_keys_can_be_downloaded_and_reviewed_by_the_command(
    browser: Browser, address: str, cardrow: Command
) -> None:
    page = visit(browser, address + TRAP)
    press_on_your_move(page, "ArrowLeft")
    press_on_your_move(page, "ArrowLeft")
    shows(page, "You win 101 to 6")
    with page.expect_download() as download:
        page.keyboard.press("x")
    review = cardrow.json("review", str(download.value.path()))
    assert (review["cards"], review["margin"]) == ([1, 2, 100, 4], 95)


def test_the_page_makes_no_request_and_sets_no_timer_while_idle(
    browser: Browser, address: str
) -> None:
    page = browser.new_page()
    requests: list[str] = []
    page.on("request", lambda request: requests.append(request.url))
    page.add_init_script(
        "window.timers = 0;"
        "window.setTimeout = window.setInterval = window.requestAnimationFrame = () => ++timers;"
    )
    page.goto(address)
    shows(page, "Practice")
    assert (requests, page.evaluate("timers")) == ([address], 0)


def test_a_game_by_taps_on_a_phone(browser: Browser, address: str) -> None:
    page = visit(browser, address + "#row=11,22,100,44", **PHONE)
    tap(page, "11")
    shows(page, "move 3 of 4")
    tap(page, "100")
    shows(page, "You win 111 to 66")
    tap(page, "back")
    tap(page, "History")
    shows(page, "won by 45")


def test_a_lesson_by_taps_and_a_number_from_the_keys_on_a_phone(
    browser: Browser, address: str
) -> None:
    page = visit(browser, address, **PHONE)
    tap(page, "Learn")
    for step, keys in enumerate(["←←", "→←", "←←"], 1):
        shows(page, f"step {step} of 3")
        for key in keys:
            shows(page, "your move")
            page.get_by_role("button", name=key).tap()
        if step < 3:
            tap(page, "Enter go on")
    shows(page, "Par!")
    page.get_by_role("button", name="Esc").tap()
    tap(page, "Learn")
    expect(page.locator("#digits")).to_be_hidden()

    # The even places of 5, 9, 2, 8, 7, 4.
    tap(page, "odd/even")
    for key in ["2", "1", "Enter"]:
        page.get_by_role("button", name=key, exact=True).tap()
    shows(page, "21 against 14")


def test_a_reload_and_the_same_link_both_go_on_with_the_game(
    browser: Browser, address: str
) -> None:
    page = visit(browser, address + TRAP)
    press_on_your_move(page, "ArrowLeft")
    shows(page, "move 3 of 4")
    page.reload()
    shows(page, "move 3 of 4")
    other_tab = page.context.new_page()
    other_tab.goto(address + TRAP)
    shows(other_tab, "move 3 of 4")
    press_on_your_move(other_tab, "ArrowLeft")
    shows(other_tab, "You win")
    [game] = saved_games(other_tab)
    assert (game["moves"], game["assisted"]) == ("LLLL", False)


def test_two_tabs_each_keep_their_game(browser: Browser, address: str) -> None:
    first = visit(browser, address + TRAP)
    second = first.context.new_page()
    second.goto(address + "#row=3,9,1,2")
    for page in (first, second):
        press_on_your_move(page, "ArrowLeft")
        shows(page, "move 3 of 4")
    assert sorted(game["cards"][0] for game in saved_games(second)) == [1, 3]


def test_a_seed_in_a_link_deals_the_commands_row(
    browser: Browser, address: str, cardrow: Command
) -> None:
    page = visit(browser, address + "#level=hard&seed=7")
    press_on_your_move(page, "ArrowLeft")
    shows(page, "move 4 of 13")
    deal = cardrow.json("deal", "--level", "hard", "--seed", "7")
    assert saved_games(page)[0]["cards"] == deal["cards"]

    page.goto(address + "#mode=watch&level=hard&seed=7")
    shows(page, "gmap")


def test_a_bad_link_gets_a_message_and_the_home_screen_and_stays_text(
    browser: Browser, address: str
) -> None:
    page = visit(browser, address + "#<img src=x>=1")
    shows(page, "Bad link: <img src")
    shows(page, "Practice")
    expect(page.locator("img")).to_have_count(0)


def test_the_language_the_colours_and_the_date_follow_the_browser(
    browser: Browser, address: str
) -> None:
    context = browser.new_context(
        locale="zh-CN", color_scheme="dark", timezone_id="Asia/Shanghai"
    )
    page = context.new_page()
    page.clock.set_fixed_time("2030-01-01T20:00:00Z")
    page.goto(address + "#mode=daily")
    shows(page, "每日挑战")
    shows(page, "2030-01-02")
    date = page.locator("pre", has_text="2030-01-02").locator("span", has_text="3")
    expect(date).to_have_css("color", "rgb(221, 221, 221)")
    page.emulate_media(color_scheme="light")
    expect(date).to_have_css("color", "rgb(30, 30, 30)")


def test_every_line_keeps_its_width_when_chinese_is_drawn_over(
    browser: Browser, address: str
) -> None:
    page = visit(browser, address, locale="zh-CN", **PHONE)
    shows(page, "练习")
    page.keyboard.press("6")
    shows(page, "规则")
    right_edges: list[float] = page.locator("pre").evaluate_all(
        "lines => lines.map(line => line.lastChild.getBoundingClientRect().right)"
    )
    assert max(right_edges) - min(right_edges) < 2


def test_a_pasted_row_is_read_and_the_browser_keeps_its_shortcuts(
    browser: Browser, address: str
) -> None:
    page = visit(browser, address, permissions=["clipboard-read", "clipboard-write"])
    shows(page, "Practice")
    page.evaluate("navigator.clipboard.writeText('nums = [1,5,233,7]')")
    page.keyboard.press("ControlOrMeta+v")
    shows(page, "Read as 4 cards")


def test_a_shared_daily_has_its_link(browser: Browser, address: str) -> None:
    link = address + "#mode=daily&date=2026-01-31"
    page = visit(browser, link, permissions=["clipboard-read", "clipboard-write"])
    shows(page, "2026-01-31")
    page.keyboard.press("Enter")
    # On this deal the left end is right once, and then loses the win.
    press_on_your_move(page, "ArrowLeft")
    press_on_your_move(page, "ArrowLeft")
    page.keyboard.press("Escape")
    shows(page, "copy")
    page.keyboard.press("y")
    copied: str = page.evaluate("navigator.clipboard.readText()")
    assert re.fullmatch(f"cardrow daily .*\nnormal .*\n{re.escape(link)}", copied)


def test_a_game_goes_on_when_the_storage_is_full_or_blocked(
    browser: Browser, address: str
) -> None:
    for fault in [
        "Storage.prototype.setItem = () => { throw new Error() }",
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error() } })",
    ]:
        page = browser.new_page()
        page.add_init_script(fault)
        page.goto(address + TRAP)
        press_on_your_move(page, "ArrowLeft")
        shows(page, "full or blocked")
        press_on_your_move(page, "ArrowLeft")
        shows(page, "You win 101 to 6")
