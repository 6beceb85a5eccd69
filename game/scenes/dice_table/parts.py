"""The dice table's regions, and the small nodes that its tabs and overlays share."""

from collections.abc import Callable

from game.evening.limits import Who
from game.evening.state import Character
from game.rules.health import Health
from game.scenes.dice_table import looks, words
from game.text.catalogue import tr
from game.text.terms import term
from game.ui import Canvas, Colour, Key, Rect, theme, widgets
from game.ui.layout import Column, Custom, Fit, Icon, Node, Picture, Row, Text, around
from game.ui.widgets import Stepper, Tile, Tip
from game.vocabulary.fields import Profile

STAGE = Rect(16, 66, 1248, 510)
LEFT, MIDDLE, RIGHT = Rect(16, 66, 272, 510), Rect(296, 66, 688, 510), Rect(992, 66, 272, 510)
CONSOLE = Rect(16, 584, 1248, 128)
ROW, GAP = 50, 6
"""Controls this far apart suit a finger."""
_PIP = 26


def number_row(
    key: Key, label: str, tip: str, value: int, span: range, on_change: Callable[[int], object]
) -> Node:
    caption = Tip(key, Fit(Text(label, theme.SMALL_STRONG, theme.MIST)), f"{label}\n{tip}", grow=1)
    return Row(caption, stepper(key, value, span, on_change), gap=4)


def stepper(key: Key, value: int, span: range, on_change: Callable[[int], object]) -> Node:
    node = Stepper(key, value, span[0], span[-1], on_change, height=ROW)
    node.width = 2 * ROW + 42
    return node


def who_tile(
    key: Key, who: Who, character: Character, colour: Colour, on_press: Callable[[], object], height: float
) -> Node:
    side = height - 8
    content = Row(
        Picture(looks.portrait(character), width=side, height=side),
        Fit(Text(words.name(who), theme.STRONG.sized(22), colour), grow=1),
        Custom(lambda canvas, box: canvas.icon("arrow_down", box.center, 16, theme.MIST), width=18),
        gap=8,
    )
    return Tile(key, content, on_press, padding=(6, 4), tip=tr("Choose who rolls."))


def figure(icon: str, number: int, colour: Colour) -> Node:
    return Row(Icon(icon, 20, colour), Text(str(number), theme.NUMBER), gap=5)


def health_bar(health: Health, colour: Colour) -> Node:
    """Pips. A knock-out is spelt out where there is room, and is a skull where there is not."""

    def paint(canvas: Canvas, box: Rect) -> None:
        if health.knocked_out:
            words_fit = canvas.measure(tr("Knocked out"), theme.SMALLEST)[0] + 6 <= box.w
            if words_fit:
                canvas.text(tr("Knocked out"), box, theme.SMALL_STRONG, theme.CORAL)
            else:
                canvas.icon("skull", (box.x + 12, box.centery), 22, theme.CORAL)
        else:
            bar = Rect(box.x, box.centery - 6, min(box.w, _PIP * health.most), 12)
            widgets.pips(canvas, bar, health.points, health.most, colour)

    return Custom(paint, height=20, grow=1)


def profile_row(character: Character, profile: Profile, colour: Colour) -> Node:
    health = character.health[profile]
    return Row(
        Icon("skull" if health.knocked_out else profile.value, 24, colour),
        Column(Text(term(profile), theme.SMALL_STRONG), health_bar(health, colour), justify="centre", grow=1),
        figure("d10", character.profiles[profile], colour),
        gap=8,
    )


def draw_banner(canvas: Canvas, tray: Rect, title: str, line: str, colour: Colour, opened: float = 1) -> None:
    """A band across a tray, which unrolls as `opened` goes from 0 to 1."""
    band = around(tray.center, tray.w - 24, 132)
    with canvas.above(), canvas.clipped(around(band.center, band.w * opened + 2, band.h + 2)):
        canvas.box(band, theme.INK, colour, line=4)
        if opened >= 1:
            Column(
                Text(title, theme.HUGE.sized(56), colour, "centre"),
                Text(line, theme.STRONG.sized(21), align="centre"),
                justify="centre",
            ).draw(canvas, band.inflate(-32, -12))
