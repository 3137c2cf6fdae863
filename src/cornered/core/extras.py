"""Which extra installs each optional library."""

from __future__ import annotations

EXTRAS = {
    "PIL": "draw",
    "resvg_py": "draw",
    "networkx": "draw",
    "scipy": "formats",
    "starlette": "web",
    "uvicorn": "web",
    "hypothesis": "stress",
    "psutil": "stress",
}


class needs_extra:
    """Wrap the import of an optional library, so that its absence names the extra to install."""

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        library = (error.name or "").partition(".")[0] if isinstance(error, ModuleNotFoundError) else ""
        if library in EXTRAS:
            advice = f'this needs {library}: install it with pip install "cornered[{EXTRAS[library]}]"'
            raise ModuleNotFoundError(advice, name=library) from None
