"""Runs and bundles share one layout: a folder of member files and a JSON record.

The record holds a checksum of each member, and one of its own fields.
"""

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
_CHECKSUM_KEY = "record_checksum"
_RECORD_LIMIT = 256 * 2**20


class StoredRecord(ModelSpec):
    """These are the fields that `run.json` and `bundle.json` share."""

    format_version: int
    edgedeck_version: str = VERSION
    created: AwareDatetime = Field(default_factory=lambda: datetime.now(UTC))
    statistics: dict[str, JsonValue] = Field(default_factory=dict)
    """Statistics of the training inputs, used to detect out-of-distribution inputs."""
    checksums: dict[MemberName, str] = Field(default_factory=dict)

    @property
    def spec(self) -> ModelSpec:
        return ModelSpec(**{name: getattr(self, name) for name in ModelSpec.model_fields})


_Record = TypeVar("_Record", bound=StoredRecord)


@dataclass(frozen=True)
class StoredFolder(Generic[_Record]):
    """This is a run or bundle whose record is valid and whose files matched their checksums."""

    kind: ClassVar[str]
    schema: ClassVar[type[StoredRecord]]
    format_version: ClassVar[int]

    path: Path
    record: _Record
    file: Path | None = None
    """The user's model file, if this is a temporary folder that wraps one."""
    copy_of: Path | None = None
    """The built-in folder, if this is a temporary copy of one."""

    @property
    def name(self) -> str:
        """The folder's name in messages and reports."""
        return f"built-in {self.argument}" if self.is_built_in else self.argument

    @property
    def argument(self) -> str:
        """The built-in name or path that selects this folder on the command line."""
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
        """Return whether `path` has this kind of record, after recovering an interrupted write."""
        recover(path)
        return (path / f"{cls.kind}.json").is_file()

    @classmethod
    def built_in(cls) -> dict[str, Path]:
        return {path.parent.name: path for path in sorted(_PRETRAINED.glob(f"*/{cls.kind}"))}

    @classmethod
    def open(cls, name: str | Path) -> Self:
        """Open a stored folder and verify its checksums.

        Args:
            name: A built-in name, or the path of a folder or of its JSON record. Only a string can
                be a built-in name.

        Raises:
            EdgedeckError: If the folder is missing, is damaged or has a newer format.
        """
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
        """Open the named folder, or else the newest one of each task.

        If no name is given and the default folder has none, the built-in ones are opened.
        """
        if name is not None:
            return [cls.open(name)]
        return list(cls.newest().values()) or list(map(cls.open, _TASKS))

    @classmethod
    def newest(cls) -> dict[str, Self]:
        """Open the newest folder of each task under runs/ or bundles/, keyed by task."""
        parent = Path(f"{cls.kind}s")
        recover_all(parent)
        dated = [(cls._read_record(path), path) for path in parent.glob("[!.]*") if cls.holds(path)]
        newest = {
            record.task: path for record, path in sorted(dated, key=lambda pair: pair[0].created)
        }
        return {task: cls.open(path) for task, path in newest.items()}

    @classmethod
    @contextmanager
    def destination(cls, given: Path | None, stem: str) -> Iterator[Path]:
        """Lock the given output path, or else the next numbered one, such as runs/crack-2."""
        recover_all(parent := Path(f"{cls.kind}s"))
        with claimed_or_new(given, parent, stem) as path:
            cls.check_destination(path)
            yield path

    @classmethod
    def check_destination(cls, path: Path) -> None:
        """Reject an output path that holds something else, and create its parent folder."""
        if not cls.holds(path) or path.resolve() == Path.cwd():
            check_unused(path)
        path.resolve().parent.mkdir(parents=True, exist_ok=True)

    @classmethod
    def write(cls, path: Path, record: _Record, members: Mapping[str, bytes]) -> Self:
        """Write a record and its member files atomically, and open the result.

        Args:
            path: The folder. An existing one of the same kind is replaced.
            record: The record. Its checksums and format version are filled in here.
            members: The content of each file, by name.
        """
        cls.check_destination(path)
        checksums = {name: _checksum(content) for name, content in members.items()}
        # A record that was read from an earlier format has already been migrated.
        changes = {"checksums": checksums, "format_version": cls.format_version}
        fields = record.model_copy(update=changes).model_dump(mode="json")
        text = json.dumps({**fields, _CHECKSUM_KEY: _record_checksum(fields)}, indent=1) + "\n"
        try:
            outdated = list(cls._read_record(path).checksums) if cls.holds(path) else []
        except EdgedeckError:
            outdated = []
        write_folder(path, {**members, f"{cls.kind}.json": text.encode()}.items(), outdated)
        return cls.open(path)

    def read(self, member: str) -> bytes:
        """Return the content of a member file after verifying its checksum.

        Runtimes are given these bytes rather than a path, so that any path works.

        Raises:
            EdgedeckError: If the file is missing or doesn't match its checksum.
        """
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
        if fields.pop(_CHECKSUM_KEY, None) != _record_checksum(fields):
            raise cls._damaged(path, f"{file.name} doesn't match its checksum")
        return record

    @classmethod
    def _damaged(cls, path: Path, cause: str) -> EdgedeckError:
        return EdgedeckError(f"{path}: this {cls.kind} is damaged: {cause}. Copy it again.")


def _checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _record_checksum(fields: Mapping[str, object]) -> str:
    """Compute a checksum of a record's fields, such as its thresholds, ignoring JSON layout."""
    return _checksum(json.dumps(fields, sort_keys=True).encode())
