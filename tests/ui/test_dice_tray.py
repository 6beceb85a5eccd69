"""The tray shows what was decided, when it should, at any scale."""

import numpy as np
import pygame
import pytest

from game.ui.dice import Die, Tray
from game.ui.render.frame_budget import frame_budget

WHITE, BLACK = (240, 240, 240), (0, 0, 0)
RECT = (100, 100, 812, 330)


def die(face, sides=6, **extras):
    return Die(sides, face, WHITE, BLACK, **extras)


def thrown(dice, split=False):
    tray = Tray(RECT, split)
    tray.throw(dice, 5)
    tray.skip()
    return tray


def picture(tray, scale=1.0):
    surface = pygame.Surface((1000 * scale, 540 * scale), depth=32)
    tray.draw_felt(surface, scale, (0, 0))
    tray.draw(surface, scale, (0, 0))
    return surface


def pixels(tray):
    return pygame.image.tobytes(picture(tray), "RGB")


def patch(tray, index, scale=1.0):
    x, y, radius = (length * scale for length in tray.spot(index))
    return picture(tray, scale).subsurface(x - radius, y - radius, 2 * radius, 2 * radius)


def ink(surface):
    return pygame.mask.from_threshold(surface, BLACK, (9, 9, 9))


def brightness(surface):
    return pygame.surfarray.array3d(surface).mean()


@pytest.mark.parametrize("face", range(1, 7))
def test_a_cube_shows_as_many_full_pips_as_its_face(face):
    tray = thrown([die(face)])
    assert tray.top_faces() == [face]
    assert len(ink(patch(tray, 0)).connected_components(20)) == face


@pytest.mark.parametrize(
    ("face", "pieces", "holes"),
    [
        (1, 1, 0),
        (2, 1, 0),
        (3, 1, 0),
        (4, 1, 1),
        (5, 1, 0),
        (6, 2, 1),
        (7, 1, 0),
        (8, 1, 2),
        (9, 2, 1),
        (10, 2, 1),
    ],
)
def test_a_d10_shows_one_full_numeral_with_six_and_nine_underlined(face, pieces, holes):
    tray = thrown([die(face, 10)])
    assert tray.top_faces() == [face]
    numeral = ink(patch(tray, 0, 2))
    assert len(numeral.connected_components(20)) == pieces
    numeral.invert()
    assert len(numeral.connected_components(20)) == holes + 1


def test_dice_that_land_in_a_frame_with_no_time_left_are_finished_in_later_frames():
    def landed():
        tray = Tray((20, 20, 700, 300))
        tray.throw([Die(10, face, (60, 190, 170), (0, 0, 0)) for face in range(1, 11)], 1)
        tray.skip()
        return tray

    def picture(tray):
        surface = pygame.Surface((740, 340), depth=32)
        tray.draw(surface, 1, (0, 0))
        tray.update(0)
        return surface.get_buffer().raw

    tray, pictures = landed(), []
    with frame_budget.until(-1):
        while tray.moving:
            pictures.append(picture(tray))
    assert len(pictures) == 10
    assert pictures[0] != pictures[-1] == picture(landed())


def test_the_waiting_pool_gives_no_face_away():
    trays = [Tray(RECT, False), Tray(RECT, False)]
    for tray, face in zip(trays, (1, 6), strict=True):
        tray.lay_out([die(face), die(face, 10)])
        tray.update(1)
    assert pixels(trays[0]) == pixels(trays[1]) != pixels(Tray(RECT, False))
    assert ink(picture(trays[0]).subsurface(RECT).subsurface(20, 20, 770, 290)).count() == 0
    assert trays[0].top_faces() == []


@pytest.mark.parametrize(("count", "split"), [(1, False), (30, False), (7, True), (20, True)])
def test_the_waiting_pool_fits_the_tray(count, split):
    tray = Tray(RECT, split)
    tray.lay_out([die(1, half=index % 2) for index in range(count)])
    spots = [tray.spot(index) for index in range(count)]
    for index, (x, y, radius) in enumerate(spots):
        assert tray.rect.contains(x - radius, y - radius, 2 * radius, 2 * radius)
        assert all(np.hypot(x - other[0], y - other[1]) >= 2 * radius for other in spots[:index])
        assert not split or (x > tray.rect.centerx) == index % 2


def test_the_pool_moves_only_when_it_changes():
    tray = Tray(RECT, False)
    for count in (2, 9, 1):
        tray.lay_out([die(1)] * count)
        for _ in range(12):
            tray.update(0.05)
            picture(tray)
            assert tray.resting
        tray.lay_out([die(2)] * count)
        assert not tray.moving
    tray.lay_out([])
    assert tray.moving


def test_a_throw_survives_changes_of_scale_and_ends_as_a_skipped_one():
    dice = [die(index % 10 + 1, 10, half=index % 2) for index in range(20)]
    tray = Tray(RECT, True)
    tray.lay_out(dice)
    tray.throw(dice, 5)
    impacts = []
    for frame in range(26):
        impacts += tray.update(0.05)
        picture(tray, (0.6, 1.25)[frame % 2])
    assert tray.resting and not tray.moving and impacts
    assert pixels(tray) == pixels(thrown(dice, split=True))


def test_a_stall_ends_the_throw_without_a_burst_of_sound():
    tray = Tray(RECT, False)
    tray.throw([die(3), die(5)], 5)
    assert not tray.resting
    assert tray.update(10) == []
    assert tray.resting and tray.moving, "the last pose has yet to be drawn"
    assert pixels(tray) == pixels(thrown([die(3), die(5)]))
    assert not tray.moving


def test_a_tray_that_is_never_drawn_stops_asking():
    tray = thrown([die(3)])
    tray.update(0.01)
    tray.update(0.01)
    assert not tray.moving


def test_a_trick_changes_only_the_named_dice():
    tray = thrown([die(1), die(2), die(3)])
    spots = [tray.spot(index) for index in range(3)]
    tray.hide(0)
    tray.change({0: 6})
    assert not tray.resting
    assert [impact.kind for _ in range(7) for impact in tray.update(0.1)] == ["table"]
    assert tray.resting and tray.top_faces() == [6, 2, 3]
    assert [tray.spot(index) for index in range(3)] == spots
    assert len(ink(patch(tray, 0)).connected_components(20)) == 6


def test_dice_can_be_dimmed_hidden_and_drawn_elsewhere():
    tray = thrown([die(4)])
    x, y, _ = tray.spot(0)
    bright = picture(tray).get_at((x, y)).r
    tray.dim(0, 1)
    assert tray.moving and picture(tray).get_at((x, y)).r < bright / 2
    tray.dim(0, 0)
    tray.hide(0)
    assert pixels(tray) == pixels(Tray(RECT, False))
    seen = []
    for size, alpha in [(1.4, 255), (1, 255), (1, 100), (0.001, 255), (0, 255)]:
        surface = pygame.Surface((200, 200), depth=32)
        tray.draw_die(surface, 1, (0, 0), 0, (100, 100), size, alpha)
        seen.append(brightness(surface))
    assert seen[0] > seen[1] > seen[2] > seen[3] == seen[4] == 0


def test_an_empty_throw_is_over_at_once():
    tray = thrown([die(2)])
    tray.throw([], 1)
    assert tray.resting and tray.top_faces() == []


def test_clearing_leaves_bare_felt():
    tray = thrown([die(2)])
    tray.clear()
    assert pixels(tray) == pixels(Tray(RECT, False))


@pytest.mark.parametrize("kind", ["svg", "png"])
def test_a_cargo_die_bears_its_emblem_beside_its_value(tmp_path, kind):
    ring = tmp_path / "кольцо.svg"
    ring.write_text(
        '<svg width="9" height="9"><circle cx="4.5" cy="4.5" r="3" fill="none" stroke="red"/></svg>'
    )
    emblem = ring.with_suffix(f".{kind}")
    if kind == "png":
        pygame.image.save(pygame.image.load_sized_svg(ring, (64, 64)), emblem)
    marks = ink(patch(thrown([die(3, emblem=emblem)]), 0, 2))
    assert len(marks.connected_components(20)) == 2
    marks.invert()
    assert len(marks.connected_components(20)) == 2, "the ring keeps its hole"


def test_an_unreadable_emblem_is_named_and_the_die_still_shows(tmp_path, caplog):
    broken = tmp_path / "broken.png"
    broken.write_text("not a picture")
    assert pixels(thrown([die(3, emblem=broken)])) == pixels(thrown([die(3)]))
    assert "broken.png" in caplog.text


def test_an_empty_emblem_leaves_a_plain_die(tmp_path):
    pygame.image.save(pygame.Surface((8, 8), pygame.SRCALPHA), empty := tmp_path / "empty.png")
    assert pixels(thrown([die(3, emblem=empty)])) == pixels(thrown([die(3)]))


def test_other_dice_are_refused():
    with pytest.raises(ValueError, match="6 or 10 sides, not 8"):
        die(1, 8)
