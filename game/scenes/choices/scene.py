"""What a dilemma and the crossroads share: a card for each option, and a brass button for the lit one."""

from game.scenes.base import Context
from game.scenes.session import Session
from game.scenes.table import foot
from game.scenes.table.hold import draw_hold
from game.scenes.table.rack import draw_rack
from game.scenes.voyage import VoyageScene
from game.ui import Action, Canvas, Key, Press, Rect, theme
from game.voyage.commands import Choose
from game.voyage.dice import rack


class ChoiceScene(VoyageScene):
    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context, session)
        self.lit = next(iter(self._open), 0)

    @property
    def _open(self) -> list[int]:
        return [command.option for command in self.legal if isinstance(command, Choose)]

    def default_focus(self) -> Key:
        return ("option", self.lit) if self._open else None

    def on_focus(self, key: Key) -> None:
        match key:
            case ("option" | "rule" | "lord" | "hazard", int(number), *_) if number in self._open:
                self.lit = number

    def on_hover(self, key: Key) -> None:
        self.on_focus(key)

    def on_action(self, action: Action, press: Press) -> bool:
        step, options = {Action.PREV: -1, Action.NEXT: 1}.get(action), self._open
        if not (step and options):
            return False
        self.lit = options[(options.index(self.lit) + step) % len(options)]
        self.context.audio.play("click")
        self.focus(None)
        return True

    def draw_card(self, canvas: Canvas, number: int, box: Rect, tip: str = "") -> None:
        """An option's blank card, which takes it when pressed."""
        press, options = self.does(Choose(number), tip)
        canvas.control(("option", number), box, press, radius=14, **options)
        if number == self.lit:
            canvas.box(box.inflate(12, 12), theme.BRASS, radius=19)
        canvas.box(box, theme.CREAM if number in self._open else theme.INK, radius=14)

    def draw_confirm(self, canvas: Canvas, label: str) -> None:
        press, options = self.does(Choose(self.lit))
        foot.draw_brass(canvas, label, press, **options)

    def draw_belongings(self, canvas: Canvas) -> None:
        view = self.view
        draw_hold(canvas, view)
        draw_rack(canvas, rack.sockets(view), view, free=view.rack_places - len(view.rack))
