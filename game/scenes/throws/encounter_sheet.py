"""The figures and sentences that stand before an Action Roll, worked out once for each view."""

from pathlib import Path
from typing import NamedTuple

from game.content.effects import Double, Keen, Licence
from game.content.fields import Stat
from game.effects.kit import Owner
from game.effects.wording import counted, describe_effects, describe_outcome, signed
from game.scenes.parts.throwing import livery
from game.ui import Colour, pictures
from game.ui.widgets import percent
from game.voyage.approaches import CRACKED_STAT_DIE, Approaches, Lender
from game.voyage.outcomes import priced
from game.voyage.view import View

PARLEY_PRIZE = "first attack, +1 pirate die"


class Loan(NamedTuple):
    """A lender, with the chance in the end without its dice and with them."""

    lender: Lender
    colour: Colour
    icon: Path
    lent: bool
    without: float
    with_it: float
    change: str
    tip: str

    @property
    def harms(self) -> bool:
        return self.with_it < self.without and percent(self.with_it) != percent(self.without)


class Offer(NamedTuple):
    """One approach, as its tile shows it."""

    stat: Stat
    line: str
    dice: int
    chance: float
    reward: str
    barred: bool
    loans: list[Loan]
    tip: str


def dice_count(number: int) -> str:
    return counted(number, "die", "dice")


class Sheet:
    def __init__(self, view: View) -> None:
        self.view = view
        self.approaches = approaches = Approaches(view)
        self.phase = phase = approaches.phase
        self.card = approaches.card
        self.cracks = not phase.safe and not approaches.bends(Licence.NO_CRACKS)
        self.insured = approaches.bends(Licence.INSURED)
        self.offers = {stat: self._offer(stat) for stat in Stat}
        self.loans = self.offers[phase.stat].loans
        self.pool = approaches.way(phase.stat).pool(phase.lent)
        self.chances = approaches.chances(phase.stat, phase.lent)
        self.bonus = approaches.first_roll_bonus(phase.stat)
        self.penalty = describe_outcome(approaches.penalty, view.level)
        self.risk, self.risk_tip = self._risk(), self._risk_tip()
        self.reading, self.reading_tip = self._reading()
        self.idle = self._idle()
        self.warning = self._warning()

    def _warning(self) -> str:
        """A line for when one more die lowers the chance in the end."""
        harmful = next((loan for loan in self.loans if loan.harms), None)
        if harmful is None:
            return ""
        everything = self.approaches.chances(self.phase.stat, [loan.lender.id for loan in self.loans])
        why = "; more would raise it" if everything.in_the_end > harmful.without else ", as it can fail too"
        return f"{harmful.lender.name}: its die lowers the final chance{why}."

    def _offer(self, stat: Stat) -> Offer:
        approaches, level = self.approaches, self.view.level
        way = approaches.way(stat)
        lent = set(self.phase.lent if stat is self.phase.stat else way.perks)
        loans = [self._loan(stat, lender, lent) for lender in way.lenders]
        reward = describe_outcome(approaches.reward(stat), level)
        if not approaches.encounter:
            reward = PARLEY_PRIZE if reward == "nothing" else f"the parley, {reward}"
        chance = approaches.chances(stat, lent).in_the_end
        barred = stat not in (*approaches.stats, self.phase.stat)
        parts = [*way.parts, *((one.name, len(one.dice)) for one in way.lenders if one.id in lent)]
        sums = ", ".join(f"{reason} {signed(dice)}" for reason, dice in parts).replace("+", "", 1)
        goods = [lender for lender in way.lenders if lender.is_cargo]
        loaded = approaches.chances(stat, [lender.id for lender in way.lenders]).in_the_end
        facts = (
            f"Dice: {sums}. {percent(chance)} to win in the end.",
            f"It calls for {' or '.join(self.card.approach(stat).tags) or 'nothing but nerve'}.",
            f"{', '.join(good.name for good in goods)} would fit: {percent(loaded)} with everything lent."
            if goods
            else "Nothing in your hold fits.",
        )
        told = "No stat may be rolled twice running." if barred else " ".join(facts)
        line = self.card.approach(stat).line
        return Offer(
            stat, line, len(way.pool(lent)), chance, reward, barred, loans, f"{stat.title()}\n{told}"
        )

    def _loan(self, stat: Stat, lender: Lender, lent: set[str]) -> Loan:
        before, after = (
            self.approaches.chances(stat, one) for one in (lent - {lender.id}, lent | {lender.id})
        )
        without, with_it = before.in_the_end, after.in_the_end
        change = f"{percent(without)} → {percent(with_it)}"
        if percent(without) == percent(with_it):
            # Early in a set piece a die changes only how soon it ends, and so the first roll's bonus.
            change = f"{percent(float(after.won))} to win now" if after.won > before.won else "Same odds"
        colour, icon = livery(self.view.level, lender.dice[0].source, lender.id)
        facts = (
            f"“{lender.line}.” Adds {dice_count(len(lender.dice))}:",
            f"{percent(with_it)} to win in the end with it, {percent(without)} without.",
            self._lender_risk(lender),
        )
        tip = f"{lender.name}\n{' '.join(facts)}"
        icon = icon or pictures.icon("crate")
        return Loan(lender, colour, icon, lender.id in lent, without, with_it, change, tip)

    def _lender_risk(self, lender: Lender) -> str:
        cracked = lender.id in self.phase.cracked
        if not lender.is_cargo:
            if not (cracked or self.cracks):
                return "It risks nothing."
            cause = "It has cracked: lose," if cracked else "Lose after it shows a 1,"
            return f"{cause} and it is out until the next port."
        crates = counted(self.view.cargo[lender.id], "crate")
        if cracked:
            return f"It has cracked: win and that is forgiven, lose and your {crates} will be gone."
        if self.phase.safe:
            return "It risks nothing here."
        plain = "no crate" if self.insured else "one crate"
        worst = f", or all you carry ({crates}) if its die showed a 1" if self.cracks else ""
        return f"Win and you keep it all. Lose and it costs {plain}{worst}."

    def _crates_at_stake(self) -> dict[str, int]:
        phase, cargo = self.phase, self.view.cargo
        staked = () if phase.safe else (good for good in (*phase.staked, *phase.lent) if good in cargo)
        stakes = {good: cargo[good] if good in phase.cracked else int(not self.insured) for good in staked}
        return {good: crates for good, crates in stakes.items() if crates}

    def _risk(self) -> str:
        if self.phase.safe:
            return "Nothing is staked and nothing cracks, so lend whatever helps."
        if crates := sum(self._crates_at_stake().values()):
            worst = " A 1 on a good’s die puts every crate of it at stake." if self.cracks else ""
            return f"And {counted(crates, 'crate')} of what you lent.{worst}"
        if self.insured:
            return "Lent cargo is lost only if it cracks."
        return f"And a crate of each good you lend{'; all of it if its die shows a 1' * self.cracks}."

    def _risk_tip(self) -> str:
        if self.phase.safe:
            return "Safe\nThe dice are still rolled, but losing costs you nothing."
        view, phase = self.view, self.phase
        fine = describe_outcome(priced(view, CRACKED_STAT_DIE), view.level)
        stakes = self._crates_at_stake().items()
        lines = (
            *(f"{view.level.goods[good].name}: −{counted(crates, 'crate')}." for good, crates in stakes),
            *(f"{name}: out until the next port." for name in self.approaches.perk_names(phase.cracked)),
            f"Each 1 on your own dice: {fine} ({phase.cracked_stat_dice} so far)." * self.cracks,
            "Winning forgives all of it.",
        )
        return f"If you lose\n{' '.join(filter(None, lines))}"

    def _reading(self) -> tuple[str, str]:
        """How the pool's dice are read, and what has bent them."""
        kit, facts = self.view.kit, self.approaches.facts_on(self.phase.stat, first_roll=not self.phase.rolls)
        rules = {die.source: die.rule for die in self.pool if die.rule != die.source.die}
        bends = [
            f"{source} dice "
            + ", ".join(
                [f"from {rule.succeeds_from}"] * (rule.succeeds_from != source.die.succeeds_from)
                + ["6 counts twice"] * rule.top_counts_twice
            )
            for source, rule in rules.items()
        ]
        active: list[tuple[Owner, Keen | Double]] = []
        active.extend(kit.active(Keen, facts))
        active.extend(kit.active(Double, facts))
        benders = [
            f"{owner.name}: {describe_effects([effect], self.view.level)}"
            for owner, effect in active
            if effect.source in rules
        ]
        plain = "4, 5 and 6 are successes, and are marked first. 1, 2 and 3 are failures."
        return " · ".join(["4, 5 and 6 succeed", *bends]), f"Reading the dice\n{' '.join([plain, *benders])}"

    def _idle(self) -> dict[str, list[Stat]]:
        """The goods aboard that do not fit this approach, each with the open ones that it does fit."""
        fits = {
            good: [
                stat for stat, offer in self.offers.items() if good in (one.lender.id for one in offer.loans)
            ]
            for good in self.view.cargo
        }
        idle = {
            good: [stat for stat in stats if not self.offers[stat].barred]
            for good, stats in fits.items()
            if self.phase.stat not in stats
        }
        return dict(sorted(idle.items(), key=lambda pair: not pair[1]))
