"""Read thermal TIFFs and GeoTIFFs, which hold one band of temperatures or of raw counts."""

import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tifffile import PHOTOMETRIC, TiffFile, TiffPage

from edgedeck.core.errors import EdgedeckError, decoding
from edgedeck.sensors import tiff_page
from edgedeck.sensors.photo import turn_upright
from edgedeck.sensors.thermal.image import RawImage, Unit, false_colour, is_ir_camera, named_unit

MAX_PIXELS = 100_000_000

_GDAL_METADATA = 42112
_SAMPLED_BYTES = 32 * 2**20
# The decoded size may be this multiple of the file's size, or the allowance if that is more.
_BEST_COMPRESSION, _ALLOWANCE = 2000, 16 * 2**20


def is_thermal_tiff(path: Path) -> bool:
    with _opened(path) as page:
        if not _is_one_band(page):
            return False
        if page.dtype != np.uint16:
            return True  # No camera stores a photo as floating point, signed or in 32 bits.
        camera = f"{page.tags.valueof('Make', '')} {page.tags.valueof('Model', '')}"
        if is_ir_camera(camera, _xmp(page)) or _unit(page):
            return True
        return _look_like_counts(_sample(page))


def read_thermal_tiff(path: Path) -> RawImage:
    with _opened(path) as page:
        if not _is_one_band(page):
            raise false_colour(path)
        _check_extent(path, page)
        same_size = tiff_page.full_size_pages(page.parent)
        if not all(other.is_mask for other in same_size):
            raise EdgedeckError(f"{path}: holds several frames. Save each as a file of its own.")

        stored, *alpha = _bands(page)
        counts, absent = stored.dtype.kind != "f", stored == tiff_page.no_data_value(page)
        values = stored.astype(np.float32, copy=False)
        values[absent] = np.nan
        for mask in same_size[:1]:
            _check_extent(path, mask)
            alpha.append(_bands(mask)[0])
        for band in alpha:
            values[band == 0] = np.nan
        scale, unit, notes = _calibration(page)
        values = turn_upright(values, page.tags.valueof("Orientation"))
        kind = "GeoTIFF" if page.is_geotiff else "TIFF"
        return RawImage(values, kind, unit=unit, scale=scale, counts=counts, warnings=notes)


@contextmanager
def _opened(path: Path) -> Iterator[TiffPage]:
    with decoding(path), warnings.catch_warnings(action="ignore"), TiffFile(path) as tiff:
        yield tiff.pages.first


def _is_one_band(page: TiffPage) -> bool:
    """Return whether the page has one band of more than 8 bits, plus an optional alpha band."""
    alpha = page.samplesperpixel == 2 and len(page.extrasamples) == 1
    deep = page.dtype is not None and page.dtype.kind in "uif" and page.dtype.itemsize > 1
    return deep and (page.samplesperpixel == 1 or alpha) and page.photometric != PHOTOMETRIC.PALETTE


def _check_extent(path: Path, page: TiffPage) -> None:
    width, height, size = page.imagewidth, page.imagelength, page.parent.filehandle.size
    if not 0 < width * height * page.imagedepth <= MAX_PIXELS:
        raise EdgedeckError(
            f"{path}: claims {width} x {height} pixels, and the limit for a thermal image is "
            f"{MAX_PIXELS // 10**6} megapixels. Cut it into parts, or export it with larger pixels."
        )
    whole = tiff_page.is_whole(page)  # tifffile would fill the missing pieces with zeros.
    room = max(_ALLOWANCE, size * _BEST_COMPRESSION)
    if not whole or max(page.nbytes, tiff_page.segment_bytes(page)) > room:
        raise EdgedeckError(
            f"{path}: cut off or damaged: it doesn't hold the {width} x {height} pixels that it "
            "claims. Copy it again."
        )


def _bands(page: TiffPage) -> list[NDArray[Any]]:
    planes = page.asarray(squeeze=False, maxworkers=1, buffersize=2**24)[:, 0]
    return [plane[..., band] for plane in planes for band in range(plane.shape[-1])]


def _xmp(page: TiffPage) -> bytes:
    xmp = page.tags.valueof("XMP", b"")
    return xmp if isinstance(xmp, bytes) else str(xmp).encode()


def _gdal_item(page: TiffPage, role: str) -> str | None:
    metadata = str(page.tags.valueof(_GDAL_METADATA, ""))
    match = re.search(rf'<Item [^<>]*role="{role}"[^<>]*>([^<]*)<', metadata)
    return match[1] if match else None


def _unit(page: TiffPage) -> Unit | None:
    return named_unit(_gdal_item(page, "unittype") or "")


def _calibration(page: TiffPage) -> tuple[tuple[float, float] | None, Unit | None, list[str]]:
    """Return the file's stated (scale, offset), the unit after scaling, and any warnings."""
    stated = float(_gdal_item(page, "scale") or 1), float(_gdal_item(page, "offset") or 0)
    if stated != (1, 0):  # GDAL writes these defaults when it has no calibration.
        return stated, _unit(page), []
    # Converters copy a camera's XMP into files of degrees, where its gain no longer holds.
    gain = page.dtype == np.uint16 and re.search(rb"TlinearGain(?:=.|>)([\d.]+)", _xmp(page))
    if gain and float(gain[1]):
        return (float(gain[1]), 0), "k", []
    not_linear = "It says that its counts aren't linear in temperature, so a scale is only rough."
    return None, _unit(page), [not_linear] if gain else []


def _sample(page: TiffPage) -> NDArray[Any]:
    """Sample rows from a few strips or tiles spread over the image, as one flat array."""
    file, total = page.parent.filehandle, len(page.dataoffsets) // page.shaped[0]
    segments = min(total, 16, _SAMPLED_BYTES // tiff_page.segment_bytes(page))
    pieces = [np.empty(0, np.uint16)]
    for index in (total * (2 * part + 1) // (2 * segments) for part in range(segments)):
        if 0 < page.databytecounts[index] <= file.size:
            file.seek(page.dataoffsets[index])
            piece = np.asarray(page.decode(file.read(page.databytecounts[index]), index)[0])
            pieces.append(piece[0, :: 1 + piece.size // 2**17, :, 0].ravel())
    return np.concatenate(pieces)


def _look_like_counts(sample: NDArray[Any]) -> bool:
    """Return whether the values lie in a narrow range far above 0, as kelvin-based counts do."""
    sample = sample[(sample > 0) & (sample < 65535)].astype(np.int32)
    if not sample.size:
        return False
    low, high = np.percentile(sample, (0.1, 99.9))
    if high > 1.25 * low:
        return False
    if high < 2**14:
        return True  # Too dark for the photo reader in any case.
    # A low-contrast photo also has a narrow range, but it has texture, or the wide steps of 8 bits
    # stretched to 16.
    steps = np.diff(np.unique(sample))
    smooth = np.median(np.abs(np.diff(sample))) < 0.005 * low
    return bool(steps.size and smooth and steps.min() < 64)
