import pytest

from tests.llm.small_model import small_gguf


@pytest.fixture(scope="session")
def gguf():
    return small_gguf()


@pytest.fixture
def cache(tmp_path, monkeypatch):
    """An empty cache instead of the user's."""
    monkeypatch.setenv("LARA_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"
