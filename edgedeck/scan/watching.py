"""Watches the inputs, and scans again whenever files have finished arriving."""

import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from edgedeck.core.claims import InUse, claimed_or_new
from edgedeck.core.console import note
from edgedeck.core.errors import EdgedeckError
from edgedeck.scan.inputs import REVIEW_NAMES, is_ignored, walk
from edgedeck.scan.issuing import RenderFiles
from edgedeck.scan.request import Options
from edgedeck.scan.result import Summary
from edgedeck.scan.scanner import scan
from edgedeck.sensors.radar.reader import is_radar, is_radar_sidecar
from edgedeck.sensors.survey.file import read_survey
from edgedeck.sensors.survey.record import SURVEY_FILE

_POLL_S, _SETTLED_S = 0.5, 3

_Stamps = dict[Path, tuple[int, int]]


def watch(inputs: Sequence[Path], options: Options, render: RenderFiles) -> Iterator[Summary]:
    """Yield the summary of each new scan, forever. A bad input file doesn't end the loop."""
    with claimed_or_new(options.out, Path("scans"), "scan") as out:
        out.mkdir(parents=True, exist_ok=True)
    note(f"Watching {', '.join(map(str, inputs))}, for a report in {out}. Stop with Ctrl-C.")
    arrivals, scanned = Arrivals(), _Stamps()
    while True:
        stamps = _stamps(inputs, out)
        arriving = arrivals.unsettled(stamps, time.monotonic())
        complete = {path: stamp for path, stamp in stamps.items() if path not in arriving}
        if complete != scanned and not any(path.suffix.lower() == ".toml" for path in arriving):
            try:
                yield scan(inputs, replace(options, out=out, whole=frozenset(complete)), render)
            except InUse:  # A review is being saved.
                complete = scanned
            except (EdgedeckError, OSError) as error:
                note(f"Not scanned yet: {error}")
            scanned = complete
        time.sleep(_POLL_S)


class Arrivals:
    """Detects files that are still being written, from how recently each one changed."""

    def __init__(self) -> None:
        self._since: dict[tuple[Path, tuple[int, int]], float] = {}

    def unsettled(self, stamps: _Stamps, now: float) -> set[Path]:
        """Return the files that changed too recently to be read.

        A radar line also waits for its header, which some formats keep in a separate file.
        """
        self._since = {key: self._since.get(key, now) for key in stamps.items()}
        fresh = {path for (path, _), since in self._since.items() if now - since < _SETTLED_S}
        headers = {path.with_suffix("") for path in fresh if is_radar_sidecar(path)}
        return fresh | {p for p in stamps if p.with_suffix("") in headers and is_radar(p)}


def _stamps(inputs: Sequence[Path], out: Path) -> _Stamps:
    """Return the size and modification time of each file that a scan would read."""
    sources, files = list(inputs), {out / name for name in REVIEW_NAMES}
    while sources:
        source = sources.pop()
        if source.is_dir():
            sources += [p for p in walk(source, {}) if _is_input(p, source, out)]
        elif source not in files:
            files.add(source)
            with suppress(EdgedeckError):
                sources += read_survey(source).files if source.suffix.lower() == ".toml" else []
    stamps = {}
    for path in files:
        with suppress(OSError):
            stamps[path.resolve()] = (path.stat().st_size, path.stat().st_mtime_ns)
    return stamps


def _is_input(path: Path, folder: Path, out: Path) -> bool:
    return path == folder / SURVEY_FILE != out / SURVEY_FILE or not is_ignored(path)
