"""Preprocessed traces and patches: as arrays, and on disk for data larger than memory."""

import os
import tempfile
import weakref
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from edgedeck.core.arrays import chunks
from edgedeck.sensors.labels.deck import PATCH_SIDE, Labels
from edgedeck.store.spec import DeckPreprocessing
from edgedeck.tasks.classification.patches import contrast
from edgedeck.tasks.classification.traces import DirectWave, reference_rows
from edgedeck.tasks.dataset import Sample

SENSORS: Final = ("radar", "thermal")

Readings = NDArray[np.void]
"""For each place, its `trace` and its `patch`, and which of the two are `present`."""

_FIELDS = ("trace", "patch")
_MISSING = -1
_CHUNK = 256


class RawLine(NamedTuple):
    """A line of raw data. The two functions each give a slice of one sensor's rows."""

    length: int
    traces: Callable[[slice], NDArray[Any]] | None
    window_ns: float
    patches: Callable[[slice], NDArray[Any]] | None
    names: tuple[str, str] = ("ascans", "patches")
    """What an error calls each."""


def preprocess(line: RawLine, settings: DeckPreprocessing) -> Iterator[Readings]:
    """A line's readings, a chunk at a time. A flat trace or patch is a missing one."""
    if line.traces:
        reference = line.traces(reference_rows(line.length))
        wave = DirectWave.of(reference, line.window_ns, settings, line.names[0])
    for rows in chunks(line.length, _CHUNK):
        readings = np.zeros(rows.stop - rows.start, _dtype(settings))
        traces = line.traces and wave.aligned(line.traces(rows), line.names[0])
        levels = line.patches and contrast(line.patches(rows), settings, line.names[1])
        for sensor, values in enumerate((traces, levels)):
            if values is not None:
                readings[_FIELDS[sensor]] = values
                readings["present"][:, sensor] = np.ptp(values.reshape(len(values), -1), axis=1) > 0
        yield readings


def _dtype(settings: DeckPreprocessing) -> np.dtype[np.void]:
    sensors = [("trace", "f4", (settings.samples,)), ("patch", "u1", (PATCH_SIDE, PATCH_SIDE))]
    return np.dtype([*sensors, ("present", "?", (2,))], align=True)


class ReadingCache:
    """Keeps readings in a temporary file, and reads them by row: a memory map would fill memory."""

    def __init__(self, settings: DeckPreprocessing) -> None:
        self.settings, self._file = settings, tempfile.TemporaryFile(buffering=0)  # noqa: SIM115
        weakref.finalize(self, self._file.close)

    def add(self, rows: Readings) -> NDArray[np.int64]:
        """Appends the rows, and returns the offsets (N, 2) of each trace and each patch."""
        offsets = np.full((len(rows), len(_FIELDS)), _MISSING)
        for sensor, field in enumerate(_FIELDS):
            present = rows["present"][:, sensor]
            start = self._file.seek(0, os.SEEK_END)
            offsets[present, sensor] = start + rows[field][0].nbytes * np.arange(present.sum())
            rows[field][present].tofile(self._file)
        return offsets

    def read(self, offsets: NDArray[np.int64]) -> Readings:
        rows = np.zeros(len(offsets), _dtype(self.settings))
        rows["present"] = offsets != _MISSING
        for sensor, field in enumerate(_FIELDS):
            for values, offset in zip(rows[field], offsets[:, sensor].tolist(), strict=True):
                if offset != _MISSING:
                    self._file.seek(offset)
                    self._file.readinto(values.data)
        return rows


@dataclass(frozen=True)
class CachedReadings:
    """Some of a cache's readings. Indexing reads them."""

    cache: ReadingCache
    offsets: NDArray[np.int64]

    @property
    def present(self) -> NDArray[np.bool_]:
        return np.asarray(self.offsets != _MISSING)

    def subset(self, which: slice | NDArray[Any]) -> "CachedReadings":
        return CachedReadings(self.cache, self.offsets[which])

    def __len__(self) -> int:
        return len(self.offsets)

    def __getitem__(self, which: slice | NDArray[Any]) -> Readings:
        return self.cache.read(self.offsets[which])


def pooled(samples: Sequence[Sample], limit: int | None = None) -> tuple[CachedReadings, Labels]:
    """The samples' readings and labels taken together: all, or a fixed random `limit` of them."""
    offsets = np.concatenate([sample.inputs.offsets for sample in samples])
    rows = CachedReadings(samples[0].inputs.cache, offsets)
    labels = np.concatenate([sample.labels for sample in samples])
    if limit is None or len(rows) <= limit:
        return rows, labels
    chosen = np.sort(np.random.default_rng(0).choice(len(rows), limit, replace=False))
    return rows.subset(chosen), labels[chosen]
