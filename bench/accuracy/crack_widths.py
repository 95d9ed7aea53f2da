"""Measures `scan_photo`'s length and width errors on synthetic cracks drawn on real concrete.

The concrete is cut from between the cracks of the test split, and mirrored to fill a photo.
Usage: python -m bench.accuracy.crack_widths [MODEL] [CRACKS_A_WIDTH] [SEED]
"""

import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

import edgedeck
from edgedeck.scan.cracks.measuring import measure
from edgedeck.scan.cracks.photo import PhotoJob, scan_photo
from edgedeck.scan.cracks.result import Crack
from edgedeck.scan.cracks.wide_cracks import add_wide_cracks
from edgedeck.sensors.labels.masks import read_mask
from edgedeck.sensors.photo import encode, read_photo
from edgedeck.sensors.scales import PixelSize
from edgedeck.sensors.survey.record import Settings
from edgedeck.tasks.segmentation.predictor import Segmenter
from tests.helpers.drawn_cracks import _test_rows, centre_line, concrete, draw, length_of, lying_on
from tests.helpers.real_data import crack_data

WIDTHS = (3, 4, 6, 8, 10, 14, 20)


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
