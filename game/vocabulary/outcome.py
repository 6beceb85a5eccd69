"""What winning or losing something gives or takes."""

from typing import Annotated, Self

from pydantic import Field, StrictBool, StrictInt, model_validator

from game.text.catalogue import tr
from game.text.message import Message, keyword, message, named
from game.vocabulary.fields import EncounterId, GoodId, Model, PerkId, Profile, Word

AMOUNTS = ("coins", "renown", "days", "pirate_dice", "crates", "uses", "momentum")


class Outcome(Model):
    """Gains are positive and losses negative."""

    coins: Annotated[StrictInt, Field(ge=-999, le=999)] = 0
    """Scaled by the sector's `stakes`."""
    renown: Annotated[StrictInt, Field(ge=-9, le=9)] = 0
    days: Annotated[StrictInt, Field(ge=-3, le=3)] = 0
    """Days saved, or lost if negative."""
    pirate_dice: Annotated[StrictInt, Field(ge=-5, le=5)] = 0
    crates: Annotated[StrictInt, Field(ge=-9, le=9)] = 0
    good: GoodId | None = None
    """Which good the crates hold. Left out, any."""
    uses: Annotated[StrictInt, Field(ge=0, le=5)] = 0
    """Given back to the fittings that have the fewest."""
    momentum: Annotated[StrictInt, Field(ge=0, le=3)] = 0
    """More dice for the next throw, unless that is an encounter's second roll. A ship holds at most 3."""
    injury: Profile | None = None
    heal: StrictBool = False
    """Treats every injury."""
    drill: Profile | None = None
    """One more die on this profile, for good."""
    perk: PerkId | None = None
    recharge: StrictBool = False
    """Gives every trick its charges back."""
    rumour: StrictBool = False
    """Tells the prices at the ports nearby."""
    beacon: StrictBool = False
    """Lights a beacon on the lane being flown."""
    leads_to: EncounterId | None = None
    """An encounter that follows on a later lane."""
    flag: Word | None = None
    """Remembered for the rest of the voyage, for the `after` and `unless` of later encounters."""

    @model_validator(mode="after")
    def _good_has_crates(self) -> Self:
        if self.good and not self.crates:
            raise ValueError(tr("`good` needs a number of `crates`"))
        return self

    def but(self, **parts: object) -> "Outcome":
        """With these parts changed, and unchecked."""
        return self.model_copy(update=parts)

    def times(self, factor: int) -> "Outcome":
        return self.but(**{amount: factor * getattr(self, amount) for amount in AMOUNTS})

    def parts(self) -> tuple[Message, ...]:
        """What it gives and takes. Coins are told as they stand: scale them first."""
        told = [self._amount(name, amount) for name in AMOUNTS if (amount := getattr(self, name))]
        rest = (
            self.injury and message("injury.taken", profile=keyword(self.injury)),
            self.heal and message("heal.all"),
            self.drill and message("drill.gained", profile=keyword(self.drill)),
            self.perk and message("perk.gained", perk=named("perk", self.perk)),
            self.recharge and message("recharge.all"),
            self.rumour and message("rumour.gained"),
            self.beacon and message("beacon.gained"),
        )
        return (*told, *(part for part in rest if part))

    def _amount(self, name: str, amount: int) -> Message:
        change = f"{name}.{'gained' if amount > 0 else 'lost'}"
        if name == "crates" and self.good:
            return message(f"{change}_of", n=abs(amount), good=named("good", self.good))
        return message(change, n=abs(amount))


NOTHING = Outcome.model_construct()


def make_outcome(**parts: object) -> Outcome:
    """One that comes from the engine and not from a pack, and so needs no checking."""
    return NOTHING.but(**parts)
