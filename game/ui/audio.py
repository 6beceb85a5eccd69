"""Effects and music. With no audio device, the game is silent."""

import logging
from typing import TYPE_CHECKING

import pygame

from game.paths import ASSETS
from game.ui.cue import Cue

if TYPE_CHECKING:
    from game.ui.music import Player

log = logging.getLogger(__name__)

_CHANNELS = 48


def _gain(level: int) -> float:
    """Squared, so that each of the ten steps sounds about as large as the last."""
    return (level / 10) ** 2


class Audio:
    """Silent until it is opened."""

    def __init__(self) -> None:
        self._player: Player | None = None
        self._effects = self._music = 1.0
        self._sounds: dict[str, pygame.mixer.Sound | None] = {}
        self._this_frame: set[str] = set()
        self.cue: Cue | None = None

    def open(self) -> None:
        from game.ui.music import RATE, Player  # The title need not wait for the decoder.

        try:
            # Always mix in one format, and let SDL suit the device: panning means something else on 5.1.
            pygame.mixer.init(RATE, size=-16, channels=2, buffer=1024, allowedchanges=0)
        except pygame.error as error:
            log.info("Playing without sound: %s", error)
            return
        pygame.mixer.set_num_channels(_CHANNELS)
        pygame.mixer.set_reserved(1)
        self._player = Player(pygame.mixer.Channel(0), self.cue, self._music)
        pygame.register_quit(self.close)

    def close(self) -> None:
        """The music's thread must end before the mixer does."""
        if self._player:
            self._player.stop()
            self._player = None

    def set_volumes(self, music: int, effects: int) -> None:
        """Each from 0 to 10."""
        self._music, self._effects = _gain(music), _gain(effects)
        if self._player:
            self._player.volume = self._music

    def next_frame(self) -> None:
        self._this_frame.clear()

    def play(self, name: str, volume: float = 1, pan: float = 0) -> None:
        """`pan` runs from −1 (left) to 1. A sound plays once a frame, so that skipping makes no din."""
        if not self._player or name in self._this_frame:
            return
        self._this_frame.add(name)
        if sound := self._sound(name):
            sound.set_volume(self._effects)
            if channel := sound.play():
                channel.set_volume(volume * min(1, 1 - pan), volume * min(1, 1 + pan))

    def music(self, cue: Cue | None) -> None:
        """Fade to a theme or a tension. None is silence."""
        self.cue = cue
        if self._player:
            self._player.cue = cue

    def _sound(self, name: str) -> pygame.mixer.Sound | None:
        if name not in self._sounds:
            try:
                self._sounds[name] = pygame.mixer.Sound(ASSETS / "sounds" / f"{name}.ogg")
            except (pygame.error, OSError) as error:
                log.warning("Cannot play the sound %s: %s", name, error)
                self._sounds[name] = None
        return self._sounds[name]
