"""Runs and bundles on disk: a folder of members, and a JSON record with a checksum of each."""

import hashlib
import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from importlib.resources import files
from pathlib import Path
from typing import ClassVar, Generic, Self, TypeVar

from pydantic import AwareDatetime, Field, JsonValue

from edgedeck.core.claims import claimed_or_new
from edgedeck.core.errors import EdgedeckError, check_version, schema_errors
from edgedeck.core.files import check_unused, recover, recover_all, write_folder
from edgedeck.core.version import VERSION
from edgedeck.store.migrations import migrate
from edgedeck.store.records import MemberName
from edgedeck.store.spec import ModelSpec

PICKLE_SUFFIXES = (".pt", ".pth", ".ckpt", ".pkl", ".pickle")
MODEL_SUFFIXES = (".onnx", ".xml", *PICKLE_SUFFIXES)

_PRETRAINED = Path(str(files("edgedeck"))) / "pretrained"
_TASKS = ("crack", "delam")
_SEAL = "record_checksum"
_RECORD_LIMIT = 256 * 2**20


class StoredRecord(ModelSpec):
    """The fields that `run.json` and `bundle.json` share."""

    format_version: int
    edgedeck_version: str = VERSION
    created: AwareDatetime = Field(default_factory=lambda: datetime.now(UTC))
    statistics: dict[str, JsonValue] = Field(default_factory=dict)
    """Of the training inputs, to detect those that are out of distribution."""
    checksums: dict[MemberName, str] = Field(default_factory=dict)

    @property
    def spec(self) -> ModelSpec:
        return ModelSpec(**{name: getattr(self, name) for name in ModelSpec.model_fields})


_Record = TypeVar("_Record", bound=StoredRecord)


@dataclass(frozen=True)
class StoredFolder(Generic[_Record]):
    """A stored folder whose record has been checked, and whose members matched their checksums."""

    kind: ClassVar[str]
    schema: ClassVar[type[StoredRecord]]
    format_version: ClassVar[int]

    path: Path
    record: _Record
    file: Path | None = None
    """The user's model file that this folder stands in for."""
    copy_of: Path | None = None
    """The built-in folder that this one stands in for."""

    @property
    def name(self) -> str:
        """The folder's name in messages and reports."""
        return f"built-in {self.argument}" if self.is_built_in else self.argument

    @property
    def argument(self) -> str:
        """What a user types to name it."""
        return (
            (self.copy_of or self.path).parent.name
            if self.is_built_in
            else str(self.file or self.path)
        )

    @property
    def is_built_in(self) -> bool:
        return _PRETRAINED in (self.copy_of or self.path).parents

    @classmethod
    def holds(cls, path: Path) -> bool:
        recover(path)
        return (path / f"{cls.kind}.json").is_file()

    @classmethod
    def built_in(cls) -> dict[str, Path]:
        return {path.parent.name: path for path in sorted(_PRETRAINED.glob(f"*/{cls.kind}"))}

    @classmethod
    def open(cls, name: str | Path) -> Self:
        """A built-in name, or the path of a folder or of its record."""
        path = cls.built_in().get(name, Path(name)) if isinstance(name, str) else name
        if path.name == f"{cls.kind}.json":
            path = path.parent
        if path.is_file() and path.suffix.lower() in MODEL_SUFFIXES:
            raise EdgedeckError(
                f"{path}: is a model's file, and this needs a {cls.kind}. "
                "`edgedeck export MODEL.onnx --data DATA` makes a bundle of one."
            )
        if not cls.holds(path):
            cause = f"has no {cls.kind}.json" if path.exists() else "no such folder"
            raise EdgedeckError(
                f"{path}: {cause}. Give a {cls.kind}'s folder, or a built-in name: "
                f"{', '.join(cls.built_in())}."
            )
        folder = cls(path, cls._read_record(path))  # type: ignore[arg-type]
        for member in folder.record.checksums:
            folder.read(member)
        return folder

    @classmethod
    def choose(cls, name: str | Path | None) -> list[Self]:
        """The one named; or else each task's newest; or each task's built-in."""
        if name is not None:
            return [cls.open(name)]
        return list(cls.newest().values()) or list(map(cls.open, _TASKS))

    @classmethod
    def newest(cls) -> dict[str, Self]:
        """Each task's newest in the default folder."""
        parent = Path(f"{cls.kind}s")
        recover_all(parent)
        dated = [(cls._read_record(path), path) for path in parent.glob("[!.]*") if cls.holds(path)]
        newest = {r.task: path for r, path in sorted(dated, key=lambda pair: pair[0].created)}
        return {task: cls.open(path) for task, path in newest.items()}

    @classmethod
    @contextmanager
    def destination(cls, given: Path | None, stem: str) -> Iterator[Path]:
        """Holds the place given, or else the first unused one: runs/crack-1, runs/crack-2, ..."""
        recover_all(parent := Path(f"{cls.kind}s"))
        with claimed_or_new(given, parent, stem) as path:
            cls.check_destination(path)
            yield path

    @classmethod
    def check_destination(cls, path: Path) -> None:
        """Refuses, before any work is done, a place that holds something else."""
        if not cls.holds(path) or path.resolve() == Path.cwd():
            check_unused(path)
        path.resolve().parent.mkdir(parents=True, exist_ok=True)

    @classmethod
    def write(cls, path: Path, record: _Record, members: Mapping[str, bytes]) -> Self:
        cls.check_destination(path)
        checksums = {name: _checksum(content) for name, content in members.items()}
        # A record that was read from an earlier format is in today's by now.
        changes = {"checksums": checksums, "format_version": cls.format_version}
        fields = record.model_copy(update=changes).model_dump(mode="json")
        text = json.dumps({**fields, _SEAL: _seal(fields)}, indent=1) + "\n"
        try:
            outdated = list(cls._read_record(path).checksums) if cls.holds(path) else []
        except EdgedeckError:
            outdated = []
        write_folder(path, {**members, f"{cls.kind}.json": text.encode()}.items(), outdated)
        return cls.open(path)

    def read(self, member: str) -> bytes:
        """A member's bytes. Read here, not by a runtime, so that any path works."""
        path = self.path / member
        if not path.is_file():
            raise self._damaged(self.path, f"{member} is missing")
        content = path.read_bytes()
        if _checksum(content) != self.record.checksums.get(member):
            raise self._damaged(self.path, f"{member} doesn't match its checksum")
        return content

    @classmethod
    def _read_record(cls, path: Path) -> StoredRecord:
        file = path / f"{cls.kind}.json"
        if file.stat().st_size > _RECORD_LIMIT:
            raise cls._damaged(path, f"{file.name} is over {_RECORD_LIMIT // 2**20} MB")
        try:
            fields = json.loads(file.read_bytes())
        except (ValueError, RecursionError) as error:
            raise cls._damaged(path, f"{file.name} isn't valid JSON") from error
        version = fields.get("format_version") if isinstance(fields, dict) else None
        if not isinstance(version, int) or version < 1:
            raise cls._damaged(path, f"{file.name} has no format version")
        check_version(path, cls.kind, version, cls.format_version)
        with schema_errors(f"{file}: this {cls.kind} is damaged. Copy it again."):
            record = cls.schema.model_validate(migrate(fields))
        if fields.pop(_SEAL, None) != _seal(fields):
            raise cls._damaged(path, f"{file.name} doesn't match its checksum")
        return record

    @classmethod
    def _damaged(cls, path: Path, cause: str) -> EdgedeckError:
        return EdgedeckError(f"{path}: this {cls.kind} is damaged: {cause}. Copy it again.")


def _checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _seal(fields: Mapping[str, object]) -> str:
    """Guards the thresholds as the checksums guard the weights. Blind to layout and line ends."""
    return _checksum(json.dumps(fields, sort_keys=True).encode())
