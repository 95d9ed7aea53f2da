"""Finds labelled lines, preprocesses them onto disk, and groups them by deck."""

import hashlib
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgedeck.core.console import note, track
from edgedeck.core.errors import EdgedeckError, listed
from edgedeck.runtime.records import Split
from edgedeck.sensors.table import as_label
from edgedeck.tasks.dataset import SPLIT_WORDS, SPLITS, Labelled, Sample, without_copies
from edgedeck.tasks.delam.labels import NOT_SOUNDED
from edgedeck.tasks.delam.line import Line
from edgedeck.tasks.delam.npz import read_npz
from edgedeck.tasks.delam.patches import contrast
from edgedeck.tasks.delam.readings import Rows, Store, readings, spans
from edgedeck.tasks.delam.sdnet import read_sheet
from edgedeck.tasks.delam.sdnet_thermal import SETTINGS, ThermalPlan, read_plan
from edgedeck.tasks.delam.traces import DirectWave, reference_rows

_SPAN = 256
_STRETCHES = 10
_GAP = 0.2  # Of a stretch.


@dataclass(frozen=True)
class _Stored:
    """A line's sounded places, and how far along the deck each lies."""

    sample: Sample
    station: NDArray[Any]
    split: Split | None
    simulated: bool


def read_labelled(path: Path) -> Labelled:
    """A file, or the files under a folder. A file is a deck, and so is a subfolder of lines."""
    root, files = (path.parent, [path]) if path.is_file() else (path, _find(path))
    store, plan_of = Store(), lru_cache(1)(_thermal_plan)
    lines, problems = [], []
    for file in track(files, "Reading"):
        try:
            lines.append(_read(file, root, store, plan_of))
        except EdgedeckError as error:
            problems.append(str(error))
    if problems:
        raise listed("The data can't be used as it is.", list(dict.fromkeys(problems)))
    if not (lines := [line for line in lines if line.sample.count]):
        raise EdgedeckError(f"{path}: no trace here was sounded, so there is nothing to learn.")

    given = _given_splits(lines)
    samples = without_copies([line.sample for line in lines], given)
    decks = {sample.group for sample in samples}
    if len(decks) < len(SPLITS) and not given:
        note(f"With only {len(decks)} of the 4 decks that the splits need, they take stretches.")
        names = {sample.name for sample in samples}
        samples = list(_stretches([line for line in lines if line.sample.name in names]))
    simulated = any(line.simulated for line in lines)
    return Labelled(path.resolve(), samples, given, simulated, groups_are_named=False)


def _find(folder: Path) -> list[Path]:
    if not folder.is_dir():
        raise EdgedeckError(f"{folder}: no such folder.")
    files = [
        file
        for file in sorted(folder.rglob("*"))
        if file.is_file()
        and not any(part.startswith((".", "__MACOSX")) for part in file.relative_to(folder).parts)
        and (file.suffix.lower() == ".npz" or _is_sheet(file))
    ]
    if not files:
        raise EdgedeckError(
            f"{folder}: holds no .npz files, and none of SDNET2021's FILE____NNN.xlsx. "
            "For an example, run: edgedeck simulate delam --out example"
        )
    if any(map(_is_sheet, files)):
        note("Reading SDNET2021's layout. This reader is untried on the published files.")
    return files


def _is_sheet(file: Path) -> bool:
    return file.suffix.lower() == ".xlsx" and file.name.upper().startswith("FILE")


def _thermal_plan(folder: Path) -> ThermalPlan | None:
    if (folder / SETTINGS).is_file():
        return read_plan(folder / SETTINGS)
    note(f"{folder}: has no {SETTINGS} to place a thermal picture by, so it gives radar alone.")
    return None


def _read(
    file: Path, root: Path, store: Store, plan_of: Callable[[Path], ThermalPlan | None]
) -> _Stored:
    with tempfile.TemporaryDirectory() as scratch:
        is_sheet = file.suffix.lower() == ".xlsx"
        line = read_sheet(file, plan_of(file.parent)) if is_sheet else read_npz(file, Path(scratch))
        rows, digest = _preprocess(line, file, store)
    name = file.relative_to(root)
    folders = [as_label(part) for part in name.parts[:-1]]
    split = next((SPLIT_WORDS[part] for part in folders if part in SPLIT_WORDS), None)
    deck = "/".join(part for part in folders if part not in SPLIT_WORDS)
    alone = as_label(root.resolve().name if is_sheet else name.with_suffix("").as_posix())

    kept = (line.labels != NOT_SOUNDED) & rows.present.any(axis=1)
    labels = line.labels[kept]
    group = line.group or deck or alone
    sample = Sample(name.as_posix(), group, digest, rows.subset(kept), labels, len(labels))
    station = np.linspace(0, 1, len(rows)) if line.station is None else line.station
    return _Stored(sample, station[kept].astype(np.float64), split, line.simulated)


def _preprocess(line: Line, file: Path, store: Store) -> tuple[Rows, str]:
    """The line's readings, and a digest of its raw traces."""
    count, field = len(line.labels), f"{file}: ascan"
    wave = DirectWave.of(line.traces(reference_rows(count)), line.window_ns, field)
    digest, places = hashlib.sha256(), []
    for span in spans(count, _SPAN):
        raw = line.traces(span)
        digest.update(np.ascontiguousarray(raw, np.float32).data)
        levels = contrast(line.patches(span), f"{file}: patch") if line.patches else None
        places.append(store.add(readings(wave.aligned(raw, field), levels)))
    return Rows(store, np.concatenate(places)), digest.hexdigest()[:16]


def _given_splits(lines: Sequence[_Stored]) -> dict[str, Split]:
    first: dict[str, _Stored] = {}
    problems = []
    for line in lines:
        if (other := first.setdefault(line.sample.group, line)).split != line.split:
            problems.append(f"deck {line.sample.group}: {other.sample.name}, {line.sample.name}")
    if problems:
        raise listed("A deck must lie in one split, or its scores would flatter.", problems)
    return {group: line.split for group, line in first.items() if line.split}


def _stretches(lines: Sequence[_Stored]) -> Iterator[Sample]:
    """Cuts each deck across its whole width, and leaves a gap after each stretch."""
    decks = defaultdict(list)
    for line in lines:
        decks[line.sample.group].append(line)
    for deck, own in decks.items():
        stations = np.concatenate([line.station for line in own])
        length = (np.ptp(stations) or 1) / (_STRETCHES - _GAP)
        for line in own:
            sample = line.sample
            index, within = np.divmod((line.station - stations.min()) / length, 1)
            for stretch in range(_STRETCHES):
                if (inside := (index == stretch) & (within <= 1 - _GAP + 1e-9)).any():
                    yield replace(
                        sample,
                        group=f"{deck}, stretch {stretch + 1}",
                        digest=f"{sample.digest}:{stretch}",
                        inputs=sample.inputs.subset(inside),
                        labels=sample.labels[inside],
                        count=int(inside.sum()),
                    )
