"""Keyword arguments on their way to the engine."""

import json
import operator
from collections.abc import Mapping
from typing import Any

from . import _requests
from ._errors import invalid
from ._native import Job
from ._threads import run_one

MOST_THREADS = 4096


class RateOptions(_requests.RateOptions, total=False):
    """How to rate. A puzzle that fails a filter has the status `rejected`."""

    time_limit: float | None
    """The most seconds for one puzzle."""


def encode(fields: Mapping[str, object]) -> str:
    """Keyword arguments as JSON. NumPy's integers pass as Python's."""
    try:
        return json.dumps(fields, allow_nan=False, default=operator.index)
    except (TypeError, ValueError, RecursionError) as cause:
        raise invalid(f"an argument is not plain data: {cause}") from None


def ask(command: str, **fields: object) -> Any:
    """The handler's response to a request."""
    return json.loads(run_one(Job.ask(encode({"command": command, **fields}))))


def whole_number(name: str, value: int, lowest: int, highest: int = 2**63 - 1) -> int:
    number = operator.index(value)
    if not lowest <= number <= highest:
        raise invalid(f"{name} must be from {lowest} to {highest}, not {number}")
    return number


def thread_count(threads: int | None) -> int | None:
    return None if threads is None else whole_number("threads", threads, 1, MOST_THREADS)
