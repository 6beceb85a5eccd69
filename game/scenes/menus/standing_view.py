"""What the roster shows of a player's standing: locked captains, and notoriety."""

from collections.abc import Callable
from functools import partial

from game.content.cast import Captain
from game.content.level import Level
from game.progress.deeds import Progress
from game.progress.standing import Standing
from game.scenes.menus import captain_parts
from game.scenes.menus.captain_model import CaptainModel
from game.scenes.menus.deeds_view import progress_bar
from game.scenes.parts.modifiers import rule_tip
from game.text.catalogue import tr
from game.ui import Action, theme
from game.ui.layout import Align, Card, Column, Fit, Icon, Layers, Node, Panel, Picture, Row, Text
from game.ui.widgets import Prompt, Tile, Tip


def portrait(captain: Captain, standing: Standing) -> Node:
    if captain.id in standing.locked:
        return Layers(Picture(captain.art, theme.SLATE), Icon("lock", 34), grow=1)
    step = standing.highest.get(captain.id)
    badge = Panel(Text(str(step), theme.SMALL_STRONG), (6, 0), theme.DARK_CORAL, None, 8)
    return Layers(Picture(captain.art), Align(badge, "end", "start") if step else None, grow=1)


def locked_card(captain: CaptainModel, progress: Progress) -> Node:
    deed = progress.deed
    person = Column(
        Text(captain.name, theme.TITLE, theme.INK),
        Text(captain.text, theme.FLAVOUR, theme.SLATE),
        captain_parts.talent(captain.rule),
        gap=14,
        justify="centre",
        grow=1,
    )
    task = Column(
        Icon(deed.art, 64, theme.BRASS),
        Text(tr("Unlocked by a deed"), theme.LABEL, theme.MIST, "centre"),
        Text(deed.name, theme.HEADING, theme.BRASS, "centre"),
        Text(deed.text, theme.BODY.sized(22), align="centre"),
        progress_bar(progress),
        gap=12,
        justify="centre",
    )
    body = Row(Picture(captain.art, grow=0.75), person, Panel(task, 20, border=None, grow=1.1), gap=22)
    return Fit(Card(body, (24, 20)), grow=1)


def notoriety_steps(level: Level, chosen: int, highest: int, on_pick: Callable[[int], object]) -> Node:
    def tile(step: int, name: str) -> Node:
        rule, key = level.modifiers[name], ("notoriety", step)
        tip = rule_tip(rule, level)
        if step > highest:
            wanted = tr("A win with this captain on the step before opens it.")
            first = tr("A win with this captain opens it.")
            lock = Icon("lock", 18, theme.MIST, width=40)
            return Tip(key, lock, f"{tip}\n{wanted if step > 1 else first}")
        mark = Icon(rule.art, 24, theme.BRASS if step <= chosen else theme.MIST)
        return Tile(key, mark, partial(on_pick, step), step <= chosen, padding=2, width=44, tip=tip)

    label = Text(tr("Notoriety {n}", n=chosen), theme.BUTTON, theme.CORAL if chosen else theme.MIST)
    prompt = Prompt(Action.ALT, theme.SLATE) if highest else None
    steps = (tile(step, name) for step, name in enumerate(level.manifest.notoriety, 1))
    return Panel(Row(label, prompt, Row(*steps, gap=11), gap=10), (14, 3), border=None, radius=10)
