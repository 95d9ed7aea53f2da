"""A bundle's result at the gate: all that the page, the JUnit file and the JSON show."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from numpy.typing import NDArray

from edgedeck.store.bundle import BundleRecord
from edgedeck.store.verdict import GateRecord, worst
from edgedeck.tasks.observation import MetricSpec
from edgedeck.validate.messages import advice, describe_refit, sentence, worth_of_passes


@dataclass(frozen=True)
class Curves:
    """One graph's predictions, summed for drawing."""

    confusion: list[list[int]]
    reliability: NDArray[Any]
    """(3, bins): the mean confidence, the accuracy, and the count."""
    by_confidence: NDArray[Any]
    by_mc_mean: NDArray[Any]
    by_epistemic: NDArray[Any]
    """Each (2, N): the share sent for review, and the share of the rest that is wrong."""


@dataclass(frozen=True)
class Change:
    """A sample, and the position in it where the two graphs differ most."""

    sample: str
    group: str
    rank: tuple[int, float]
    """The decisions changed, and how far a probability moved at `position`."""
    position: list[int]
    truth: str | None
    predictions: list[tuple[str, float]]
    """Before and after: the label, and the probability of a defect."""
    detail: tuple[NDArray[Any], NDArray[Any]] | None
    """Of a photo: RGB, and marks that are 1 for the reference, 2 for the deployed, 3 for both."""


@dataclass(frozen=True)
class Diagnostics:
    spec: MetricSpec
    curves: Mapping[str, Curves]
    """Under "float" and "int8". Empty without labels."""
    changes: list[Change]


@dataclass(frozen=True)
class GateResult:
    name: str
    bundle: BundleRecord
    gate: GateRecord
    diagnostics: Diagnostics | None


def page_beside(bundle: Path, failed: bool = False) -> Path:
    """Where `export` puts the page. Not inside: it shows test photos, and a bundle travels."""
    folder = bundle.resolve() if bundle.name in ("", "..") else bundle
    return folder.with_name(f"{folder.name}.{'failed' if failed else 'gate'}.html")


def gate_fields(gate: GateRecord, bundle: BundleRecord) -> dict[str, Any]:
    """A gate's record as JSON."""
    fields: dict[str, Any] = {"sentence": sentence(gate, bundle), **gate.model_dump(mode="json")}
    fields["advice"] = advice(gate, bundle)
    if gate.error_detection:
        fields["error_detection"]["sentence"] = worth_of_passes(gate.error_detection, gate.passes)
    if gate.refit:
        fields["refit"]["sentence"] = describe_refit(gate.refit)
    return fields


def results_fields(results: Sequence[GateResult]) -> dict[str, Any]:
    """The JSON of `validate`."""
    bundles = [
        {
            "name": each.name,
            "task": each.bundle.task,
            "precision": each.bundle.precision,
            "prune": each.bundle.prune,
            **gate_fields(each.gate, each.bundle),
        }
        for each in results
    ]
    return {
        "verdict": worst(each.gate.verdict for each in results),
        "checks": [check for bundle in bundles for check in bundle["checks"]],
        "bundles": bundles,
    }
