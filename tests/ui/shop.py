"""A small shop to try the toolkit on."""

from functools import partial

from game.app import App
from game.saves.store import Store
from game.scenes.base import Scene
from game.ui import Action, widgets
from game.ui.input import gestures
from game.ui.input.router import GUARD


class Shop(Scene):
    """Notes what is pressed. Buying puts Sell where Buy was."""

    def __init__(self, context):
        super().__init__(context)
        self.done = []
        self.drags = []

    def draw(self, canvas):
        canvas.sky(1)
        deal = "sell" if "buy" in self.done else "buy"
        self.add(canvas, deal, (100, 100, 200, 50), command=(deal, "tea"))
        self.add(canvas, "more", (400, 100, 200, 50), rapid=True)
        self.add(canvas, "dear", (100, 300, 200, 50), enabled=False, tip="You have no coins.")
        self.add(canvas, "roll", (1000, 600, 200, 50), kind="brass")
        self.add(canvas, "pause", (1100, 10, 150, 40), hotkey=Action.PAUSE)
        canvas.explain("coins", canvas.text("46 coins", (600, 10, 120, 30)), "Coins\nFor fees.")

    def add(self, canvas, key, box, **options):
        widgets.button(canvas, key, box, key, partial(self.done.append, key), **options)

    def on_drag(self, drag):
        self.drags.append(drag)
        return True


def start(scene=Shop, size=(1280, 720), painting=False, **settings):
    store = Store(None)
    store.save_settings(store.settings.model_copy(update=settings))
    return App(store, scene, size, painting=painting)


def type_keys(app, *names):
    for name in names:
        app.step(gestures.key(name), GUARD)


def words(app):
    return [piece.text for piece in app.audit()]
