"""Scans a batch of photos. A bad file is named and the rest go on."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from edgedeck.core.console import note, track
from edgedeck.core.errors import CheckFailed, EdgedeckError
from edgedeck.core.files import check_ours, write_file
from edgedeck.core.limits import check_passes, check_threads
from edgedeck.report import pictures
from edgedeck.report.gate_words import stored_sentence
from edgedeck.report.scan_page import Gallery, render_page
from edgedeck.report.summary import Failure, ModelFacts, PhotoResult, Summary
from edgedeck.runtime.bundle import Bundle
from edgedeck.runtime.records import Runtime
from edgedeck.scan.inputs import ENDINGS, Photo, find_photos
from edgedeck.sensors.photo import encode, read_photo
from edgedeck.tasks.loading import load_model
from edgedeck.tasks.protocols import Model
from edgedeck.tasks.self_test import trusted_runtime

_PHOTO_TASK = "crack"


@dataclass(frozen=True)
class Options:
    """The options of `edgedeck scan`."""

    out: Path
    mc: int = 0
    seed: int = 0
    runtime: Runtime | None = None
    threads: int | None = None
    simulated_photos: bool = False
    allow_failed: bool = False


def photo_bundle(name: str | None) -> Bundle:
    """The bundle named; or else the newest for photos in bundles/; or else the built-in."""
    for bundle in Bundle.choose(name):
        if bundle.record.task == _PHOTO_TASK:
            return bundle
    if name:
        raise EdgedeckError(f"{name}: isn't a {_PHOTO_TASK} bundle, so it can't scan photos.")
    return Bundle.open(_PHOTO_TASK)


def scan(inputs: list[Path], bundle: Bundle, options: Options) -> Summary:
    """Writes each photo's pictures as it goes, then summary.json and report.html."""
    if bundle.record.verdict == "fail" and not options.allow_failed:
        raise CheckFailed(
            f"{bundle.name}: this bundle failed the gate. {stored_sentence(bundle.record)} "
            "Give another --model, or --allow-failed to scan with it all the same."
        )
    check_passes(options.mc, options.seed)
    check_threads(options.threads)
    found = find_photos(inputs)
    runtime = trusted_runtime(bundle, options.runtime, options.threads)
    _check_destination(options.out)
    model = load_model(bundle, runtime, options.threads)
    results, gallery = [], Gallery()
    failed = [Failure(name, message) for name, message in found.unreadable.items()]
    for photo in track(found.photos, "Scanning"):
        try:
            results.append(_scan_photo(photo, model, options, gallery))
        except EdgedeckError as error:
            failed.append(Failure(photo.name, str(error)))
        except OSError as error:
            message = f"{photo.path}: its results can't be written: {error.strerror}."
            failed.append(Failure(photo.name, message))
    for failure in failed:
        note(f"Not scanned: {failure.error}")

    summary = Summary(
        model=ModelFacts.of(bundle, runtime),
        mc=options.mc,
        seed=options.seed,
        out=str(options.out),
        photos=results,
        failed=failed,
        skipped=found.skipped,
        simulated_photos=options.simulated_photos,
    )
    write_file(options.out / "summary.json", json.dumps(summary.fields(), indent=1).encode())
    write_file(options.out / "report.html", render_page(summary, gallery))
    return summary


def _scan_photo(photo: Photo, model: Model, options: Options, gallery: Gallery) -> PhotoResult:
    rgb = read_photo(photo.path)
    prediction = model.predict(rgb, mc=options.mc, seed=options.seed)
    mask, doubt = prediction.mask, prediction.epistemic if options.mc else None
    del prediction  # The probabilities are a third of a large photo's memory.

    files = {kind: photo.stem + ending for kind, ending in ENDINGS.items()}
    write_file(options.out / files["mask"], encode(mask.view(np.uint8) * 255, ".png"))
    write_file(options.out / files["overlay"], encode(pictures.overlay(rgb, mask), ".jpg"))
    if doubt is None:
        # One from an earlier scan would pass for this scan's.
        (options.out / files.pop("uncertainty")).unlink(missing_ok=True)
    else:
        write_file(options.out / files["uncertainty"], pictures.uncertainty_png(doubt))

    cracked = int(np.count_nonzero(mask))
    result = PhotoResult(
        photo=photo.name,
        width=rgb.shape[1],
        height=rgb.shape[0],
        crack_pixels=cracked,
        crack_share=cracked / mask.size,
        uncertain_share=None if doubt is None else float(np.mean(doubt >= pictures.UNCERTAIN)),
        files=files,
    )
    gallery.offer(result, rgb, mask, doubt)
    return result


def _check_destination(out: Path) -> None:
    """An earlier scan's files are replaced. Files of those names from elsewhere are not."""
    if out.is_file():
        raise EdgedeckError(f"{out}: is a file. Name a folder for --out.")
    for name in ("summary.json", "report.html"):
        check_ours(out / name)
    out.mkdir(parents=True, exist_ok=True)
