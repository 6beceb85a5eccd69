"""The game's own keywords, numbers and lists as the player reads them."""

from collections.abc import Iterable

from game.text.catalogue import template, tr

_TERMS = {
    "charm": template("Charm"),
    "force": template("Force"),
    "wit": template("Wit"),
    "pilot": template("Pilot"),
    "trader": template("Trader"),
    "tech": template("Tech"),
    "mercenary": template("Mercenary"),
    "coin": template("Coin"),
    "crate": template("Crate"),
    "charge": template("Charge"),
    "spill": template("Spill"),
    "delivery": template("Delivery"),
    "courier": template("Courier"),
    "escort": template("Escort"),
    "procurement": template("Procurement"),
}


def term(keyword: str) -> str:
    """The name of a stat, a profile or a kind of contract."""
    return tr(_TERMS[keyword])


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def listed(items: Iterable[str]) -> str:
    return tr(", ").join(items)
