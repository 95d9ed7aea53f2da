"""Represents a labelled radar line from any data layout, and cuts lines into parts."""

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
"""The dtype of a position: its row in the file, and its distance along the deck in any unit."""

_STRETCHES = 10
_GAP = 0.2  # The fraction of each stretch that is left out, to separate it from the next.


@dataclass(frozen=True)
class Line:
    """A line of N raw traces. `traces` and `patches` are functions that read a slice of rows."""

    traces: Callable[[slice], NDArray[Any]]
    window_ns: float
    labels: Labels
    patches: Callable[[slice], NDArray[Any]] | None = None
    station: NDArray[Any] | None = None
    """How far along the deck each trace lies, in any unit."""
    group: str | None = None
    simulated: bool = False


def one_per_trace(values: NDArray[Any], count: int, field: str) -> NDArray[Any]:
    """Check that a row or column holds one finite number per trace, and return it as (count,)."""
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
    """Return a copy of a line that has only the positions where `kept` is true."""
    inputs, labels, where = line.inputs.subset(kept), line.labels[kept], line.where[kept]
    return replace(line, inputs=inputs, labels=labels, where=where, count=len(labels))


def stretches(samples: Sequence[Sample]) -> list[Sample]:
    """Divide each deck lengthwise into ten full-width stretches, each of which becomes a group.

    A gap is left out between consecutive stretches.
    """
    decks = defaultdict(list)
    for line in samples:
        decks[line.group].append(line)
    pieces = []
    for deck, lines in decks.items():
        stations = np.concatenate([line.where["station"] for line in lines])
        length = (np.ptp(stations) or 1) / (_STRETCHES - _GAP)
        for line in lines:
            index, within = np.divmod((line.where["station"] - stations.min()) / length, 1)
            for stretch in range(_STRETCHES):
                if (inside := (index == stretch) & (within <= 1 - _GAP + 1e-9)).any():
                    group, digest = f"{deck}, stretch {stretch + 1}", f"{line.digest}:{stretch}"
                    pieces.append(replace(part(line, inside), group=group, digest=digest))
    return pieces
