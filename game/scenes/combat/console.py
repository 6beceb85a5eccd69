"""The panel under a conflict's tray: what is happening, the odds, and the places for its buttons."""

from collections.abc import Callable
from typing import NamedTuple

from game.content.cast import Opponent
from game.engagement import forecast, whole_conflict
from game.engagement.conflict import Conflict
from game.engagement.party import Sides
from game.ui import Action, Canvas, Colour, Rect, theme, widgets
from game.ui.input.controls import OnPress, Options
from game.ui.render.painter import Painter

CONSOLE = Rect(16, 568, 1248, 142)
UPPER, LOWER = Rect(1024, 580, 228, 54), Rect(1024, 644, 228, 56)
"""For a second button, and for the brass one."""
CHOICES, ODDS = Rect(492, 580, 518, 54), Rect(492, 642, 518, 58)
PIRATE_DICE = Rect(CHOICES.topleft, (196, CHOICES.h))

Line = tuple[str, Colour]
Does = tuple[OnPress, Options]


class Readout(NamedTuple):
    heading: str
    lines: tuple[Line, ...] = ()
    colour: Colour = theme.CREAM
    tip: str = ""


class Odds(NamedTuple):
    """For side 0."""

    chances: tuple[float, float, float]
    to_the_end: float | None
    overall: whole_conflict.ConflictForecast | None = None
    """Before a first pass against a foe with a temper."""

    @property
    def warning(self) -> str:
        """Nothing unless the foe would answer a win by escalating."""
        if not (self.overall and self.overall.escalates_within):
            return ""
        return f"They escalate: {widgets.percent(self.overall.won)} to win overall"


def odds_of(conflict: Conflict, sides: Sides, foe: Opponent | None = None) -> Odds:
    won, level, lost = map(float, forecast.this_pass(conflict, sides))
    chances = won, level, lost
    if not conflict.escalated:
        return Odds(
            chances, None, whole_conflict.whole_conflict(foe.temper, conflict, sides) if foe else None
        )
    if foe:
        return Odds(chances, whole_conflict.fought_out(foe.temper, conflict, sides))
    return Odds(chances, float(forecast.to_the_end(conflict, sides)))


def draw_readout(canvas: Canvas, readout: Readout, left: float, right: float, key: str = "readout") -> None:
    """The lines share the room that the heading leaves, and keep the small size if they need it."""
    width, room = right - left, CONSOLE.h - 50
    roomy = sum(canvas.measure(text, theme.BODY, width)[1] + 2 for text, _ in readout.lines) <= room
    heights = [
        canvas.measure(text, theme.BODY if roomy else theme.SMALLEST, width)[1] + 2
        for text, _ in readout.lines
    ]
    y = CONSOLE.centery - (38 + sum(heights)) / 2
    canvas.text(readout.heading, (left, y, width, 36), theme.HEADING, readout.colour)
    if readout.tip:
        canvas.explain(key, (left, y, width, 38 + sum(heights)), readout.tip)
    y += 37
    for (text, colour), height in zip(readout.lines, heights, strict=True):
        canvas.text(text, (left, y, width, height), theme.BODY if roomy else theme.SMALLEST, colour)
        y += height


def draw_score(canvas: Canvas, ours: int, theirs: int, *, check: bool = False) -> float:
    """Returns where the readout may begin."""
    x, y = CONSOLE.x + 8, CONSOLE.centery - 42
    style = theme.HUGE.sized(64 if max(ours, theirs) < 10 else 48)
    canvas.text(str(ours), (x, y, 54, 80), style, theme.TEAL, "right")
    canvas.text("of" if check else "to", (x + 56, y + 36, 32, 26), theme.SMALL_STRONG, theme.MIST, "centre")
    canvas.text(str(theirs), (x + 90, y, 54, 80), style, theme.CREAM if check else theme.CORAL)
    rule = "against the number needed" if check else "on each side. The margin comes off the loser’s health"
    canvas.explain("score", (x + 8, y, 130, 80), f"Successes\nDice that show 6 or more, {rule}.")
    return x + 150


def draw_odds(canvas: Canvas, odds: Odds, labels: tuple[str, str, str], title: str, end: str) -> None:
    """`end` follows the chance of an escalated conflict, as in "to win in the end"."""
    canvas.still(ODDS, _paint_odds, odds, labels, title, end)
    tip = "Exact odds\nFor the dice now in the tray. Tricks are left out."
    if odds.to_the_end is not None:
        tip += " The chance in the end supposes that no player adds dice to later passes."
    elif odds.warning:
        tip += " Overall is for the whole conflict, if you add no dice later and accept a lost first pass."
    canvas.explain("odds", ODDS, tip)


def _paint_odds(
    canvas: Painter, box: Rect, odds: Odds, labels: tuple[str, str, str], title: str, end: str
) -> None:
    top = box.x, box.y, box.w, 24
    canvas.text(title, top, theme.SMALL, theme.MIST)
    if odds.to_the_end is not None:
        canvas.text(f"{widgets.percent(odds.to_the_end)} {end}", top, theme.SMALL_STRONG, align="right")
    elif odds.warning:
        canvas.text(odds.warning, top, theme.SMALL_STRONG, theme.BRASS, "right")
    widgets.odds_bar(canvas, (box.x, box.y + 28, box.w, 30), odds.chances, labels)


def draw_pirate_dice(
    canvas: Canvas, added: int, does: Callable[[int], Does], player: int | None = None
) -> None:
    """`does` gives the press for one die fewer or more."""
    box = PIRATE_DICE
    canvas.box(box, theme.NIGHT, theme.BRASS if added else theme.SLATE)
    for change, icon, hotkey, x in (
        (-1, "minus", Action.PREV, box.x + 5),
        (1, "plus", Action.NEXT, box.right - 49),
    ):
        press, options = does(change)
        key = canvas.inputs.prompt(hotkey, player)
        verb = "Add a pirate die" if change > 0 else "Take a pirate die back"
        tip = f"{verb} ({key})\nIt joins this pass only, and is then spent."
        options.update({"hotkey": hotkey, "rapid": True, "tip": tip, "player": player})
        widgets.button(
            canvas, ("pirate dice", change), (x, box.y + 5, 44, 44), "", press, "quiet", icon, **options
        )
    canvas.icon("pirate_die", (box.centerx - 17, box.y + 18), 22, theme.BRASS)
    canvas.text(f"+{added}", (box.centerx - 2, box.y + 4, 44, 27), theme.NUMBER)
    canvas.text("Pirate dice", (box.x + 50, box.y + 30, box.w - 100, 21), theme.SMALL, theme.MIST, "centre")
