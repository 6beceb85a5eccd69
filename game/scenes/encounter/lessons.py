"""The three things that a first voyage teaches, each by having the player do it."""

import math
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from game.engagement.hand.sockets import Kind
from game.scenes.base import Context
from game.scenes.encounter.places import LESSON, WIDE_LESSON
from game.scenes.table.play import HandPlay, socket_key
from game.text.catalogue import tr
from game.ui import Canvas, Key, theme
from game.ui.layout import Align, Panel, Row, Text
from game.ui.widgets import Button

STAMPS, PRIZES, RACK = "stamps", "prizes", "rack"
"""Stored in the settings once learnt, so they are permanent."""
TAUGHT_BY = {Kind.PRIZE: PRIZES, Kind.FITTING: RACK}


class Lesson(NamedTuple):
    id: str
    text: str
    about: Key
    """The control to press."""


def hand_lessons(play: HandPlay) -> Iterator[Lesson]:
    hand, drags = play.hand, play.scene.context.inputs.device.points
    for socket in hand.sockets if hand else ():
        if hand and socket.kind in TAUGHT_BY and hand.placements(socket, distinct=True):
            if socket.kind is Kind.PRIZE:
                text = tr("Drag a spare die to a prize.") if drags else tr("Pick a spare die, then a prize.")
            else:
                text = (
                    tr("Drag a die to a fitting below.") if drags else tr("Pick a die, then a fitting below.")
                )
            yield Lesson(TAUGHT_BY[socket.kind], text, socket_key(socket.key))


def learn(context: Context, lesson: str) -> None:
    if context.settings.hints and lesson not in context.settings.taught:
        context.change_settings(taught=(*context.settings.taught, lesson))


def draw_lesson(canvas: Canvas, context: Context, lesson: Lesson, *, beside_paragraph: bool) -> None:
    if control := canvas.controls.get(lesson.about):
        reach = 8 + 2 * round(2 + 2 * math.sin(canvas.ambient() * 4))
        canvas.box(control.rect.inflate(reach, reach), None, theme.TEAL, radius=16, line=3)
    stop = partial(context.change_settings, hints=False)
    close = Button("no hints", "", stop, "quiet", "cross", height=28, tip=tr("No more hints"))
    words = Row(Text(lesson.text, theme.STRONG, theme.INK, grow=1), close, gap=8, align="centre")
    Align(Panel(words, (12, 8), theme.CREAM, theme.TEAL, 12), "start", "start").draw(
        canvas, WIDE_LESSON if beside_paragraph else canvas.grown_box(LESSON, WIDE_LESSON)
    )
