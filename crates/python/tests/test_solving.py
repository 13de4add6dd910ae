import html
import pickle
from xml.etree import ElementTree

import pytest

import kitewing
from kitewing import EXAMPLE, Position


def test_a_path_leads_to_the_solution(path, wing):
    assert (path.status, path.level, wing.technique) == ("solved", "hard", "xy-wing")
    assert path.steps[0].before == path.position == Position(EXAMPLE)
    assert path.steps[-1].after.values == path.solution == kitewing.check(EXAMPLE).solution
    (gone,) = wing.eliminations
    assert gone.digit in wing.before.candidates(gone.cell)
    assert gone.digit not in wing.after.candidates(gone.cell)
    assert sorted(label.text for label in wing.view.labels) == ["A", "B", "P"]


def test_results_are_read_only_values(path, wing):
    assert {path, kitewing.solve(EXAMPLE)} == {path}
    assert "notation" in dir(wing)
    with pytest.raises(AttributeError, match="read-only"):
        wing.level = "easy"
    with pytest.raises(AttributeError, match="notatoin"):
        _ = wing.notatoin
    wing.to_dict().clear()
    assert wing.to_dict()["technique"] == "xy-wing"


def test_verify_takes_every_form_and_refuses_a_false_step(path):
    assert all(kitewing.verify(form).solved for form in (path, path.to_json(), path.to_dict()))
    forged = path.to_dict()
    forged["steps"][3]["placements"][0]["digit"] = 1
    verdict = kitewing.verify(forged)
    assert not verdict
    assert verdict.steps == 3


def test_a_hint_names_mistakes_first(wing):
    assert kitewing.hint(wing.before).step == wing
    hint = kitewing.hint(Position(EXAMPLE).apply("r1c1=3"))
    assert (hint.status, hint.step) == ("mistake", None)
    assert [(it.cell, it.digit, it.kind) for it in hint.mistakes] == [("r1c1", 3, "wrong-digit")]
    sparse = Position(EXAMPLE).apply("r1c1<>5")
    assert kitewing.hint(sparse, partial_marks=True).step.before == Position(EXAMPLE)


def test_steps_and_why(wing):
    found = kitewing.steps(wing.before, techniques="xy-wing,xy-chain", easier=True)
    assert found.complete
    assert wing.notation in [step.notation for step in found.steps]
    assert any(step.easier and step.easier.before == wing.before for step in found.steps)
    answer = kitewing.why(EXAMPLE, "r6c5=4")
    assert answer.holds is False
    assert 4 not in answer.steps[-1].after.candidates("r6c5")
    assert kitewing.verify(answer)


def test_rating_options():
    assert (kitewing.rate(EXAMPLE).se.er, kitewing.rate(EXAMPLE).level) == (6.7, "hard")
    assert kitewing.rate(EXAMPLE, max=3).status == "rejected"
    assert kitewing.rate(EXAMPLE, time_limit=0).status == "unfinished"
    assert kitewing.rate(EXAMPLE, scale="human").se is None
    assert max(step.rating for step in kitewing.rate(EXAMPLE, path=True).se.path) == 6.7


def test_layouts():
    (puzzle,) = kitewing.generate(seed=1, layout="windoku")
    assert kitewing.verify(kitewing.solve(puzzle)).solved
    assert kitewing.check(puzzle.givens).defect.suggested_layout == "windoku"
    assert kitewing.rate(puzzle).se is None
    with pytest.raises(kitewing.InputError, match="classic"):
        kitewing.rate(puzzle, scale="se")


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: kitewing.solve(EXAMPLE, techniques="xy-wnig"), "did you mean xy-wing"),
        (lambda: kitewing.solve(EXAMPLE, budgte=5), "budgte"),
        (lambda: kitewing.solve(EXAMPLE, budget=-5), "budget"),
        (lambda: kitewing.solve(EXAMPLE, budget=object()), "plain data"),
        (lambda: kitewing.why(EXAMPLE, "r0c1=1"), "r0c1"),
        (lambda: kitewing.check(EXAMPLE, limit=0), "limit"),
        (lambda: kitewing.rate_many([], threads=0), "threads"),
        (lambda: kitewing.rate_many([], scale="other"), "scale"),
        (lambda: kitewing.rate_many([], min=5, max=4), "min"),
        (lambda: kitewing.rate_many([], time_limit=-1), "time_limit"),
        (lambda: kitewing.hunt("xy-wing color>1", []), "color"),
        (lambda: kitewing.generate(clues=(3, 5)), "clues"),
        (lambda: Position(EXAMPLE, layout="killer"), "killer"),
    ],
)
def test_a_wrong_argument_is_named_at_once(call, message):
    with pytest.raises(kitewing.ArgumentError, match=message):
        call()


def test_positions_and_steps_draw_themselves(path, wing):
    title = "<script>alert(1)</script>"
    picture = ElementTree.fromstring(Position(EXAMPLE, name=title)._repr_svg_())
    assert picture.find("{*}title").text == title
    roles = {it.get("data-role") for it in ElementTree.fromstring(wing._repr_svg_()).iter()}
    assert {"pivot", "pincer", "elimination"} <= roles
    for drawn in (wing, path, kitewing.hint(wing.before)):
        assert html.escape(wing.explanation) in drawn._repr_html_()
        assert "<svg" in drawn._repr_html_()
    assert "P:" in wing.text()
    assert html.escape(title) in kitewing.page(Position(EXAMPLE, name=title))


def test_a_notebook_gets_few_pictures_and_sees_mistakes():
    assert kitewing.steps(EXAMPLE, techniques="chains")._repr_html_().count("<svg") == 25
    shown = kitewing.hint(Position(EXAMPLE).apply("r1c1=3"))._repr_html_()
    assert 'data-cell="r1c1"' in shown
    assert "The 3 in r1c1 is wrong." in shown


def test_a_candidate_is_a_plain_pair(wing):
    assert wing.eliminations == (kitewing.Candidate("r2c2", 8),) == (("r2c2", 8),)


def test_a_game_can_take_the_suggested_layout():
    (puzzle,) = kitewing.generate(seed=1, layout="x")
    move = "{}={}".format(*kitewing.hint(puzzle).step.placements[0])
    game = Position(puzzle.givens, name="mine").apply(move)
    relaid = Position(game, layout=kitewing.check(game).defect.suggested_layout)
    assert (relaid, relaid.name) == (puzzle.apply(move), "mine")


def test_steps_say_when_there_is_no_solution():
    assert kitewing.steps(EXAMPLE, techniques="singles").defect is None
    assert "no solution" in repr(kitewing.steps("3" + EXAMPLE[1:], techniques="singles"))


def test_a_range_may_be_one_value():
    single = kitewing.generate(2, seed=1, levels="hard", clues=26, se=4.2)
    ends = kitewing.generate(2, seed=1, levels=("hard", "hard"), clues=(26, 26), se=(4.2, 4.2))
    assert list(single) == list(ends)


def test_a_killer_keeps_its_rules_through_solving_and_pickling():
    position = kitewing.Position("2x2k:p,aaa_aaaa_a_aaa,3a8a6_10e6_7c")
    assert (position.layout, position.rules["size"]) == ("custom", 4)
    assert kitewing.solve(pickle.loads(pickle.dumps(position))).solution == "1234432121433412"
