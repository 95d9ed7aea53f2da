"""Read an orthomosaic window by window, with its validity mask and its scale."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import cv2
import numpy as np
from numpy.typing import NDArray

from edgedeck.core.errors import EdgedeckError, decoding
from edgedeck.sensors import tiff_page
from edgedeck.sensors.photo import MAX_PIXELS as MAX_PHOTO_PIXELS
from edgedeck.sensors.scales import PixelSize

if TYPE_CHECKING:
    from tifffile import TiffFile, TiffPage

MAX_PIXELS = 10_000_000_000
MAX_SIDE = 250_000
FRINGE = 8
"""The distance in pixels over which JPEG compression smears a no-data value.

Within this distance of a window's edge, the validity mask may be inexact.
"""

_LARGE_PIXELS = 50_000_000
_GREY, _RGB, _YCBCR = 1, 2, 6
_JPEG, _LOSSY = 7, (7, 34887, 50001, 50002, 52546)
_UNSPECIFIED, _PREMULTIPLIED, _ALPHA = 0, 1, 2
_ORIENTATION, _GEO_KEYS, _PIXEL_SCALE = 274, 34735, 33550
_SMEAR_LEVELS = 40


class Mosaic:
    """An open orthomosaic. Use `open_mosaic` to create one."""

    def __init__(self, path: Path, page: "TiffPage", mask: "TiffPage | None") -> None:
        self.path, self.shape = path, (page.imagelength, page.imagewidth)
        self._page, self._no_data = page, _no_data(page)
        self._pixels = tiff_page.PageReader(page, self._no_data or 0)
        self._mask = None if mask is None else tiff_page.PageReader(mask)
        self._colours = 1 if page.photometric == _GREY else 3
        self.sixteen_bit: bool = page.bitspersample == 16

    def pixel_size(self) -> PixelSize | None:
        """Return a GeoTIFF's pixel size on the ground, or None for a plain TIFF.

        Raises:
            EdgedeckError: If the GeoTIFF keys don't determine the size. The message gives only the
                cause, without the file name.
        """
        if _GEO_KEYS not in self._page.tags and _PIXEL_SCALE not in self._page.tags:
            return None
        from edgedeck.sensors.mosaic_scale import pixel_size  # Importing pyproj is slow.

        try:
            if not (keys := self._page.geotiff_tags):
                raise EdgedeckError("it names no coordinate system, and so no unit")
            with np.errstate(all="ignore"):
                return pixel_size(keys, self.shape)
        except EdgedeckError:
            raise
        except (ArithmeticError, LookupError, TypeError, ValueError) as error:
            raise EdgedeckError("its GeoTIFF keys are damaged") from error

    def read(self, rows: slice, columns: slice) -> tuple[NDArray[np.uint8], NDArray[np.bool_]]:
        """Read a window that lies within the mosaic.

        Args:
            rows: The window's rows, with an explicit start and stop.
            columns: The window's columns, likewise.

        Returns:
            The RGB pixels (H, W, 3), and a mask (H, W) that is True where they hold data.

        Raises:
            EdgedeckError: If the pixels can't be decoded.
        """
        with decoding(self.path):
            samples = self._pixels.read(rows, columns)
            surveyed = self._surveyed(samples)
            if self._mask:
                surveyed &= self._mask.read(rows, columns)[..., 0] > 0
        colours = samples[..., : self._colours]
        levels = (colours >> 8).astype(np.uint8) if self.sixteen_bit else colours
        rgb = levels.repeat(3, axis=2) if self._colours == 1 else np.ascontiguousarray(levels)
        return rgb, surveyed

    def _surveyed(self, samples: NDArray[Any]) -> NDArray[np.bool_]:
        """Return a mask (H, W) of the pixels that are neither no-data nor transparent."""
        colours, full = samples[..., : self._colours], np.iinfo(samples.dtype).max
        surveyed = np.ones(samples.shape[:2], np.bool_)
        if self._no_data is not None:
            empty = _near(colours, self._no_data, 0)
            if self._page.compression in _LOSSY:
                reach = np.ones((2 * FRINGE + 1,) * 2, np.uint8)
                fringe = cv2.dilate(empty.view(np.uint8), reach) > 0
                empty = fringe & _near(colours, self._no_data, _SMEAR_LEVELS)
            surveyed &= ~empty
        kinds = self._page.extrasamples or [_UNSPECIFIED]
        for kind, extra in zip(kinds, np.moveaxis(samples, 2, 0)[self._colours :], strict=False):
            if kind == _PREMULTIPLIED:
                surveyed &= extra == full  # Partial transparency has darkened the colours.
            elif kind == _ALPHA:
                surveyed &= extra > (full // 2 if self._page.compression == _JPEG else 0)
            else:
                # This is either an undeclared alpha band or a measurement, such as infrared.
                surveyed &= (extra > 0) | ~(_near(colours, 0, 0) | _near(colours, full, 0))
        return surveyed


def mosaic_size(path: Path) -> tuple[int, int] | None:
    """Return a mosaic's height and width, or None if the file isn't a TIFF to read by window."""
    from tifffile import TiffFile

    try:
        with TiffFile(path) as file:
            page = file.pages.first
            return (page.imagelength, page.imagewidth) if _is_mosaic(path, file) else None
    except Exception:  # `read_photo` will report what is wrong with the file.
        return None


@contextmanager
def open_mosaic(path: Path) -> Iterator[Mosaic]:
    """Open a file that `mosaic_size` recognizes as a mosaic.

    Raises:
        EdgedeckError: If the mosaic or its mask is damaged, too large, or can't be read by window.
    """
    from tifffile import TiffFile

    with ExitStack() as stack:
        with decoding(path):
            file = stack.enter_context(TiffFile(path))
            page = file.pages.first
            mask = next((other for other in tiff_page.full_size_pages(file) if other.is_mask), None)
            if mask is None and mask_file(path).is_file():
                with decoding(mask_file(path)):
                    mask = stack.enter_context(TiffFile(mask_file(path))).pages.first
            _check_readable(path, page, mask)
            mosaic = Mosaic(path, page, mask)
        yield mosaic


def _is_mosaic(path: Path, file: "TiffFile") -> bool:
    """Return whether a TIFF can be read by window, and is large, tiled, masked or a GeoTIFF."""
    page = file.pages.first
    pixels = page.imagelength * page.imagewidth
    jpeg_colours = (page.photometric, page.compression) == (_YCBCR, _JPEG)
    readable = (
        (page.photometric in (_GREY, _RGB) or jpeg_colours)
        and (page.sampleformat, page.bitspersample, page.imagedepth) in ((1, 8, 1), (1, 16, 1))
        and page.tags.valueof(_ORIENTATION, 1) == 1
        and all(other.is_mask for other in tiff_page.full_size_pages(file))
        and (tiff_page.fits_memory(page) or pixels > MAX_PHOTO_PIXELS or page.is_geotiff)
    )
    return readable and bool(
        page.is_tiled
        or file.is_bigtiff
        or pixels > _LARGE_PIXELS
        or {_PREMULTIPLIED, _ALPHA} & set(page.extrasamples)
        or any(tag in page.tags for tag in (tiff_page.NO_DATA, _GEO_KEYS, _PIXEL_SCALE))
        or tiff_page.full_size_pages(file)
        or mask_file(path).is_file()
    )


def mask_file(path: Path) -> Path:
    """Return the path at which GDAL stores a mosaic's external mask."""
    return path.with_name(f"{path.name}.msk")


def _no_data(page: "TiffPage") -> int | None:
    """Return the no-data value, or None if the sample type can't hold it (-10000, NaN)."""
    value = tiff_page.no_data_value(page)
    return int(value) if value.is_integer() and 0 <= value < 2**page.bitspersample else None


def _near(colours: NDArray[Any], value: int, tolerance: int) -> NDArray[np.bool_]:
    bands = np.moveaxis(colours, 2, 0)
    low, high = value - tolerance, value + tolerance
    return np.asarray(np.logical_and.reduce([(band >= low) & (band <= high) for band in bands]))


def _check_readable(path: Path, page: "TiffPage", mask: "TiffPage | None") -> None:
    height, width = page.imagelength, page.imagewidth
    if height * width > MAX_PIXELS or max(height, width) > MAX_SIDE:
        raise EdgedeckError(
            f"{path}: {width} x {height} is over the limit of {MAX_PIXELS // 10**9} gigapixels "
            f"and {MAX_SIDE} pixels a side. Export a span at a time."
        )
    if not (page.photometric == _GREY or page.samplesperpixel >= 3) or page.samplesperpixel > 8:
        raise EdgedeckError(f"{path}: has {page.samplesperpixel} bands. Export it as RGB.")
    if mask is not None and mask.shaped[2:4] != (height, width):
        raise EdgedeckError(f"{mask_file(path)}: isn't the size of its mosaic. Export both again.")
    for checked_page in (page, page if mask is None else mask):
        if not tiff_page.fits_memory(checked_page):
            raise EdgedeckError(
                f"{path}: is compressed in pieces too large to read by window. Export it with "
                "tiles: `gdal_translate -co TILED=YES -co COMPRESS=DEFLATE IN.tif OUT.tif`."
            )
        if not tiff_page.is_whole(checked_page):
            raise EdgedeckError(f"{path}: cut off. Copy it again.")
