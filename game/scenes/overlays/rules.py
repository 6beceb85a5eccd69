"""The rules, illustrated."""

from functools import partial

from game.paths import ASSETS
from game.rules.dice import D6, D10
from game.scenes.base import Context
from game.scenes.overlays.rule_pages import FOR_PHASE, PAGES, VOYAGE, Example, Rule
from game.scenes.overlays.sheet import BODY, Sheet
from game.text.catalogue import tr
from game.toss import SOLIDS
from game.ui import Action, Canvas, Rect, theme
from game.ui.dice.die import Die, Figure
from game.ui.dice.painter import Painter
from game.ui.layout import Column, Custom, Fit, Grid, Icon, Node, Panel, Picture, Row, Text
from game.ui.widgets import Tabs
from game.voyage.view import View

_BY_TAB = {page.tab: page for page in PAGES}
_FELT = theme.rgb("#21405e")
_SUCCEEDS_FROM = {rule.sides: min(rule.succeeding) for rule in (D6, D10)}


def _figure(die: Die, x: float, y: float, radius: float) -> Figure:
    return Figure(
        die, x, y, radius, SOLIDS[die.sides].showing(die.face, (die.face % 3 - 1) * 0.2), still=True
    )


class RulesScene(Sheet):
    closes_on = Action.RULES

    def __init__(self, context: Context, shown: View | None = None) -> None:
        """Opens on the page that fits what is `shown`."""
        super().__init__(context)
        self.open_at = FOR_PHASE.get(type(shown.phase), VOYAGE) if shown else VOYAGE
        self._dice = Painter()

    def _pick(self, tab: str) -> None:
        self.open_at = _BY_TAB[tab]

    def on_scroll(self, steps: int) -> None:
        self.open_at = PAGES[max(0, min(len(PAGES) - 1, PAGES.index(self.open_at) + steps))]

    def draw_sheet(self, canvas: Canvas) -> None:
        page = self.open_at
        tabs = Tabs("tab", {tab: tr(tab) for tab in _BY_TAB}, page.tab, self._pick)
        examples = Grid(map(self._example, page.examples), 1, gap=12)
        title = Text(tr(page.title), theme.HEADING.sized(32), theme.BRASS)
        rules = Column(title, *map(_rule, page.rules), gap=8)
        body = Row(Fit(examples, grow=2), Fit(rules, grow=3), gap=32, grow=1)
        Column(Fit(tabs, height=46), body, gap=18).draw(canvas, BODY)

    def footnote(self) -> Node:
        if not any(rule.ours for rule in self.open_at.rules):
            return Node()
        key = tr("Our own ruling. The rest is as in the tabletop games.")
        return Row(Icon("anchor", 24, theme.TEAL), Text(key, theme.SMALL, theme.MIST), gap=8)

    def _example(self, example: Example) -> Node:
        shown = (
            Custom(partial(self._draw_dice, example.dice), height=130, grow=1)
            if example.dice
            else Picture(ASSETS / f"{example.picture}.svg", grow=1)
        )
        caption = Text(tr(example.caption), theme.STRONG, align="centre", height=48)
        fill = _FELT if example.dice else theme.NIGHT
        return Panel(Column(shown, caption, gap=4), 12, fill, None, radius=12)

    def _draw_dice(self, dice: tuple[Die, ...], canvas: Canvas, box: Rect) -> None:
        step = min(96, box.w / len(dice))
        for place, die in enumerate(dice):
            x = box.centerx + step * (place - (len(dice) - 1) / 2)
            if canvas.painting:
                figure = _figure(die, x, box.centery - 16, step * 0.47)
                self._dice.draw_alone(canvas.surface, canvas.scale, canvas.px((0, 0)), figure, 1)
            success = die.face >= _SUCCEEDS_FROM[die.sides]
            mark = "tick" if success else "crack" if (die.sides, die.face) == (6, 1) else "cross"
            canvas.icon(mark, (x, box.centery + 52), 24, theme.TEAL if success else theme.CORAL)


def _rule(rule: Rule) -> Node:
    bullet = Icon("anchor", 24, theme.TEAL, width=28) if rule.ours else Custom(_draw_bullet, width=28)
    return Row(bullet, Text(tr(rule.text), theme.BODY.sized(21), grow=1), gap=12, grow=1)


def _draw_bullet(canvas: Canvas, box: Rect) -> None:
    canvas.circle(box.center, 5, theme.BRASS)
