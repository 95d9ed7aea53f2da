"""One file of labelled data as its reader found it, and the checks that every layout shares."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgedeck.core.errors import EdgedeckError
from edgedeck.sensors.labels.deck import Labels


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
