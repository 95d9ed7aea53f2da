"""Reads any part of one TIFF page, decoding only the tiles or strips that hold it."""

import math
from itertools import product
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

if TYPE_CHECKING:
    from tifffile import TiffPage

LARGEST_SEGMENT = 2**27
"""The bytes of one compressed tile or strip, once decoded."""

_KEPT = 2**26


def segment_bytes(page: "TiffPage") -> int:
    """What must be decoded to get at one pixel."""
    return 0 if _is_plain(page) else math.prod(page.chunks) * -(-page.bitspersample // 8)


def is_whole(page: "TiffPage") -> bool:
    """Whether the file holds all that the header promises."""
    ends = map(sum, zip(page.dataoffsets, page.databytecounts, strict=False))
    return (
        len(page.dataoffsets) == len(page.databytecounts) == math.prod(page.chunked)
        and max(ends) <= page.parent.filehandle.size
    )


class Plane:
    """What a sparse file leaves out reads as `blank`."""

    def __init__(self, page: "TiffPage", blank: int = 0) -> None:
        self._page, self._blank = page, blank
        self._box = (slice(0, 0), slice(0, 0))
        self._kept: NDArray[Any] = np.empty(0)

    def read(self, rows: slice, columns: slice) -> NDArray[Any]:
        """(rows, columns, samples)."""
        page = self._page
        if page.is_tiled:
            return self._decode(rows, columns)
        # A strip crosses the whole picture, so what lies to the right is kept for the next window.
        kept_rows, kept = self._box
        if rows != kept_rows or columns.start < kept.start or columns.stop > kept.stop:
            column_bytes = (rows.stop - rows.start) * page.nbytes // math.prod(page.shaped[2:4])
            stop = max(columns.stop, min(columns.start + _KEPT // column_bytes, page.imagewidth))
            self._kept = np.empty(0)  # Freed first, so that two are never held.
            kept = slice(columns.start, stop)
            self._kept, self._box = self._decode(rows, kept), (rows, kept)
        return self._kept[:, columns.start - kept.start : columns.stop - kept.start].copy()

    def _decode(self, rows: slice, columns: slice) -> NDArray[Any]:
        page = self._page
        planes, _, height, width, samples = page.shaped
        shape = (rows.stop - rows.start, columns.stop - columns.start, planes * samples)
        pixels = np.full(shape, self._blank, page.dtype)
        tall, wide = (
            (page.tilelength, page.tilewidth) if page.is_tiled else (page.rowsperstrip, width)
        )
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
        """Some rows of a tile or strip."""
        page, file = self._page, self._page.parent.filehandle
        if _is_plain(page):
            # One such strip can be the whole picture.
            stored = np.dtype(page.dtype).newbyteorder(page.parent.byteorder)
            row_bytes = math.prod(page.shaped[3:]) * stored.itemsize
            file.seek(page.dataoffsets[index] + first * row_bytes)
            values = np.frombuffer(file.read((last - first) * row_bytes), stored)
            return values.reshape(last - first, *page.shaped[3:])
        file.seek(page.dataoffsets[index])
        packed = file.read(page.databytecounts[index])
        decoded = page.decode(packed, index, jpegtables=page.jpegtables)[0]
        return np.asarray(decoded)[0, first:last]


def _is_plain(page: "TiffPage") -> bool:
    plain = page.compression == page.predictor == page.fillorder == 1
    return plain and not page.is_tiled and page.bitspersample in (8, 16)


def _over(span: slice, step: int) -> range:
    return range(span.start // step, -(-span.stop // step))
