"""Measures the share of one core's peak INT8 throughput that the crack bundle reaches.

The input is 512 x 512. The peak is the best throughput that either runtime achieves on a stack of
plain, wide convolutions.
"""

from functools import partial

import numpy as np
import onnx

import edgedeck
from edgedeck.latency.timing import interleave
from edgedeck.models.anet.architecture import KERNEL, Architecture
from edgedeck.models.anet.model import bordered
from edgedeck.models.graphs import GraphBuilder, serialize
from edgedeck.runtime.engine import open_engine
from edgedeck.runtime.graph import open_graph
from edgedeck.store.bundle import Bundle
from tests.helpers.models import built_in_task

RUNTIMES = ("openvino", "onnx")
SIDE, LAYERS, SCALE, GREY = 32, 8, 1 / 255, 128


def stack(channels: int) -> tuple[bytes, float]:
    """Build a stack of INT8 convolutions, and return the graph and its number of multiply-adds.

    The convolutions have no padding, because a runtime might skip the padded zeros.
    """
    graph, rng, work = GraphBuilder(), np.random.default_rng(0), 0
    levels = graph.input("maps", [1, channels, SIDE, SIDE], np.uint8)
    for layer in range(1, LAYERS + 1):
        kernel = rng.integers(-63, 64, (channels, channels, 3, 3), np.int8)
        maps = graph.op("DequantizeLinear", levels, SCALE, np.uint8(0))
        maps = graph.op("Conv", maps, graph.op("DequantizeLinear", kernel, 1e-3, np.int8(0)))
        levels = graph.op("QuantizeLinear", maps, SCALE, np.uint8(0))
        work += kernel.size * (SIDE - 2 * layer) ** 2
    output = graph.op("DequantizeLinear", levels, SCALE, np.uint8(0))
    return serialize(graph.model([output], rank=4)), work


def useful(architecture: Architecture, pixels: int) -> float:
    """Count the multiply-adds of the network's ten convolutions, in the form that was trained."""
    widths = architecture.widths
    stages = zip((3, *widths), widths, (architecture.last, *widths), strict=False)
    return sum(
        pixels / 4**i * KERNEL**2 * width * (up + down)
        for i, (up, width, down) in enumerate(stages)
    )


def lowered(bundle: Bundle, inputs: np.ndarray) -> float:
    """Count the deployed graph's multiply-adds, including the zeros of its scattered kernels."""
    model = onnx.load_from_string(bundle.read("deployed.onnx"))
    convs = [node for node in model.graph.node if node.op_type == "Conv"]
    made_by = {node.output[0]: node for node in model.graph.node}
    kernels = {tensor.name: tensor.dims for tensor in model.graph.initializer}
    del model.graph.output[:]
    model.graph.output.extend(onnx.ValueInfoProto(name=node.output[0]) for node in convs)
    outputs = open_engine("onnx", model.SerializeToString()).run(inputs)
    return sum(
        output.size * np.prod(kernels[made_by[node.input[1]].input[0]][1:])
        for node, output in zip(convs, outputs, strict=True)
    )


def main() -> None:
    bundle, photo, calls, work = Bundle.open("crack"), built_in_task("crack").example(0)[0], {}, {}
    for runtime in RUNTIMES:
        for channels in (128, 256):
            graph, work[runtime, channels] = stack(channels)
            maps = np.ones((1, channels, SIDE, SIDE), np.uint8)
            calls[runtime, channels] = partial(open_engine(runtime, graph, threads=1).run, maps)
        calls[runtime, "predict"] = partial(
            edgedeck.load("crack", 1, runtime=runtime).predict, photo
        )
        calls[runtime, "graph"] = partial(
            open_graph(bundle.record, bundle.record.graphs["deployed"], bundle.read, runtime, 1)
            .engines["trunk"]
            .run,
            bordered(photo, GREY),
        )
    seconds = {key: np.median(times) / 1000 for key, times in interleave(calls, 15).items()}
    peak = max(work[key] / seconds[key] for key in work)
    print(f"Peak: {peak / 1e9:.0f} G multiply-adds a second")
    pruned = Architecture.model_validate(bundle.record.architecture)
    for name, count in {
        "the unpruned network": useful(Architecture(last=pruned.last), photo[..., 0].size),
        "the pruned network": useful(pruned, photo[..., 0].size),
        "the lowered graph": lowered(bundle, bordered(photo, GREY)),
    }.items():
        shares = (
            f"{' '.join(key)} {count / seconds[key] / peak:.0%}" for key in calls if key not in work
        )
        print(f"{count / 1e9:.2f} G of {name}:", ", ".join(shares))


if __name__ == "__main__":
    main()
