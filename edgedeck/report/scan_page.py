"""Renders a scan's `report.html` and its other output files."""

from functools import partial
from importlib import import_module

from edgedeck.report import tables, wording
from edgedeck.report.deck import frame
from edgedeck.report.exports import exports
from edgedeck.report.pages import render
from edgedeck.scan.classes.photo import PALETTE
from edgedeck.scan.cracks import overlays
from edgedeck.scan.inputs import PDF
from edgedeck.scan.result import ScanResult

_MAX_RADARGRAMS = 16


def render_files(result: ScanResult) -> dict[str, bytes]:
    """Render the HTML report of a scan, its data files and, if requested, its PDF.

    Args:
        result: The scan, with its review applied. `summary.files` lists the files to render.

    Returns:
        The contents of each file, by name.
    """
    files = exports(result) | {"report.html": _page(result)}
    if PDF in result.summary.files:
        from edgedeck.report.pdf.document import render_pdf

        files[PDF] = render_pdf(result)
    return files


def _page(result: ScanResult) -> bytes:
    scan, deck, numbers = result.summary, result.deck, wording.Numbers.of(result.summary)
    system = numbers.system
    return render(
        "scan.html",
        scan=scan,
        wording=wording,
        tables=tables,
        frame=frame,
        numbers=numbers,
        gallery=result.gallery,
        photo_warnings=wording.photo_warnings(scan.all_photos),
        colours=[f"#{colour.tobytes().hex()}" for colour in PALETTE],
        deck=deck,
        # Imported only for a deck, so that a scan of photos alone doesn't load matplotlib.
        plots=deck and import_module("edgedeck.report.deck.plots"),
        radargrams=deck.summary.weakest_lines(_MAX_RADARGRAMS) if deck else [],
        system=system,
        length=partial(wording.shown, system.length),
        area=partial(wording.shown, system.area),
        small=partial(wording.shown, system.small),
        ramp=", ".join(f"#{colour.tobytes().hex()}" for colour in overlays.RAMP[::51]),
        uncertain=overlays.UNCERTAIN,
        full_scale=overlays.FULL_SCALE,
    )
