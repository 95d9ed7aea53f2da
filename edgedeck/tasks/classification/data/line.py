"""A labelled line, as a reader finds it in any layout; and parts of one."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgedeck.core.errors import EdgedeckError
from edgedeck.sensors.labels.deck import Labels
from edgedeck.tasks.dataset import Sample

WHERE = np.dtype([("trace", np.int32), ("station", np.float64)])
"""A place's row in its file, and how far along the deck it lies, in any unit."""

_STRETCHES = 10
_GAP = 0.2  # Of a stretch.


@dataclass(frozen=True)
class Line:
    """N raw traces. The two functions give a span of them, or of their patches, at a time."""

    traces: Callable[[slice], NDArray[Any]]
    window_ns: float
    labels: Labels
    patches: Callable[[slice], NDArray[Any]] | None = None
    station: NDArray[Any] | None = None
    """How far along the deck each trace lies, in any unit."""
    group: str | None = None
    simulated: bool = False


def one_a_trace(values: NDArray[Any], count: int, field: str) -> NDArray[Any]:
    """(count,) finite numbers, from a row or a column."""
    if values.size != count or values.squeeze().ndim > 1:
        raise EdgedeckError(
            f"{field} has shape {values.shape}, but there are {count} traces. It needs one value "
            "for each trace, and ascan must be (traces, samples)."
        )
    if values.dtype.kind not in "iuf":
        raise EdgedeckError(f"{field} is {values.dtype}. It must be numbers.")
    if not np.isfinite(values).all():
        raise EdgedeckError(f"{field} holds NaN or infinity.")
    return np.array(values).ravel()


def part(line: Sample, kept: NDArray[np.bool_]) -> Sample:
    inputs, labels, where = line.inputs.subset(kept), line.labels[kept], line.where[kept]
    return replace(line, inputs=inputs, labels=labels, where=where, count=len(labels))


def stretches(samples: Sequence[Sample]) -> list[Sample]:
    """Cuts each deck across its whole width, and leaves a gap after each stretch."""
    decks = defaultdict(list)
    for line in samples:
        decks[line.group].append(line)
    pieces = []
    for deck, own in decks.items():
        stations = np.concatenate([line.where["station"] for line in own])
        length = (np.ptp(stations) or 1) / (_STRETCHES - _GAP)
        for line in own:
            index, within = np.divmod((line.where["station"] - stations.min()) / length, 1)
            for stretch in range(_STRETCHES):
                if (inside := (index == stretch) & (within <= 1 - _GAP + 1e-9)).any():
                    group, digest = f"{deck}, stretch {stretch + 1}", f"{line.digest}:{stretch}"
                    pieces.append(replace(part(line, inside), group=group, digest=digest))
    return pieces
