"""One bundle's time at the gate: all that the page, the JUnit file and the JSON show."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from numpy.typing import NDArray

from edgedeck.report.gate.words import sentence
from edgedeck.runtime.bundle import BundleRecord
from edgedeck.runtime.verdict import GateRecord, worst
from edgedeck.tasks.observation import Rubric


@dataclass(frozen=True)
class Curves:
    """One graph's answers, summed for drawing."""

    confusion: list[list[int]]
    reliability: NDArray[Any]
    """(3, bins): the mean stated probability, the share that came true, and the count."""
    by_doubt: NDArray[Any]
    by_epistemic: NDArray[Any]
    """Each (2, N): the share sent for review, and the share of the rest that is wrong."""


@dataclass(frozen=True)
class Change:
    """A sample, and the place in it where the two graphs differ most."""

    sample: str
    group: str
    rank: tuple[int, float]
    """The decisions changed, and how far a probability moved at `place`."""
    place: list[int]
    truth: str | None
    answers: list[tuple[str, float]]
    """Before and after: the class decided, and the probability of a defect."""
    pictures: list[bytes]


@dataclass(frozen=True)
class Exhibits:
    rubric: Rubric
    curves: Mapping[str, Curves]
    """Under "float" and "int8". Empty without labels."""
    changes: list[Change]


@dataclass(frozen=True)
class Finding:
    name: str
    bundle: BundleRecord
    gate: GateRecord
    exhibits: Exhibits | None


def page_beside(bundle: Path, failed: bool = False) -> Path:
    """Where `export` puts the page. Not inside: it shows test photos, and a bundle travels."""
    folder = bundle.resolve() if bundle.name in ("", "..") else bundle
    return folder.with_name(f"{folder.name}.{'failed' if failed else 'gate'}.html")


def gate_fields(gate: GateRecord, bundle: BundleRecord) -> dict[str, Any]:
    """As JSON."""
    return {"sentence": sentence(gate, bundle), **gate.model_dump(mode="json")}


def findings_fields(findings: Sequence[Finding]) -> dict[str, Any]:
    """The JSON of `validate`."""
    bundles = [
        {
            "name": each.name,
            "task": each.bundle.task,
            "precision": each.bundle.precision,
            "prune": each.bundle.prune,
            **gate_fields(each.gate, each.bundle),
        }
        for each in findings
    ]
    return {
        "verdict": worst(each.gate.verdict for each in findings),
        "checks": [check for bundle in bundles for check in bundle["checks"]],
        "bundles": bundles,
    }
