"""Model the deck in plan view as a grid. Rows follow the offset, and columns the station."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise
from typing import Any

import cv2
import numpy as np
import shapely
from numpy.typing import NDArray

from edgedeck.core.errors import EdgedeckError
from edgedeck.sensors.labels.shapes import pixels_inside
from edgedeck.sensors.survey.outlines import Point
from edgedeck.sensors.survey.record import Area, Deck

Layer = NDArray[np.float32]
"""A value for each cell, NaN where there is none."""
Mask = NDArray[np.bool_]

_CELLS_M = (0.02, 0.025, 0.04, 0.05, 0.1, 0.2, 0.5, 1.0)
_MAX_CELLS, _LONGEST_SIDE = 3_000_000, 32_000


@dataclass(frozen=True)
class Plan:
    """A grid of square cells over the deck.

    `origin` is the (station, offset) of the first cell's outer corner and `cell` is a cell's side,
    both in metres. `shape` is (rows, columns).
    """

    deck: Deck
    excluded: Sequence[Area]
    origin: Point
    cell: float
    shape: tuple[int, int]

    @classmethod
    def of(cls, deck: Deck, excluded: Sequence[Area]) -> "Plan":
        """Build the finest grid over the deck that stays within the size limits.

        Raises:
            EdgedeckError: If the deck is too large even for the coarsest cells.
        """
        low, size = np.min(deck.edge, axis=0), np.ptp(deck.edge, axis=0)
        for cell in _CELLS_M:
            columns, rows = (max(math.ceil(side / cell - 1e-6), 1) for side in size)
            if rows * columns <= _MAX_CELLS and max(rows, columns) <= _LONGEST_SIDE:
                return cls(deck, excluded, (float(low[0]), float(low[1])), cell, (rows, columns))
        raise EdgedeckError(
            f"The survey covers {size[0]:.0f} by {size[1]:.0f} m, past the limit of 3 square "
            "kilometres or 32 km. Check its units, or split it."
        )

    @property
    def stations(self) -> NDArray[np.float64]:
        return self.origin[0] + (np.arange(self.shape[1]) + 0.5) * self.cell

    @property
    def offsets(self) -> NDArray[np.float64]:
        return self.origin[1] + (np.arange(self.shape[0]) + 0.5) * self.cell

    @cached_property
    def on_deck(self) -> Mask:
        return self.covered([self.deck.edge])

    @cached_property
    def inside(self) -> Mask:
        """The cells that are on the deck, and not excluded."""
        return self.on_deck & ~self.covered(area.outline for area in self.excluded)

    @property
    def piers(self) -> list[float]:
        """The stations of the piers between spans, at offset 0."""
        return list(accumulate(self.deck.spans[:-1], initial=self.deck.start))[1:]

    def span_at(self, station: Any, offset: Any) -> NDArray[np.intp]:
        """Return the span that contains each position, counted from 1."""
        return np.asarray(np.searchsorted(self.piers, station - offset * self.deck.skew_slope) + 1)

    @cached_property
    def spans(self) -> NDArray[np.int16]:
        """Each cell's span, counted from 0."""
        return (self.span_at(self.stations, self.offsets[:, None]) - 1).astype(np.int16)

    @cached_property
    def excluded_m2(self) -> float:
        return float(shapely.Polygon(self.deck.edge).area - self._surface.area)

    def areas_m2(self, cells: Any) -> NDArray[np.float64]:
        """Return the area per span of the cells given as a mask, or as rows and columns."""
        return np.bincount(self.spans[cells], minlength=len(self._cells_m2)) * self._cells_m2

    def area_m2(self, cells: Any) -> float:
        return round(float(self.areas_m2(cells).sum()), 4)

    @cached_property
    def _surface(self) -> Any:
        holes = shapely.make_valid([shapely.Polygon(area.outline) for area in self.excluded])
        return shapely.make_valid(shapely.Polygon(self.deck.edge)) - shapely.union_all(holes)

    @cached_property
    def _cells_m2(self) -> NDArray[np.float64]:
        """The area of a cell in each span, adjusted so that the cells sum to the span's area."""
        _, top, _, bottom = shapely.Polygon(self.deck.edge).bounds
        ends = [self.deck.start - 1, *self.piers, self.deck.start + self.deck.extent + 1]
        piers = [[(at + y * self.deck.skew_slope, y) for y in (top, bottom)] for at in ends]
        bands = [shapely.Polygon([*first, *second[::-1]]) for first, second in pairwise(piers)]
        counts = np.bincount(self.spans[self.inside], minlength=len(bands))
        return np.asarray(shapely.area(shapely.intersection(bands, self._surface)) / counts.clip(1))

    def blank(self) -> Layer:
        return np.full(self.shape, np.nan, np.float32)

    def cells(self, places: Any) -> NDArray[np.float64]:
        """Convert (station, offset) points (N, 2) to (column, row), with centres at integers."""
        return np.asarray((np.asarray(places) - self.origin) / self.cell - 0.5)

    def places(self, cells: Any) -> NDArray[np.float64]:
        """Convert (column, row) points (N, 2) to (station, offset). This inverts `cells`."""
        return np.asarray((np.asarray(cells) + 0.5) * self.cell + self.origin)

    def covered(self, outlines: Iterable[Sequence[Point]]) -> Mask:
        """Return a mask of the cells whose centres lie inside any of the outlines."""
        mask = np.zeros(self.shape, np.bool_)
        for outline in outlines:
            left, top, inside = pixels_inside(self.cells(outline) + 0.5 - 1e-9, self.shape[::-1])
            mask[top : top + len(inside), left : left + inside.shape[1]] |= inside
        return mask

    def at(self, mask: Mask, places: NDArray[Any]) -> Mask:
        """Sample a mask at (station, offset) points (N, 2). Points off the grid give False."""
        columns, rows = np.floor(self.cells(places) + 0.5).astype(np.intp).T
        near = (rows >= 0) & (rows < self.shape[0]) & (columns >= 0) & (columns < self.shape[1])
        return np.asarray(near & mask[rows * near, columns * near])


def picture_to_deck(corners: Sequence[Point], height: int, width: int) -> NDArray[np.float64]:
    """Compute the homography from an image's pixels to deck coordinates.

    Args:
        corners: The (station, offset) of the image's corners, clockwise from the top left.
        height: The image's height in pixels.
        width: The image's width in pixels.

    Returns:
        The matrix (3, 3) that maps (x, y), with pixel centres at integers, to (station, offset) in
        metres.
    """
    edge = np.array([[0, 0], [width, 0], [width, height], [0, height]], np.float32) - 0.5
    near = (np.array(corners) - corners[0]).astype(np.float32)
    back = np.array([[1, 0, corners[0][0]], [0, 1, corners[0][1]], [0, 0, 1]])
    return np.asarray(back @ cv2.getPerspectiveTransform(edge, near))
