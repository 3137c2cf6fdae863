"""The page loses no work: not to a reload, another tab, a fault in the input, or a lost server."""

import json
from base64 import b64encode
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect
from web.visit import Visit

import cornered
from benchmarks.page import serving
from cornered.formats import dumps

pytestmark = pytest.mark.long

SAMPLES = Path(__file__).parents[1] / "samples"
LARGE_ROW = b"reach 1\n" + b"1 2 " * 150_000  # too large for the tab's own storage
STORE_AS_VERSION_1 = """async (sessions) => {
    const opening = indexedDB.open("cornered");
    opening.onupgradeneeded = () => {
        const store = opening.result.createObjectStore("sessions");
        for (const [tab, parts] of Object.entries(sessions)) {
            for (const [part, value] of Object.entries(parts)) store.put(value, [tab, part]);
        }
    };
    await new Promise((done) => opening.addEventListener("success", done));
    sessionStorage.clear();
    localStorage.clear();
    localStorage.tabs = JSON.stringify(Object.keys(sessions));
}"""


def painted(visit):
    user = visit()
    user.open("line.maze", b".....")
    user.click(1)
    user.offers("(1,1)", "(1,3)", "(1,5)")
    return user.settle()


def duplicated(user):
    """A window that a page opens gets a copy of its storage, as a duplicated tab does."""
    with user.page.expect_popup() as popup:
        user.page.evaluate("void window.open(location.href)")
    return Visit(popup.value).settle()


@pytest.mark.parametrize("status", [None, 500])
def test_a_failed_reload_saves_nothing_over_the_board(visit, status):
    user = visit()
    user.example("Three triangles")
    user.page.route("**/api/open", lambda route: route.fulfill(status=status) if status else route.abort())
    with user.page.expect_request("**/api/open"):
        user.page.reload()
    if status:
        user.says("Your board could not be opened", "#problem")
    user.page.unroute("**/api/open")
    user.reload()
    user.says("9 winning starts")
    user.press("Undo")
    user.holds("#title", "The courtyard")


def test_a_duplicated_tab_and_several_others_leave_the_first_alone(visit):
    user = painted(visit)
    copy = duplicated(user)
    copy.click(3)
    copy.settle()
    for _ in range(3):
        other = visit(beside=user)
        other.page.select_option("#new", "New maze")
        other.settle().page.close()
    with user.offline():  # A maze needs no server to be shown again.
        user.page.route("**/api/choices", lambda route: route.continue_())
        user.page.reload()
        user.says("Waiting for the server")
    assert user.settle().colours(range(5), 35) == ["win", "wall", "win", "open", "win"]
    copy.reload()
    assert copy.colours(range(5), 35) == ["win", "wall", "win", "wall", "win"]


def test_a_large_board_and_its_game_survive_a_duplicate_and_a_reload(visit):
    user = visit()
    user.open("long.row", LARGE_ROW)
    copy = duplicated(user)
    for reach in "23":
        user.enter("#reach", reach)
        user.says(f"reach {reach}", "#facts")
        user.settle()
    user.mode("Play")
    user.page.select_option("#placer", "friend")
    user.enter("#finder", "299998")
    user.says("Player B to move")
    user.reload()
    user.says("300,000 places, reach 3", "#facts")
    user.offers("299998", "299999", "300000")
    copy.page.select_option("#new", "New maze")
    copy.reload()
    copy.press("Undo")
    copy.says("300,000 places, reach 1", "#facts")
    copy.press("Undo")
    copy.holds("#title", "The courtyard")
    user.press("Export")
    expect(user.page.locator("#copy")).to_be_disabled()


def test_boards_in_the_first_version_of_the_storage_open(visit):
    sessions = json.loads(sample("page-storage-1.json"))
    user = visit()
    user.page.evaluate(STORE_AS_VERSION_1, sessions)
    user.reload()
    user.says("(1,3) → (1,4)", "#line")
    user.offers("(1,5)")
    user.enter("#title", "renamed")
    user.reload()
    user.holds("#title", "renamed")
    user.page.evaluate("sessionStorage.clear(); sessionStorage.tab = '2-0.5'")
    user.reload()
    user.mode("Advise")  # Its game ended in a word that cannot be played now.
    user.holds("#played", "すみ → みかん")
    user.says("Move 2: 'みかん' cannot be entered", "#slips")


def restored(visit, work):
    user = visit()
    user.page.evaluate("(work) => { sessionStorage.work = work; }", work)
    user.reload()
    return user


def sample(name):
    return (SAMPLES / name).read_text("utf-8")


def stored(visit, session):
    """Open a session as the second version of the storage kept it."""
    return restored(visit, json.dumps({"sessions": [{"title": "Old", **session}], "drafts": {}}))


def test_both_games_of_the_second_version_of_the_storage_open_under_their_own_link(visit):
    user = restored(visit, sample("page-storage-2.json"))
    user.says("(letters)", "#link-rule")
    user.holds("#played", "カメラ → イルカ")
    expect(user.listed).to_have_text(["カバン"])
    user.press("Undo")
    user.says("スイカ → カバン", "#line")
    expect(user.listed).to_have_text(["ンゴロ"])
    while user.settle().page.input_value("#title") != "town.edges":
        user.press("Undo")
    user.offers("c")


def test_a_stored_word_that_is_no_longer_legal_stays_played_and_the_turn_is_kept(visit):
    """The digit was once passed over, so that ポリゴ2 ended in ゴ."""
    source = {"kind": "words", "words": ["シッポ", "ポリゴ2", "ゴリラ", "ラッパ", "パンダ"], "link": "kana"}
    user = stored(visit, {"source": source, "mode": "play", "placer": "friend", "moves": [0, 1, 2]})
    user.says("シッポ → ポリゴ2 → ゴリラ", "#line")
    user.reload()  # This reads what the page has stored since.
    user.says("Player B to move")
    expect(user.listed).to_have_text(["ラッパ"])
    user.press("Take back")
    user.says("Player A to move")
    assert user.marked("legal move") == ["ゴリラ", "パンダ", "ラッパ"]
    assert cornered.load_game(user.export("Game")).legal_moves() == ["ゴリラ", "ラッパ", "パンダ"]


def test_a_mazes_stored_advice_is_taken_back_move_by_move(visit):
    source = {"kind": "maze", "rows": 1, "columns": 5, "open": "Hw==", "moves": "orthogonal", "wrap": False}
    user = stored(visit, {"source": source, "mode": "advise", "used": "1,1\n1,2", "after": "1,3"})
    user.says("Play (1,4)")
    user.press("Take back")
    user.says("Play (1,3)")


def test_the_third_version_of_the_storage_opens(visit):
    user = restored(visit, sample("page-storage-3.json"))
    user.says("Killer words are banned", "#link-rule")
    user.holds("#played", "イルカ → カメラ")


def test_an_old_link_to_a_list_without_a_link_is_played_under_letters(visit):
    source = {"kind": "file", "format": "words", "text": "カバン\nンゴロ\nポリゴン2"}
    session = json.dumps({"source": source, "mode": "play", "placer": "friend", "moves": [0]})
    user = visit(f"#v1={b64encode(session.encode()).decode()}")
    user.reload()
    expect(user.listed).to_have_text(["ンゴロ"])


def test_a_stored_file_that_is_now_asked_about_opens_once_that_is_answered(visit):
    user, source = visit(), {"kind": "file", "text": "gateway,router\npc1,pc2\npc2,pc3", "isOpened": True}
    work = {"sessions": [{"title": "Network", "source": source}], "drafts": {}}
    user.page.evaluate("(work) => { sessionStorage.work = work; }", json.dumps(work))
    user.page.reload()
    user.page.select_option("[name=header]", "true")
    user.page.click("#open-submit")
    user.says("Graph of 3 vertices", "#facts")
    user.holds("#title", "Network")


def test_a_bad_counter_stays_typed_and_marked(visit):
    user = visit()
    user.example("Five counters")
    user.page.fill("#counters", "2 4 x 2 3 7")
    user.mode("Why")
    user.says("Counters: “2 4 x 2 3 7” is not applied", "#unapplied")
    user.press("Mend it")
    user.enter("#reach", "1")
    user.says("reach 1", "#facts")
    user.reload()
    user.holds("#counters", "2 4 x 2 3 7")
    expect(user.page.locator("#counters")).to_have_attribute("aria-invalid", "true")
    user.says("Counter 3: 'x' is not a whole number", "#counters-note")
    user.page.press("#counters", "Enter")
    assert user.settle().selected("#counters") == "x"
    user.enter("#counters", "1,000 2,500 3")
    user.says("may mark thousands", "#counters-note")
    user.page.press("#counters", "Escape")
    user.holds("#counters", "2 4 1 2 3")


def test_no_game_begins_on_a_counter_of_0(visit):
    user = visit()
    user.open("zero.row", b"reach 2\n0 4 1 0 3")
    expect(user.page.locator("#play-range")).to_be_hidden()
    user.mode("Why")
    for place, is_offered in [(1, True), (0, False)]:
        user.click(place)
        user.says(f"{place + 1} is a")
        for button in ("#play-from", "#play-mover"):
            expect(user.page.locator(button)).to_be_visible(visible=is_offered)


def test_text_being_edited_survives_a_stray_paste_and_a_reload(visit):
    user = visit()
    user.example("Animals")
    user.press("Edit as text")
    text = user.page.input_value("#source-text") + "\nRat"
    user.page.fill("#source-text", text)
    user.paste("one\ntwo", "#text-editor-title")
    user.holds("#source-text", text)
    user.reload()
    user.says("18 words", "#facts")
    user.press("Edit as text")
    user.holds("#source-text", text)
    user.press("Apply")
    user.says("19 words", "#facts")


def test_neither_the_pan_tool_nor_a_click_during_a_game_edits(visit):
    user = painted(visit)
    user.page.get_by_role("radio", name="Pan").check()
    user.click(3)
    user.page.get_by_role("radio", name="Paint walls").check()
    user.mode("Play")
    user.choose("(1,3)")
    user.offers("(1,5)")
    user.mode("Board")
    user.click(3)
    user.says("would end your game", "#problem")
    assert user.settle().colours(range(5), 35) == ["win", "wall", "win", "open", "win"]
    user.press("End the game and edit")
    user.click(3)
    user.press("Undo")
    user.press("Undo")
    user.mode("Play")
    user.says("(1,3) → (1,4)", "#line")


def test_work_goes_on_when_a_stopped_server_is_back(visit):
    with serving() as (_, url):
        user = visit(url)
        user.open("line.maze", b".....")
        player = visit(url)
        player.mode("Play")
    for place in (0, 1, 2):
        user.click(place)
    user.press("Undo")
    user.enter("#columns", "6")
    user.page.select_option("#moves", "knight")
    user.says("Waiting for the server")
    player.choose("(1,1)")
    expect(player.page.locator("#offline")).to_be_visible()
    with serving("--port", str(urlsplit(url).port)):
        user.says("4 winning starts")
        player.says("The computer played", "#detail")
        expect(player.page.locator("#offline")).to_be_hidden()
        for _ in range(3):
            user.press("Undo")
        user.says("No winning start")
        assert user.colours(range(5), 35) == ["wall", *["open"] * 4]


def test_undo_takes_back_the_edit_that_waits_for_a_stopped_server(visit):
    user = visit()
    user.open("line.maze", b".....")
    with user.offline():
        user.click(1)
        user.page.select_option("#moves", "knight")
        user.press("Undo")
        user.holds("#moves", "orthogonal")
    assert user.settle().colours(range(5), 35) == ["win", "wall", "win", "open", "win"]


def test_an_undo_that_needs_a_stopped_server_waits_for_it(visit):
    user = visit()
    user.example("Animals")
    user.example("Five cells")
    user.reload()
    with user.offline():
        user.press("Undo")
        expect(user.page.locator("#offline")).to_be_visible()
    user.holds("#title", "Animals")


def test_a_cell_keeps_its_counter_while_it_is_a_wall(visit):
    user = visit()
    user.open("counted.json", dumps(cornered.Maze(["..."], counters=[[1, 5, 2]])))
    user.click(1)
    user.rule("#wrap", "both")
    user.click(1)
    assert cornered.load(user.export("Board")).counters.tolist() == [[1, 5, 2]]
