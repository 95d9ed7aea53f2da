"""What a task asks of a model, and the predictor that it makes of one."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, ClassVar, Protocol

import numpy as np
from numpy.typing import NDArray
from pydantic import JsonValue

from edgedeck.core.arrays import chunks
from edgedeck.core.errors import EdgedeckError
from edgedeck.core.limits import check_passes
from edgedeck.runtime.pool import ModelPool
from edgedeck.store.records import Decision
from edgedeck.store.spec import ModelSpec

Masks = NDArray[np.bool_]
"""(passes, units): which units each MC dropout pass keeps."""


class Model(Protocol):
    """A network that runs, in torch or exported. Each task's `model.py` gives the shapes."""

    @property
    def spec(self) -> ModelSpec: ...

    def logits(self, inputs: Any, /) -> NDArray[np.float32]: ...


class DropoutModel(Model, Protocol):
    """A model that has MC dropout."""

    dropout_rates: NDArray[np.float64]
    """The chance that each unit is dropped in a pass."""

    def mc_logits(self, inputs: Any, masks: Masks, /) -> Any:
        """The logits without dropout and under each mask. What the passes share runs once."""


def draw_masks(model: DropoutModel, passes: int, seed: int) -> Masks:
    """Draws the masks outside the graph, since runtimes remove dropout from it."""
    if not passes:
        return np.empty((0, len(model.dropout_rates)), np.bool_)
    rates, rng = model.dropout_rates, np.random.default_rng(seed)
    masks = np.empty((passes, len(rates)), np.bool_)
    for rows in chunks(passes, 2**20 // (len(rates) + 1) + 1):
        masks[rows] = rng.random(masks[rows].shape) >= rates
    return masks


@dataclass(frozen=True)
class Prediction:
    """What every model's `predict` returns. Each kind of model adds its decisions."""

    probability: NDArray[np.float32]
    """Calibrated, from the pass without dropout."""
    epistemic: NDArray[np.float32]
    """The mutual information over the MC dropout passes, in nats. Zero if there were none."""


@dataclass(frozen=True, eq=False)
class Predictor(ABC):
    """A model with its calibration: what `edgedeck.load` returns."""

    pool: ModelPool[Any]
    decision: Decision = field(default=Decision(temperature=1, thresholds={}, rule=""))
    """The default serves for `logits` alone, until one is fitted."""
    statistics: Mapping[str, JsonValue] = field(default_factory=dict)
    simulated: bool = False

    @property
    def spec(self) -> ModelSpec:
        model: Model = self.pool.model
        return model.spec

    @property
    def classes(self) -> list[str]:
        """The names of the classes, in the order of their numbers."""
        return list(self.spec.classes)

    @property
    def threshold(self) -> float | None:
        """The probability from which the second of two classes is chosen. None with more."""
        thresholds, classes = self.decision.thresholds, self.spec.classes
        if len(classes) > 2:
            return None
        return thresholds.get(classes[1]) or thresholds[self.decision.rule]

    @cached_property
    def has_dropout(self) -> bool:
        return len(getattr(self.pool.model, "dropout_rates", ())) > 0

    def check_passes(self, mc: int, seed: int) -> None:
        check_passes(mc, seed)
        if mc and not self.has_dropout:
            raise EdgedeckError(
                f"This model has no dropout, so mc must be 0, not {mc}. Export it with its Dropout "
                "nodes (in torch, with only those modules in training mode), or name a place under "
                "[dropout] in its model.toml."
            )

    predict: ClassVar[Callable[..., Prediction]]
    """Takes the task's raw inputs, then `mc` and `seed` by name."""

    @abstractmethod
    def logits(self, inputs: Any, /) -> NDArray[np.float32]:
        """The network's own logits for a sample's inputs, before the temperature."""

    @abstractmethod
    def preprocess(self, *arguments: Any) -> object:
        """All that `predict` does with its arguments before the network runs."""

    @abstractmethod
    def repeat_passes(
        self, arguments: tuple[Any, ...], passes: int, seed: int
    ) -> tuple[NDArray[Any], NDArray[Any]]:
        """The mean probability and `epistemic` from whole runs of the network, with no shortcut."""
