"""The search index: built on first use, and again whenever its sources or embedder change."""

import os
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path

from lara_tui import paths
from lara_tui.domain.chat import Embedder, Passage
from lara_tui.domain.errors import LaraError
from lara_tui.domain.event import Noted, Progressed, Watch
from lara_tui.rag import additions, background, tables
from lara_tui.rag.corpus import corpus_passages, corpus_version, guide_passages, is_extracted
from lara_tui.rag.files import digest, replacing
from lara_tui.rag.ranking import Method, best_passages
from lara_tui.store.locks import locked

MAX_QUERY_CHARACTERS = 4000

_BATCH = 64
_FILES_KEPT = 6
"""For each embedder. Homes that share the cache each have their own file once they add to it."""


class Index:
    """Any thread may call at any time. Making one loads and builds nothing."""

    def __init__(self, embedder: Embedder | None, builder: Embedder | None = None) -> None:
        """`builder` embeds the passages in the embedder's place; it must give the same vectors."""
        self._offered = embedder
        self._builder = builder
        self._told: Watch | None = None
        self._embedder_failure = ""

    def ensure(self, watch: Watch) -> None:
        self._embedder_failure = ""
        self.search("BigDFT", watch)
        with suppress(OSError):  # a cache that is only read
            background.record_failure(_folder(), self._embedder_failure)

    def search(
        self, query: str, watch: Watch, limit: int = 5, *, method: Method = "fused"
    ) -> list[Passage]:
        """The best passages first, and none for a query on another subject."""
        query = query[:MAX_QUERY_CHARACTERS]
        embedder = None if method == "keyword" else self._embedder()
        if embedder:
            try:
                return self._search(query, watch, limit, method, embedder)
            except _EmbedderFailed as failure:
                self._embedder_failure = str(failure)
                watch.emit(Noted(f"Searching by keywords alone. {failure}"))
        return self._search(query, watch, limit, "keyword", None)

    def search_at_once(self, query: str, watch: Watch, limit: int = 5) -> list[Passage]:
        """With no wait for a long build: that goes on in the background, and keywords answer."""
        embedder = self._embedder()
        file = self._file(embedder)
        if os.environ.get("LARA_WAIT_FOR_INDEX") or file.exists():
            return self.search(query, watch, limit)
        with _clear_errors():
            if is_extracted():
                with suppress(_EmbedderFailed, _TooMuchToEmbed):
                    _build(file, _passages(watch), embedder, watch, most_new=_BATCH)
                    return self.search(query, watch, limit)
            found = self._by_keywords(query[:MAX_QUERY_CHARACTERS], watch, limit)
            if watch is not self._told:  # one turn can search several times
                self._told = watch
                watch.emit(Noted(_while_building(background.last_failure(_folder()))))
            background.start_build(_folder())
        return found

    def add(self, path: Path, watch: Watch) -> int:
        """Keep a file's or folder's passages, and return how many there are."""
        count = additions.keep_documents(path, watch)
        self.ensure(watch)
        return count

    def add_note(self, title: str, text: str, watch: Watch) -> None:
        """Returns at once: the next search takes the note in."""
        watch.check()
        additions.keep_note(title, text)

    def status(self) -> dict[str, str]:
        embedder = self._embedder()
        file = self._file(embedder)
        try:
            with tables.opened(file, with_vectors=False) as index:
                state = f"ready, {index.count():,} passages"
        except sqlite3.DatabaseError:
            state = "built on first use"
        search = f"keywords alone: {self._why_no_vectors()}"
        if embedder:
            search = f"keywords and vectors ({embedder.name})"
        added = sum(1 for _ in additions.added_passages(Watch()))
        return {
            "index": state,
            "search": search,
            "file": str(file),
            "your passages": f"{added:,}, kept in {additions.folder()}",
        }

    @cached_property
    def _corpus_version(self) -> str:
        return corpus_version()

    @cached_property
    def _extension_problem(self) -> str:
        return tables.extension_problem()

    def _why_no_vectors(self) -> str:
        if self._offered is None:
            return "there is no embedder, which comes with the extra “models”"
        return self._embedder_failure or self._extension_problem

    def _embedder(self) -> Embedder | None:
        return None if self._why_no_vectors() else self._offered

    def _file(self, embedder: Embedder | None) -> Path:
        return self._file_of_kind(embedder.name if embedder else None)

    def _file_of_kind(self, kind: str | None) -> Path:
        contents = digest(tables.FORMAT, self._corpus_version, additions.additions_version())
        return _folder() / f"{digest(kind)}-{contents}.sqlite"

    def _by_keywords(self, query: str, watch: Watch, limit: int) -> list[Passage]:
        """Over what can be read at once. It takes no lock, which a long build may hold."""
        whole = is_extracted()
        file = self._file_of_kind(None if whole else "guides")
        with suppress(sqlite3.DatabaseError):  # missing or damaged
            return _look_up(file, query, limit)
        _build(file, _passages(watch, whole=whole), None, watch)
        return _look_up(file, query, limit)

    def _search(
        self, query: str, watch: Watch, limit: int, method: Method, embedder: Embedder | None
    ) -> list[Passage]:
        embed = (lambda text: _embed([text], embedder, watch)[0]) if embedder else None
        file = self._file(embedder)
        with suppress(sqlite3.DatabaseError):  # missing or damaged
            return _look_up(file, query, limit, method, embed)
        waiting = "Waiting for another LARA to build the search index"
        lock = locked(_folder() / "build.lock", watch, optional=True, waiting=waiting)
        with _clear_errors(), lock:
            with suppress(sqlite3.DatabaseError):  # another process may have built it meanwhile
                return _look_up(file, query, limit, method, embed)
            _build(file, _passages(watch), embedder and (self._builder or embedder), watch)
            return _look_up(file, query, limit, method, embed)


class _EmbedderFailed(Exception):
    pass


class _TooMuchToEmbed(Exception):
    pass


def _folder() -> Path:
    return paths.cache() / "index"


def _look_up(
    file: Path,
    query: str,
    limit: int,
    method: Method = "keyword",
    embed: Callable[[str], bytes] | None = None,
) -> list[Passage]:
    with tables.opened(file, with_vectors=bool(embed)) as index:
        return best_passages(index, query, embed, limit, method)


@contextmanager
def _clear_errors() -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise LaraError(
            f"The search index cannot be built in {_folder()}: {error}.",
            "Check the disk's free space, or set LARA_CACHE to another folder.",
            code="index.unusable",
        ) from error


def _while_building(failure: str) -> str:
    searched = "by keywords alone" if is_extracted() else "the guides alone, by keywords"
    if failure:
        return f"Searched {searched}. The full index could not be built: {failure}"
    return (
        f"Searched {searched}. The full index is being built in the background, "
        "which takes a minute or two and may download its embedder."
    )


def _embed(texts: Sequence[str], embedder: Embedder, watch: Watch) -> list[bytes]:
    try:
        return [tables.packed(vector) for vector in embedder.embed(texts, watch)]
    except LaraError as error:
        raise _EmbedderFailed(str(error)) from error


def _passages(watch: Watch, *, whole: bool = True) -> list[Passage]:
    corpus = corpus_passages(watch) if whole else guide_passages()
    return list(dict.fromkeys([*corpus, *additions.added_passages(watch)]))


def _build(
    file: Path,
    passages: Sequence[Passage],
    embedder: Embedder | None,
    watch: Watch,
    most_new: int | None = None,
) -> None:
    kind = file.name.partition("-")[0]
    earlier = sorted(file.parent.glob(f"{kind}-*.sqlite"), key=lambda f: -f.stat().st_mtime)
    vectors = _vectors(passages, earlier, embedder, watch, most_new) if embedder else []
    watch.check()
    watch.emit(Progressed("Writing the search index"))
    with replacing(file) as draft:
        tables.write(draft, passages, vectors)
    for stale in set(earlier[_FILES_KEPT - 1 :]) - {file}:
        stale.unlink(missing_ok=True)


def _vectors(
    passages: Sequence[Passage],
    earlier: Sequence[Path],
    embedder: Embedder,
    watch: Watch,
    most_new: int | None,
) -> list[bytes]:
    """Only what no earlier index holds is embedded."""
    texts = [tables.embedded_text(passage) for passage in passages]
    known: dict[str, bytes] = {}
    for file in earlier:
        with suppress(sqlite3.DatabaseError), tables.opened(file, with_vectors=True) as index:
            known |= index.vectors()
    new = sorted(set(texts) - known.keys(), key=len)
    if most_new is not None and (len(new) > most_new or not known):
        raise _TooMuchToEmbed
    for start in range(0, len(new), _BATCH):
        watch.check()
        watch.emit(Progressed(f"Indexing the docs: {start} of {len(new)}", start / len(new)))
        batch = new[start : start + _BATCH]
        known.update(zip(batch, _embed(batch, embedder, watch), strict=True))
    return [known[text] for text in texts]
