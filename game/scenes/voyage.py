"""What every screen of a voyage shares: input becomes a command, and its events are played back."""

from collections.abc import Iterable, Mapping
from functools import partial

from game.scenes.base import Context, Scene
from game.scenes.parts import hud
from game.scenes.parts.families import knack_news
from game.scenes.parts.hints import Hint, draw_hint
from game.scenes.session import Aside, Session
from game.scenes.soundtrack import cue_for
from game.ui import Canvas, Key, theme
from game.ui.cue import Cue
from game.ui.input.controls import OnPress, Options
from game.voyage import engine
from game.voyage.commands import Command
from game.voyage.events import Arrived, Departed, Event, Met
from game.voyage.view import View

LONGEST_WAY = 12
"""The most presses that `way_to` needs to reach the control for one command."""


class VoyageScene(Scene):
    """Draws from `view`, which follows the playback and so may lag behind the session's."""

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context)
        self.session = session
        self.view = session.view
        self.legal = engine.legal(self.view)
        self._tell_of_knack()

    def draw(self, canvas: Canvas) -> None:
        self.draw_sky(canvas)
        self.draw_scene(canvas)
        hud.top_bar(canvas, self.view, self.glide, self.open, self.arrived())
        if hint := self._hint():
            draw_hint(canvas, hint, self._hint_taken, partial(self.context.change_settings, hints=False))

    def cue(self) -> Cue:
        return cue_for(self.view)

    def draw_sky(self, canvas: Canvas) -> None:
        sector = self.view.sector
        canvas.sky(sector.id, [theme.rgb(colour) for colour in sector.sky])

    def draw_scene(self, canvas: Canvas) -> None:
        """Everything between the sky and the top bar."""
        raise NotImplementedError

    def arrived(self) -> Mapping[str, int]:
        """Gains that have been shown but are not yet in the view, by topic."""
        return {}

    def hints(self) -> Iterable[Hint]:
        """Those that matter now. The first that has never been given is shown."""
        return ()

    def play_back(self, before: View, events: list[Event]) -> None:
        """Queue the events on the timeline. The view catches up when they have played, or at `catch_up`."""

    def on_view(self) -> None:
        """The view has changed: work out here whatever `draw_scene` should not work out every frame."""

    def way_to(self, command: Command) -> Key:
        """The control that stands for a legal command or, if that is out of sight, one that leads to it."""
        control = self.controls.for_command(command)
        return control.key if control else None

    def does(self, command: Command, tip: str = "") -> tuple[OnPress, Options]:
        """What a widget needs to stand for a command. One that is not legal is disabled."""
        options = Options(command=command, enabled=command in self.legal and not self.busy, tip=tip)
        return partial(self.send, command), options

    def send(self, command: Command) -> None:
        if self.view is not self.session.view or command not in self.legal:
            return
        self._hint_taken()
        before, events = self.view, self.session.play(command)
        self.play_back(before, events)
        moved_on = any(isinstance(event, Departed | Arrived | Met) for event in events)
        if moved_on or type(self.session.view.phase) is not type(before.phase):
            self.timeline.call(partial(self.session.host.show, self.session, before))
        else:
            self.timeline.call(self.catch_up)

    def catch_up(self) -> None:
        if self.view is not self.session.view:
            self.view = self.session.view
            self.legal = engine.legal(self.view)
            self._tell_of_knack()
            self.on_view()

    def _tell_of_knack(self) -> None:
        if self.view.knack != self.session.knack_told:
            self.context.toast(knack_news(self.view, self.session.knack_told))
            self.context.audio.play("rank" if self.view.knack else "undo")
            self.session.knack_told = self.view.knack

    def open(self, aside: Aside) -> None:
        self.session.host.open(aside, self.session, self.view)

    def _hint(self) -> Hint | None:
        settings = self.context.settings
        if not settings.hints or self.busy:
            return None
        return next((hint for hint in self.hints() if hint.id not in settings.taught), None)

    def _hint_taken(self) -> None:
        if hint := self._hint():
            self.context.change_settings(taught=(*self.context.settings.taught, hint.id))
