"""Describes a sensor file, scan, model file, run or bundle, as the JSON that `inspect` prints."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np

from edgedeck.core.errors import EdgedeckError, check_version, decoding
from edgedeck.sensors.mosaic import mosaic_size
from edgedeck.sensors.photo import is_photo, read_photo
from edgedeck.sensors.radar.line import RadarLine
from edgedeck.sensors.radar.reader import is_radar, is_radar_sidecar, open_radar
from edgedeck.sensors.thermal.image import Unit
from edgedeck.sensors.thermal.reader import Thermal, is_thermal, read_thermal
from edgedeck.store.bundle import Bundle
from edgedeck.store.folder import MODEL_SUFFIXES
from edgedeck.store.records import lineage, only_simulated
from edgedeck.store.run import Run
from edgedeck.tasks.registry import task_for
from edgedeck.validate.messages import describe_repair
from edgedeck.validate.result import gate_fields, page_beside

_THERMAL_TEXT_SUFFIXES = (".csv", ".tsv")


def describe(
    name: str, run: bool, unit: Unit | None, scale: float | None, offset: float
) -> dict[str, Any]:
    """Detect what a name refers to, and describe it.

    Args:
        name: A path, or the name of a built-in model.
        run: Whether to open `name` as a training run. Otherwise a built-in name means its bundle.
        unit: The temperature unit of a thermal image, after `scale` and `offset` are applied.
        scale: The factor by which a thermal image's stored values are multiplied.
        offset: The number that is then added to them.

    Returns:
        Fields for JSON. `kind` says what was found, and determines the other keys.

    Raises:
        EdgedeckError: If the path is nothing that edgedeck reads, or is damaged.
    """
    path = Path(name)
    if run or (name not in Bundle.built_in() and (Run.holds(path) or path.name == "run.json")):
        return describe_run(Run.open(name))
    if name in Bundle.built_in() or Bundle.holds(path) or path.name == "bundle.json":
        return describe_bundle(Bundle.open(name))
    if path.suffix.lower() in MODEL_SUFFIXES and not path.is_dir():
        return describe_model(path)
    if (path / "summary.json").is_file() or path.name == "summary.json":
        return describe_scan(path if path.is_dir() else path.parent)
    if path.is_dir():
        raise EdgedeckError(
            f"{path}: isn't a run, a bundle or a scan: it has no run.json or bundle.json."
        )
    if path.suffix.lower() == ".toml":
        raise EdgedeckError(f"{path}: to see what a survey holds, scan it with --dry-run.")
    if is_radar(path) or is_radar_sidecar(path):
        return describe_radar(open_radar(path))
    has_thermal_options = unit or scale is not None or offset
    if has_thermal_options or path.suffix.lower() in _THERMAL_TEXT_SUFFIXES or is_thermal(path):
        return describe_thermal(path, read_thermal(path, unit, scale, offset))
    if path.is_file() and path.suffix and not is_photo(path):
        with suppress(EdgedeckError):
            return describe_photo(path)
        raise EdgedeckError(
            f"{path}: not a file that edgedeck reads. It reads radar lines (DZT, DT1, rd3, rd7), "
            "thermal images (FLIR JPEG, TIFF, CSV) and photos (JPEG, PNG, TIFF, BMP, WebP)."
        )
    return describe_photo(path)


def describe_scan(folder: Path) -> dict[str, Any]:
    """Return a scan's last issued summary, and whether its review has changed since."""
    from edgedeck.report.wording import headline
    from edgedeck.scan.folder import SUMMARY, findings_file
    from edgedeck.scan.issuing import open_scan

    with decoding(folder / SUMMARY):
        issued: dict[str, Any] = json.loads((folder / SUMMARY).read_bytes())
        check_version(folder, "scan", issued["format_version"], 1)
        counts = {"photos": len(issued["photos"]), "failed": len(issued["failed"])}
        counts["lines"] = len(issued["deck"]["lines"]) if issued["deck"] else 0
    current = open_scan(folder)[1].summary if findings_file(folder) else None
    return issued | {
        "kind": "scan",
        "path": str(folder),
        "counts": counts,
        "headline": headline(current) if current else [],
        "is_current": not current or current.review.was_issued_as(issued.get("review")),
    }


def describe_model(path: Path) -> dict[str, Any]:
    """Describe an ONNX or OpenVINO IR file, and suggest a `model.toml` for it."""
    from edgedeck.export.passes.dropout import dropout_rates
    from edgedeck.export.user.description import starter
    from edgedeck.export.user.file import read_model_file
    from edgedeck.models.layers import parameter_count

    file = read_model_file(path)
    graph = None if isinstance(file.graph, tuple) else file.graph
    return {
        "kind": "model",
        "path": str(path),
        "format": "ONNX" if graph else "OpenVINO IR",
        "precision": "int8" if file.is_quantized else "fp32",
        "parameters": graph and parameter_count(graph),
        "inputs": [tensor.model_dump() for tensor in file.inputs],
        "outputs": [tensor.model_dump() for tensor in file.outputs],
        "dropout": dropout_rates(graph) if graph else {},
        "model_toml": starter(file),
    }


def describe_radar(line: RadarLine) -> dict[str, Any]:
    by_time = (
        "Recorded by time, not by distance, so its traces have no position. "
        "Give its length in survey.toml."
    )
    return {
        "kind": "radar",
        "path": str(line.path),
        "files": list(map(str, line.files)),
        "format": line.format,
        "traces": line.traces,
        "samples": line.samples,
        "channels": line.channels,
        "bits": line.bits,
        "window_ns": line.window_ns,
        "windows_ns": list(line.windows_ns),
        "traces_per_m": line.traces_per_m,
        "length_m": (line.traces - 1) / line.traces_per_m if line.traces_per_m else None,
        "permittivity": line.permittivity,
        "antenna": line.antenna,
        "warnings": line.warnings if line.traces_per_m else [*line.warnings, by_time],
    }


def describe_thermal(path: Path, image: Thermal) -> dict[str, Any]:
    celsius = image.celsius
    known = ~np.isnan(celsius)
    return {
        "kind": "thermal",
        "path": str(path),
        "format": image.format,
        "unit": image.unit,
        "height": celsius.shape[0],
        "width": celsius.shape[1],
        "min_c": round(float(np.nanmin(celsius)), 4),
        "mean_c": round(float(celsius.mean(dtype=np.float64, where=known)), 4),
        "max_c": round(float(np.nanmax(celsius)), 4),
        "no_data_pixels": int(celsius.size - np.count_nonzero(known)),
        "warnings": image.warnings,
    }


def describe_photo(path: Path) -> dict[str, Any]:
    height, width = mosaic_size(path) or read_photo(path).shape[:2]
    return {"kind": "photo", "path": str(path), "width": width, "height": height}


def describe_run(run: Run) -> dict[str, Any]:
    record = run.record
    return {
        **_common(run),
        "parameters": record.variants["none"].parameters,
        "simulated": any(origin.simulated for origin in record.origins),
        "warnings": task_for(record).warnings(record.variants[record.prune].select),
        "gradient_shares": record.history[-1].gradient_shares,
        "parent_select": record.parent_select,
        "settings": record.settings.model_dump(),
        "silencing": [stage.model_dump(exclude={"responses"}) for stage in record.silencing],
        "variants": {
            pruning: variant.model_dump(include={"parameters", "decision", "select"})
            for pruning, variant in record.variants.items()
        },
    }


def describe_bundle(bundle: Bundle) -> dict[str, Any]:
    record, comparison, speedup = bundle.record, bundle.record.comparison, bundle.record.speedup
    return {
        **_common(bundle),
        **record.model_dump(include={"parameters", "runtime", "precision", "layers", "verdict"}),
        **record.model_dump(include={"passes", "quantized_share"}),
        "simulated": record.simulated,
        "profile": record.profile and record.profile.name,
        "weight_bits": record.recipe.weights.bits if record.precision == "int8" else None,
        "bytes": sum((bundle.path / member).stat().st_size for member in record.checksums),
        "deployed_bytes": bundle.deployed_bytes,
        "classes": record.classes,
        "lowering": record.lowering,
        "slim": "pruned" not in record.graphs,
        "decision": record.graphs["deployed"].decision.model_dump(),
        "warnings": task_for(record).warnings(comparison.scores["deployed"]) if comparison else [],
        "refitted": record.fitting is not None,
        "tested_on": comparison.description if comparison else None,
        "test": comparison.scores if comparison else None,
        "change": {name: comparison.change(name) for name in ("f1", "ece")} if comparison else None,
        "gate": gate_fields(record.gate, record) if record.gate else None,
        "speedup": speedup and {"sentence": speedup.sentence, **speedup.model_dump(mode="json")},
        "repair": record.repair and {"sentence": describe_repair(record), **dict(record.repair)},
    }


def describe_export(bundle: Bundle) -> dict[str, Any]:
    """Describe a newly exported bundle, with the path of its gate report if it has one."""
    report = str(page_beside(bundle.path)) if bundle.record.gate else None
    return describe_bundle(bundle) | {"report": report}


def _common(folder: Run | Bundle) -> dict[str, Any]:
    """Return the fields that runs and bundles have in common."""
    record = folder.record
    return {
        "kind": folder.kind,
        "name": folder.name,
        "path": str(folder.path),
        "task": record.task,
        "network": record.network,
        "format_version": record.format_version,
        "created": record.created.isoformat(timespec="seconds"),
        "trained_on": lineage(record.origins),
        "only_simulated": only_simulated(record.origins),
        "groups": {split: len(groups) for split, groups in record.data.groups.items()},
        "prune": record.prune,
    }
