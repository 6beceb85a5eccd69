"""Lays out every piece of a level's content, and lists the text that a player could not read."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import pygame

from game.app import App
from game.bots import Bot
from game.content.level import Level
from game.content.library import Library
from game.drivers.player import Player
from game.drivers.poses import Exhibit
from game.saves.settings import TextScale
from game.saves.store import Store
from game.scenes.combat.scene import CombatScene
from game.scenes.combat.ways import BOLD
from game.scenes.home import Home
from game.scenes.menus.captain import choose_captain
from game.scenes.menus.roster import RosterScene
from game.scenes.overlays.sheet import Sheet
from game.scenes.port.cards import STAMP
from game.scenes.session import Aside, Session
from game.ui import Device, Key
from game.voyage import engine
from game.voyage.commands import Attack
from game.voyage.start import new_voyage

SIZES = ((1280, 720), (1280, 800), (1024, 768), (1920, 1080), (3440, 1440))


class Setting(NamedTuple):
    size: tuple[int, int]
    text_scale: TextScale


class Misfit(NamedTuple):
    where: str
    fault: str


class TextFitCheck:
    """Every screen is laid out in every setting. Contrast needs paint, and is judged in the first alone."""

    def __init__(self, level: Level, settings: Sequence[Setting], *, painted: bool = True) -> None:
        self._level, self._painted = level, painted
        self._surfaces = {setting: pygame.Surface(setting.size, depth=32) for setting in settings}
        self.app = App(Store(None), lambda context: Home(context, Library(None)).title(), painting=False)
        self.app.context.change_settings(speed="instant", hints=False)
        self._home = Home(self.app.context, Library(None))
        self._player = Player(self.app, Device.KEYBOARD)

    def faults(self, name: str) -> Iterator[Misfit]:
        """On the screen that is up."""
        for number, (setting, surface) in enumerate(self._surfaces.items()):
            if setting.text_scale != self.app.context.settings.text_scale:
                self.app.context.change_settings(text_scale=setting.text_scale)
                self.app.step([], 0)
            self.app.draw_on(surface)
            where = f"{name} on {type(self.app.scene).__name__} at {setting}"
            faults = self.app.text_faults(painted=self._painted and number == 0)
            yield from (Misfit(where, fault) for fault in faults)

    def press(self, key: Key) -> None:
        self.app.scene.focus(key)  # Each step of the focus on its way there would lay the screen out.
        self._player.press(key)
        self._player.wait()

    def leaf_through(self, name: str) -> Iterator[Misfit]:
        """Every page of every tab of the screen that is up."""
        keys = [control.key for control in self.app.scene.controls if control.focusable]
        tabs: list[Key] = [key for key in keys if isinstance(key, tuple) and key[0] == "tab"]
        for tab in tabs or [None]:
            if tab:
                self.press(tab)
            scene = self.app.scene
            for page in range(scene.pages if isinstance(scene, Sheet) else 1):
                if page:
                    self.press(("page", 1))
                yield from self.faults(name)

    def read(self, exhibit: Exhibit) -> Iterator[Misfit]:
        """The exhibit's screen, and whatever other screen shows the same moment."""
        context = self.app.context
        if exhibit.screen == "captains":
            context.stack.reset(choose_captain(context, self._home, self._level))
        else:
            self._home.show(Session(self._home, self._level, exhibit.voyage))
        self._player.wait()
        self._player.wait()  # What glides into place sets out only once it has been drawn.
        if exhibit.screen == "ship":
            self.press(Aside.SHIP)
        elif exhibit.screen == "captains" and isinstance(self.app.scene, RosterScene):
            self.press(("captain", exhibit.voyage.position.ship.captain))
        yield from self.leaf_through(exhibit.name)
        scene = self.app.scene
        may_attack = isinstance(scene, CombatScene) and any(isinstance(one, Attack) for one in scene.legal)
        choice = [BOLD] * may_attack
        for key in ("gate", STAMP, *choice):
            if key in self.app.scene.controls:
                self.press(key)
                yield from self.faults(exhibit.name)

    def play(self, seed: int, bot: Bot) -> Iterator[Misfit]:
        """Every screen at which a whole voyage waits for its player, hints included."""
        level, home = self._level, self._home
        self.app.context.change_settings(hints=True, taught=())
        session = Session(home, level, new_voyage(level, seed, level.roster[seed % len(level.roster)].id))
        home.show(session)
        while True:
            self._player.wait()
            self._player.wait()
            yield from self.faults(f"seed {seed}, day {session.view.position.elapsed}")
            if not engine.legal(session.view):
                return
            self._player.give(session, bot.choose(session.view))
