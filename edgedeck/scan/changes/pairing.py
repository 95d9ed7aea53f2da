"""Finds the photo of the earlier scan that each photo of the later one may repeat."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from pathlib import PurePosixPath

import cv2
import numpy as np
import shapely

from edgedeck.core.console import track
from edgedeck.scan.changes.pictures import NotComparableError, ScannedPhoto
from edgedeck.scan.changes.registration import Features

_MIN_OVERLAP = 0.25  # A share of the smaller photo's area on the deck.
_MAX_FEATURES, _FEWEST_VOTES, _LOWE_RATIO = 600, 5, 0.75
_PROPOSALS = 2  # The pairs proposed per later photo. Each one costs a registration.

Pair = tuple[ScannedPhoto, ScannedPhoto]


def by_name(old: Sequence[ScannedPhoto], new: Sequence[ScannedPhoto]) -> list[Pair]:
    """Pair the photos that have the same name, unless their corners put them far apart."""
    before, after = _keyed(old), _keyed(new)
    pairs = ((before[key], photo) for key, photo in after.items() if key in before)
    return [pair for pair in pairs if _may_overlap(*pair)]


def by_content(old: Sequence[ScannedPhoto], new: Sequence[ScannedPhoto]) -> list[Pair]:
    """Propose pairs whatever their names, the likeliest first. A photo can be in several.

    Each feature of a later photo votes for the earlier photo that has the nearest one.
    """
    if not (old and new):
        return []
    before = [_descriptors(photo) for photo in track(old, "Reading the earlier photos")]
    owners = np.repeat(np.arange(len(old)), list(map(len, before)))
    if len(owners) < _FEWEST_VOTES:
        return []
    cv2.setRNGSeed(0)  # FLANN builds its trees at random.
    matcher = cv2.FlannBasedMatcher({"algorithm": 1, "trees": 2}, {"checks": 64})
    matcher.add([np.vstack(before).astype(np.float32)])
    proposed: Counter[Pair] = Counter()
    for photo in track(new, "Reading the later photos"):
        descriptors = _descriptors(photo).astype(np.float32)
        votes = Counter(
            (old[owners[best.trainIdx]], photo)
            # Compare with the third nearest, as two earlier photos may show the same place.
            for best, *_, third in (matcher.knnMatch(descriptors, k=3) if len(descriptors) else ())
            if best.distance < _LOWE_RATIO * third.distance
        )
        likely = [each for each in votes.most_common() if _may_overlap(*each[0])]
        proposed.update(dict(likely[:_PROPOSALS]))
    return [pair for pair, count in proposed.most_common() if count >= _FEWEST_VOTES]


def _descriptors(photo: ScannedPhoto) -> np.ndarray:
    with suppress(NotComparableError):
        return Features.of(photo.read()).descriptors[:_MAX_FEATURES].copy()
    return np.zeros((0, 128), np.uint8)


def _may_overlap(old: ScannedPhoto, new: ScannedPhoto) -> bool:
    if not (old.corners and new.corners):
        return True
    first, second = shapely.Polygon(old.corners), shapely.Polygon(new.corners)
    return bool((first & second).area > _MIN_OVERLAP * min(first.area, second.area))


def _keyed(photos: Sequence[ScannedPhoto]) -> dict[str, ScannedPhoto]:
    """Key photos by their file stems where those are unique, since folders differ by year."""
    paths = [PurePosixPath(photo.name.casefold()) for photo in photos]
    stems = Counter(path.stem for path in paths)
    keys = (path.stem if stems[path.stem] == 1 else str(path) for path in paths)
    return dict(zip(keys, photos, strict=True))
