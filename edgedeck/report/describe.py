"""What a run, a bundle or a photo holds, as the JSON of `inspect`."""

from pathlib import Path
from typing import Any

from edgedeck.core.errors import EdgedeckError
from edgedeck.report.finding import gate_fields, page_beside
from edgedeck.report.gate_words import repair_words
from edgedeck.runtime.bundle import Bundle
from edgedeck.runtime.records import lineage, only_simulated
from edgedeck.runtime.run import Run
from edgedeck.sensors.photo import read_photo
from edgedeck.tasks.registry import field_task


def describe(name: str, run: bool = False) -> dict[str, Any]:
    """Whatever is there. A built-in name is its bundle, unless `run` is asked for."""
    path = Path(name)
    if run or (name not in Bundle.built_in() and (Run.holds(path) or path.name == "run.json")):
        return describe_run(Run.open(name))
    if name in Bundle.built_in() or Bundle.holds(path) or path.name == "bundle.json":
        return describe_bundle(Bundle.open(name))
    if path.is_dir():
        raise EdgedeckError(f"{path}: has neither a run.json nor a bundle.json.")
    height, width, _ = read_photo(path).shape
    return {"kind": "photo", "path": str(path), "width": width, "height": height}


def describe_run(run: Run) -> dict[str, Any]:
    record = run.record
    return {
        **_common(run),
        "parameters": record.variants["none"].parameters,
        "simulated": any(origin.simulated for origin in record.origins),
        "warnings": field_task(record.task).warnings(record.variants[record.prune].select),
        "gradient_shares": record.history[-1].gradient_shares,
        "settings": record.settings.model_dump(),
        "silencing": [stage.model_dump(exclude={"responses"}) for stage in record.silencing],
        "variants": {
            prune: variant.model_dump(include={"parameters", "decision", "select"})
            for prune, variant in record.variants.items()
        },
    }


def describe_bundle(bundle: Bundle) -> dict[str, Any]:
    record, tested = bundle.record, bundle.record.comparison
    return {
        **_common(bundle),
        **record.model_dump(include={"parameters", "runtime", "precision", "layers", "verdict"}),
        "simulated": record.simulated,
        "profile": record.profile and record.profile.name,
        "weight_bits": record.recipe.weights.bits if record.precision == "int8" else None,
        "bytes": sum((bundle.path / member).stat().st_size for member in record.checksums),
        "decision": record.graphs["deployed"].decision.model_dump(),
        "warnings": field_task(record.task).warnings(tested.scores["deployed"]) if tested else [],
        "refitted": record.fitting is not None,
        "tested_on": tested.description if tested else None,
        "test": tested.scores if tested else None,
        "change": {name: tested.change(name) for name in ("f1", "ece")} if tested else None,
        "gate": gate_fields(record.gate, record) if record.gate else None,
        "repair": record.repair and {"sentence": repair_words(record), **dict(record.repair)},
    }


def describe_export(bundle: Bundle) -> dict[str, Any]:
    report = str(page_beside(bundle.path)) if bundle.record.gate else None
    return describe_bundle(bundle) | {"report": report}


def _common(folder: Run | Bundle) -> dict[str, Any]:
    record = folder.record
    return {
        "kind": folder.kind,
        "name": folder.name,
        "path": str(folder.path),
        "task": record.task,
        "format_version": record.format_version,
        "created": record.created.isoformat(timespec="seconds"),
        "trained_on": lineage(record.origins),
        "only_simulated": only_simulated(record.origins),
        "groups": {split: len(groups) for split, groups in record.data.groups.items()},
        "prune": record.prune,
    }
