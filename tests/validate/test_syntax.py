import pytest
from hypothesis import given
from hypothesis import strategies as st

from lara_tui.validate.api.rules import check_api
from lara_tui.validate.policy.rules import check_policy
from lara_tui.validate.syntax import MAX_CHARACTERS, check_syntax


@pytest.mark.parametrize(
    ("code", "finding", "line", "words"),
    [
        ("x = 1\ny = (2,\n", "invalid", 2, "never closed"),
        ("x = 1\nreturn x\n", "invalid", 2, "outside function"),
        ("x = 1\n!pip install x\n", "invalid", 2, "notebook"),
        ("x = 1\0", "invalid", None, "null"),
        ("energy = 1\nif False:\n    print(enrgy)\n", "undefined-name", 3, "`energy`"),
        (
            "def f():\n    return Inputfile()\n",
            "undefined-name",
            2,
            "from BigDFT.Inputfiles import",
        ),
        ("print(distance)\n", "undefined-name", 1, "Define or import"),
        ("n = 0\ndef f():\n    n = n + 1\n", "undefined-name", 3, "before"),
        pytest.param("x = " + "1+" * 50_000 + "1", "too-large", None, "nested", id="deep"),
        pytest.param("#" * (MAX_CHARACTERS + 1), "too-large", None, "limit", id="long"),
    ],
)
def test_faults(code, finding, line, words):
    (found,) = check_syntax(code)
    assert (found.code, found.line) == (f"syntax.{finding}", line)
    assert words in found.message + found.fix


@pytest.mark.parametrize(
    "code",
    [
        "",
        "import os\nunused = 1\n",
        "\ufeffx = 1\r\nprint(x, __file__)\r\n",
        "from BigDFT.Inputfiles import *\nInputfile()\n",
        "label = '$\\AA$'\n",
        "try:\n    display\nexcept NameError:\n    display = print\n",
    ],
)
def test_sound(code, recwarn):
    assert check_syntax(code) == []
    assert not recwarn


FRAGMENTS = [
    "from BigDFT.Systems import System as a",
    "import os as b",
    "a = b",
    "b = a()",
    "a, b = b, [a]",
    "for a in b: b = a[0].x",
    "def f(a, *b, c=a): return f(a), c",
    "a = f(b)",
    "b = {k: a for k, a in b.items()}",
    "open(a + b)",
    "b = a / b.parent",
    "class a: b = a",
    "with a as (b, c): del a",
    "b = lambda a=b: (c := a)",
]


@given(st.lists(st.sampled_from(FRAGMENTS), max_size=12).map("\n".join) | st.text())
def test_no_script_breaks_a_check(code):
    for finding in check_syntax(code) + check_policy(code) + check_api(code):
        assert finding.message and finding.fix
