"""Finds each photo's scale, from the options, the survey file or the photo's corners."""

import math
from pathlib import Path

import numpy as np

from edgedeck.core.console import note
from edgedeck.core.errors import EdgedeckError
from edgedeck.scan.job import Job
from edgedeck.scan.request import Options
from edgedeck.sensors.mosaic import mosaic_size
from edgedeck.sensors.photo import read_photo
from edgedeck.sensors.scales import check_scale, read_scales
from edgedeck.sensors.survey.outlines import Point, area

_MAX_SIDE_RATIO = 1.1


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


def scale_from_corners(corners: list[Point], path: Path) -> float:
    """Compute mm per pixel from a photo's corners, provided that it was taken square on."""
    height, width = mosaic_size(path) or read_photo(path).shape[:2]
    sides = np.linalg.norm(np.roll(corners, -1, axis=0) - corners, axis=1) / (2 * [width, height])
    if sides.max() > _MAX_SIDE_RATIO * sides.min():
        raise EdgedeckError(
            f"{path}: between its corners, a pixel covers from {1000 * sides.min():.2g} to "
            f"{1000 * sides.max():.2g} mm. Check their order, or give mm_per_px."
        )
    return check_scale(1000 * math.sqrt(area(corners) / (height * width)), f"{path}: its corners")
