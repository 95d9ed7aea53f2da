"""Scans one photo with a user's own model."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgedeck.core.errors import EdgedeckError
from edgedeck.core.files import write_file
from edgedeck.scan.classes.result import ClassFinding, ClassifiedPhoto
from edgedeck.scan.cracks import overlays
from edgedeck.scan.cracks.bands import write_png
from edgedeck.scan.cracks.photo import PhotoJob, Previews
from edgedeck.sensors.photo import encode, read_photo
from edgedeck.tasks.model import Prediction
from edgedeck.tasks.multiclass import ClassPrediction
from edgedeck.tasks.segmentation.predictor import SegmentationResult
from edgedeck.tasks.segmentation.quality import Patches, quality_warning

_FIRST_COLOURS = [
    (0, 0, 0),
    (255, 0, 60),
    (0, 150, 255),
    (255, 200, 0),
    (0, 220, 120),
    (200, 80, 255),
]
_RANDOM_COLOURS = np.random.default_rng(0).integers(40, 256, (250, 3))
PALETTE = np.vstack([_FIRST_COLOURS, _RANDOM_COLOURS]).astype(np.uint8)
"""The colour of each class index. The first class is left untinted."""

_THUMBNAIL_SIDE = 240


def classify_photo(
    path: Path, job: PhotoJob, mm_per_px: float | None
) -> tuple[ClassifiedPhoto, Previews]:
    """Run a user's model on a photo. Write a mask and an overlay if the model is a segmenter.

    Args:
        path: The image file.
        job: The model, the settings and the output folder.
        mm_per_px: The scale, without which no areas are computed.

    Returns:
        The photo's result, and small JPEG previews by kind.

    Raises:
        EdgedeckError: If the model's output contains NaN.
    """
    rgb, classes = read_photo(path), job.model.classes
    prediction = job.model.predict(rgb, mc=job.mc, seed=job.seed)
    if not np.isfinite(prediction.probability.sum()):
        raise EdgedeckError(f"{path}: the model's output for it contains NaN.")
    label, files = _label(prediction), job.files if job.model.spec.tiling else {}
    if files:
        counts = np.bincount(label.ravel(), minlength=len(classes)).tolist()
        pixel_m2 = mm_per_px and (mm_per_px / 1000) ** 2
        findings = [
            ClassFinding(pixels=n, share=n / label.size, area_m2=pixel_m2 and n * pixel_m2)
            for n in counts
        ]
        previews = _write_pictures(rgb, label, prediction.epistemic, job)
    else:
        findings = [ClassFinding(probability=each) for each in prediction.probability[0].tolist()]
        small = overlays.shrunk_photo(rgb, -(-max(rgb.shape) // _THUMBNAIL_SIDE))
        previews = {"photo": encode(small, ".jpg")}
    warning = quality_warning(Patches.of(rgb))
    result = ClassifiedPhoto(
        photo=job.name,
        width=rgb.shape[1],
        height=rgb.shape[0],
        mm_per_px=mm_per_px,
        label=None if files else classes[label[0]],
        classes=dict(zip(classes, findings, strict=True)),
        epistemic=float(prediction.epistemic.mean()) if job.mc else None,
        files=files,
        warnings=[warning.model_copy(update={"advice": "the model may be wrong on it."})]
        if warning
        else [],
    )
    return result, previews


def _label(found: Prediction) -> NDArray[np.uint8]:
    if isinstance(found, SegmentationResult):
        return found.mask.view(np.uint8)
    assert isinstance(found, ClassPrediction)
    return found.label


def _write_pictures(
    rgb: NDArray[np.uint8], label: NDArray[np.uint8], epistemic: NDArray[Any], job: PhotoJob
) -> Previews:
    if len(job.model.classes) > 2:
        write_png(job.out / job.files["mask"], label, PALETTE.tobytes())
    else:
        write_png(job.out / job.files["mask"], label * np.uint8(255))
    tinted, marked = rgb.copy(), label > 0
    tinted[marked] = rgb[marked] // 2 + PALETTE[label[marked]] // 2
    write_file(job.out / job.files["overlay"], encode(tinted, ".jpg"))
    factor = overlays.preview_factor(label.shape)
    shown = {
        "photo": overlays.shrunk_photo(rgb, factor),
        "overlay": overlays.shrunk_photo(tinted, factor),
    }
    if job.mc:
        levels = overlays.levels(epistemic)
        write_png(job.out / job.files["uncertainty"], levels, overlays.RAMP.tobytes())
        shown["uncertainty"] = overlays.RAMP[overlays.shrunk_marks(levels, factor)].astype("u1")
    return {kind: encode(pixels, ".jpg") for kind, pixels in shown.items()}
