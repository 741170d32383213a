import pytest

from trainstep import InvalidJob, load


@pytest.fixture
def save(tmp_path, monkeypatch):
    """Writes job.yaml in the working directory."""
    monkeypatch.chdir(tmp_path)

    def write(content):
        (tmp_path / "job.yaml").write_bytes(content if isinstance(content, bytes) else content.encode())
        return "job.yaml"

    return write


@pytest.fixture
def refusal(save):
    """Why a file with this content is refused."""

    def refuse(content, **parameters):
        with pytest.raises(InvalidJob) as caught:
            load(save(content), parameters)
        return str(caught.value)

    return refuse
