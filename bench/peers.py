"""edgedeck and its peers, as calls from the same raw input to decisions, on one thread each.

Each stock INT8 route is calibrated on the same eight simulated inputs.
"""

from collections.abc import Callable
from functools import partial

import numpy as np
import torch
from common import built_in_task
from crack_stock import AsDrawn, normalised
from delam_stock import BothSensors, as_arrays
from scipy.special import logit
from stock import Route, stock_routes

import edgedeck
from edgedeck.store.run import Run
from edgedeck.tasks.classification.decision import RowDecision
from edgedeck.train.weights import load_network

Calls = dict[str, Callable[[], np.ndarray]]
RUNTIMES = ("openvino", "onnx")
STOCK = (
    "ONNX Runtime, float",
    "ONNX Runtime, quantize_static",
    "OpenVINO, float",
    "OpenVINO, nncf.quantize",
)
PEERS = ("eager PyTorch", *STOCK)
PASSES = 20


def ours(task: str, arguments: tuple, ending: str = "") -> Calls:
    def decisions(model: object, mc: int) -> np.ndarray:
        result = model.predict(*arguments, mc=mc)
        return result.mask if task == "crack" else result.label

    calls = {}
    for runtime in RUNTIMES:
        model = edgedeck.load(task, threads=1, runtime=runtime)
        calls[f"edgedeck in {runtime}{ending}"] = partial(decisions, model, 0)
        calls[f"edgedeck in {runtime}{ending}, T = {PASSES}"] = partial(decisions, model, PASSES)
    return calls


def crack_peers(prune: str = "none") -> Calls:
    run = Run.open("crack")
    photo, *others = (built_in_task("crack").example(seed)[0] for seed in range(9))
    decision = run.record.variants[prune].decision
    cut = decision.temperature * logit(decision.threshold)
    routes = _routes(AsDrawn(load_network(run, prune)), [(normalised(rgb),) for rgb in others])
    return {name: lambda r=route: r(normalised(photo))[0] >= cut for name, route in routes.items()}


def delam_peers() -> Calls:
    """They get our preprocessing, which they need, and give no OOD flag or uncertainty."""
    run, task = Run.open("delam"), built_in_task("delam")
    raw, decision = task.example(0), run.record.variants["none"].decision

    preprocess = edgedeck.load("delam", threads=1).preprocess

    def labels(route: Route) -> np.ndarray:
        rows = preprocess(*raw)
        own = RowDecision(decision, rows["present"])
        return own.label(own.probability(route(*as_arrays(rows))))

    batches = [as_arrays(preprocess(*task.example(seed))) for seed in range(1, 9)]
    routes = _routes(BothSensors(load_network(run, "none")), batches)
    return {name: partial(labels, route) for name, route in routes.items()}


def _routes(module: torch.nn.Module, batches: list) -> dict[str, Route]:
    torch.set_num_threads(1)
    routes = stock_routes(module, batches)

    @torch.inference_mode()
    def eager(*arrays: np.ndarray) -> np.ndarray:
        outputs = module(*map(torch.from_numpy, arrays))
        return (outputs[0] if isinstance(outputs, tuple) else outputs).numpy()

    return {"eager PyTorch": eager, **routes}
