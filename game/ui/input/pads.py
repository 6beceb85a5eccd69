"""The gamepads that are plugged in, and which player each is for in a game for two."""

import logging

import pygame
from pygame._sdl2 import controller

log = logging.getLogger(__name__)


class Pads:
    def __init__(self) -> None:
        self._open: dict[int, controller.Controller] = {}
        self._seats: dict[int, int] = {}

    def __len__(self) -> int:
        return len(self._open)

    def plug(self, index: int) -> None:
        try:
            pad = controller.Controller(index)
            self._open[pad.as_joystick().get_instance_id()] = pad
        except pygame.error as error:
            log.warning("Cannot use the gamepad: %s", error)

    def unplug(self, pad: int) -> None:
        self._open.pop(pad, None)
        self._seats.pop(pad, None)

    def seat(self, pad: int) -> int:
        """A pad keeps its player until it is unplugged, so that another's arrival swaps nobody."""
        return self._seats.setdefault(pad, self._free_seat(pad))

    def serves(self, player: int) -> bool:
        """Whether pressing some pad now would move this player."""
        return any(self._seats.get(pad, self._free_seat(pad)) == player for pad in self._open)

    def _free_seat(self, pad: int) -> int:
        taken = self._seats.values()
        # A lone pad is the second player's, which leaves the keyboard to the first.
        first = len(self._open) > 1 and 0 not in taken and (1 in taken or pad == min(self._open))
        return 0 if first else 1


def unknown_pad(index: int) -> str | None:
    """The name of a joystick whose buttons SDL has no mapping for."""
    try:
        return None if controller.is_controller(index) else pygame.Joystick(index).get_name()
    except pygame.error as error:
        log.warning("Cannot use the joystick: %s", error)
        return None
