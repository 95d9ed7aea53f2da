"""Reads and checks labelled photos, so that every fault is named before training starts."""

import hashlib
import os
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np

from edgedeck.core.console import note, track
from edgedeck.core.errors import EdgedeckError, read_each
from edgedeck.sensors.photo import read_class_mask, read_mask, read_photo
from edgedeck.tasks.dataset import LabelledData, Sample, given_splits, without_copies
from edgedeck.tasks.images import ImageCache
from edgedeck.tasks.segmentation.data.layouts import Pair, find_pairs
from edgedeck.tasks.segmentation.data.matching import original_of
from edgedeck.tasks.segmentation.data.rasterize import Rasterized, as_labelled, read_rasterized
from edgedeck.tasks.unlabelled import prefer_labelled


def read_labelled(
    path: Path, labels_needed: bool = True, classes: Sequence[str] = ()
) -> LabelledData:
    """The photos under a folder or in a manifest. A photo with no group is its own.

    With the `classes` of a user's own model, a mask holds their numbers.
    """
    pairs = find_pairs(path, labels_needed, classes)
    root = path.parent if path.is_file() else path
    decode = partial(_decode, root=root, cache=ImageCache(), classes=len(classes))
    decoded = read_each("The data can't be used as it is.", decode, track(pairs, "Reading"))
    if not (samples := [sample for sample in decoded if sample]):
        raise EdgedeckError(f"{path}: every photo is ignored whole, so nothing is left to use.")
    splits = [(s, pair.split) for s, pair in zip(decoded, pairs, strict=True) if s and pair.split]
    given = given_splits(splits, "group")
    return LabelledData(
        path=path.resolve(),
        samples=without_copies(prefer_labelled(samples), given),
        given=given,
        simulated=any(pair.simulated for pair in pairs),
        groups_are_named=any(pair.group for pair in pairs),
        has_labels=any(sample.labelled for sample in samples),
    )


def _decode(pair: Pair, root: Path, cache: ImageCache, classes: int) -> Sample | None:
    rgb, mask, ignored = _read_pair(pair, classes)
    path = Path(os.path.normpath(pair.image))
    name = pair.name or (path.relative_to(root) if path.is_relative_to(root) else path).as_posix()
    if ignored is not None and ignored.all():
        note(f"Leaving out {name}: all of it is to be ignored.")
        return None
    group = pair.group or (original_of(name) if pair.drawn else name)
    digest = hashlib.sha256(rgb.data).hexdigest()[:16]
    stored = None if ignored is None else cache.add(ignored)
    return Sample(
        name, group, digest, cache.add(rgb), cache.add(mask), ignored=stored,
        approximate=pair.approximate or pair.known == "cracked", clear=pair.known == "clear",
        labelled=bool(pair.mask or pair.known),
    )  # fmt: skip


def _read_pair(pair: Pair, classes: int) -> Rasterized:
    if pair.drawn:
        return read_rasterized(pair.image, *pair.drawn)
    rgb = read_photo(pair.image)
    if pair.mask is None:
        return rgb, np.zeros(rgb.shape[:2], np.bool_), None
    if not pair.mask.is_file():
        raise EdgedeckError(
            f"{pair.image}: its mask {pair.mask} is missing. If it has none, take its row out of "
            "the manifest and move the photo to a folder named unlabelled/."
        )
    mask = read_class_mask(pair.mask, classes) if classes else read_mask(pair.mask).view(np.uint8)
    if mask.shape != rgb.shape[:2]:
        raise EdgedeckError(
            f"{pair.mask}: is {mask.shape[1]} x {mask.shape[0]}, but {pair.image.name} is "
            f"{rgb.shape[1]} x {rgb.shape[0]} when upright. They must be the same size."
        )
    return as_labelled(rgb, mask, classes)
