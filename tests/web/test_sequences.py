"""After each of many random steps, the page shows and exports what the library says of its board and game."""

import os
import random
from collections import Counter

import pytest
from web.sequences import OPENINGS, Person

import cornered
from cornered.formats import dumps, parse_game

pytestmark = pytest.mark.long

EFFORT = int(os.environ.get("THOROUGH", "1"))
STEPS = 45
SHOWN = """() => {
    const chips = [...document.querySelectorAll("#choices .chip, #listing .chip")];
    const text = (id) => document.getElementById(id).textContent;
    return {
        verdict: text("verdict"),
        reasons: [...document.querySelectorAll("#reasons p:not(.term)")].map((each) => each.textContent),
        line: text("line"),
        chips: chips
            .filter((chip) => chip.checkVisibility())
            .map((chip) => [chip.firstChild.textContent, chip.dataset.meaning]),
    };
}"""
# Chromium drops downloads that come as fast as these, so the file is taken on its way there.
EXPORT = """(what) => new Promise((resolve) => {
    HTMLAnchorElement.prototype.click = () => {};
    URL.createObjectURL = (blob) => resolve(blob.text());
    document.querySelector(`[data-export=${what}]`).click();
    setTimeout(() => resolve(document.getElementById("export-problem").textContent), 30000);
})"""


def marked(shown, meaning):
    return {name for name, its in shown["chips"] if its == meaning}


def check_starts(now, shown):
    """Each check gives the picture that its view should export."""
    board = now.board
    winning = set(map(now.name, board.winning_starts()))
    assert marked(shown, "winning start") == winning
    assert shown["verdict"].startswith(f"{len(winning) or 'No'} winning start")
    return cornered.picture(board, "grundy" if now.shows_values else "starts")


def check_reason(now, shown):
    explanation = cornered.explain(now.board, now.start)
    assert shown["reasons"] == explanation.paragraphs
    if now.start is not None:
        assert shown["verdict"] == f"{now.name(now.start)} is a {explanation.verdict} start"
    return cornered.picture(explanation)


def check_game(now, shown):
    game = now.game
    assert shown["line"] == " → ".join(map(now.name, now.line))
    if now.mode == "Play" and not now.hints:
        assert marked(shown, "legal move") == set(map(now.name, game.legal_moves()))
        return cornered.picture(game)
    moves = game.judge_moves()
    for meaning, places in {"winning": moves.winning, "losing": moves.losing, "drawing": moves.drawn}.items():
        assert marked(shown, f"{meaning} move") == set(map(now.name, places))
    if now.mode == "Advise":
        best = [f"Play {now.name(move)}" for move in moves.winning or moves.drawn or moves.losing]
        assert shown["verdict"] in (best or ["There is no move"])
    return cornered.picture(game, judgement=moves) if now.line else cornered.picture(now.board)


def exported(page, what):
    return page.evaluate(EXPORT, what).encode()


def check(person):
    now, page = person.now, person.page
    checks = {"Board": check_starts, "Why": check_reason, "Play": check_game, "Advise": check_game}
    picture = checks[now.mode](now, page.evaluate(SHOWN))
    assert exported(page, "svg").decode() == picture.svg()
    if not now.line:
        assert exported(page, "board") == dumps(now.board)
        return
    game, expected = parse_game(exported(page, "game"), "game"), now.game
    assert dumps(game.board) == dumps(now.board)
    assert (game.token, game.moves) == (expected.token, expected.moves)
    assert game.legal_moves() == expected.legal_moves()


@pytest.mark.parametrize("seed", range(EFFORT))
@pytest.mark.parametrize("kind", OPENINGS)
def test_the_page_and_its_exports_agree_with_the_library_after_every_step(visit, kind, seed):
    dice, user, taken = random.Random(f"{kind} {seed}"), visit(), Counter()
    person = Person(user, kind, dice)
    for _ in range(STEPS):
        steps = person.steps()
        (step,) = dice.choices(steps, [1 / (1 + taken[each]) for each in steps])
        mishap = dice.choices(["none", "reload", "lost request"], [8, 1, 1])[0]
        print(step.__name__, mishap)  # Pytest shows the steps that led to a failure.
        if mishap == "lost request":
            user.page.route("**/api/*", lambda route: route.abort(), times=1)
        step()
        taken[step] += 1
        user.settle().page.unroute("**/api/*")
        if mishap == "reload":
            person.reload()
        person.hear_reply()
        check(person)
