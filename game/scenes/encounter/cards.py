"""The story, the prizes and the result."""

from collections.abc import Sequence
from typing import NamedTuple

from game.content.level import Level
from game.effects import takes
from game.engagement.hand.sockets import Kind, Socket
from game.scenes.encounter.places import PRIZES, story_box
from game.scenes.parts.paragraphs import is_paragraph
from game.scenes.table.gains import Gain, chip, chips, gains_of, promise_of
from game.scenes.table.play import HandPlay
from game.scenes.table.sockets import SocketTile, is_filled
from game.text.catalogue import tr
from game.text.sentences import say
from game.text.terms import signed
from game.ui import Canvas, Colour, theme
from game.ui.layout import Align, Card, Column, Icon, Node, Panel, Row, Spacer, Text, Wrap
from game.ui.widgets import Tip
from game.vocabulary.outcome import NOTHING
from game.voyage.state.phases import Note

_MOST_NOTES = 4


class Stakes(NamedTuple):
    label: str
    gains: Sequence[Gain]
    tip: str
    colour: Colour = theme.CORAL


def stakes_row(key: str, stakes: Stakes) -> Node:
    label = Text(stakes.label, theme.BUTTON, stakes.colour)
    return Tip(key, Wrap(label, *(chip(gain) for gain in stakes.gains), gap=10), stakes.tip)


def draw_story(canvas: Canvas, title: str, text: str, twist: str, penalty: Stakes | None) -> None:
    story, box = (title, text, twist, penalty), story_box(canvas, paragraph=is_paragraph(text))
    canvas.steady("story", box.inflate(16, 16), story, lambda: _story(*story).draw(canvas, box))


def _story(title: str, text: str, twist: str, penalty: Stakes | None) -> Node:
    words = Row(Icon("twist", 22, theme.BRASS), Text(twist, theme.STRONG, theme.BRASS, grow=1), gap=8)
    rule = Align(Panel(words, (10, 4), theme.INK, theme.DARK_BRASS, 10), "start") if twist else None
    loss = penalty and Align(Panel(stakes_row("penalty", penalty), (10, 3), theme.INK, None, 10), "start")
    if is_paragraph(text):
        story = Text(text, theme.FLAVOUR.sized(20 if penalty else 22))
        return Column(Text(title, theme.TITLE.sized(29)), story, Spacer(), Wrap(rule, loss, gap=4), gap=4)
    return Column(
        Text(title, theme.TITLE.sized(36 if len(title) < 22 else 29)),
        Text(text, theme.FLAVOUR.sized(22 if penalty else 26)),
        Spacer(),
        rule,
        loss,
        gap=4,
    )


def draw_prizes(
    canvas: Canvas, play: HandPlay, sockets: Sequence[Socket], level: Level, *, won: bool
) -> None:
    """With any socket that the card lends."""
    tiles = [_tile(play, socket, level, won) for socket in sockets if socket.kind in (Kind.PRIZE, Kind.LOAN)]
    heading = Text(tr("Spare dice win"), theme.LABEL.sized(20), theme.DARK_BRASS, "centre")
    column = Column(heading if len(tiles) < 3 else None, *tiles, gap=4)
    box = PRIZES.copy()
    box.h = PRIZES.h if len(tiles) > 1 else 150
    Card(column, 8).draw(canvas, box)
    canvas.keep_clear(box)


def _tile(play: HandPlay, socket: Socket, level: Level, won: bool) -> Node:
    wants = takes.describe(socket.takes, play.sides)
    words: Node
    if socket.fitting:
        words = Text(tr(socket.fitting.rules.label), theme.BUTTON, theme.INK)
        tip = tr("Free, once each roll\n{move}. {takes}", move=tr(socket.fitting.rules.words), takes=wants)
    else:
        prize = promise_of(socket.gain or NOTHING, socket.for_refill, level)
        filled = is_filled(play, socket)
        if socket.uses or (filled and (play.hand or won)):
            words = Column(chips(prize.gains, "cream", 22 if socket.for_refill else 28), justify="centre")
        else:
            words = Row(Icon("lock", 20, theme.SLATE), Text(tr("Closed"), theme.BUTTON, theme.SLATE), gap=6)
        rule = tr("You must still win without what you put in. Each further roll closes a prize.")
        tip = f"{prize.words}\n{wants} {rule}"
    return SocketTile(play, socket, words, tip, "cream", grow=1)


def result_card(
    verdict: str, won: bool, notes: Sequence[Note], level: Level, more: Sequence[Gain] = ()
) -> Node:
    """Each gain with its cause or, after a long chain, the gains alone."""
    tip = "\n".join([verdict, *(f"{say(note.cause, level)}: {say(note.effects, level)}" for note in notes)])
    rows: list[Node] = [chips(more, "cream", 24)] if more else []
    if len(notes) + len(rows) <= _MOST_NOTES:
        for note in notes:
            cause = Text(say(note.cause, level), theme.STRONG, theme.SLATE)
            rows.append(
                Wrap(cause, *(chip(gain, "cream", 24) for gain in gains_of(note.effects, level)), gap=10)
            )
    else:
        rows.append(
            chips(_summed([gain for note in notes for gain in gains_of(note.effects, level)]), "cream")
        )
    title = Text(verdict, theme.TITLE, theme.DARK_TEAL if won else theme.DARK_CORAL)
    return Tip("result", Card(Column(title, *rows, gap=4), (16, 10)), tip if notes else "")


def _summed(gains: Sequence[Gain]) -> list[Gain]:
    sums: dict[object, Gain] = {}
    for gain in gains:
        key = gain.icon, gain.welcome, "" if gain.amount else gain.text
        amount = gain.amount + (sums[key].amount if key in sums else 0)
        sums[key] = gain._replace(amount=amount, text=signed(amount)) if amount else gain
    return list(sums.values())
