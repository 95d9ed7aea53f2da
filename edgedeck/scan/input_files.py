"""Records the files that a scan read, so that someone can repeat the survey."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal
from warnings import catch_warnings

from PIL import ExifTags, Image
from pydantic import BaseModel

if TYPE_CHECKING:
    from edgedeck.scan.job import Job


class InputFile(BaseModel):
    name: str
    """Its name in the reports."""
    kind: Literal["radar", "thermal", "photo"]
    path: str
    size: int
    modified: float
    """The modification time, in seconds since 1970."""
    date: str
    """The date on which the camera took the image, or else the file's modification date."""
    date_from: Literal["camera", "file"]
    antenna: str | None = None
    window_ns: float | None = None
    samples: int | None = None

    def is_unchanged(self) -> bool:
        with suppress(OSError):
            now = Path(self.path).stat()
            return (now.st_size, now.st_mtime) == (self.size, self.modified)
        return False


def input_files(job: "Job") -> list[InputFile]:
    """Record the radar lines, thermal images and photos of a job. Missing files are left out."""
    files = []
    for path, fields in _inputs(job):
        with suppress(OSError, ValueError, OverflowError):
            status, taken = path.stat(), _exposure_date(path) if fields["kind"] != "radar" else None
            file = InputFile(
                path=str(path.resolve()),
                size=status.st_size,
                modified=status.st_mtime,
                date=(taken or datetime.fromtimestamp(status.st_mtime)).date().isoformat(),
                date_from="camera" if taken else "file",
                **fields,
            )
            files.append(file)
    return files


def _inputs(job: "Job") -> Iterator[tuple[Path, dict[str, Any]]]:
    for line in job.lines:
        radar = line.radar
        setup = {"antenna": radar.antenna, "window_ns": line.window_ns, "samples": radar.samples}
        yield radar.path, {"name": job.name(radar.path), "kind": "radar", **setup}
    for image in job.survey.thermal:
        yield image.file, {"name": job.name(image.file), "kind": "thermal"}
    for photo in job.photos:
        yield photo.path, {"name": photo.name, "kind": "photo"}


def _exposure_date(path: Path) -> datetime | None:
    """Read the date of the exposure from a JPEG's or a TIFF's EXIF data."""
    # Damaged metadata raises errors of many kinds, and must not stop a scan.
    with (
        suppress(Exception),
        catch_warnings(action="ignore"),
        Image.open(path, formats=("JPEG", "TIFF")) as image,
    ):
        typed = image.getexif().get_ifd(ExifTags.IFD.Exif)[ExifTags.Base.DateTimeOriginal]
        return datetime.strptime(typed[:10], "%Y:%m:%d")
    return None
