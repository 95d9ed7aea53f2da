"""One scan, from the paths that were given to the files that it leaves."""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from edgedeck.core.console import note
from edgedeck.core.errors import EdgedeckError
from edgedeck.core.files import NO_ROOM, check_ours, write_file
from edgedeck.core.limits import check_passes, check_threads
from edgedeck.core.units import SystemName
from edgedeck.scan.classes.result import ClassifiedPhoto
from edgedeck.scan.cracks.batch import photo_scales, scan_photos
from edgedeck.scan.deck.assembly import deck_result, place_result, thermal_contrast
from edgedeck.scan.deck.placed_cracks import CrackPlan
from edgedeck.scan.deck.result import DeckResult, LineResult
from edgedeck.scan.inputs import DECK_FILES, LAYOUT, WHOLE_SCAN
from edgedeck.scan.job import Job, gather
from edgedeck.scan.radar.batch import scan_lines
from edgedeck.scan.request import PHOTO_TASK, RADAR_TASK, Options, choose_bundles
from edgedeck.scan.result import Gallery, ModelFacts, ScanResult, Summary
from edgedeck.scan.resume import ResultCache
from edgedeck.sensors.survey.file import starter
from edgedeck.sensors.survey.layout import plan_of
from edgedeck.sensors.survey.plan import Plan
from edgedeck.sensors.survey.record import SURVEY_FILE, Survey

RenderFiles = Callable[[ScanResult], dict[str, bytes]]
"""Gives the report and each of `summary.files`, by name."""
DrawLayout = Callable[[Survey, Plan, Sequence[LineResult], SystemName], bytes]


def scan(inputs: Sequence[Path], options: Options, render: RenderFiles) -> Summary:
    """Scans the inputs. Each file's result is kept once it is found, and the report comes last."""
    job = _checked_job(inputs, options)
    try:
        return _scan(job, inputs, options, render)
    except OSError as error:
        if error.errno not in NO_ROOM:
            raise
        raise EdgedeckError(
            f"{options.out}: {error.strerror}. Make room, and run the same command again: "
            "what is finished is kept."
        ) from error


def dry_run(inputs: Sequence[Path], options: Options, draw_layout: DrawLayout) -> dict[str, Any]:
    """Draws the layout from the headers alone."""
    job, layout, lines = _checked_job(inputs, options), None, []
    scales = photo_scales(job, options)
    for image in job.survey.thermal:
        if not image.file.is_file():
            job.fail(image.file, EdgedeckError(f"{image.file}: no such file."))
    if job.has_plan:
        plan, layout = plan_of(job.survey, job.lines), options.out / LAYOUT
        lines = [place_result(job, plan, line) for line in job.lines]
        check_ours(layout)
        write_file(layout, draw_layout(job.survey, plan, lines, job.system))
    return {
        "dry_run": True,
        "units": job.system,
        "layout": layout and str(layout),
        "survey": _survey_file(job, options.out),
        "lines": [line.model_dump() for line in lines],
        "thermal": [job.name(image.file) for image in job.survey.thermal],
        "photos": [{"photo": name, "mm_per_px": scale} for name, scale in scales.items()],
        "unplaced": list(map(job.name, job.unplaced)),
        "failed": [failure.model_dump() for failure in job.failed],
        "skipped": job.skipped,
    }


def _checked_job(inputs: Sequence[Path], options: Options) -> Job:
    check_passes(options.mc, options.seed)
    check_threads(options.threads)
    if options.out.is_file():
        raise EdgedeckError(f"{options.out}: is a file. Name a folder for --out.")
    return gather(inputs, options)


def _scan(job: Job, inputs: Sequence[Path], options: Options, render: RenderFiles) -> Summary:
    scales, earlier = photo_scales(job, options), _earlier_files(options.out)
    plan = plan_of(job.survey, job.lines) if job.has_plan else None
    work = {PHOTO_TASK: job.photos, RADAR_TASK: job.lines}
    chosen = choose_bundles([task for task, files in work.items() if files], options)
    cache, survey_file = ResultCache(options.out, inputs), _survey_file(job, options.out)

    photos, classified, gallery, warnings = [], [], Gallery(), list[str]()
    cracks = CrackPlan(plan, job.survey.settings.crack_band) if plan else None
    for each in scan_photos(job, scales, chosen[PHOTO_TASK], options, cache) if job.photos else ():
        gallery.offer(each.result, each.previews)
        if isinstance(each.result, ClassifiedPhoto):
            classified.append(each.result)
            continue
        photos.append(each.result)
        if cracks and each.corners:
            cracks.add(each.result, each.corners, each.surveyed)
    deck: DeckResult | None = None
    if plan and cracks:
        contrast, model = thermal_contrast(job, plan, warnings), chosen.get(RADAR_TASK)
        lines = scan_lines(job, plan, contrast, model, options, cache) if model else []
        deck = deck_result(job, plan, lines, contrast, cracks, model)
    for failure in job.failed:
        note(f"Not scanned: {failure.error}")
    if cache.reused:
        note(f"Files that an earlier run had finished: {cache.reused}.")

    names = ["cracks.csv"] if any(photo.mm_per_px for photo in photos) else []
    names += ["classes.csv"] if classified else []
    models = {
        task if each.finds_cracks else each.bundle.record.task: ModelFacts.of(
            each.bundle, each.runtime
        )
        for task, each in chosen.items()
    }
    summary = Summary(
        files=sorted([*names, *DECK_FILES] if deck else names),
        model=next(iter(models.values()), None),
        models=models,
        mc=options.mc,
        seed=options.seed,
        out=str(options.out),
        units=job.system,
        survey=survey_file,
        deck=deck.summary if deck else None,
        photos=photos,
        classified=classified,
        failed=job.failed,
        unplaced=list(map(job.name, job.unplaced)),
        skipped=job.skipped,
        warnings=warnings,
        simulated_photos=job.survey.simulated,
    )
    files = render(ScanResult(summary, gallery, deck))
    for name in earlier - files.keys():  # They would pass for this scan's.
        (options.out / name).unlink(missing_ok=True)
    # The summary goes first, since it is what marks the other files as a scan's.
    write_file(options.out / "summary.json", json.dumps(summary.fields(), indent=1).encode())
    for name, content in files.items():
        write_file(options.out / name, content)
    cache.close()
    return summary


def _earlier_files(out: Path) -> set[str]:
    """The files of an earlier scan, which are replaced. Others of those names are refused."""
    for name in WHOLE_SCAN[:2]:
        check_ours(out / name)
    earlier: set[str] = set()
    with suppress(OSError, ValueError, KeyError, TypeError):
        earlier = set(json.loads((out / "summary.json").read_bytes())["files"])
    for name in set(WHOLE_SCAN[2:]) - earlier:
        if (out / name).exists():
            raise EdgedeckError(f"{out / name}: wasn't written by edgedeck. Name another place.")
    return earlier & set(WHOLE_SCAN[2:])


def _survey_file(job: Job, out: Path) -> str | None:
    """The survey's file; or for a plain folder, one written to edit. Edits are never lost."""
    if job.file or not (job.lines or job.unplaced):
        return str(job.file) if job.file else None
    unplaced = {"thermal": job.unplaced, "photo": [photo.path for photo in job.photos]}
    path, content = out / SURVEY_FILE, starter(job.survey, unplaced, out)
    if not path.exists():
        write_file(path, content)
    elif path.read_bytes() != content:
        note(f"{path} is left as it is, and isn't this scan's layout. To use it, scan that file.")
        return None
    return str(path)
