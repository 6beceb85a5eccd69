"""Several saves, the daily voyage, codes, locks and notoriety, from the title to the ending."""

import gzip
from contextlib import closing
from dataclasses import replace
from datetime import date

import pygame
import pytest

from game.content.library import Library, shipped
from game.progress.deeds import with_deeds
from game.progress.records import Records
from game.progress.setups import daily
from game.saves.store import Store
from game.saves.voyages import VOYAGE, snapshot
from game.scenes.menus.daily import DailyScene
from game.scenes.menus.roster import RosterScene
from game.scenes.overlays.confirm import ConfirmScene
from game.scenes.session import Aside
from game.ui import Action, Device
from game.ui.input import gestures
from game.voyage.start import new_voyage
from game.voyage.state.phases import Fate
from game.voyage.state.position import Charter
from tests.content.packs import write
from tests.progress.test_deeds import OLD_WIN
from tests.saves.test_disk_trouble import no_room_for  # noqa: F401
from tests.scenes.test_home import ended, go, holding, launch, words
from tests.scenes.wordy import wordy_faults
from tools.freeze_saves import FROZEN

CORE = shipped("core")
WON = ended(new_voyage(CORE, 3, "core:odo", "core:hard"), Fate.TRIUMPH)
ODO = "captain", "core:odo"
TO_TITLE = Aside.PAUSE, "title"
LOCKED_ODO = {
    "pack.toml": 'format = 2\nid = "mine"\nname = "A"\ntext = "B"\nextends = "core"',
    "deeds.toml": '[[deed]]\nid = "rich"\nname = "Filthy Rich"\ntext = "Have it all."\nart = "icons/coin"\n'
    'at_least = { coins = 5000 }\ncaptains = ["odo"]',
}


def type_in(app, text):
    go(app, "code")
    app.step([pygame.Event(pygame.TEXTINPUT, text=text)], 0)
    go(app, "done")


def test_each_level_and_the_daily_voyage_keep_their_own_save(tmp_path):
    begun = []
    with closing(Store(tmp_path)) as store:
        app, home = launch(store)
        for way in ("new", "short", "daily"):
            go(app, way, "embark")
            begun.append(home.session.voyage)
            go(app, *TO_TITLE)
        assert wordy_faults(app, 1.5) == []
    with closing(Store(tmp_path)) as store:
        for turns, voyage in enumerate(begun):
            app, home = launch(store)
            go(app, *["other save"] * turns, "continue")
            assert home.session.voyage == voyage
        go(app, Aside.PAUSE, "abandon", "yes")
    assert sorted(path.name for path in tmp_path.glob("voyage*")) == ["voyage-2.json", "voyage.json"]


def test_a_first_release_short_run_outlives_a_new_long_haul(tmp_path):
    raw = gzip.decompress((FROZEN / "voyage-1" / "docked.json.gz").read_bytes())
    old = VOYAGE.decode(raw).voyage.position
    (tmp_path / "voyage.json").write_bytes(raw)
    with closing(Store(tmp_path)) as store:
        app, home = launch(store)
        go(app, "new", "embark", *TO_TITLE)
        assert (old.level, (tmp_path / "voyage.json").read_bytes()) == ("short", raw)
        go(app, "other save", "continue")
        assert home.session.view.ship == old.ship


def test_two_saves_of_one_level_are_both_kept(tmp_path):
    for name, seed in (("voyage", 1), ("voyage-7", 2)):
        (tmp_path / f"{name}.json").write_bytes(
            VOYAGE.encode(snapshot(CORE, new_voyage(CORE, seed, "core:odo")))
        )
    with closing(Store(tmp_path)) as store:
        go(launch(store)[0], "other save", "continue")
        assert [slot.value.voyage.secrets.seed for slot in store.voyages] == [1, 2]


def test_an_unrecorded_win_is_not_saved_over_by_another_level(tmp_path, no_room_for):  # noqa: F811
    no_room_for.append("records")
    with closing(holding(WON, folder=tmp_path)) as store:
        app, home = launch(store)
        go(app, "continue", "title", "short", "embark")
    with closing(Store(tmp_path)) as store:
        assert [slot.value.voyage for slot in store.voyages] == [WON, home.session.voyage]


def test_the_daily_voyage_is_the_same_for_a_veteran_and_shows_its_rules():
    store, today = Store(None), daily(CORE, date.today())
    store.records.save(Records((OLD_WIN,), ("lord/core:tallow",)))
    app, home = launch(store, opens_on_daily=True)
    rules = [CORE.modifiers[name] for name in today.charter.oddities]
    assert isinstance(app.scene, DailyScene) and all(rule.text in words(app) for rule in rules)
    assert wordy_faults(app, 1.5) == []
    go(app, "embark")
    assert home.session.voyage == today.begin()
    assert rules[1].name in app.scene.controls["in force", 1].tip
    go(app, Aside.SHIP, ("tab", "papers"))
    assert rules[1].text in words(app)
    go(app, "close", *TO_TITLE, "daily", "embark")
    assert isinstance(app.scene, ConfirmScene)
    go(app, "no", "continue")
    assert home.session.voyage == today.begin()


def test_a_typed_seed_is_for_one_voyage_with_nothing_locked():
    app, home = launch()
    type_in(app, "77")
    go(app, ODO, "embark")
    assert home.session.voyage == new_voyage(CORE, 77, "core:odo")
    go(app, *TO_TITLE, "short", "embark")
    assert home.session.voyage.secrets.seed != 77 and home.session.view.position.charter.locked


def test_an_endings_code_is_entered_with_a_pad_on_another_machine():
    app, _ = launch(holding(WON))
    go(app, "continue", "earnings")
    code = app.context.store.records.value.voyages[0].code
    assert code in words(app)
    app, home = launch()
    go(app, "code", *(("letter", letter) for letter in code), "done", device=Device.GAMEPAD)
    assert home.session.voyage == new_voyage(
        CORE, 3, "core:odo", "core:hard", charter=Charter(start=WON.position.sector)
    )


def test_a_bad_code_says_so_and_keeps_what_was_typed():
    app, home = launch()
    type_in(app, "3-0aaaaa")
    assert "mistyped" in words(app) and "3-0AAAAA" in words(app) and home.session is None
    assert wordy_faults(app, 1.5) == []


@pytest.mark.parametrize("device", Device)
def test_a_win_shows_its_deeds_and_leads_to_the_next_notoriety(device):
    app, home = launch(holding(replace(WON, position=replace(WON.position, met=("lord/core:tallow",)))))
    go(app, "continue", "earnings", device=device)
    shown = words(app).lower()
    assert all(
        part in shown for part in ("shakedown cruise", "lucky dip", "notoriety 1 is open", "try this next")
    )
    assert wordy_faults(app, 1.5) == []
    go(app, "harder", device=device)
    charter = home.session.view.position.charter
    assert (
        charter.notoriety == 1
        and charter.familiar == {"lord/core:tallow": 1}
        and "core:lucky_dip" not in charter.locked
    )


def test_a_third_lost_voyage_shows_off_the_captain_that_it_unlocks():
    store, lost = holding(ended(new_voyage(CORE, 3, "core:odo"))), replace(OLD_WIN, fate=Fate.BEATEN)
    store.records.save(with_deeds(Records((lost, lost)), CORE))
    app, _ = launch(store)
    go(app, "continue", "earnings")
    assert CORE.captains["core:pidge"].text in words(app)
    assert wordy_faults(app, 1.5) == []


def test_the_roster_offers_only_the_steps_that_a_captain_has_opened():
    store = Store(None)
    store.records.save(Records((replace(OLD_WIN, notoriety=1),)))
    app, home = launch(store)
    go(app, "new")
    assert not app.scene.controls["notoriety", 1].on_press
    go(app, ODO)
    assert [bool(app.scene.controls["notoriety", n].on_press) for n in (1, 2, 3)] == [True, True, False]
    assert wordy_faults(app, 1.5) == []
    app.step(gestures.tap(app.canvas, Action.ALT, Device.GAMEPAD), 0)
    go(app, "embark", device=Device.MOUSE)
    assert (home.session.view.ship.captain, home.session.view.position.charter.notoriety) == ("core:odo", 2)


def test_a_locked_captain_shows_the_deed_until_the_setting_unlocks_everything(tmp_path):
    library = Library(None)
    app, home = launch(library=library, level=library.open(write(tmp_path, LOCKED_ODO)))
    go(app, "new", ODO)
    assert "Have it all." in words(app) and not app.scene.controls["embark"].enabled
    assert wordy_faults(app, 1.5) == []
    go(
        app,
        "back",
        "settings",
        "all_unlocked",
        "done",
        "new",
        ODO,
        ("notoriety", 10),
        "embark",
        device=Device.MOUSE,
    )
    charter = home.session.view.position.charter
    assert (home.session.view.ship.captain, charter.notoriety, charter.locked) == ("core:odo", 10, ())


def test_again_does_not_slip_a_locked_captain_aboard(tmp_path):
    library = Library(None)
    level = library.open(write(tmp_path, LOCKED_ODO))
    app, _ = launch(holding(ended(new_voyage(level, 1, "core:odo")), level), library)
    go(app, "continue", "again")
    assert isinstance(app.scene, RosterScene)


def test_the_records_list_every_deed():
    app, _ = launch(holding(WON))
    go(app, "continue", "title", "records", ("tab", "Deeds"))
    seen = ""
    for _ in range(app.scene.pages):
        seen += words(app)
        assert app.text_faults(painted=False) == []
        go(app, ("page", 1), device=Device.MOUSE)
    assert all(deed.text in seen for deed in CORE.deeds.values())
