"""In port: the market, the contract board, the yard and the tavern, and the way out."""

from collections.abc import Callable, Iterator

from game.scenes.base import Context
from game.scenes.gate.scene import GateScene
from game.scenes.map.route import RouteScene
from game.scenes.overlays.scrap import ScrapScene, must_scrap
from game.scenes.parts import hud
from game.scenes.parts.hints import Hint, over_the_crew
from game.scenes.port import counters, deal, quay, stalls, wares
from game.scenes.port.advice import Advice, advise
from game.scenes.port.counters import Counters, Tab
from game.scenes.port.crate_animation import CrateAnimation
from game.scenes.port.docked import DockedScene
from game.scenes.port.port_focus import PortFocus
from game.scenes.session import Session
from game.ui import Action, Canvas, Key, Rect, theme, widgets
from game.ui.layout import around
from game.voyage.commands import BuyOff, Challenge, Command, Fly, PayToll, Purchase, Sign, Undo
from game.voyage.events import Event, Traded
from game.voyage.map import timetable
from game.voyage.phases.port import lord_is_here
from game.voyage.state.phases import Docked
from game.voyage.view import View

_TABS = {tab: tab.value for tab in Tab}
_CAPTIONS = {
    Tab.CONTRACTS: "Signed contracts are flagged on the map.",
    Tab.YARD: "Gear stays with you for the whole voyage.",
    Tab.TAVERN: "Your crew’s dice fight the pirates, and the lord.",
}
_SOUNDS: dict[type, str] = {Purchase: "buy", Sign: "page", Undo: "undo"}


class PortScene(DockedScene):
    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context, session)
        self.tab, self.page = Tab.MARKET, 0
        self.controls = self._aisles = PortFocus()
        self.counters = Counters(self.view)
        self._unhurried = timetable.time_for_a_detour(self.view)
        self._hoist = CrateAnimation()
        # For each "All", by the receipts that there were after it: its crates, which are undone together.
        self._batches: dict[int, int] = {}

    def on_view(self) -> None:
        super().on_view()
        view = self.view
        if must_scrap(view):
            self.context.stack.push(ScrapScene(self.context, self.session))
        self.counters.restock(view)
        self._notices, self._departures = quay.notices(view), quay.departures(view)
        self._open = self.counters.open_to(self.legal)
        self._advices = {
            hints: advise(view, self.counters.stalls, self.legal, hints) for hints in (False, True)
        }
        self._batches = {after: crates for after, crates in self._batches.items() if after <= self._receipts}

    @property
    def advice(self) -> Advice:
        return self._advices[self.context.settings.hints]

    @property
    def _receipts(self) -> int:
        return len(self.view.during(Docked).receipts)

    def way_to(self, command: Command) -> Key:
        if isinstance(command, Fly):
            return "map"
        if isinstance(command, Challenge | PayToll | BuyOff):
            return "gate"
        tab = self.counters.tab_of(command)
        return super().way_to(command) or ("more" if tab is self.tab else ("tab", tab))

    def hints(self) -> Iterator[Hint]:
        view = self.view
        if view.space and not view.late:
            yield over_the_crew(
                "buy", "Buy before you fly: cargo sells for more elsewhere, and lends you dice on the way."
            )
        if view.position.day > 1 and not self._receipts:
            if view.cargo:
                yield over_the_crew(
                    "sell", "Sell what shows a gain, but a crate that you keep can still lend its die."
                )
            if self._open[Tab.TAVERN]:
                yield over_the_crew(
                    "refit",
                    "Spend your profit in the tavern and the yard: your crew’s dice must face the lord.",
                )
        if self.counters.pitch and view.position.day > 1:
            yield over_the_crew(
                "deal", "Take a dealer’s price, or haggle: your Trader’s dice move it, for better or worse."
            )

    def update(self, dt: float) -> bool:
        return self._hoist.update(dt)

    def on_scroll(self, steps: int) -> None:
        self.page = max(0, min(self.counters.pages(self.tab) - 1, self.page + steps))

    def send(self, command: Command) -> None:
        if command in self.legal and (sound := _SOUNDS.get(type(command))):
            self.context.audio.play(sound)
        if isinstance(command, Purchase) and (card := self.controls.get(command)):
            self.effects.burst(card.rect.center, theme.BRASS, reach=110)
        super().send(command)

    def play_back(self, before: View, events: list[Event]) -> None:
        trades = [event for event in events if isinstance(event, Traded)]
        if not trades:
            return
        good, bought = before.level.goods[trades[0].good], trades[0].bought
        self.context.audio.play("buy" if bought else "sell")
        if self.effects.calm:
            return
        rows = {stall.good.id: row for stall, row in self.counters.stalls_on(self.page)}
        stall = stalls.crate_centre(rows.get(good.id, counters.DEAL))
        fuller = self.session.view if bought else before
        boxes = hud.hold_places(fuller)
        for place in [n for n, crate in enumerate(fuller.ship.hold) if crate.good == good.id][-len(trades) :]:
            if bought:
                self._hoist.lift(good, stall, boxes[place].center, place)
            else:
                self._hoist.lift(good, boxes[place].center, stall)

    def _send_now(self, command: Command) -> None:
        self.send(command)
        self.timeline.skip()

    def _repeat(self, command: Command) -> None:
        crates = 0
        while command in self.legal:
            self._send_now(command)
            crates += 1
        self._batches[self._receipts] = crates

    def _undo(self) -> None:
        for _ in range(self._batches.get(self._receipts, 1)):
            self._send_now(Undo())

    def _pick(self, tab: Tab) -> None:
        self.tab, self.page = tab, 0

    def _turn_page(self) -> None:
        self.page = (self.page + 1) % self.counters.pages(self.tab)

    def _open_map(self) -> None:
        self.context.stack.replace(RouteScene(self.context, self.session, self))

    def _open_gate(self) -> None:
        self.context.stack.replace(GateScene(self.context, self.session, self))

    def steady_facts(self) -> object:
        return self.tab, self.page, self._hoist.awaited, self.advice

    def draw_steady(self, canvas: Canvas) -> None:
        quay.draw_quay(canvas, self.view, self._notices, self._departures)
        widgets.panel(canvas, counters.PANEL)
        if self.tab is Tab.MARKET:
            stalls.draw_headings(canvas, counters.HEADINGS)
            for stall, row in self.counters.stalls_on(self.page):
                stalls.draw_stall(canvas, row, stall, stall.good.id == self.advice.good)
            if self.counters.pitch:
                deal.draw_deal(self, canvas, counters.DEAL, self.counters.pitch)
        words = Rect(506, 560, 498 - 160 * (len(self._ways_out()) - 1), 48)
        canvas.box(words, theme.INK, alpha=225)
        canvas.text(
            self.advice.text, words.inflate(-20, -4), theme.SMALL_STRONG, self.advice.colour, "centre"
        )
        hud.bottom_bar(canvas, self.view, self._hoist.awaited)

    def draw_scene(self, canvas: Canvas) -> None:
        self._draw_tabs(canvas)
        if self.tab is Tab.MARKET:
            self._draw_market(canvas)
        else:
            self._draw_wares(canvas)
        if (pages := self.counters.pages(self.tab)) > 1:
            box = Rect(counters.HEADINGS.topleft, (156, 28))
            label = f"Page {self.page + 1} of {pages}"
            widgets.button(canvas, "more", box, label, self._turn_page, icon="arrow_down", sound="page")
        self._draw_foot(canvas)
        self._hoist.draw(canvas)

    def _draw_tabs(self, canvas: Canvas) -> None:
        self._aisles.open_tab = "tab", self.tab
        widgets.tabs(canvas, "tab", (counters.PANEL.x, 64, counters.PANEL.w, 40), _TABS, self.tab, self._pick)
        for tab, count in self._open.items():
            if count:
                control = canvas.controls["tab", tab]
                if tab is not self.tab:
                    control.tip = f"{count} that you can {'sign' if tab is Tab.CONTRACTS else 'afford'}."
                badge = around((control.rect.right - 22, control.rect.centery), 26)
                canvas.box(badge, theme.TEAL, radius=13)
                canvas.text(str(count), badge, theme.SMALL_STRONG, theme.INK, "centre")

    def _draw_market(self, canvas: Canvas) -> None:
        for stall, row in self.counters.stalls_on(self.page):
            stalls.draw_buttons(self, canvas, row, stall, self._repeat)
        if self.counters.pitch:
            deal.draw_buttons(self, canvas, counters.DEAL, self.counters.pitch)

    def _draw_wares(self, canvas: Canvas) -> None:
        shown = self.counters.wares_on(self.tab, self.page)
        for ware, box in shown:
            wares.draw_ware(self, canvas, box, ware)
        beacons = self.counters.beacons if self.tab is Tab.YARD else []
        if beacons:
            wares.draw_beacons(self, canvas, counters.BEACONS, beacons)
        caption = _CAPTIONS[self.tab] if shown or beacons else "Nothing for you today."
        canvas.text(caption, counters.HEADINGS.inflate(-340, 0), theme.SMALL_FLAVOUR, theme.MIST, "centre")

    def _ways_out(self) -> list[tuple[str, str, str, Callable[[], None]]]:
        """Each with its key, and its labels as the brass button and beside it. The brass one is first."""
        ways: list[tuple[str, str, str, Callable[[], None]]] = []
        if not self.view.late:
            ways.append(("map", "To the map", "Map", self._open_map))
        if lord_is_here(self.view):
            ways.insert(
                len(ways) if self._unhurried else 0, ("gate", "Face the lord", "The lord", self._open_gate)
            )
        return ways

    def _draw_foot(self, canvas: Canvas) -> None:
        _, options = self.does(Undo(), "Takes back your last purchase or sale.")
        options |= {"hotkey": Action.UNDO, "sound": None}
        widgets.button(canvas, "undo", (356, 562, 140, 44), "Undo", self._undo, "quiet", **options)
        (key, label, _, go), *others = self._ways_out()
        widgets.button(canvas, key, (1014, 558, 250, 52), label, go, "brass")
        for key, _, label, go in others:
            widgets.button(canvas, key, (854, 558, 150, 52), label, go, hotkey=Action.ALT)
