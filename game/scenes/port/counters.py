"""What each of the port's four counters has today, and where on the screen it goes."""

import math
from enum import StrEnum

from game.scenes.port import deal, stalls, wares
from game.ui import Rect
from game.ui.layout import grid, inset
from game.voyage.commands import Command, Purchase, Service, Sign
from game.voyage.economy import services
from game.voyage.map import timetable
from game.voyage.view import View

PANEL = Rect(356, 112, 908, 438)
HEADINGS = Rect(PANEL.x + 10, PANEL.y + 6, PANEL.w - 20, 28)
SHELF = Rect(HEADINGS.x, HEADINGS.bottom + 2, HEADINGS.w, PANEL.h - 44)
DEAL = Rect(SHELF.x, SHELF.bottom - deal.HEIGHT - 2, SHELF.w, deal.HEIGHT)
BEACONS = DEAL


class Tab(StrEnum):
    MARKET = "Market"
    CONTRACTS = "Contracts"
    YARD = "Yard"
    TAVERN = "Tavern"


class Counters:
    """Lasts for a visit, and whatever has had a place keeps it, so that nothing moves under the pointer."""

    def __init__(self, view: View) -> None:
        self.stalls: list[stalls.Stall] = []
        self.beacons: list[wares.Ware] = []
        self.wares: dict[Tab, list[wares.Ware]] = {Tab.CONTRACTS: [], Tab.YARD: [], Tab.TAVERN: []}
        self.restock(view)
        self._rows = int((SHELF.h - (deal.HEIGHT if self.pitch else 0)) // stalls.ROW_HEIGHT)
        self._cells = {tab: self._lay_out(tab) for tab in self.wares}

    def restock(self, view: View) -> None:
        harbour, stop = view.position.harbour, view.chart.stops[view.port]
        days = timetable.days_from(view.chart, view.port)
        self.pitch = deal.pitch(view, harbour.deal) if harbour.deal else None
        awaited = [good for good in stop.wants if good in view.cargo]
        goods = *(stall.good.id for stall in self.stalls), *awaited, *stop.makes, *view.cargo, *stop.wants
        self.stalls = [stalls.stall(view, good) for good in dict.fromkeys(goods)]
        fresh: dict[Tab, list[wares.Ware]] = {tab: [] for tab in self.wares}
        for contract in (*harbour.contracts, *view.ship.contracts):
            fresh[Tab.CONTRACTS].append(wares.contract_ware(view, contract, days))
        beacons: list[wares.Ware] = []
        for offer in services.offers(view):
            service = offer.command.service
            shelf = fresh[Tab.YARD if service in services.YARD else Tab.TAVERN]
            (beacons if service is Service.BEACON else shelf).append(wares.offer_ware(view, offer))
        self.beacons = wares.in_their_places(self.beacons, beacons)
        self.wares = {tab: wares.in_their_places(self.wares[tab], fresh[tab]) for tab in fresh}

    def _lay_out(self, tab: Tab) -> list[Rect]:
        room, fewest = inset(SHELF, 0, 1), 3
        if tab is Tab.YARD and self.beacons:
            room.h, fewest = BEACONS.y - 6 - room.y, 2
        return grid(room, 2, fewest + (len(self.wares[tab]) > 2 * fewest), 6)

    def pages(self, tab: Tab) -> int:
        if tab is Tab.MARKET:
            return max(1, math.ceil(len(self.stalls) / self._rows))
        return max(1, math.ceil(len(self.wares[tab]) / len(self._cells[tab])))

    def stalls_on(self, page: int) -> list[tuple[stalls.Stall, Rect]]:
        step = stalls.ROW_HEIGHT
        shown = self.stalls[page * self._rows :][: self._rows]
        return [
            (stall, Rect(SHELF.x, SHELF.y + step * row, SHELF.w, step - 3)) for row, stall in enumerate(shown)
        ]

    def wares_on(self, tab: Tab, page: int) -> list[tuple[wares.Ware, Rect]]:
        cells = self._cells[tab]
        return list(zip(self.wares[tab][page * len(cells) :], cells, strict=False))

    def tab_of(self, command: Command) -> Tab:
        if isinstance(command, Purchase):
            return Tab.YARD if command.service in services.YARD else Tab.TAVERN
        return Tab.CONTRACTS if isinstance(command, Sign) else Tab.MARKET

    def open_to(self, legal: list[Command]) -> dict[Tab, int]:
        """How many cards at each counter but the market have something that can be had now."""
        counts = {tab: sum(ware.command in legal for ware in all_of) for tab, all_of in self.wares.items()}
        counts[Tab.YARD] += any(beacon.command in legal for beacon in self.beacons)
        return counts
