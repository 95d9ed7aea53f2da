"""Open a radar line in any supported format."""

from pathlib import Path

from edgedeck.core.errors import EdgedeckError
from edgedeck.core.files import read_start
from edgedeck.sensors.radar.dt1 import open_dt1
from edgedeck.sensors.radar.dzt import open_dzt
from edgedeck.sensors.radar.line import RadarLine, beside
from edgedeck.sensors.radar.mala import open_mala

_READERS = {".dzt": open_dzt, ".dt1": open_dt1, ".rd3": open_mala, ".rd7": open_mala}
# Each sidecar suffix, with the suffixes that its data file may have.
_SIDECARS = {
    **dict.fromkeys((".dzx", ".dzg", ".dza"), (".dzt",)),
    **dict.fromkeys((".hd", ".gps", ".gp2"), (".dt1",)),
    **dict.fromkeys((".rad", ".cor", ".mrk", ".srd"), (".rd7", ".rd3")),
}


def is_radar(path: Path) -> bool:
    """Return whether the file name is that of a radar line.

    Hidden files don't count, because macOS leaves them on memory cards with the same suffix.
    """
    return path.suffix.lower() in _READERS and not path.name.startswith(".")


def is_radar_sidecar(path: Path) -> bool:
    """Return whether the file name is that of a line's header, positions or marks."""
    return path.suffix.lower() in _SIDECARS


def is_lesser_copy(path: Path) -> bool:
    """Return whether this is an rd3 copy of an rd7 line, which must not be counted twice."""
    return path.suffix.lower() == ".rd3" and beside(path, ".rd7") is not None


def open_radar(path: Path) -> RadarLine:
    """Open a radar line, reading only its headers.

    Args:
        path: The data file, or one of its sidecar files.

    Raises:
        EdgedeckError: If a file is missing, unreadable, damaged or in an unsupported format.
    """
    try:
        if is_radar_sidecar(path) and path.is_file():
            path = _line_beside(path)
        read_start(path)
        if not (reader := _READERS.get(path.suffix.lower())):
            raise EdgedeckError(
                f"{path}: not a radar format that edgedeck reads. Export it as DZT, DT1 or rd3."
            )
        return reader(path)
    except OSError as error:
        raise EdgedeckError(f"{error.filename or path}: {error.strerror}.") from error


def _line_beside(sidecar: Path) -> Path:
    suffixes = _SIDECARS[sidecar.suffix.lower()]
    for suffix in suffixes:
        if line := beside(sidecar, suffix):
            return line
    raise EdgedeckError(
        f"{sidecar}: describes a radar line but holds no traces. "
        f"Copy the {' or '.join(suffixes)} file of the same name into its folder."
    )
