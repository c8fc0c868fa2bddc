import math
import re
import shutil
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from lara_tui.domain.event import Watch
from lara_tui.domain.machine import ResourceRequest
from lara_tui.domain.record import Candidate
from lara_tui.domain.sizing import ROUGH_RANGE, Forecast, Outlook, Timing
from lara_tui.domain.time_text import node_hours_text, time_text
from lara_tui.hpc.profiles.machines import machine_named
from lara_tui.hpc.sizing.outlook import outlook
from lara_tui.hpc.sizing.size import size
from lara_tui.hpc.sizing.speed import Speed, learned_speed, read_timing
from lara_tui.service.as_json import attempt_json, plan_json
from lara_tui.service.as_text import JOB_COLUMNS, job_row
from lara_tui.store.timings import load_timings
from lara_tui.structures.files import read_structure
from tests.bigdft.measure_memory import shared_input
from tests.hpc.profiles.test_machines import CLUSTERS
from tests.hpc.sizing.test_sizing import codes, probed
from tests.support import lara, run_to_end, to_posinp

pytestmark = pytest.mark.xdist_group("sizing")
KNOWN = Speed(ratio=1, calculations=1)
RELAX = {"geopt": {"method": "SQNM", "forcemax": 5e-4, "ncount_cluster_x": 200}}
H2 = 'method(functional="LDA", hgrid={}, crmult=3.5)\nreport(energy(molecule("H2")))'


@pytest.fixture(scope="module")
def relaxation(data):
    posinp = to_posinp(read_structure(data / "anatase_water.xyz"))
    return probed("slab", {"dft": {"ixc": "PBE", "hgrids": 0.37}, "posinp": posinp, **RELAX})


@pytest.fixture(scope="module")
def water():
    return probed("water", shared_input("water"))


def sized(calculations, name="fugaku", speed=KNOWN, is_study=True, **stated):
    machine, requested = machine_named(name), ResourceRequest(**stated)
    return size(calculations, machine, requested, speed, is_study=is_study)


def seconds(calculations, **stated):
    return sized(calculations, **stated).forecast.seconds


def many(calculation, count, **changes):
    return [calculation.replace(name=f"c{n}", label=f"c{n}", **changes) for n in range(count)]


@given(st.sampled_from(CLUSTERS), st.floats(0.2, 5))
def test_every_row_has_a_time_and_the_best_are_named(relaxation, name, ratio):
    sizing = sized([relaxation], name, Speed(ratio, 1))
    for row in sizing.rows:
        assert row.node_hours == approx(row.nodes * row.expected_seconds / 3600, rel=1e-3)
        assert row.rough_seconds is None
    usable = {row.nodes: row for row in sizing.rows if row.fits and "outside" not in row.remark}
    usable = {n: row for n, row in usable.items() if "walltime" not in row.remark} or usable
    cheapest, fastest = usable[sizing.cheapest_nodes], usable[sizing.fastest_nodes]
    assert cheapest.node_hours <= 1.05 * min(row.node_hours for row in usable.values())
    assert fastest.expected_seconds <= 1.05 * min(r.expected_seconds for r in usable.values())


def test_more_nodes_speed_up_a_slab_at_a_price_and_do_nothing_for_water(relaxation, water):
    few, more = sized([relaxation], node_counts=(10, 40)).rows
    assert 2 < few.expected_seconds / more.expected_seconds < 4
    sizing = sized([water], node_counts=(1, 10))
    assert (sizing.cheapest_nodes, sizing.fastest_nodes) == (1, 1)
    assert sizing.rows[1].node_hours > 8 * sizing.rows[0].node_hours


def test_an_unknown_speed_gives_a_range_and_never_less_than_the_default_walltime(relaxation, water):
    sizing = sized([water], speed=Speed())
    least, most = sizing.rows[0].rough_seconds
    assert least < sizing.rows[0].expected_seconds < most
    assert "roughly" in sizing.summary and "lara calibrate --machine fugaku" in sizing.summary
    assert (sizing.resources.walltime_s, sizing.resources.walltime_origin) == (3600, "default")
    large = sized([relaxation], speed=Speed())
    assert large.resources.walltime_s > ROUGH_RANGE[1] * large.forecast.seconds > 3600


def test_the_walltime_follows_the_expected_time(water):
    sizing = sized([water.replace(repeats=2000)])
    assert 3 <= sizing.resources.walltime_s / sizing.forecast.seconds < 3.3
    assert sized([water]).resources.walltime_s == 600
    assert sized([water], walltime_s=60).resources.walltime_s == 60
    assert sized([water], "local").resources.walltime_s is None


def test_work_that_was_not_seen_keeps_the_default_walltime(water):
    assert sized([water], is_study=False).resources.walltime_s == 3600
    assert sized([water, water.replace(probe=None)]).resources.walltime_s == 3600


def test_a_hopeless_walltime_is_a_warning(relaxation, water):
    stated = sized(many(relaxation, 3), walltime_s=3600)
    assert codes(stated) == {"walltime-too-short": "warning"}
    assert "01:00:00, as stated" in stated.findings[0].message
    capped = sized([relaxation], speed=Speed(0.05, 1))
    assert capped.resources.walltime_s == 72 * 3600
    nodes = int(re.search(r"use (\d+) nodes", capped.findings[0].fix)[1])
    assert "walltime-too-short" not in codes(sized([relaxation], speed=Speed(0.05, 1), nodes=nodes))
    assert codes(sized([water.replace(repeats=10**6)], "local")) == {"very-long": "warning"}


def test_series_and_screenings_are_counted(water):
    one, ten = seconds([water]), seconds([water.replace(repeats=10)])
    assert 6 < ten / one <= 10
    choice = [Candidate(choice="best", member=str(n), most=1) for n in range(5)]
    assert seconds([water.replace(needed_by=(each,)) for each in choice]) == one


def test_separate_jobs_end_sooner_for_the_same_node_hours_and_each_has_its_walltime(relaxation):
    together, apart = (sized(many(relaxation, 4), separate_jobs=n).forecast for n in (None, 4))
    assert apart.seconds == approx(together.seconds / 4, rel=0.01) == apart.job_seconds
    assert apart.node_hours == approx(together.node_hours, rel=0.01)


def test_what_runs_side_by_side_is_timed_so(water):
    def on_lumi(calculations, **stated):
        return seconds(calculations, name="lumi", nodes=2, **stated)

    in_turn = on_lumi(many(water, 32, after_results=True))
    assert on_lumi(many(water, 32)) < in_turn / 5
    assert on_lumi(many(water, 32, after_results=True, batch=1)) == on_lumi(many(water, 32))
    assert on_lumi(many(water, 32), is_study=False) == in_turn
    assert on_lumi(many(water, 2)) >= on_lumi(many(water, 1))


def test_the_displacements_of_a_hessian_are_one_batch(service):
    script = H2.format(0.55).replace("energy", "frequencies")
    relaxation, *moved = service.studies.plan(script, Watch()).calculations
    assert (relaxation.batch, {each.batch for each in moved[:2]}) == (0, {2})


def test_calibrating_asks_first_and_is_sized_for_the_machine(service):
    declined = lara("calibrate", stdin="n\n")
    assert declined.returncode == 3 and "not known yet" in declined.stderr
    assert not service.jobs.recent()
    cluster = service.calibration.plan(ResourceRequest(machine="lumi"), Watch())
    assert (cluster.status, cluster.sizing.resources.walltime_s) == ("ready", 900)
    assert len(cluster.calculations[0].structure.symbols) == 64


def timing(seconds, modelled, usual=None):
    return Timing(kind="a", seconds=seconds, modelled=modelled, usual=usual or modelled)


def test_long_calculations_decide_the_speed():
    assert Speed.of([timing(1, 5), timing(1, 6), timing(100, 50)]).ratio == 0.5
    assert Speed.of([]).calculations == 0


def test_threads_that_gained_nothing_do_not_make_a_single_thread_look_slow(water):
    speed = Speed.of([timing(10, 10), timing(100, 25).replace(threads=8)])
    assert [speed.ratio_on(threads) for threads in (1, 2, 6, 48)] == [1, 1, 0.25, 0.25]
    for threads, slower in ((1, 1), (12, 4)):
        series = [water.replace(repeats=100)]
        learned, plain = (seconds(series, speed=each, threads=threads) for each in (speed, KNOWN))
        assert learned / plain == approx(slower, rel=0.02)


def test_the_speed_is_learned_from_a_finished_job_and_kept(service, lara_home):
    first, waiting = (service.studies.plan(H2.format(h), Watch()) for h in (0.55, 0.5))
    assert first.sizing.forecast.rough
    assert run_to_end(service, first).status == "done"
    job = service.jobs.attempt(first.id)
    speed = learned_speed("local", [job])
    assert speed.calculations == 1 and not learned_speed("fugaku", []).calculations

    [row] = plan_json(service.studies.with_resources(waiting.id, ResourceRequest()))["sizing"][
        "rows"
    ]
    before = waiting.sizing.rows[0].expected_seconds
    assert row["expected_seconds"] * speed.ratio == approx(before, abs=0.1 * (1 + speed.ratio))
    assert row["rough_seconds"] is None

    [run] = job.runs
    text = Path(job.folder, run.log).read_text()
    slow = re.sub(r"(Walltime since initialization *:).*", r"\1  1d 01:00:02.5", text)
    assert read_timing(slow, run.input).seconds == 90002.5
    assert read_timing(text[: len(text) // 2], run.input) is None
    stubborn = read_timing(text.replace("-- iter: ", "-- iter: " * 9), run.input)
    assert Speed.of([stubborn]).effort(run.input) > 1.3 * speed.effort(run.input)
    assert Speed.of([stubborn]).effort(waiting.calculations[0].input) == 1
    assert Speed.of([stubborn]).effort(first.calculations[0].input) > 1

    running = job.replace(state="running", started=datetime.now(UTC) - timedelta(minutes=10))
    running = running.replace(outlook=Outlook(seconds=3000, rough=False, begun=1))
    assert job_row(running)[JOB_COLUMNS.index("Left")] == "about 40 min"
    assert attempt_json(running)["seconds_left"] == approx(2400, abs=60)
    assert attempt_json(job)["seconds_left"] is None

    (lara_home / "timings" / "local.json").write_text("{")
    assert learned_speed("local", [job]) == speed
    shutil.rmtree(job.folder)
    assert learned_speed("local", [job]) == speed


def test_stored_timings_open(data, lara_home):
    (lara_home / "timings").mkdir()
    shutil.copy(data / "stored_2" / "timings.json", lara_home / "timings" / "fugaku.json")
    assert Speed.of(load_timings("fugaku").timings).ratio == 0.5


@pytest.mark.parametrize(
    ("ended", "reused", "elapsed", "left"),
    [
        (0, 0, 10, 390),
        (2, 0, 250, 150),  # on time
        (2, 0, 20, 20),  # ten times as fast
        (2, 0, 3000, 1000),  # ten times as slow
        (3, 0, 500, 0),  # overdue
        (0, 3, 10, 90),
    ],
)
def test_the_time_left_follows_the_pace_of_the_job(ended, reused, elapsed, left):
    forecast = Forecast(
        seconds=400,
        node_hours=1,
        job_seconds=400,
        rough=False,
        shares={"c0": 0.25},
        later_share=0.25,
    )
    runs = [
        {"name": f"c{n}", "exit_code": 0 if n < ended + reused else None, "reused": n < reused}
        for n in range(ended + reused + 1)
    ]
    assert outlook(forecast, runs).seconds_left(elapsed) == approx(left)


def test_times_in_words():
    texts = [time_text(s) for s in (0.2, 42.4, 200, 9000, 86400 * 12.3)]
    assert texts == ["1 s", "42 s", "3.3 min", "2.5 h", "12 days"]
    ranges = [time_text(s, rough=True) for s in (0.1, 10, 32, 3600, 27000)]
    assert ranges == ["1 s", "5 to 40 s", "16 s to 2 min", "30 min to 4 h", "4 to 30 h"]
    assert [node_hours_text(h, rough=True) for h in (1234, 0.005)] == ["620 to 4,900", "<0.02"]
    assert node_hours_text(math.ulp(1)) == "<0.01"
