"""At the gate: the lord against your crew, and the choice between the toll and a showdown."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from game.engagement.party import Sides
from game.engagement.pools import pools
from game.scenes.base import Context, Scene
from game.scenes.combat.console import Odds, odds_of
from game.scenes.combat.targets import ONCE_EACH
from game.scenes.gate.lord_card import draw_flagship, draw_lord
from game.scenes.parts.plurals import counted
from game.scenes.parts.port_words import hand_words
from game.scenes.port.docked import DockedScene
from game.scenes.session import Session
from game.text.sentences import say
from game.ui import Action, Canvas, Colour, Key, Rect, theme, widgets
from game.ui.layout import columns, rows
from game.vocabulary.fields import Profile
from game.voyage.commands import BuyOff, Challenge, Command, PayToll
from game.voyage.economy import market
from game.voyage.events import Event
from game.voyage.phases import clashes, showdowns
from game.voyage.view import View

_LORD = Rect(16, 64, 424, 642)
_ESCORTS = Rect(470, 396, 776, 76)
_PANEL = Rect(452, 64, 812, 574)
_LEFT, _WIDTH = _PANEL.x + 18, _PANEL.w - 36
_ATTACKS_LEFT = 176
_TERM_HEIGHTS = 42, 48, 33, 33


class _Preview(NamedTuple):
    pools: tuple[int, ...]
    odds: Odds
    tip: str


class GateScene(DockedScene):
    music = "combat"

    def __init__(self, context: Context, session: Session, port: Scene) -> None:
        super().__init__(context, session)
        self._go_back = partial(context.stack.replace, port)
        self.glide("entrance", float(self.effects.calm))
        context.audio.play("lord")

    def on_view(self) -> None:
        super().on_view()
        sides = showdowns.sides(self.view)
        self._foe = sides[1].party
        self._previews = {
            profile: [_preview(self.view, sides, profile, attacker) for attacker in (0, 1)]
            for profile in self.view.party.usable
        }
        alike = all(ours == theirs for ours, theirs in self._previews.values())
        self._headings = ("Whoever attacks",) if alike else ("When you attack", "When the lord attacks")
        self._terms = list(_terms(self.view))

    def way_to(self, command: Command) -> Key:
        return super().way_to(command) or "back"

    def play_back(self, before: View, events: list[Event]) -> None:
        if self.session.view.ship.coins < before.ship.coins:
            self.context.audio.play("coin")

    def draw_scene(self, canvas: Canvas) -> None:
        draw_flagship(canvas, self.view, _LORD, self.glide("entrance", 1, 1.2))
        self._draw_escorts(canvas, _ESCORTS)
        self._draw_buttons(canvas)

    def draw_steady(self, canvas: Canvas) -> None:
        view = self.view
        draw_lord(canvas, view, self._foe, _LORD)
        widgets.panel(canvas, _PANEL)
        canvas.text("Your four profiles", (_LEFT, 74, 168, 26), theme.LABEL, theme.MIST)
        for cell, text in zip(self._cells(Rect(_LEFT, 74, _WIDTH, 26)), self._headings, strict=True):
            canvas.text(text, cell, theme.LABEL, theme.MIST)
        table = Rect(_LEFT, 102, _WIDTH, 264 if view.lord.escorts else 332)
        for profile, row in zip(Profile, rows(table, len(Profile), 4), strict=True):
            self._draw_profile(canvas, profile, row)
        small_print = (
            "A first pass, with the pirate dice that the lord would add, but without yours, crates or tricks."
        )
        canvas.text(
            small_print, (_LEFT, table.bottom + 2, _WIDTH, 24), theme.SMALL_FLAVOUR, theme.MIST, "right"
        )
        top = 477
        for (icon, colour, text), height in zip(self._terms, _TERM_HEIGHTS, strict=True):
            canvas.icon(icon, (_LEFT + 16, top + height / 2), 26, colour)
            canvas.text(text, (_LEFT + 44, top, _WIDTH - 44, height), theme.STRONG, colour)
            top += height

    def _cells(self, row: Rect) -> list[Rect]:
        return columns((row.x + _ATTACKS_LEFT, row.y, row.w - _ATTACKS_LEFT, row.h), len(self._headings), 16)

    def _draw_profile(self, canvas: Canvas, profile: Profile, row: Rect) -> None:
        member = self.view.ship.crew[profile]
        canvas.box(row.inflate(12, 0), theme.NIGHT)
        canvas.picture(self.view.level.recruits[member.recruit].art, (row.x, row.centery - 27, 54, 54))
        canvas.text(profile.title(), (row.x + 62, row.centery - 26, 108, 28), theme.NUMBER)
        health = member.health
        widgets.pips(
            canvas, (row.x + 62, row.centery + 7, min(100, 20 * health.most), 12), health.points, health.most
        )
        if health.knocked_out:
            text = "Knocked out: cannot attack, and loses without a roll."
            canvas.text(text, (row.x + _ATTACKS_LEFT, row.y, 600, row.h), theme.STRONG, theme.CORAL)
            return
        cells = self._cells(Rect(row.x, row.centery - 29, row.w, 58))
        for place, (cell, preview) in enumerate(zip(cells, self._previews[profile], strict=False)):
            (ours, theirs), odds, tip = preview
            pools, warning = f"Your {counted(ours, 'die', 'dice')} against {theirs}", odds.warning
            if warning and odds.overall and len(cells) > 1:
                pools = f"{ours} v {theirs} dice"
                warning = f"Escalates: {widgets.percent(odds.overall.won)} overall"
            top = cell.x, cell.y + 1, cell.w, 24
            canvas.text(pools, top, theme.STRONG)
            canvas.text(warning, top, theme.SMALL_STRONG, theme.BRASS, "right")
            widgets.odds_bar(canvas, (cell.x, cell.y + 27, cell.w, 28), odds.chances, ("Win", "Tie", "Lose"))
            canvas.explain(("odds", profile, place), cell, tip)

    def _draw_escorts(self, canvas: Canvas, box: Rect) -> None:
        escorts, prices = self.view.lord.escorts, showdowns.escort_prices(self.view)
        for place, (escort, cell) in enumerate(zip(escorts, columns(box, len(escorts), 6), strict=True)):
            tip = f"Paid to go home, {escort.name} takes {counted(escort.dice, 'die', 'dice')} from the lord."
            send, options = self.does(BuyOff(place), tip)
            colours = widgets.tile(canvas, BuyOff(place), cell, send, **options)
            lines = (
                (escort.name, theme.SMALL_STRONG),
                (f"+{escort.dice} {escort.profile.title()}", theme.SMALL),
                (f"Buy off for {prices[place]}" if place in prices else "Gone home", theme.SMALL_STRONG),
            )
            inks = colours[1], colours[2], colours[0]
            for (text, style), ink, line in zip(lines, inks, rows(cell.inflate(-12, -8), 3), strict=True):
                canvas.text(text, line, style, ink, "centre")

    def _draw_buttons(self, canvas: Canvas) -> None:
        # Each keeps its place, so that coming back with the toll in hand cannot start a fight by mistake.
        back, left, right = Rect(452, 654, 180, 48), Rect(712, 650, 270, 56), Rect(994, 650, 270, 56)
        widgets.button(canvas, "back", back, "Port", self._go_back, "quiet", "arrow_left", hotkey=Action.BACK)
        toll, can_pay = showdowns.toll(self.view), PayToll() in self.legal
        if toll is not None:
            pay, options = self.does(PayToll(), "Pass the gate with no fight, and no prize.")
            widgets.button(
                canvas, "toll", left, f"Pay toll {toll}", pay, "brass" if can_pay else "secondary", **options
            )
        fight, options = self.does(Challenge(), "There is no turning back from a showdown.")
        widgets.button(
            canvas, "challenge", right, "Challenge", fight, "danger" if can_pay else "brass", **options
        )


def _preview(view: View, sides: Sides, profile: Profile, attacker: int) -> _Preview:
    conflict = clashes.opening(view.lord, sides, profile, attacker)
    ours, theirs = pools(conflict, sides)
    odds = odds_of(conflict, sides, view.lord)
    tip = f"{profile.title()}\nYou: {hand_words(ours)}.\nThe lord: {hand_words(theirs)}."
    if odds.warning:
        tip += "\nIf you win narrowly, the lord escalates: it goes on until one side is knocked out."
    return _Preview((len(ours.pool), len(theirs.pool)), odds, tip)


def _terms(view: View) -> Iterator[tuple[str, Colour, str]]:
    """How the showdown goes, what winning brings and what losing costs."""
    spare = view.deadline - view.position.day
    if view.late:
        clock = f"You are late: +{view.sector.late_dice} on each of the lord’s profiles."
    else:
        clock = f"You have {counted(spare, 'day')} in hand." if spare else "This is your last day."
    race = f"A parley for the first attack, then the first to win {counted(view.sector.wins, 'conflict')}."
    yield "swords", theme.CREAM, f"{race} {clock}"
    yield "lock", theme.CREAM, f"{ONCE_EACH} So you need {view.sector.wins} good ones."
    gain = "the voyage is won" if view.in_last_sector else "you pass the gate"
    yield "trophy", theme.TEAL, f"Win, and {gain}: {say(showdowns.prize(view).parts(), view.level)}."
    ransom, means = showdowns.ransom(view), view.ship.coins + market.hold_value(view)
    if ransom is None:
        loss = "Lose, and the voyage is over."
    elif ransom <= means:
        loss = f"Lose, and you pay twice the toll, {ransom}, to pass, selling cargo if need be."
    else:
        loss = f"Lose, and the voyage is over: your {means} in coins and cargo cannot pay twice the toll."
    yield "skull", theme.CORAL, loss
