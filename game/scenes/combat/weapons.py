"""The foe's name, and a card for each weapon with a line to where it hangs."""

from functools import partial

from game.content.cast import Lord
from game.effects.base import describe_effects
from game.engagement.conflict import Stage
from game.engagement.hand.sockets import Socket
from game.scenes.combat.matchups import rule_node, weapon_words
from game.scenes.combat.model import CombatModel
from game.scenes.combat.stage.places import FOE_INK, WEAPONS, WIDE_WEAPONS
from game.scenes.combat.stage.ships import Ships
from game.scenes.table.play import HandPlay, socket_key
from game.scenes.table.sockets import HALO, HOLE, SocketTile, socket_facts
from game.text.catalogue import tr
from game.text.sentences import say
from game.ui import Canvas, Rect, theme
from game.ui.layout import Column, Icon, Node, Panel, Row, Text, rows
from game.ui.widgets import Tip


def _places(canvas: Canvas) -> tuple[Rect, Rect]:
    """Of the name, and of the cards."""
    whole = canvas.grown_box(WEAPONS, WIDE_WEAPONS)
    name = Rect(whole.x - 68, whole.y - 4, whole.w + 68, canvas.grown(36, 40))
    return name, Rect(whole.x, name.bottom + 2, whole.w, whole.bottom - name.bottom + 2)


def draw_weapons(canvas: Canvas, model: CombatModel, play: HandPlay, ships: Ships | None) -> None:
    gone = {gun.key for gun in ships.vessels[1].guns if gun.wrecked} if ships else set()
    name, cards = _places(canvas)
    cells = rows(cards, max(2, len(model.weapons)), 6)
    for socket, cell in zip(model.weapons, cells, strict=False):
        if ships and socket.key not in gone and ships.foundered is None and model.stage is not Stage.OVER:
            aim = play.aim
            looked_at = play.looked_at == socket_key(socket.key) or bool(aim and aim.socket == socket)
            ships.draw_leader(canvas, 1, socket.key, cell.midleft, theme.BRASS if looked_at else theme.MIST)
    facts = model, gone, socket_facts(play, model.weapons)
    draw = partial(_draw_cards, canvas, model, play, cells, gone)
    canvas.steady("weapons", name.union(cards).inflate(16, HALO), facts, draw)


def _draw_cards(
    canvas: Canvas, model: CombatModel, play: HandPlay, cells: list[Rect], gone: set[str]
) -> None:
    foe, count = model.foe, len(model.weapons)
    canvas.text(foe.name, _places(canvas)[0], theme.HEADING, FOE_INK, "right")
    for socket, cell in zip(model.weapons, cells, strict=False):
        _card(canvas, model, play, socket, socket.key in gone).draw(canvas, cell)
    if isinstance(foe, Lord) and count < len(cells):
        rule = Row(Icon("skull", 22, theme.CORAL), Text(foe.signature, theme.LABEL, grow=1), gap=8)
        tip = f"{foe.signature}\n{describe_effects(foe.effects, model.view)}"
        Tip("signature", Panel(rule, (10, 4)), tip).draw(
            canvas, (*cells[count].topleft, cells[count].w, canvas.grown(56, 70))
        )


def _card(canvas: Canvas, model: CombatModel, play: HandPlay, socket: Socket, wrecked: bool) -> Node:
    weapon, view = socket.weapon, model.view
    assert weapon
    name = Text(weapon.name, theme.LABEL.sized(20), theme.MIST if wrecked else FOE_INK)
    rule = Text(tr("Wrecked"), theme.SMALL, theme.MIST) if wrecked else rule_node(weapon, view)
    # A long rule takes the name's line, since the tip has the name.
    cards = _places(canvas)[1]
    tall = (cards.h - 6) / 2
    rule_height = canvas.measure(weapon.describe(view), theme.SMALL, cards.w - HOLE - 28)[1]
    named = wrecked or rule_height <= tall - 40
    words = Column(name if named else None, rule, height=tall - 13, justify="centre")
    tip = f"{weapon.name}\n{weapon_words(weapon, view)} {tr('A die that wrecks it does not score.')}"
    if socket.gain and socket.gain.parts():
        tip = f"{tip} {tr('Loot: {loot}.', loot=say(socket.gain.parts(), view.level))}"
    return SocketTile(
        play, socket, words, "" if wrecked else tip, border=theme.SLATE if wrecked else theme.CORAL
    )
