"""Beyond a gate: a travel poster for each sector that can come next."""

from functools import partial

from game.content.cast import Lord
from game.content.places import Sector
from game.effects.base import describe_effects
from game.scenes.choices.scene import ChoiceScene
from game.scenes.parts.modifiers import rule_row
from game.scenes.parts.paragraphs import is_paragraph
from game.scenes.table import foot
from game.text.catalogue import tr
from game.ui import Canvas, Rect, theme
from game.ui.layout import (
    Align,
    Column,
    Custom,
    Fit,
    Icon,
    Layers,
    Node,
    Padding,
    Panel,
    Picture,
    Row,
    Text,
    around,
    columns,
    inset,
)
from game.ui.widgets import Tip
from game.voyage.state.phases import Crossroads

_POSTERS = Rect(24, 68, 1232, foot.TOP - 66)
_PORT_SHAPE = 304 / 198
_MOST_HAZARDS = 3


class CrossroadsScene(ChoiceScene):
    def draw_scene(self, canvas: Canvas) -> None:
        level, ways = self.view.level, self.view.during(Crossroads).ways
        for number, box in enumerate(columns(_POSTERS, len(ways), gap=28)):
            sector, lord = ways[number]
            self.draw_card(canvas, number, box)
            self._poster(canvas, number, level.sectors[sector], level.lords[lord]).draw(
                canvas, inset(box, 12)
            )
        self.draw_belongings(canvas)
        self.draw_confirm(canvas, tr("Fly there"))

    def _poster(self, canvas: Canvas, number: int, sector: Sector, lord: Lord) -> Node:
        hazards = Padding(Align(self._hazards(number, sector), "start", "start"), 8)
        rule = self.view.level.modifiers[sector.rule] if sector.rule else None
        terms = Row(
            Fit(rule_row(rule, self.view, "cream", ("rule", number)), grow=canvas.grown(1, 1.15))
            if rule
            else None,
            Fit(self._lord(number, lord), grow=1),
            gap=14,
            height=canvas.grown(128, 200),
        )
        extra = canvas.grown(84, 64) if is_paragraph(sector.text) else 0
        return Column(
            Layers(
                Custom(partial(self._draw_picture, sector)),
                hazards,
                height=max(50, canvas.grown(170, 90) - extra),
                grow=1,
            ),
            Text(sector.name, theme.HUGE.sized(42), theme.INK, "centre"),
            Fit(Text(sector.text, theme.FLAVOUR, theme.SLATE, "centre"), height=canvas.grown(64, 96) + extra),
            terms,
            gap=4,
        )

    def _draw_picture(self, sector: Sector, canvas: Canvas, box: Rect) -> None:
        level = self.view.level
        port = level.ports[sector.map.start] if sector.map else level.ports_of(sector, gates=False)[0]
        canvas.sky(sector.id, [theme.rgb(colour) for colour in sector.sky], box)
        whole = around(box.center, box.w, box.w / _PORT_SHAPE)
        with canvas.clipped(box):
            at = box.x + box.w * 0.88, box.y + box.h * 0.35
            canvas.planet(at, box.h * 0.3, theme.rgb(port.colour), port.id, port.ring)
            canvas.picture(port.art, whole.inflate(3, 3))

    def _hazards(self, number: int, sector: Sector) -> Node:
        commonest = sorted(sector.hazards, key=sector.hazards.__getitem__, reverse=True)[:_MOST_HAZARDS]
        icons = []
        for name in commonest:
            hazard = self.view.level.hazards[name]
            tip = tr("{hazard}\nCommon on the lanes here.", hazard=hazard.name)
            icons.append(Tip(("hazard", number, name), Icon(hazard.art, 30), tip))
        return Panel(Row(*icons, gap=12), (12, 8), theme.INK, None, 10)

    def _lord(self, number: int, lord: Lord) -> Node:
        words = Column(
            Text(lord.name, theme.BUTTON, theme.INK),
            Text(lord.signature, theme.STRONG, theme.DARK_CORAL),
            gap=2,
            justify="centre",
            grow=1,
        )
        tip = f"{lord.signature}\n{describe_effects(lord.effects, self.view)}"
        return Tip(("lord", number), Row(Picture(lord.art, width=100), words, gap=10), tip)
