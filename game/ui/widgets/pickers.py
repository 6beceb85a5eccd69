"""Tabs, steppers and the rows of a settings list."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from game.text.catalogue import tr
from game.ui import theme
from game.ui.input.actions import Action
from game.ui.input.controls import FINGER, Key, OnPress
from game.ui.layout import Box, Custom, Layers, Node, Padding, Rect, Row, Text, around, columns, inset
from game.ui.render.canvas import Canvas
from game.ui.widgets.buttons import button, key_cap_width, prompt

T = TypeVar("T")
VALUE_WIDTH = 280
_TAB_STYLE, ROW_STYLE = theme.BUTTON.sized(20), theme.STRONG.sized(20)


def _beside(options: Mapping[T, str], current: T, step: int) -> T:
    values = list(options)
    return values[(values.index(current) + step) % len(values)]


def tabs(
    canvas: Canvas, key: str, box: Box, labels: Mapping[T, str], current: T, on_pick: Callable[[T], object]
) -> None:
    """Tabs with the keys (`key`, value), between the prompts for prev and next, which also turn them."""
    strip = inset(box, 48, 0)
    for action, step, x in ((Action.PREV, -1, strip.x - 24), (Action.NEXT, 1, strip.right + 24)):
        width = key_cap_width(canvas, canvas.inputs.prompt(action))
        cap = prompt(canvas, action, (x + width / 2, strip.centery), theme.SLATE)
        turn = partial(on_pick, _beside(labels, current, step))
        canvas.control((key, action), cap, turn, hotkey=action, focusable=False, rapid=True, sound="page")
    tab_strip(key, labels, current, on_pick).draw(canvas, strip)


def tab_strip(key: str, labels: Mapping[T, str], current: T, on_pick: Callable[[T], object]) -> Node:
    """The tabs alone. They are equally wide, unless a word needs more."""

    def paint(value: T, canvas: Canvas, box: Rect) -> None:
        look = canvas.control((key, value), box, partial(on_pick, value), sound="page")
        if value == current:
            canvas.box(box, theme.CREAM)
        else:
            canvas.box(box, theme.SLATE if look.lit else theme.NIGHT, theme.SLATE)

    def tab(value: T) -> Node:
        words = Text(labels[value], _TAB_STYLE, theme.INK if value == current else theme.CREAM, "centre")
        return Layers(Custom(partial(paint, value)), Padding(words, (8, 2)), grow=1)

    return Row(*map(tab, labels), gap=8)


def stepper(
    canvas: Canvas,
    key: Key,
    box: Box,
    value: int,
    low: int,
    high: int,
    on_change: Callable[[int], object],
    colour: theme.Colour = theme.CREAM,
    tip: str = "",
) -> None:
    """A number between two buttons, whose keys are (`key`, −1) and (`key`, 1)."""
    x, y, width, height = box
    for step, icon, left in ((-1, "minus", x), (1, "plus", x + width - height)):
        change, allowed = partial(on_change, value + step), low <= value + step <= high
        square = left, y, height, height
        button(canvas, (key, step), square, "", change, "quiet", icon, enabled=allowed, rapid=True, tip=tip)
    canvas.text(str(value), inset(box, height, 0), theme.NUMBER.sized(24), colour, "centre")


def _row(
    canvas: Canvas,
    key: Key,
    box: Box,
    label: str,
    on_press: OnPress | None,
    on_adjust: Callable[[int], object],
    tip: str,
    value_width: float,
) -> Rect:
    """Paint a row and its label. Returns the part for its value."""
    look = canvas.control(key, box, on_press, on_adjust=on_adjust, rapid=True, tip=tip)
    canvas.box(box, theme.mix(theme.NIGHT, theme.SLATE, 0.5) if look.lit else theme.NIGHT)
    room = inset(box, 16, 6)
    canvas.text(label, (room.x, room.y, room.w - value_width - 8, room.h), ROW_STYLE)
    return Rect(room.right - value_width, room.y, value_width, room.h)


def toggle_row(
    canvas: Canvas,
    key: Key,
    box: Box,
    label: str,
    on: bool,
    on_change: Callable[[bool], object],
    tip: str = "",
    value_width: float = VALUE_WIDTH,
) -> None:
    room = _row(
        canvas,
        key,
        box,
        label,
        partial(on_change, not on),
        lambda step: on_change(step > 0),
        tip,
        value_width,
    )
    track = around((room.right - 28, room.centery), 56, 28)
    canvas.box(track, theme.TEAL if on else theme.INK, None if on else theme.SLATE, radius=14)
    knob = around((track.centerx + (14 if on else -14), track.centery), 20)
    canvas.box(knob, theme.INK if on else theme.MIST)
    words = room.x, room.y, room.w - 68, room.h
    canvas.text(
        tr("On") if on else tr("Off"), words, theme.STRONG, theme.CREAM if on else theme.MIST, "right"
    )


def slider_row(
    canvas: Canvas,
    key: Key,
    box: Box,
    label: str,
    value: int,
    on_change: Callable[[int], object],
    high: int = 10,
    tip: str = "",
    value_width: float = VALUE_WIDTH,
) -> None:
    """From 0 to `high`. The mouse picks a notch, whose key is (`key`, its value). A finger gets a stepper."""
    room = _row(
        canvas,
        key,
        box,
        label,
        None,
        lambda step: on_change(max(0, min(high, value + step))),
        tip,
        value_width,
    )
    if canvas.inputs.by_finger:
        stepper(canvas, key, around(room.center, room.w, FINGER), value, 0, high, on_change)
        return
    for level, cell in enumerate(columns((room.x, room.y, room.w - 36, room.h), high + 1)):
        look = canvas.control((key, level), cell, partial(on_change, level), focusable=False, rapid=True)
        colour = theme.CREAM if look.lit else theme.TEAL if 0 < level <= value else theme.SLATE
        height = 5 + (cell.h - 9) * level / high
        canvas.box((cell.x + 3, cell.bottom - 2 - height, cell.w - 6, height), colour, radius=3)
    canvas.text(str(value), (room.right - 32, room.y, 32, room.h), theme.NUMBER, align="right")


def option_row(
    canvas: Canvas,
    key: Key,
    box: Box,
    label: str,
    options: Mapping[T, str],
    current: T,
    on_change: Callable[[T], object],
    tip: str = "",
    value_width: float = VALUE_WIDTH,
) -> None:
    """One of a few named values. The mouse picks a segment, whose key is (`key`, its value)."""

    def turn(step: int) -> None:
        on_change(_beside(options, current, step))

    room = _row(canvas, key, box, label, partial(turn, 1), turn, tip, value_width)
    for (value, name), cell in zip(options.items(), columns(room, len(options), 4), strict=True):
        look = canvas.control((key, value), cell, partial(on_change, value), focusable=False)
        chosen = value == current
        canvas.box(cell, theme.TEAL if chosen else theme.SLATE if look.lit else theme.INK, radius=7)
        canvas.text(
            name, inset(cell, 4, 0), theme.SMALL_STRONG, theme.INK if chosen else theme.MIST, "centre"
        )
