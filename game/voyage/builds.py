"""What a ship has been built into, and which pieces it is offered next."""

from collections.abc import Sequence
from typing import TypeVar

from game.content.cast import Perk, Recruit
from game.rules.chance import Stream
from game.voyage.view import View

P = TypeVar("P", Perk, Recruit)


def by_family(view: View) -> list[Perk | Recruit]:
    """The largest family first, and those of none last. A piece of two goes with the larger."""
    order = [family for family, _ in view.family_counts.most_common()]
    return sorted(view.pieces, key=lambda piece: min(map(order.index, piece.families), default=len(order)))


def ship_name(view: View) -> str | None:
    """By its leading family. Which of that family's names it has follows from its other pieces."""
    family = view.leading_family
    return (
        family.ship_names[sum(len(piece.id) for piece in view.pieces) % len(family.ship_names)]
        if family
        else None
    )


def offer(view: View, stock: Sequence[P], count: int, chance: Stream) -> tuple[str, ...]:
    """Different pieces by chance, with one of each favoured family, so that a build can form."""
    left: dict[str, tuple[str, ...]] = {
        piece.id: piece.families for piece in stock if piece.id not in view.position.charter.locked
    }
    offered: list[str] = []
    for family in chance.some(_favoured(view), count):
        if kin := [piece for piece, families in left.items() if family in families]:
            offered.append(chance.pick(kin))
            del left[offered[-1]]
    return *offered, *chance.some(list(left), count - len(offered))


def _favoured(view: View) -> list[str]:
    """The largest family, and those of the latest perk, by which a ship can change its plan."""
    latest = next((kin for perk in reversed(view.ship.perks) if (kin := view.level.perks[perk].families)), ())
    largest = view.leading_family
    found = [largest.id] if largest else []
    return found + [family for family in latest if family not in found]
