"""The figures and sentences that stand before an Action Roll, worked out once for each view."""

from itertools import permutations
from pathlib import Path
from typing import NamedTuple

from game.effects.active import Owner
from game.effects.base import describe_effects
from game.effects.kinds import Double, Keen, Rule
from game.scenes.parts.plurals import counted
from game.scenes.parts.throwing import livery
from game.text.sentences import say
from game.text.terms import signed
from game.ui import Colour
from game.ui.render import pictures
from game.ui.widgets import percent
from game.vocabulary.fields import Stat
from game.voyage.economy.outcomes import parts_for, priced
from game.voyage.phases.approaches import CRACKED_STAT_DIE, Approaches, Lender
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
    remedy: str
    """What else to lend, so that a die that harms alone helps."""
    stake: str
    tip: str

    @property
    def harms(self) -> bool:
        return _lower(self.with_it, self.without)


class Offer(NamedTuple):
    """One approach, as its tile shows it."""

    stat: Stat
    line: str
    dice: int
    now: float
    in_the_end: float
    short: int
    """How many more dice it would take to win with this roll."""
    reward: str
    barred: bool
    loans: list[Loan]
    tip: str


def dice_count(number: int) -> str:
    return counted(number, "die", "dice")


def _lower(chance: float, than: float) -> bool:
    """By enough to show."""
    return chance < than and percent(chance) != percent(than)


class Sheet:
    def __init__(self, view: View) -> None:
        self.view = view
        self.approaches = approaches = Approaches(view)
        self.phase = phase = approaches.phase
        self.card = approaches.card
        self.cracks = not phase.safe and not approaches.bends(Rule.NO_CRACKS)
        self.insured = approaches.bends(Rule.INSURED)
        self.offers = {stat: self._offer(stat) for stat in Stat}
        self.chosen = self.offers[phase.stat]
        self.loans = self.chosen.loans
        self.pool = approaches.way(phase.stat).pool(phase.lent)
        self.chances = approaches.chances(phase.stat, phase.lent)
        self.bonus = approaches.first_roll_bonus(phase.stat)
        self.penalty = say(approaches.penalty.parts(), view.level)
        self.risk, self.risk_tip = self._risk(), self._risk_tip()
        self.reading, self.reading_tip = self._reading()
        self.idle = self._idle()
        self.warning = self._warning()

    @property
    def fewer_is_better(self) -> bool:
        """Whether a smaller pool has the better chance in the end."""
        offers = [offer for offer in self.offers.values() if not offer.barred]
        return any(loan.harms for loan in self.loans) or any(
            big.dice > small.dice and _lower(big.in_the_end, small.in_the_end)
            for big, small in permutations(offers, 2)
        )

    def calls_for(self, stat: Stat) -> str:
        return " or ".join(self.card.approach(stat).tags) or "nothing but nerve"

    def _warning(self) -> str:
        """A line for when one more die lowers the chance in the end."""
        harmful = next((loan for loan in self.loans if loan.harms), None)
        if harmful is None:
            return ""
        why = f". {harmful.remedy}" if harmful.remedy else ", as it can fail too"
        return f"{harmful.lender.name}: its die lowers the final chance{why}."

    def _offer(self, stat: Stat) -> Offer:
        approaches = self.approaches
        way = approaches.way(stat)
        lent = set(self.phase.lent if stat is self.phase.stat else way.perks)
        loans = [self._loan(stat, lender, lent) for lender in way.lenders]
        reward = say(parts_for(self.view, approaches.reward(stat)), self.view.level)
        if not approaches.encounter:
            reward = PARLEY_PRIZE if reward == "nothing" else f"the parley, {reward}"
        won, _, _, in_the_end = approaches.chances(stat, lent)
        pool, now = way.pool(lent), float(won)
        most = self.phase.successes + sum(die.die.faces[-1].score.successes for die in pool)
        barred = stat not in (*approaches.stats, self.phase.stat)
        parts = [*way.parts, *((one.name, len(one.dice)) for one in way.lenders if one.id in lent)]
        sums = ", ".join(f"{reason} {signed(dice)}" for reason, dice in parts).replace("+", "", 1)
        goods = [lender for lender in way.lenders if lender.is_cargo]
        loaded = approaches.chances(stat, [lender.id for lender in way.lenders]).in_the_end
        facts = (
            f"Dice: {sums}. {percent(now)} to win now, which earns this reward.",
            f"{percent(in_the_end)} to win in the end, with the reward of whichever approach finishes.",
            f"It calls for {self.calls_for(stat)}.",
            f"{', '.join(good.name for good in goods)} would fit: {percent(loaded)} with everything lent."
            if goods
            else "Nothing in your hold fits.",
        )
        told = "No stat may be rolled twice running." if barred else " ".join(facts)
        line = self.card.approach(stat).line
        short, tip = max(0, self.card.needs - most), f"{stat.title()}\n{told}"
        return Offer(stat, line, len(pool), now, in_the_end, short, reward, barred, loans, tip)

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
        remedy = self._remedy(stat, lent | {lender.id}, without) if _lower(with_it, without) else ""
        stake = self._stake(lender)
        return Loan(lender, colour, icon, lender.id in lent, without, with_it, change, remedy, stake, tip)

    def _remedy(self, stat: Stat, lent: set[str], to_beat: float) -> str:
        spare = [lender for lender in self.approaches.way(stat).lenders if lender.id not in lent]
        additions = [(f"{lender.name} too", {lender.id}) for lender in spare]
        for name, more in (*additions, ("everything lent", {lender.id for lender in spare})):
            chance = self.approaches.chances(stat, lent | more).in_the_end
            if _lower(to_beat, chance):
                return f"With {name}: {percent(chance)}"
        return ""

    def _stake(self, lender: Lender) -> str:
        """What losing would cost, short enough for the lender's tile."""
        cracked = lender.id in self.phase.cracked
        if not lender.is_cargo:
            if cracked:
                return "Showed a 1: out if you lose"
            return "Out till port if you lose on a 1" if self.cracks else "Risks nothing"
        held = self.view.cargo[lender.id]
        if cracked:
            return f"Showed a 1: risks {counted(held, 'crate')}"
        if self.phase.safe or self.insured:
            return f"Risks {counted(held, 'crate')}, only on a 1" if self.cracks else "Risks nothing"
        return f"Risks 1 crate; all {held} on a 1" if self.cracks and held > 1 else "Risks 1 crate"

    def _lender_risk(self, lender: Lender) -> str:
        cracked = lender.id in self.phase.cracked
        if not lender.is_cargo:
            if not (cracked or self.cracks):
                return "It risks nothing."
            cause = "It showed a 1 and cracked: lose," if cracked else "Lose after it shows a 1,"
            return f"{cause} and it is out until the next port."
        crates = counted(self.view.cargo[lender.id], "crate")
        if cracked:
            return f"It showed a 1 and cracked: win and that is forgiven, lose and it costs {crates}."
        if self.phase.safe:
            return "It risks nothing here."
        if self.insured and self.cracks:
            return f"It costs you only if its die shows a 1 and you lose: then all you carry ({crates})."
        plain = "no crate" if self.insured else "one crate"
        more = self.cracks and self.view.cargo[lender.id] > 1
        worst = f", or all {crates} if its die showed a 1" if more else ""
        return f"Win and you keep it all. Lose and it costs {plain}{worst}."

    def _crates_at_stake(self) -> dict[str, int]:
        phase, cargo = self.phase, self.view.cargo
        staked = () if phase.safe else (good for good in (*phase.staked, *phase.lent) if good in cargo)
        stakes = {good: cargo[good] if good in phase.cracked else int(not self.insured) for good in staked}
        return {good: crates for good, crates in stakes.items() if crates}

    def _risk(self) -> str:
        if self.phase.safe:
            return "Nothing is staked, so lend whatever helps."
        cargo, stakes = self.view.cargo, self._crates_at_stake()
        crates = sum(stakes.values())
        worst = sum((stakes | {good: cargo[good] for good in self.phase.lent if self.cracks}).values())
        if crates:
            more = f"; up to {worst} if lent dice show a 1" * (worst > crates)
            return f"And {counted(crates, 'crate')} of what you lent{more}."
        if worst:
            return f"And up to {counted(worst, 'crate')}, if lent dice show a 1."
        if self.insured:
            return "And all of a lent good, if its die shows a 1." if self.cracks else "Lent cargo is safe."
        return f"And a crate of each good you lend{'; all of it if its die shows a 1' * self.cracks}."

    def _risk_tip(self) -> str:
        if self.phase.safe:
            return "Safe\nThe dice are still rolled, but losing costs you nothing."
        view, phase = self.view, self.phase
        fine = say(priced(view, CRACKED_STAT_DIE).parts(), view.level)
        stakes = self._crates_at_stake().items()
        lines = (
            *(f"{view.level.goods[good].name}: −{counted(crates, 'crate')}." for good, crates in stakes),
            *(
                f"{say(name, view.level)}: out until the next port."
                for name in self.approaches.perk_labels(phase.cracked)
            ),
            f"Each 1 on your own dice: {fine} ({phase.cracked_stat_dice} so far)." * self.cracks,
            "Winning forgives all of it.",
        )
        return f"If you lose\n{' '.join(filter(None, lines))}"

    def _reading(self) -> tuple[str, str]:
        """How the pool's dice are read, and what has bent them."""
        kit, facts = (
            self.view.effects,
            self.approaches.facts_on(self.phase.stat, first_roll=not self.phase.rolls),
        )
        rules = {die.source: die.die for die in self.pool if die.die != die.source.die}
        bends = [
            f"{source} dice "
            + ", ".join(
                [f"from {min(rule.succeeding)}"] * (rule.succeeding != source.die.succeeding)
                + ["6 counts twice"] * bool(rule.stamps)
            )
            for source, rule in rules.items()
        ]
        active: list[tuple[Owner, Keen | Double]] = []
        active.extend(kit.active(Keen, facts))
        active.extend(kit.active(Double, facts))
        benders = [
            f"{owner.name}: {describe_effects([effect], self.view)}"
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
