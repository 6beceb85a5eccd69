"""An encounter with no dice: its picture, its options and what came of the one taken."""

import math

from game.content.happenings import Option
from game.scenes.base import Context
from game.scenes.choices.scene import ChoiceScene
from game.scenes.encounter.cards import result_card
from game.scenes.parts.hull import draw_built_ship
from game.scenes.parts.paragraphs import is_paragraph
from game.scenes.session import Session
from game.scenes.table import foot
from game.scenes.table.gains import chip, crates_of, gains_of
from game.text.catalogue import tr
from game.text.sentences import say
from game.ui import Canvas, Rect, theme
from game.ui.layout import WIDTH, Align, Column, Icon, Node, Row, Text, Wrap, around, columns, inset
from game.ui.motion import pulse
from game.ui.widgets.buttons import Ground
from game.voyage.commands import Proceed
from game.voyage.events import Event
from game.voyage.phases import dilemmas
from game.voyage.state.phases import Choosing
from game.voyage.view import View

_STORY = Rect(24, 76, 420, 330)
_WIDE_STORY = Rect(24, 62, 680, 340)
_WIDEST_STORY = Rect(24, 58, 880, 362)
_SHIP, _PICTURE = (570, 290), (975, 240)
_OPTIONS = Rect(22, 432, 1236, foot.TOP - 434)


class DilemmaScene(ChoiceScene):
    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context, session)
        self._dilemma = dilemmas.dilemma_of(self.view)
        self._is_long = is_paragraph(self._dilemma.text, *(one.result for one in self._dilemma.options))
        self._hop = 0.0
        self.glide("entrance", float(self.effects.calm))

    def play_back(self, before: View, events: list[Event]) -> None:
        if before.during(Choosing).chosen is None:
            self.timeline.add(0.35, during=self._react)

    def _react(self, share: float) -> None:
        self._hop = 0 if self.effects.calm else pulse(share)

    def draw_scene(self, canvas: Canvas) -> None:
        dilemma, phase = self._dilemma, self.view.during(Choosing)
        taken = None if phase.chosen is None else dilemma.options[phase.chosen]
        self._draw_stage(canvas)
        self.draw_belongings(canvas)
        words = Text(taken.result if taken else dilemma.text, theme.FLAVOUR.sized(26))
        boxes = (_WIDE_STORY, _WIDEST_STORY) if self._is_long else (_STORY, _WIDE_STORY)
        story = Column(Text(dilemma.title, theme.TITLE), words, gap=10, justify="centre")
        story.draw(canvas, canvas.grown_box(*boxes))
        if taken:
            Align(result_card(taken.line, True, phase.notes, self.view.level)).draw(canvas, _OPTIONS)
            press, options = self.does(Proceed())
            foot.draw_brass(canvas, tr("Fly on"), press, **options)
            return
        for number, box in enumerate(columns(_OPTIONS, len(dilemma.options), gap=20)):
            self._draw_option(canvas, number, dilemma.options[number], box)
        self.draw_confirm(canvas, tr("Choose"))

    def _draw_stage(self, canvas: Canvas) -> None:
        time, away = canvas.ambient(), 1 - self.glide("entrance", 1, 0.7)
        x, y = _PICTURE[0] + 90 * away, _PICTURE[1] + 6 * math.sin(time * 1.1) - 20 * self._hop
        canvas.glow(_PICTURE, 260, theme.MIST, 46)
        ship = _SHIP[0] - 70 * away + 24 * self._hop, _SHIP[1] + 3 * math.sin(time * 1.4 + 2)
        size = canvas.grown(0.66, 0.42) if self._is_long else canvas.grown(1, 0.66)
        x, ship_x = (WIDTH - (WIDTH - across) * size for across in (x, ship[0]))
        draw_built_ship(
            canvas, self.view, (ship_x, ship[1]), 250 * size, flame=0.6 + 0.15 * math.sin(time * 9), heading=4
        )
        canvas.picture(self._dilemma.art, around((x, y), 544 * size, 340 * size))

    def _draw_option(self, canvas: Canvas, number: int, option: Option, box: Rect) -> None:
        level, refusal = self.view.level, dilemmas.refusal(self.view, option)
        parts = dilemmas.outcome(self.view, option).parts()
        ground: Ground = "night" if refusal else "cream"
        ink, quiet = (theme.MIST, theme.MIST) if refusal else (theme.INK, theme.SLATE)
        marks: list[Node] = [chip(gain, ground, 28) for gain in gains_of(parts, level)]
        if not marks:
            marks.append(Text(tr("Nothing gained, nothing lost."), theme.FLAVOUR, quiet))
        if option.carrying and not refusal:
            aboard = crates_of(level, option.carrying, tr("Aboard"), 0)
            marks.insert(0, chip(aboard, ground, colour=quiet))
        why = Text(say(refusal, level), theme.SMALL_STRONG, theme.CORAL, grow=1) if refusal else None
        self.draw_card(canvas, number, box, say(parts, level) if parts else "")
        Column(
            Text(option.line, theme.HEADING, ink, "centre"),
            Wrap(*marks, gap=16, justify="centre"),
            Row(Icon("lock", 20, theme.CORAL), why, gap=8) if why else None,
            gap=12,
            justify="centre",
        ).draw(canvas, inset(box, 18, 8))
