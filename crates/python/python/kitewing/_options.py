"""The names that the engine uses, and its keyword arguments."""

import json
import operator
from collections.abc import Mapping, Sequence
from typing import Any, Literal, TypeAlias, TypedDict

from . import _native
from ._errors import invalid

Layout: TypeAlias = Literal["classic", "x", "windoku", "x-windoku"]
Level: TypeAlias = Literal["easy", "medium", "hard", "expert", "master", "extreme"]


class SearchOptions(TypedDict, total=False):
    """What a search may use."""

    techniques: str
    """A list with commas, such as `basics,wings,-w-wing`."""
    uniqueness: bool
    """Whether steps may rely on there being one solution, as by default."""
    budget: int | None
    """The most work for one puzzle. It cuts a search at the same point on every machine."""
    exclusion_set_size: int
    """The most cells in one set of an aligned exclusion: 1 to 8, by default 3."""
    shortest: bool
    """For `solve`: look for a path with fewer advanced steps."""
    partial_marks: bool
    """For `hint`: the player notes only some candidates."""
    easier: bool
    """For `hint` and `steps`: fill in `Step.easier`."""


class RateOptions(TypedDict, total=False):
    """How to rate. A puzzle that fails a filter has the status `rejected`."""

    scale: Literal["se", "human"] | None
    """By default both, or the human scale alone if the layout is not classic."""
    min: float | None
    """The lowest ER to accept."""
    max: float | None
    """The highest ER to accept. No harder rule is tried."""
    pearl: bool
    """Accept only ER = EP."""
    diamond: bool
    """Accept only ER = EP = ED."""
    path: bool
    """Keep Sudoku Explainer's steps."""
    budget: int | None
    """The most work for each scale."""
    time_limit: float | None
    """The most seconds for one puzzle."""


class Recipe(TypedDict, total=False):
    """What new puzzles must be like. A range is one value, or two ends that it includes."""

    layout: Layout
    symmetry: str
    """Such as `rotate180`, `mirror` or `diagonal`."""
    clues: int | tuple[int, int] | None
    pattern: Sequence[str] | None
    """Exactly which cells are clues."""
    minimal: bool
    """Whether each single clue must be needed, whatever the symmetry, count or pattern."""
    levels: Level | tuple[Level, Level] | None
    se: float | tuple[float, float] | None
    """A range of Sudoku Explainer ratings."""
    needs: str | None
    """A technique that the default path must use, as `ID` or `ID:VARIANT`."""
    prominence: Literal["used", "hardest", "only"]
    """How the needed step must stand out."""
    budget: int | None
    """The most work for one puzzle. A unit is about the work of making a plain one."""


def encode(fields: Mapping[str, object]) -> str:
    """Keyword arguments as JSON. NumPy's integers pass as Python's."""
    try:
        return json.dumps(fields, allow_nan=False, default=operator.index)
    except (TypeError, ValueError, RecursionError) as cause:
        raise invalid(f"an argument is not plain data: {cause}") from None


def ask(command: str, **fields: object) -> Any:
    """The response to a request that needs no search."""
    return json.loads(_native.ask(encode({"command": command, **fields})))


def whole_number(name: str, value: int, lowest: int, highest: int = 2**63 - 1) -> int:
    number = operator.index(value)
    if not lowest <= number <= highest:
        raise invalid(f"{name} must be from {lowest} to {highest}, not {number}")
    return number
