import pytest

import kitewing


@pytest.fixture(scope="session")
def path():
    return kitewing.solve(kitewing.EXAMPLE)


@pytest.fixture(scope="session")
def wing(path):
    return path.steps[path.hardest]
