"""The player's hand over landed dice: picking, dragging and pressing, with every device."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from game.engagement.hand import advice
from game.engagement.hand.advice import MainPress, Press
from game.engagement.hand.hand import Hand, Result
from game.engagement.hand.sockets import Kind, Place, Socket
from game.scenes.base import Scene
from game.scenes.table import aiming, preview
from game.scenes.table.aiming import Aim
from game.scenes.table.board import DiceBoard, Hole, Seat
from game.ui import Action, Canvas, Drag, Key, Point, Rect, theme
from game.ui.layout import around
from game.ui.motion import between

MAIN = "main"
"""The brass button's key."""
_SHOW_THEIR_DICE = Kind.PRIZE, Kind.WEAPON
_MAGNET = 26
_PULL = 0.75
_A_CLICK = 26


def socket_key(key: str) -> Key:
    return "socket", key


def die_key(seat: Seat) -> Key:
    return "die", *seat


class HandPlay:
    def __init__(
        self, scene: Scene, board: DiceBoard, on_place: Callable[[Place], object], sides: int = 10
    ) -> None:
        self.scene, self.board, self.sides = scene, board, sides
        self.on_made: Callable[[Socket], object] = lambda _: None
        """Told of each move that the player makes by hand, and not by the brass button."""
        self.take_back: Callable[[str], bool] = lambda _: False
        """Asked when a filled socket is pressed. True if it undid that move."""
        self.lesson = ""
        """Shown under landed dice while there is nothing else to say."""
        self._on_place = on_place
        self._just_tried: Key = None
        """A socket previews nothing new until the player has looked away from it."""
        self.offer(None)

    def offer(self, hand: Hand | None, player: int | None = None) -> None:
        """In a game for two, `player` says whose controls these are."""
        self.hand, self.player = hand, player
        self.picked: list[Seat] = []
        self.carried: tuple[Seat, Point] | None = None
        self.main = advice.main_press(hand) if hand else MainPress(Press.COUNT)
        self._legal = {socket.key: hand.placements(socket) for socket in hand.sockets} if hand else {}
        self._aims: dict[tuple[str, tuple[Seat, ...]], Aim] = {}
        self._fits: dict[tuple[str, tuple[Seat, ...]], bool] = {}
        self._refused: Aim | None = None
        self._made: Aim | None = None

    @property
    def live(self) -> Hand | None:
        """The hand, unless something is playing."""
        return None if self.scene.busy else self.hand

    @property
    def held(self) -> list[Seat]:
        if self.carried:
            seat = self.carried[0]
            return (
                [*(other for other in self.picked if other != seat), seat] if seat in self.picked else [seat]
            )
        return self.picked

    @property
    def looked_at(self) -> Key:
        controls = self.scene.controls
        pointing = self.scene.context.inputs.device.points
        return controls.hovered if pointing else controls.focus(self.player or 0)

    @property
    def pointed(self) -> Seat | None:
        """The die under the mouse or the focus."""
        key = self.looked_at
        if not (isinstance(key, tuple) and key[0] == "die"):
            return None
        return next((seat for seat, _ in self.board.on_felt() if die_key(seat) == key), None)

    @property
    def aim(self) -> Aim | None:
        """The move that is being looked at."""
        if not (hand := self.live):
            return None
        if self.carried:
            socket = self._socket_at(hand, *self.carried)
        else:
            key, pointed = self.looked_at, self.pointed
            if key is not None and key == self._just_tried:
                return self._refused
            socket = next((one for one in hand.sockets if socket_key(one.key) == key), None)
            socket = socket or (self._as_mirror(hand, pointed) if pointed else None)
        return self._aim_at(hand, socket, self.held) if socket else None

    @property
    def result(self) -> Result | None:
        aim = self.aim or self._made
        hand = (aim and aim.after) or self.hand
        return hand.result if hand else None

    def fits(self, socket: Socket) -> bool:
        """Whether it would take the dice in hand, or the one pointed at, or else any."""
        if not (hand := self.live):
            return False
        held = self.held or ([pointed] if (pointed := self.pointed) else [])
        key = socket.key, tuple(held)
        if key not in self._fits:
            self._fits[key] = bool(aiming.places_with(hand, socket, self._legal.get(socket.key, ()), held))
        return self._fits[key]

    def add_socket(
        self, canvas: Canvas, socket: Socket, area: Rect, hole: Rect, tip: str, hotkey: Action | None = None
    ) -> None:
        """Makes `area` a socket's control. Dice go to `hole`."""
        self.board.holes[socket.key] = Hole(hole, area, socket.kind in _SHOW_THEIR_DICE)
        if self.hand:
            press, tip = partial(self._press, socket.key), "" if self.held else tip
            key = socket_key(socket.key)
            canvas.control(key, area, press, tip=tip, hotkey=hotkey, sound=None, player=self.player)
        else:
            canvas.explain(socket_key(socket.key), area, tip)

    def way_to(self, place: Place) -> Key:
        """The next control to press, on the way to any legal move."""
        if not (hand := self.live):
            return None
        socket = hand.socket(place.socket)
        if self._aim_at(hand, socket, self.picked).place == place:
            return socket_key(socket.key)
        wanted = [(hand.side_for(socket), index) for index in place.dice]
        wrong = [seat for seat in self.picked if seat not in wanted]
        return die_key((wrong or [seat for seat in wanted if seat not in self.picked])[0])

    def on_drag(self, drag: Drag) -> bool:
        if not (hand := self.live):
            return False
        if not self.carried:
            slot = self.board.tray.die_at(drag.start)
            seat = next((seat for seat in self._within_reach(hand) if self.board.slot(seat) == slot), None)
            if seat is None:
                return False
            self._sound("die_lift")
        else:
            seat = self.carried[0]
        self.carried, self._refused = (seat, drag.position), None
        if not drag.released:
            return True
        aim, self.carried = self.aim, None
        if aim:
            self._make(aim)
        else:
            self._sound("die_drop")
        return bool(aim) or math.dist(drag.start, drag.position) > _A_CLICK

    def on_action(self, action: Action) -> bool:
        if not (hand := self.live):
            return False
        if action is Action.BACK and self.held:
            self.picked, self.carried, self._refused = [], None, None
            self._sound("die_drop")
            return True
        if action not in (Action.PREV, Action.NEXT):
            return False
        dice = sorted(self._within_reach(hand), key=self.board.spot)
        sockets = [socket_key(one.key) for one in hand.sockets if self.picked and self.fits(one)]
        keys, focus = sockets or [die_key(seat) for seat in dice], self.scene.controls.focus(self.player or 0)
        if keys:
            step = 1 if action is Action.NEXT else -1
            place = keys.index(focus) + step if focus in keys else min(step, 0)
            self.scene.focus(keys[place % len(keys)], self.player or 0)
            self._sound("focus")
        return True

    def update(self, dt: float) -> bool:
        if self.looked_at != self._just_tried:
            self._just_tried = self._refused = None
        board, hand, aim = self.board, self.live, self.aim
        if board.table:
            aimed = (
                [(hand.side_for(aim.socket), i) for i in aim.place.dice] if hand and aim and aim.place else []
            )
            pointed = self.pointed if hand else None
            lifted, carried, radius = [board.slot(seat) for seat in (*self.held, *aimed)], None, None
            if self.carried:
                seat, point = self.carried
                if aim and aim.place and (hole := board.holes.get(aim.socket.key)):
                    # The socket draws the die towards it, and the die shrinks so as not to hide it.
                    point, radius = between(point, hole.box.center, _PULL), max(26, hole.box.w * 0.58)
                carried = board.slot(seat), point
            along = [board.slot(seat) for seat in aimed or self.held]
            board.tray.handle(board.slot(pointed) if pointed else None, lifted, carried, along, radius)
        return board.update(dt)

    def draw(self, canvas: Canvas) -> None:
        """The dice and all that is said about them. Call it after drawing the sockets."""
        board, hand, aim = self.board, self.live, self.aim
        for seat, _ in board.on_felt():
            canvas.keep_clear(board.box_of(seat))
        if not hand:
            board.draw_dice(canvas)
            return
        for seat in self._within_reach(hand):
            press = partial(self._pick, seat)
            canvas.control(
                die_key(seat), board.box_of(seat), press, 16, rapid=True, sound=None, player=self.player
            )
        advised = self.main.places if self.looked_at == MAIN and not self.held else ()
        for place in [aim.place] if aim and aim.place else advised:
            if not self.carried:
                preview.draw_leads(canvas, board, hand, place)
        for seat in () if self.carried else self.picked:
            preview.draw_halo(canvas, board, seat)
        board.draw_dice(canvas)
        for socket in hand.sockets:
            if socket.mirror is not None and self._legal[socket.key]:
                self._draw_mirror(canvas, socket, (hand.side, socket.mirror))
        if aim and aim.after:
            preview.draw_new_faces(canvas, board, hand, aim.after)
        if told := aim or self._refused:
            also = preview.side_effects(hand, told.after) if told.after else []
            preview.draw_caption(canvas, board, told.words, told.colour, also)
        elif (pointed := self.pointed) and not self.carried:
            die = hand.table[pointed[0]][pointed[1]]
            about = preview.about(die, plain=board.is_plain(pointed, die))
            preview.draw_caption(canvas, board, about or self.lesson, theme.CREAM)
        else:
            preview.draw_caption(canvas, board, self.lesson, theme.CREAM)

    def _draw_mirror(self, canvas: Canvas, socket: Socket, seat: Seat) -> None:
        x, y, radius = self.board.spot(seat)
        badge = around((x + radius * 0.75, y + radius * 0.7), min(38, radius * 0.9))
        self.add_socket(canvas, socket, badge, badge, "")
        colour = theme.BRASS if self.fits(socket) else theme.MIST
        canvas.box(badge, theme.INK, colour, radius=badge.w / 4, line=3)
        canvas.icon("mirror", badge.center, badge.w * 0.66, colour)

    def _within_reach(self, hand: Hand) -> list[Seat]:
        sides = {hand.side, *(hand.side_for(socket) for socket in hand.sockets if self._legal[socket.key])}
        return [seat for seat, _ in self.board.on_felt() if seat[0] in sides]

    def _aim_at(self, hand: Hand, socket: Socket, held: Sequence[Seat]) -> Aim:
        key = socket.key, tuple(held)
        if key not in self._aims:
            self._aims[key] = aiming.aim(hand, socket, self._legal[socket.key], held)
        return self._aims[key]

    def _socket_at(self, hand: Hand, carried: Seat, point: Point) -> Socket | None:
        near = []
        for socket in hand.sockets:
            if (hole := self.board.holes.get(socket.key)) and (
                socket.mirror is None or self._legal[socket.key]
            ):
                mirror = None if socket.mirror is None else (hand.side, socket.mirror)
                area = self.board.box_of(mirror) if mirror else hole.area
                if mirror != carried and area.inflate(_MAGNET, _MAGNET).collidepoint(point):
                    near.append(((not area.collidepoint(point), math.dist(area.center, point)), socket))
        return min(near, key=lambda found: found[0])[1] if near else None

    def _go_together(self, hand: Hand, seats: Sequence[Seat]) -> bool:
        return any(
            all(side == hand.side_for(socket) and index in place.dice for side, index in seats)
            for socket in hand.sockets
            for place in self._legal[socket.key]
        )

    def _as_mirror(self, hand: Hand, seat: Seat) -> Socket | None:
        """A mirror die stands for its socket, unless it could be the picked die's partner."""
        if len(self.picked) != 1 or seat in self.picked or self._go_together(hand, [*self.picked, seat]):
            return None
        return next((s for s in hand.sockets if (hand.side, s.mirror) == seat and self._legal[s.key]), None)

    def _pick(self, seat: Seat) -> None:
        if not (hand := self.live):
            return
        self._just_tried = self._refused = None
        if mirror := self._as_mirror(hand, seat):
            self._make(self._aim_at(hand, mirror, self.picked))
        elif seat in self.picked:
            self.picked.remove(seat)
            self._sound("die_drop")
        else:
            self.picked = [*self.picked, seat] if self._go_together(hand, [*self.picked, seat]) else [seat]
            self._sound("die_lift")

    def _press(self, key: str) -> None:
        if not (hand := self.live):
            self.scene.skip()
            return
        socket = hand.socket(key)
        filled = socket.kind in _SHOW_THEIR_DICE and not socket.uses
        if not (filled and not self.picked and self.take_back(key)):
            self._make(self._aim_at(hand, socket, self.picked))
        else:
            self._just_tried = self.looked_at

    def _make(self, aim: Aim) -> None:
        self._just_tried = self.looked_at
        if aim.place:
            self.picked, self._made = [], aim
            self.on_made(aim.socket)
            self._on_place(aim.place)
        else:
            self._refused = aim
            self._sound("socket_refuse")

    def _sound(self, name: str) -> None:
        self.scene.context.audio.play(name)
