"""What is said at the end of a voyage."""

import math
from pathlib import Path
from typing import NamedTuple

from game.content.endings import Epilogue
from game.content.families import Family
from game.scenes.parts.paragraphs import is_paragraph
from game.text.catalogue import template, tr, tr_n
from game.text.sentences import Names, say
from game.text.terms import listed, term
from game.voyage import builds, summary
from game.voyage.state.phases import Ended, Fate
from game.voyage.state.position import Passage, Roll
from game.voyage.summary import Luck
from game.voyage.view import View

_MOST_FAMILIES = 3
_WORDS = {
    Fate.TRIUMPH: (
        template("Triumph!"),
        template(
            "{lord} is beaten and the gate is open. {captain} buys the crew a round, and keeps the receipt."
        ),
    ),
    Fate.BEATEN: (
        template("Beaten"),
        template("{lord} keeps the gate and the good teapot. {captain} is towed home, already making plans."),
    ),
    Fate.BANKRUPT: (
        template("Bankrupt"),
        template("The docking fee at {port} was one bill too many. {captain} is allowed to keep the hat."),
    ),
}


class NotableRoll(NamedTuple):
    key: str
    heading: str
    title: str
    tip: str
    roll: Roll
    figures: str = ""


class EndingModel(NamedTuple):
    won: bool
    heading: str
    epilogue: str
    is_long: bool
    art: Path | None
    """The pack's own picture."""
    captain: str
    portrait: Path
    ship_name: str
    families: list[tuple[Family, int]]
    """The largest aboard, each with its pieces."""
    score_lines: list[tuple[str, int]]
    passages: list[Passage]
    verdict: str
    dice_thrown: str
    luck: str
    rolls: list[NotableRoll]
    """Empty if no die was thrown."""
    seed: str
    terms: str


def describe_ending(view: View) -> EndingModel:
    ending, level, luck = view.during(Ended), view.level, summary.luck(view)
    heading, epilogue = _WORDS[ending.fate]
    own: Epilogue | None = getattr(level.manifest.ending, ending.fate)
    names = {"captain": view.captain_name, "lord": view.lord.name, "port": level.ports[view.port].name}
    terms = tr_n(
        "{level} · {difficulty} · {n} day",
        "{level} · {difficulty} · {n} days",
        view.position.elapsed,
        level=level.manifest.name,
        difficulty=view.difficulty.name,
    )
    return EndingModel(
        summary.won(view),
        (own and own.title) or tr(heading),
        own.told(names) if own else tr(epilogue, **names),
        bool(own and is_paragraph(own.text)),
        own.art if own else None,
        view.captain_name,
        level.captains[view.ship.captain].art,
        builds.ship_name(view) or tr("Perfectly Adequate"),
        [(level.families[family], n) for family, n in view.family_counts.most_common(_MOST_FAMILIES)],
        [(say(label), points) for label, points in summary.score_lines(view)],
        summary.passages(view),
        luck_verdict(luck),
        tr_n("{n} die thrown", "{n} dice thrown", luck.dice),
        luck_words(luck),
        _notable_rolls(view, luck),
        tr("Seed {seed}", seed=ending.seed),
        terms,
    )


def _notable_rolls(view: View, luck: Luck) -> list[NotableRoll]:
    best, worst, names = summary.best_throw(view), summary.worst_throw(view), view.level
    if best is None:
        return []
    figures = (
        best.links and tr_n("{n} link", "{n} links", best.links),
        best.takings and tr_n("+{n} coin", "+{n} coins", best.takings),
    )
    told = listed(figure for figure in figures if figure)
    # Even a lost throw can fire the most, so each is named for what picked it.
    heading = tr("Longest chain") if best.links else tr("Richest throw") if best.takings else tr("Best luck")
    first = _notable("best roll", heading, best, names)
    links = f"\n{tr('Each stamp or effect that fired is a link.')}" if best.links else ""
    rolls = [first._replace(figures=told, tip=first.tip + links)]
    if (last := worst or luck.worst) and last is not best:
        rolls.append(_notable("worst roll", tr("Worst throw") if worst else tr("Worst luck"), last, names))
    return rolls


def _notable(key: str, heading: str, roll: Roll, names: Names) -> NotableRoll:
    title = say(roll.title, names)
    occasion = tr("{title}, on {basis}", title=title, basis=term(roll.basis))
    return NotableRoll(key, heading, title, f"{occasion}\n{say(roll.counted)}", roll)


def luck_verdict(luck: Luck) -> str:
    # A fair die's successes stray by about a half, so this is in standard deviations.
    strayed = 2 * luck.successes / math.sqrt(luck.dice or 1)
    if abs(strayed) < 0.6:
        return tr("The dice were fair")
    if strayed > 0:
        return tr("The dice adored you") if strayed > 1.6 else tr("The dice were kind")
    return tr("The dice held a grudge") if strayed < -1.6 else tr("The dice were unkind")


def luck_words(luck: Luck) -> str:
    gap = round(luck.successes)
    if gap > 0:
        return tr_n(
            "{n} success better than the odds promised.", "{n} successes better than the odds promised.", gap
        )
    if gap < 0:
        return tr_n(
            "{n} success worse than the odds promised.", "{n} successes worse than the odds promised.", -gap
        )
    return tr("Just what the odds promised.")
