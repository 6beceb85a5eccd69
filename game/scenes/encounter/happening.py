"""What the screens of an encounter and a check share."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.engagement.hand.sockets import Kind, Socket
from game.scenes.base import Context
from game.scenes.encounter import cards, lessons
from game.scenes.encounter.lessons import Lesson
from game.scenes.encounter.places import PRIZES, SIDE, TRAY
from game.scenes.encounter.remarks import remark_on
from game.scenes.encounter.stage import CREATURE, Stage
from game.scenes.encounter.tally import Marks, draw_tally, tally_box
from game.scenes.session import Session
from game.scenes.table import foot
from game.scenes.table.scene import TableScene
from game.scenes.table.sockets import HALO, socket_facts
from game.scenes.table.speech import Remark, draw_remark
from game.text.catalogue import tr
from game.ui import Canvas, Rect, theme
from game.ui.layout import Align, Node
from game.voyage.commands import Command
from game.voyage.events import DiceThrown, Event, Noted, PassCounted, RollMarked
from game.voyage.view import View

_FACE = Rect(SIDE.x, SIDE.bottom - 124, 124, 124)
_BUBBLE = Rect(_FACE.right + 12, _FACE.y - 34, SIDE.w - 136, 158)
_SMALL_FACE, _WIDE_BUBBLE = Rect(SIDE.x, 512, 64, 64), Rect(SIDE.x + 74, 452, SIDE.w - 68, 170)
_OWN_CAUSES = ("cause.reward", "cause.penalty", "cause.way_round")


class HappeningScene(TableScene):
    def __init__(
        self,
        context: Context,
        session: Session,
        art: Path,
        marks: Marks,
        sides: int,
        *,
        is_portrait: bool = False,
    ) -> None:
        super().__init__(context, session, TRAY, sides=sides, keep_clear=tally_box(marks))
        self.stage = Stage(self, art, is_portrait=is_portrait)
        self.marks = marks
        self.sockets: list[Socket] = []
        self.remark: Remark | None = None
        self.throwing = False
        """The pool has left the hand, and the view does not yet know."""
        self._last_face: Remark | None = None
        self.play.on_made = self._made_by_hand

    def on_view(self) -> None:
        super().on_view()
        hand = self.play.hand
        if not hand:
            self._last_face, self.remark = self.remark and self.remark._replace(text=""), None
        elif self.throwing or not self.remark:
            self.remark = remark_on(self.view, hand, self.play.main)
        elif hand.result.standing != self.marks.standing:
            self.remark = Remark(self.remark.art, "", "pleased" if hand.result.standing > 0 else "dismayed")
        if hand:
            self.marks = self.marks._replace(standing=hand.result.standing)
        self.throwing = False

    def with_prizes_closed(self, sockets: list[Socket]) -> list[Socket]:
        """For the end. A prize stays as it was won, before winning changed what it would come to."""
        prizes = [replace(one, uses=0) for one in self.sockets or sockets if one.kind is Kind.PRIZE]
        return [*prizes, *(socket for socket in sockets if socket.kind is not Kind.PRIZE)]

    def lessons(self) -> Iterator[Lesson]:
        return lessons.hand_lessons(self.play)

    @property
    def lesson(self) -> Lesson | None:
        settings = self.context.settings
        if not settings.hints or self.busy:
            return None
        return next((lesson for lesson in self.lessons() if lesson.id not in settings.taught), None)

    def play_event(self, before: View, event: Event) -> None:
        if isinstance(event, DiceThrown):
            self.throwing = True
        elif isinstance(event, RollMarked | PassCounted) and self.play.hand:
            standing = self.play.hand.result.standing
            self.timeline.add(0.45 if standing else 0.9, start=partial(self._react, standing))
        elif isinstance(event, Noted) and event.note.cause.id in _OWN_CAUSES:
            self.shows.come_from(CREATURE)
        super().play_event(before, event)

    def update(self, dt: float) -> bool:
        return super().update(dt) | self.stage.update(dt)

    def draw_sky(self, canvas: Canvas) -> None:
        canvas.backdrop(self, self._draw_backdrop)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if (lesson := self.lesson) and not self.play.carried:
            lessons.draw_lesson(canvas, self.context, lesson, beside_paragraph=self.stage.beside_paragraph)

    def draw_table(self, canvas: Canvas) -> None:
        """The stage, the prizes, the tally and the foot."""
        self.stage.draw(canvas, self.view, self.shows.jumps)
        won, prizes = self.stage.standing > 0, [one for one in self.sockets if one.kind is not Kind.FITTING]
        draw = partial(cards.draw_prizes, canvas, self.play, prizes, self.view.level, won=won)
        canvas.steady("prizes", PRIZES.inflate(HALO, HALO), (won, socket_facts(self.play, prizes)), draw)
        marks, result = self.marks, self.play.result
        if result:
            marks = marks._replace(successes=result.ours, failures=result.theirs, standing=result.standing)
        draw_tally(canvas, marks, self.glide)
        standing = self.play.hand.result.standing if self.play.hand else 0
        self.draw_foot(
            canvas, self.sockets, (tr("Take the loss"), tr("Roll on"), tr("Take the win"))[standing + 1]
        )
        if self.remark:
            face, bubble = map(canvas.grown_box, (_FACE, _BUBBLE), (_SMALL_FACE, _WIDE_BUBBLE))
            draw = partial(draw_remark, canvas, self.remark, face, bubble)
            canvas.steady("remark", face.union(bubble).inflate(8, 8), self.remark, draw)

    def draw_result(self, canvas: Canvas, card: Node) -> None:
        Align(card, "stretch", "start").draw(canvas, SIDE)
        if self._last_face and SIDE.y + card.measure(canvas, SIDE.w).height < _FACE.y:
            draw_remark(canvas, self._last_face, _FACE, _BUBBLE)

    def draw_brass(self, canvas: Canvas, label: str, command: Command, note: str = "", tip: str = "") -> None:
        if not self.busy:
            press, options = self.does(command, tip)
            foot.draw_brass(canvas, label, press, note, **options)

    def _draw_backdrop(self, canvas: Canvas) -> None:
        super().draw_sky(canvas)
        canvas.glow(CREATURE, 190, theme.MIST, 46)
        self.board.draw_felt(canvas)

    def _made_by_hand(self, socket: Socket) -> None:
        if socket.kind in lessons.TAUGHT_BY:
            lessons.learn(self.context, lessons.TAUGHT_BY[socket.kind])

    def _react(self, standing: int) -> None:
        self.stage.react(standing)
        self.context.audio.play(("lose", "mark_2", "win")[standing + 1])
        if self.remark:
            self.remark = self.remark._replace(mood=("dismayed", "calm", "pleased")[standing + 1])
        for colour in (theme.BRASS, theme.TEAL, theme.CREAM) if standing > 0 else ():
            self.effects.burst(tally_box(self.marks).center, colour, 16, 260, 110)
        if standing < 0:
            self.effects.shake(7)
