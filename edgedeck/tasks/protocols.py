"""All that the stages know of a task: one protocol for the field, one for training."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

if TYPE_CHECKING:
    import numpy as np
    import onnx
    from numpy.typing import NDArray
    from pydantic import JsonValue
    from torch import Tensor, nn

    from edgedeck.runtime.bundle import Graph
    from edgedeck.runtime.engine import Engine
    from edgedeck.runtime.recipe import RangeRecipe, WeightRecipe
    from edgedeck.runtime.records import Decision, Prune, Ranges, Scores
    from edgedeck.runtime.run import SilencedStage
    from edgedeck.tasks.dataset import Labelled, Sample

Logits = Callable[["NDArray[Any]"], "NDArray[np.float32]"]
"""A network, float or exported, as a function from one sample's inputs to its logits."""


class Model(Protocol):
    """An exported network, ready to run."""

    def logits(self, inputs: NDArray[Any], /) -> NDArray[np.float32]: ...

    def predict(self, inputs: NDArray[Any], /, mc: int = 0, seed: int = 0) -> Any: ...


class FieldTask(Protocol):
    """Data, decisions and prediction. Never imports torch."""

    name: str
    classes: list[str]
    preprocessing: dict[str, JsonValue]
    rules: Sequence[str]

    def read(self, path: Path) -> Labelled:
        """Labelled data, checked."""

    def simulate(self, out: Path, count: int, seed: int) -> None:
        """Writes labelled data that `read` reads."""

    def example(self, seed: int, *, small: bool = False) -> NDArray[Any]:
        """A simulated input: of the size that `bench` times, or small enough for a self-test."""

    def model(self, engine: Engine, graph: Graph) -> Model: ...

    def fit(self, logits: Logits, samples: Sequence[Sample], rule: str) -> Decision:
        """The temperature and thresholds that suit these samples."""

    def score(self, logits: Logits, samples: Sequence[Sample], decision: Decision) -> Scores:
        """The task's metrics, with `f1` and `ece` among them."""

    def best_f1(self, logits: Logits, samples: Sequence[Sample]) -> float:
        """F1 at the threshold that suits these samples: a score for a network not yet fitted."""


class Batches(Protocol):
    """An endless source of augmented (inputs, targets)."""

    steps_per_epoch: int

    def draw(self, rng: np.random.Generator) -> tuple[NDArray[Any], NDArray[Any]]: ...


class TrainTask(Protocol):
    """The network, its loss, its pruning and its lowering. `network` is one that `build` made."""

    epochs: int
    learning_rate: float

    def build(self, architecture: dict[str, JsonValue] | None = None) -> nn.Module: ...

    def architecture(self, network: Any) -> dict[str, JsonValue]: ...

    def batches(self, samples: Sequence[Sample]) -> Batches: ...

    def loss(self, network: Any, inputs: Tensor, targets: Tensor) -> Tensor: ...

    def sparsity(self, network: Any, progress: float) -> Tensor:
        """The penalty that makes maps fade, at a `progress` through training from 0 to 1."""

    def logits(self, network: Any) -> Logits: ...

    def silence(self, network: Any, samples: Sequence[Sample]) -> list[SilencedStage]:
        """Finds the maps that have faded and, in place, stops the head from hearing them."""

    def prune(self, network: Any, silencing: Sequence[SilencedStage], prune: Prune) -> nn.Module:
        """A copy without the silenced maps."""

    def holds_up(self, pruned: Scores, whole: Scores) -> bool:
        """Whether a pruned network scores well enough to stand in for the whole one."""

    def ranges(self, network: Any, samples: Sequence[Sample], recipe: RangeRecipe) -> Ranges: ...

    def lower(
        self, network: Any, int8: tuple[Ranges, WeightRecipe] | None = None
    ) -> tuple[onnx.ModelProto, dict[str, JsonValue]]:
        """The graph up to the dropout, and the float head that follows it. Changes no weight."""
