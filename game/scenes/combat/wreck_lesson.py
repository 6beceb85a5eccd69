"""A ghostly hand shows how to wreck a weapon, until the player has done it once."""

from game.engagement.hand import advice
from game.engagement.hand.hand import Hand
from game.engagement.hand.sockets import Kind, Place
from game.scenes.table.play import HandPlay
from game.text.catalogue import tr
from game.ui import Canvas, Device, theme
from game.ui.motion import between, ease_in_out

LESSON = "wreck"


def first_wreck(hand: Hand) -> Place | None:
    """The wreck that costs least."""
    places = (advice.obvious(hand, socket) for socket in hand.sockets if socket.kind is Kind.WEAPON)
    return max(filter(None, places), key=lambda place: hand.after(place).result.standing, default=None)


def words(device: Device) -> str:
    if device.points:
        return tr("Drag a success onto a weapon to wreck it. That die won’t score.")
    return tr("Press a weapon to wreck it with a success. That die won’t score.")


def draw_lesson(canvas: Canvas, play: HandPlay, place: Place) -> None:
    hand, hole = play.live, play.board.holes.get(place.socket)
    if not hand or not hole:
        return
    if not play.held and not play.aim:
        die = play.board.spot((0, place.dice[0]))
        canvas.circle(die[:2], die[2] * 1.12, theme.BRASS, 3)
        share = ease_in_out(canvas.ambient() / 2 % 1 * 1.5 - 0.2)
        x, y = between(die[:2], hole.box.center, share)
        canvas.dotted(die[:2], (x, y), theme.BRASS, 6, 15)
        for shift, colour in ((3, theme.INK), (0, theme.CREAM)):
            canvas.icon("hand", (x + 16 + shift, y + 26 + shift), 52, colour)
