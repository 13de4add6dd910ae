"""How hard a puzzle is."""

from ._data import Data, Result
from ._requests import Level
from ._shapes import Defect, HumanRating, RateStatus, SeStep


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


class Rating(Result):
    """A puzzle's place on both scales. A scale that was not asked for or reached is None."""

    puzzle: str
    status: RateStatus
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
