"""Has every bot play, and prints the balance figures beside their targets. Exits 1 if any is missed."""

import argparse
import statistics
import sys
from collections import Counter
from functools import partial

from game.bots import census
from game.bots.report import Report
from game.bots.simulator import simulate
from game.content.level import in_play
from game.content.library import FULL_VOYAGE, SHORT_RUN, shipped
from game.vocabulary.fields import Profile, Stat, bare

WINS = {"skilled": (55, 75), "novice": (15, 35), "random": (0, 2), "trader": (40, 100), "raider": (40, 100)}
POINTS_BELOW = {"no-trade": 10, "no-cargo-dice": 10, "no-pirate-dice": 10, "no-tricks": 10, "shuttle": 15}
SHORT_WINS = {"novice": (55, 75), "no-refit": (0, 100), "random": (0, 35), "skilled": (0, 100)}
WATCHED = ("skilled", "novice")


class Sheet:
    """Prints Markdown tables a row at a time, and keeps count."""

    def __init__(self, runs: int, seed: int) -> None:
        self.runs, self.seed = runs, seed
        self.voyages = self.errors = self.misses = 0

    def play(self, level: str, bot: str, difficulty: str | None = None) -> Report:
        watcher = census.count if bot in WATCHED and not difficulty else None
        report = simulate(
            partial(shipped, level), bot, self.runs, self.seed, None, difficulty, watcher=watcher
        )
        self.voyages += report.runs
        self.errors += len(report.errors)
        for result in report.errors:
            print(f"{bot} on {level}, seed {result.seed}: {result.error}", file=sys.stderr)
        return report

    def heading(self, title: str) -> None:
        print(f"\n## {title}\n\n| Figure | Measured | Target | Holds |\n|---|---|---|---|")

    def row(self, name: str, value: float, least: float = 0, most: float = 100, unit: str = "%") -> None:
        if (least, most) == (0, 100):
            self.note(name, f"{value:.1f}{unit}")
            return
        holds = least <= value <= most
        self.misses += not holds
        span = (
            f"at least {least:g}"
            if most == 100
            else f"{least:g} to {most:g}"
            if least
            else f"at most {most:g}"
        )
        print(f"| {name} | {value:.1f}{unit} | {span}{unit} | {'yes' if holds else '**no**'} |", flush=True)

    def note(self, name: str, value: str) -> None:
        print(f"| {name} | {value} | | |", flush=True)


def wins(report: Report) -> float:
    return 100 * report.wins / report.runs


def totals(report: Report) -> Counter[str]:
    counts: Counter[str] = Counter()
    for result in report.results:
        counts.update(result.counts)
    return counts


def spread(sheet: Sheet, name: str, values: list[float], least: float, most: float) -> None:
    sheet.row(f"{name}, median", statistics.median(values), least, most, unit="")
    within = sum(least <= value <= most for value in values) / len(values)
    sheet.note(f"{name}, range", f"{min(values):.0f} to {max(values):.0f}, {within:.0%} within the target")


def play_figures(sheet: Sheet, skilled: Report, novice: Report) -> None:
    sheet.heading("Captains, played by `skilled`")
    captains = {name: 100 * row["wins"] / row["runs"] for name, row in skilled.as_json()["captains"].items()}
    mean = round(statistics.mean(captains.values()), 1)
    for name, share in captains.items():
        sheet.row(name, share, round(mean - 10, 1), round(mean + 10, 1))

    sheet.heading("Where `novice` loses")
    losses = Counter(result.ending.partition(" in ")[2] for result in novice.results if not result.won)
    for sector, count in sorted(losses.items()):
        sheet.row(sector, 100 * count / losses.total(), most=60)

    sheet.heading("The choices of `skilled`")
    counts = totals(skilled)
    offered = counts["cargo dice offered"] / 100
    sheet.row(
        "Offered cargo dice that lower the chance",
        counts["cargo dice that lower the chance"] / offered,
        most=20,
    )
    sheet.row("Offered cargo dice that are lent", counts["cargo dice lent"] / offered, 35, 85)
    sheet.row("Encounters that go to a second roll", 100 * counts["second rolls"] / counts["first rolls"], 20)
    for kind, rolls in ((Stat, "Action Rolls"), (Profile, "Attacks")):
        chosen = sum(counts[f"chosen/{basis}"] for basis in kind)
        for basis in kind:
            sheet.row(f"{rolls} on {basis.title()}", 100 * counts[f"chosen/{basis}"] / chosen, 15)
    for gate in range(1, len(shipped(FULL_VOYAGE).manifest.sectors)):
        paid, fought = counts[f"gate {gate}/paytoll"], counts[f"gate {gate}/challenge"]
        sheet.row(f"Tolls paid at gate {gate}", 100 * paid / (paid + fought))

    sheet.heading("The voyage")
    for report in (skilled, novice):
        won = [result.counts for result in report.results if result.won]
        if won:
            spread(sheet, f"Happenings, `{report.bot}`", [census.happenings(c) for c in won], 40, 90)
            spread(sheet, f"Minutes, `{report.bot}`", [census.minutes(c) for c in won], 30, 45)
    crews = [
        result.counts[f"crew/{profile}"] for result in skilled.results if result.won for profile in Profile
    ]
    sheet.row("Crew dice at the end", statistics.mean(crews), 8, 9, unit="")
    sheet.row("Ports with a deal", 100 * counts["ports with a deal"] / counts["ports"], 28, 39)
    content_figures(sheet, counts + totals(novice))


def content_figures(sheet: Sheet, counts: Counter[str]) -> None:
    level = shipped(FULL_VOYAGE)
    listed = [
        f"{kind}/{entry.id}"
        for kind, entries in level.entries().items()
        if kind != "difficulty"
        for entry in in_play(entries)
    ]
    absent = [entry for entry in listed if not counts[f"met/{entry}"]]
    sheet.row(f"Pieces of content that turn up, of {len(listed)}", 100 - 100 * len(absent) / len(listed), 100)
    if absent:
        sheet.note("Never seen", ", ".join(absent))
    past_ten = [lord for lord in level.lords if counts[f"past ten/{lord}"]]
    sheet.row("Lords seen to pass ten dice", 100 * len(past_ten) / len(level.lords), 100)


def full_voyage(sheet: Sheet) -> None:
    sheet.heading("Wins on the full voyage")
    reports: dict[str, Report] = {}
    for bot in (*WINS, *POINTS_BELOW):
        reports[bot] = sheet.play(FULL_VOYAGE, bot)
        least, most = WINS.get(bot) or (0, round(wins(reports["skilled"]) - POINTS_BELOW[bot], 1))
        sheet.row(f"`{bot}`", wins(reports[bot]), least, most)
    play_figures(sheet, reports["skilled"], reports["novice"])


def short_run(sheet: Sheet) -> None:
    sheet.heading("The short run")
    for bot, (least, most) in SHORT_WINS.items():
        report = sheet.play(SHORT_RUN, bot)
        sheet.row(f"`{bot}` wins", wins(report), least, most)
        if bot == "novice":
            spread(sheet, "Minutes, `novice`", [census.minutes(r.counts) for r in report.results], 5, 8)


def difficulties(sheet: Sheet) -> None:
    sheet.heading("Wins on the other difficulties")
    for difficulty in shipped(FULL_VOYAGE).difficulties:
        if bare(difficulty) != "normal":
            for bot in WATCHED:
                sheet.row(f"`{bot}` on {bare(difficulty)}", wins(sheet.play(FULL_VOYAGE, bot, difficulty)))


PARTS = {"voyage": full_voyage, "short": short_run, "difficulties": difficulties}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=1000, help="for each row (default: 1000)")
    parser.add_argument("--seed", type=int, default=4_000_000, help="the first (default: 4000000)")
    parser.add_argument("--only", choices=PARTS)
    arguments = parser.parse_args()
    if arguments.runs < 20:
        parser.error("--runs must be at least 20")
    sheet = Sheet(arguments.runs, arguments.seed)
    for name, part in PARTS.items():
        if arguments.only in (None, name):
            part(sheet)
    print(f"\n{sheet.voyages:,} voyages, {sheet.errors} errors, {sheet.misses} targets missed.")
    return int(bool(sheet.errors or sheet.misses))


if __name__ == "__main__":
    sys.exit(main())
