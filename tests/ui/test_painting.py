import threading

import pygame
import pytest

from game.paths import ASSETS
from game.ui import theme, widgets
from game.ui.render import pictures, shapes, space
from game.ui.render.audit import contrast, text_faults
from game.ui.render.frame_budget import SpentError, frame_budget
from game.ui.render.painter import Painter
from game.ui.render.sprites import SpriteCache
from game.ui.render.text import fit


def audited(size=(1280, 720)):
    painter = Painter(pygame.Surface(size, depth=32))
    painter.audit = []
    return painter


def faults(painter):
    return text_faults(painter.audit, painter.bounds)


@pytest.mark.parametrize(
    ("fill", "alpha", "shadow"), [(theme.CREAM, 255, 0), (theme.INK, 200, 21), (None, 255, 0), (None, 255, 9)]
)
@pytest.mark.parametrize("box", [(30, 25, 703, 251), (-70, -60, 703, 251), (9, 9, 403, 351)])
def test_a_large_box_put_together_from_its_edges_is_the_whole_box(fill, alpha, shadow, box):
    area, look = pygame.Rect(box), (21, fill, theme.BRASS, 4.5, alpha, shadow)
    pieced, whole = (pygame.Surface((780, 400), depth=32) for _ in range(2))
    for surface in (pieced, whole):
        surface.fill(theme.TEAL)
    shapes.draw_box(pieced, area, *look)
    whole.blit(shapes.rounded_box(area.size, *look), area.move(-shadow, -shadow))
    assert abs(pygame.surfarray.array3d(pieced).astype(int) - pygame.surfarray.array3d(whole)).max() <= 1


def test_the_audit_finds_clipped_overlapping_faint_and_stray_text():
    painter = audited()
    painter.text("Sound", (0, 0, 200, 30))
    assert faults(painter) == []
    painter.text("Far too many words for so small a box", (0, 100, 90, 24))
    painter.text("Over", (46, 4, 200, 30))
    painter.text("Faint", (0, 200, 200, 30), colour=theme.SLATE)
    painter.text("Stray", (1270, 300, 200, 30))
    found = faults(painter)
    assert len(found) == 4
    for fault, words in zip(found, ["does not fit", "contrast", "runs off", "overlaps"], strict=True):
        assert words in fault


def test_large_text_grows_and_steps_down_only_as_far_as_it_must():
    def pixels(width, large):
        return fit("Brandy and tea", theme.BODY, width, 30, 1.0, 1.25 if large else 1).pixels

    assert (pixels(400, False), pixels(400, True)) == (19, 24)
    assert 17 < pixels(128, True) < 24
    assert pixels(30, True) == theme.SMALLEST_TEXT


@pytest.mark.parametrize(
    ("style", "stand_in"), [(theme.HEADING, "semibold"), (theme.FLAVOUR, "regular"), (theme.BODY, "regular")]
)
def test_cyrillic_is_set_in_a_face_that_has_it(style, stand_in):
    assert fit("Жанна", style, 400, 60, 1.0, 1).face == stand_in
    assert fit("Zoë −2 × “3” · 4%", style, 400, 60, 1.0, 1).face == style.face


@pytest.mark.parametrize(
    ("text", "lines"),
    [("a\0b", ("ab",)), ("\u200b", ("",)), ("\xad\nx", ("", "x")), ("\ud800{0}%s", ("{0}%s",))],
)
def test_unprintable_characters_are_left_out(text, lines):
    audited().text(text, (0, 0, 200, 60))
    assert fit(text, theme.BODY, 200, 60, 1.0, 1).lines == lines


def test_the_text_colours_read_on_their_grounds():
    for ink in (theme.DARK_BRASS, theme.DARK_TEAL, theme.DARK_CORAL, theme.SLATE):
        assert min(contrast(ink, [theme.CREAM, theme.SAND])) >= 4.5
    for ink in (theme.BRASS, theme.TEAL, theme.CORAL, theme.MIST):
        assert min(contrast(ink, [theme.INK, theme.NIGHT])) >= 4.5


def test_a_chance_is_never_rounded_to_a_certainty():
    assert [widgets.percent(p) for p in (0, 0.001, 0.5, 0.999, 1)] == ["0%", "<1%", "50%", ">99%", "100%"]


@pytest.mark.parametrize("size", [(1024, 768), (1720, 720)])
def test_sky_and_bars_reach_the_edges_of_any_window(size):
    painter = audited(size)
    painter.sky(1)
    widgets.hud_bar(painter, "top", 54)
    rule = painter.px((0, 53.5))[1]
    assert [painter.surface.get_at((x, rule))[:3] for x in (0, size[0] - 1)] == [theme.SLATE] * 2
    assert painter.surface.get_at((0, size[1] - 1))[:3] != (0, 0, 0)


def test_a_seed_always_gives_the_same_sky():
    def pixels(seed):
        space.sky.cache_clear()
        return pygame.image.tobytes(space.sky((160, 90), 0.5, seed, theme.NEBULA), "RGB")

    assert pixels("a") == pixels("a") != pixels("b")


def test_a_png_is_fitted_flipped_and_tinted(tmp_path):
    picture = pygame.Surface((20, 10), pygame.SRCALPHA)
    picture.fill(theme.WHITE, (0, 0, 10, 10))
    pygame.image.save(picture, tmp_path / "корабль 1.png")
    painter = audited()
    painter.picture(tmp_path / "корабль 1.png", (0, 0, 100, 100), theme.TEAL, flip=True)
    assert painter.surface.get_at((80, 50))[:3] == pytest.approx(theme.TEAL, abs=3)
    assert [painter.surface.get_at(at)[:3] for at in ((20, 50), (80, 10))] == [(0, 0, 0)] * 2


@pytest.mark.parametrize("name", ["broken.svg", "broken.png", "missing.svg", "missing.png"])
def test_a_bad_picture_is_named_and_shown_as_a_frame(tmp_path, caplog, name):
    if "broken" in name:
        (tmp_path / name).write_text("<svg")
    painter = audited()
    painter.picture(tmp_path / name, (0, 0, 64, 64))
    assert name in caplog.text
    assert painter.surface.get_at((32, 1))[:3] == theme.MIST


def test_the_sprite_cache_keeps_what_is_used_and_drops_the_rest():
    made = []

    @SpriteCache(200_000)
    def square(name):
        made.append(name)
        return pygame.Surface((100, 100))

    for name in [*range(30), 0]:
        square("often")
        square(name)
    assert (made.count("often"), made.count(0)) == (1, 2)


def test_a_frame_out_of_time_does_not_wait_for_a_large_picture(monkeypatch):
    path, size, go_ahead = ASSETS / "logo.svg", (1111, 333), threading.Event()
    load = pygame.image.load_sized_svg
    monkeypatch.setattr(pygame.image, "load_sized_svg", lambda *asked: go_ahead.wait() and load(*asked))
    try:
        with frame_budget.until(1e-9, strict=True), pytest.raises(SpentError):
            pictures.picture(path, size, None, False, 0)
    finally:
        go_ahead.set()
    assert pictures.picture(path, size, None, False, 0).size == load(path, size).size


def test_a_word_that_would_have_to_be_broken_does_not_fit():
    painter = Painter(pygame.Surface((1280, 720)))
    assert painter.fits("Car go", theme.LABEL, (0, 0, 36, 80))
    assert not painter.fits("Cargo", theme.LABEL, (0, 0, 36, 80))
