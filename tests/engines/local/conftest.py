from contextlib import closing

import pytest

from tests.engines.local.jobs import Board
from tests.harness.fixtures import s3, s3_server  # noqa: F401


@pytest.fixture
def board(tmp_path):
    with closing(Board(tmp_path / "board")) as made:
        yield made
