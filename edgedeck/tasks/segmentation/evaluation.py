"""Runs segmentation models on the same tiles, and computes pixel-level scores."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Final

import cv2
import numpy as np
from numpy.typing import NDArray

from edgedeck.metrics.calibration import ECE_BINS, calibration_gaps, ece
from edgedeck.metrics.confusion import as_scores, confusion_matrix, f_score, ratio
from edgedeck.store.records import Scores
from edgedeck.tasks.dataset import Sample
from edgedeck.tasks.model import Predictor, draw_masks
from edgedeck.tasks.multiclass import decide
from edgedeck.tasks.observation import Observation, Predictions
from edgedeck.tasks.segmentation.hysteresis import Levels, response_levels, to_mask
from edgedeck.tasks.segmentation.mc_dropout import planes
from edgedeck.tasks.segmentation.model import Photo, photo_settings
from edgedeck.tasks.segmentation.tiling import Window, common_tiling, padded, windows
from edgedeck.tasks.uncertainty import sigmoid, softmax

MIN_PROBABILITY: Final = 0.1
"""The lowest probability that counts towards ECE. Plain concrete would otherwise dominate it."""

Mask = NDArray[np.bool_]


def observe(
    predictors: Mapping[str, Predictor], samples: Sequence[Sample], passes: int
) -> Iterator[Observation]:
    """Run the predictors on each tile, and yield one observation per tile.

    An observation lists the pixels that any model marks, or gives a defect probability of at least
    `MIN_PROBABILITY`. The other pixels are only counted. Ignored pixels are neither listed nor
    counted, because even as UNKNOWN they would affect the gate's agreement checks.
    """
    for sample in samples:
        levels = {
            name: np.zeros(sample.labels.shape, np.uint8)
            for name, predictor in predictors.items()
            if predictor.decision.hysteresis
        }
        observations: Iterable[Observation] = _observe_tiles(predictors, sample, passes, levels)
        # Hysteresis can label a pixel only once it has seen the whole photo.
        observations = list(observations) if levels else observations
        for name, photo_levels in levels.items():
            mask = to_mask(photo_levels, predictors[name].decision)
            for seen in observations:
                seen.predictions[name].label[:] = mask[*seen.positions.T]
        yield from observations


def _observe_tiles(
    predictors: Mapping[str, Predictor], sample: Sample, passes: int, levels: Mapping[str, Levels]
) -> Iterator[Observation]:
    """Yield an observation for each tile, and fill in the `levels` of the models that it names."""
    classes = len(next(iter(predictors.values())).classes)
    tiling = common_tiling(photo_settings(predictor.spec)[1] for predictor in predictors.values())
    for window in windows(sample.labels.shape, tiling):
        tile, truth = padded(sample.inputs[window.outer], tiling.stride), sample.labels[window.core]
        counted = np.ones_like(truth) if sample.ignored is None else ~sample.ignored[window.core]
        if not counted.any():
            continue

        runs = {
            name: _TileRun(predictor, tile, window, passes)
            for name, predictor in predictors.items()
        }
        for name, photo_levels in levels.items():
            photo_levels[window.core] = runs[name].label
        background = np.logical_and.reduce([counted, *(run.background for run in runs.values())])
        pixels = np.array(np.nonzero(counted & ~background))
        background_counts = np.bincount(
            truth[background & (truth > 0)].view(np.uint8), minlength=classes
        )
        background_counts[0] = np.count_nonzero(background) - background_counts.sum()
        yield Observation(
            sample,
            positions=pixels.T + _corner(window.core),
            truth=truth[*pixels].view(np.uint8),
            predictions={name: run.at(pixels) for name, run in runs.items()},
            background=background_counts,
        )


class _TileRun:
    """One model's output on a tile. The dropout passes are deferred until `at` selects the pixels.

    The first class is treated as the background. With hysteresis, `label` holds the levels.
    """

    def __init__(self, predictor: Predictor, tile: Photo, window: Window, passes: int) -> None:
        model, scaling, self._window = predictor.pool.model, predictor.decision.scaling, window
        self._passes = (
            model.mc_logits(tile, draw_masks(model, passes, 0), *scaling) if passes else None
        )
        logits = self._passes.logits if self._passes else model.logits(tile, *scaling)
        logits = planes(logits)[:, *window.inner].copy()
        if len(logits) == 1:
            broken = ~np.isfinite(logits[0])
            defect = sigmoid(logits[0], out=logits[0])
            defect[broken] = np.nan
            self._probability, self.label = logits, response_levels(defect, predictor.decision)
        else:
            self._probability = softmax(logits)
            defect, self.label = 1 - self._probability[0], decide(self._probability, predictor)
        # A NaN fails the comparison, so it never counts as background.
        self.background = (defect < MIN_PROBABILITY) & (self.label == 0)

    def at(self, pixels: NDArray[np.intp]) -> Predictions:
        single = mean = self._probability[:, *pixels]
        epistemic = np.zeros_like(single[0])
        if self._passes and len(epistemic):
            mean, epistemic = self._passes.at(pixels + _corner(self._window.inner)[:, None])
        if len(single) == 1:
            single, mean = (np.vstack([1 - each, each]) for each in (single, mean))
        return Predictions(single.T, mean.T, epistemic, self.label[*pixels])


def _corner(box: tuple[slice, slice]) -> NDArray[Any]:
    return np.array([side.start for side in box])


class PixelScorer:
    """Scores a model's masks pixel by pixel, with no tolerance in position.

    The tiles of each photo must be added consecutively.
    """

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
        scores = {
            "bde": ratio(sum(self._displacements), len(self._displacements)),
            "pieces": ratio(*self._pieces),
            "ece": ece(self._gaps, self._binned),
        }
        return pixel_metrics(self._confusion) | as_scores(scores)

    def _finish_photo(self) -> None:
        if self._photo:
            mask, truth, self._photo = self._photo[1], self._photo[0].labels[:], None
            if mask.any() and truth.any():
                self._displacements.append(boundary_displacement(mask, truth))
            self._pieces += count_pieces(mask, truth)


def pixel_metrics(confusion: NDArray[Any]) -> Scores:
    """Compute the metrics of the ANet paper from a confusion matrix (2, 2)."""
    hits, actual, predicted = confusion.diagonal(), confusion.sum(axis=1), confusion.sum(axis=0)
    overlaps = ratio(hits, actual + predicted - hits)
    scores = {
        "accuracy": ratio(hits.sum(), actual.sum()),
        "precision": ratio(hits[1], predicted[1]),
        "recall": ratio(hits[1], actual[1]),
        "specificity": ratio(hits[0], actual[0]),
        "f1": f_score(hits[1], predicted[1], actual[1]),
        "miou": ratio(np.nansum(overlaps), np.isfinite(overlaps).sum()),
    }
    return as_scores(scores)


def boundary_displacement(mask: Mask, truth: Mask) -> float:
    """Compute the boundary displacement error (BDE) between two masks, in pixels.

    This is the mean distance from one outline to the nearest point of the other, averaged over both
    directions.
    """
    predicted, actual = _outline(mask), _outline(truth)
    return (
        float(_distance_to(actual)[predicted].mean() + _distance_to(predicted)[actual].mean()) / 2
    )


def count_pieces(mask: Mask, truth: Mask) -> tuple[int, int]:
    """Count the predicted fragments on true defects, and the true defects that have any."""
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
