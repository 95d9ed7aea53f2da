"""An exported fusion network, ready for a line or a deck of any length."""

from dataclasses import dataclass, fields
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from edgedeck.core.errors import EdgedeckError
from edgedeck.core.limits import check_passes
from edgedeck.core.spans import spans
from edgedeck.runtime.bundle import Loaded
from edgedeck.tasks.delam.decision import (
    VIEWS,
    decide,
    entropy,
    mutual_information,
    settings,
    softmax,
)
from edgedeck.tasks.delam.graphs import Graphs, dropout_masks
from edgedeck.tasks.delam.labels import CLASSES, Labels
from edgedeck.tasks.delam.novelty import Novelty
from edgedeck.tasks.delam.patches import check_patches, contrast
from edgedeck.tasks.delam.readings import Readings, Rows, readings
from edgedeck.tasks.delam.traces import DirectWave, check_traces, reference_rows

_SPAN = 256
_NOISE_DRAWS = 32


@dataclass(frozen=True)
class DelamResult:
    """A row for each of the N traces or patches."""

    probability: NDArray[np.float32]
    """(N, 3): intact, shallow and deep, calibrated, from the pass without dropout."""
    label: Labels
    """0 intact, 1 shallow or 2 deep, by the bundle's thresholds."""
    aleatoric: NDArray[np.float32]
    """The mean entropy under the predicted noise on the logits, in nats."""
    epistemic: NDArray[np.float32]
    """The mutual information over the dropout passes, in nats. All zero if there were none."""
    radar_reliance: NDArray[np.float32]
    """The mean of the 16 gates: 1 is radar alone, and 0 thermal alone."""
    novel: NDArray[np.bool_]
    """Where an input is dead, or unlike the training data: the rest of its row is a guess."""
    simulated: bool
    """Whether simulated data shaped the model."""


class DelamModel:
    """Made by `edgedeck.load`."""

    def __init__(self, loaded: Loaded) -> None:
        self._loaded = loaded
        self._novelty = Novelty(loaded.statistics)
        self._graphs = Graphs(loaded.engines)
        # Pairs of opposite draws, the same for every sample, so that no seed moves `aleatoric`.
        half = np.random.default_rng(0).standard_normal((_NOISE_DRAWS // 2, 1, len(CLASSES)))
        self._noise = (np.concatenate([half, -half]) / np.sqrt((half**2).mean(0))).astype("f4")

    def predict(
        self,
        ascans: ArrayLike | None = None,
        window_ns: float | None = None,
        patches: ArrayLike | None = None,
        mc: int = 0,
        seed: int = 0,
    ) -> DelamResult:
        """Delamination under raw traces (N, samples) of one line or deck, `window_ns` long.

        `patches` (N, side, side) are temperatures over 2 m around each trace. Either sensor may
        be None, and a flat patch or trace is a missing one. The `mc` dropout passes share the
        encoders, and add `epistemic`; they change nothing else.
        """
        check_passes(mc, seed)
        traces, pictures = (None if given is None else _array(given) for given in (ascans, patches))
        count, wave = _checked(traces, window_ns, pictures)
        masks, parts = dropout_masks(mc, seed), []
        for span in spans(count, _SPAN):
            aligned = wave.aligned(traces[span], "ascans") if wave and traces is not None else None
            rows = readings(
                aligned, None if pictures is None else contrast(pictures[span], "patches")
            )
            dead = ~rows["present"][:, 0] if wave else ~rows["present"][:, 1]
            rows["present"][:, 0] |= ~rows["present"][:, 1]  # With neither: a trace of silence.
            parts.append(self._predict(rows, masks, dead))
        arrays = [f.name for f in fields(DelamResult) if f.name != "simulated"]
        joined = {name: np.concatenate([getattr(part, name) for part in parts]) for name in arrays}
        return DelamResult(**joined, simulated=self._loaded.simulated)

    def logits(self, inputs: Readings | Rows) -> NDArray[np.float32]:
        """The network's own logits (N, views, classes), before the temperature."""
        parts, masks = [], dropout_masks(0, 0)
        for span in spans(len(inputs), _SPAN):
            rows = inputs[span]
            tokens = self._graphs.tokens(rows)
            views = [
                self._graphs.head(tokens, each, masks)[0][0]
                for each in in_each_view(rows["present"])
            ]
            parts.append(np.stack(views, axis=1))
        return np.concatenate(parts)

    def _predict(self, rows: Readings, masks: NDArray[Any], dead: NDArray[Any]) -> DelamResult:
        tokens = self._graphs.tokens(rows)
        logits, variance, reliance = self._graphs.head(tokens, rows["present"], masks)
        own = settings(self._loaded.graph.decision, rows["present"])
        temperature, thresholds = own[:, :1], own[:, 1:]
        passes = softmax(logits / temperature)
        spread = np.sqrt(np.maximum(variance, 0))  # OpenVINO's softplus can round below zero.
        noisy = softmax((logits[0] + spread * self._noise) / temperature)
        return DelamResult(
            probability=passes[0],
            label=decide(passes[0], thresholds),
            aleatoric=entropy(noisy).mean(axis=0),
            epistemic=mutual_information(passes[1:]),
            radar_reliance=reliance,
            novel=dead | self._novelty.flags(rows),
            simulated=self._loaded.simulated,
        )


def in_each_view(present: NDArray[np.bool_]) -> list[NDArray[np.bool_]]:
    """The sensors that each view leaves a sample. One that it would leave none keeps its own."""
    return [np.where((present & v).any(axis=1, keepdims=True), present & v, present) for v in VIEWS]


def _array(given: ArrayLike) -> NDArray[Any]:
    try:
        return np.asarray(given)
    except ValueError as error:
        raise EdgedeckError("All traces must have one length, and all patches one size.") from error


def _checked(
    traces: NDArray[Any] | None, window_ns: float | None, patches: NDArray[Any] | None
) -> tuple[int, DirectWave | None]:
    """The number of samples, and the traces' reference."""
    if traces is None:
        if patches is None:
            raise EdgedeckError("predict needs ascans, patches or both.")
        check_patches(patches, None, "patches")
        return len(patches), None
    window = np.asarray(window_ns)
    if window.size != 1 or window.dtype.kind not in "iuf":
        raise EdgedeckError("predict needs window_ns: a trace's time in nanoseconds, such as 12.")
    check_traces(traces, window.item(), "ascans")
    if patches is not None:
        check_patches(patches, len(traces), "patches")
    wave = DirectWave.of(traces[reference_rows(len(traces))], window.item(), "ascans")
    return len(traces), wave
