"""Results as a person reads them. Each view takes the fields that `--json` would print."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from rich.table import Table

from edgedeck.cli.output import Fields, table

View = Iterator[str | Table]

_METRICS = {"f1": "F1", "miou": "mIoU", "bde": "BDE, px", "pieces": "pieces a crack", "ece": "ECE"}
_SIMULATED = "Simulated data shaped this model: its scores say nothing of real decks."


def run_view(run: Fields) -> View:
    yield f"Run {run['name']}: {run['task']}, {run['parameters']:,} parameters before pruning"
    yield from _provenance(run)
    if stages := run["silencing"]:
        yield table(
            ("stage", "silenced", "FSR", "FSS before", "FSS after"),
            [
                (s["stage"], len(s["silenced"]), f"{s['fsr']:.0%}", s["fss_before"], s["fss_after"])
                for s in stages
            ],
        )
    variants = run["variants"]
    scores = {f"prune {prune}": variant["select"] for prune, variant in variants.items()}
    yield _scores("on select", scores)
    chosen = variants[run["prune"]]
    yield f"Export prunes {run['prune']} by default, to {chosen['parameters']:,} parameters."
    yield _decision(chosen["decision"])
    yield f"Curves: {Path(run['path'], 'curves.png')}"


def bundle_view(bundle: Fields) -> View:
    yield (
        f"Bundle {bundle['name']}: {bundle['task']}, {bundle['precision']} for "
        f"{bundle['runtime']}, pruning {bundle['prune']}, {bundle['parameters']:,} parameters, "
        f"{bundle['bytes'] / 1e6:.1f} MB"
    )
    yield from _provenance(bundle)
    for kind in ("integer", "float"):
        layers = [name for name, ran_as in bundle["layers"].items() if ran_as == kind]
        layers += ["the head"] if kind == "float" else []
        yield f"Ran as {kind}: {', '.join(layers) or 'no layer'}"
    yield _decision(bundle["decision"]) + ("" if bundle["refitted"] else " These are the run's.")
    if test := bundle["test"]:
        names = {"unpruned": "float", "pruned": "float, pruned", "deployed": "deployed"}
        yield _scores("on test", {names[role]: scores for role, scores in test.items()})
        for name, change in bundle["change"].items():
            if change:
                yield (
                    f"Change in {_METRICS[name]}: {change['pruning']:+.4f} from pruning, "
                    f"{change['quantizing']:+.4f} from quantizing"
                )
        yield f"Verdict: {bundle['verdict']}. Measured on {bundle['tested_on']}; no interval."
    else:
        yield f"Verdict: {bundle['verdict']}. It passed its self-test, but had no test data."


def inspect_view(found: Fields) -> View:
    if found["kind"] == "photo":
        yield f"Photo {found['path']}: {found['width']} x {found['height']} when upright"
    else:
        yield from (run_view if found["kind"] == "run" else bundle_view)(found)
        yield f"Format version {found['format_version']}, written {found['created']}"


def bench_view(timings: Fields) -> View:
    machine, rows = timings["machine"], timings["rows"]
    yield f"{machine['cpu']}, threads: {machine['threads']}"
    for bundle in dict.fromkeys(row["bundle"] for row in rows):
        own = [row for row in rows if row["bundle"] == bundle]
        single = {row["runtime"]: row["p50_ms"] for row in own if row["method"] == "single"}
        size = " x ".join(map(str, own[0]["input"]))
        yield f"Bundle {bundle}, {own[0]['precision']}, on a simulated input of {size}"
        yield table(
            ("runtime", "method", "passes", "p50 ms", "p90 ms", "single passes"),
            [
                (
                    *(row[key] for key in ("runtime", "method", "passes")),
                    *(f"{row[key]:.1f}" for key in ("p50_ms", "p90_ms")),
                    f"{row['p50_ms'] / single[row['runtime']]:.1f}",
                )
                for row in own
            ],
        )
    if any(row["emulated"] for row in rows):
        yield "This CPU is emulated: the times say nothing of a real one."


def scan_view(scan: Fields) -> View:
    cracked = sum(photo["crack_pixels"] > 0 for photo in scan["photos"])
    yield (
        f"Photos scanned with {scan['model']['bundle']}: {len(scan['photos'])}. "
        f"With cracks marked: {cracked}. Not scanned: {len(scan['failed'])}."
    )
    if scan["skipped"]:
        kinds = sorted({Path(name).suffix.lower() or name for name in scan["skipped"]})
        yield f"Passed over as not photos: {len(scan['skipped'])} ({', '.join(kinds[:8])})"
    if scan["model"]["simulated"]:
        yield _SIMULATED
    yield f"Open {Path(scan['out'], 'report.html')}"


def _provenance(stored: Fields) -> View:
    groups = ", ".join(f"{split} {count}" for split, count in stored["groups"].items())
    yield f"Trained on {stored['trained_on']}. Groups: {groups}."
    if stored["simulated"]:
        yield _SIMULATED


def _decision(decision: Fields) -> str:
    thresholds = ", ".join(f"{rule} {value:.3f}" for rule, value in decision["thresholds"].items())
    return (
        f"Temperature {decision['temperature']:.2f}. "
        f"Thresholds: {thresholds}; {decision['rule']} decides."
    )


def _scores(title: str, scores: Mapping[str, Fields]) -> Table:
    names = next(iter(scores.values()))
    rows = [(_METRICS.get(name, name), *(each[name] for each in scores.values())) for name in names]
    return table((title, *scores), rows)
