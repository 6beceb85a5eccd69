"""What 1.0 offered still works. Its saves are tested in `tests/saves`, and its packs in `tests/content`."""

import gzip
import inspect
import json
from pathlib import Path

import pytest

from game import cli, rules
from game.booth.config import Config
from game.bots import BOTS
from game.cli.arguments import read_arguments
from game.paths import ASSETS

HERE = Path(__file__).parent


@pytest.fixture
def run(tmp_path, capsys):
    def run(*arguments):
        status = cli.main(["--data-dir", str(tmp_path / "data"), *map(str, arguments)])
        return status, capsys.readouterr().out

    return run


@pytest.mark.parametrize(
    ("name", "positional", "keywords"),
    [
        ("action_odds", "pools", "needed allowed"),
        ("cap_pools", "a b", ""),
        ("check_odds", "dice needed", ""),
        ("escalation_odds", "a b a_health b_health", ""),
        ("mark_roll", "faces", "needed allowed successes failures"),
        ("opposed_margin", "a_faces b_faces", ""),
        ("opposed_odds", "a b", ""),
    ],
)
def test_each_function_takes_the_same_arguments(name, positional, keywords):
    signature, names = inspect.signature(getattr(rules, name)), positional.split()
    by_name = {name: name for name in names + keywords.split()}
    assert signature.bind(**by_name).arguments == by_name
    assert signature.bind(*names, **{name: name for name in keywords.split()}).arguments == by_name


def test_a_tally_has_the_same_fields():
    tally = rules.mark_roll([1, 6, 6], needed=4, allowed=4)
    assert (tally.outcome, tally.successes, tally.failures, tally.criticals) == ("open", 2, 1, 1)


@pytest.mark.parametrize(
    "line",
    [
        "--seed 0 --level example --fullscreen",
        "--booth --level short --windowed",
        "selftest --seed 2 --level short --shots pictures --input mouse",
        "--seed 2 --level short selftest --input keyboard",
        "selftest --input gamepad",
        "simulate --bot novice --runs 1000000 --seed 0 --captain quill --difficulty normal --json",
        "check mine",
        "schema",
        "replay fault-1.json",
    ],
)
def test_its_command_lines_are_understood(tmp_path, line):
    assert read_arguments(["--data-dir", str(tmp_path), *line.split()]).data_dir == tmp_path


def test_its_bots_keep_their_names():
    assert {
        *("skilled", "novice", "random", "shuttle", "trader", "raider"),
        *("no-trade", "no-cargo-dice", "no-pirate-dice", "no-tricks", "no-refit"),
    } <= set(BOTS)


def test_simulate_keeps_its_keys(run):
    status, out = run("simulate", "--bot", "random", "--runs", 1, "--seed", 1, "--level", "short", "--json")
    figures = json.loads(out)
    assert status == 0
    assert [figures[key] for key in ("level", "bot", "difficulty")] == ["short", "random", "normal"]
    assert [figures[key] for key in ("runs", "errors", "error_seeds")] == [1, 0, []]
    assert list(figures["captains"].values()) == [{"runs": 1, "wins": figures["wins"]}]
    assert list(figures["endings"].values()) == [1]
    assert figures["mean_score"] >= 0 and figures["seconds"] >= 0


def test_schema_writes_the_same_files(run, tmp_path):
    assert run("schema", tmp_path)[0] == 0
    assert (tmp_path / "pack.schema.json").exists() and (tmp_path / "content.schema.json").exists()


def test_its_booth_settings_are_read():
    written = {"idle_seconds": 15, "level": "core", "message": "Hello", "link": "https://example.org"}
    assert Config(**written).model_dump(include=set(written)) == written


def test_every_picture_that_a_pack_could_name_is_there():
    names = (HERE / "pictures-1.txt").read_text("utf-8").split()
    assert [name for name in names if not (ASSETS / f"{name}.svg").exists()] == []


def test_its_fault_report_opens_though_it_holds_commands_that_are_gone(run, tmp_path, monkeypatch):
    monkeypatch.setattr("game.drivers.replay._MOST_DETOURS", 1)
    report = tmp_path / "fault-1.json"
    report.write_bytes(gzip.decompress((HERE / "fault-1.json.gz").read_bytes()))
    assert "PlayTrick" in report.read_text("utf-8")
    status, out = run("replay", report)
    assert status == 0
    assert "Starhawker 1.0.0" in out and "commands were left out" in out
