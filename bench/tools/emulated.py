"""Runs the built-in bundles on emulated CPUs, to count instructions and check their answers.

Run this script natively. It restarts itself on each emulated CPU through .ci/emulate, where torch
is not available.
"""

import argparse
import pickle
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np

import edgedeck
from bench.common import read_splits
from edgedeck.latency.machine import instruction_counter
from edgedeck.models.anet.architecture import SPEC
from edgedeck.sensors.simulate.labelled_decks import simulate_deck
from edgedeck.store.bundle import Bundle
from tests.helpers.models import built_in_task

EMULATE = Path(__file__).resolve().parents[2] / ".ci" / "emulate"
CPUS = ("cortex-a72", "cortex-a76", "haswell")
RUNTIMES = ("onnx", "openvino")
TASKS = ("crack", "delam")
PARTS = ("instructions", "answers")


def counted(call: Callable[[], np.ndarray]) -> tuple[int, np.ndarray]:
    """Return a call's instruction count and result, after a first call that compiles the model."""
    executed = instruction_counter()
    call()
    before = executed()
    result = call()
    return executed() - before, result


def decisions(result: Any) -> np.ndarray:
    return result.mask if hasattr(result, "mask") else result.label


def count_ours(task: str, runtime: str, arguments: tuple) -> tuple[int, np.ndarray]:
    model = edgedeck.load(task, threads=1, runtime=runtime)
    return counted(lambda: decisions(model.predict(*arguments)))


def count_stock(graph: bytes, rgb: np.ndarray, cut: float) -> tuple[int, np.ndarray]:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(graph, options)

    def mask() -> np.ndarray:
        planes = np.ascontiguousarray(rgb.transpose(2, 0, 1), np.float32)
        planes -= SPEC.preprocessing.grey
        planes /= SPEC.preprocessing.spread
        return session.run(None, {"rgb": planes[None]})[0][0] >= cut

    return counted(mask)


def answer(task: str, runtime: str, inputs: Sequence[tuple]) -> tuple[np.ndarray, np.ndarray]:
    """Return the decisions and the probabilities for all inputs, as two flat arrays."""
    model = edgedeck.load(task, threads=1, runtime=runtime)
    results = [model.predict(*arguments) for arguments in inputs]
    return (
        np.concatenate([decisions(result).ravel() for result in results]),
        np.concatenate([result.probability.ravel() for result in results]),
    )


def on(cpu: str, function: Callable[..., Any], *arguments: Any) -> Any:
    """Call a function of this module on an emulated CPU. On failure, print why and return None."""
    with tempfile.TemporaryDirectory() as folder:
        job = Path(folder, "job")
        job.write_bytes(pickle.dumps((function, arguments)))
        command = [EMULATE, cpu, "-m", __spec__.name, "--job", job]
        process = subprocess.run(command, capture_output=True, text=True, cwd=EMULATE.parents[1])
        if process.returncode == 0:
            return pickle.loads(job.read_bytes())
    print(process.stderr.strip(), file=sys.stderr)
    return None


def stock_export(rgb: np.ndarray) -> tuple[bytes, float]:
    """Export the unpruned ANet without rewrites. Return the graph and its logit threshold."""
    import torch
    from scipy.special import logit

    from edgedeck.store.run import Run
    from edgedeck.train.weights import load_network
    from tests.helpers.plain_anet import AsDrawn, normalised

    run = Run.open("crack")
    network, example = AsDrawn(load_network(run, "none")).eval(), torch.from_numpy(normalised(rgb))
    program = torch.onnx.export(network, (example,), input_names=["rgb"], verbose=False)
    decision = run.record.variants["none"].decision
    cut = decision.temperature * (logit(decision.threshold) - decision.bias)
    return program.model_proto.SerializeToString(), float(cut)


def instructions(options: argparse.Namespace) -> bool:
    """Print the instruction counts of one single-threaded `predict`. Return whether all ran."""
    rgb, ran = built_in_task("crack").example(0)[0], True
    graph, cut = stock_export(rgb) if "crack" in options.tasks else (b"", 0.0)
    for cpu in (cpu for cpu in options.cpus if cpu.startswith("cortex")):
        for task in options.tasks:
            arguments = built_in_task(task).example(0)
            label = f"emulated {cpu}, {task} {arguments[0].shape}"
            stock = None
            if task == "crack":
                stock = on(cpu, count_stock, graph, rgb, cut)
                words = f"{stock[0] / 1e6:,.1f} M instructions" if stock else "failed"
                print(f"{label}, stock float in onnx: {words}", flush=True)
                ran &= bool(stock)
            for runtime in options.runtimes:
                ours = on(cpu, count_ours, task, runtime, arguments)
                words = f"{ours[0] / 1e6:,.1f} M instructions" if ours else "failed"
                if ours and stock:
                    words += f", {ours[0] / stock[0]:.3f} of stock's"
                    words += f", same mask on {np.mean(ours[1] == stock[1]):.2%}"
                print(f"{label}, edgedeck in {runtime}: {words}", flush=True)
                ran &= bool(ours)
    return ran


def inputs_for(task: str, options: argparse.Namespace) -> list[tuple]:
    """Build the inputs natively and only once, so that every CPU gets the same bytes."""
    if task == "crack":
        photos = read_splits("decks", Bundle.open("crack").record.data).splits["test"]
        chosen = np.random.default_rng(0).permutation(len(photos))[: options.photos]
        return [(photos[index].inputs[:],) for index in chosen]
    decks = (simulate_deck(np.random.default_rng([99, index])) for index in range(options.decks))
    return [(deck["ascan"], float(deck["window_ns"]), deck["patch"]) for deck in decks]


def agreement(task: str, ours: Sequence[np.ndarray], theirs: Sequence[np.ndarray]) -> str:
    same = ours[0] == theirs[0]
    words = f"{same.mean():.4%} the same ({np.sum(~same):,} of {same.size:,} differ)"
    if task == "crack":
        marked = ours[0] | theirs[0]
        words += f", {same[marked].mean():.2%} of the {marked.sum():,} that either marks"
    return f"{words}, probabilities within {np.abs(ours[1] - theirs[1]).max():.2g}"


def answers(options: argparse.Namespace) -> bool:
    """Print how well each emulated CPU agrees with the native one. Return whether all ran."""
    ran = True
    for task in options.tasks:
        inputs = inputs_for(task, options)
        native = {runtime: answer(task, runtime, inputs) for runtime in RUNTIMES}
        print(f"this machine, {task}, between the runtimes: {agreement(task, *native.values())}")
        for runtime in options.runtimes:
            for cpu in options.cpus:
                emulated = on(cpu, answer, task, runtime, inputs)
                words = agreement(task, native[runtime], emulated) if emulated else "failed"
                print(f"emulated {cpu}, {task} in {runtime}: {words}", flush=True)
                ran &= bool(emulated)
    return ran


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name, choices in {
        "parts": PARTS,
        "cpus": CPUS,
        "tasks": TASKS,
        "runtimes": RUNTIMES,
    }.items():
        parser.add_argument(f"--{name}", nargs="+", choices=choices, default=choices)
    parser.add_argument("--photos", type=int, default=24, help="real photos of the test split")
    parser.add_argument("--decks", type=int, default=5, help="simulated decks of 200 samples")
    parser.add_argument("--job", type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.job:
        function, arguments = pickle.loads(options.job.read_bytes())
        options.job.write_bytes(pickle.dumps(function(*arguments)))
        return
    parts = {"instructions": instructions, "answers": answers}
    ran = [parts[part](options) for part in options.parts]
    sys.exit(0 if all(ran) else "A run failed: its error is above.")


if __name__ == "__main__":
    main()
