"""What a ship has been built into, and which pieces it is offered next."""

from collections.abc import Sequence
from typing import TypeVar

from game.content.cast import Perk, Recruit
from game.rules.chance import Stream
from game.voyage.view import View

P = TypeVar("P", Perk, Recruit)

_PULL = 2
"""How much likelier a piece is to be offered for each of its family aboard, up to `_MOST_PULL` of them."""
_MOST_PULL = 4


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
    """Different pieces by chance. The first leans towards the families aboard, so that a build can form."""
    aboard, stock = view.family_counts, [p for p in stock if p.id not in view.position.charter.locked]
    pull: dict[str, int] = {
        piece.id: max((min(_MOST_PULL, aboard[f]) for f in piece.families), default=0) for piece in stock
    }
    if not pull or count < 1:
        return ()
    first: str = chance.weighted({piece: (1 + _PULL) ** steps for piece, steps in pull.items()})
    return first, *chance.some([piece for piece in pull if piece != first], count - 1)
