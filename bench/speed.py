"""The speed figures: a task's routes, interleaved in one run, through the public `predict`."""

import argparse
from functools import partial

import numpy as np
from common import built_in_task, read_splits
from peers import PASSES, RUNTIMES, STOCK, Calls, crack_peers, delam_peers, ours

import edgedeck
from edgedeck.latency.machine import describe_machine
from edgedeck.latency.timing import interleave
from edgedeck.store.bundle import Bundle
from edgedeck.store.profile import Budget


def medians(calls: Calls, seconds: float) -> dict[str, float]:
    return {name: float(np.median(times)) for name, times in interleave(calls, seconds).items()}


def report(calls: Calls, seconds: float, peer_endings: tuple[str, ...]) -> None:
    ms, own = medians(calls, seconds), calls["edgedeck in openvino"]()
    for name, median in ms.items():
        single, note = name.removesuffix(f", T = {PASSES}"), ""
        if single != name:
            note = f"{median / ms[single]:.2f} passes"
        elif not name.startswith("edgedeck"):
            note = f"our decisions on {np.mean(calls[name]() == own):.2%}"
        print(f"{name:50} {median:7.2f} ms  {note}")
    for ending in peer_endings:
        for peer in (min((name + ending for name in STOCK), key=ms.get), f"eager PyTorch{ending}"):
            ratios = (f"{ms[peer] / ms[f'edgedeck in {r}']:.2f} times in {r}" for r in RUNTIMES)
            print(f"Against {peer}:", ", ".join(ratios))


def crack() -> None:
    bundle = Bundle.open("crack")
    tiles = [s.inputs[:] for s in read_splits("decks", bundle.record.data).splits["select"][::30]]
    real = np.vstack([np.hstack(tiles[:2]), np.hstack(tiles[2:4])])
    calls = ours("crack", built_in_task("crack").example(0)) | ours(
        "crack", (real,), ", deck tiles"
    )
    # The second set of peers gets our pruning too, which shows what the rewrites alone give.
    calls |= crack_peers() | {
        f"{k}, pruned": v for k, v in crack_peers(bundle.record.prune).items()
    }
    report(calls, 70, ("", ", pruned"))


def delam() -> None:
    arguments = built_in_task("delam").example(0)
    report(
        ours("delam", arguments) | ours("delam", arguments[:2], ", radar alone") | delam_peers(),
        40,
        ("",),
    )


def threads() -> None:
    (photo,) = built_in_task("crack").workload(Budget(photo_megapixels=24)).arguments
    for runtime in RUNTIMES:
        models = {count: edgedeck.load("crack", count, runtime=runtime) for count in (2, 1)}
        ms = medians({count: partial(model.predict, photo) for count, model in models.items()}, 20)
        print(f"24 MP, {runtime}: {ms[1]:.0f} ms, {ms[2]:.0f} on two threads: {ms[1] / ms[2]:.2f}x")


def main() -> None:
    parts = {"crack": crack, "delam": delam, "threads": threads}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(parts), help=", ".join(parts))
    print(describe_machine())
    for name in parser.parse_args().parts:
        parts[name]()


if __name__ == "__main__":
    main()
