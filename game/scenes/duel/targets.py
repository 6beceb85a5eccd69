"""The attacker's choice of profile, laid out over the tray."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from game.duel.bout import Bout
from game.engagement import forecast, passes
from game.engagement.pools import pools
from game.scenes.combat.stage.places import FOE_INK, TRAY
from game.scenes.combat.stage.score import draw_split
from game.text.catalogue import tr
from game.text.terms import term
from game.ui import Canvas, theme, widgets
from game.ui.layout import Column, Custom, Fit, Grid, Icon, Node, Row, Text, inset
from game.ui.widgets import Tile
from game.vocabulary.fields import Profile


class Target(NamedTuple):
    profile: Profile
    dice: tuple[int, ...] = ()
    chances: tuple[float, ...] = ()
    """The attacker's, to win, tie and lose. Empty once either side is knocked out there."""


def chances_for(player: int, chances: Sequence[Fraction]) -> tuple[float, ...]:
    """Side 0's odds, as this player sees them."""
    return tuple(map(float, chances))[:: -1 if player else 1]


def targets_of(bout: Bout) -> list[Target]:
    def target(profile: Profile) -> Target:
        conflict = passes.begin(bout.sides, profile, bout.turn)
        dice = tuple(len(side.dice) for side in pools(conflict, bout.sides))
        return Target(profile, dice, chances_for(bout.turn, forecast.this_pass(conflict, bout.sides)))

    return [target(profile) if profile in bout.targets else Target(profile) for profile in Profile]


def best(targets: Sequence[Target]) -> Profile:
    return max(
        (one for one in targets if one.chances), key=lambda one: one.chances[0] - one.chances[2]
    ).profile


def draw_targets(
    canvas: Canvas, targets: Sequence[Target], player: int, attack: Callable[[Profile], object]
) -> None:
    tiles = (
        Tile(
            one.profile,
            Fit(_card(one)),
            partial(attack, one.profile),
            enabled=bool(one.chances),
            player=player,
        )
        for one in targets
    )
    Grid(tiles, len(targets), gap=12).draw(canvas, inset(TRAY, 34, canvas.grown(36, 22)))


def _card(target: Target) -> Node:
    name = Text(term(target.profile), theme.BUTTON, align="centre")
    if not target.chances:
        out = Text(tr("Knocked out"), theme.STRONG, theme.MIST, "centre")
        return Column(Icon("skull", 48, theme.MIST), name, out, gap=8, justify="centre")
    first, second = (
        Text(str(dice), theme.HEADING, colour)
        for dice, colour in zip(target.dice, (theme.TEAL, FOE_INK), strict=True)
    )
    return Column(
        Icon(target.profile, 48, theme.BRASS),
        name,
        Row(first, Icon("d10", 24, theme.MIST), second, gap=10, justify="centre"),
        Text(tr("Win {chance}", chance=widgets.percent(target.chances[0])), theme.HEADING, align="centre"),
        Custom(partial(draw_split, chances=target.chances), height=11),
        gap=6,
        justify="centre",
    )
