"""Defines the interface that tasks require of a model, and the predictor that wraps a model."""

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
"""Dropout masks (passes, units), true for the units that each MC dropout pass keeps."""


class Model(Protocol):
    """A runnable network, in torch or exported. Each task's `model.py` documents the shapes."""

    @property
    def spec(self) -> ModelSpec: ...

    def logits(self, inputs: Any, /) -> NDArray[np.float32]: ...


class DropoutModel(Model, Protocol):
    """A model that supports Monte Carlo (MC) dropout."""

    dropout_rates: NDArray[np.float64]
    """The probability that each unit is dropped in a pass."""

    def mc_logits(self, inputs: Any, masks: Masks, /) -> Any:
        """Compute the logits without dropout and under each mask, running shared layers once."""


def draw_masks(model: DropoutModel, passes: int, seed: int) -> Masks:
    """Draw random dropout masks (passes, units).

    The masks are drawn outside the graph, because inference runtimes remove dropout from it.
    """
    if not passes:
        return np.empty((0, len(model.dropout_rates)), np.bool_)
    rates, rng = model.dropout_rates, np.random.default_rng(seed)
    masks = np.empty((passes, len(rates)), np.bool_)
    for rows in chunks(passes, 2**20 // (len(rates) + 1) + 1):
        masks[rows] = rng.random(masks[rows].shape) >= rates
    return masks


@dataclass(frozen=True)
class Prediction:
    """The fields that every `predict` returns. Each kind of model adds its decisions."""

    probability: NDArray[np.float32]
    """The calibrated probability, from the pass without dropout."""
    epistemic: NDArray[np.float32]
    """The mutual information over the MC dropout passes, in nats. Zero if there were none."""


@dataclass(frozen=True, eq=False)
class Predictor(ABC):
    """A model together with its calibration. `edgedeck.load` returns one."""

    pool: ModelPool[Any]
    decision: Decision = field(default=Decision(temperature=1, thresholds={}, rule=""))
    """The fitted calibration and thresholds. The default is only good for calling `logits`."""
    statistics: Mapping[str, JsonValue] = field(default_factory=dict)
    simulated: bool = False

    @property
    def spec(self) -> ModelSpec:
        model: Model = self.pool.model
        return model.spec

    @property
    def classes(self) -> list[str]:
        """The class names, in index order."""
        return list(self.spec.classes)

    @property
    def threshold(self) -> float | None:
        """The probability at which a binary model picks its second class. None if multiclass."""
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
    """Predicts from the task's raw inputs, with `mc` and `seed` as keyword arguments."""

    @abstractmethod
    def logits(self, inputs: Any, /) -> NDArray[np.float32]:
        """Return the raw logits for a sample's inputs, before temperature scaling."""

    @abstractmethod
    def preprocess(self, *arguments: Any) -> object:
        """Run only the preprocessing that `predict` applies to its arguments."""

    @abstractmethod
    def repeat_passes(
        self, arguments: tuple[Any, ...], passes: int, seed: int
    ) -> tuple[NDArray[Any], NDArray[Any]]:
        """Compute MC dropout naively, by running the whole network once for each pass.

        Args:
            arguments: The raw inputs, as `predict` takes them.
            passes: The number of dropout passes.
            seed: The seed of the dropout masks.

        Returns:
            The mean probability and the mutual information in nats, shaped like `probability` and
                `epistemic` in the result of `predict`.
        """
