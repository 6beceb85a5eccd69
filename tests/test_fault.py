"""An unexpected error: its screen, its report, and making it happen again."""

import json
import random
from contextlib import closing

import pytest

from game import cli
from game.app import App
from game.content.languages import speak, spoken
from game.content.library import Library, shipped
from game.drivers.player import Player
from game.saves.reports import MAX_REPORTS, REPORT, write_report
from game.saves.store import Store
from game.scenes.fault import FaultScene, Guard
from game.scenes.home import Home
from game.scenes.session import Aside, Session
from game.ui import Device
from game.voyage import engine
from game.voyage.commands import Buy
from game.voyage.economy import market
from game.voyage.start import new_voyage
from game.voyage.state.phases import Docked
from tests.scenes.harness import StandIn, reach, settle


def broken(*_, **__):
    raise RuntimeError("the planted fault")


class Game:
    def __init__(self, store):
        guard = Guard(self.make_home)
        self.folder = store.folder
        self.app = App(store, guard.title, painting=False, supervisor=guard.supervise)
        self.title = type(self.app.scene)

    def make_home(self, context):
        self.home = Home(context, Library(None))
        return self.home

    def dock(self):
        self.home.show(Session(self.home, shipped("core"), reach(Docked)))
        settle(self.app)

    def buy(self):
        session = self.home.session
        command = next(command for command in engine.legal(session.view) if isinstance(command, Buy))
        self.app.press(self.app.scene.way_to(command))
        settle(self.app)

    def press(self, key):
        self.app.press(key)
        settle(self.app)

    def reports(self):
        return sorted((self.folder / "reports").glob("*.json"))


@pytest.fixture
def game(tmp_path):
    with closing(Store(tmp_path / "Мои данные")) as store:
        yield Game(store)


def replayed(game, capsys):
    assert isinstance(game.app.scene, FaultScene)
    [report] = game.reports()
    return cli.main(["--data-dir", str(game.folder), "replay", str(report)]), capsys.readouterr().out


def test_a_fault_in_the_engine_recurs_until_it_is_mended(game, monkeypatch, capsys):
    game.dock()
    game.buy()
    with monkeypatch.context() as planted:
        planted.setattr(market, "trade", broken)
        game.buy()
        status, out = replayed(game, capsys)
    assert status == 1
    assert "The fault recurs" in out
    assert "port.py" in out
    monkeypatch.setattr("game.drivers.replay._MOST_DETOURS", 2)  # Trying every screen is slow.
    assert replayed(game, capsys) == (0, out.partition("The fault")[0] + "The fault did not recur.\n")


def test_a_fault_in_drawing_what_a_command_led_to_recurs(game, monkeypatch, capsys):
    game.dock()
    port, crates = type(game.app.scene), len(game.home.session.view.ship.hold)
    draw = port.draw_scene
    monkeypatch.setattr(
        port, "draw_scene", lambda s, canvas: broken() if len(s.view.ship.hold) > crates else draw(s, canvas)
    )
    game.buy()
    status, out = replayed(game, capsys)
    assert status == 1
    assert "The fault recurs" in out
    assert "stage.py" in out


def test_a_fault_in_an_overlay_that_no_command_opened_recurs(game, monkeypatch, capsys):
    game.dock()
    game.app.scene.open(Aside.LOG)
    settle(game.app)
    monkeypatch.setattr(type(game.app.scene), "draw", broken)
    game.app.painting = True
    settle(game.app)
    status, out = replayed(game, capsys)
    assert status == 1
    assert "The fault recurs" in out


def test_a_replay_is_in_the_players_language_and_is_told_in_the_readers(game, monkeypatch, capsys):
    store, heard = game.app.context.store, []
    store.save_settings(store.settings.model_copy(update={"language": "de"}))
    with monkeypatch.context() as planted:
        planted.setattr(game.title, "update", broken)
        settle(game.app)

    def look_around(stage):
        for _ in range(2):
            stage()
            heard.append(spoken())
            speak("en" if len(heard) == 1 else "de")  # As a press in the settings would.

    monkeypatch.setattr("game.drivers.replay._look_around", look_around)
    assert replayed(game, capsys)[1].endswith("The fault did not recur.\n")
    assert heard == ["de", "de"]


@pytest.mark.parametrize("device", Device)
def test_the_screen_says_where_the_report_is_and_leads_to_the_title(game, monkeypatch, device):
    game.dock()
    game.buy()
    saved = (game.folder / "voyage.json").read_bytes()
    monkeypatch.setattr(market, "trade", broken)
    game.buy()
    assert [game.app.scene.detail] == [str(report) for report in game.reports()]
    assert game.app.text_faults() == []
    Player(game.app, device).press("title")
    settle(game.app)
    assert type(game.app.scene) is game.title
    assert (game.folder / "voyage.json").read_bytes() == saved


def test_an_unwritable_folder_is_said_plainly(game, monkeypatch):
    (game.folder / "reports").touch()
    monkeypatch.setattr(game.title, "update", broken)
    settle(game.app)
    assert "No report could be written" in game.app.scene.lead
    assert "the planted fault" in game.app.scene.detail
    assert game.app.text_faults() == []


def test_a_title_that_cannot_be_made_leaves_only_quit(game, monkeypatch):
    monkeypatch.setattr(game.title, "update", broken)
    monkeypatch.setattr(Home, "title", broken)
    settle(game.app)
    game.press("title")
    assert [control.key for control in game.app.scene.controls] == ["quit"]
    game.press("quit")
    assert game.app.context.quitting


def test_a_fault_in_the_fault_screen_ends_the_game(game, monkeypatch):
    monkeypatch.setattr(game.title, "update", broken)
    monkeypatch.setattr(FaultScene, "draw", broken)
    with pytest.raises(RuntimeError, match="planted"):
        for _ in range(5):
            game.app.step([], 0.1)
    assert len(game.reports()) == 2


def test_only_the_latest_reports_are_kept(tmp_path):
    (tmp_path / "reports").mkdir()
    (tmp_path / "reports" / "fault-notes.json").touch()
    paths = [write_report(tmp_path, ValueError("\udcff")) for _ in range(MAX_REPORTS + 5)]
    kept = {path.name for path in (tmp_path / "reports").iterdir()}
    assert kept == {"fault-notes.json", *(path.name for path in paths[5:])}


def test_a_report_leads_back_to_the_very_same_voyage(tmp_path):
    level, chance = shipped("core"), random.Random(3)
    session = Session(StandIn(), level, new_voyage(level, 77, level.roster[0].id))
    for _ in range(140):
        if legal := engine.legal(session.view):
            session.play(chance.choice(legal))
    trail = REPORT.decode(write_report(tmp_path, ValueError(), session).read_bytes()).trail
    voyage = trail.decode_voyage().voyage
    for command in trail.decode_commands():
        voyage = engine.apply(level, voyage, command).voyage
    assert (trail.seed, trail.level, voyage) == (77, "core", session.voyage)


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"commands": [["Dance", {}]]}, "One of its commands"),
        ({"snapshot": {"version": 999}}, "newer"),
        ({"level": "gone"}, "no level 'gone'"),
    ],
)
def test_a_report_that_cannot_be_used_is_refused(tmp_path, capsys, change, named):
    path = write_report(tmp_path, ValueError(), Session(StandIn(), shipped("core"), reach(Docked)))
    document = json.loads(path.read_text())
    document["data"]["trail"].update(change)
    path.write_text(json.dumps(document))
    assert cli.main(["--data-dir", str(tmp_path), "replay", str(path)]) == 2
    assert named in capsys.readouterr().err
