"""Real boards can be used on the page: long lists, crowded graphs, other rules, and small screens."""

import random
import re
from itertools import product

import numpy as np
import pytest
from playwright.sync_api import expect
from scipy.spatial.distance import pdist
from web.visit import PHONE, TANGLE, TOOLS, link_to

import cornered

pytestmark = pytest.mark.long


def test_every_word_of_a_long_list_can_be_found_and_played(visit):
    # Each word ends later in the alphabet than it begins, so nothing needs a search.
    dice, letters = random.Random(0), "abcdefghijklmnopqrstuvwxyz"
    words = ["{0}{2}{1}".format(*sorted(dice.sample(letters, 2)), number) for number in range(150_000)]
    chain, user = cornered.WordChain(words), visit()
    user.open("long.words", "\n".join(words).encode())
    user.says(f"{len(chain.winning_starts()):,} winning starts")
    assert user.listed.count() <= 2000
    user.page.fill("#finder", words[-1][:-1].upper())
    expect(user.listed).to_have_text([words[-1]])
    assert bool(user.listed.get_attribute("data-glyph")) == (words[-1] in chain.winning_starts())
    user.mode("Play")
    user.page.select_option("#placer", "friend")
    opening = next(word for word in words if word.endswith("y"))
    user.enter("#finder", opening.upper())
    user.says("Player B to move")
    user.settle()
    while (more := user.page.locator("#listing .more")).count():
        more.click()
    assert set(user.listed.all_text_contents()) == set(chain.position(after=opening).legal_moves())
    user.enter("#finder", opening)
    user.says("is already used", "#finder-note")
    user.holds("#finder", opening)


def test_an_edit_shows_which_verdicts_changed(visit):
    user = visit()
    user.open("few.words", b"cat\ntoad\nemu")
    assert user.marked("winning start") == ["emu", "toad"]
    assert user.marked("good ending") == ["d", "u"]
    user.choose("cat")
    user.says("cat is a losing start")
    assert user.marked("winning start") == ["emu", "toad"]
    user.mode("Board")
    user.enter("#new-word", "dog")
    user.says("The edit changed 3 verdicts", "#choices")
    user.page.select_option("#filter", "Changed by the edit")
    expect(user.listed).to_have_text(["cat", "dog", "toad"])
    user.enter("#old-word", "Emu")
    user.says("The edit changed no verdict", "#detail")


def test_an_ending_lists_its_words(visit):
    user = visit()
    user.open("few.words", b"cat\ntoad\nemu\nbat")
    user.page.locator("#choices div", has_text="Bad endings").get_by_text("t", exact=True).click()
    expect(user.listed).to_have_text(["bat", "cat"])


def test_house_rules_and_readings_change_the_answer(visit):
    user = visit()
    user.example("Shiritori")
    user.press("Edit as text")
    user.page.fill("#source-text", "林檎\tりんご\n駒\tこま\n蜜柑\tみかん")
    user.press("Apply")
    user.says("2 winning starts")
    user.page.get_by_label("Voiced marks are ignored").check()
    user.says("1 winning start")
    user.reload()
    expect(user.page.get_by_label("Voiced marks are ignored")).to_be_checked()
    user.enter("#finder", "コマ")
    user.says("駒 is a winning start")


def test_other_rules_show_draws_misere_winners_and_grundy_values(visit):
    user = visit()
    user.open("line.maze", b"....")
    user.page.locator("#variants summary").click()
    user.page.check("#grundy")
    user.rule("#spend", "moves")
    values = cornered.Maze(["...."], spend="moves").grundy_values()
    written = [text for text, _, _ in user.texts() if not text.isdigit()]
    assert [int(text[1:]) for text in written] == [*values.values()]
    user.says("Grundy value", "#legend")
    user.rule("#spend", "nothing")
    user.says("No winning start, 4 drawn")
    expect(user.page.locator("#grundy")).to_be_disabled()
    assert "4 drawn" in user.export("SVG").read_text()
    user.mode("Play")
    user.page.check("#hints")
    assert len(user.marked("drawing move")) == 4
    user.example("A misère row")
    expect(user.page.locator("#spend option:enabled")).to_have_text(["Places"])
    user.mode("Play")
    user.page.select_option("#placer", "friend")
    for _ in range(3):
        user.enter("#finder", "5")
        user.settle()
    user.says("Player B wins")


def test_grundy_values_that_are_too_small_to_draw_are_said_to_be(visit):
    user = visit()
    user.open("long.row", b"reach 1\n" + b"1 2 " * 1000)
    user.page.locator("#variants summary").click()
    user.page.check("#grundy")
    expect(user.page.locator("#too-small")).to_be_visible()
    for _ in range(3):
        user.press("Zoom in")
    expect(user.page.locator("#too-small")).to_be_hidden()


def test_a_searched_start_shows_lines_of_play_that_open_the_game(visit):
    arcs = [(at, (at + step) % 9) for at in range(9) for step in (1, 3)]
    user = visit(link_to(arcs, mode="why", start=0))
    user.says("Line of play", "#legend")
    moves = user.page.locator(".line").first.locator(".chip")
    line = moves.all_text_contents()
    assert cornered.Position(cornered.Graph(arcs, directed=True), map(int, line)).is_over()
    assert [*map(int, line)] in cornered.explain(cornered.Graph(arcs, directed=True), 0).lines
    moves.nth(2).click()
    expect(user.page.locator("#line")).to_have_text(" → ".join(line[:3]))


def test_moves_that_no_search_proved_are_called_guesses(visit, hasty):
    user = visit(hasty + link_to(TANGLE, mode="advise", moves=[0]))
    user.says("A guess: ")
    user.says("Guesses, likeliest first", "#choices")
    user.mode("Play")
    user.says("a guess, because the search ran out of time", "#detail")


def hub_graph():
    """Many leaves share few hubs, as in a graph of co-authors."""
    dice = random.Random(2)
    return [(f"hub {dice.randrange(6)}", f"author {number}") for number in range(400) for _ in range(2)]


def test_a_crowded_graph_parts_and_is_searched_by_name(visit):
    user, edges = visit(), hub_graph()
    user.open("authors.csv", "\n".join(map(",".join, [("from", "to"), *edges])).encode())
    user.page.fill("#finder", "thor 399")
    expect(user.page.locator("#suggestions option")).to_have_text(["author 399"])
    user.enter("#finder", "Author 399")
    user.says("author 399 is a")
    user.mode("Play")
    user.page.select_option("#placer", "friend")
    user.enter("#finder", "author 399")
    user.says("Player B to move")
    user.page.focus("#canvas")
    for key in [*"++++++++", "ArrowLeft", "ArrowRight"]:  # The view follows the cursor back to the token.
        user.page.keyboard.press(key)
    assert pdist(user.points(range(406))).min() > 2 * 30  # the largest vertex's width
    names = [*dict.fromkeys(name for edge in edges for name in edge)]
    token, hub = np.array(user.points([names.index("author 399"), names.index(edges[-1][0])]))
    along = token + 45 * (hub - token) / np.hypot(*(hub - token))
    assert user.pixels([along.tolist()]) == [[0x23, 0x5E, 0xA8]]


def test_a_long_rows_hops_keep_off_its_tiles(visit):
    user = visit()
    user.open("long.row", b"reach 3\n" + b"3 1 4 1 5 9 2 6 5 3 " * 6)
    user.mode("Why")
    (left, _), (right, _) = user.points([0, 1])
    spots = np.array([*product((-0.3, -0.15, 0, 0.15, 0.3), repeat=2)]) * (right - left)
    colours = user.pixels((np.array(user.points(range(60)))[:, None] + spots).reshape(-1, 2).tolist())
    user.says("Chain", "#legend")
    assert not [colour for colour in colours if colour[0] > 150 and colour[1] < 90]


def test_a_zoomed_maze_keeps_its_coordinates_and_every_start_is_listed(visit):
    user = visit()
    user.open("wide.maze", (b"." * 201 + b"\n") * 201)
    user.page.locator("#choices .more").click()
    expect(user.choices).to_have_count(90)
    user.enter("#finder", "100,150")
    x, y = user.settle().point(99 * 201 + 149)
    rulers = user.texts()
    assert [text for text, at, _ in rulers if abs(at - x) < 1] == ["150"]
    assert [text for text, _, at in rulers if abs(at - y) < 1] == ["100"]


def test_an_error_is_on_screen_wherever_a_phone_is_scrolled(visit):
    user = visit(**PHONE)
    user.page.locator("#scatter").scroll_into_view_if_needed()
    user.page.evaluate("location.hash = '#v1=damaged'")
    expect(user.page.locator("#problem")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(
    ("options", "examples"),
    [
        (PHONE, ["The courtyard", "Animals"]),
        ({"color_scheme": "dark"}, ["A range of twelve", "One-way streets", "Shiritori"]),
    ],
    ids=["phone", "dark desktop"],
)
def test_every_view_fits_its_screen_and_passes_axe(visit, options, examples):
    user = visit(**options)
    user.page.evaluate((TOOLS / "node_modules/axe-core/axe.min.js").read_text())

    def check():
        faults = user.settle().page.evaluate("axe.run({ resultTypes: ['violations'] })")["violations"]
        assert [(fault["id"], fault["nodes"][0]["html"]) for fault in faults] == []
        assert user.page.evaluate("document.documentElement.scrollWidth") == user.page.viewport_size["width"]

    for name, mode in product(examples, ("Board", "Why", "Play", "Advise")):
        if mode == "Board":
            user.example(name)
        user.mode(mode)
        if mode == "Play":
            user.page.check("#hints")
            user.settle().page.locator(".chip:visible").first.click()
        check()
    user.example("Animals")
    for button in ("Open", "Export", "Edit as text"):
        user.press(button)
        check()
        user.page.keyboard.press("Escape")


def test_every_example_is_solved_explained_and_played(visit):
    user = visit()
    for name in user.page.locator("#examples optgroup option").all_text_contents():
        user.example(name)
        user.says(re.compile("winning starts?"))
        user.mode("Why")
        expect(user.page.locator("#reasons p").first).to_be_visible()
        user.mode("Play")
        user.page.locator(".chip:visible").first.click()
        user.settle().says(re.compile("Your move|wins?"))
