"""The paper's metrics, pooled over pixels, with calibration and connectivity beside them."""

from collections.abc import Sequence

import cv2
import numpy as np
from numpy.typing import NDArray

from edgedeck.runtime.records import Decision, Scores
from edgedeck.tasks.crack.tally import CENTRES, Tally, ignored_in, logit, sigmoid
from edgedeck.tasks.dataset import Sample
from edgedeck.tasks.protocols import Logits

_ECE_BINS = 15
ECE_FROM = 0.1


def score(logits: Logits, samples: Sequence[Sample], decision: Decision) -> Scores:
    """Every metric at the decision's threshold, with no tolerance in position."""
    cut = decision.temperature * logit(decision.threshold)
    tally, counts, displacements = Tally(), np.zeros(3), []
    pieces = cracks = 0
    for sample in samples:
        values, truth = logits(sample.inputs[:]), sample.labels[:]
        mask, ignored = values >= cut, ignored_in(sample)
        if ignored is not None:
            mask &= ~ignored
        tally.add(values, truth, ignored)
        counts += [np.count_nonzero(part) for part in (mask & truth, mask, truth)]
        if mask.any() and truth.any():
            displacements.append(boundary_displacement(mask, truth))
        in_pieces, found = count_pieces(mask, truth)
        pieces, cracks = pieces + in_pieces, cracks + found
    return {
        **pixel_metrics(*counts, total=tally.sound.sum() + tally.crack.sum()),
        "bde": _ratio(sum(displacements), len(displacements)),
        "pieces": _ratio(pieces, cracks),
        "ece": calibration_error(tally, decision.temperature),
    }


def pixel_metrics(hits: float, marked: float, cracked: float, *, total: float) -> Scores:
    """From the pixels that were rightly marked, that were marked, and that are crack."""
    wrong = marked + cracked - 2 * hits
    sound = total - hits - wrong
    overlaps = [iou for right in (hits, sound) if (iou := _ratio(right, right + wrong)) is not None]
    return {
        "accuracy": _ratio(hits + sound, total),
        "precision": _ratio(hits, marked),
        "recall": _ratio(hits, cracked),
        "specificity": _ratio(sound, total - cracked),
        "f1": _ratio(2 * hits, marked + cracked),
        "miou": _ratio(sum(overlaps), len(overlaps)),
    }


def calibration_error(tally: Tally, temperature: float) -> float | None:
    """ECE over the pixels given at least 0.1: plain concrete would otherwise drown any error."""
    probability = sigmoid(CENTRES / temperature)
    counted = probability >= ECE_FROM
    pixels = tally.sound + tally.crack
    bins = np.minimum(probability * _ECE_BINS, _ECE_BINS - 1).astype(int)
    gaps = np.bincount(bins, weights=(pixels * probability - tally.crack) * counted)
    return _ratio(np.abs(gaps).sum(), pixels[counted].sum())


def boundary_displacement(mask: NDArray[np.bool_], truth: NDArray[np.bool_]) -> float:
    """BDE: pixels from each outline to the nearest point of the other, averaged both ways."""
    ours, theirs = _outline(mask), _outline(truth)
    return float(_distance_to(theirs)[ours].mean() + _distance_to(ours)[theirs].mean()) / 2


def count_pieces(mask: NDArray[np.bool_], truth: NDArray[np.bool_]) -> tuple[int, int]:
    """How many pieces the found cracks come in, and how many cracks were found at all."""
    both = mask & truth
    cracks, pieces = (cv2.connectedComponents(m.view(np.uint8))[1][both] for m in (truth, mask))
    return np.unique(np.stack([cracks, pieces]), axis=1).shape[1], len(np.unique(cracks))


def _outline(mask: NDArray[np.bool_]) -> NDArray[np.bool_]:
    cross = cv2.getStructuringElement(cv2.MORPH_CROSS, (3, 3))
    inside = cv2.erode(mask.view(np.uint8), cross, borderValue=(0,))
    return np.asarray(mask & (inside == 0))


def _distance_to(points: NDArray[np.bool_]) -> NDArray[np.float32]:
    distance = cv2.distanceTransform((~points).view(np.uint8), cv2.DIST_L2, cv2.DIST_MASK_PRECISE)
    return np.asarray(distance, np.float32)


def _ratio(part: float, whole: float) -> float | None:
    return float(part / whole) if whole else None
