"""Finds labelled radar lines, preprocesses them into a disk cache, and groups them by deck."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from pathlib import Path

import numpy as np

from edgedeck.core.arrays import chunks
from edgedeck.core.console import note, track
from edgedeck.core.errors import EdgedeckError, read_each
from edgedeck.core.files import list_files
from edgedeck.sensors.labels.deck import NOT_SOUNDED
from edgedeck.sensors.npz import SCAN_OUTPUTS, scratch_folder
from edgedeck.sensors.survey.record import SURVEY_FILE
from edgedeck.sensors.table import as_label
from edgedeck.store.records import Split
from edgedeck.store.spec import DeckPreprocessing
from edgedeck.tasks import dataset
from edgedeck.tasks.dataset import SPLIT_WORDS, SPLITS, LabelledData, Sample
from edgedeck.tasks.delamination.data.line import WHERE, Line, part, stretches
from edgedeck.tasks.delamination.data.npz import read_npz
from edgedeck.tasks.delamination.data.sdnet import SETTINGS, ThermalPlan, read_plan, read_sheet
from edgedeck.tasks.delamination.data.soundings import read_sounded
from edgedeck.tasks.delamination.readings import CachedReadings, RawLine, ReadingCache, preprocess

_CHUNK = 256
_PlanOf = Callable[[Path], ThermalPlan | None]


@dataclass(frozen=True)
class _CachedLine:
    """A preprocessed line, with the metadata from its file and path."""

    sample: Sample
    split: Split | None
    simulated: bool
    deck: object
    """A key shared by the lines of one survey or subfolder, which share a typical trace."""


def read_labelled(
    path: Path, settings: DeckPreprocessing, labels_needed: bool = True
) -> LabelledData:
    """Read the radar lines in a file or under a folder.

    Each .npz file counts as one deck, unless it names a group or is in a deck's subfolder.

    Args:
        path: An .npz file, a survey.toml, an SDNET2021 workbook, or a folder of them.
        settings: The preprocessing to apply.
        labels_needed: If false, data with no labels at all is accepted.

    Returns:
        One sample for each line. If there are fewer than four decks and no given splits, the lines
            are cut into stretches.

    Raises:
        EdgedeckError: If a file is invalid, or there are no usable traces.
    """
    root, files = (path.parent, [path]) if path.is_file() else (path, _find(path))
    cache, plan_of = ReadingCache(settings), lru_cache(1)(_thermal_plan)
    read = partial(_read, root=root, cache=cache, plan_of=plan_of, labels_needed=labels_needed)
    by_file = read_each("The data can't be used as it is.", read, track(files, "Reading"))
    lines = [line for members in by_file for line in members]
    by_deck = defaultdict(list)
    for line in lines:
        by_deck[line.deck].append(line.sample.inputs.offsets)
    for members in by_deck.values():
        cache.share_typical(members)
    has_labels = labels_needed or any((line.sample.labels != NOT_SOUNDED).any() for line in lines)
    if not (lines := _sounded(lines) if has_labels else [e for e in lines if e.sample.count]):
        cause = "was sounded, so there is nothing to learn" if has_labels else "holds a signal"
        raise EdgedeckError(f"{path}: no trace here {cause}.")

    given = dataset.given_splits([(line.sample, line.split) for line in lines], "deck")
    samples = [replace(line.sample, labelled=has_labels) for line in lines]
    samples = dataset.without_copies(samples, given)
    decks = {sample.group for sample in samples}
    if len(decks) < len(SPLITS) and not given:
        note(f"The splits need 4 decks, and there are {len(decks)}, so each is cut into stretches.")
        samples = stretches(samples)
    simulated = any(line.simulated for line in lines)
    return LabelledData(path.resolve(), samples, given, simulated, groups_are_named=False)


def _sounded(lines: Sequence[_CachedLine]) -> list[_CachedLine]:
    """Keep only the traces that have a label from sounding, and the lines that have any."""
    parts = [replace(e, sample=part(e.sample, e.sample.labels != NOT_SOUNDED)) for e in lines]
    kept = [line for line in parts if line.sample.count]
    if 0 < len(kept) < len(parts):
        note(f"Leaving out the files with no sounded trace: {len(parts) - len(kept)}.")
    return kept


def _find(folder: Path) -> list[Path]:
    if not folder.is_dir():
        raise EdgedeckError(f"{folder}: no such folder.")
    files = [
        file
        for file in list_files(folder)
        if file.name not in SCAN_OUTPUTS
        and (file.suffix.lower() == ".npz" or _is_sheet(file) or file.name.lower() == SURVEY_FILE)
    ]
    if not files:
        raise EdgedeckError(
            f"{folder}: holds no .npz files, no survey.toml, and none of SDNET2021's "
            "FILE____NNN.xlsx. "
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
    note(f"{folder}: has no {SETTINGS} to locate a thermal picture, so using radar alone.")
    return None


def _read(
    file: Path, root: Path, cache: ReadingCache, plan_of: _PlanOf, labels_needed: bool
) -> list[_CachedLine]:
    name = file.relative_to(root)
    folders = list(map(as_label, name.parts[:-1]))
    split = next((SPLIT_WORDS[word] for word in folders if word in SPLIT_WORDS), None)
    deck = "/".join(word for word in folders if word not in SPLIT_WORDS)
    by_folder = file.suffix.lower() in (".xlsx", ".toml")
    default_group = as_label(root.resolve().name if by_folder else name.with_suffix("").as_posix())

    def cached(source: Path, line: Line) -> _CachedLine:
        rows, digest = _preprocess(line, source, cache)
        where = np.empty(len(rows), WHERE)
        where["trace"] = range(len(rows))
        where["station"] = np.linspace(0, 1, len(rows)) if line.station is None else line.station
        shown = source.relative_to(root) if source.is_relative_to(root) else source
        group = line.group or deck or default_group
        sample = Sample(shown.as_posix(), group, digest, rows, line.labels, where=where)
        alive = np.asarray(rows.present.any(axis=1))
        deck_path = file.parent if deck or by_folder else file
        return _CachedLine(part(sample, alive), split, line.simulated, (deck_path, line.group))

    if file.suffix.lower() == ".toml":
        return [cached(*entry) for entry in read_sounded(file, labels_needed)]
    if file.suffix.lower() == ".xlsx":
        return [cached(file, read_sheet(file, plan_of(file.parent)))]
    with scratch_folder() as scratch:
        return [cached(file, read_npz(file, scratch, labels_needed))]


def _preprocess(line: Line, file: Path, cache: ReadingCache) -> tuple[CachedReadings, str]:
    """Cache a line's readings, and return them with a digest of its raw traces."""
    count, names = len(line.labels), (f"{file}: ascan", f"{file}: patch")
    raw, digest = RawLine(count, line.traces, line.window_ns, line.patches, names), hashlib.sha256()
    offsets = np.concatenate([cache.add(rows) for rows in preprocess(raw, cache.settings)])
    for rows in chunks(count, _CHUNK):
        digest.update(np.ascontiguousarray(line.traces(rows), np.float32).data)
    return CachedReadings(cache, offsets), digest.hexdigest()[:16]
