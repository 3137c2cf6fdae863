"""A picture as a maze: each pixel is a cell, and a dark one is a wall."""

from __future__ import annotations

import struct
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BytesIO
from threading import Lock
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cornered.boards.maze import Maze
from cornered.core.extras import needs_extra
from cornered.core.limits import MAX_PLACES, check_size
from cornered.errors import InputError

with needs_extra():
    from PIL import (
        BmpImagePlugin,
        GifImagePlugin,
        Image,
        ImageOps,
        JpegImagePlugin,
        PngImagePlugin,
        PpmImagePlugin,
        TiffImagePlugin,
        WebPImagePlugin,
    )

# Opened by their own classes, so that our limit is checked before Pillow's, and in our words.
KINDS: dict[bytes, Callable[[BytesIO], Image.Image]] = {
    b"\x89PNG": PngImagePlugin.PngImageFile,
    b"GIF": GifImagePlugin.GifImageFile,
    b"BM": BmpImagePlugin.BmpImageFile,
    b"\xff\xd8": JpegImagePlugin.JpegImageFile,
    b"II": TiffImagePlugin.TiffImageFile,
    b"MM": TiffImagePlugin.TiffImageFile,
    b"RIFF": WebPImagePlugin.WebPImageFile,
    b"P": PpmImagePlugin.PpmImageFile,
}
DAMAGE = (OSError, SyntaxError, ValueError, EOFError, LookupError, TypeError, ArithmeticError, struct.error)
SETTING_LOCK = Lock()


@contextmanager
def our_limit() -> Iterator[None]:
    """Pillow refuses twice its MAX_IMAGE_PIXELS, which is less than we allow. It has no other setting."""
    with SETTING_LOCK, warnings.catch_warnings(action="ignore"):
        usual, Image.MAX_IMAGE_PIXELS = Image.MAX_IMAGE_PIXELS, MAX_PLACES // 2
        try:
            yield
        finally:
            Image.MAX_IMAGE_PIXELS = usual


def light_pixels(image: Image.Image) -> NDArray[np.bool_]:
    """Those at least half as bright as white, on white paper."""
    if image.mode == "F":
        raise InputError("this image holds real numbers, which do not say what white is")
    if image.mode.startswith("I"):
        values = np.asarray(image)
        return (values >= 1 << 15) | (values == image.info.get("transparency", -1))  # type: ignore[no-any-return]
    if image.has_transparency_data:
        paper, image = Image.new("L", image.size, 255), image.convert("RGBA")
        paper.paste(image.convert("L"), mask=image.getchannel("A"))
        image = paper
    return np.asarray(image.convert("L")) >= 128


def read(data: bytes, **options: Any) -> Maze:
    kind = next((kind for signature, kind in KINDS.items() if data.startswith(signature)), None)
    if kind is None:
        raise InputError("this is not a PNG, GIF, BMP, JPEG, TIFF, WebP or Netpbm image")
    try:
        with our_limit(), kind(BytesIO(data)) as image:
            check_size(image.width * image.height, "pixels")
            ImageOps.exif_transpose(image, in_place=True)
            is_open = light_pixels(image)
    except InputError:
        raise
    except (*DAMAGE, Image.DecompressionBombError) as error:
        raise InputError(f"this image cannot be read: {error}") from None
    return Maze(is_open, **options)
