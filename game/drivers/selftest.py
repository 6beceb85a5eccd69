"""A bot plays from the title to an ending through the real screens, with no display and no data folder."""

import os
import re
import sys
from collections.abc import Callable
from pathlib import Path

import pygame

from game.app import App
from game.bots import BOTS
from game.bots.report import FATES
from game.content.level import Level
from game.content.library import FULL_VOYAGE, Library, shipped
from game.drivers.player import Player, StuckError
from game.saves.store import Store
from game.scenes.base import Context, Scene
from game.scenes.home import Home
from game.scenes.map.flight import FlightScene
from game.scenes.session import Aside, Session
from game.scenes.table.scene import TableScene
from game.text.catalogue import tr, tr_in
from game.ui import Device
from game.voyage import engine
from game.voyage.commands import Mark
from game.voyage.state import phases

_SEED = 1
_MOST_COMMANDS = 20_000
_NAME = "ADA"
_SETTLING_STEPS = 20
"""For a picture, whatever slides or sparkles as a screen opens is given two seconds to finish."""
_WAYS_BACK = ("close", "back", "leave", "resume", "done")
_THROWN_ON: dict[type, str] = {
    phases.Encountering: "encounter",
    phases.Checking: "check",
    phases.Haggling: "haggle",
    phases.Fighting: "fight",
    phases.Showdown: "showdown",
}


def shot_name(kind: type) -> str:
    """Of a scene, or of a phase that is played on the table. Released names stay as they are."""
    words = re.findall("[A-Z][a-z]*", kind.__name__.removesuffix("Scene"))
    return _THROWN_ON.get(kind, "-".join(words).lower())


class _Witness(Home):
    """Reads the top faces off the tray whenever a throw is counted."""

    def __init__(self, context: Context, level: Level, seed: int) -> None:
        super().__init__(context, Library(None), seed, level)
        self.throws = 0
        self.mismatches: list[str] = []

    def keep(self, session: Session) -> None:
        super().keep(session)
        scene = self._context.stack.top
        if session.commands[-1:] == [Mark()]:
            assert isinstance(scene, TableScene)
            hand, board = engine.hand(scene.view), scene.board
            assert hand
            dice = {
                (side, index): die.face
                for side, thrown in enumerate(hand.table)
                for index, die in enumerate(thrown)
                if die.in_tray
            }
            faces = board.tray.top_faces()
            shown, decided = [faces[board.slot(seat)] for seat in dice], list(dice.values())
            self.throws += 1
            if shown != decided or not board.table:
                self.mismatches.append(
                    tr(
                        "throw {throws} showed {shown}, and the engine had {decided}",
                        throws=self.throws,
                        shown=shown,
                        decided=decided,
                    )
                )


def _unpainted(first: Callable[[Context], Scene]) -> App:
    return App(Store(None), first, painting=False)


class Selftest:
    def __init__(
        self,
        level: Level,
        seed: int,
        device: Device,
        shots: Path | None = None,
        make_app: Callable[[Callable[[Context], Scene]], App] = _unpainted,
    ) -> None:
        self._level, self._seed, self._shots = level, seed, shots
        self.app = make_app(self._title)
        self.screens: set[str] = set()
        self._player = Player(self.app, device, self._look_at_rest)

    def _title(self, context: Context) -> Scene:
        self.home = _Witness(context, self._level, self._seed)
        return self.home.title()

    def play(self) -> Session:
        """Raises StuckError if the voyage cannot be brought to an end."""
        self._player.wait()
        for screen in ("duel", "table", "records", "settings"):
            self._visit(screen)
        self._embark()
        session, bot = self.home.session, BOTS["skilled"](self._seed)
        assert session
        toured = False
        for _ in range(_MOST_COMMANDS):
            if isinstance(session.view.phase, phases.Ended):
                return session
            if not toured and len(session.view.position.log) >= 3:
                toured = True
                for aside in Aside:
                    self._visit(aside)
            self._player.give(session, bot.choose(session.view))
            self._player.wait(self._glance)
        raise StuckError(
            tr("the voyage had not ended after {most_commands} commands", most_commands=_MOST_COMMANDS)
        )

    def _tap(self, *keys: object) -> None:
        for key in keys:
            self._player.press(key)
            self._player.wait()

    def _visit(self, key: object) -> None:
        self._tap(key)
        self._tap(next(way for way in _WAYS_BACK if way in self.app.scene.controls))

    def _embark(self) -> None:
        self._tap("new")
        if built := next((captain for captain in self._level.roster if captain.built), None):
            self._tap(("captain", built.id), "name", *(("letter", letter) for letter in _NAME), "done")
        self._tap("embark")

    @property
    def _screen(self) -> str:
        """The name of its picture."""
        scene = self.app.context.stack.top
        if isinstance(scene, TableScene):
            return shot_name(type(scene.view.phase)) + "-dice" * bool(scene.play.hand)
        return shot_name(type(scene))

    def _look_at_rest(self) -> None:
        """Every screen at rest is painted, so that a fault in drawing it would show."""
        if self._shots and self._screen not in self.screens:
            for _ in range(_SETTLING_STEPS):
                self.app.step([], 0.1)
        self._look()

    def _look(self) -> None:
        surface, name = self.app.paint(), self._screen
        if name not in self.screens:
            self.screens.add(name)
            if self._shots:
                # The map is part of the port, so that picture also goes by the map's released name.
                for file in (name, "route") if name == "port" else (name,):
                    pygame.image.save(surface, self._shots / f"{file}.png")

    def _glance(self) -> None:
        """Catches what is only there in passing: the flight, and dice that count themselves."""
        scene = self.app.context.stack.top
        landed = isinstance(scene, TableScene) and scene.play.hand and scene.board.tray.resting
        if (
            (landed or isinstance(scene, FlightScene))
            and not self.app.fading
            and self._screen not in self.screens
        ):
            self._look()


def selftest(level: Level | None, seed: int | None, device: Device, shots: Path | None) -> int:
    """Prints what happened, and returns the exit status."""
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    seed = _SEED if seed is None else seed
    test = Selftest(level or shipped(FULL_VOYAGE), seed, device, shots)
    try:
        session = test.play()
    except StuckError as error:
        print(tr("Selftest failed on seed {seed}: {error}.", seed=seed, error=error), file=sys.stderr)
        return 1
    if test.home.mismatches:
        print(
            tr(
                "Selftest failed on seed {seed}: {mismatches}.",
                seed=seed,
                mismatches="; ".join(test.home.mismatches),
            ),
            file=sys.stderr,
        )
        return 1
    fate = session.view.during(phases.Ended).fate
    print(
        tr(
            "Selftest passed by {device} on seed {seed}: the voyage ended ({fate}), "
            "and all {throws} throws showed the engine's faces.",
            device=device,
            seed=seed,
            fate=tr_in("an ending", FATES[fate]),
            throws=test.home.throws,
        )
    )
    return 0
