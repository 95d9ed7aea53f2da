"""The pictures behind the page's scenes. Each is made when it is asked for."""

import io
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib import colormaps
from numpy.typing import NDArray
from PIL import Image

from edgedeck.core.errors import EdgedeckError
from edgedeck.report.deck.frame import state_picture
from edgedeck.report.deck.plots import MODEL_MAPS, SENSOR_MAPS
from edgedeck.review.session import Snapshot
from edgedeck.scan.deck.result import DeckResult
from edgedeck.sensors.mosaic import mosaic_size
from edgedeck.sensors.photo import encode, read_photo

_MAPS = SENSOR_MAPS | MODEL_MAPS

Picture = tuple[bytes, str]
"""Its content and its media type."""


def plan_pictures(deck: DeckResult) -> list[tuple[str, str]]:
    """The key and the title of each."""
    maps = [(key, style.title) for key, style in _MAPS.items() if key in deck.layers]
    return [("states", "Condition states"), *maps]


def plan_picture(now: Snapshot, index: int, key: str) -> Picture:
    if not (deck := now.result.deck):
        raise LookupError
    if key == "states":
        return _png(state_picture(deck.states))
    low, high = _MAPS[key].limits
    return _png(colormaps[_MAPS[key].colours]((deck.layers[key] - low) / (high - low), bytes=True))


def photo_picture(now: Snapshot, index: int, key: str) -> Picture:
    """The photo, upright. One that has moved or changed, or is a mosaic, shows as its overlay."""
    photo = now.findings.summary.photos[index]
    with suppress(EdgedeckError, OSError):
        if key == "photo" and not mosaic_size(source := Path(now.findings.sources[photo.photo])):
            rgb = read_photo(source)
            if rgb.shape[:2] == (photo.height, photo.width):
                return encode(rgb, ".jpg"), "image/jpeg"
    return own_file(now, photo.files["overlay"]), "image/jpeg"


def line_picture(now: Snapshot, index: int, key: str) -> Picture:
    if not (deck := now.result.deck):
        raise LookupError
    return deck.picks[index].radargram, "image/jpeg"


PICTURES = {"plan": plan_picture, "photo": photo_picture, "line": line_picture}


def own_file(now: Snapshot, name: str) -> bytes:
    """A file in the scan's folder. A link out of it isn't followed."""
    path = (now.folder / name).resolve()
    if not (path.is_relative_to(now.folder.resolve()) and path.is_file()):
        raise LookupError
    return path.read_bytes()


def _png(rgba: NDArray[Any]) -> Picture:
    Image.fromarray(np.ascontiguousarray(rgba)).save(file := io.BytesIO(), "png", compress_level=1)
    return file.getvalue(), "image/png"
