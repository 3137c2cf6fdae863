"""Read a player's lines, from a terminal or a pipe."""

from __future__ import annotations

import sys
from contextlib import suppress
from importlib import import_module
from io import TextIOWrapper

from cornered.core.streams.printing import printable


def open_prompt() -> None:
    if isinstance(sys.stdin, TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")
    if sys.stdin.isatty():
        with suppress(ImportError):  # Windows has none, and its console edits lines itself.
            import_module("readline")  # With this, `input` has arrow keys and a history.


def typed_line() -> str:
    """The end of the input is "quit". Piped lines are echoed, so that the output reads as a dialogue."""
    try:
        text = input("> ").strip()
    except EOFError:
        print()
        return "/quit"
    if not sys.stdin.isatty():
        print(printable(text))
    return text
