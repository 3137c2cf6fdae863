"""The page plays the word game that a list and its players call for."""

import csv
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import cornered

pytestmark = pytest.mark.long

CASES = Path(__file__).parents[1] / "formats" / "cases"
AMERICAN = Path("/usr/share/dict/american-english")
with open(CASES / "expected.tsv", encoding="utf-8") as table:
    # The page opens boards. The cases that give the size of a matching are tables, which are no boards.
    EXPECTED = [case for case in csv.DictReader(table, delimiter="\t") if case["compare"] != "size"]


def open_case(user, case):
    """Set the fields that the case's options stand for. The dialog has none for a link's variants."""
    options = dict(re.findall(r"--([\w-]+)(?: (\w+))?", case["options"]))
    if options.pop("no-directed", None) is not None:
        options["directed"] = "false"
    user.page.click("#open")
    user.page.locator("#reading").evaluate("(details) => { details.open = true; }")
    for name, value in options.items():
        user.page.select_option(f"[name={name}]", value)
    user.page.set_input_files("#file", CASES / case["file"])
    user.page.wait_for_selector("#opener:not([open]), #open-problem:not(:empty)", state="attached")


def test_each_case_gives_its_reading(visit):
    user = visit()
    for case in EXPECTED:
        open_case(user, case)
        if user.page.is_visible("#opener"):
            assert "ask" in case["allowed"], case
            assert not re.search(r"--|\w=", user.page.text_content("#open-problem"))
            user.press("Cancel")
            continue
        for link, variant in re.findall(r"(\w+)\+(\w+)", case["options"]):
            user.page.check(f"#{link}-{variant}")
        if case["compare"] == "edges":
            found = [f"{tail}-{head}" for tail, head in cornered.load(user.export("Board")).edges()]
        else:
            found = [name.replace(" ", "_") for name in user.marked("winning start")]
        assert case["allowed"] != "ask" and set(found) == set(case["right reading"].split()), case


@pytest.mark.parametrize(
    ("name", "last", "link"),
    [
        ("vietnamese.txt", "hòa bình", "syllables"),
        ("idioms.tsv", "一心一意", "pinyin"),
        ("pokemon-ja.txt", "ピカチュウ", "kana"),
        (AMERICAN, "zebra", "letters"),
    ],
    ids=str,
)
def test_a_real_list_goes_from_its_file_to_advice(visit, hasty, shared, name, last, link):
    path = shared / "data" / "words" / name
    if not path.exists():
        pytest.skip(f"there is no {path}")
    user = visit(hasty)
    user.choose_file(path.name, path.read_bytes())
    user.page.wait_for_selector("#opener:not([open]), #open-problem button", state="attached")
    if user.page.is_visible("#opener"):
        user.page.click("#open-problem button")
    expect(user.page.locator("#opener")).to_be_hidden()
    if link == "syllables":  # No script calls for it.
        user.page.select_option("#link", link)
    user.says(f"({link})", "#link-rule")
    user.page.get_by_role("radio", name="Advise").check()
    user.enter("#finder", last)
    expect(user.page.locator("#played")).not_to_have_value("")
    advice = re.fullmatch("(?:Play|A guess:) (.+)", user.settle().page.text_content("#verdict"))
    assert advice[1] in cornered.load(path, link=link, skip_unusable=True).position(after=last).legal_moves()


def test_unusable_words_are_listed_at_once_and_skipped_in_one_press(visit):
    user = visit()
    user.choose_file("mon.words", "ゴリラ\nポリゴン2\nラッパ\nニドラン♀\nパンダ".encode())
    expect(user.page.locator("#open-problem li b")).to_have_text(["ポリゴン2", "ニドラン♀"])
    user.press("Skip these words")
    user.says("Word chain of 3 words", "#facts")
    user.says("Automatic: Kana", "#link option:checked")
    expect(user.page.locator("#link option:disabled")).to_have_text(["Pinyin"])
    user.press("Edit as text")
    user.page.fill("#source-text", "사과\n과일\n42")
    user.press("Apply")
    user.press("Skip this word")
    user.says("(korean)", "#link-rule")


def test_house_rules_outlive_edits_reloads_and_saves_and_refuse_with_a_reason(visit):
    user = visit()
    user.example("Korean word chain")
    for variant in ("free", "both"):
        user.page.check(f"#korean-{variant}")
        user.says(f"(korean+{variant})", "#link-rule")
    user.page.select_option("#killers", "ban")
    user.enter("#length", "2~3")
    user.page.check("#reverse")
    user.enter("#new-word", "사자성어")
    user.settle().reload()
    saved = user.export("Board")
    assert cornered.load(saved).rules == ("korean+both", "ban", range(2, 4), True, 1)
    friend = visit()
    friend.open("saved.json", saved.read_bytes())
    friend.holds("#length", "2-3")
    friend.enter("#overlap", "2")
    friend.says("overlap by 2", "#link-rule")
    user.page.locator(".chip[data-meaning='cannot be played']", has_text="사자성어").click()
    user.says("only words of 2 to 3", "#reasons")
    expect(user.page.locator("#play-from")).to_be_hidden()
    user.mode("Play")
    user.page.select_option("#placer", "friend")
    user.enter("#finder", "사자")
    user.says("Player B")
    user.enter("#finder", "사자성어")
    user.says("'사자성어' cannot be entered: only words of 2 to 3", "#finder-note")
