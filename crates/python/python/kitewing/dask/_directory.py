"""The directory that a run fills."""

import os
import pathlib

import pyarrow as pa
import pyarrow.parquet as pq

from .._errors import Error, invalid
from ._tasks import METADATA_KEY


class Directory:
    """Numbered parts, each whole or absent, and a mark once they are all there.

    Readers of Parquet pass over names that start with a dot or an underscore.
    """

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = pathlib.Path(path)
        self.path.mkdir(parents=True, exist_ok=True)
        self._mark = self.path / "_SUCCESS"
        self._unclaimed = {it for it in self.path.iterdir() if it.name[0] not in "._"}
        for file in self._unclaimed:
            if not file.match("part-*.parquet"):
                raise self._foreign(file)

    def has(self, index: int, label: bytes) -> bool:
        """Whether an earlier try at the same run wrote this part."""
        file = self._file(index)
        if file not in self._unclaimed:
            return False
        try:
            metadata = pq.read_schema(file).metadata or {}
        except pa.ArrowInvalid:
            raise self._foreign(file) from None
        if metadata.get(METADATA_KEY) != label:
            raise self._foreign(file)
        self._unclaimed.remove(file)
        return True

    def write(self, index: int, content: bytes) -> None:
        self._mark.unlink(missing_ok=True)
        file = self._file(index)
        draft = file.with_name(f".{file.name}.draft")
        try:
            with draft.open("wb") as opened:
                opened.write(content)
                opened.flush()
                os.fsync(opened.fileno())
            draft.replace(file)
        finally:
            draft.unlink(missing_ok=True)

    def finish(self) -> None:
        if self._unclaimed:
            raise self._foreign(min(self._unclaimed))
        self._mark.touch()

    def _file(self, index: int) -> pathlib.Path:
        return self.path / f"part-{index:08}.parquet"

    @staticmethod
    def _foreign(file: pathlib.Path) -> Error:
        return invalid(f"{file} is not from this run: choose an empty directory")
