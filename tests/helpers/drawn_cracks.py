"""Draws cracks of known length and width on real concrete."""

import csv
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray
from scipy.spatial import KDTree

from edgedeck.scan.cracks.result import Crack
from edgedeck.sensors.labels.masks import read_mask
from edgedeck.sensors.photo import read_photo

SIDE = 640
_PATCH = 112


def concrete(root: Path, rng: np.random.Generator) -> tuple[str, NDArray[np.uint8]]:
    """Return a surface's name, and a photo made from a patch of it with no labelled crack."""
    rows = _test_rows(root)
    while True:
        row = rows[rng.integers(len(rows))]
        reach = np.ones((_PATCH + 16, _PATCH + 16), np.uint8)
        near = cv2.dilate(read_mask(root / row["mask"]).view(np.uint8), reach)
        corners = np.argwhere(near[_PATCH // 2 : -_PATCH // 2, _PATCH // 2 : -_PATCH // 2] == 0)
        if len(corners):
            top, left = rng.choice(corners)
            patch = read_photo(root / row["image"])[top : top + _PATCH, left : left + _PATCH]
            rest = (0, SIDE - _PATCH)
            return row["surface"], np.pad(patch, (rest, rest, (0, 0)), "symmetric")


def centre_line(angle: float, length: float, sway: float, side: int = SIDE) -> NDArray[np.float64]:
    """Return dense (x, y) points of a wavy line through a photo's centre, at `angle` degrees."""
    along = np.arange(-length / 2, length / 2, 0.2)
    across = sway * (np.sin(along / 47) + 0.25 * np.sin(along / 13 + 1))
    turned = (along + 1j * across) * np.exp(1j * np.radians(angle)) + side / 2 * (1 + 1j) + 0.3
    return np.column_stack([turned.real, turned.imag])


def length_of(line: NDArray[np.float64]) -> float:
    return float(np.hypot(*np.diff(line, axis=0).T).sum())


def draw(
    rgb: NDArray[np.uint8], line: NDArray[np.float64], width: float, depth: float = 0.65
) -> NDArray[np.uint8]:
    """Draw a square-ended crack that darkens the photo by the fraction `depth`, with lens blur."""
    near = np.zeros(rgb.shape[:2], np.uint8)
    cv2.polylines(near, [line.round().astype(np.int32)], False, (1,), int(width) + 6)
    pixels = np.argwhere(near)[:, ::-1]
    distance, nearest = KDTree(line).query(pixels)
    cover = np.clip(width / 2 + 0.5 - distance, 0, 1)
    for end, inner in ((0, 1), (len(line) - 1, -2)):
        outwards = (line[end] - line[inner]) / np.hypot(*(line[end] - line[inner]))
        past = nearest == end
        cover[past] *= np.clip(0.5 - (pixels[past] - line[end]) @ outwards, 0, 1)
    gap = np.zeros(rgb.shape[:2], np.float32)
    gap[near > 0] = cover
    return (rgb * (1 - depth * cv2.GaussianBlur(gap, (0, 0), 0.7))[..., None]).astype(np.uint8)


def lying_on(cracks: list[Crack], line: NDArray[np.float64], width: float) -> list[Crack]:
    tree = KDTree(line)
    return [
        crack for crack in cracks if (tree.query(np.vstack(crack.paths))[0] < width / 2 + 2).any()
    ]


def _test_rows(root: Path) -> list[dict[str, str]]:
    with (root / "manifest.csv").open() as file:
        return [row for row in csv.DictReader(file) if row["split"] == "test"]
