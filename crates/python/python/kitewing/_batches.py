"""Many puzzles at once: on all cores, in order, and in flat memory."""

import os
from collections.abc import Iterable, Iterator
from typing import Any, TypeAlias, TypeVar, Unpack

from ._data import Result
from ._errors import Error, InputError, OnError, report
from ._generating import Generated
from ._native import Job
from ._options import RateOptions, encode, thread_count, whole_number
from ._position import Position, Puzzle, as_position
from ._rating import Rating
from ._requests import SearchOptions
from ._results import Count, Hit, Path
from ._threads import run_all

R = TypeVar("R", bound=Result)
Numbered: TypeAlias = tuple[int, Position]


def check_many(
    puzzles: Iterable[Puzzle],
    *,
    limit: int = 2,
    threads: int | None = None,
    on_error: OnError = None,
) -> Iterator[Count]:
    """`check` for each puzzle."""
    return _results(Count, Job.check(whole_number("limit", limit, 1)), puzzles, threads, on_error)


def solve_many(
    puzzles: Iterable[Puzzle],
    *,
    threads: int | None = None,
    on_error: OnError = None,
    **options: Unpack[SearchOptions],
) -> Iterator[Path]:
    """`solve` for each puzzle."""
    return _results(Path, Job.solve(encode(options)), puzzles, threads, on_error)


def rate_many(
    puzzles: Iterable[Puzzle],
    *,
    threads: int | None = None,
    on_error: OnError = None,
    **options: Unpack[RateOptions],
) -> Iterator[Rating]:
    """`rate` for each puzzle. Threads with none of their own help with a very hard one."""
    return _results(Rating, Job.rate(encode(options)), puzzles, threads, on_error)


def hunt(
    query: str,
    puzzles: Iterable[Puzzle],
    *,
    along_path: bool = False,
    by: str | None = None,
    threads: int | None = None,
    on_error: OnError = None,
    **options: Unpack[SearchOptions],
) -> Iterator[Hit]:
    """The positions that match a query, such as `aligned-pair-exclusion cells>=6`.

    It searches where the basics first stall, or with `along_path` wherever they do. `by` names
    the measure that picks among the matching steps of one position.
    """
    job = Job.hunt(query, along_path, by, encode(options))
    return hits(outcomes(job, numbered(puzzles, on_error), thread_count(threads), on_error))


def distinct(puzzles: Iterable[Puzzle]) -> Iterator[Position]:
    """The first of each set of puzzles that are the same up to symmetry. Memory grows with them."""
    seen: set[str] = set()
    for _, position in numbered(puzzles, None):
        form = str(position.canonical())
        if form not in seen:
            seen.add(form)
            yield position


def numbered(puzzles: Iterable[Puzzle], on_error: OnError) -> Iterator[Numbered]:
    """The readable puzzles, each after its number in the input or the seed."""
    if isinstance(puzzles, str | bytes | os.PathLike | Position):
        raise TypeError("expected many puzzles: use a list, kitewing.read or kitewing.parse")
    if isinstance(puzzles, Generated):
        return zip(puzzles.numbers, puzzles, strict=True)
    return _readable(enumerate(puzzles, 1), on_error)


def outcomes(
    job: Job, puzzles: Iterable[Numbered], threads: int | None, on_error: OnError
) -> Iterator[tuple[int, Position, Any]]:
    for (number, position), outcome in run_all(job, puzzles, lambda it: it[1]._board, threads):
        if isinstance(outcome, Error):
            report(outcome, on_error, number)
        else:
            yield number, position, outcome


def hits(catches: Iterable[tuple[int, Position, list[str]]]) -> Iterator[Hit]:
    for number, position, catch in catches:
        for text in catch:
            yield Hit(f'{{"number":{number},{text.removeprefix("{")}', position)


def _readable(puzzles: Iterable[tuple[int, Puzzle]], on_error: OnError) -> Iterator[Numbered]:
    for number, puzzle in puzzles:
        try:
            position = as_position(puzzle)
        except Error as error:
            report(error, on_error, number)
        except TypeError as error:  # Such as a table's missing value.
            report(InputError("no-puzzle", str(error)), on_error, number)
        else:
            yield number, position


def _results(
    kind: type[R], job: Job, puzzles: Iterable[Puzzle], threads: int | None, on_error: OnError
) -> Iterator[R]:
    done = outcomes(job, numbered(puzzles, on_error), thread_count(threads), on_error)
    return (kind(text, position) for _, position, text in done)
