"""Formats a scan's numbers and summary sentences, so that every output words them alike."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from edgedeck.core.units import SYSTEMS, System, Unit
from edgedeck.scan.classes.result import ClassifiedPhoto
from edgedeck.scan.corrections.result import Correction
from edgedeck.scan.cracks.result import PhotoResult, State
from edgedeck.scan.deck.result import MIN_BARS, SOURCE_NAMES, DeckSummary
from edgedeck.scan.result import Summary
from edgedeck.tasks.segmentation.quality import PhotoWarning

STATE_NAMES: dict[State | None, str] = {1: "good", 2: "fair", 3: "poor", None: "ungraded"}

_SMALL_DECK_M2 = 20


def shown(unit: Unit, value: float | None, decimals: int = 1, given_in: float = 1) -> str:
    """Format a quantity in a display unit, without the unit's symbol.

    Args:
        unit: The unit to convert to.
        value: The quantity, or None, which is shown as a dash.
        decimals: The number of decimal places.
        given_in: The size of `value`'s unit in metres or square metres, such as 0.001 for mm.
    """
    return "-" if value is None else f"{value * given_in / unit.size:,.{decimals}f}"


def share(part: float, whole: float) -> str:
    """Format `part` as a percentage of `whole`, or as a dash if `whole` is zero."""
    return f"{100 * part / whole:.1f} %" if whole else "-"


@dataclass(frozen=True)
class Numbers:
    """Formats quantities in the report's units. Only `size` adds the unit's symbol."""

    system: System
    decimals: int = 1
    """The number of decimal places in a total area."""

    @classmethod
    def of(cls, scan: Summary) -> "Numbers":
        """Create the formatter for a scan. A small deck's totals get one more decimal place."""
        is_small = scan.deck and scan.deck.total.deck_m2 < _SMALL_DECK_M2
        return cls(SYSTEMS[scan.units], 2 if is_small else 1)

    def total(self, m2: float) -> str:
        return shown(self.system.area, m2, self.decimals)

    def area(self, m2: float | None) -> str:
        return shown(self.system.area, m2, 2)

    def length(self, metres: float | None) -> str:
        return shown(self.system.length, metres, 2)

    def width(self, mm: float | None) -> str:
        return shown(self.system.small, mm, 3 if self.system.small.key == "in" else 2, 0.001)

    def size(self, correction: Correction) -> str:
        """Format a correction's area or length with its unit. Return "" if it has neither."""
        if correction.area_m2 is not None:
            unit = self.system.area
            decimals = 2 if correction.area_m2 >= 0.1 * unit.size else 4
            return f"{shown(unit, correction.area_m2, decimals)} {unit.symbol}"
        if correction.length_m is not None:
            return f"{self.length(correction.length_m)} {self.system.length.symbol}"
        return ""


def headline(scan: Summary) -> list[str]:
    """Summarize a scan's findings and its review in a few sentences."""
    numbers = Numbers.of(scan)
    lines = list(_deck_sentences(scan.deck, numbers)) if scan.deck else []
    lines += _photo_sentences(scan.photos, numbers) if scan.photos else []
    lines += [_class_sentence(scan.classified, numbers)] if scan.classified else []
    lines += _drawing_sentences(scan, numbers)
    if actions := Counter(entry.action for entry in scan.review.corrections):
        lines.append(f"Reviewed: {', '.join(f'{n} {action}' for action, n in actions.items())}.")
    return lines


def cautions(scan: Summary) -> list[str]:
    """Return sentences on the limits of the sensors that this scan used."""
    total = scan.deck.total if scan.deck else None
    sentences = {
        "Weak bar echoes show a corrosive environment, which is no proof of delamination.": (
            total and total.radar_m2
        ),
        "Thermal contrast can be a stain or a patch, which is no proof of delamination.": (
            total and total.thermal_m2
        ),
        "A map that looks sound doesn't rule it out.": total and total.sensed_m2,
        "Stains, joints and shadows can be marked as cracks, and faint or very wide ones missed: "
        "check the marks against the photos before deciding a repair.": scan.photos,
        "A photo's grade is for cracking alone, and isn't the deck's condition. Spalls, patches "
        "and exposed rebar count only where an inspector draws them.": any(
            photo.mm_per_px for photo in scan.photos
        ),
    }
    return [sentence for sentence, applies in sentences.items() if applies]


def all_warnings(scan: Summary) -> list[str]:
    """Return the warnings about the whole scan, followed by those about each radar line."""
    lines = scan.deck.lines if scan.deck else []
    return scan.warnings + [f"{line.file}: {text}" for line in lines for text in line.warnings]


def warnings_by_cause(
    photos: Iterable[PhotoResult | ClassifiedPhoto],
) -> Iterator[tuple[str, PhotoWarning, list[str]]]:
    """Group the photos' warnings by their cause, the most common cause first.

    Yields:
        For each cause, the first photo's name, its warning, and the names of the other photos.
    """
    by_cause = defaultdict(list)
    for photo in photos:
        for warning in photo.warnings:
            by_cause[warning.cause].append((photo.photo, warning))
    for (name, warning), *others in sorted(by_cause.values(), key=len, reverse=True):
        yield name, warning, [other for other, _ in others]


def photo_warnings(photos: Iterable[PhotoResult | ClassifiedPhoto]) -> list[str]:
    """Summarize the photos' warnings in one line per cause, the most common first."""
    return [
        f"{len(others) + 1} photos, such as {name}. {warning}" if others else f"{name}. {warning}"
        for name, warning, others in warnings_by_cause(photos)
    ]


def kind_name(kind: str) -> str:
    """Return the name that reports use for a kind of finding or the source of an area."""
    return SOURCE_NAMES.get(kind, kind)


def _deck_sentences(deck: DeckSummary, numbers: Numbers) -> Iterator[str]:
    total, m2 = deck.total, numbers.system.area.symbol
    states = zip(
        (total.state_1_m2, total.state_2_m2, total.state_3_m2, total.ungraded_m2),
        STATE_NAMES.values(),
        strict=True,
    )
    shares = [f"{share(area, total.surveyed_m2)} {name}" for area, name in states if area]
    surveyed = f"{numbers.total(total.surveyed_m2)} of {numbers.total(total.deck_m2)} {m2} surveyed"
    yield f"{surveyed}: {', '.join(shares)}." if shares else f"{surveyed}."
    sensors = {"radar": not deck.has_too_few_bars and total.radar_m2, "infrared": total.thermal_m2}
    if deck.headline == "network":
        sensors = {"the fusion model": total.network_m2}
    methods = " and ".join(name for name, area in sensors.items() if area) or "the inspector"
    if total.sensed_m2:
        yield (
            f"{numbers.total(total.suspect_m2)} {m2} is suspect: "
            f"{share(total.suspect_m2, total.sensed_m2)} of the {numbers.total(total.sensed_m2)} "
            f"{m2} that {methods} covered."
        )
    elif not deck.lines:
        yield "No part of the deck was surveyed for delamination."
    if deck.has_too_few_bars:
        yield (
            f"Bars found by radar: {deck.bars}. A percentage needs at least {MIN_BARS}, so the "
            "attenuation map is left out of the quantities."
        )
    elif sensors.get("radar") and total.ungraded_m2:
        yield "Attenuation can't show that a deck is good: radar alone leaves the rest ungraded."
    for name, area in (("Spalls", total.spall_m2), ("Patches", total.patch_m2)):
        if area:
            yield f"{name}: {numbers.total(area)} {m2}."
    if total.crack_length_m:
        length = numbers.length(total.crack_length_m)
        yield f"Cracks on the plan: {length} {numbers.system.length.symbol}."


def _photo_sentences(photos: list[PhotoResult], numbers: Numbers) -> Iterator[str]:
    cracked = sum(bool(p.cracks if p.mm_per_px else p.crack_pixels) for p in photos)
    yield f"Photos scanned: {len(photos)}. With cracks marked: {cracked}."
    if scaled := [photo for photo in photos if photo.mm_per_px]:
        length = numbers.length(sum(photo.crack_length_mm or 0 for photo in scaled) / 1000)
        counts = Counter(photo.state for photo in scaled)
        states = ", ".join(f"{counts[k]} {name}" for k, name in STATE_NAMES.items() if counts[k])
        unit = numbers.system.length.symbol
        yield f"Cracks in the {len(scaled)} with a scale: {length} {unit}."
        yield f"Their grades, for cracking alone: {states}."


def _drawing_sentences(scan: Summary, numbers: Numbers) -> Iterator[str]:
    """Say what the inspector sounded, and total the defects that were drawn on photos."""
    if any(e.kind == "sounded" and e.action == "drawn" for e in scan.review.corrections):
        yield "The areas surveyed and covered include what the inspector sounded."
    drawn = [e for e in scan.review.corrections if e.file and e.action == "drawn"]
    for kind in ("spall", "patch", "rebar"):
        if sizes := [each.area_m2 for each in drawn if each.kind == kind]:
            unit = numbers.system.area
            size = f", {shown(unit, sum(filter(None, sizes)), 3)} {unit.symbol}" * any(sizes)
            unsized = f" ({sizes.count(None)} with no scale)" * (None in sizes)
            yield f"Drawn on photos as {kind_name(kind)}: {len(sizes)}{size}{unsized}."


def _class_sentence(photos: list[ClassifiedPhoto], numbers: Numbers) -> str:
    """Summarize the classes that a user's own model found in the photos."""
    unit, labels = numbers.system.area, Counter(p.label for p in photos if p.label is not None)
    parts = [f"{label} {count}" for label, count in labels.most_common()]
    for name in list(photos[0].classes)[1:] if not parts else ():
        sizes = [photo.classes[name] for photo in photos]
        part = sum(each.pixels or 0 for each in sizes) / sum(p.width * p.height for p in photos)
        area = shown(unit, sum(each.area_m2 or 0 for each in sizes), 3)
        scaled = all(photo.mm_per_px for photo in photos)
        parts.append(f"{name} {100 * part:.2f} %" + (f" ({area} {unit.symbol})" if scaled else ""))
    return f"Photos scanned: {len(photos)}. By class: {', '.join(parts)}."
