"""The widgets: functions that paint on a canvas and register their controls, and nodes for a layout."""

from game.ui.widgets.buttons import button, prompt, tile, tile_colours
from game.ui.widgets.displays import (
    bubble,
    card,
    crate,
    figure,
    hud_bar,
    panel,
    percent,
    pill,
    pips,
)
from game.ui.widgets.nodes import Button, OptionRow, Prompt, SliderRow, Stepper, Tabs, Tile, Tip, ToggleRow

__all__ = [
    "Button",
    "OptionRow",
    "Prompt",
    "SliderRow",
    "Stepper",
    "Tabs",
    "Tile",
    "Tip",
    "ToggleRow",
    "bubble",
    "button",
    "card",
    "crate",
    "figure",
    "hud_bar",
    "panel",
    "percent",
    "pill",
    "pips",
    "prompt",
    "tile",
    "tile_colours",
]
