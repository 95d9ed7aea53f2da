"""Segmentation metrics, pooled over pixels, with calibration and connectivity beside them."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from edgedeck.metrics.calibration import ECE_BINS, calibration_gaps, ece
from edgedeck.metrics.confusion import as_scores, confusion_matrix, f_score, ratio
from edgedeck.store.records import Scores
from edgedeck.tasks.dataset import Sample
from edgedeck.tasks.observation import Observation, Predictions
from edgedeck.tasks.segmentation.observer import MIN_PROBABILITY

Mask = NDArray[np.bool_]


class PixelScorer:
    """Scores a model at its threshold, with no tolerance in position. Tiles come photo by photo."""

    def __init__(self) -> None:
        self._confusion, self._gaps, self._binned = np.zeros((2, 2)), np.zeros(ECE_BINS), 0
        self._displacements: list[float] = []
        self._pieces = np.zeros(2)
        self._photo: tuple[Sample, Mask] | None = None

    def add(self, seen: Observation, predictions: Predictions) -> None:
        self._confusion += confusion_matrix(seen.truth, predictions.label, 2)
        self._confusion[:, 0] += seen.background
        confidence = predictions.probability[:, 1]
        binned = confidence >= MIN_PROBABILITY
        self._gaps += calibration_gaps(confidence[binned], seen.truth[binned] > 0)
        self._binned += int(np.count_nonzero(binned))
        if not self._photo or self._photo[0] is not seen.sample:
            self._finish_photo()
            self._photo = seen.sample, np.zeros(seen.sample.labels.shape, np.bool_)
        self._photo[1][*seen.positions.T] = predictions.label

    def scores(self) -> Scores:
        self._finish_photo()
        shapes = {
            "bde": ratio(sum(self._displacements), len(self._displacements)),
            "pieces": ratio(*self._pieces),
        }
        calibration = {"ece": ece(self._gaps, self._binned)}
        return pixel_metrics(self._confusion) | as_scores(shapes | calibration)

    def _finish_photo(self) -> None:
        if self._photo:
            mask, truth, self._photo = self._photo[1], self._photo[0].labels[:], None
            if mask.any() and truth.any():
                self._displacements.append(boundary_displacement(mask, truth))
            self._pieces += count_pieces(mask, truth)


def pixel_metrics(confusion: NDArray[Any]) -> Scores:
    """The metrics of the ANet paper, from a confusion matrix (2, 2)."""
    hits, actual, predicted = confusion.diagonal(), confusion.sum(axis=1), confusion.sum(axis=0)
    overlaps = ratio(hits, actual + predicted - hits)
    return as_scores(
        {
            "accuracy": ratio(hits.sum(), actual.sum()),
            "precision": ratio(hits[1], predicted[1]),
            "recall": ratio(hits[1], actual[1]),
            "specificity": ratio(hits[0], actual[0]),
            "f1": f_score(hits[1], predicted[1], actual[1]),
            "miou": ratio(np.nansum(overlaps), np.isfinite(overlaps).sum()),
        }
    )


def boundary_displacement(mask: Mask, truth: Mask) -> float:
    """BDE: pixels from each outline to the nearest point of the other, averaged both ways."""
    ours, theirs = _outline(mask), _outline(truth)
    return float(_distance_to(theirs)[ours].mean() + _distance_to(ours)[theirs].mean()) / 2


def count_pieces(mask: Mask, truth: Mask) -> tuple[int, int]:
    """How many pieces the found defects come in, and how many defects were found at all."""
    both = mask & truth
    defects, pieces = (cv2.connectedComponents(m.view(np.uint8))[1][both] for m in (truth, mask))
    return np.unique(np.stack([defects, pieces]), axis=1).shape[1], len(np.unique(defects))


def _outline(mask: Mask) -> Mask:
    cross = cv2.getStructuringElement(cv2.MORPH_CROSS, (3, 3))
    inside = cv2.erode(mask.view(np.uint8), cross, borderValue=(0,))
    return np.asarray(mask & (inside == 0))


def _distance_to(points: Mask) -> NDArray[np.float32]:
    distance = cv2.distanceTransform((~points).view(np.uint8), cv2.DIST_L2, cv2.DIST_MASK_PRECISE)
    return np.asarray(distance, np.float32)
