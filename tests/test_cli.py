"""The command line, run as a player or a script would run it."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from game import __version__, cli
from game.paths import LEVELS
from game.saves.launch import LaunchStore
from game.saves.store import Store
from tests.content.test_changing_packs import pack, tea
from tests.content.test_zips import SMALL, zipped

ROOT = Path(__file__).parent.parent
SIMULATE = ("simulate", "--bot", "random", "--runs", "3", "--seed", "1", "--level", "short")
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and pipes")


def start(folder, *arguments, python=(), env=None, **options):
    command = [sys.executable, *python, "-m", "game", "--data-dir", folder / "data", *arguments]
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
    environment = {**os.environ, "PYTHONPATH": str(ROOT), **(env or {})}
    return subprocess.Popen(command, cwd=folder, env=environment, text=True, **options)


def finish(process):
    out, err = process.communicate(timeout=120)
    assert "Traceback" not in err
    return process.returncode, out, err


@pytest.fixture
def run(tmp_path, capsys, monkeypatch):
    """In this process, which is quicker."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        try:
            status = cli.main(["--data-dir", str(tmp_path / "data"), *map(str, arguments)])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


@pytest.mark.parametrize("arguments", [("--version",), ("schema",), SIMULATE])
def test_commands_without_screens_never_load_pygame(tmp_path, arguments):
    status, _, imports = finish(start(tmp_path, *arguments, python=("-X", "importtime")))
    assert status == 0
    assert "game.cli" in imports
    assert "pygame" not in imports
    assert not (tmp_path / "data").exists()


def test_version(run):
    assert run("--version") == (0, f"starhawker {__version__}\n", "")


def test_simulate_prints_only_json_and_shows_progress_apart(run):
    status, out, err = run(*SIMULATE, "--captain", "QUILL", "--json")
    figures = json.loads(out)
    assert (status, figures["runs"], figures["errors"], list(figures["captains"])) == (0, 3, 0, ["quill"])
    assert "3 of 3" in err


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (("--full",), "--full"),
        (("--daily", "--seed", "1"), "--seed does not go with --daily"),
        (("--daily", "--booth"), "--daily does not go with --booth"),
        (("--daily", "--level", "short"), "no daily voyage"),
        (("selftest", "--sho", "x"), "--sho"),
        (("--fullscreen", "--windowed"), "not allowed"),
        (("--seed", "-1"), "whole number"),
        (("--seed", "9" * 5000), "whole number"),
        (("--data-dir", ""), "empty"),
        (("--booth", "--seed", "1"), "--seed does not go with --booth"),
        (("--windowed", "selftest"), "--windowed does not go with selftest"),
        (("--level", "core", "check", "x"), "--level does not go with check"),
        (("--level", "shrot"), "'short'"),
        (("selftest", "--input", "feet"), "gamepad"),
        ((*SIMULATE, "--runs", "0"), "from 1"),
        ((*SIMULATE, "--bot", "clever"), "skilled"),
        ((*SIMULATE, "--captain", "quil"), "'quill'"),
        ((*SIMULATE, "--difficulty", "zzz"), "normal"),
        (("replay", "nothing.json"), "cannot read"),
        (("replay", LEVELS / "short" / "pack.toml"), "not a fault report"),
    ],
)
def test_misuse_is_named(run, arguments, named):
    status, out, err = run(*arguments)
    assert (status, out) == (2, "")
    assert named in err


def test_check_lists_faults_and_a_broken_level_is_not_played(run, tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "pack.toml").write_text('id = "mine"\nname = "Mine"\nextends = "core"\nnmae = 1\n')
    status, out, _ = run("check", "mine")
    assert status == 1
    assert "pack.toml" in out
    assert "nmae" in out
    status, _, err = run("--level", "mine")
    assert status == 2
    assert "nmae" in err
    assert run("check", "missing")[0] == 1


def test_schema_names_what_it_wrote_or_why_it_could_not(run, tmp_path):
    status, out, _ = run("schema", "here")
    assert status == 0
    assert all("$schema" in json.loads(Path(line).read_text()) for line in out.splitlines())
    assert len(out.splitlines()) == len(list((tmp_path / "here").iterdir())) > 0
    (tmp_path / "file").touch()
    for arguments in (("schema", "file"), ("selftest", "--shots", "file")):
        status, _, err = run(*arguments)
        assert status == 1
        assert "cannot write in" in err


def test_with_no_display_it_says_so_without_a_banner(tmp_path):
    status, out, err = finish(start(tmp_path, env={"SDL_VIDEODRIVER": "offscreen"}))
    assert (status, out) == (1, "")
    assert "display" in err or "window" in err


def test_a_console_that_cannot_print_cyrillic_gets_escapes(tmp_path):
    status, out, _ = finish(start(tmp_path, "schema", "схема", env={"PYTHONIOENCODING": "ascii"}))
    assert status == 0
    assert r"\u0441" in out


@posix
@pytest.mark.parametrize("arguments", [("schema",), ("--help",)])
def test_a_closed_pipe_ends_it_quietly(tmp_path, arguments):
    reading, writing = os.pipe()
    os.close(reading)
    process = start(tmp_path, *arguments, stdout=writing)
    os.close(writing)
    assert finish(process)[2] == ""


@posix
def test_ctrl_c_stops_the_simulator_and_its_workers(tmp_path):
    process = start(
        tmp_path,
        *(*SIMULATE, "--runs", "200"),
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    assert "of 200" in process.stderr.readline()
    os.killpg(process.pid, signal.SIGINT)
    status, out, err = finish(process)
    assert (status, out) == (130, "")
    assert err.endswith("starhawker: interrupted\n")


def test_an_error_outside_any_screen_leaves_a_report(run, tmp_path, monkeypatch):
    monkeypatch.setattr("game.loop.run", lambda *_: 1 / 0)
    status, _, err = run()
    report = tmp_path / "data" / "reports" / "fault-1.json"
    assert status == 1
    assert str(report) in err
    assert "ZeroDivisionError" in report.read_text()


def saved_after(folder, fullscreen, *changes):
    store = LaunchStore(folder, fullscreen)
    assert store.settings.fullscreen is fullscreen
    for change in changes:
        store.save_settings(store.settings.model_copy(update=change))
    live = store.settings
    store.close()
    later = Store(folder)
    later.close()
    return live.fullscreen, later.settings.fullscreen, later.settings.music


def test_fullscreen_at_launch_is_not_saved_with_other_settings(tmp_path):
    assert saved_after(tmp_path, True, {"music": 2}) == (True, False, 2)


def test_the_players_own_choice_outlasts_the_launch(tmp_path):
    assert saved_after(tmp_path, False, {"fullscreen": True}, {"music": 3}) == (True, True, 3)
    assert saved_after(tmp_path, False, {"music": 4}) == (False, True, 4)


@pytest.mark.parametrize(
    ("arguments", "status", "named"),
    [
        (("--fulscreen",), 2, "--fulscreen"),
        (("selftest", "--input", "feet"), 2, "gamepad"),
        ((*SIMULATE, "--bot", "clever"), 2, "skilled"),
        (("--level", "shrot"), 2, "'short'"),
        (("--help",), 0, "--booth"),
        (("--version",), 0, __version__),
    ],
)
def test_with_no_console_it_speaks_in_a_message_box(run, monkeypatch, arguments, status, named):
    boxes = []
    with monkeypatch.context() as windowed:
        windowed.setattr("pygame.display.message_box", lambda _, text, kind: boxes.append((text, kind)))
        windowed.setattr(sys, "stdout", None)
        windowed.setattr(sys, "stderr", None)
        assert run(*arguments)[0] == status
    ((text, kind),) = boxes
    assert named in text
    assert kind == ("error" if status else "info")


def test_packs_go_together_from_the_command_line(run, tmp_path):
    own = tmp_path / "data" / "levels"
    pack(own, "a", tea("price = 50"), 'author = "Ada"')
    pack(own, "c", tea("price = 51"))
    zipped(tmp_path / "small.zip", SMALL)
    status, out, _ = run("--with", "a", *SIMULATE, "--with", "small.zip", "--json")
    assert (status, json.loads(out)["level"]) == (0, "a+small")
    status, out, _ = run("check", own / "a", "--with", "c")
    assert status == 1 and out.startswith("good 'tea': price: is changed both by A")
    status, _, err = run("--with", "a", "--with", "c")
    assert status == 2 and "cannot be played together:\ngood 'tea': price" in err
    assert "--with does not go with --daily" in run("--with", "a", "--daily")[2]
