"""Sets two reviewed scans of one deck side by side."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePosixPath

import numpy as np
import shapely

from edgedeck.core.errors import EdgedeckError
from edgedeck.scan.changes.areas import AreaChanges, on_plan
from edgedeck.scan.changes.cracks import photo_change, placed_changes
from edgedeck.scan.changes.result import ChangeMap, Comparison, Quantity
from edgedeck.scan.cracks.result import PhotoResult
from edgedeck.scan.deck.result import DeckResult
from edgedeck.scan.findings import Findings
from edgedeck.scan.issuing import open_scan
from edgedeck.scan.result import Summary

_SAME_OUTLINE, _SAME_BARS, _SAME_VIEW = 0.9, 0.1, 1.25
_DATE = re.compile(r"\b(19|20)\d\d([-./]\d\d?){0,2}\b")


def compare(old: Path, new: Path, same_deck: bool = False) -> tuple[Comparison, ChangeMap | None]:
    (first, before), (second, after) = open_scan(old), open_scan(new)
    if before.deck and after.deck and not same_deck:
        for sign in _differences((first, second), (before.deck, after.deck)):
            raise EdgedeckError(
                f"{old} and {new} are of different decks: {sign}. If they aren't, give --same-deck."
            )
    result, drawn = Comparison(
        old=str(old),
        new=str(new),
        units=after.summary.units,
        simulated=before.summary.simulated_photos or after.summary.simulated_photos,
        warnings=list(_cautions(first, second)),
    ), None  # fmt: skip
    if before.deck and after.deck:
        drawn = _on_plan(result, before.deck, after.deck)
    placed = [set(f.deck.photos) if f.deck and drawn else set() for f in (first, second)]
    _by_name(result, before.summary, after.summary, placed)
    if not (result.common_m2 or result.common_photos):
        raise EdgedeckError(
            f"{old} and {new} have nothing to compare: no place that both surveyed with the same "
            "sensor, and no photo with a scale under the same name."
        )
    return result, drawn if result.common_m2 else None


def _differences(findings: Sequence[Findings], decks: Sequence[DeckResult]) -> Iterator[str]:
    names = [deck.summary.name for deck in decks]
    words = {tuple(re.findall(r"[^\W_]+", _DATE.sub("", name.casefold()))) for name in names}
    if all(each.is_named for each in findings) and len(words) > 1:
        yield f"one is {names[0]!r} and the other {names[1]!r}"
    if all(deck.summary.outline_was_given for deck in decks):
        first, second = (shapely.make_valid(shapely.Polygon(d.plan.deck.edge)) for d in decks)
        if (alike := (first & second).area / (first | second).area) < _SAME_OUTLINE:
            yield f"their outlines share only {alike:.0%}"
    spacings = [[e.bar_spacing_m for e in d.summary.lines if e.bar_spacing_m] for d in decks]
    if all(spacings):
        old, new = (1000 * np.median(each) for each in spacings)
        if abs(new / old - 1) > _SAME_BARS:
            yield f"their bars are {old:.0f} and {new:.0f} mm apart"


def _cautions(old: Findings, new: Findings) -> Iterator[str]:
    models = [{k: v.trained_on for k, v in each.summary.models.items()} for each in (old, new)]
    if len({own["crack"] for own in models if "crack" in own}) > 1:
        yield "Different models marked the cracks, which can look like change. Scan both with one."
    if old.survey.settings != new.survey.settings:
        yield "The surveys have different [settings], which can look like change."
    if not all(each.survey.deck for each in (old, new)) and old.deck and new.deck:
        yield "A survey has no [deck], so nothing shows that both start from the same corner."


def _on_plan(result: Comparison, old: DeckResult, new: DeckResult) -> ChangeMap:
    plan, areas = new.plan, AreaChanges(old, new)
    photographed = on_plan(old.photographed, old.plan, plan) & new.photographed
    drawn = ChangeMap(plan, areas.common | photographed)
    cracks, lengths = placed_changes(old.cracks, new.cracks, photographed, drawn)
    result.changes += areas.changes(drawn) + cracks
    result.common_m2 = plan.area_m2(drawn.common)
    if areas.common.any():
        result.quantities["suspect_m2"] = Quantity.of(
            *map(plan.area_m2, (areas.before, areas.after))
        )
    if photographed.any() or any(lengths):
        result.quantities["crack_length_m"] = Quantity.of(*lengths)
    # A state holds only for the sensors that covered a place, so those must be the same.
    alike = drawn.common & (on_plan(old.photographed, old.plan, plan) == new.photographed)
    for source in ("radar", "thermal"):
        alike &= on_plan(old.covered[source], old.plan, plan) == new.covered[source]
    both = (on_plan(old.states, old.plan, plan), new.states)
    for state in (1, 2, 3) if alike.any() else ():
        sizes = (plan.area_m2(alike & (states == state)) for states in both)
        result.quantities[f"state_{state}_m2"] = Quantity.of(*sizes)
    return drawn


def _by_name(result: Comparison, old: Summary, new: Summary, placed: Sequence[set[str]]) -> None:
    """Compares the photos that aren't on both plans."""
    before, after = (_keyed(scan.photos) for scan in (old, new))
    pairs = [
        (before[key], photo)
        for key, photo in after.items()
        if key in before and not (before[key].photo in placed[0] and photo.photo in placed[1])
    ]
    alike = [
        (was, now)
        for was, now in pairs
        if was.area_m2 and now.area_m2 and 1 / _SAME_VIEW < now.area_m2 / was.area_m2 < _SAME_VIEW
    ]
    result.changes += filter(None, (photo_change(*pair) for pair in alike))
    result.common_photos = len(alike)
    if alike:
        totals = (
            sum(p.crack_length_mm or 0 for p in own) / 1000 for own in zip(*alike, strict=True)
        )
        result.quantities["photo_crack_length_m"] = Quantity.of(*totals)
    for scan, own, compared in zip((old, new), placed, (0, 1), strict=True):
        done = own | {pair[compared].photo for pair in alike}
        if left := [photo.photo for photo in scan.all_photos if photo.photo not in done]:
            result.warnings.append(
                f"Photos of {scan.out} with no partner of the same name, scale and extent: "
                f"{len(left)}, such as {left[0]}."
            )


def _keyed(photos: Sequence[PhotoResult]) -> dict[str, PhotoResult]:
    """By their own names where those are unique, as each year's folder has another."""
    paths = [PurePosixPath(photo.photo.casefold()) for photo in photos]
    stems = Counter(path.stem for path in paths)
    keys = (path.stem if stems[path.stem] == 1 else str(path) for path in paths)
    return dict(zip(keys, photos, strict=True))
