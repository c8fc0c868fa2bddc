"""A number in words gives the same study as in figures."""

import pytest

from tests.interpret.talk import read_back, stated, talk

DYNAMICS = "MD on water at 300 K for 200 fs"


@pytest.mark.parametrize(
    ("form", "words", "figures"),
    [
        ("Gibbs energy of water at {} bar", "a hundred and fifty", "150"),
        ("Gibbs energy of water at {} kelvin", "two hundred and three hundred", "200 and 300"),
        ("Gibbs energy of water at {} kelvin", "a thousand", "1000"),
        ("Gibbs energy of water at {} K", "one thousand two hundred and seventy-three", "1273"),
        ("Gibbs energy of water at {} degrees Celsius", "Twenty-five", "25"),
        ("Gibbs energy of water at {} atmosphere", "half an", "0.5"),
        ("energy of H2 at {} angstrom", "three quarters of an", "0.75"),
        ("energy of LiH at {} angstrom", "one and a half", "1.5"),
        ("energy of LiH at {} angstrom", "one point six two", "1.62"),
        ("energy of water with hgrid {}", "zero point four", "0.4"),
        ("water with an H-O-H angle of {} degrees", "ninety", "90"),
        ("MD on water at 300 K for {} picosecond", "a tenth of a", "0.1"),
    ],
)
def test_words_and_figures_agree(tmp_path, form, words, figures):
    spelt, plain = (read_back(talk(tmp_path, form.format(each))) for each in (words, figures))
    assert spelt == plain


@pytest.mark.parametrize(
    "said", ["use half-femtosecond steps", "a time step of half a femtosecond", "use 0.5 fs steps"]
)
def test_half_of_a_unit_is_a_value_and_halves_nothing(tmp_path, said):
    given = stated(talk(tmp_path, DYNAMICS, said))
    assert (given["duration"], given["timestep"]) == (200, 0.5)


def test_half_with_no_unit_is_still_a_change(tmp_path):
    assert stated(talk(tmp_path, DYNAMICS, "half as long"))["duration"] == 100


def test_a_time_for_each_step_is_no_duration(tmp_path):
    given = stated(talk(tmp_path, DYNAMICS, "go for 0.25 fs per step"))
    assert (given["duration"], given["timestep"]) == (200, 0.25)


@pytest.mark.parametrize(
    ("said", "minutes"),
    [("forty-five minutes", 45), ("two and a half hours", 150), ("a quarter of an hour", 15)],
)
def test_a_walltime(tmp_path, said, minutes):
    understood = talk(tmp_path, "energy of water", f"walltime {said}")
    assert understood.resources.walltime_s == 60 * minutes


def test_time_that_the_user_spent_is_no_walltime(tmp_path):
    understood = talk(tmp_path, "I spent half a day on this. Get me the dipole of water.")
    assert (understood.resources.walltime_s, understood.questions) == (None, ())


def test_a_file_keeps_the_number_in_its_name(tmp_path):
    (tmp_path / "two-hundred.xyz").write_text("2\n\nH 0 0 0\nH 0 0 0.74\n")
    assert "two-hundred.xyz" in talk(tmp_path, "energy of two-hundred.xyz").study.script
