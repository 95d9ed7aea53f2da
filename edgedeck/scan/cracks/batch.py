"""Scans a job's photos. A bad file is named and the rest go on."""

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
"""Of a kept result. It is part of the key, so one of an older layout is made again."""


@dataclass(frozen=True)
class ScannedPhoto:
    result: PhotoResult | ClassifiedPhoto
    previews: dict[str, bytes]
    corners: list[Point] | None
    surveyed: NDArray[np.uint8] | None
    """For a mosaic with no-data, a small picture that is zero there."""


def photo_scales(job: Job, options: Options) -> dict[str, float | None]:
    """Each photo's scale, by name. The survey's outranks --scales, and that --mm-per-px."""
    default = None if options.mm_per_px is None else check_scale(options.mm_per_px)
    table = read_scales(options.scales) if options.scales else None
    if table and (strays := table.unmatched(photo.name for photo in job.photos)):
        note(f"Warning: {options.scales} names photos that aren't here: {', '.join(strays[:8])}.")
    scales = {}
    for photo in job.photos:
        place = job.places.get(photo.path.resolve())
        own = place.mm_per_px if place else None
        own = None if own is None else check_scale(own, f"{job.file}: {photo.name}")
        scales[photo.name] = own or (table.of(photo.name) if table else None) or default
    return scales


def scan_photos(
    job: Job,
    scales: dict[str, float | None],
    chosen: SelectedModel,
    options: Options,
    folder: ScanFolder,
    cache: ResultCache,
) -> Iterator[ScannedPhoto]:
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

    # A photo that is reused keeps its cracks' ids, and the others take those that follow.
    reusable, taken = set[Photo](), {0}
    for photo in job.photos:
        with suppress(EdgedeckError, OSError):  # It is named in its turn.
            kept = cache.get(key_of(photo))
            if kept and _is_intact(kept, folder) and taken.isdisjoint(ids := kept["ids"].tolist()):
                reusable.add(photo)
                taken.update(ids)
    first_id = Future[int]()
    first_id.set_result(max(taken) + 1)
    next_ids = {photo: Future[int]() for photo in job.photos}
    turns = dict(zip(job.photos, [first_id, *next_ids.values()], strict=False))
    workers, own = _workers(job.photos, options.threads), threading.local()

    def take_ids(photo: Photo, count: int) -> int:
        """Numbers its cracks after those of the photo before, whichever is found first."""
        first = turns[photo].result()
        if not next_ids[photo].done():
            next_ids[photo].set_result(first + count)
        return first

    def scanned(photo: Photo, progress: Callable[[float], None]) -> Arrays:
        scale, key, corners = scales[photo.name], key_of(photo), corners_of(photo)
        if photo in reusable and (kept := cache.get(key)):
            cache.reused.add(key)
            return kept
        if not hasattr(own, "model"):
            threads = thread_count(options.threads) // workers
            own.model = (
                model if workers == 1 else open_predictor(chosen.bundle, chosen.runtime, threads)
            )
        if corners and not scale and photo.path not in job.located:
            scale = _scale_within(corners, photo.path)
        work = PhotoJob(
            photo.name, photo.stem, out, own.model, mc, seed, limits, progress,
            partial(take_ids, photo),
        )  # fmt: skip
        result, previews = scan_one(photo.path, work, scale)
        return cache.put(key, _packed(photo, result, previews, corners, out))

    with progress_bar() as bar, without_blas_threads():
        # By bytes, so that one mosaic doesn't upset the time left.
        shown = bar.add_task("Photos", total=sum(_bytes(photo.path) for photo in job.photos))

        def in_turn(photo: Photo) -> Arrays:
            size, shares = _bytes(photo.path), [0.0]

            def progress(share: float) -> None:
                bar.advance(shown, (share - shares.pop()) * size)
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
    """How many photos to scan at once. A very large one gets every core, and all the memory."""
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
    """The scale that the corners give, if the photo was taken square on."""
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
    """The digests of a photo, and of the file beside a mosaic that may hold its mask."""
    read_start(path)
    return [digest(file) for file in (path, mask_file(path)) if file.is_file()]


def _bytes(path: Path) -> int:
    return path.stat().st_size if path.is_file() else 0


def _is_intact(kept: Arrays, folder: ScanFolder) -> bool:
    files = ((folder.latest(name), was) for name, was in kept["written"])
    return all(file.is_file() and digest(file) == was for file, was in files)
