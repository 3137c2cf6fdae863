"""From SVG to PNG."""

from __future__ import annotations

import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from cornered.core.extras import needs_extra
from cornered.draw import style

# resvg holds the GIL and ignores Ctrl-C, so a longer document goes to a process that can be killed.
LONGEST_IN_PROCESS = 50_000
RENDER = (
    "import json, sys; sys.path[:], settings = json.load(sys.stdin); "
    "import resvg_py; sys.stdout.buffer.write(resvg_py.svg_to_bytes(**settings))"
)


def rendered_apart(settings: dict[str, Any]) -> bytes:
    request = json.dumps([list(map(str, sys.path)), settings]).encode()
    child = subprocess.run([sys.executable, "-ISc", RENDER], input=request, capture_output=True, check=False)
    if child.returncode:
        reason = child.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise OSError(f"the PNG could not be drawn: {reason or 'its process was killed'}")
    return child.stdout


def rasterised(document: str, zoom: float) -> bytes:
    with needs_extra():
        from PIL import ImageFont
        from resvg_py import svg_to_bytes
    with TemporaryDirectory() as folder:
        # Pillow's own font keeps the words in the picture on a machine that has no fonts.
        spare = Path(folder, "Aileron.ttf")
        spare.write_bytes(ImageFont.load_default(12).font_bytes)  # type: ignore[union-attr]
        settings: dict[str, Any] = {
            "svg_string": document,
            "background": style.PAPER,
            "zoom": zoom,
            "font_files": [str(spare)],
        }
        return rendered_apart(settings) if len(document) > LONGEST_IN_PROCESS else svg_to_bytes(**settings)
