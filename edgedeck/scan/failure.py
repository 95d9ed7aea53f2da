"""Records a file that could not be scanned."""

from typing import Self

from pydantic import BaseModel


class Failure(BaseModel):
    file: str
    photo: str
    """The same as `file`, even if the file isn't a photo."""
    error: str

    @classmethod
    def of(cls, name: str, error: str) -> Self:
        return cls(file=name, photo=name, error=error)
