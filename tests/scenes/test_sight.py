"""Larger text, high contrast and the marks that stand in for colour, measured on every screen."""

import pygame
import pytest

from game.ui import Rect, theme, widgets
from game.ui.render.audit import HIGH_CONTRAST, contrast
from tests.scenes.tour import SCREENS, growth, visit
from tests.scenes.wordy import wordy, wordy_faults

FULL = 1.44
"""Type comes in whole sizes, so 150% of 17 or 19 is a little more or less."""
DENSE = {"port": 0.5}
"""Half of the port's cards go to a second page, and its smallest tags have no room to grow."""


def share_at_full_size(pieces):
    words = [(len(text.split()), times) for text, times in pieces]
    return sum(count for count, times in words if times >= FULL) / sum(count for count, _ in words)


def test_most_words_on_every_screen_are_half_as_tall_again_at_150():
    pieces = {name: growth(visit(name)) for name in SCREENS}
    shares = {name: share_at_full_size(own) for name, own in pieces.items()}
    assert {name: share for name, share in shares.items() if share < DENSE.get(name, 0.6)} == {}
    everything = [piece for own in pieces.values() for piece in own]
    assert share_at_full_size(everything) > 0.8
    assert [text for text, times in everything if 0 < times < 1] == []


def test_a_tip_grows_in_full():
    app = visit("port")
    spot = app.canvas.px(app.scene.controls["renown"].rect.center)
    app.step([pygame.Event(pygame.MOUSEMOTION, pos=spot, rel=(40, 40), buttons=(0, 0, 0))], 0)
    app.step([], 1)
    sizes = []
    for scale in (1, 1.5):
        app.canvas.text_scale = scale
        sizes.append(next(piece.size for piece in app.audit() if piece.text == "Renown"))
    assert sizes[1] / sizes[0] >= FULL


def test_every_word_has_seven_to_one_in_high_contrast_and_nothing_is_cut_at_125():
    for name in SCREENS:
        app = visit(name, (1024, 768), high_contrast=True, text_scale=125)
        assert min(contrast(piece.colour, piece.behind) for piece in app.audit()) >= HIGH_CONTRAST, name
        assert app.text_faults(painted=False) == [], name


@pytest.mark.slow
@pytest.mark.parametrize("name", SCREENS)
def test_every_screen_holds_a_wordier_language_at_150(name):
    with wordy():
        assert wordy_faults(visit(name)) == []


def test_what_is_kept_between_frames_follows_the_contrast():
    app = visit("encounter")
    for _ in range(8):
        app.paint()
    app.context.change_settings(high_contrast=True)
    app.step([], 0)
    for _ in range(8):
        kept = pygame.surfarray.array3d(app.paint()).astype(int)
    app.audit()
    assert (abs(kept - pygame.surfarray.array3d(app.canvas.surface)) > 40).mean() < 0.002


@pytest.mark.parametrize("high_contrast", [False, True])
def test_a_disabled_button_is_told_by_its_broken_outline(high_contrast):
    canvas = visit("title", high_contrast=high_contrast).canvas
    canvas.painting = True

    def shades_along_the_top(enabled):
        canvas.surface.fill(theme.INK)
        widgets.button(canvas, enabled, Rect(100, 100, 200, 50), "", print, "quiet", enabled=enabled)
        return {canvas.surface.get_at((x, 100)).grayscale().r for x in range(120, 280)}

    assert len(shades_along_the_top(True)) == 1
    assert max(shades := shades_along_the_top(False)) - min(shades) > 50
