"""Reads labelled crack photos, and scores a model's masks on them."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray

import edgedeck
from edgedeck.store.run import Run
from tests.helpers.models import built_in_task, in_torch
from tests.helpers.real_data import crack_data

Rgb, Mask = NDArray[np.uint8], NDArray[np.bool_]
Marker = Callable[[Rgb], Mask]
Photo = tuple[Rgb, Mask]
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
