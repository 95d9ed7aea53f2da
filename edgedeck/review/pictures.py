"""Renders the background images of the page's viewer, each when it is requested.

The functions in `PICTURES` take a snapshot, the index of a photo or radar line, and a picture's
key. They raise `NotFound` if the scan has no such picture.
"""

import io
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib import colormaps
from matplotlib.colors import to_hex
from numpy.typing import NDArray
from PIL import Image

from edgedeck.core.errors import EdgedeckError
from edgedeck.core.units import System
from edgedeck.report.deck.frame import STATE_COLOURS, state_picture
from edgedeck.report.deck.plots import MODEL_MAPS, SENSOR_MAPS
from edgedeck.report.wording import STATE_NAMES
from edgedeck.review.snapshot import NotFound, Snapshot
from edgedeck.scan.corrections.sources import is_as_scanned
from edgedeck.scan.deck.result import UNGRADED, DeckResult
from edgedeck.sensors.mosaic import mosaic_size
from edgedeck.sensors.photo import encode, read_photo

_MAPS = SENSOR_MAPS | MODEL_MAPS
_SWATCHES = 5

Picture = tuple[bytes, str]
"""An encoded image and its media type."""


def plan_pictures(deck: DeckResult, system: System) -> list[dict[str, Any]]:
    """List the key, title and colour legend of each map that the plan view can show."""
    names = {UNGRADED: "ungraded"} | {k: f"{k} {name}" for k, name in STATE_NAMES.items() if k}
    states = [(colour, names[state]) for state, colour in STATE_COLOURS.items()]
    pictures = [{"key": "states", "title": "Condition states", "colours": states}]
    small, shares = system.small, np.linspace(0, 1, _SWATCHES)
    for key, style in _MAPS.items():
        if key in deck.layers:
            size, unit = (small.size, small.symbol) if key == "cover_m" else (1, style.bar)
            values = np.interp(shares, (0, 1), style.limits) / size
            labels = [f"{value:.3g}" for value in values]
            labels[-1] += f" {unit}"
            colours = list(zip(map(to_hex, colormaps[style.colours](shares)), labels, strict=True))
            pictures.append({"key": key, "title": style.title, "colours": colours})
    return pictures


def plan_picture(now: Snapshot, index: int, key: str) -> Picture:
    if not (deck := now.result().deck):
        raise NotFound
    if key == "states":
        return _png(state_picture(deck.states))
    if key not in _MAPS or key not in deck.layers:
        raise NotFound
    low, high = _MAPS[key].limits
    return _png(colormaps[_MAPS[key].colours]((deck.layers[key] - low) / (high - low), bytes=True))


def photo_fault(now: Snapshot, index: int) -> str:
    """Explain why a photo's original file can't be shown, or return "" if it can."""
    name = now.scanned_photo(index).photo
    path, instead = Path(now.findings.sources[name]), "so the scan's copy with its marks is shown"
    try:
        status = path.stat()
        check = partial(is_as_scanned, now.findings, now.folder, name, path)
        stamp = (status.st_size, status.st_mtime_ns, status.st_ctime_ns)
        is_same = now.memo.get(("source", index), stamp, check)
    except OSError:
        return f"The photo is no longer at {path}, {instead}."
    return "" if is_same else f"The photo was replaced after the scan, {instead}. Scan again."


def photo_picture(now: Snapshot, index: int, key: str) -> Picture:
    """Return a photo, turned upright, or the overlay that the scan saved for it.

    The overlay is returned if `key` asks for it, if the photo is a mosaic, or if the original file
    was moved, was replaced or can't be read.
    """
    photo = now.scanned_photo(index)
    source = Path(now.findings.sources[photo.photo])
    with suppress(EdgedeckError, OSError):
        if key == "photo" and not (photo_fault(now, index) or mosaic_size(source)):
            return encode(read_photo(source), ".jpg"), "image/jpeg"
    return read_scan_file(now, photo.files["overlay"]), "image/jpeg"


def line_picture(now: Snapshot, index: int, key: str) -> Picture:
    if not (deck := now.findings.deck) or index >= len(deck.lines):
        raise NotFound
    return deck.lines[index].picks.radargram, "image/jpeg"


PICTURES = {"plan": plan_picture, "photo": photo_picture, "line": line_picture}


def read_scan_file(now: Snapshot, name: str) -> bytes:
    """Read a file from the scan's folder.

    Raises:
        NotFound: If the file doesn't exist, or if its path or a link leads out of the folder.
    """
    path = (now.folder / name).resolve()
    if not (path.is_relative_to(now.folder.resolve()) and path.is_file()):
        raise NotFound
    return path.read_bytes()


def _png(rgba: NDArray[Any]) -> Picture:
    Image.fromarray(np.ascontiguousarray(rgba)).save(file := io.BytesIO(), "png", compress_level=1)
    return file.getvalue(), "image/png"
