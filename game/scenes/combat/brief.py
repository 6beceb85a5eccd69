"""The card at the top left: what is at stake, what firing would do, or what came of it."""

from collections.abc import Iterable

from game.content.level import Level
from game.scenes.combat.outlook import Outlook
from game.scenes.combat.stage.places import BRIEF, WIDE_BRIEF
from game.scenes.combat.story import Stake
from game.scenes.table.gains import Gain, chip, chips, gain_of
from game.text.catalogue import tr
from game.text.message import Message
from game.text.sentences import say
from game.text.terms import signed
from game.ui import Canvas, Colour, Rect, theme
from game.ui.layout import Align, Column, Icon, Node, Panel, Row, Text, Wrap
from game.ui.widgets import Tip
from game.voyage.state.phases import Note


def stake_words(stake: Stake, level: Level) -> str:
    return " · ".join(part if isinstance(part, str) else say(part, level) for part in stake)


def stake_chips(stake: Stake, level: Level, size: int = 22) -> Node:
    gains = [gain_of(part, level) for part in stake if isinstance(part, Message)]
    words = (Text(part, theme.SMALL_STRONG, theme.CREAM) for part in stake if isinstance(part, str))
    return Column(chips(gains, size=size) if gains else None, *words, justify="centre", grow=1)


def stake_row(label: str, colour: Colour, stake: Stake, level: Level, size: int = 22) -> Node | None:
    if not stake:
        return None
    return Row(
        Text(label, theme.LABEL, colour, valign="top", width=36), stake_chips(stake, level, size), gap=7
    )


def stake_rows(stakes: tuple[Stake, Stake], level: Level) -> list[Node]:
    rows = []
    for side, label in enumerate((tr("Win"), tr("Lose"))):
        if row := stake_row(label, theme.PLAYER_COLOURS[side], stakes[side], level):
            rows.append(Tip(("stake", side), row, f"{label}\n{stake_words(stakes[side], level)}"))
    return [*rows]


def outlook_rows(outlook: Outlook, settled: Stake, level: Level) -> list[Node | None]:
    result = outlook.result
    blows = [Gain("swords", str(result.dealt), amount=result.dealt)] if result.dealt else []
    if result.taken:
        blows.append(Gain("heart", signed(-result.taken), False, amount=-result.taken))
    verdict = {1: tr("You win"), 0: tr("Level"), -1: tr("You lose")}[result.standing]
    if outlook.knocks_out or outlook.knocked_out:
        verdict = tr("Knock-out")
    heading = Text(verdict, theme.BUTTON, (theme.CORAL, theme.MIST, theme.TEAL)[result.standing + 1])
    taken = [gain_of(part, level) for part in outlook.losses]
    taken += [Gain("rack", signed(-1), False, amount=-1)] if outlook.cracks else []
    tip = tr("If you fire now\nThe damage dealt, and the health lost.")
    rows: list[Node | None] = [
        Tip("blows", Wrap(heading, *map(chip, blows), gap=8), tip),
        stake_chips(settled, level) if settled else None,
        Text(tr("They will fight on"), theme.SMALL_STRONG, theme.BRASS) if outlook.provokes else None,
    ]
    if outlook.gains:
        loot = Row(Text(tr("Loot"), theme.LABEL, theme.BRASS), stake_chips(outlook.gains, level), gap=7)
        rows.append(Tip("loot", loot, tr("Loot\nFrom wrecks, stamps, and damage beyond what the win needs.")))
    if taken:
        shots = Wrap(Text(tr("They take"), theme.LABEL, theme.CORAL), *map(chip, taken), gap=7)
        rows.append(Tip("shots", shots, tr("Their weapons\nWhat those left unwrecked will take.")))
    return rows


def news_rows(notes: Iterable[Note], level: Level) -> list[Node | None]:
    """Like gains are added up, and the tip tells where each came from."""
    notes, totals = list(notes), dict[object, Gain]()
    for gain in (gain_of(part, level) for note in notes for part in note.effects):
        key = (gain.icon, gain.welcome) if gain.amount else gain
        amount = gain.amount + (totals[key].amount if key in totals else 0)
        totals[key] = gain._replace(amount=amount, text=signed(amount)) if amount else gain
    if not totals:
        return []
    told = (tr("{cause}: {gains}.", cause=say(n.cause, level), gains=say(n.effects, level)) for n in notes)
    return [Tip("news", chips(totals.values(), size=26), f"{tr('What came of it')}\n{' '.join(told)}")]


def brief_box(canvas: Canvas) -> Rect:
    return canvas.grown_box(BRIEF, WIDE_BRIEF)


def draw_brief(canvas: Canvas, title: str, rows: Iterable[Node | None], escalated: bool = False) -> None:
    to_the_finish = Row(
        Icon("flame", 20, theme.BRASS), Text(tr("To the finish"), theme.LABEL, theme.BRASS), gap=5
    )
    lines = Column(Text(title, theme.HEADING), to_the_finish if escalated else None, *rows, gap=5)
    Align(Panel(lines, (11, 8)), "stretch", "start").draw(canvas, brief_box(canvas))
