"""Policies that play through commands, seeing only what a player sees."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.bots.bot import Bot
from game.bots.brass import MainButton
from game.bots.novice import Novice
from game.bots.random_bot import RandomBot
from game.bots.skilled import Skilled
from game.bots.style import Gate, Style

FAMILIES = ("burning", "stack", "variety", "low", "pairs", "crew")


def _skilled(style: Style) -> Callable[[int], Bot]:
    return lambda seed: Skilled(replace(style, seed=seed))


BOTS: dict[str, Callable[[int], Bot]] = {
    "skilled": _skilled(Style()),
    "novice": Novice,
    "random": RandomBot,
    "no-trade": _skilled(Style(trades=False)),
    "no-cargo-dice": _skilled(Style(lends_cargo=False)),
    "no-pirate-dice": _skilled(Style(spends_pirate_dice=False)),
    "no-tricks": _skilled(Style(uses_fittings=False)),
    "hands-off": _skilled(Style(plays_by_hand=False)),
    "shuttle": _skilled(Style(shuttles=True)),
    "trader": _skilled(Style(gate=Gate.PAYS, turns_tables=False)),
    "raider": _skilled(Style(gate=Gate.FIGHTS)),
    "no-refit": partial(Novice, refits=False),
    "no-drafting": _skilled(Style(drafts=False)),
    "main-button": MainButton,
    **{f"family-{family}": _skilled(Style(family=family)) for family in FAMILIES},
}
"""Each takes a seed."""

__all__ = ["BOTS", "FAMILIES", "Bot"]
