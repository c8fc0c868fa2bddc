import pytest

from lara_tui.domain.errors import LaraError, UsageError
from lara_tui.domain.event import Watch
from lara_tui.domain.result import Result
from lara_tui.rag.answer import NOTHING_FOUND, answer, unsupported_numbers
from lara_tui.rag.index import Index

pytestmark = pytest.mark.usefixtures("small_corpus")


class Scripted:
    """A model with one scripted reply."""

    name = "scripted"

    def __init__(self, reply):
        self.reply = reply
        self.prompts = []

    def complete(self, messages, watch, **options):
        self.prompts.append(messages[-1]["content"])
        if isinstance(self.reply, Exception):
            raise self.reply
        return self.reply


@pytest.mark.parametrize("model", [None, Scripted(" "), Scripted(LaraError("It crashed."))])
def test_the_passages_are_the_answer_when_no_model_gives_one(model):
    found = answer("What is the default grid spacing?", Index(None), model, Watch())
    assert found.answer == "[1] Grid\n\nThe grid spacing hgrid is 0.45 bohr by default."
    assert (found.sources[0].title, found.model) == ("Grid", "")


def test_a_number_that_the_model_made_up_is_flagged():
    model = Scripted("It is 0.45 bohr [1], or 0.24 Å, and you got -17.22 Ha.")
    results = [Result(name="energy", value=-17.218542, unit="Ha")]
    found = answer("Is the grid spacing 0.24 Å?", Index(None), model, Watch(), results)
    assert (found.answer, found.unsupported) == (model.reply, ("0.24 Å",))
    assert "0.45 bohr by default" in model.prompts[0]
    assert "energy: -17.218542 Ha" in model.prompts[0]


def test_the_model_is_not_asked_what_the_docs_do_not_cover():
    model = Scripted("Paris.")
    found = answer("What is the capital of France?", Index(None), model, Watch())
    assert (found.answer, found.sources, model.prompts) == (NOTHING_FOUND, (), [])


@pytest.mark.parametrize("question", [" ", "grid " * 1000])
def test_an_empty_or_endless_question_is_refused(question):
    with pytest.raises(UsageError):
        answer(question, Index(None), None, Watch())


@pytest.mark.parametrize(
    ("prose", "text", "flagged"),
    [
        ("about 234 kcal/mol", "233.65 kcal/mol", []),
        ("233.9 kcal/mol", "233.65 kcal/mol", ["233.9 kcal/mol"]),
        ("1 eV", "1.4 eV", ["1 eV"]),
        ("6.74 Ha", "6.74 eV, 2 Ha", ["6.74 Ha"]),
        ("2 meV", "2 mHa", ["2 meV"]),
        ("0.01 Ha", "0.01 Ha/bohr", ["0.01 Ha"]),
        ("bound by 5.01 kcal/mol", "-5.01 kcal/mol", []),
        ("−6.3 eV", "6.3 eV", ["−6.3 eV"]),
        ("1.10 angstrom and 104.8 degrees", "1.1012 Å, 104.83°", []),
        ("0.45 Bohr", "Grid spacing (bohr). Default: [0.45, 0.45]", []),
        ("0.45 bohr", "alphamix: 0.45", ["0.45 bohr"]),
        ("0.3-0.45 bohr", "0.45 bohr", ["0.3 bohr"]),
        ("from 0.3 to **0.5** bohr", "0.4 bohr", ["0.3 bohr", "0.5 bohr"]),
        ("1,331 MB and 1e-4 Ha", "1331 MB, 0.0001 hartree", []),
        ("26GB, 40%", "", ["26 GB", "40%"]),
        ("H2 has 2 atoms; see [1]. N2 is a 3D case of 2 states", "", []),
        ("the 1s and 2s orbitals", "", []),
    ],
)
def test_unsupported_numbers(prose, text, flagged):
    assert unsupported_numbers(prose, [text]) == flagged
