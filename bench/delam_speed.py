"""INT8 against eager PyTorch on 32 simulated samples, one thread, interleaved in one run.

PyTorch and the graphs are given the same preprocessed arrays. `predict` starts from raw traces and
temperatures, and adds labels, uncertainty and the novelty flag.
"""

from collections.abc import Mapping
from functools import partial

import numpy as np
import torch

import edgedeck
from edgedeck.latency.machine import describe_machine
from edgedeck.latency.timing import interleave
from edgedeck.runtime.bundle import Bundle
from edgedeck.runtime.engine import Engine
from edgedeck.runtime.run import Run
from edgedeck.tasks.delam.activations import as_tensors
from edgedeck.tasks.delam.graphs import dropout_masks
from edgedeck.tasks.registry import field_task
from edgedeck.train.weights import load_network

REPEATS = 10


def graphs(
    engines: Mapping[str, Engine], traces: np.ndarray, pictures: np.ndarray, present: np.ndarray
) -> np.ndarray:
    tokens = np.stack([*engines["radar"].run(traces), *engines["thermal"].run(pictures)], axis=1)
    return engines["head"].run(tokens, present.astype(np.float32), *dropout_masks(0, 0))[0][0]


@torch.inference_mode()
def main() -> None:
    torch.set_num_threads(1)
    task, network = field_task("delam"), load_network(Run.open("delam"), "none")
    raw, tensors = task.arguments(0), as_tensors(network, task.example(0))
    calls = {"eager PyTorch": partial(network, *tensors)}
    for runtime in ("openvino", "onnx"):
        engines = Bundle.open("delam").load("deployed", runtime, threads=1).engines
        model = edgedeck.load("delam", threads=1, runtime=runtime)
        calls[f"{runtime}, the graphs"] = partial(graphs, engines, *map(np.asarray, tensors))
        calls[f"{runtime}, predict"] = partial(model.predict, *raw)
        calls[f"{runtime}, predict with 20 passes"] = partial(model.predict, *raw, mc=20)
    repeats = [interleave(calls) for _ in range(REPEATS)]
    medians = {name: np.median([times[name] for times in repeats]) for name in calls}
    print(describe_machine(threads=1))
    for name, median in medians.items():
        print(f"{name:36} p50 {median:6.2f} ms  {medians['eager PyTorch'] / median:4.1f} times")


if __name__ == "__main__":
    main()
