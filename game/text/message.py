"""What the engine says: facts, with no words. `sentences.say` puts them into the player's language."""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Message:
    """Ids are saved, so a released one keeps its meaning and its arguments."""

    id: str
    args: "dict[str, int | str | Message | tuple[Message, ...]]" = field(default_factory=dict)

    def __hash__(self) -> int:
        return hash((self.id, *self.args.items()))

    @property
    def topic(self) -> str:
        """What it is about: `coins` for `coins.gained`."""
        return self.id.partition(".")[0]


def message(message_id: str, /, **args: int | str | Message | tuple[Message, ...]) -> Message:
    return Message(message_id, args)


def named(kind: str, content_id: str) -> Message:
    """The name of an entry in the level, such as the `good` `core:tea`."""
    return message("name", kind=kind, id=content_id)


def keyword(word: str) -> Message:
    """The name of a stat, a profile or a kind of contract."""
    return message("term", word=str(word))


def literal(text: str) -> Message:
    """Words to be shown as they are, such as the sentences in a save from 1.0, or a name from a pack."""
    return message("literal", text=text)
