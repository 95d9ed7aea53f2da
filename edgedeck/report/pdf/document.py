"""Lays out `report.pdf`, from its summary page to its appendix."""

import io
from collections.abc import Iterator
from typing import Any

from reportlab import platypus, rl_config
from reportlab.lib import pagesizes

from edgedeck.core.console import note
from edgedeck.core.version import VERSION
from edgedeck.report import tables, wording
from edgedeck.report.pdf import pictures, record, status
from edgedeck.report.pdf.fonts import FONT
from edgedeck.report.pdf.method import method, model_table
from edgedeck.report.pdf.plans import plan_strips
from edgedeck.report.pdf.text import GREY, paragraph, plain, table
from edgedeck.report.tables import Table
from edgedeck.scan.deck.result import DeckResult, PlacedArea
from edgedeck.scan.result import ScanResult

rl_config.useA85 = 0  # ASCII85 encoding is slow, and makes each image a quarter larger.

_MARGIN = 48
_MAX_PHOTOS, _MAX_CRACKS, _MAX_RADARGRAMS, _ROWS_PER_TABLE = 24, 25, 6, 500
_BLANK = "_" * 30
_LACKS_LETTERS = (
    "No installed font has some letters on this sheet, so they are printed as Unicode numbers, "
    "such as [U+4E00]. report.html shows them."
)

_Story = Iterator[Any]


def render_pdf(result: ScanResult) -> bytes:
    """Render a scan as a PDF report, on Letter paper for US units and on A4 otherwise.

    Args:
        result: The scan, with its review applied.

    Returns:
        The contents of `report.pdf`.
    """
    return _Document(result).to_bytes()


def _heading(words: str, room: float, style: str = "heading") -> _Story:
    """Yield a heading, on a new page if less than `room` points are left on this one."""
    title = paragraph(words, style)
    title.keepWithNext = False  # Otherwise a long section would always start a new page.
    yield from (platypus.CondPageBreak(room), title)


class _Document:
    """Builds the PDF. Each section is a method that yields ReportLab flowables."""

    def __init__(self, result: ScanResult) -> None:
        self.result, self.scan, self.deck = result, result.summary, result.deck
        self.numbers = wording.Numbers.of(self.scan)
        self.page = pagesizes.LETTER if self.scan.units == "us" else pagesizes.A4
        self.width = self.page[0] - 2 * _MARGIN
        name = self.deck.summary.name if self.deck else ""
        self.title = {"bridge": name} | self.scan.review.title
        self.lacks_letters = False

    def to_bytes(self) -> bytes:
        templates = []
        for name, size in (("upright", self.page), ("wide", self.page[::-1])):
            frame = platypus.Frame(0, 0, *size, *4 * [_MARGIN])
            page = platypus.PageTemplate(name, [frame], onPageEnd=self._footer, pagesize=size)
            templates.append(page)
        document = platypus.BaseDocTemplate(
            file := io.BytesIO(), pagesize=self.page, pageTemplates=templates, invariant=1,
            title=plain(self.title["bridge"]) or "Deck survey", creator=f"edgedeck {VERSION}",
            author=plain(self.title.get("inspector", "")), subject="", initialFontName=FONT,
        )  # fmt: skip
        parts = [self._summary, self._plans, self._quantities, self._maps, self._photos]
        parts += [self._method_and_corrections, self._record, self._appendix]
        document.build([flowable for part in parts for flowable in part()])
        if self.lacks_letters:
            note(
                "report.pdf prints some letters as Unicode numbers, as no installed font has them. "
                "Install a font for their script, such as Noto Sans, and issue it again."
            )
        return file.getvalue()

    def _footer(self, canvas: Any, document: Any) -> None:
        right = document.pageTemplate.pagesize[0] - _MARGIN

        def write(words: str, top: float, width: float) -> None:
            line = paragraph(words, "footer")
            line.drawOn(canvas, _MARGIN, top - line.wrap(width, top)[1])

        name = " ".join(self.title["bridge"].split()) or "Deck survey"
        write(name if len(name) <= 80 else f"{name[:79]}…", 35, right - _MARGIN - 130)
        canvas.setFont(FONT, 7)
        canvas.setFillColor(GREY)
        simulated = "SIMULATED DATA. " * self.scan.simulated_photos
        canvas.drawRightString(right, 28, f"{simulated}Sheet {document.page}")
        if vars(canvas).pop("lacks_letters", False):
            self.lacks_letters = True
            write(_LACKS_LETTERS, 45, right - _MARGIN)

    def _table(self, content: Table, heading: str = "", style: str = "heading") -> _Story:
        if heading and content.rows:
            yield from _heading(heading, 90, style)
        # ReportLab takes quadratic time to split a table across pages, so long ones are chunked.
        for first in range(0, len(content.rows), _ROWS_PER_TABLE):
            part = content._replace(rows=content.rows[first : first + _ROWS_PER_TABLE])
            yield table(part, self.width)

    def _summary(self) -> _Story:
        """Lay out the summary, shrinking it if necessary to fit on one page."""
        scan, m2 = self.scan, self.numbers.system.area.symbol
        keys = ("bridge", "date", "inspector", "firm")
        fields = [[key.capitalize(), self.title.get(key) or _BLANK] for key in keys]
        page = [paragraph("Bridge deck condition survey", "title")]
        page.append(table(Table(["", ""], "wt", fields), self.width))
        if scan.simulated_photos:
            page.append(paragraph("This survey is simulated. It shows no real deck.", "warning"))
        page += [paragraph(words, "alarm") for words in status.failed_models(scan)]
        page.append(paragraph("Summary", "heading"))
        page += [paragraph(line, "lead") for line in wording.headline(scan)]
        if scan.deck:
            states = tables.by_state(scan.deck, self.numbers)
            page.append(paragraph(f"Condition states, in {m2}", "caption"))
            page.append(table(states._replace(rows=states.rows[-1:]), self.width))
        page.append(paragraph(" ".join(wording.cautions(scan))))
        page.append(paragraph("How much was reviewed", "heading"))
        if (reviewed := status.review_table(self.result)).rows:
            page.append(table(reviewed, self.width))
        if not scan.review.corrections:
            page.append(paragraph("No finding was accepted or corrected by the inspector."))
        page += map(paragraph, status.photo_review_status(scan))
        if count := len(list(self._warnings())):
            words = f"Warnings about the data: {count}. They are listed under Method and limits."
            page.append(paragraph(words, "warning"))
        page += [platypus.Spacer(0, 50), paragraph(f"Signed {_BLANK}_______   Date {_BLANK[:18]}")]
        yield platypus.KeepInFrame(0, 0, page)

    def _plans(self) -> _Story:
        if deck := self.deck:
            yield from self._plan(deck, "Plan", [a for a in deck.areas if a.region.counted])
        yield from (platypus.NextPageTemplate("upright"), platypus.PageBreak())

    def _plan(self, deck: DeckResult, heading: str, areas: list[PlacedArea]) -> _Story:
        room = (self.page[1] - 2 * _MARGIN, self.width)
        yield from (platypus.NextPageTemplate("wide"), platypus.PageBreak())
        yield paragraph(heading, "heading")
        yield from plan_strips(deck, areas, self.numbers.system, room)

    def _quantities(self) -> _Story:
        if not (deck := self.scan.deck):
            return
        numbers, m2 = self.numbers, self.numbers.system.area.symbol
        yield from self._table(tables.by_state(deck, numbers), f"Quantities, in {m2}")
        covered = "What each method covered, and what it suspects as a share of that"
        yield from self._table(tables.by_sensor(deck, numbers), covered, "caption")
        areas = tables.areas([area for area in deck.areas if area.counted], numbers)
        yield from self._table(areas, "Areas (the totals count an overlap once)")
        yield from self._table(tables.soundings(deck, numbers), "Each map against the soundings")
        yield from self._table(tables.spots(deck, numbers), "Where to sound")

    def _maps(self) -> _Story:
        if self.deck and (maps := list(pictures.sensor_maps(self.deck, self.numbers, self.width))):
            key = (
                "Suspect areas are outlined in blue, and the blue line on a colour bar is the "
                "limit. Dashed outlines were sounded, and hatched parts weren't surveyed. These "
                "maps are not to a stated scale."
            )
            maps[0][:0] = [paragraph("Maps", "heading"), paragraph(key)]
            yield from map(platypus.KeepTogether, maps)

    def _photos(self) -> _Story:
        scan, numbers, system = self.scan, self.numbers, self.numbers.system
        sizes = [f"Length, {system.length.symbol}", f"Widest, {system.small.symbol}", "Cracking"]

        def measured(length_mm: float | None, width_mm: float | None, state: Any) -> list[str]:
            length = numbers.length(None if length_mm is None else length_mm / 1000)
            return [length, numbers.width(width_mm), wording.STATE_NAMES[state]]

        cracks = [(photo.photo, crack) for photo in scan.photos for crack in photo.cracks]
        cracks += [("", e.crack) for e in (self.deck.cracks if self.deck else ()) if not e.photo]
        cracks.sort(key=lambda pair: (-(pair[1].max_width_mm or 0), -pair[1].length_mm))
        rows = [
            [c.id, name, *measured(c.length_mm, c.max_width_mm, c.state), c.review]
            for name, c in cracks[:_MAX_CRACKS]
        ]
        widest = f"The {_MAX_CRACKS} widest of {len(cracks):,} cracks"
        heading = widest if len(cracks) > _MAX_CRACKS else "Cracks"
        yield from self._table(Table(["Crack", "Photo", *sizes, "Review"], "wtnnww", rows), heading)
        if worst := pictures.worst_photos(self.result, _MAX_PHOTOS):
            yield from _heading("Photos, worst first" if scan.photos else "Photos", 250)
            yield from pictures.photos(worst, numbers, self.width)
        dates = record.file_dates(scan)
        rows = [
            [
                *(p.photo, *measured(p.crack_length_mm, p.widest_mm, p.state)),
                *(f"{p.mm_per_px:.3g}" if p.mm_per_px else "-", dates.get(p.photo, "-")),
            ]
            for p in pictures.worst_first(scan.photos)
        ]
        each_photo = Table(["Photo", *sizes, "mm a pixel", "Date"], "tnnwnw", rows)
        yield from self._table(each_photo, "Cracks in each photo, worst first")

    def _method_and_corrections(self) -> _Story:
        review, numbers = self.scan.review, self.numbers
        yield paragraph("Method and limits", "heading")
        yield from map(paragraph, method(self.result, numbers))
        yield from (paragraph(warning, "warning") for warning in self._warnings())
        corrected = tables.corrections(review.corrections, numbers)
        yield from self._table(corrected, "What was corrected")
        unmatched = tables.corrections(review.unmatched, numbers)
        yield from self._table(unmatched, "Corrections that match nothing in this scan")

    def _record(self) -> _Story:
        yield from self._table(record.survey_record(self.scan, self.numbers), "Survey record")
        yield from self._table(record.line_table(self.scan, self.numbers), "Radar lines", "caption")
        yield from self._table(record.thermal_table(self.scan), "Thermal images", "caption")

    def _appendix(self) -> _Story:
        yield from (platypus.PageBreak(), paragraph("Appendix", "title"))
        for task, model in self.scan.models.items():
            yield from self._table(model_table(model), f"The {status.model_name(task)} model")
        if not (deck := self.deck):
            return
        if lines := deck.summary.weakest_lines(_MAX_RADARGRAMS):
            yield paragraph("The radar lines with the weakest bars, which are red", "heading")
        for index in lines:
            data = (deck.summary.lines[index], deck.picks[index], self.result.limits.suspect_db)
            yield from pictures.radargram(*data, self.numbers, self.width)
        if uncounted := [area for area in deck.areas if not area.region.counted]:
            is_experimental = deck.summary.network_is_experimental
            origin = "the experimental model's" if is_experimental else "other maps'"
            heading = f"Not in the quantities: {origin} areas"
            listed = tables.areas([area.region for area in uncounted], self.numbers)
            yield from self._table(listed, heading)
            yield from self._plan(deck, heading, uncounted)

    def _warnings(self) -> Iterator[str]:
        scan = self.scan
        yield from (f"Not scanned: {failure.error}" for failure in scan.failed)
        yield from wording.all_warnings(scan)
        for name, warning, others in wording.warnings_by_cause(scan.all_photos):
            yield f"{name}. {warning}" + f" Also in: {', '.join(others)}." * bool(others)
        if scan.unplaced:
            names = ", ".join(scan.unplaced[:20])
            more = ", and more that summary.json lists" if len(scan.unplaced) > 20 else ""
            yield f"Not used, because they have no position: {names}{more}."
