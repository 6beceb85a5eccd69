"""The end of a voyage: what became of it, the score, the route and the luck."""

import random
from collections.abc import Sequence
from functools import partial

from game.effects.wording import counted, signed
from game.scenes.base import Context, Scene
from game.scenes.menus import story
from game.scenes.menus.finale import FINALES
from game.scenes.overlays.offers import Offer
from game.scenes.session import Session
from game.ui import Canvas, Rect, theme, widgets
from game.ui.layout import columns, inset, rows
from game.ui.motion import clamp
from game.voyage import summary
from game.voyage.state.phases import Ended

# Real seconds. The buttons wait for a lull in the presses, so that a mashed key skips only the count.
_LULL, _LONGEST_WAIT = 0.6, 5.0
_FIREWORKS, _BETWEEN_FIREWORKS = 26, 0.3
_SCORE = Rect(724, 24, 524, 340)
_LUCK = Rect(724, 376, 524, 250)
_ROUTES = Rect(32, 476, 676, 150)


class EndingScene(Scene):
    def __init__(self, context: Context, session: Session, offers: Sequence[Offer] = ()) -> None:
        """Without `offers`, the buttons ask the host to go home or to play again."""
        super().__init__(context)
        view, host = session.view, session.host
        self._view, self._ending = view, view.during(Ended)
        self._finale = FINALES[self._ending.fate]
        self._lines, self._luck = summary.score_lines(view), summary.luck(view)
        self._passages = summary.passages(view)
        self._offers = offers or (
            Offer("title", "Title", host.go_home),
            Offer("again", "Again", partial(host.again, session), "brass"),
        )
        self._entrance = self._counted = self._age = self._fuse = 0.0
        self._ready = False
        self._rockets = _FIREWORKS if summary.won(view) else 0
        self._random = random.Random(self._ending.seed)
        self._queue_the_count()

    def _queue_the_count(self) -> None:
        audio = self.context.audio
        self.timeline.call(partial(audio.music, None))
        self.timeline.add(1.2, start=partial(audio.play, self._finale.sound), during=self._enter)
        for index in range(len(self._lines)):
            self.timeline.add(
                0.4, start=partial(audio.play, f"mark_{index}"), during=partial(self._count, index)
            )
        self.timeline.call(self._total)

    def _enter(self, share: float) -> None:
        self._entrance = share

    def _count(self, index: int, share: float) -> None:
        self._counted = index + share

    def _total(self) -> None:
        self.context.audio.play("coin")
        self.effects.burst((_SCORE.right - 80, _SCORE.bottom - 44), theme.BRASS, 22, 90)
        if summary.won(self._view):
            self.context.audio.music("title")

    @property
    def busy(self) -> bool:
        return not self._ready

    def update(self, dt: float) -> bool:
        seconds = min(dt / self.context.pace, 0.1)
        self._age += seconds
        self._fuse -= seconds
        if self._rockets and self._fuse <= 0:
            self._firework()
        if self._ready or self.timeline.busy:
            return False
        self._ready = self.context.inputs.idle >= _LULL or self._age >= _LONGEST_WAIT
        return self._ready

    def _firework(self) -> None:
        chance = self._random
        self._rockets, self._fuse = self._rockets - 1, _BETWEEN_FIREWORKS
        at = chance.uniform(70, 660), chance.uniform(40, 280)
        colour = chance.choice((theme.BRASS, theme.TEAL, theme.CORAL, theme.CREAM))
        self.effects.burst(at, colour, 22, 120, 70)
        self.effects.ring(at, colour, 70)

    def draw(self, canvas: Canvas) -> None:
        view, finale = self._view, self._finale
        canvas.backdrop((self, self._counted), self._draw_reckoning)
        finale.draw(canvas, view, self._entrance)
        canvas.text(finale.heading, (32, 14, 676, 84), theme.HUGE, finale.colour, "centre")
        canvas.text(finale.words(view), (52, 98, 636, 58), theme.FLAVOUR.sized(21), align="centre")
        terms = (
            f"{view.level.manifest.name} · {view.difficulty.name} · {counted(view.position.elapsed, 'day')}"
        )
        canvas.text(f"Seed {self._ending.seed}\n{terms}", (32, 644, 600, 56), theme.STRONG)
        if self._ready:
            for offer, box in zip(
                self._offers, columns((724, 642, 524, 60), len(self._offers), 12), strict=True
            ):
                widgets.button(canvas, offer.key, box, offer.label, offer.on_press, offer.kind)

    def _draw_reckoning(self, canvas: Canvas) -> None:
        sector = self._view.sector
        canvas.sky(sector.id, [theme.rgb(colour) for colour in sector.sky])
        self._draw_routes(canvas)
        self._draw_score(canvas)
        self._draw_luck(canvas)

    def _draw_routes(self, canvas: Canvas) -> None:
        count = len(self._passages)
        strip = inset(_ROUTES, max(0, _ROUTES.w - 330 * count) / 2, 0)
        flown = count * self._counted / len(self._lines) if self._lines else count
        for index, (passage, box) in enumerate(zip(self._passages, columns(strip, count, 10), strict=True)):
            story.draw_route(canvas, box, passage, self._view.level, clamp(flown - index))

    def _draw_score(self, canvas: Canvas) -> None:
        view = self._view
        canvas.box(_SCORE, theme.CREAM, radius=14)
        x, y, width, height = inset(_SCORE, 24, 12)
        canvas.picture(view.level.captains[view.ship.captain].art, (x, y, 54, 54))
        canvas.text(view.ship.name, (x + 66, y, width - 66, 54), theme.HEADING, theme.INK)
        total = 0
        for index, row in enumerate(rows((x, y + 60, width, 180), max(5, len(self._lines)))):
            if index < self._counted:
                label, points = self._lines[index]
                points = round(points * clamp(self._counted - index))
                total += points
                canvas.text(label, (row.x, row.y, 320, row.h), theme.BODY.sized(21), theme.INK)
                canvas.text(
                    signed(points),
                    (row.x + 330, row.y, row.w - 330, row.h),
                    theme.STRONG.sized(21),
                    theme.INK,
                    "right",
                )
        canvas.box((x, y + 246, width, 2), theme.SAND, radius=0)
        canvas.text("Score", (x, y + 250, 160, height - 250), theme.HEADING, theme.DARK_BRASS)
        canvas.text(
            f"{total:,}",
            (x + 170, y + 250, width - 170, height - 250),
            theme.HUGE.sized(54),
            theme.INK,
            "right",
        )

    def _draw_luck(self, canvas: Canvas) -> None:
        luck = self._luck
        canvas.box(_LUCK, theme.INK, theme.SLATE, radius=14)
        x, y, width, _ = inset(_LUCK, 18, 10)
        if not (luck.best and luck.worst):
            canvas.text("Not one die was thrown.", _LUCK, theme.FLAVOUR, theme.MIST, "centre")
            return
        widgets.figure(canvas, (x, y, width, 34), "luck", story.luck_verdict(luck), style=theme.BUTTON)
        canvas.text(story.luck_words(luck), (x, y + 34, width, 26), theme.BODY, theme.MIST)
        story.draw_roll(canvas, Rect(x, y + 66, width, 80), "Best roll", luck.best)
        if luck.worst is not luck.best:
            story.draw_roll(canvas, Rect(x, y + 152, width, 80), "Worst roll", luck.worst)
