"""Runs a user's classifier on images or preprocessed tensors, one sample at a time."""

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
    """A model that takes one image (H, W, 3), or one row (1,) of preprocessed tensors."""

    def preprocess(self, sample: NDArray[Any]) -> Any: ...

    def mc_logits(self, sample: NDArray[Any], masks: Masks) -> NDArray[np.float32]:
        """Return logits (1 + passes, classes): first without dropout, then under each mask."""


class GeneralClassifier(Predictor):
    """A user's classification model with its calibration."""

    def predict(self, inputs: Inputs, mc: int = 0, seed: int = 0) -> ClassPrediction:
        """Classify images or preprocessed tensors.

        Args:
            inputs: For an image model, one uint8 RGB image (H, W, 3) or several. Otherwise a tensor
                (N, ...), or a mapping by input name if the model has several inputs.
            mc: The number of MC dropout passes, which give `epistemic`. They share one run of the
                layers before the dropout.
            seed: The seed of the dropout masks.

        Returns:
            `probability` (N, classes), `epistemic` (N,) and `label` (N,).

        Raises:
            EdgedeckError: If the inputs don't fit the model, or `mc` is set and it has no dropout.
        """
        self.check_passes(mc, seed)
        result = self.run(self._samples(inputs), draw_masks(self.pool.model, mc, seed))
        return ClassPrediction(result.probability, result.epistemic, result.label)

    def run(self, samples: Sequence[NDArray[Any]], masks: Masks) -> Predictions:
        logits = self._logits(samples, masks) / np.float32(self.decision.temperature)
        single = mean = softmax(logits[0])
        epistemic = np.zeros(len(samples), np.float32)
        if len(masks):
            mean, epistemic = mean_and_information([logits[1:]])
        return Predictions(single.T, mean.T, epistemic, multiclass.decide(single, self))

    def logits(self, inputs: Inputs) -> NDArray[np.float32]:
        """Return the raw logits (classes, N), before temperature scaling."""
        return np.asarray(self._logits(self._samples(inputs), draw_masks(self.pool.model, 0, 0))[0])

    def preprocess(self, *arguments: Any) -> object:
        return list(map(self.pool.model.preprocess, self._samples(*arguments)))

    def repeat_passes(
        self, arguments: tuple[Any, ...], passes: int, seed: int
    ) -> tuple[NDArray[Any], NDArray[Any]]:
        samples, masks = self._samples(*arguments), draw_masks(self.pool.model, passes, seed)
        runs = (self._logits(samples, m[None])[1:] / self.decision.temperature for m in masks)
        mean, information = mean_and_information(runs)
        return mean.T, information

    def _logits(self, samples: Sequence[NDArray[Any]], masks: Masks) -> NDArray[np.float32]:
        """Return raw logits (1 + passes, classes, N)."""
        if len(samples) == 1:  # Skip the pool's overhead, which is noticeable for a single sample.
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
