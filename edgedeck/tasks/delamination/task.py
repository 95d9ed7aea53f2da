"""Implements the built-in task of classifying delamination."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pydantic import JsonValue

from edgedeck.core.arrays import chunks
from edgedeck.core.console import note
from edgedeck.core.errors import EdgedeckError
from edgedeck.sensors.labels.deck import CLASSES, INTACT, UNKNOWN_DEPTH, Labels, scored_classes
from edgedeck.sensors.simulate.labelled_decks import simulate_deck
from edgedeck.store.profile import Budget
from edgedeck.store.recipe import RangeRecipe
from edgedeck.store.records import Decision, Scores
from edgedeck.tasks.dataset import Dataset, LabelledData, Sample
from edgedeck.tasks.delamination import evaluation, ood
from edgedeck.tasks.delamination.augment import DeckBatches
from edgedeck.tasks.delamination.data import line as lines
from edgedeck.tasks.delamination.data.reader import read_labelled
from edgedeck.tasks.delamination.decision import RULES, as_truth, fit_decision
from edgedeck.tasks.delamination.model import deck_preprocessing
from edgedeck.tasks.delamination.predictor import Classifier
from edgedeck.tasks.delamination.readings import RawLine, Readings, pooled, preprocess
from edgedeck.tasks.model import Predictor
from edgedeck.tasks.task import (
    NO_GUIDES,
    Guides,
    TrainableTask,
    Workload,
    check_finite,
    sample_for_ranges,
)

_MONITORED_ROWS = 4000
_SMALL, _SELF_TEST, _LINE = 8, 12, 1024
"""The numbers of traces in the small example, the self-test and the benchmark's radar line."""


class Delamination(TrainableTask):
    """Classifies each position on a deck from its radar trace and thermal patch."""

    predictor = Classifier
    rules = RULES
    example_size = 32
    stretches = staticmethod(lines.stretches)
    metric_spec = staticmethod(evaluation.metric_spec)
    observe = staticmethod(evaluation.observe)
    warnings = staticmethod(evaluation.collapse_warnings)

    def read(self, path: Path, labels_needed: bool = True) -> LabelledData:
        return read_labelled(path, deck_preprocessing(self.spec), labels_needed)

    def check(self, dataset: Dataset) -> None:
        """Warn of missing classes.

        Raises:
            EdgedeckError: If a split other than `test` is all intact or all delaminated.
        """
        for name, samples in dataset.splits.items():
            if not samples:
                continue
            counts = np.bincount(pooled(samples)[1], minlength=UNKNOWN_DEPTH + 1)
            if not (lacking := [c for c, count in zip(CLASSES, counts, strict=False) if not count]):
                continue
            finding = f"the {name} split has no sample of the class {' or '.join(lacking)}"
            if name != "test" and not 0 < counts[INTACT] < counts.sum():
                raise EdgedeckError(
                    f"{dataset.provenance.path}: {finding}. Check that 0 labels intact, or choose "
                    "the splits with subfolders named train, select, calibrate and test."
                )
            cost = "taught" if name == "train" else "checked"
            depthless = f" Its {counts[-1]} of unknown depth are used." if counts[-1] else ""
            note(f"Warning: {finding}, so that can't be {cost} there.{depthless}")

    def batches(
        self, samples: Sequence[Sample], size: int | None = None, guides: Guides = NO_GUIDES
    ) -> DeckBatches:
        return DeckBatches(samples, deck_preprocessing(self.spec), size)

    def statistics(self, dataset: Dataset) -> dict[str, JsonValue]:
        return ood.statistics(dataset, deck_preprocessing(self.spec))

    def calibration_inputs(
        self, samples: Sequence[Sample], recipe: RangeRecipe
    ) -> Iterator[Readings]:
        rows, labels = pooled(samples)
        rows = rows.subset(sample_for_ranges(labels, recipe))
        return (rows[chunk] for chunk in chunks(len(rows), self.example_size))

    def fit(self, predictor: Predictor, samples: Sequence[Sample], rule: str) -> Decision:
        return fit_decision(*_run(predictor, samples), rule)

    def monitor(self, predictor: Predictor, samples: Sequence[Sample]) -> Scores:
        logits, present, labels = _run(predictor, samples, _MONITORED_ROWS)
        decision, classes = fit_decision(logits, present, labels, RULES[0]), scored_classes(labels)
        scorer, count = evaluation.ClassScorer(classes), len(classes)
        predictions = evaluation.predictions(decision, present, count, logits)
        scorer.add_rows(as_truth(labels, count), predictions)
        return scorer.scores()

    def scorer(self, samples: Sequence[Sample]) -> evaluation.ClassScorer:
        return evaluation.ClassScorer(self.metric_spec(samples).classes)

    def example(self, seed: int, *, small: bool = False) -> tuple[Any, ...]:
        return _spaced_rows(_example_deck(seed), _SMALL if small else self.example_size)

    def self_test_inputs(self) -> Readings:
        """Return readings simulated with an ideal antenna.

        A model that has only seen an ideal antenna has no INT8 ranges that fit any other.
        """
        traces, window_ns, patches = _spaced_rows(_example_deck(1, ideal=True), self.example_size)
        line = RawLine(_SELF_TEST, traces.__getitem__, window_ns, patches.__getitem__)
        return next(preprocess(line, deck_preprocessing(self.spec)))

    def workload(self, budget: Budget) -> Workload:
        deck = _example_deck(0)
        line, window_ns = deck["ascan"].take(range(_LINE), axis=0, mode="wrap"), deck["window_ns"]
        return Workload(
            f"radar lines of {budget.traces_per_metre:g} traces a metre",
            (line, window_ns),
            _LINE / budget.traces_per_metre,
            "metres a second",
            budget.metres_per_second,
            one_row=(line[:1], window_ns),
        )


@lru_cache(4)
def _example_deck(seed: int, ideal: bool = False) -> dict[str, NDArray[Any]]:
    """Simulate a deck, which callers must not change. An export asks for one dozens of times."""
    return simulate_deck(np.random.default_rng(seed), ideal=ideal)


def _spaced_rows(deck: dict[str, NDArray[Any]], count: int) -> tuple[Any, ...]:
    """Return the arguments of `predict` for `count` evenly spaced positions of a deck."""
    rows = np.linspace(0, len(deck["label"]) - 1, count).astype(int)
    return deck["ascan"][rows], float(deck["window_ns"]), deck["patch"][rows].astype("f4")


def _run(
    predictor: Predictor, samples: Sequence[Sample], limit: int | None = None
) -> tuple[NDArray[Any], NDArray[np.bool_], Labels]:
    """Return the logits, the available sensors and the labels of the samples' rows."""
    rows, labels = pooled(samples, limit)
    check_finite(logits := predictor.logits(rows))
    return logits, rows.present, labels
