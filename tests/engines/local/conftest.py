from contextlib import closing

import pytest

from tests.engines.local.jobs import Board


@pytest.fixture
def board(tmp_path):
    with closing(Board(tmp_path / "board")) as made:
        yield made
