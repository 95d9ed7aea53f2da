"""Checks a deck's radar lines for copies, numbering gaps, and gain, antenna or clipping faults."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path

import numpy as np

from edgedeck.scan.radar.bars import LOWEST_GHZ, LineAnalysis
from edgedeck.scan.resume import digest
from edgedeck.sensors.radar.line import RadarLine

_DIRECT_DB = 3  # The direct waves of a real deck's lines lie within 2 dB of their median.
_HEADER_DB = 1  # The gain curves in the lines' headers may differ by this much.
_LOWEST_NAMED_MHZ = 800
_CLIPPED_SHARE = 0.02
_NUMBERED = re.compile(r"(.*?)(\d{1,9})(\D*)")


def copies(files: Sequence[Path]) -> dict[Path, Path]:
    """Map each duplicate file to its original, the identical file with the shortest path."""
    by_size, duplicates = defaultdict(list), {}
    for file in dict.fromkeys(filter(Path.is_file, files)):
        by_size[file.stat().st_size].append(file)
    for alike in (alike for alike in by_size.values() if len(alike) > 1):
        originals: dict[str, Path] = {}
        for file in sorted(alike, key=lambda file: len(str(file))):
            if (original := originals.setdefault(digest(file), file)) != file:
                duplicates[file] = original
    return duplicates


def is_named_as_copy(file: Path, original: Path) -> bool:
    """Return whether a file's name contains the original's, as a copy's name does.

    For "002", that includes "002 - Copy", "Copy of 002", "002 (1)", and "002" in another folder.
    """
    return bool(re.search(rf"(?<!\d){re.escape(original.stem)}(?!\d)", file.stem))


def numbering_warnings(files: Sequence[Path]) -> Iterator[str]:
    """Yield warnings about gaps and repeats in the numbers of lines laid out in this order."""
    pairs = [
        (before, after, int(second[2]) - int(first[2]))
        for before, after in pairwise(files)
        if (first := _NUMBERED.fullmatch(before.stem.casefold()))
        and (second := _NUMBERED.fullmatch(after.stem.casefold()))
        and first[1] == second[1]
    ]
    steps = [step for _, _, step in pairs if step > 0]
    usual = min(steps) if len(steps) > 1 else 1
    effect = "every later line is out of place. Give each line's offset in survey.toml."
    for before, after, step in pairs:
        if step > usual:
            number = _NUMBERED.fullmatch(before.stem)
            assert number
            missing = f"{number[1]}{int(number[2]) + usual:0{len(number[2])}}{number[3]}"
            yield (
                f"There is a gap in the numbers between {before.name} and {after.name}. "
                f"If {missing} is missing, {effect}"
            )
        elif step == 0:
            yield f"{before.name} and {after.name} share a number. If one is a retake, {effect}"


def antenna_fault(radar: RadarLine, bars: LineAnalysis) -> str | None:
    """Return a warning if the line's pulse or antenna name shows that it can't resolve bars."""
    named = re.search(r"(\d+)(?:\.\d*)?\s*MHz", radar.antenna or "", re.IGNORECASE)
    if named and radar.channels == 1 and int(named[1]) < _LOWEST_NAMED_MHZ:
        antenna = f"Its antenna's frequency is {named[1]} MHz"
    elif 0 < bars.pulse_ghz < LOWEST_GHZ:
        antenna = f"Its pulse is that of an antenna of about {1000 * bars.pulse_ghz:.0f} MHz"
    else:
        return None
    return (
        f"{antenna}, which can't resolve a deck's bars, so it gives no quantities. "
        "Survey decks at 1.5 to 2.6 GHz."
    )


def gain_faults(
    radars: Sequence[RadarLine], analyses: Sequence[LineAnalysis]
) -> list[tuple[float, str | None]]:
    """Return each line's correction to the other lines' gain, in dB, and any warning."""
    heights = np.array([abs(float(line.direct_amplitude)) for line in analyses])
    usual = np.quantile(heights[heights > 0], 0.5, method="higher") if heights.any() else 1
    stated = Counter(radar.gain_db for radar in radars if radar.gain_db)
    usual_curve = max(stated, key=stated.__getitem__, default=())
    faults: list[tuple[float, str | None]] = []
    for radar, height in zip(radars, heights, strict=True):
        below, signs = 20 * np.log10(usual / (height or usual)), []
        if abs(below) > _DIRECT_DB:
            way = "weaker" if below > 0 else "stronger"
            signs.append(f"its direct wave is {abs(below):.1f} dB {way} than theirs")
        if radar.gain_db and np.abs(_curve(radar.gain_db) - _curve(usual_curve)).max() > _HEADER_DB:
            own, theirs = (", ".join(f"{db:g}" for db in c) for c in (radar.gain_db, usual_curve))
            signs.append(f"its header gives a gain of {own} dB, and theirs {theirs}")
        warning = (
            f"It seems to have a different gain from the other lines: {' and '.join(signs)}. Its "
            "levels are corrected by the direct wave, and it isn't graded good. Record it again."
        )
        faults.append((float(below), warning) if signs else (0, None))
    return faults


def clipping_warnings(analyses: Sequence[LineAnalysis]) -> list[str]:
    clipped = np.concatenate([[], *(analysis.bar_clipped for analysis in analyses)])
    if clipped.sum() <= _CLIPPED_SHARE * len(clipped):
        return []
    return [
        f"{clipped.sum():.0f} of {len(clipped)} bars are clipped, so their amplitudes are lower "
        "bounds, and weak bars look less weak beside them than they are. Record with less gain."
    ]


def _curve(points: Sequence[float]) -> np.ndarray:
    """Resample a gain curve whose points are spread evenly over the time window."""
    return np.interp(np.linspace(0, 1, 32), np.linspace(0, 1, len(points)), points)
