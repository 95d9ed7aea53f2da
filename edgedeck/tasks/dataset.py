"""Holds labelled samples and divides them by group into train, select, calibrate and test splits.

A group is a set of related samples, such as those from one deck, that must stay in the same split.
"""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, get_args

from edgedeck.core.console import note
from edgedeck.core.errors import EdgedeckError, error_listing
from edgedeck.store.records import Origin, Provenance, SeenData, Split

SPLITS: tuple[Split, ...] = get_args(Split)
SPLIT_WORDS: dict[str, Split] = {
    **dict.fromkeys(("train", "training"), "train"),
    **dict.fromkeys(("select", "val", "valid", "validation"), "select"),
    **dict.fromkeys(("calibrate", "calib", "calibration"), "calibrate"),
    **dict.fromkeys(("test", "testing"), "test"),
}
_HELD_OUT_SPLITS: tuple[Split, ...] = ("test", "select", "calibrate")
_DEFAULT_SHARE = 0.1
# How to fill an empty split for a trained model: (split, share, donor splits). The split takes that
# share of the first donor with more than one group. None stands for the unassigned groups.
_DONORS: tuple[tuple[Split, float, tuple[Split | None, ...]], ...] = (
    ("test", 0.6, (None, "select", "calibrate")),
    ("select", 0.4, (None, "calibrate", "train", "test")),
    ("calibrate", 0.5, ("select", "train", "test")),
)


@dataclass(frozen=True)
class Sample:
    """One unit of data: a photo, a row of tensors, or `count` positions along a survey line."""

    name: str
    group: str
    digest: str
    """A content hash, since names repeat between folders. Part of a file has `whole:piece`."""
    inputs: Any
    labels: Any
    """The labels. Like `inputs`, an array or an object that returns one when it is sliced."""
    count: int = 1
    where: Any = None
    """For a survey line, the trace index and station of each position."""
    ignored: Any = None
    """A mask of the photo's pixels to exclude everywhere. None of them is labelled crack."""
    approximate: bool = False
    """Whether the labels come from a model, a filter or a teacher. Such a sample isn't scored."""
    clear: bool = False
    """Whether this is a photo that has no mask because it shows no defect."""
    weight: float = 1
    """The sampling weight in training, relative to other samples of the same kind and size."""
    labelled: bool = True

    @property
    def is_piece(self) -> bool:
        """Whether this sample is only part of a file, such as one stretch of a radar line."""
        return ":" in self.digest


def size(samples: Sequence[Sample]) -> int:
    return sum(sample.count for sample in samples)


@dataclass(frozen=True)
class LabelledData:
    """The samples that a task's reader loaded, and the splits that the user assigned to groups."""

    path: Path
    samples: Sequence[Sample]
    given: Mapping[str, Split]
    simulated: bool
    groups_are_named: bool
    """Whether the user chose the group names, so that they can be matched across datasets."""

    @property
    def has_labels(self) -> bool:
        """Whether there are labels. It can be false only if the reader didn't require them."""
        return any(sample.labelled for sample in self.samples)

    @property
    def fingerprint(self) -> str:
        lines = sorted(f"{s.digest} {s.group} {self.given.get(s.group)}" for s in self.samples)
        return _hash("\n".join(lines))

    @property
    def scorable(self) -> list[Sample]:
        return [sample for sample in self.samples if not sample.approximate]

    def learnt_groups(self, seen: SeenData) -> set[str]:
        """Return the groups that contain any data that a model has already learnt from."""
        digests, names = set(seen.samples), set(seen.groups if self.groups_are_named else ())
        files = {_file_digest(digest) for digest in digests}
        return {
            s.group
            for s in self.samples
            if {s.digest, _file_digest(s.digest)} & digests or s.digest in files or s.group in names
        }


@dataclass(frozen=True)
class Dataset:
    """The samples of each split, and a record of how they were divided."""

    splits: Mapping[Split, Sequence[Sample]]
    provenance: Provenance


def split(
    data: LabelledData,
    earlier: Provenance | None = None,
    shares: Mapping[Split, float] | None = None,
) -> Dataset:
    """Assign each group to a split. The assignment doesn't depend on any random seed.

    Args:
        data: The samples, and the splits that the user assigned.
        earlier: The provenance of an earlier run. Nothing that it learnt from goes to `test`. Its
            assignment is reused if the data is unchanged and no `shares` are given.
        shares: For each split that the user left empty, the fraction of the training groups to move
            into it. The default is 0.1.

    Returns:
        The samples by split. Samples with approximate labels are kept only in `train`.

    Raises:
        EdgedeckError: If there are too few groups, the earlier run learnt from a given test sample,
            or a share is given for a split that already has groups.
    """
    seen = earlier.seen if earlier else SeenData()
    if earlier and earlier.fingerprint == data.fingerprint and not shares:
        assigned = {group: name for name, groups in earlier.groups.items() for group in groups}
    else:
        assigned = _assign(data, seen, shares or {})

    return _dataset(data, assigned, seen)


def _dataset(data: LabelledData, assigned: Mapping[str, Split], seen: SeenData) -> Dataset:
    usable = [s for s in data.samples if not s.approximate or assigned[s.group] == "train"]
    splits = {name: [s for s in usable if assigned[s.group] == name] for name in SPLITS}
    learnt = [sample for sample in usable if assigned[sample.group] != "test"]
    named = {sample.group for sample in learnt} if data.groups_are_named else set()
    provenance = Provenance(
        origin=Origin(name=data.path.name, simulated=data.simulated, samples=size(data.samples)),
        path=str(data.path),
        fingerprint=data.fingerprint,
        groups={name: sorted(g for g in assigned if assigned[g] == name) for name in SPLITS},
        seen=SeenData(
            groups=sorted({*seen.groups, *named}),
            samples=sorted({*seen.samples, *(sample.digest for sample in learnt)}),
        ),
    )
    return Dataset(splits, provenance)


def split_for_export(data: LabelledData, earlier: Provenance | None = None) -> Dataset:
    """Split the data for a model that is already trained.

    Labelled and unlabelled groups are divided separately, so that each split gets some of both.

    Args:
        data: The samples, with or without labels.
        earlier: The provenance of the run being exported, or None for a user's own model.

    Returns:
        The samples by split.

    Raises:
        EdgedeckError: If there are too few groups to fill the splits.
    """
    seen = earlier.seen if earlier else SeenData()
    labelled = {sample.group for sample in data.samples if sample.labelled}
    scorable = {sample.group for sample in data.scorable}
    given = dict.fromkeys(data.learnt_groups(seen), "train") | dict(data.given)
    unlabelled, assigned = scorable - labelled, dict[str, Split]()
    if earlier and labelled:
        labelled_data = replace(data, samples=[s for s in data.samples if s.group in labelled])
        groups = split(labelled_data, earlier).provenance.groups
        assigned = {group: name for name, members in groups.items() for group in members}
    elif labelled:
        assigned = _fill_empty_splits(labelled & scorable, given)
    assigned |= _fill_empty_splits(unlabelled, given)
    empty = [name for name in _HELD_OUT_SPLITS if name not in assigned.values()]
    if empty and not (earlier and labelled):
        raise EdgedeckError(
            f"{data.path}: too few groups ({len(scorable)}) to fill {empty[0]}. Add data that "
            "the model wasn't trained on, or choose select, calibrate and test yourself."
        )
    return _dataset(data, {s.group: assigned.get(s.group, "train") for s in data.samples}, seen)


def _fill_empty_splits(members: set[str], given: Mapping[str, Any]) -> dict[str, Split]:
    """Fill the empty splits with groups from the others, never moving `train` groups to `test`."""
    groups = sorted(members, key=_hash)
    assigned: dict[str, Split | None] = {group: given.get(group) for group in groups}
    for name, share, donors in _DONORS:
        if name in assigned.values() or (name == "calibrate" and None in assigned.values()):
            continue
        pools = ([group for group in groups if assigned[group] == donor] for donor in donors)
        if pool := next((pool for pool in pools if len(pool) > 1), None):
            if assigned[pool[0]] == "train":
                note(
                    f"Taking {name} from the train split. Data that the model never saw is better."
                )
            assigned |= dict.fromkeys(pool[: min(round(share * len(pool)), len(pool) - 1)], name)
    return {group: name or "calibrate" for group, name in assigned.items()}


def given_splits(splits: Iterable[tuple[Sample, Split | None]], group: str) -> dict[str, Split]:
    """Derive each group's split from the splits of its samples.

    Args:
        splits: Each sample with the split that the user gave it, or None.
        group: The word for a group in error messages, such as "deck".

    Returns:
        The split of each group that has one, by group name.

    Raises:
        EdgedeckError: If the samples of one group are in different splits.
    """
    first: dict[str, tuple[Sample, Split | None]] = {}
    problems = []
    for sample, current in splits:
        other, earlier = first.setdefault(sample.group, (sample, current))
        if earlier != current:
            places = f"{other.name} is in {earlier or 'none'}, {sample.name} in {current or 'none'}"
            problems.append(f"{group} {sample.group}: {places}")
    if problems:
        heading = f"A {group} must lie in one split, or the scores would be too high."
        raise error_listing(heading, problems)
    return {name: current for name, (_, current) in first.items() if current}


def without_copies(samples: Sequence[Sample], given: Mapping[str, Split]) -> list[Sample]:
    """Remove samples with duplicate inputs, and return the rest sorted by name.

    Of each set of duplicates, a labelled one is preferred, and then the one in the latest split, in
    the order train, select, calibrate, test. The result doesn't depend on the order of `samples`.
    """
    kept: dict[str, Sample] = {}
    rank = {group: -SPLITS.index(name) for group, name in given.items()}
    for sample in sorted(samples, key=lambda s: (not s.labelled, rank.get(s.group, 0), s.name)):
        if (original := kept.setdefault(sample.digest, sample)) is not sample:
            note(f"Leaving out {sample.name}: it is the same as {original.name}.")
    return sorted(kept.values(), key=lambda sample: sample.name)


def _assign(data: LabelledData, seen: SeenData, shares: Mapping[Split, float]) -> dict[str, Split]:
    known = data.learnt_groups(seen)
    leaks = [s for s in data.samples if s.group in known and data.given.get(s.group) == "test"]
    if leaks:
        raise error_listing(
            "The run has learnt from these test samples or their groups. Move them to another "
            "split, or rename a group that is really a new one.",
            [f"{sample.name} (group {sample.group})" for sample in leaks],
        )

    groups = sorted({sample.group for sample in data.samples}, key=_hash)
    assigned: dict[str, Split] = {group: data.given.get(group, "train") for group in groups}
    missing = [name for name in _HELD_OUT_SPLITS if name not in assigned.values()]
    if taken := [name for name in shares if name not in missing]:
        raise EdgedeckError(f"{data.path}: has its own {taken[0]} split. Omit --{taken[0]}-share.")
    # Divide crack-free photos separately. Otherwise a split could end up with no cracks.
    labelled = {sample.group for sample in data.scorable if not sample.clear}
    for kind in (labelled, {sample.group for sample in data.scorable} - labelled):
        pool = [group for group in groups if group in kind and assigned[group] == "train"]
        for name in missing:
            share = max(int(kind is labelled), round(shares.get(name, _DEFAULT_SHARE) * len(pool)))
            free = [group for group in pool if assigned[group] == "train"]
            fresh = [group for group in free if group not in known]
            candidates = fresh if name == "test" else fresh or free
            assigned.update(dict.fromkeys(candidates[:share], name))
    if not {"train", "select", "calibrate"} <= set(assigned.values()):
        raise EdgedeckError(
            f"{data.path}: too few groups ({len(groups)}) are free to fill train, select, "
            "calibrate and test. Each needs a photo or deck of its own."
        )
    if "test" not in assigned.values():
        note("The run has learnt from every group here, so none is left for the test split.")
    return assigned


def _file_digest(digest: str) -> str:
    return digest.partition(":")[0]


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()
