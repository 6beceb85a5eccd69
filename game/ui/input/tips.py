"""Advice that only some devices can follow. It is empty for the rest."""

from game.text.catalogue import tr
from game.ui.input.actions import Device
from game.ui.input.inputs import Inputs


def flick_tip(inputs: Inputs) -> str:
    return tr("Or flick across the tray to throw.") if inputs.device.points else ""


def fullscreen_tip(inputs: Inputs) -> str:
    keyless = inputs.device in (Device.GAMEPAD, Device.TOUCH)
    return "" if keyless else tr("F11 or Alt+Enter does this from any screen.")
