"""Tests of what a release ships, used from outside. `.ci/packages` builds and installs it first."""

import os
import pathlib
import re
import shutil
import subprocess

import pytest

ROOT = pathlib.Path(__file__).parent.parent
TARGET = ROOT / os.environ.get("CARGO_TARGET_DIR", "target")


def output_of(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    assert done.returncode == 0, f"{command}\n{done.stdout[-4000:]}\n{done.stderr[-4000:]}"
    return done.stdout


@pytest.fixture(scope="session")
def run():
    return output_of


@pytest.fixture(scope="session")
def shipped():
    def find(pattern):
        (file,) = (TARGET / "dist").glob(pattern)
        return file

    return find


@pytest.fixture(scope="session")
def command(shipped, tmp_path_factory):
    """The command, from the release archive."""
    directory = tmp_path_factory.mktemp("archive")
    output_of("tar", "-xzf", shipped("kitewing-*.tar.gz"), "--strip-components=1", cwd=directory)
    return directory / "kitewing"


@pytest.fixture(scope="session")
def npm_project(shipped, tmp_path_factory):
    """A project that has installed the npm tarball, with the programs of `js/`."""
    directory = tmp_path_factory.mktemp("npm")
    shutil.copytree(ROOT / "tests/js", directory, dirs_exist_ok=True)
    (directory / "package.json").write_text('{"type": "module"}')
    output_of("npm", "install", "--offline", shipped("kitewing-*.tgz"), cwd=directory)
    return directory


@pytest.fixture
def serve():
    """Starts a command's tutor, and gives its address."""
    servers = []

    def start(command):
        servers.append(subprocess.Popen([command, "serve", "--port", "0"], stdout=subprocess.PIPE))
        return re.search(r"http://\S+/", servers[-1].stdout.readline().decode())[0]

    yield start
    for server in servers:
        server.kill()
        server.communicate()
