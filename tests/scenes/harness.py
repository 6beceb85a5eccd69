"""Puts one screen of a voyage in front of a test, in any phase."""

import random
from dataclasses import replace

from game.app import App
from game.content.library import shipped
from game.saves.store import Store
from game.scenes.session import Session
from game.ui import Device
from game.voyage import engine
from game.voyage.start import new_voyage
from game.voyage.turn import Turn
from game.voyage.view import View


class StandIn:
    """A host that only notes what it is asked."""

    def __init__(self):
        self.calls = []

    def __getattr__(self, name):
        return lambda *arguments: self.calls.append(name)


def reach(wanted, level=None, first_seed=0):
    """The first voyage, played at random, whose view is `wanted`: a phase's class, or a test of the view."""
    level = level or shipped("core")
    is_wanted = (lambda view: isinstance(view.phase, wanted)) if isinstance(wanted, type) else wanted
    for seed in range(first_seed, first_seed + 300):
        chance = random.Random(seed)
        voyage = new_voyage(level, seed, chance.choice(level.roster).id)
        view = View(level, voyage.position)
        while not is_wanted(view) and (legal := engine.legal(view)):
            voyage, view, _ = engine.apply(level, voyage, chance.choice(legal))
        if is_wanted(view):
            return voyage
    raise LookupError("No voyage got there.")


def altered(voyage, change, level=None):
    """The voyage after `change(turn)`, such as beginning a chosen encounter."""
    turn = Turn(level or shipped("core"), voyage)
    change(turn)
    return turn.voyage


def with_ship(voyage, **changes):
    return replace(voyage, position=replace(voyage.position, ship=replace(voyage.position.ship, **changes)))


def stage(scene_class, voyage, level=None, size=(1280, 720), painting=False, **settings):
    """An app that shows the scene, and the session behind it. Hints are off unless asked for."""
    store = Store(None)
    store.save_settings(store.settings.model_copy(update={"hints": False, **settings}))
    session = Session(StandIn(), level or shipped("core"), voyage)
    return App(store, lambda context: scene_class(context, session), size, painting=painting), session


def settle(app, dt=1 / 20):
    """Lets whatever is playing come to its end."""
    for _ in range(2000):
        app.step([], dt)
        if not app.busy:
            return
    raise AssertionError("The screen never came to rest.")


def press(app, command, device=Device.KEYBOARD):
    """Presses the control that stands for the command, or leads to it."""
    app.press(app.scene.way_to(command), device)
