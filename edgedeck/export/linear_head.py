"""Runs a segmenter's head to find out whether it is linear in each channel of its features."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit

from edgedeck.tasks.segmentation.sparse_dropout import BLOCK, LinearHead, SparseMcLogits

_MAX_REACH, _MAX_SCALE = 2, 32
_IMPULSE = 100


def find_linear_head(
    run: Callable[[NDArray[Any], NDArray[Any]], NDArray[Any]], like: NDArray[Any], units: list[int]
) -> LinearHead | None:
    """Describe a head by its impulse response in each channel, if that reproduces it exactly.

    Args:
        run: Gives the log odds (H, W) of features (1, rows, columns, channels), under a gain for
            each channel.
        like: Features of the right shape and type.
        units: For each channel, its index in the dropout mask.

    Returns:
        The description, or None if the head isn't linear or its output doesn't fit the grid.
    """
    _, rows, columns, channels = like.shape
    ones, blank = np.ones(channels, np.float32), np.zeros_like(like)
    offset = run(blank, ones).copy()
    scale, reach = len(offset) // rows, min(_MAX_REACH, (min(rows, columns) - 1) // 2)
    is_aligned = (
        offset.shape == (scale * rows, scale * columns) and not np.mod(offset.shape, BLOCK).any()
    )
    if not is_aligned or scale not in (1, 2, 4, 8, 16, _MAX_SCALE):
        return None
    window, responses = np.s_[: (2 * reach + 1) * scale], []
    for channel in range(channels):
        (impulse := blank.copy())[0, reach, reach, channel] = _IMPULSE
        responses.append((run(impulse, ones) - offset)[window, window] / _IMPULSE)
    response = np.array(responses)
    inner = np.s_[:, scale:-scale, scale:-scale]
    while (
        response.shape[1] > scale
        and np.abs(response[inner]).sum() > 0.9999 * np.abs(response).sum()
    ):
        response = response[inner]

    rng = np.random.default_rng(0)
    features = rng.integers(_IMPULSE, size=like.shape).astype(like.dtype)
    gains = rng.uniform(0, 2, size=(channels,)).astype(np.float32)
    change = run(features, gains).copy() - run(features, ones)
    size, pixels = np.abs(change).max() + 1e-12, np.indices(change.shape).reshape(2, -1)
    weights = (response.sum(axis=(1, 2)) / scale**2).tolist()
    bilinear = LinearHead(scale=scale, units=units, weights=weights)
    others = [bilinear.model_copy(update={"response": response.tolist()})] * (scale <= BLOCK)
    for head in (bilinear, *others):
        stage = head.stage(features[0], (gains[None] - 1) / size)
        predicted = SparseMcLogits(lambda _: np.zeros_like(change), gains[None], [stage]).at(
            pixels
        )[0]
        if np.allclose(predicted, expit(change / size).ravel(), atol=1e-4):
            return head
    return None
