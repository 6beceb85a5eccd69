"""The ending's second page: what the voyage earned, what to try next, and its code."""

from collections.abc import Sequence
from functools import partial

from game.progress.deeds import Progress
from game.progress.standing import Earnings
from game.scenes.base import Context, Scene
from game.scenes.menus.deeds_view import deed_row, progress_bar, showcase, unlocks
from game.scenes.overlays.offers import Offer
from game.scenes.overlays.sheet import page_count
from game.scenes.parts.modifiers import rule_row
from game.scenes.table.speech import portrait
from game.text.catalogue import tr
from game.ui import Action, Canvas, theme
from game.ui.layout import SCREEN, Card, Column, Fit, Grid, Icon, Node, Panel, Picture, Row, Text, inset
from game.ui.widgets import Button
from game.voyage.view import View

_PAGE = inset(SCREEN, 32, 18)
_TO_A_PAGE, _ROW = 4, 122
_WITH_SHOWCASE = 2
"""So few deeds leave room to show off an unlock."""


class EarningsScene(Scene):
    def __init__(
        self, context: Context, view: View, earned: Earnings, code: str, offers: Sequence[Offer]
    ) -> None:
        super().__init__(context)
        self._view, self._earned, self._code, self._offers = view, earned, code, offers
        self._page, self._pages = 0, page_count(earned.deeds, _TO_A_PAGE)
        self._told = 0
        for place in range(min(_TO_A_PAGE, len(earned.deeds))):
            self.timeline.add(0.3, start=partial(self._tell, place))

    def _tell(self, place: int) -> None:
        self._told = place + 1
        self.context.audio.play(f"chain_{place + 1}")
        self.effects.burst((_PAGE.x + 50, _PAGE.y + 130 + 125 * place), theme.BRASS, 16, 70)

    def draw(self, canvas: Canvas) -> None:
        sector = self._view.sector
        canvas.sky(sector.id, [theme.rgb(colour) for colour in sector.sky])
        back = Button("back", tr("Back"), self.context.stack.pop, "quiet", hotkey=Action.BACK)
        buttons = (Button(offer.key, offer.label, offer.on_press, offer.kind) for offer in self._offers)
        Column(
            Row(Fit(self._deeds(), grow=6), Fit(self._next(), grow=5), gap=20, grow=1),
            Fit(Grid((back, *buttons), len(self._offers) + 1, gap=12), height=60),
            gap=14,
        ).draw(canvas, _PAGE)

    def _deeds(self) -> Node:
        view, first = self._view, self._page * _TO_A_PAGE
        deeds = self._earned.deeds[first : first + self._told]
        body: Node = Grid(
            (deed_row(Progress(deed, 1, 1, 1), view.level) for deed in deeds), 1, _TO_A_PAGE, gap=10, grow=1
        )
        if len(self._earned.deeds) <= _WITH_SHOWCASE and any(deed.unlocks for deed in deeds):
            rows = (Fit(deed_row(Progress(deed, 1, 1, 1), view.level), height=_ROW) for deed in deeds)
            body = Column(*rows, showcase(deeds, view.level), gap=10, grow=1)
        if not self._earned.deeds:
            face = Picture(portrait(view.level.captains[view.ship.captain].art, "calm"), height=260)
            words = Text(tr("No new deeds. Experience, mostly."), theme.FLAVOUR.sized(26), align="centre")
            body = Column(face, words, gap=16, justify="centre", grow=1)
        label = tr("{page} of {pages}", page=self._page + 1, pages=self._pages)
        more = Button("more", label, self._turn, "quiet", "arrow_right") if self._pages > 1 else None
        heading = Row(Text(tr("Deeds done"), theme.TITLE, grow=1), more, height=52)
        return Panel(Column(heading, body, gap=10), (20, 14))

    def _turn(self) -> None:
        self._page = (self._page + 1) % self._pages

    def _next(self) -> Node:
        code = Column(
            Text(self._code, theme.STRONG.sized(36), theme.INK, "centre"),
            Text(tr("This code replays the set-up, on any machine."), theme.SMALL, theme.SLATE, "centre"),
        )
        return Column(self._notoriety(), Fit(self._nearest(), grow=1), Card(code, (16, 10)), gap=12)

    def _notoriety(self) -> Node | None:
        level, step = self._view.level, self._earned.notoriety
        if not step:
            return None
        heading = Text(tr("Notoriety {n} is open", n=step), theme.HEADING, theme.CORAL)
        rule = rule_row(level.modifiers[level.manifest.notoriety[step - 1]], level)
        return Panel(Column(heading, rule, gap=6), (20, 12), border=theme.CORAL)

    def _nearest(self) -> Node:
        if not (near := self._earned.nearest):
            return Panel(Text(tr("There is always another voyage."), theme.FLAVOUR.sized(26), align="centre"))
        words = Column(
            Text(near.deed.name, theme.HEADING), Text(near.deed.text, theme.BODY.sized(22)), gap=4, grow=1
        )
        gifts = unlocks(near.deed, self._view.level, 84)
        body = Column(
            Text(tr("Try this next"), theme.TITLE, theme.BRASS),
            Row(Icon(near.deed.art, 64, theme.BRASS), words, gap=16),
            progress_bar(near),
            Row(Text(tr("Unlocks"), theme.BUTTON, theme.MIST), *gifts, gap=12) if gifts else None,
            gap=14,
            justify="centre",
        )
        return Panel(body, (20, 12), border=theme.BRASS)
