"""Gains and losses as icons and numbers."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from game.content.level import Level
from game.text.catalogue import template, tr
from game.text.message import Message
from game.text.sentences import say
from game.text.terms import signed
from game.ui import Canvas, Colour, Point, Rect, theme, widgets
from game.ui.layout import Custom, Node, Row, Text, Wrap, around
from game.ui.widgets.buttons import Ground
from game.vocabulary.outcome import Outcome, make_outcome

_ICONS = {
    "coins": "coin",
    "renown": "renown",
    "days": "day",
    "pirate_dice": "pirate_die",
    "crates": "crate",
    "injury": "injury",
    "heal": "surgeon",
    "drill": "drill",
    "perk": "perk",
    "recharge": "rack",
    "uses": "rack",
    "momentum": "momentum",
    "growth": "growth",
    "rumour": "rumour",
    "beacon": "beacon",
    "damage": "heart",
    "contract": "contract",
}
_WORDS = {
    "heal.all": template("Heal"),
    "recharge.all": template("Refill"),
    "rumour.gained": template("Prices"),
    "beacon.gained": template("Beacon"),
}
_LOSSES = ("lost", "taken", "die_short", "unpaid", "sold_to_pay", "lost_of")


class Gain(NamedTuple):
    icon: str | Path
    text: str
    welcome: bool = True
    topic: str = ""
    amount: int = 0
    tile: Colour | None = None
    """A good's colour: its icon stands on a crate."""
    instead: bool = False
    """It is paid in place of the gain before it."""


class Promise(NamedTuple):
    gains: list[Gain]
    words: str


def crates_of(level: Level, good: str, text: str, amount: int) -> Gain:
    entry = level.goods[good]
    return Gain(entry.art, text, amount >= 0, "crates", amount, theme.rgb(entry.colour))


def gain_of(part: Message, level: Level) -> Gain:
    welcome, icon = part.id.partition(".")[2] not in _LOSSES, _ICONS.get(part.topic, "perk")
    named = {
        name: str(value.args.get("id", value.args.get("word")))
        for name, value in part.args.items()
        if isinstance(value, Message)
    }
    count = part.args.get("n", part.args.get("damage", 1 if "fitting" in named else None))
    if isinstance(count, int):
        amount = count if welcome else -count
        if named.get("good") in level.goods:
            return crates_of(level, named["good"], signed(amount), amount)
        return Gain(icon, signed(amount), welcome, part.topic, amount)
    if part.topic == "growth":
        return Gain(icon, tr("Grows"), True, part.topic)
    if perk := level.perks.get(named.get("perk", "")):
        return Gain(perk.art, perk.name, True, part.topic)
    if part.id == "drill.gained":
        return Gain(named["profile"], signed(1), True, part.topic)
    words = part.args["profile"] if part.id == "injury.taken" else part
    assert isinstance(words, Message)
    return Gain(icon, tr(_WORDS[part.id]) if part.id in _WORDS else say(words, level), welcome, part.topic)


def gains_of(parts: Iterable[Message], level: Level) -> list[Gain]:
    """From `Outcome.parts()` or `Note.effects`."""
    return [gain_of(part, level) for part in parts]


def promise_of(outcome: Outcome, for_refill: int, level: Level) -> Promise:
    """A priced reward. Coins that stand in for a Refill are named with it: a move can change which pays."""
    if not for_refill:
        return Promise(gains_of(outcome.parts(), level), say(outcome.parts(), level))
    parts = outcome.but(coins=outcome.coins - for_refill).parts()
    refill, coins = (one.parts()[0] for one in (make_outcome(recharge=True), make_outcome(coins=for_refill)))
    gains = [*gains_of((*parts, refill), level), gain_of(coins, level)._replace(instead=True)]
    words = tr(
        "{reward} (or {coins} if no fitting needs it)", reward=say((*parts, refill), level), coins=say(coins)
    )
    return Promise(gains, words)


def colour_of(gain: Gain, on: Ground = "night") -> Colour:
    if on == "cream":
        return theme.DARK_TEAL if gain.welcome else theme.DARK_CORAL
    return theme.TEAL if gain.welcome else theme.CORAL


def draw_token(canvas: Canvas, gain: Gain, centre: Point, size: float, colour: Colour) -> None:
    if gain.tile:
        widgets.crate(canvas, around(centre, size), gain.tile, gain.icon)
    else:
        canvas.icon(gain.icon, centre, size, colour)


def chip(gain: Gain, on: Ground = "night", size: int = 22, colour: Colour | None = None) -> Node:
    ink, side = colour or colour_of(gain, on), size + (6 if gain.tile else 2)

    def paint(canvas: Canvas, box: Rect) -> None:
        draw_token(canvas, gain, box.center, side, ink)

    style = theme.NUMBER.sized(size if gain.amount else min(size, 20))
    either = Text(tr("or"), theme.SMALL_STRONG, ink) if gain.instead else None
    return Row(either, Custom(paint, width=side, height=side), Text(gain.text, style, ink), gap=5)


def chips(gains: Iterable[Gain], on: Ground = "night", size: int = 22) -> Node:
    """A row that wraps."""
    return Wrap(*(chip(gain, on, size) for gain in gains), gap=10)
