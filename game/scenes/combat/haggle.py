"""Haggling over a port's one big deal."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from game.engagement.conflict import Conflict, Stage, blows
from game.engagement.pools import pools
from game.rules.conflict import margin_odds
from game.scenes.base import Context
from game.scenes.combat.arena import PANELS
from game.scenes.combat.clash import ClashScene
from game.scenes.combat.clash_parts import Lesson, breather
from game.scenes.combat.console import Readout
from game.scenes.parts.plurals import counted
from game.scenes.session import Session
from game.ui import Canvas, Rect, theme, widgets
from game.ui.layout import around, columns
from game.voyage.commands import Proceed
from game.voyage.phases import clashes, haggles
from game.voyage.phases.haggles import ESCALATED_MARGIN, WIDEST_MARGIN
from game.voyage.state.phases import Haggling

_LADDER = Rect(464, 120, 800, 78)
_DEAL = Rect(PANELS[1].x + 12, PANELS[1].y + 122, PANELS[1].w - 24, 120)


class _Rung(NamedTuple):
    margin: int
    label: str
    price: int
    chance: str
    tip: str
    instead: str
    """Stands in for a price that the dealer would escalate to avoid."""


def _label(margin: int) -> str:
    verb, size = "Win" if margin > 0 else "Lose", abs(margin)
    if size == ESCALATED_MARGIN:
        return f"{verb} by a knock-out"
    return f"{verb} by {size}{'+' * (size == WIDEST_MARGIN)}" if margin else "Stalemate"


class HaggleScene(ClashScene):
    hint_at = 232, 130

    def __init__(self, context: Context, session: Session) -> None:
        self._deal = session.view.during(Haggling).deal
        self._dealer = session.level.dealers[self._deal.dealer]
        self._good = session.level.goods[self._deal.good]
        self._asked = haggles.price(session.view, self._deal)
        self._rungs: list[_Rung] = []
        ends = (haggles.price(session.view, self._deal, way * ESCALATED_MARGIN) for way in (1, -1))
        self.raised = "the price ends at {} or {}".format(*ends)
        super().__init__(context, session)
        if self.unopened:
            self.arena.speech = 1, self._dealer.hail
        elif self.stage is Stage.OVER:
            self.react(clashes.conflict_of(self.view).winner)

    def goal(self, conflict: Conflict) -> str:
        return f"Talk the price {'down' if self._deal.buying else 'up'}"

    def stakes(self, conflict: Conflict, *, escalated: bool) -> tuple[str, str]:
        if escalated:
            return self._terms(ESCALATED_MARGIN), self._terms(-ESCALATED_MARGIN)
        if conflict.stage is Stage.ANSWERING:
            return "", self._terms(haggles.margin_of(conflict))
        return f"at best {self._terms(WIDEST_MARGIN)}", f"at worst {self._terms(-WIDEST_MARGIN)}"

    def ending(self) -> Readout:
        conflict = clashes.conflict_of(self.view)
        lines = (self.account(conflict), theme.CREAM), *self.notes(), *breather(self.view)
        if conflict.winner is None:
            return Readout("The price stands", lines)
        heading = "Talked into it" if conflict.winner else "A hard bargain driven"
        return Readout(heading, lines, theme.PLAYER_COLOURS[conflict.winner])

    def on_view(self) -> None:
        super().on_view()
        conflict = clashes.conflict_of(self.view)
        margins = (
            (ESCALATED_MARGIN, -ESCALATED_MARGIN)
            if conflict.escalated
            else range(WIDEST_MARGIN, -WIDEST_MARGIN - 1, -1)
        )
        chances = {}
        if self.stage is Stage.DECLARING:
            chances = self._chances(conflict)
            hurt = "Losing costs Trader health, and a knock-out can injure.", theme.CORAL
            self.readout = self.readout._replace(lines=(*self.readout.lines, hurt))
        self._rungs = [self._rung(margin, chances.get(margin)) for margin in margins]
        self._reached = haggles.margin_of(conflict) if self.stage in (Stage.ANSWERING, Stage.OVER) else None

    def play_end(self, conflict: Conflict) -> None:
        super().play_end(conflict)
        self.timeline.call(partial(self.react, conflict.winner))
        self.timeline.call(partial(self.context.audio.play, "buy" if self._deal.buying else "sell"))

    def lessons(self) -> Iterable[Lesson]:
        if self.stage is Stage.DECLARING:
            yield "haggle", "The margin sets the price, and you must take the deal either way."

    def draw_scenery(self, canvas: Canvas) -> None:
        port = self.view.level.ports[self.view.port]
        canvas.glow((150, 150), 150, theme.rgb(port.colour), 150)
        canvas.picture(port.art, (24, 54, 234, 152))
        canvas.picture(self._dealer.art, around((350, 130), 132))
        for rung, cell in zip(self._rungs, columns(_LADDER, len(self._rungs), 6), strict=True):
            self._draw_rung(canvas, rung, cell)
        if speech := self.arena.speech:
            widgets.bubble(
                canvas, (_LADDER.centerx, 87), f"“{speech[1]}”", 760, (0, 87) if speech[0] else None
            )

    def draw_scene(self, canvas: Canvas) -> None:
        super().draw_scene(canvas)
        deal, (x, y, width, _) = self._deal, _DEAL
        widgets.crate(canvas, (x, y + 12, 56, 56), theme.rgb(self._good.colour), self._good.art)
        canvas.text(
            f"You {'buy' if deal.buying else 'sell'}",
            (x + 66, y + 10, width - 66, 26),
            theme.BODY,
            theme.MIST,
        )
        canvas.text(
            f"{deal.crates} × {self._good.name}", (x + 66, y + 36, width - 66, 32), theme.NUMBER.sized(24)
        )
        offer = f"{'Asking' if deal.buying else 'Offering'} {self._asked} a crate"
        canvas.text(offer, (x, y + 82, width, 28), theme.STRONG)
        canvas.explain("deal", _DEAL, "The deal\nIt goes through at whatever price the haggling leaves.")

    def draw_ways_on(self, canvas: Canvas) -> None:
        self.draw_button(
            canvas, Proceed(), "Back to port", "The deal is done, and your crew takes a breather."
        )

    def _terms(self, margin: int) -> str:
        each = haggles.price(self.view, self._deal, margin)
        verb = "pay" if self._deal.buying else "get"
        return f"{verb} {counted(each * self._deal.crates, 'coin')}, at {each} each"

    def _chances(self, conflict: Conflict) -> dict[int, float]:
        sides = clashes.sides_of(self.view)
        if self.odds and (won := self.odds.to_the_end) is not None:
            return {ESCALATED_MARGIN: won, -ESCALATED_MARGIN: 1 - won}
        ours, theirs = (hand.pool for hand in pools(conflict, sides))
        chances = dict.fromkeys(range(-WIDEST_MARGIN, WIDEST_MARGIN + 1), 0.0)
        for margin, chance in margin_odds(ours, theirs, *blows(conflict, sides)).items():
            chances[max(-WIDEST_MARGIN, min(WIDEST_MARGIN, margin))] += float(chance)
        return chances

    def _rung(self, margin: int, chance: float | None) -> _Rung:
        odds = "" if chance is None else widgets.percent(chance)
        overall = self.odds.overall if self.odds and odds else None
        within = overall.escalates_within if overall else 0
        facts, instead = [f"You {self._terms(margin)}."], ""
        if 0 < margin <= within:
            # The last rung also stands for the wider wins, which the dealer may have to accept.
            instead = "May escalate" if margin == WIDEST_MARGIN else "Escalates"
            answer = f"{self._dealer.name} escalates unless you win by {within + 1} or more."
            facts = [answer, *(facts if margin == WIDEST_MARGIN else ())]
        if odds:
            facts.append(f"The chance is {odds}, tricks left out.")
        tip = f"{_label(margin)}\n{' '.join(facts)}"
        price = haggles.price(self.view, self._deal, margin)
        return _Rung(margin, _label(margin), price, odds, tip, instead)

    def _draw_rung(self, canvas: Canvas, rung: _Rung, cell: Rect) -> None:
        colour = theme.PLAYER_COLOURS[rung.margin < 0] if rung.margin else theme.MIST
        reached = rung.margin == self._reached
        ink = theme.INK if reached else theme.CREAM
        canvas.box(cell, colour if reached else theme.INK, colour)
        canvas.text(
            rung.label,
            (cell.x + 4, cell.y + 3, cell.w - 8, 22),
            theme.SMALL_STRONG,
            ink if reached else colour,
            "centre",
        )
        price = cell.centerx - 30, cell.y + 25, 80, 30 if rung.chance else 46
        if rung.instead:
            canvas.text(
                rung.instead, (cell.x, cell.y + 25, cell.w, 30), theme.SMALL_STRONG, theme.BRASS, "centre"
            )
        else:
            coin = ink if reached else theme.BRASS
            widgets.figure(canvas, price, "coin", str(rung.price), coin, ink, theme.NUMBER.sized(24))
        canvas.text(rung.chance, (cell.x, cell.y + 54, cell.w, 21), theme.SMALL, theme.MIST, "centre")
        canvas.explain(("rung", rung.margin), cell, rung.tip)
