"""The result of the gate for a bundle, as the HTML page, the JUnit file and the JSON show it."""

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
    """One graph's predictions, aggregated for plotting."""

    confusion: list[list[int]]
    reliability: NDArray[Any]
    """(3, bins): the mean confidence, the accuracy, and the count."""
    by_confidence: NDArray[Any]
    by_mc_mean: NDArray[Any]
    by_epistemic: NDArray[Any]
    """Each `by_` curve is (2, N): the fraction sent for review, and the error rate of the rest."""


@dataclass(frozen=True)
class Change:
    """A sample, and the position in it where the two graphs differ most."""

    sample: str
    group: str
    rank: tuple[int, float]
    """The number of changed decisions, and the largest change in a probability at `position`."""
    position: list[int]
    truth: str | None
    predictions: list[tuple[str, float]]
    """The class and the probability of a defect, from the reference and from the deployed graph."""
    detail: tuple[NDArray[Any], NDArray[Any]] | None
    """For a photo, an RGB crop and its detections: 1 for the reference's, 2 for the deployed
    graph's, and 3 for both."""


@dataclass(frozen=True)
class Diagnostics:
    spec: MetricSpec
    curves: Mapping[str, Curves]
    """The curves under the keys "float" and "int8". It is empty without labels."""
    changes: list[Change]


@dataclass(frozen=True)
class GateResult:
    name: str
    bundle: BundleRecord
    gate: GateRecord
    diagnostics: Diagnostics | None


def page_beside(bundle: Path, failed: bool = False) -> Path:
    """Return the path of the gate's HTML page, next to the bundle.

    The page stays outside the bundle because it shows test photos, and bundles get shared.
    """
    folder = bundle.resolve() if bundle.name in ("", "..") else bundle
    return folder.with_name(f"{folder.name}.{'failed' if failed else 'gate'}.html")


def gate_fields(gate: GateRecord, bundle: BundleRecord) -> dict[str, Any]:
    """Return a gate record and its messages as JSON fields."""
    fields: dict[str, Any] = {"sentence": sentence(gate, bundle), **gate.model_dump(mode="json")}
    fields["advice"] = advice(gate, bundle)
    if gate.error_detection:
        fields["error_detection"]["sentence"] = worth_of_passes(gate.error_detection, gate.passes)
    if gate.refit:
        fields["refit"]["sentence"] = describe_refit(gate.refit)
    return fields


def results_fields(results: Sequence[GateResult]) -> dict[str, Any]:
    """Return the JSON output of `edgedeck validate`."""
    bundles = [
        {
            "name": result.name,
            "task": result.bundle.task,
            "precision": result.bundle.precision,
            "prune": result.bundle.prune,
            **gate_fields(result.gate, result.bundle),
        }
        for result in results
    ]
    return {
        "verdict": worst(result.gate.verdict for result in results),
        "checks": [check for bundle in bundles for check in bundle["checks"]],
        "bundles": bundles,
    }
