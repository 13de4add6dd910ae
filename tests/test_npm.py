import json
import os
import pathlib
import shutil

import pytest

TOOLS = pathlib.Path(__file__).parent.parent / "node_modules"


def test_under_node(run, npm_project):
    assert "# fail 0" in run(
        "node", "--test", "--test-reporter=tap", "package.test.js", cwd=npm_project
    )


@pytest.mark.parametrize(
    ("module", "resolution"), [("nodenext", "nodenext"), ("esnext", "bundler")]
)
def test_the_types(run, npm_project, module, resolution):
    options = ["--strict", "--noEmit", "--target", "es2022", "--module", module]
    tsc = [TOOLS / ".bin/tsc", *options, "--moduleResolution", resolution, "typed.ts"]
    assert run(*tsc, cwd=npm_project) == ""


def test_in_a_browser(run, npm_project):
    chromium = shutil.which(os.environ.get("CHROMIUM", "chromium-headless-shell"))
    shown = run("node", "browser.js", TOOLS / "@playwright/test", chromium, cwd=npm_project)
    early, missing, status = json.loads(shown)
    assert "await init()" in early
    assert "did not load" in missing
    assert status == "solved"
