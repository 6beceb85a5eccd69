"""What the dice table's three tabs share: a tray, numbers to set, odds and the buttons."""

from collections.abc import Callable, Sequence
from fractions import Fraction

from game.scenes.base import Scene
from game.scenes.dice_table.console import LOWER, ODDS, UPPER
from game.scenes.dice_table.throwing import Thrower
from game.ui import Action, Box, Canvas, Key, Point, Rect, theme, widgets
from game.ui.input.tips import flick_tip

_LONGEST_DENOMINATOR = 10**7


def exactly(chance: Fraction) -> str:
    """As a fraction, unless that would be too long to read."""
    return str(chance) if chance.denominator < _LONGEST_DENOMINATOR else f"about {float(chance):.4%}"


class Bench:
    def __init__(self, scene: Scene, face: Callable[[int], int], tray: Box, *, split: bool = False) -> None:
        self.scene = scene
        self.face = face
        self.thrower = Thrower(scene, tray, split=split)

    @property
    def can_throw(self) -> bool:
        raise NotImplementedError

    def throw(self, flick: Point | None = None) -> None:
        raise NotImplementedError

    def restart(self) -> None:
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def draw_number(
        self,
        canvas: Canvas,
        key: Key,
        box: Rect,
        tip: str,
        value: int,
        span: range,
        on_change: Callable[[int], object],
    ) -> None:
        """A stepper, labelled with the first line of its tip. It stands still during a throw."""
        low, high = (value, value) if self.scene.busy else (span[0], span[-1])
        label = tip.partition("\n")[0]
        shown = canvas.text(label, (box.x, box.y, box.w, 22), theme.SMALL_STRONG, theme.MIST, "centre")
        canvas.explain(key, shown, tip)
        widgets.stepper(canvas, key, (box.x, box.y + 23, box.w, box.h - 23), value, low, high, on_change)

    def draw_odds(
        self, canvas: Canvas, chances: Sequence[Fraction], labels: Sequence[str], end: Fraction, of_end: str
    ) -> None:
        """`of_end` follows the chance in the end, as in "to win in the end"."""
        head = Rect(ODDS.topleft, (ODDS.w, 24))
        canvas.text("This throw", head, theme.LABEL, theme.MIST)
        canvas.text(f"{widgets.percent(float(end))} {of_end}", head, theme.SMALL_STRONG, align="right")
        widgets.odds_bar(
            canvas, (ODDS.x, ODDS.y + 28, ODDS.w, 30), [float(chance) for chance in chances], labels
        )
        lines = [
            f"{label}: {exactly(chance)}" for label, chance in zip(labels, chances, strict=True) if chance
        ]
        canvas.explain("odds", ODDS, "\n".join(["Exact odds", *lines, f"In the end: {exactly(end)}"]))

    def draw_buttons(self, canvas: Canvas, *, begun: bool, over: bool) -> None:
        if self.scene.busy:
            hurry = self.scene.skip
            widgets.button(canvas, "hurry", LOWER, "Hurry", hurry, "quiet", hotkey=Action.PRIMARY, sound=None)
        elif over:
            widgets.button(canvas, "restart", LOWER, "Start again", self.restart, "brass")
        else:
            if begun:
                widgets.button(
                    canvas, "restart", UPPER, "Start again", self.restart, "quiet", hotkey=Action.ALT
                )
            tip = flick_tip(canvas.inputs)
            widgets.button(
                canvas,
                "throw",
                LOWER,
                "Throw",
                self.throw,
                "brass",
                enabled=self.can_throw,
                tip=tip,
                sound=None,
            )
