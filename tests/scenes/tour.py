"""One of each screen that a player must read, with hints on."""

from functools import cache, partial

from game.app import App
from game.content.library import Library, shipped
from game.drivers.gallery import Gallery, laden
from game.drivers.player import Player
from game.drivers.poses import after
from game.duel.crews import crews
from game.saves.store import Store
from game.scenes.duel.bout_scene import BoutScene
from game.scenes.duel.crew_choice import DuelScene
from game.scenes.home import Home
from game.scenes.map.flight import FlightScene
from game.scenes.session import Aside, Session
from game.ui import Device
from game.voyage.commands import Fly
from game.voyage.state.phases import Ended, Promotion
from game.voyage.view import View
from tests.scenes.harness import reach

CORE = shipped("core")


@cache
def _poses():
    gallery = Gallery(CORE)
    ports = (laden(CORE, seed, CORE.manifest.sectors[1]) for seed in range(3, 30))

    def pose(kind, ending="", nth=1):
        entry = list(getattr(CORE, kind).values())[nth]
        return next(one.voyage for one in gallery.exhibits_of(entry) if ending in one.name)

    return {
        "briefing": pose("lords", "briefed"),
        "port": next(port for port in ports if port.position.harbour.stamp),
        "encounter": pose("encounters", "by", 8),
        "landed": pose("encounters", "landed", 8),
        "won": pose("encounters", "won", 8),
        "check": pose("checks"),
        "dilemma": pose("dilemmas"),
        "fight": pose("pirates"),
        "fight-landed": pose("pirates", "landed"),
        "fight-over": pose("pirates", "over"),
        "haggle": pose("dealers", "against"),
        "gate": pose("lords", "waiting"),
        "showdown": pose("lords", "against"),
        "rewards": reach(Promotion),
        "crossroads": pose("sectors", "ahead"),
        "ending": reach(Ended),
    }


def _posed(name, *keys):
    def visit(player, home):
        home.show(Session(home, CORE, _poses()[name]))
        _pressing(*keys)(player, home)

    return visit


def _pressing(*keys):
    def visit(player, home):
        for key in keys:
            player.wait()
            player.press(key)

    return visit


def _pushed(make):
    return lambda player, home: player.app.context.stack.push(make(player.app.context))


def _flight(player, home):
    port = _poses()["port"]
    before = View(CORE, port.position)
    flown = after(CORE, port, Fly(next(iter(before.chart.lanes_from(before.port)))))
    player.app.context.stack.reset(FlightScene(player.app.context, Session(home, CORE, flown), before))


_VISITS = {
    "title": _pressing(),
    "captains": _pressing("new"),
    "daily": _pressing("daily"),
    "records": _pressing("records"),
    "settings": _pressing("settings"),
    "controls": _pressing("settings", "controls"),
    "rules": _pressing("rules"),
    "pause": _posed("port", Aside.PAUSE),
    "ship": _posed("port", Aside.SHIP),
    "log": _posed("won", Aside.LOG),
    **{name: _posed(name) for name in ("briefing", "port", "encounter", "landed", "won", "check", "dilemma")},
    "flight": _flight,
    **{name: _posed(name) for name in ("fight", "fight-landed", "fight-over", "haggle", "showdown")},
    "gate": _posed("gate", "gate"),
    **{name: _posed(name) for name in ("rewards", "crossroads", "ending")},
    "crews": _pushed(partial(DuelScene, level=CORE)),
    "duel": _pushed(lambda context: BoutScene(context, CORE, crews(CORE)[:2], 1)),
}
SCREENS = tuple(_VISITS)


def visit(name, size=(1280, 720), **settings):
    """An app that rests on that screen."""
    store = Store(None)
    store.save_settings(store.settings.model_copy(update={"reduced_motion": True, **settings}))
    app = App(store, lambda context: Home(context, Library(None), seed=1).title(), size, painting=False)
    player = Player(app, Device.MOUSE)
    _VISITS[name](player, Home(app.context, Library(None)))
    for _ in range(3):
        app.step([], 0.1 if name == "flight" else 5)
    return app


def growth(app, scale=150):
    """Each piece of text at 100%, and how many times as tall it is at `scale`: 0 if it is not shown."""
    sizes = []
    for each in (100, scale):
        app.context.change_settings(text_scale=each)
        app.step([], 0)
        sizes.append(app.audit(painted=False))
    large = {}
    for piece in sizes[1]:
        large.setdefault(piece.text, []).append(piece.size)
    return [(piece.text, (large.get(piece.text) or [0]).pop(0) / piece.size) for piece in sizes[0]]
