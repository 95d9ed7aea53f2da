"""Compares two reviewed scans of one deck."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import shapely

from edgedeck.core.errors import EdgedeckError
from edgedeck.scan.changes.on_deck import compare_decks
from edgedeck.scan.changes.photos import PhotoChanges, compare_photos
from edgedeck.scan.changes.pictures import ScannedPhoto, scanned_photos
from edgedeck.scan.changes.result import ChangeMap, Comparison
from edgedeck.scan.deck.result import DeckResult
from edgedeck.scan.findings import Findings
from edgedeck.scan.issuing import open_scan

_MIN_OUTLINE_IOU, _SPACING_TOLERANCE = 0.9, 0.1
_DATE = re.compile(r"\b(19|20)\d\d([-./]\d\d?){0,2}\b")


def compare(old: Path, new: Path, same_deck: bool = False) -> tuple[Comparison, ChangeMap | None]:
    """Compare two scans, each as it was reviewed.

    Args:
        old: The earlier scan's folder.
        new: The later scan's folder.
        same_deck: Whether to continue even if the surveys seem to be of different decks.

    Returns:
        What changed, and a map of that if the scans share part of a plan.

    Raises:
        EdgedeckError: If the scans are of different decks, or have nothing in common.
    """
    (first, before), (second, after) = open_scan(old), open_scan(new)
    if before.deck and after.deck and not same_deck:
        for sign in _signs_of_two_decks((first, second), (before.deck, after.deck)):
            raise EdgedeckError(
                f"{old} and {new} are of different decks: {sign}. If they aren't, give --same-deck."
            )
    result = Comparison(
        old=str(old),
        new=str(new),
        units=after.summary.units,
        simulated=before.summary.simulated_photos or after.summary.simulated_photos,
        warnings=list(_setup_warnings(first, second)),
    )
    photos = (scanned_photos(old, first, before), scanned_photos(new, second, after))
    paired, drawn = compare_photos(result, *photos), None
    if before.deck and after.deck:
        drawn = compare_decks(result, (before.deck, after.deck), photos, paired)
    for folder, scan_photos in zip((old, new), photos, strict=True):
        result.warnings += _left_out(folder, scan_photos, paired, on_plan=bool(drawn))
    if before.summary.classified or after.summary.classified:
        result.warnings.append("Findings of classes other than cracks aren't compared.")
    if not (result.common_m2 or result.pairs or result.not_comparable):
        raise EdgedeckError(
            f"{old} and {new} have nothing to compare: no place that both surveyed with the same "
            "sensor, and no two photos of cracks that show the same concrete."
        )
    return result, drawn if result.common_m2 else None


def _signs_of_two_decks(findings: Sequence[Findings], decks: Sequence[DeckResult]) -> Iterator[str]:
    names = [deck.summary.name for deck in decks]
    words = {tuple(re.findall(r"[^\W_]+", _DATE.sub("", name.casefold()))) for name in names}
    if all(each.is_named for each in findings) and len(words) > 1:
        yield f"one is {names[0]!r} and the other {names[1]!r}"
    if all(deck.summary.outline_was_given for deck in decks):
        first, second = (shapely.make_valid(shapely.Polygon(d.plan.deck.edge)) for d in decks)
        if (alike := (first & second).area / (first | second).area) < _MIN_OUTLINE_IOU:
            yield f"their outlines share only {alike:.0%}"
    spacings = [[e.bar_spacing_m for e in d.summary.lines if e.bar_spacing_m] for d in decks]
    if all(spacings):
        old, new = (1000 * np.median(each) for each in spacings)
        if abs(new / old - 1) > _SPACING_TOLERANCE:
            yield f"their bars are {old:.0f} and {new:.0f} mm apart"


def _setup_warnings(old: Findings, new: Findings) -> Iterator[str]:
    models = [{k: v.trained_on for k, v in each.summary.models.items()} for each in (old, new)]
    if len({trained_on["crack"] for trained_on in models if "crack" in trained_on}) > 1:
        yield "Different models marked the cracks, which can look like change. Scan both with one."
    if old.survey.settings != new.survey.settings:
        yield "The surveys have different [settings], which can look like change."
    if not all(each.survey.deck for each in (old, new)) and old.deck and new.deck:
        yield "A survey has no [deck], so nothing shows that both start from the same corner."


def _left_out(
    folder: Path, photos: Sequence[ScannedPhoto], paired: PhotoChanges, on_plan: bool
) -> Iterator[str]:
    """Warn of the photos that have no partner, and that the plan doesn't compare either."""
    done = {photo for pair in (*paired.compared, *paired.refused) for photo in pair}
    alone = [photo for photo in photos if photo not in done]
    if left := [p.name for p in alone if p.doubts or not (on_plan and p.corners)]:
        named = ", ".join(left[:8]) + ", and others" * (len(left) > 8)
        yield (
            f"Photos of {folder} that weren't compared, as none in the other scan was found to "
            f"show the same concrete: {len(left)} ({named})."
        )
