"""What a worker does: one stretch of puzzles in, one Parquet file out."""

import hashlib
import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import TypeAlias

import pyarrow as pa
import pyarrow.parquet as pq

from .._batches import Numbered, hits, numbered, outcomes
from .._errors import Error, OnError, invalid
from .._generating import Generated
from .._native import VERSION, Job
from .._position import Puzzle
from .._rating import Rating
from .._results import Path
from . import _tables

FORMAT_VERSION = 1
METADATA_KEY = b"kitewing"

Part: TypeAlias = Generated | list[Numbered]


def split(puzzles: Iterable[Puzzle], size: int, on_error: OnError) -> Iterator[Part]:
    """Stretches of the puzzles. There is always one, so that no puzzles still make a table."""
    if isinstance(puzzles, Generated):
        yield from (puzzles[start : start + size] for start in range(0, len(puzzles) or 1, size))
        return
    source = numbered(puzzles, on_error)
    yield list(islice(source, size))
    while part := list(islice(source, size)):
        yield part


@dataclass(frozen=True)
class Task:
    """A command, with the arguments of its native job."""

    command: str
    arguments: tuple[object, ...] = ()
    release: str = VERSION

    def __post_init__(self) -> None:
        # A wrong option is refused before any cluster is started.
        if self.command != "generate":
            self._job()

    def label(self, part: Part) -> bytes:
        """What a file says of itself. Two files with the same label have the same rows."""
        if isinstance(part, Generated):
            numbers = [part.numbers.start, part.numbers.stop, part.numbers.step]
            puzzles: object = {"seed": part.seed, "recipe": part.recipe, "numbers": numbers}
        else:
            listing = json.dumps([(number, str(it), it.name) for number, it in part])
            puzzles = {"sha256": hashlib.sha256(listing.encode()).hexdigest()}
        label = {"version": FORMAT_VERSION, **vars(self), "puzzles": puzzles}
        return json.dumps(label, sort_keys=True).encode()

    def run(self, part: Part, label: bytes) -> tuple[bytes, list[Error]]:
        """The file, and the errors of the puzzles that it lacks."""
        if self.release != VERSION:
            raise invalid(f"a worker has Kitewing {VERSION}, and the client {self.release}")
        errors: list[Error] = []
        schema = pa.schema(_tables.COLUMNS[self.command], metadata={METADATA_KEY: label})
        rows, tables = self._rows(part, errors), [schema.empty_table()]
        # Rows take far more room as Python's objects than in a table.
        while some := list(islice(rows, 100)):
            tables.append(pa.Table.from_pylist(some, schema))
        file = pa.BufferOutputStream()
        pq.write_table(pa.concat_tables(tables), file, compression="zstd")
        return file.getvalue().to_pybytes(), errors

    def _job(self) -> Job:
        job: Job = getattr(Job, self.command)(*self.arguments)
        return job

    def _rows(self, part: Part, errors: list[Error]) -> Iterator[_tables.Row]:
        # The cluster has a task for each of its threads, so a task takes just one.
        puzzles: Iterable[Numbered]
        if isinstance(part, Generated):
            puzzles = list(zip(part.numbers, part._make(part.numbers, 1), strict=True))
        else:
            puzzles = part
        if self.command == "generate":
            return (_tables.puzzle_row(*puzzle) for puzzle in puzzles)
        done = outcomes(self._job(), puzzles, 1, errors.append)
        if self.command == "rate":
            return (_tables.rating_row(number, Rating(text, it)) for number, it, text in done)
        if self.command == "solve":
            return (_tables.path_row(number, Path(text, it)) for number, it, text in done)
        return map(_tables.hit_row, hits(done))
