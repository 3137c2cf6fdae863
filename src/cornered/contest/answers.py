"""Compare an output with the only right answer, word by word. Spacing does not count, but case does."""

from __future__ import annotations

from cornered.core.streams.files import MARK
from cornered.core.streams.printing import shown


def words_of(output: bytes) -> list[bytes]:
    return output.removeprefix(MARK).split()


def first_difference(answer: bytes, output: bytes) -> int:
    """The index of the first word of the answer that the output lacks, or else of its last."""
    right, given = answer.split(), [*words_of(output), b""]
    return next((index for index, word in enumerate(right) if word != given[index]), len(right) - 1)


def same_words(data: bytes, answer: bytes, output: bytes) -> str | None:
    right, given = answer.split(), words_of(output)
    if right == given:
        return None
    if right == given[: len(right)]:
        return f"the output goes on past the answer, with {shown(given[len(right)])}"
    index = first_difference(answer, output)
    line = answer.count(b"\n", 0, len(answer) - len(answer.split(None, index)[-1])) + 1
    found = f"has {shown(given[index])}" if index < len(given) else "has ended"
    return f"line {line} of the answer has {shown(right[index])} where the output {found}"
