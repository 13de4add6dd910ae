import itertools
import multiprocessing
import signal
import subprocess
import sys
import threading
import time

import pytest

import kitewing
from kitewing import EXAMPLE


@pytest.fixture(scope="module")
def puzzles():
    return list(kitewing.generate(300, seed=3))


@pytest.mark.parametrize("threads", [1, 3])
@pytest.mark.parametrize("name", ["check", "solve", "rate"])
def test_a_batch_gives_what_single_calls_give(puzzles, name, threads):
    many = list(getattr(kitewing, f"{name}_many")(map(str, puzzles), threads=threads))
    assert [result.position for result in many] == puzzles
    assert many[::10] == [getattr(kitewing, name)(puzzle) for puzzle in puzzles[::10]]


def test_an_endless_input_streams():
    ratings = kitewing.rate_many(itertools.repeat(EXAMPLE))
    assert {rating.se.er for rating in itertools.islice(ratings, 500)} == {6.7}


def test_results_before_an_error_are_not_lost():
    counts = kitewing.check_many([EXAMPLE] * 100 + ["123", EXAMPLE])
    assert len(list(itertools.islice(counts, 100))) == 100
    with pytest.raises(kitewing.InputError, match="puzzle 101"):
        next(counts)


def test_errors_can_be_collected():
    errors = []
    hits = kitewing.hunt(
        "xy-wing", ["?", "." * 81, EXAMPLE], along_path=True, on_error=errors.append
    )
    assert {(hit.number, hit.step.technique) for hit in hits} == {(3, "xy-wing")}
    assert [(it.number, type(it)) for it in errors] == [
        (1, kitewing.InputError),
        (2, kitewing.PuzzleError),
    ]


def test_one_text_is_not_taken_for_many_puzzles():
    with pytest.raises(TypeError, match="many puzzles"):
        kitewing.rate_many(EXAMPLE)


def test_generated_puzzles_are_a_lazy_sequence(puzzles):
    all_of_them = kitewing.generate(10**15, seed=3)
    assert (len(all_of_them), all_of_them[7]) == (10**15, puzzles[7])
    assert list(all_of_them[100:300:7]) == puzzles[100:300:7]
    hits = list(kitewing.hunt("xy-wing", all_of_them[100:300]))
    assert hits
    assert all(hit.position == puzzles[hit.number - 1] for hit in hits)
    random = kitewing.generate(2)
    assert list(random) == list(kitewing.generate(2, seed=random.seed))
    with pytest.raises(kitewing.BudgetError, match="not found"):
        list(kitewing.generate(seed=1, clues=(17, 17), budget=10))


def test_distinct_drops_puzzles_that_are_the_same_up_to_symmetry(puzzles):
    disguised = [it.givens[::-1].translate(str.maketrans("12", "21")) for it in puzzles]
    assert list(kitewing.distinct(puzzles + disguised)) == puzzles


def test_a_forked_child_can_run_a_batch_too():
    assert kitewing.rate(EXAMPLE) == next(kitewing.rate_many([EXAMPLE]))
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(kitewing.rate, [EXAMPLE]).get(120).se.er == 6.7


def test_other_threads_run_during_a_search():
    # With no forced switches, this thread gets back from `start` only if the search lets go.
    interval, done = sys.getswitchinterval(), []
    counts = kitewing.check_many(["." * 81], limit=3_000_000)
    searcher = threading.Thread(target=lambda: done.extend(counts))
    sys.setswitchinterval(1000)
    try:
        searcher.start()
        assert not done
    finally:
        sys.setswitchinterval(interval)
        searcher.join()
    assert done[0].solutions == 3_000_000


ENDLESS = [
    "collections.deque(kitewing.rate_many(itertools.repeat(kitewing.EXAMPLE)), 0)",
    "list(kitewing.hunt('jellyfish cells>16', kitewing.generate(10**15)))",
    "list(kitewing.generate(clues=(17, 17), levels=('extreme', 'extreme'), budget=10**15))",
    "kitewing.check('.' * 81, limit=10**15)",
    "kitewing.steps('.' * 40 + kitewing.EXAMPLE[40:], budget=10**15)",
]


@pytest.mark.parametrize("call", ENDLESS)
def test_ctrl_c_ends_the_call_and_its_threads(call):
    script = f"""
import collections, itertools, os, signal, time, kitewing
signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    print(flush=True)
    {call}
except KeyboardInterrupt:
    pass
while os.path.isdir("/proc/self/task") and len(os.listdir("/proc/self/task")) > 1:
    time.sleep(0.01)
print(kitewing.solve(kitewing.EXAMPLE).status)
"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as child:
        try:
            child.stdout.readline()
            time.sleep(0.3)
            child.send_signal(signal.SIGINT)
            assert child.communicate(timeout=120)[0] == b"solved\n"
        finally:
            child.kill()


def test_a_missing_value_is_one_bad_puzzle():
    errors = []
    assert len(list(kitewing.check_many([EXAMPLE, None, EXAMPLE], on_error=errors.append))) == 2
    assert [(error.number, error.code) for error in errors] == [(2, "no-puzzle")]
