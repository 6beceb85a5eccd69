"""What a voyage adds to the arena: its people, its crates, its notes and its hints."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from game.content.level import Level
from game.effects.base import describe_effects
from game.effects.kinds import Rule
from game.engagement import passes
from game.engagement.conflict import Conflict, Stage, bends
from game.rules.conflict import DICE_CAP
from game.rules.health import RECOVERY
from game.scenes.combat.clash_cautions import contract_need
from game.scenes.combat.console import CHOICES, PIRATE_DICE, Does, Line, Readout, odds_of
from game.scenes.combat.parties import Corner, corner_of
from game.scenes.parts.plurals import counted
from game.text.sentences import say
from game.ui import DIGITS, Canvas, Rect, theme, widgets
from game.ui.layout import around, columns
from game.voyage.commands import AddPirateDice, Burn, Command, Escalate, PlayTrick
from game.voyage.phases import clashes, tricks
from game.voyage.state.phases import Notes
from game.voyage.view import View

Lesson = tuple[str, str]
"""A hint's id and its sentence."""

ESCALATION = (
    "escalation",
    "Whoever loses a first pass may escalate: both sides throw on until one is knocked out.",
)
PROFILES = (
    "profiles",
    "Pilot, Trader, Tech and Mercenary are the profiles, each with its own dice and health.",
)
BREATHER = f"a breather (+{RECOVERY} health for each of your crew)"

_CRATES = Rect(PIRATE_DICE.right + 8, CHOICES.y, CHOICES.right - PIRATE_DICE.right - 8, CHOICES.h)


def corners(view: View) -> list[Corner]:
    level, foe = view.level, clashes.opponent(view)
    held = [trick for trick in tricks.held_tricks(view) if trick.trick.sides != 6]
    foot = ", ".join(f"{one.owner.name}\N{NO-BREAK SPACE}×{one.charges}" for one in held)
    about = " ".join(f"{h.owner.name}, {h.charges} left. {describe_effects([h.trick], level)}" for h in held)
    crew = {profile: level.recruits[member.recruit].name for profile, member in view.ship.crew.items()}
    art = level.captains[view.ship.captain].art
    ours = Corner(
        "Your crew", "Your", art, about or "You have no trick that works on a d10.", "Tricks", foot, crew
    )
    return [ours, corner_of(foe, level)] if foe else [ours]


def declared(view: View) -> str:
    """What the other side has done before the player chooses."""
    conflict, foe = clashes.conflict_of(view), clashes.opponent(view)
    if foe is None:
        return f"Your {conflict.profile.title()} needs {counted(conflict.needed, 'success', 'successes')}."
    added = conflict.stakes[1].pirate_dice
    return f"{foe.name} adds {counted(added, 'pirate die', 'pirate dice') if added else 'no pirate dice'}."


def as_they_lie(view: View) -> Readout:
    conflict = clashes.conflict_of(view)
    _, winner, damage = passes.reckon(conflict, clashes.sides_of(view), conflict.table)
    results = {
        None: "it is a stalemate",
        0: f"you win and deal {damage} damage",
        1: f"you lose and take {damage} damage",
    }
    return Readout("Play a trick?", ((f"As the dice lie, {results[winner]}.", theme.CREAM),), theme.BRASS)


def until(conflict: Conflict) -> str:
    end = "you pass or are knocked out" if conflict.needed else "one side is knocked out"
    return f"It goes on until {end}."


def note_lines(notes: Notes, level: Level) -> tuple[Line, ...]:
    """The welcome news on one line, and the rest on another."""
    lines = (
        (
            ".  ".join(
                f"{say(note.cause, level)}: {say(note.effects, level)}"
                for note in notes
                if note.welcome is welcome
            ),
            colour,
        )
        for welcome, colour in ((True, theme.TEAL), (False, theme.CORAL))
    )
    return tuple((f"{text}.", colour) for text, colour in lines if text)


def breather(view: View) -> tuple[Line, ...]:
    wounded = any(member.health.wounded for member in view.ship.crew.values())
    return ((f"Next comes {BREATHER}.", theme.MIST),) if wounded else ()


def crates(view: View, conflict: Conflict) -> dict[str, str]:
    """The goods that can be burnt, each with the warning of a contract that needs it, if any."""
    return {
        good: contract_need(view, good) for good in clashes.burnable(view, conflict, clashes.sides_of(view))
    }


def draw_crates(canvas: Canvas, view: View, goods: Mapping[str, str], does: Callable[[str], Does]) -> None:
    conflict = clashes.conflict_of(view)
    if not goods:
        forbidden = view.cargo and bends(conflict, clashes.sides_of(view), 1, Rule.FOE_NO_BURNING)
        why = (
            "Their rule forbids burning crates"
            if forbidden
            else f"No crate burns for {conflict.profile.title()}"
        )
        canvas.box(_CRATES, None, theme.SLATE)
        room = _CRATES.x + 12, _CRATES.y, _CRATES.w - 18, _CRATES.h
        widgets.figure(canvas, room, "flame", why, theme.MIST, theme.MIST, theme.SMALL)
    for place, (good_id, cell) in enumerate(zip(goods, columns(_CRATES, len(goods), 4), strict=True)):
        good, (press, options) = view.level.goods[good_id], does(good_id)
        options["tip"] = (
            f"Burn a crate of {good.name.lower()}\n{good.burn_line}. It adds to this pass, and is then gone. "
            + (goods[good_id] or f"You have {view.cargo[good_id]}.")
        )
        options["hotkey"] = DIGITS[place] if place < len(DIGITS) else None
        burning = conflict.stakes[0].burnt == good_id
        _, text, quiet = widgets.tile(canvas, Burn(good_id), cell, press, burning, **options)
        labelled = cell.w > 140
        beside_flame = not labelled and cell.w > 72
        middle = cell.x + 27 if labelled else cell.centerx + 14 * beside_flame
        square = around((middle, cell.centery), min(40, cell.w - 4))
        if beside_flame:
            canvas.icon("flame", (square.x - 15, cell.centery), 24, text)
        widgets.crate(canvas, square, theme.rgb(good.colour), "flame" if burning else good.art)
        if goods[good_id]:
            badge = around((square.right - 6, square.y + 6), 20)
            canvas.box(badge, theme.CORAL, theme.INK, radius=10)
            canvas.icon("log", badge.center, 13, theme.INK)
        if labelled:
            verb = "Burning" if burning else "Burn"
            top, foot = (Rect(cell.x + 54, cell.y + y, cell.w - 58, 23) for y in (4, 27))
            roomy = canvas.fits(good.burn_line, theme.SMALL_FLAVOUR, foot)
            canvas.text(f"{verb} {good.name.lower()}" if roomy else verb, top, theme.SMALL_STRONG, text)
            if goods[good_id]:
                needed = "Needed for a contract" if roomy else "Promised"
                canvas.text(needed, foot, theme.SMALL_STRONG, theme.CORAL)
            else:
                canvas.text(good.burn_line if roomy else good.name, foot, theme.SMALL_FLAVOUR, quiet)


def lessons(view: View, legal: Sequence[Command]) -> Iterator[Lesson]:
    conflict = clashes.clash_of(view).conflict
    if Escalate() in legal:
        yield "escalate", "Accept the loss, or escalate and throw on for higher stakes."
    if any(isinstance(command, PlayTrick) for command in legal):
        yield "d10_trick", "A trick changes dice that have landed; its charges come back in port."
    if conflict is None or conflict.stage is not Stage.DECLARING:
        return
    if not conflict.needed:
        yield "d10", "Each 6 or more is a success, and the side with more wins."
    yield PROFILES
    if AddPirateDice(1) in legal:
        yield "pirate_dice", "A pirate die joins one throw and is gone, so keep some for the lord."
    if any(isinstance(command, Burn) for command in legal):
        yield "burn", "Burning a crate adds a die to this throw, and costs you the crate."
    if any(side.party.dice[conflict.profile] > DICE_CAP for side in clashes.sides_of(view)):
        yield "beyond_ten", "Nobody rolls more than ten: every two beyond take a die from the other side."


def escalation_offer(view: View, stakes: Sequence[Line]) -> Readout:
    conflict, sides, foe = clashes.conflict_of(view), clashes.sides_of(view), clashes.opponent(view)
    price = "for 1 pirate die" if passes.escalation_price(conflict, sides, 0) else "for nothing"
    conflict, sides = passes.escalate(conflict, sides)
    chance = odds_of(clashes.foe_declares(foe, conflict, sides), sides, foe).to_the_end
    assert chance is not None
    odds = f"{widgets.percent(chance)} to win in the end, before added dice or tricks"
    tip = f"Escalating\n{until(conflict)} The damage so far stays."
    return Readout(f"Or escalate, {price}", ((odds, theme.CREAM), *stakes), theme.BRASS, tip)
