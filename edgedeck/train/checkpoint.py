"""A checkpoint saves an unfinished training in one safetensors file beside the run's folder."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import safetensors
import safetensors.torch
import torch
from pydantic import BaseModel, JsonValue, ValidationError, model_validator
from torch import Tensor

from edgedeck.core.errors import EdgedeckError
from edgedeck.core.files import write_file
from edgedeck.models.catalogue import network_class
from edgedeck.store.records import Decision, Origin, Provenance, Prune, Scores
from edgedeck.store.run import Epoch, Settings
from edgedeck.store.spec import ModelSpec

SUFFIX = ".checkpoint"
_FORMAT_VERSION = 1


class CheckpointRecord(BaseModel):
    """This is the metadata that a checkpoint stores along with its tensors."""

    format_version: int = _FORMAT_VERSION
    spec: ModelSpec
    settings: Settings
    data: Provenance
    parents: list[Origin]
    decision: Decision | None = None
    """The temperature and thresholds of the `--init` run's unpruned network."""
    parent_prune: Prune | None = None
    parent_select: Scores | None = None
    architecture: dict[str, JsonValue] = {}
    history: list[Epoch] = []

    @model_validator(mode="before")
    @classmethod
    def _with_spec(cls, fields: Any) -> Any:
        """Add the model spec to an older checkpoint that stores only its task."""
        return fields if "spec" in fields else fields | {"spec": network_class(fields["task"]).spec}


@dataclass
class Checkpoint:
    """A checkpoint holds a record and named groups of tensors.

    The groups are the initial weights and, for each phase, the latest weights, the best weights and
    the optimizer state.
    """

    path: Path
    record: CheckpointRecord
    tensors: dict[str, dict[str, Tensor]] = field(default_factory=dict)

    @staticmethod
    def beside(run: Path) -> Path:
        return run.resolve().with_name(run.resolve().name + SUFFIX)

    @classmethod
    def read(cls, path: Path) -> "Checkpoint":
        content = path.read_bytes()
        try:
            flat = safetensors.torch.load(content)
            record = CheckpointRecord.model_validate_json(flat.pop("notes").numpy().tobytes())
        except (safetensors.SafetensorError, ValidationError, KeyError) as error:
            raise EdgedeckError(f"{path}: this checkpoint is damaged. Delete it.") from error
        if record.format_version > _FORMAT_VERSION:
            raise EdgedeckError(f"{path}: a newer edgedeck wrote this checkpoint. Upgrade.")
        checkpoint = cls(path, record)
        for key, tensor in flat.items():
            group, name = key.rsplit("/", 1)
            checkpoint.tensors.setdefault(group, {})[name] = tensor
        return checkpoint

    def keep(self, group: str, tensors: dict[str, Tensor]) -> None:
        self.tensors[group] = {k: v.detach().cpu().contiguous().clone() for k, v in tensors.items()}

    def write(self) -> None:
        flat = {
            f"{group}/{name}": tensor
            for group, tensors in self.tensors.items()
            for name, tensor in tensors.items()
        }
        record = bytearray(self.record.model_dump_json().encode())
        flat["notes"] = torch.frombuffer(record, dtype=torch.uint8)
        write_file(self.path, safetensors.torch.save(flat))
