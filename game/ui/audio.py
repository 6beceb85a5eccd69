"""Effects and music. With no audio device, the game is silent."""

import logging

import pygame

from game.paths import ASSETS

log = logging.getLogger(__name__)

_CHANNELS = 24


def _gain(level: int) -> float:
    """Squared, so that each of the ten steps sounds about as large as the last."""
    return (level / 10) ** 2


class Audio:
    """Silent until it is opened."""

    def __init__(self) -> None:
        self._open = False
        self._effects = self._music = 1.0
        self._sounds: dict[str, pygame.mixer.Sound | None] = {}
        self._this_frame: set[str] = set()
        self.theme: str | None = None

    def open(self) -> None:
        try:
            # Always mix in stereo, and let SDL suit the device: panning means something else on 5.1.
            pygame.mixer.init(
                44100, channels=2, buffer=512, allowedchanges=pygame.AUDIO_ALLOW_FREQUENCY_CHANGE
            )
        except pygame.error as error:
            log.info("Playing without sound: %s", error)
            return
        pygame.mixer.set_num_channels(_CHANNELS)
        self._open = True
        self._start_theme()

    def set_volumes(self, music: int, effects: int) -> None:
        """Each from 0 to 10."""
        self._music, self._effects = _gain(music), _gain(effects)
        if self._open:
            pygame.mixer.music.set_volume(self._music)

    def next_frame(self) -> None:
        self._this_frame.clear()

    def play(self, name: str, volume: float = 1, pan: float = 0) -> None:
        """`pan` runs from −1 (left) to 1. A sound plays once a frame, so that skipping makes no din."""
        if not self._open or name in self._this_frame:
            return
        self._this_frame.add(name)
        if (sound := self._sound(name)) and (channel := pygame.mixer.find_channel(True)):
            sound.set_volume(self._effects)
            channel.play(sound)
            channel.set_volume(volume * min(1, 1 - pan), volume * min(1, 1 + pan))

    def music(self, name: str | None) -> None:
        """Loop a theme, unless it is already playing. None is silence."""
        if name != self.theme:
            self.theme = name
            if self._open:
                self._start_theme()

    def _start_theme(self) -> None:
        pygame.mixer.music.stop()
        if self.theme:
            try:
                pygame.mixer.music.load(ASSETS / "music" / f"{self.theme}.ogg")
            except (pygame.error, OSError) as error:
                log.warning("Cannot play the theme %s: %s", self.theme, error)
                return
            pygame.mixer.music.set_volume(self._music)
            pygame.mixer.music.play(-1, fade_ms=600)

    def _sound(self, name: str) -> pygame.mixer.Sound | None:
        if name not in self._sounds:
            try:
                self._sounds[name] = pygame.mixer.Sound(ASSETS / "sounds" / f"{name}.ogg")
            except (pygame.error, OSError) as error:
                log.warning("Cannot play the sound %s: %s", name, error)
                self._sounds[name] = None
        return self._sounds[name]
