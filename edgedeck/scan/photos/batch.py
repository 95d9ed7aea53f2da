"""Scans a job's photos. A file that fails is reported, and the scan continues with the rest."""

import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import suppress
from functools import cache as memoized
from functools import partial
from pathlib import Path

import psutil

from edgedeck.core.console import progress_bar
from edgedeck.core.errors import EdgedeckError
from edgedeck.core.files import NO_ROOM
from edgedeck.models.loading import load_predictor, open_predictor
from edgedeck.runtime.pool import MAX_WORKERS, in_order, thread_count, without_blas_threads
from edgedeck.scan.classes.photo import classify_photo
from edgedeck.scan.cracks.photo import PhotoJob, scan_photo
from edgedeck.scan.failure import Failure
from edgedeck.scan.folder import ScanFolder
from edgedeck.scan.inputs import Photo
from edgedeck.scan.job import Job
from edgedeck.scan.photos.cached import (
    CACHE_VERSION,
    PhotoOutcome,
    content_digests,
    from_arrays,
    outputs_are_intact,
    to_arrays,
)
from edgedeck.scan.photos.scales import scale_from_corners
from edgedeck.scan.request import Options, SelectedModel
from edgedeck.scan.resume import Arrays, ResultCache
from edgedeck.sensors.photo import pixel_count
from edgedeck.sensors.survey.outlines import Point
from edgedeck.tasks.segmentation.predictor import LARGE_PHOTO

_WORKER_BYTES = 2 * 10**9


def scan_photos(
    job: Job,
    scales: dict[str, float | None],
    chosen: SelectedModel,
    options: Options,
    folder: ScanFolder,
    cache: ResultCache,
) -> Iterator[PhotoOutcome]:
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
        return cache.key(content_digests(photo.path), chosen.identity, settings, CACHE_VERSION)

    # A cached photo keeps its crack ids, and the other photos are numbered after those.
    reusable, taken = set[Photo](), {0}
    for photo in job.photos:
        with suppress(EdgedeckError, OSError):  # The error is reported when it is scanned.
            cached = cache.get(key_of(photo))
            if (
                cached
                and outputs_are_intact(cached, folder)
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
            scale = scale_from_corners(corners, photo.path)
        work = PhotoJob(
            photo.name, photo.stem, out, per_thread.model, mc, seed, limits, progress,
            partial(take_ids, photo),
        )  # fmt: skip
        result, previews = scan_one(photo.path, work, scale)
        return cache.put(key, to_arrays(photo, result, previews, corners, out))

    with progress_bar() as bar, without_blas_threads():
        # Count progress in bytes, so that one mosaic doesn't distort the estimated time.
        bar_task = bar.add_task("Photos", total=sum(_bytes(photo.path) for photo in job.photos))

        def tracked(photo: Photo) -> Arrays:
            size, shares = _bytes(photo.path), [0.0]

            def progress(share: float) -> None:
                bar.advance(bar_task, (share - shares.pop()) * size)
                shares.append(share)

            try:
                return scanned(photo, progress)
            finally:
                take_ids(photo, 0)
                progress(1)

        for photo, outcome in zip(job.photos, in_order(tracked, job.photos, workers), strict=True):
            try:
                yield from_arrays(outcome(), corners_of(photo))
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


def _bytes(path: Path) -> int:
    return path.stat().st_size if path.is_file() else 0
