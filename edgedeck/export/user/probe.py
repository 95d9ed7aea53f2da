"""Runs a segmenter to find the size multiple and the margin that its tiles need."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from edgedeck.core.errors import EdgedeckError

Run = Callable[[NDArray[np.uint8]], NDArray[Any]]
"""A function from a photo to the network's output (classes, rows, columns), which may be smaller
than the photo."""

MAX_MARGIN = 320

_MULTIPLES = (1, 2, 4, 8, 16, 32, 64, 128)
_SIDE = 128
_PHASES = 4
_SAME = 1e-4  # A fraction of the outputs' standard deviation.


def find_multiple(run: Run) -> int:
    """Return the smallest shift of the input, in pixels, that shifts the output equally.

    Tile sides must be multiples of it, so that neighbouring tiles agree.
    """
    photo, runs = texture(0, _SIDE, 8 * _SIDE), []
    for multiple in _MULTIPLES:
        with suppress(EdgedeckError):
            whole, shifted = _full_size(run, photo), _full_size(run, photo[:, multiple:])
            runs.append(multiple)
            middle = np.arange(3 * _SIDE + _SIDE // 2, 4 * _SIDE + _SIDE // 2)
            if (
                np.abs(whole[..., middle] - shifted[..., middle - multiple]).max()
                <= _SAME * whole.std()
            ):
                return multiple
    if not runs:
        raise EdgedeckError(
            f"it runs on no picture of {_SIDE} x {8 * _SIDE}. Give input.size, or input.multiple."
        )
    return max(runs[0], 32)  # It sees the whole picture, so no grid makes tiles agree.


def find_margin(run: Run, multiple: int) -> int | None:
    """Return the receptive radius in pixels, rounded up to `multiple`.

    The result is None if the radius exceeds `MAX_MARGIN`.
    """
    short, half = (multiple * -(-side // multiple) for side in (_SIDE // 2, MAX_MARGIN + _SIDE))
    reach = 0
    for turned in (False, True):
        photo = texture(0, short, 2 * half)
        plain = _full_size(run, photo, turned)
        for phase in range(_PHASES):
            edge = half + phase * multiple // _PHASES
            for part in (np.s_[:, :edge], np.s_[:, edge:]):
                other = photo.copy()
                other[part] = texture(1 + phase, short, 2 * half)[part]
                change = np.abs(_full_size(run, other, turned) - plain).max(axis=(0, 1))
                change[part[1]] = 0
                columns = np.flatnonzero(change > _SAME * plain.std())
                reach = max(reach, int(np.abs(columns - edge + 0.5).max(initial=0) + 0.5))
    return multiple * -(-reach // multiple) if reach <= MAX_MARGIN else None


def texture(seed: int, height: int, width: int) -> NDArray[np.uint8]:
    """Return an RGB image of multi-scale noise, which activates more channels than white noise."""
    rng = np.random.default_rng(seed)
    coarse = (rng.random((height // by + 1, width // by + 1, 3)) for by in (1, 4, 16))
    noise = sum(cv2.resize(octave, (width, height)) for octave in coarse)
    return np.asarray((noise - 1.5) * 160 + 128).clip(0, 255).astype(np.uint8)


def _full_size(run: Run, photo: NDArray[np.uint8], turned: bool = False) -> NDArray[Any]:
    """Return the output at the photo's size. A `turned` photo is run with its axes swapped."""
    maps = run(np.ascontiguousarray(photo.swapaxes(0, int(turned)))).swapaxes(1, 1 + turned)
    return np.array([cv2.resize(plane.copy(), photo.shape[1::-1]) for plane in maps])
