"""Wraps edgedeck and its peers as single-threaded calls that map the same input to decisions.

A route is one way of running a model. Each stock INT8 route is calibrated on eight inputs similar
to the one that is timed.
"""

import tempfile
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import numpy as np
import onnx_ir as ir
import torch
from scipy.special import logit

import edgedeck
from bench.peers.delam_stock import BothSensors, as_arrays, without_zeroed
from bench.peers.stock import Route, routes_of_file, stock_routes
from edgedeck.export.passes.dropout import without_dropout
from edgedeck.export.source import Source
from edgedeck.store.run import Run
from edgedeck.tasks.delamination.decision import RowDecision
from edgedeck.tasks.segmentation.model import normalize
from edgedeck.train.weights import load_network
from tests.helpers.plain_anet import AsDrawn

Calls = dict[str, Callable[[], np.ndarray]]
RUNTIMES = {"openvino": "edgedeck, OpenVINO", "onnx": "edgedeck, ONNX Runtime"}
EAGER, PRUNED, PASSES = "Eager PyTorch", ", pruned", 20


def ours(name: str, arguments: tuple, ending: str = "") -> Calls:
    """Return calls that run a built-in model in each runtime, with and without MC dropout."""

    def decisions(model: object, mc: int) -> np.ndarray:
        result = model.predict(*arguments, mc=mc)
        return result.label if name == "delam" else result.probability

    calls = {}
    for runtime, route in RUNTIMES.items():
        model = edgedeck.load(name, threads=1, runtime=runtime)
        calls[route + ending] = partial(decisions, model, 0)
        calls[f"{route}{ending}, T = {PASSES}"] = partial(decisions, model, PASSES)
    return calls


def crack_peers(name: str, photos: Sequence[np.ndarray], pruned: bool) -> Calls:
    """Return a call for each peer that segments the first photo.

    The other photos calibrate INT8. If `pruned` is true, the network is pruned as the bundle is.
    """
    run, prune = Run.open(name), "trunk" if pruned else "none"
    source = Source.of(run)
    decision = source.network(prune).decision
    cut = decision.temperature * (logit(decision.threshold) - decision.bias)

    def planes(rgb: np.ndarray) -> np.ndarray:
        return np.ascontiguousarray(normalize(rgb[None], run.record.preprocessing))

    batches = [(planes(rgb),) for rgb in photos[1:]]
    if name == "crack":
        routes = _routes(AsDrawn(load_network(run, prune)), batches)
    elif not pruned:
        routes = _routes(load_network(run, prune), batches)
    else:  # This network is pruned in its ONNX graph, so there is no pruned PyTorch module.
        with tempfile.TemporaryDirectory() as folder:
            graph = without_dropout(source.network(prune).graphs["whole"])
            ir.save(graph, file := Path(folder, "a.onnx"))
            routes = routes_of_file(file, batches)
    return {
        title + PRUNED * pruned: lambda route=route: route(planes(photos[0]))[0] >= cut
        for title, route in routes.items()
    }


def delam_peers(examples: Sequence[tuple], pruned: bool) -> dict[str, Callable[..., np.ndarray]]:
    """Return a call for each peer that classifies an example, and returns only the labels.

    The examples are preprocessed in advance, so the peers' times exclude preprocessing.
    """
    run, preprocess = Run.open("delam"), edgedeck.load("delam", threads=1).preprocess
    network, readings = load_network(run, "none"), [preprocess(*each) for each in examples]
    batches = list(map(as_arrays, readings))
    decision = RowDecision(run.record.variants["none"].decision, readings[0]["present"])

    def labels(route: Route, index: int = 0) -> np.ndarray:
        return decision.label(decision.probability(route(*batches[index])))

    routes = _routes(BothSensors(without_zeroed(network) if pruned else network), batches[1:9])
    return {title + PRUNED * pruned: partial(labels, route) for title, route in routes.items()}


def _routes(module: torch.nn.Module, batches: list) -> dict[str, Route]:
    torch.set_num_threads(1)
    routes = stock_routes(module, batches)

    @torch.inference_mode()
    def eager(*arrays: np.ndarray) -> np.ndarray:
        outputs = module(*map(torch.from_numpy, arrays))
        return (outputs[0] if isinstance(outputs, tuple) else outputs).numpy()

    return {EAGER: eager, **routes}
