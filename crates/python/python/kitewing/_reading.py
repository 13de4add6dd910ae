"""Puzzles from files and from text."""

import io
import os
import pathlib
from collections.abc import Iterator
from typing import IO, Any

from ._errors import Error, OnError, ScanWarning, report, warn
from ._native import Reader
from ._position import Position, warn_of_rules
from ._requests import Layout

CHUNK_BYTES = 1 << 16


def read(
    file: str | os.PathLike[str] | IO[bytes] | IO[str],
    *,
    format: str | None = None,
    layout: Layout | None = None,
    on_error: OnError = None,
) -> Iterator[Position]:
    """Streams the puzzles of a file, given as a path or open, in any format and encoding.

    A picture gives one puzzle, and a `ScanWarning` if it is unsure. `scan` tells more of it.

    A record that cannot be read raises an `InputError`, or goes to `on_error` and is skipped.
    """
    return _positions(Reader(_chunks(file), format, layout), on_error)


def parse(
    text: str | bytes,
    *,
    format: str | None = None,
    layout: Layout | None = None,
    on_error: OnError = None,
) -> list[Position]:
    """The puzzles in a text, as `read` finds them in a file."""
    file = io.BytesIO(text.encode() if isinstance(text, str) else text)
    return list(read(file, format=format, layout=layout, on_error=on_error))


def _positions(reader: Reader, on_error: OnError) -> Iterator[Position]:
    for item in reader:
        if isinstance(item, Error):
            report(item, on_error)
        else:
            board, name, warnings = item
            warn_of_rules(board)
            for warning in warnings:
                warn(warning, ScanWarning)
            yield Position._of(board, name)


def _chunks(file: str | os.PathLike[str] | IO[Any]) -> Iterator[bytes]:
    if isinstance(file, str | os.PathLike):
        with pathlib.Path(file).open("rb") as opened:
            yield from _chunks(opened)
        return
    # `read1` does not wait for a pipe to fill the chunk.
    read_some = getattr(file, "read1", file.read)
    while chunk := read_some(CHUNK_BYTES):
        yield chunk.encode() if isinstance(chunk, str) else bytes(chunk)
