import json
import os
import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path

import pytest

from classroom.commands import read

SAMPLES = Path(__file__).parent / "samples"
CASES = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))


def run(*words):
    parser = ArgumentParser()
    read.add_arguments(parser)
    return read.run(parser.parse_args([str(word) for word in words]))


def only_keys_of(wanted, got):
    if isinstance(wanted, dict):
        return {key: only_keys_of(value, got[key]) for key, value in wanted.items()}
    if isinstance(wanted, list):
        return [only_keys_of(*pair) for pair in zip(wanted, got, strict=True)]
    return got


@pytest.mark.parametrize("name", CASES)
def test_sample(name, capsys):
    case = CASES[name]
    status = run(case["kind"], SAMPLES / name)
    out, err = capsys.readouterr()
    if "refuse" in case:
        assert (status, out) == (2, "")
        assert case["refuse"] in err
    else:
        assert status == 0
        assert only_keys_of(case["rows"], [json.loads(line) for line in out.splitlines()]) == case["rows"]


def test_skipped_rows_go_to_standard_error(capsys):
    run("roster", SAMPLES / "roster-oneroster.csv")
    assert "Skipped line 2 (“Pat Walsh”): This is an adult" in capsys.readouterr().err


def test_columns_can_be_corrected(capsys):
    run("roster", SAMPLES / "roster-plain.csv", "--columns", "last,first,")
    assert json.loads(capsys.readouterr().out.splitlines()[2]) == {"first": "Smith", "last": "Ava", "id": ""}


@pytest.mark.parametrize(("name", "cause"), [("missing.csv", "not found"), ("", "folder")])
def test_a_path_that_is_no_file_is_refused(tmp_path, capsys, name, cause):
    assert run("words", tmp_path / name) == 2
    assert cause in capsys.readouterr().err


def test_prints_utf8_in_an_ascii_locale_and_saves_nothing(tmp_path):
    locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONIOENCODING": "ascii"}
    done = subprocess.run(
        [sys.executable, "-m", "classroom", "read", "roster", SAMPLES / "roster-plain.csv"],
        env={**os.environ, **locale, "HEARHERE_DATA": str(tmp_path)},
        capture_output=True,
        check=True,
    )
    assert "Zoë" in done.stdout.decode()
    assert list(tmp_path.iterdir()) == []
