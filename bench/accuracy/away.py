"""Scores the crack models on photos from other sources than their training data.

    python -m bench.accuracy.away [MODEL ...] [--final]

Each set has a half for choosing and, with `--final`, a half for reporting. These photos have no
open licence. They may choose among models and settings, but never train one.
"""

import argparse
import tempfile
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

import edgedeck
from bench.accuracy.crack_robustness import false_alarms
from edgedeck.scan.cracks.photo import PhotoJob, scan_photo
from tests.helpers.crack_scores import Half, away_photos, f1_scores, marker

CRACKED = ("field", "wide", "asphalt")


def scores(model: str, half: Half) -> Iterator[tuple[str, float]]:
    """Yield each set's F1 within 2 px, the share of joints marked, and the shares graded good."""
    mark = marker(model)
    for name in CRACKED:
        # Photos of one size go together, because OpenVINO compiles the graph for each size.
        photos = sorted(away_photos(name, half), key=lambda photo: photo[0].shape)
        yield name, f1_scores(mark, photos)[1]
    yield "joints marked", false_alarms(mark, (rgb for rgb, _ in away_photos("joints", half)))
    with tempfile.TemporaryDirectory() as folder:
        job = PhotoJob("photo", "photo", Path(folder), edgedeck.load(model, threads=1))
        for name in ("wide", "joints"):
            states = []
            for rgb, _ in away_photos(name, half):
                Image.fromarray(rgb).save(file := Path(folder, "photo.bmp"))
                states.append(scan_photo(file, job, 0.1)[0].state)
            yield f"{name} graded good, of {len(states)}", states.count(1) / len(states)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models", nargs="*", default=["crack-large", "crack"], help="bundles")
    parser.add_argument("--final", action="store_true")
    options = parser.parse_args()
    for model in options.models:
        found = scores(model, "reporting" if options.final else "choosing")
        print(model, *(f"{name}: {score:.3f}" for name, score in found), sep="\n  ", flush=True)


if __name__ == "__main__":
    main()
