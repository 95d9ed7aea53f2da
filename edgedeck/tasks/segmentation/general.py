"""Implements the segmentation task for a user's own model, with two or more classes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from edgedeck.store.profile import Budget
from edgedeck.store.recipe import RangeRecipe
from edgedeck.store.records import Decision, Scores
from edgedeck.store.spec import ImageInput, ModelSpec
from edgedeck.tasks import multiclass
from edgedeck.tasks.dataset import LabelledData, Sample
from edgedeck.tasks.model import Predictor
from edgedeck.tasks.npz_samples import has_npz, read_npz_samples
from edgedeck.tasks.observation import MetricSpec
from edgedeck.tasks.segmentation.data.reader import read_labelled
from edgedeck.tasks.segmentation.evaluation import MIN_PROBABILITY
from edgedeck.tasks.segmentation.model import Photo
from edgedeck.tasks.segmentation.predictor import MulticlassSegmenter
from edgedeck.tasks.segmentation.task import Segmentation
from edgedeck.tasks.task import Scorer, Task, Workload, check_finite, sample_for_ranges

_FITTED_PIXELS = 60_000


class GeneralSegmentation(Segmentation):
    """Segments two classes, with the same calibration, thresholds and scores as for cracks."""

    def read(self, path: Path, labels_needed: bool = True) -> LabelledData:
        multiclass.check_classes(self.spec)
        if has_npz(path):
            return read_npz_samples(path, self.spec, labels_needed)
        return read_labelled(path, labels_needed, self.spec.classes)

    def calibration_inputs(self, samples: Sequence[Sample], recipe: RangeRecipe) -> Iterator[Photo]:
        assert isinstance(self.spec.preprocessing, ImageInput)
        if not self.spec.preprocessing.size:
            return super().calibration_inputs(samples, recipe)
        marked = np.array([sample.labels[:].any() for sample in samples])
        return (samples[index].inputs[:] for index in sample_for_ranges(marked, recipe))

    def metric_spec(self, samples: Sequence[Sample]) -> MetricSpec:
        classes = len(self.spec.classes)
        counts = sum(np.bincount(s.labels[:].ravel(), minlength=classes) for s in samples)
        minority = multiclass.minority(self.spec, np.asarray(counts))
        return replace(super().metric_spec(samples), macro=classes > 2, minority=minority)

    def workload(self, budget: Budget) -> Workload | None:
        """Return a workload of one small photo, whose timing is extrapolated by area.

        Many passes of a deep network over a full-size photo would take hours. A model with a fixed
        input size has no workload.
        """
        assert isinstance(self.spec.preprocessing, ImageInput)
        if self.spec.preprocessing.size:
            return None
        (photo,), megapixels = self.example(0), budget.photo_megapixels
        description = f"photos of {megapixels:g} megapixels, scaled by area from a small one"
        amount = 60 * photo[..., 0].size / (1e6 * megapixels)
        return Workload(description, (photo,), amount, "photos a minute", budget.photos_per_minute)

    def warnings(self, scores: Scores) -> list[str]:
        return []


class MulticlassSegmentation(GeneralSegmentation):
    """Segments more than two classes."""

    predictor = MulticlassSegmenter
    rules = multiclass.RULES

    def fit(self, predictor: Predictor, samples: Sequence[Sample], rule: str) -> Decision:
        """Fit on a stratified sample of pixels, each weighted by how many pixels it represents."""
        rng, parts = np.random.default_rng(0), []
        for sample in samples:
            check_finite(logits := predictor.logits(sample.inputs[:]))
            truth = sample.labels[:].ravel()
            counted = True if sample.ignored is None else ~sample.ignored[:].ravel()
            present = np.unique(truth)
            for index in present:
                if len(members := np.flatnonzero((truth == index) & counted)):
                    count = min(_FITTED_PIXELS // (len(samples) * len(present)) + 1, len(members))
                    chosen = rng.choice(members, count, replace=False)
                    values = logits.reshape(len(logits), -1)[:, chosen]
                    parts.append((values, truth[chosen], np.full(count, len(members) / count)))
        logits, truth, weights = (np.concatenate(part, -1) for part in zip(*parts, strict=True))
        return multiclass.fit_decision(logits, truth, self.spec.classes, weights)

    def scorer(self, samples: Sequence[Sample]) -> Scorer:
        return multiclass.ClassScorer(self.spec.classes, MIN_PROBABILITY)


def general_segmentation(spec: ModelSpec) -> Task:
    return (GeneralSegmentation if len(spec.classes) == 2 else MulticlassSegmentation)(spec)
