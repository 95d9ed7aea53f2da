"""Simulate photos of cracked concrete, for trying the tools. They don't replace real photos."""

from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray

from edgedeck.core.console import track
from edgedeck.core.files import check_unused, write_folder
from edgedeck.sensors.photo import encode

_SIDE = 256
_Field = NDArray[np.float32]


def write_photos(out: Path, count: int, seed: int) -> int:
    """Write images/, masks/ and a manifest that marks every row as simulated."""
    check_unused(out)
    members = {}
    rows = ["image,mask,group,simulated"]
    for index in track(range(count), "Drawing"):
        rgb, mask = draw_photo(np.random.default_rng([seed, index]), _SIDE, _SIDE)
        name = f"simulated-{seed}-{index:04}"
        members[f"images/{name}.jpg"] = encode(rgb, ".jpg")
        members[f"masks/{name}.png"] = encode(mask.view(np.uint8) * 255, ".png")
        rows.append(f"images/{name}.jpg,masks/{name}.png,{name},yes")
    members["manifest.csv"] = "\n".join([*rows, ""]).encode()
    write_folder(out, members.items(), ())
    return count


def draw_photo(
    rng: np.random.Generator, height: int, width: int
) -> tuple[NDArray[np.uint8], NDArray[np.bool_]]:
    """Draw a simulated RGB photo (H, W, 3) and its crack mask (H, W)."""
    shape = (height, width)
    light = sound_concrete(rng, shape)
    mask = np.zeros(shape, np.uint8)
    cracks = rng.integers(1, 3) * max(1, round(max(shape) / 600))
    for path in (path for _ in range(cracks) for path in _crack_paths(rng, shape)):
        thickness = int(rng.integers(1, 4))
        gap = np.zeros(shape, np.uint8)
        cv2.polylines(gap, [path], False, (255,), thickness, cv2.LINE_AA)
        # People label cracks wider than they are.
        cv2.polylines(mask, [path], False, (1,), thickness + 2)
        depth = rng.uniform(0.3, 0.6) * (1 + 0.3 * _noise(rng, shape, 10))
        light *= 1 - (depth * gap / 255).clip(0, 0.85).astype(np.float32)
    tint = 1 + rng.uniform(0, 0.05) * np.array([1, 0.2, -1], np.float32)
    rgb = cv2.GaussianBlur(light, (0, 0), rng.uniform(0.5, 0.8))[..., None] * tint
    return rgb.clip(0, 255).astype(np.uint8), mask.view(np.bool_)


def sound_concrete(rng: np.random.Generator, shape: tuple[int, int]) -> _Field:
    """Draw the brightness (H, W) of uncracked concrete.

    It has stains, aggregate, grain, pores and sometimes grooves.
    """
    light = np.ones(shape, np.float32)
    for grain, contrast in ((120, 0.06), (24, 0.03), (5, 0.04), (2, 0.06), (1, 0.07)):
        light += rng.uniform(0.4, 1) * contrast * _noise(rng, shape, grain)
    light *= 1 - 0.4 * (_noise(rng, shape, 3) > 2.7).astype(np.float32)
    if rng.random() < 0.3:
        across = np.indices(shape, np.float32)[rng.integers(2)] + _noise(rng, shape, 40)
        light *= 1 - 0.12 * np.sin(across * np.pi / rng.uniform(18, 40)) ** 4
    return np.asarray(light * rng.uniform(120, 195), np.float32)


def _crack_paths(rng: np.random.Generator, shape: tuple[int, int]) -> list[NDArray[np.int32]]:
    """Draw a crack and sometimes a branch as random walks, each an array of (x, y) points."""
    start = rng.uniform(0.2, 0.8, 2) * shape[::-1]
    heading = rng.uniform(0, np.pi)

    def walk(direction: float, reach: float) -> NDArray[np.float64]:
        steps = int(reach * max(shape) / 3) + 2
        drift = np.convolve(rng.normal(0, 0.13, steps + 19), np.ones(20), "valid")
        angles = direction + drift + rng.normal(0, 0.5, steps)
        moves = 3 * np.column_stack([np.cos(angles), np.sin(angles)])
        return np.asarray(start + np.vstack([[0, 0], moves.cumsum(axis=0)]))

    paths = [np.vstack([walk(heading, rng.uniform(0.3, 1))[::-1], walk(heading + np.pi, 1)])]
    if rng.random() < 0.3:
        paths.append(walk(heading + rng.uniform(0.6, 1.4), rng.uniform(0.1, 0.4)))
    return [path.round().astype(np.int32) for path in paths]


def _noise(rng: np.random.Generator, shape: tuple[int, int], grain: int) -> _Field:
    """Draw smooth noise with a standard deviation near 1 and features `grain` pixels across."""
    coarse = rng.standard_normal((shape[0] // grain + 2, shape[1] // grain + 2), np.float32)
    fine = cv2.resize(coarse, None, fx=grain, fy=grain, interpolation=cv2.INTER_CUBIC)
    return np.asarray(fine[: shape[0], : shape[1]], np.float32)
