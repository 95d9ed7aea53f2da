"""Uses trained models to improve training: pseudo-labels, distillation and hard-example mining."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from edgedeck.core.console import note, track
from edgedeck.core.errors import EdgedeckError
from edgedeck.tasks.dataset import Sample
from edgedeck.tasks.images import ImageCache
from edgedeck.tasks.model import Predictor
from edgedeck.tasks.segmentation.augment.canvas import IGNORED, Field
from edgedeck.tasks.segmentation.evaluation import MIN_PROBABILITY
from edgedeck.tasks.segmentation.model import Photo

# Hysteresis margins, in logits. Seeds are within _SEED of the photo's (clipped) peak. Below that
# level, the mask grows by _GROWN, and other pixels within _DOUBTED are ignored.
_SEED, _GROWN, _DOUBTED = 0.5, 1.5, 3.0
_FAINTEST = 4.0
_SHORTEST = 24

_NEARLY_MARKED = 1.5
_SPECK = 0.001
_HARD_CLEAR, _HARD_CRACKED = 5, 2
_WEIGHED = 1024


def with_pseudo_labels(samples: Sequence[Sample], teacher: Predictor | None) -> list[Sample]:
    """Add pseudo-labels to the photos that are known to be cracked but have no mask.

    Args:
        samples: The training samples.
        teacher: The model that predicts the masks. If None, those photos are dropped.

    Returns:
        The samples, without the photos in which the teacher found no crack.

    Raises:
        EdgedeckError: If some photos had no mask, and no sample ends up with a labelled crack.
    """
    labelled, bare = list[Sample](), list[Sample]()
    for sample in samples:
        (bare if sample.approximate and not sample.labels[:].any() else labelled).append(sample)
    if not bare:
        return labelled
    found = list(_pseudo_labelled(bare, teacher)) if teacher else []
    if teacher:
        note(f"The teacher labelled {len(found)} of {len(bare)} cracked photos that have no mask.")
    else:
        note(f"Leaving out {len(bare)} cracked photos with no mask: they need --teacher or --init.")
    if not any(sample.labels[:].any() for sample in (*found, *labelled)):
        raise EdgedeckError("No crack is labelled in the train split. Give some masks.")
    return labelled + found


def _pseudo_labelled(samples: Sequence[Sample], teacher: Predictor) -> Iterator[Sample]:
    cache = ImageCache()
    for sample in track(samples, "Labelling"):
        mask, ignored = pseudo_label(_margins(teacher, sample.inputs[:]))
        if mask.any():
            yield replace(sample, labels=cache.add(mask), ignored=cache.add(ignored))


def pseudo_label(margins: NDArray[Any]) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
    """Build a mask by hysteresis thresholding, for a photo that is known to contain a crack.

    Since there is a crack, the threshold is lowered as needed to reach the likeliest line.

    Args:
        margins: The raw logits minus the logit of the decision threshold (H, W).

    Returns:
        The crack mask and the mask of uncertain pixels to ignore, each (H, W).
    """
    peak = float(np.clip(margins.max(), -_FAINTEST, _GROWN))
    grown = (margins > peak - _SEED - _GROWN).view(np.uint8)
    count, pieces, boxes, _ = cv2.connectedComponentsWithStats(grown)
    seeded = np.bincount(pieces[margins > peak - _SEED], minlength=count) > 0
    long = np.hypot(boxes[:, cv2.CC_STAT_WIDTH], boxes[:, cv2.CC_STAT_HEIGHT]) >= _SHORTEST
    mask = (seeded & long)[np.asarray(pieces, np.intp)] & (grown > 0)
    return mask, (margins > peak - _SEED - _DOUBTED) & ~mask


def by_difficulty(samples: Sequence[Sample], learner: Predictor) -> list[Sample]:
    """Weight each photo by the learner's errors on it, so that hard photos are drawn more often."""

    def weight(sample: Sample) -> float:
        box = _square_on_a_crack(truth := sample.labels[:])
        margins, truth = _margins(learner, sample.inputs[box]), truth[box]
        if sample.ignored is not None:
            margins[sample.ignored[box]] = -np.inf
        if truth.any():
            return 1 + _HARD_CRACKED * float(np.mean(margins[truth] < 0))
        return 1 + _HARD_CLEAR * min(float(np.mean(margins > -_NEARLY_MARKED)) / _SPECK, 1)

    return [replace(sample, weight=weight(sample)) for sample in track(samples, "Weighing")]


def distilled(picture: Photo, truth: Field, teacher: Predictor) -> Field:
    """Blend the teacher's probabilities into a training image's labels.

    Ignored pixels take the teacher's probability, crack pixels take the mean of that and their
    label, and the other pixels stay at zero.
    """
    soft = teacher.predict(picture).probability
    soft[soft < MIN_PROBABILITY] = 0
    return np.where(truth == IGNORED, soft, np.where(truth > 0, (truth + soft) / 2, 0))


def _square_on_a_crack(truth: NDArray[Any]) -> tuple[slice, ...]:
    """Choose a square around a crack to represent a large photo, which keeps weighting fast."""
    marked = np.argwhere(truth)
    middle = marked[len(marked) // 2] if len(marked) else np.array(truth.shape) // 2
    starts = np.minimum(middle - _WEIGHED // 2, np.array(truth.shape) - _WEIGHED).clip(0)
    return tuple(slice(start, start + _WEIGHED) for start in starts)


def _margins(model: Predictor, rgb: Photo) -> NDArray[np.float32]:
    """Return the raw logits minus the raw logit that corresponds to the decision threshold."""
    from scipy.special import logit

    decision = model.decision
    threshold = (logit(decision.threshold) - decision.bias) * decision.temperature
    return model.logits(rgb) - np.float32(threshold)
