"""What a captain should know before throwing, written along the foot of the tray."""

from collections.abc import Iterator, Sequence

from game.engagement.conflict import Conflict
from game.scenes.combat.arena import TRAY
from game.scenes.combat.console import Line, Odds
from game.ui import Canvas, Rect, theme, widgets
from game.ui.render.painter import Painter
from game.voyage.phases import clashes
from game.voyage.view import View

_LONG_ODDS = 0.15
_LINE, _MOST_LINES = 22, 2


def contract_need(view: View, good: str) -> str:
    """Nothing if the contracts can spare a crate of this good."""
    needed = sum(contract.crates for contract in view.ship.contracts if contract.good == good)
    if view.cargo[good] > needed:
        return ""
    name = view.level.goods[good].name.lower()
    return f"You are under contract to bring {needed} {name}, and burning leaves you {view.cargo[good] - 1}."


def cautions(view: View, conflict: Conflict, odds: Odds, raised: str, afterwards: str) -> Iterator[Line]:
    """The gravest first. `raised` is what escalating does here, and `afterwards` what follows a defeat."""
    burnt, foe = conflict.stakes[0].burnt, clashes.opponent(view)
    if burnt and (need := contract_need(view, burnt)):
        yield need, theme.CORAL
    if foe and (overall := odds.overall):
        if within := overall.escalates_within:
            margin = f"{within} or less" if within > 1 else "only 1"
            yield f"Win this pass by {margin}, and {foe.name} escalates: {raised}.", theme.BRASS
        if odds.chances[0] < _LONG_ODDS:
            risk = f"Knock-out risk {widgets.percent(overall.knocked_out)}."
            yield f"No way out, but each success lessens the damage. {risk} {afterwards}", theme.CREAM
    elif foe and odds.to_the_end is not None and odds.to_the_end < _LONG_ODDS:
        yield f"No way out of an escalated conflict. {afterwards}", theme.CREAM


def draw_cautions(canvas: Canvas, lines: Sequence[Line]) -> None:
    if shown := tuple(lines[:_MOST_LINES]):
        height = _LINE * len(shown) + 6
        canvas.still(Rect(TRAY.x + 10, TRAY.bottom - height - 4, TRAY.w - 20, height), _paint, shown)


def _paint(canvas: Painter, box: Rect, lines: tuple[Line, ...]) -> None:
    canvas.box(box, theme.INK, lines[0][1], radius=8)
    for place, (text, colour) in enumerate(lines):
        row = box.x + 8, box.y + 3 + _LINE * place, box.w - 16, _LINE
        canvas.text(text.strip(), row, theme.SMALL_STRONG, colour, "centre")
