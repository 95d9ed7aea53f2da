"""The PDF's account of how each quantity was found, and of the models."""

from collections.abc import Iterator

from edgedeck.report.tables import Table
from edgedeck.report.wording import Numbers
from edgedeck.scan.result import ModelFacts, ScanResult


def method(result: ScanResult, numbers: Numbers) -> Iterator[str]:
    """A paragraph for each method that was used, with its limits."""
    scan, limits, system = result.summary, result.limits, numbers.system
    deck, m, small = scan.deck, system.length.symbol, system.small.symbol
    yield (
        "Condition states follow AASHTO element 12: 1 is good, 2 fair and 3 poor. State 4 is an "
        "engineer's to give. Good holds only for the methods that covered a place, and doubtful "
        "data is left ungraded."
    )
    if deck:
        yield (
            "A suspect area, a hollow area and a patch are fair, and a spall over 6 in across is "
            "poor, unless the inspector graded it. Where defects overlap, the worse counts once. "
            "Spalls and patches count only where the inspector drew them. A crack counts over a "
            f"band {numbers.length(limits.crack_band)} {m} wide."
            + " No outline was given, so the deck is the rectangle around the data."
            * (not deck.outline_was_given)
        )
    if deck and deck.total.radar_m2:
        yield (
            f"Radar follows ASTM D6087. A top bar is weak if its echo is {limits.suspect_db:g} dB "
            "under that of this deck's sound bars at the same depth, so a deck that is bad all "
            "over would look better than it is. Each line stands for the strip nearest to it."
        )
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


def model_table(model: ModelFacts) -> Table:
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
