"""Writes the PDF's text on how each quantity was measured, and on the models that were used."""

from collections.abc import Iterator

from edgedeck.report.tables import Table
from edgedeck.report.wording import Numbers
from edgedeck.scan.model_facts import ModelFacts
from edgedeck.scan.result import ScanResult


def method(result: ScanResult, numbers: Numbers) -> Iterator[str]:
    """Yield paragraphs that describe each method that the scan used, and its limits."""
    scan, limits, system = result.summary, result.limits, numbers.system
    deck, m, small = scan.deck, system.length.symbol, system.small.symbol
    yield (
        "Condition states are after AASHTO element 12: 1 is good, 2 fair and 3 poor. State 4 is an "
        "engineer's to give. Good holds only for the methods that covered a place, and doubtful "
        "data is left ungraded."
    )
    if deck:
        yield (
            "A suspect area, a hollow area, a sound patch and a small spall are fair. A spall over "
            "6 in across and a patch that sounds hollow are poor. A grade that the inspector gave "
            "comes first. Where defects overlap, the worse counts once. "
            "Spalls and patches count only where the inspector drew them. A crack counts over a "
            f"band {numbers.length(limits.crack_band)} {m} wide."
            + " No outline was given, so the deck is the rectangle around the data."
            * (not deck.outline_was_given)
        )
    if deck and deck.total.radar_m2:
        yield (
            "The radar method is after ASTM D6087, and hasn't been checked against that "
            "standard's text. The customary method picks the echo of each top bar, and suspects "
            "those that are 6 to 8 dB below the strongest. This one differs as follows."
        )
        yield from (f"• {difference}" for difference in _radar_differences(limits.suspect_db))
    if deck and deck.total.thermal_m2:
        yield (
            f"In infrared, a place is suspect if it is {limits.contrast_c:g} °C "
            f"{limits.defects_look}er than the deck around it. That needs a dry deck and a few "
            "hours of sun, or a clear night after them, and shows only shallow defects."
        )
    if deck and deck.headline == "network":
        yield "The suspect areas are those of a model that was checked against real soundings."
    if scan.photos:
        fair, poor = (numbers.width(1000 * e) for e in (limits.fair_width, limits.poor_width))
        wide, close = map(numbers.length, (limits.fair_spacing, limits.poor_spacing))
        yield (
            "Cracks are marked by a model, and measured on the photo itself. A crack is fair from "
            f"{fair} {small} wide, unless it is sealed, and poor over {poor} {small}. Unsealed "
            f"cracks under {wide} {m} apart are fair, and under {close} {m} poor. One that is "
            "under three pixels wide has a length, but no width."
        )


def _radar_differences(suspect_db: float) -> list[str]:
    return [
        "Bars are picked by a program. Where their spacing implies a bar that shows no echo, the "
        "level at that place counts as a bar's.",
        "A bar's level is that of its echo after migration, and not of the recorded trace.",
        "The reference is the 90th percentile of this deck's bars, and not the strongest. A bar is "
        f"weak if it is {suspect_db:g} dB below that, so a deck that is bad all over would look "
        "better than it is.",
        "Levels are corrected for depth, by the trend of that percentile against travel time.",
        "Each line stands for the strip nearest to it. Nothing is contoured between lines.",
    ]


def model_table(model: ModelFacts) -> Table:
    """Tabulate a model's bundle, training data, test score and gate result."""
    tested = "Not scored on test data."
    if model.test_f1 is not None:
        tested = f"F1 {model.test_f1:.3f} on {model.tested_on}. Expect less on data unlike that."
    rows = [
        ["Bundle", f"{model.bundle} ({model.precision}, {model.runtime})"],
        ["Trained on", model.trained_on],
        ["Tested", tested],
        ["Gate", model.gate],
    ]
    if model.simulated:
        rows.append(["Caution", "It has learnt from simulated data, whose scores prove nothing."])
    return Table(["", ""], "wt", rows)
