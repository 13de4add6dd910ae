import gzip
import io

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
