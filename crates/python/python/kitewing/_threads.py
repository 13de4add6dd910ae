"""Runs the engine on its own threads, and brings the outcomes back in order."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Any, TypeVar

from ._errors import Error
from ._native import Job, Pool, Ticket
from ._options import whole_number
from ._position import Position

Item = TypeVar("Item")

# A chunk is sized to take about this long, so that results flow and memory stays flat.
CHUNK_SECONDS = 0.03
LARGEST_CHUNK = 16_384
CHUNKS_AHEAD = 8
MOST_THREADS = 4096


def thread_count(threads: int | None) -> int | None:
    return None if threads is None else whole_number("threads", threads, 1, MOST_THREADS)


def run_one(job: Job, position: Position) -> str:
    """The JSON for one position. It too runs on another thread, so that Ctrl-C is heard."""
    pool = Pool(1)
    try:
        (outcome,), _ = pool.search(job, [position._board]).wait()
    finally:
        pool.close()
    if isinstance(outcome, Error):
        raise outcome
    return str(outcome)


def run_all(
    items: Iterable[Item], submit: Callable[[Pool, list[Item]], Ticket], threads: int | None
) -> Iterator[tuple[Item, Any]]:
    """Each item with its outcome. If `items` raises, so does this, after the earlier outcomes."""
    raised: list[Exception] = []
    source = _until_it_raises(items, raised)
    pending: deque[tuple[list[Item], Ticket]] = deque()
    pool = Pool(threads)
    size = pool.threads()
    try:
        while True:
            while len(pending) < CHUNKS_AHEAD and (chunk := list(islice(source, size))):
                pending.append((chunk, submit(pool, chunk)))
            if not pending:
                break
            chunk, ticket = pending.popleft()
            outcomes, seconds = ticket.wait()
            fitting = int(len(chunk) * CHUNK_SECONDS / max(seconds, 1e-6))
            size = max(pool.threads(), min(fitting, 2 * size, LARGEST_CHUNK))
            yield from zip(chunk, outcomes, strict=True)
    finally:
        pool.close()
    if raised:
        raise raised[0]


def _until_it_raises(items: Iterable[Item], raised: list[Exception]) -> Iterator[Item]:
    try:
        yield from items
    except Exception as exception:
        raised.append(exception)
