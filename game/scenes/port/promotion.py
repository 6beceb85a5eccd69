"""A new rank: choose one of three perks, or a stat point."""

import math
from functools import partial
from pathlib import Path

from game.effects.base import describe_effects
from game.scenes.base import Context
from game.scenes.port.steady import SteadyScene
from game.scenes.session import Session
from game.ui import Canvas, Device, Key, Rect, theme, widgets
from game.ui.layout import around, columns
from game.ui.render.painter import Painter
from game.vocabulary.fields import Stat
from game.voyage.commands import Command, RaiseStat, TakePerk
from game.voyage.events import Event
from game.voyage.phases.arrival import HIGHEST_STAT
from game.voyage.state.phases import Promotion
from game.voyage.view import View

_MEDAL = 640, 126
_CARD_WIDTH, _GAP = 340, 24
_RAYS = 16


class PromotionScene(SteadyScene):
    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context, session)
        self.on_view()

    def on_view(self) -> None:
        self.choice = self.legal[0]
        self.focus(None)
        self.glide(("deal", self.view.ship.rank), float(not self.effects.calm))
        self.context.audio.play("rank")
        self.effects.ring(_MEDAL, theme.BRASS, 190)
        for colour in (theme.BRASS, theme.TEAL, theme.CREAM):
            self.effects.burst(_MEDAL, colour, 22, reach=420, fall=260)

    def default_focus(self) -> Key:
        return self.choice

    def on_focus(self, key: Key) -> None:
        if isinstance(key, TakePerk | RaiseStat) and key in self.legal and not self.busy:
            self.choice = key

    def way_to(self, command: Command) -> Key:
        return super().way_to(command) or command

    def play_back(self, before: View, events: list[Event]) -> None:
        centre = self.controls[self.choice].rect.center
        self.context.audio.play("win")
        self.effects.ring(centre, theme.BRASS, 200)
        self.effects.burst(centre, theme.BRASS, 30, reach=220)
        self.timeline.add(0.4)

    def _press(self, command: Command) -> None:
        # A click only chooses. Keys and pads have chosen already, by moving the focus here.
        if self.context.inputs.device is not Device.MOUSE:
            self.send(command)

    def draw_scene(self, canvas: Canvas) -> None:
        view = self.view
        self._draw_medal(canvas)
        perks = view.during(Promotion).perks
        row = around((640, 386), len(perks) * (_CARD_WIDTH + _GAP) - _GAP, 312)
        drop = self.glide(("deal", view.ship.rank), 0, 0.7)
        for place, (perk, box) in enumerate(zip(perks, columns(row, len(perks), _GAP), strict=True)):
            with canvas.shifted((0, drop * (120 + 140 * place))):
                self._draw_perk(canvas, perk, box)
        for stat, box in zip(Stat, columns((106, 560, 1068, 64), len(Stat), _GAP), strict=True):
            self._draw_stat(canvas, stat, box)
        match self.choice:
            case TakePerk(perk):
                label = f"Take: {view.level.perks[perk].name}"
            case RaiseStat(stat):
                label = f"Raise {stat.title()}"
        take, options = self.does(self.choice)
        widgets.button(canvas, "take", around((640, 672), 420, 58), label, take, "brass", **options)

    def _draw_medal(self, canvas: Canvas) -> None:
        ship, (x, y) = self.view.ship, _MEDAL
        turn = canvas.ambient() / 8
        corners = [(turn + math.pi * n / _RAYS, 57 if n % 2 else 70) for n in range(2 * _RAYS)]
        canvas.polygon(
            [(x + far * math.cos(way), y + far * math.sin(way)) for way, far in corners], theme.BRASS
        )
        canvas.picture(self.view.level.captains[ship.captain].art, around(_MEDAL, 104))

    def draw_steady(self, canvas: Canvas) -> None:
        ship = self.view.ship
        canvas.glow(_MEDAL, 130, theme.BRASS, 130)
        canvas.text("Promoted", (200, 84, 350, 84), theme.HUGE, align="right")
        canvas.text(f"to rank {ship.rank + 1}", (730, 84, 350, 84), theme.HUGE, theme.BRASS)
        words = f"Word of {ship.name} has got about. Take one perk, or one point."
        canvas.text(words, (140, 194, 1000, 28), theme.FLAVOUR, align="centre")

    def _draw_perk(self, canvas: Canvas, perk_id: str, box: Rect) -> None:
        perk, command = self.view.level.perks[perk_id], TakePerk(perk_id)
        chosen = command == self.choice
        look = canvas.control(command, box, partial(self._press, command), 14)
        words = perk.name, describe_effects(perk.effects, self.view), perk.text
        canvas.still(box.inflate(10, 10), _paint_perk, perk.art, words, chosen, look.lit)

    def _draw_stat(self, canvas: Canvas, stat: Stat, box: Rect) -> None:
        command, points = RaiseStat(stat), self.view.ship.stats[stat]
        allowed = command in self.legal
        title = f"{stat.title()} {points} to {points + 1}" if allowed else f"{stat.title()} {points}"
        line = f"One more d6 on every {stat.title()} roll" if allowed else f"No stat goes past {HIGHEST_STAT}"
        press, chosen = partial(self._press, command), command == self.choice
        widgets.choice(
            canvas, command, box, title, press, line, selected=chosen, icon=stat.value, enabled=allowed
        )


def _paint_perk(
    canvas: Painter, frame: Rect, art: Path, words: tuple[str, str, str], chosen: bool, lit: bool
) -> None:
    box, (name, rule, text) = frame.inflate(-10, -10), words
    if chosen:
        canvas.box(frame, theme.BRASS, radius=18)
    canvas.box(box, theme.CREAM if chosen or lit else theme.SAND, radius=14)
    if chosen:
        canvas.icon("tick", (box.right - 26, box.y + 26), 26, theme.DARK_TEAL)
    badge, left, width = (box.centerx, box.y + 66), box.x + 20, box.w - 40
    canvas.box(around(badge, 104), theme.INK, radius=52)
    canvas.icon(art, badge, 66, theme.BRASS)
    canvas.text(name, (left, box.y + 124, width, 38), theme.HEADING, theme.INK, "centre")
    canvas.text(rule, (left, box.y + 162, width, 86), theme.STRONG.sized(20), theme.INK, "centre")
    canvas.text(text, (left, box.y + 252, width, 48), theme.SMALL_FLAVOUR, theme.SLATE, "centre")
