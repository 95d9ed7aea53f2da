"""What recipes and profiles share: a versioned TOML file, built in or the user's own."""

from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict

from edgedeck.core.errors import EdgedeckError, check_version
from edgedeck.core.files import read_toml


class StrictTable(BaseModel):
    """Refuses a key that it doesn't know, and a value of another type."""

    model_config = ConfigDict(frozen=True, extra="forbid", strict=True, allow_inf_nan=False)


def built_in(folder: str) -> dict[str, Path]:
    """The files that ship in a folder, by name. A checkout has it beside the package."""
    package = Path(__file__).parents[1]
    home = package / folder if (package / folder).is_dir() else package.parent / folder
    return {path.stem: path for path in sorted(home.glob("*.toml"))}


def read_settings(kind: str, folder: str, name: str, newest: int) -> tuple[Path, dict[str, Any]]:
    """The file and the fields of a built-in name or a path. Letter case means nothing in them."""
    known = built_in(folder)
    path = known.get(name.lower(), Path(name))
    if not path.is_file():
        raise EdgedeckError(
            f"{path}: no such {kind}. Give a TOML file, or a built-in name: {', '.join(known)}."
        )
    fields = read_toml(path, lower_case=True)
    check_version(path, kind, fields.get("format_version"), newest)
    return path, fields
