"""Compares the photos of two scans, pair by pair."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import cv2
import numpy as np

from edgedeck.core.console import track
from edgedeck.scan.changes import pairing
from edgedeck.scan.changes.pairing import Pair
from edgedeck.scan.changes.photo_cracks import CrackChange, compare_pair
from edgedeck.scan.changes.pictures import (
    NotComparableError,
    Pixels,
    ScannedPhoto,
    TooLargeError,
)
from edgedeck.scan.changes.registration import NO_MATCH, Features, Points, Registration
from edgedeck.scan.changes.result import Comparison, NotComparable, PhotoPair, Quantity
from edgedeck.sensors.photo import encode

MOST_CROPS = 200
"""The most changes that get pictures, so that the report stays small enough to email."""

_MAX_SCALE_RATIO = 1.15
_CROP_SIDE, _CROP_MARGIN, _SMALLEST_CROP = 520, 70, 260
_HIGHLIGHT = (255, 214, 0)


@dataclass
class PhotoChanges:
    """Lists the photo pairs that were compared or refused, so that the plan skips them."""

    compared: list[Pair] = field(default_factory=list)
    refused: list[Pair] = field(default_factory=list)
    changes: list[tuple[ScannedPhoto, CrackChange]] = field(default_factory=list)
    """Each change, with the later photo."""


def compare_photos(
    result: Comparison, old: Sequence[ScannedPhoto], new: Sequence[ScannedPhoto]
) -> PhotoChanges:
    """Add to `result` the changes in photos, and the pairs that can't be compared.

    Photos of the same name are tried first, and those that are left are matched by what they show.
    """
    paired, reasons = PhotoChanges(), dict[Pair, str]()
    settled: set[ScannedPhoto] = set()

    def attempt(pair: Pair, is_named: bool) -> None:
        registered = False
        try:
            pictures = [photo.read() for photo in pair]
            before, after = map(Features.of, pictures)
            size = (pair[1].result.width, pair[1].result.height)
            registration, registered = Registration.of(before, after, size), True
            _add_pair(result, paired, pair, pictures, registration)
        except NotComparableError as error:
            is_placed = all(photo.corners for photo in pair)
            if isinstance(error, TooLargeError) and is_placed and not _unfit_reason(pair):
                return  # The plan compares them by position.
            registered &= str(error) != NO_MATCH  # Another photo may share more with either.
            if is_named or registered:
                reasons[pair] = _unfit_reason(pair) or str(error)
        if registered:
            settled.update(pair)

    for pair in track(pairing.by_name(old, new), "Comparing photos"):
        attempt(pair, is_named=True)
    left = ([photo for photo in scan_photos if photo not in settled] for scan_photos in (old, new))
    for pair in track(pairing.by_content(*left), "Comparing photos"):
        if settled.isdisjoint(pair) and pair not in reasons:
            attempt(pair, is_named=False)

    compared = {photo for pair in paired.compared for photo in pair}
    paired.refused = [pair for pair in reasons if not compared.issuperset(pair)]
    result.not_comparable = [
        NotComparable(old_photo=was.name, new_photo=now.name, reason=reasons[was, now])
        for was, now in paired.refused
    ]
    result.common_photos = len(result.pairs)
    if result.pairs:
        lengths = np.sum([(p.old_length_m, p.new_length_m) for p in result.pairs], axis=0)
        result.quantities["photo_crack_length_m"] = Quantity.of(*lengths.tolist())
    return paired


def _unfit_reason(pair: Pair) -> str:
    """Say why a photo of the pair can't show a change, or return an empty string."""
    for which, photo in zip(("earlier", "later"), pair, strict=True):
        if not photo.result.mm_per_px:
            return f"The {which} photo has no scale. Scan it again with --mm-per-px."
        if photo.doubts:
            return f"The {which} photo may hide cracks: {', '.join(photo.doubts).lower()}."
    return ""


def _add_pair(
    result: Comparison,
    found: PhotoChanges,
    pair: Pair,
    pictures: Sequence[Pixels],
    registration: Registration,
) -> None:
    old, new = pair
    if reason := _unfit_reason(pair):
        raise NotComparableError(reason)
    assert old.result.mm_per_px and new.result.mm_per_px
    outcome = compare_pair(old, new, pictures, registration)
    implied = old.result.mm_per_px * registration.zoom
    if not 1 / _MAX_SCALE_RATIO < implied / new.result.mm_per_px < _MAX_SCALE_RATIO:
        result.warnings.append(
            f"{new.name} has a scale of {new.result.mm_per_px:.3g} mm a pixel, but that of the "
            f"earlier photo makes it {implied:.3g}. Both are measured by the later scale; check it."
        )
    for each in outcome.changes:
        if len(result.crops) < MOST_CROPS:
            result.crops[len(result.changes)] = _crops((outcome.aligned, pictures[1]), each.part)
        result.changes.append(each.change)
        found.changes.append((new, each))
    result.common_cracks += outcome.cracks
    result.pairs.append(
        PhotoPair(
            old_photo=old.name,
            new_photo=new.name,
            common_m2=round(int(outcome.common.sum()) * (new.result.mm_per_px / 1000) ** 2, 4),
            common_share=round(float(outcome.common.mean()), 3),
            old_length_m=round(outcome.lengths_m[0], 4),
            new_length_m=round(outcome.lengths_m[1], 4),
        )
    )
    found.compared.append(pair)


def _crops(pictures: Sequence[Pixels], part: Points) -> list[bytes]:
    """Cut the same piece out of two aligned photos, as JPEGs, and outline the part that changed."""
    size = np.array(pictures[0].shape[1::-1])
    side = max(np.ptp(part, axis=0).max() + 2 * _CROP_MARGIN, _SMALLEST_CROP)
    extent = np.minimum(np.maximum(np.ptp(part, axis=0) + 2 * _CROP_MARGIN, 0.75 * side), size)
    middle = (part.min(axis=0) + part.max(axis=0)) / 2
    left, top = corner = np.clip(middle - extent / 2, 0, size - extent).astype(int)
    width, height = extent.astype(int)
    zoom = _CROP_SIDE / max(width, height)
    shown = (max(round(width * zoom), 1), max(round(height * zoom), 1))
    # An outline leaves the crack itself in view.
    near = np.zeros(shown[::-1], np.uint8)
    for x, y in np.unique(((part - corner + 0.5) * zoom).astype(int), axis=0).tolist():
        cv2.circle(near, (x, y), round(max(10 * zoom, 10)), (1,), -1)
    outlines = cv2.findContours(near, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]
    crops = []
    for picture in pictures:
        method = cv2.INTER_AREA if zoom < 1 else cv2.INTER_CUBIC
        crop = cv2.resize(
            picture[top : top + height, left : left + width], shown, None, 0, 0, method
        )
        cv2.drawContours(crop, outlines, -1, _HIGHLIGHT, 2, cv2.LINE_AA)
        crops.append(encode(np.asarray(crop, np.uint8), ".jpg"))
    return crops
