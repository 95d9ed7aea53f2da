"""What a scan is asked to do, and the bundles that it does it with."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import Final

from edgedeck.core.errors import EdgedeckError
from edgedeck.core.units import SystemName
from edgedeck.models.self_test import trusted_runtime
from edgedeck.scan.built_in import crack_model
from edgedeck.scan.result import ModelFacts
from edgedeck.sensors.table import as_label
from edgedeck.store.bundle import Bundle
from edgedeck.store.failed_validation import FailedValidation, find_failure
from edgedeck.store.profile import read_profile
from edgedeck.store.records import Runtime
from edgedeck.store.spec import ImageInput, TensorInputs
from edgedeck.validate.messages import stored_sentence

PHOTO_TASK: Final = "crack"
RADAR_TASK: Final = "delam"
_SCANS = {PHOTO_TASK: "photos", RADAR_TASK: "radar lines"}


@dataclass(frozen=True)
class Options:
    """The options of `edgedeck scan`."""

    out: Path | None
    models: Sequence[str] = ()
    mc: int = 0
    seed: int = 0
    runtime: Runtime | None = None
    threads: int | None = None
    mm_per_px: float | None = None
    scales: Path | None = None
    line_spacing: str | None = None
    alternate: bool = False
    units: SystemName | None = None
    allow_failed: bool = False
    profile: str | None = None
    fusion: bool = True
    whole: frozenset[Path] | None = None
    """If given, the files that have arrived whole. Any other is left for later."""


@dataclass(frozen=True)
class SelectedModel:
    """A bundle, in a runtime that gives its recorded answers on this machine."""

    bundle: Bundle
    runtime: Runtime
    passed_over: str | None = None
    """Which newer bundle of the user's wasn't picked up in its place, and why."""

    @cached_property
    def failure(self) -> FailedValidation | None:
        """The verdict of a `validate` that failed the bundle after its export."""
        return find_failure(self.bundle)

    @property
    def facts(self) -> ModelFacts:
        """What the report says of the model. A later failure outranks its own gate's verdict."""
        later = {"verdict": "fail", "gate": self.failure.sentence} if self.failure else {}
        facts = ModelFacts.of(self.bundle, self.runtime)
        return facts.model_copy(update={**later, "passed_over": self.passed_over})

    @property
    def finds_cracks(self) -> bool:
        """Whether its marks are measured and graded: ours, and a user's of cracks in tiles."""
        spec = self.bundle.record
        if not isinstance(spec.preprocessing, ImageInput):
            return True
        of_cracks = [as_label(name).removesuffix("s") for name in spec.classes[1:]] == ["crack"]
        return bool(spec.tiling) and of_cracks and not spec.preprocessing.size

    @cached_property
    def identity(self) -> object:
        """All of the model that a result depends on."""
        record = self.bundle.record
        graph = record.graphs["deployed"].model_dump_json()
        return [record.checksums, record.spec, graph, record.statistics, self.runtime]


def choose_bundles(tasks: Collection[str], options: Options) -> dict[str, SelectedModel]:
    """Choose each task's bundle.

    A bundle that is named is always used. Otherwise it is the newest in bundles/, if that passed
    its gate and no later `validate` has failed it, and else the built-in one.
    """
    bundles: dict[str, Bundle] = {}
    profile = read_profile(options.profile) if options.profile else None
    for name, bundle in zip(options.models, map(Bundle.open, options.models), strict=True):
        if isinstance(bundle.record.preprocessing, TensorInputs):
            raise EdgedeckError(f"{name}: takes ready tensors, so it can't scan photos.")
        if (task := PHOTO_TASK if bundle.record.is_users else bundle.record.task) not in tasks:
            if options.whole is not None:  # Its files may still come.
                continue
            raise EdgedeckError(
                f"{name}: is a {bundle.record.task} bundle, and there are no {_SCANS[task]}"
                f"{'' if options.fusion else ' for it with --no-fusion'}."
            )
        if bundles.setdefault(task, bundle) is not bundle:
            raise EdgedeckError(f"{name}: is a second model for {_SCANS[task]}. Give one.")
    passed_over: dict[str, str] = {}
    if missing := set(tasks) - bundles.keys():
        newest = Bundle.newest()
        for task in missing:
            own = newest.get(task)
            if own and (options.allow_failed or not (objection := _objection(own))):
                bundles[task] = own
                continue
            bundles[task] = crack_model(profile) if task == PHOTO_TASK else Bundle.open(task)
            if own:
                passed_over[task] = (
                    f"Passed over {own.name} for the {bundles[task].name}, because {objection} "
                    f"To scan with it all the same, give --model {own.argument}."
                )
    trusted = partial(trusted_runtime, asked=options.runtime, threads=options.threads)
    return {
        task: SelectedModel(bundles[task], trusted(bundles[task]), passed_over.get(task))
        for task in sorted(tasks)
    }


def _objection(bundle: Bundle) -> str | None:
    """Say why a bundle mustn't be used unasked, or return None if it may be."""
    if bundle.record.verdict != "pass":
        return f"it hasn't passed its gate. {stored_sentence(bundle.record)}"
    if failure := find_failure(bundle):
        return f"a later validate failed it, as {failure.file} records. {failure.sentence}"
    return None
