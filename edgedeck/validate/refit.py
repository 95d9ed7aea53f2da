"""What a file that is judged as it is would gain from a temperature and thresholds of its own."""

from collections.abc import Sequence
from dataclasses import replace

from edgedeck.core.errors import EdgedeckError
from edgedeck.store.verdict import Refit
from edgedeck.tasks.dataset import LabelledData, Sample, size
from edgedeck.tasks.model import Predictor
from edgedeck.tasks.task import Task


def refit_gain(
    task: Task, model: Predictor, data: LabelledData, test: Sequence[Sample]
) -> Refit | None:
    """Fits on the calibrate split, or else on half of the test groups, and scores the rest."""
    labelled = (sample for sample in data.scorable if sample.labelled)
    if not (fitted := [s for s in labelled if data.given.get(s.group) == "calibrate"]):
        half = set(sorted({sample.group for sample in test})[::2])
        fitted, test = ([s for s in test if (s.group in half) == own] for own in (True, False))
    if not test:
        return None
    try:
        decision = task.fit(model, fitted, model.decision.rule)
    except EdgedeckError:  # Those samples hold nothing to fit a threshold to.
        return None
    before, after = (task.score(each, test) for each in (model, replace(model, decision=decision)))
    return Refit(fitted_on=size(fitted), scored_on=size(test), before=before, after=after)
