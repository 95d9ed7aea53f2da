"""From a scan's findings and its review to its outputs, with no model run."""

import json
from collections.abc import Callable, Mapping
from pathlib import Path

from edgedeck.core.claims import claimed
from edgedeck.core.files import write_file
from edgedeck.scan.corrections.cracks import corrected_photo
from edgedeck.scan.corrections.file import Editor, ReviewFile
from edgedeck.scan.corrections.listing import review_summary
from edgedeck.scan.corrections.previews import reviewed_gallery
from edgedeck.scan.deck.assembly import deck_result
from edgedeck.scan.findings import Findings
from edgedeck.scan.folder import SUMMARY, ScanFolder
from edgedeck.scan.inputs import DECK_FILES, PDF
from edgedeck.scan.result import ScanResult, Summary

RenderFiles = Callable[[ScanResult], dict[str, bytes]]
"""Gives the report and each of `summary.files`, by name."""


def reviewed(findings: Findings, file: ReviewFile) -> ScanResult:
    """The findings as the review leaves them, without pictures."""
    own, review, survey = findings.summary, file.review, findings.survey
    corners = {k: v.corners for k, v in findings.deck.photos.items()} if findings.deck else {}
    photos = [corrected_photo(p, review, survey.settings, corners.get(p.photo)) for p in own.photos]
    deck = deck_result(findings.deck, survey, photos, review) if findings.deck else None
    corrections, warnings = review_summary(file, findings, photos, deck), list(own.warnings)
    if lost := corrections.unmatched:
        named = ", ".join(each.id or f"a {each.kind} in {each.file}" for each in lost[:8])
        warnings.append(
            f"Corrections that match nothing in this scan: {len(lost)} ({named}). They change "
            "nothing, and stay in review.toml."
        )
    written = {
        "cracks.csv": any(photo.mm_per_px for photo in photos) or (deck and deck.cracks),
        "classes.csv": own.classified,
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
    return ScanResult(own.model_copy(update=changes), [], deck, survey.settings)


def open_scan(folder: Path) -> tuple[Findings, ScanResult]:
    findings = Findings.read(folder)
    return findings, reviewed(findings, ReviewFile.of(folder))


def outputs(
    findings: Findings, result: ScanResult, render: RenderFiles, pdf: bool
) -> tuple[Summary, dict[str, bytes]]:
    summary = result.summary.model_copy(update={"files": result.summary.files + [PDF] * pdf})
    files = render(result._replace(summary=summary, gallery=reviewed_gallery(findings, summary)))
    return summary, files | {SUMMARY: json.dumps(summary.fields(), indent=1).encode()}


def reissue(path: Path, render: RenderFiles, title: Mapping[str, str]) -> Summary:
    """Writes every output again, and the PDF. A `title` is kept in the review."""
    with claimed(path):
        findings, folder = Findings.read(path), ScanFolder(path, for_report=True)
        file = before = ReviewFile.of(path)
        if title:
            (editor := Editor(file)).set_title(title)
            file = editor.done()
        summary, files = outputs(findings, reviewed(findings, file), render, pdf=True)
        folder.check_free(files)
        folder.publish(files, summary.pictures)
        if file.text != before.text:
            write_file(file.path, file.text.encode())
    return summary
