"""The choice of a profile to attack, laid over the tray."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.content.cast import Opponent
from game.engagement.conflict import Conflict, Stage
from game.engagement.party import Sides
from game.engagement.pools import pools
from game.engagement.showdown import Contest, targets
from game.scenes.combat.console import Does, Line, odds_of
from game.ui import DIGITS, Canvas, Rect, theme, widgets
from game.ui.layout import rows
from game.vocabulary.fields import Profile

ONCE_EACH = "A profile that is won, lost or knocked out cannot be attacked again while others remain."


class Target(NamedTuple):
    profile: Profile
    barred: str = ""
    """Why it cannot be attacked."""
    pools: tuple[int, ...] = ()
    """Empty if it is won without a roll."""
    chances: tuple[float, float, float] = (1, 0, 0)
    lines: tuple[Line, ...] = ()
    warning: str = ""
    edge: float = 1
    """The chance to win the whole conflict, less the chance to lose it."""


def target_of(
    conflict: Conflict, sides: Sides, lines: tuple[Line, ...], foe: Opponent | None = None
) -> Target:
    """From the conflict as it would open. Its chances are side 0's."""
    if conflict.stage is Stage.OVER:
        return Target(conflict.profile, chances=(0, 0, 1) if conflict.winner else (1, 0, 0), lines=lines)
    pools = tuple(len(hand.pool) for hand in pools(conflict, sides))
    odds = odds_of(conflict, sides, foe)
    edge = odds.overall.won - odds.overall.lost if odds.overall else odds.chances[0] - odds.chances[2]
    return Target(conflict.profile, "", pools, odds.chances, lines, odds.warning, edge)


def why_barred(contest: Contest, sides: Sides, profile: Profile) -> str:
    """In a showdown; nothing if the profile is open."""
    if profile in targets(contest, sides):
        return ""
    if profile not in sides[contest.attacker].party.usable:
        return f"Your {profile.title()} is knocked out, and cannot attack."
    if sides[1 - contest.attacker].party.health[profile].knocked_out:
        return f"Their {profile.title()} is already knocked out. You must attack one who is still standing."
    return "Already won or lost. You must attack on one that is still undecided."


def health_line(sides: Sides, profile: Profile) -> Line:
    ours, theirs = (side.party.health[profile].points for side in sides)
    return f"Health {ours} against {theirs}", theme.CREAM


def draw_targets(
    canvas: Canvas,
    box: Rect,
    choices: Sequence[Target],
    does: Callable[[Profile], Does],
    labels: tuple[str, str, str] = ("Win", "Stalemate", "Lose"),
    chosen: Profile | None = None,
) -> None:
    """Each row's key is its profile."""
    for target, row, digit in zip(choices, rows(box, len(choices), 8), DIGITS, strict=False):
        press, options = does(target.profile)
        name = target.profile.title()
        told = target.barred or "Exact odds for the first pass, before you add any dice. Tricks are left out."
        options.update({"hotkey": digit, "enabled": not target.barred, "tip": f"Attack on {name}\n{told}"})
        heading, text, quiet = widgets.tile(
            canvas, target.profile, row, press, target.profile is chosen, **options
        )
        canvas.icon(str(target.profile), (row.x + 32, row.centery), 36, heading)
        title = Rect(row.x + 60, row.y + 10, 112, 32)
        canvas.text(name, title.move(0, 0 if target.pools else 14), theme.BUTTON, heading)
        if target.barred:
            canvas.icon("lock", (row.x + 204, row.centery), 20, quiet)
            canvas.text(target.barred, (row.x + 224, row.y + 8, row.w - 236, row.h - 16), theme.BODY, quiet)
            continue
        canvas.box((row.x + 174, row.y + 6, row.w - 180, row.h - 12), theme.INK, radius=7)
        bar = Rect(row.x + 184, row.centery - (29 if target.warning else 16), 284, 32)
        if target.warning:
            canvas.text(target.warning, (bar.x, bar.bottom + 4, bar.w, 22), theme.SMALL_STRONG, theme.BRASS)
        if target.pools:
            pools = "{} v {} dice".format(*target.pools)
            canvas.text(pools, (title.x, title.bottom, title.w, 26), theme.STRONG, text)
            widgets.odds_bar(canvas, bar, target.chances, labels)
        else:
            canvas.text("Won without a roll", bar, theme.STRONG, text)
        notes = rows((row.x + 478, row.y + 12, row.w - 484, row.h - 24), len(target.lines))
        for (words, colour), line in zip(target.lines, notes, strict=True):
            canvas.text(words, line, theme.SMALL_STRONG, colour)
