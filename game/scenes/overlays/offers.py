"""The buttons that a host puts on a shared screen."""

from typing import NamedTuple

from game.ui import Action
from game.ui.input.controls import OnPress
from game.ui.layout import Node
from game.ui.widgets import Button
from game.ui.widgets.buttons import Kind


class Offer(NamedTuple):
    key: str
    label: str
    on_press: OnPress
    kind: Kind = "secondary"


def language_button(offer: Offer | None) -> Node | None:
    if offer is None:
        return None
    return Button(offer.key, offer.label, offer.on_press, icon="globe", hotkey=Action.LOG)
