"""Builds the benchmarks' inputs: real photos tiled side by side, and large simulated files."""

import base64
import json
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import cv2
import numpy as np
import tifffile
from imagecodecs import deflate_encode
from numpy.typing import NDArray

from bench.common import read_splits
from edgedeck.sensors.photo import encode, read_photo
from edgedeck.sensors.simulate.labelled_decks import simulate_deck
from edgedeck.sensors.simulate.photos import draw_photo
from edgedeck.store.bundle import Bundle
from tests.helpers.real_data import crack_data

Rgb = NDArray[np.uint8]
_FIELD_SIZE = (720, 1080, 3)
_TILE, _PATTERN = 512, 1000
_UTM_18N = (1, 1, 0, 3, 1024, 0, 1, 1, 3072, 0, 1, 32618, 3076, 0, 1, 9001)
_GEO_TAGS = [
    (33550, "d", 3, (0.0005, 0.0005, 0)),
    (33922, "d", 6, (0, 0, 0, 320_000, 4_300_000, 0)),
    (34735, "H", len(_UTM_18N), _UTM_18N),
]


@cache
def deck_photos() -> list[Rgb]:
    """Return 512 x 512 photos, each made of four real deck tiles that have a crack."""
    samples = read_splits("decks", Bundle.open("crack").record.data).splits["select"]
    tiles = [sample.inputs[:] for sample in samples]
    fours = (tiles[start::30][:4] for start in range(9))
    return [np.vstack([np.hstack(four[:2]), np.hstack(four[2:])]) for four in fours]


def field_photo(height: int, width: int, seed: int = 0) -> Rgb:
    """Build a photo of any size by tiling MDMCS's real field photos of cracks and spalls."""
    photos, rng = _field_photos(), np.random.default_rng(seed)
    rows, columns = (
        -(-side // tile_side) for side, tile_side in zip((height, width), _FIELD_SIZE, strict=False)
    )
    chosen = rng.integers(len(photos), size=(rows, columns))
    return np.vstack([np.hstack([photos[i] for i in row])[:, :width] for row in chosen])[:height]


@cache
def _field_photos() -> list[Rgb]:
    photos = map(read_photo, sorted(crack_data("surfaces").glob("mdmcs-*/images/*")))
    return [photo for photo in photos if photo.shape == _FIELD_SIZE]


def write_field_photos(count: int, height: int, width: int) -> str:
    Path("photos").mkdir()
    for seed in range(count):
        Path(f"photos/{seed}.jpg").write_bytes(encode(field_photo(height, width, seed), ".jpg"))
    return "photos"


def write_mosaic(megapixels: int) -> str:
    """Write a simulated 2:1 RGBA GeoTIFF with transparent skewed ends. Return its name."""
    height = round((megapixels * 1e6 / 2) ** 0.5)
    width, pattern = 2 * height, draw_photo(np.random.default_rng(0), _PATTERN, _PATTERN)[0]
    pattern = np.pad(pattern, ((0, _PATTERN), (0, _PATTERN), (0, 0)), "symmetric")
    pattern = cv2.cvtColor(pattern, cv2.COLOR_RGB2RGBA)

    def tiles() -> Iterator[bytes]:
        for top, left in np.ndindex(-(-height // _TILE), -(-width // _TILE)):
            rows, columns = (_TILE * start + np.arange(_TILE) for start in (top, left))
            along = columns - rows[:, None] // 10
            pixels = pattern.take(rows, 0, mode="wrap").take(columns, 1, mode="wrap")
            pixels[(along < 0) | (along >= width - height // 10)] = 0
            yield deflate_encode(pixels, level=1)

    tifffile.imwrite(
        name := f"mosaic-{megapixels}.tif", tiles(), shape=(height, width, 4), dtype=np.uint8,
        bigtiff=True, photometric="rgb", extrasamples=["unassalpha"], compression="adobe_deflate",
        extratags=_GEO_TAGS, tile=(_TILE, _TILE),
    )  # fmt: skip
    return name


def write_labelled_photos(count: int, rows: int, columns: int) -> str:
    """Write simulated photos with LabelMe files, and return the folder's name.

    Each photo is a grid of `rows` by `columns` simulated squares, and is embedded in its label
    file.
    """
    rng = np.random.default_rng(0)
    pieces = [draw_photo(rng, _PATTERN, _PATTERN) for _ in range(8)]
    Path("labelled").mkdir()
    for index in range(count):
        laid = [[pieces[i] for i in row] for row in rng.integers(8, size=(rows, columns))]
        rgb, mask = (np.vstack([np.hstack([p[k] for p in row]) for row in laid]) for k in (0, 1))
        rgb[0, 0] = index  # Make sure that no two photos are identical.
        outlines = cv2.findContours(mask.view("u1"), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
        shapes = [{"label": "crack", "points": o[:, 0].tolist()} for o in outlines if len(o) > 2]
        Path(f"labelled/{index}.jpg").write_bytes(photo := encode(rgb, ".jpg"))
        labels = {"shapes": shapes, "imageData": base64.b64encode(photo).decode()}
        Path(f"labelled/{index}.json").write_text(
            json.dumps(labels | {"imagePath": f"{index}.jpg"})
        )
    return "labelled"


def write_labelled_decks(decks: int, traces: int) -> str:
    """Write simulated decks, and return the folder's name.

    There are `decks` training decks of `traces` traces each, and a small deck for each other split.
    """
    for index, split in enumerate([*decks * ["train"], "select", "calibrate", "test"]):
        deck = simulate_deck(np.random.default_rng(index), (0.3, 0.1))
        again = np.arange(traces if split == "train" else 200) % len(deck["label"])
        (folder := Path("decks", split)).mkdir(parents=True, exist_ok=True)
        np.savez(folder / f"{index}.npz", **{k: v[again] if v.ndim else v for k, v in deck.items()})
    return "decks"
