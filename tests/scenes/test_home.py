"""Play at home, from the title to an ending and back."""

import errno
import shutil
from dataclasses import replace

import pygame
import pytest

from game.app import App
from game.content.library import Library, shipped
from game.paths import LEVELS
from game.saves import slot
from game.saves.store import Store
from game.saves.voyages import snapshot
from game.scenes.home import Home
from game.scenes.map.briefing import BriefingScene
from game.scenes.map.flight import FlightScene
from game.scenes.menus.ending import EndingScene
from game.scenes.menus.roster import RosterScene
from game.scenes.menus.title import TitleScene
from game.scenes.overlays.confirm import ConfirmScene
from game.scenes.session import Aside
from game.ui import Action, Device
from game.ui.input import gestures
from game.voyage import engine
from game.voyage.commands import Fly, Proceed
from game.voyage.start import new_voyage
from game.voyage.state import phases
from tests.scenes.harness import press, reach, settle


def launch(store=None, library=None, **options):
    store, homes = store or Store(None), []
    store.save_settings(store.settings.model_copy(update={"hints": False}))

    def first(context):
        homes.append(Home(context, library or Library(None), **options))
        return homes[0].title()

    return App(store, first, painting=False), homes[0]


def holding(voyage, level=None, folder=None):
    store = Store(folder)
    store.voyage.save(snapshot(level or shipped("core"), voyage))
    return store


def ended(voyage, fate=phases.Fate.BEATEN):
    return replace(voyage, position=replace(voyage.position, phase=phases.Ended(fate, voyage.secrets.seed)))


def go(app, *keys, device=Device.KEYBOARD):
    for key in keys:
        settle(app)
        app.press(key, device)
    settle(app)


def words(app):
    return " ".join(piece.text for piece in app.audit())


@pytest.mark.parametrize("device", [Device.KEYBOARD, Device.GAMEPAD])
def test_the_brass_button_alone_starts_a_voyage(device):
    app, home = launch()
    for _ in range(2):
        app.step([], 1)
        app.step(gestures.tap(app.canvas, Action.PRIMARY, device), 0)
    assert isinstance(app.scene, BriefingScene)
    assert app.context.store.voyage.value.voyage == home.session.voyage


def test_only_the_first_voyage_of_all_opens_on_a_throw():
    _, home = launch()
    for opening in (phases.Encountering, phases.Docked):
        home.embark(shipped("core"), "core:meridian")
        home.session.play(Proceed())
        assert isinstance(home.session.view.phase, opening)


def test_the_seed_and_level_of_the_command_line_are_played():
    app, home = launch(seed=7, level=shipped("short"))
    go(app, "new", "embark")
    assert home.session.voyage == new_voyage(shipped("short"), 7, "core:meridian")


@pytest.mark.parametrize(
    "phase",
    [
        phases.Briefing,
        phases.Docked,
        phases.Promotion,
        phases.Encountering,
        phases.Checking,
        phases.Haggling,
        phases.Fighting,
        phases.Showdown,
    ],
)
def test_a_voyage_continues_from_any_phase_with_every_aside_to_hand(phase):
    voyage = reach(phase)
    app, home = launch(holding(voyage))
    assert voyage.position.ship.name in words(app)
    go(app, "continue")
    screen = app.scene
    for aside in Aside:
        go(app, aside)
        assert app.scene.overlay
        go(app, "resume" if aside is Aside.PAUSE else "close")
    assert app.scene is screen
    assert home.session.voyage == voyage


def test_a_throw_is_on_disk_before_its_dice_rest(tmp_path):
    folder = tmp_path / "Мои игры"
    store = holding(reach(phases.Encountering), folder=folder)
    app, home = launch(store)
    go(app, "continue")
    before = home.session.voyage
    app.step([], 1)
    app.step(gestures.key("space"), 0)
    assert app.busy and home.session.voyage != before
    store.close()
    app, later = launch(Store(folder))
    go(app, "continue")
    assert later.session.view.phase.dice == home.session.view.phase.dice != ()


def test_leaving_port_shows_the_flight_and_staying_does_not():
    app, home = launch(holding(reach(phases.Docked)))
    go(app, "continue")
    session, before = home.session, home.session.view
    home.show(session, before)
    app.step([], 0)
    assert not isinstance(app.scene, FlightScene)
    session.play(next(c for c in engine.legal(before) if isinstance(c, Fly)))
    home.show(session, before)
    app.step([], 0)
    assert isinstance(app.scene, FlightScene)


def test_a_new_voyage_asks_first_and_spares_the_save_until_it_sails():
    voyage = reach(phases.Docked)
    app, home = launch(holding(voyage))
    go(app, "new")
    assert isinstance(app.scene, ConfirmScene)
    go(app, "no", "new", "yes", "back")
    assert app.context.store.voyage.value.voyage == voyage
    go(app, "new", "yes", "embark")
    assert app.context.store.voyage.value.voyage == home.session.voyage != voyage


@pytest.mark.parametrize("device", Device)
def test_quitting_keeps_the_voyage_and_abandoning_asks_first(device):
    app, home = launch(holding(reach(phases.Docked)))
    go(app, "continue", Aside.PAUSE, "abandon", "no", "title", device=device)
    assert isinstance(app.scene, TitleScene) and home.session is None
    go(app, "continue", Aside.PAUSE, "abandon", "yes", device=device)
    assert "continue" not in app.scene.controls
    assert app.context.store.voyage.value is None


@pytest.mark.parametrize("device", Device)
def test_an_ending_is_recorded_and_again_is_one_press(device):
    voyage = new_voyage(shipped("core"), 3, "core:odo", "core:hard")
    app, home = launch(holding(ended(voyage)))
    store = app.context.store
    go(app, "continue", device=device)
    assert isinstance(app.scene, EndingScene) and store.voyage.value is None
    assert [record.seed for record in store.records.value.voyages] == [3]
    assert f"port/{voyage.position.route[0]}" in store.records.value.logbook
    go(app, "again", device=device)
    now = home.session.voyage
    assert (now.position.ship.captain, now.position.difficulty) == ("core:odo", "core:hard")
    assert now.secrets.seed != 3


def test_again_asks_for_a_build_that_is_no_longer_known():
    app, _ = launch(holding(ended(new_voyage(shipped("core"), 3, "core:newcomer"))))
    go(app, "continue", "again")
    assert isinstance(app.scene, RosterScene)


def test_a_full_disk_is_reported_and_the_last_save_still_loads(tmp_path, monkeypatch):
    voyage = reach(phases.Briefing)
    store = holding(voyage, folder=tmp_path)
    app, home = launch(store)
    go(app, "continue")

    def full(*_args, **_keywords):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(slot, "write_atomically", full)
    press(app, engine.legal(home.session.view)[0])
    assert "no space left" in app.context.chrome.toasts[0]
    store.close()
    assert Store(tmp_path).voyage.value.voyage == voyage


def test_a_save_without_its_pack_is_explained_and_set_aside(tmp_path):
    packs, data = tmp_path / "levels", tmp_path / "data"
    shutil.copytree(LEVELS / "short", packs / "mine")
    manifest = packs / "mine" / "pack.toml"
    manifest.write_text(manifest.read_text().replace('id = "short"', 'id = "mine"'))
    level = Library(packs).find("mine")
    store = holding(new_voyage(level, 1, level.roster[0].id), level, data)
    saved = (data / "voyage.json").read_bytes()
    shutil.rmtree(packs)
    app, _ = launch(store, Library(packs))
    assert "'mine', is missing" in words(app) and "continue" not in app.scene.controls
    assert app.text_faults() == []
    go(app, "new", "embark", Aside.PAUSE, "title")
    assert (data / "voyage.json").read_bytes() == saved
    go(app, "set aside")
    assert "is missing" not in words(app) and "continue" in app.scene.controls
    assert (data / "voyage.unplayable-1.json").read_bytes() == saved


@pytest.mark.parametrize("device", Device)
def test_a_players_level_is_on_the_menu_and_a_broken_one_names_its_fault(tmp_path, device):
    for name, manifest in (("mine", 'extends = "short"'), ("wonky", 'extends = "shrot"')):
        (tmp_path / name).mkdir()
        (tmp_path / name / "pack.toml").write_text(f'id = "{name}"\nname = "A"\ntext = "B"\n{manifest}')
    app, home = launch(library=Library(tmp_path))
    go(app, "levels", device=device)
    assert "wonky cannot be played" in words(app) and "shrot" in words(app)
    assert app.text_faults() == []
    go(app, ("level", "mine"), "embark", device=device)
    assert home.session.level.id == "mine"


@pytest.mark.parametrize("device", Device)
def test_every_door_of_the_title_opens_and_closes(device):
    app, _ = launch()
    title = app.scene
    assert "levels" not in title.controls
    doors = {"duel": "leave", "table": "back", "records": "close", "rules": "close", "settings": "done"}
    for door, way_back in doors.items():
        go(app, door, device=device)
        assert app.scene is not title
        go(app, way_back, device=device)
    go(app, "quit", device=device)
    assert app.context.quitting


@pytest.mark.parametrize(("calm", "frames"), [(False, range(100, 330)), (True, range(3))])
def test_an_idle_title_paints_sparingly(calm, frames):
    app, _ = launch()
    app.context.change_settings(reduced_motion=calm)
    app.painting = True
    app.draw_on(pygame.Surface((320, 180), depth=32))
    assert sum(app.step([], 1 / 60) for _ in range(600)) in frames
