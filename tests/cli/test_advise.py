import json

import pytest

WORDS = "Norway\nYemen\nNepal\nLaos\n"


@pytest.fixture
def advise(command, tmp_path):
    def run(board, *options, used=None):
        (tmp_path / "board.txt").write_text(board, "utf-8")
        if used is not None:
            (tmp_path / "used.txt").write_bytes(used.encode())
            options += ("--used", tmp_path / "used.txt")
        return command("advise", tmp_path / "board.txt", *options)

    return run


def test_an_opponents_words_need_not_be_on_the_list(advise):
    done = advise(WORDS, "--after", "Oman", "--json", used="\ufeffYEMEN\r\n\r\nTogo\r\n")
    assert json.loads(done.stdout) == {
        "winning": ["Norway"],
        "losing": ["Nepal"],
        "unknown": [],
        "best": "Norway",
        "outcome": "win",
    }
    assert advise(WORDS, "--after", "Laos").stdout == "There is no move: the mover has lost.\n"


def test_a_maze_is_joined_on_a_cell(advise):
    assert advise("...\n...\n", "--after", "1,2", used="1,1\n2,1\n").stdout.startswith("Play ")
    assert advise("...\n", "--after", "1,2", used="1,1\n").stdout == "Play 1,3: it wins.\n1 winning: 1,3\n"
    refused = advise("...\n", "--after", "1,2", used="1,1\n4,4\n")
    assert (refused.returncode, "used.txt, line 2: 4,4 is not an open cell" in refused.stderr) == (2, True)


def test_used_moves_are_the_trail_so_far(advise):
    done = advise("a b\nb c\nc a\n", "--spend", "moves", "--after", "c", "--json", used="a\nb\n")
    assert json.loads(done.stdout)["winning"] == ["a"]


def test_what_is_not_proved_is_called_a_guess(advise):
    tangle = "".join(f"{at} {(at * factor + 1) % 400}\n" for at in range(400) for factor in (1, 3, 7, 11))
    done = advise(tangle, "--directed", "--after", "5", "--budget", "0.2")
    assert (done.returncode, "guess" in done.stdout, "likeliest first" in done.stdout) == (3, True, True)
