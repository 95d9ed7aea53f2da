"""What train, export, the gate and bench ask of a task."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, Final, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray
from pydantic import JsonValue

from edgedeck.core.errors import EdgedeckError
from edgedeck.store.profile import Budget
from edgedeck.store.recipe import RangeRecipe
from edgedeck.store.records import Decision, Scores
from edgedeck.store.spec import ModelSpec
from edgedeck.tasks.dataset import Dataset, LabelledData, Sample
from edgedeck.tasks.model import Predictor
from edgedeck.tasks.observation import MetricSpec, Observation, Predictions


class Workload(NamedTuple):
    """Field work to time: `amount` over the seconds of `predict(*arguments)` is in `unit`."""

    description: str
    arguments: tuple[Any, ...]
    amount: float
    unit: str
    budget: float
    one_row: tuple[Any, ...] | None = None
    """Where `arguments` are a batch, its first row."""


class Batches(Protocol):
    """An endless source of augmented batches, each the arrays that a network's `loss` takes."""

    steps_per_epoch: int

    def draw(self, rng: np.random.Generator) -> Iterable[NDArray[Any]]: ...


class Guides(NamedTuple):
    """Trained models that a task may use to label and to choose what it trains on."""

    parent: Predictor | None = None
    """The network that training starts from."""
    teacher: Predictor | None = None


NO_GUIDES: Final = Guides()


class Scorer(Protocol):
    """Accumulates one model's metrics. `x_floor` is what a collapsed model scores on `x`."""

    def add(self, seen: Observation, predictions: Predictions) -> None: ...

    def scores(self) -> Scores: ...


class Task(Protocol):
    """What the stages after training ask: data, decisions and metrics, for one description."""

    spec: ModelSpec
    predictor: type[Predictor]
    rules: Sequence[str]
    """The threshold rules that a recipe may name."""
    example_size: int
    """The photos or samples in `example`."""

    def __init__(self, spec: ModelSpec) -> None:
        self.spec = spec

    def read(self, path: Path, labels_needed: bool = True) -> LabelledData:
        """Reads and checks labelled data. Unless labels are needed, data with none will do."""

    def stretches(self, samples: Sequence[Sample]) -> Sequence[Sample]:
        """The same samples in more groups, if separated parts of a group can serve as such."""
        return samples

    def calibration_inputs(self, samples: Sequence[Sample], recipe: RangeRecipe) -> Iterator[Any]:
        """The inputs, each as a model takes it, that INT8 ranges are measured on."""

    def fit(self, predictor: Predictor, samples: Sequence[Sample], rule: str) -> Decision:
        """Fits the temperature and thresholds to these samples."""

    def metric_spec(self, samples: Sequence[Sample]) -> MetricSpec:
        """What can be measured with these samples' labels."""

    def observe(
        self, predictors: Mapping[str, Predictor], samples: Sequence[Sample], passes: int
    ) -> Iterator[Observation]:
        """What each would predict, piece by piece, with dropout masks from the same seed."""

    def scorer(self, samples: Sequence[Sample]) -> Scorer: ...

    def score(self, predictor: Predictor, samples: Sequence[Sample]) -> Scores:
        """All the task's metrics, with `f1` and `ece` among them."""
        scorer = self.scorer(samples)
        for seen in self.observe({"": predictor}, samples, passes=0):
            check_finite(seen.predictions[""].probability)
            scorer.add(seen, seen.predictions[""])
        return scorer.scores()

    def warnings(self, scores: Scores) -> list[str]:
        """What is wrong with a model that scores so."""

    def example(self, seed: int, *, small: bool = False) -> tuple[Any, ...]:
        """Simulated arguments for `predict`: of the size that `bench` times, or small."""

    def self_test_inputs(self) -> NDArray[Any]:
        """Small simulated inputs for `logits`."""

    def workload(self, budget: Budget) -> Workload | None:
        """Simulated work of the size that the field brings, if a budget speaks of such work."""


class TrainableTask(Task, Protocol):
    """What `train` asks besides."""

    def check(self, dataset: Dataset) -> None:
        """Notes which classes a split lacks, and refuses data that can't train a model."""

    def batches(
        self, samples: Sequence[Sample], size: int | None = None, guides: Guides = NO_GUIDES
    ) -> Batches: ...

    def statistics(self, dataset: Dataset) -> dict[str, JsonValue]:
        """Describes the training inputs, to detect those that are out of distribution."""

    def monitor(self, predictor: Predictor, samples: Sequence[Sample]) -> Scores:
        """Quick scores for an epoch, `f1` among them, at the best thresholds for these samples."""


def photo_workload(budget: Budget, example: NDArray[np.uint8]) -> Workload:
    """A photo of the budget's size, tiled from the example."""
    height = round(math.sqrt(0.75e6 * budget.photo_megapixels))
    width = height * 4 // 3
    photo = np.tile(example, (height // example.shape[0] + 1, width // example.shape[1] + 1, 1))
    description = f"photos of {budget.photo_megapixels:g} megapixels"
    arguments = (photo[:height, :width].copy(),)
    return Workload(description, arguments, 60, "photos a minute", budget.photos_per_minute)


def check_finite(outputs: NDArray[Any]) -> None:
    if not np.isfinite(outputs).all():
        raise EdgedeckError("The network gives NaN, so it can't be scored. Check its training.")


def sample_for_ranges(kinds: NDArray[Any], recipe: RangeRecipe) -> NDArray[np.intp]:
    """Indices into `kinds`, which has each input's class.

    Balanced sampling takes the classes in turn, until one runs out.
    """
    order = np.random.default_rng(0).permutation(len(kinds))
    if recipe.sampling == "balanced":
        turn = np.empty(len(kinds), np.intp)
        for kind in np.unique(kinds):
            own = kinds[order] == kind
            turn[own] = np.arange(own.sum())
        order = order[np.lexsort((-kinds[order].astype(int), turn))]
    return np.sort(order[: recipe.samples])
