"""A booth for a test to walk up to."""

from datetime import datetime

import pygame

from game.app import App
from game.booth.books import BoothFiles
from game.booth.config import Config, Setup
from game.booth.host import BoothHost
from game.booth.knock import CORNER_SECONDS, PANEL_BUTTONS, PANEL_KEYS, PANEL_SECONDS
from game.bots import BOTS
from game.content.library import shipped
from game.drivers.player import Player
from game.saves.store import Store
from game.ui import Device
from game.ui.input import gestures
from game.voyage import engine

NOON = datetime(2030, 6, 1, 12)


class Hall:
    def __init__(self, folder, seed=1, **config):
        self.books = BoothFiles(folder)
        setup = Setup(Config(**config), shipped("short"))
        self.stand = BoothHost(self.books, setup, seed=seed, clock=lambda: NOON)
        self.app = App(Store(None), self.stand.first_scene, supervisor=self.stand.supervise, painting=False)

    @property
    def screen(self):
        return type(self.app.scene).__name__.removesuffix("Scene")

    @property
    def runs(self):
        return self.books.figures.runs

    def wait(self, seconds, dt=0.5, noise=lambda frame: []):
        for frame in range(round(seconds / dt)):
            self.app.step(noise(frame), dt)

    def send(self, events):
        self.app.step(events, 0)
        self.wait(0.5)

    def wake(self):
        self.send(gestures.key("g"))

    def press(self, *keys, device=Device.KEYBOARD):
        for key in keys:
            self.app.press(key, device)
            Player(self.app, device).wait()

    def embark(self):
        self.wake()
        self.press("embark")

    def play_to_the_end(self):
        session, player, bot = self.stand.session, Player(self.app, Device.MOUSE), BOTS["novice"](1)
        while engine.legal(session.view):
            player.give(session, bot.choose(session.view))
            player.wait()

    def type(self, text):
        self.send([pygame.Event(pygame.TEXTINPUT, text=text)])

    def hold_corner(self, seconds=CORNER_SECONDS + 0.5):
        down, up = gestures.drag_frames(self.app.canvas, (20, 20), (20, 20), by_touch=True, moves=0)
        self.app.step(down, 0)
        self.wait(seconds)
        self.send(up)

    def hold_panel_buttons(self):
        downs, ups = zip(*map(gestures.pad_button, PANEL_BUTTONS), strict=True)
        self.app.step(downs, 0)
        self.wait(PANEL_SECONDS + 0.5)
        self.send(ups)

    def hold_panel_keys(self, seconds=PANEL_SECONDS + 0.5):
        downs, ups = zip(*(gestures.key(names[0]) for names in PANEL_KEYS), strict=True)
        self.app.step(downs, 0)
        self.wait(seconds)
        self.send(ups)
