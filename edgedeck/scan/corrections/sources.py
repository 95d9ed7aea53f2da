"""Tells whether a file is still the one that was scanned, and so the one that was reviewed."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray

from edgedeck.core.errors import EdgedeckError
from edgedeck.scan.findings import Findings
from edgedeck.scan.job import Job
from edgedeck.scan.resume import digest
from edgedeck.sensors.mosaic import mosaic_size
from edgedeck.sensors.photo import read_photo

_SAME_TEXTURE = 0.8  # Two different photos agree in half of their texture, by chance.
_SAME_LEVEL = 4  # The largest median difference in brightness, in grey levels.


def source_digests(job: Job) -> dict[str, str]:
    """Compute the digest of each photo and radar line that can be read, by its name."""
    digests = {}
    for name, path in job.sources.items():
        with suppress(OSError):  # The scan names the file and the cause.
            digests[name] = digest(path)
    return digests


def is_as_scanned(findings: Findings, folder: Path, name: str, path: Path) -> bool:
    """Tell whether a file holds what was scanned under a name.

    A photo whose bytes differ is compared with the scan's overlay of it, so that a new geotag or
    rating doesn't void its review. The same is done if the scan recorded no digests.

    Args:
        findings: The scan's findings.
        folder: The scan's folder, which holds the overlays.
        name: The file's name in the report.
        path: The file to check.
    """
    known = findings.digests.get(name)
    if known and digest(path) == known:
        return True
    photo = next((each for each in findings.summary.photos if each.photo == name), None)
    if photo and not mosaic_size(path):
        with suppress(EdgedeckError):
            return _show_the_same(read_photo(path), read_photo(folder / photo.files["overlay"]))
    return not known


def replaced_sources(findings: Findings, folder: Path, corrected: set[str]) -> Iterator[str]:
    """Yield the names of the files that have been replaced since the scan.

    Without a digest the check is slow, so it is then made only for the `corrected` files.
    """
    for name, path in findings.sources.items():
        with suppress(OSError):  # A file that was moved away isn't a different file.
            is_checked = (name in findings.digests or name in corrected) and Path(path).is_file()
            if is_checked and not is_as_scanned(findings, folder, name, Path(path)):
                yield name


def _show_the_same(photo: NDArray[np.uint8], overlay: NDArray[np.uint8]) -> bool:
    """Tell whether two images agree in brightness and fine texture at most of their pixels.

    A majority is enough, so that the overlay's marks don't affect the answer.
    """
    if photo.shape != overlay.shape:
        return False
    size = [(side + 1) // 2 for side in photo.shape[1::-1]]
    greys = [
        cv2.resize(cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY), size, interpolation=cv2.INTER_AREA)
        for rgb in (photo, overlay)
    ]
    first, second = (grey - cv2.blur(grey.astype(np.float32), (7, 7)) for grey in greys)
    textured = np.abs(second) > 1
    agreeing = np.count_nonzero(textured & (first * second > 0))
    is_as_bright = np.median(cv2.absdiff(*greys)) <= _SAME_LEVEL
    return bool(is_as_bright and agreeing >= _SAME_TEXTURE * np.count_nonzero(textured))
