"""Places cracks on the deck's plan, using the corners of their photos."""

from collections.abc import Sequence
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from edgedeck.scan.cracks.result import Crack, PhotoResult
from edgedeck.scan.deck.result import UNGRADED, PlacedCrack
from edgedeck.sensors.survey.outlines import Point, mirror_warnings
from edgedeck.sensors.survey.plan import Mask, Plan, picture_to_deck

_SHIFT = 4  # The number of fractional bits in the coordinates that OpenCV draws.
_IN_PHOTO, _DRAWN = 1, 2


class CrackPlan:
    """Collects cracks on a plan.

    Where photos overlap, only the first counts, to avoid duplicates.
    """

    def __init__(self, plan: Plan, band_m: float) -> None:
        self._plan, self._band = plan, max(round(band_m / plan.cell), 1)
        self.photographed, self.trusted = np.zeros((2, *plan.shape), np.bool_)
        """The cells in any photo, and those in a photo good enough to show that a deck is sound."""
        self._marks = {state: np.zeros(plan.shape, np.uint8) for state in (UNGRADED, 2, 3)}
        self.length_m = np.zeros(len(plan.piers) + 1)
        """The cracks' length in each span."""
        self.cracks: list[PlacedCrack] = []

    def add(
        self, result: PhotoResult, corners: Sequence[Point], surveyed: NDArray[np.uint8] | None
    ) -> None:
        """Add a photo's footprint and its cracks.

        Args:
            result: The photo's result.
            corners: The station and offset of the photo's four corners, in metres.
            surveyed: For a mosaic with no-data pixels, a reduced mask that is zero at those pixels.
        """
        plan, to_deck = self._plan, picture_to_deck(corners, result.height, result.width)
        fresh = plan.covered([corners]) & plan.inside & ~self.photographed
        if surveyed is not None:
            rows, columns = np.nonzero(fresh)
            to_pixels = np.linalg.inv(picture_to_deck(corners, *surveyed.shape))
            pixels = _projected(plan.places(np.column_stack([columns, rows])), to_pixels).round()
            x, y = pixels.clip(0, np.subtract(surveyed.shape[::-1], 1)).astype(int).T
            fresh[rows, columns] = surveyed[y, x] > 0
        self.photographed |= fresh
        if not (any(each.hides_defects for each in result.warnings) or mirror_warnings(corners)):
            self.trusted |= fresh
        for crack in result.cracks:
            paths = [_projected(np.array(path), to_deck) for path in crack.paths]
            spacing = 1 if crack.review == "sealed" else result.spacing_state or 1
            self._lay(crack, result.photo, paths, fresh, spacing)

    def add_drawn(self, crack: Crack) -> None:
        """Add a crack whose paths are in deck coordinates. It also counts outside the photos."""
        self._lay(crack, "", [np.array(path) for path in crack.paths], self._plan.inside, 1)

    def marked(self, state: int) -> Mask:
        """Return the cells that lie in the band around any crack of the given state."""
        marks = self._marks[state]
        return np.where(marks == _DRAWN, self._plan.inside, (marks > 0) & self.photographed)

    def drawn(self, state: int) -> Mask:
        """Return the cells in the band around any crack of this state drawn on the plan."""
        return np.asarray(self._marks[state] == _DRAWN)

    def _lay(
        self, crack: Crack, photo: str, paths: Sequence[NDArray[Any]], counts: Mask, spacing: int
    ) -> None:
        """Add a crack's length within the cells `counts`, and mark its band with its state.

        `spacing` is the condition state of the crack spacing, which applies if it is the worse.
        """
        plan, (middles, lengths) = self._plan, _steps(paths, self._plan.cell)
        counted = plan.at(counts, middles)
        if not counted.any():
            return
        shares = lengths[counted] / max(lengths.sum(), 1e-12) * crack.length_mm / 1000
        np.add.at(self.length_m, plan.span_at(*middles[counted].T) - 1, shares)
        self.cracks.append(PlacedCrack(crack, photo, paths, float(shares.sum())))
        state = max(crack.state or 1, spacing) if crack.state or spacing > 1 else UNGRADED
        if state in self._marks:
            cells = [np.round(plan.cells(path) * 2**_SHIFT).astype(np.int32) for path in paths]
            level = _IN_PHOTO if photo else _DRAWN
            cv2.polylines(self._marks[state], cells, False, (level,), self._band, shift=_SHIFT)


def _projected(points: NDArray[Any], homography: NDArray[Any]) -> NDArray[np.float64]:
    x, y, scale = homography @ np.column_stack([points, np.ones(len(points))]).T
    return np.column_stack([x / scale, y / scale])


def _steps(paths: Sequence[NDArray[Any]], longest: float) -> tuple[NDArray[Any], NDArray[Any]]:
    """Split paths into steps no longer than `longest`, and return their midpoints and lengths."""
    starts = np.vstack([path[:-1] for path in paths])
    moves = np.vstack([np.diff(path, axis=0) for path in paths])
    counts = np.ceil(np.linalg.norm(moves, axis=1) / longest).astype(int).clip(1)
    leg = np.repeat(range(len(counts)), counts)
    along = (np.arange(len(leg)) - (counts.cumsum() - counts)[leg] + 0.5) / counts[leg]
    return starts[leg] + moves[leg] * along[:, None], (np.linalg.norm(moves, axis=1) / counts)[leg]
