"""Implements the built-in task of segmenting cracks."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from pydantic import JsonValue

from edgedeck.core.errors import EdgedeckError
from edgedeck.sensors.simulate.photos import draw_photo
from edgedeck.store.profile import Budget
from edgedeck.store.recipe import RangeRecipe
from edgedeck.store.records import Decision, Scores
from edgedeck.tasks.dataset import Dataset, LabelledData, Sample
from edgedeck.tasks.model import Predictor
from edgedeck.tasks.observation import MetricSpec, Observation
from edgedeck.tasks.segmentation import evaluation, ood
from edgedeck.tasks.segmentation.augment.batches import PhotoBatches
from edgedeck.tasks.segmentation.data.reader import read_labelled
from edgedeck.tasks.segmentation.decision import RULES, LogitHistogram, fit_decision
from edgedeck.tasks.segmentation.distillation import by_difficulty, with_pseudo_labels
from edgedeck.tasks.segmentation.model import Photo, photo_preprocessing, photo_settings
from edgedeck.tasks.segmentation.predictor import Segmenter
from edgedeck.tasks.segmentation.tiling import padded
from edgedeck.tasks.task import (
    NO_GUIDES,
    Guides,
    Scorer,
    TrainableTask,
    Workload,
    photo_workload,
    sample_for_ranges,
)

_USEFUL_F1 = 0.3
_SIDE = 512


class Segmentation(TrainableTask):
    """Finds the pixels of one class in photos."""

    predictor: type[Predictor] = Segmenter
    rules: Sequence[str] = RULES
    example_size = 1

    def observe(
        self, predictors: Mapping[str, Predictor], samples: Sequence[Sample], passes: int
    ) -> Iterator[Observation]:
        return evaluation.observe(predictors, samples, passes)

    def read(self, path: Path, labels_needed: bool = True) -> LabelledData:
        return read_labelled(path, labels_needed)

    def check(self, dataset: Dataset) -> None:
        for name in ("train", "select", "calibrate"):
            if not any(s.approximate or s.labels[:].any() for s in dataset.splits[name]):
                raise EdgedeckError(
                    f"{dataset.provenance.path}: the {name} split holds no {self.spec.classes[1]}. "
                    "Check the labels, or choose the splits in a manifest."
                )

    def batches(
        self, samples: Sequence[Sample], size: int | None = None, guides: Guides = NO_GUIDES
    ) -> PhotoBatches:
        samples = with_pseudo_labels(samples, guides.teacher or guides.parent)
        if guides.parent:
            samples = by_difficulty(samples, guides.parent)
        return PhotoBatches(samples, photo_preprocessing(self.spec), size, guides.teacher)

    def statistics(self, dataset: Dataset) -> dict[str, JsonValue]:
        return ood.statistics(dataset)

    def calibration_inputs(self, samples: Sequence[Sample], recipe: RangeRecipe) -> Iterator[Photo]:
        crops = [
            (sample, np.s_[top : top + _SIDE, left : left + _SIDE])
            for sample in samples
            for top in range(0, max(sample.inputs.shape[0] - _SIDE // 2, 1), _SIDE)
            for left in range(0, max(sample.inputs.shape[1] - _SIDE // 2, 1), _SIDE)
        ]
        counted = [(s, box) for s, box in crops if s.ignored is None or not s.ignored[box].all()]
        crops = counted or crops
        positive = np.array([sample.labels[box].any() for sample, box in crops])
        for sample, box in (crops[index] for index in sample_for_ranges(positive, recipe)):
            yield padded(sample.inputs[box], photo_settings(self.spec)[1].stride)

    def fit(self, predictor: Predictor, samples: Sequence[Sample], rule: str) -> Decision:
        return fit_decision(
            LogitHistogram.of(predictor.logits, samples), rule, self.spec.classes[1]
        )

    def monitor(self, predictor: Predictor, samples: Sequence[Sample]) -> Scores:
        return {"f1": float(LogitHistogram.of(predictor.logits, samples).f_scores().max())}

    def metric_spec(self, samples: Sequence[Sample]) -> MetricSpec:
        classes, least = tuple(self.spec.classes), evaluation.MIN_PROBABILITY
        return MetricSpec(classes, "pixel", "photo", macro=False, min_probability=least)

    def scorer(self, samples: Sequence[Sample]) -> Scorer:
        return evaluation.PixelScorer()

    def warnings(self, scores: Scores) -> list[str]:
        if (scores["f1"] or 0) >= _USEFUL_F1:
            return []
        return ["The model finds hardly any cracks. Train for longer, or check the masks."]

    def example(self, seed: int, *, small: bool = False) -> tuple[Any, ...]:
        height, width = (96, 128) if small else (_SIDE, _SIDE)
        return draw_photo(np.random.default_rng(seed), height, width)[:1]

    def self_test_inputs(self) -> Photo:
        return np.asarray(self.example(seed=1, small=True)[0])

    def workload(self, budget: Budget) -> Workload | None:
        return photo_workload(budget, self.example(0)[0])
