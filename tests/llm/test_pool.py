import pytest

from lara_tui import host
from lara_tui.domain.errors import LaraError, UsageError
from lara_tui.domain.event import Watch
from lara_tui.llm import resources
from lara_tui.llm.catalogue import best_default, catalogue, find_entry
from lara_tui.llm.download import import_file
from lara_tui.llm.pool import Models
from lara_tui.preferences import Preferences, save_preferences

pytestmark = pytest.mark.usefixtures("cache")


def header_only(path, rest=b""):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(b"GGUF" + rest)
    return path


def test_there_is_no_model_until_one_is_installed():
    assert Models(None).chat("code", Watch()) is None
    header_only(find_entry("qwen3-4b").path)
    assert Models(None).chat("code", Watch()).name == "qwen3-4b"
    assert Models("none").chat("code", Watch()) is None


def test_roles_follow_the_preferences_and_share_a_model(tmp_path):
    large, small = (str(header_only(tmp_path / name)) for name in ("large.gguf", "small.gguf"))
    save_preferences(Preferences(models={"default": large, "code": small}))
    models = Models(None)
    assert models.chat("code", Watch()).name == "small"
    assert models.chat("review", Watch()).name == "large"
    assert models.chat("review", Watch()) is models.chat("understand", Watch())
    assert Models(small).chat("review", Watch()).name == "small"


def test_a_stale_preference_is_mentioned_once_and_blocks_nothing():
    save_preferences(Preferences(models={"default": "/gone/model.gguf"}))
    events, models = [], Models(None)
    assert [models.chat(role, Watch(events.append)) for role in ("code", "review")] == [None, None]
    (note,) = events
    assert "/gone/model.gguf" in note.message


@pytest.mark.parametrize(
    ("choice", "cause"),
    [
        ("gpt-9", "no model named 'gpt-9'"),
        ("", "no model named"),
        ("qwen3-4b", "lara models pull qwen3-4b"),
        ("missing.gguf", "No such file"),
        ("~nobody-here/x.gguf", "No such file"),
        (".", "Is a directory"),
        ("page.gguf", "not a GGUF model"),
        ("pointer.gguf", "Git LFS pointer"),
        ("http://", "names no host"),
        ("http://localhost:port", "cannot be read"),
    ],
)
def test_a_bad_choice_is_a_usage_error(choice, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "page.gguf").write_text("<html>Sign in</html>")
    (tmp_path / "pointer.gguf").write_text("version https://git-lfs.github.com/spec/v1\n")
    with pytest.raises(UsageError, match=cause):
        Models(choice)


@pytest.mark.parametrize(
    ("memory_mb", "name"),
    [(4000, None), (6000, "smollm2-1.7b"), (16000, "qwen3-4b"), (64000, "qwen3-coder-30b")],
)
def test_the_default_fits_the_machine(memory_mb, name, monkeypatch):
    monkeypatch.setattr(host, "usable_memory_mb", lambda: memory_mb)
    assert getattr(best_default(), "name", None) == name


def test_an_imported_model_is_listed_and_outlives_its_source(tmp_path):
    source = header_only(tmp_path / "mon modèle.gguf")
    assert import_file(source) == import_file(source)
    source.unlink()
    assert catalogue()[-1].name == "mon modèle"
    assert Models("Mon Modèle").chat("code", Watch()).name == "mon modèle"


def test_an_import_never_replaces_another_model(tmp_path):
    first = import_file(header_only(tmp_path / "a" / "model.gguf", b"first"))
    with pytest.raises(LaraError, match="already called model"):
        import_file(header_only(tmp_path / "b" / "model.gguf", b"second"))
    assert first.read_bytes() == b"GGUFfirst"


def test_a_model_in_shards_is_imported_whole_or_not_at_all(tmp_path, cache):
    first = header_only(tmp_path / "big-00001-of-00002.gguf")
    with pytest.raises(UsageError, match="00002-of-00002"):
        import_file(first)
    assert not list(cache.rglob("*.gguf"))
    assert import_file(header_only(tmp_path / "big-00002-of-00002.gguf")).name == first.name
    assert [e.name for e in catalogue() if not e.repository] == ["big-00001-of-00002"]


def test_a_missing_library_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(resources, "find_spec", lambda module: None)
    models = Models(str(header_only(tmp_path / "model.gguf")))
    with pytest.raises(LaraError, match="llama-cpp-python is not installed"):
        models.chat("code", Watch()).complete([], Watch(), max_tokens=1)
    with pytest.raises(LaraError, match="safetensors is not installed"):
        models.embedder().embed(["text"], Watch())
    with pytest.raises(LaraError, match="sentence-transformers is not installed"):
        models.index_embedder().embed(["text"], Watch())
    assert models.installed_embedder() is None


def test_threads_follow_the_limits(monkeypatch):
    monkeypatch.setenv("OMP_NUM_THREADS", "1")
    assert resources.threads() == 1
    monkeypatch.setenv("OMP_NUM_THREADS", "64")
    monkeypatch.setattr(host, "usable_cores", lambda: 1)
    assert resources.threads() == 1
