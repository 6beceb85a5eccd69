"""The panel along the bottom: what is happening, the odds, and the buttons."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from game.scenes.base import Scene
from game.scenes.dice_table.parts import CONSOLE, GAP, ROW
from game.scenes.dice_table.words import exactly
from game.text.catalogue import tr
from game.ui import Action, Canvas, Colour, Rect, theme
from game.ui.input.tips import flick_tip
from game.ui.layout import Column, Custom, Fit, Node, Row, Text, inset
from game.ui.widgets import Button, Tip, percent


class Chance(NamedTuple):
    label: str
    chance: Fraction
    colour: Colour


def draw_console(canvas: Canvas, readout: Node, odds: Node | None, *buttons: Node | None) -> None:
    Row(
        Fit(readout, grow=1),
        odds and Fit(odds, width=450),
        Fit(Column(*buttons, gap=GAP, justify="end"), width=236),
        gap=22,
    ).draw(canvas, inset(CONSOLE, 16, 10))


def readout(heading: str, *lines: tuple[str, Colour]) -> Node:
    return Column(
        Text(heading, theme.STRONG.sized(26)),
        *(Text(line, theme.BODY, colour) for line, colour in lines),
        justify="centre",
    )


def odds(chances: Sequence[Chance], key: Sequence[Chance], in_the_end: str, end: Fraction | None) -> Node:
    """A bar of all the `chances`, with those of the `key` spelt out over it."""
    exact = [
        tr("{outcome}: {chance}", outcome=c.label, chance=exactly(c.chance)) for c in chances if c.chance
    ]
    if end is not None:
        exact.append(tr("In the end: {chance}", chance=exactly(end)))
    spelt = [
        Text(
            tr("{outcome} {percent}", outcome=c.label, percent=percent(float(c.chance))),
            theme.STRONG,
            c.colour,
        )
        for c in key
        if c.chance
    ]
    content = Column(
        Row(*spelt, gap=18),
        Custom(partial(_draw_bar, chances), height=22),
        Text(in_the_end, theme.SMALL, theme.MIST),
        gap=5,
        justify="centre",
    )
    return Tip("odds", content, "\n".join([tr("Exact odds of this throw"), *exact]))


def _draw_bar(chances: Sequence[Chance], canvas: Canvas, box: Rect) -> None:
    shown = [one for one in chances if one.chance]
    x, room = box.x, box.w - 7 * len(shown) + 3
    for one in shown:
        wide = 4 + room * float(one.chance)
        canvas.box((x, box.y, wide, box.h), one.colour, radius=min(6, wide / 2))
        x += wide + 3


def throw_button(canvas: Canvas, throw: Callable[[], object], *, enabled: bool = True) -> Node:
    tip = flick_tip(canvas.inputs)
    return Button("throw", tr("Throw"), throw, "brass", height=ROW, enabled=enabled, tip=tip, sound=None)


def restart_button(restart: Callable[[], object], *, over: bool, tip: str = "") -> Node:
    if over:
        return Button("restart", tr("Start again"), restart, "brass", height=ROW, tip=tip)
    return Button("restart", tr("Start again"), restart, "quiet", height=ROW, hotkey=Action.ALT, tip=tip)


def hurry_button(scene: Scene) -> Node:
    return Button("hurry", tr("Hurry"), scene.skip, "quiet", height=ROW, hotkey=Action.PRIMARY, sound=None)
