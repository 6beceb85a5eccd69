"""In port: the stall, the map, the port's cards, the crew and the hold, on one screen."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.rules.dice import Stamp
from game.scenes.base import Context
from game.scenes.gate.scene import GateScene
from game.scenes.overlays.scrap import ScrapScene, must_scrap
from game.scenes.parts import hud
from game.scenes.parts.hints import Hint
from game.scenes.port import card_row, cards, cautions, crew, hold, notices, places, stall
from game.scenes.port.course import Course
from game.scenes.port.crate_animation import CrateAnimation
from game.scenes.port.docked import DockedScene
from game.scenes.port.prices import price_button
from game.scenes.port.stamping import StampScene
from game.scenes.session import Session
from game.scenes.table import foot
from game.scenes.table.play import MAIN
from game.scenes.table.rack import draw_rack
from game.text.catalogue import template, tr
from game.text.terms import signed
from game.ui import Action, Canvas, Key, Press, Rect, theme, widgets
from game.ui.input.controls import OnPress, Options
from game.voyage import commands as ask
from game.voyage.commands import Command, Fly, Purchase, Service, Undo
from game.voyage.dice import rack
from game.voyage.economy import market, services, stamping
from game.voyage.events import Event, Traded
from game.voyage.main_button import Kind, main_press
from game.voyage.phases.port import lord_is_here
from game.voyage.state.phases import Docked
from game.voyage.view import View

_TAKINGS = hud.FIGURES["coins"][0] + 30, 104
_SOUNDS: dict[type, str] = {Purchase: "buy", ask.BuyStamp: "socket", ask.Sign: "page", Undo: "undo"}
_BUSINESS = {
    Kind.SCRAP: (template("Make room"), template("in the rack")),
    Kind.SELL: (template("Sell"), template("what pays here")),
    Kind.REFIT: (template("Refit"), template("crew and rack")),
    Kind.LOAD: (template("Load up"), template("cargo is dice")),
}


class PortScene(DockedScene):
    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context, session)
        self.course = Course(self, self.pick, self._open_gate)
        self._on_arrival = self.view
        self._cards: list[cards.Card] = []
        self._first_card = 0
        self._hoist = CrateAnimation()
        self._traded_by_hand = False
        self._warned: tuple[tuple[Command, ...], str, Key] | None = None
        # How many commands each press gave, by the receipts after it. They are undone together.
        self._batches: dict[int, int] = {}
        self.glide("dealt", float(self.effects.calm))

    def on_view(self) -> None:
        super().on_view()
        view = self.view
        if must_scrap(view):
            self.context.stack.push(ScrapScene(self.context, self.session))
        # What was within the ship's means on arrival stays in its place.
        means = max(one.ship.coins + market.hold_value(one) for one in (view, self._on_arrival))
        self.prices = {offer.command: offer.price for offer in services.offers(view) if offer.price <= means}
        self._cards = cards.dealt(view, self._cards)
        self._batches = {after: count for after, count in self._batches.items() if after <= self._receipts}
        self.course.refresh()
        self.on_course()

    def on_course(self) -> None:
        view, route = self.view, self.course.route
        self._wares, self._stacks = stall.wares(view, route), hold.stacks(view, route)
        self._notices, self.main = notices.notices(view, route), main_press(view, route.port)
        self._warned = None

    @property
    def _receipts(self) -> int:
        return len(self.view.during(Docked).receipts)

    def way_to(self, command: Command) -> Key:
        match command:
            case ask.Challenge() | ask.PayToll() | ask.BuyOff():
                return "gate"
            case Fly(port) | Purchase(Service.BEACON, port):
                return super().way_to(command) or ("port", port)
            case ask.BuyStamp():
                return cards.STAMP if cards.STAMP in self.controls else "more"
        return super().way_to(command) or "more"

    def default_focus(self) -> Key:
        """When the last crate is sold from under the focus, one press too many must not leave the port."""
        return ("port", self.course.route.port) if self._traded_by_hand else None

    def hints(self) -> Iterator[Hint]:
        view, over_the_rack = self.view, (places.RACK.centerx, places.RACK.centery + 2)
        if view.sector.primer or view.late or self._warned:
            return
        if not self._receipts:
            yield Hint("map", tr("Pick a planet to see its gains."), over_the_rack)
            if view.space and self._wares:
                yield Hint("buy", tr("Buy before you fly: cargo is dice."), over_the_rack)
            if view.cargo and view.position.day > 1:
                yield Hint("sell", tr("Press a crate in the hold to sell it."), over_the_rack)

    def update(self, dt: float) -> bool:
        return self._hoist.update(dt)

    def on_action(self, action: Action, press: Press) -> bool:
        if action is Action.BACK and self._warned:
            self._warned = None
        elif action in (Action.PREV, Action.NEXT):
            self.context.audio.play("focus")
            self.pick(self.course.following(1 if action is Action.NEXT else -1))
        else:
            return False
        return True

    def pick(self, port: str) -> None:
        if self.view is self.session.view:
            self._hint_taken()
            self.course.choose(port)
            self.on_course()

    def send(self, command: Command) -> None:
        control = self.controls.for_command(command)
        self._traded_by_hand |= not isinstance(command, Undo | Fly)
        self._carry_out((command,), control.key if control else MAIN)

    def _repeat(self, command: Command, times: int) -> None:
        self._traded_by_hand = True
        self._carry_out((command,) * times, ("all", command))

    def _undo(self) -> None:
        self._carry_out((Undo(),) * min(self._receipts, self._batches.get(self._receipts, 1)), "undo")

    def _carry_out(self, commands: tuple[Command, ...], key: Key) -> None:
        """What calls for a warning is done only at the second press."""
        if self.view is not self.session.view or commands[0] not in self.legal:
            return
        warning, warned = cautions.caution(self.view, commands, self.course.route), self._warned
        if warning and not (warned and warned[0] == commands):
            self._warned = commands, warning, key
            self.context.audio.play("refuse")
            return
        self._warned = None
        if isinstance(commands[0], Fly | ask.Haggle):
            self.session.course = None if isinstance(commands[0], Fly) else self.course.route.port
            super().send(commands[0])
            return
        self._hint_taken()
        events = [event for command in commands for event in self.session.play(command)]
        self._show(commands, events)
        self.catch_up()
        if commands[0] != Undo():
            self._batches[self._receipts] = len(commands)

    def _show(self, commands: Sequence[Command], events: list[Event]) -> None:
        before, now = self.view, self.session.view
        if sound := _SOUNDS.get(type(commands[0])):
            self.context.audio.play(sound)
        for command in dict.fromkeys(commands):
            key = cards.STAMP if isinstance(command, ask.BuyStamp) else command
            if isinstance(command, Purchase | ask.Sign | ask.BuyStamp) and (
                control := self.controls.get(key)
            ):
                self.effects.burst(control.rect.center, theme.BRASS, reach=100)
        if trades := [event for event in events if isinstance(event, Traded)]:
            self.context.audio.play("buy" if trades[0].bought else "sell")
            self._show_trades(before, now, trades)

    def _show_trades(self, before: View, now: View, trades: list[Traded]) -> None:
        bought = trades[0].bought
        fuller = now if bought else before
        boxes, aboard = hold.crate_boxes(fuller, self.context.inputs.by_finger), list(fuller.cargo.elements())
        if not bought:
            takings = signed(now.ship.coins - before.ship.coins)
            self.effects.float_text(takings, _TAKINGS, theme.BRASS)
        for good in () if self.effects.calm else dict.fromkeys(trade.good for trade in trades):
            quay = next((w.die_centre for w in self._wares if w.good.id == good), (places.QUAY.centerx, 170))
            crates = sum(trade.good == good for trade in trades)
            for place in [at for at, one in enumerate(aboard) if one == good][-crates:]:
                start, end = (quay, boxes[place].center) if bought else (boxes[place].center, quay)
                self._hoist.lift(before.level.goods[good], start, end, place if bought else None)

    def _open_gate(self) -> None:
        self.context.stack.replace(GateScene(self.context, self.session, self))

    def _open_bench(self, stamp: Stamp) -> None:
        self._traded_by_hand = True
        self.context.stack.replace(StampScene(self.context, self.session, self, stamp))

    @property
    def _cards_in_a_row(self) -> int:
        return card_row.in_a_row(self.context.settings.text_scale / 100)

    def _turn_cards(self) -> None:
        following = self._first_card + self._cards_in_a_row
        self._first_card = following if following < len(self._cards) else 0

    def steady_facts(self) -> object:
        return self.course.route

    def draw_steady(self, canvas: Canvas) -> None:
        self.course.map.draw(canvas, self.course.route.way)
        stall.draw_quay(canvas, self.view, self._wares)
        crew.draw_portraits(canvas, self.view, self._on_arrival)
        widgets.hud_bar(canvas, "bottom", places.FOOT_HEIGHT)
        free = self.view.rack_places - len(self.view.rack)
        draw_rack(canvas, rack.sockets(self.view), self.view, free=free, box=places.RACK)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if (pirate_die := Purchase(Service.PIRATE_DIE)) in self.prices:
            tip = tr(
                "Buy a pirate die\nOne more d10 on one throw of a fight, or a second chance after losing."
            )
            press, options = self.does(pirate_die, tip)
            price_button(
                canvas, pirate_die, places.PIRATE_DIE, self.prices[pirate_die], press, "pirate_die", **options
            )
        if self._warned and (control := self.controls.get(self._warned[2])):
            cautions.draw_caution(canvas, self._warned[1], control.rect)

    def draw_scene(self, canvas: Canvas) -> None:
        stall.draw_wares(self, canvas, self._wares, self._repeat)
        strip = places.NOTICES.copy()
        strip.w -= (foot.SECOND.w + 6) * self._draw_buttons(canvas)
        self.course.draw(canvas, self.prices, strip)
        self._draw_cards(canvas)
        notices.draw_notices(canvas, self._notices, strip)
        crew.draw_services(self, canvas, self.prices)
        hold.draw_hold(self, canvas, self._stacks, self._hoist.awaited, self._repeat)
        if (price := self.prices.get(Purchase(Service.HOLD))) is not None:
            hold.draw_extension(self, canvas, price)
        self._hoist.draw(canvas)

    def _draw_cards(self, canvas: Canvas) -> None:
        boxes, dealt = (
            card_row.card_boxes(len(self._cards), self._cards_in_a_row),
            self.glide("dealt", 1, 0.6),
        )
        looked_at = canvas.controls.spotlight(canvas.inputs.device)
        if looked_at in ("dealer", ask.Haggle(), *(card.key for card in self._cards)):
            canvas.keep_clear(places.CARDS.inflate(0, 16))  # They are being compared.
        for place, (card, box) in enumerate(zip(self._cards[self._first_card :], boxes, strict=False)):
            with canvas.shifted(((1 - dealt) * (900 + 300 * place), 0)):
                card_row.draw_card(self, canvas, card, box, self._job(card))
            if card.port and looked_at == card.key:
                self.course.point_out(canvas, card.port)
        if len(self._cards) > self._cards_in_a_row:
            more = Rect(places.CARDS.right - 38, places.CARDS.y, 38, places.CARDS.h)
            widgets.button(
                canvas, "more", more, "", self._turn_cards, "quiet", "arrow_right", tip=tr("More cards")
            )

    def _job(self, card: cards.Card) -> tuple[OnPress, Options]:
        if not isinstance(card.key, str):
            return self.does(card.key, card.tip)
        assert card.stamp
        enabled = any(isinstance(command, ask.BuyStamp) for command in self.legal)
        faces = [] if enabled or card.taken else stamping.choices(self.view)
        tip = "\n".join(filter(None, (card.tip, self.refusal(faces[0]) if faces else "")))
        return partial(self._open_bench, card.stamp), Options(enabled=enabled, tip=tip)

    def _draw_buttons(self, canvas: Canvas) -> bool:
        """Says whether there is a second button: another way on than the brass one's."""
        foot.draw_undo(canvas, self._undo if Undo() in self.legal else None)
        kind, way = self.main.kind, self.course.route.way
        go: OnPress
        label, note, go, options = tr("Face the lord"), "", self._open_gate, Options()
        if way:
            go, options = self.does(Fly(way[0]))
            label, note = tr("Set course"), self.view.level.ports[way[0]].name
        if kind not in _BUSINESS:
            foot.draw_brass(canvas, label, go, note, **options)
            if lord_waits := bool(way) and lord_is_here(self.view):
                foot.draw_second(canvas, tr("Face the lord"), self._open_gate)
            return lord_waits
        words = [tr(part) for part in _BUSINESS[kind]]
        foot.draw_brass(canvas, words[0], partial(self._carry_out, self.main.commands, MAIN), words[1])
        foot.draw_second(canvas, label, go, **options)
        return True
