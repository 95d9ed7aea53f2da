"""Classifies pictures or ready tensors, one at a time."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol

import numpy as np
from numpy.typing import ArrayLike, NDArray

from edgedeck.core.errors import EdgedeckError
from edgedeck.store.spec import TensorInputs
from edgedeck.tasks import multiclass
from edgedeck.tasks.images import checked_photo
from edgedeck.tasks.model import Masks, Predictor, draw_masks
from edgedeck.tasks.multiclass import ClassPrediction
from edgedeck.tasks.npz_samples import as_rows
from edgedeck.tasks.observation import Predictions
from edgedeck.tasks.uncertainty import mean_and_information, softmax

Inputs = ArrayLike | Sequence[ArrayLike] | Mapping[str, ArrayLike]


class SampleModel(Protocol):
    """A model of one picture (H, W, 3), or of one row (1,) of ready tensors."""

    def preprocess(self, sample: NDArray[Any]) -> Any: ...

    def mc_logits(self, sample: NDArray[Any], masks: Masks) -> NDArray[np.float32]:
        """(1 + passes, classes): without dropout, and then under each mask."""


class GeneralClassifier(Predictor):
    """A user's classification model with its calibration."""

    def predict(self, inputs: Inputs, mc: int = 0, seed: int = 0) -> ClassPrediction:
        """Classifies uint8 RGB (H, W, 3), or several; or ready tensors (N, ...), by name if many.

        The `mc` dropout passes share what comes before the dropout, and add `epistemic`.
        """
        self.check_passes(mc, seed)
        found = self.run(self._samples(inputs), draw_masks(self.pool.model, mc, seed))
        return ClassPrediction(found.probability, found.epistemic, found.label)

    def run(self, samples: Sequence[NDArray[Any]], masks: Masks) -> Predictions:
        logits = self._logits(samples, masks) / np.float32(self.decision.temperature)
        single = mean = softmax(logits[0])
        epistemic = np.zeros(len(samples), np.float32)
        if len(masks):
            mean, epistemic = mean_and_information([logits[1:]])
        return Predictions(single.T, mean.T, epistemic, multiclass.decide(single, self))

    def logits(self, inputs: Inputs) -> NDArray[np.float32]:
        """The network's own logits (classes, N), before the temperature."""
        return np.asarray(self._logits(self._samples(inputs), draw_masks(self.pool.model, 0, 0))[0])

    def preprocess(self, *arguments: Any) -> object:
        return list(map(self.pool.model.preprocess, self._samples(*arguments)))

    def repeat_passes(
        self, arguments: tuple[Any, ...], passes: int, seed: int
    ) -> tuple[NDArray[Any], NDArray[Any]]:
        samples, masks = self._samples(*arguments), draw_masks(self.pool.model, passes, seed)
        each = (self._logits(samples, m[None])[1:] / self.decision.temperature for m in masks)
        mean, information = mean_and_information(each)
        return mean.T, information

    def _logits(self, samples: Sequence[NDArray[Any]], masks: Masks) -> NDArray[np.float32]:
        """(1 + passes, classes, N)."""
        if len(samples) == 1:  # Sharing out work would show in its time.
            with self.pool.lock:
                return np.asarray(self.pool.model.mc_logits(samples[0], masks)[..., None])
        logits = np.empty((1 + len(masks), len(self.spec.classes), len(samples)), np.float32)

        def run(model: SampleModel, index: int) -> None:
            logits[..., index] = model.mc_logits(samples[index], masks)

        self.pool.for_each(run, range(len(samples)))
        return logits

    def _samples(self, inputs: Any) -> Sequence[NDArray[Any]]:
        if not isinstance(settings := self.spec.preprocessing, TensorInputs):
            several = isinstance(inputs, list | tuple) or np.ndim(inputs) == 4
            if several and not len(inputs):
                raise EdgedeckError("predict needs at least one picture.")
            return list(map(checked_photo, inputs if several else [inputs]))
        names = [tensor.name for tensor in settings.tensors]
        if getattr(getattr(inputs, "dtype", None), "names", None):
            inputs = {name: inputs[name] for name in inputs.dtype.names}
        elif not isinstance(inputs, Mapping):
            inputs = dict(zip(names, inputs if len(names) > 1 else [inputs], strict=False))
        if missing := [name for name in names if name not in inputs]:
            raise EdgedeckError(f"predict needs {', '.join(names)}, and got no {missing[0]}.")
        return list(as_rows(inputs, settings)[:, None])
