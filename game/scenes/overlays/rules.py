"""The rules, illustrated."""

from functools import partial

from game.effects.stamps import stamp_name, stamp_rule
from game.rules.dice import Stamp
from game.scenes.base import Context
from game.scenes.overlays.rule_examples import illustration
from game.scenes.overlays.rule_pages import CHAPTERS, FOR_PHASE, Page, Rule
from game.scenes.overlays.sheet import BODY, Sheet
from game.text.catalogue import tr
from game.ui import Action, Canvas, Rect, theme
from game.ui.dice import stamp
from game.ui.layout import Column, Custom, Fit, Grid, Icon, Node, Row, Text
from game.ui.widgets import Tabs
from game.voyage.view import View

_EVERY_PAGE = [(tab, page) for tab, pages in CHAPTERS.items() for page in range(len(pages))]


class RulesScene(Sheet):
    closes_on = Action.RULES

    def __init__(self, context: Context, shown: View | None = None) -> None:
        """Opens on the chapter that fits what is `shown`."""
        super().__init__(context)
        first = next(iter(CHAPTERS))
        self.tab = FOR_PHASE.get(type(shown.phase), first) if shown else first

    @property
    def pages(self) -> int:
        return len(CHAPTERS[self.tab])

    @property
    def _open_page(self) -> Page:
        return CHAPTERS[self.tab][self.page]

    def _pick(self, tab: str) -> None:
        self.tab, self.page = tab, 0

    def on_scroll(self, steps: int) -> None:
        place = _EVERY_PAGE.index((self.tab, self.page)) + steps
        self.tab, self.page = _EVERY_PAGE[max(0, min(len(_EVERY_PAGE) - 1, place))]

    def draw_sheet(self, canvas: Canvas) -> None:
        page = self._open_page
        tabs = Tabs("tab", {tab: tr(tab) for tab in CHAPTERS}, self.tab, self._pick)
        examples = Grid(map(illustration, page.examples), 1, gap=12)
        title = Text(tr(page.title), theme.HEADING.sized(32), theme.BRASS)
        rules = Column(title, *map(_rule, page.rules), *map(_stamp, page.stamps), gap=8)
        body = Row(
            Fit(examples, grow=canvas.grown(2, 1.3)), Fit(rules, grow=3), gap=canvas.grown(32, 20), grow=1
        )
        Column(Fit(tabs, height=46), body, gap=18).draw(canvas, BODY)

    def footnote(self) -> Node:
        if not any(rule.ours for rule in self._open_page.rules):
            return Node()
        key = tr("Our own ruling. The rest is as in the tabletop games.")
        return Row(Icon("anchor", 24, theme.TEAL), Text(key, theme.SMALL, theme.MIST), gap=8)


def _rule(rule: Rule) -> Node:
    bullet = Icon("anchor", 24, theme.TEAL, width=28) if rule.ours else Custom(_draw_bullet, width=28)
    return Row(bullet, Text(tr(rule.text), theme.BODY.sized(21), grow=1), gap=12, grow=1)


def _stamp(shown: Stamp) -> Node:
    words = Text(tr("{name}: {rule}", name=stamp_name(shown), rule=stamp_rule(shown)), grow=1)
    return Row(Custom(partial(_draw_seal, shown), width=36, height=36), words, gap=12, grow=1)


def _draw_seal(shown: Stamp, canvas: Canvas, box: Rect) -> None:
    seal = stamp(shown)
    canvas.circle(box.center, 18, seal.colour)
    canvas.icon(seal.icon, box.center, 24, seal.ink)


def _draw_bullet(canvas: Canvas, box: Rect) -> None:
    canvas.circle(box.center, 5, theme.BRASS)
