"""Positions from screenshots and photos."""

import json
import os
import pathlib
from collections.abc import Sequence
from typing import IO

from . import _native
from ._data import Result
from ._errors import invalid
from ._position import Position
from ._requests import Layout


class Scan(Result):
    """What was read from a picture. Its `position` has every large digit as it is shown."""

    marks: tuple[str, ...]
    """For each of the 81 cells, the pencil marks seen there, right or wrong."""
    marks_applied: bool
    """Whether the marks look complete, and so are the position's candidates."""
    doubts: tuple[str, ...]
    """The cells that the user should compare with the picture."""
    warnings: tuple[str, ...]
    """What the user should be told."""
    mesh: tuple[tuple[float, float], ...]
    """The 100 crossings of the grid's lines, as shares of the picture's width and height."""

    def __repr__(self) -> str:
        return f"<Scan {self.position.values}, doubts: {', '.join(self.doubts) or 'none'}>"


def scan(
    picture: str | os.PathLike[str] | bytes | IO[bytes],
    *,
    layout: Layout | None = None,
    corners: Sequence[tuple[float, float]] | None = None,
) -> Scan:
    """Reads the position in a PNG, JPEG or WebP file, given as a path, as bytes or open.

    `corners` says where the grid is, if it is not found: four points clockwise, each as shares of
    the picture's width and height.
    """
    if isinstance(picture, str | os.PathLike):
        picture = pathlib.Path(picture).read_bytes()
    elif hasattr(picture, "read"):
        picture = picture.read()
    if not isinstance(picture, bytes | bytearray | memoryview):
        raise invalid("a picture is a path, bytes, or a file that is open for bytes")
    points = None if corners is None else [[float(share) for share in it] for it in corners]
    board, fields = _native.scan(bytes(picture), json.dumps({"layout": layout, "corners": points}))
    return Scan(fields, Position._of(board, None))
