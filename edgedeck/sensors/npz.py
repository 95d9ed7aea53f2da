"""Open the arrays of an `.npz` file as memory maps, without unpickling anything."""

import shutil
import tempfile
import traceback
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tokenize import TokenError
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgedeck.core.errors import EdgedeckError
from edgedeck.sensors.table import as_label, check_names

SCAN_OUTPUTS = ("maps.npz", "edgedeck-findings.npz")
"""The files that a scan writes. A scan may lie among the data, and these aren't samples."""

Opener = Callable[[], NDArray[Any]]
"""A function that memory-maps an array afresh on each call, so it doesn't stay in memory."""

_LIMIT_GB = 32


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """Yield a temporary folder to unpack arrays into.

    On an exception, the traceback's frames are cleared first. They may still hold a memory map, and
    Windows can't delete a mapped file.
    """
    with tempfile.TemporaryDirectory() as folder:
        try:
            yield Path(folder)
        except BaseException as error:
            cause: BaseException | None = error
            while cause:
                traceback.clear_frames(cause.__traceback__)
                cause = cause.__context__
            raise


def unpack_npz(
    path: Path, scratch: Path, required: Sequence[str], known: Sequence[str]
) -> dict[str, Opener]:
    """Unpack the known arrays of an `.npz` file to disk.

    Args:
        path: The `.npz` file.
        scratch: The folder to unpack into. It must exist for as long as the arrays are read.
        required: The names of the arrays that must be present.
        known: The names of all the arrays to unpack. Others are skipped.

    Returns:
        For each known array in the file, a function that opens it.

    Raises:
        EdgedeckError: If the file is damaged, or an array is missing, misnamed or too large.
    """
    try:
        with zipfile.ZipFile(path) as archive:
            names = [as_label(name.removesuffix(".npy")) for name in archive.namelist()]
            check_names(path, names, known, "array")
            if missing := [key for key in required if key not in names]:
                raise EdgedeckError(
                    f"{path}: has no {missing[0]!r}. It needs {', '.join(required)}."
                )
            arrays = {}
            for key, member in zip(names, archive.infolist(), strict=True):
                if key not in known:
                    continue
                if member.file_size > _LIMIT_GB * 2**30:
                    raise EdgedeckError(f"{path}: {key} is over {_LIMIT_GB} GB. Split the file.")
                file = scratch / str(known.index(key))
                with archive.open(member) as source, file.open("wb") as target:
                    shutil.copyfileobj(source, target)
                arrays[key] = _opener(file, f"{path}: {key}")
            return arrays
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise EdgedeckError(
            f"{path}: not a whole .npz file. Copy it again, or save it with numpy.savez."
        ) from error


def _opener(file: Path, field: str) -> Opener:
    def mapped() -> NDArray[Any]:
        try:
            return np.asarray(np.lib.format.open_memmap(file, mode="r"))
        except (ValueError, TokenError) as error:
            raise EdgedeckError(
                f"{field} is cut off, or holds Python objects, which are never unpickled. "
                "Save a plain array."
            ) from error

    return mapped
