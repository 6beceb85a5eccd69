"""The frame that every picture of the attract loop shares, and the two that need no dice."""

import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.booth.config import Setup
from game.booth.qr import draw_code
from game.booth.scores import Score
from game.content.level import in_play
from game.paths import ASSETS
from game.scenes.base import Context, Scene
from game.scenes.menus.scenery import draw_sky
from game.scenes.overlays.offers import Offer
from game.scenes.parts.ships import draw_hawker
from game.text.catalogue import tr
from game.text.numbers import number
from game.ui import Action, Canvas, Point, Press, Rect, theme, widgets
from game.ui.input.inputs import Pointer, Signal
from game.ui.layout import Column, Custom, Node, Picture, Text, around, inset, rows

STAGE = Rect(24, 124, 904, 470)
_CAPTION = Rect(24, 6, 904, 114)
_SIDE = Rect(952, 14, 304, 580)
_SWITCH = Rect(_SIDE.x, _SIDE.bottom - 64, _SIDE.w, 64)
_BAND = Rect(0, 608, 1280, 112)
_LOGO = ASSETS / "logo.svg"
_PLACES_SHOWN = 5
_SECONDS = 6


class Stand(NamedTuple):
    setup: Setup
    language_offer: Offer | None = None


def asks_for_language(signal: Signal) -> bool:
    """A poster's own controls hear nothing, since any press leaves it."""
    if isinstance(signal, Pointer):
        return signal.kind == "down" and _SWITCH.collidepoint(signal.position)
    return isinstance(signal, Press) and signal.action is Action.LOG


class Poster(Scene):
    """Stays up for as long as its timeline plays. A subclass sets `caption` and draws within `STAGE`."""

    music = "title"

    def __init__(self, context: Context, stand: Stand) -> None:
        super().__init__(context)
        self.level, self._stand = stand.setup.level, stand
        self.caption = ""

    @property
    def busy(self) -> bool:
        """Nobody has to wait for a poster."""
        return False

    def draw_steady(self, canvas: Canvas) -> None:
        """What never moves on the stage."""

    def draw_stage(self, canvas: Canvas) -> None:
        """What does."""

    def say(self, caption: str) -> None:
        """Queue a new caption."""
        self.timeline.call(partial(setattr, self, "caption", caption))

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(self, self._draw_backdrop)
        self.draw_stage(canvas)
        # The shaking of the stage must not blur the code or the words.
        with canvas.shifted((-self.effects.offset[0], -self.effects.offset[1])):
            canvas.text(self.caption, _CAPTION, theme.HUGE.sized(92), align="centre")
            self._side().draw(canvas, _SIDE)

    def _draw_backdrop(self, canvas: Canvas) -> None:
        setup, window = self._stand.setup, canvas.bounds
        draw_sky(canvas)
        self.draw_steady(canvas)
        canvas.box((window.x, _BAND.y, window.w, window.bottom - _BAND.y), theme.CREAM, radius=0)
        words = inset((_BAND.x, _BAND.y, _BAND.w, window.bottom - _BAND.y), 24, 6)
        if setup.logo:
            canvas.picture(setup.logo, (words.x, words.y, 240, words.h))
            words = Rect(words.x + 260, words.y, words.w - 260, words.h)
        Text(setup.message, theme.STRONG.sized(56), theme.INK, "centre").draw(canvas, words)

    def _side(self) -> Node:
        link, offer = self._stand.setup.config.link, self._stand.language_offer
        return Column(
            Picture(_LOGO, height=100),
            Custom(partial(_draw_link, link), height=_SIDE.w) if link else Custom(self._draw_captain, grow=3),
            Custom(_draw_invitation, height=76, grow=1),
            Custom(partial(_draw_switch, offer), height=_SWITCH.h) if offer else None,
            gap=10,
        )

    def _draw_captain(self, canvas: Canvas, box: Rect) -> None:
        canvas.picture(self.level.roster[0].art, box)

    def draw_hawker(self, canvas: Canvas, centre: Point, width: float) -> None:
        now = canvas.ambient()
        cargo = [theme.rgb(good.colour) for good in in_play(self.level.goods)][:6]
        at = centre[0] + 14 * math.sin(now * 0.5), centre[1] + 10 * math.sin(now * 1.2)
        draw_hawker(canvas, at, width, cargo, flame=1.2 + 0.2 * math.sin(now * 23), heading=6)


def _draw_link(link: str, canvas: Canvas, box: Rect) -> None:
    draw_code(canvas, box, link)


def _draw_switch(offer: Offer, canvas: Canvas, box: Rect) -> None:
    canvas.control(offer.key, box, offer.on_press, hotkey=Action.LOG, focusable=False)
    canvas.box(box, theme.NIGHT, theme.MIST, radius=14)
    canvas.icon("globe", (box.x + 36, box.centery), 40)
    cap = widgets.prompt(canvas, Action.LOG, (box.right - 14, box.centery), theme.SLATE)
    canvas.text(offer.label, (box.x + 68, box.y, cap.x - box.x - 72, box.h), theme.TITLE)


def _draw_invitation(canvas: Canvas, box: Rect) -> None:
    glow = round(4 + 4 * math.sin(canvas.ambient() * 4)) / 20
    canvas.box(box, theme.mix(theme.BRASS, theme.WHITE, glow), radius=14)
    words = tr("Touch to play") if canvas.inputs.by_finger else tr("Press to play")
    canvas.text(words, inset(box, 12, 2), theme.HUGE.sized(52), theme.INK, "centre")


class LogoScene(Poster):
    def __init__(self, context: Context, stand: Stand) -> None:
        super().__init__(context, stand)
        self.caption = tr("Trade. Roll. Run for it.")
        self.timeline.add(_SECONDS)

    def draw_steady(self, canvas: Canvas) -> None:
        canvas.planet((740, 450), 100, theme.rgb("#3f8fd0"), "lantern", ring=True)
        canvas.picture(_LOGO, (STAGE.x, STAGE.y - 10, STAGE.w, 250))

    def draw_stage(self, canvas: Canvas) -> None:
        now = canvas.ambient()
        pursuer = around((160 + 24 * math.sin(now * 0.7), 510 + 9 * math.sin(now * 1.9)), 250, 130)
        canvas.picture(ASSETS / "ships" / "shark.svg", pursuer, flip=True, angle=6)
        self.draw_hawker(canvas, (600, 465), 500)


class BestScene(Poster):
    def __init__(self, context: Context, stand: Stand, ranked: Sequence[Score]) -> None:
        super().__init__(context, stand)
        self._ranked = ranked[:_PLACES_SHOWN]
        self.caption = tr("Today’s best") if ranked else tr("Be the first today")
        self.timeline.add(_SECONDS if ranked else _SECONDS / 2)

    def draw_steady(self, canvas: Canvas) -> None:
        for place, row in enumerate(rows(STAGE, _PLACES_SHOWN, 8)[: len(self._ranked) + 1]):
            if place < len(self._ranked):
                self._draw_score(canvas, row, place)
            elif place:
                canvas.box(row, None, theme.MIST, radius=14)
                dare = tr("Your name here")
                canvas.text(dare, inset(row, 20, 4), theme.HUGE.sized(56), theme.MIST, "centre")

    def _draw_score(self, canvas: Canvas, row: Rect, place: int) -> None:
        score, large = self._ranked[place], theme.HUGE.sized(68)
        ink, accent = (theme.CREAM, theme.BRASS) if place else (theme.INK, theme.INK)
        canvas.box(row, theme.NIGHT if place else theme.BRASS, radius=14)
        canvas.text(str(place + 1), (row.x + 10, row.y, 80, row.h), large, accent, "centre")
        if captain := self.level.captains.get(score.captain):
            canvas.picture(captain.art, (row.x + 100, row.y + 4, row.h - 8, row.h - 8))
        canvas.text(score.initials, (row.x + 210, row.y, 280, row.h), theme.STRONG.sized(72), ink)
        if score.won:
            canvas.icon("trophy", (row.x + 540, row.centery), 56, accent)
        canvas.text(number(score.points), (row.right - 324, row.y, 300, row.h), large, accent, "right")

    def draw_stage(self, canvas: Canvas) -> None:
        if not self._ranked:
            self.draw_hawker(canvas, STAGE.center, 760)
        elif len(self._ranked) <= 2:
            self.draw_hawker(canvas, (STAGE.centerx, STAGE.bottom - 96), 420)
