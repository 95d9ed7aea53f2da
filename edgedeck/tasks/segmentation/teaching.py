"""What trained models add to training: pseudo-labels, soft labels and hard examples."""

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

# In logits under the threshold's, or under the photo's peak where that is lower.
_SEED, _GROWN, _DOUBTED = 0.5, 1.5, 3.0
_FAINTEST = 4.0
_SHORTEST = 24

_NEARLY_MARKED = 1.5
_SPECK = 0.001
_HARD_CLEAR, _HARD_CRACKED = 5, 2
_WEIGHED = 1024


def with_pseudo_labels(samples: Sequence[Sample], teacher: Predictor | None) -> list[Sample]:
    """Labels the photos that are known only to be cracked, and drops those where none is found."""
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
        mask, doubted = pseudo_label(_margins(teacher, sample.inputs[:]))
        if mask.any():
            yield replace(sample, labels=cache.add(mask), ignored=cache.add(doubted))


def pseudo_label(margins: NDArray[Any]) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
    """A cracked photo's mask, and the pixels to ignore, from its logits less the threshold's.

    The photo is known to hold a crack, so the threshold comes down to its likeliest line.
    """
    peak = float(np.clip(margins.max(), -_FAINTEST, _GROWN))
    grown = (margins > peak - _SEED - _GROWN).view(np.uint8)
    count, pieces, boxes, _ = cv2.connectedComponentsWithStats(grown)
    seeded = np.bincount(pieces[margins > peak - _SEED], minlength=count) > 0
    long = np.hypot(boxes[:, cv2.CC_STAT_WIDTH], boxes[:, cv2.CC_STAT_HEIGHT]) >= _SHORTEST
    mask = (seeded & long)[np.asarray(pieces, np.intp)] & (grown > 0)
    return mask, (margins > peak - _SEED - _DOUBTED) & ~mask


def by_difficulty(samples: Sequence[Sample], learner: Predictor) -> list[Sample]:
    """Weighs each photo by how wrong the learner is on it, so that training draws it more."""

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
    """Soft labels: the teacher's where the truth is ignored, and their mean on a crack."""
    soft = teacher.predict(picture).probability
    soft[soft < MIN_PROBABILITY] = 0
    return np.where(truth == IGNORED, soft, np.where(truth > 0, (truth + soft) / 2, 0))


def _square_on_a_crack(truth: NDArray[Any]) -> tuple[slice, ...]:
    """The part that stands for a large photo, so that weighing doesn't outlast the training."""
    marked = np.argwhere(truth)
    middle = marked[len(marked) // 2] if len(marked) else np.array(truth.shape) // 2
    starts = np.minimum(middle - _WEIGHED // 2, np.array(truth.shape) - _WEIGHED).clip(0)
    return tuple(slice(start, start + _WEIGHED) for start in starts)


def _margins(model: Predictor, rgb: Photo) -> NDArray[np.float32]:
    """The network's own logits, less the one at which it starts to mark."""
    from scipy.special import logit

    decision = model.decision
    threshold = (logit(decision.threshold) - decision.bias) * decision.temperature
    return model.logits(rgb) - np.float32(threshold)
