"""Detects a float model that scores poorly, and finds the model.toml key that is likely wrong."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
from scipy.optimize import linear_sum_assignment
from scipy.special import log_softmax

from edgedeck.metrics.confusion import confusion_matrix
from edgedeck.metrics.ranking import auc, mean_auc
from edgedeck.models.general import general_model
from edgedeck.runtime.graph import LoadedGraph
from edgedeck.runtime.pool import ModelPool
from edgedeck.store.spec import ImageInput, ModelSpec
from edgedeck.tasks.dataset import Sample
from edgedeck.tasks.registry import task_for

_SAMPLES, _PHOTOS, _PIXELS = 128, 8, 20_000
_CHANCE, _GOOD, _CLEARLY_BETTER = 0.6, 0.8, 0.15
_NORMALIZATIONS = {
    "ImageNet's": ([0.485, 0.456, 0.406], [0.229, 0.224, 0.225]),
    "0 and 1": ([0.0], [1.0]),
    "0.5 and 0.5": ([0.5], [0.5]),
    "0 and 0.00392, for levels up to 255": ([0.0], [1 / 255]),
}


def chance_warning(loaded: LoadedGraph, samples: Sequence[Sample]) -> str | None:
    """Score the graph on a few samples, and return a warning if it seems misconfigured.

    If it does poorly, other class orders, channel orders and normalizations are tried, and the
    warning names the one that helps most.
    """
    spec = loaded.spec
    count = min(len(samples), _PHOTOS if spec.tiling else _SAMPLES)
    subset = [samples[i] for i in np.random.default_rng(0).permutation(len(samples))[:count]]
    given = _Scores(loaded, subset)
    if given.accuracy > _GOOD or np.isnan(given.auc):
        return None
    tried = {f"classes, whose order may be {given.best_order}": given.reordered_accuracy}
    for hint, other in _others(spec):
        # Require a higher AUC, since other preprocessing may only shift the logits.
        if (scores := _Scores(replace(loaded, spec=other), subset)).auc > given.auc:
            tried[hint] = scores.accuracy
    # The order of the classes was chosen on these very samples, so it must win by more.
    hint = max(tried, key=lambda key: tried[key] - _CLEARLY_BETTER / 3 * key.startswith("classes"))
    at_chance = given.auc < _CHANCE
    text = "is no better than chance" if at_chance else "does poorly"
    text = f"The float model {text} (balanced accuracy {given.accuracy:.2f}, AUC {given.auc:.2f})."
    if tried[hint] > max(given.accuracy, given.chance) + _CLEARLY_BETTER:
        return f"{text} The likely key in its model.toml is {hint}: that gives {tried[hint]:.2f}."
    keys = "input.mean, input.std, input.order, input.size and classes"
    keys = keys if isinstance(spec.preprocessing, ImageInput) else "classes"
    return f"{text} Check the labels, and {keys} in its model.toml." if at_chance else None


class _Scores:
    """Scores that need no fitted threshold, balanced over the classes that the samples hold."""

    def __init__(self, loaded: LoadedGraph, samples: Sequence[Sample]) -> None:
        classes = loaded.spec.classes
        predictor = task_for(loaded.spec).predictor(ModelPool(general_model(loaded)))
        rows, labels = [], []
        for sample in samples:
            logits, truth = predictor.logits(sample.inputs[:]), sample.labels[:].ravel()
            counted = (
                np.ones(len(truth), bool) if sample.ignored is None else ~sample.ignored[:].ravel()
            )
            chosen = np.flatnonzero(counted)[:: len(truth) // _PIXELS + 1]
            logits = logits.reshape(-1, len(truth))[:, chosen]
            rows.append(np.vstack([0 * logits, logits]) if len(logits) == 1 else logits)
            labels.append(truth[chosen].astype(np.uint8))
        logits, truth = np.nan_to_num(np.hstack(rows)), np.concatenate(labels)
        held, confusion = np.unique(truth), confusion_matrix(truth, logits.argmax(0), len(classes))
        recalls = confusion / np.maximum(confusion.sum(axis=1, keepdims=True), 1)
        probability = log_softmax(logits, axis=0)
        self.auc = mean_auc([auc(probability[index], truth == index) for index in held])
        self.chance = 1 / len(held)
        self.accuracy = float(recalls.diagonal()[held].mean())
        outputs, order = linear_sum_assignment(recalls.T, maximize=True)
        self.reordered_accuracy = float(recalls[order, outputs].sum() / len(held))
        self.best_order = [classes[index] for index in order]


def _others(spec: ModelSpec) -> Iterator[tuple[str, ModelSpec]]:
    """Yield a hint and a spec for each preprocessing that is commonly confused with this one."""
    if not isinstance(settings := spec.preprocessing, ImageInput):
        return

    def changed(**keys: object) -> ModelSpec:
        return spec.model_copy(update={"preprocessing": settings.model_copy(update=keys)})

    planes = len(settings.mean)
    if planes == 3:
        order = "BGR" if settings.order == "RGB" else "RGB"
        yield f'input.order, which may be "{order}"', changed(order=order)
    for name, (mean, std) in _NORMALIZATIONS.items():
        other = changed(mean=(mean * 3)[:planes], std=(std * 3)[:planes])
        yield f"input.mean and input.std, which may be {name}", other
