import random

import pygame
import pytest

from game.app import App
from game.saves.store import Store
from game.scenes.base import Scene
from game.text.catalogue import tr, tr_n
from game.ui import Canvas, theme
from game.ui.input.inputs import Inputs
from game.ui.layout import (
    SCREEN,
    Align,
    Card,
    Column,
    Custom,
    Fit,
    Grid,
    Panel,
    Row,
    Spacer,
    Table,
    Text,
    Wrap,
)
from game.ui.render.audit import text_faults
from game.ui.widgets import Button, OptionRow, SliderRow, Stepper, Tabs, Tile, ToggleRow
from tests.scenes.wordy import wordy, wordy_faults
from tests.text.pseudo_language import lengthened

PROSE = "It is nine feet of nostril on a lead, and it has stopped dead outside the locker."


def blank(size=(1280, 720)):
    canvas = Canvas(pygame.Surface(size), Inputs())
    canvas.painting, canvas.audit = False, []
    return canvas


class Boxes(list):
    def leaf(self, **sizing):
        return Custom(lambda canvas, box: self.append(tuple(box)), **sizing)


def test_spare_room_is_shared_by_weight():
    got = Boxes()
    Row(got.leaf(width=80), None, got.leaf(grow=1), got.leaf(grow=3), gap=10).draw(blank(), (0, 0, 500, 40))
    assert got == [(0, 0, 80, 40), (90, 0, 100, 40), (200, 0, 300, 40)]


def test_a_spacer_pushes_and_a_column_aligns():
    got = Boxes()
    Column(Spacer(), got.leaf(width=20, height=30), align="end").draw(blank(), (0, 0, 100, 200))
    assert got == [(80, 170, 20, 30)]


def test_a_full_row_wraps():
    got = Boxes()
    Wrap(*(got.leaf(width=40, height=10) for _ in range(3)), gap=5).draw(blank(), (0, 0, 90, 100))
    assert [box[:2] for box in got] == [(0, 0), (45, 0), (0, 15)]


def test_the_columns_of_a_table_line_up():
    got = Boxes()
    cells = [[got.leaf(width=wide, height=10), got.leaf(grow=1)] for wide in (30, 70)]
    Table(cells, gap=10, row_gap=0).draw(blank(), (0, 0, 200, 100))
    assert got[1::2] == [(80, 0, 120, 10), (80, 10, 120, 10)]


def test_a_panel_grows_with_its_text():
    canvas = blank()
    wide, narrow = (Panel(Text(PROSE)).measure(canvas, width).height for width in (900, 250))
    with canvas.text_scaled(1.5):
        assert wide < narrow < Panel(Text(PROSE)).measure(canvas, 250).height


def test_text_shrinks_only_when_it_must_and_only_inside_a_fit():
    def heights(room):
        canvas = blank()
        canvas.text_scale = 1.5
        Column(Text("Above"), Fit(Text(PROSE), grow=1)).draw(canvas, (0, 0, 300, room))
        assert text_faults(canvas.audit, canvas.bounds) == []
        return [piece.ink.h for piece in canvas.audit]

    assert heights(700) == heights(300)
    assert heights(110)[0] == heights(700)[0]
    assert heights(110)[1] < heights(700)[1]


def test_what_cannot_fit_is_caught_by_the_audit():
    canvas = blank()
    Column(Text(PROSE), Text(PROSE)).draw(canvas, (0, 0, 200, 60))
    assert any("does not fit" in fault for fault in text_faults(canvas.audit, canvas.bounds))


def any_tree(chance, depth):
    grow = chance.choice((0, 0, 1, 2))
    if not depth:
        return Text(" ".join(PROSE.split()[: chance.randint(1, 12)]), grow=grow)
    children = [any_tree(chance, chance.randrange(depth)) for _ in range(chance.randint(1, 3))]
    kind = chance.choice((Row, Column, Wrap, Grid, Table, Panel))
    if kind in (Row, Column, Wrap):
        return kind(*children, gap=7, align=chance.choice(("start", "centre", "stretch")), grow=grow)
    return (
        Grid(children, 2, gap=5)
        if kind is Grid
        else Table([children])
        if kind is Table
        else Panel(children[0])
    )


@pytest.mark.parametrize("size", [(1024, 768), (1920, 1080)])
def test_any_tree_is_readable_in_the_room_that_it_asked_for(size):
    for seed in range(150):
        canvas, chance = blank(size), random.Random(seed)
        tree = any_tree(chance, 3)
        width = tree.least_width(canvas) + chance.uniform(0, 500)
        box = pygame.FRect((0, 0), tree.measure(canvas, width))
        tree.place(canvas, box)
        assert text_faults(canvas.audit, box.inflate(6, 6)) == [], seed


def test_the_pseudo_language_is_longer_and_keeps_its_blanks():
    assert len(lengthened(PROSE)) == round(len(PROSE) * 1.4)
    with wordy():
        assert tr_n("{n} coin for {name}", "{n} coins for {name}", 2, name="Ada") == "2 coinscoi forf Ada"


class Sampler(Scene):
    def draw(self, canvas):
        speeds = {"slow": tr("Leisurely"), "fast": tr("Fast"), "now": tr("Instantaneous")}
        body = Column(
            Tabs("tab", speeds, "slow", print),
            ToggleRow("toggle", tr("Reduce the motion of everything"), False, print),
            SliderRow("slider", tr("Music"), 10, print),
            OptionRow("option", tr("Speed of animation"), speeds, "fast", print),
            Tile("tile", Text(tr(PROSE)), print),
            Row(
                Stepper("n", 3, 0, 9, print, theme.INK),
                Spacer(),
                Button("go", tr("Set course"), print, "brass", "tick"),
            ),
            Text(tr(PROSE), theme.FLAVOUR, theme.INK),
            gap=8,
        )
        Align(Card(body, width=900)).draw(canvas, SCREEN)


@pytest.mark.parametrize("text_scale", [None, 1.5])
def test_every_widget_holds_long_large_words(text_scale):
    assert wordy_faults(App(Store(None), Sampler), text_scale) == []
