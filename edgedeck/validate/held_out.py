"""Chooses the gate's samples: test groups that no bundle was trained or fitted on."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from edgedeck.core.console import note
from edgedeck.core.errors import EdgedeckError
from edgedeck.store.bundle import Bundle
from edgedeck.store.records import Origin, SeenData
from edgedeck.store.verdict import TestData
from edgedeck.tasks.dataset import LabelledData, Sample, size
from edgedeck.tasks.registry import simulated_data
from edgedeck.tasks.task import Task
from edgedeck.validate.rules import MIN_GROUPS

_SIMULATION_SEED = 2**33  # Past what `simulate --seed` takes, so no model has learnt from it.


@dataclass(frozen=True)
class HeldOut:
    samples: Sequence[Sample]
    tested: TestData


def held_out(task: Task, samples: Sequence[Sample], origin: Origin, left_out: int = 0) -> HeldOut:
    """Wrap samples as test data. If there are too few decks, cut them into stretches first."""
    if _groups(samples) < MIN_GROUPS and not any(sample.is_piece for sample in samples):
        samples = task.stretches(samples)
    tested = TestData(
        origin=origin.model_copy(update={"samples": size(samples)}),
        groups=_groups(samples),
        group=task.metric_spec(samples).group,
        left_out=left_out,
        stretches=any(sample.is_piece for sample in samples),
        labelled=any(sample.labelled for sample in samples),
        unlabelled=size([sample for sample in samples if not sample.labelled]),
    )
    return HeldOut(samples, tested)


def find(task: Task, data: LabelledData, bundles: Sequence[Bundle]) -> HeldOut:
    """Select the test samples whose groups none of the bundles was trained or fitted on.

    Raises:
        EdgedeckError: If the data has no test split, or no such sample is left.
    """
    test = _test_split(data, bundles)
    learnt: set[str] = set()
    for record in (bundle.record for bundle in bundles):
        fitted = record.fitting.samples if record.fitting else []
        seen = record.data.seen
        learnt |= data.learnt_groups(SeenData(groups=seen.groups, samples=seen.samples + fitted))
    fresh = [sample for sample in test if sample.group not in learnt]
    if not fresh:
        raise EdgedeckError(
            f"{data.path}: {' or '.join(bundle.name for bundle in bundles)} was trained or fitted "
            "on every test sample here, or on its group, so its scores would be too high. "
            "Give --data that it has never seen."
        )
    if left_out := size(test) - size(fresh):
        note(f"Leaving out samples from groups that the model has seen: {left_out}.")
    origin = Origin(name=data.path.name, simulated=data.simulated, samples=0)
    return held_out(task, fresh, origin, left_out)


def read_data(task: Task, path: Path | None, bundle: Bundle, required: bool) -> LabelledData:
    """Read the data at `path`, or else the bundle's own data, or else simulate some.

    Raises:
        EdgedeckError: If there is no data to read, and it is `required` or the model is a user's.
    """
    if path is None and (path := bundle.record.data.path_here):
        note(f"No --data: using {path}, as the bundle did.")
    if path is not None:
        return task.read(path, labels_needed=False)
    if required or bundle.record.is_users:
        raise EdgedeckError(f"{bundle.name}: has no data of its own here to test on. Give --data.")
    note("No --data, and the bundle's own isn't here: using simulated data in its place.")
    return simulated_data(task, _SIMULATION_SEED)


def _test_split(data: LabelledData, bundles: Sequence[Bundle]) -> list[Sample]:
    """Return the test split that a bundle or the data defines. Data with no split is all test."""
    unlabelled = [s for s in data.samples if not s.labelled and data.given.get(s.group) != "train"]
    if not data.has_labels:
        return unlabelled or list(data.samples)
    if split := [b.record.data for b in bundles if b.record.data.fingerprint == data.fingerprint]:
        groups = set(split[0].groups["test"])
    elif any(sample.labelled and sample.group in data.given for sample in data.samples):
        groups = {group for group, split in data.given.items() if split == "test"}
        if not groups and bundles[0].record.is_users:  # As in export: no split means unseen.
            groups = {sample.group for sample in data.samples} - data.given.keys()
    else:
        groups = {sample.group for sample in data.samples}
    if test := [sample for sample in data.scorable if sample.labelled and sample.group in groups]:
        return test + unlabelled
    raise EdgedeckError(
        f"{data.path}: has no test split, or an empty one. Put groups that the bundle has never "
        "seen in a split named test, or give them as data of their own."
    )


def _groups(samples: Sequence[Sample]) -> int:
    return len({sample.group for sample in samples})
