"""Finds the twists and prizes of an Action Roll that could never come into play."""

from collections.abc import Iterator

from game.content.happenings import ActionRoll
from game.effects import takes
from game.effects.stamps import suits_face
from game.effects.twists import Confiscate, Cramped, Stamped
from game.rules.dice import D6, Stamp
from game.text.catalogue import tr


def idle_parts(card: ActionRoll) -> Iterator[tuple[str, str]]:
    """Fields, each with its fault."""
    twist = card.twist
    if (
        isinstance(twist, Stamped)
        and twist.stamp is Stamp.PADDED
        and not suits_face(twist.stamp, D6, twist.face)
    ):
        yield "twist", tr("can do nothing: `padded` is for failures, and a {face} succeeds", face=twist.face)
    for place, prize in enumerate(card.prizes, 1):
        field, size = f"prizes[{place}].takes", takes.size(prize.takes)
        if isinstance(twist, Confiscate) and prize.takes in (
            str(twist.face),
            "6+" * (twist.face == D6.sides),
        ):
            yield field, tr("wants a {face}, and the twist confiscates them all", face=twist.face)
        if isinstance(twist, Cramped) and size >= twist.dice:
            yield (
                field,
                tr(
                    "wants {size} to spare, and the twist leaves room for {dice} in all",
                    size=size,
                    dice=twist.dice,
                ),
            )
