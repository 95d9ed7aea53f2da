"""This module defines the `edgedeck inspect` command."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from edgedeck.cli.options import JsonFlag
from edgedeck.cli.output import Fields, View, show
from edgedeck.cli.views import bundle_view, run_view
from edgedeck.core.units import FOOT


def inspect(
    path: Annotated[
        str,
        typer.Argument(
            help="A sensor file, a model file, a scan, a run, a bundle or a built-in name."
        ),
    ],
    run: Annotated[
        bool, typer.Option("--run", help="Describe a built-in model's run instead of its bundle.")
    ] = False,
    unit: Annotated[
        Literal["c", "k", "f"] | None,
        typer.Option(case_sensitive=False, help="The unit of a thermal TIFF or CSV."),
    ] = None,
    scale: Annotated[
        float | None,
        typer.Option(help="Degrees per raw count in a thermal TIFF or CSV, such as 0.04."),
    ] = None,
    offset: Annotated[float, typer.Option(help="Degrees to add after scaling.")] = 0,
    as_json: JsonFlag = False,
) -> None:
    """Describe the contents of a sensor file, a model file, a scan, a run or a bundle."""
    from edgedeck.report.describe import describe

    show(describe(path, run, unit, scale, offset), inspect_view, as_json)


def inspect_view(found: Fields) -> View:
    if found["kind"] in ("run", "bundle"):
        yield from (run_view if found["kind"] == "run" else bundle_view)(found)
        yield f"Format version {found['format_version']}, written {found['created']}"
    elif found["kind"] == "scan":
        yield from _scan_view(found)
    elif found["kind"] == "model":
        yield from _model_view(found)
    elif found["kind"] == "photo":
        yield f"Photo {found['path']}: {found['width']} x {found['height']} when upright"
    else:
        yield from (_radar_view if found["kind"] == "radar" else _thermal_view)(found)
        yield from (f"Warning: {warning}" for warning in found["warnings"])


def _scan_view(scan: Fields) -> View:
    counts, simulated = scan["counts"], " (simulated)" * bool(scan.get("simulated_photos"))
    yield f"Scan {scan['path']}{simulated}: {scan['created']}, edgedeck {scan['edgedeck_version']}"
    yield f"Radar lines: {counts['lines']}. Photos: {counts['photos']}. Failed: {counts['failed']}."
    yield from (f"For {task}: {model['bundle']}" for task, model in scan["models"].items())
    yield from scan["headline"]
    yield f"Files: {', '.join(['report.html', *scan['files']])}"
    if not scan["is_current"]:
        yield f"Its files lack the latest corrections. Run: edgedeck report {scan['path']}"


def _model_view(model: Fields) -> View:
    size = f", {model['parameters']:,} parameters" if model["parameters"] else ""
    yield f"Model {model['path']}: {model['format']}, {model['precision']}{size}"
    for kind in ("input", "output"):
        for tensor in model[f"{kind}s"]:
            shape = ", ".join(str(side or "any") for side in tensor["shape"])
            yield f"{kind.capitalize()} {tensor['name']}: {tensor['dtype']} ({shape})"
    rates = ", ".join(f"{rate:g}" for rate in dict.fromkeys(model["dropout"].values()))
    yield f"Dropout nodes: {len(model['dropout'])}" + (f", at a rate of {rates}" if rates else "")
    yield f"\nA {Path(model['path']).stem}.toml to start from:\n\n{model['model_toml']}"


def _radar_view(line: Fields) -> View:
    channels = f", {line['channels']} channels" if line["channels"] > 1 else ""
    windows = " and ".join(f"{window:.5g}" for window in dict.fromkeys(line["windows_ns"]))
    yield f"Radar line {line['path']}: {line['format']}, {line['bits']} bits{channels}"
    yield f"{line['traces']:,} traces of {line['samples']:,} samples over {windows} ns"
    if (length := line["length_m"]) is not None:
        density = line["traces_per_m"]
        yield (
            f"{length:,.2f} m ({length / FOOT:,.1f} ft) long, "
            f"at {density:.5g} traces a metre ({density * FOOT:.4g} a foot)"
        )
    if line["antenna"]:
        yield f"Antenna: {line['antenna']}"
    if line["permittivity"]:
        yield f"Permittivity, as set on the instrument: {line['permittivity']:.3g}"


def _thermal_view(image: Fields) -> View:
    unit = {"c": "", "k": ", read as kelvin", "f": ", read as Fahrenheit"}[image["unit"]]
    yield (
        f"Thermal image {image['path']}: {image['format']}{unit}, "
        f"{image['width']} x {image['height']} when upright"
    )
    yield f"From {image['min_c']:.2f} to {image['max_c']:.2f} C, mean {image['mean_c']:.2f} C"
    if missing := image["no_data_pixels"]:
        yield f"Pixels with no data: {missing:,} of {image['width'] * image['height']:,}"
