"""How the engine's dice look, and how their faces are told in words."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from game.content.level import Level
from game.content.places import GoodRule
from game.effects.stamps import stamp_name, stamp_rule
from game.effects.table import PoolDie, Source, Thrown
from game.rules import dice as rules
from game.text.catalogue import template, tr
from game.text.terms import listed
from game.ui import Box, Canvas, Colour, Point, theme
from game.ui.dice import BLANK, Die, draw_face_strip, draw_still_die, stamp
from game.ui.dice.stamps import MOST_STAMPS
from game.ui.render import pictures

_EMBER = theme.rgb("#e8823a")
_BARE_WOOD = theme.rgb("#c9a888")
_RULES = {
    GoodRule.COPIES: ("mirror", template("Copies a die that you put on it.")),
    GoodRule.FREEZES: ("snowflake", template("A success keeps its face for the next encounter.")),
    GoodRule.RIPENS: ("ripen", template("Ripens with the days: its successes come to count twice.")),
}


class Livery(NamedTuple):
    body: Colour
    emblem: Path | None = None


def livery(level: Level | None, source: Source, lender: str | None = None, side: int = 0) -> Livery:
    """A die's colour and, so that colour never speaks alone, its emblem."""
    match source:
        case Source.CARGO | Source.BURNT if level and lender:
            good = level.goods[lender]
            return Livery(theme.rgb(good.colour), good.art)
        case Source.PERK:
            perk = level.perks.get(lender) if level and lender else None
            return Livery(theme.MIST, perk.art if perk else pictures.icon("perk"))
        case Source.CREW:
            return Livery(theme.PLAYER_COLOURS[side])
        case Source.PIRATE:
            return Livery(theme.BRASS, pictures.icon("pirate_die"))
        case Source.BURNT:
            return Livery(_EMBER, pictures.icon("flame"))
    return Livery(theme.CREAM)


def look_of(level: Level | None, one: PoolDie | Thrown, side: int = 0, emblem: Path | None = None) -> Die:
    """`emblem` is for a die that would otherwise wait blank."""
    body, own = livery(level, one.source, one.lender, side)
    ink = theme.CREAM if one.source is Source.CREW else theme.INK
    stamps = tuple(tuple(stamp(name) for name in face.stamps)[:MOST_STAMPS] for face in one.die.faces)
    face = one.face if isinstance(one, Thrown) else one.die.down or BLANK
    return Die(one.die.sides, face, body, ink, own or emblem, side, stamps if any(stamps) else ())


def made_plain(die: Die) -> Die:
    """For a die that is neither a stat's nor the crew's, so that effects on those miss it."""
    return replace(die, body=_BARE_WOOD, ink=theme.INK, emblem=None)


def draw_die(canvas: Canvas, die: Die, centre: Point, radius: float, dim: float = 0) -> None:
    if canvas.painting:
        origin, stark = canvas.px((0, 0)), canvas.high_contrast
        draw_still_die(canvas.surface, canvas.scale, origin, die, centre, radius, dim, outlined=stark)


def draw_strip(canvas: Canvas, level: Level | None, one: PoolDie, box: Box, alpha: int = 255) -> None:
    """Its faces in a row."""
    if canvas.painting:
        origin = canvas.px((0, 0))
        draw_face_strip(
            canvas.surface, canvas.scale, origin, look_of(level, one), box, one.die.succeeding, alpha
        )


def describe_stamps(die: rules.Die) -> list[str]:
    """A line for each kind of stamp on it."""
    faces: dict[rules.Stamp, list[str]] = {}
    for face, name in die.stamps:
        faces.setdefault(name, []).append(str(face))
    return [
        tr("{stamp} on {faces}: {rule}", stamp=stamp_name(name), faces=listed(on), rule=stamp_rule(name))
        for name, on in faces.items()
    ]


def describe_good(level: Level, good: str, die: rules.Die) -> list[str]:
    rule = level.goods[good].rule
    return [*describe_stamps(die), *([tr(_RULES[rule][1])] if rule else [])]


def rule_icon(level: Level, good: str) -> str | None:
    rule = level.goods[good].rule
    return _RULES[rule][0] if rule else None
