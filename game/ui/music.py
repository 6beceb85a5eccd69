"""Streams the themes from disk and mixes their layers, a block at a time.

SDL streams only one file, and stops all sound while it decodes any other, so the mixing is done here.
"""

import logging
import threading
from pathlib import Path

import numpy as np
import pygame
import soundfile
from numpy.typing import NDArray

from game.paths import ASSETS
from game.ui.cue import Cue, Tension

log = logging.getLogger(__name__)

RATE = 44_100
BLOCK = RATE // 4
# Seconds. Tension comes quickly and ebbs slowly, so that it lasts from one happening to the next.
THEME_FADE, LAYER_IN, LAYER_OUT = 1.0, 0.75, 3.0
# A seek into an Ogg file's last page is inexact, and would put the layers out of step.
_LAST_PAGE = 3 * RATE

Samples = NDArray[np.float32]


class _Fader:
    def __init__(self, level: float) -> None:
        self.level = level

    def towards(self, goal: float, seconds: float) -> Samples:
        """Its level at each frame of the next block."""
        start, reach = self.level, BLOCK / RATE / seconds
        self.level = min(max(goal, start - reach), start + reach)
        return np.linspace(start, self.level, BLOCK, endpoint=False, dtype=np.float32)[:, None]


class _Theme:
    """Every layer is read at every block, heard or not, which keeps them in step."""

    def __init__(self, path: Path, place: int, tension: Tension) -> None:
        layers = [path / f"{step.name.lower()}.ogg" for step in Tension]
        files = [layers[0], *filter(Path.exists, layers[1:])] if path.is_dir() else [path]
        self._files = [soundfile.SoundFile(file) for file in files]
        if place < self._files[0].frames - _LAST_PAGE:
            for file in self._files:
                file.seek(place)
        self._layers = [_Fader(float(step <= tension)) for step in range(len(files))]
        self.fader, self.tension = _Fader(0), tension

    def block(self, wanted: bool) -> Samples:
        mixed = np.zeros((BLOCK, 2), np.float32)
        for step, (file, layer) in enumerate(zip(self._files, self._layers, strict=True)):
            heard = step <= self.tension
            mixed += _looped(file) * layer.towards(heard, LAYER_IN if heard else LAYER_OUT)
        # A quarter of a sine keeps the power steady between two themes.
        mixed *= np.sin(np.pi / 2 * self.fader.towards(wanted, THEME_FADE))
        return mixed

    def close(self) -> int:
        """Returns the frame that it had reached."""
        place = int(self._files[0].tell())
        for file in self._files:
            file.close()
        return place


def _looped(file: soundfile.SoundFile) -> Samples:
    block: Samples = file.read(BLOCK, "float32", always_2d=True)
    if len(block) < BLOCK:
        file.seek(0)
        block = np.vstack([block, file.read(BLOCK - len(block), "float32", always_2d=True, fill_value=0)])
    return block


class Mix:
    """The music as one stream. A theme that comes back takes up where it left off."""

    def __init__(self, volume: float) -> None:
        self._volume = _Fader(volume)
        self._playing: dict[Path, _Theme] = {}
        self._places: dict[Path, int] = {}
        self._broken: set[Path] = set()

    def block(self, cue: Cue | None, volume: float) -> NDArray[np.int16]:
        wanted = ASSETS / "music" / cue.theme if cue else None
        mixed = np.zeros((BLOCK, 2), np.float32)
        for path in {*self._playing, *([wanted] if wanted else [])} - self._broken:
            try:
                mixed += self._of_theme(path, cue if path == wanted else None)
            except (soundfile.SoundFileError, OSError, ValueError) as error:
                log.warning("Cannot play the theme %s: %s", path, error)
                self._broken.add(path)
                self._playing.pop(path, None)
        mixed *= self._volume.towards(volume, BLOCK / RATE)
        return (np.clip(mixed, -1, 1) * 32767).astype(np.int16)

    def _of_theme(self, path: Path, cue: Cue | None) -> Samples:
        if cue:
            if path not in self._playing:
                self._playing[path] = _Theme(path, self._places.get(path, 0), cue.tension)
            self._playing[path].tension = cue.tension
        theme = self._playing[path]
        block = theme.block(cue is not None)
        if not theme.fader.level:
            self._places[path] = self._playing.pop(path).close()
        return block


class Player:
    """A thread that keeps one block queued on a channel, so that no frame opens or decodes a file."""

    def __init__(self, channel: pygame.mixer.Channel, cue: Cue | None, volume: float) -> None:
        self.cue, self.volume = cue, volume
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._feed, args=(channel,), name="music", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        self._thread.join()

    def _feed(self, channel: pygame.mixer.Channel) -> None:
        mix = Mix(self.volume)
        while not self._stopping.wait(BLOCK / RATE / 6):
            if channel.get_queue() is None:
                channel.queue(pygame.mixer.Sound(buffer=mix.block(self.cue, self.volume).tobytes()))
