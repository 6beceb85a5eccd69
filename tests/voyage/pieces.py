"""Short ways to write pieces for the bench."""

from game.saves.voyages import VOYAGE, SavedVoyage
from game.voyage.events import EffectFired


def spoils(on, gain, **fields):
    return {"kind": "spoils", "on": on, "gain": gain, **fields}


def grow(on, **fields):
    return {"kind": "grow", "on": on, **fields}


def stamped(stamp, *faces, source="stat"):
    return {"kind": "stamped", "source": source, "stamp": stamp, "faces": faces}


def pieces(**effects):
    return {name: {"effects": own} for name, own in effects.items()}


def fired(game):
    return [event for event in game.events if isinstance(event, EffectFired)]


def reloaded(game):
    """The same game, after a save and a load that changed nothing."""
    loaded = VOYAGE.decode(VOYAGE.encode(SavedVoyage({}, game.voyage))).voyage
    assert loaded == game.voyage
    game.voyage = loaded
    return game
