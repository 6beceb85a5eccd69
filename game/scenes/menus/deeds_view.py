"""A deed, how far it has come and what it unlocks."""

from collections.abc import Sequence
from functools import partial

from game.content.cast import Captain, Perk, Recruit
from game.content.deeds import Deed
from game.content.level import Level
from game.effects.base import describe_effects
from game.progress.deeds import Progress
from game.text.catalogue import tr
from game.ui import Canvas, Rect, theme
from game.ui.layout import Card, Column, Custom, Fit, Icon, Node, Panel, Picture, Row, Text
from game.ui.widgets import Tip


def progress_bar(progress: Progress) -> Node:
    """The figures are of the first thing asked, so they are left out when only the others are wanting."""
    counted = progress.have < progress.need > 1
    figures = tr("{have} of {need}", have=progress.have, need=progress.need) if counted else ""
    bar = Custom(partial(_draw_bar, progress.share), height=14, grow=1)
    return Row(bar, Text(figures, theme.SMALL_STRONG, theme.MIST) if figures else None, gap=10)


def _draw_bar(share: float, canvas: Canvas, box: Rect) -> None:
    bar = Rect(box.x, box.centery - 5, box.w, 10)
    canvas.box(bar, theme.SLATE, radius=5)
    if share > 0:
        canvas.box((bar.x, bar.y, max(10, bar.w * share), bar.h), theme.TEAL, radius=5)


def unlocks(deed: Deed, level: Level, size: float) -> list[Node]:
    """Each as its picture over its name."""
    people: list[Captain | Recruit] = [
        *(level.captains[c] for c in deed.captains),
        *(level.recruits[r] for r in deed.recruits),
    ]
    pictures: list[Node] = [Picture(one.art, height=size) for one in people]
    pictures += [Icon(level.perks[perk].art, size * 0.7, theme.BRASS) for perk in deed.perks]
    pieces: list[Captain | Recruit | Perk] = [*people, *(level.perks[perk] for perk in deed.perks)]
    return [
        Tip(
            ("unlock", deed.id, piece.id),
            Column(picture, Text(piece.name, theme.SMALL_STRONG, align="centre"), justify="centre"),
            tr("Unlocks {name}\n{rule}", name=piece.name, rule=describe_effects(piece.effects, level)),
            grow=1,
        )
        for piece, picture in zip(pieces, pictures, strict=True)
    ]


def showcase(deeds: Sequence[Deed], level: Level) -> Node:
    """The best of what these deeds unlock, at full size. A captain comes before a piece."""
    pieces: list[Captain | Recruit | Perk] = [
        *(level.captains[name] for deed in deeds for name in deed.captains),
        *(level.recruits[name] for deed in deeds for name in deed.recruits),
        *(level.perks[name] for deed in deeds for name in deed.perks),
    ]
    piece = pieces[0]
    picture = Picture(piece.art, theme.DARK_BRASS if isinstance(piece, Perk) else None, grow=1)
    words = Column(
        Text(tr("Unlocked"), theme.LABEL, theme.DARK_BRASS),
        Text(piece.name, theme.HEADING.sized(32), theme.INK),
        Text(piece.text, theme.SMALL_FLAVOUR, theme.SLATE),
        Text(describe_effects(piece.effects, level), theme.BODY, theme.INK),
        gap=6,
        justify="centre",
        grow=2.6,
    )
    return Fit(Card(Row(picture, words, gap=22), (22, 10)), grow=1)


def deed_row(progress: Progress, level: Level) -> Node:
    deed, done = progress.deed, progress.share >= 1
    words = Column(
        Text(deed.name, theme.BUTTON, theme.BRASS if done else theme.CREAM),
        Text(deed.text, theme.SMALL, theme.CREAM if done else theme.MIST),
        None if done else progress_bar(progress),
        gap=2,
        justify="centre",
    )
    mark = Column(
        Icon(deed.art, 40, theme.BRASS if done else theme.MIST),
        Icon("tick", 20, theme.TEAL) if done else None,
        gap=4,
        justify="centre",
    )
    gifts = unlocks(deed, level, 56)
    shown = Fit(Row(*gifts, gap=4), width=min(270, 30 + 100 * len(gifts))) if gifts else None
    return Panel(Row(mark, Fit(words, grow=1), shown, gap=12), (14, 5), theme.NIGHT, None, radius=10)
