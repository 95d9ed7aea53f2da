"""Reads and checks labelled photos, so that every fault is named before training starts."""

import hashlib
import math
import os
import tempfile
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from edgedeck.core.console import track
from edgedeck.core.errors import EdgedeckError, listed
from edgedeck.runtime.records import Split
from edgedeck.sensors.photo import read_mask, read_photo
from edgedeck.tasks.crack.layouts import Pair, find_pairs
from edgedeck.tasks.dataset import Dataset, Labelled, Sample, without_copies


def read_labelled(path: Path) -> Labelled:
    """The photos under a folder or in a manifest. A photo with no group is its own."""
    pairs = find_pairs(path)
    root = path.parent if path.is_file() else path
    samples = _decode(pairs, root)
    given = _given_splits(pairs, samples)
    return Labelled(
        path=path.resolve(),
        samples=without_copies(samples, given),
        given=given,
        simulated=any(pair.simulated for pair in pairs),
        groups_are_named=any(pair.group for pair in pairs),
    )


def check(dataset: Dataset) -> None:
    for name in ("train", "select", "calibrate"):
        if not any(sample.labels.any() for sample in dataset.splits[name]):
            raise EdgedeckError(
                f"{dataset.provenance.path}: the {name} split holds no crack. "
                "Check the labels, or choose the splits in a manifest."
            )


def _decode(pairs: Sequence[Pair], root: Path) -> list[Sample]:
    """Decodes once into a mapped temporary file, so that the data needn't fit in memory."""
    found, problems = [], []
    with tempfile.TemporaryFile() as store:
        for pair in track(pairs, "Reading"):
            try:
                rgb, mask = _read_pair(pair)
            except EdgedeckError as error:
                problems.append(str(error))
                continue
            found.append((pair, hashlib.sha256(rgb.data).hexdigest()[:16], store.tell(), rgb.shape))
            store.write(rgb.data)
            store.write(np.ascontiguousarray(mask).data)
        if problems:
            raise listed("The data can't be used as it is.", problems)
        store.flush()
        pixels = np.asarray(np.memmap(store, mode="r"))
    samples = []
    for pair, digest, start, shape in found:
        end = start + math.prod(shape)
        name = Path(os.path.normpath(pair.image))
        name = name.relative_to(root) if name.is_relative_to(root) else name
        rgb = pixels[start:end].reshape(shape)
        mask = pixels[end : end + shape[0] * shape[1]].view(np.bool_).reshape(shape[:2])
        samples.append(Sample(name.as_posix(), pair.group or name.as_posix(), digest, rgb, mask))
    return samples


def _read_pair(pair: Pair) -> tuple[NDArray[np.uint8], NDArray[np.bool_]]:
    rgb = read_photo(pair.image)
    if not pair.mask.is_file():
        raise EdgedeckError(f"{pair.image}: its mask {pair.mask} is missing.")
    mask = read_mask(pair.mask)
    if mask.shape != rgb.shape[:2]:
        raise EdgedeckError(
            f"{pair.mask}: is {mask.shape[1]} x {mask.shape[0]}, but {pair.image.name} is "
            f"{rgb.shape[1]} x {rgb.shape[0]} when upright. They must be the same size."
        )
    return rgb, mask


def _given_splits(pairs: Sequence[Pair], samples: Sequence[Sample]) -> dict[str, Split]:
    first: dict[str, tuple[Split, str]] = {}
    problems = []
    for pair, sample in zip(pairs, samples, strict=True):
        if pair.split:
            split, name = first.setdefault(sample.group, (pair.split, sample.name))
            if split != pair.split:
                problems.append(
                    f"group {sample.group}: {name} is in {split}, {sample.name} in {pair.split}"
                )
    if problems:
        raise listed("A group must lie in one split, or its scores would flatter.", problems)
    return {group: split for group, (split, _) in first.items()}
