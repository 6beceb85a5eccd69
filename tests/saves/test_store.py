import errno
import os
import shutil
import threading
from dataclasses import replace
from pathlib import Path

import pytest

from game.content.library import shipped
from game.progress.records import Records
from game.saves.format import Format
from game.saves.records import RECORDS
from game.saves.settings import SETTINGS, Settings
from game.saves.store import Store
from game.saves.voyages import VOYAGE, snapshot
from game.voyage.start import new_voyage


class File:
    """One of the three saved files, with `old` on disk in a folder with an awkward name."""

    def __init__(self, form, folder):
        level = shipped("short")
        self.old, self.new = {
            "voyage": [snapshot(level, new_voyage(level, seed, level.roster[0].id)) for seed in (1, 2)],
            "settings": [Settings(music=1), Settings(music=2)],
            "records": [Records(logbook=("port/мёд",)), Records()],
        }[form.name]
        self.form, self.folder, self.path = form, folder, folder / f"{form.name}.json"
        folder.mkdir()
        self.path.write_bytes(form.encode(self.old))

    def open(self):
        self.store = Store(self.folder)
        slots = {"voyage": self.store.voyage, "records": self.store.records}
        return slots.get(self.form.name) or self.store.slot(self.form)

    def on_disk(self):
        return self.form.decode(self.path.read_bytes())


@pytest.fixture(params=[VOYAGE, SETTINGS, RECORDS], ids=lambda form: form.name)
def file(request, tmp_path):
    file = File(request.param, tmp_path / "Мои игры é 星")
    yield file
    file.store.close()


def failing(code):
    def fail(*_args, **_keywords):
        raise OSError(code, os.strerror(code))

    return fail


def test_it_loads_and_saves(file):
    slot = file.open()
    assert slot.value == file.old
    assert slot.save(file.new)
    assert (file.on_disk(), file.store.take_notices()) == (file.new, [])


def test_a_file_saved_by_notepad_loads(file):
    file.path.write_text(file.path.read_text("utf-8").replace("{", "{\n"), "utf-8-sig", newline="\r\n")
    assert file.open().value == file.old


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda raw: raw[: len(raw) // 2], "cut short"),
        (lambda raw: b"", "empty"),
        (lambda raw: b"\0" * len(raw), "damaged"),
        (lambda raw: b"[1]", "not a Starhawker file"),
        (lambda raw: raw.replace(b'"data":{', b'"data":{"parrot":1,'), "parrot"),
        (lambda raw: raw.replace(b'"version":', b'"version":9'), "newer Starhawker"),
    ],
)
def test_a_bad_file_is_set_aside_and_never_overwritten(file, spoil, said):
    raw = spoil(file.path.read_bytes())
    for times in (1, 2):
        file.path.write_bytes(raw)
        slot = file.open()
        (notice,) = file.store.take_notices()
        assert slot.value is None
        assert said in notice
        assert slot.save(file.new)
        file.store.close()
        kept = sorted(file.folder.glob(f"{file.form.name}.*-*.json"))
        assert [path.read_bytes() for path in kept] == [raw] * times
        assert kept[-1].name in notice


def test_a_full_disk_is_told_once_and_keeps_the_last_save(file, monkeypatch):
    slot = file.open()
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", failing(errno.ENOSPC))
        assert not slot.save(file.new)
        assert not slot.save(file.new)
    (notice,) = file.store.take_notices()
    assert "no space left" in notice
    assert (file.on_disk(), slot.value) == (file.old, file.new)
    assert slot.save(file.new)
    assert file.on_disk() == file.new


def test_a_save_does_not_wait_for_the_disk_and_outlives_a_power_cut(tmp_path, monkeypatch):
    file = File(VOYAGE, tmp_path / "running")
    slot = file.open()
    slot.save(file.old)
    disk_answers, sync = threading.Event(), os.fsync
    monkeypatch.setattr(os, "fsync", lambda handle: disk_answers.wait(30) and sync(handle))
    assert slot.save(file.new)
    assert file.on_disk() == file.new

    # The power goes: the new name has reached the disk, but not what it holds.
    cut = shutil.copytree(file.folder, tmp_path / "cut", ignore=shutil.ignore_patterns("*.tmp"))
    (cut / "voyage.json").write_bytes(b"")
    disk_answers.set()
    after = Store(cut)
    assert after.voyage.value == file.old
    assert "spare copy" in after.take_notices()[-1]
    assert VOYAGE.decode((cut / "voyage.json").read_bytes()) == file.old
    after.close()

    file.store.close()
    assert file.on_disk() == file.new
    assert not list(file.folder.glob("*.spare"))


def test_other_files_are_synced_before_they_replace_the_last(tmp_path, monkeypatch):
    store = Store(tmp_path)
    slot = store.slot(replace(RECORDS, name="scores"))
    monkeypatch.setattr(os, "fsync", failing(errno.EIO))
    assert not slot.save(Records())
    assert not (tmp_path / "scores.json").exists()
    store.close()


def test_a_read_only_folder_is_read_and_left_alone(file, monkeypatch):
    monkeypatch.setattr(os, "open", failing(errno.EROFS))
    slot = file.open()
    (notice,) = file.store.take_notices()
    assert "read-only" in notice
    assert slot.value == file.old
    assert not slot.save(file.new)
    assert file.on_disk() == file.old


def test_a_bad_file_that_cannot_be_moved_is_not_saved_over(file, monkeypatch):
    file.path.write_bytes(b"{")
    monkeypatch.setattr(Path, "rename", failing(errno.EACCES))
    assert not file.open().save(file.new)
    assert file.path.read_bytes() == b"{"


def test_a_second_copy_reads_but_changes_nothing(file):
    first = Store(file.folder)
    slot = file.open()
    assert "Another copy" in file.store.take_notices()[0]
    assert slot.value == file.old
    assert not slot.save(file.new)
    slot.clear()
    assert file.on_disk() == file.old
    first.close()


def test_an_older_file_passes_through_each_later_migration():
    first = Format("settings", Settings)
    third = replace(first, migrations=(lambda old: {"music": old["tune"]}, lambda old: old | {"effects": 0}))
    assert third.decode(b'{"version":1,"data":{"tune":3}}') == Settings(music=3, effects=0)
    assert third.decode(b'{"version":2,"data":{"music":4}}') == Settings(music=4, effects=0)
