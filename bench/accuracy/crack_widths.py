"""Measures `scan_photo`'s length and width errors on synthetic cracks drawn on real concrete.

The concrete is cut from between the cracks of the test split, and mirrored to fill a photo.
Usage: python -m bench.accuracy.crack_widths [MODEL] [CRACKS_A_WIDTH] [SEED]
"""

import csv
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray
from scipy.spatial import KDTree

import edgedeck
from bench.common import crack_data
from edgedeck.scan.cracks.measuring import measure
from edgedeck.scan.cracks.photo import PhotoJob, scan_photo
from edgedeck.scan.cracks.result import Crack
from edgedeck.scan.cracks.wide_cracks import add_wide_cracks
from edgedeck.sensors.labels.masks import read_mask
from edgedeck.sensors.photo import encode, read_photo
from edgedeck.sensors.scales import PixelSize
from edgedeck.sensors.survey.record import Settings
from edgedeck.tasks.segmentation.predictor import Segmenter

WIDTHS = (3, 4, 6, 8, 10, 14, 20)
SIDE = 640
_PATCH = 112


class Trial(NamedTuple):
    surface: str
    width: float
    angle: float
    sway: float
    found: bool
    pieces: int
    length_error: float
    width_error: float
    largest_error: float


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


def main(name: str = "crack-large", count: int = 24, seed: int = 1) -> None:
    model, rng = edgedeck.load(name, threads=1), np.random.default_rng(seed)
    trials, stray = [], []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "drawn.jpg")

        def scan(rgb: NDArray[np.uint8]) -> list[Crack]:
            path.write_bytes(encode(rgb, ".jpg"))
            return scan_photo(path, PhotoJob("drawn", "drawn", path.parent, model), 1.0)[0].cracks

        for index in range(count):
            surface, plain = concrete(crack_data("decks"), rng)
            stray.append(sum(crack.length_mm for crack in scan(plain)))
            for width in WIDTHS:
                angle = 180 * index / count
                length, sway = rng.uniform(350, 550), rng.choice([0, 6, 12])
                line = centre_line(angle, length, sway)
                found = lying_on(scan(draw(plain, line, width, rng.uniform(0.5, 0.8))), line, width)
                trials.append(Trial(surface, width, angle, sway, *_judged(width, line, found)))

    print("| Cracks | Found | In one piece | Length within 5 % | Width within 15 % |", end="")
    print(" Length error, median and worst | Mean width | Largest width |\n" + "|---" * 8 + "|")
    for width in WIDTHS:
        _row(f"{width} px", [trial for trial in trials if trial.width == width])
    for sway in (0, 6, 12):
        _row(f"Swaying {sway} px", [trial for trial in trials if trial.sway == sway])
    for low in (0, 15, 30):
        subset = [
            trial for trial in trials if low == min(abs((trial.angle + 45) % 90 - 45) // 15, 2) * 15
        ]
        _row(f"{low} to {low + 15} degrees from an axis", subset)
    for surface in sorted({trial.surface for trial in trials}):
        _row(surface, [trial for trial in trials if trial.surface == surface])
    _row("All", trials)
    print(f"With none drawn, {np.count_nonzero(stray)} of {count} photos have a crack, ", end="")
    print(f"{np.mean(stray):.0f} px a photo.")
    real_cracks(crack_data("decks"), model)


def real_cracks(root: Path, model: Segmenter) -> None:
    """Compare crack lengths with the test labels, with and without the quarter-size pass."""
    lengths, added = defaultdict(list), defaultdict(list)
    for row in _test_rows(root):
        rgb, label = read_photo(root / row["image"]), read_mask(root / row["mask"]) == 1
        mask = model.predict(rgb).mask
        add_wide_cracks(rgb, with_wide := mask * np.uint8(255), model)
        options = (mask.shape, PixelSize.square(1), Settings())
        each = [
            sum(crack.length_mm for crack in measure(rgb.__getitem__, marks, *options))
            for marks in (label, mask, with_wide)
        ]
        lengths[row["surface"]].append(each)
        added[row["surface"]].append(each[2] - each[1] > 50 and each[2] - each[0] > 50)
    print("| Real tiles | Length against the labels' | With the quarter size | Tiles it spoils |")
    for surface, each in lengths.items():
        labelled, plain, both = np.sum(each, axis=0)
        spoilt = f"{sum(added[surface])} of {len(each)}"
        print(
            f"| {surface} | {plain / labelled - 1:+.1%} | {both / labelled - 1:+.1%} | {spoilt} |"
        )


def _test_rows(root: Path) -> list[dict[str, str]]:
    with (root / "manifest.csv").open() as file:
        return [row for row in csv.DictReader(file) if row["split"] == "test"]


def _judged(width: float, line: NDArray[np.float64], found: list[Crack]) -> tuple:
    """Return whether a crack was found, its number of pieces, and its relative size errors.

    A crack is found if over half of its length is measured. A missing width gives a NaN error,
    which counts as outside the tolerance.
    """
    length, measured = length_of(line), sum(crack.length_mm for crack in found)
    longest = found[0] if found else None
    mean = (longest and longest.mean_width_mm) or np.nan
    largest = (longest and longest.max_width_mm) or np.nan
    errors = (measured / length - 1, mean / width - 1, largest / width - 1)
    return measured > length / 2, len(found), *errors


def _row(name: str, trials: list[Trial]) -> None:
    found = [trial for trial in trials if trial.found]
    cells = [
        name,
        f"{len(found)} of {len(trials)}",
        sum(trial.pieces == 1 for trial in found),
        sum(abs(trial.length_error) <= 0.05 for trial in found),
        sum(abs(trial.width_error) <= 0.15 for trial in found),
    ]
    for errors in np.array([trial[-3:] for trial in found]).reshape(-1, 3).T:
        errors = errors[np.isfinite(errors)]
        cells.append(
            f"{np.median(errors):+.1%}, {max(errors, key=abs):+.1%}" if len(errors) else ""
        )
    print("|", " | ".join(map(str, cells)), "|")


if __name__ == "__main__":
    main(*sys.argv[1:2], *map(int, sys.argv[2:]))
