"""Buttons and choice cards."""

from pathlib import Path
from typing import Literal, Unpack

from game.ui import theme
from game.ui.input.actions import Action, Device
from game.ui.input.controls import Key, OnPress, Options
from game.ui.layout import Box, Point, Rect, inset
from game.ui.render.canvas import Canvas, Look
from game.ui.theme import Colour, mix

Kind = Literal["brass", "secondary", "danger", "quiet"]
Ground = Literal["night", "cream"]

_FACES = {"brass": theme.BRASS, "secondary": theme.MIST, "danger": theme.CORAL}
_SHUT = mix(theme.SLATE, theme.MIST, 0.3)
_LIP = 4
SIDE_MARGIN = 18


def side_margin(width: float) -> float:
    """Between the edge of a button this wide and its label."""
    return min(SIDE_MARGIN, width / 12)


def key_cap_width(canvas: Canvas, name: str) -> float:
    return max(28, canvas.measure(name, theme.SMALL_STRONG, height=canvas.grown(24, 28))[0] + 18)


def key_cap(canvas: Canvas, name: str, right_middle: Point, fill: Colour = theme.INK) -> Rect:
    """A key's or pad button's name, which ends at a point. Returns its box."""
    width = key_cap_width(canvas, name)
    cap = Rect(right_middle[0] - width, right_middle[1] - 14, width, 28)
    canvas.box(cap, fill, radius=14 if canvas.inputs.device is Device.GAMEPAD else 7)
    canvas.text(name, inset(cap, 0, canvas.grown(2, 0)), theme.SMALL_STRONG, theme.CREAM, "centre")
    return cap


def prompt(
    canvas: Canvas, action: Action, right_middle: Point, fill: Colour = theme.INK, player: int | None = None
) -> Rect:
    """What to press for an action, on the device last used. Its box is empty if that has no such button."""
    name = canvas.inputs.prompt(action, player)
    return key_cap(canvas, name, right_middle, fill) if name else Rect(right_middle, (0, 0))


def button_face(canvas: Canvas, box: Box, kind: Kind, look: Look) -> tuple[Rect, Colour]:
    """Paint a button's body. Returns where its label goes, and in what colour."""
    if not look.enabled:
        canvas.box(box, theme.INK, theme.INK)
        canvas.dashed(box, _SHUT)
        return Rect(box), theme.MIST
    if kind == "quiet":
        fill = theme.INK if look.pressed else theme.SLATE if look.lit else theme.NIGHT
        canvas.box(box, fill, theme.MIST if look.lit else theme.SLATE)
        return Rect(box), theme.CREAM
    x, y, width, height = box
    colour = _FACES[kind]
    face = Rect(x, y + (_LIP - 1 if look.pressed else 0), width, height - _LIP)
    canvas.box((x, y + _LIP, width, height - _LIP), mix(colour, theme.INK, 0.45))
    canvas.box(face, mix(colour, theme.WHITE, 0.25) if look.lit else colour)
    return face, theme.INK


def button(
    canvas: Canvas,
    key: Key,
    box: Box,
    label: str,
    on_press: OnPress,
    kind: Kind = "secondary",
    icon: str | Path | None = None,
    **options: Unpack[Options],
) -> Look:
    """A brass button answers to the primary action unless given another hotkey.

    The hotkey's prompt is shown wherever it leaves room for the label.
    """
    if kind == "brass":
        options.setdefault("hotkey", Action.PRIMARY)
    look = canvas.control(key, box, on_press, **options)
    face, ink = button_face(canvas, box, kind, look)
    style = theme.BUTTON if face.h >= 40 else theme.LABEL
    if icon and not label:
        canvas.icon(icon, face.center, min(face.size) * 0.55, ink)
        return look
    room = inset(face, side_margin(face.w), canvas.grown(2, 1))
    if icon:
        canvas.icon(icon, (room.x + 10, room.centery), 22, ink)
        room = Rect(room.x + 30, room.y, room.w - 30, room.h)
    hotkey = options.get("hotkey")
    name = canvas.inputs.prompt(hotkey, options.get("player")) if hotkey else ""
    if name:
        # The key's name grows only with the room that the label leaves.
        roomy = canvas.measure(label, style)[0] + key_cap_width(canvas, name) < room.w
        least = canvas.measure(label, style, height=20)[0]
        with canvas.text_scaled(canvas.text_scale if roomy else min(1, canvas.text_scale)):
            if least + key_cap_width(canvas, name) + 6 < room.w:
                fill = theme.SLATE if kind == "quiet" and not look.lit else theme.INK
                end = face.right - min(12, face.w / 12), face.centery
                room.w = key_cap(canvas, name, end, fill).x - 4 - room.x
            else:
                name = ""
    canvas.text(label, room, style, ink, "left" if name or icon else "centre")
    return look


def tile_colours(
    selected: bool = False, on: Ground = "night", enabled: bool = True
) -> tuple[Colour, Colour, Colour]:
    """The colours that read on a tile: heading, text and quiet text."""
    if on == "cream" and not selected:
        return (theme.DARK_BRASS, theme.INK, theme.SLATE) if enabled else (theme.SLATE,) * 3
    return (theme.BRASS, theme.CREAM, theme.MIST) if enabled else (theme.MIST,) * 3


def tile(
    canvas: Canvas,
    key: Key,
    box: Box,
    on_press: OnPress,
    selected: bool = False,
    on: Ground = "night",
    accent: Colour = theme.BRASS,
    **options: Unpack[Options],
) -> tuple[Colour, Colour, Colour]:
    """An empty choice card. Returns its `tile_colours`."""
    look = canvas.control(key, box, on_press, **options)
    lit = look.lit and look.enabled and not look.pressed
    if on == "cream" and not selected:
        fill = mix(theme.SAND, theme.WHITE, 0.45) if lit else theme.SAND if look.enabled else None
        canvas.box(box, fill, theme.DARK_BRASS if lit else theme.SAND)
        return tile_colours(selected, on, look.enabled)
    fill = theme.INK if on == "cream" or not look.enabled else theme.NIGHT
    if not (look.enabled or selected):
        canvas.box(box, fill, theme.INK)
        canvas.dashed(box, _SHUT)
        return tile_colours(selected, on, look.enabled)
    border = accent if selected else theme.MIST if lit else theme.SLATE
    canvas.box(box, mix(fill, theme.SLATE, 0.4) if lit else fill, border, line=3 if selected else 2)
    return tile_colours(selected, on, look.enabled)
