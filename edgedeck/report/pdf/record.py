"""Builds the PDF's survey record, which lists what is needed to repeat the survey."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from edgedeck.report.tables import Table
from edgedeck.report.wording import Numbers
from edgedeck.scan.deck.result import DeckSummary
from edgedeck.scan.input_files import InputFile
from edgedeck.scan.result import Summary

_NOT_RECORDED = "Not recorded by the version that made this scan. Scan again to add it."
_PERMITTIVITY_FROM = {
    "survey": "as given in the survey's settings",
    "headers": "the median of the radar files' headers",
    "default": "assumed, as neither the survey nor the files state one",
}
_KINDS = {"radar": "Radar files", "thermal": "Thermal images", "photo": "Photos"}


def survey_record(scan: Summary, numbers: Numbers) -> Table:
    """Tabulate the radar settings, the photo scales, and the dates of the files and scan."""
    rows = list(_radar(scan.deck, scan.inputs, numbers)) if scan.deck and scan.deck.lines else []
    if photos := scan.all_photos:
        scales = [photo.mm_per_px for photo in photos if photo.mm_per_px]
        parts = [f"{_range(f'{scale:.3g}' for scale in sorted(scales))} mm a pixel"] * bool(scales)
        if unscaled := len(photos) - len(scales):
            parts.append(f"{unscaled} of {len(photos)} photos have none")
        rows.append(["Photo scale", "; ".join(parts)])
    for kind, title in _KINDS.items():
        if files := [file for file in scan.inputs if file.kind == kind]:
            rows.append([title, f"{len(files)}: {_dates(files)}"])
    if not scan.inputs:
        rows.append(["Dates of the files", _NOT_RECORDED])
    rows.append(["Scanned", f"{scan.created}, with edgedeck {scan.edgedeck_version}"])
    return Table(["", ""], "wt", rows)


def line_table(scan: Summary, numbers: Numbers) -> Table:
    dates, m = file_dates(scan), numbers.system.length.symbol
    rows = [
        [
            line.file,
            *map(numbers.length, (line.offset_m, line.from_m, line.to_m)),
            *(line.direction, f"{line.traces:,}", dates.get(line.file, "-")),
        ]
        for line in (scan.deck.lines if scan.deck else ())
    ]
    header = ["File", f"Offset, {m}", f"From, {m}", f"To, {m}", "Direction", "Traces", "Date"]
    return Table(header, "tnnnwnw", rows)


def thermal_table(scan: Summary) -> Table:
    rows = [[file.name, file.date] for file in scan.inputs if file.kind == "thermal"]
    return Table(["File", "Date"], "tw", rows)


def file_dates(scan: Summary) -> dict[str, str]:
    return {file.name: file.date for file in scan.inputs}


def _radar(deck: DeckSummary, inputs: Sequence[InputFile], numbers: Numbers) -> Iterator[list[str]]:
    files, unit = [file for file in inputs if file.kind == "radar"], numbers.system.length
    antennas = Counter(file.antenna or "not stated in the headers" for file in files)
    named = (
        name + f" ({count} of the files)" * (len(antennas) > 1) for name, count in antennas.items()
    )
    yield ["Antenna", ", ".join(named) or _NOT_RECORDED]
    densities = sorted((e.traces - 1) / (e.to_m - e.from_m) * unit.size for e in deck.lines)
    sampling = f"{_range(f'{each:.1f}' for each in densities)} traces per {unit.symbol}"
    if files:
        samples = _range(map(str, sorted(file.samples or 0 for file in files)))
        window = _range(f"{each:.3g}" for each in sorted(file.window_ns or 0 for file in files))
        sampling += f"; {samples} samples over {window} ns"
    yield ["Sampling", sampling]
    gaps = np.sort(np.diff(np.unique(np.round([line.offset_m for line in deck.lines], 3))))
    spacing = f"{_range(map(numbers.length, gaps))} {unit.symbol}" if len(gaps) else "A single line"
    yield ["Line spacing", spacing]
    yield ["Permittivity", f"{deck.permittivity:g}, {_PERMITTIVITY_FROM[deck.permittivity_from]}"]


def _dates(files: Sequence[InputFile]) -> str:
    sources = {"camera": "taken {}, by the camera's clock", "file": "last modified {}"}
    dates = {key: sorted(file.date for file in files if file.date_from == key) for key in sources}
    return "; ".join(sources[key].format(_range(days)) for key, days in dates.items() if days)


def _range(rising: Iterable[str]) -> str:
    """Format sorted values as "first to last", or as one value if they are all equal."""
    values = list(dict.fromkeys(rising))
    return f"{values[0]} to {values[-1]}" if len(values) > 1 else "".join(values)
