"""Turns the engine's messages into whole sentences."""

from typing import Protocol

from game.text.catalogue import tr, tr_n
from game.text.message import Message
from game.text.prose import recalled
from game.text.templates import TEMPLATES
from game.text.terms import listed, term


class Names(Protocol):
    def name_of(self, kind: str, content_id: str) -> str:
        """What the player calls an entry of the level."""


class _NoNames:
    def name_of(self, kind: str, content_id: str) -> str:
        return content_id


_NO_NAMES = _NoNames()


def say(said: Message | tuple[Message, ...], names: Names = _NO_NAMES) -> str:
    """Several messages make a list. Raises LookupError for an unknown id or a missing argument."""
    if not isinstance(said, Message):
        return listed(say(part, names) for part in said) if said else tr("nothing")
    blanks = {
        name: value if isinstance(value, int | str) else say(value, names)
        for name, value in said.args.items()
    }
    match said.id:
        case "literal":
            return recalled(str(blanks["text"]))
        case "name":
            return names.name_of(str(blanks["kind"]), str(blanks["id"]))
        case "term":
            return term(str(blanks["word"]))
    wording = TEMPLATES[said.id]
    if isinstance(wording, str):
        return tr(wording, **blanks)
    count = blanks.pop("n")
    if not isinstance(count, int):
        raise LookupError(f"{said.id} needs a number")
    return tr_n(*wording, count, **blanks)


def can_say(said: Message | tuple[Message, ...]) -> bool:
    try:
        say(said)
    except LookupError:
        return False
    return True
