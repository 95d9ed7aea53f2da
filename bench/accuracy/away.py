"""Reads the crack photos from other sources, in a half for choosing and a half for reporting.

These photos have no open licence. They may choose among models and settings, but never train one.
"""

import csv
import hashlib
from functools import cache
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from edgedeck.sensors.photo import read_photo
from tests.helpers.real_data import crack_data

CRACKED = ("field", "wide", "asphalt")
Half = Literal["choosing", "reporting"]


@cache
def away_photos(name: str, half: Half) -> list[tuple[NDArray[np.uint8], NDArray[np.bool_]]]:
    """Return the photos and masks of one half of a set. A group is never divided."""
    folder = crack_data("away") / name
    with (folder / "manifest.csv").open() as file:
        rows = list(csv.DictReader(file))
    groups = sorted(
        {row["group"] for row in rows}, key=lambda g: hashlib.sha256(g.encode()).digest()
    )
    chosen, photos = set(groups[half == "reporting" :: 2]), []
    for row in (row for row in rows if row["group"] in chosen):
        rgb = read_photo(folder / row["image"])
        if row["mask"] == "clear":
            photos.append((rgb, np.zeros(rgb.shape[:2], np.bool_)))
        else:
            photos.append((rgb, np.array(Image.open(folder / row["mask"]).convert("L")) > 0))
    return photos
