"""What to draw for a step. Marks have roles, and leave the colors to you."""

from ._data import Candidate
from ._shapes import (
    CandidateMark,
    CellMark,
    HouseMark,
    Key,
    Label,
    Link,
    Look,
    Move,
    Node,
    Role,
    Row,
    Strike,
    Table,
    View,
)

__all__ = [
    "Candidate",
    "CandidateMark",
    "CellMark",
    "HouseMark",
    "Key",
    "Label",
    "Link",
    "Look",
    "Move",
    "Node",
    "Role",
    "Row",
    "Strike",
    "Table",
    "View",
]
