"""A pool of real float and INT8 answers, and ways to harm INT8's by a known amount."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from scipy.special import expit, logit

from edgedeck.store.recipe import GateRecipe
from edgedeck.tasks.observation import MetricSpec, Observation, Predictions
from edgedeck.validate.group_counts import DEPLOYED, GroupCounts
from edgedeck.validate.intervals import Sums
from edgedeck.validate.rules import Rule, comparisons, floors

FLOAT = "pruned"
SPREADS = {
    "in every group": lambda rng, count: np.ones(count),
    "unevenly": lambda rng, count: rng.exponential(1, count),
    "in one group of ten": lambda rng, count: 10.0 * (rng.permutation(count) < count / 10),
}
Harm = Callable[[float], Predictions]


@dataclass(frozen=True)
class Pool:
    """All of a two-class model's answers as one observation, with the positions in group order."""

    spec: MetricSpec
    margins: GateRecipe
    whole: Observation
    sizes: np.ndarray
    backgrounds: np.ndarray
    threshold: float

    @classmethod
    def of(
        cls,
        spec: MetricSpec,
        margins: GateRecipe,
        groups: Sequence[Sequence[Observation]],
        threshold: float,
    ) -> "Pool":
        seen, keys = [each for group in groups for each in group], Predictions.__annotations__
        predictions = {
            role: Predictions(
                *(np.concatenate([getattr(e.predictions[role], k) for e in seen])
                  for k in keys if k != "by_sensor")
            )
            for role in (FLOAT, DEPLOYED)
        }  # fmt: skip
        backgrounds = np.array([sum(each.background for each in group) for group in groups])
        truth = np.concatenate([each.truth for each in seen])
        whole = replace(seen[0], truth=truth, predictions=predictions, background=sum(backgrounds))
        sizes = np.array([sum(len(each.truth) for each in group) for group in groups])
        return cls(spec, margins, whole, sizes, backgrounds, threshold)

    @property
    def int8(self) -> Predictions:
        return self.whole.predictions[DEPLOYED]

    def rules(self) -> dict[str, Rule]:
        every = [
            *comparisons(self.spec, self.margins, FLOAT),
            *floors(self.spec, self.margins),
        ]
        return {rule.name: rule for rule in every}

    def sums(self, deployed: Predictions) -> Sums:
        """Return the gate's counts, with a row for each group."""
        counts, ends = GroupCounts(self.spec, FLOAT, len(self.sizes)), np.cumsum(self.sizes)
        both = {**self.whole.predictions, DEPLOYED: deployed}
        for row, own in enumerate(map(slice, ends - self.sizes, ends)):
            predictions = {
                role: Predictions(
                    p.probability[own], p.mc_mean[own], p.epistemic[own], p.label[own]
                )
                for role, p in both.items()
            }
            truth, background = self.whole.truth[own], self.backgrounds[row]
            counts.add(
                row,
                replace(self.whole, truth=truth, predictions=predictions, background=background),
            )
        return counts.sums

    def true_harm(self, rule: Rule, deployed: Predictions) -> float:
        """Return what a check's figure loses over the whole pool, by the labels."""
        counts = GroupCounts(self.spec, FLOAT, 2)
        both = {**self.whole.predictions, DEPLOYED: deployed}
        for row in range(2):
            counts.add(row, replace(self.whole, predictions=both))
        change = (rule.from_labels or rule.from_differences)(counts.sums).delta.estimate
        return change if rule.worse == "higher" else -change

    def harmed_by(self, rule: Rule, harm: Harm, loss: float) -> Predictions | None:
        """Return the answers under the least harm that loses so much, if any amount does."""
        least, most = 0.0, 0.05
        while self.true_harm(rule, harm(most)) < loss:
            least, most = most, 2 * most
            if most > 30:
                return None
        for _ in range(10):
            is_enough = self.true_harm(rule, harm(middle := (least + most) / 2)) >= loss
            least, most = (least, middle) if is_enough else (middle, most)
        return harm(most)

    def harms(self) -> Iterator[tuple[str, str, Harm]]:
        """Yield each kind of harm, with the name of the check that should notice it."""
        f1 = f"f1_{self.spec.classes[1]}"
        for spread in SPREADS:
            yield f"F1, defects missed {spread}", f1, partial(self._missing, spread)
        noise = np.random.default_rng(0).normal(size=len(self.whole.truth))
        yield "F1, noise in the logits", f1, lambda size: self._moved(lambda z: z + size * noise)
        for sign, words in ((-1, "towards sound"), (1, "towards defects")):
            yield f"F1, a bias {words}", f1, lambda by, s=sign: self._moved(lambda z: z + s * by)
        for sign, words in ((1, "too sure"), (-1, "too unsure")):
            yield f"ECE, {words}", "ece", partial(self._tempered, sign)
        yield "Rank of uncertainty", "epistemic_rank", partial(self._scrambled, noise)

    def _missing(self, spread: str, share: float) -> Predictions:
        """Call a share of the defects that were found sound, just as surely."""
        rng = np.random.default_rng(0)
        chance = np.repeat(share * SPREADS[spread](rng, len(self.sizes)), self.sizes)
        lost = (self.int8.label == 1) & (self.whole.truth == 1) & (rng.random(len(chance)) < chance)
        moved = self._moved(lambda odds: np.where(lost, -np.abs(odds), odds))
        return replace(moved, label=self.int8.label * ~lost)

    def _tempered(self, sign: int, amount: float) -> Predictions:
        moved = self._moved(lambda odds: odds * np.exp(sign * amount))
        return replace(moved, label=self.int8.label)

    def _scrambled(self, noise: np.ndarray, amount: float) -> Predictions:
        return replace(self.int8, epistemic=self.int8.epistemic * np.exp(amount * noise))

    def _moved(self, change: Callable[[np.ndarray], np.ndarray]) -> Predictions:
        """Change INT8's log odds, and change the decisions of the positions that cross a limit.

        With hysteresis, a mark lasts down to the faintest level that is marked at all, and a speck
        that was dropped stays dropped.
        """

        def moved(probability: np.ndarray) -> np.ndarray:
            odds = change(logit(probability[:, 1].astype(np.float64).clip(1e-9, 1 - 1e-9)))
            return expit(np.stack([-odds, odds], axis=1)).astype(np.float32)

        int8, probability = self.int8, moved(self.int8.probability)
        before, after = int8.probability[:, 1], probability[:, 1]
        kept = after >= before[int8.label == 1].min()
        gained = (before < self.threshold) & (after >= self.threshold)
        label = np.where(int8.label == 1, kept, gained).astype(np.uint8)
        return Predictions(probability, moved(int8.mc_mean), int8.epistemic, label)
