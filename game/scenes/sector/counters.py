"""What each of the port's four counters has today, and where on the screen it goes."""

import math
from enum import StrEnum

from game.effects.wording import counted
from game.scenes.sector import deal, outlook, stalls, wares
from game.ui import Rect
from game.ui.layout import grid, inset
from game.voyage import services, showdowns
from game.voyage.commands import Buy, Command, Purchase, Sell, Sign
from game.voyage.port import lord_is_here
from game.voyage.view import View

PANEL = Rect(356, 112, 908, 438)
HEADINGS = Rect(PANEL.x + 10, PANEL.y + 6, PANEL.w - 20, 28)
SHELF = Rect(HEADINGS.x, HEADINGS.bottom + 2, HEADINGS.w, PANEL.h - 44)
DEAL = Rect(SHELF.x, SHELF.bottom - deal.HEIGHT - 2, SHELF.w, deal.HEIGHT)

_WARES_ON_A_PAGE = 8


class Tab(StrEnum):
    MARKET = "Market"
    CONTRACTS = "Contracts"
    YARD = "Yard"
    TAVERN = "Tavern"


class Counters:
    def __init__(self, view: View, listed: list[str]) -> None:
        """`listed` are the goods that have a row already, and keep it so that none moves under the mouse."""
        harbour, stop = view.position.harbour, view.chart.stops[view.port]
        days = outlook.days_from(view.chart, view.port)
        self.pitch = deal.pitch(view, harbour.deal) if harbour.deal else None
        self._rows = int((SHELF.h - (deal.HEIGHT if self.pitch else 0)) // stalls.ROW_HEIGHT)
        self.goods = list(dict.fromkeys((*listed, *stop.makes, *view.cargo)))
        spare = max(0, self._rows - len(self.goods))
        self.goods += [good for good in stop.wants if good not in self.goods][:spare]
        self.stalls = [stalls.stall(view, good, days) for good in self.goods]
        signed_or_posted = *harbour.contracts, *view.ship.contracts
        self.wares: dict[Tab, list[wares.Ware]] = {
            Tab.CONTRACTS: [wares.contract_ware(view, contract, days) for contract in signed_or_posted],
            Tab.YARD: [],
            Tab.TAVERN: [],
        }
        for offer in services.offers(view):
            tab = Tab.YARD if offer.command.service in services.YARD else Tab.TAVERN
            self.wares[tab].append(wares.offer_ware(view, offer))

    def pages(self, tab: Tab) -> int:
        if tab is Tab.MARKET:
            return max(1, math.ceil(len(self.stalls) / self._rows))
        return max(1, math.ceil(len(self.wares[tab]) / _WARES_ON_A_PAGE))

    def stalls_on(self, page: int) -> list[tuple[stalls.Stall, Rect]]:
        step = stalls.ROW_HEIGHT
        shown = self.stalls[page * self._rows :][: self._rows]
        return [
            (stall, Rect(SHELF.x, SHELF.y + step * row, SHELF.w, step - 3)) for row, stall in enumerate(shown)
        ]

    def wares_on(self, tab: Tab, page: int) -> list[tuple[wares.Ware, Rect]]:
        shown = self.wares[tab][page * _WARES_ON_A_PAGE :][:_WARES_ON_A_PAGE]
        cells = grid(inset(SHELF, 0, 1), 2, max(3, math.ceil(len(shown) / 2)), 6)
        return list(zip(shown, cells, strict=False))

    def tab_of(self, command: Command) -> Tab:
        if isinstance(command, Purchase | Sign):
            return next(
                tab for tab, all_of in self.wares.items() if any(w.command == command for w in all_of)
            )
        return Tab.MARKET

    def open_to(self, legal: list[Command]) -> dict[Tab, int]:
        """How many things at each counter but the market can be had now."""
        return {tab: sum(ware.command in legal for ware in all_of) for tab, all_of in self.wares.items()}

    def advice(self, view: View, legal: list[Command]) -> tuple[str | None, str]:
        """The good most worth a look, if any, and why. A voyage begins with buying."""
        selling, buying = self._best_sale(legal), self._best_buy(view, legal)
        if lord_is_here(view) and showdowns.toll(view) is None:
            return selling or (None, "No toll is taken here, so spend on your crew and your gear.")
        return (buying or selling if view.position.day == 1 else selling or buying) or (None, "")

    def _best_sale(self, legal: list[Command]) -> tuple[str, str] | None:
        dear = [s for s in self.stalls if Sell(s.good.id) in legal and s.wanted and s.bid > s.paid]
        if not dear:
            return None
        stall = max(dear, key=lambda stall: stall.bid - stall.paid)
        gain = counted(stall.bid - stall.paid, "coin")
        return stall.good.id, f"Sell your {stall.good.name.lower()} here and gain {gain} on the next crate."

    def _best_buy(self, view: View, legal: list[Command]) -> tuple[str, str] | None:
        days_left = view.deadline - view.position.day
        cheap = [s for s in self.stalls if Buy(s.good.id) in legal and s.margin > 0 and s.days <= days_left]
        if not cheap:
            return None
        stall = max(cheap, key=lambda stall: stall.margin / stall.days)
        there = f"{stall.best_port} pays {outlook.price_words(stall.best)}"
        return stall.good.id, f"Buy {stall.good.name.lower()} at {stall.ask} before you go: {there}."
