"""The pause screen."""

from collections.abc import Sequence

from game.scenes.base import Context, Scene
from game.scenes.overlays.dialog import draw_dialog
from game.scenes.overlays.offers import Offer
from game.scenes.overlays.rules import RulesScene
from game.text.catalogue import tr
from game.ui import Action, Canvas, Press, theme
from game.ui.layout import Column, Picture, Row, Text
from game.ui.widgets import Button
from game.voyage.view import View


class PauseScene(Scene):
    overlay = True

    def __init__(self, context: Context, shown: View, seed: int, offers: Sequence[Offer] = ()) -> None:
        super().__init__(context)
        self._view, self._seed, self._offers = shown, seed, offers

    def draw(self, canvas: Canvas) -> None:
        view = self._view
        where = tr("{sector}, day {day}", sector=view.sector.name, day=view.position.day)
        terms = tr(
            "{level} · {difficulty}\nSeed {seed}",
            level=view.level.manifest.name,
            difficulty=view.difficulty.name,
            seed=self._seed,
        )
        portrait = Picture(view.level.captains[view.ship.captain].art, width=104, height=104)
        heading = Column(
            Text(tr("Paused"), theme.TITLE),
            Text(view.captain_name, theme.STRONG),
            Text(where, colour=theme.MIST),
            gap=5,
            grow=1,
        )
        buttons = Column(
            Button("resume", tr("Resume"), self.context.stack.pop, "brass"),
            Button("rules", tr("Rules"), self._open_rules),
            *(Button(offer.key, offer.label, offer.on_press, offer.kind) for offer in self._offers),
            gap=12,
        )
        footnote = Text(terms, theme.SMALL, theme.MIST, "centre")
        draw_dialog(canvas, Column(Row(portrait, heading, gap=18), buttons, footnote, gap=20), width=480)

    def on_action(self, action: Action, press: Press) -> bool:
        if action is Action.RULES:
            self._open_rules()
        elif action in (Action.BACK, Action.PAUSE):
            self.context.stack.pop()
        else:
            return False
        return True

    def _open_rules(self) -> None:
        self.context.stack.push(RulesScene(self.context, self._view))
