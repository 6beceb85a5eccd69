"""The parts of a captain's card. All are drawn on cream."""

from collections import Counter
from pathlib import Path

from game.content.cast import Captain, Perk
from game.content.level import Level
from game.effects.wording import counted, describe_effects
from game.scenes.overlays.stats import bent_rule
from game.ui import Box, Canvas, Rect, theme, widgets
from game.ui.layout import columns


def draw_rule(canvas: Canvas, box: Box, captain: Captain, level: Level) -> None:
    _draw_talent(canvas, Rect(box), "perk", "Bends a rule", bent_rule(captain, level))


def draw_trick(canvas: Canvas, box: Box, trick: Perk, level: Level) -> None:
    _draw_talent(canvas, Rect(box), trick.art, trick.name, describe_effects(trick.effects, level))


def _draw_talent(canvas: Canvas, box: Rect, icon: str | Path, heading: str, text: str) -> None:
    canvas.icon(icon, (box.x + 17, box.y + 24), 34, theme.DARK_BRASS)
    canvas.text(heading, (box.x + 46, box.y, box.w - 46, 26), theme.LABEL, theme.DARK_BRASS)
    canvas.text(text, (box.x + 46, box.y + 27, box.w - 46, box.h - 27), theme.BODY, theme.INK, valign="top")


def draw_crew(canvas: Canvas, box: Box, captain: Captain, level: Level) -> None:
    ratings = captain.crew.by_profile()
    for (profile, dice), cell in zip(ratings.items(), columns(box, len(ratings)), strict=True):
        recruit = level.recruits[level.manifest.crew[profile]]
        canvas.picture(recruit.art, (cell.x, cell.y, cell.w, cell.h - 28))
        words = cell.x - 2, cell.bottom - 26, cell.w + 4, 26
        canvas.text(f"{profile.title()} {dice}", words, theme.SMALL_STRONG, theme.INK, "centre")
        tip = f"{recruit.name}\nThrows {dice} d10 as {profile.title()}, against pirates and in checks."
        canvas.explain(("crew", captain.id, profile), cell, tip)


def draw_cargo(canvas: Canvas, box: Box, captain: Captain, level: Level) -> None:
    area = Rect(box)
    step = min(area.h + 5, area.w / captain.hold)
    for place in range(captain.hold):
        crate = area.x + step * place, area.centery - (step - 5) / 2, step - 5, step - 5
        if place < len(captain.cargo):
            good = level.goods[captain.cargo[place]]
            widgets.crate(canvas, crate, theme.rgb(good.colour), good.art)
        else:
            widgets.crate(canvas, crate, theme.SAND)
    goods = ", ".join(f"{level.goods[good].name} ×{count}" for good, count in Counter(captain.cargo).items())
    tip = f"Room for {counted(captain.hold, 'crate')}\n{goods or 'Empty'}. Goods can be sold, or lend dice."
    canvas.explain(("cargo", captain.id), area, tip)


def draw_purse(canvas: Canvas, box: Box, coins: int, pirate_dice: int) -> None:
    figures = {
        "coin": counted(coins, "coin"),
        "pirate_die": counted(pirate_dice, "pirate die", "pirate dice"),
    }
    for (icon, words), cell in zip(figures.items(), columns(box, 2), strict=True):
        widgets.figure(canvas, cell, icon, words, theme.DARK_BRASS, theme.INK, theme.STRONG)
