"""Scans one photo or orthomosaic: its pictures on disk, and what was found."""

from pathlib import Path

import numpy as np

from edgedeck.core.files import write_file
from edgedeck.report import pictures
from edgedeck.report.photo_result import CrackStates, PhotoResult
from edgedeck.scan.inputs import ENDINGS
from edgedeck.sensors.photo import encode, read_photo
from edgedeck.tasks.protocols import Model

_STATES = CrackStates()


def scan_photo(
    path: Path,
    name: str,
    stem: str,
    out: Path,
    model: Model,
    *,
    mc: int,
    seed: int,
    mm_per_px: float | None,
    states: CrackStates = _STATES,
) -> tuple[PhotoResult, dict[str, bytes]]:
    """Writes the files of `stem` under `out`, and gives the result and its preview JPEGs."""
    rgb = read_photo(path)
    prediction = model.predict(rgb, mc=mc, seed=seed)
    mask, doubt = prediction.mask, prediction.epistemic if mc else None
    del prediction  # The probabilities are a third of a large photo's memory.

    files = {kind: stem + ending for kind, ending in ENDINGS.items()}
    write_file(out / files["mask"], encode(mask.view(np.uint8) * 255, ".png"))
    write_file(out / files["overlay"], encode(pictures.overlay(rgb, mask), ".jpg"))
    if doubt is None:
        # One from an earlier scan would pass for this scan's.
        (out / files.pop("uncertainty")).unlink(missing_ok=True)
    else:
        write_file(out / files["uncertainty"], pictures.uncertainty_png(doubt))

    cracked = int(np.count_nonzero(mask))
    result = PhotoResult(
        photo=name,
        width=rgb.shape[1],
        height=rgb.shape[0],
        crack_pixels=cracked,
        crack_share=cracked / mask.size,
        uncertain_share=None if doubt is None else float(np.mean(doubt >= pictures.UNCERTAIN)),
        files=files,
        surveyed_pixels=mask.size,
        mm_per_px=mm_per_px,
        area_m2=None if mm_per_px is None else mask.size * (mm_per_px / 1000) ** 2,
    )
    return result, pictures.previews(rgb, mask, doubt)
