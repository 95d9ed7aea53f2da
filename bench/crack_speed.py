"""`predict` on 512 x 512, one thread, against the four stock routes, interleaved in one run."""

from functools import partial

import numpy as np
import torch
from crack_stock import AsDrawn, normalised
from stock import stock_routes

import edgedeck
from edgedeck.latency.machine import describe_machine
from edgedeck.latency.timing import interleave
from edgedeck.runtime.run import Run
from edgedeck.tasks.crack.tally import logit
from edgedeck.tasks.registry import field_task
from edgedeck.train.weights import load_network


def main() -> None:
    torch.set_num_threads(1)
    run = Run.open("crack")
    photo, *calibration = (field_task("crack").example(seed) for seed in range(9))

    routes = {}
    for runtime in ("openvino", "onnx"):
        model = edgedeck.load("crack", threads=1, runtime=runtime)
        routes["edgedeck", runtime] = lambda rgb, model=model: model.predict(rgb).mask
    # The second set of peers gets our pruning too, which shows what the rewrites alone give.
    for peers, prune in (("stock", "none"), ("stock, pruned", run.record.prune)):
        decision = run.record.variants[prune].decision
        cut = decision.temperature * logit(decision.threshold)
        batches = [(normalised(rgb),) for rgb in calibration]
        for name, route in stock_routes(AsDrawn(load_network(run, prune)), batches).items():
            routes[peers, name] = lambda rgb, r=route, cut=cut: r(normalised(rgb))[0] >= cut

    times = interleave({key: partial(route, photo) for key, route in routes.items()}, seconds=180)
    medians = {key: float(np.median(values)) for key, values in times.items()}
    ours = routes["edgedeck", "openvino"](photo)
    print(describe_machine(threads=1))
    for key, median in medians.items():
        agreement = np.mean(routes[key](photo) == ours)
        print(f"{': '.join(key):46} p50 {median:7.1f} ms   same mask on {agreement:.2%}")
    for peers in ("stock", "stock, pruned"):
        fastest = min(median for (kind, _), median in medians.items() if kind == peers)
        for runtime in ("openvino", "onnx"):
            ratio = fastest / medians["edgedeck", runtime]
            print(f"edgedeck in {runtime} against the fastest of '{peers}': {ratio:.1f} times")


if __name__ == "__main__":
    main()
