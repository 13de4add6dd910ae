"""A picture that the command draws is read alike by Python and by JavaScript."""

import json

import pytest

import kitewing

GAME = kitewing.Position(kitewing.EXAMPLE).apply("r1c1=3", "r8c8<>7")

SCRIPT = """
import { openAsBlob } from 'node:fs';
import { KitewingError, hint } from 'kitewing';
import { scan } from 'kitewing/scan';

const read = await scan(await openAsBlob(process.argv[1]));
const refusal = await scan(new Uint8Array(9)).catch((it) => it instanceof KitewingError && it.code);
console.log(JSON.stringify([read, hint(read.position).status, refusal]));
"""


@pytest.fixture
def shot(run, command, tmp_path):
    run(command, "print", GAME.write("kitewing"), "--output", tmp_path / "shot.png")
    return tmp_path / "shot.png"


def test_python_reads_a_path_bytes_or_a_file(shot):
    scan = kitewing.scan(shot)
    assert (scan.position, scan.doubts, scan.marks_applied) == (GAME, (), True)
    assert scan.marks[1] == "".join(map(str, GAME.candidates("r1c2")))
    with shot.open("rb") as file:
        assert kitewing.scan(file) == kitewing.scan(shot.read_bytes()) == scan
    assert list(kitewing.read(shot)) == [GAME]
    mesh = scan.to_dict()["mesh"]
    assert kitewing.scan(shot, corners=[mesh[it] for it in (0, 9, 99, 90)]).position == GAME


def test_python_warns_and_refuses(run, command, tmp_path):
    run(command, "print", "1" + kitewing.EXAMPLE[1:], "--output", tmp_path / "clash.png")
    with pytest.warns(kitewing.ScanWarning) as caught:
        next(kitewing.read(tmp_path / "clash.png"))
    assert "unsure in r1c1, r1c5" in str(caught[0].message)
    with pytest.raises(kitewing.InputError, match="HEIC"):
        kitewing.scan(b"\0\0\0\x18ftypheic")
    with pytest.raises(kitewing.ArgumentError, match="corners"):
        kitewing.scan(tmp_path / "clash.png", corners=[(0, 0)])


def test_javascript_agrees(run, npm_project, shot):
    shown = run("node", "--input-type=module", "--eval", SCRIPT, shot, cwd=npm_project)
    read, status, refusal = json.loads(shown)
    assert (status, refusal) == ("mistake", "unsupported")
    assert {**read, "mesh": None} == {**kitewing.scan(shot).to_dict(), "mesh": None}
