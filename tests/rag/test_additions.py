import json

import pytest

from lara_tui.domain.errors import UsageError
from lara_tui.domain.event import Noted, Watch
from lara_tui.rag import additions
from lara_tui.rag.chunks import MAX_CHARACTERS, from_script, from_text
from lara_tui.rag.index import Index

pytestmark = pytest.mark.usefixtures("small_corpus")

MARKDOWN = "# Lab\n\n## Queues\n\nUse the zebra queue.\n```sh\n# not a heading\n\nls\n```\n"
NOTEBOOK = {
    "cells": [
        {"cell_type": "markdown", "source": ["# Okapi runs\n", "Some prose."]},
        {"cell_type": "code", "source": "# a comment\nokapi = 1", "outputs": [{"text": "noise"}]},
    ]
}


def best(query):
    return Index(None).search(query, Watch())[0]


@pytest.mark.parametrize("saved", [MARKDOWN, "\ufeff" + MARKDOWN.replace("\n", "\r\n")])
def test_markdown_is_cut_at_headings_however_it_was_saved(tmp_path, saved):
    file = tmp_path / "mes notes é.MD"
    file.write_bytes(saved.encode())
    assert Index(None).add(file, Watch()) == 1
    passage = best("zebra")
    assert (passage.title, passage.source) == ("Lab: Queues", str(file))
    assert passage.text == "Use the zebra queue.\n\n```sh\n# not a heading\n\nls\n```"


def test_a_folder_gives_its_notebooks_and_scripts_and_names_what_it_skips(tmp_path):
    folder = tmp_path / "lab"
    (folder / ".ipynb_checkpoints").mkdir(parents=True)
    (folder / ".ipynb_checkpoints" / "old.md").write_text("hidden")
    (folder / "runs.ipynb").write_text(json.dumps(NOTEBOOK))
    (folder / "scan.py").write_text("raise SystemExit('tapir')\n")
    (folder / "broken.ipynb").write_text("{")
    events = []
    assert Index(None).add(folder, Watch(events.append)) == 2
    assert best("okapi").text == "Some prose.\n\n```python\n# a comment\nokapi = 1\n```"
    assert best("tapir").title == "scan.py"
    (note,) = [event.message for event in events if isinstance(event, Noted)]
    assert "broken.ipynb" in note


def test_adding_again_replaces(tmp_path):
    file, index = tmp_path / "a.txt", Index(None)
    for text in ("zebra", "okapi"):
        file.write_text(text)
        index.add(file, Watch())
    assert index.search("zebra", Watch()) == []
    file.unlink()
    assert best("okapi").title == "a.txt"


def test_a_sphinx_project_is_built_and_cut_at_its_entries(tmp_path):
    docs = tmp_path / "project" / "docs"
    docs.mkdir(parents=True)
    (docs / "conf.py").write_text("project = 'Zoo'")
    (docs / "index.rst").write_text(
        "Zoo\n===\n\n.. class:: zoo.Pen(size)\n\n   A pen.\n\n"
        "   .. method:: feed(kg=1)\n\n      Feeds the zebra.\n"
    )
    assert Index(None).add(docs.parent, Watch()) == 2
    passage = best("zebra")
    assert (passage.title, passage.text) == ("zoo.Pen.feed", "feed(kg=1)\n\nFeeds the zebra.")
    assert sorted(file.name for file in docs.iterdir()) == ["conf.py", "index.rst"]


def test_a_sphinx_project_that_does_not_build_is_read_as_it_is(tmp_path):
    (tmp_path / "conf.py").write_text("extensions = ['not_installed']")
    (tmp_path / "index.rst").write_text("=====\nZoo\n=====\n\nA zebra.\n")
    events = []
    Index(None).add(tmp_path, Watch(events.append))
    assert best("zebra").title == "Zoo"
    assert any(isinstance(event, Noted) and "not_installed" in event.message for event in events)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.pdf", b"%PDF", "not a kind of file"),
        ("a.md", "é".encode("latin-1"), "not UTF-8"),
        ("a.md", b" \n", "no text"),
        ("a.ipynb", b"[]", "not a valid notebook"),
        ("a.md", None, "does not exist"),
    ],
)
def test_bad_input_is_refused_and_nothing_is_kept(tmp_path, name, content, cause):
    if content:
        (tmp_path / name).write_bytes(content)
    with pytest.raises(UsageError, match=cause):
        Index(None).add(tmp_path / name, Watch())
    assert not additions.folder().exists()


def test_a_folder_past_the_limit_is_refused(tmp_path):
    for number in range(additions.MAX_FILES + 1):
        (tmp_path / f"{number}.md").touch()
    with pytest.raises(UsageError, match="over 2,000"):
        Index(None).add(tmp_path, Watch())


def test_a_note_that_is_only_a_heading_is_kept():
    Index(None).add_note("# zebra", "# zebra", Watch())
    assert best("zebra").source == "note"


def test_long_text_is_cut_without_losing_a_word():
    words = [f"w{number}" for number in range(5000)]
    text = " ".join(words[:2000]) + "\n\n" + "\n".join(words[2000:])
    passages = from_text(text, "long", "")
    assert max(len(passage.text) for passage in passages) <= MAX_CHARACTERS
    assert " ".join(passage.text for passage in passages).split() == words


def test_a_long_script_is_cut_at_its_functions():
    script = "import os\n\n" + "".join(f"def {name}():\n" + "    x = 1\n" * 100 for name in "fg")
    titles = [passage.title for passage in from_script(script, "a.py", "")]
    assert titles == ["a.py", "a.py: f", "a.py: g"]
