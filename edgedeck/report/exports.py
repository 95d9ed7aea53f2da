"""Exports a scan for other programs, as CSV tables, a DXF plan, GeoJSON and NumPy arrays."""

import csv
import io
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from edgedeck.core.arrays import npz_bytes
from edgedeck.core.units import SYSTEMS, System
from edgedeck.scan.classes.result import ClassifiedPhoto
from edgedeck.scan.corrections.result import Correction
from edgedeck.scan.cracks.result import PhotoResult
from edgedeck.scan.deck.result import DeckResult, Quantities, Region, Spot
from edgedeck.scan.result import ScanResult

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "\n")
_CRACK_SIZES = ("length_mm", "mean_width_mm", "max_width_mm")
_BAR_PLACE = ("line", "station_m", "offset_m")
_BAR_COLUMNS = (*_BAR_PLACE, "time_ns", "attenuation_db", "cover_mm", "clipped", "inferred")

_Row = Mapping[str, Any]


def exports(result: ScanResult) -> dict[str, bytes]:
    """Render the output files of a scan that are meant for other programs.

    Args:
        result: The scan, with its review applied.

    Returns:
        The contents of each file, by name. These are the data files listed in `summary.files`.
    """
    scan, deck, system = result.summary, result.deck, SYSTEMS[result.summary.units]
    files = {}
    if "cracks.csv" in scan.files:
        files["cracks.csv"] = _cracks(scan.photos, deck, system)
    if "classes.csv" in scan.files:
        files["classes.csv"] = _classes(scan.classified, system)
    if "corrections.csv" in scan.files:
        corrections = map(dict, [*scan.review.corrections, *scan.review.unmatched])
        files["corrections.csv"] = as_csv(list(Correction.model_fields), corrections, system)
    if deck:
        from edgedeck.report.deck.drawing import draw_dxf

        files |= _deck_tables(deck, system)
        files["plan.dxf"], files["maps.npz"] = draw_dxf(scan, deck, system), _maps(deck)
    if deck and "findings.geojson" in scan.files:
        from edgedeck.report.deck.geojson import as_geojson

        files["findings.geojson"] = as_geojson(deck)
    return files


def _deck_tables(deck: DeckResult, system: System) -> dict[str, bytes]:
    summary, columns = deck.summary, list(Quantities.model_fields)
    spans = [*map(dict, summary.spans), dict(summary.total) | {"span": "all"}]
    experimental = summary.network_is_experimental
    areas = [
        dict(area) | {"experimental": experimental and area.source == "network"}
        for area in summary.areas
    ]
    if experimental:
        columns = [name.replace("network_", "experimental_network_") for name in columns]
        spans = [dict(zip(columns, row.values(), strict=True)) for row in spans]
    area_columns = list(Region.model_fields)
    area_columns.insert(area_columns.index("id"), "experimental")
    return {
        "quantities.csv": as_csv(columns, spans, system),
        "areas.csv": as_csv(area_columns, areas, system),
        "spots.csv": as_csv(list(Spot.model_fields), map(dict, summary.spots), system),
        "bars.csv": as_csv(_BAR_COLUMNS, _bars(deck), system),
    }


def _classes(photos: Sequence[ClassifiedPhoto], system: System) -> bytes:
    """Write `classes.csv`: a row per photo, or for a segmenter per photo and class."""
    if photos[0].label is None:
        rows = (
            {"photo": photo.photo, "class": name, **dict(measures)}
            for photo in photos
            for name, measures in photo.classes.items()
        )
        return as_csv(("photo", "class", "pixels", "share", "area_m2"), rows, system, 6)
    header = ["photo", "label", *(f"p_{name}" for name in photos[0].classes), "epistemic"]
    cells = (
        [p.photo, p.label, *(c.probability for c in p.classes.values()), p.epistemic]
        for p in photos
    )
    return _csv(header, cells)


def _cracks(photos: Sequence[PhotoResult], deck: DeckResult | None, system: System) -> bytes:
    """Write `cracks.csv`. Sizes are always in millimetres, and a US report adds inches."""
    inches = [name.removesuffix("mm") + "in" for name in _CRACK_SIZES if system.small.key == "in"]
    header = ["photo", *_CRACK_SIZES, *inches, "condition_state", "note", "x_px", "y_px", "id"]
    placed = deck.cracks if deck else []
    on_plan, rows = {each.crack.id: 1000 * each.counted_m for each in placed}, []
    cracks = [(photo.photo, crack) for photo in photos for crack in photo.cracks]
    for name, crack in cracks + [("", each.crack) for each in placed if not each.photo]:
        sizes = [getattr(crack, key) for key in _CRACK_SIZES]
        sizes += [size and size / 25.4 for size in sizes] if inches else []
        middle = map(round, crack.middle) if name else (None, None)
        note = "below resolution" if crack.below_resolution else ""
        review = (on_plan.get(crack.id), crack.review, crack.review_note)
        rows.append([name, *sizes, crack.state, note, *middle, crack.id, *review])
    return _csv([*header, "on_plan_mm", "review", "review_note"], rows)


def _bars(deck: DeckResult) -> Iterator[_Row]:
    """Yield a row of `bars.csv` for each bar picked in the radar lines."""
    for line, picks in zip(deck.summary.lines, deck.picks, strict=True):
        measured = (picks.station_m, picks.time_ns, picks.level_db, 1000 * picks.cover_m)
        columns = (*measured, picks.clipped, picks.inferred)
        for station, *rest in zip(*(column.tolist() for column in columns), strict=True):
            yield dict(zip(_BAR_COLUMNS, (line.file, station, line.offset_m, *rest), strict=True))


def as_csv(
    columns: Sequence[str], rows: Iterable[_Row], system: System, decimals: int = 4
) -> bytes:
    """Write rows as a CSV file, converting SI values to the report's units.

    Args:
        columns: The keys to write, in order. A key that ends in `_m`, `_m2` or `_mm` is converted,
            and its suffix in the header is replaced by that of the new unit.
        rows: A mapping from key to value for each row.
        system: The units to convert to.
        decimals: The number of decimal places to which floats are rounded.

    Returns:
        The file in UTF-8, with a byte order mark unless it is all ASCII.
    """
    units = {"m": (system.length, 1), "m2": (system.area, 1), "mm": (system.small, 0.001)}
    header, factors = [], {}
    for name in columns:
        stem, _, ending = name.rpartition("_")
        unit, size = units.get(ending, (None, 1))
        header.append(f"{stem}_{unit.key}" if unit else name)
        factors[name] = size / unit.size if unit else None
    converted = (
        [row[k] * factor if factor and row[k] else row[k] for k, factor in factors.items()]
        for row in rows
    )
    return _csv(header, converted, decimals)


def _csv(header: Sequence[str], rows: Iterable[Sequence[Any]], decimals: int = 4) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(
        [header, *([_cell(value, decimals) for value in row] for row in rows)]
    )
    # Excel needs a byte order mark to read UTF-8. The mark can confuse other programs, so it is
    # left out of pure ASCII files.
    return text.getvalue().encode("utf-8" if text.getvalue().isascii() else "utf-8-sig", "replace")


def _cell(value: Any, decimals: int) -> Any:
    """Format a value for CSV, escaping text that a spreadsheet would run as a formula."""
    if isinstance(value, str):
        return f"'{value}" if value.lstrip(" ").startswith(_FORMULA_STARTS) else value
    if isinstance(value, bool):
        return "yes" if value else "no"
    return round(value, decimals) + 0.0 if isinstance(value, float) else value


def _maps(deck: DeckResult) -> bytes:
    axes = {"station_m": deck.plan.stations, "offset_m": deck.plan.offsets, "state": deck.states}
    return npz_bytes({**axes, **deck.layers}, compressed=True)
