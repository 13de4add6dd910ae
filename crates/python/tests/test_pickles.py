import copy
import pathlib
import pickle

import pytest

import kitewing
from kitewing import EXAMPLE, Position


def test_everything_pickles(path, wing):
    named = Position(EXAMPLE, layout="x", name=" two\nlines ").apply("r5c5=6", "r1c1<>3")
    hit = next(kitewing.hunt("xy-wing", [wing.before]))
    results = [call(wing.before) for call in (kitewing.check, kitewing.hint, kitewing.rate)]
    for value in [
        named,
        path,
        wing,
        *wing.eliminations,
        wing.view.links[0],
        hit,
        kitewing.verify(path),
        *results,
    ]:
        assert pickle.loads(pickle.dumps(value)) == copy.deepcopy(value) == value
    assert pickle.loads(pickle.dumps(named)).name == named.name
    assert pickle.loads(pickle.dumps(wing)).svg() == wing.svg()
    some = kitewing.generate(9, seed=2, symmetry="mirror")[5:]
    assert list(pickle.loads(pickle.dumps(some))) == list(some)


def test_an_error_keeps_its_details():
    with pytest.raises(kitewing.InputError) as raised:
        list(kitewing.check_many([EXAMPLE, EXAMPLE[1:]]))
    error = pickle.loads(pickle.dumps(raised.value))
    assert (type(error), error.code, error.number) == (kitewing.InputError, "wrong-length", 2)


def test_a_pickle_of_version_1_opens():
    stored = (pathlib.Path(__file__).parent / "version-1.pickle").read_bytes()
    position, rating, step, generated = pickle.loads(stored)
    assert (position.name, position.givens, position.candidates("r1c1")) == (
        "Monday",
        EXAMPLE,
        (5,),
    )
    assert (rating.se.er, rating.position.name) == (6.7, "Monday")
    assert (step.technique, step.after.values[40]) == ("hidden-single", "6")
    assert (generated.seed, generated.numbers) == (7, range(1, 4))


def test_a_newer_pickle_is_refused():
    restore, (version, *state) = Position(EXAMPLE).__reduce__()
    with pytest.raises(kitewing.InputError, match="newer"):
        restore(version + 1, *state)
