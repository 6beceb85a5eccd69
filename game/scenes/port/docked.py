"""What the port, its stamp bench and the gate share: they show one phase, and every refusal is explained."""

from game.scenes.base import Context
from game.scenes.port.steady import SteadyScene
from game.scenes.session import Session
from game.text.sentences import say
from game.ui.input.controls import OnPress, Options
from game.voyage import engine
from game.voyage.commands import Command


class DockedScene(SteadyScene):
    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context, session)
        self._refusals: dict[Command, str | None] = {}

    def on_enter(self) -> None:
        if self.view is self.session.view:
            self.on_view()
        elif not self.busy:
            self.catch_up()

    def on_view(self) -> None:
        self._refusals = {}

    def refusal(self, command: Command) -> str | None:
        if command not in self._refusals:
            reason = engine.refusal(self.view, command)
            self._refusals[command] = say(reason, self.view.level) if reason else None
        return self._refusals[command]

    def does(self, command: Command, tip: str = "") -> tuple[OnPress, Options]:
        return super().does(command, "\n".join(filter(None, (tip, self.refusal(command)))))
