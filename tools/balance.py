"""Has every bot play, and prints the balance figures beside their targets. Exits 1 if any is missed."""

import argparse
import statistics
import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.bots import BOTS, FAMILIES, career, census
from game.bots.even_showdown import opener_wins
from game.bots.report import Report
from game.bots.simulator import simulate
from game.content.level import in_play
from game.content.library import FULL_VOYAGE, SHORT_RUN, shipped
from game.vocabulary.fields import Profile, Stat, bare

WINS = {"skilled": (55, 75), "novice": (15, 35), "random": (0, 2), "trader": (40, 100), "raider": (40, 100)}
FAMILY_WINS = {f"family-{family}": (45, 80) for family in FAMILIES}
NOTORIETY_WINS = {5: (30, 55), 10: (8, 25)}
POINTS_BELOW = {
    "hands-off": 12,
    "no-drafting": 20,
    "no-trade": 10,
    "no-cargo-dice": 10,
    "no-pirate-dice": 10,
    "no-tricks": 10,
    "shuttle": 15,
}
SHORT_WINS = {"novice": (55, 75), "main-button": (35, 55), "no-refit": (0, 100), "random": (0, 35)}
TIMED = ("skilled", "novice")
WATCHED = (*TIMED, *FAMILY_WINS)
FIRST_VOYAGES = 3


class Sheet:
    """Prints Markdown tables a row at a time, and keeps count."""

    def __init__(self, runs: int, seed: int, sample: int, bots: list[str] | None, cores: int | None) -> None:
        self.runs, self.seed, self.sample, self.bots, self.cores = runs, seed, min(sample, runs), bots, cores
        self.voyages = self.errors = self.misses = 0

    def wants(self, bot: str) -> bool:
        return not self.bots or bot in self.bots

    def play(self, level: str, bot: str, difficulty: str | None = None, notoriety: int = 0) -> Report:
        """Only the first voyages of plain `skilled` are searched for choices."""
        searched = self.sample * ((level, bot, difficulty, notoriety) == (FULL_VOYAGE, "skilled", None, 0))
        run = partial(simulate, partial(shipped, level), bot, difficulty=difficulty, notoriety=notoriety)
        batches = [
            run(runs, seed, watcher=watcher, cores=self.cores)
            for runs, seed, watcher in (
                (searched, self.seed, census.count_with_choices),
                (self.runs - searched, self.seed + searched, census.count if bot in WATCHED else None),
            )
            if runs
        ]
        report = replace(batches[0], results=[result for batch in batches for result in batch.results])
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

    def share(self, name: str, part: float, whole: float, least: float = 0, most: float = 100) -> None:
        self.row(name, 100 * part / whole if whole else 0, least, most)

    def note(self, name: str, value: str) -> None:
        print(f"| {name} | {value} | | |", flush=True)


def wins(report: Report) -> float:
    return 100 * report.wins / report.runs


def totals(report: Report) -> Counter[str]:
    counts: Counter[str] = Counter()
    for result in report.results:
        counts.update(result.counts)
    return counts


def spread(sheet: Sheet, name: str, values: Sequence[float], least: float, most: float) -> None:
    sheet.row(f"{name}, median", statistics.median(values), least, most, unit="")
    within = sum(least <= value <= most for value in values) / len(values)
    sheet.note(f"{name}, range", f"{min(values):.0f} to {max(values):.0f}, {within:.0%} within the target")


def captain_figures(sheet: Sheet, skilled: Report) -> None:
    sheet.heading("Captains, played by `skilled`")
    captains = {name: 100 * row["wins"] / row["runs"] for name, row in skilled.as_json()["captains"].items()}
    mean = round(statistics.mean(captains.values()), 1)
    for name, share in captains.items():
        sheet.row(name, share, round(mean - 10, 1), round(mean + 10, 1))


def choice_figures(sheet: Sheet, counts: Counter[str]) -> None:
    sheet.heading("The choices of `skilled`")
    for kind, name in (("throws", "Encounter throws"), ("passes", "Passes")):
        if searched := counts[f"{kind}/searched"]:
            sheet.share(
                f"{name} with a real choice, of {searched}", counts[f"{kind}/real choice"], searched, 60
            )
            sheet.share(f"{name} with one even if uses were free", counts[f"{kind}/between gains"], searched)
    sheet.share(
        "Goods that can spill, held back",
        counts["spilling goods/held back"],
        counts["spilling goods/offered"],
        5,
        95,
    )
    sheet.share("Other goods, held back", counts["other goods/held back"], counts["other goods/offered"])
    sheet.share("Encounters that go to a second roll", counts["second rolls"], counts["first rolls"])
    sheet.share("Pirates paid off", counts["pirates paid off"], counts["act/pirate"])
    for basis_kind, rolls in ((Stat, "Action Rolls"), (Profile, "Attacks")):
        chosen = sum(counts[f"chosen/{basis}"] for basis in basis_kind)
        for basis in basis_kind:
            sheet.share(f"{rolls} on {basis.title()}", counts[f"chosen/{basis}"], chosen, 15)
    for gate in gates()[:-1]:
        paid, fought = counts[f"gate {gate}/paytoll"], counts[f"gate {gate}/challenge"]
        sheet.share(f"Tolls paid at gate {gate}", paid, paid + fought)


def gates() -> range:
    return range(1, len(shipped(FULL_VOYAGE).manifest.sectors) + 1)


def ship_figures(sheet: Sheet, skilled: Report, counts: Counter[str]) -> None:
    sheet.heading("The ship and the showdowns of `skilled`")
    sheet.share(
        "Cargo's share of the dice in the last showdown",
        counts["last showdown/cargo dice"],
        counts["last showdown/dice"],
        20,
    )
    lengths = [n for r in skilled.results for gate in gates() if (n := r.counts[f"showdown passes/{gate}"])]
    if lengths:
        spread(sheet, "Passes in a showdown", lengths, 6, 14)
    for key, when in (("after two ports", "after two ports"), ("2", "by the second gate")):
        if racks := [r.counts[f"rack/{key}"] for r in skilled.results if f"rack/{key}" in r.counts]:
            sheet.row(f"Fittings in the rack {when}", statistics.mean(racks), unit="")
    if crews := [[r.counts[f"crew/{profile}"] for profile in Profile] for r in skilled.results if r.won]:
        sheet.row("Crew dice at the end", statistics.mean(map(statistics.mean, crews)), 5, 7, unit="")
        sheet.share(
            "Winners whose four profiles are equal", sum(len({*c}) == 1 for c in crews), len(crews), most=20
        )


def build_figures(sheet: Sheet, skilled: Report) -> None:
    if not (won := [result.counts for result in skilled.results if result.won]):
        return
    sheet.heading("The winning builds of `skilled`")
    sheet.share(
        "With four or more pieces of one family", sum(c["largest family"] >= 4 for c in won), len(won), 60
    )
    sheet.row(
        "Stamps and effects fired by the best throw, median",
        statistics.median(c["best throw"] for c in won),
        6,
        unit="",
    )
    kept = Counter(bare(key.partition("/")[2]) for counts in won for key in counts if key.startswith("kept/"))
    sheet.row("Pieces aboard", kept.total() / len(won), unit="")
    sheet.row("Stamps bought", statistics.mean(c["stamps bought"] for c in won), unit="")
    sheet.share("With the commonest piece", max(kept.values()), len(won), most=50)
    sheet.note("The commonest", ", ".join(f"{name} {n / len(won):.0%}" for name, n in kept.most_common(8)))


def voyage_figures(sheet: Sheet, report: Report) -> None:
    sheet.heading(f"The voyages of `{report.bot}`")
    losses = Counter(result.ending.partition(" in ")[2] for result in report.results if not result.won)
    for sector, count in sorted(losses.items()):
        sheet.share(f"Losses in {sector}", count, losses.total(), most=60 if report.bot == "novice" else 100)
    if won := [result.counts for result in report.results if result.won]:
        spread(sheet, "Happenings", [census.happenings(counts) for counts in won], 30, 50)
        spread(sheet, "Minutes", [census.minutes(counts) for counts in won], 35, 50)


def content_figures(sheet: Sheet, by_skilled: Counter[str], by_novice: Counter[str]) -> None:
    counts = by_skilled + by_novice
    sheet.heading("Content")
    level = shipped(FULL_VOYAGE)
    listed = [
        f"{kind}/{entry.id}"
        for kind, entries in level.entries().items()
        if kind not in ("difficulty", "weapon", "family", "modifier", "deed")
        for entry in in_play(entries)
    ]
    absent = [entry for entry in listed if not counts[f"met/{entry}"]]
    sheet.row(f"Pieces of content that turn up, of {len(listed)}", 100 - 100 * len(absent) / len(listed), 100)
    if absent:
        sheet.note("Never seen", ", ".join(absent))
    offered = [perk.id for perk in in_play(level.perks) if not perk.reward_only]
    offered += [recruit.id for recruit in in_play(level.recruits) if recruit.price is not None]
    spurned = [bare(piece) for piece in offered if not by_skilled[f"taken/{piece}"]]
    sheet.share(
        f"Pieces that a skilled bot chose, of {len(offered)}", len(offered) - len(spurned), len(offered), 100
    )
    if spurned:
        sheet.note("Never chosen", ", ".join(spurned))


def full_voyage(sheet: Sheet) -> None:
    sheet.heading("Wins on the full voyage")
    reports: dict[str, Report] = {}
    for bot in filter(sheet.wants, (*WINS, *POINTS_BELOW, *FAMILY_WINS)):
        reports[bot] = sheet.play(FULL_VOYAGE, bot)
        most = round(wins(reports["skilled"]) - POINTS_BELOW.get(bot, 0), 1) if "skilled" in reports else 100
        sheet.row(f"`{bot}`", wins(reports[bot]), *(WINS | FAMILY_WINS).get(bot, (0, most)))
    if skilled := reports.get("skilled"):
        captain_figures(sheet, skilled)
        choice_figures(sheet, totals(skilled))
        ship_figures(sheet, skilled, totals(skilled))
        build_figures(sheet, skilled)
    for bot in filter(sheet.wants, TIMED):
        voyage_figures(sheet, reports[bot])
    if all(map(sheet.wants, WATCHED)):
        by_skilled = sum((totals(reports[bot]) for bot in ("skilled", *FAMILY_WINS)), Counter[str]())
        content_figures(sheet, by_skilled, totals(reports["novice"]))


def notoriety(sheet: Sheet) -> None:
    sheet.heading("Wins of `skilled` with notoriety")
    for step, target in NOTORIETY_WINS.items():
        sheet.row(f"Notoriety {step}", wins(sheet.play(FULL_VOYAGE, "skilled", notoriety=step)), *target)


def repeats(sheet: Sheet) -> None:
    sheet.heading("A player's first three voyages")
    players = sheet.runs // 20
    firsts = range(sheet.seed, sheet.seed + players * FIRST_VOYAGES, FIRST_VOYAGES)
    found = [career.repeats(shipped(FULL_VOYAGE), "skilled", range(n, n + FIRST_VOYAGES)) for n in firsts]
    again, met = map(sum, zip(*found, strict=True))
    sheet.voyages += players * FIRST_VOYAGES
    sheet.share(f"Encounters that are repeats, of {met} met by {players} players", again, met, most=25)


def equal_crews(sheet: Sheet) -> None:
    sheet.heading("Showdowns between equal crews")
    seeds = range(sheet.seed, sheet.seed + 5 * sheet.runs)
    sheet.share(f"Won by the opener, of {len(seeds)}", sum(map(opener_wins, seeds)), len(seeds), 45, 55)


def short_run(sheet: Sheet) -> None:
    sheet.heading("The short run")
    for bot in filter(sheet.wants, SHORT_WINS):
        report = sheet.play(SHORT_RUN, bot)
        sheet.row(f"`{bot}` wins", wins(report), *SHORT_WINS[bot])
        if bot == "novice":
            spread(sheet, "Minutes, `novice`", [census.minutes(r.counts) for r in report.results], 5, 8)


def difficulties(sheet: Sheet) -> None:
    sheet.heading("Wins on the other difficulties")
    for difficulty in shipped(FULL_VOYAGE).difficulties:
        if bare(difficulty) != "normal":
            for bot in filter(sheet.wants, TIMED):
                sheet.row(f"`{bot}` on {bare(difficulty)}", wins(sheet.play(FULL_VOYAGE, bot, difficulty)))


PARTS = {
    "voyage": full_voyage,
    "opener": equal_crews,
    "short": short_run,
    "notoriety": notoriety,
    "repeats": repeats,
}
EXTRAS = {"difficulties": difficulties}
"""These have no targets, and are played only when asked for."""


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=1000, help="for each row (default: 1000)")
    parser.add_argument("--seed", type=int, default=5_000_000, help="the first (default: 5000000)")
    parser.add_argument("--sample", type=int, default=10, help="voyages searched for choices (default: 10)")
    parser.add_argument(
        "--only", choices=PARTS | EXTRAS, nargs="+", help="these parts (default: all with targets)"
    )
    parser.add_argument("--bots", choices=BOTS, nargs="+", help="the rows of these bots (default: all)")
    parser.add_argument("--cores", type=int, help="(default: all)")
    arguments = parser.parse_args()
    if arguments.runs < 20:
        parser.error("--runs must be at least 20")
    if arguments.sample < 0:
        parser.error("--sample must be at least 0")
    if arguments.cores is not None and arguments.cores < 1:
        parser.error("--cores must be at least 1")
    sheet = Sheet(arguments.runs, arguments.seed, arguments.sample, arguments.bots, arguments.cores)
    for name, part in (PARTS | EXTRAS).items():
        if name in (arguments.only or PARTS):
            part(sheet)
    print(f"\n{sheet.voyages:,} voyages, {sheet.errors} errors, {sheet.misses} targets missed.")
    return int(bool(sheet.errors or sheet.misses))


if __name__ == "__main__":
    sys.exit(main())
