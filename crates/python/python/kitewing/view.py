"""What to draw for a step. Marks have roles, and leave the colours to you."""

from typing import Literal, NamedTuple, TypeAlias

from . import _pickles
from ._data import Data

__all__ = [
    "Candidate",
    "CandidateMark",
    "CellMark",
    "HouseMark",
    "Label",
    "Link",
    "Move",
    "Node",
    "Role",
    "Row",
    "Strike",
    "Table",
    "View",
]

Role: TypeAlias = Literal[
    "pattern",
    "pivot",
    "pincer",
    "target",
    "base",
    "cover",
    "fin",
    "guardian",
    "set",
    "on",
    "off",
    "placement",
    "elimination",
]


class Candidate(NamedTuple):
    """A digit in a cell, such as `r1c2`."""

    cell: str
    digit: int

    def __reduce__(self) -> tuple[object, ...]:
        return _pickles.reduce(self, self.cell, self.digit)

    @classmethod
    def _restore(cls, cell: str, digit: int) -> "Candidate":
        return cls(cell, digit)


class HouseMark(Data):
    """A house to tint."""

    house: str
    cells: tuple[str, ...]
    role: Role
    set: int | None


class CellMark(Data):
    """A cell to tint."""

    cell: str
    role: Role
    set: int | None


class CandidateMark(Data):
    """A candidate to ring."""

    cell: str
    digit: int
    role: Role
    set: int | None


class Label(Data):
    """What the explanation calls a cell."""

    cell: str
    text: str


class Node(Data):
    """A digit in one or more cells."""

    digit: int
    cells: tuple[str, ...]


class Link(Data):
    """Of a strong link's ends at least one is true; of a weak link's, at most one."""

    from_: Node
    to: Node
    strong: bool


class Strike(Data):
    """Why a combination is impossible."""

    text: str
    set: int | None
    """The set that excludes it, or None where a digit repeats."""


class Row(Data):
    """One way to fill an exclusion's base cells."""

    digits: tuple[int, ...]
    struck: Strike | None


class Table(Data):
    """The combinations of an exclusion."""

    cells: tuple[str, ...]
    rows: tuple[Row, ...]


class Move(Data):
    """One move of a chain or net."""

    text: str
    branch: int
    depth: int
    on: tuple[Candidate, ...]
    off: tuple[Candidate, ...]
    links: tuple[int, ...]
    """Indexes into the view's links."""


class View(Data):
    """The marks of a step. Where two meet, the later one wins."""

    houses: tuple[HouseMark, ...]
    cells: tuple[CellMark, ...]
    labels: tuple[Label, ...]
    candidates: tuple[CandidateMark, ...]
    links: tuple[Link, ...]
    table: Table | None
    walk: tuple[Move, ...]
