"""Stores a scan's findings beside its reports, so that they can be reissued without a model."""

import hashlib
import json
from functools import cached_property
from pathlib import Path
from typing import Any, Self

import numpy as np
from pydantic import BaseModel

from edgedeck.core.arrays import npz_bytes
from edgedeck.core.errors import EdgedeckError, check_version, decoding
from edgedeck.scan.cracks.result import Crack
from edgedeck.scan.deck.findings import DeckFindings
from edgedeck.scan.folder import SUMMARY, findings_file
from edgedeck.scan.inputs import FINDINGS
from edgedeck.scan.result import Summary
from edgedeck.scan.review_record import Unmatched
from edgedeck.sensors.survey.record import Survey

FORMAT_VERSION = 1


class Findings(BaseModel):
    """Holds everything that a scan found, before any review.

    It is stored as an .npz file. The member `record` holds JSON, in which each array is replaced by
    the name of the member that stores it.
    """

    format_version: int = FORMAT_VERSION
    summary: Summary
    """The summary, without the deck and the review."""
    survey: Survey
    """The survey, whose paths are stored as absolute paths."""
    is_named: bool
    """Whether the user named the survey. Otherwise it has the name of its folder."""
    sources: dict[str, str]
    """The path of each photo and radar line at the time of the scan, by its name in the report."""
    previews: dict[str, dict[str, bytes]]
    """JPEG previews of the photos with the most marked area, by photo name and then by kind."""
    deck: DeckFindings | None
    starter: str | None
    """The digest of the survey.toml that the scan wrote, if it did."""
    digests: dict[str, str] = {}
    """The SHA-256 of each source by name, and of earlier sources that the review still names."""
    measured: dict[str, list[Crack]] = {}
    """For photos that got their first scale in the review, their cracks at 1 mm a pixel."""
    origins: dict[str, list[Unmatched]] = {}
    """For each finding that inherited a verdict in a rescan, the findings that were judged."""

    @cached_property
    def fingerprint(self) -> str:
        """A short hash of everything that the ids depend on.

        An identical rescan has the same one.
        """
        parts: list[Any] = [
            [photo.photo, self.digests.get(photo.photo)]
            + [[crack.id, crack.length_mm, crack.paths[0][0]] for crack in photo.cracks]
            for photo in self.summary.photos
        ]
        arrays: list[Any] = []
        if deck := self.deck:
            settings = self.survey.settings
            parts += [settings.defects_look, *(line.result.file for line in deck.lines)]
            arrays += [settings.suspect_db, settings.contrast_c, settings.line_width or 0]
            arrays += [deck.deck.edge, *(area.outline for area in self.survey.exclude)]
            arrays += [] if deck.contrast is None else [deck.contrast]
            for line in deck.lines:
                arrays += [line.offset_m, line.picks.station_m, line.picks.level_db]
                arrays += [line.predictions.get("called", 0)]
        checksum = hashlib.sha256(json.dumps(parts).encode())
        for array in arrays:
            checksum.update(np.asarray(array, "<f4").tobytes())
        return checksum.hexdigest()[:16]

    def to_bytes(self) -> bytes:
        arrays: dict[str, Any] = {}

        def stored(value: Any) -> Any:
            if isinstance(value, Path):
                return str(value.resolve())
            is_bytes = isinstance(value, bytes)
            arrays[key := str(len(arrays))] = np.frombuffer(value, np.uint8) if is_bytes else value
            return {"/member": key, "/is_bytes": is_bytes}

        fields = self.model_dump() | {"survey": self.survey.model_dump(exclude_defaults=True)}
        record = json.dumps(fields, default=stored).encode()
        return npz_bytes({"record": np.frombuffer(record, np.uint8), **arrays})

    @classmethod
    def read(cls, folder: Path) -> Self:
        """Read the findings of the scan in a folder.

        Raises:
            EdgedeckError: If they are missing, damaged, or of a newer format.
        """
        if not (path := findings_file(folder)):
            if (folder / SUMMARY).is_file():
                raise EdgedeckError(
                    f"{folder}: lacks {FINDINGS}. Copy it from the original folder, where its "
                    f"name may start with a dot, or scan the files again with --out {folder}."
                )
            raise EdgedeckError(f"{folder}: isn't a scan's folder, which holds {SUMMARY}.")
        with decoding(path), path.open("rb") as file, np.load(file) as members:

            def restored(value: dict[str, Any]) -> Any:
                if "/member" not in value:
                    return value
                array = members[value["/member"]]
                return array.tobytes() if value["/is_bytes"] else array

            fields = json.loads(members["record"].tobytes(), object_hook=restored)
            check_version(folder, "scan", fields["format_version"], FORMAT_VERSION)
            # A name that was taken from a folder may not be valid text.
            name = fields["survey"].pop("name", "Deck")
            findings = cls.model_validate(fields)
        findings.survey = findings.survey.model_copy(update={"name": name})
        return findings
