"""How hard a puzzle is."""

from typing import Literal

from ._data import Data, Result
from ._options import Level
from ._results import Defect
from .view import Candidate


class SeStep(Data):
    """A step of Sudoku Explainer's path."""

    rating: float
    rule: str
    placements: tuple[Candidate, ...]
    eliminations: tuple[Candidate, ...]


class SeRating(Data):
    """A puzzle's numbers on Sudoku Explainer's scale."""

    scale: str
    version: str
    er: float
    """The hardest step."""
    ep: float
    """The hardest step up to and including the first placement."""
    ed: float
    """The first step."""
    exact: bool
    """False if the numbers are lower bounds."""
    path: tuple[SeStep, ...] | None

    def __str__(self) -> str:
        return f"ED{'=' if self.exact else '>='}{self.er:.1f}/{self.ep:.1f}/{self.ed:.1f}"


class TechniqueCount(Data):
    """How often a path uses a technique."""

    technique: str
    count: int


class Bottleneck(Data):
    """The step at which a player is most likely to be stuck."""

    index: int
    """Its place in the steps of `solve`."""
    technique: str
    notation: str


class HumanRating(Data):
    """What a puzzle's difficulty and level are made of."""

    scale: str
    version: str
    exact: bool
    searching: float
    """The minutes that go on searching for singles."""
    reasoning: float
    """The minutes that go on all other steps."""
    techniques: tuple[TechniqueCount, ...]
    bottleneck: Bottleneck | None


class Rating(Result):
    """A puzzle's place on both scales. A scale that was not asked for or reached is None."""

    puzzle: str
    status: Literal["rated", "rejected", "unfinished", "no-solution", "multiple-solutions"]
    se: SeRating | None
    difficulty: float | None
    """The predicted solving time, in minutes."""
    level: Level | None
    human: HumanRating | None
    defect: Defect | None

    def __repr__(self) -> str:
        human = self.human and f"difficulty={self.difficulty} level={self.level}"
        parts = (self.se, human, self.status != "rated" and self.status)
        return f"<Rating {' '.join(str(part) for part in parts if part)}>"
