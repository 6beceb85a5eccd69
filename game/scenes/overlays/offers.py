"""The buttons that a host puts on a shared screen."""

from typing import NamedTuple

from game.ui.input.controls import OnPress
from game.ui.widgets.buttons import Kind


class Offer(NamedTuple):
    key: str
    label: str
    on_press: OnPress
    kind: Kind = "secondary"
