"""The marks on the tray's far rim: successes to fill, failures to avoid, and how the dice lie."""

from functools import partial
from typing import NamedTuple

from game.scenes.encounter.places import TRAY
from game.text.catalogue import tr, tr_n
from game.ui import Canvas, Rect, theme
from game.ui.layout import around
from game.ui.motion import Glides, pulse

_VERDICT_WIDTH, _MOST_WIDTH = 92, 440


class Marks(NamedTuple):
    needs: int
    allows: int = 0
    """A check has no failures to mark."""
    successes: int = 0
    failures: int = 0
    standing: int | None = None
    """None until the dice are down."""


def _pitch(marks: Marks) -> float:
    return min(46, (_MOST_WIDTH - _VERDICT_WIDTH) / (marks.needs + marks.allows))


def tally_box(marks: Marks) -> Rect:
    return around(
        (TRAY.centerx - 10, TRAY.y + 4),
        _pitch(marks) * (marks.needs + marks.allows) + _VERDICT_WIDTH + 32,
        54,
    )


def draw_tally(canvas: Canvas, marks: Marks, glide: Glides) -> None:
    shown = {
        "tick": glide(("marks", "tick"), min(marks.successes, marks.needs), 0.45),
        "cross": glide(("marks", "cross"), min(marks.failures, marks.allows), 0.45),
    }
    canvas.steady(
        "tally", tally_box(marks).inflate(4, 4), (marks, shown), partial(_draw, canvas, marks, shown)
    )


def _draw(canvas: Canvas, marks: Marks, shown: dict[str, float]) -> None:
    box, pitch = tally_box(marks), _pitch(marks)
    canvas.box(box, theme.INK, theme.BRASS, radius=27)
    verdict = Rect(box.x + 16 + pitch * marks.needs, box.y + 8, _VERDICT_WIDTH, box.h - 16)
    rows = (
        ("tick", theme.TEAL, box.x + 16, marks.needs),
        ("cross", theme.CORAL, verdict.right, marks.allows),
    )
    for icon, colour, left, places in rows:
        for place in range(places):
            part = min(1, max(0, shown[icon] - place))
            slot = around((left + pitch * (place + 0.5), box.centery), pitch - 7 + round(10 * pulse(part)))
            full = part > 0.5
            canvas.box(slot, colour if full else None, colour, radius=8)
            canvas.icon(
                icon, slot.center, pitch * 0.5, theme.INK if full else theme.mix(colour, theme.INK, 0.55)
            )
    if marks.standing is not None:
        words = (tr("Lose"), tr("Again"), tr("Win"))[marks.standing + 1]
        colour = (theme.CORAL, theme.CREAM, theme.TEAL)[marks.standing + 1]
        canvas.text(words, verdict.inflate(-6, canvas.grown(0, 6)), theme.HEADING, colour, "centre")
    elif not marks.allows:
        canvas.icon("d10", verdict.center, 26, theme.SLATE)
    tip = [tr_n("{n} success wins.", "{n} successes win.", marks.needs)]
    if marks.allows:
        tip.append(
            tr_n("Short of that, {n} failure loses.", "Short of that, {n} failures lose.", marks.allows)
        )
        tip.append(tr("Otherwise the marks stay, and you roll again another way."))
    else:
        tip.append(tr("Each one short costs 1 health."))
    canvas.explain("tally", box, " ".join(tip))
    canvas.keep_clear(box)
