"""Today's voyage: its captain and its two odd rules."""

from datetime import date

from game.progress.records import Records
from game.progress.setups import Setup
from game.scenes.base import Context, Scene
from game.scenes.menus import captain_parts
from game.scenes.menus.captain_choice import PAGE
from game.scenes.menus.captain_model import describe_captain
from game.scenes.menus.scenery import draw_sky
from game.text.catalogue import tr
from game.text.numbers import calendar_day, number
from game.ui import Action, Canvas, theme
from game.ui.input.controls import OnPress
from game.ui.layout import Card, Column, Fit, Grid, Icon, Node, Panel, Picture, Row, Spacer, Text
from game.ui.widgets import Button


class DailyScene(Scene):
    music = "title"

    def __init__(
        self,
        context: Context,
        setup: Setup,
        records: Records,
        on_back: OnPress,
        on_begin: OnPress,
        on_continue: OnPress | None,
    ) -> None:
        super().__init__(context)
        self._setup, self._on_back, self._on_begin, self._on_continue = setup, on_back, on_begin, on_continue
        today = (setup.level.id, setup.charter.daily)
        self._scores = [one.score for one in records.voyages if (one.level, one.daily) == today]

    def draw(self, canvas: Canvas) -> None:
        draw_sky(canvas)
        setup, go_on = self._setup, self._on_continue
        day = Text(calendar_day(date.fromisoformat(setup.charter.daily or "")), theme.FLAVOUR.sized(24))
        heading = Row(Text(tr("Daily voyage"), theme.TITLE), Spacer(), day)
        rules = Grid((Fit(self._rule(name)) for name in setup.charter.oddities), 1, 2, gap=16, grow=1)
        note = (
            tr("Your best today: {score}", score=number(max(self._scores)))
            if self._scores
            else tr("Everyone flies the same sky today.")
        )
        label = tr("Start anew") if go_on else tr("Set sail")
        buttons = Row(
            Button("back", tr("Back"), self._on_back, "quiet", min_width=170, hotkey=Action.BACK),
            Text(note, theme.FLAVOUR.sized(22), align="centre", grow=1),
            Button("embark", label, self._on_begin, "secondary" if go_on else "brass", width=240, height=68),
            Button("continue", tr("Continue"), go_on, "brass", width=280, height=68) if go_on else None,
            gap=16,
            align="centre",
        )
        body = Row(Fit(self._captain(), grow=1), rules, gap=20, grow=1)
        Column(heading, body, buttons, gap=14).draw(canvas, PAGE)

    def _captain(self) -> Node:
        level = self._setup.level
        captain = describe_captain(level.captains[self._setup.captain], level)
        body = Column(
            Picture(captain.art, height=120, grow=1),
            Text(captain.name, theme.TITLE, theme.INK, "centre"),
            captain_parts.talent(captain.rule),
            captain_parts.talent(captain.fitting),
            gap=12,
        )
        return Card(body, (28, 20))

    def _rule(self, name: str) -> Node:
        level = self._setup.level
        rule = level.modifiers[name]
        words = Column(
            Text(rule.name, theme.HEADING.sized(32), theme.BRASS),
            Text(rule.text, theme.FLAVOUR.sized(21), theme.MIST),
            Text(rule.describe(level), theme.STRONG.sized(21)),
            gap=8,
            justify="centre",
            grow=1,
        )
        return Panel(Row(Icon(rule.art, 84, theme.BRASS), words, gap=24), (24, 14))
