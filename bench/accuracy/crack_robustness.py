"""Tests a crack model's robustness on altered photos, on sound concrete and on an unseen domain.

Models are compared on the decks' select and calibrate splits and on DeepCrack's training split.
`--final` scores the two test splits, and is only for a model that has already been chosen.
"""

import argparse
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

import cv2
import numpy as np

import edgedeck
from bench.accuracy.hardships import CONDITIONS, LOOK_ALIKES, Mask, Rgb
from bench.common import built_in_task, crack_data, in_torch
from edgedeck.store.run import Run

Marker = Callable[[Rgb], Mask]
Photo = tuple[Rgb, Mask]

TOLERANCE = 2
ALARM = 0.001
"""A crack-free crop with more than this share marked is a false alarm."""
CROP = {"decks": 128, "deepcrack": 192}
CLEARANCE = 8


def marker(model: str) -> Marker:
    """Return a function from a photo to its crack mask, at the model's stored threshold.

    A bundle runs as it is deployed, and a training run is evaluated in float.
    """
    if Path(model, "run.json").is_file():
        run = Run.open(model)
        predict = in_torch(run, run.record.prune).predict
    else:
        predict = edgedeck.load(model, threads=1).predict
    return lambda rgb: predict(rgb).mask


def photos(name: str, splits: Sequence[str]) -> list[Photo]:
    data = built_in_task("crack").read(crack_data(name))
    chosen = (sample for sample in data.samples if data.given.get(sample.group, "train") in splits)
    return [(sample.inputs[:], sample.labels[:]) for sample in chosen]


def near(mask: Mask, pixels: float) -> Mask:
    distance = cv2.distanceTransform((~mask).view(np.uint8), cv2.DIST_L2, cv2.DIST_MASK_PRECISE)
    return distance <= pixels


def f1_scores(mark: Marker, labelled: Iterable[Photo]) -> tuple[float, float]:
    """Return the exact F1 and the F1 within `TOLERANCE` pixels, pooled over all photos."""
    counts = np.zeros(5)
    for rgb, truth in labelled:
        mask = mark(rgb)
        close = (mask & near(truth, TOLERANCE), truth & near(mask, TOLERANCE))
        counts += [np.count_nonzero(each) for each in (mask, truth, mask & truth, *close)]
    marked, cracked, hits, right, found = counts
    precision, recall = right / max(marked, 1), found / cracked
    return 2 * hits / (marked + cracked), 2 * precision * recall / max(precision + recall, 1e-9)


def sound_crops(labelled: Iterable[Photo], side: int) -> Iterator[Rgb]:
    """Yield a square crop clear of all labelled cracks, from each photo that has one."""
    rng = np.random.default_rng(0)
    for rgb, truth in labelled:
        sums = cv2.integral(near(truth, CLEARANCE).view(np.uint8))
        rows = sums[side:] - sums[:-side]
        if len(free := np.argwhere(rows[:, side:] == rows[:, :-side])):
            top, left = rng.choice(free)
            yield np.ascontiguousarray(rgb[top : top + side, left : left + side])


def false_alarms(mark: Marker, crops: Iterable[Rgb]) -> float:
    return float(np.mean([mark(crop).mean() > ALARM for crop in crops]))


def suite(mark: Marker, decks: list[Photo], unseen: list[Photo]) -> Iterator[tuple[str, str]]:
    def f1_row(labelled: Iterable[Photo]) -> str:
        return "F1 {:.4f}, within 2 px {:.4f}".format(*f1_scores(mark, labelled))

    for name, change in CONDITIONS.items():
        rng = np.random.default_rng(0)
        yield f"decks, {name}", f1_row(change(*photo, rng) for photo in decks)
    yield "DeepCrack", f1_row(unseen)

    crops = list(sound_crops(decks, CROP["decks"]))
    alarms = {"as taken": false_alarms(mark, crops)}
    for name, draw in LOOK_ALIKES.items():
        rng = np.random.default_rng(0)
        alarms[f"drawn {name}"] = false_alarms(mark, (draw(crop, rng) for crop in crops))
    alarms["all of these"] = float(np.mean(list(alarms.values())))
    for name, share in alarms.items():
        yield f"sound decks, {name}", f"{share:.1%} false alarms on {len(crops)} crops"
    crops = list(sound_crops(unseen, CROP["deepcrack"]))
    yield "sound DeepCrack", f"{false_alarms(mark, crops):.1%} false alarms on {len(crops)} crops"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models", nargs="*", default=["crack"], help="bundles or runs")
    parser.add_argument("--final", action="store_true")
    options = parser.parse_args()
    decks = photos("decks", ["test"] if options.final else ["select", "calibrate"])
    unseen = photos("deepcrack", ["test"] if options.final else ["train"])
    for model in options.models:
        print(f"{model}: {len(decks)} deck tiles, {len(unseen)} DeepCrack photos")
        for name, result in suite(marker(model), decks, unseen):
            print(f"  {name:30}{result}", flush=True)


if __name__ == "__main__":
    main()
