"""How often the gate is right, in simulated studies whose true difference is known.

    python -m bench.accuracy.gate_studies [resnet18] [mobilenet] [crack]

The population is a bundle's real float and INT8 answers on its test split. A study draws groups
from it, with replacement. The classifiers' bundles come from `bench.accuracy.user_models export`.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np
from scipy import sparse

from bench.accuracy.gate_harms import FLOAT, Pool
from bench.common import USER_MODELS
from edgedeck.models.loading import load_predictor
from edgedeck.store.bundle import Bundle
from edgedeck.store.recipe import default_recipe
from edgedeck.store.verdict import Check, worst
from edgedeck.tasks.dataset import split
from edgedeck.tasks.registry import task_for
from edgedeck.validate.group_counts import DEPLOYED, MAX_ROWS
from edgedeck.validate.intervals import Sums
from edgedeck.validate.rules import Groups, Rule
from tests.helpers.real_data import crack_data

SAMPLES, GROUPS = (150, 1000, 2500), (8, 30, 200)
LARGE_LOSS = 0.1


def observed(name: str) -> Pool:
    """Run a bundle on its test split. Each of a classifier's samples counts as a group."""
    is_built_in = name == "crack"
    bundle = Bundle.open(name if is_built_in else USER_MODELS / f"{name}-int8")
    task, margins = task_for(bundle.record.spec), default_recipe(bundle.record.spec).gate
    data = task.read(crack_data("decks") if is_built_in else USER_MODELS / name)
    samples, groups = split(data, bundle.record.data).splits["test"], defaultdict(list)
    graphs = {role: load_predictor(bundle, role=role) for role in (DEPLOYED, FLOAT)}
    for seen in task.observe(graphs, samples, margins.passes):
        groups[seen.sample.group if is_built_in else seen.sample.name].append(seen)
    threshold = graphs[DEPLOYED].threshold
    return Pool.of(task.metric_spec(samples), margins, list(groups.values()), threshold)


class _Drawn(dict):
    """A study's counts, in the rows that the gate would use. Only those asked for are summed."""

    def __init__(self, sums: Sums, drawn: np.ndarray) -> None:
        rows, pool = np.arange(len(drawn)) % MAX_ROWS, len(sums["judged"])
        self._sums = sums
        self._times = sparse.csr_array((np.ones(len(drawn)), (rows, drawn)), (rows.max() + 1, pool))

    def __missing__(self, key: str) -> np.ndarray:
        own = self._sums[key]
        summed = self._times @ own.reshape(len(own), -1)
        return self.setdefault(key, summed.reshape(-1, *own.shape[1:]))


def studies(
    asked: Sequence[Rule], sums: Sums, size: int, labelled: bool, count: int
) -> Iterator[list[Check]]:
    rng, groups = np.random.default_rng(size), Groups(size, size * labelled)
    for _ in range(count):
        drawn = _Drawn(sums, rng.integers(len(sums["judged"]), size=size))
        yield [rule.apply("", drawn, groups) for rule in asked if rule.can_apply(groups)]


def verdicts(*arguments: object) -> np.ndarray:
    return np.array([worst(check.verdict for check in own) for own in studies(*arguments)])


def report(name: str, count: int) -> None:
    pool = observed(name)
    asked, sizes = pool.rules(), GROUPS if pool.spec.has_background else SAMPLES
    print(f"{name}: {count} studies of {sizes} groups, with labels and then without")

    def rows(words: str, own: Sequence[Rule], sums: Sums, *outcomes: str) -> None:
        found = [
            verdicts(own, sums, size, labelled, count)
            for labelled in (True, False)
            for size in sizes
        ]
        for outcome in outcomes:
            rates = (f"{np.mean(each == outcome):7.1%}" for each in found)
            print(f"  {outcome} {words:58}", *rates, flush=True)

    sound = pool.sums(pool.int8)
    rows("INT8 as it is, every check", list(asked.values()), sound, "pass", "fail")
    # Only the harmed check is asked, so the whole gate would pass fewer, and fail more.
    for words, check, harm in pool.harms():
        rule = asked[check]
        losses = {"pass": rule.margin} | ({"fail": LARGE_LOSS} if check.startswith("f1") else {})
        for outcome, loss in losses.items():
            if harmed := pool.harmed_by(rule, harm, loss):
                rows(f"{words}: {loss:g} lost", [rule], pool.sums(harmed), outcome)
    _report_outlook(list(asked.values()), sound, sizes[0], count)


def _report_outlook(asked: Sequence[Rule], sums: Sums, size: int, count: int) -> None:
    """Compare the size that an inconclusive study asks for with that at which half of them pass."""
    for labelled in (True, False):
        ladder = (size * 1.25 ** np.arange(1, 25)).astype(int)
        halves = (
            n for n in ladder if np.mean(verdicts(asked, sums, n, labelled, 40) == "pass") >= 0.5
        )
        if not (needed := next(halves, None)):
            continue
        more = [
            max(check.more_groups or np.inf for check in checks if check.verdict == "inconclusive")
            for checks in studies(asked, sums, size, labelled, count)
            if worst(check.verdict for check in checks) == "inconclusive"
        ]
        ratios = (size + np.array(more)) / needed
        print(
            f"  {'With' if labelled else 'Without'} labels, half pass at {needed}.",
            f"Studies of {size} ask for {np.median(ratios):.2f} times that (median);",
            f"{np.mean((ratios >= 0.5) & (ratios <= 2)):.0%} are within a factor of two.",
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=["resnet18", "mobilenet", "crack"])
    parser.add_argument("--studies", type=int, default=300)
    options = parser.parse_args()
    for name in options.names:
        report(name, options.studies)


if __name__ == "__main__":
    main()
