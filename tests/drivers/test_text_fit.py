from dataclasses import replace
from functools import cache
from itertools import product

import pytest

from game.bots import BOTS
from game.content.level import in_play
from game.content.library import shipped
from game.drivers.gallery import Gallery, laden
from game.drivers.poses import Exhibit
from game.drivers.text_fit import SIZES, Setting, TextFitCheck
from game.progress.records import Records
from game.scenes.session import Aside
from game.voyage.state.phases import Fate
from tests.scenes.harness import with_ship

CORE = shipped("core")
SETTINGS = [Setting(size, scale) for scale, size in product((100, 150), SIZES)]
TIGHTEST = [Setting((1024, 768), text_scale=150)]
SHARES = 4


@cache
def all_exhibits():
    gallery = Gallery(CORE)
    entries = (entry for of_a_kind in CORE.entries().values() for entry in in_play(of_a_kind))
    endings = (exhibit for fate in CORE.own_endings for exhibit in gallery.endings(Fate(fate)))
    return [*(exhibit for entry in entries for exhibit in gallery.exhibits_of(entry)), *endings]


@pytest.mark.parametrize("every", [7, pytest.param(1, marks=pytest.mark.slow)])
def test_the_poses_fit_in_the_tightest_setting(every):
    reader = TextFitCheck(CORE, TIGHTEST, painted=False)
    ours = all_exhibits()[::every]
    assert ours
    assert [fault for exhibit in ours for fault in reader.read(exhibit)] == []


def test_every_form_and_tactic_of_a_lord_is_posed():
    names = [exhibit.name for exhibit in all_exhibits()]
    for lord in CORE.lords.values():
        own = " ".join(name for name in names if name.startswith(lord.id))
        assert "hurt" in own and ("second form" in own) == bool(lord.second_form)


def test_a_short_run_can_be_read_at_every_step():
    assert [*TextFitCheck(shipped("short"), TIGHTEST).play(1, BOTS["novice"](1))] == []


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "bot"), [(0, "skilled"), (1, "skilled"), (2, "novice"), (3, "random")])
def test_whole_voyages_can_be_read_at_every_step(seed, bot):
    assert [*TextFitCheck(CORE, [*TIGHTEST, SETTINGS[0]]).play(seed, BOTS[bot](seed))] == []


@pytest.mark.slow
@pytest.mark.parametrize("share", range(SHARES))
def test_all_content_fits_at_every_size(share):
    reader = TextFitCheck(CORE, SETTINGS)
    ours = all_exhibits()[share::SHARES]
    assert ours
    assert [fault for exhibit in ours for fault in reader.read(exhibit)] == []


@pytest.mark.parametrize("settings", [TIGHTEST, pytest.param(SETTINGS, marks=pytest.mark.slow)])
def test_every_captain_and_every_page_of_the_menus_fits(settings):
    reader, faults = TextFitCheck(CORE, settings), []
    everything = tuple(f"{kind}/{entry}" for kind, entries in CORE.entries().items() for entry in entries)
    reader.app.context.store.records.save(Records(logbook=everything))
    faults += reader.faults("title")
    for screen, way_out in (("records", "close"), ("rules", "close"), ("table", "back")):
        reader.press(screen)
        faults += reader.leaf_through(screen)
        reader.press(way_out)
    reader.press("new")
    for captain in CORE.roster:
        reader.press(("captain", captain.id))
        faults += reader.faults(captain.id)
    assert faults == []


def test_a_ship_with_every_perk_fits_its_sheet():
    reader = TextFitCheck(CORE, TIGHTEST)
    faults = [*reader.read(Exhibit("hoard", with_ship(laden(CORE), perks=tuple(CORE.perks))))]
    reader.press(Aside.SHIP)
    assert [*faults, *reader.leaf_through("hoard")] == []


def test_text_that_is_too_long_is_caught():
    voyage = laden(CORE)
    port = CORE.ports[voyage.position.route[-1]]
    wordy = replace(CORE, ports={**CORE.ports, port.id: port.model_copy(update={"name": "Welcome! " * 40})})
    assert any(
        "does not fit" in fault for _, fault in TextFitCheck(wordy, TIGHTEST).read(Exhibit("wordy", voyage))
    )
