"""The icon as a bitmap, which PyInstaller turns into each system's own format."""

from pathlib import Path

import pygame

from game.paths import ASSETS


def write_icon(path: Path) -> Path:
    pygame.image.save(pygame.image.load_sized_svg(ASSETS / "icon.svg", (1024, 1024)), path)
    return path
