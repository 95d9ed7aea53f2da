"""Reads labelled crack photos, and scores a model's masks on them."""

import csv
import hashlib
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Literal

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

import edgedeck
from edgedeck.sensors.photo import read_photo
from edgedeck.store.run import Run
from tests.helpers.models import built_in_task, in_torch
from tests.helpers.real_data import crack_data

Rgb, Mask = NDArray[np.uint8], NDArray[np.bool_]
Marker = Callable[[Rgb], Mask]
Photo = tuple[Rgb, Mask]
Half = Literal["choosing", "reporting"]
TOLERANCE = 2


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


@cache
def away_photos(name: str, half: Half) -> list[Photo]:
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
