"""The page in real Chromium, used as a person uses it."""

import json
import re

import numpy as np
import pytest
from playwright.sync_api import expect

import cornered
from benchmarks.page import chromium, edit_latencies, serving

PHONE = {"viewport": {"width": 375, "height": 740}, "has_touch": True, "is_mobile": True}
expect.set_options(timeout=30_000)


class Visit:
    """A tab, with the page's controls as methods."""

    def __init__(self, page):
        self.page = page
        self.choices = page.locator("#choices button")

    def says(self, text, where="#verdict"):
        expect(self.page.locator(where)).to_contain_text(text)

    def offers(self, *labels):
        expect(self.choices).to_have_text([*labels])

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def mode(self, name):
        self.page.get_by_role("radio", name=name).check()

    def example(self, name):
        self.page.select_option("#examples", name)
        self.says(name, "#title")

    def choose_file(self, name, content):
        self.page.click("#open")
        self.page.set_input_files("#file", {"name": name, "mimeType": "text/plain", "buffer": content})

    def open(self, name, content):
        self.choose_file(name, content)
        self.says(name, "#title")

    def export(self, name):
        with self.page.expect_download() as download:
            self.press(name)
        return download.value.path()

    def point(self, right=0, down=0, tile=96):
        """So many tiles from the middle of the board. A small board's tiles are 96 pixels wide."""
        box = self.page.locator("#canvas").bounding_box()
        return box["x"] + box["width"] / 2 + right * tile, box["y"] + box["height"] / 2 + down * tile

    def drag(self, start, end):
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end)
        self.page.mouse.up()

    def hold(self, call, action):
        """Do something that makes this call. The answer is kept back until the result is called."""
        held = []
        self.page.route(f"**/api/{call}", lambda route: held.append((route, route.fetch())), times=1)
        action()
        while not held:
            self.page.wait_for_timeout(10)
        return lambda: held[0][0].fulfill(response=held[0][1])

    def pixel(self, x, y):
        read = """(canvas, [x, y]) => {
            const box = canvas.getBoundingClientRect();
            return [...canvas.getContext("2d").getImageData(x - box.x, y - box.y, 1, 1).data].slice(0, 3);
        }"""
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        return self.page.eval_on_selector("#canvas", read, [x, y])


def test_the_benchmark_sees_each_edit_answered():
    # First, because it starts a browser of its own.
    assert [latency > 0 for latency in edit_latencies(30, 3)] == [True] * 3


@pytest.fixture(scope="module")
def site():
    with serving() as (_, url), chromium() as browser:
        yield browser, url


@pytest.fixture
def visit(site):
    """Opens the page in a new profile. It must raise no error, and ask nothing of any other server."""
    browser, home = site
    faults, contexts = [], []

    def begin(url=home, **options):
        contexts.append(browser.new_context(**options))
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("request", lambda request: request.url.startswith(home) or faults.append(request.url))
        page.on("console", lambda message: "Security Policy" in message.text and faults.append(message.text))
        page.goto(url)
        expect(page.locator("#title")).not_to_be_empty()
        return Visit(page)

    yield begin
    for context in contexts:
        context.close()
    assert not faults


def test_painting_changes_the_answer_and_undo_takes_it_back(visit):
    user = visit()
    user.open("line.maze", b".....")
    user.offers("(1,1)", "(1,3)", "(1,5)")
    corner = user.point(-2.35, -0.35)
    assert user.pixel(*corner) == [0xF5, 0xB5, 0x2E]
    user.drag(user.point(-2), user.point(0))
    user.says("No winning start")
    assert user.pixel(*corner) == user.pixel(*user.point(-1)) == [0x32, 0x3B, 0x4A]
    user.page.mouse.click(*user.point(-2))
    user.offers("(1,1)")
    user.press("Undo")
    user.press("Undo")
    user.offers("(1,1)", "(1,3)", "(1,5)")
    user.page.fill("#columns", "7")
    user.page.select_option("#moves", "knight")
    user.page.locator("#columns").blur()
    user.says("7 winning starts")


def test_a_whole_game_with_hints_undo_and_review(visit):
    user = visit()
    user.example("Five cells")
    user.mode("Play")
    user.page.check("#hints")
    user.offers("(1,1) ✕ loses", "(2,1) ✕ loses", "(2,2) ✕ loses", "(2,3) ★ wins", "(3,2) ★ wins")
    user.page.mouse.click(*user.point(0, -1))
    user.says("(1,2) is not a legal move", "#detail")
    user.page.mouse.click(*user.point(0, 0))
    user.says("The computer wins")
    user.press("Review")
    user.says(re.compile(r"Move 1: You played \(2,2\), but \((2,3|3,2)\) wins"), "#mistakes")
    user.press("Undo")
    user.press("(2,3) ★ wins")
    user.offers("(2,1) ✕ loses", "(3,2) ★ wins")
    user.page.reload()
    user.press("(3,2) ★ wins")
    user.says("You win")
    user.press("New game")
    user.page.select_option("#placer", "computer")
    user.says("The computer placed the token on", "#detail")


def test_every_example_is_solved_explained_and_played(visit):
    user = visit()
    for name in user.page.locator("#examples optgroup option").all_text_contents():
        user.example(name)
        user.says("winning start")
        user.mode("Why")
        expect(user.page.locator("#reasons p").first).to_be_visible()
        user.mode("Play")
        user.choices.first.click()
        expect(user.page.locator("#line")).not_to_be_empty()
        expect(user.page.locator("#problem")).to_be_hidden()


def test_a_rows_range_and_counters(visit):
    user = visit()
    user.example("Five counters")
    user.says("on 1 and play up to 5, the mover wins", "#detail")
    user.drag(user.point(0), user.point(1))
    user.says("on 3 and play up to 4, the mover loses", "#detail")
    user.page.mouse.click(*user.point(1))
    user.page.keyboard.type("9007199254740993\n")
    user.offers("4")
    expect(user.page.locator("#counters")).to_have_value("2 4 1 9007199254740993 3")


def test_a_bad_file_is_named_and_changes_nothing(visit):
    user = visit()
    user.choose_file("ragged.maze", b"...\n..\n")
    user.says("ragged.maze, line 2: this row has 2 cells", "#open-problem")
    user.press("Cancel")
    user.says("The courtyard", "#title")


def test_pasted_text_asks_for_its_format_and_stays_text(visit):
    user, word = visit(), '<script>a&"b</script>'
    user.page.click("#open")
    user.page.fill("#text", f"{word}\ncat\ndog")
    user.page.click("#open-submit")
    user.says("set “Format” above", "#open-problem")
    user.page.select_option("[name=format]", "words")
    user.page.click("#open-submit")
    user.press(word)
    user.says(f"{word} is a winning start")
    user.says(word, "#reasons")
    assert user.page.locator("body script").count() == 0


def test_exports_and_a_link_hold_the_edited_board(visit):
    user = visit()
    user.example("Five cells")
    user.page.mouse.click(*user.point(-1, -1))
    user.offers("(2,1)", "(2,3)", "(3,2)")
    user.mode("Play")
    user.press("(2,1)")
    user.offers("(2,3)", "(3,2)")
    user.press("Export")
    assert "<svg" in user.export("SVG").read_text()
    assert user.export("PNG").read_bytes().startswith(b"\x89PNG")
    board = cornered.load(user.export("Board"))
    assert board.winning_starts() == [(1, 0), (1, 2), (2, 1)]
    cornered.verify(board, user.export("Certificate"))
    game, link = user.export("Game").read_bytes(), user.page.input_value("#link")
    assert json.loads(game)["moves"] == [[2, 1], [2, 2]]
    visit(link).offers("(2,3)", "(3,2)")
    friend = visit(link[:-40])
    friend.says("link is damaged", "#problem")
    friend.open("saved.json", game)
    friend.offers("(2,3)", "(3,2)")


def test_a_reload_keeps_a_large_board_and_its_game(visit):
    cells = np.where(np.random.default_rng(0).random((600, 600)) < 0.3, b"#", b".")
    user = visit()
    user.open("large.maze", b"\n".join(row.tobytes() for row in cells))
    user.says(f"{len(cornered.Maze(cells == b'.').winning_starts()):,} winning starts")
    user.mode("Play")
    user.page.select_option("#placer", "friend")
    user.choices.first.click()
    user.says("Player A placed the token", "#detail")
    before = user.page.text_content("#line")
    user.page.reload()
    user.says("600 cells", "#facts")
    expect(user.page.locator("#line")).to_have_text(before)
    user.press("Export")
    expect(user.page.locator("#copy")).to_be_disabled()


def test_a_slow_answer_never_replaces_a_newer_one(visit):
    user = visit()
    user.says("15 winning starts")
    release = user.hold("solve", lambda: user.example("Five cells"))
    user.example("Three triangles")
    user.says("9 winning starts")
    release()
    user.page.wait_for_timeout(200)
    assert user.page.text_content("#verdict") == "9 winning starts"


def test_a_slow_undo_keeps_the_view_chosen_meanwhile(visit):
    user = visit()
    user.example("Five cells")
    release = user.hold("open", lambda: user.press("Undo"))
    user.mode("Play")
    release()
    user.says("The courtyard", "#title")
    user.says("Your move")


def test_a_dropped_file_opens_and_the_wheel_zooms_about_the_pointer(visit):
    user = visit()
    transfer = user.page.evaluate_handle("new DataTransfer()")
    transfer.evaluate("(transfer) => transfer.items.add(new File(['.....'], 'dropped.maze'))")
    user.page.dispatch_event("#canvas", "drop", {"dataTransfer": transfer})
    user.offers("(1,1)", "(1,3)", "(1,5)")
    user.page.mouse.move(*user.point(-2))
    with user.page.expect_console_message():
        user.page.evaluate("addEventListener('wheel', () => console.log('turned'))")
        user.page.mouse.wheel(0, -300)  # twice as large
    user.page.mouse.move(*user.point(2))
    user.says("(1,3): winning start", "#pointed")


def test_the_keyboard_alone_paints_and_plays(visit):
    user = visit()
    user.open("line.maze", b".....")
    user.page.focus("#canvas")
    for key in ("ArrowRight", "Enter"):
        user.page.keyboard.press(key)
    user.says("(1,2): losing start", "#spoken")
    user.says("3 winning starts")
    for key in ("ArrowRight", "Shift+ArrowRight"):
        user.page.keyboard.press(key)
    user.offers("(1,1)", "(1,5)")
    for key in ("Control+z", "Shift+Tab", "ArrowRight", "ArrowRight"):
        user.page.keyboard.press(key)
    user.offers("(1,1)", "(1,3)", "(1,4)", "(1,5)")
    for key in ("Tab", "ArrowRight", "Enter"):
        user.page.keyboard.press(key)
    user.says("The computer played (1,4)", "#detail")


def test_a_dark_phone_pinches_without_painting_and_taps_to_paint(visit):
    user = visit(**PHONE, color_scheme="dark")
    user.open("square.maze", b"...\n...\n...")
    user.says("5 winning starts")
    assert user.page.evaluate("document.documentElement.scrollWidth") == 375
    edge = user.point(170, 20, tile=1)
    assert user.pixel(*edge) == [0, 0, 0]  # nothing is drawn there yet
    touch = user.page.context.new_cdp_session(user.page)
    for kind, spread in [("touchStart", 30), ("touchMove", 45), ("touchMove", 60), ("touchEnd", 0)]:
        points = [dict(zip("xy", user.point(side * spread, tile=1), strict=True)) for side in (-1, 1)]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points if spread else []})
    assert user.pixel(*edge) == [0x3B, 0x44, 0x52]
    user.says("5 winning starts")
    user.page.touchscreen.tap(*user.point())
    user.says("No winning start")
