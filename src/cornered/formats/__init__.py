"""Read and write boards and games. Each format is one module, and one line of `table.FORMATS`.

The judge imports this package, so its calls load only when they are first used.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from cornered.formats.reading import load as load
    from cornered.formats.reading import load_game as load_game
    from cornered.formats.reading import parse as parse
    from cornered.formats.reading import parse_game as parse_game
    from cornered.formats.writing import dumps as dumps
    from cornered.formats.writing import save as save


def __getattr__(name: str) -> Any:
    if name in ("load", "load_game", "parse", "parse_game"):
        from cornered.formats import reading

        return getattr(reading, name)
    if name in ("dumps", "save"):
        from cornered.formats import writing

        return getattr(writing, name)
    raise AttributeError(f"module 'cornered.formats' has no attribute {name!r}")
