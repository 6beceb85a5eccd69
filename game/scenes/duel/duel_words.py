"""What a duel tells its players at each step."""

from collections.abc import Sequence

from game.duel.bout import PARLEY_DICE, PARLEY_MARKS, WINS_NEEDED, Bout
from game.engagement import passes
from game.engagement.conflict import Conflict, Stage
from game.scenes.combat import commentary
from game.scenes.combat.console import Readout
from game.scenes.combat.parties import Corner
from game.scenes.combat.targets import Target, health_line, target_of, why_barred
from game.scenes.parts.plurals import counted
from game.text.catalogue import template
from game.ui import theme, widgets
from game.vocabulary.fields import Profile

PLAYERS = (template("Player 1"), template("Player 2"))
NO_RULE = template("No special rule.")


def target(bout: Bout, profile: Profile) -> Target:
    assert bout.contest
    if why := why_barred(bout.contest, bout.sides, profile):
        return Target(profile, why)
    return target_of(
        passes.begin(bout.sides, profile, bout.turn), bout.sides, (health_line(bout.sides, profile),)
    )


def readout(bout: Bout, corners: Sequence[Corner]) -> Readout:
    conflict, player = bout.conflict, PLAYERS[bout.turn]
    if bout.contest is None:
        rule = f"Throw {PARLEY_DICE} dice: {PARLEY_MARKS} that show 4 or more win it. The chance is 50%."
        return _told(
            f"{player} opens the parley", bout.turn, rule, "Its winner attacks first, and gains a pirate die."
        )
    if conflict is None:
        rule = "Both sides roll that profile. Each 6 or more is a success, and the side with more wins."
        return _told(
            f"{player}: choose your attack",
            bout.turn,
            rule,
            f"The first to win {WINS_NEEDED} conflicts takes the duel.",
        )
    if conflict.stage is Stage.DECLARING:
        return _declaring(bout, conflict)
    account = commentary.account(conflict, corners, [side.party for side in bout.sides])
    if conflict.stage is Stage.ANSWERING:
        return _told(f"{player}: accept or escalate?", bout.turn, account, _escalation(bout, conflict))
    if bout.victor is not None:
        return _told(f"{PLAYERS[bout.victor]} wins the duel", bout.victor, account)
    if bout.over:
        return _told("A draw", None, account, "Neither crew has anyone left to attack with.")
    won = (
        "Stalemate: no score"
        if conflict.winner is None
        else f"{conflict.profile.title()} goes to {PLAYERS[conflict.winner]}"
    )
    return _told(won, conflict.winner, account, f"{player} attacks next.")


def _told(heading: str, player: int | None, *lines: str) -> Readout:
    colour = theme.CREAM if player is None else theme.PLAYER_COLOURS[player]
    return Readout(heading, tuple(zip(lines, (theme.CREAM, theme.MIST), strict=False)), colour)


def _declaring(bout: Bout, conflict: Conflict) -> Readout:
    attacker, name = conflict.attacker, conflict.profile.title()
    heading = f"{PLAYERS[bout.turn]} {'attacks' if bout.turn == attacker else 'defends'} on {name}"
    added = conflict.stakes[attacker].pirate_dice
    theirs = counted(added, "pirate die", "pirate dice") if added else "no pirate dice"
    step = (
        f"{PLAYERS[attacker]} adds {theirs}. Add yours, and throw."
        if bout.attacker_declared
        else "The attacker declares pirate dice first."
    )
    stakes = (
        "Escalated: it goes on to a knock-out." if conflict.escalated else "A pirate die lasts for one throw."
    )
    return _told(heading, bout.turn, step, stakes)


def _escalation(bout: Bout, conflict: Conflict) -> str:
    price = "a pirate die" if passes.escalation_price(conflict, bout.sides, bout.turn) else "nothing"
    odds = widgets.percent(bout.chance_if_escalated())
    return f"Escalating costs {price} and goes on to a knock-out: {odds} to win, before any added dice."
