"""One pass and T = 20 of crack-large, beside one pass of ANet, on a simulated photo."""

from functools import partial

import numpy as np
from common import built_in_task

import edgedeck
from edgedeck.latency.timing import interleave

if __name__ == "__main__":
    (photo,) = built_in_task("crack").example(0)
    large, fast = (edgedeck.load(name, threads=1).predict for name in ("crack-large", "crack"))
    calls = {"crack-large": large, "T = 20": partial(large, mc=20), "crack": fast}
    for name, ms in interleave({k: partial(v, photo) for k, v in calls.items()}, 6).items():
        print(f"{name}: {np.median(ms):.1f} ms")
