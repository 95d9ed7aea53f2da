"""Scans a job's photos. A file that fails is reported, and the scan continues with the rest."""

import json
import math
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass
from functools import cache as memoized
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import psutil
from numpy.typing import NDArray

from edgedeck.core.arrays import chunks
from edgedeck.core.console import note, progress_bar
from edgedeck.core.errors import EdgedeckError
from edgedeck.core.files import NO_ROOM, read_start
from edgedeck.models.loading import load_predictor, open_predictor
from edgedeck.runtime.pool import MAX_WORKERS, in_order, thread_count, without_blas_threads
from edgedeck.scan.classes.photo import classify_photo
from edgedeck.scan.classes.result import ClassifiedPhoto
from edgedeck.scan.cracks.grading import checked_by_corners
from edgedeck.scan.cracks.photo import PhotoJob, scan_photo
from edgedeck.scan.cracks.result import PhotoResult
from edgedeck.scan.folder import ScanFolder
from edgedeck.scan.inputs import Photo
from edgedeck.scan.job import Job
from edgedeck.scan.request import Options, SelectedModel
from edgedeck.scan.result import Failure
from edgedeck.scan.resume import Arrays, ResultCache, digest
from edgedeck.sensors.mosaic import mask_file, mosaic_size, open_mosaic
from edgedeck.sensors.photo import pixel_count, read_photo
from edgedeck.sensors.scales import check_scale, read_scales
from edgedeck.sensors.survey.record import Point, area
from edgedeck.tasks.segmentation.predictor import LARGE_PHOTO

_UNEVEN = 1.1
_WORKER_BYTES = 2 * 10**9
_WINDOW, _EVERY = 2048, 16
_PREVIEW = "preview "
_LAYOUT = 5
"""The format version of a cached result. It is in the cache key, so older ones are recomputed."""


@dataclass(frozen=True)
class ScannedPhoto:
    result: PhotoResult | ClassifiedPhoto
    previews: dict[str, bytes]
    corners: list[Point] | None
    surveyed: NDArray[np.uint8] | None
    """For a mosaic with no-data pixels, a reduced mask that is zero at those pixels."""


def photo_scales(job: Job, options: Options) -> dict[str, float | None]:
    """Return each photo's scale in mm per pixel, by name.

    The survey file takes precedence over --scales, which takes precedence over --mm-per-px.
    """
    default = None if options.mm_per_px is None else check_scale(options.mm_per_px)
    table = read_scales(options.scales) if options.scales else None
    if table and (strays := table.unmatched(photo.name for photo in job.photos)):
        note(f"Warning: {options.scales} names photos that aren't here: {', '.join(strays[:8])}.")
    scales = {}
    for photo in job.photos:
        place = job.places.get(photo.path.resolve())
        stated = place.mm_per_px if place else None
        stated = None if stated is None else check_scale(stated, f"{job.file}: {photo.name}")
        scales[photo.name] = stated or (table.of(photo.name) if table else None) or default
    return scales


def scan_photos(
    job: Job,
    scales: dict[str, float | None],
    chosen: SelectedModel,
    options: Options,
    folder: ScanFolder,
    cache: ResultCache,
) -> Iterator[ScannedPhoto]:
    """Scan a job's photos in parallel, and yield their results in the job's order.

    A photo that can't be scanned is added to `job.failed` instead.

    Args:
        job: The photos and their survey.
        scales: Each photo's scale in mm per pixel, by name.
        chosen: The model and its runtime.
        options: The options of the scan.
        folder: The scan's folder, among whose drafts the output images are written.
        cache: The results of earlier runs, which are reused where nothing has changed.
    """
    model = load_predictor(chosen.bundle, chosen.runtime, options.threads)
    scan_one = scan_photo if chosen.finds_cracks else classify_photo
    model.check_passes(options.mc, options.seed)
    limits, out, mc, seed = job.survey.settings, folder.drafts, options.mc, options.seed

    def corners_of(photo: Photo) -> list[Point] | None:
        place = job.places.get(photo.path.resolve())
        return place.corners if place else None

    @memoized
    def key_of(photo: Photo) -> Path:
        settings = (photo.name, photo.stem, mc, seed, scales[photo.name], corners_of(photo), limits)
        return cache.key(_content(photo.path), chosen.identity, settings, _LAYOUT)

    # A cached photo keeps its crack ids, and the other photos are numbered after those.
    reusable, taken = set[Photo](), {0}
    for photo in job.photos:
        with suppress(EdgedeckError, OSError):  # The error is reported when it is scanned.
            cached = cache.get(key_of(photo))
            if (
                cached
                and _is_intact(cached, folder)
                and taken.isdisjoint(ids := cached["ids"].tolist())
            ):
                reusable.add(photo)
                taken.update(ids)
    first_id = Future[int]()
    first_id.set_result(max(taken) + 1)
    next_ids = {photo: Future[int]() for photo in job.photos}
    turns = dict(zip(job.photos, [first_id, *next_ids.values()], strict=False))
    workers, per_thread = _workers(job.photos, options.threads), threading.local()

    def take_ids(photo: Photo, count: int) -> int:
        """Reserve a photo's crack numbers after the previous photo's, whichever finishes first."""
        first = turns[photo].result()
        if not next_ids[photo].done():
            next_ids[photo].set_result(first + count)
        return first

    def scanned(photo: Photo, progress: Callable[[float], None]) -> Arrays:
        scale, key, corners = scales[photo.name], key_of(photo), corners_of(photo)
        if photo in reusable and (cached := cache.get(key)):
            cache.reused.add(key)
            return cached
        if not hasattr(per_thread, "model"):
            threads = thread_count(options.threads) // workers
            per_thread.model = (
                model if workers == 1 else open_predictor(chosen.bundle, chosen.runtime, threads)
            )
        if corners and not scale and photo.path not in job.located:
            scale = _scale_within(corners, photo.path)
        work = PhotoJob(
            photo.name, photo.stem, out, per_thread.model, mc, seed, limits, progress,
            partial(take_ids, photo),
        )  # fmt: skip
        result, previews = scan_one(photo.path, work, scale)
        return cache.put(key, _packed(photo, result, previews, corners, out))

    with progress_bar() as bar, without_blas_threads():
        # Count progress in bytes, so that one mosaic doesn't distort the estimated time.
        bar_task = bar.add_task("Photos", total=sum(_bytes(photo.path) for photo in job.photos))

        def in_turn(photo: Photo) -> Arrays:
            size, shares = _bytes(photo.path), [0.0]

            def progress(share: float) -> None:
                bar.advance(bar_task, (share - shares.pop()) * size)
                shares.append(share)

            try:
                return scanned(photo, progress)
            finally:
                take_ids(photo, 0)
                progress(1)

        for photo, outcome in zip(job.photos, in_order(in_turn, job.photos, workers), strict=True):
            try:
                yield _unpacked(outcome(), corners_of(photo))
            except EdgedeckError as error:
                job.failed.append(Failure.of(photo.name, str(error)))
            except OSError as error:
                if error.errno in NO_ROOM:
                    raise
                message = f"{photo.path}: its results can't be written: {error.strerror}."
                job.failed.append(Failure.of(photo.name, message))


def _workers(photos: Sequence[Photo], threads: int | None) -> int:
    """Choose how many photos to scan at once. A very large photo gets all cores and memory."""
    if len(photos) < 2 or any(pixel_count(photo.path) > LARGE_PHOTO for photo in photos):
        return 1
    room = max(psutil.virtual_memory().total // _WORKER_BYTES, 1)
    return int(min(thread_count(threads), MAX_WORKERS, len(photos), room))


def _packed(
    photo: Photo,
    result: PhotoResult | ClassifiedPhoto,
    previews: dict[str, bytes],
    corners: list[Point] | None,
    out: Path,
) -> Arrays:
    arrays: dict[str, NDArray[Any]] = {
        _PREVIEW + kind: np.frombuffer(jpeg, np.uint8) for kind, jpeg in previews.items()
    }
    arrays["ids"] = np.array([int(crack.id[1:]) for crack in getattr(result, "cracks", ())], int)
    arrays["written"] = np.array([[name, digest(out / name)] for name in result.files.values()])
    if corners and isinstance(result, PhotoResult):
        result = checked_by_corners(result, corners)
        if result.surveyed_pixels < result.width * result.height:
            arrays["surveyed"] = _surveyed(photo.path)
    return arrays | {"result": np.frombuffer(json.dumps(result.model_dump()).encode(), np.uint8)}


def _unpacked(kept: Arrays, corners: list[Point] | None) -> ScannedPhoto:
    previews = {k.removeprefix(_PREVIEW): kept[k].tobytes() for k in kept if k.startswith(_PREVIEW)}
    fields = json.loads(kept["result"].tobytes())
    result = ClassifiedPhoto(**fields) if "classes" in fields else PhotoResult(**fields)
    return ScannedPhoto(result, previews, corners, kept.get("surveyed"))


def _scale_within(corners: list[Point], path: Path) -> float:
    """Compute mm per pixel from a photo's corners, provided that it was taken square on."""
    height, width = mosaic_size(path) or read_photo(path).shape[:2]
    sides = np.linalg.norm(np.roll(corners, -1, axis=0) - corners, axis=1) / (2 * [width, height])
    if sides.max() > _UNEVEN * sides.min():
        raise EdgedeckError(
            f"{path}: between its corners, a pixel covers from {1000 * sides.min():.2g} to "
            f"{1000 * sides.max():.2g} mm. Check their order, or give mm_per_px."
        )
    return check_scale(1000 * math.sqrt(area(corners) / (height * width)), f"{path}: its corners")


def _surveyed(path: Path) -> NDArray[np.uint8]:
    with open_mosaic(path) as mosaic:
        tops, lefts = (list(chunks(side, _WINDOW)) for side in mosaic.shape)
        parts = [
            [mosaic.read(rows, columns)[1][::_EVERY, ::_EVERY].copy() for columns in lefts]
            for rows in tops
        ]
    return np.block(parts).view(np.uint8)


def _content(path: Path) -> list[str]:
    """Return the digests of a photo and of any mask file beside it."""
    read_start(path)
    return [digest(file) for file in (path, mask_file(path)) if file.is_file()]


def _bytes(path: Path) -> int:
    return path.stat().st_size if path.is_file() else 0


def _is_intact(kept: Arrays, folder: ScanFolder) -> bool:
    files = ((folder.latest(name), checksum) for name, checksum in kept["written"])
    return all(file.is_file() and digest(file) == checksum for file, checksum in files)
