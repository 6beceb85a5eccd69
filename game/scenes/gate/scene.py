"""At the gate: the lord's ship, the crew against each station, and the price of passing."""

from dataclasses import replace
from functools import partial

from game.effects.base import describe_effects
from game.scenes.base import Context, Scene
from game.scenes.combat.matchups import Matchup, limit_words, matchup, matchup_rows
from game.scenes.combat.stage.places import FOE_INK
from game.scenes.combat.stage.portraits import Mood, draw_portrait
from game.scenes.combat.stage.ships import Ships
from game.scenes.combat.stage.vessel import Vessel, vessel_of
from game.scenes.gate import terms
from game.scenes.overlays.confirm import ConfirmScene
from game.scenes.parts.port_words import describe_temper
from game.scenes.port.docked import DockedScene
from game.scenes.session import Session
from game.text.catalogue import tr, tr_n
from game.text.terms import signed, term
from game.ui import Action, Canvas, Key, Rect, theme, widgets
from game.ui.cue import Cue
from game.ui.layout import Align, Art, Column, Icon, Node, Padding, Panel, Row, Text, around, columns
from game.ui.widgets import Button, Tile, Tip
from game.vocabulary.fields import Profile
from game.voyage.commands import BuyOff, Challenge, Command, PayToll, Undo
from game.voyage.events import Event
from game.voyage.phases import showdowns
from game.voyage.view import View

_LORD = Rect(16, 64, 470, 290)
_BERTHS = around((130, 404), 220, 91), around((880, 192), 680, 280)
_STATIONS = Rect(260, 376, 1004, 244)
_TERMS, _TALL_TERMS = Rect(16, 466, 236, 164), Rect(16, 432, 236, 198)
# With the largest text.
_WIDE_LORD, _WIDE_TERMS, _NARROW_STATIONS = (
    Rect(16, 60, 720, 280),
    Rect(16, 350, 330, 280),
    Rect(356, 350, 908, 274),
)
_SMALL_BERTHS = _BERTHS[0], around((1004, 196), 510, 210)
_WAYS = Rect(16, 638, 1024, 66)
_MAIN = Rect(1056, 632, 208, 76)


class GateScene(DockedScene):
    def __init__(self, context: Context, session: Session, port: Scene) -> None:
        super().__init__(context, session)
        self._go_back = partial(context.stack.replace, port)
        self._ships = Ships(self, (), _BERTHS, _SMALL_BERTHS)
        self._deserted = len(self.view.position.bought_off)
        self.glide("entrance", float(self.effects.calm))
        context.audio.play("lord")

    def cue(self) -> Cue:
        return Cue("lords")

    def on_view(self) -> None:
        super().on_view()
        view, sides = self.view, showdowns.sides(self.view)
        self._ships.vessels = [
            Vessel(view),
            vessel_of(view.lord.ship, sides[1], stations=True),
        ]
        self._matchups = [matchup(view, view.lord, sides, profile) for profile in Profile]
        self._past_ten = {place: self._bribe_past_ten(place) for place in showdowns.escort_prices(view)}
        spare = tr_n("Has {n} pirate die.", "Has {n} pirate dice.", sides[1].party.pirate_dice)
        self._habits = (
            f"{view.lord.name}\n{' '.join((spare, *describe_temper(view.lord.temper, view.level)))}"
        )

    def way_to(self, command: Command) -> Key:
        return super().way_to(command) or "back"

    def play_back(self, before: View, events: list[Event]) -> None:
        if self.session.view.ship.coins < before.ship.coins:
            self.context.audio.play("coin")

    def draw_steady(self, canvas: Canvas) -> None:
        canvas.glow(_BERTHS[1].center, 330, theme.CORAL, 90)
        self._lord().draw(canvas, canvas.grown_box(_LORD, _WIDE_LORD))
        panel, room = self._terms(), canvas.grown_box(_TERMS, _WIDE_TERMS)
        if canvas.text_scale == 1 and not panel.fits(canvas, room):
            room = _TALL_TERMS
        panel.draw(canvas, room)

    def draw_scene(self, canvas: Canvas) -> None:
        looked_at = canvas.controls.spotlight(canvas.inputs.device)
        active = next((profile for profile in Profile if looked_at == ("station", profile)), None)
        if canvas.text_scale == 1:  # Larger terms take its berth.
            self._ships.draw_ship(canvas, 0)
        with canvas.shifted((800 * (1 - self.glide("entrance", 1, 1.2)), 0)):
            self._ships.draw_ship(canvas, 1, active=active)
        stations = canvas.grown_box(_STATIONS, _NARROW_STATIONS)
        for one, cell in zip(self._matchups, columns(stations, len(Profile), 10), strict=True):
            canvas.box(cell, theme.INK, theme.BRASS if one.profile is active else theme.SLATE, radius=14)
            canvas.keep_clear(cell)
            canvas.explain(("station", one.profile), cell, one.tip)
            Padding(matchup_rows(one, *self._escorts(one)), (14, 8)).draw(canvas, cell)
        self._draw_ways(canvas)

    def _lord(self) -> Node:
        lord = self.view.lord
        mood = Mood.DISMAYED if len(self.view.position.bought_off) > self._deserted else Mood.CALM
        face = Art(lambda canvas, box: draw_portrait(canvas, lord.art, box, mood), width=150, height=150)
        hail = Panel(Text(lord.hail, theme.FLAVOUR, theme.INK), (14, 10), theme.CREAM, None)
        rule = Column(
            Text(lord.signature, theme.BUTTON, theme.BRASS),
            Text(describe_effects(lord.effects, self.view), theme.STRONG),
        )
        return Column(
            Text(lord.name, theme.TITLE, FOE_INK),
            Row(Tip("lord", face, self._habits), Align(hail, "start", grow=1), gap=12),
            rule,
            gap=6,
        )

    def _terms(self) -> Node:
        told = (
            terms.race(self.view),
            terms.lateness(self.view),
            terms.victory(self.view),
            terms.defeat(self.view),
        )
        colours = theme.CREAM, theme.BRASS, theme.TEAL, theme.CORAL
        rows = (
            Tip(
                one.icon,
                Row(Icon(one.icon, 22, ink), Text(one.words, theme.SMALL_STRONG, ink, grow=1), gap=8),
                one.tip,
            )
            for one, ink in zip(told, colours, strict=True)
            if one
        )
        return Panel(Column(*rows, gap=5, justify="centre"), (10, 6))

    def _bribe_past_ten(self, place: int) -> str:
        """More for a bribe's tip, where the limit of ten makes it do something other than it says."""
        view, profile = self.view, self.view.lord.escorts[place].profile
        now = next(one for one in self._matchups if one.profile is profile)
        if not any(now.beyond_ten):
            return ""
        bribed = view.at(replace(view.position, bought_off=(*view.position.bought_off, place)))
        then = matchup(bribed, view.lord, showdowns.sides(bribed), profile)
        change = tr(
            "You would throw {ours} against {theirs}, and win {chance}.",
            ours=then.dice[0],
            theirs=then.dice[1],
            chance=widgets.percent((then.burning or then.chances)[0]),
        )
        return f"\n{limit_words()} {change}"

    def _escorts(self, one: Matchup) -> list[Node]:
        prices = showdowns.escort_prices(self.view)
        found: list[Node] = []
        for place, escort in enumerate(self.view.lord.escorts):
            if escort.profile is one.profile and place in prices:
                tip = tr_n(
                    "{name}\nPaid to go home, this escort takes {n} {role} die from the lord.",
                    "{name}\nPaid to go home, this escort takes {n} {role} dice from the lord.",
                    escort.dice,
                    name=escort.name,
                    role=term(escort.profile),
                )
                press, options = self.does(BuyOff(place), f"{tip}{self._past_ten[place]}")
                ink = theme.BRASS if options["enabled"] else theme.MIST
                offer = Row(
                    Text(tr("Bribe"), theme.LABEL, grow=1),
                    Icon("d10", 18, theme.CORAL),
                    Text(signed(-escort.dice), theme.NUMBER),
                    Icon("coin", 18, ink),
                    Text(str(prices[place]), theme.NUMBER, ink),
                    gap=5,
                )
                found.append(Tile(BuyOff(place), offer, press, padding=(10, 5), **options))
        return found

    def _pay_toll(self) -> None:
        """The button lies where the port's does, and where Fight was, so a pointer is asked first."""
        pay = partial(self.send, PayToll())
        if not self.context.inputs.device.points:
            pay()
            return
        question = tr_n(
            "Pay the toll of {n} coin?", "Pay the toll of {n} coins?", showdowns.toll(self.view) or 0
        )
        detail = tr(
            "{toll} Beating {name} would bring more: {prize}.",
            toll=terms.for_the_toll(self.view),
            name=self.view.lord.name,
            prize=terms.prize_words(self.view),
        )
        self.context.stack.push(ConfirmScene(self.context, question, detail, pay, tr("Pay")))

    def _draw_ways(self, canvas: Canvas) -> None:
        toll, can_pay = showdowns.toll(self.view), PayToll() in self.legal
        fight, fighting = self.does(Challenge(), tr("There is no turning back from a showdown."))
        pay, paying = self._pay_toll, self.does(PayToll(), terms.for_the_toll(self.view))[1]
        price, other = tr("Pay toll {coins}", coins=toll), None
        if can_pay:
            widgets.button(canvas, "toll", _MAIN, price, pay, "brass", **paying)
            other = Button("challenge", tr("Fight"), fight, "danger", "swords", min_width=200, **fighting)
        else:
            widgets.button(canvas, "challenge", _MAIN, tr("Fight"), fight, "brass", **fighting)
            other = None if toll is None else Button("toll", price, pay, min_width=200, **paying)
        undo, undoing = self.does(Undo(), tr("Undo"))
        undoing["hotkey"] = Action.UNDO
        bribed = len(self.view.position.bought_off) > self._deserted
        odds = tr("Odds for one throw, before your pirate dice and fittings.")
        if any(one.burning for one in self._matchups):
            odds = tr("Odds with a crate burnt, before your pirate dice and fittings.")
        Row(
            Button("back", tr("Port"), self._go_back, "quiet", "arrow_left", hotkey=Action.BACK),
            Padding(Text(odds, theme.SMALL, theme.MIST), (12, 0), grow=1),
            Button("undo", "", undo, "quiet", "undo", height=66, **undoing) if bribed else None,
            other,
            gap=12,
        ).draw(canvas, _WAYS)
