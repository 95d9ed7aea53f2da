"""Defines the options of a scan, and chooses the model bundles that it uses."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import Final

from edgedeck.core.errors import EdgedeckError
from edgedeck.core.limits import check_passes, check_threads
from edgedeck.core.units import SystemName
from edgedeck.models.self_test import trusted_runtime
from edgedeck.scan.built_in import crack_model
from edgedeck.scan.model_facts import ModelFacts
from edgedeck.sensors.table import as_label
from edgedeck.store.bundle import Bundle
from edgedeck.store.failed_validation import FailedValidation, find_failure
from edgedeck.store.profile import read_profile
from edgedeck.store.records import Runtime, lineage, only_simulated
from edgedeck.store.spec import ImageInput, TensorInputs
from edgedeck.validate.messages import stored_sentence

PHOTO_TASK: Final = "crack"
RADAR_TASK: Final = "delam"
_INPUTS = {PHOTO_TASK: "photos", RADAR_TASK: "radar lines"}


@dataclass(frozen=True)
class Options:
    """Holds the options of `edgedeck scan`."""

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
    """In watch mode, the files that have finished arriving. All others wait for a later scan."""

    def __post_init__(self) -> None:
        check_passes(self.mc, self.seed)
        check_threads(self.threads)


@dataclass(frozen=True)
class SelectedModel:
    """Pairs a bundle with a runtime that reproduces its recorded outputs on the current CPU."""

    bundle: Bundle
    runtime: Runtime
    passed_over: str | None = None
    """A message that says which of the user's bundles was not used instead, and why."""

    @cached_property
    def failure(self) -> FailedValidation | None:
        """The verdict of a `validate` that failed the bundle after its export."""
        return find_failure(self.bundle)

    @property
    def facts(self) -> ModelFacts:
        """The model's description for the report. A later failure overrides its gate's verdict."""
        record = self.bundle.record
        decision, tested = record.graphs["deployed"].decision, record.comparison
        return ModelFacts(
            bundle=self.bundle.name,
            runtime=self.runtime,
            precision=record.precision,
            threshold=decision.thresholds.get(decision.rule)
            or (decision.thresholds[record.classes[1]] if len(record.classes) == 2 else None),
            rule=decision.rule,
            hysteresis=decision.hysteresis,
            trained_on=lineage(record.origins),
            simulated=record.simulated,
            only_simulated=only_simulated(record.origins),
            test_f1=tested.scores["deployed"]["f1"] if tested else None,
            tested_on=tested.description if tested else None,
            verdict="fail" if self.failure else record.verdict,
            gate=self.failure.sentence if self.failure else stored_sentence(record),
            passed_over=self.passed_over,
        )

    @property
    def finds_cracks(self) -> bool:
        """Whether the model's masks are measured and graded as cracks.

        This holds for edgedeck's own models, and for a user's tiled segmenter that doesn't resize
        its input and whose only foreground class is "crack".
        """
        spec = self.bundle.record
        if not isinstance(spec.preprocessing, ImageInput):
            return True
        of_cracks = [as_label(name).removesuffix("s") for name in spec.classes[1:]] == ["crack"]
        return bool(spec.tiling) and of_cracks and not spec.preprocessing.size

    @cached_property
    def identity(self) -> object:
        """Everything about the model that a result depends on, for use in cache keys."""
        record = self.bundle.record
        graph = record.graphs["deployed"].model_dump_json()
        return [record.checksums, record.spec, graph, record.statistics, self.runtime]


def choose_bundles(tasks: Collection[str], options: Options) -> dict[str, SelectedModel]:
    """Choose each task's bundle.

    A bundle that the user names is always used. Otherwise the newest in bundles/ is used, provided
    that it passed its gate and no later `validate` failed it. The built-in model is the fallback.
    """
    bundles: dict[str, Bundle] = {}
    profile = read_profile(options.profile) if options.profile else None
    for name, bundle in zip(options.models, map(Bundle.open, options.models), strict=True):
        if isinstance(bundle.record.preprocessing, TensorInputs):
            raise EdgedeckError(f"{name}: takes preprocessed tensors, so it can't scan photos.")
        if (task := PHOTO_TASK if bundle.record.is_users else bundle.record.task) not in tasks:
            if options.whole is not None:  # In watch mode, its files may still arrive.
                continue
            raise EdgedeckError(
                f"{name}: is a {bundle.record.task} bundle, and there are no {_INPUTS[task]}"
                f"{'' if options.fusion else ' for it with --no-fusion'}."
            )
        if bundles.setdefault(task, bundle) is not bundle:
            raise EdgedeckError(f"{name}: is a second model for {_INPUTS[task]}. Give one.")
    passed_over: dict[str, str] = {}
    if missing := set(tasks) - bundles.keys():
        newest = Bundle.newest()
        for task in missing:
            latest = newest.get(task)
            if latest and (options.allow_failed or not (objection := _objection(latest))):
                bundles[task] = latest
                continue
            bundles[task] = crack_model(profile) if task == PHOTO_TASK else Bundle.open(task)
            if latest:
                passed_over[task] = (
                    f"Skipped {latest.name} for the {bundles[task].name}, because {objection} "
                    f"To scan with it all the same, give --model {latest.argument}."
                )
    trusted = partial(trusted_runtime, asked=options.runtime, threads=options.threads)
    return {
        task: SelectedModel(bundles[task], trusted(bundles[task]), passed_over.get(task))
        for task in sorted(tasks)
    }


def _objection(bundle: Bundle) -> str | None:
    """Return the reason that a bundle mustn't be chosen automatically, or None if it may be."""
    if bundle.record.verdict != "pass":
        return f"it hasn't passed its gate. {stored_sentence(bundle.record)}"
    if failure := find_failure(bundle):
        return f"a later validate failed it, as {failure.file} records. {failure.sentence}"
    return None
