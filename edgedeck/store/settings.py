"""Recipes and profiles are versioned TOML files, which this module finds and reads."""

from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict

from edgedeck.core.errors import EdgedeckError, check_version
from edgedeck.core.files import read_toml


class StrictTable(BaseModel):
    """This is the base class of TOML tables. It rejects unknown keys and wrong types."""

    model_config = ConfigDict(frozen=True, extra="forbid", strict=True, allow_inf_nan=False)


def built_in(folder: str) -> dict[str, Path]:
    """Return the built-in TOML files of a folder, keyed by name.

    The folder is inside an installed package, and beside the package in a source checkout.
    """
    package = Path(__file__).parents[1]
    home = package / folder if (package / folder).is_dir() else package.parent / folder
    return {path.stem: path for path in sorted(home.glob("*.toml"))}


def read_settings(kind: str, folder: str, name: str, newest: int) -> tuple[Path, dict[str, Any]]:
    """Find and parse a recipe or profile. Keys, values and built-in names are case-insensitive.

    Args:
        kind: "recipe" or "profile", for error messages.
        folder: The folder of the built-in files.
        name: A built-in name, or the path of a TOML file.
        newest: The newest supported format version.

    Returns:
        The file's path, and its fields in lower case.

    Raises:
        EdgedeckError: If the file is missing, isn't valid TOML or has a newer format.
    """
    known = built_in(folder)
    path = known.get(name.lower(), Path(name))
    if not path.is_file():
        raise EdgedeckError(
            f"{path}: no such {kind}. Give a TOML file, or a built-in name: {', '.join(known)}."
        )
    fields = read_toml(path, lower_case=True)
    check_version(path, kind, fields.get("format_version"), newest)
    return path, fields
