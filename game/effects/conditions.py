"""The circumstances that switch an effect on."""

from typing import Annotated, NamedTuple

from pydantic import Field, StrictBool, StrictInt

from game.text.catalogue import template, template_n, tr, tr_n
from game.text.sentences import Names
from game.text.terms import listed, term
from game.vocabulary.fields import GoodId, HazardId, Keyword, Model, Profile, Stat

MOST_TIMES = 16
Crates = Annotated[StrictInt, Field(ge=0, le=16)]


class Occasion(Keyword):
    ENCOUNTER = "encounter"
    CHECK = "check"
    HAGGLE = "haggle"
    FIGHT = "fight"
    SHOWDOWN = "showdown"


class Facts(NamedTuple):
    """Everything that a condition can ask about."""

    goods: frozenset[str] = frozenset()
    alike: int = 0
    empty: int = 0
    coins: int = 0
    under_contract: bool = False
    out_of_pirate_dice: bool = False
    during: Occasion | None = None
    hazard: str | None = None
    stat: Stat | None = None
    profile: Profile | None = None
    attacking: bool | None = None
    escalated: bool | None = None
    first_roll: bool | None = None
    wounded: bool | None = None
    outnumbered: bool | None = None
    pirate_dice: int = 0

    @property
    def kinds(self) -> int:
        return len(self.goods)


# The conditions that the engine can answer, by where it is when it asks.
ABOARD = frozenset({"under_contract", "out_of_pirate_dice", "carrying", "kinds", "alike", "empty", "coins"})
ON_A_CARD = ABOARD | {"during", "hazard"}
IN_AN_ACTION_ROLL = ON_A_CARD | {"stat", "first_roll"}
IN_A_CONFLICT = ON_A_CARD | {"profile", "attacking", "escalated", "first_roll", "wounded", "outnumbered"}
IN_ANY_THROW = IN_AN_ACTION_ROLL | IN_A_CONFLICT
FOR_A_FOE = IN_A_CONFLICT - ABOARD - {"hazard"} | {"out_of_pirate_dice"}

_AT_LEAST = ("kinds", "alike", "empty", "coins")
_OCCASIONS = {
    Occasion.ENCOUNTER: template("in encounters"),
    Occasion.CHECK: template("in checks"),
    Occasion.HAGGLE: template("when haggling"),
    Occasion.FIGHT: template("against lane pirates"),
    Occasion.SHOWDOWN: template("in showdowns"),
}
_STATES = {
    "attacking": (template("when defending"), template("when attacking")),
    "escalated": (template("unless escalated"), template("once escalated")),
    "first_roll": (template("after the first roll"), template("on the first roll")),
    "wounded": (template("at full health"), template("when wounded")),
    "outnumbered": (template("unless outnumbered"), template("when outnumbered")),
    "under_contract": (template("with no contract"), template("while under contract")),
    "out_of_pirate_dice": (template("with a pirate die in hand"), template("when out of pirate dice")),
}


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

    def holds(self, facts: Facts) -> bool:
        return all(self._holds(condition, facts) for condition in self.model_fields_set)

    def _holds(self, condition: str, facts: Facts) -> bool:
        wanted = getattr(self, condition)
        if condition == "carrying":
            return wanted in facts.goods
        known = getattr(facts, condition)
        return bool(known >= wanted if condition in _AT_LEAST else known == wanted)

    def describe(self, names: Names) -> str:
        states = ((words, getattr(self, name)) for name, words in _STATES.items())
        parts = (
            self.stat and tr("on {stat}", stat=term(self.stat)),
            self.profile and tr("on {profile}", profile=term(self.profile)),
            self.hazard and tr("against {hazard}", hazard=names.name_of("hazard", self.hazard)),
            self.during and tr(_OCCASIONS[self.during]),
            *(tr(words[state]) for words, state in states if state is not None),
            self.carrying and tr("with {good} aboard", good=names.name_of("good", self.carrying)),
            self.kinds and tr_n("with {n}+ good", "with {n}+ different goods", self.kinds),
            self.alike and tr_n("with {n}+ crate", "with {n}+ crates of one good", self.alike),
            self.empty and tr_n("with {n}+ hold space free", "with {n}+ hold spaces free", self.empty),
            self.coins and tr_n("with {n}+ coin", "with {n}+ coins", self.coins),
        )
        return listed(part for part in parts if part)


class Measure(Keyword):
    KINDS = "kinds"
    ALIKE = "alike"
    EMPTY = "empty"
    PIRATE_DICE = "pirate_dice"


_MEASURES = {
    Measure.KINDS: template_n("{what} for each different good", "{what} for every {n} different goods"),
    Measure.ALIKE: template_n(
        "{what} for each crate in your deepest stack", "{what} for every {n} crates in your deepest stack"
    ),
    Measure.EMPTY: template_n("{what} for each free hold space", "{what} for every {n} free hold spaces"),
    Measure.PIRATE_DICE: template_n(
        "{what} for each pirate die in hand", "{what} for every {n} pirate dice in hand"
    ),
}


class Per(Model):
    """Multiplies an effect by something that the ship has."""

    of: Measure
    every: Annotated[StrictInt, Field(ge=1, le=8)] = 1

    def times(self, facts: Facts) -> int:
        return min(MOST_TIMES, int(getattr(facts, self.of)) // self.every)

    def describe(self, what: str) -> str:
        return tr_n(*_MEASURES[self.of], self.every, what=what)
