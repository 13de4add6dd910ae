"""Typed, read-only objects over the engine's JSON.

A subclass lists its fields as annotations. Each is decoded when it is first read, so a batch pays
only for what its caller looks at.
"""

import json
from collections.abc import Callable
from functools import cache, cached_property
from types import UnionType
from typing import (
    TYPE_CHECKING,
    Any,
    NamedTuple,
    NoReturn,
    Self,
    cast,
    get_args,
    get_origin,
    get_type_hints,
)

from . import _pickles
from ._position import Position

Decoder = Callable[[Any, Position | None], object]


class Candidate(NamedTuple):
    """A digit in a cell, such as `r1c2`."""

    cell: str
    digit: int

    def __reduce__(self) -> tuple[object, ...]:
        return _pickles.reduce(self, self.cell, self.digit)

    @classmethod
    def _restore(cls, cell: str, digit: int) -> "Candidate":
        return cls(cell, digit)


class Data:
    """A result, or a part of one. Its attributes are the fields of its JSON."""

    _source: str | dict[str, Any]
    _about: Position | None

    def __init__(self, source: str | dict[str, Any], about: Position | None = None) -> None:
        self.__dict__.update(_source=source, _about=about)

    def to_json(self) -> str:
        """The JSON that the command prints for it, on one line."""
        if isinstance(self._source, str):
            return self._source
        return json.dumps(self._source, ensure_ascii=False, separators=(",", ":"))

    def to_dict(self) -> dict[str, Any]:
        """A copy as plain data."""
        return cast(dict[str, Any], json.loads(self.to_json()))

    @cached_property
    def _fields(self) -> dict[str, Any]:
        return self.to_dict() if isinstance(self._source, str) else self._source

    @classmethod
    @cache
    def _decoders(cls) -> dict[str, Decoder]:
        hints = get_type_hints(cls).items()
        return {name: _decoder(hint) for name, hint in hints if not name.startswith("_")}

    # Hidden from type checkers, which would otherwise accept any attribute.
    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> object:
            decode = self._decoders().get(name)
            if decode is None:
                message = f"{type(self).__name__!r} object has no attribute {name!r}"
                raise AttributeError(message, name=name, obj=self)
            value = self._fields.get(name.removesuffix("_"))
            self.__dict__[name] = None if value is None else decode(value, self._about)
            return self.__dict__[name]

        def __setattr__(self, name: str, value: object) -> NoReturn:
            raise AttributeError(f"a {type(self).__name__} is read-only")

    def __dir__(self) -> list[str]:
        return sorted({*super().__dir__(), *self._decoders()})

    def __repr__(self) -> str:
        fields = (f"{name}={getattr(self, name)!r}" for name in self._decoders())
        return f"{type(self).__name__}({', '.join(fields)})"

    def _identity(self) -> dict[str, Any]:
        """The fields that equality goes by."""
        return self._fields

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Data) or type(other) is not type(self):
            return NotImplemented
        return self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(json.dumps(self._identity(), sort_keys=True))

    def __reduce__(self) -> tuple[object, ...]:
        return _pickles.reduce(self, self.to_json(), self._about)

    @classmethod
    def _restore(cls, source: str, about: Position | None) -> Self:
        return cls(source, about)


class Result(Data):
    """What was found about one position."""

    @property
    def position(self) -> Position:
        """The position that was asked about, with its name."""
        return cast(Position, self._about)


def _decoder(hint: Any) -> Decoder:
    if get_origin(hint) is UnionType:
        return _decoder(get_args(hint)[0])
    if get_origin(hint) is tuple:
        item = _decoder(get_args(hint)[0])
        return lambda values, about: tuple(item(value, about) for value in values)
    if isinstance(hint, type) and issubclass(hint, Data):
        return hint
    if isinstance(hint, type) and issubclass(hint, tuple):
        return lambda fields, _: hint(**fields)
    return lambda value, _: value
