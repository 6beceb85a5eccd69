import shutil
from contextlib import closing

import pytest

from game.content.library import Library
from game.saves.store import Store
from game.scenes.session import Aside
from game.ui import Device
from tests.content.test_changing_packs import pack, tea
from tests.content.test_zips import FILES, zipped
from tests.scenes.test_home import go, launch, words
from tests.scenes.wordy import wordy_faults


@pytest.fixture
def levels(tmp_path):
    folder = tmp_path / "levels"
    pack(folder, "a", tea("price = 50"), 'author = "Ada"\nversion = "1.2"', extends="core")
    pack(folder, "b", tea("name = 'Chai'"))
    pack(folder, "c", tea("price = 51"))
    return folder


@pytest.mark.parametrize("device", [Device.MOUSE, pytest.param(Device.GAMEPAD, marks=pytest.mark.slow)])
def test_packs_that_are_switched_on_are_remembered_and_a_voyage_keeps_its_own(tmp_path, levels, device):
    with closing(Store(tmp_path)) as store:
        app, home = launch(store, Library(levels))
        go(app, "levels", ("switch", "b"), ("switch", "a"), device=device)
        assert "Version 1.2, by Ada" in words(app)
        go(app, "together", "embark", device=device)
        assert home.session.level.id == "a+b"
    with closing(Store(tmp_path)) as store:
        app, home = launch(store, Library(levels))
        assert "New: A + B" in words(app)
        go(app, "levels", ("switch", "a"), "close", device=device)
        assert "New: B" in words(app)
        go(app, "continue", device=device)
        assert home.session.level.goods["core:tea"].price == 50


def test_the_daily_voyage_is_the_same_whatever_is_switched_on(levels):
    app, home = launch(library=Library(levels))
    go(app, "levels", ("switch", "a"), "close", "daily", "embark", Aside.PAUSE)
    assert home.session.view.position.charter.daily and home.session.level.id == "core"


def test_a_clash_and_a_missing_pack_are_named_and_can_be_switched_off(levels):
    app, _ = launch(library=Library(levels))
    go(app, "levels", ("switch", "a"), ("switch", "c"))
    assert "good 'tea': price: is changed both by A (a/changes.toml) and by C" in words(app)
    assert wordy_faults(app) == []
    go(app, "close")
    assert "clash" in words(app) and "New voyage" in words(app)
    shutil.rmtree(levels / "c")
    app, _ = launch(app.context.store, Library(levels))
    assert "“c” is switched on, but is missing" in words(app)
    go(app, "mend", ("switch", "c"), "close")
    assert "New: A" in words(app) and "mend" not in app.scene.controls


def test_a_zip_beside_its_folder_is_explained(tmp_path):
    shutil.unpack_archive(zipped(tmp_path / "bees.zip", FILES), tmp_path / "bees")
    app, _ = launch(library=Library(tmp_path))
    go(app, "levels")
    assert "bees.zip is not in use" in words(app) and "The folder “bees”" in words(app)
    assert wordy_faults(app) == []
