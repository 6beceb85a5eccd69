"""Rough treatment of the whole game at home, where no supervisor catches a fault."""

import random

import pygame
import pytest

from game.app import App
from game.bots import BOTS
from game.content.library import Library, shipped
from game.drivers.gallery import laden
from game.drivers.player import Player
from game.saves.store import Store
from game.scenes.home import Home
from game.scenes.session import Session
from game.ui import Action, Device
from game.ui.input import gestures
from game.voyage import engine, summary
from game.voyage.commands import Throw
from game.voyage.start import new_voyage
from game.voyage.state.phases import Encountering, Ended, Fighting, Showdown
from game.voyage.view import View
from tests.scenes.harness import reach, with_ship

CORE, SHORT = shipped("core"), shipped("short")


def at_home(voyage, level=CORE, folder=None, painting=False):
    homes = []

    def first(context):
        homes.append(Home(context, Library(None)))
        return homes[0].title()

    app = App(Store(folder), first, painting=painting)
    session = Session(homes[0], level, voyage)
    homes[0].show(session)
    player = Player(app, Device.MOUSE)
    player.wait()
    return app, session, player


def last_showdown(won):
    """A short run whose showdown is about to be decided this way."""
    for seed in range(50):
        voyages, bot = [new_voyage(SHORT, seed, SHORT.roster[0].id)], BOTS["novice"](seed)
        view = View(SHORT, voyages[0].position)
        while engine.legal(view):
            voyage, view, _ = engine.apply(SHORT, voyages[-1], bot.choose(view))
            voyages.append(voyage)
        if summary.won(view) == won and isinstance(voyages[-3].position.phase, Showdown):
            return voyages[-3]
    raise LookupError


@pytest.mark.parametrize("won", [True, False])
def test_every_control_pressed_through_victory_and_defeat_records_one_voyage(won):
    app, session, _ = at_home(last_showdown(won), SHORT)
    chance = random.Random(1)
    actions = [Action.CONFIRM, Action.PRIMARY, Action.ALT, Action.BACK, Action.UNDO, Action.NEXT, Action.DOWN]
    for _ in range(400):
        device = chance.choice([Device.KEYBOARD, Device.GAMEPAD])
        events = gestures.tap(app.canvas, chance.choice(actions), device)
        app.step(events + gestures.click(app.canvas, (chance.uniform(0, 1280), chance.uniform(60, 720))), 0.1)
        if isinstance(session.view.phase, Ended) and "again" in app.scene.controls:
            break
    records = app.context.store.records.value.voyages
    assert [record.score for record in records] == [summary.score(session.view)]
    assert session.view.ship.coins >= 0 <= session.view.ship.pirate_dice


@pytest.mark.parametrize("phase", [Encountering, Fighting])
def test_a_throw_ends_properly_while_minimised_and_after_a_change_to_fullscreen(phase):
    app, session, player = at_home(reach(phase), painting=True)
    player.give(session, Throw())
    faces = [die.face for dice in engine.hand(session.view).table for die in dice]
    tray = app.scene.board.tray
    app.step(gestures.key("f11"), 0.1)
    app.draw_on(pygame.Surface((1920, 1200), depth=32))
    assert app.step([], 0.1)
    app.step([pygame.Event(pygame.WINDOWMINIMIZED)], 0)
    while app.busy:
        assert not app.step([], 0.05)
    assert tray.top_faces() == faces
    assert app.step([pygame.Event(pygame.WINDOWRESTORED)], 0)


@pytest.mark.parametrize("perks", [tuple(CORE.perks), ()], ids=["every perk", "none"])
def test_play_goes_on_with_every_bonus_stacked_or_none(perks):
    voyage = laden(CORE)
    voyage = with_ship(voyage, perks=perks, coins=30, hold=voyage.position.ship.hold if perks else ())
    _, session, player = at_home(voyage)
    bot, sizes = BOTS["novice"](1), set()
    while {roll.sides for roll in session.view.position.log} != {6, 10}:
        player.give(session, bot.choose(session.view))
        # The log leaves out dice in sockets, and a side's only die may be seized.
        if hand := engine.hand(session.view):
            sizes |= {*map(len, hand.table)}
        player.wait()
    sizes |= {len(faces) for roll in session.view.position.log for faces in roll.faces if faces}
    assert min(sizes) >= 1 and max(sizes) <= 30


def test_a_folder_with_spaces_and_non_latin_letters_continues_mid_throw(tmp_path):
    folder = tmp_path / "Мои игры 游戏"
    app, session, player = at_home(reach(Encountering), folder=folder)
    player.give(session, Throw())
    app.context.store.close()
    again = Store(folder)
    assert (again.voyage.value.voyage, again.take_notices()) == (session.voyage, [])
    assert engine.hand(session.view)
    again.close()
