"""Users' networks through export, beside NNCF's default export of the same float model.

    python -m bench.accuracy.user_models export|accuracy|speed [NETWORK ...] [--no-speedup]

Each part adds its figures to results.json. Files are kept in build/user-models for the next part.
"""

import argparse
import csv
import json
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import onnx_ir as ir
from scipy.special import softmax

import edgedeck
from bench.accuracy import user_networks
from bench.common import USER_MODELS, command
from bench.peers.stock import in_openvino, one_pass, quantize_with_nncf
from bench.tools.tables import RESULTS
from edgedeck.latency.timing import interleave
from edgedeck.models.general import feed
from edgedeck.runtime.engine import open_engine
from edgedeck.store.bundle import Bundle
from edgedeck.tasks.dataset import Sample, split
from edgedeck.tasks.registry import task_for
from edgedeck.train.to_onnx import to_onnx
from tests.helpers.real_data import classified_tiles, crack_data

import resnet18_tiles  # isort: skip

ENCODERS = {
    "resnet18": resnet18_tiles.resnet18,
    "mobilenet": user_networks.MobileNetV3,
    "efficientnet": user_networks.EfficientNetB0,
    "dinov2": user_networks.Dinov2,
}
KINDS = ("int8", "speedup")
NNCF_SAMPLES = 300  # This is its default.
Figures = dict[str, Any]


def prepared(name: str) -> Path:
    """Return a folder with a network's model.onnx, model.toml and manifest.csv."""
    if ((folder := USER_MODELS / name) / "model.onnx").exists():
        return folder
    if name == "unet":
        model, side = user_networks.trained_unet(crack_data("decks")), 256
        _write_unet_inputs(folder, side)
    else:
        tiles = classified_tiles(600 if name == "dinov2" else 2000)
        rows, side = [resnet18_tiles.manifest_row(*tile) for tile in tiles], 224
        model = resnet18_tiles.with_new_head(ENCODERS[name](), rows, side)
        resnet18_tiles.write_inputs(folder, rows, side)
    example = {"image": np.zeros((1, 3, side, side), np.float32)}
    ir.save(to_onnx(model, example), folder / "model.onnx")
    return folder


def _write_unet_inputs(folder: Path, side: int) -> None:
    decks = crack_data("decks")
    with (decks / "manifest.csv").open() as file:
        rows = [row for row in csv.DictReader(file) if row["split"] != "train"]
    lines = [f"{decks / r['image']},{decks / r['mask']},{r['group']},{r['split']}\n" for r in rows]
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "manifest.csv").write_text("image,mask,group,split\n" + "".join(lines))
    (folder / "model.toml").write_text(
        f'task = "segmentation"\nclasses = ["sound", "crack"]\n\n[input]\nsize = [{side}, {side}]\n'
        f"mean = {resnet18_tiles.MEAN}\nstd = {resnet18_tiles.STD}\n"
    )


def export(name: str, kinds: Sequence[str] = KINDS) -> Figures:
    """Export with the defaults, and with `--speedup`."""
    folder, figures = prepared(name), {}
    for kind in kinds:
        if not (out := folder.with_name(f"{name}-{kind}")).exists():
            arguments = [str(folder / "model.onnx"), "--data", str(folder), "--out", str(out)]
            arguments += ["--target", "openvino", "--threads", "1", "--allow-failed"]
            if kind == "speedup":
                arguments += ["--speedup", "2" if name == "resnet18" else "auto"]
            cost = command(["export", *arguments], statuses=(0, 1))
            out.with_suffix(".json").write_text(json.dumps(cost))
        cost = json.loads(out.with_suffix(".json").read_text())
        gate = Bundle.open(out).record.gate
        failed = [check.name for check in gate.checks if check.verdict == "fail"]
        figures[kind] = cost | {"verdict": gate.verdict, "failed": failed}
    return figures


class Routes:
    """One network in float, as NNCF exports it, and as edgedeck does."""

    def __init__(self, name: str) -> None:
        folder = prepared(name)
        paths = {kind: USER_MODELS / f"{name}-{kind}" for kind in KINDS}
        self.bundles = {kind: Bundle.open(path) for kind, path in paths.items() if path.exists()}
        self.ours = {k: edgedeck.load(bundle.path, threads=1) for k, bundle in self.bundles.items()}
        record = self.bundles["int8"].record
        self.spec = record.spec
        self.splits = split(task_for(self.spec).read(folder), record.data).splits
        calibration = self.splits["calibrate"]
        calibration = calibration[:: max(len(calibration) // NNCF_SAMPLES, 1)]
        plain = one_pass(folder / "model.onnx").SerializeToString()
        if not (quantized := folder / "nncf.xml").exists():
            feeds = [feed(sample.inputs[:], self.spec) for sample in calibration]
            quantize_with_nncf(plain, feeds, quantized)
        shapes = [each.shape for each in feed(calibration[0].inputs[:], self.spec)]
        self.stock = {"float": in_openvino(plain, shapes), "nncf": in_openvino(quantized, shapes)}

    def logits(self) -> dict[str, Callable[[Any], Any]]:
        def stock(route: Callable[..., Any], picture: Any) -> Any:
            return route(*feed(picture, self.spec)).copy()

        calls = {key: partial(stock, route) for key, route in self.stock.items()}
        return calls | {kind: model.logits for kind, model in self.ours.items()}


def accuracy(name: str) -> Figures:
    """Give each route's error against float, and its F1 for the likelier class, on `test`."""
    routes, figures = Routes(name), {}
    test = routes.splits["test"]
    logits = {
        key: np.array([np.squeeze(call(sample.inputs[:])) for sample in test])
        for key, call in routes.logits().items()
    }
    truth = np.array([_truth(sample) for sample in test])
    for key, own in logits.items():
        cracked = own > 0 if routes.spec.tiling else own.argmax(axis=1) == 1
        figures[key] = {
            "rms": round(float(np.sqrt(np.mean((own - logits["float"]) ** 2))), 4),
            "f1": round(2 * (cracked & truth).sum() / (cracked.sum() + truth.sum()), 4),
        }
    return figures | {"samples": len(test)}


def _truth(sample: Sample) -> Any:
    return np.squeeze(sample.labels[:]) == 1


def speed(name: str) -> Figures:
    """Time `predict`. The peers get our preprocessing, and the plainest decision."""
    routes = Routes(name)
    picture, calls = routes.splits["test"][0].inputs[:], {}

    def decide(logits: Callable[[Any], Any]) -> Any:
        own = logits(picture)
        return own > 0 if routes.spec.tiling else softmax(own, axis=1).argmax(axis=1)

    for key in routes.stock:
        calls[key] = partial(decide, routes.logits()[key])
    for kind, model in routes.ours.items():
        calls[kind] = partial(model.predict, picture)
        calls[f"{kind}, T = 20"] = partial(model.predict, picture, mc=20)
        engine = open_engine("onnx", (routes.bundles[kind].path / "standalone.onnx").read_bytes())
        calls[f"{kind}, ONNX Runtime"] = partial(engine.run, picture[None])
    return {key: round(float(np.median(ms)), 2) for key, ms in interleave(calls, 12).items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=["export", "accuracy", "speed"])
    parser.add_argument("names", nargs="*", default=[*ENCODERS, "unet"])
    parser.add_argument("--no-speedup", action="store_true", help="leave out the slow exports")
    options = parser.parse_args()
    kinds = KINDS[:1] if options.no_speedup else KINDS
    parts = {"export": partial(export, kinds=kinds), "accuracy": accuracy, "speed": speed}
    for name in options.names:
        print(name, figures := parts[options.part](name), flush=True)
        results = json.loads(RESULTS.read_text())
        results.setdefault("user_models", {}).setdefault(name, {})[options.part] = figures
        RESULTS.write_text(json.dumps(results, indent=1) + "\n")


if __name__ == "__main__":
    main()
