"""What the gate found, as a bundle stores it and `validate` prints it."""

from collections.abc import Iterable
from typing import Literal

from pydantic import Field

from edgedeck.store.records import Origin, Record, Runtime, Scores

Verdict = Literal["pass", "fail", "inconclusive"]
Reference = Literal["pruned", "unpruned", "against", "floor"]
"""A float graph of the bundle, another bundle, or the least that is of any use."""

_Real = float  # `Check` has a field of that name.
_WORST_FIRST: tuple[Verdict, ...] = ("fail", "inconclusive", "pass")

EXIT_STATUS: dict[Verdict, int] = {"pass": 0, "fail": 1, "inconclusive": 3}


def worst(verdicts: Iterable[Verdict]) -> Verdict:
    """Where nothing was checked, nothing passed."""
    return min(verdicts, key=_WORST_FIRST.index, default="inconclusive")


class Check(Record):
    """`delta` is `int8` less `float`. `low` and `high` are its one-sided 95 % bounds."""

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
    """About how many more would decide an inconclusive check."""
    more_need_labels: bool = True
    expected: _Real | None = None
    """The change that the reference's own probabilities imply. It needs no labels."""
    basis: Literal["labels", "differences", "identical"] = "labels"
    """What the verdict rests on: labels, how the models' answers differ, or that they don't."""
    reason: str | None = None
    """Why the verdict doesn't follow from the bounds alone."""

    @property
    def overrun(self) -> _Real:
        """How far `delta` itself lies past the margin. Below zero, it is inside."""
        if self.delta is None or self.margin is None:
            return 1 if self.verdict == "fail" else -1
        return self.harm(self.delta) - self.margin

    @property
    def most_harm(self) -> _Real | None:
        """The bound on the side that is worse, as a loss."""
        bound = self.high if self.worse == "higher" else self.low
        return None if bound is None else self.harm(bound)

    def harm(self, change: _Real) -> _Real:
        return change if self.worse == "higher" else -change


class TestData(Record):
    """The data that the gate ran on. `origin` counts the samples that it used."""

    origin: Origin
    groups: int
    group: str
    """What a group is: a photo, a deck."""
    left_out: int = 0
    """Samples that a bundle had learnt from, or whose group it had."""
    stretches: bool = False
    """Whether the groups are stretches of a few decks, so that the verdict is of those only."""
    labelled: bool = True
    """Whether any of the samples has labels."""
    unlabelled: int = 0
    """How many of them have none."""


class ErrorDetection(Record):
    """The area under the risk-coverage curve (AURC) of each way to rank the deployed graph's
    predictions by doubt. Lower is better."""

    errors: int
    random: float
    """The share that is wrong, which is the area of a ranking that knows nothing."""
    one_pass: float
    mc_mean: float | None = None
    epistemic: float | None = None


class Refit(Record):
    """What a file would score with a temperature and thresholds of its own."""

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
    """For each reference, further scores under "float" and "int8", and those of "both"."""
    unchecked: list[str] = Field(default_factory=list)
    """The checks that couldn't be made without labels."""
    against: str | None = None
    default_margins: bool = True
    warnings: list[str] = Field(default_factory=list)
    error_detection: ErrorDetection | None = None
    refit: Refit | None = None


class Repair(Record):
    """What `export` changed so that the bundle holds, and what that cost."""

    missed: list[str]
    """The checks that the recipe as given missed on `select`."""
    changes: list[str]
    """Empty if no candidate did better."""
    candidates: int
    seconds: float
    before_ms: float | None
    after_ms: float | None
    """One pass of `predict` on one thread, as `bench` times it."""
