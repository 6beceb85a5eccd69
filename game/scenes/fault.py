"""After an unexpected error: a report is written, and the player is told where it is."""

from collections.abc import Callable, Sequence

import pygame

from game.saves.disk import reason
from game.saves.reports import error_summary, write_report
from game.scenes.base import Context, Scene
from game.scenes.home import Home
from game.ui import Canvas, theme, widgets
from game.ui.input.inputs import Signal
from game.ui.layout import around, columns, inset


class FaultScene(Scene):
    """With no `go_on`, it offers only to quit."""

    def __init__(self, context: Context, lead: str, detail: str, go_on: Callable[[], None] | None) -> None:
        super().__init__(context)
        self.lead, self.detail, self.go_on = lead, detail, go_on

    def draw(self, canvas: Canvas) -> None:
        canvas.sky(0)
        card = around((640, 360), 820, 400)
        x, y, width, height = inset(card, 40, 32)
        widgets.card(canvas, card)
        canvas.text("Something went wrong", (x, y, width, 56), theme.TITLE, theme.INK)
        canvas.text(self.lead, (x, y + 64, width, 88), theme.BODY.sized(20), theme.SLATE)
        plate = (x, y + 160, width, 98)
        canvas.box(plate, theme.SAND)
        canvas.text(self.detail, inset(plate, 18, 6), theme.STRONG, theme.INK, "centre")
        leave, stay = columns((x, y + height - 54, width, 54), 2, 16)
        if self.go_on:
            widgets.button(canvas, "quit", leave, "Quit", self.context.quit)
            widgets.button(canvas, "title", stay, "Go to the title", self.go_on, "brass")
        else:
            widgets.button(canvas, "quit", leave.union(stay), "Quit", self.context.quit, "brass")


class Guard:
    """Minds the game at home. Give the app `title` as its first scene and `supervise` as its supervisor."""

    def __init__(self, make_home: Callable[[Context], Home]) -> None:
        self._make_home = make_home
        self._home: Home | None = None

    def supervise(self, context: Context) -> "Guard":
        self._context = context
        return self

    def title(self, context: Context) -> Scene:
        # A new one each time, since a fault may have left the last in any state.
        self._home = self._make_home(context)
        return self._home.title()

    def see(self, event: pygame.Event, signals: Sequence[Signal]) -> bool:
        return False

    def update(self, dt: float) -> bool:
        return False

    def draw(self, canvas: Canvas) -> None:
        pass

    def rescue(self, error: Exception) -> None:
        """A fault on the fault screen leaves only Quit, and one more ends the game."""
        context, top = self._context, self._context.stack.top
        if isinstance(top, FaultScene) and not top.go_on:
            raise error
        go_on = None if isinstance(top, FaultScene) else lambda: context.stack.reset(self.title(context))
        told, detail = self._report(error)
        lead = f"The fault is the game's, not yours. Nothing saved has been lost.\n{told}"
        context.stack.reset(FaultScene(context, lead, detail, go_on))

    def _report(self, error: Exception) -> tuple[str, str]:
        store, session = self._context.store, self._home.session if self._home else None
        assert store.folder
        try:
            path = write_report(store.folder, error, session, self._context.stack.scenes, store.settings)
        except OSError as trouble:
            return f"No report could be written in the data folder: {reason(trouble)}.", error_summary(error)
        return "This report will help whoever mends it:", str(path)
