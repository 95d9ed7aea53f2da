"""Reads and checks labelled photos, so that every fault is named before training starts."""

import hashlib
import os
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from edgedeck.core.console import note, track
from edgedeck.core.errors import EdgedeckError, error_listing
from edgedeck.sensors.photo import read_mask, read_photo
from edgedeck.store.records import Split
from edgedeck.tasks.dataset import LabelledData, Sample, without_copies
from edgedeck.tasks.segmentation.data.cache import ImageCache
from edgedeck.tasks.segmentation.data.layouts import Pair, find_pairs
from edgedeck.tasks.segmentation.data.matching import original_of
from edgedeck.tasks.segmentation.data.rasterize import Rasterized, read_rasterized


def read_labelled(path: Path, labels_needed: bool = True) -> LabelledData:
    """The photos under a folder or in a manifest. A photo with no group is its own."""
    pairs = find_pairs(path, labels_needed)
    root = path.parent if path.is_file() else path
    decoded = _decode(pairs, root)
    if not decoded:
        raise EdgedeckError(f"{path}: every photo is ignored whole, so nothing is left to use.")
    samples, given = [sample for _, sample in decoded], _given_splits(decoded)
    return LabelledData(
        path=path.resolve(),
        samples=without_copies(samples, given),
        given=given,
        simulated=any(pair.simulated for pair in pairs),
        groups_are_named=any(pair.group for pair in pairs),
        has_labels=any(pair.mask for pair in pairs),
    )


def _decode(pairs: Sequence[Pair], root: Path) -> list[tuple[Pair, Sample]]:
    samples, problems, cache = [], [], ImageCache()
    for pair in track(pairs, "Reading"):
        try:
            rgb, mask, ignored = _read_pair(pair)
        except EdgedeckError as error:
            problems.append(str(error))
            continue
        path = Path(os.path.normpath(pair.image))
        name = (path.relative_to(root) if path.is_relative_to(root) else path).as_posix()
        name = pair.name or name
        if ignored is not None and ignored.all():
            note(f"Leaving out {name}: all of it is to be ignored.")
            continue
        group = pair.group or (original_of(name) if pair.drawn else name)
        digest = hashlib.sha256(rgb.data).hexdigest()[:16]
        stored = None if ignored is None else cache.add(ignored)
        sample = Sample(name, group, digest, cache.add(rgb), cache.add(mask), ignored=stored)
        samples.append((pair, sample))
    if problems:
        raise error_listing("The data can't be used as it is.", problems)
    return samples


def _read_pair(pair: Pair) -> Rasterized:
    if pair.drawn:
        return read_rasterized(pair.image, *pair.drawn)
    rgb = read_photo(pair.image)
    if pair.mask is None:
        return rgb, np.zeros(rgb.shape[:2], np.bool_), None
    if not pair.mask.is_file():
        raise EdgedeckError(f"{pair.image}: its mask {pair.mask} is missing.")
    mask = read_mask(pair.mask)
    if mask.shape != rgb.shape[:2]:
        raise EdgedeckError(
            f"{pair.mask}: is {mask.shape[1]} x {mask.shape[0]}, but {pair.image.name} is "
            f"{rgb.shape[1]} x {rgb.shape[0]} when upright. They must be the same size."
        )
    return rgb, mask, None


def _given_splits(decoded: Sequence[tuple[Pair, Sample]]) -> dict[str, Split]:
    first: dict[str, tuple[Split, str]] = {}
    problems = []
    for pair, sample in decoded:
        if pair.split:
            split, name = first.setdefault(sample.group, (pair.split, sample.name))
            if split != pair.split:
                problems.append(
                    f"group {sample.group}: {name} is in {split}, {sample.name} in {pair.split}"
                )
    if problems:
        raise error_listing("A group must lie in one split, or its scores would flatter.", problems)
    return {group: split for group, (split, _) in first.items()}
