"""Pictures of boards and games. They load when first used, so that drawing a maze as text needs no NumPy."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from cornered.draw.pictures import Picture as Picture
    from cornered.draw.pictures import notebook_picture as notebook_picture
    from cornered.draw.pictures import picture as picture


def __getattr__(name: str) -> Any:
    if name not in ("Picture", "notebook_picture", "picture"):
        raise AttributeError(f"module 'cornered.draw' has no attribute {name!r}")
    from cornered.draw import pictures

    return getattr(pictures, name)
