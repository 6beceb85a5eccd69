"""Where the parts of the ending go. `counted` is how many lines of the score have been told so far."""

from collections.abc import Sequence

from game.content.level import Level
from game.scenes.menus.ending_model import EndingModel, NotableRoll
from game.scenes.menus.route_map import route_map
from game.scenes.overlays.faces import draw_faces
from game.scenes.overlays.offers import Offer
from game.text.catalogue import tr
from game.text.numbers import number
from game.text.terms import signed
from game.ui import Canvas, theme
from game.ui.layout import (
    SCREEN,
    Align,
    Card,
    Column,
    Custom,
    Divider,
    Fit,
    Grid,
    Icon,
    Node,
    Panel,
    Picture,
    Row,
    Text,
    inset,
)
from game.ui.motion import clamp
from game.ui.widgets import Button, Tip

PAGE = inset(SCREEN, 32, 18)
_WIDEST_ROUTE = 330
_DEFEAT = theme.mix(theme.CORAL, theme.CREAM, 0.3)
"""Plain coral is too faint on the brighter parts of a sky."""


def _frame(
    canvas: Canvas,
    model: EndingModel,
    headline: Node | None = None,
    picture: Node | None = None,
    nameplate: Node | None = None,
    routes: Node | None = None,
    results: Node | None = None,
    terms: Node | None = None,
    buttons: Node | None = None,
) -> Node:
    """Each part's box is the same whatever the others hold, so steady and moving parts can be drawn apart."""

    def slot(part: Node | None, height: float = 0) -> Node:
        return Fit(part or Node(), height=height, grow=0 if height else 1)

    # Larger words, or more of them, take the maps' place. Only a pack's picture can shrink for them too.
    told = canvas.grown(252, 328 if model.art else 252) if model.is_long else canvas.grown(142, 196)
    story = Column(
        slot(headline, told),
        slot(picture),
        slot(nameplate, 54),
        slot(routes, 122) if canvas.text_scale == 1 and not model.is_long else None,
        slot(terms, canvas.grown(32, 60)),
        gap=10,
        grow=9,
    )
    return Row(story, Column(slot(results), slot(buttons, 60), gap=12, grow=7), gap=16)


def steady_parts(canvas: Canvas, model: EndingModel, level: Level, counted: float) -> Node:
    headline = Column(
        Fit(Text(model.heading, theme.HUGE, theme.BRASS if model.won else _DEFEAT, "centre"), height=78),
        Text(model.epilogue, theme.FLAVOUR.sized(21), align="centre", grow=1),
    )
    return _frame(
        canvas,
        model,
        headline=headline,
        nameplate=_nameplate(model),
        routes=_routes(model, level, counted),
        results=Column(_score(model, counted), _luck(canvas, model), gap=12),
        terms=Row(
            Text(model.seed, theme.STRONG), Text(model.terms, theme.STRONG, align="right", grow=1), gap=16
        ),
    )


def moving_parts(canvas: Canvas, model: EndingModel, picture: Node, offers: Sequence[Offer]) -> Node:
    buttons = (Button(offer.key, offer.label, offer.on_press, offer.kind, grow=1) for offer in offers)
    return _frame(canvas, model, picture=picture, buttons=Row(*buttons, gap=12))


def _nameplate(model: EndingModel) -> Node:
    families = (
        Tip(
            ("family", family.id),
            Row(Icon(family.art, 26, theme.rgb(family.colour)), Text(str(pieces), theme.NUMBER), gap=5),
            f"{family.name}\n{family.text}",
        )
        for family, pieces in model.families
    )
    name = Fit(Text(model.ship_name, theme.HEADING.sized(32), theme.BRASS), grow=1)
    return Panel(Row(name, *families, gap=18), (20, 4), border=theme.BRASS)


def _routes(model: EndingModel, level: Level, counted: float) -> Node:
    count, lines = len(model.passages), len(model.score_lines)
    flown = count * counted / lines if lines else count
    maps = (
        route_map(index, passage, level, clamp(flown - index)) for index, passage in enumerate(model.passages)
    )
    return Align(Grid(maps, count, gap=10, width=_WIDEST_ROUTE * count), down="stretch")


def _score(model: EndingModel, counted: float) -> Node:
    lines, total = [], 0
    for index, (label, points) in enumerate(model.score_lines):
        told, alpha = round(points * clamp(counted - index)), 255 if index < counted else 0
        total += told
        name = Text(label, theme.BODY.sized(21), theme.INK, alpha=alpha, grow=1)
        lines.append(Row(name, Text(signed(told), theme.STRONG.sized(21), theme.INK, alpha=alpha), gap=12))
    captain = Fit(Text(model.captain, theme.HEADING, theme.INK), grow=1)
    body = Column(
        Row(Picture(model.portrait, width=54, height=54), captain, gap=12),
        Grid(lines, 1, down=5, grow=1),
        Divider(theme.SAND),
        Row(
            Text(tr("Score"), theme.HEADING, theme.DARK_BRASS),
            Fit(Text(number(total), theme.HUGE.sized(54), theme.INK, "right"), height=62, grow=1),
        ),
        gap=6,
    )
    return Card(body, (24, 12), grow=1)


def _luck(canvas: Canvas, model: EndingModel) -> Node:
    if not model.rolls:
        return Panel(Text(tr("Not one die was thrown."), theme.FLAVOUR, theme.MIST, "centre"), height=250)
    verdict = Row(
        Icon("luck", colour=theme.BRASS),
        Text(model.verdict, theme.BUTTON, grow=1),
        Text(model.dice_thrown, theme.SMALL, theme.MIST, "right"),
        gap=8,
    )
    return Panel(
        Column(
            verdict,
            Text(model.luck, colour=theme.MIST),
            *(_roll(canvas, roll) for roll in model.rolls),
            gap=6,
        ),
        (18, 14),
    )


def _roll(canvas: Canvas, notable: NotableRoll) -> Node:
    words = Column(
        Text(notable.heading, theme.LABEL, theme.BRASS),
        Text(notable.title, theme.SMALL),
        Text(notable.figures, theme.SMALL_STRONG, theme.TEAL),
        gap=3,
        justify="centre",
        grow=1,
    )
    faces = Custom(
        lambda canvas, box: draw_faces(canvas, box, notable.roll), height=76, grow=canvas.grown(2, 1.4)
    )
    return Tip(notable.key, Row(words, faces, gap=6), notable.tip)
