"""Compares two scans on the deck's plan."""

from collections.abc import Iterator, Sequence

import cv2
import numpy as np

from edgedeck.scan.changes import cracks
from edgedeck.scan.changes.areas import AreaChanges, on_plan
from edgedeck.scan.changes.pairing import Pair
from edgedeck.scan.changes.photos import PhotoChanges
from edgedeck.scan.changes.pictures import ScannedPhoto
from edgedeck.scan.changes.registration import Points
from edgedeck.scan.changes.result import ChangeMap, Comparison, Quantity
from edgedeck.scan.deck.result import DeckResult, PlacedCrack
from edgedeck.sensors.survey.plan import Mask, Plan, picture_to_deck


def compare_decks(
    result: Comparison,
    decks: tuple[DeckResult, DeckResult],
    photos: Sequence[Sequence[ScannedPhoto]],
    paired: PhotoChanges,
) -> ChangeMap:
    """Add to `result` the changes and quantities of the plan, and return their map.

    Args:
        result: The comparison so far.
        decks: The earlier and the later deck.
        photos: The photos of each.
        paired: The outcome of aligning the photos. Those pairs aren't compared again by position.
    """
    old, new = decks
    plan, areas = new.plan, AreaChanges(old, new)
    doubted = [p for group in photos for p in group if p.doubts or not p.result.mm_per_px]
    unfit = plan.covered(p.corners for p in doubted if p.corners) | _overlaps(plan, paired.refused)
    photographed_before = on_plan(old.photographed, old.plan, plan)
    photographed = photographed_before & new.photographed & ~unfit
    before = cracks.not_rejected(old.cracks, list(_rejected(photos[1])), plan)
    after = cracks.not_rejected(new.cracks, list(_rejected(photos[0])), plan)

    drawn = ChangeMap(plan, areas.common | photographed)
    drawn.cracks += [("same", crack.paths) for crack in after]
    for photo, each in paired.changes:
        if photo.corners:
            middle = _to_deck(photo, np.array([[each.change.x_px, each.change.y_px]], float))[0]
            each.change.station_m, each.change.offset_m = middle.round(3).tolist()
            gaps = np.flatnonzero(np.hypot(*np.diff(each.part, axis=0).T) > 3) + 1
            drawn.cracks.append((each.change.change, np.split(_to_deck(photo, each.part), gaps)))
    by_position = photographed & ~_overlaps(plan, paired.compared)
    result.changes += areas.changes(drawn)
    result.changes += cracks.placed_changes(before, after, by_position, drawn)

    result.common_m2 = plan.area_m2(drawn.common)
    if areas.common.any():
        suspect = map(plan.area_m2, (areas.before, areas.after))
        result.quantities["suspect_m2"] = Quantity.of(*suspect)
    lengths = [cracks.length_m(group, plan, photographed) for group in (before, after)]
    if photographed.any() or any(lengths):
        result.quantities["crack_length_m"] = Quantity.of(*lengths)
    # A state holds only for the sensors that covered a place, so those must be the same.
    alike = drawn.common & (photographed_before == new.photographed) & ~unfit
    for source in ("radar", "thermal"):
        alike &= on_plan(old.covered[source], old.plan, plan) == new.covered[source]
    both = (on_plan(old.states, old.plan, plan), new.states)
    for state in (1, 2, 3) if alike.any() else ():
        sizes = (plan.area_m2(alike & (states == state)) for states in both)
        result.quantities[f"state_{state}_m2"] = Quantity.of(*sizes)
    return drawn


def _overlaps(plan: Plan, pairs: Sequence[Pair]) -> Mask:
    """Return the cells that both photos of any pair cover."""
    cells = np.zeros(plan.shape, np.bool_)
    for old, new in pairs:
        if old.corners and new.corners:
            cells |= plan.covered([old.corners]) & plan.covered([new.corners])
    return cells


def _rejected(photos: Sequence[ScannedPhoto]) -> Iterator[PlacedCrack]:
    for photo in photos:
        for crack in photo.rejected if photo.corners else ():
            paths = [_to_deck(photo, np.array(path, float)) for path in crack.paths]
            yield PlacedCrack(crack, photo.name, paths, 0)


def _to_deck(photo: ScannedPhoto, pixels: Points) -> Points:
    assert photo.corners
    to_deck = picture_to_deck(photo.corners, photo.result.height, photo.result.width)
    return np.asarray(cv2.perspectiveTransform(pixels[None], to_deck)[0], float)
