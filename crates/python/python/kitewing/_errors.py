"""What can go wrong."""

import json
import pathlib
import sys
import warnings
from collections.abc import Callable
from typing import TypeAlias


class Error(Exception):
    """The base of Kitewing's exceptions."""

    code: str
    """The cause, for programs, such as `wrong-length`."""
    message: str
    """What is wrong, for users."""
    line: int | None
    """The line of the input, from 1."""
    number: int | None
    """In a batch, which puzzle it was, from 1."""

    def __init__(self, code: str, message: str, line: int | None = None) -> None:
        super().__init__(code, message, line)
        self.code, self.message, self.line, self.number = code, message, line, None

    def __str__(self) -> str:
        places = (("puzzle", self.number), ("line", self.line))
        return "".join(f"{word} {at}: " for word, at in places if at is not None) + self.message


class InputError(Error, ValueError):
    """The input cannot be read, or asks for what Kitewing lacks."""


class ArgumentError(Error, ValueError):
    """An option or a name is wrong."""


class PuzzleError(Error, ValueError):
    """The puzzle has no solution or many, and the result has no status to say so."""


class BudgetError(Error):
    """A search used up its budget, and the result has no status to say so."""


class LossWarning(UserWarning):
    """A format leaves out some of a position."""


class RulesWarning(UserWarning):
    """A puzzle came with rules in prose, which are kept but not applied."""


class ScanWarning(UserWarning):
    """Something in a picture is unsure, or was set aside."""


OnError: TypeAlias = Callable[[Error], object] | None

_CLASSES: dict[str, type[Error]] = {
    "invalid-argument": ArgumentError,
    "no-solution": PuzzleError,
    "multiple-solutions": PuzzleError,
    "out-of-budget": BudgetError,
}


def from_json(text: str) -> Error:
    fields = json.loads(text)
    return _CLASSES.get(fields["code"], InputError)(
        fields["code"], fields["message"], fields["line"]
    )


def invalid(message: str) -> ArgumentError:
    return ArgumentError("invalid-argument", message)


def report(error: Error, on_error: OnError, number: int | None = None) -> None:
    """Hands over the error of one puzzle among many, or raises it if nobody asked for it."""
    error.number = number
    if on_error is None:
        raise error
    on_error(error)


def warn(message: str, category: type[Warning]) -> None:
    """Warns at the line that called into this package, so that each such line warns once."""
    package, frame, level = str(pathlib.Path(__file__).parent), sys._getframe(), 1
    while frame.f_back and frame.f_code.co_filename.startswith(package):
        frame, level = frame.f_back, level + 1
    warnings.warn(message, category, stacklevel=level)
