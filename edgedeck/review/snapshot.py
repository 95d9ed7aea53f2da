"""Holds the state of a scan and its review at one revision."""

import hashlib
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from threading import Lock

from edgedeck.review.history import History
from edgedeck.scan.corrections.file import ReviewFile
from edgedeck.scan.corrections.result import Listed
from edgedeck.scan.cracks.result import PhotoResult
from edgedeck.scan.findings import Findings
from edgedeck.scan.issuing import Memo, reviewed, reviewed_photo
from edgedeck.scan.result import ScanResult


class NotFound(Exception):
    """The scan has no page, scene or picture at the requested address."""


@dataclass
class Snapshot:
    """A scan's findings and its review at one revision.

    The quantities are computed on first use, so that saving a step never waits for them.
    """

    folder: Path
    revision: int
    """A counter that rises with each change to the review or findings, from the page or not."""
    findings: Findings
    file: ReviewFile
    memo: Memo
    """A cache of partial results, shared by all snapshots of the same scan."""
    _result: ScanResult | None = None
    _lock: Lock = field(default_factory=Lock)

    @cached_property
    def version(self) -> str:
        """An identifier of this scan, which changes when the deck is scanned again."""
        named = self.findings.fingerprint + self.findings.summary.created
        return hashlib.sha256(named.encode()).hexdigest()[:16]

    @property
    def history(self) -> History:
        return History(self.folder, self.version)

    def result(self) -> ScanResult:
        """Return the scan with the review applied, computing it on the first call."""
        with self._lock:
            self._result = self._result or reviewed(self.findings, self.file, self.memo)
            return self._result

    def photo(self, index: int) -> tuple[PhotoResult, PhotoResult]:
        """Return one photo's result before and after corrections, computing nothing else."""
        return reviewed_photo(self.scanned_photo(index), self.findings, self.file.review, self.memo)

    def scanned_photo(self, index: int) -> PhotoResult:
        """Return one photo's result as the scan found it, or raise `NotFound`."""
        if index >= len(photos := self.findings.summary.photos):
            raise NotFound
        return photos[index]

    def loose_ends(self) -> dict[str, Listed]:
        """Return the corrections that match nothing in the scan, which the page calls loose ends.

        Their keys stay the same when other steps are taken.
        """
        unmatched = (e for e in self.result().summary.review.unmatched if isinstance(e, Listed))
        return {
            "U" + hashlib.sha256(f"{each.table} {each.entry!r}".encode()).hexdigest()[:12]: each
            for each in unmatched
        }
