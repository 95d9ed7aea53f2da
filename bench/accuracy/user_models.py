"""The figures of docs/figures-own-models.md: users' networks through export, beside stock INT8.

    python -m bench.accuracy.own_models verdicts|speed|dead|stock|memory [NETWORK ...]

Its files are kept in build/own-models, so that one part reuses another's.
"""

import contextlib
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image
from scipy.special import softmax

import edgedeck
from bench.accuracy.own_networks import Dinov2, MobileNetV3, with_dead_channels
from bench.common import command, crack_data
from bench.peers.stock import quantize_static, routes_of_file
from edgedeck.latency.timing import interleave
from edgedeck.store.bundle import Bundle
from edgedeck.tasks.images import as_tensor
from edgedeck.train.to_onnx import to_onnx

import resnet18_tiles  # isort: skip
import unet_spall  # isort: skip

HOME = Path(__file__).parents[2] / "build" / "own-models"
ENCODERS = {"resnet18": resnet18_tiles.resnet18, "mobilenet": MobileNetV3, "dinov2": Dinov2}
TILES = {"resnet18": 1600, "mobilenet": 600, "dinov2": 200, "dead": 300}
STOCK = {"openvino": "OpenVINO, nncf.quantize", "onnx": "ONNX Runtime, quantize_static"}


def prepared(name: str) -> Path:
    """A folder with a network's model.onnx, model.toml and data."""
    folder, surfaces = HOME / name, crack_data("surfaces")
    if (folder / "model.onnx").exists():
        return folder
    example, free_axes = {"image": np.zeros((1, 3, 224, 224), np.float32)}, ()
    if name == "unet":
        model, free_axes = (
            unet_spall.train(unet_spall.prepare(surfaces / "mdmcs-spall", folder), 300),
            (2, 3),
        )
    else:
        encoder = (
            with_dead_channels(resnet18_tiles.resnet18()) if name == "dead" else ENCODERS[name]()
        )
        rows = resnet18_tiles.choose_tiles(surfaces, TILES[name])
        model = resnet18_tiles.with_new_head(encoder, rows, 224)
        resnet18_tiles.write_inputs(folder, rows, 224)
    (folder / "model.onnx").write_bytes(to_onnx(model, example, free_axes))
    return folder


def exported(name: str, target: str, kind: str = "plain", **options: object) -> Path:
    """A bundle: by default with no pruning and no repair, as the stock routes have none."""
    folder = prepared(name)
    if not (out := folder / f"{target}-{kind}").exists():
        options = options or {"repair": False, "prune": "none"}
        edgedeck.export_model(
            folder / "model.onnx", folder, None, target, out, allow_failed=True, **options
        )
    return out


def photos(name: str, count: int) -> list[np.ndarray]:
    lines = (prepared(name) / "manifest.csv").read_text().splitlines()[1:]
    files = [prepared(name) / line.split(",")[0] for line in lines[:: len(lines) // count]]
    side = 512 if name == "unet" else 224
    return [np.array(Image.open(file).convert("RGB").resize((side, side))) for file in files]


def medians(calls: dict[str, Callable[[], object]]) -> dict[str, float]:
    return {key: float(np.median(ms)) for key, ms in interleave(calls, 12).items()}


def verdicts(name: str) -> None:
    for kind, options in (("plain", {}), ("repaired", {"repair": True})):
        record = Bundle.open(exported(name, "openvino", kind, **options)).record
        scores = {role: round(each["f1"], 3) for role, each in record.comparison.scores.items()}
        print(name, kind, record.verdict, record.comparison.description, scores, record.repair)


def speed(name: str) -> None:
    """`predict` against each stock route, which gets our preprocessing and a plain softmax."""
    from onnxruntime.quantization import QuantType

    models = {t: edgedeck.load(exported(name, t), threads=1) for t in STOCK}
    settings, pictures = models["onnx"].spec.preprocessing, photos(name, 8)
    batches = [(as_tensor(each, settings)[None],) for each in pictures]
    # Its default, int8 activations, leaves many layers in float on x86, and is far slower.
    routes = routes_of_file(
        prepared(name) / "model.onnx", batches, activation_type=QuantType.QUInt8
    )

    def stock(route: Callable) -> np.ndarray:
        return softmax(route(as_tensor(pictures[0], settings)[None]), axis=1).argmax(axis=1)

    calls = {key: partial(stock, route) for key, route in routes.items()}
    for target, model in models.items():
        calls[target] = partial(model.predict, pictures[0])
        if name == "resnet18":
            own = edgedeck.load(exported(name, target), threads=1)
            calls[f"{target}, T = 20"] = partial(own.predict, pictures[0], mc=20)
    ms = medians(calls)
    print(name, {key: round(value, 2) for key, value in ms.items()})
    print(
        *(
            f"{target}: {ms[peer] / ms[target]:.2f} of stock's speed"
            for target, peer in STOCK.items()
        )
    )


def dead(name: str) -> None:
    floats = {
        p: exported(name, "openvino", p, prune=p, precision="fp32") for p in ("none", "trunk")
    }
    models = {prune: edgedeck.load(path, threads=1) for prune, path in floats.items()}
    pictures = photos(name, 32)
    whole, pruned = (model.logits(pictures) for model in models.values())
    sizes = [Bundle.open(path).record.parameters for path in floats.values()]
    print(f"parameters {sizes}; logits differ by {np.abs(whole - pruned).max():.1e}")
    for prune in floats:
        models[f"{prune}, INT8"] = edgedeck.load(
            exported(name, "openvino", f"{prune}8", prune=prune, repair=False), threads=1
        )
    print(medians({key: partial(model.predict, pictures[0]) for key, model in models.items()}))


def stock(name: str) -> None:
    folder, settings = prepared(name), Bundle.open(exported(name, "onnx")).record.preprocessing
    right = [(as_tensor(each, settings)[None],) for each in photos(name, 32)]
    wrong = [(each.transpose(2, 0, 1)[None].astype(np.float32),) for each in photos(name, 32)]
    for kind, batches in (("right", right), ("wrong", wrong)):
        quantize_static(folder / "model.onnx", folder / f"{kind}.onnx", batches)
        found = edgedeck.validate_model(
            folder / f"{kind}.onnx", folder, against=folder / "model.onnx"
        )
        print(kind, "scale:", found.sentence, found.checks[0], *found.remarks, sep="\n  ")


def memory(name: str) -> None:
    for tiles in (160, 1600):
        folder = HOME / f"memory-{tiles}"
        resnet18_tiles.write_inputs(
            folder, resnet18_tiles.choose_tiles(crack_data("surfaces"), tiles), 224
        )
        model = str(prepared(name) / "model.onnx")
        arguments = [
            "export",
            model,
            "--data",
            ".",
            "--target",
            "openvino",
            "--out",
            "b",
            "--no-repair",
        ]
        with contextlib.chdir(folder):
            print(tiles, "tiles:", command(arguments, statuses=(0, 1)))


if __name__ == "__main__":
    part, *names = sys.argv[1:]
    usual = {"dead": ["dead"], "stock": ["resnet18"], "memory": ["resnet18"]}
    for each in names or usual.get(part, [*ENCODERS, "unet"]):
        {f.__name__: f for f in (verdicts, speed, dead, stock, memory)}[part](each)
