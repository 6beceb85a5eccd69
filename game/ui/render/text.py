"""Measures, wraps and renders all text, in pixels."""

import re
import unicodedata
from functools import lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

import font_fjallaone  # type: ignore[import-untyped]
import font_source_sans_pro  # type: ignore[import-untyped]
import pygame

from game.ui.render.sprites import sprite
from game.ui.theme import CREAM, SMALLEST_TEXT, Colour, Face, Style

Align = Literal["left", "centre", "right"]
VAlign = Literal["top", "middle", "bottom"]
SHARE = {"left": 0.0, "top": 0.0, "centre": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}

# By name: the package's own list is a glob of its path, which is empty under a folder such as "Games [2026]".
_SOURCE_SANS = Path(font_source_sans_pro.font_directory)
_FILES = {
    "heading": Path(font_fjallaone.font_directory, "FjallaOne-Regular.ttf"),
    "regular": _SOURCE_SANS / "SourceSansPro-Regular.ttf",
    "semibold": _SOURCE_SANS / "SourceSansPro-Semibold.ttf",
    "italic": _SOURCE_SANS / "SourceSansPro-It.ttf",
}
NUMERAL_FONT = _SOURCE_SANS / "SourceSansPro-Bold.ttf"
_STAND_INS: dict[Face, Face] = {"heading": "semibold", "italic": "regular"}
_UNASSIGNED = "\u0378"
_TAILS_AND_ACCENTS = re.compile(r"[gjpqyQ,;()\u00c0-\u00d6\u00d8-\u04ff]")


class _Spacing(NamedTuple):
    """As multiples of the type size."""

    line: float
    leading: float
    baseline: float


# By whether the face is the heading's, and whether the text is enlarged: that is set closer.
_SPACINGS = {
    (False, False): _Spacing(1.15, 1.22, 0.9),
    (True, False): _Spacing(1.15, 1.22, 0.96),
    (False, True): _Spacing(1.0, 1.08, 0.78),
    (True, True): _Spacing(1.0, 1.08, 0.91),
}


class Block(NamedTuple):
    """Text broken into lines. `cut` says that some of it was left out, and `split` that a word broke."""

    lines: tuple[str, ...]
    face: Face
    pixels: int
    width: int
    height: int
    cut: bool
    split: bool
    spacing: _Spacing


@lru_cache(maxsize=96)
def _font(face: Face, pixels: int) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(_FILES[face], pixels)


@lru_cache(maxsize=4096)
def _has_glyph(face: Face, letter: str) -> bool:
    # A missing letter is reported with the measurements of the font's empty box.
    found, missing = _font(face, 200).metrics(letter + _UNASSIGNED)
    return found is not None and found != missing


def missing_letters(text: str) -> str:
    """Those that would be drawn as an empty box, each once."""
    return "".join(
        c for c in dict.fromkeys(_printable(text)) if not (c.isspace() or _has_glyph("regular", c))
    )


@lru_cache(maxsize=1024)
def _printable(text: str) -> str:
    spaced = unicodedata.normalize("NFC", text).replace("\t", " ")
    return "".join(c for c in spaced if c == "\n" or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))


def _wrap(text: str, font: pygame.Font, width: int) -> tuple[list[str], bool]:
    """The lines, and whether every word stayed whole."""
    lines, whole = [], True
    for paragraph in text.split("\n"):
        if font.size(paragraph)[0] <= width and not paragraph.startswith(" "):
            lines.append(paragraph)
            continue
        line = ""
        for word in paragraph.split(" "):
            longer = f"{line} {word}" if line else word
            if font.size(longer)[0] <= width:
                line = longer
                continue
            if line:
                lines.append(line)
            line = ""
            if font.size(word)[0] <= width:
                line = word
                continue
            whole = False
            for letter in word:
                if line and font.size(line + letter)[0] > width:
                    lines.append(line)
                    line = ""
                line += letter
        lines.append(line)
    return lines, whole


@lru_cache(maxsize=2048)
def fit(text: str, style: Style, across: float, down: float, scale: float, text_scale: float) -> Block:
    """Wrap text at the largest size that fits a box in units, from the style's own down to the smallest."""
    width, height = max(1, round(across * scale)), max(1, round(down * scale))
    text = _printable(text.upper() if style.upper else text)
    face = style.face
    if face in _STAND_INS and not all(_has_glyph(face, c) for c in set(text) if not c.isspace()):
        face = _STAND_INS[face]
    may_close_up = face != "heading" or not _TAILS_AND_ACCENTS.search(text)
    largest = max(SMALLEST_TEXT, round(style.size * text_scale))
    for size in range(largest, SMALLEST_TEXT - 1, -1):
        pixels = max(1, round(size * scale))
        spacing = _SPACINGS[face == "heading", may_close_up and size > max(style.size, SMALLEST_TEXT)]
        room = 1 + int((height + 1 - pixels * spacing.line) // (pixels * spacing.leading))
        if room < 1 and size > SMALLEST_TEXT:
            continue
        font = _font(face, pixels)
        lines, whole = _wrap(text, font, width)
        if whole and len(lines) <= room:
            break
    room = max(room, 1)
    cut = len(lines) > room
    if cut:
        last = lines[room - 1]
        while last and font.size(last + "…")[0] > width:
            last = last[:-1]
        lines[room - 1 :] = [last.rstrip() + "…"]
    tall = round(pixels * (spacing.line + spacing.leading * (len(lines) - 1)))
    wide = max(font.size(line)[0] for line in lines)
    return Block(tuple(lines), face, pixels, wide, tall, cut, not whole, spacing)


def headroom(block: Block) -> int:
    """The margin above and below a rendered block, for accents and tails."""
    return block.pixels // 3


@lru_cache(maxsize=512)
def inked(block: Block, align: Align) -> pygame.Rect:
    """The part of the rendered block that shows."""
    return render(block, CREAM, align).get_bounding_rect(64)


@sprite
def render(block: Block, colour: Colour, align: Align) -> pygame.Surface:
    font = _font(block.face, block.pixels)
    surface = pygame.Surface((block.width, block.height + 2 * headroom(block)), pygame.SRCALPHA)
    _, leading, baseline = block.spacing
    for index, line in enumerate(block.lines):
        width = font.size(line)[0]
        if width:
            top = headroom(block) + round(block.pixels * (baseline + leading * index)) - font.get_ascent()
            surface.blit(font.render(line, True, colour), ((block.width - width) * SHARE[align], top))
    return surface
