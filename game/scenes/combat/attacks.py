"""Choosing where to attack: four cards in the tray."""

from collections.abc import Callable, Collection, Sequence

from game.scenes.combat.arming import Does
from game.scenes.combat.brief import stake_row, stake_words
from game.scenes.combat.matchups import Matchup, matchup_rows, rule_node
from game.scenes.combat.stage.places import FOE_INK, TRAY
from game.scenes.combat.story import Stake
from game.text.catalogue import tr
from game.ui import Canvas, theme
from game.ui.layout import Text, columns, inset
from game.vocabulary.fields import Profile
from game.voyage.commands import Attack, Command
from game.voyage.view import View


def draw_attacks(
    canvas: Canvas,
    matchups: Sequence[Matchup],
    best: Profile,
    stakes: Callable[[Profile], tuple[Stake, Stake]],
    view: View,
    legal: Collection[Command],
    does: Does,
) -> None:
    level, margin = view.level, canvas.grown(22, 15)
    for one, cell in zip(
        matchups, columns(inset(TRAY, margin, margin - 2), len(matchups), margin - 12), strict=True
    ):
        (prize, loss), tip = stakes(one.profile), one.tip
        free = Attack(one.profile) in legal and not one.chances
        if Attack(one.profile) in legal:
            loss = () if free else loss
            rows = [
                stake_row(tr("Win"), theme.TEAL, prize, level, 19),
                stake_row(tr("Lose"), theme.CORAL, loss, level, 19),
            ]
            tip += f"\n{tr('Win: {prize}', prize=stake_words(prize, level))}" if prize else ""
            tip += f"\n{tr('Lose: {cost}', cost=stake_words(loss, level))}" if loss else ""
        else:
            rows = [Text(tr("Tried"), theme.HEADING, theme.MIST, "centre")] if one.chances else []
        if one.weapon:
            rows = [
                Text(one.weapon.name, theme.LABEL, FOE_INK, "centre"),
                rule_node(one.weapon, view, "centre", canvas.grown(44, 82)),
            ]
        press, options = does(Attack(one.profile), tip)
        card = matchup_rows(one, *rows, low=canvas.text_scale > 1, free=free)
        look = canvas.control(("attack", one.profile), cell, press, **options)
        border = theme.BRASS if one.profile is best else theme.MIST if look.lit else theme.SLATE
        canvas.box(
            cell,
            theme.NIGHT if look.lit and look.enabled else theme.INK,
            border,
            line=2 + 2 * (one.profile is best),
        )
        canvas.keep_clear(cell)
        card.draw(canvas, inset(cell, canvas.grown(10, 7), canvas.grown(8, 5)))
