"""`predict` on 32 simulated samples, one thread, against eager PyTorch, interleaved in one run.

Ours is timed from raw traces and temperatures to labels. PyTorch is given them preprocessed.
"""

from functools import partial

import numpy as np
import torch

import edgedeck
from edgedeck.latency.machine import describe_machine
from edgedeck.latency.timing import interleave
from edgedeck.runtime.run import Run
from edgedeck.tasks.delam.activations import as_tensors
from edgedeck.tasks.registry import field_task
from edgedeck.train.weights import load_network


@torch.inference_mode()
def main() -> None:
    torch.set_num_threads(1)
    task, network = field_task("delam"), load_network(Run.open("delam"), "none")
    raw, rows = task.arguments(0), task.example(0)
    calls = {"eager PyTorch": partial(network, *as_tensors(network, rows))}
    for runtime in ("openvino", "onnx"):
        model = edgedeck.load("delam", threads=1, runtime=runtime)
        calls[f"{runtime}, the network alone"] = partial(model.logits, rows)
        calls[f"{runtime}, predict"] = partial(model.predict, *raw)
        calls[f"{runtime}, predict with 20 passes"] = partial(model.predict, *raw, mc=20)
    medians = {name: np.median(times) for name, times in interleave(calls).items()}
    print(describe_machine(threads=1))
    for name, median in medians.items():
        print(f"{name:36} p50 {median:6.2f} ms  {medians['eager PyTorch'] / median:4.1f} times")


if __name__ == "__main__":
    main()
