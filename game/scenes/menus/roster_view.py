"""Where the parts of the full roster go."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.content.cast import HIGHEST_STARTING_STAT, Captain
from game.progress.standing import Standing
from game.scenes.menus import captain_parts, standing_view
from game.scenes.menus.captain_model import CaptainModel
from game.scenes.overlays.stats import STAT_TIP, stat_rows
from game.text.catalogue import tr
from game.ui import Key, theme
from game.ui.input.controls import FINGER, OnPress
from game.ui.layout import (
    Align,
    Card,
    Column,
    Divider,
    Fit,
    Grid,
    Layers,
    Node,
    Panel,
    Picture,
    Row,
    Spacer,
    Text,
)
from game.ui.widgets import Button, Stepper, Tile, Tip, tile_colours
from game.vocabulary.fields import Stat

IN_A_ROW, _FEWEST_IN_A_ROW = 10, 7
_STATS_HEIGHT = 126


class Builder(NamedTuple):
    """What can be done to a captain who is built from points."""

    spare_points: int
    rename: OnPress
    set_stat: Callable[[Stat, int], object]
    next_fitting: OnPress
    by_finger: bool


def _arrow(key: Key, step: int, on_press: OnPress, tip: str = "") -> Node:
    icon = "arrow_left" if step < 0 else "arrow_right"
    return Button(key, "", on_press, "quiet", icon, width=44, rapid=True, tip=tip)


def portraits(
    captains: Sequence[Captain],
    chosen: Captain,
    on_pick: Callable[[Captain], object],
    turn_page: Callable[[int], object] | None,
    standing: Standing,
) -> Node:
    # A long row has no room for names. The card below gives the chosen one's.
    named = len(captains) <= _FEWEST_IN_A_ROW and not turn_page

    def tile(captain: Captain) -> Node:
        heading, text, _ = tile_colours()
        name = Text(captain.name, theme.SMALL_STRONG, heading if captain is chosen else text, "centre")
        face = Column(standing_view.portrait(captain, standing), Fit(name, height=42) if named else None)
        return Tile(
            ("captain", captain.id), face, partial(on_pick, captain), captain is chosen, padding=(5, 6)
        )

    back, on = (
        _arrow(("page", step), step, partial(turn_page, step)) if turn_page else None for step in (-1, 1)
    )
    across = IN_A_ROW if turn_page else max(_FEWEST_IN_A_ROW, len(captains))
    return Row(
        back, Grid(map(tile, captains), across, gap=8, grow=1), on, gap=8, height=146 if named else 118
    )


def captain_card(captain: CaptainModel, builder: Builder | None) -> Node:
    person = Column(
        _name_tile(captain, builder) if builder else Text(captain.name, theme.TITLE, theme.INK, height=52),
        Text(captain.text, theme.FLAVOUR, theme.SLATE, valign="top", grow=1),
        _stat_steppers(captain, builder)
        if builder
        else Tip("stats", stat_rows(captain.stats, _STATS_HEIGHT), tr(STAT_TIP)),
        captain_parts.purse(captain),
        gap=10,
        grow=1,
    )
    another = (
        Align(_arrow("fitting", 1, builder.next_fitting, tr("Another fitting")), down="start")
        if builder
        else None
    )
    assets = Column(
        captain_parts.talent(captain.rule, grow=1),
        Row(captain_parts.talent(captain.fitting, grow=1), another, gap=6, grow=1),
        captain_parts.crew(captain),
        captain_parts.hold(captain),
        gap=10,
        grow=1.25,
    )
    likeness = Column(Picture(captain.art, grow=1), captain_parts.plan(captain, told=True), gap=8)
    body = Row(Fit(likeness, grow=0.75), person, Divider(theme.SAND), assets, gap=22)
    return Fit(Card(body, (24, 20)), grow=1)


def _name_tile(captain: CaptainModel, builder: Builder) -> Node:
    name = Fit(Text(captain.name, theme.HEADING.sized(32), theme.INK), grow=1)
    words = Row(name, Text(tr("Rename"), theme.SMALL_STRONG, theme.DARK_BRASS), gap=8)
    return Tile("name", words, builder.rename, on="cream", padding=(12, 2), height=52)


def _stat_steppers(captain: CaptainModel, builder: Builder) -> Node:
    def stepper(stat: Stat) -> Node:
        points = captain.stats[stat]
        most = min(HIGHEST_STARTING_STAT, points + builder.spare_points)
        return Align(
            Stepper(("stat", stat), points, 1, most, partial(builder.set_stat, stat), theme.INK, height=36)
        )

    stats = Column(stat_rows(captain.stats, 3 * FINGER if builder.by_finger else _STATS_HEIGHT), grow=1)
    return Row(stats, Grid(map(stepper, Stat), 1), gap=8)


def difficulty_picker(heading: str, text: str, turn: Callable[[int], object]) -> Node:
    words = Column(
        Text(heading, theme.BUTTON.sized(20), theme.BRASS, "centre"),
        Text(text, theme.SMALL, align="centre"),
        gap=3,
        justify="centre",
    )
    back, on = (Align(_arrow(("difficulty", step), step, partial(turn, step))) for step in (-1, 1))
    room = Layers(Node(width=390), Fit(words), grow=1)  # Or large buttons beside it would take it all.
    return Panel(Row(back, room, on, gap=8), (10, 5), theme.NIGHT, radius=10, height=80, grow=1)


def page(level_name: str, steps: Node | None, strip: Node, card: Node, *footer: Node | None) -> Node:
    heading = Row(
        Text(tr("Choose your captain"), theme.TITLE),
        Spacer(),
        steps or Text(level_name, theme.FLAVOUR.sized(24)),
        gap=16,
    )
    return Column(Fit(heading, height=50), strip, card, Row(*footer, gap=24, align="centre"), gap=12)
