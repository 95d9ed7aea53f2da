"""These views format results for the terminal. Each takes the fields that `--json` prints."""

from collections.abc import Mapping
from pathlib import Path

from rich.table import Table

from edgedeck.cli.output import Fields, View, table
from edgedeck.train.progress import FLOOR, score_name

_MAX_LISTED = 16
_SIMULATED = (
    "This model was fitted to simulated data. Scores on such data don't apply to real decks."
)
_ONLY_SIMULATED = "This model knows only simulated data. It has never seen a real defect."


def run_view(run: Fields) -> View:
    variants = run["variants"]
    pruned = len(variants) > 1
    size = f"{run['parameters']:,} parameters{' before pruning' if pruned else ''}"
    yield f"Run {run['name']}: {run['task']}, {size}"
    yield from _provenance(run)
    if stages := run["silencing"]:
        sizes = {"FSS before": "fss_before", "FSS after": "fss_after"}
        sizes = sizes if stages[0]["fss_before"] else {}
        rows = (
            (s["stage"], len(s["silenced"]), f"{s['fsr']:.0%}", *map(s.get, sizes.values()))
            for s in stages
        )
        yield table(("stage", "silenced", "FSR", *sizes), rows)
    scores = {
        f"prune {p}" if pruned else "float": variant["select"] for p, variant in variants.items()
    }
    parent = {"parent": run["parent_select"]} if run["parent_select"] else {}
    yield scores_table("on select", scores | parent)
    chosen = variants[run["prune"]]
    if pruned:
        yield f"Export prunes {run['prune']} by default, to {chosen['parameters']:,} parameters."
    if shares := [f"{name} {share:.0%}" for name, share in run["gradient_shares"].items()]:
        yield f"Share of the gradient in the last epoch: {', '.join(shares)}."
    yield from _decision(chosen["decision"])
    yield from (f"Warning: {warning}" for warning in run["warnings"])
    yield f"Curves: {Path(run['path'], 'curves.png')}"


def bundle_view(bundle: Fields) -> View:
    yield (
        f"Bundle {bundle['name']}: {bundle['task']}, {bundle['precision']} for "
        f"{bundle['runtime']}, pruning {bundle['prune']}, {bundle['parameters']:,} parameters"
    )
    sizes = [_size(bundle[key]) for key in ("deployed_bytes", "bytes")]
    yield f"The deployed graph takes {sizes[0]}, and the whole folder {sizes[1]}."
    if bundle["profile"]:
        bits = f", with {bundle['weight_bits']}-bit weights" if bundle["weight_bits"] else ""
        yield f"For the profile {bundle['profile']}{bits}."
    yield from _provenance(bundle)
    if bundle["passes"]:
        yield f"Passes: {', '.join(bundle['passes'])}"
    if share := bundle["quantized_share"]:
        yield f"Quantized: {share:.1%} of the multiply-adds"
    for kind in ("integer", "float"):
        layers = [name for name, ran_as in bundle["layers"].items() if ran_as == kind]
        layers += ["the head"] if kind == "float" and bundle["lowering"] != "general" else []
        listed = f"{len(layers)} layers" if len(layers) > _MAX_LISTED else ", ".join(layers)
        yield f"Ran as {kind}: {listed or 'no layer'}"
    yield from _decision(bundle["decision"])
    if not bundle["refitted"]:
        yield "The temperature and thresholds come from the run, and weren't fitted again."
    if test := bundle["test"]:
        names = {"unpruned": "float", "pruned": "float, pruned", "deployed": "deployed"}
        pruned = bundle["prune"] != "none"
        shown = {names[role]: s for role, s in test.items() if pruned or role != "pruned"}
        yield scores_table("on test", shown)
        yield from (f"Warning: {warning}" for warning in bundle["warnings"])
    yield from _verdict(bundle)


def _size(count: int) -> str:
    return f"{count / 1e3:.0f} kB" if count < 1e6 else f"{count / 1e6:.1f} MB"


def _verdict(bundle: Fields) -> View:
    from edgedeck.cli.gate_view import gate_view
    from edgedeck.store.speedup import Speedup
    from edgedeck.validate.messages import NOT_GATED

    if bundle["speedup"]:
        speedup = Speedup.model_validate(bundle["speedup"])
        yield from (f"Speedup: {speedup.sentence}", *speedup.obstacles)
    if bundle["repair"]:
        yield f"Repair: {bundle['repair']['sentence']}"
    if gate := bundle["gate"]:
        yield from gate_view(gate, bundle["precision"])
    else:
        yield NOT_GATED
    if bundle.get("report"):
        yield f"Open {bundle['report']}"


def machine_view(machine: Fields) -> View:
    facts = [machine["architecture"], *machine["instruction_sets"]]
    threads = f", threads: {machine['threads']}" if machine["threads"] else ""
    emulated = "Emulated: " if machine["emulated"] else ""
    yield f"{emulated}{machine['cpu']} ({', '.join(facts)}){threads}"
    yield ", ".join(f"{name} {version}" for name, version in machine["versions"].items())


def _provenance(stored: Fields) -> View:
    groups = ", ".join(f"{split} {count}" for split, count in stored["groups"].items())
    yield f"Trained on {stored['trained_on']}. Groups: {groups}."
    yield from simulation_view(stored)


def simulation_view(model: Fields) -> View:
    if model["simulated"]:
        yield _ONLY_SIMULATED if model["only_simulated"] else _SIMULATED


def _decision(decision: Fields) -> View:
    cases = {f"Without {name}: temperature": case for name, case in decision["without"].items()}
    for opening, case in {"Temperature": decision, **cases}.items():
        thresholds = ", ".join(f"{name} {value:.3f}" for name, value in case["thresholds"].items())
        rule = f"; {case['rule']} decides" if case["rule"] in case["thresholds"] else ""
        rule += ", with hysteresis" if case["hysteresis"] else ""
        bias = f", bias {case['bias']:+.2f}" if case["bias"] else ""
        yield f"{opening} {case['temperature']:.2f}{bias}. Thresholds: {thresholds}{rule}."


def scores_table(title: str, scores: Mapping[str, Fields]) -> Table:
    """Build a table of scores with one column per model.

    If the task reports them, a last column has the scores of always predicting the most common
    class.
    """
    first = next(iter(scores.values()))
    floor_keys = [key for key in first if key.endswith(FLOOR) and f"accuracy{FLOOR}" in first]
    floors = {key.removesuffix(FLOOR): first[key] for key in floor_keys}
    columns = {**scores, "collapse floor": floors} if floors else scores
    keys = [key for key in first if key not in floor_keys]
    rows = [(score_name(key), *(column.get(key) for column in columns.values())) for key in keys]
    return table((title, *columns), rows)
