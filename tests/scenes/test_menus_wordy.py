"""Every menu holds a wordier language in large text, in a small window and a large one."""

from dataclasses import replace
from datetime import date

import pygame
import pytest

from game.app import App
from game.content.faults import PackError
from game.content.files import Source
from game.content.library import Library, shipped
from game.content.loader import load_pack
from game.progress.records import Records, with_ending
from game.progress.setups import daily
from game.saves.store import Store
from game.scenes.fault import FaultScene
from game.scenes.menus import logbook
from game.scenes.menus.captain import choose_captain
from game.scenes.menus.ending import EndingScene
from game.scenes.menus.levels import LevelsScene
from game.scenes.menus.switches import Switches
from game.scenes.menus.title import ContinueOption, Departures, TitleScene, Trouble
from game.scenes.overlays.offers import Offer
from game.text.catalogue import tr
from game.ui import Device
from game.vocabulary.fields import Stat
from game.voyage import summary
from game.voyage.start import starting_tricks
from game.voyage.state.phases import Docked, Fate
from game.voyage.view import View
from tests.scenes.harness import StandIn, reach, settle, stage, with_ship
from tests.scenes.test_home import ended, go
from tests.scenes.test_menus import CORE, LONG_NAMES, reading
from tests.scenes.wordy import wordy, wordy_faults


@pytest.fixture(autouse=True)
def in_the_pseudo_language():
    with wordy():
        yield


@pytest.fixture(scope="module")
def voyage():
    played = reach(lambda view: len(view.position.log) > 8 and isinstance(view.phase, Docked))
    return with_ship(played, name=LONG_NAMES[0])


def showing(scene):
    return App(Store(None), scene, painting=False)


class LibraryWithMoreLevels:
    find = staticmethod(shipped)

    def levels(self):
        return [replace(CORE, manifest=CORE.manifest.model_copy(update={"id": "other"}))]

    def broken(self):
        return []


@pytest.mark.parametrize("saved", [False, True])
def test_the_title(voyage, saved):
    options = [ContinueOption(View(CORE, voyage.position), print)] * 2 * saved
    troubles = (
        [] if saved else [Trouble(tr("The saved voyage needs a level that is no longer installed."), print)]
    )
    departures = Departures(daily(CORE, date(2030, 1, 2)), print, print, print)
    app = showing(
        lambda context: TitleScene(
            context,
            departures,
            LibraryWithMoreLevels(),
            Switches(context, Library(None), CORE),
            options,
            troubles,
        )
    )
    assert "levels" in app.scene.controls and wordy_faults(app) == []


def choosing(level):
    return showing(
        lambda context: choose_captain(context, StandIn(), level, Offer("duel", tr("Duel"), print))
    )


def test_the_three_cards():
    assert wordy_faults(choosing(shipped("short"))) == []


def test_the_roster():
    app = choosing(CORE)
    for captain in CORE.roster:
        go(app, ("captain", captain.id))
        assert wordy_faults(app) == []
    for _ in starting_tricks(CORE):
        go(app, ("difficulty", 1), "fitting", device=Device.MOUSE)
        assert wordy_faults(app) == []
    go(app, (("stat", Stat.FORCE), -1), "name")
    app.step([pygame.Event(pygame.TEXTINPUT, text=LONG_NAMES[0])], 0)
    go(app, "done")
    assert wordy_faults(app) == []


@pytest.mark.parametrize("fate", Fate)
def test_the_ending(voyage, fate):
    now = voyage.position
    passed = (summary.passages(View(CORE, now))[0],) * 2
    voyage = ended(replace(voyage, position=replace(now, passed=passed, difficulty="core:hard")), fate)
    app, _ = stage(EndingScene, voyage, reduced_motion=True)
    settle(app)
    assert "again" in app.scene.controls and wordy_faults(app) == []


@pytest.mark.parametrize("count", [0, 9])
def test_past_voyages(voyage, count):
    (record,) = with_ending(Records(), View(CORE, ended(voyage).position), date(2030, 1, 2)).voyages
    assert wordy_faults(reading(Records((replace(record, seed=99_999, score=12_345),) * count))) == []


@pytest.mark.parametrize("name", logbook.CHAPTERS)
def test_the_longest_entry_of_each_chapter(name):
    chapter = logbook.chapter(name, [CORE])
    app = reading(
        Records(logbook=(max(chapter, key=lambda key: len(chapter[key].text + chapter[key].facts)),))
    )
    go(app, ("tab", name))
    assert wordy_faults(app) == []


def test_more_levels(tmp_path):
    with pytest.raises(PackError) as caught:
        load_pack(Source.of_folder(tmp_path), shipped)
    assert (
        wordy_faults(
            showing(
                lambda context: LevelsScene(
                    context, [CORE], [(tmp_path, caught.value)], Switches(context, Library(None), None), print
                )
            )
        )
        == []
    )


def test_the_fault_screen_with_a_long_path():
    lead, path = tr("The fault is the game's, not yours. Nothing saved has been lost."), "/a_long_folder" * 18
    assert wordy_faults(showing(lambda context: FaultScene(context, lead, path, print))) == []
