"""The real screens, each put up at its fullest at 1920×1080."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial

from game.app import App
from game.booth.config import Config, Setup
from game.booth.posters import BestScene, LogoScene, Stand
from game.booth.scores import Score
from game.content.level import in_play
from game.content.library import Library
from game.drivers.player import Player
from game.drivers.poses import changed
from game.progress.logbook import with_discoveries
from game.progress.records import Records, with_ending
from game.saves.store import Store
from game.scenes.base import Context, Scene
from game.scenes.dice_table.scene import DiceTableScene
from game.scenes.duel.bout_scene import BoutScene
from game.scenes.home import Home
from game.scenes.session import Aside, Session
from game.scenes.table.scene import TableScene
from game.scenes.voyage import VoyageScene
from game.ui import Action, Device, Key
from game.ui.dice import Tray
from game.voyage import engine
from game.voyage.commands import Fly
from game.voyage.state.phases import Briefing, Crossroads, Promotion
from game.voyage.state.position import Voyage
from game.voyage.view import View
from tools.benchmarks import voyages
from tools.benchmarks.voyages import LEVEL

SIZE = (1920, 1080)

First = Callable[[Context], Scene]
PutUp = Callable[[], App]


def title(context: Context) -> Scene:
    return Home(context, Library(None)).title()


def showing(voyage: Voyage) -> First:
    def first(context: Context) -> Scene:
        home = Home(context, Library(None))
        home.show(Session(home, LEVEL, voyage))
        context.stack.apply()
        return context.stack.top

    return first


def put_up(first: First, *presses: Key, records: Records | None = None) -> App:
    """By keyboard, so that the focus ring and the prompts are drawn too."""
    store = Store(None)
    store.records.value = records
    app = App(store, first, SIZE)
    player = Player(app, Device.KEYBOARD)
    player.wait()
    for key in presses:
        player.press(key)
        player.wait()
    return app


def _in_port(**changes: object) -> First:
    return showing(changed(LEVEL, voyages.port(), lambda turn: turn.update(**changes)))


def _flying() -> App:
    app = put_up(_in_port())
    assert isinstance(app.scene, VoyageScene)
    session = app.scene.session
    course = next(command for command in engine.legal(session.view) if isinstance(command, Fly))
    Player(app, Device.KEYBOARD).give(session, course)
    return app


def _records(ended: View) -> Records:
    """Twenty voyages, and everything met."""
    records = with_discoveries(Records(), ended)
    for day in range(1, 21):
        records = with_ending(records, ended, date(2026, 1, day))
    met = (f"{kind}/{entry}" for kind, entries in LEVEL.entries().items() for entry in entries)
    return replace(records, voyages=records.voyages[-1:] * 20, logbook=tuple(met))


def without_dice() -> dict[str, PutUp]:
    """And the title, which throws four dice now and then."""
    ended = voyages.ended()
    records = _records(View(LEVEL, ended.position))
    scores = [Score(date(2026, 1, 1), "ADA", 900 - place, LEVEL.roster[0].id, True) for place in range(10)]
    stand = Stand(Setup(Config(link="https://example.org"), LEVEL))
    log = tuple(replace(roll, sector=0) for roll in ended.position.log)
    ways = tuple((sector.id, in_play(LEVEL.lords)[0].id) for sector in in_play(LEVEL.sectors)[:2])
    return {
        "title": partial(put_up, title),
        "captain": partial(put_up, title, "new"),
        "captain_cards": partial(put_up, title, "short"),
        "settings": partial(put_up, title, "settings"),
        "records": partial(put_up, title, "records", records=records),
        "logbook": partial(put_up, title, "records", ("tab", "Encounters"), records=records),
        "duel_crews": partial(put_up, title, "duel"),
        "briefing": partial(put_up, _in_port(phase=Briefing())),
        "port": partial(put_up, _in_port()),
        "map": partial(put_up, _in_port(), ("port", voyages.port().position.chart.gate)),
        "flight": _flying,
        "gate": partial(put_up, _in_port(day=99), "gate"),
        "promotion": partial(put_up, _in_port(phase=Promotion(tuple(LEVEL.perks)[:3]))),
        "dilemma": partial(put_up, showing(voyages.dilemma())),
        "crossroads": partial(put_up, _in_port(phase=Crossroads(ways))),
        "ship": partial(put_up, _in_port(), Aside.SHIP),
        "log": partial(put_up, _in_port(log=log), Aside.LOG),
        "rules": partial(put_up, _in_port(), Aside.RULES),
        "pause": partial(put_up, _in_port(), Aside.PAUSE),
        "ending": partial(put_up, showing(ended)),
        "booth_logo": partial(put_up, partial(LogoScene, stand=stand)),
        "booth_best": partial(put_up, partial(BestScene, stand=stand, ranked=scores)),
    }


def _throwing(first: First, *presses: Key) -> App:
    """Presses on, by the brass button, until dice are in the air."""
    app = put_up(first, *presses)
    player = Player(app, Device.KEYBOARD)
    while True:
        player.press(next(c.key for c in app.scene.controls if c.hotkey is Action.PRIMARY and c.enabled))
        if not tray_of(app).resting:
            return app
        player.wait()


def tray_of(app: App) -> Tray:
    scene = app.scene
    if isinstance(scene, DiceTableScene):
        return scene.bench.throwers[0].tray
    assert isinstance(scene, TableScene | BoutScene)
    return scene.board.tray


def with_dice() -> dict[str, PutUp]:
    """Each just after the press that throws."""
    return {
        "combat": partial(_throwing, showing(voyages.combat())),
        "combat_showdown": partial(_throwing, showing(voyages.showdown())),
        "combat_haggle": partial(_throwing, showing(voyages.haggle())),
        "combat_check": partial(_throwing, showing(voyages.check())),
        "combat_duel": partial(_throwing, title, "duel", ("ready", 0), ("ready", 1)),
        "combat_table": partial(_throwing, title, "table", ("tab", "conflict")),
        "encounter": partial(_throwing, showing(voyages.encounter())),
        "encounter_table": partial(_throwing, title, "table"),
    }
