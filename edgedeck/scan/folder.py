"""A scan's folder: which files in it are the scan's, and how all of them change at once."""

import json
import os
import shutil
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from edgedeck.core.errors import EdgedeckError
from edgedeck.core.files import check_ours, rename, write_file
from edgedeck.scan.inputs import ENDINGS, REVIEW_FILE, WHOLE_SCAN

SUMMARY, FINDINGS = "summary.json", ".edgedeck-findings.npz"

_DRAFTS, _BEFORE = ".edgedeck-drafts", ".edgedeck-before"


class ScanFolder:
    """New files wait among the `drafts` until `publish`, so the folder is always of one scan."""

    def __init__(self, path: Path, for_report: bool = False) -> None:
        """A report has drafts of its own, and leaves those of an unfinished rescan alone."""
        self.path, self.drafts = path, path / (_DRAFTS + "-report" * for_report)
        if (path / _DRAFTS / FINDINGS).exists() and (old := path / _BEFORE / REVIEW_FILE).exists():
            rename(old, path / REVIEW_FILE)  # A kill left it in the ids of unpublished findings.
        for name in WHOLE_SCAN[:2]:
            check_ours(path / name)
        self._earlier = _listed_in(path / SUMMARY)

    def check_free(self, names: Iterable[str]) -> None:
        """Refuses to replace a file that the earlier scan doesn't list as its own."""
        for name in sorted(set(names) - self._earlier - set(WHOLE_SCAN[:2])):
            if os.path.lexists(self.path / name):
                raise EdgedeckError(
                    f"{self.path / name}: wasn't written by edgedeck, and a scan would replace it. "
                    "Move it, or name another place."
                )

    def lists(self, name: str) -> bool:
        """Whether the earlier scan wrote a file of that name."""
        return name in self._earlier

    def latest(self, name: str) -> Path:
        """A file's draft, or else the one that is published."""
        return self.drafts / name if (self.drafts / name).is_file() else self.path / name

    def publish(self, files: Mapping[str, bytes], pictures: Iterable[str]) -> None:
        """Puts these files and the pictures' drafts in place of all of the earlier scan's.

        If one can't be changed, as when a spreadsheet has it open, all are put back.
        """
        for name, content in files.items():
            write_file(self.drafts / name, content)
        # The summary leads, since it is what marks the other files as a scan's.
        names = [*sorted(files, key=lambda name: name != SUMMARY), *pictures]
        outdated = [n for n in sorted(self._earlier - set(names)) if (self.path / n).is_file()]
        drafted = [name for name in names if (self.drafts / name).is_file()]
        before, changed = self.path / _BEFORE, []
        shutil.rmtree(before, ignore_errors=True)
        try:
            for name in (*outdated, *drafted):
                self._replace(name, before / name, remove=name in outdated)
                changed.append(name)
        except BaseException:
            for name in reversed(changed):
                if name in drafted:
                    rename(self.path / name, self.drafts / name)
                if (before / name).exists():
                    rename(before / name, self.path / name)
            shutil.rmtree(before, ignore_errors=True)
            raise
        for folder in (before, self.drafts):
            shutil.rmtree(folder, ignore_errors=True)
        for subfolder in {p for name in outdated for p in Path(name).parents[:-1]}:
            with suppress(OSError):  # It isn't empty.
                os.removedirs(self.path / subfolder)

    def _replace(self, name: str, copy: Path, remove: bool) -> None:
        path = self.path / name
        for each in (path, copy):
            each.parent.mkdir(parents=True, exist_ok=True)
        if remove:
            return rename(path, copy, named=path)
        if path.is_file():
            try:
                copy.hardlink_to(path)
            except OSError:  # A memory card has no links.
                shutil.copyfile(path, copy)
        return rename(self.drafts / name, path)


def _listed_in(summary: Path) -> set[str]:
    """The files that a summary names, of those that a scan can have written."""
    with suppress(OSError, ValueError, KeyError, TypeError, AttributeError):
        fields = json.loads(summary.read_bytes())
        pictures = {
            name
            for photo in fields["photos"]
            for name in photo["files"].values()
            if name.endswith(tuple(ENDINGS.values()))
            and not (Path(name).anchor or ".." in Path(name).parts)
        }
        return pictures | set(fields["files"]) & set(WHOLE_SCAN)
    return set()
