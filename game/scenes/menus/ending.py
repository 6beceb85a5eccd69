"""The end of a voyage: what became of it, the score, the route and the luck."""

import random
from collections.abc import Sequence
from functools import partial

from game.scenes.base import Context, Scene
from game.scenes.menus.ending_model import describe_ending
from game.scenes.menus.ending_pictures import draw_ending
from game.scenes.menus.ending_view import PAGE, moving_parts, steady_parts
from game.scenes.overlays.offers import Offer
from game.scenes.session import Session
from game.text.catalogue import tr, tr_in
from game.ui import Canvas, theme
from game.ui.cue import Cue
from game.ui.layout import Custom
from game.voyage.state.phases import Ended

# Real seconds. The buttons wait for a lull in the presses, so that a mashed key skips only the count.
_LULL, _LONGEST_WAIT = 0.6, 5.0
_FIREWORKS, _BETWEEN_FIREWORKS = 26, 0.3
_SPARKS_AT = PAGE.right - 80, PAGE.centery - 30
"""About where the total is."""


class EndingScene(Scene):
    def __init__(self, context: Context, session: Session, offers: Sequence[Offer] = ()) -> None:
        """Without `offers`, the buttons ask the host to go home or to play again."""
        super().__init__(context)
        view, host = session.view, session.host
        self._view, self._model = view, describe_ending(view)
        self._offers = offers or (
            Offer("title", tr_in("the first screen", "Title"), host.go_home),
            Offer("again", tr("Again"), partial(host.again, session), "brass"),
        )
        self._entrance = self._counted = self._age = self._fuse = 0.0
        self._ready = False
        self._rockets = _FIREWORKS if self._model.won else 0
        self._random = random.Random(view.during(Ended).seed)
        self._queue_the_count()

    def _queue_the_count(self) -> None:
        audio = self.context.audio
        self.timeline.call(partial(audio.music, None))
        self.timeline.add(
            1.2, start=partial(audio.play, "victory" if self._model.won else "defeat"), during=self._enter
        )
        for index in range(len(self._model.score_lines)):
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
        self.effects.burst(_SPARKS_AT, theme.BRASS, 22, 90)
        if self._model.won:
            self.context.audio.music(Cue("title"))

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
        canvas.backdrop((self, self._counted), self._draw_steady_parts)
        picture = Custom(partial(draw_ending, self._view, self._entrance))
        if art := self._model.art:
            picture = Custom(lambda canvas, box: canvas.picture(art, box, alpha=round(255 * self._entrance)))
        moving_parts(canvas, self._model, picture, self._offers if self._ready else ()).draw(canvas, PAGE)

    def _draw_steady_parts(self, canvas: Canvas) -> None:
        sector = self._view.sector
        canvas.sky(sector.id, [theme.rgb(colour) for colour in sector.sky])
        steady_parts(canvas, self._model, self._view.level, self._counted).draw(canvas, PAGE)
