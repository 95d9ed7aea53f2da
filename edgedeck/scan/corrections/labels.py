"""Writes what was reviewed in a scan as labelled data, in the layouts that `train` reads."""

import base64
import csv
import io
import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import tomlkit
from numpy.typing import NDArray

from edgedeck.core.console import note
from edgedeck.core.errors import EdgedeckError
from edgedeck.core.files import write_file
from edgedeck.scan.corrections.photos import entries_on
from edgedeck.scan.corrections.sources import is_as_scanned
from edgedeck.scan.cracks.result import PhotoResult
from edgedeck.scan.deck.soundings import with_soundings
from edgedeck.scan.findings import Findings
from edgedeck.scan.folder import findings_file
from edgedeck.scan.issuing import read_scan, reviewed
from edgedeck.scan.review_record import DrawnArea, DrawnCrack, Review
from edgedeck.sensors.labels.masks import read_mask
from edgedeck.sensors.photo import MAX_PIXELS
from edgedeck.sensors.survey.record import SURVEY_FILE, Survey

FOLDER = "reviewed"

_FILE_LIST = ".edgedeck-labels"
_MANIFEST_COLUMNS = ("image", "mask", "simulated")
_LOOKED_AT, _UNSURE, _THINNEST = 24, 4, 3  # Two margins and a line width, in pixels.

_Mask = NDArray[np.uint8]


def as_labelled_data(path: Path | None) -> Path | None:
    """Export a scan, or a folder of scans, as labelled data, and return the data's folder.

    Any other path is returned unchanged.

    Raises:
        EdgedeckError: If nothing was reviewed or sounded, or the output folder isn't edgedeck's.
    """
    if path is None or not path.is_dir():
        return path
    scans = [path] if findings_file(path) else _scans_in(path)
    if not scans:
        return path
    files, rows = {}, []
    for scan in scans:
        findings, file = read_scan(scan)
        labelled = _photo_labels(scan, findings, reviewed(findings, file).found, file.review)
        scan_name = scan.resolve().name
        for index, (photo, content) in enumerate(labelled):
            files[name := f"{scan_name}/{index + 1}-{Path(photo).stem}.json"] = content
            rows.append([findings.sources[photo], name, "yes" if findings.survey.simulated else ""])
        survey = findings.deck and with_soundings(findings.survey, findings.deck.deck, file.review)
        if survey and survey.sounded and survey.line:
            files[f"{scan_name}/{SURVEY_FILE}"] = _as_toml(survey)
    if not files:
        raise EdgedeckError(
            f"{path}: no photo in it was reviewed, and no area was sounded. "
            f"Run: edgedeck review {scans[0]}"
        )
    if rows:
        csv.writer(text := io.StringIO()).writerows([_MANIFEST_COLUMNS, *rows])
        files["manifest.csv"] = text.getvalue().encode("utf-8-sig", "replace")
    _replace(path / FOLDER, files)
    return path / FOLDER


def _scans_in(folder: Path) -> list[Path]:
    """List a folder's subfolders if all of them are scans. Otherwise return an empty list."""
    inside = [each for each in sorted(folder.iterdir()) if each.is_dir() and each.name != FOLDER]
    return inside if all(map(findings_file, inside)) else []


def _replace(folder: Path, files: dict[str, bytes]) -> None:
    if folder.exists() and not (folder / _FILE_LIST).is_file():
        raise EdgedeckError(
            f"{folder}: wasn't written by edgedeck, which needs that name. Move it."
        )
    for name in json.loads((folder / _FILE_LIST).read_bytes()) if folder.exists() else ():
        if name not in files and (folder / name).resolve().is_relative_to(folder.resolve()):
            (folder / name).unlink(missing_ok=True)
    for name, content in {_FILE_LIST: json.dumps(list(files)).encode(), **files}.items():
        write_file(folder / name, content)


def _photo_labels(
    scan: Path, findings: Findings, photos: Sequence[PhotoResult], review: Review
) -> Iterator[tuple[str, bytes]]:
    """Make a LabelMe file for each photo that has a verdict or a drawn crack, or was checked."""
    for photo in photos:
        judged = any(review.status(crack.id) for crack in photo.cracks)
        if not (judged or entries_on(photo, review, DrawnCrack) or photo.photo in review.reviewed):
            continue
        if photo.width * photo.height > MAX_PIXELS:
            note(f"Leaving out {photo.photo}: it is too large to train on. Cut it into tiles.")
            continue
        source = Path(findings.sources[photo.photo])
        if source.is_file() and not is_as_scanned(findings, scan, photo.photo, source):
            note(f"Leaving out {photo.photo}: it was replaced after it was scanned and reviewed.")
            continue
        marks = read_mask(scan / photo.files["mask"]).view(np.uint8)
        masks = zip(("crack", "ignore"), _labels(photo, marks, review), strict=True)
        shapes = [_shape(label, mask) for label, mask in masks if mask.any()]
        size = {"imageWidth": photo.width, "imageHeight": photo.height}
        path = {"imagePath": findings.sources[photo.photo]}
        yield photo.photo, json.dumps({"shapes": shapes, **path, **size}).encode()


def _labels(photo: PhotoResult, marks: _Mask, review: Review) -> tuple[_Mask, _Mask]:
    """Build a photo's crack mask, and a mask of the unreviewed or uncertain pixels to ignore."""
    parts = cv2.connectedComponents(marks)[1]

    def lines(paths: Sequence[Any], width: float, canvas: _Mask | None = None) -> _Mask:
        canvas = np.zeros_like(marks) if canvas is None else canvas
        points = [np.round(path).astype(np.int32) for path in paths]
        # OpenCV draws a line a pixel wider than it is asked to.
        return np.asarray(cv2.polylines(canvas, points, False, (1,), max(round(width) - 1, 1)))

    def marks_of(*verdicts: str) -> tuple[_Mask, _Mask]:
        """Return the marks of the cracks with such a verdict, and their centre lines."""
        cracks = [crack for crack in photo.cracks if review.status(crack.id) in verdicts]
        along = lines([path for crack in cracks for path in crack.paths], _THINNEST)
        return marks & np.isin(parts, np.unique(parts[along > 0])), along

    (right, kept_lines), (wrong, wrong_lines) = marks_of("accepted", "sealed"), marks_of("rejected")
    drawn = np.zeros_like(marks)
    for each in entries_on(photo, review, DrawnCrack):
        if review.status(each.id) != "rejected":
            width = 1000 * (each.width or 0) / (photo.mm_per_px or np.inf)
            lines([each.pixels], min(max(width, _THINNEST), 200), drawn)
    if photo.photo in review.reviewed:
        right, unknown = marks & ~wrong, np.zeros_like(marks)
        kept_lines |= marks_of("")[1]
    else:
        seen = _widened(right | wrong | wrong_lines | drawn, _LOOKED_AT)
        unknown = (1 - seen) | _widened(marks & ~right & ~wrong, _UNSURE)
    # A drawn line is a few pixels off, and a very wide crack has a line but no marks.
    unsure = _widened(drawn, _UNSURE) | _widened(kept_lines & ~_widened(marks, _UNSURE), _LOOKED_AT)
    for defect in entries_on(photo, review, DrawnArea):  # A spall is neither crack nor sound.
        if review.status(defect.id) != "rejected":
            cv2.fillPoly(unsure, [np.round(defect.pixels).astype(np.int32)], (1,))
    return right | drawn, (unknown | unsure) & ~(right | drawn)


def _widened(mask: _Mask, by: int) -> _Mask:
    return np.asarray(cv2.dilate(mask, np.ones((2 * by + 1,) * 2, np.uint8)))


def _shape(label: str, mask: _Mask) -> dict[str, Any]:
    png = base64.b64encode(cv2.imencode(".png", 255 * mask)[1].tobytes()).decode()
    corners = [[0, 0], [mask.shape[1] - 1, mask.shape[0] - 1]]
    return {"label": label, "shape_type": "mask", "points": corners, "mask": png}


def _as_toml(survey: Survey) -> bytes:
    # These settings can't be written without a unit.
    settings = {"settings": {"fair_width", "poor_width"}}
    unused: dict[str, Any] = dict.fromkeys(("photo", "control", "crs", "name"), True) | settings
    fields = survey.model_dump(mode="json", exclude_defaults=True, exclude=unused)
    return tomlkit.dumps({"units": "m", **fields}).encode()
