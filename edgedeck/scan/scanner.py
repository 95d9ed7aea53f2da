"""Runs one scan, from the input paths to the published output files."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from edgedeck.core.claims import claimed_or_new
from edgedeck.core.console import note
from edgedeck.core.errors import EdgedeckError
from edgedeck.core.files import NO_ROOM, check_ours, write_file
from edgedeck.core.units import SystemName
from edgedeck.scan.classes.result import ClassifiedPhoto
from edgedeck.scan.corrections.file import ReviewFile
from edgedeck.scan.corrections.sources import source_digests
from edgedeck.scan.corrections.transfer import carry_over, earlier_findings
from edgedeck.scan.deck.findings import deck_findings, place_result, placing_warnings, thermal_plan
from edgedeck.scan.deck.result import LineResult
from edgedeck.scan.findings import Findings
from edgedeck.scan.folder import ScanFolder
from edgedeck.scan.input_files import input_files
from edgedeck.scan.inputs import ENDINGS, FINDINGS, LAYOUT, PDF, WHOLE_SCAN
from edgedeck.scan.issuing import RenderFiles, outputs, reviewed
from edgedeck.scan.job import Job, gather
from edgedeck.scan.photos.batch import scan_photos
from edgedeck.scan.photos.scales import photo_scales
from edgedeck.scan.radar.batch import scan_lines
from edgedeck.scan.request import PHOTO_TASK, RADAR_TASK, Options, choose_bundles
from edgedeck.scan.result import Gallery, Summary
from edgedeck.scan.resume import ResultCache, digest, unfinished
from edgedeck.sensors.survey.file import starter, survey_in
from edgedeck.sensors.survey.layout import plan_of
from edgedeck.sensors.survey.outlines import mirror_warnings
from edgedeck.sensors.survey.plan import Plan
from edgedeck.sensors.survey.record import SURVEY_FILE, Survey

DrawLayout = Callable[[Survey, Plan, Sequence[LineResult], SystemName], bytes]


def scan(inputs: Sequence[Path], options: Options, render: RenderFiles) -> Summary:
    """Scan the inputs, and publish the outputs.

    Each file's result is cached as soon as it is ready. The outputs are published together at the
    end.

    Args:
        inputs: The files and folders to scan, which may include one survey file.
        options: The options of the scan.
        render: Renders the report and the other output files.

    Returns:
        The summary, which also lists the files that couldn't be scanned.

    Raises:
        EdgedeckError: If the inputs or options are unusable, or there is no room for the outputs.
    """
    with _locked_job(inputs, options) as (job, out):
        try:
            return _scan(job, inputs, ScanFolder(out), options, render)
        except OSError as error:
            if error.errno not in NO_ROOM:
                raise
            raise EdgedeckError(
                f"{out}: {error.strerror}. Make room, and run the same command again: "
                "the finished files won't be scanned again."
            ) from error


def dry_run(inputs: Sequence[Path], options: Options, draw_layout: DrawLayout) -> dict[str, Any]:
    """Draw the survey's layout from the files' headers, and describe what a scan would read."""
    with _locked_job(inputs, options) as (job, out):
        scales, layout, lines = photo_scales(job, options), None, []
        for image in job.survey.thermal:
            job.warn(image.file, mirror_warnings(image.corners))
            if not image.file.is_file():
                job.fail(image.file, EdgedeckError(f"{image.file}: no such file."))
        if job.has_plan:
            plan, layout = plan_of(job.survey, job.lines), out / LAYOUT
            lines = [place_result(job, plan, line) for line in job.lines]
            job.warnings += placing_warnings(job, plan)
            check_ours(layout)
            write_file(layout, draw_layout(job.survey, plan, lines, job.system))
        return {
            "dry_run": True,
            "units": job.system,
            "layout": layout and str(layout),
            "survey": _survey_file(job, out),
            "lines": [line.model_dump() for line in lines],
            "thermal": [job.name(image.file) for image in job.survey.thermal],
            "photos": [{"photo": name, "mm_per_px": scale} for name, scale in scales.items()],
            "unplaced": list(map(job.name, job.unplaced)),
            "failed": [failure.model_dump() for failure in job.failed],
            "skipped": job.skipped,
            "warnings": job.warnings,
        }


@contextmanager
def _locked_job(inputs: Sequence[Path], options: Options) -> Iterator[tuple[Job, Path]]:
    """Yield the job and its output folder, which is locked against other commands meanwhile."""
    if options.out and options.out.is_file():
        raise EdgedeckError(f"{options.out}: is a file. Name a folder for --out.")
    job, scans = gather(inputs, options), Path("scans")
    with claimed_or_new(options.out, scans, "scan", rather=unfinished(scans, inputs)) as out:
        if not (job.photos or job.has_plan):
            _survey_file(job, out)
            raise EdgedeckError(
                f"{job.unplaced[0]}: a thermal image is never scanned for cracks, and has no place "
                f"on the deck. Give its corners under [[thermal]] in "
                f"{job.file or out / SURVEY_FILE}, and scan that file."
            )
        yield job, out


def _scan(
    job: Job, inputs: Sequence[Path], folder: ScanFolder, options: Options, render: RenderFiles
) -> Summary:
    pictures = [photo.stem + ending for photo in job.photos for ending in ENDINGS.values()]
    pdf = folder.lists(PDF)
    folder.check_free([*(name for name in WHOLE_SCAN if name != PDF), *pictures])
    earlier, file = earlier_findings(folder.path), ReviewFile.of(folder.path)
    if earlier and file.text:
        reviewed(earlier, file)  # Reject an unknown id now, while the user can still look it up.
    digests = source_digests(job)  # Hash first, so that a file replaced meanwhile is noticed.
    findings, cache = _run_models(job, inputs, folder, options, earlier)
    findings.digests = digests

    file = ReviewFile.of(folder.path)  # It may have been edited meanwhile.
    findings, updated = carry_over(file, earlier, findings, folder)
    summary, files = outputs(findings, reviewed(findings, updated), render, pdf)
    files |= {} if updated.text == file.text else {updated.path.name: updated.text.encode()}
    folder.publish(files | {FINDINGS: findings.to_bytes()}, summary.pictures)
    cache.close()
    return summary


def _run_models(
    job: Job, inputs: Sequence[Path], folder: ScanFolder, options: Options, earlier: Findings | None
) -> tuple[Findings, ResultCache]:
    scales = photo_scales(job, options)
    plan = plan_of(job.survey, job.lines) if job.has_plan else None
    work = {PHOTO_TASK: job.photos, RADAR_TASK: options.fusion and job.lines}
    chosen = choose_bundles([task for task, files in work.items() if files], options)
    job.warnings[:0] = [each.passed_over for each in chosen.values() if each.passed_over]
    cache = ResultCache(folder.path, inputs)
    survey_file = _survey_file(job, folder.path, earlier.starter if earlier else None)

    photos, classified, footprints, gallery = [], [], {}, Gallery()
    if job.photos:
        outcomes = scan_photos(job, scales, chosen[PHOTO_TASK], options, folder, cache)
        for result, previews, footprint in outcomes:
            gallery.offer(result, previews)
            if isinstance(result, ClassifiedPhoto):
                classified.append(result)
                continue
            photos.append(result)
            if footprint:
                footprints[result.photo] = footprint
    deck = None
    if plan:
        job.warnings += placing_warnings(job, plan)
        thermal, model = thermal_plan(job, plan), chosen.get(RADAR_TASK)
        lines = scan_lines(job, plan, thermal.contrast(), model, options, cache)
        deck = deck_findings(job, plan, lines, thermal, footprints, model)
    for failure in job.failed:
        note(f"Not scanned: {failure.error}")
    if cache.reused:
        note(f"Files that an earlier run had finished: {len(cache.reused)}.")

    models = {
        task if each.finds_cracks else each.bundle.record.task: each.facts
        for task, each in chosen.items()
    }
    summary = Summary(
        files=[],
        model=next(iter(models.values()), None),
        models=models,
        mc=options.mc,
        seed=options.seed,
        out=str(folder.path),
        units=job.system,
        survey=survey_file,
        deck=None,
        photos=photos,
        classified=classified,
        failed=job.failed,
        unplaced=list(map(job.name, job.unplaced)),
        skipped=job.skipped,
        warnings=job.warnings,
        simulated_photos=job.survey.simulated,
        inputs=input_files(job),
    )
    findings = Findings(
        summary=summary,
        survey=job.survey,
        is_named=bool(job.file and job.survey.name != job.file.resolve().parent.name),
        sources={name: str(path.resolve()) for name, path in job.sources.items()},
        previews={result.photo: previews for result, previews in gallery.entries},
        deck=deck,
        starter=digest(Path(survey_file)) if survey_file and not job.file else None,
    )
    return findings, cache


def _survey_file(job: Job, out: Path, unedited: str | None = None) -> str | None:
    """Return the path of the scan's survey file, or None if it has none.

    For a plain folder, write a starter file for the user to edit. An existing file is replaced only
    if its digest equals `unedited`, so edits are never lost.
    """
    existing, used = survey_in(out) if out.is_dir() else None, job.file
    if not job.file and (job.lines or job.unplaced):
        unplaced = {"thermal": job.unplaced, "photo": [photo.path for photo in job.photos]}
        content = starter(job.survey, unplaced, out)
        if not existing or digest(existing) == unedited:
            write_file(existing := existing or out / SURVEY_FILE, content)
        used = existing if existing.read_bytes() == content else None
    if existing and not (used and used.samefile(existing)):
        job.warnings.append(
            f"{existing} is left as it is, and isn't this scan's layout. To use it, scan that file."
        )
    return str(used) if used else None
