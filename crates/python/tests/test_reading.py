import array
import gzip
import io
import pickle
import warnings

import numpy as np
import pytest

import kitewing
from kitewing import EXAMPLE, Position


def test_a_position_is_a_value():
    start = Position(f"{EXAMPLE} # Monday")
    moved = start.apply("r5c5=6", "r1c1<>3")
    assert (start.name, start.givens, start.values) == ("Monday", EXAMPLE, EXAMPLE)
    assert (moved.name, moved.givens, moved.values[40]) == ("Monday", EXAMPLE, "6")
    assert (start.candidates("r1c1"), moved.candidates("r1c1")) == ((3, 5), (5,))
    assert {start, Position(EXAMPLE.replace(".", "0")), moved} == {start, moved}
    with pytest.raises(AttributeError):
        start.name = "Tuesday"


@pytest.mark.parametrize("layout", ["classic", "x-windoku"])
@pytest.mark.parametrize("claims", [(), ("r5c5=6",), ("r1c1<>3",)])
def test_text_and_data_read_back(layout, claims):
    position = Position(EXAMPLE, layout=layout, name="it's").apply(*claims)
    assert Position(str(position)) == position
    assert Position.from_dict(position.to_dict()) == position
    assert eval(repr(position)).name == "it's"


def test_a_format_that_loses_something_warns():
    position = Position(EXAMPLE).apply("r1c1<>3")
    with pytest.warns(kitewing.LossWarning, match="pencil marks"):
        assert position.write("line") == EXAMPLE
    assert Position(position.write("csv")) == position


@pytest.mark.parametrize(
    ("text", "code"),
    [(EXAMPLE[1:], "wrong-length"), ("", "no-puzzle"), (f"{EXAMPLE}\n{EXAMPLE}", "ambiguous")],
)
def test_bad_text_raises_an_input_error(text, code):
    with pytest.raises(kitewing.InputError) as raised:
        Position(text)
    assert raised.value.code == code
    assert isinstance(raised.value, ValueError)


def test_files_are_read_however_they_come(tmp_path):
    text = f"{EXAMPLE} # Café\r\n" * 3000
    (tmp_path / "a.gz").write_bytes(gzip.compress(text.encode("utf-16")))
    sources = [tmp_path / "a.gz", str(tmp_path / "a.gz"), io.StringIO(text)]
    for source in [*sources, io.BytesIO(text.encode("cp1252"))]:
        assert [(it.givens, it.name) for it in kitewing.read(source)] == [(EXAMPLE, "Café")] * 3000


def test_a_bad_record_raises_or_is_handed_over():
    text = f"{EXAMPLE}\n{EXAMPLE[1:]}\n{EXAMPLE}\n"
    with pytest.raises(kitewing.InputError, match="line 2: 80 cells"):
        kitewing.parse(text)
    errors = []
    assert len(kitewing.parse(text, on_error=errors.append)) == 2
    assert [error.line for error in errors] == [2]


def test_what_a_file_raises_comes_through(tmp_path):
    class Failing(io.BytesIO):
        def read1(self, size):
            return super().read1(size) or 1 / 0

    with pytest.raises(ZeroDivisionError):
        list(kitewing.read(Failing(f"{EXAMPLE}\n".encode()), on_error=print))
    with pytest.raises(FileNotFoundError):
        list(kitewing.read(tmp_path / "missing"))


CELLS = [int(cell) for cell in EXAMPLE.replace(".", "0")]
ROWS = [CELLS[start : start + 9] for start in range(0, 81, 9)]


@pytest.mark.parametrize(
    "given",
    [
        ROWS,
        CELLS,
        tuple(map(tuple, ROWS)),
        [[cell or None for cell in row] for row in ROWS],
        [[cell or -1 for cell in row] for row in ROWS],
        [EXAMPLE[start : start + 9] for start in range(0, 81, 9)],
        array.array("b", CELLS),
        np.array(ROWS, dtype=np.uint8),
        np.where(np.array(ROWS) > 0, ROWS, np.nan),
        list(np.array(ROWS)),
    ],
)
def test_arrays_go_in_and_come_back(given):
    assert Position(given) == Position(EXAMPLE)
    assert Position(given).to_list() == Position(given).to_numpy().tolist() == ROWS
    assert [count.solutions for count in kitewing.check_many([given, given])] == [1, 1]


@pytest.mark.parametrize(
    "given", [[], ROWS[0], ROWS[1:], [ROWS] * 9, [*CELLS[1:], 10], [*CELLS[1:], 1.5], np.eye(4)]
)
def test_a_misshapen_array_is_refused(given):
    with pytest.raises(kitewing.InputError):
        Position(given)


def test_written_rules_are_kept_and_warned_of_once():
    table = "puzzle,rules\n" + f"{EXAMPLE},No knight's move\n" * 3
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("default")
        position, *_ = kitewing.parse(table)
        moved = pickle.loads(pickle.dumps(Position(position, name="a").apply("E5=6")))
    (warning,) = caught
    assert (warning.category, warning.filename) == (kitewing.RulesWarning, __file__)
    assert "No knight's move" in str(warning.message)
    assert (moved.written_rules, moved.name, moved.values[40]) == ("No knight's move", "a", "6")
