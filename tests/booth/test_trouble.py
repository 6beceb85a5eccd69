"""Whatever goes wrong with the booth's files, it opens, tells the operator and keeps them."""

import errno
import os
from contextlib import closing

import pytest

from game.app import App
from game.booth.books import BoothFiles
from game.booth.figures import Run
from game.booth.scores import Leaderboard, Score
from game.cli import main
from game.ui import Device
from tests.booth.hall import NOON, Hall

SAVED = ("scores.json", "figures.json", "sound.json")
SPOILED = {
    "cut short": lambda raw: raw[: len(raw) // 2],
    "empty": lambda raw: b"",
    "newer Starhawker": lambda raw: raw.replace(b'"version":', b'"version":9'),
}


@pytest.fixture
def booth(tmp_path):
    """The booth's folder, after a morning's use."""
    with closing(BoothFiles(tmp_path)) as books:
        books.save_board(Leaderboard(tuple(Score(NOON.date(), name, 5, "gone", True) for name in "AB")))
        books.save_volume(6)
        books.record(Run(NOON, 300, "Short Run", "Early Bird", True, "Triumph", 5))
    return tmp_path / "booth"


@pytest.fixture
def open_hall(booth):
    halls = []

    def open_hall():
        halls.append(Hall(booth.parent))
        assert halls[-1].screen == "Logo"
        return halls[-1]

    yield open_hall
    for hall in halls:
        hall.books.close()


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.suffix != ".lock"}


def fail(monkeypatch, call, code):
    def failing(*_args, **_keywords):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(os, call, failing)


def use_every_file(hall):
    """Starts a run, changes the volume and removes a score. The panel is left open."""
    hall.embark()
    hall.hold_panel_keys()
    hall.press(("volume", 4), ("remove", 0), "yes", device=Device.MOUSE)
    assert (hall.screen, hall.app.context.settings.effects) == ("Panel", 4)


def read_panel(hall):
    """All that the operator can read, turning to each notice."""
    read = []
    for _ in hall.books.notices():
        assert hall.app.text_faults(painted=False) == []
        read += [inked.text for inked in hall.app.audit(painted=False)]
        if "notice" in hall.app.scene.controls:
            hall.press("notice", device=Device.MOUSE)
    return "\n".join(read)


@pytest.mark.parametrize("said", SPOILED)
def test_bad_files_are_each_named_on_the_panel_and_kept(booth, open_hall, said):
    for name in SAVED:
        (booth / name).write_bytes(SPOILED[said]((booth / name).read_bytes()))
    before, hall = contents(booth), open_hall()
    hall.embark()
    hall.hold_panel_keys()
    hall.press(("volume", 4), device=Device.MOUSE)
    read, after = read_panel(hall), contents(booth)
    assert said in read
    # The spreadsheet too: it is now the only readable copy of the morning's figures.
    for name, raw in before.items():
        stem, ending = name.split(".")
        (kept,) = booth.glob(f"{stem}.*-1.{ending}")
        assert after[kept.name] == raw
        assert kept.name in read
    assert after["figures.csv"].count(b"Short Run") == 1


@pytest.mark.parametrize("spoil", ["cut short", "empty"])
def test_a_spoiled_spreadsheet_is_kept_and_written_again(booth, open_hall, spoil):
    whole = (booth / "figures.csv").read_bytes()
    (booth / "figures.csv").write_bytes(SPOILED[spoil](whole))
    hall = open_hall()
    hall.hold_panel_keys()
    assert "figures.earlier-1.csv" in read_panel(hall)
    assert (booth / "figures.earlier-1.csv").read_bytes() == SPOILED[spoil](whole)
    assert (booth / "figures.csv").read_bytes() == whole


def test_sound_files_raise_no_notice_and_are_left_as_they_are(booth, open_hall):
    before = contents(booth)
    assert open_hall().books.notices() == []
    assert contents(booth) == before


def test_a_full_disk_is_told_at_once_and_made_up_for_on_closing(booth, open_hall, monkeypatch):
    before = contents(booth)
    with monkeypatch.context() as patch:
        fail(patch, "fsync", errno.ENOSPC)
        hall = open_hall()
        use_every_file(hall)
        read = read_panel(hall)
    for called in ("scores", "figures", "sound"):
        assert f"{called}.json could not be saved: no space left" in read
    assert contents(booth) == before
    hall.books.close()
    books = open_hall().books
    assert (books.volume, len(books.board.scores), len(books.figures.runs)) == (4, 1, 2)
    assert books.notices() == []
    assert (booth / "figures.csv").read_bytes().count(b"Short Run") == 2


@pytest.mark.parametrize("said", ["read-only", "Another copy"])
def test_a_booth_that_may_not_write_reads_its_files_and_changes_none(booth, open_hall, monkeypatch, said):
    open_hall() if said == "Another copy" else fail(monkeypatch, "open", errno.EROFS)
    (booth / "figures.csv").write_bytes(b"")
    before, hall = contents(booth), open_hall()
    assert (hall.books.volume, len(hall.books.board.scores), len(hall.runs)) == (6, 2, 1)
    use_every_file(hall)
    assert said in read_panel(hall)
    hall.books.close()
    assert contents(booth) == before


def test_the_launch_prints_the_trouble_and_opens_the_booth(booth, monkeypatch, capsys):
    opened = []
    monkeypatch.setenv("SDL_NO_SIGNAL_HANDLERS", "1")  # The launch sets it, and this puts it back.
    monkeypatch.setattr(
        "game.loop.run",
        lambda store, first, supervisor, **_: opened.append(App(store, first, supervisor=supervisor)),
    )
    (booth / "scores.json").write_bytes(b"")
    assert main(["--booth", "--data-dir", str(booth.parent)]) == 0
    assert opened[0].supervisor.attracting
    assert "It is empty. It was set aside as scores.damaged-1.json" in capsys.readouterr().err
