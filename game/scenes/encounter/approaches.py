"""The three ways to try an encounter, and what losing it costs."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.engagement.conflict import Stage
from game.scenes.encounter.cards import Stakes
from game.scenes.table.gains import Gain, Promise, chips, crates_of, gains_of, promise_of
from game.scenes.table.scene import TableScene
from game.text.catalogue import tr, tr_n
from game.text.sentences import say
from game.text.terms import signed, term
from game.ui import Canvas, Rect, theme, widgets
from game.ui.layout import Column, Custom, Icon, Row, Text, inset
from game.ui.widgets.buttons import Ground
from game.vocabulary.fields import Stat
from game.voyage.commands import Approach
from game.voyage.economy.outcomes import coins_for_refill
from game.voyage.phases import encounters
from game.voyage.phases.approaches import Approaches, Chances


class Way(NamedTuple):
    stat: Stat
    line: str
    gains: list[Gain]
    chances: Chances | None
    """None for the one that was just tried."""
    tip: str


def reward_of(approaches: Approaches, stat: Stat) -> Promise:
    view, win = approaches.view, approaches.card.approach(stat).win
    return promise_of(approaches.reward(stat), coins_for_refill(view, win), view.level)


def way_of(approaches: Approaches, stat: Stat) -> Way:
    line, (gains, reward) = approaches.card.approach(stat).line, reward_of(approaches, stat)
    if stat not in approaches.stats:
        return Way(stat, line, gains, None, f"{term(stat)}\n{tr('Just tried. Roll another way first.')}")
    tip = tr(
        "{stat}\nWins {reward}. With any further rolls, the chance is {chance}.",
        stat=term(stat),
        reward=reward,
        chance=widgets.percent(approaches.in_the_end(stat)),
    )
    return Way(stat, line, gains, approaches.chances(stat), tip)


def parley_spoils(*, won: bool) -> list[Gain]:
    if won:
        return [Gain("swords", tr("You strike first")), Gain("pirate_die", signed(1), amount=1)]
    return [Gain("swords", tr("They strike first"), False)]


def _at_stake(approaches: Approaches) -> dict[str, tuple[int, int]]:
    """Once the dice are down, it is known which goods have cracked."""
    phase = approaches.phase
    if phase.stage is not Stage.LANDED:
        return approaches.at_stake(phase.stat)
    lost = approaches.crates_lost(phase.staked, encounters.cracked_by(phase, phase.dice))
    return {good: (crates, crates) for good, crates in lost.items()}


def penalty_of(approaches: Approaches) -> Stakes:
    view, parts = approaches.view, approaches.penalty.parts()
    gains, lines = gains_of(parts, view.level), [say(parts, view.level)] if parts else []
    if not approaches.encounter:
        gains += parley_spoils(won=False)
        lines.append(tr("Whoever wins the parley gains a pirate die, and attacks first."))
    for good, (fewest, most) in _at_stake(approaches).items():
        amount = (
            signed(-most)
            if fewest == most
            else f"{signed(-fewest)}…{most}"
            if fewest
            else f"{signed(-most)}?"
        )
        gains.append(crates_of(view.level, good, amount, -most))
        name = view.level.goods[good].name
        if fewest == most:
            lines.append(tr_n("{good}: {n} crate.", "{good}: {n} crates.", most, good=name))
        else:
            lines.append(
                tr("{good}: {fewest}, or {most} if its die shows a 1.", good=name, fewest=fewest, most=most)
            )
    if not gains:
        return Stakes(tr("Safe"), (), tr("Losing costs nothing here."), theme.TEAL)
    return Stakes(tr("Lose"), gains, "\n".join([tr("If you lose"), *lines]))


def draw_odds(canvas: Canvas, box: Rect, chances: Chances) -> None:
    """Win, roll again and lose, each with a sign where it has room."""
    left = box.x
    for chance, colour, icon in zip(
        chances, (theme.DARK_TEAL, theme.MIST, theme.DARK_CORAL), ("tick", "undo", "cross"), strict=True
    ):
        part = Rect(left, box.y, box.w * float(chance), box.h)
        if chance:
            canvas.box((part.x, part.y, max(2, part.w - 2), part.h), colour, radius=4)
        if part.w > 18:
            canvas.icon(
                icon, (part.centerx - 1, part.centery), 11, theme.INK if icon == "undo" else theme.CREAM
            )
        left = part.right


def draw_way(canvas: Canvas, scene: TableScene, way: Way, box: Rect, *, chosen: bool, choosing: bool) -> None:
    shown = scene.glide(("chance", way.stat), float(way.chances.won), 0.3) if choosing and way.chances else 0
    facts = way, tuple(box), chosen, choosing, shown, choosing and scene.busy
    draw = partial(_draw_way, canvas, scene, way, box, shown, chosen=chosen, choosing=choosing)
    canvas.steady(("way", way.stat), box.inflate(4, 4), facts, draw)


def _draw_way(
    canvas: Canvas, scene: TableScene, way: Way, box: Rect, shown: float, *, chosen: bool, choosing: bool
) -> None:
    lit, chances = False, way.chances if choosing else None
    if choosing:
        press, options = scene.does(Approach(way.stat), way.tip)
        if chosen:
            press, options = lambda: None, {"tip": way.tip}
        lit = canvas.control(("approach", way.stat), box, press, **options).lit and bool(chances)
        canvas.keep_clear(box)
    fill = theme.CREAM if chosen else theme.mix(theme.NIGHT, theme.SLATE, 0.4 * lit) if chances else theme.INK
    canvas.box(
        box, fill, theme.BRASS if chosen else theme.MIST if lit else theme.SLATE, line=3 if chosen else 2
    )
    if not (chosen or chances):
        canvas.box(box, None, theme.INK)
        canvas.dashed(box, theme.SLATE)
    ink = theme.INK if chosen else theme.CREAM if chances else theme.MIST
    on: Ground = "cream" if chosen else "night"
    bar = (
        Custom(lambda canvas, box: draw_odds(canvas, box, chances), height=canvas.grown(15, 11))
        if chosen and chances
        else None
    )

    def body(gains: Sequence[Gain]) -> Column:
        reward = chips(gains, on, 20) if gains else Text(term(way.stat), theme.BUTTON, ink)
        head = Row(
            Icon(way.stat.value, 30, ink),
            Column(reward, justify="centre", grow=1),
            Text(widgets.percent(shown), theme.NUMBER.sized(32), ink) if chances else None,
            gap=10,
        )
        return Column(head, Text(way.line, theme.STRONG, ink), bar, gap=canvas.grown(3, 2), justify="centre")

    room, whole = inset(box, canvas.grown(12, 8), canvas.grown(5, 3)), body(way.gains)
    with canvas.text_scaled(1):
        crowded = not whole.fits(canvas, room)
    # The tip still names what is then shown by its picture alone.
    unnamed = [gain._replace(text="") if gain.topic == "perk" else gain for gain in way.gains]
    (body(unnamed) if crowded else whole).draw(canvas, room)
