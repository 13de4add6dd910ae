"""A Sudoku engine that solves like a person, explains each step and proves it.

>>> import kitewing
>>> kitewing.solve(kitewing.EXAMPLE)
<Path solved, 59 steps>
"""

from . import _native, view
from ._batches import check_many, distinct, hunt, rate_many, solve_many
from ._errors import (
    ArgumentError,
    BudgetError,
    Error,
    InputError,
    LossWarning,
    PuzzleError,
    RulesWarning,
)
from ._generating import Generated, generate
from ._native import EXAMPLE
from ._options import Layout, Level, RateOptions, Recipe, SearchOptions
from ._position import Position, Puzzle
from ._rating import Bottleneck, HumanRating, Rating, SeRating, SeStep, TechniqueCount
from ._reading import parse, read
from ._results import (
    Answer,
    Count,
    Defect,
    Hint,
    Hit,
    Measures,
    Mistake,
    Path,
    Status,
    Steps,
    Technique,
    Verdict,
)
from ._solving import check, hint, page, rate, solve, steps, techniques, verify, why
from ._step import Proof, Step, Words
from .view import Candidate

__version__: str = _native.VERSION

__all__ = [
    "EXAMPLE",
    "Answer",
    "ArgumentError",
    "Bottleneck",
    "BudgetError",
    "Candidate",
    "Count",
    "Defect",
    "Error",
    "Generated",
    "Hint",
    "Hit",
    "HumanRating",
    "InputError",
    "Layout",
    "Level",
    "LossWarning",
    "Measures",
    "Mistake",
    "Path",
    "Position",
    "Proof",
    "Puzzle",
    "PuzzleError",
    "RateOptions",
    "Rating",
    "Recipe",
    "RulesWarning",
    "SeRating",
    "SeStep",
    "SearchOptions",
    "Status",
    "Step",
    "Steps",
    "Technique",
    "TechniqueCount",
    "Verdict",
    "Words",
    "check",
    "check_many",
    "distinct",
    "generate",
    "hint",
    "hunt",
    "page",
    "parse",
    "rate",
    "rate_many",
    "read",
    "solve",
    "solve_many",
    "steps",
    "techniques",
    "verify",
    "view",
    "why",
]

# Tracebacks and pickles should name these as users do, and not by a private module.
for _public in (
    Error,
    ArgumentError,
    BudgetError,
    InputError,
    PuzzleError,
    LossWarning,
    RulesWarning,
    Position,
):
    _public.__module__ = __name__
