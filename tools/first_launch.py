"""Starts the game on a new data folder with no screen, begins a voyage, quits, and reads the save back."""

import os
import sys
import threading
import time
from contextlib import closing
from pathlib import Path

import pygame

from game import cli
from game.content.library import Library
from game.saves.store import Store
from game.saves.voyages import resume
from game.ui.input import gestures

_PRESSES, _SECONDS_APART = 200, 0.5


def _press_until_saved(folder: Path) -> None:
    for _ in range(_PRESSES):
        time.sleep(_SECONDS_APART)
        if (folder / "voyage.json").exists():
            break
        if pygame.display.get_init():
            for event in gestures.key("space"):
                pygame.event.post(event)
    pygame.event.post(pygame.Event(pygame.QUIT))


def main(folder: Path) -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", LANGUAGE="en")
    threading.Thread(target=_press_until_saved, args=(folder,), daemon=True).start()
    if status := cli.main(["--data-dir", str(folder)]):
        sys.exit(status)
    for report in folder.glob("reports/*.json"):
        sys.exit(f"The game met a fault: {report.read_text('utf-8')}")
    with closing(Store(folder)) as store:
        if not store.voyage.value:
            sys.exit(f"No voyage was saved. {' '.join(store.take_notices())}")
        resume(store.voyage.value, Library(None))
    print("Began a voyage, saved it and read it back.")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
