"""Preprocesses traces and patches into readings, and caches them on disk to save memory."""

import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from edgedeck.core.arrays import chunks
from edgedeck.core.files import temporary_file
from edgedeck.sensors.labels.deck import PATCH_SIDE, Labels
from edgedeck.store.spec import DeckPreprocessing
from edgedeck.tasks.dataset import Sample
from edgedeck.tasks.delamination import context
from edgedeck.tasks.delamination.patches import contrast
from edgedeck.tasks.delamination.traces import DirectWave, reference_rows

SENSORS: Final = ("radar", "thermal")

Readings = NDArray[np.void]
"""A structured array with each position's `trace` and `patch`, and which of them are `present`.

If the model uses context, it also has the `neighbours` means and the deck's `typical` trace.
"""

_FIELDS = ("trace", "patch", "neighbours", "typical")
_MISSING = -1
_CHUNK = 256
_REACH_TRACES = 512


class RawLine(NamedTuple):
    """A line of raw data. `traces` and `patches` are functions that read a slice of its rows."""

    length: int
    traces: Callable[[slice], NDArray[Any]] | None
    window_ns: float
    patches: Callable[[slice], NDArray[Any]] | None
    names: tuple[str, str] = ("ascans", "patches")
    """The names of the traces and the patches in error messages."""
    typical: NDArray[np.float32] | None = None
    """The deck's typical trace, if the line is only part of the deck."""


def preprocess(line: RawLine, settings: DeckPreprocessing) -> Iterator[Readings]:
    """Yield a line's readings in chunks. A flat trace or patch is marked as missing."""
    radar = _radar_fields(line, settings)
    for rows in chunks(line.length, _CHUNK):
        readings = np.zeros(rows.stop - rows.start, _dtype(settings))
        if line.traces:
            for name, values in next(radar).items():
                readings[name] = values
            readings["present"][:, 0] = np.ptp(readings["trace"], axis=1) > 0
        if line.patches:
            readings["patch"] = levels = contrast(line.patches(rows), settings, line.names[1])
            readings["present"][:, 1] = np.ptp(levels.reshape(len(levels), -1), axis=1) > 0
        yield readings


def typical_trace(line: RawLine, settings: DeckPreprocessing) -> NDArray[np.float32] | None:
    """Return a line's aligned median trace (samples / 2,), or None if its traces are all flat.

    A deck's typical trace is the median of those of its lines.
    """
    median = _direct_wave(line, settings).median
    return None if median is None else context.halved(median)


def _direct_wave(line: RawLine, settings: DeckPreprocessing) -> DirectWave:
    assert line.traces
    reference = line.traces(reference_rows(line.length))
    return DirectWave.of(reference, line.window_ns, settings, line.names[0])


def _radar_fields(line: RawLine, settings: DeckPreprocessing) -> Iterator[dict[str, Any]]:
    """Yield the radar fields for each chunk of readings."""
    read, wave = line.traces, _direct_wave(line, settings)
    assert read

    @lru_cache(1)
    def aligned(start: int, stop: int) -> NDArray[np.float32]:
        return wave.aligned(read(slice(start, stop)), line.names[0])

    if not settings.context:
        yield from ({"trace": aligned(r.start, r.stop)} for r in chunks(line.length, _CHUNK))
        return
    line_typical = 0 if wave.median is None else context.halved(wave.median)
    skipped = max(line.length - _REACH_TRACES, 0) // 2
    reach = context.reach(aligned(skipped, line.length - skipped), settings)
    for rows in chunks(line.length, _CHUNK):
        start = max(rows.start - context.halo(reach), 0)
        traces = aligned(start, min(rows.stop + context.halo(reach), line.length))
        inner = range(rows.start - start, rows.stop - start)
        yield {
            "trace": traces[inner.start : inner.stop],
            "neighbours": context.neighbours(traces, inner, reach),
            "typical": line_typical if line.typical is None else line.typical,
        }


def _dtype(settings: DeckPreprocessing) -> np.dtype[np.void]:
    fields = [("trace", "f4", (settings.samples,)), ("patch", "u1", (PATCH_SIDE, PATCH_SIDE))]
    if settings.context:
        half = settings.samples // 2
        fields += [("neighbours", "f4", (context.NEIGHBOURS, half)), ("typical", "f4", (half,))]
    return np.dtype([*fields, ("present", "?", (2,))], align=True)


class ReadingCache:
    """Stores readings in a temporary file.

    Rows are read with explicit seeks, because the pages of a memory map would accumulate in memory.
    """

    def __init__(self, settings: DeckPreprocessing) -> None:
        # Always store the context, so that models with and without it can share the same data.
        self.settings = settings.model_copy(update={"context": True})
        self._file = temporary_file(self)

    def add(self, rows: Readings) -> NDArray[np.int64]:
        """Append rows of one line, and return the file offsets (N, fields) of their fields."""
        offsets = np.full((len(rows), len(_FIELDS)), _MISSING)
        for column, field in enumerate(_FIELDS[:-1]):
            present = rows["present"][:, int(field == "patch")]
            start = self._append(rows[field][present])
            offsets[present, column] = start + rows[field][0].nbytes * np.arange(present.sum())
        offsets[rows["present"][:, 0], -1] = self._append(rows["typical"][0])
        return offsets

    def share_typical(self, lines: Sequence[NDArray[np.int64]]) -> None:
        """Give a deck's lines the median of their typical traces, by editing offsets in place."""
        live = [line[line[:, 0] != _MISSING][:1] for line in lines]
        if len(typicals := self.read(np.concatenate(live))["typical"]) > 1:
            start = self._append(np.median(typicals, axis=0))
            for line in lines:
                line[line[:, 0] != _MISSING, -1] = start

    def read(self, offsets: NDArray[np.int64]) -> Readings:
        rows = np.zeros(len(offsets), _dtype(self.settings))
        rows["present"] = offsets[:, : len(SENSORS)] != _MISSING
        for column, field in enumerate(_FIELDS):
            for values, offset in zip(rows[field], offsets[:, column].tolist(), strict=True):
                if offset != _MISSING:
                    self._file.seek(offset)
                    self._file.readinto(values.data)
        return rows

    def _append(self, values: NDArray[Any]) -> int:
        start = self._file.seek(0, os.SEEK_END)
        self._file.write(values.tobytes())
        return start


@dataclass(frozen=True)
class CachedReadings:
    """A selection of the readings in a cache. Indexing it reads them from disk."""

    cache: ReadingCache
    offsets: NDArray[np.int64]

    @property
    def present(self) -> NDArray[np.bool_]:
        return np.asarray(self.offsets[:, : len(SENSORS)] != _MISSING)

    def subset(self, which: slice | NDArray[Any]) -> "CachedReadings":
        return CachedReadings(self.cache, self.offsets[which])

    def __len__(self) -> int:
        return len(self.offsets)

    def __getitem__(self, which: slice | NDArray[Any]) -> Readings:
        return self.cache.read(self.offsets[which])


def pooled(samples: Sequence[Sample], limit: int | None = None) -> tuple[CachedReadings, Labels]:
    """Concatenate the samples' readings and labels, or a fixed random subset of `limit` rows."""
    offsets = np.concatenate([sample.inputs.offsets for sample in samples])
    rows = CachedReadings(samples[0].inputs.cache, offsets)
    labels = np.concatenate([sample.labels for sample in samples])
    if limit is None or len(rows) <= limit:
        return rows, labels
    chosen = np.sort(np.random.default_rng(0).choice(len(rows), limit, replace=False))
    return rows.subset(chosen), labels[chosen]
