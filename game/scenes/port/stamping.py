"""The stamp bench: every die aboard as a strip of faces, and the port's stamp to put on one of them."""

from functools import partial
from typing import NamedTuple

from game.effects.stamps import stamp_name, stamp_rule
from game.effects.table import PoolDie, Source
from game.rules.dice import Stamp
from game.scenes.base import Context, Scene
from game.scenes.port.card_row import draw_seal
from game.scenes.port.docked import DockedScene
from game.scenes.port.prices import draw_coins
from game.scenes.session import Session
from game.scenes.table import foot
from game.scenes.table.looks import draw_die, draw_strip, look_of
from game.scenes.table.play import MAIN
from game.text.catalogue import tr
from game.text.terms import term
from game.ui import Action, Canvas, Key, Point, Press, Rect, theme, widgets
from game.ui.dice import Die, face_boxes
from game.ui.layout import around, grid
from game.ui.motion import between, ease_in_out, lerp, pulse
from game.ui.render import pictures
from game.ui.screen import Drag
from game.vocabulary.fields import PROFILES, STATS
from game.voyage.commands import BuyStamp, Command
from game.voyage.economy import stamping
from game.voyage.events import Event
from game.voyage.view import View

_BENCH = Rect(16, 62, 330, 648)
_SEAL = around((_BENCH.centerx, 150), 112)
_DIE, _DIE_RADIUS = (_BENCH.centerx, 560), 104
_DICE = Rect(358, 62, 906, 558)
_ROWS = 7


class _Entry(NamedTuple):
    holder: str
    index_in_pool: int
    name: str
    one: PoolDie


def _entries(view: View) -> list[_Entry]:
    """Of dice that are alike, only the first."""
    found = []
    for holder, pool in stamping.dice(view).items():
        source = Source.STAT if holder in STATS else Source.CREW if holder in PROFILES else Source.CARGO
        good = holder if source is Source.CARGO else None
        name = view.level.goods[good].name if good else term(holder)
        for die in dict.fromkeys(pool):
            index = pool.index(die)
            label = tr("{name}, die {nth} of {n}", name=name, nth=index + 1, n=len(pool))
            found.append(_Entry(holder, index, label if len(pool) > 1 else name, PoolDie(source, die, good)))
    return found


class StampScene(DockedScene):
    def __init__(self, context: Context, session: Session, port: Scene, stamp: Stamp) -> None:
        super().__init__(context, session)
        self._go_back = partial(context.stack.replace, port)
        self._stamp, self._price = stamp, stamping.price(self.view, stamp)
        self._entries, self._first = _entries(self.view), 0
        self._shown = next(command for command in self.legal if isinstance(command, BuyStamp))
        self._carried: Point | None = None
        self._start: Point = _SEAL.center
        self._placed = self._landed = False

    @property
    def _cells(self) -> list[Rect]:
        """One column leaves each face wide enough for a finger."""
        return grid(_DICE, 1 if self.context.inputs.by_finger else 2, _ROWS, 6)

    @property
    def _on_page(self) -> list[tuple[_Entry, Rect]]:
        entries = self._entries[self._first - self._first % len(self._cells) :]
        return list(zip(entries, self._cells, strict=False))

    def way_to(self, command: Command) -> Key:
        return super().way_to(command) or ("more" if isinstance(command, BuyStamp) else MAIN)

    def default_focus(self) -> Key:
        return self._shown

    def on_focus(self, key: Key) -> None:
        if isinstance(key, BuyStamp) and not self._placed:
            self._shown = key

    def on_hover(self, key: Key) -> None:
        self.on_focus(key)

    def on_action(self, action: Action, press: Press) -> bool:
        if leaving := action is Action.BACK and not self._placed:
            self._go_back()
        return leaving

    def on_drag(self, drag: Drag) -> bool:
        if self._placed or not _SEAL.collidepoint(drag.start):
            return False
        self._carried = None if drag.released else drag.position
        under = self.controls.at(drag.position)
        if drag.released and under and isinstance(under.key, BuyStamp):
            self._start = drag.position
            self.send(under.key)
        return True

    def send(self, command: Command) -> None:
        if isinstance(command, BuyStamp) and command in self.legal and not self._placed:
            self._shown, self._placed = command, True
            super().send(command)
            self.timeline.call(self._go_back)

    def play_back(self, before: View, events: list[Event]) -> None:
        self.timeline.add(0.45, "fall", start=partial(self.context.audio.play, "die_lift"))
        self.timeline.add(0.9, "landed", start=self._land)

    def _land(self) -> None:
        self._landed = True
        self.context.audio.play("socket")
        self.context.audio.play(f"stamp_{self._stamp}")
        self.effects.burst(_DIE, theme.BRASS, 26, 170)
        self.effects.ring(_DIE, theme.CREAM, 150)
        self.effects.shake(6)

    def _turn_page(self) -> None:
        each = len(self._cells)
        following = self._first - self._first % each + each
        self._first = following if following < len(self._entries) else 0

    def steady_facts(self) -> object:
        return self._first, len(self._cells), self._landed

    def _as_it_is(self, entry: _Entry) -> PoolDie:
        shown = self._shown
        if self._landed and entry[:2] == (shown.holder, shown.die):
            return entry.one._replace(die=stamping.restamped(entry.one.die, shown.face, self._stamp))
        return entry.one

    def _look(self, entry: _Entry, face: int = 0) -> Die:
        one = self._as_it_is(entry)
        emblem = None if one.lender else pictures.icon(entry.holder)
        return look_of(self.view.level, one._replace(die=one.die._replace(down=face)), emblem=emblem)

    def draw_steady(self, canvas: Canvas) -> None:
        widgets.panel(canvas, _BENCH)
        canvas.glow(_DIE, 160, theme.BRASS, 70)
        room = _BENCH.inflate(-32, 0)
        canvas.text(stamp_name(self._stamp), (room.x, 216, room.w, 50), theme.TITLE, align="centre")
        canvas.text(
            stamp_rule(self._stamp), (room.x, 268, room.w, 96), theme.BODY, align="centre", valign="top"
        )
        draw_coins(canvas, Rect(room.x, 368, room.w, 40), str(self._price), theme.BRASS, 30)
        for entry, cell in self._on_page:
            canvas.box(cell, theme.INK, theme.SLATE, alpha=230)
            draw_die(canvas, self._look(entry), (cell.x + 36, cell.centery - 2), 27)
            wide = cell.w > _DICE.w / 2
            name = (cell.x + 74, cell.y, 176, cell.h) if wide else (cell.x + 74, cell.y + 3, cell.w - 80, 26)
            canvas.text(entry.name, name, theme.LABEL, theme.MIST)
            draw_strip(canvas, self.view.level, self._as_it_is(entry), _strip(entry, cell))

    def draw_scene(self, canvas: Canvas) -> None:
        for entry, cell in self._on_page:
            for face, square in enumerate(face_boxes(entry.one.die.sides, _strip(entry, cell)), 1):
                self._draw_face(canvas, entry, BuyStamp(entry.holder, entry.index_in_pool, face), square)
        shown = next(entry for entry in self._entries if entry[:2] == (self._shown.holder, self._shown.die))
        hop = pulse(min(1, 3 * (self.timeline.progress("landed") or 0)))
        draw_die(canvas, self._look(shown, self._shown.face), (_DIE[0], _DIE[1] - 22 * hop), _DIE_RADIUS)
        if self._placed:
            foot.draw_hurry(canvas, self.skip)
        else:
            paged = len(self._entries) > len(self._cells)
            words = Rect(_DICE.x + 190 * paged, 636, 680 - 190 * paged, 70)
            canvas.text(tr("Put the stamp on a face."), words, theme.HEADING, align="centre")
            if paged:
                more = _DICE.x, 646, 180, 52
                widgets.button(canvas, "more", more, tr("More dice"), self._turn_page, "quiet", sound="page")
            foot.draw_brass(canvas, tr("Not now"), self._go_back)
        self._draw_stamp(canvas)

    def _draw_face(self, canvas: Canvas, entry: _Entry, command: BuyStamp, square: Rect) -> None:
        if command not in self.legal:
            canvas.box(square, theme.INK, radius=6, alpha=150)
        elif not self._placed:
            covered = entry.one.die.faces[command.face - 1].stamps
            tip = tr("It would cover {stamp}.", stamp=stamp_name(covered[0])) if covered else ""
            press, options = self.does(command, tip)
            if canvas.control(command, square, press, 7, **options).lit:
                canvas.box(square.inflate(6, 6), None, theme.BRASS, radius=9, line=3)

    def _draw_stamp(self, canvas: Canvas) -> None:
        if not self._placed:
            idle = _SEAL.centerx, _SEAL.centery - 5 * pulse(canvas.ambient() / 2 % 1)
            draw_seal(canvas, self._stamp, self._carried or idle, 22 if self._carried else _SEAL.w / 2)
        elif not self._landed:
            share = ease_in_out(self.timeline.progress("fall") or 0)
            draw_seal(
                canvas,
                self._stamp,
                between(self._start, _DIE, share),
                lerp(56, 30, share) + 30 * pulse(share),
            )


def _strip(entry: _Entry, cell: Rect) -> Rect:
    if cell.w > _DICE.w / 2:
        return Rect(cell.right - 650, cell.centery - 28, 64 * entry.one.die.sides, 56)
    return Rect(cell.x + 74, cell.y + 30, min(cell.w - 82, 42 * entry.one.die.sides), 38)
