"""Rust, Python and JavaScript say the same."""

import json

import kitewing


def test_steps_and_ratings_are_identical(run, command, npm_project):
    recipes = [
        (110, {}),
        (50, {"levels": ("expert", "expert")}),
        (10, {"levels": ("master", "master")}),
        *((10, {"layout": layout, "clues": (20, 24)}) for layout in ("x", "windoku", "x-windoku")),
    ]
    puzzles = [it for count, recipe in recipes for it in kitewing.generate(count, seed=8, **recipe)]
    text = "".join(f"{puzzle}\n" for puzzle in puzzles)

    outputs = (run(command, name, "--json", input=text).splitlines() for name in ("solve", "rate"))
    rust = [[json.loads(line) for line in pair] for pair in zip(*outputs, strict=True)]
    results = zip(kitewing.solve_many(puzzles), kitewing.rate_many(puzzles), strict=True)
    python = [[path.to_dict(), rating.to_dict()] for path, rating in results]
    javascript = map(
        json.loads, run("node", "answers.js", input=text, cwd=npm_project).splitlines()
    )

    assert len(rust) == 200
    for puzzle, *answers in zip(puzzles, rust, python, javascript, strict=True):
        assert answers[0][0]["status"] == "solved"
        are_equal = answers[0] == answers[1] == answers[2]
        assert are_equal, puzzle


def test_a_seed_gives_the_same_puzzle(run, command, npm_project):
    script = (
        "import { generate } from 'kitewing'; console.log(generate({ seed: 2n ** 63n }).givens)"
    )
    javascript = run("node", "--input-type=module", "--eval", script, cwd=npm_project)
    rust = run(command, "generate", "--seed", str(2**63))
    assert rust == javascript == f"{kitewing.generate(seed=2**63)[0]}\n"


def test_python_has_a_typed_attribute_for_each_field(run, command):
    schema = json.loads(run(command, "schema"))
    # These spell out the position, which Python has as an object.
    spelled_out = {"start", "values", "layout", "rules", "givens_known"}
    classes = {**vars(kitewing.view), **vars(kitewing)}
    kinds = {name: kind for name, kind in classes.items() if hasattr(kind, "to_json")}
    assert len(kinds) > 30
    for name, kind in kinds.items():
        fields = set(schema["responses"]["$defs"][name]["properties"])
        declared = {field.removesuffix("_") for field in kind._decoders()}
        assert declared - fields <= {"number"}, name
        assert all(hasattr(kind, field) for field in fields - declared - spelled_out), name
    for name, keywords in [("Options", kitewing.SearchOptions), ("Recipe", kitewing.Recipe)]:
        assert set(schema["requests"]["$defs"][name]["properties"]) == set(keywords.__annotations__)
