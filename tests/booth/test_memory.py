"""What would otherwise pile up over a day. The soak shows the sum, but takes minutes."""

import gc
import platform
import weakref

import psutil
import pygame
import pytest

from game.ui import theme
from game.ui.dice import Die, draw_face_strip, draw_still_die, painter
from game.ui.render.sprites import sprite
from tests.booth.hall import Hall


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="Only glibc is asked to trim its heap.")
def test_the_gaps_between_pictures_go_back_to_the_system_when_a_visitor_leaves(tmp_path):
    hall = Hall(tmp_path, idle_seconds=15)
    hall.wake()
    size = 100_000
    pictures = [b"x" * size for _ in range(1000)]
    del pictures[::2]
    before = psutil.Process().memory_info().rss
    hall.wait(26)
    assert hall.stand.attracting
    assert before - psutil.Process().memory_info().rss > size * len(pictures) / 2


def test_face_strips_are_kept_within_the_budget_for_sprites():
    tiles = []

    class Watched(pygame.Surface):
        def blit(self, tile, _):
            tiles.append(weakref.ref(tile))

    draw_face_strip(Watched((9, 9)), 1, (0, 0), Die(6, 1, theme.TEAL, theme.INK), (0, 0, 300, 50), {5, 6})
    assert all(tile() for tile in tiles)
    sprite.clear()
    assert not any(tile() for tile in tiles)


def test_only_the_latest_dice_shown_outside_a_tray_keep_their_portraits(monkeypatch):
    portraits, render = [], painter._render

    def watched(*args):
        pairs = render(*args)
        portraits.extend(weakref.ref(body.image) for body, _ in pairs)
        return pairs

    monkeypatch.setattr(painter, "_render", watched)
    for red in range(60):
        draw_still_die(pygame.Surface((40, 40)), 1, (0, 0), Die(6, 1, (red, 1, 2), theme.INK), (20, 20), 9)
    gc.collect()
    assert [bool(portrait()) for portrait in portraits] == [False] * 12 + [True] * 48
