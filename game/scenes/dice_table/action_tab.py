"""The dice table's Action Roll: a pool of d6 whose marks are carried from roll to roll."""

from collections.abc import Callable
from functools import partial

from game.effects.table import Source, Thrown
from game.rules import action_odds, mark_roll
from game.rules.action import Tally, Terms, roll_odds
from game.rules.dice import D6
from game.scenes.base import Scene
from game.scenes.dice_table.arena import MIDDLE, PANELS, Banner, draw_banner
from game.scenes.dice_table.console import CHOICES, CONSOLE, Readout, draw_readout
from game.scenes.dice_table.tab import Bench, exactly
from game.scenes.dice_table.tally import TallyBoard
from game.scenes.parts.plurals import counted
from game.ui import Canvas, Point, Rect, theme, widgets
from game.ui.layout import inset, rows

_BOARD = Rect(16, 104, 1248, 56)
_MOST_DICE = 30
_UNMARKED = Tally("open", 0, 0, 0)
_NUMBERS = {
    "dice": (
        "Dice in the pool\nThe stat, plus perks and cargo. Change it between rolls.",
        range(1, _MOST_DICE + 1),
    ),
    "needed": ("Successes needed\nChanging this starts again.", range(1, 13)),
    "allowed": ("Failures allowed\nReaching this many loses. Changing it starts again.", range(1, 13)),
}


class ActionBench(Bench):
    def __init__(self, scene: Scene, face: Callable[[int], int]) -> None:
        super().__init__(scene, face, MIDDLE)
        self.numbers = {"dice": 4, "needed": 3, "allowed": 3}
        self.board = TallyBoard(scene, self.thrower, _BOARD)
        self.restart()

    @property
    def can_throw(self) -> bool:
        return self.tally.outcome == "open"

    def restart(self) -> None:
        self.tally = _UNMARKED
        self.rolls: list[list[int]] = []
        self._lay_out()

    def throw(self, flick: Point | None = None) -> None:
        faces = [self.face(D6.sides) for _ in range(self.numbers["dice"])]
        marks = {"successes": self.tally.successes, "failures": self.tally.failures}
        after = mark_roll(faces, needed=self.numbers["needed"], allowed=self.numbers["allowed"], **marks)
        self.thrower.throw((tuple(Thrown(Source.STAT, D6, face) for face in faces),), flick)
        self.scene.focus(None)
        self.scene.timeline.call(partial(self._mark, faces, after))

    def draw(self, canvas: Canvas) -> None:
        self.board.draw(canvas)
        widgets.panel(canvas, PANELS[0])
        for (name, (tip, span)), row in zip(
            _NUMBERS.items(), rows(inset(PANELS[0], 22, 30), 3, 40), strict=True
        ):
            self.draw_number(canvas, name, row, tip, self.numbers[name], span, partial(self._set, name))
        self._draw_rolls(canvas)
        draw_readout(canvas, self._readout(), CONSOLE.x + 20, CHOICES.x - 20)
        self.thrower.draw(canvas)
        self.board.draw_dice(canvas)
        if self.can_throw:
            canvas.text(
                f"The exact chance to win in the end: {exactly(self._end)}", CHOICES, theme.BODY, theme.MIST
            )
            self.draw_odds(
                canvas,
                self._chances,
                ("Win", "Roll again", "Lose"),
                self._end,
                "in the end, with this pool each time",
            )
        else:
            won = self.tally.outcome == "won"
            line = f"{'Won' if won else 'Lost'} in {counted(len(self.rolls), 'roll')}."
            draw_banner(
                canvas, Banner("Success" if won else "Failure", line, theme.TEAL if won else theme.CORAL)
            )
        self.draw_buttons(canvas, begun=bool(self.rolls), over=not self.can_throw)

    def _readout(self) -> Readout:
        if not self.rolls:
            rule = "4, 5 and 6 succeed and are marked first. A win counts none of that roll’s failures."
            return Readout("Action Roll", ((rule, theme.MIST),))
        tally, numbers = self.tally, self.numbers
        scored = f"{tally.successes} of {numbers['needed']} successes"
        lines = [(f"{scored}, {tally.failures} of {numbers['allowed']} failures.", theme.CREAM)]
        if tally.criticals:
            lines.append((f"{counted(tally.criticals, 'critical failure')} in that roll.", theme.CORAL))
        if self.can_throw:
            lines.append(("Set the pool for a different stat.", theme.MIST))
        return Readout("Roll again" if self.can_throw else tally.outcome, tuple(lines))

    def _draw_rolls(self, canvas: Canvas) -> None:
        """The latest first, as many as fit."""
        widgets.panel(canvas, PANELS[1])
        room = inset(PANELS[1], 16, 12)
        canvas.text(
            "Rolls so far" if self.rolls else "No rolls yet",
            (room.x, room.y, room.w, 28),
            theme.LABEL,
            theme.MIST,
        )
        y = room.y + 36
        for number, faces in reversed(list(enumerate(self.rolls, 1))):
            text = " ".join(map(str, sorted(faces, reverse=True)))
            height = canvas.measure(text, theme.STRONG, room.w - 36)[1]
            if y + height > room.bottom:
                return
            canvas.text(f"{number}.", (room.x, y, 34, 26), theme.BODY, theme.MIST, valign="top")
            canvas.text(text, (room.x + 36, y, room.w - 36, height + 2), theme.STRONG, valign="top")
            y += height + 8

    def _set(self, name: str, value: int) -> None:
        self.numbers[name] = value
        if name == "dice" and self.can_throw:
            self._lay_out()
        else:
            self.restart()

    def _lay_out(self) -> None:
        dice, needed, allowed = self.numbers.values()
        successes, failures = self.tally.successes, self.tally.failures
        self.board.show(needed, allowed, successes, failures)
        self.thrower.lay_out([Source.STAT] * dice)
        odds = roll_odds((D6,) * dice, Terms(needed, allowed), (successes, failures))
        self._chances = odds.won, odds.again, odds.lost
        self._end = action_odds([dice], needed=needed - successes, allowed=allowed - failures)

    def _mark(self, faces: list[int], after: Tally) -> None:
        self.board.mark(after)
        self.scene.timeline.call(partial(self._settle, faces, after))

    def _settle(self, faces: list[int], after: Tally) -> None:
        self.tally = after
        self.rolls.append(faces)
        if self.can_throw:
            self._lay_out()
        else:
            self.scene.context.audio.play("win" if after.outcome == "won" else "lose")
