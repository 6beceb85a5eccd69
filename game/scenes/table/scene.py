"""A screen of a voyage on which dice are thrown and played by hand."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import partial
from itertools import islice

from game.effects.moves import Move
from game.effects.table import Table
from game.engagement.hand import advice
from game.engagement.hand.hand import Hand
from game.engagement.hand.sockets import Place, Socket
from game.scenes.base import Context
from game.scenes.session import Session
from game.scenes.table import foot
from game.scenes.table.board import DiceBoard
from game.scenes.table.hold import Presses, draw_hold, hold_facts
from game.scenes.table.play import HandPlay
from game.scenes.table.rack import draw_rack
from game.scenes.table.shows import Shows
from game.scenes.voyage import VoyageScene
from game.text.catalogue import tr
from game.ui import Action, Box, Canvas, Drag, Key, Point, Press
from game.voyage import engine, events
from game.voyage.commands import Command, Mark, Throw, Undo
from game.voyage.events import Event
from game.voyage.view import View

_TIME_TO_READ = 0.7
_NEARLY_STILL, _THOUGHTS_A_FRAME = 0.2, 6


class TableScene(VoyageScene):
    """A subclass ends its `__init__` with `begin`, and extends `on_view` and `play_event`.

    Its `draw_scene` draws the felt, the hold and its own things, then calls `draw_foot`. Unless the scene is
    busy or `play.hand` is set, it also draws the brass button. The dice are drawn after it.
    """

    def __init__(
        self,
        context: Context,
        session: Session,
        tray: Box,
        *,
        sides: int = 10,
        split: bool = False,
        keep_clear: Box | None = None,
    ) -> None:
        super().__init__(context, session)
        self.board = DiceBoard(self, tray, session.level, split=split, keep_clear=keep_clear)
        self.play = HandPlay(self, self.board, self.send, sides)
        self.shows = Shows(self, self.board, session.level)
        self.play.take_back = self._take_back
        self._flick: Point | None = None
        self._to_come: list[Command] = []
        self._next_hand: tuple[View, Hand | None] | None = None
        self._thoughts: Iterator[object] = iter(())

    def begin(self, table: Table = ()) -> None:
        """`table` is a counted throw that is still to be seen. Landed dice are shown without being asked."""
        hand = engine.hand(self.view)
        if lying := hand.table if hand else table:
            self.board.show(lying)
        self.on_view()

    def on_view(self) -> None:
        self.shows.arrived.clear()
        hand = self._hand_of(self.view)
        self.play.offer(hand)
        # Instant speed has no time to read, and a further throw would clear the tray unseen.
        waits = self.context.settings.speed == "instant" or Undo() in self.legal
        if self._to_come:
            self.timeline.call(partial(self.send, self._to_come.pop(0)))
        elif hand and not waits and not advice.calls_for_a_choice(hand):
            self.timeline.add(_TIME_TO_READ, end=partial(self.send, Mark()))

    def send(self, command: Command) -> None:
        idle = not self.busy
        super().send(command)
        if idle:
            # What has nothing to play is over at once, so that no button flickers.
            self.timeline.update(0)

    def arrived(self) -> Mapping[str, int]:
        return self.shows.arrived

    def play_back(self, before: View, events: list[Event]) -> None:
        self.shows.begin()
        for event in events:
            self.play_event(before, event)
        self.shows.finish()

    def play_event(self, before: View, event: Event) -> None:
        """Queue one event on the timeline."""
        match event:
            case events.DiceThrown(table, changes):
                self.board.throw(table, changes, self._flick)
                self._flick = None
                self.focus(None)
            case events.DiceMoved(place, table, changes):
                self.board.move(place, table, changes)
                if self.play.hand and self.play.hand.socket(place.socket).move is Move.GAUGE:
                    self.timeline.call(partial(self.context.audio.play, "gauge_fill"))
            case events.MoveUndone(table):
                self.board.undo(table)
            case events.StampFired(die, name):
                self.shows.stamp((0, die), name)
            case events.EffectFired(owner_id, _, die, acted, (count, every)):
                owners = (*before.effects.owners, *self.session.view.effects.owners)
                owner = next((owner for owner in owners if owner.id == owner_id), None)
                seat = None if die is None else (0, die)
                if owner and acted:
                    self.shows.effect(owner, seat)
                elif owner:
                    self.shows.tick(owner, seat, tr("{count} of {every}", count=count, every=every))
            case events.SocketPaid(key):
                self.shows.socket(key, "gauge_pay" if key.startswith("fitting:") else "prize")
            case events.Noted(note):
                self.shows.gains(note.effects)

    def press_main(self) -> None:
        press, places = self.play.main
        self._to_come = [*places] if press is advice.Press.SAVE else [*places, Mark()]
        self.send(self._to_come.pop(0))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.play.draw(canvas)
        self.shows.draw(canvas)

    def draw_hold(
        self,
        canvas: Canvas,
        presses: Presses | None = None,
        *,
        bright: Collection[str] | None = None,
        burning: str | None = None,
    ) -> None:
        draw = partial(draw_hold, canvas, self.view, presses, bright=bright, burning=burning)
        # Once dice have landed no crate can be pressed, so a move seldom changes the hold.
        facts = hold_facts(self.view) if self.play.hand else (self.view, self.busy), bright, burning
        canvas.steady("hold", foot.HOLD.inflate(20, 20), facts, draw)

    def draw_foot(self, canvas: Canvas, sockets: Sequence[Socket], count_label: str = "") -> None:
        """The rack and undo, and the brass button while dice are played or something is playing."""
        view = self.view
        draw_rack(canvas, sockets, view, self.play, free=view.rack_places - len(view.rack))
        foot.draw_undo(
            canvas, self._undo if Undo() in self.legal and self.session.view.position.undo else None
        )
        if self.busy:
            foot.draw_hurry(canvas, self.skip)
        elif self.play.hand:
            count = partial(self.send, Mark())
            foot.draw_main_press(canvas, self.play, count_label or tr("Count"), self.press_main, count)

    def _take_back(self, socket: str) -> bool:
        last = Undo() in self.legal and self.view.position.used[-1:] == (socket,)
        if last:
            self.send(Undo())
        return last

    def _undo(self) -> None:
        if not self._to_come:
            self.skip()
            self.send(Undo())

    def update(self, dt: float) -> bool:
        if dt:  # No time passes after a press, whose frame is full enough.
            self._think_ahead()
        return self.play.update(dt) | self.shows.update(dt)

    def _hand_of(self, view: View) -> Hand | None:
        if not (self._next_hand and self._next_hand[0] is view):
            hand = engine.hand(view)
            self._next_hand, self._thoughts = (view, hand), advice.forethought(hand) if hand else iter(())
        return self._next_hand[1]

    def _think_ahead(self) -> None:
        """A little in each frame while dice settle, so that the frame which offers them has less to do."""
        if self.board.tray.seconds_left < _NEARLY_STILL and self._hand_of(self.session.view):
            list(islice(self._thoughts, _THOUGHTS_A_FRAME))

    def skip(self) -> None:
        self.board.skip()

    def on_drag(self, drag: Drag) -> bool:
        if self.play.hand:
            return self.play.on_drag(drag)
        flick = self.board.flick(drag)
        if flick is None or self.busy or Throw() not in self.legal:
            return False
        self._flick = flick
        self.send(Throw())
        return True

    def on_action(self, action: Action, press: Press) -> bool:
        return self.play.on_action(action)

    def on_enter(self) -> None:
        self.play.carried = None

    def way_to(self, command: Command) -> Key:
        return self.play.way_to(command) if isinstance(command, Place) else super().way_to(command)
