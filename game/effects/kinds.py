"""The typed effects that perks, gear, quirks, captains and lords are built from."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, StrictBool, StrictInt

from game.rules.dice import D6, D10, Die
from game.vocabulary.fields import (
    GoodId,
    HazardId,
    Justification,
    Keyword,
    Model,
    Profile,
    Stat,
    Word,
    fold,
)
from game.vocabulary.outcome import Outcome

Amount = Annotated[StrictInt, Field(ge=-5, le=5)]
Count = Annotated[StrictInt, Field(ge=1, le=5)]
Crates = Annotated[StrictInt, Field(ge=0, le=16)]


class Occasion(Keyword):
    ENCOUNTER = "encounter"
    CHECK = "check"
    HAGGLE = "haggle"
    FIGHT = "fight"
    SHOWDOWN = "showdown"


class Source(Keyword):
    """Where a die comes from. The first three are d6, the rest d10."""

    STAT = "stat"
    CARGO = "cargo"
    PERK = "perk"
    CREW = "crew"
    PIRATE = "pirate"
    BURNT = "burnt"

    @property
    def die(self) -> Die:
        return D6 if self in (Source.STAT, Source.CARGO, Source.PERK) else D10


class When(Model):
    """Conditions, all of which must hold."""

    stat: Stat | None = None
    profile: Profile | None = None
    hazard: HazardId | None = None
    during: Occasion | None = None
    attacking: StrictBool | None = None
    escalated: StrictBool | None = None
    first_roll: StrictBool | None = None
    wounded: StrictBool | None = None
    outnumbered: StrictBool | None = None
    """The opponent's profile is higher than the owner's."""
    under_contract: StrictBool | None = None
    out_of_pirate_dice: StrictBool | None = None
    carrying: GoodId | None = None
    kinds: Crates = 0
    """At least this many different goods in the hold."""
    alike: Crates = 0
    """At least this many crates of one good."""
    empty: Crates = 0
    """At least this much free hold space."""
    coins: Annotated[StrictInt, Field(ge=0, le=9999)] = 0


class Conditional(Model):
    when: When | None = None


class Lend(Model):
    """A d6 that the player may add to approaches that share a tag."""

    kind: Literal["lend"]
    tags: Annotated[dict[Word, Justification], Field(min_length=1, max_length=3)]


class BonusD6(Conditional):
    kind: Literal["d6"]
    amount: Amount = 1


class BonusD10(Conditional):
    kind: Literal["d10"]
    amount: Amount = 1


class FoeD10(Conditional):
    """Changes the opponent's pool."""

    kind: Literal["foe_d10"]
    amount: Amount = -1


class BulkLend(Model):
    """A good lends a second die when this many crates of it are aboard."""

    kind: Literal["bulk_lend"]
    crates: Annotated[StrictInt, Field(ge=1, le=16)]


class Allowance(Conditional):
    """More failures allowed in an Action Roll."""

    kind: Literal["allowance"]
    amount: Count = 1


class BurnDice(Conditional):
    """More dice for a burnt crate."""

    kind: Literal["burn_dice"]
    amount: Count = 1


class Keen(Conditional):
    """Dice from this source succeed on a face this much lower."""

    kind: Literal["keen"]
    source: Source
    amount: Annotated[StrictInt, Field(ge=1, le=2)] = 1


class Double(Conditional):
    """The highest face of dice from this source counts as two successes."""

    kind: Literal["double"]
    source: Source


class Move(Keyword):
    REROLL = "reroll"
    REROLL_FAILURES = "reroll_failures"
    FLIP = "flip"
    NUDGE = "nudge"
    MATCH = "match"
    RAISE_ONES = "raise_ones"
    CANCEL = "cancel"
    SABOTAGE = "sabotage"
    SWAP = "swap"


class Trick(Model):
    """Played after the dice land. `cancel` is for d6 alone, `sabotage` and `swap` for d10 alone."""

    kind: Literal["trick"]
    move: Move
    sides: Literal[6, 10] | None = None
    """Left out, it works on both kinds of dice."""
    charges: Count = 1
    coins: Annotated[StrictInt, Field(ge=0, le=99)] = 0
    jettison: StrictBool = False
    """Costs the cheapest crate aboard."""


class Rule(Keyword):
    REPEAT_STAT = "repeat_stat"
    INSURED = "insured"
    NO_CRACKS = "no_cracks"
    BURN_ANYTHING = "burn_anything"
    WIN_TIES = "win_ties"
    FREE_ESCALATION = "free_escalation"
    NO_INJURIES = "no_injuries"
    SEE_PRICES = "see_prices"
    FOE_NO_TRICKS = "foe_no_tricks"
    FOE_NO_BURNING = "foe_no_burning"


class Bend(Conditional):
    """Sets one rule aside for its owner."""

    kind: Literal["bend"]
    rule: Rule


class Moment(Keyword):
    ENCOUNTER_WON = "encounter_won"
    ENCOUNTER_LOST = "encounter_lost"
    CONFLICT_WON = "conflict_won"
    CONFLICT_LOST = "conflict_lost"
    CHECK_PASSED = "check_passed"
    CRATE_BURNT = "crate_burnt"
    CONTRACT_DONE = "contract_done"
    DOCKED = "docked"
    SECTOR_ENTERED = "sector_entered"


class Spoils(Conditional):
    """A gain at a named moment. Haggling is no conflict for this, or a port would pay for ever."""

    kind: Literal["spoils"]
    on: Moment
    gain: Outcome


class Damage(Conditional):
    """Added to the margin that the owner's wins take off the opponent's health."""

    kind: Literal["damage"]
    amount: Count = 1


class Armour(Conditional):
    """Taken off the damage that the owner suffers, down to 1."""

    kind: Literal["armour"]
    amount: Count = 1


class Toughness(Model):
    """More health, on one profile or all."""

    kind: Literal["health"]
    amount: Count = 1
    profile: Profile | None = None


class Tariff(Keyword):
    BUY = "buy"
    SELL = "sell"
    FEE = "fee"
    TOLL = "toll"
    YARD = "yard"
    TAVERN = "tavern"
    CONTRACT = "contract"
    PRIZE = "prize"
    FINE = "fine"
    PIRATE_RISK = "pirate_risk"


class Price(Conditional):
    kind: Literal["price"]
    of: Tariff
    percent: Annotated[StrictInt, Field(ge=-100, le=200)]
    good: GoodId | None = None


class Capacity(Keyword):
    HOLD = "hold"
    DAYS = "days"
    CHARGES = "charges"


class Extra(Model):
    """More hold space, days in each sector, or charges on each trick."""

    kind: Literal["extra"]
    of: Capacity
    amount: Count = 1


def _fold_kind(table: object) -> object:
    if not isinstance(table, dict):
        return table
    return {
        ("kind" if fold(k) == "kind" else k): (fold(v) if fold(k) == "kind" else v) for k, v in table.items()
    }


Effect = (
    Lend
    | BonusD6
    | BonusD10
    | FoeD10
    | BulkLend
    | Allowance
    | BurnDice
    | Keen
    | Double
    | Trick
    | Bend
    | Spoils
    | Damage
    | Armour
    | Toughness
    | Price
    | Extra
)
Effects = Annotated[
    tuple[Annotated[Effect, Field(discriminator="kind"), BeforeValidator(_fold_kind)], ...],
    Field(max_length=3),
]
