"""Manages the review of one scan.

Each step reads `review.toml`, and saves its change to that file before the page is told that the
step succeeded.
"""

from pathlib import Path
from threading import RLock

from edgedeck.core.claims import claimed
from edgedeck.core.errors import EdgedeckError
from edgedeck.core.files import write_file
from edgedeck.report.scan_page import render_files
from edgedeck.review.history import Done
from edgedeck.review.snapshot import Snapshot
from edgedeck.review.steps import Step
from edgedeck.scan.corrections.file import Editor, ReviewFile
from edgedeck.scan.corrections.scaling import with_cracks_measured
from edgedeck.scan.findings import Findings
from edgedeck.scan.folder import findings_file, unhide_findings
from edgedeck.scan.inputs import FINDINGS
from edgedeck.scan.issuing import Memo, read_scan, reissue


class Outdated(EdgedeckError):
    """The page acted on a state that has changed since, so its ids may mean something else."""


class Session:
    """A scan under review, which is reloaded whenever its files change on disk.

    The page sends a `version` and a `revision` with each change. The version identifies the scan,
    and changes if the deck is scanned again. The revision counts changes to the review or findings.
    """

    _now: Snapshot
    _shown: Snapshot | None
    """The newest snapshot whose findings the page may have listed. Steps are checked against it."""
    _stamp: int | None

    def __init__(self, folder: Path) -> None:
        self.folder, self._lock, self._revision = folder, RLock(), 0
        self._adopt(*read_scan(folder), Memo())
        self._stamp = _stamp(folder)

    def now(self, version: str | None = None) -> Snapshot:
        """Return a snapshot of the scan and its review as they are on disk now.

        Raises:
            Outdated: If a `version` is given, and the deck has since been scanned again.
        """
        with self._lock:
            if (stamp := _stamp(self.folder)) != self._stamp:
                self._adopt(*read_scan(self.folder), Memo())
                self._stamp = stamp
            elif ReviewFile.text_in(self.folder) != self._now.file.text:
                file = ReviewFile.of(self.folder)
                findings = with_cracks_measured(self._now.findings, file.review, self.folder)
                self._adopt(findings, file, self._now.memo)
            if version not in (None, self._now.version):
                raise Outdated("The deck was scanned again, and the page now shows that scan.")
            return self._now

    def computed(self, version: str | None = None) -> Snapshot:
        """Return the current snapshot, with its quantities computed.

        The lock isn't held during the computation, so steps can be saved in the meantime.
        """
        now = self.now(version)
        now.result()
        now.file.prepare_to_edit()
        with self._lock:
            if now is self._now:
                self._shown = now
        return now

    def take(self, step: Step, version: str, revision: int) -> tuple[int, Done]:
        """Apply a step to the review, and save it.

        Args:
            step: The inspector's action.
            version: The version of the scan that the page was showing.
            revision: The revision that the page was showing.

        Returns:
            The new revision, and a description of what the step did.

        Raises:
            Outdated: If the review or the scan has changed since that revision.
            EdgedeckError: If the step is invalid or can't be written. The review is then unchanged.
        """
        with self._lock, claimed(self.folder):
            before = self._at(version, revision)
            editor = Editor(before.file, before.findings.fingerprint)
            done, file = step.apply(editor, self._shown or before), editor.done()
            if file is not before.file:
                findings = with_cracks_measured(before.findings, file.review, self.folder)
                unhide_findings(self.folder)
                # Save newly measured cracks, so that their ids survive the loss of the photo.
                if findings is not before.findings:
                    write_file(self.folder / FINDINGS, findings.to_bytes())
                    self._stamp = _stamp(self.folder)
                before.history.record(before.file.text, file.text, done)
                self._save(findings, file)
                if file.review.scale != before.file.review.scale:
                    self._shown = None
            return self._revision, done

    def undo(self, version: str, revision: int) -> tuple[int, Done]:
        """Undo the last step, and return the new revision and what that step had done.

        Raises:
            Outdated: If the review or the scan has changed since `revision`.
            EdgedeckError: If there is no step to undo.
        """
        with self._lock, claimed(self.folder):
            now = self._at(version, revision)
            if not (last := now.history.last(now.file.text)):
                raise EdgedeckError("There is no step to undo.")
            self._save(now.findings, ReviewFile(now.file.path, last.text_before))
            self._shown = None
            now.history.forget(last)
            return self._revision, last.done

    def issue(self, version: str, revision: int) -> tuple[int, Done]:
        """Write the reports, and return the revision and a message for the page.

        The message names the copies that were kept of earlier outputs that someone may have edited.

        Raises:
            Outdated: If the review or the scan has changed since `revision`.
        """
        self._at(version, revision)
        _, kept = reissue(self.folder, render_files, {})
        notices = [
            f"The earlier {copy.name} may hold changes, and is kept as {copy}." for copy in kept
        ]
        return revision, Done(" ".join(["The reports are issued.", *notices[:3]]))

    def _at(self, version: str, revision: int) -> Snapshot:
        """Return the current snapshot, or raise `Outdated` if it isn't at this revision."""
        if (now := self.now(version)).revision != revision:
            raise Outdated(
                "The review was changed in another tab or by hand. The page now shows that change."
            )
        return now

    def _adopt(self, findings: Findings, file: ReviewFile, memo: Memo) -> None:
        """Make findings and a review that were read from disk the current snapshot.

        The result is computed first, so a review that names an unknown id raises an error and
        leaves the session unchanged.
        """
        now = Snapshot(self.folder, self._revision + 1, findings, file, memo)
        now.result()
        self._now, self._shown, self._revision = now, now, now.revision

    def _save(self, findings: Findings, file: ReviewFile) -> None:
        write_file(file.path, file.text.encode())
        self._revision += 1
        self._now = Snapshot(self.folder, self._revision, findings, file, self._now.memo)


def _stamp(folder: Path) -> int | None:
    path = findings_file(folder)
    return path.stat().st_mtime_ns if path else None
