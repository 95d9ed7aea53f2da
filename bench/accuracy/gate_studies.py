"""How often the gate passes simulated studies whose true difference is known.

The population is a pool of groups, with the built-in bundle's real float and INT8 answers. Harm is
added to INT8's until the whole pool's loss equals the margin. A study draws groups from that pool.
"""

import argparse
import tempfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np
from scipy.special import softmax
from scipy.stats import binom

from bench.common import RARE_SHARES, built_in_task, read_splits, write_decks
from edgedeck.models.loading import load_predictor
from edgedeck.store.bundle import Bundle
from edgedeck.store.recipe import GateRecipe, read_recipe
from edgedeck.tasks.dataset import Sample
from edgedeck.tasks.observation import MetricSpec, Observation, Predictions
from edgedeck.validate import rules
from edgedeck.validate.group_counts import DEPLOYED, GroupCounts
from edgedeck.validate.intervals import Sums

SIZES = (8, 30, 200)
DECKS = 200
SPREADS = {
    "in every group": lambda rng, count: np.ones(count),
    "unevenly": lambda rng, count: rng.exponential(1, count),
    "in one group of ten": lambda rng, count: 10.0 * (rng.permutation(count) < count / 10),
}


@dataclass(frozen=True)
class Pool:
    metric_spec: MetricSpec
    margins: GateRecipe
    seen: Sequence[Observation]

    def rules(self) -> dict[str, rules.Rule]:
        every = [*rules.comparisons(self.metric_spec, self.margins, "pruned")]
        return {rule.name: rule for rule in [*every, *rules.floors(self.metric_spec, self.margins)]}

    def sums(self, change: Callable[[Predictions], Predictions] = lambda same: same) -> Sums:
        rows = {g: row for row, g in enumerate(sorted({each.sample.group for each in self.seen}))}
        counts = GroupCounts(self.metric_spec, "pruned", len(rows))
        for each in self.seen:
            predictions = {**each.predictions, DEPLOYED: change(each.predictions[DEPLOYED])}
            counts.add(rows[each.sample.group], replace(each, predictions=predictions))
        return counts.sums

    def mirrored(self) -> Sums:
        """Each group twice, once with the graphs swapped: real disagreement, and no harm."""
        swap = {DEPLOYED: "pruned", "pruned": DEPLOYED}
        seen = [
            replace(e, predictions={swap[k]: a for k, a in e.predictions.items()})
            for e in self.seen
        ]
        other = replace(self, seen=seen).sums()
        return {key: np.concatenate([own, other[key]]) for key, own in self.sums().items()}


def observed(task: str, samples: Sequence[Sample]) -> Pool:
    bundle, field, margins = Bundle.open(task), built_in_task(task), read_recipe(task).gate
    graphs = {role: load_predictor(bundle, role=role) for role in (DEPLOYED, "pruned")}
    return Pool(
        field.metric_spec(samples), margins, list(field.observe(graphs, samples, margins.passes))
    )


def pass_rate(asked: Sequence[rules.Rule], sums: Sums, groups: int, studies: int) -> float:
    rng, passed = np.random.default_rng(groups), 0
    for _ in range(studies):
        drawn = _Drawn(sums, rng.integers(len(sums["judged"]), size=groups))
        passed += all(rule.apply("", drawn, groups).verdict == "pass" for rule in asked)
    return passed / studies


def at_the_margin(rule: rules.Rule, harmed: Callable[[float], Sums]) -> Sums | None:
    """The pool under the least amount of harm whose loss reaches the margin, if any does."""
    least, most = 0.0, 0.05
    while rule.apply("", sums := harmed(most), 0).overrun < 0:
        least, most = most, 2 * most
        if most > 10:
            return None
    for _ in range(12):
        tried = harmed(middle := (least + most) / 2)
        if rule.apply("", tried, 0).overrun >= 0:
            most, sums = middle, tried
        else:
            least = middle
    return sums


def missing(sums: Sums, index: int, spread: str, share: float) -> Sums:
    """INT8 calls a share of the defects that it had found sound."""
    rng, confusion = np.random.default_rng(0), sums["int8 confusion"].copy()
    shares = np.minimum(share * SPREADS[spread](rng, len(confusion)), 1)
    lost = binom.ppf(rng.random(len(shares)), confusion[:, 0, index, index], shares).clip(0)
    confusion[:, 0, index, index] -= lost
    confusion[:, 0, index, 0] += lost
    return {**sums, "int8 confusion": confusion}


def tempered(pool: Pool, way: int, amount: float) -> Sums:
    def change(predictions: Predictions) -> Predictions:
        logits = np.log(predictions.probability.clip(1e-30)) * np.float32(np.exp(way * amount))
        return replace(predictions, probability=softmax(logits, axis=1))

    return pool.sums(change)


def scrambled(pool: Pool, amount: float) -> Sums:
    noise = partial(np.random.default_rng(0).lognormal, 0, amount)
    return pool.sums(lambda a: replace(a, epistemic=a.epistemic * noise(len(a.epistemic))))


def harms(pool: Pool) -> Iterator[tuple[str, rules.Rule, Sums | None]]:
    """Only the harmed check is asked, so the whole gate would pass fewer still."""
    asked, real = pool.rules(), pool.sums()
    for index, name in list(enumerate(pool.metric_spec.classes))[1:]:
        rule = asked[f"f1_{name}"]
        for spread in SPREADS:
            harmed = partial(missing, real, index, spread)
            yield f"{name} F1, lost {spread}", rule, at_the_margin(rule, harmed)
    for name in sorted(asked.keys() & {"ece", "classwise_ece"}):
        for way, words in ((1, "too sure"), (-1, "too unsure")):
            harmed = partial(tempered, pool, way)
            yield f"{name}, {words}", asked[name], at_the_margin(asked[name], harmed)
    rule = asked["epistemic_rank"]
    yield "rank of uncertainty", rule, at_the_margin(rule, partial(scrambled, pool))


class _Drawn(dict):
    """A study's groups. Only the counts that a rule asks for are copied."""

    def __init__(self, sums: Sums, rows: np.ndarray) -> None:
        self._sums, self._rows = sums, rows

    def __missing__(self, key: str) -> np.ndarray:
        return self.setdefault(key, self._sums[key][self._rows])


def report(task: str, pool: Pool, studies: int) -> None:
    def row(words: str, asked: Sequence[rules.Rule], sums: Sums) -> None:
        rates = (pass_rate(asked, sums, groups, studies) for groups in SIZES)
        print(f"{task:6} {words:40}", *(f"{rate:7.1%}" for rate in rates), flush=True)

    for words, rule, sums in harms(pool):
        if sums is None:
            print(f"{task:6} {words}: no amount of this harm reaches the margin")
        else:
            row(words, [rule], sums)
    row("no harm, every check", list(pool.rules().values()), pool.mirrored())
    row("INT8 as it is, every check", list(pool.rules().values()), pool.sums())


def pools() -> Iterator[tuple[str, Pool]]:
    yield (
        "crack",
        observed("crack", read_splits("decks", Bundle.open("crack").record.data).splits["test"]),
    )
    with tempfile.TemporaryDirectory() as folder:
        write_decks(Path(folder), DECKS, 2000, [RARE_SHARES])
        yield "delam", observed("delam", built_in_task("delam").read(Path(folder)).samples)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--studies", type=int, default=2000)
    studies = parser.parse_args().studies
    print(f"Share of {studies} simulated studies that pass, with {SIZES} groups")
    for task, pool in pools():
        report(task, pool, studies)


if __name__ == "__main__":
    main()
