"""A brisk player with a mouse, as the events of one frame after another."""

from collections.abc import Iterator

from pygame import Event

from game.app import App
from game.engagement.conflict import Stage
from game.engagement.hand.sockets import Kind, Place
from game.scenes.table.play import MAIN, socket_key
from game.scenes.table.scene import TableScene
from game.ui import Key
from game.ui.input import gestures
from game.voyage.commands import Burn, Escalate, Mark
from game.voyage.state.phases import Encountering

Frames = Iterator[list[Event]]

_GLANCE, _PAUSE, _DRAG = 4, 15, 12
"""In frames."""
_MOVES_A_THROW = 2


def play(app: App, throws: int) -> Frames:
    """Until that many throws have been counted and shown, or there are no more. Nothing is hurried."""
    scene = app.scene
    assert isinstance(scene, TableScene)
    yield from _watch(app)
    while scene.session.commands.count(Mark()) < throws:
        if scene.play.hand:
            yield from _play_the_dice(app, scene)
        elif burn := next((command for command in scene.legal if isinstance(command, Burn)), None):
            yield from _click(app, scene.way_to(burn))
        elif scene.session.commands[-1:] == [Mark()] and _is_settled(scene):
            return
        yield from _click(app, scene.way_to(Escalate()) if Escalate() in scene.legal else MAIN)


def _is_settled(scene: TableScene) -> bool:
    phase = scene.view.phase
    return isinstance(phase, Encountering) and phase.stage is Stage.OVER


def _watch(app: App) -> Frames:
    while app.busy:
        yield []
    yield from ([] for _ in range(_PAUSE))


def _click(app: App, key: Key) -> Frames:
    yield gestures.click(app.canvas, app.scene.controls[key].rect.center)
    yield from _watch(app)


def _play_the_dice(app: App, scene: TableScene) -> Frames:
    """Looks at each socket's preview, and drags dice to the two fittings that have been used least."""
    for _ in range(_MOVES_A_THROW):
        if not (hand := scene.play.hand):
            return
        for socket in hand.sockets:
            if (key := socket_key(socket.key)) in scene.controls:
                yield gestures.point_at(app.canvas, scene.controls[key].rect.center)
                yield from ([] for _ in range(_GLANCE))
        used = [command.socket for command in scene.session.commands if isinstance(command, Place)]
        fittings = [
            socket for socket in hand.sockets if socket.kind is Kind.FITTING and hand.can_fill(socket)
        ]
        if least := min(fittings, key=lambda one: used.count(one.key), default=None):
            die = hand.side_for(least), hand.placements(least)[0].dice[0]
            start, end = scene.board.spot(die)[:2], scene.board.holes[least.key].box.center
            yield from gestures.drag_frames(app.canvas, start, end, moves=_DRAG)
            yield from _watch(app)
