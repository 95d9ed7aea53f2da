"""Classifies the traces and patches of a line or deck of any length."""

from collections.abc import Iterator
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from edgedeck.core.arrays import chunks
from edgedeck.core.errors import EdgedeckError
from edgedeck.sensors.labels.deck import Labels
from edgedeck.tasks.delamination.decision import RowDecision, noise_entropy
from edgedeck.tasks.delamination.model import ReadingModel, deck_preprocessing
from edgedeck.tasks.delamination.ood import OodDetector
from edgedeck.tasks.delamination.patches import check_patches
from edgedeck.tasks.delamination.readings import CachedReadings, RawLine, Readings, preprocess
from edgedeck.tasks.delamination.traces import check_traces
from edgedeck.tasks.model import Masks, Prediction, Predictor, draw_masks

_CHUNK = 256


@dataclass(frozen=True)
class ClassificationResult(Prediction):
    """The predictions for N traces or patches.

    `probability` is (N, 3), for intact, shallow and deep. The other arrays are (N,).
    """

    label: Labels
    """The class at the bundle's thresholds: 0 for intact, 1 for shallow or 2 for deep."""
    aleatoric: NDArray[np.float32]
    """The mean entropy under the predicted noise on the logits, in nats."""
    radar_reliance: NDArray[np.float32]
    """The mean of the 16 fusion gates, from 0 (thermal only) to 1 (radar only)."""
    novel: NDArray[np.bool_]
    """Whether an input is flat or out of distribution, so that the row's results are unreliable."""
    simulated: bool
    """Whether simulated data was used to make the model."""


class Classifier(Predictor):
    """A classification model with its calibration."""

    def predict(
        self,
        ascans: ArrayLike | None = None,
        window_ns: float | None = None,
        patches: ArrayLike | None = None,
        mc: int = 0,
        seed: int = 0,
    ) -> ClassificationResult:
        """Classify each position along one line or deck, from radar, thermal data or both.

        A flat trace or patch is treated as missing.

        Args:
            ascans: Raw radar traces (N, samples), or None.
            window_ns: The duration of a trace in nanoseconds. It is required with `ascans`.
            patches: Thermal patches (N, side, side) that cover 2 m by 2 m around each position, or
                None. They are floats in Celsius or kelvin, or uint8 grey.
            mc: The number of MC dropout passes. They share one run of the encoders and affect only
                `epistemic`.
            seed: The seed of the dropout masks.

        Returns:
            The probabilities, label and uncertainties of each position.

        Raises:
            EdgedeckError: If both sensors are None, or an argument is invalid.
        """
        return self.predict_on_deck(ascans, window_ns, patches, mc, seed, None)

    def predict_on_deck(
        self,
        ascans: ArrayLike | None,
        window_ns: float | None,
        patches: ArrayLike | None,
        mc: int,
        seed: int,
        typical: NDArray[np.float32] | None,
    ) -> ClassificationResult:
        """Run `predict` on part of a deck, given the whole deck's `typical` trace (samples / 2,).

        If `typical` is None, the median of these traces is used.
        """
        self.check_passes(mc, seed)
        masks, parts = draw_masks(self.pool.model, mc, seed), []
        for readings in self._preprocessed(ascans, window_ns, patches, typical):
            dead = ~readings["present"][:, 1 if ascans is None else 0]
            # A row with neither sensor is run as a radar trace of zeros.
            readings["present"][:, 0] |= ~readings["present"][:, 1]
            parts.append(self._predict(readings, masks, dead))
        arrays = [f.name for f in fields(ClassificationResult) if f.name != "simulated"]
        joined = {name: np.concatenate([getattr(part, name) for part in parts]) for name in arrays}
        return ClassificationResult(**joined, simulated=self.simulated)

    def logits(self, inputs: Readings | CachedReadings) -> NDArray[np.float32]:
        """Return the raw logits (N, views, classes), before temperature scaling."""
        with self.pool.lock:
            parts = [self.pool.model.logits(inputs[rows]) for rows in chunks(len(inputs), _CHUNK)]
        return np.concatenate(parts)

    def preprocess(self, *arguments: Any) -> Readings:
        return np.concatenate(list(self._preprocessed(*arguments)))

    def repeat_passes(
        self, arguments: tuple[Any, ...], passes: int, seed: int
    ) -> tuple[NDArray[Any], NDArray[Any]]:
        model, readings = self.pool.model, self.preprocess(*arguments)
        runs = [model.mc_logits(readings, m[None]).passes for m in draw_masks(model, passes, seed)]
        return RowDecision(self.decision, readings["present"]).summary(np.concatenate(runs))

    @cached_property
    def _ood(self) -> OodDetector:
        return OodDetector(self.statistics, deck_preprocessing(self.spec))

    def _preprocessed(
        self,
        ascans: ArrayLike | None,
        window_ns: Any,
        patches: ArrayLike | None = None,
        typical: NDArray[np.float32] | None = None,
    ) -> Iterator[Readings]:
        try:
            traces, squares = (None if x is None else np.asarray(x) for x in (ascans, patches))
        except ValueError as error:
            raise EdgedeckError("Traces must have one length, and patches one size.") from error
        line = _checked(traces, window_ns, squares)._replace(typical=typical)
        return preprocess(line, deck_preprocessing(self.spec))

    def _predict(
        self, readings: Readings, masks: Masks, dead: NDArray[Any]
    ) -> ClassificationResult:
        model: ReadingModel = self.pool.model
        with self.pool.lock:
            outputs = model.mc_logits(readings, masks)
        decision, logits = RowDecision(self.decision, readings["present"]), outputs.logits[:, 0]
        probability = decision.probability(logits)
        epistemic = decision.summary(outputs.passes)[1] if len(masks) else np.zeros(len(dead), "f4")
        return ClassificationResult(
            probability=probability,
            label=decision.label(probability),
            aleatoric=noise_entropy(logits, outputs.variance, decision),
            epistemic=epistemic,
            radar_reliance=outputs.radar_reliance,
            novel=dead | self._ood.flags(readings),
            simulated=self.simulated,
        )


def _checked(traces: NDArray[Any] | None, window_ns: Any, patches: NDArray[Any] | None) -> RawLine:
    """Validate the arguments of `predict` and wrap them as a `RawLine`."""
    read_patches = None if patches is None else patches.__getitem__
    if traces is None:
        if patches is None:
            raise EdgedeckError("predict needs ascans, patches or both.")
        check_patches(patches, None, "patches")
        return RawLine(len(patches), None, 0, read_patches)
    window = np.asarray(window_ns)
    if window.size != 1 or window.dtype.kind not in "iuf":
        raise EdgedeckError("predict needs window_ns: a trace's time in nanoseconds, such as 12.")
    check_traces(traces, window.item(), "ascans")
    if patches is not None:
        check_patches(patches, len(traces), "patches")
    return RawLine(len(traces), traces.__getitem__, window.item(), read_patches)
