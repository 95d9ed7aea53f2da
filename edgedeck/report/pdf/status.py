"""Writes the statements on the PDF's first page about how far the report can be relied on."""

from collections import Counter
from collections.abc import Iterator

from edgedeck.report.tables import Table
from edgedeck.scan.result import ScanResult, Summary

_OUTCOMES = ("Accepted", "Rejected", "Seen, no verdict", "Never looked at")
_MAX_NAMED = 6


def failed_models(scan: Summary) -> Iterator[str]:
    """Yield a warning for each model that the scan used although it failed its gate."""
    for task, model in scan.models.items():
        if model.verdict == "fail":
            yield (
                f"The {model_name(task)} model, {model.bundle}, failed its gate, so what it found "
                f"can't be relied on. {model.gate}"
            )


def model_name(task: str) -> str:
    return "delamination" if task == "delam" else task


def review_table(result: ScanResult) -> Table:
    """Count the cracks, and the areas included in the quantities, by their review outcome.

    A sealed crack counts as accepted, as does any crack in a photo that was checked as a whole.
    """
    scan, deck = result.summary, result.deck
    corrections, checked = scan.review.corrections, _checked_whole(scan)
    seen = {each.id for each in corrections}

    def outcome(name: str, verdict: str) -> str:
        if name.startswith("D"):
            return "Added"
        return _OUTCOMES[0 if verdict else 2 if name in seen else 3]

    cracks = Counter(
        outcome(crack.id, crack.review or "accepted" * (photo.photo in checked))
        for photo in scan.photos
        for crack in photo.cracks
    )
    cracks["Added"] += sum(not each.photo for each in deck.cracks) if deck else 0
    cracks["Rejected"] = sum(
        each.action == "rejected" and each.id.startswith("C") for each in corrections
    )
    counts = {"Cracks": cracks} if any(p.mm_per_px for p in scan.photos) or +cracks else {}
    if deck:
        regions = (area.region for area in deck.areas if area.region.counted)
        counts["Areas"] = areas = Counter(outcome(each.id, each.review) for each in regions)
        areas["Rejected"] = sum(area.region.counted for area in deck.rejected)
    columns = [
        name
        for name in (*_OUTCOMES, "Added")
        if name != _OUTCOMES[2] or any(tally[name] for tally in counts.values())
    ]
    rows = [
        [kind, f"{tally.total() - tally['Added']:,}", *(f"{tally[name]:,}" for name in columns)]
        for kind, tally in counts.items()
    ]
    return Table(["Findings", "Found", *columns], "w" + "n" * (len(columns) + 1), rows)


def photo_review_status(scan: Summary) -> Iterator[str]:
    """Yield sentences on photos that were checked, are ungraded or have warnings.

    A last sentence counts the files that couldn't be scanned, if there are any.
    """
    if photos := scan.photos:
        unscaled = sum(not photo.mm_per_px for photo in photos)
        yield (
            f"Photos checked whole: {len(_checked_whole(scan))} of {len(photos)}. "
            f"Photos with no grade: {sum(photo.state is None for photo in photos)}."
            + f" Photos with no scale, whose cracks aren't counted: {unscaled}."
            * bool(unscaled)
        )
    if names := [photo.photo for photo in scan.all_photos if photo.warnings]:
        others = f", and {len(names) - _MAX_NAMED} more" * (len(names) > _MAX_NAMED)
        yield f"Photos with warnings: {', '.join(names[:_MAX_NAMED])}{others}."
    if scan.failed:
        yield f"Files that couldn't be scanned: {len(scan.failed)}."


def _checked_whole(scan: Summary) -> set[str]:
    return {each.file for each in scan.review.corrections if each.action == "reviewed"}
