"""Reads and validates labelled photos, so that every problem is reported before training starts."""

import hashlib
import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import numpy as np

from edgedeck.core.console import note, track
from edgedeck.core.errors import EdgedeckError, read_each
from edgedeck.sensors.labels.masks import MaskConvention, read_mask
from edgedeck.sensors.photo import exif_orientation, read_photo, turn_upright
from edgedeck.tasks.dataset import LabelledData, Sample, given_splits, without_copies
from edgedeck.tasks.images import ImageCache
from edgedeck.tasks.segmentation.data.label_map import LabelMap
from edgedeck.tasks.segmentation.data.layouts import Pair, find_pairs
from edgedeck.tasks.segmentation.data.matching import original_of
from edgedeck.tasks.segmentation.data.rasterize import Rasterized, as_labelled, read_rasterized

_MAX_SHARE, _MAX_SHARE_IF_STATED = 0.5, 0.8
"""The largest share of a mask that may be crack, without and with a stated `mask_background`."""


def read_labelled(
    path: Path, labels_needed: bool = True, classes: Sequence[str] = ()
) -> LabelledData:
    """Read labelled photos. A photo with no group forms a group of its own.

    Args:
        path: A folder, a manifest, or one label file.
        labels_needed: If false, unlabelled photos are read too, with `Sample.labelled` false.
        classes: The classes of a user's own model, whose numbers the masks hold.

    Raises:
        EdgedeckError: If the data is invalid. The message lists the problems by file.
    """
    pairs = find_pairs(path, labels_needed, classes)
    root = path.parent if path.is_file() else path
    label_map = LabelMap.read(root, classes)
    masks = [pair.mask for pair in pairs if pair.mask and not pair.drawn]
    convention = label_map.mask_convention(track(masks, "Checking masks"))
    read = partial(_read_pair, label_map=label_map, convention=convention)
    decode = partial(_decode, read=read, root=root, cache=ImageCache())
    decoded = read_each("The data can't be used as it is.", decode, track(pairs, "Reading"))
    if not (samples := [sample for sample in decoded if sample]):
        raise EdgedeckError(f"{path}: every pixel is marked as ignored, so nothing is left to use.")
    splits = [(s, pair.split) for s, pair in zip(decoded, pairs, strict=True) if s and pair.split]
    given = given_splits(splits, "group")
    return LabelledData(
        path=path.resolve(),
        samples=without_copies(samples, given),
        given=given,
        simulated=any(pair.simulated for pair in pairs),
        groups_are_named=any(pair.group for pair in pairs),
    )


def _decode(
    pair: Pair, read: Callable[[Pair], Rasterized], root: Path, cache: ImageCache
) -> Sample | None:
    rgb, mask, ignored = read(pair)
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


def _read_pair(pair: Pair, label_map: LabelMap, convention: MaskConvention) -> Rasterized:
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
    mask = read_mask(pair.mask, convention)
    if (orientation := exif_orientation(pair.image)) > 1 and exif_orientation(pair.mask) == 1:
        turned = turn_upright(mask, orientation)
        if turned.shape == rgb.shape[:2] and not np.array_equal(turned, mask):
            if not label_map.drawn_on:
                raise EdgedeckError(
                    f"{pair.mask}: an EXIF tag turns {pair.image.name}, and nothing shows whether "
                    "the mask turns with it. If the mask matches the photo as a viewer shows it, "
                    f'put drawn_on = "upright" in {label_map.path}; if it matches the stored '
                    'pixels, drawn_on = "stored".'
                )
            mask = turned if label_map.drawn_on == "stored" else mask
    if mask.shape != rgb.shape[:2]:
        raise EdgedeckError(
            f"{pair.mask}: is {mask.shape[1]} x {mask.shape[0]}, but {pair.image.name} is "
            f"{rgb.shape[1]} x {rgb.shape[0]} when upright. They must be the same size."
        )
    most = _MAX_SHARE_IF_STATED if label_map.mask_background else _MAX_SHARE
    if label_map.of_cracks and (share := np.mean(mask == 1)) > most:
        raise EdgedeckError(
            f"{pair.mask}: marks {share:.0%} of its pixels as crack, so it looks inverted. Save it "
            f"like the other masks. To allow up to {_MAX_SHARE_IF_STATED:.0%}, state "
            f'mask_background = "dark" or "light" in {label_map.path}.'
        )
    return as_labelled(rgb, mask, convention.classes)
