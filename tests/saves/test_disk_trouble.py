"""Nothing is removed until what replaces it is on the disk."""

import errno
import os
import stat
import sys
from contextlib import closing
from dataclasses import replace
from datetime import date, datetime
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.booth.books import BoothFiles
from game.booth.figures import Run
from game.booth.scores import SCORES, Leaderboard, Score
from game.content.library import shipped
from game.progress.records import Records, with_ending
from game.saves import disk
from game.saves.records import RECORDS
from game.saves.store import Store
from game.saves.voyages import VOYAGE, snapshot
from game.voyage.engine import legal
from game.voyage.start import new_voyage
from game.voyage.state.phases import Fate
from game.voyage.view import View
from tests.scenes.test_home import ended, go, launch

LEVEL = shipped("core")
WON = ended(new_voyage(LEVEL, 3, "core:odo"), Fate.TRIUMPH)
(RECORD,) = with_ending(Records(), View(LEVEL, WON.position), date(2020, 1, 1)).voyages
EARLIER = Records(tuple(replace(RECORD, seed=seed) for seed in range(100, 140)))


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "records.json").write_bytes(RECORDS.encode(EARLIER))
    (tmp_path / "voyage.json").write_bytes(VOYAGE.encode(snapshot(LEVEL, WON)))
    return tmp_path


@pytest.fixture
def no_room_for(monkeypatch):
    """A list of the starts of names that cannot be written."""
    names, real_open = [], Path.open

    def open_file(path, mode="r", *args, **keywords):
        if "w" in mode and path.name.startswith(tuple(names)):
            raise OSError(errno.ENOSPC, "No space left on device")
        return real_open(path, mode, *args, **keywords)

    monkeypatch.setattr(Path, "open", open_file)
    return names


def play(folder, *presses):
    with closing(Store(folder)) as store:
        app, _ = launch(store)
        go(app, *presses)


def seeds_recorded(folder):
    return [record.seed for record in RECORDS.decode((folder / "records.json").read_bytes()).voyages]


@pytest.mark.parametrize("full_for", ["records", ""])
@pytest.mark.parametrize(
    "presses", [["continue"], ["continue", "again"], ["new", "yes", "embark"]], ids="-".join
)
@pytest.mark.parametrize("later", [["continue"], ["new", "yes", "embark"]], ids="-".join)
def test_a_win_on_a_full_disk_is_kept_until_it_is_recorded(folder, no_room_for, full_for, presses, later):
    no_room_for.append(full_for)
    play(folder, *presses)
    assert VOYAGE.decode((folder / "voyage.json").read_bytes()).voyage == WON
    no_room_for.clear()
    play(folder, *later)
    assert seeds_recorded(folder) == [*range(100, 140), 3]
    assert (folder / "voyage.json").exists() == ("new" in later)


def test_the_record_and_the_next_voyage_are_saved_once_there_is_room(folder, no_room_for):
    no_room_for.append("records")
    with closing(Store(folder)) as store:
        app, home = launch(store)
        go(app, "continue", "again")
        no_room_for.clear()
        home.session.play(legal(home.session.view)[0])
        assert seeds_recorded(folder)[-1] == 3
        assert VOYAGE.decode((folder / "voyage.json").read_bytes()).voyage == home.session.voyage


def test_a_save_that_outlived_its_record_is_not_recorded_again(folder):
    (folder / "records.json").write_bytes(RECORDS.encode(Records((RECORD,))))
    play(folder, "continue")
    assert seeds_recorded(folder) == [3]


def test_a_win_is_set_aside_when_the_records_cannot_be_read(folder):
    (folder / "records.json").unlink()
    (folder / "records.json").mkdir()
    play(folder, "continue", "again")
    assert VOYAGE.decode((folder / "voyage.unrecorded-1.json").read_bytes()).voyage == WON
    assert VOYAGE.decode((folder / "voyage.json").read_bytes()).voyage != WON


def test_a_win_stays_while_its_record_is_written_but_not_synced(folder, monkeypatch):
    def fail(_descriptor):
        raise OSError(errno.EIO, "Input/output error")

    with closing(Store(folder)) as store:
        assert store.records.save(EARLIER)
        app, _ = launch(store)
        monkeypatch.setattr(os, "fsync", fail)
        go(app, "continue")
    assert VOYAGE.decode((folder / "voyage.json").read_bytes()).voyage == WON


def test_a_spare_replaces_a_damaged_file_on_a_full_disk(folder, no_room_for):
    (folder / "records.json").rename(folder / "records.json.spare")
    (folder / "records.json").write_bytes(b"")
    no_room_for.append("")
    Store(folder).close()
    assert seeds_recorded(folder) == [*range(100, 140)]


def test_a_save_is_synced_when_its_spare_could_not_be_made(folder, no_room_for, monkeypatch):
    no_room_for.extend(["voyage.json.spare", "records.json.spare"])
    synced = []
    monkeypatch.setattr(os, "fsync", synced.append)
    with closing(Store(folder)) as store:
        assert store.records.save(Records())
        assert synced


def test_a_booth_score_that_could_not_be_saved_is_saved_with_the_next_run(tmp_path, no_room_for):
    board = Leaderboard((Score(date(2020, 1, 1), "ABC", 10, "Odo", won=True),))
    with closing(BoothFiles(tmp_path)) as files:
        no_room_for.append("")
        files.save_board(board)
        no_room_for.clear()
        files.record(Run(datetime(2020, 1, 1), 1, "Short", "Odo", finished=False, outcome="", score=0))
        assert SCORES.decode((files.folder / "scores.json").read_bytes()) == board


@pytest.mark.parametrize("operation", ["replace", "rename", "unlink", "read_bytes"])
def test_a_brief_denial_is_retried(folder, monkeypatch, operation):
    (folder / "settings.json").write_bytes(b"{")
    real, denied = getattr(Path, operation), set()

    def deny_once(path, *args, **keywords):
        if path not in denied:
            denied.add(path)
            raise PermissionError(errno.EACCES, "Access is denied")
        return real(path, *args, **keywords)

    monkeypatch.setattr(Path, operation, deny_once)
    with closing(Store(folder)) as store:
        assert store.records.value == EARLIER
        assert store.records.save(Records())
        store.voyage.clear()
        (notice,) = store.take_notices()
    assert denied
    assert "set aside as settings.damaged-1.json" in notice
    assert not (folder / "voyage.json").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot sync a folder")
@pytest.mark.parametrize("system", ["linux", "darwin"])
def test_a_file_is_synced_before_its_rename_and_its_folder_after(tmp_path, monkeypatch, system):
    path, calls = tmp_path / "file.json", []

    def note(descriptor, how="fsync"):
        calls.append((how, "folder" if stat.S_ISDIR(os.fstat(descriptor).st_mode) else "file", path.exists()))

    monkeypatch.setattr(os, "fsync", note)
    monkeypatch.setattr(disk, "sys", SimpleNamespace(platform=system))
    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=note, F_FULLFSYNC="full"))
    disk.write_atomically(path, b"{}")
    ways = ["fsync", "full"] if system == "darwin" else ["fsync"]
    assert calls == [*((way, "file", False) for way in ways), *((way, "folder", True) for way in ways)]
