"""Estimates what a bare model file would gain from a fitted temperature and thresholds."""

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
    """Fit a temperature and thresholds, and score the model before and after.

    The fit uses the calibrate split. Without one it uses half of the test groups, and the other
    half is scored. The result is None if there is too little data to fit or to score.
    """
    labelled = (sample for sample in data.scorable if sample.labelled)
    if not (fitted := [s for s in labelled if data.given.get(s.group) == "calibrate"]):
        half = set(sorted({sample.group for sample in test})[::2])
        fitted, test = (
            [s for s in test if (s.group in half) == in_half] for in_half in (True, False)
        )
    if not test:
        return None
    try:
        decision = task.fit(model, fitted, model.decision.rule)
    except EdgedeckError:  # Those samples hold nothing to fit a threshold to.
        return None
    before, after = (
        task.score(predictor, test) for predictor in (model, replace(model, decision=decision))
    )
    return Refit(fitted_on=size(fitted), scored_on=size(test), before=before, after=after)
