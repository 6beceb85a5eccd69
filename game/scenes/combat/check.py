"""A check: one of the crew against a number."""

from collections.abc import Iterable
from functools import partial

from game.engagement.conflict import Conflict, Stage
from game.scenes.base import Context
from game.scenes.combat import commentary
from game.scenes.combat.arena import PANELS
from game.scenes.combat.clash import ClashScene
from game.scenes.combat.clash_parts import Lesson, breather
from game.scenes.combat.console import Readout
from game.scenes.parts.plurals import counted
from game.scenes.parts.vignette import draw_vignette
from game.scenes.session import Session
from game.text.sentences import say
from game.ui import Canvas, Rect, theme, widgets
from game.ui.layout import around
from game.voyage.commands import GoRound, Proceed
from game.voyage.phases import checks, clashes
from game.voyage.state.phases import Checking

_CARD = Rect(16, 62, 1248, 136)
_PANEL = PANELS[1]
_SLOT, _PITCH, _IN_A_ROW = 46, 54, 4


def _slots(needed: int) -> list[Rect]:
    slots = []
    for place in range(needed):
        row, column = divmod(place, _IN_A_ROW)
        across = column - (min(_IN_A_ROW, needed - row * _IN_A_ROW) - 1) / 2
        down = row - (needed > _IN_A_ROW) / 2
        slots.append(around((_PANEL.centerx + _PITCH * across, _PANEL.y + 160 + _PITCH * down), _SLOT))
    return slots


class CheckScene(ClashScene):
    odds_labels = ("Succeed", "", "Fail")
    hint_at = 796, 256

    def __init__(self, context: Context, session: Session) -> None:
        self._check = checks.check_of(session.view)
        self._slots = _slots(self._check.needs)
        super().__init__(context, session)

    def goal(self, conflict: Conflict) -> str:
        return f"A job for your {conflict.profile.title()}"

    def stakes(self, conflict: Conflict, *, escalated: bool) -> tuple[str, str]:
        prize, loss = checks.stakes(self.view, escalated=escalated)
        return say(prize.parts(), self.view.level), say(loss.parts(), self.view.level)

    def ending(self) -> Readout:
        phase = self.view.during(Checking)
        if commentary.unrolled(phase.conflict):
            return Readout("The long way round" if phase.went_round else "Given up", self.notes())
        lines = (self.account(phase.conflict), theme.CREAM), *self.notes(), *breather(self.view)
        failed = phase.conflict.winner == 1
        return Readout("Failed" if failed else "Passed", lines, theme.PLAYER_COLOURS[failed])

    def on_view(self) -> None:
        super().on_view()
        phase, price = self.view.during(Checking), checks.way_round(self.view)
        conflict, over = phase.conflict, self.stage is Stage.OVER
        counted_pass = self.stage is Stage.ANSWERING or (over and not commentary.unrolled(conflict))
        self._filled = commentary.scores(conflict)[0] if counted_pass else 0
        self._detour = "Go round" if self._check.way_round and not conflict.escalated else "Give up"
        self._detour_price = say(price.parts(), self.view.level) if price else ""
        told = self._check.lost if conflict.winner else self._check.won
        self._story = told if over and not phase.went_round else self._check.text

    def play_pass(self, conflict: Conflict) -> None:
        pairing = self.arena.pairing
        pairing.tick()
        pairing.fill([slot.center for slot in self._slots], self._fill)
        if conflict.winner:
            self.timeline.add(0.3, start=self._fall_short)
            self.arena.play_blow(conflict)
        else:
            self.timeline.add(0.3, start=partial(self.effects.burst, _PANEL.center, theme.TEAL, 30, 150, 60))

    def lessons(self) -> Iterable[Lesson]:
        if self.stage is Stage.DECLARING:
            yield "check", "Each 6 or more fills a slot; fill them all in one throw to pass."

    def draw_scenery(self, canvas: Canvas) -> None:
        widgets.card(canvas, _CARD)
        draw_vignette(canvas, (_CARD.x + 8, _CARD.y + 8, 420, _CARD.h - 16), self.view, self._check.art)
        x, width = _CARD.x + 452, _CARD.w - 472
        canvas.text(self._check.title, (x, _CARD.y + 14, width, 50), theme.TITLE.sized(36), theme.INK)
        canvas.text(
            self._story, (x, _CARD.y + 68, width, 62), theme.FLAVOUR.sized(23), theme.SLATE, valign="top"
        )
        self._draw_difficulty(canvas)
        self.arena.draw_speech(canvas, (226, 92), 400)

    def draw_instead(self, canvas: Canvas, conflict: Conflict) -> None:
        if GoRound() in self.legal:
            self.draw_button(
                canvas, GoRound(), self._detour, f"Throw nothing, and pay: {self._detour_price}.", main=False
            )
        else:
            super().draw_instead(canvas, conflict)

    def draw_ways_on(self, canvas: Canvas) -> None:
        self.draw_button(canvas, Proceed(), "Fly on", "Your crew takes a breather.")

    def _draw_difficulty(self, canvas: Canvas) -> None:
        x, y, width, _ = _PANEL
        needs = f"Needs {counted(self._check.needs, 'success', 'successes')}"
        widgets.panel(canvas, _PANEL)
        canvas.text(
            self._check.difficulty, (x, y + 16, width, 44), theme.HEADING.sized(32), theme.BRASS, "centre"
        )
        canvas.text(needs, (x, y + 62, width, 28), theme.STRONG, align="centre")
        for place, slot in enumerate(self._slots):
            filled = place < self._filled
            canvas.box(slot, theme.TEAL if filled else None, theme.TEAL)
            canvas.icon("tick", slot.center, 26, theme.INK if filled else theme.SLATE)
        profile = clashes.conflict_of(self.view).profile.title()
        tip = f"{needs}\nAll in one throw. Each one short costs your {profile} 1 health."
        canvas.explain("difficulty", (x + 8, y + 12, width - 16, 210), tip)
        foot = (
            f"{self._detour}:\n{self._detour_price}"
            if self._detour_price
            else "Each one short\ncosts 1 health."
        )
        canvas.box((x + 12, y + 240, width - 24, 1), theme.SLATE, radius=0)
        canvas.text(
            foot,
            (x + 14, y + 248, width - 28, 96),
            theme.BODY,
            theme.CREAM if self._detour_price else theme.MIST,
            "centre",
        )

    def _fill(self, place: int) -> None:
        self._filled = max(self._filled, place + 1)
        self.effects.ring(self._slots[place].center, theme.TEAL, 44)
        self.context.audio.play(f"mark_{place}")

    def _fall_short(self) -> None:
        self.context.audio.play("fail")
        for slot in self._slots[self._filled :]:
            self.effects.burst(slot.center, theme.CORAL, 8, 44)
