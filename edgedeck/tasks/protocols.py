"""All that the stages know of a task: one protocol for the field, one for training."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

if TYPE_CHECKING:
    import numpy as np
    import onnx
    from numpy.typing import NDArray
    from pydantic import JsonValue
    from torch import Tensor, nn

    from edgedeck.runtime.bundle import Loaded
    from edgedeck.runtime.profile import Budget
    from edgedeck.runtime.recipe import RangeRecipe, WeightRecipe
    from edgedeck.runtime.records import Decision, Prune, Ranges, Scores
    from edgedeck.runtime.run import SilencedStage
    from edgedeck.tasks.dataset import Dataset, Labelled, Sample
    from edgedeck.tasks.observation import Observation, Rubric

Logits = Callable[[Any], "NDArray[np.float32]"]
"""A network, float or exported, as a function from one sample's inputs to its logits."""


class Job(NamedTuple):
    """`amount` over the seconds that `predict` takes on `arguments` is a rate in `unit`."""

    work: str
    arguments: tuple[Any, ...]
    amount: float
    unit: str
    wanted: float
    piece: tuple[Any, ...] | None = None
    """One row of `arguments`, where they are a batch."""


class Model(Protocol):
    """An exported network, ready to run."""

    def logits(self, inputs: Any, /) -> NDArray[np.float32]: ...

    @property
    def predict(self) -> Callable[..., Any]:
        """Takes the task's raw inputs, then `mc` and `seed` by name."""


class PhotoModel(Model, Protocol):
    """One whose raw input is a photo."""

    def warnings(self, rgb: NDArray[np.uint8], /) -> list[str]:
        """Why `predict` may be wrong on it. Each starts with its cause and a colon."""


class FieldTask(Protocol):
    """Data, decisions and prediction. Never imports torch."""

    name: str
    classes: list[str]
    preprocessing: dict[str, JsonValue]
    rules: Sequence[str]
    batch: int
    """The photos or samples in `arguments`."""

    def read(self, path: Path, labels_needed: bool = True) -> Labelled:
        """Labelled data, checked. If labels aren't needed, data with none at all is taken too."""

    def stretches(self, samples: Sequence[Sample]) -> Sequence[Sample]:
        """The same samples in more groups, if separated parts of a group can serve as such."""

    def check(self, dataset: Dataset) -> None:
        """Says which classes each split lacks, and refuses data that can't train a model."""

    def simulate(self, out: Path, count: int | None, seed: int) -> int:
        """Writes `count` photos or decks that `read` reads, and gives the number of samples."""

    def simulate_survey(self, out: Path, seed: int) -> None:
        """Writes a deck's files as they come from the field, for `scan`."""

    def example(self, seed: int, *, small: bool = False) -> NDArray[Any]:
        """Simulated inputs for `logits`: of the size that `bench` times, or for a self-test."""

    def arguments(self, seed: int, *, small: bool = False) -> tuple[Any, ...]:
        """The same, raw, as `predict` takes them."""

    def job(self, budget: Budget) -> Job:
        """Simulated work of the size that the field brings."""

    def preprocess(self, *arguments: Any) -> object:
        """All that `predict` does with its arguments before the network runs."""

    def whole_passes(
        self, loaded: Loaded, arguments: tuple[Any, ...], passes: int, seed: int
    ) -> tuple[NDArray[Any], NDArray[Any]]:
        """MC dropout with no shortcut, under `predict`'s masks: the mean, and `epistemic`."""

    def model(self, loaded: Loaded) -> Model: ...

    def statistics(self, dataset: Dataset) -> dict[str, JsonValue]:
        """What the model must remember of its training inputs."""

    def fit(self, logits: Logits, samples: Sequence[Sample], rule: str) -> Decision:
        """The temperature and thresholds that suit these samples."""

    def score(self, logits: Logits, samples: Sequence[Sample], decision: Decision) -> Scores:
        """The task's metrics, with `f1` and `ece` among them. `x_floor` is `x` after a collapse."""

    def rubric(self, samples: Sequence[Sample]) -> Rubric:
        """What the gate can ask of a model, given these samples' labels."""

    def observe(
        self, graphs: Mapping[str, Loaded], samples: Sequence[Sample], passes: int
    ) -> Iterator[Observation]:
        """What `predict` would say with each graph, under the same masks, piece by piece."""

    def monitor(self, logits: Logits, samples: Sequence[Sample]) -> Scores:
        """Quick scores, `f1` among them, at the thresholds that suit these samples."""

    def warnings(self, scores: Scores) -> list[str]:
        """What is wrong with a model that scores so, in plain words."""


class Batches(Protocol):
    """An endless source of augmented batches, each the arrays that the task's `loss` takes."""

    steps_per_epoch: int

    def draw(self, rng: np.random.Generator) -> Iterable[NDArray[Any]]: ...


class Pruner(Protocol):
    """Makes a network's weak maps fade, and removes them."""

    def sparsity(self, network: Any, progress: float) -> Tensor:
        """The penalty that makes maps fade, at a `progress` through training from 0 to 1."""

    def silence(self, network: Any, samples: Sequence[Sample]) -> list[SilencedStage]:
        """Finds the maps that have faded and, in place, stops the head from hearing them."""

    def prune(self, network: Any, silencing: Sequence[SilencedStage], prune: Prune) -> nn.Module:
        """A copy without the silenced maps."""

    def holds_up(self, pruned: Scores, whole: Scores) -> bool:
        """Whether a pruned network scores well enough to stand in for the whole one."""


class TrainTask(Protocol):
    """The network, its loss, its pruning and its lowering. `network` is one that `build` made."""

    epochs: int
    learning_rate: float
    pruner: Pruner | None
    layers: Sequence[str]
    """Those that a recipe may keep in float."""

    def build(self, architecture: dict[str, JsonValue] | None = None) -> nn.Module: ...

    def architecture(self, network: Any) -> dict[str, JsonValue]: ...

    def batches(self, samples: Sequence[Sample]) -> Batches: ...

    def loss(self, network: Any, batch: Sequence[Tensor]) -> tuple[Tensor, dict[str, float]]:
        """The loss and, where the task tracks it, the size of each class's gradient."""

    def logits(self, network: Any) -> Logits: ...

    def ranges(self, network: Any, samples: Sequence[Sample], recipe: RangeRecipe) -> Ranges: ...

    def lower(
        self, network: Any, int8: tuple[Ranges, WeightRecipe] | None = None
    ) -> tuple[dict[str, onnx.ModelProto], dict[str, JsonValue]]:
        """The graph's parts, and all else that `model` needs of the network. Changes no weight."""
