"""What winning or losing something gives or takes."""

from functools import lru_cache
from typing import Annotated, Any, Self

from pydantic import Field, StrictBool, StrictInt, model_validator

from game.vocabulary.fields import EncounterId, GoodId, Model, PerkId, Profile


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

    @model_validator(mode="after")
    def _good_has_crates(self) -> Self:
        if self.good and not self.crates:
            raise ValueError("`good` needs a number of `crates`")
        return self

    def but(self, **parts: object) -> "Outcome":
        """With these parts changed, and unchecked. The same few come up again and again."""
        return _made(**self.__dict__ | parts)


@lru_cache(maxsize=4096)
def _made(**parts: Any) -> Outcome:
    return Outcome.model_construct(**parts)


NOTHING = Outcome.model_construct()


def make_outcome(**parts: object) -> Outcome:
    """One that comes from the engine and not from a pack, and so needs no checking."""
    return NOTHING.but(**parts)
