"""What `compare` makes of repeats in which nothing changed, and how far the measures move.

A deck is simulated twice, with other noise and laid out 5 cm off. A real field photo is taken
again by shifting, turning and relighting it, with noise.
"""

import tempfile
from contextlib import chdir
from pathlib import Path

import cv2
import numpy as np
import tifffile

from bench.common import command, crack_data
from edgedeck.scan.changes.comparing import compare
from edgedeck.sensors.photo import encode, read_photo
from edgedeck.sensors.radar.reader import open_radar
from edgedeck.sensors.simulate import dzt
from edgedeck.sensors.simulate.survey import write_survey

DECKS, SHIFT_M = 5, 0.05


def repeat_deck(folder: Path, rng: np.random.Generator) -> None:
    for path in (folder / "radar").iterdir():
        line = open_radar(path)
        traces = line.read().astype(float)
        traces -= np.median(traces)
        traces = traces * 10 ** (rng.normal(0, 0.5) / 20) + rng.normal(0, 60, traces.shape)
        traces = np.roll(traces, rng.choice([-1, 1]) * round(SHIFT_M * line.traces_per_m), axis=0)
        header = dzt.header(traces.shape[1], line.window_ns, line.traces_per_m, line.permittivity)
        del line
        path.write_bytes(header + dzt.body(traces, 0))
    plane = tifffile.imread(path := folder / "thermal/deck.tif")
    plane = np.roll(plane, 2, axis=1) * rng.uniform(0.9, 1.1) + rng.normal(0, 0.05, plane.shape)
    tifffile.imwrite(path, plane.astype(np.float32))


def retaken(rgb: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    size = rgb.shape[1::-1]
    turn = cv2.getRotationMatrix2D(np.divide(size, 2).tolist(), rng.uniform(-2, 2), 1)
    turn[:, 2] += rng.uniform(-10, 10, 2)
    moved = cv2.warpAffine(rgb, turn, size, flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REFLECT)
    return (moved * rng.uniform(0.85, 1.15) + rng.normal(0, 2, rgb.shape)).clip(0, 255).astype("u1")


def main() -> None:
    rng, photos = np.random.default_rng(0), sorted(crack_data("deepcrack").glob("test_img/*"))[::3]
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        for seed in range(DECKS):
            write_survey(deck := Path(f"deck-{seed}"), seed)
            command(["scan", str(deck), "--no-fusion", "--out", "old"])
            repeat_deck(deck, rng)
            command(["scan", str(deck), "--no-fusion", "--out", "new"])
            found = compare(Path("old"), Path("new"))[0]
            print(f"Deck {seed}: {found.quantities['suspect_m2']}, {len(found.changes)} changes")
        for name, take in {"before": lambda rgb, _: rgb, "after": retaken}.items():
            Path(name).mkdir()
            for path in photos:
                Path(name, path.name).write_bytes(encode(take(read_photo(path), rng), ".jpg"))
            command(["scan", name, "--mm-per-px", "0.2", "--out", f"{name}-scan"])
        found = compare(Path("before-scan"), Path("after-scan"))[0]
        print(f"{found.common_photos} photos: {found.quantities}")
        print(*(each.model_dump(exclude_defaults=True) for each in found.changes), sep="\n")


if __name__ == "__main__":
    main()
