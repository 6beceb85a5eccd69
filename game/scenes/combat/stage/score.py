"""The plate on the tray's edge, and a showdown's knock-outs."""

from collections.abc import Sequence
from functools import partial

from game.engagement.showdown import Contest
from game.text.catalogue import tr
from game.ui import Canvas, Point, Rect, theme, widgets
from game.ui.layout import around, columns
from game.vocabulary.fields import Profile

_SHARES = (theme.TEAL, theme.MIST, theme.CORAL)


def draw_split(canvas: Canvas, box: Rect, chances: Sequence[float]) -> None:
    """Win, tie and lose, from the left. The tie is thinner and the loss hollow, so no colour is needed."""
    x, room = box.x, box.w - 4
    for part, (chance, colour) in enumerate(zip(chances, _SHARES, strict=True)):
        if chance:
            share = Rect(x, box.y, max(3.0, room * chance), box.h).inflate(0, -box.h / 2 * (part == 1))
            canvas.box(share, None if part == 2 and share.w > 6 else colour, colour, radius=3)
            x = share.right + 2


def split_words(chances: Sequence[float]) -> str:
    win, tie, lose = map(widgets.percent, chances)
    return tr("Win {win}, tie {tie}, lose {lose}.", win=win, tie=tie, lose=lose)


def draw_chance(canvas: Canvas, box: Rect, chances: Sequence[float], tip: str = "") -> None:
    canvas.box(box, theme.INK, theme.BRASS, radius=box.h / 2)
    words = tr("Win {chance}", chance=widgets.percent(chances[0]))
    canvas.text(words, (box.x + 22, box.y + 2, box.w - 44, 42), theme.HEADING.sized(31), align="centre")
    draw_split(canvas, Rect(box.x + 30, box.bottom - 20, box.w - 60, 11), chances)
    canvas.keep_clear(box)
    canvas.explain("chance", box, f"{split_words(chances)}\n{tip}".strip())


def draw_score(
    canvas: Canvas, box: Rect, profile: Profile, scores: Sequence[int], blocked: Sequence[int] = (0, 0)
) -> None:
    """`scores` are what count. `blocked` is how many of each side's successes do not."""
    canvas.box(box, theme.INK, theme.BRASS, radius=box.h / 2)
    canvas.icon(profile.value, box.center, 32)
    for side, way in enumerate((-1, 1)):
        figure, colour = (
            around((box.centerx + way * 56, box.centery), 66, box.h - 6),
            theme.PLAYER_COLOURS[side],
        )
        ahead = scores[side] > scores[1 - side]
        if ahead:
            canvas.box(around(figure.center, 60, box.h - 14), colour, radius=16)
        canvas.text(
            str(scores[side]), figure, theme.TITLE.sized(44), theme.INK if ahead else colour, "centre"
        )
        if blocked[side]:
            tag = around((box.centerx + way * (box.w / 2 + 38), box.centery), 70, 34)
            canvas.box(tag, theme.INK, theme.CREAM, radius=17)
            canvas.icon("customs", (tag.x + 19, tag.centery), 20)
            canvas.text(f"−{blocked[side]}", (tag.x + 32, tag.y + 2, 32, 30), theme.NUMBER)
            canvas.explain(("blocked", side), tag, tr("Blocked\nThese successes are left out of the score."))
    canvas.keep_clear(box)
    canvas.explain("score", box, tr("The score\nEach 6 or more is a success. The lead is dealt as damage."))


def draw_knock_outs(canvas: Canvas, centre: Point, contest: Contest, tip: str) -> None:
    """A skull for each knock-out dealt, and a ring for each still needed: side 0's on the left."""
    box = around(centre, 34 * sum(contest.needed) + 60, 40)
    canvas.steady(
        "knock-outs", box, (box, contest, tip), partial(_draw_knock_outs, canvas, box, contest, tip)
    )


def _draw_knock_outs(canvas: Canvas, box: Rect, contest: Contest, tip: str) -> None:
    canvas.box(box, theme.INK, theme.SLATE, radius=20)
    cells = columns(box.inflate(-16, 0), sum(contest.needed) + 1)
    canvas.icon("swords", cells[contest.needed[0]].center, 22, theme.MIST)
    for side, places in enumerate((cells, cells[::-1])):
        for number, cell in enumerate(places[: contest.needed[side]]):
            dealt = number < contest.dealt(side)
            canvas.circle(cell.center, 14, theme.PLAYER_COLOURS[side], 0 if dealt else 2)
            if dealt:
                canvas.icon("skull", cell.center, 19, theme.INK)
    canvas.explain("knock-outs", box, tip)
