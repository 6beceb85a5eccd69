"""Renews the pictures in docs/pictures from the real screens: stills, and an animation of a throw."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from PIL import Image

from game.app import App
from game.bots import BOTS
from game.content.library import FULL_VOYAGE, Library, shipped
from game.drivers.player import Player
from game.saves.store import Store
from game.scenes.home import Home
from game.scenes.session import Session
from game.ui import Device
from game.voyage import engine
from game.voyage.commands import Command, Fly, Place, Throw, Undo
from game.voyage.start import new_voyage
from game.voyage.state.phases import Encountering, Showdown
from game.voyage.view import View

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"
_FRAME_MS = 40
_FILM_SIZE = (768, 432)
_HELD_FRAMES = 20

Wanted = Callable[[View, Command], bool]


def _stop_when(wanted: Wanted, *, a_command_earlier: bool = False) -> tuple[App, Session]:
    """The first moment of a bot's play at which its view and its next command are as wanted."""
    level = shipped(FULL_VOYAGE)
    app = App(Store(None), lambda context: Home(context, Library(None)).title())
    app.context.change_settings(hints=False)
    for seed in range(1, 200):
        voyage, bot = new_voyage(level, seed, level.roster[0].id), BOTS["skilled"](seed)
        view, earlier = View(level, voyage.position), voyage
        while engine.legal(view):
            if wanted(view, command := bot.choose(view)):
                session = Session(
                    Home(app.context, Library(None)), level, earlier if a_command_earlier else voyage
                )
                session.host.show(session)
                Player(app, Device.MOUSE).wait()
                return app, session
            earlier = voyage
            voyage, view, _ = engine.apply(level, voyage, command)
    raise LookupError("No voyage came to such a moment.")


def _choosing_a_prize(view: View, command: Command) -> bool:
    at_risk = isinstance(view.phase, Encountering) and not view.phase.safe
    hand = engine.hand(view) if at_risk and isinstance(command, Place) and len(view.rack) > 2 else None
    return hand is not None and hand.result.standing > 0 and len({die.good for die in hand.dice}) > 3


def _setting_out(view: View, command: Command) -> bool:
    return isinstance(command, Fly) and len(view.position.route) > 2 and len(view.cargo) >= 3


def _first_move_against_a_lord(view: View, command: Command) -> bool:
    """With a burnt crate's dice in the tray, and the pass not yet won."""
    if not (isinstance(view.phase, Showdown) and view.phase.conflict and isinstance(command, Place)):
        return False
    hand, untouched = engine.hand(view), Undo() not in engine.legal(view) and not view.position.passed
    return bool(hand and untouched and hand.result.standing < 0 and view.phase.conflict.stakes[0].burnt)


def _image(app: App) -> Image.Image:
    surface = app.paint()
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def _still(name: str, app: App) -> None:
    for _ in range(10):
        app.step([], 0.25)
    _image(app).save(PICTURES / f"{name}.jpg", quality=88)


def _film(app: App, session: Session) -> None:
    frames: list[Image.Image] = []

    def shoot() -> None:
        app.step([], _FRAME_MS / 1000)
        frames.append(_image(app).resize(_FILM_SIZE, Image.Resampling.LANCZOS))

    shoot()
    frames *= _HELD_FRAMES // 2
    bot, rolls = BOTS["skilled"](1), len(session.view.position.log)
    command: Command = Throw()
    while True:
        Player(app, Device.KEYBOARD).give(session, command)
        while app.busy:
            shoot()
        if len(session.view.position.log) > rolls:
            break
        frames += frames[-1:] * (_HELD_FRAMES // 2)
        command = bot.choose(session.view)
    frames += frames[-1:] * _HELD_FRAMES
    # One palette for all frames, so that only what moves is stored.
    palette = frames[len(frames) // 2].quantize(255)
    first, *rest = map(partial(Image.Image.quantize, palette=palette, dither=Image.Dither.NONE), frames)
    first.save(PICTURES / "throw.gif", save_all=True, append_images=rest, duration=_FRAME_MS, loop=0)


def main() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    PICTURES.mkdir(exist_ok=True)
    _still("encounter", _stop_when(_choosing_a_prize)[0])
    _still("port", _stop_when(_setting_out)[0])
    _film(*_stop_when(_first_move_against_a_lord, a_command_earlier=True))


if __name__ == "__main__":
    main()
