"""Preprocessed traces and patches: as arrays, and on disk for data larger than memory."""

import os
import tempfile
import weakref
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from edgedeck.tasks.delam.patches import SIDE
from edgedeck.tasks.delam.traces import SAMPLES

READING: Final = np.dtype(
    [("trace", np.float32, SAMPLES), ("patch", np.uint8, (SIDE, SIDE)), ("present", np.bool_, 2)],
    align=True,
)
"""What both sensors saw at one place, and which of them saw anything."""

Readings = NDArray[np.void]

_FIELDS = ("trace", "patch")
_MISSING = -1


def readings(traces: NDArray[Any] | None, levels: NDArray[Any] | None) -> Readings:
    """From aligned traces and patches' levels. A flat trace or patch is a missing one."""
    given = [(s, values) for s, values in enumerate((traces, levels)) if values is not None]
    result = np.zeros(len(given[0][1]), READING)
    for sensor, values in given:
        result[_FIELDS[sensor]] = values
        result["present"][:, sensor] = np.ptp(values.reshape(len(values), -1), axis=1) > 0
    return result


class Store:
    """A temporary file of readings. It is read row by row: a mapped one would fill memory."""

    def __init__(self) -> None:
        self._file = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115
        weakref.finalize(self, self._file.close)

    def add(self, rows: Readings) -> NDArray[np.int64]:
        """Where (N, 2) each trace and each patch now lies."""
        places = np.full((len(rows), len(_FIELDS)), _MISSING)
        for sensor, field in enumerate(_FIELDS):
            present = rows["present"][:, sensor]
            start = self._file.seek(0, os.SEEK_END)
            places[present, sensor] = start + READING[field].itemsize * np.arange(present.sum())
            rows[field][present].tofile(self._file)
        return places

    def read(self, places: NDArray[np.int64]) -> Readings:
        rows = np.zeros(len(places), READING)
        rows["present"] = places != _MISSING
        for sensor, field in enumerate(_FIELDS):
            for values, place in zip(rows[field], places[:, sensor].tolist(), strict=True):
                if place != _MISSING:
                    self._file.seek(place)
                    self._file.readinto(values.data)
        return rows


@dataclass(frozen=True)
class Rows:
    """Some of a store's readings. Indexing reads them."""

    store: Store
    places: NDArray[np.int64]

    @classmethod
    def joined(cls, parts: Sequence["Rows"]) -> "Rows":
        return cls(parts[0].store, np.concatenate([part.places for part in parts]))

    @property
    def present(self) -> NDArray[np.bool_]:
        return np.asarray(self.places != _MISSING)

    def subset(self, which: slice | NDArray[Any]) -> "Rows":
        return Rows(self.store, self.places[which])

    def keeping(self, sensors: tuple[bool, bool]) -> "Rows":
        """The same places, as if only these sensors had been there."""
        return Rows(self.store, np.where(sensors, self.places, _MISSING))

    def __len__(self) -> int:
        return len(self.places)

    def __getitem__(self, which: slice | NDArray[Any]) -> Readings:
        return self.store.read(self.places[which])
