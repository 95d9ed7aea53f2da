"""Tests a crack model's robustness on altered photos, on sound concrete and on an unseen domain.

Models are compared on the decks' select and calibrate splits and on DeepCrack's training split.
`--final` scores the two test splits, and is only for a model that has already been chosen.
"""

import argparse
from collections.abc import Iterable, Iterator

import cv2
import numpy as np

from bench.accuracy.hardships import CONDITIONS, LOOK_ALIKES, Rgb
from tests.helpers.crack_scores import Marker, Photo, f1_scores, marker, near, photos

ALARM = 0.001
"""A crack-free crop with more than this share marked is a false alarm."""
CROP = {"decks": 128, "deepcrack": 192}
CLEARANCE = 8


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
