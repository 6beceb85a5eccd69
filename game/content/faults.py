"""What is wrong with a pack, in words that its author can act on."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Fault:
    file: str
    entry: str
    field: str
    message: str

    def inside(self, folder: str) -> "Fault":
        """With the file named from further out, such as from the zip that holds it."""
        return replace(self, file="/".join(filter(None, (folder, self.file))))

    def __str__(self) -> str:
        line = ": ".join(part for part in (self.file, self.entry, self.field, self.message) if part)
        # A fault quotes the pack, which must not get to steer the terminal or upset the font.
        return "".join(character if character.isprintable() else ascii(character)[1:-1] for character in line)


class PackError(Exception):
    def __init__(self, faults: list[Fault]) -> None:
        super().__init__("\n".join(map(str, faults)))
        self.faults = faults
