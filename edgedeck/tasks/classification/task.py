"""Implements the classification task for a user's own model."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgedeck.core.errors import EdgedeckError
from edgedeck.sensors.simulate.photos import draw_photo
from edgedeck.store.profile import Budget
from edgedeck.store.recipe import RangeRecipe
from edgedeck.store.records import Decision, Scores
from edgedeck.store.spec import ImageInput, TensorInputs
from edgedeck.tasks import multiclass
from edgedeck.tasks.classification.predictor import GeneralClassifier
from edgedeck.tasks.classification.reader import read_pictures
from edgedeck.tasks.dataset import LabelledData, Sample
from edgedeck.tasks.images import resized
from edgedeck.tasks.model import Predictor, draw_masks
from edgedeck.tasks.npz_samples import has_npz, read_npz_samples
from edgedeck.tasks.observation import MetricSpec, Observation
from edgedeck.tasks.task import Task, Workload, check_finite, photo_workload, sample_for_ranges

_SIDE = 224
_SELF_TEST = 4


class Classification(Task):
    """Assigns a class to each image, or to each row of preprocessed tensors."""

    predictor = GeneralClassifier
    rules = multiclass.RULES
    example_size = 1

    def read(self, path: Path, labels_needed: bool = True) -> LabelledData:
        multiclass.check_classes(self.spec)
        if isinstance(self.spec.preprocessing, TensorInputs) or has_npz(path):
            return read_npz_samples(path, self.spec, labels_needed)
        return read_pictures(path, self.spec, labels_needed)

    def calibration_inputs(self, samples: Sequence[Sample], recipe: RangeRecipe) -> Iterator[Any]:
        return (samples[i].inputs[:] for i in sample_for_ranges(_labels(samples), recipe))

    def fit(self, predictor: Predictor, samples: Sequence[Sample], rule: str) -> Decision:
        check_finite(logits := np.hstack([predictor.logits(s.inputs[:]) for s in samples]))
        weights = np.ones(len(samples))
        return multiclass.fit_decision(logits, _labels(samples), self.spec.classes, weights)

    def metric_spec(self, samples: Sequence[Sample]) -> MetricSpec:
        classes = tuple(self.spec.classes)
        counts = np.bincount(_labels(samples), minlength=len(classes))[: len(classes)]
        minority = multiclass.minority(self.spec, counts)
        return MetricSpec(classes, "sample", "sample", macro=True, minority=minority)

    def observe(
        self, predictors: Mapping[str, Predictor], samples: Sequence[Sample], passes: int
    ) -> Iterator[Observation]:
        models = {
            k: model for k, model in predictors.items() if isinstance(model, GeneralClassifier)
        }
        masks = {name: draw_masks(model.pool.model, passes, 0) for name, model in models.items()}
        background = np.zeros(len(self.spec.classes), np.int64)
        for sample in samples:
            inputs = [sample.inputs[:]]
            runs = {name: model.run(inputs, masks[name]) for name, model in models.items()}
            yield Observation(sample, np.zeros((1, 0), int), sample.labels, runs, background)

    def scorer(self, samples: Sequence[Sample]) -> multiclass.ClassScorer:
        return multiclass.ClassScorer(self.spec.classes)

    def warnings(self, scores: Scores) -> list[str]:
        missed = [name for name in self.spec.classes if scores.get(f"f1_{name}") == 0]
        return [f"The model never finds the class {name}." for name in missed]

    def example(self, seed: int, *, small: bool = False) -> tuple[Any, ...]:
        rng = np.random.default_rng(seed)
        if isinstance(settings := self.spec.preprocessing, ImageInput):
            return (resized(draw_photo(rng, _SIDE, _SIDE)[0], settings),)
        assert isinstance(settings, TensorInputs)
        if unknown := [tensor.name for tensor in settings.tensors if not all(tensor.shape)]:
            raise EdgedeckError(
                f"The graph doesn't state the size of its input {unknown[0]}. For pictures, give "
                "model.toml an [input] table; or export it with fixed sides."
            )
        row = np.zeros(1, [(t.name, t.dtype, tuple(t.shape)) for t in settings.tensors])
        for tensor in settings.tensors:
            if row[tensor.name].dtype.kind == "f":
                row[tensor.name] = rng.standard_normal(tensor.shape)
        return (row[settings.tensors[0].name] if len(settings.tensors) == 1 else row,)

    def self_test_inputs(self) -> NDArray[Any]:
        examples = [self.example(seed)[0] for seed in range(1, 1 + _SELF_TEST)]
        is_picture = isinstance(self.spec.preprocessing, ImageInput)
        return np.stack(examples) if is_picture else np.concatenate(examples)

    def workload(self, budget: Budget) -> Workload | None:
        settings = self.spec.preprocessing
        sized = isinstance(settings, ImageInput) and settings.size
        return photo_workload(budget, self.example(0)[0]) if sized else None


def _labels(samples: Sequence[Sample]) -> NDArray[np.uint8]:
    return np.concatenate([sample.labels for sample in samples])
