"""Haggling over a port's one big deal: the dealer, the crates, and a price that follows the score."""

from collections.abc import Iterator
from functools import partial

from game.engagement.conflict import Conflict, Stage
from game.engagement.hand.hand import Result
from game.scenes.base import Scene
from game.scenes.combat.foe import Corner
from game.scenes.combat.outlook import Outlook
from game.scenes.combat.story import Stake, Way
from game.text.catalogue import tr, tr_n
from game.text.message import message
from game.text.terms import signed
from game.ui import Canvas, Rect, theme, widgets
from game.ui.layout import Column, Custom, Icon, Padding, Row, Spacer, Text, around, columns
from game.ui.motion import clamp, lerp
from game.vocabulary.fields import Profile
from game.voyage.commands import Proceed
from game.voyage.events import ConflictEnded, Event
from game.voyage.phases import haggles
from game.voyage.phases.haggles import ESCALATED_MARGIN, WIDEST_MARGIN
from game.voyage.state.phases import Haggling
from game.voyage.view import View

_BOARD = Rect(224, 66, 500, 194)
_WIDE_BOARD = Rect(314, 62, 500, 202)
_PORT = Rect(1090, 390, 184, 122)


class HaggleStory:
    ships, fills_screen = None, False
    corner = Corner(
        around((860, 176), 232),
        Rect(990, 100, 274, 150),
        Rect(1000, 262, 220, 20),
        (around((900, 176), 150), Rect(990, 96, 274, 162), Rect(1000, 266, 220, 20)),
    )

    def __init__(self, scene: Scene, view: View) -> None:
        self._scene, self._deal = scene, view.during(Haggling).deal
        self._good, self._port = view.level.goods[self._deal.good], view.level.ports[view.port]

    def open(self, view: View) -> None:
        """The dealer is there already."""

    def on_view(self, view: View) -> None:
        conflict = self._conflict = view.during(Haggling).conflict
        usual = range(WIDEST_MARGIN, -WIDEST_MARGIN - 1, -1)
        margins = (ESCALATED_MARGIN, 0, -ESCALATED_MARGIN) if conflict.escalated else usual
        self._prices = {margin: haggles.price(view, self._deal, margin) for margin in margins}

    def title(self, view: View) -> str:
        conflict = view.during(Haggling).conflict
        if conflict.stage is not Stage.OVER:
            return tr("Talk them down") if self._deal.buying else tr("Talk them up")
        return {None: tr("The price stands"), 0: tr("A hard bargain"), 1: tr("Talked into it")}[
            conflict.winner
        ]

    def stakes(
        self, view: View, profile: Profile, *, attacking: bool, escalated: bool
    ) -> tuple[Stake, Stake]:
        if not escalated:
            return (), ()
        return self._total(view, ESCALATED_MARGIN), self._total(view, -ESCALATED_MARGIN)

    def settled(self, view: View, outlook: Outlook) -> Stake:
        """The board shows it."""
        return ()

    def price_of_giving_in(self, view: View, conflict: Conflict) -> Stake:
        return self._total(view, haggles.margin_of(conflict))

    def ways_on(self, view: View) -> tuple[Way, Way | None]:
        return Way(Proceed(), tr("Shake on it"), tr("The deal is done. Back to port.")), None

    def lessons(self, view: View, *, choosing: bool) -> Iterator[tuple[str, str]]:
        if view.during(Haggling).conflict.stage is Stage.DECLARING:
            yield "haggle", tr("Your lead sets the price. The deal goes through either way.")

    def play(self, before: View, after: View, event: Event) -> None:
        if isinstance(event, ConflictEnded):
            self._scene.timeline.call(partial(self._scene.effects.burst, _BOARD.center, theme.BRASS, 24, 200))
            sound = "buy" if self._deal.buying else "sell"
            self._scene.timeline.call(partial(self._scene.context.audio.play, sound))

    def draw_backdrop(self, canvas: Canvas) -> None:
        canvas.glow(self.corner.face.center, 240, theme.rgb(self._port.colour), 150)
        canvas.picture(self._port.art, _PORT)
        widgets.card(canvas, canvas.grown_box(_BOARD, _WIDE_BOARD))

    def draw(self, canvas: Canvas, result: Result | None) -> None:
        deal, margin = self._deal, self._margin(result)
        place = self._scene.glide("lead", list(self._prices).index(margin))
        total = round(self._scene.glide("total", self._prices[margin] * deal.crates))
        crate = partial(widgets.crate, colour=theme.rgb(self._good.colour), icon=self._good.art)
        terms = {"crates": deal.crates, "good": self._good.name}
        trade = tr("Buy {crates} × {good}", **terms) if deal.buying else tr("Sell {crates} × {good}", **terms)
        head = Row(
            Custom(lambda canvas, box: crate(canvas, around(box.center, 64)), width=64, height=64),
            Text(trade, theme.HEADING, theme.INK, grow=1),
            Icon("coin", 36, theme.DARK_BRASS),
            Text(str(total), theme.HUGE.sized(56), theme.INK),
            gap=10,
        )
        ladder = Custom(partial(self._draw_ladder, margin=margin, place=place), height=canvas.grown(80, 90))
        Padding(Column(head, Spacer(), ladder), (16, 12)).draw(canvas, canvas.grown_box(_BOARD, _WIDE_BOARD))

    def draw_over(self, canvas: Canvas) -> None:
        """Nothing covers a haggle."""

    def _margin(self, result: Result | None) -> int:
        conflict = self._conflict
        if conflict.stage in (Stage.ANSWERING, Stage.OVER):
            return haggles.margin_of(conflict)
        if result is None or conflict.escalated:
            return 0
        return round(clamp(result.ours - result.theirs or result.standing, -WIDEST_MARGIN, WIDEST_MARGIN))

    def _total(self, view: View, margin: int) -> Stake:
        coins = haggles.price(view, self._deal, margin) * self._deal.crates
        return (message("coins.lost" if self._deal.buying else "coins.gained", n=coins),)

    def _draw_ladder(self, canvas: Canvas, box: Rect, margin: int, place: float) -> None:
        cells = columns(box, len(self._prices), 4)
        canvas.box(box, theme.SAND)
        canvas.box(cells[0].move(lerp(0, cells[1].x - cells[0].x, place), 0), theme.INK, theme.BRASS, line=3)
        for index, ((lead, price), cell) in enumerate(zip(self._prices.items(), cells, strict=True)):
            under = abs(index - place) < 0.5
            ink = theme.DARK_TEAL if lead > 0 else theme.DARK_CORAL if lead else theme.SLATE
            ends = {ESCALATED_MARGIN: tr("Win"), 0: "=", -ESCALATED_MARGIN: tr("Lose")}
            Column(
                Text(ends.get(lead, signed(lead)), theme.NUMBER, theme.BRASS if under else ink, "centre"),
                Text(str(price), theme.HEADING, theme.CREAM if under else theme.INK, "centre"),
                justify="centre",
            ).draw(canvas, cell.inflate(-4, -4))
        each = self._prices[margin]
        tip = tr_n(
            "{n} coin a crate\nIt follows your lead.", "{n} coins a crate\nIt follows your lead.", each
        )
        canvas.explain("prices", box, tip)
