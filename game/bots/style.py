"""What sets each variation of the skilled bot apart."""

from dataclasses import dataclass
from enum import Enum, auto


class Gate(Enum):
    WEIGHS = auto()
    PAYS = auto()
    """Whenever the toll can be paid."""
    FIGHTS = auto()


@dataclass(frozen=True, slots=True)
class Style:
    """A bot knows what it is denied, and spends nothing on it."""

    trades: bool = True
    """Buys goods to sell them on. Without it, crates are still bought for their dice, and loot is sold."""
    lends_cargo: bool = True
    spends_pirate_dice: bool = True
    uses_fittings: bool = True
    plays_by_hand: bool = True
    """Without it, landed dice are left to the main button."""
    drafts: bool = True
    """Without it, perks, gear, stamps and relics are taken by chance."""
    family: str | None = None
    """It prefers this family's pieces, and takes no other's while it has a choice."""
    shuttles: bool = False
    turns_tables: bool = True
    gate: Gate = Gate.WEIGHS
    seed: int = 0
    """For what it leaves to chance."""
