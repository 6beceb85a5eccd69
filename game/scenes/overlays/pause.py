"""The pause screen."""

from collections.abc import Sequence

from game.scenes.base import Context, Scene
from game.scenes.overlays.offers import Offer
from game.scenes.overlays.rules import RulesScene
from game.ui import Action, Canvas, Press, theme, widgets
from game.ui.layout import around, inset, rows
from game.voyage.view import View

_ROW = 66


class PauseScene(Scene):
    overlay = True

    def __init__(self, context: Context, shown: View, seed: int, offers: Sequence[Offer] = ()) -> None:
        super().__init__(context)
        self._view, self._seed, self._offers = shown, seed, offers

    def draw(self, canvas: Canvas) -> None:
        view, count = self._view, len(self._offers) + 2
        frame = around((640, 360), 480, 232 + _ROW * count)
        x, y, width, height = inset(frame, 32, 24)
        canvas.box(frame, theme.INK, theme.SLATE, radius=14, shadow=True)
        canvas.picture(view.level.captains[view.ship.captain].art, (x, y + 4, 104, 104))
        canvas.text("Paused", (x + 122, y, width - 122, 54), theme.TITLE)
        canvas.text(view.ship.name, (x + 122, y + 56, width - 122, 28), theme.STRONG)
        where = f"{view.sector.name}, day {view.position.day}"
        canvas.text(where, (x + 122, y + 84, width - 122, 26), theme.BODY, theme.MIST)
        resume, rules, *others = rows((x, y + 130, width, _ROW * count - 12), count, 12)
        widgets.button(canvas, "resume", resume, "Resume", self.context.stack.pop, "brass")
        widgets.button(canvas, "rules", rules, "Rules", self._open_rules)
        for offer, row in zip(self._offers, others, strict=True):
            widgets.button(canvas, offer.key, row, offer.label, offer.on_press, offer.kind)
        terms = f"{view.level.manifest.name} · {view.difficulty.name}\nSeed {self._seed}"
        canvas.text(terms, (x, y + height - 52, width, 52), theme.SMALL, theme.MIST, "centre")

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
