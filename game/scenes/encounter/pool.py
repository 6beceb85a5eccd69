"""The dice before a throw: the captain's own, then a column for each good or perk that lends."""

import math
from typing import NamedTuple

from game.effects.table import PoolDie
from game.scenes.encounter.places import TRAY
from game.scenes.parts import hud
from game.scenes.table import hold, looks
from game.scenes.table.scene import TableScene
from game.text.catalogue import tr
from game.text.sentences import say
from game.text.terms import listed, signed
from game.ui import Canvas, Key, Rect, theme
from game.ui.dice import Place
from game.ui.layout import inset
from game.ui.render import pictures
from game.voyage.commands import HoldBack
from game.voyage.dice import cargo
from game.voyage.phases.approaches import Approaches, Lender

_ROOM = Rect(TRAY.x + 22, TRAY.y + 42, TRAY.w - 44, TRAY.h - 66)
_WIDEST_COLUMN, _RADIUS = 204, 52
_DICE_Y = _ROOM.y + 76


class Column(NamedTuple):
    lender: Lender
    dice: tuple[PoolDie, ...]
    box: Rect
    thrown: bool
    held_back: bool
    promised: bool

    @property
    def key(self) -> Key:
        return "lender", self.lender.id


class WaitingPool:
    def __init__(self, approaches: Approaches) -> None:
        self._view, self._stat = approaches.view, approaches.phase.stat
        pool, offered = approaches.pool(self._stat), approaches.dice(self._stat)
        self._own, self._parts = [die for die in pool if not die.lender], offered.parts
        self.bystanders = approaches.bystanders(self._stat)
        count, needed = len(offered.lenders), cargo.promised(self._view)
        wide = min(_WIDEST_COLUMN, (_ROOM.w - min(len(self._own), 2) * 92) / max(1, count))
        own_width = min(len(self._own) * 116, _ROOM.w - count * wide)
        self._own_box = Rect(_ROOM.centerx - (own_width + count * wide) / 2, _ROOM.y, own_width, _ROOM.h)
        self.columns = []
        for place, lender in enumerate(offered.lenders):
            thrown = tuple(die for die in pool if die.lender == lender.id)
            idle = tuple(
                one._replace(die=approaches.twist.change_die(one.die, one.source)) for one in lender.dice
            )
            box = Rect(self._own_box.right + wide * place, _ROOM.y, wide, _ROOM.h)
            held = lender.id in approaches.phase.held_back
            self.columns.append(Column(lender, thrown or idle, box, bool(thrown), held, lender.id in needed))

    def lay_out(self, scene: TableScene) -> None:
        dice, places = list(self._own), self._own_places()
        for column in self.columns:
            count = len(column.dice)
            radius = min(_RADIUS, column.box.w / (0.7 + 1.6 * count)) * (1 if column.thrown else 0.7)
            for place, die in enumerate(column.dice):
                x = column.box.centerx + (place - (count - 1) / 2) * radius * 1.7
                y = _DICE_Y + (0 if column.thrown else 16)
                dice.append(die)
                places.append(Place(x, y, radius, 0 if column.thrown else 0.55, bool(die.die.down)))
        emblem = pictures.icon(self._stat.value)
        emblems = [emblem] * len(dice)
        momentum = next((part.dice for part in self._parts if part.reason.id == "pool.momentum"), 0)
        for index in range(len(self._own))[::-1][:momentum]:
            emblems[index] = pictures.icon("momentum")
        scene.board.clear()
        shown = [looks.look_of(self._view.level, die, 0, one) for die, one in zip(dice, emblems, strict=True)]
        shown[: self.bystanders] = map(looks.made_plain, shown[: self.bystanders])
        scene.board.tray.lay_out(shown, places)

    def slots_of(self, key: Key) -> range:
        """The tray's indices of a column's dice."""
        first = len(self._own)
        for column in self.columns:
            if column.key == key:
                return range(first, first + len(column.dice))
            first += len(column.dice)
        return range(0)

    def draw(self, canvas: Canvas, scene: TableScene, with_lines: bool) -> None:
        if self._own:
            parts = listed(
                f"{say(part.reason, self._view.level)} {signed(part.dice)}" for part in self._parts
            )
            stamps = dict.fromkeys(line for die in self._own for line in looks.describe_stamps(die.die))
            canvas.explain(
                "own dice", inset(self._own_box, 6, 20), "\n".join([tr("Your own dice"), parts, *stamps])
            )
        for column in self.columns:
            self._draw_column(canvas, scene, column, with_lines)
        canvas.keep_clear(_ROOM)

    def _own_places(self) -> list[Place]:
        count, box = len(self._own), self._own_box
        fits = {
            rows: min(_RADIUS, box.w / math.ceil(count / rows) / 2.15, box.h / rows / 2.2)
            for rows in (1, 2, 3, 4)
            if count
        }
        rows = max(fits, key=lambda rows: fits[rows] * 0.85**rows, default=1)
        across, places = math.ceil(count / rows), []
        for index, die in enumerate(self._own):
            (row, column), pitch = divmod(index, across), fits[rows] * 2.15
            x = box.centerx + (column - (min(across, count - row * across) - 1) / 2) * pitch
            y = _DICE_Y if rows == 1 and self.columns else box.centery + (row - (rows - 1) / 2) * pitch
            places.append(Place(x, y, fits[rows], 0, bool(die.die.down)))
        return places

    def _draw_column(self, canvas: Canvas, scene: TableScene, column: Column, with_lines: bool) -> None:
        lender, box, level = column.lender, inset(column.box, 3, 0), self._view.level
        about = hold.describe(self._view, lender.id) if lender.is_cargo else lender.name
        how = tr("Press to throw it too.") if column.held_back else tr("Press to hold it back.")
        press, options = scene.does(HoldBack(lender.id), f"{about}\n{how}")
        options.update({"rapid": True, "sound": "die_lift" if column.held_back else "die_drop"})
        lit = canvas.control(column.key, box, press, 14, **options).lit
        if lit:
            canvas.box(box, theme.MIST, radius=14, alpha=28)
        strip = Rect(box.x + 8, _DICE_Y + 64, box.w - 16, 28)
        looks.draw_strip(canvas, level, column.dice[0], strip, 255 if column.thrown else 120)
        if icon := lender.is_cargo and looks.rule_icon(level, lender.id):
            canvas.icon(icon, (box.centerx - min(66, box.w / 2 - 14), box.y + 30), 26, theme.CREAM)
        if column.promised:
            hud.flag_crate(canvas, inset(box, max(12, box.w / 2 - 66), 24))
        if column.promised and column.thrown:
            words, colour = tr("A contract needs this!"), theme.BRASS
        elif not column.thrown:
            words, colour = (
                tr("Held back") if column.held_back else tr("No room"),
                theme.CREAM if lit else theme.MIST,
            )
        else:
            words, colour = lender.line if with_lines or lit else "", theme.CREAM
        room = Rect(box.x + 2, strip.bottom + 6, box.w - 4, box.bottom - strip.bottom - 8)
        if canvas.fits(words, theme.FLAVOUR, room):
            canvas.text(words, room, theme.FLAVOUR, colour, "centre", "top")
