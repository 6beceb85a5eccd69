"""An Action Roll on screen: an encounter on a lane, or the parley with a lord."""

from collections.abc import Iterator

from game.engagement.conflict import Stage
from game.scenes.base import Context
from game.scenes.encounter import cards, lessons
from game.scenes.encounter.approaches import draw_way, parley_spoils, penalty_of, reward_of, way_of
from game.scenes.encounter.happening import HappeningScene
from game.scenes.encounter.lessons import Lesson
from game.scenes.encounter.places import SIDE
from game.scenes.encounter.pool import WaitingPool
from game.scenes.encounter.tally import Marks
from game.scenes.parts.paragraphs import is_paragraph
from game.scenes.session import Session
from game.text.catalogue import tr
from game.ui import Action, Canvas, Press, Rect
from game.ui.input.tips import flick_tip
from game.vocabulary.fields import STATS, Stat
from game.voyage.commands import Approach, Command, HoldBack, Proceed, Throw
from game.voyage.phases import encounters
from game.voyage.phases.approaches import Approaches
from game.voyage.state.phases import Encountering

_CHOSEN_HEIGHT, _GAP = 112, 8
_ROOM_FOR_WORDS = 58
"""Of the card's own text, the rack and a lesson. Beyond it, a good's line waits until it is pointed at."""


class EncounterScene(HappeningScene):
    def __init__(self, context: Context, session: Session) -> None:
        approaches = Approaches(session.view)
        encounter, terms = approaches.encounter, approaches.terms
        art = encounter.art if encounter else session.view.lord.art
        super().__init__(
            context, session, art, Marks(terms.needed, terms.allowed), 6, is_portrait=not encounter
        )
        card = encounter or session.view.lord.parley
        outcomes = (card.approach(stat).won for stat in Stat)
        self.stage.beside_paragraph = is_paragraph(card.text, card.lost, *outcomes)
        self.card, self._is_parley = approaches.card, not encounter
        self._twist = approaches.twist.describe()
        self._tried_holding: str | None = None
        self._read(approaches)
        self.begin((self.phase.dice,) if self.phase.stage is Stage.OVER else ())

    @property
    def phase(self) -> Encountering:
        return self.view.during(Encountering)

    @property
    def choosing(self) -> bool:
        return self.phase.stage is Stage.DECLARING and not self.throwing

    def on_view(self) -> None:
        phase, approaches = self.phase, Approaches(self.view)
        allows, standing = approaches.terms.allowed, None
        sockets = encounters.sockets(self.view)
        if phase.stage is Stage.OVER:
            standing = self.stage.standing = 1 if phase.won else -1
            allows = self.marks.allows if phase.won else min(self.marks.allows, max(1, phase.failures))
            sockets = self.with_prizes_closed(sockets)
        elif phase.stage is Stage.DECLARING:
            self._read(approaches)
            self.pool.lay_out(self)
        else:
            standing, self._penalty = self.marks.standing, penalty_of(approaches)
            gains = reward_of(approaches, phase.stat).gains
            self._ways[phase.stat] = self._ways[phase.stat]._replace(gains=gains)
        self.sockets = sockets
        self.marks = Marks(approaches.terms.needed, allows, phase.successes, phase.failures, standing)
        super().on_view()

    def _read(self, approaches: Approaches) -> None:
        self.pool = WaitingPool(approaches)
        self.board.bystanders = self.pool.bystanders
        self._ways = {stat: way_of(approaches, stat) for stat in STATS}
        self._penalty = penalty_of(approaches)

    def send(self, command: Command) -> None:
        if isinstance(command, HoldBack):
            if command.lender == self._tried_holding:
                lessons.learn(self.context, lessons.STAMPS)
            elif command.lender not in self.phase.held_back:
                self._tried_holding = command.lender
        super().send(command)

    def lessons(self) -> Iterator[Lesson]:
        stamped = [column for column in self.pool.columns if self.choosing and column.dice[0].die.stamps]
        for column in stamped:
            if column.held_back and column.lender.id == self._tried_holding:
                yield Lesson(lessons.STAMPS, tr("Safe, but no help. Press it again."), column.key)
        for column in stamped:
            if column.thrown:
                yield Lesson(
                    lessons.STAMPS, tr("Cargo dice have stamps. Press one to hold it back."), column.key
                )
        yield from super().lessons()

    def on_action(self, action: Action, press: Press) -> bool:
        if not (self.choosing and action in (Action.PREV, Action.NEXT)):
            return super().on_action(action, press)
        stats = [stat for stat, way in self._ways.items() if way.chances]
        stat = stats[(stats.index(self.phase.stat) + (1 if action is Action.NEXT else -1)) % len(stats)]
        self.context.audio.play("click")
        self.send(Approach(stat))
        return True

    def update(self, dt: float) -> bool:
        if self.choosing:
            self.board.tray.handle(next(iter(self.pool.slots_of(self.play.looked_at)), None))
        return super().update(dt)

    def draw_scene(self, canvas: Canvas) -> None:
        phase, card = self.phase, self.card
        self.draw_table(canvas)
        lent = {column.lender.id for column in self.pool.columns if column.thrown}
        self.draw_hold(canvas, bright=None if phase.stage is Stage.OVER else lent)
        if phase.stage is Stage.OVER:
            self._draw_ending(canvas)
            return
        cards.draw_story(canvas, card.title, card.text, self._twist, self._penalty)
        if self.choosing:
            self._draw_choices(canvas)
        else:
            box = Rect(SIDE.topleft, (SIDE.w, canvas.grown(96, 140)))
            draw_way(canvas, self, self._ways[phase.stat], box, chosen=True, choosing=False)

    def _draw_choices(self, canvas: Canvas) -> None:
        top, gap, tall = SIDE.y, canvas.grown(_GAP, 3), canvas.grown(SIDE.h, SIDE.h + 14)
        for stat, way in self._ways.items():
            chosen = stat is self.phase.stat
            height = _CHOSEN_HEIGHT if chosen else (tall - _CHOSEN_HEIGHT) / 2 - gap
            draw_way(canvas, self, way, Rect(SIDE.x, top, SIDE.w, height), chosen=chosen, choosing=True)
            top += height + gap
        self.pool.draw(canvas, self, self._room_for_lines())
        label = tr("Throw again") if self.phase.rolls else tr("Throw")
        self.draw_brass(canvas, label, Throw(), tip=flick_tip(canvas.inputs))

    def _room_for_lines(self) -> bool:
        lesson = self.lesson
        texts = [self.card.title, self.card.text, self._twist, lesson.text if lesson else ""]
        texts += [way.line for way in self._ways.values()] + [one.lender.line for one in self.pool.columns]
        words = sum(len(word) > 2 for text in texts for word in text.split())
        return words + 2 * len(self.sockets) <= _ROOM_FOR_WORDS

    def _draw_ending(self, canvas: Canvas) -> None:
        phase, card = self.phase, self.card
        cards.draw_story(
            canvas, card.title, card.approach(phase.stat).won if phase.won else card.lost, "", None
        )
        more = parley_spoils(won=phase.won) if self._is_parley else []
        verdict = tr("Won") if phase.won else tr("Lost")

        def draw() -> None:
            self.draw_result(
                canvas, cards.result_card(verdict, phase.won, phase.notes, self.view.level, more)
            )

        canvas.steady("result", SIDE.inflate(32, 32), self.view, draw)
        self.draw_brass(canvas, tr("Showdown") if self._is_parley else tr("Fly on"), Proceed())
