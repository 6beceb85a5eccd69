"""Audits a screen at its wordiest: in the pseudo-language, with large text, in a small and a large window."""

import pygame

from game.text.catalogue import translated
from tests.text.pseudo_language import PseudoLanguage

SIZES = ((1024, 768), (1920, 1080))


def wordy():
    """Build a scene inside `with wordy():` if it translates anything before it is drawn."""
    return translated(PseudoLanguage())


def wordy_faults(app, text_scale=None):
    """What could not be read on the screen that is up. Contrast is judged in the small window alone."""
    surface, large, faults = app.canvas.surface, app.context.settings.text_scale, []
    with wordy():
        app.context.change_settings(text_scale=150)
        app.step([], 0)
        for size in SIZES:
            app.draw_on(pygame.Surface(size, depth=32))
            with app.canvas.text_scaled(text_scale or app.canvas.text_scale):
                faults += [f"{size}: {fault}" for fault in app.text_faults(painted=size == SIZES[0])]
    app.context.change_settings(text_scale=large)
    app.draw_on(surface)
    app.step([], 0)
    return faults
