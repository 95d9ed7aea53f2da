"""What a scan is asked to do, and the bundles that it does it with."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import Final

from edgedeck.core.errors import CheckFailed, EdgedeckError
from edgedeck.core.units import SystemName
from edgedeck.models.self_test import trusted_runtime
from edgedeck.scan.built_in import crack_model
from edgedeck.sensors.table import as_label
from edgedeck.store.bundle import Bundle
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
    """Each task's bundle: the one named; or else the newest in bundles/; or else the built-in."""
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
    if missing := set(tasks) - bundles.keys():
        newest = Bundle.newest()
        for task in missing:
            bundles[task] = newest.get(task) or (
                crack_model(profile) if task == PHOTO_TASK else Bundle.open(task)
            )
    for bundle in bundles.values():
        if bundle.record.verdict == "fail" and not options.allow_failed:
            raise CheckFailed(
                f"{bundle.name}: this bundle failed the gate. {stored_sentence(bundle.record)} "
                "Give another --model, or --allow-failed to scan with it all the same."
            )
    trusted = partial(trusted_runtime, asked=options.runtime, threads=options.threads)
    return {task: SelectedModel(bundles[task], trusted(bundles[task])) for task in sorted(tasks)}
