"""The manual's requests and scripts are understood, and its commands and links exist."""

import ast
import re
import shlex
import shutil
from contextlib import closing
from pathlib import Path

import click
import pytest

from lara_tui.cli.main import lara
from lara_tui.evaluate.case import Case
from lara_tui.interpret.verify import verify
from lara_tui.llm.pool import Models
from lara_tui.tui.actions import ACTIONS
from tests.conftest import DATA
from tests.interpret.talk import asked, talk
from tests.operations.test_fragments import pdb
from tests.studies.outlines import resolved

pytestmark = pytest.mark.xdist_group("manual")

ROOT = Path(__file__).parents[1]
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *sorted(DOCS.rglob("*.md"))]
# tests/studies/test_scripts.py plans the examples of the generated page.
WRITTEN = [page for page in PAGES if page.name != "operations.md"]


def name_of(page):
    return str(page.relative_to(ROOT))


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.S | re.M)


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.S | re.M)


def quoted(text):
    return re.findall(r"`([^`]+)`", text)


def rows(page, heading):
    """The cells of each row, in every table whose first column has this heading."""
    tables = re.findall(rf"^\| {heading} \|.*\n.*\n((?:\|.*\n)+)", prose(page), re.M)
    assert tables, heading
    return [line.strip("| ").split(" | ") for line in "".join(tables).splitlines()]


def shell_lines(page):
    """The words of each command: in a block, indented, or in a sentence."""
    indented = re.findall(r"^    (\S.*?)(?:  .*)?$", prose(page), re.M)
    lines = "".join(blocks(page, "sh")).splitlines() + indented + quoted(prose(page))
    found = (re.match(r"(?:\w+=\S+ )?((?:lara|scripts/[\w-]+) [^>]*)", line) for line in lines)
    return [shlex.split(each[1], comments=True) for each in found if each]


def parsed(arguments):
    """The values that a command would get. Click raises on an unknown command, flag or value."""
    command = lara
    while isinstance(command, click.Group) and arguments and not arguments[0].startswith("-"):
        _, command, arguments = command.resolve_command(click.Context(command), arguments)
    if not arguments:
        return {}
    return command.make_context(command.name, list(arguments)).params


def commands(page):
    """The values of each `lara` command, apart from synopses such as `lara COMMAND --help`."""
    for words in shell_lines(page):
        words = words[1:] if words[0] == "scripts/test-cluster" else words
        if words[0] in ("lara", "scripts/lara") and not re.match(r"[A-Z\[]", "".join(words[1:2])):
            yield parsed(words[1:])


def conversations(page):
    """A `text` block has a turn on each line, unless it is a table. `--on` continues a command."""
    found = [block.splitlines() for block in blocks(page, "text") if "  " not in block]
    for values in commands(page):
        words = values.get("words")
        # The service answers a question about a log itself, so no study is read from it.
        if "on" in values and " " in words and not re.search(r"log\S*\.yaml|\.out\b", words):
            found.append([*(found[-1] if values["on"] else ()), words])
    return found


@pytest.fixture
def folder(tmp_path):
    Case(say="", expect="plan").stage(tmp_path)
    water = (tmp_path / "water.xyz").read_text()
    (tmp_path / "runs").mkdir()
    (tmp_path / "runs" / "a.xyz").write_text(water)
    (tmp_path / "frames.xyz").write_text(water + water.replace("0.1173", "0.13"))
    (tmp_path / "ligands.smi").write_text("CO methanol\nC=O formaldehyde\nCN methylamine\n")
    shutil.copy(tmp_path / "data" / "slab.xyz", tmp_path)
    shutil.copy(DATA / "anatase_water.xyz", tmp_path)
    return tmp_path


@pytest.fixture(scope="module")
def embedder():
    with closing(Models("none")) as models:
        yield models.embedder()


@pytest.fixture
def say(folder, embedder):
    return lambda *turns: talk(folder, *turns, embedder=embedder)


def script_of(understood):
    assert not understood.questions, asked(understood)
    return understood.study.script


@pytest.mark.parametrize("page", WRITTEN, ids=name_of)
def test_commands_exist_and_requests_raise_no_question(page, say):
    for turns in conversations(page):
        for count in range(1, len(turns) + 1):
            understood = say(*turns[:count])
            assert not understood.questions, (turns[:count], asked(understood))
            assert set(understood.actions) <= {"plan", "size", "run"}, turns[:count]
    slashed = {text.split()[0][1:] for text in quoted(prose(page)) if re.match("/[a-z]", text)}
    assert slashed - {"command", "work"} <= {action.name for action in ACTIONS}


def test_every_guide_has_a_command_and_a_request():
    for page in [ROOT / "README.md", *(DOCS / "guide").glob("*.md")]:
        assert list(commands(page)) and conversations(page), name_of(page)


def test_study_scripts_raise_no_question(folder):
    ions = [("[NH4+]", "NH4", number) for number in range(2, 10)]
    pdb(folder / "complex.pdb", ("CO", "LIG", 1), *ions)
    for page in WRITTEN:
        for code in blocks(page, "python"):
            ast.parse(code)
            if not re.search(r"^(from|import|for) ", code, re.M):  # else it is Python, not a study
                assert resolved(code, folder).calculates, name_of(page)


def test_the_tools_tests_and_benchmarks_that_are_named_exist():
    paths = []
    for program, *words in (line for page in PAGES for line in shell_lines(page)):
        paths += [program] if program != "lara" else []
        paths += [word for word in words if word.startswith(("tests/", "scripts/"))]
        if program == "scripts/bench":
            paths += [f"benchmarks/{word}" for word in words]
        if "-m" in words:
            paths.append(words[words.index("-m") + 1].replace(".", "/"))
    assert len(paths) > 20
    assert [p for p in paths if not any((ROOT / f"{p}{end}").exists() for end in ("", ".py"))] == []


def test_each_operations_request_is_understood(say):
    lines = re.findall(r"^In words: (.*)", prose(DOCS / "operations.md"), re.M)
    requests = re.findall("“(.*?)”", " ".join(lines))
    assert requests
    assert [each for each in requests if not is_understood(say, each)] == []


def test_each_builders_words_call_it(say):
    for words, builder in rows(DOCS / "building.md", "In words"):
        for request in quoted(words):
            assert f"{quoted(builder)[0]}(" in script_of(say(request)), request


def test_each_way_to_give_a_structure_ends_as_its_row_says(say):
    for words, outcome in rows(DOCS / "structures.md", "You write"):
        for request in quoted(words):
            if outcome.startswith("A question"):
                assert say(request).questions, request
            else:
                script = script_of(say(request))
                assert not outcome.startswith("`") or outcome.strip("`") in script, request


def is_understood(say, *turns):
    """It raises no question, or one whose first option is a whole study."""
    understood = say(*turns)
    if understood.questions and understood.questions[0].options:
        understood = say(*turns, "1")
    return not understood.questions and not {"decline", "write"} & set(understood.actions)


OF_WATER = ["energy of water, {}"]
# The turns that make a whole request of an example, by its row or by its first words.
AROUND = {
    "Fragments": ["binding energy of {}"],
    "Method": OF_WATER,
    "State": OF_WATER,
    "Other input keys": OF_WATER,
    "Resources": ["energy of water", "{}"],
    "Not a study": ["energy of water", "{}"],
    "how strongly": ["{} in slab.xyz"],
    "at 25": ["entropy of CO2 {}"],
    "including zero-point": ["atomization energy of water {}"],
    "in a 10": ["water {}"],
    "atoms 289": ["binding energy of {} in anatase_water.xyz"],
    "the last three": ["binding energy of {} in slab.xyz"],
    "4x4x1": ["energy of slab.xyz, {}"],
    "remember that": ["remember that water needs a fine grid"],
    "hgrid from": OF_WATER,
    "crmult 5": OF_WATER,
    "LDA vs": OF_WATER,
    "with and without": OF_WATER,
    "effect of": OF_WATER,
}


def test_what_can_be_said_is_understood(say):
    missed = []
    for topic, examples in rows(DOCS / "requests.md", "Topic"):
        for example in set(quoted(examples)) - {"bohr"}:  # a unit, not a request
            key = next((start for start in AROUND if example.startswith(start)), topic)
            turns = [turn.format(example) for turn in AROUND.get(key, ["{}"])]
            missed += [] if is_understood(say, *turns) else [turns]
    assert missed == []


def test_the_agents_script_answers_its_request(folder):
    page = DOCS / "guide" / "outside-agent.md"
    (request,), (script,) = blocks(page, "text"), blocks(page, "python")
    assert verify(request, talk(folder, request), resolved(script)) == []


def test_the_recipe_is_the_released_one_that_the_plug_ins_test_runs():
    released = (DATA / "released_recipe.txt").read_text("utf-8")
    assert blocks(DOCS / "recipes.md", "python") == [released]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_to_a_file_and_a_heading():
    broken = []
    for page in PAGES:
        for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", prose(page)):
            name, _, anchor = link.partition("#")
            target = page.parent / name if name else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{name_of(page)}: {link}")
    assert broken == []
