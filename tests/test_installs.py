"""Each way to install Kitewing gives something that solves a puzzle, outside the clone."""

import pathlib
import subprocess
import sys
import tarfile
import urllib.request

import pytest

from kitewing import EXAMPLE

SOLUTION = "583217694146839275792546813321784956954362781867195342675428139218953467439671528"
# Only what is committed is installed from here.
GIT_URL = pathlib.Path(__file__).parent.parent.as_uri()


def assert_is_kitewing(command, run, serve):
    assert SOLUTION in run(command, "solve", EXAMPLE)
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(serve(command)) as page:
        assert b"<title>Kitewing" in page.read()


def python_with(requirement, run, directory):
    run(sys.executable, "-m", "venv", directory)
    run(directory / "bin/pip", "install", requirement)
    script = "import kitewing; print(kitewing.solve(kitewing.EXAMPLE).solution)"
    assert run(directory / "bin/python", "-c", script, cwd=directory).strip() == SOLUTION
    return directory / "bin/python"


def test_the_archive(command, run, serve):
    assert_is_kitewing(command, run, serve)
    assert all((command.parent / name).exists() for name in ("kitewing.1", "completions/_kitewing"))


def test_the_wheel_needs_nothing_else(shipped, run, tmp_path):
    python = python_with(shipped("kitewing-*-abi3-*.whl"), run, tmp_path)
    refused = subprocess.run(
        [python, "-c", "import kitewing.dask"], capture_output=True, check=False
    )
    assert b"install 'kitewing[dask]'" in refused.stderr


def test_the_library_crate_has_no_command_or_server(shipped, run):
    with tarfile.open(shipped("kitewing-[0-9]*.crate")) as crate:
        (lock,) = (it for it in crate if it.name.endswith("/Cargo.lock"))
        packages = crate.extractfile(lock).read().decode()
    assert 'name = "kitewing-logic"' in packages
    assert not [name for name in ("axum", "tokio") if f'name = "{name}"' in packages]
    # A lock file lists optional crates too, such as the one that only the feature `cli` needs.
    features = "--features=pdf,png,schema,parallel"
    assert "clap" not in run("cargo", "tree", "--package=kitewing", "--edges=normal", features)


@pytest.mark.slow
def test_cargo_install_from_git(run, serve, tmp_path):
    run(
        "cargo",
        "install",
        "--locked",
        "--git",
        GIT_URL,
        "kitewing-cli",
        "--root",
        ".",
        cwd=tmp_path,
    )
    assert_is_kitewing(tmp_path / "bin/kitewing", run, serve)


@pytest.mark.slow
def test_a_new_crate(run, tmp_path):
    run("cargo", "init", "--name", "stranger", "--vcs", "none", cwd=tmp_path)
    run("cargo", "add", "kitewing", "--git", GIT_URL, cwd=tmp_path)
    (tmp_path / "src/main.rs").write_text("""
        fn main() -> Result<(), kitewing::Error> {
            let path = kitewing::solve(&kitewing::EXAMPLE.parse()?, &kitewing::Options::new());
            Ok(println!("{}", path.solution().unwrap()))
        }""")
    assert run("cargo", "run", cwd=tmp_path).strip() == SOLUTION


@pytest.mark.slow
def test_pip_install_from_git(run, tmp_path):
    assert python_with(f"git+{GIT_URL}", run, tmp_path).exists()
