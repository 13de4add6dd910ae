"""The stored form of Kitewing's objects.

A pickle names `kitewing._pickles.restore`, a version and a public class, and holds plain data. So
it does not depend on where or how a later release keeps that class.
"""

import importlib

from ._errors import InputError

VERSION = 1


def reduce(value: object, *state: object) -> tuple[object, ...]:
    return restore, (VERSION, type(value).__name__, *state)


def restore(version: int, kind: str, *state: object) -> object:
    if version != VERSION:
        raise InputError("unsupported", f"a pickle of version {version} needs a newer Kitewing")
    package = importlib.import_module("kitewing")
    return (getattr(package, kind, None) or getattr(package.view, kind))._restore(*state)
