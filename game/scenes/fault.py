"""After an unexpected error: a report is written, and the player is told where it is."""

from collections.abc import Callable, Sequence

import pygame

from game.saves.disk import reason
from game.saves.reports import error_summary, write_report
from game.scenes.base import Context, Scene
from game.scenes.home import Home
from game.text.catalogue import tr
from game.ui import Canvas, theme
from game.ui.input.inputs import Signal
from game.ui.layout import SCREEN, Align, Card, Column, Panel, Row, Text, inset
from game.ui.widgets import Button


class FaultScene(Scene):
    """With no `go_on`, it offers only to quit."""

    def __init__(self, context: Context, lead: str, detail: str, go_on: Callable[[], None] | None) -> None:
        super().__init__(context)
        self.lead, self.detail, self.go_on = lead, detail, go_on

    def draw(self, canvas: Canvas) -> None:
        canvas.sky(0)
        leave = Button("quit", tr("Quit"), self.context.quit, "secondary" if self.go_on else "brass", grow=1)
        stay = Button("title", tr("Go to the title"), self.go_on, "brass", grow=1) if self.go_on else None
        detail = Text(self.detail, theme.STRONG, theme.INK, "centre")
        body = Column(
            Text(tr("Something went wrong"), theme.TITLE, theme.INK),
            Text(self.lead, theme.BODY.sized(20), theme.SLATE),
            Panel(detail, 18, theme.SAND, None, radius=10, height=90),
            Row(leave, stay, gap=16),
            gap=22,
        )
        Align(Card(body, (40, 34), width=820)).draw(canvas, inset(SCREEN, 24))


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

    def rescue(self, error: Exception) -> None:
        """A fault on the fault screen leaves only Quit, and one more ends the game."""
        context, top = self._context, self._context.stack.top
        if isinstance(top, FaultScene) and not top.go_on:
            raise error
        go_on = None if isinstance(top, FaultScene) else lambda: context.stack.reset(self.title(context))
        told, detail = self._report(error)
        lead = "\n".join((tr("The fault is the game's, not yours. Nothing saved has been lost."), told))
        context.stack.reset(FaultScene(context, lead, detail, go_on))

    def _report(self, error: Exception) -> tuple[str, str]:
        store, session = self._context.store, self._home.session if self._home else None
        assert store.folder
        try:
            path = write_report(store.folder, error, session, self._context.stack.scenes, store.settings)
        except OSError as trouble:
            told = tr("No report could be written in the data folder: {reason}.", reason=reason(trouble))
            return told, error_summary(error)
        return tr("This report will help whoever mends it:"), str(path)
