"""Opens a radar line of any format that we read."""

from pathlib import Path

from edgedeck.core.errors import EdgedeckError
from edgedeck.core.files import read_start
from edgedeck.sensors.radar.dt1 import open_dt1
from edgedeck.sensors.radar.dzt import open_dzt
from edgedeck.sensors.radar.line import RadarLine, beside
from edgedeck.sensors.radar.mala import open_mala

_READERS = {".dzt": open_dzt, ".dt1": open_dt1, ".rd3": open_mala, ".rd7": open_mala}
# What an instrument writes beside a line, and the suffixes that the line itself may have.
_SIDECARS = {
    **dict.fromkeys((".dzx", ".dzg", ".dza"), (".dzt",)),
    **dict.fromkeys((".hd", ".gps", ".gp2"), (".dt1",)),
    **dict.fromkeys((".rad", ".cor", ".mrk", ".srd"), (".rd7", ".rd3")),
}


def is_radar(path: Path) -> bool:
    """Whether the name is a radar line's. macOS leaves hidden namesakes on a card."""
    return path.suffix.lower() in _READERS and not path.name.startswith(".")


def is_radar_sidecar(path: Path) -> bool:
    """Whether the name is that of a header, or of the positions or marks of a line."""
    return path.suffix.lower() in _SIDECARS


def is_lesser_copy(path: Path) -> bool:
    """Whether this is the rd3 of a line that is also there as rd7. It mustn't count twice."""
    return path.suffix.lower() == ".rd3" and beside(path, ".rd7") is not None


def open_radar(path: Path) -> RadarLine:
    """Reads the headers alone. A sidecar stands for the line beside it."""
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
