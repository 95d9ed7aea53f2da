"""These records hold the gate's results, which a bundle stores and `validate` prints."""

from collections.abc import Iterable
from typing import Literal

from pydantic import Field

from edgedeck.store.records import Origin, Record, Runtime, Scores

Verdict = Literal["pass", "fail", "inconclusive"]
Reference = Literal["pruned", "unpruned", "against", "floor"]
"""The baseline of a check: a float graph, another model, or a fixed limit ("floor")."""

_Real = float  # `Check` has a field named `float`, which shadows the built-in type.
_WORST_FIRST: tuple[Verdict, ...] = ("fail", "inconclusive", "pass")

EXIT_STATUS: dict[Verdict, int] = {"pass": 0, "fail": 1, "inconclusive": 3}


def worst(verdicts: Iterable[Verdict]) -> Verdict:
    """Return the worst of the verdicts, or "inconclusive" if there are none."""
    return min(verdicts, key=_WORST_FIRST.index, default="inconclusive")


class Check(Record):
    """A check compares one metric of the model under test with a reference.

    `float` is the reference's value and `int8` is the tested model's. `delta` is `int8` minus
    `float`, and `low` and `high` are its one-sided 95 % confidence bounds. `margin` is the largest
    acceptable change in the direction `worse`.
    """

    task: str
    name: str
    reference: Reference
    float: _Real | None = None
    int8: _Real | None = None
    delta: _Real | None = None
    low: _Real | None = None
    high: _Real | None = None
    margin: _Real | None = None
    worse: Literal["lower", "higher"] = "lower"
    verdict: Verdict
    more_groups: int | None = None
    """An estimate of how many more groups would decide an inconclusive check."""
    more_need_labels: bool = True
    expected: _Real | None = None
    """The change expected from the reference's own probabilities, which needs no labels."""
    basis: Literal["labels", "differences", "identical"] = "labels"
    """The evidence for the verdict: labels, differences between outputs, or identical outputs."""
    reason: str | None = None
    """An explanation, if the verdict doesn't follow from the bounds alone."""

    @property
    def most_harm(self) -> _Real | None:
        """The pessimistic confidence bound, signed so that a degradation is positive."""
        bound = self.high if self.worse == "higher" else self.low
        return None if bound is None else self.harm(bound)

    def harm(self, change: _Real) -> _Real:
        """Return a change in the metric, signed so that a degradation is positive."""
        return change if self.worse == "higher" else -change


class TestData(Record):
    """This describes the data that the gate ran on. `origin` counts only the samples used."""

    origin: Origin
    groups: int
    group: str
    """The name of the independent unit, such as a photo or a deck."""
    left_out: int = 0
    """The number of samples excluded because a model learnt from them or from their group."""
    stretches: bool = False
    """Whether the groups are sections of a few decks, so the verdict covers only those decks."""
    labelled: bool = True
    """Whether any of the samples has labels."""
    unlabelled: int = 0
    """The number of samples without labels."""


class ErrorDetection(Record):
    """This measures how well each uncertainty score finds the deployed graph's errors.

    Each score has an area under the risk-coverage curve (AURC). Lower is better.
    """

    errors: int
    random: float
    """The error rate, which equals the AURC of a random ranking."""
    one_pass: float
    mc_mean: float | None = None
    epistemic: float | None = None


class Refit(Record):
    """This holds a model file's scores before and after refitting temperature and thresholds."""

    fitted_on: int
    scored_on: int
    before: Scores
    after: Scores


class GateRecord(Record):
    verdict: Verdict
    checks: list[Check]
    data: TestData
    runtime: Runtime
    passes: int
    unjudged: dict[Reference, dict[str, Scores]]
    """Further scores that don't affect the verdict, by reference.

    They are keyed by "float" and "int8" for each model, and "both" for comparisons of the two.
    """
    unchecked: list[str] = Field(default_factory=list)
    """The checks that couldn't be made without labels."""
    against: str | None = None
    default_margins: bool = True
    warnings: list[str] = Field(default_factory=list)
    error_detection: ErrorDetection | None = None
    refit: Refit | None = None


class Repair(Record):
    """This records what `export` changed to meet the gate's margins, and what that cost."""

    missed: list[str]
    """The checks that the original recipe missed on the select split."""
    changes: list[str]
    """The changes that were made. It is empty if no candidate did better."""
    candidates: int
    seconds: float
    before_ms: float | None
    after_ms: float | None
    """The latency after the repair: one pass of `predict` on one thread, as `bench` times it."""
