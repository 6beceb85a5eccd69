"""What the title screen offers, and where it goes."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from game import __version__
from game.content.cast import Captain
from game.content.modifiers import Modifier
from game.scenes.menus.title_animation import TRAY
from game.text.catalogue import tr
from game.ui import Canvas, Key, Rect, theme
from game.ui.input.controls import OnPress
from game.ui.layout import Align, Card, Column, Fit, Icon, Node, Panel, Picture, Row, Text
from game.ui.widgets import Button, Tile

# The parts of the picture that are left clear for words.
_MENU = Rect(70, 250, 440, 410)
_WIDE_MENU = Rect(40, 250, 600, 414)
_FOOTER = Rect(_MENU.x, 668, TRAY.right - _MENU.x, 46)
_TODAY = Rect(760, 16, 504, 96)
_NOTICE = Rect(_TODAY.x, _TODAY.bottom + 12, _TODAY.w, 320)


class MenuItem(NamedTuple):
    key: str
    label: str
    on_press: OnPress
    about: str = ""


class SavedVoyage(NamedTuple):
    portrait: Path
    captain: str
    whereabouts: str
    on_continue: OnPress
    other: MenuItem | None
    """Turns to the next saved voyage."""


class Daily(NamedTuple):
    captain: Captain
    rules: Sequence[Modifier]
    on_press: OnPress


class Notice(NamedTuple):
    words: str
    remedy: MenuItem


class TitleModel(NamedTuple):
    saved: SavedVoyage | None
    new: MenuItem
    short: MenuItem
    others: Sequence[MenuItem]
    daily: Daily
    code: MenuItem
    notice: Notice | None


def draw_menu(canvas: Canvas, model: TitleModel, spotlight: Key) -> None:
    motto = Fit(Text(tr("Your cargo is your dice."), theme.FLAVOUR.sized(30)), height=44)
    ways = _with_a_save(model, model.saved) if model.saved else _with_no_save(model, spotlight)
    others = [Button(item.key, item.label, item.on_press, "quiet", grow=1) for item in model.others]
    more = Column(Row(*others[:3], gap=10, grow=1), Row(*others[3:], gap=10, grow=1), gap=10)
    Column(motto, Fit(ways, grow=1), Fit(more, height=122), gap=10).draw(
        canvas, canvas.grown_box(_MENU, _WIDE_MENU)
    )

    version = Text(tr("Version {version}", version=__version__), theme.SMALL)
    credit = tr("Played with the dice rules of HAWKER (nemysisrelapse) and SpacePirates (jcgames.de)")
    Row(version, Text(credit, theme.SMALL, align="right", grow=1), gap=24).draw(canvas, _FOOTER)
    code = Button(model.code.key, model.code.label, model.code.on_press, "quiet")
    Row(Fit(_daily(model.daily), grow=3), Fit(code, grow=1), gap=10).draw(canvas, _TODAY)
    if notice := model.notice:
        remedy = notice.remedy
        button = Button(remedy.key, remedy.label, remedy.on_press, tip=remedy.about)
        words = Column(Text(notice.words, colour=theme.INK), Align(button, "end"), gap=8)
        Align(Panel(words, (18, 14), theme.CREAM, theme.CORAL), "stretch", "start").draw(canvas, _NOTICE)


def _daily(daily: Daily) -> Node:
    rules = (Row(Icon(one.art, 18, theme.BRASS), Text(one.name, theme.SMALL), gap=6) for one in daily.rules)
    words = Column(Text(tr("Daily voyage"), theme.BUTTON, theme.BRASS), *rules, justify="centre", grow=1)
    face = Picture(daily.captain.art, width=80)
    return Tile("daily", Row(face, words, gap=12), daily.on_press, padding=(10, 4), tip=daily.captain.name)


def _with_a_save(model: TitleModel, saved: SavedVoyage) -> Node:
    words = Column(
        Text(saved.captain, theme.STRONG, theme.INK),
        Text(saved.whereabouts, theme.SMALL, theme.SLATE),
        gap=2,
        justify="centre",
    )
    voyage = Row(Picture(saved.portrait, width=62), Fit(words, grow=1), gap=10, height=66, grow=1)
    other = saved.other
    resume = Row(
        Button("continue", tr("Continue"), saved.on_continue, "brass", grow=1),
        other and Button(other.key, other.label, other.on_press, icon="arrow_right", tip=other.about),
        gap=8,
    )
    fresh = (
        Button(item.key, item.label, item.on_press, grow=1, tip=item.about)
        for item in (model.new, model.short)
    )
    return Column(Card(Column(voyage, resume, gap=6), (12, 8), grow=1), Row(*fresh, gap=10), gap=10)


def _with_no_save(model: TitleModel, spotlight: Key) -> Node:
    new, short = model.new, model.short
    about = short.about if spotlight == short.key else new.about
    return Column(
        Button(new.key, new.label, new.on_press, "brass", height=72),
        Button(short.key, short.label, short.on_press, height=58),
        Fit(Text(about, theme.SMALL_FLAVOUR, align="centre"), height=44, grow=1),
        gap=14,
    )
