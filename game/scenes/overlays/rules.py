"""The rules, illustrated."""

from game.paths import ASSETS
from game.rules.dice import D6, D10
from game.scenes.base import Context
from game.scenes.overlays.rule_pages import FOR_PHASE, PAGES, VOYAGE, Example, Rule
from game.scenes.overlays.sheet import Sheet
from game.toss import SOLIDS
from game.ui import Action, Canvas, Rect, theme, widgets
from game.ui.dice.die import Die, Figure
from game.ui.dice.painter import Painter
from game.ui.layout import rows
from game.voyage.view import View

_BY_TAB = {page.tab: page for page in PAGES}
_EXAMPLES = Rect(68, 116, 440, 492)
_FELT = theme.rgb("#21405e")
_SUCCEEDS_FROM = {rule.sides: rule.succeeds_from for rule in (D6, D10)}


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
        widgets.tabs(canvas, "tab", (60, 52, 1160, 46), {tab: tab for tab in _BY_TAB}, page.tab, self._pick)
        for example, box in zip(page.examples, rows(_EXAMPLES, len(page.examples), 12), strict=True):
            self._draw_example(canvas, example, box)
        canvas.text(page.title, (540, 112, 672, 52), theme.HEADING.sized(32), theme.BRASS)
        for rule, row in zip(page.rules, rows((540, 172, 672, 440), max(5, len(page.rules))), strict=False):
            _draw_rule(canvas, rule, row)
        if any(rule.ours for rule in page.rules):
            key = "Our own ruling. The rest is as in the tabletop games."
            widgets.figure(canvas, (72, 636, 600, 28), "anchor", key, theme.TEAL, theme.MIST, theme.SMALL)

    def _draw_example(self, canvas: Canvas, example: Example, box: Rect) -> None:
        canvas.box(box, _FELT if example.dice else theme.NIGHT, radius=12)
        canvas.text(
            example.caption, (box.x + 16, box.bottom - 66, box.w - 32, 56), theme.STRONG, align="centre"
        )
        if example.picture:
            canvas.picture(
                ASSETS / f"{example.picture}.svg", (box.x + 12, box.y + 30, box.w - 24, box.h - 100)
            )
        step = min(96, (box.w - 24) / max(1, len(example.dice)))
        for place, die in enumerate(example.dice):
            x = box.centerx + step * (place - (len(example.dice) - 1) / 2)
            if canvas.painting:
                figure = _figure(die, x, box.y + 80, step * 0.47)
                self._dice.draw_alone(canvas.surface, canvas.scale, canvas.px((0, 0)), figure, 1)
            success = die.face >= _SUCCEEDS_FROM[die.sides]
            mark = "tick" if success else "crack" if (die.sides, die.face) == (6, 1) else "cross"
            canvas.icon(mark, (x, box.y + 150), 24, theme.TEAL if success else theme.CORAL)


def _draw_rule(canvas: Canvas, rule: Rule, row: Rect) -> None:
    if rule.ours:
        canvas.icon("anchor", (row.x + 12, row.centery), 24, theme.TEAL)
    else:
        canvas.circle((row.x + 12, row.centery), 5, theme.BRASS)
    canvas.text(rule.text, (row.x + 40, row.y + 2, row.w - 40, row.h - 4), theme.BODY.sized(21))
