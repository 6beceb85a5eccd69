"""What every screen with a throw shares: dice land, tricks are offered, and the roll is marked."""

from functools import partial

from game.effects.table import Table
from game.engagement.conflict import Stage
from game.scenes.base import Context
from game.scenes.parts.plurals import counted
from game.scenes.parts.throwing import Thrower
from game.scenes.parts.trick_gains import gain_of
from game.scenes.session import Session
from game.scenes.voyage import VoyageScene
from game.ui import DIGITS, Action, Box, Canvas, Device, Drag, Key, Point, Rect, theme, widgets
from game.ui.layout import grid, inset, rows
from game.voyage.commands import Command, Mark, PlayTrick, Throw
from game.voyage.events import DiceThrown, Event, TrickPlayed
from game.voyage.phases import clashes, encounters
from game.voyage.phases.tricks import TrickOption
from game.voyage.state.phases import Clash, Encountering
from game.voyage.view import View

_TRICK_WIDTH, _TRICK_HEIGHT = 262, 70
_MORE_WIDTH = 44
_MORE = "more tricks"


def landed_table(view: View) -> Table:
    """The dice that are down but not yet counted, if any."""
    phase = view.phase
    if isinstance(phase, Encountering) and phase.stage is Stage.LANDED:
        return (phase.dice,)
    if isinstance(phase, Clash) and phase.conflict and phase.conflict.stage is Stage.LANDED:
        return phase.conflict.table
    return ()


class ThrowScene(VoyageScene):
    """A subclass plays its own events in `play`, and calls `draw_tricks` while `offering`."""

    def __init__(self, context: Context, session: Session, tray: Box, *, split: bool = False) -> None:
        super().__init__(context, session)
        self.thrower = Thrower(self, tray, session.level, split=split)
        self.tricks: list[TrickOption] = []
        self._gains: dict[str, str] = {}
        self._first_trick = 0
        self._flick: Point | None = None
        if table := landed_table(self.view):
            self.thrower.throw(table)
            self._offer_or_mark()

    @property
    def offering(self) -> bool:
        """The dice are at rest, and the player may play a trick or keep the roll."""
        return bool(self.tricks) and not self.busy

    def play(self, before: View, event: Event) -> None:
        """Queue an event other than a throw or a trick."""

    def play_back(self, before: View, events: list[Event]) -> None:
        for event in events:
            match event:
                case DiceThrown(table):
                    self.thrower.throw(table, self._flick)
                    self._flick = None
                    self.focus(None)
                case TrickPlayed(_, touches, table):
                    self.thrower.trick(touches, table)
                case _:
                    self.play(before, event)

    def catch_up(self) -> None:
        if self.view is not self.session.view:
            self.tricks = []
            super().catch_up()
            if landed_table(self.view):
                self._offer_or_mark()

    def update(self, dt: float) -> bool:
        return self.thrower.update(dt)

    def skip(self) -> None:
        self.thrower.skip()

    def on_drag(self, drag: Drag) -> bool:
        flick = self.thrower.flick(drag)
        if flick is None or self.busy or Throw() not in self.legal:
            return False
        self._flick = flick
        self.send(Throw())
        return True

    def way_to(self, command: Command) -> Key:
        paged = isinstance(command, PlayTrick) and _MORE in self.controls
        return super().way_to(command) or (_MORE if paged else None)

    def touched(self, canvas: Canvas) -> list[int]:
        """The dice that the trick being looked at would touch, or else the first trick: for `ringed`."""
        if not self.offering:
            return []
        looked_at = self.controls.spotlight(canvas.inputs.device)
        named = (option for option in self.tricks if PlayTrick(option.held.owner.id) == looked_at)
        option = next(named, self.tricks[self._first_trick])
        return [self.thrower.index(touch.side, touch.die) for touch in option.touches]

    def draw_hurry(self, canvas: Canvas, box: Box) -> None:
        """Stands in for the brass button while the scene is busy."""
        widgets.button(canvas, "hurry", box, "Hurry", self.skip, "quiet", hotkey=Action.PRIMARY, sound=None)

    def draw_tricks(self, canvas: Canvas, box: Box, keep: Box) -> None:
        """The tricks in `box`, which needs 70 units a row, and the brass button in `keep`."""
        room = Rect(box)
        across = max(1, int(room.w // _TRICK_WIDTH))
        down = max(1, int(room.h // _TRICK_HEIGHT)) if len(self.tricks) > across else 1
        if len(self.tricks) > across * down:
            room.w -= _MORE_WIDTH + 6
            more, turn = (room.right + 6, room.y, _MORE_WIDTH, room.h), partial(self._turn, across * down)
            widgets.button(canvas, _MORE, more, "", turn, "quiet", "arrow_right", tip="More tricks")
        cells = grid(room, min(across, len(self.tricks)), down, 6)
        for option, cell, digit in zip(self.tricks[self._first_trick :], cells, DIGITS, strict=False):
            self._draw_trick(canvas, option, Rect(cell.topleft, (min(cell.w, 420), min(cell.h, 98))), digit)
        press, options = self.does(
            Mark(), "Keep the roll\nCount the dice as they lie, and save your charges."
        )
        widgets.button(canvas, "keep", keep, "Keep the roll", press, "brass", **options)

    def _draw_trick(self, canvas: Canvas, option: TrickOption, box: Rect, digit: Action) -> None:
        owner, trick, charges = option.held
        move, command = trick.describe_move().capitalize(), PlayTrick(owner.id)
        wins, loses = widgets.percent(float(option.wins)), widgets.percent(float(option.loses))
        gain = self._gains[owner.id]
        facts = (
            f"{move}: the ringed {'die' if len(option.touches) == 1 else 'dice'}.",
            f"{gain}. In all, the roll then wins {wins} of the time and loses {loses}.",
            f"{counted(charges, 'charge')} left; charges come back in port.",
        )
        press, options = self.does(command, f"{owner.name}\n{' '.join(facts)}")
        options.update({"hotkey": digit, "sound": None})
        heading, text, quiet = widgets.tile(canvas, command, box, press, **options)
        canvas.box(box, None, theme.mix(theme.BRASS, theme.NIGHT, 0.4))
        top, middle, foot = rows(inset(box, 9, box.h / 6 - 9), 3)
        if canvas.inputs.device is Device.KEYBOARD:
            top.w -= widgets.prompt(canvas, digit, (box.right - 4, box.y + 18), theme.SLATE).w
        top.w -= canvas.text(f"{charges} left", top, theme.SMALL, quiet, "right").w + 4
        canvas.icon("trick", (top.x + 9, top.centery), 18, heading)
        canvas.text(owner.name, (top.x + 24, top.y, top.w - 24, top.h), theme.LABEL.sized(20), heading)
        does, _, price = move.partition(", for ")
        canvas.text(does, middle, theme.BODY, text)
        foot.w -= canvas.text(price, foot, theme.SMALL, quiet, "right").w + 4
        canvas.text(gain, foot, theme.SMALL_STRONG, theme.TEAL)

    def _turn(self, page: int) -> None:
        self._first_trick = self._first_trick + page if self._first_trick + page < len(self.tricks) else 0

    def _offer_or_mark(self) -> None:
        rules = encounters if isinstance(self.view.phase, Encountering) else clashes
        self.tricks, self._first_trick = rules.trick_options(self.view), 0
        table = landed_table(self.view)
        self._gains = {option.held.owner.id: gain_of(self.view, option, table) for option in self.tricks}
        if not self.tricks:
            self.timeline.call(partial(self.send, Mark()))
