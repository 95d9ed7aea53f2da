"""Check TIFF pages, and read windows of them by decoding only the tiles or strips needed."""

import logging
import math
from itertools import islice, product
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

if TYPE_CHECKING:
    from tifffile import TiffFile, TiffPage

NO_DATA = 42113
"""The TIFF tag in which GDAL stores the no-data value."""

_MAX_SEGMENT_BYTES, _MAX_CACHE = 2**27, 2**26
_MAX_PAGES = 64

# tifffile logs anomalies, and without a handler Python would print them.
logging.getLogger("tifffile").addHandler(logging.NullHandler())


def segment_bytes(page: "TiffPage") -> int:
    """Return the decoded size in bytes of one strip or tile."""
    return math.prod(page.chunks) * -(-page.bitspersample // 8)


def fits_memory(page: "TiffPage") -> bool:
    """Return whether the page can be read by window without decoding too much at once."""
    return _has_raw_strips(page) or segment_bytes(page) <= _MAX_SEGMENT_BYTES


def full_size_pages(file: "TiffFile") -> list["TiffPage"]:
    """Return the later pages that have the first page's size, and so aren't overviews."""
    pages = (page.aspage() for page in islice(file.pages, 1, _MAX_PAGES))
    return [page for page in pages if page.shaped[2:4] == file.pages.first.shaped[2:4]]


def no_data_value(page: "TiffPage") -> float:
    return float(str(page.tags.valueof(NO_DATA, "")).strip().replace(",", ".") or "nan")


def is_whole(page: "TiffPage") -> bool:
    """Return whether the file contains every strip or tile that the page's header describes."""
    ends = map(sum, zip(page.dataoffsets, page.databytecounts, strict=False))
    return (
        len(page.dataoffsets) == len(page.databytecounts) == math.prod(page.chunked)
        and max(ends) <= page.parent.filehandle.size
    )


class PageReader:
    """A windowed reader of one page. Tiles or strips that a sparse file omits read as `blank`."""

    def __init__(self, page: "TiffPage", blank: int = 0) -> None:
        self._page, self._blank = page, blank
        self._cache_window = (slice(0, 0), slice(0, 0))
        self._cache: NDArray[Any] = np.empty(0)

    def read(self, rows: slice, columns: slice) -> NDArray[Any]:
        """Read a window as an array (rows, columns, samples)."""
        page = self._page
        if page.is_tiled:
            return self._decode(rows, columns)
        # A strip spans the image's width, so cache the pixels to the right for the next window.
        cached_rows, cached = self._cache_window
        if rows != cached_rows or columns.start < cached.start or columns.stop > cached.stop:
            column_bytes = (rows.stop - rows.start) * page.nbytes // math.prod(page.shaped[2:4])
            stop = max(
                columns.stop, min(columns.start + _MAX_CACHE // column_bytes, page.imagewidth)
            )
            self._cache = np.empty(0)  # Free the old cache first, so that two are never held.
            cached = slice(columns.start, stop)
            self._cache, self._cache_window = self._decode(rows, cached), (rows, cached)
        return self._cache[:, columns.start - cached.start : columns.stop - cached.start].copy()

    def _decode(self, rows: slice, columns: slice) -> NDArray[Any]:
        page = self._page
        planes, _, height, width, samples = page.shaped
        shape = (rows.stop - rows.start, columns.stop - columns.start, planes * samples)
        pixels = np.full(shape, self._blank, page.dtype)
        tall, wide = page.tilelength or page.rowsperstrip, page.tilewidth or width
        down, across = -(-height // tall), -(-width // wide)
        for plane, row, column in product(range(planes), _over(rows, tall), _over(columns, wide)):
            index, top, left = (plane * down + row) * across + column, row * tall, column * wide
            if not page.databytecounts[index]:
                continue
            first, last = max(rows.start - top, 0), min(rows.stop - top, tall)
            start, stop = max(columns.start - left, 0), min(columns.stop - left, wide)
            pixels[
                top + first - rows.start : top + last - rows.start,
                left + start - columns.start : left + stop - columns.start,
                plane * samples : (plane + 1) * samples,
            ] = self._segment(index, first, last)[:, start:stop]
        return pixels

    def _segment(self, index: int, first: int, last: int) -> NDArray[Any]:
        """Read the rows from `first` up to `last` of a tile or strip."""
        page, file = self._page, self._page.parent.filehandle
        if _has_raw_strips(page):
            # An uncompressed strip can be the whole image, so read only the rows needed.
            stored = np.dtype(page.dtype).newbyteorder(page.parent.byteorder)
            row_bytes = math.prod(page.shaped[3:]) * stored.itemsize
            file.seek(page.dataoffsets[index] + first * row_bytes)
            values = np.frombuffer(file.read((last - first) * row_bytes), stored)
            return values.reshape(last - first, *page.shaped[3:])
        file.seek(page.dataoffsets[index])
        packed = file.read(page.databytecounts[index])
        decoded = page.decode(packed, index, jpegtables=page.jpegtables)[0]
        return np.asarray(decoded)[0, first:last]


def _has_raw_strips(page: "TiffPage") -> bool:
    plain = page.compression == page.predictor == page.fillorder == 1
    return plain and not page.is_tiled and page.bitspersample in (8, 16)


def _over(span: slice, step: int) -> range:
    """Return the indices of the tiles or strips, each `step` pixels long, that a span touches."""
    return range(span.start // step, -(-span.stop // step))
