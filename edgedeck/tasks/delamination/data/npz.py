"""Reads a deck or line from an `.npz` file, without loading all of it into memory."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgedeck.core.errors import EdgedeckError
from edgedeck.sensors.labels.deck import NOT_SOUNDED, UNKNOWN_DEPTH, Labels
from edgedeck.sensors.npz import Opener, unpack_npz
from edgedeck.sensors.table import as_label
from edgedeck.tasks.delamination.data.line import Line, one_per_trace
from edgedeck.tasks.delamination.patches import check_patches
from edgedeck.tasks.delamination.traces import check_traces

_REQUIRED = ("ascan", "window_ns", "label")
_OPTIONAL = ("patch", "station_m", "group", "simulated")


def read_npz(path: Path, scratch: Path, labels_needed: bool = True) -> Line:
    """Read and validate a line from an `.npz` file.

    Args:
        path: The file.
        scratch: A folder to unpack the arrays into. It must exist for as long as the line is read.
        labels_needed: Whether the file must have a `label` array.

    Returns:
        The line. Without a `label` array, all its traces are marked as not sounded.

    Raises:
        EdgedeckError: If an array is missing or invalid.
    """
    required = _REQUIRED if labels_needed else _REQUIRED[:-1]
    arrays = unpack_npz(path, scratch, required, _REQUIRED + _OPTIONAL)
    window = _single(arrays["window_ns"](), "iuf", f"{path}: window_ns", "number, such as 12")
    check_traces(arrays["ascan"](), window, f"{path}: ascan")
    count = len(arrays["ascan"]())
    labels = np.full(count, NOT_SOUNDED, np.uint8)
    if "label" in arrays:
        labels = _labels(arrays["label"](), count, f"{path}: label")

    patches = station = group = None
    if "patch" in arrays:
        check_patches(arrays["patch"](), count, f"{path}: patch")
        patches = _slice_reader(arrays["patch"])
    if "station_m" in arrays:
        station = one_per_trace(arrays["station_m"](), count, f"{path}: station_m")
    if "group" in arrays:
        group = as_label(str(_single(arrays["group"](), "Uiu", f"{path}: group", "name")))
    simulated = "simulated" in arrays and _single(
        arrays["simulated"](), "biu", f"{path}: simulated", "True or False"
    )
    traces = _slice_reader(arrays["ascan"])
    return Line(traces, window, labels, patches, station, group, bool(simulated))


def _slice_reader(opener: Opener) -> Callable[[slice], NDArray[Any]]:
    return lambda span: np.array(opener()[span])


def _single(values: NDArray[Any], kinds: str, field: str, wanted: str) -> Any:
    """Return a value that applies to the whole file, even if it was saved once for each trace."""
    if values.dtype.kind not in kinds or len(distinct := np.unique(values)) != 1:
        raise EdgedeckError(f"{field} must be one {wanted}, for the whole file.")
    return distinct.item()


def _labels(values: NDArray[Any], count: int, field: str) -> Labels:
    values = one_per_trace(values, count, field)
    if len(unknown := np.setdiff1d(values, [*range(UNKNOWN_DEPTH + 1), NOT_SOUNDED])):
        raise EdgedeckError(
            f"{field} holds {unknown[0]:g}. The labels are 0 intact, 1 shallow, 2 deep, "
            "3 delaminated at an unknown depth, and 255 not sounded."
        )
    return values.astype(np.uint8)
