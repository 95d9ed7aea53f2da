"""Read MALA rd3 (16-bit) and rd7 (32-bit) files, whose header is a rad sidecar file."""

import math
from pathlib import Path

from edgedeck.sensors.radar import line
from edgedeck.sensors.radar.line import Layout, RadarLine, TextHeader


def open_mala(path: Path) -> RadarLine:
    header = TextHeader.of(path, ".rad", ":")
    samples = line.checked_samples(header.path, header.number("SAMPLES"))
    kind = path.suffix.lower()[1:]
    width = 4 if kind == "rd7" else 2

    warnings: list[str] = []
    window = _window(header, samples, warnings)
    traces = line.whole_traces(path, 0, samples * width, header.optional("LAST TRACE"), warnings)
    return RadarLine(
        path=path,
        files=[path, header.path],
        format=f"MALA {kind}",
        traces=traces,
        samples=samples,
        windows_ns=(window,),
        traces_per_m=_density(header, warnings),
        antenna=header.text("ANTENNAS") or None,
        warnings=warnings,
        layout=Layout(f"<i{width}", 0, samples * width),
    )


def _window(header: TextHeader, samples: int, warnings: list[str]) -> float:
    if not (megahertz := header.optional("FREQUENCY")):
        return line.checked_window(header.path, header.number("TIMEWINDOW"))
    # Prefer SAMPLES / FREQUENCY to TIMEWINDOW. In a real file where they disagree, only the former
    # makes the pulse's frequency match the antenna's.
    window = line.checked_window(header.path, 1000 * samples / megahertz)
    stated = header.optional("TIMEWINDOW")
    if stated and not math.isclose(stated, window, rel_tol=0.02):
        warnings.append(
            f"Its TIMEWINDOW is {stated:g} ns, but SAMPLES / FREQUENCY is {window:g} ns, "
            "which is used. Depths scale with it: check one against a known cover."
        )
    return window


def _density(header: TextHeader, warnings: list[str]) -> float | None:
    """Return the traces per metre, or None if the traces weren't triggered by distance."""
    # The interval keeps its last setting when the clock or a button triggers the traces.
    by_wheel = header.optional("DISTANCE FLAG")
    if by_wheel == 0 or (by_wheel is None and header.optional("TIME FLAG")):
        return None
    interval = header.optional("DISTANCE INTERVAL")
    return line.checked_density(1 / abs(interval), warnings) if interval else None
