"""Defines the interface that training, export, the gate and benchmarking require of a task."""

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
    """A realistic job for benchmarking.

    The throughput, in `unit`, is `amount` divided by the seconds that `predict(*arguments)` takes.
    """

    description: str
    arguments: tuple[Any, ...]
    amount: float
    unit: str
    budget: float
    one_row: tuple[Any, ...] | None = None
    """The arguments for the first row alone, if `arguments` hold a batch."""


class Batches(Protocol):
    """An endless source of augmented batches, each holding the arguments of a network's `loss`."""

    steps_per_epoch: int

    def draw(self, rng: np.random.Generator) -> Iterable[NDArray[Any]]: ...


class Guides(NamedTuple):
    """Trained models that a task may use to label training data and to weight its sampling."""

    parent: Predictor | None = None
    """The network that training starts from."""
    teacher: Predictor | None = None


NO_GUIDES: Final = Guides()


class Scorer(Protocol):
    """Accumulates one model's metrics.

    A score named `x_floor` is the value of `x` for a collapsed model, which always predicts the
    commonest class.
    """

    def add(self, seen: Observation, predictions: Predictions) -> None: ...

    def scores(self) -> Scores: ...


class Task(Protocol):
    """Provides the data, decisions and metrics that a model needs in the stages after training."""

    spec: ModelSpec
    predictor: type[Predictor]
    rules: Sequence[str]
    """The threshold rules that a recipe may name."""
    example_size: int
    """The number of photos or samples that `example` returns."""

    def __init__(self, spec: ModelSpec) -> None:
        self.spec = spec

    def read(self, path: Path, labels_needed: bool = True) -> LabelledData:
        """Read and validate a dataset. Unlabelled data is accepted if `labels_needed` is false."""

    def stretches(self, samples: Sequence[Sample]) -> Sequence[Sample]:
        """Divide the samples into more groups, if separated parts of a group can act as groups."""
        return samples

    def calibration_inputs(self, samples: Sequence[Sample], recipe: RangeRecipe) -> Iterator[Any]:
        """Yield the model inputs on which the INT8 activation ranges are calibrated."""

    def fit(self, predictor: Predictor, samples: Sequence[Sample], rule: str) -> Decision:
        """Fit the temperature and thresholds to these samples."""

    def metric_spec(self, samples: Sequence[Sample]) -> MetricSpec:
        """Return the classes and metrics that these samples' labels allow the gate to compare."""

    def observe(
        self, predictors: Mapping[str, Predictor], samples: Sequence[Sample], passes: int
    ) -> Iterator[Observation]:
        """Run several predictors on the same samples, with dropout masks from the same seed.

        Args:
            predictors: The predictors, by name.
            samples: The samples to predict.
            passes: The number of MC dropout passes, which may be zero.

        Yields:
            The ground truth and all predictions for one sample, or for one part of a large sample.
        """

    def scorer(self, samples: Sequence[Sample]) -> Scorer: ...

    def score(self, predictor: Predictor, samples: Sequence[Sample]) -> Scores:
        """Compute all of the task's metrics, which include `f1` and `ece`."""
        scorer = self.scorer(samples)
        for observation in self.observe({"": predictor}, samples, passes=0):
            check_finite(observation.predictions[""].probability)
            scorer.add(observation, observation.predictions[""])
        return scorer.scores()

    def warnings(self, scores: Scores) -> list[str]:
        """Return warnings about any problems with the model that these scores reveal."""

    def example(self, seed: int, *, small: bool = False) -> tuple[Any, ...]:
        """Return simulated arguments for `predict`, of the size that `bench` times or `small`."""

    def self_test_inputs(self) -> NDArray[Any]:
        """Return small simulated inputs for `logits`."""

    def workload(self, budget: Budget) -> Workload | None:
        """Return a simulated job of realistic size, or None if no budget applies to the model."""


class TrainableTask(Task, Protocol):
    """A task that also provides what training needs."""

    def check(self, dataset: Dataset) -> None:
        """Report the classes that a split lacks, and reject data that can't train a model."""

    def batches(
        self, samples: Sequence[Sample], size: int | None = None, guides: Guides = NO_GUIDES
    ) -> Batches: ...

    def statistics(self, dataset: Dataset) -> dict[str, JsonValue]:
        """Compute the statistics of the training inputs that out-of-distribution detection uses."""

    def monitor(self, predictor: Predictor, samples: Sequence[Sample]) -> Scores:
        """Compute quick per-epoch scores, including `f1`, at the samples' best thresholds."""


def photo_workload(budget: Budget, example: NDArray[np.uint8]) -> Workload:
    """Build a workload of one photo at the budget's resolution, by tiling the example."""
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
    """Choose the inputs on which the INT8 activation ranges are calibrated.

    Args:
        kinds: The class of each candidate input (N,).
        recipe: The number of inputs and the sampling method. Balanced sampling takes one input from
            each class in turn, skipping classes that have run out.

    Returns:
        Sorted indices into `kinds`.
    """
    order = np.random.default_rng(0).permutation(len(kinds))
    if recipe.sampling == "balanced":
        turn = np.empty(len(kinds), np.intp)
        for kind in np.unique(kinds):
            in_class = kinds[order] == kind
            turn[in_class] = np.arange(in_class.sum())
        order = order[np.lexsort((-kinds[order].astype(int), turn))]
    return np.sort(order[: recipe.samples])
