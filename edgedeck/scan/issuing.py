"""Builds a scan's outputs from its stored findings and its review, without running a model."""

import json
from collections.abc import Callable, Hashable, Mapping
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from edgedeck.core.claims import claimed
from edgedeck.core.files import write_file
from edgedeck.scan.corrections.deck import deck_result
from edgedeck.scan.corrections.file import Editor, ReviewFile
from edgedeck.scan.corrections.listing import review_summary
from edgedeck.scan.corrections.photos import corrected_photo, corrections_of, found_photo
from edgedeck.scan.corrections.previews import reviewed_gallery
from edgedeck.scan.corrections.scaling import with_cracks_measured
from edgedeck.scan.corrections.sources import replaced_sources
from edgedeck.scan.cracks.result import PhotoResult
from edgedeck.scan.deck.result import DeckResult
from edgedeck.scan.findings import Findings
from edgedeck.scan.folder import SUMMARY, ScanFolder
from edgedeck.scan.inputs import DECK_FILES, PDF
from edgedeck.scan.result import ScanResult, Summary
from edgedeck.scan.review_record import Review

RenderFiles = Callable[[ScanResult], dict[str, bytes]]
"""Renders the report and each of `summary.files`, and returns their contents by name."""

_Value = TypeVar("_Value")
_LISTED = 8  # The most names that a warning lists.


class Memo:
    """Caches the parts of a scan's result, so that a small edit recomputes only what it affects."""

    def __init__(self) -> None:
        self._parts: dict[Hashable, tuple[Any, Any]] = {}

    def get(self, part: Hashable, inputs: Any, make: Callable[[], _Value]) -> _Value:
        """Return a cached part, or call `make` if its inputs have changed since the last call."""
        kept = self._parts.get(part)
        if kept is None or kept[0] != inputs:
            self._parts[part] = kept = inputs, make()
        value: _Value = kept[1]
        return value


def read_scan(folder: Path) -> tuple[Findings, ReviewFile]:
    """Read a scan's findings and its review."""
    findings, file = Findings.read(folder), ReviewFile.of(folder)
    file.check_written_for(findings.fingerprint)
    return with_cracks_measured(findings, file.review, folder), file


def open_scan(folder: Path) -> tuple[Findings, ScanResult]:
    """Return a scan's findings, and its result with the review applied."""
    findings, file = read_scan(folder)
    return findings, reviewed(findings, file)


def reviewed(findings: Findings, file: ReviewFile, memo: Memo | None = None) -> ScanResult:
    """Apply a review to a scan's findings. The result has no previews yet.

    Args:
        findings: The findings. Cracks must be measured for photos that the review gives a scale.
        file: The review.
        memo: What earlier calls for the same findings have computed.

    Raises:
        EdgedeckError: If the review belongs to another scan, or names an id that this one lacks.
    """
    file.check_written_for(findings.fingerprint)
    base, review, survey, memo = findings.summary, file.review, findings.survey, memo or Memo()
    pairs = [reviewed_photo(photo, findings, review, memo) for photo in base.photos]
    found, photos = [pair[0] for pair in pairs], [pair[1] for pair in pairs]
    deck = _reviewed_deck(findings, photos, review, memo)
    corrections, warnings = review_summary(file, findings, found, photos, deck), list(base.warnings)
    if lost := corrections.unmatched:
        named = ", ".join(each.id or f"a {each.kind} in {each.file}" for each in lost[:_LISTED])
        warnings.append(
            f"Corrections that match nothing in this scan: {len(lost)} ({named}). They change "
            "nothing. Reassign or drop them in the review."
        )
    written = {
        "cracks.csv": any(photo.mm_per_px for photo in photos) or (deck and deck.cracks),
        "classes.csv": base.classified,
        "corrections.csv": corrections.corrections or lost,
        "findings.geojson": deck and survey.control,
        **dict.fromkeys(DECK_FILES, deck),
    }
    changes = {
        "files": sorted(name for name, wanted in written.items() if wanted),
        "out": str(file.path.parent),
        "deck": deck and deck.summary,
        "photos": photos,
        "warnings": warnings,
        "review": corrections,
    }
    return ScanResult(base.model_copy(update=changes), [], deck, survey.settings, found, review)


def reviewed_photo(
    photo: PhotoResult, findings: Findings, review: Review, memo: Memo
) -> tuple[PhotoResult, PhotoResult]:
    """Return a photo at the review's scale: first as the model found it, and then as corrected."""
    entries = review.by_file.get(photo.photo)
    inputs = entries and (entries, photo.photo in review.reviewed)
    found = memo.get(("found", photo.photo), inputs, partial(found_photo, photo, findings, review))
    correct = partial(corrected_photo, found, findings, review)
    return found, memo.get(photo.photo, (found, corrections_of(found, review)), correct)


def outputs(
    findings: Findings, result: ScanResult, render: RenderFiles, pdf: bool
) -> tuple[Summary, dict[str, bytes]]:
    """Render a result's output files. Return the final summary, and each file's content by name."""
    summary = result.summary.model_copy(update={"files": result.summary.files + [PDF] * pdf})
    gallery = reviewed_gallery(findings, summary, result.review)
    files = render(result._replace(summary=summary, gallery=gallery))
    return summary, files | {SUMMARY: json.dumps(summary.fields(), indent=1).encode()}


def reissue(
    path: Path, render: RenderFiles, title: Mapping[str, str]
) -> tuple[Summary, list[Path]]:
    """Write every output of a scan again, and the PDF.

    Args:
        path: The scan's folder.
        render: Renders the outputs.
        title: Fields of the title block, which are saved in the review.

    Returns:
        The summary, and the copies that were kept of outputs that someone had changed.
    """
    with claimed(path):
        folder = ScanFolder(path, for_report=True)
        findings, before = read_scan(path)
        file = before
        if title:
            (editor := Editor(file, findings.fingerprint)).set_title(title)
            file = editor.done()
        result = reviewed(findings, file)
        corrected = {correction.file for correction in result.summary.review.corrections}
        if names := list(replaced_sources(findings, path, corrected)):
            result.summary.warnings.append(
                f"Files that were replaced after the scan: {len(names)} "
                f"({', '.join(names[:_LISTED])}). This report and its verdicts are of the earlier "
                "files. Scan again to measure the new ones."
            )
        summary, files = outputs(findings, result, render, pdf=True)
        folder.check_free(files)
        kept = folder.publish(files, summary.pictures)
        if file.text != before.text:
            write_file(file.path, file.text.encode())
    return summary, kept


def _reviewed_deck(
    findings: Findings, photos: list[PhotoResult], review: Review, memo: Memo
) -> DeckResult | None:
    if not (deck := findings.deck):
        return None
    placed = [photo for photo in photos if photo.photo in deck.photos]
    inputs = (
        placed,
        [review.by_file.get(photo.photo) for photo in placed],
        [crack for crack in review.crack if crack.places],
        review.plan_areas,
        review.bar,
        review.changed_area,
        {name: review.judgement(name) for name in review.ids if name[0] != "C"},
    )
    return memo.get(("deck",), inputs, partial(deck_result, deck, findings.survey, placed, review))
