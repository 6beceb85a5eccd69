"""What is wrong with a pack, in words that its author can act on."""

from collections.abc import Iterator
from dataclasses import dataclass

from pydantic import ValidationError


@dataclass(frozen=True)
class Fault:
    file: str
    entry: str
    field: str
    message: str

    def __str__(self) -> str:
        return ": ".join(part for part in (self.file, self.entry, self.field, self.message) if part)


class PackError(Exception):
    def __init__(self, faults: list[Fault]) -> None:
        super().__init__("\n".join(map(str, faults)))
        self.faults = faults


def explain(error: ValidationError, file: str, entry: str) -> Iterator[Fault]:
    for detail in error.errors():
        field = ".".join(str(step) for step in detail["loc"] if step != "[key]")
        yield Fault(file, entry, field, detail["msg"].removeprefix("Value error, "))
