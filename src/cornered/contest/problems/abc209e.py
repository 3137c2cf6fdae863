"""AtCoder ABC209 E: a word chain on three letters, in which a word may be said again."""

from __future__ import annotations

import cornered
from cornered.contest.answers import first_difference, same_words
from cornered.contest.problems.abc209e_words import link_words, winners
from cornered.core.limits import MAX_PLACES
from cornered.core.memory import Ints
from cornered.core.network import listed_network
from cornered.core.streams.files import MARK, Content
from cornered.core.streams.printing import shown
from cornered.core.streams.scanner import Scanner, line_at
from cornered.errors import InputError
from cornered.solvers.retrograde.lengths import lengths_of_play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cornered.contest.problem import Keep, Output
    from cornered.contest.strict import Strict
    from cornered.core.dice import Dice

FULL_SIZE = 200_000  # N
FAMILIES = {
    "long-chain": "one chain through every word, so that recursion goes deep",
    "cycles": "cycles with ways out, so that draws lie beside wins and losses",
    "hub": "half the words end as the other half begin, so that arcs from word to word are too many",
    "letter-case": "ends that differ only in case",
}
LETTERS = b"aAbBcCdDeEfFgGhHiIjJkKlLmMnNoOpPqQrRsStTuUvVwWxXyYzZ"
check = same_words


def read_words(text: bytes) -> tuple[Ints, int]:
    """The ends of each word as flat pairs, and how many different ends there are."""
    after = len(text) - len(text.lstrip().lstrip(b"0123456789"))
    if text[after : after + 1].strip():
        after += len(text[after:].split(None, 1)[0])  # for the scanner to find fault with
    count = Scanner(text[:after]).one("N", 0, MAX_PLACES)
    ends, links, at = link_words(memoryview(text), after, count)
    if at == len(text) and len(ends) == 2 * count:
        return ends, links
    if at == len(text):
        at = len(text.rstrip())
        cause = f"the input ends after {len(ends) // 2:,} of the {count:,} words that it promises"
    elif len(ends) == 2 * count:
        cause = "the input goes on past all that its header promises"
    else:
        cause = f"{shown(text[at:].split(None, 1)[0])} is not a word of three or more letters from A to Z"
    raise InputError(cause, line=line_at(text, at))


def judge(data: Content) -> Output:
    ends, links = read_words(data[:].removeprefix(MARK))
    network = listed_network(links, ends, directed=True)
    return [winners(ends, lengths_of_play(network.graph, network.present, network.loops, False))]


def written(words: list[bytes]) -> bytes:
    return b"\n".join([b"%d" % len(words), *words, b""])


def generate(dice: Dice, family: str, size: int) -> bytes:
    import numpy as np

    links = min(dice.between(size // 3 + 1, size + 1) if family == "random" else size // 2 + 2, 52**3)
    ends, steps = dice.numbers(0, links - 1, size, 2), np.arange(size)
    if family == "long-chain":
        ends = np.column_stack([steps, steps + 1]) % 52**3
    elif family == "cycles":
        ring = steps[: size // 2]
        ends[ring] = np.column_stack([ring, ring - ring % 3 + (ring + 1) % 3])
    elif family == "hub":
        ends[::2, 0] = ends[1::2, 1] = links - 1
    spelling = np.column_stack([np.arange(52**3) // 52**power % 52 for power in (2, 1, 0)])
    if family == "letter-case":
        spelling = spelling[np.argsort(spelling // 2 @ [26**2, 26, 1], kind="stable")]
    firsts, lasts = spelling[ends[dice.order(size)]].swapaxes(0, 1)
    rows = np.frombuffer(LETTERS, np.uint8)[np.hstack([firsts, dice.numbers(0, 51, size, 2), lasts])]
    middles = dice.numbers(2 if family == "largest" else 0, 2, size).tolist()
    words = [word[: 3 + middle] + word[5:] for word, middle in zip(map(bytes, rows), middles, strict=True)]
    if family in ("random", "smallest"):  # Ends may overlap.
        words = [word[:5] if word[1] % 8 == 0 else word[:3] if word[1] % 8 == 3 else word for word in words]
    return written(words)


def validate(text: Strict) -> None:
    (count,) = text.line(N=(1, FULL_SIZE))
    words = text.texts(count)
    fits = [word.isalpha() and 3 <= len(word) <= 8 for word in words]
    text.require(fits, "a word must be 3 to 8 letters from A to Z, of either case")


def reduce(data: bytes, keep: Keep) -> bytes:
    words = data.split()[1:]
    words = [word for word, stays in zip(words, keep(len(words)), strict=True) if stays]
    whole = keep(len(words))
    return written(
        [w if stays or len(w) < 6 else w[:3] + w[-3:] for w, stays in zip(words, whole, strict=True)]
    )


def explain(data: bytes, answer: bytes, output: bytes) -> str:
    # A word chain ignores letter case unless it is given a rule, and holds each word once.
    words = data.decode().split()[1:]
    chain = cornered.WordChain([*dict.fromkeys(words)], lambda word: (word[:3], word[-3:]), spend="nothing")
    return f"Aoki is the mover, and {cornered.explain(chain, words[first_difference(answer, output)]).text}"
