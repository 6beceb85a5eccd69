"""The working copy of a voyage while one command is applied."""

from collections import Counter
from dataclasses import replace
from typing import Any

from game.content.level import Level
from game.effects.kinds.damage import Toughness
from game.effects.triggers import Chain
from game.rules.chance import Stream
from game.rules.dice import D10
from game.text.message import Message
from game.vocabulary.fields import Profile
from game.voyage.events import Event, Met, Noted, VoyageEnded
from game.voyage.state.phases import Ended, Fate, Note, Notes
from game.voyage.state.position import Voyage
from game.voyage.view import View


class Turn:
    def __init__(self, level: Level, voyage: Voyage) -> None:
        self.level = level
        self.view = View(level, voyage.position)
        self.secrets = replace(voyage.secrets, draws=dict(voyage.secrets.draws))
        self.chain = Chain()
        self.tally: Counter[str] = Counter()
        self.events: list[Event] = []
        self._notes: list[Note] = []

    @property
    def voyage(self) -> Voyage:
        return Voyage(self.view.position, self.secrets)

    def stream(self, name: str) -> Stream:
        return Stream(self.secrets.seed, name, self.secrets.draws)

    def update(self, **changes: Any) -> None:
        self.view = self.view.at(replace(self.view.position, **changes))

    def update_phase(self, **changes: Any) -> None:
        self.update(phase=replace(self.view.phase, **changes))

    def update_ship(self, **changes: Any) -> None:
        self.update(ship=replace(self.view.ship, **changes))

    def update_harbour(self, **changes: Any) -> None:
        self.update(harbour=replace(self.view.position.harbour, **changes))

    def update_member(self, profile: Profile, **changes: Any) -> None:
        crew = self.view.ship.crew
        self.update_ship(crew=crew | {profile: replace(crew[profile], **changes)})

    def update_secrets(self, **changes: Any) -> None:
        self.secrets = replace(self.secrets, **changes)

    def earn(self, coins: int) -> None:
        self.update_ship(coins=self.view.ship.coins + coins)

    def rest_crew(self) -> None:
        """A breather, or a day (C8)."""
        for profile, member in self.view.ship.crew.items():
            if member.health.wounded:
                self.update_member(profile, health=member.health.rested())

    def fit_health(self) -> None:
        """Brings the crew's full health into line with what is aboard, keeping their wounds."""
        for profile, member in self.view.ship.crew.items():
            health, most = member.health, Toughness.most_health(self.view.effects, profile)
            if most != health.most:
                points = health.points and max(1, health.points + most - health.most)
                self.update_member(profile, health=replace(health, points=points, most=most))

    def drill(self, profile: Profile) -> None:
        self.update_member(profile, pool=(*self.view.ship.crew[profile].pool, D10))

    def take_perk(self, perk: str) -> None:
        racked = len(self.view.rack)
        self.update_ship(perks=(*self.view.ship.perks, perk))
        view = self.view
        # A ship from 1.0 may be over the limit already. It gives up one for one.
        due = view.ship.to_scrap + len(view.rack) - racked
        self.update_ship(to_scrap=max(0, min(due, len(view.rack) - view.rack_places)))
        self.fit_health()

    def meet(self, kind: str, content_id: str) -> None:
        self.update(met=(*self.view.position.met, f"{kind}/{content_id}"))
        self.events.append(Met(kind, content_id))

    def least_met(self, kind: str, ids: list[str]) -> list[str]:
        return [name.partition("/")[2] for name in self.least_familiar([f"{kind}/{one}" for one in ids])]

    def least_familiar(self, names: list[str]) -> list[str]:
        """So that nothing repeats while something unseen remains: on this voyage, and then on any."""
        met, familiar = Counter(self.view.position.met), self.view.position.charter.familiar
        times = {name: (met[name], familiar.get(name, 0)) for name in names}
        fewest = min(times.values(), default=None)
        return [name for name in names if times[name] == fewest]

    def keep_tally(self) -> None:
        if self.tally:
            self.update_ship(tally=dict(Counter(self.view.ship.tally) + self.tally))

    def note(self, cause: Message, *effects: Message, welcome: bool) -> None:
        self._notes.append(Note(cause, effects, welcome))
        self.events.append(Noted(self._notes[-1]))

    def take_notes(self) -> Notes:
        notes, self._notes = tuple(self._notes), []
        return notes

    def end(self, fate: Fate) -> None:
        self.update(phase=Ended(fate, self.secrets.seed))
        self.events.append(VoyageEnded(fate))
