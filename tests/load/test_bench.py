import json
import subprocess
import sys

import pytest

from tests.servers import ROOT


def bench(*options):
    command = [sys.executable, "-m", "tests.load.bench", *options]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=600)


@pytest.mark.parametrize("scenario", ["steady", "liftoff"])
def test_it_times_moves_and_checks_them_against_the_database(scenario):
    done = bench("--scenario", scenario, "--students", "20", "--seconds", "3", "--head-start", "0.3")
    assert done.returncode == 0, done.stderr
    figures = json.loads(done.stdout.splitlines()[-1])
    assert figures["lost"] == figures["errors"] == 0
    assert figures["moves_checked"] > figures["moves"] > 0
    assert figures["attempts_checked"] > 0
    assert 0 < figures["p50_ms"] <= figures["p95_ms"] <= figures["p99_ms"]
    assert figures["cpu_ms_per_move"] > 0


@pytest.mark.parametrize(
    ("options", "reason"),
    [(["--workers", "2"], "needs --postgres"), (["--seconds", "nan"], "must be from 1 to 3600")],
)
def test_it_refuses_what_it_cannot_run(options, reason):
    done = bench(*options)
    assert done.returncode == 2
    assert reason in done.stderr
