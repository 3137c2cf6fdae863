"""What a reader tells the user of how it took a file."""

from __future__ import annotations

from collections.abc import Iterable


class Account:
    def __init__(self, keeps_repeats: bool = False) -> None:
        self.on_repeats = "kept" if keeps_repeats else "merged"  # A repeated edge may be one use more.
        self.notes: list[str] = []
        self.cautions: list[str] = []  # the notes that are shown even where there is no summary

    def note(self, text: str) -> None:
        self.notes.append(text)

    def caution(self, text: str) -> None:
        self.notes.append(text)
        self.cautions.append(text)

    def skip_titles(self, titles: Iterable[bytes]) -> None:
        """A short one may have been meant as data."""
        for title in titles:
            text = title.decode(errors="replace").strip(' \t,;"')
            tell = self.note if len(text.split()) > 3 or text.startswith("#") else self.caution
            tell(f"skipped the title {text[:60]!r}")
