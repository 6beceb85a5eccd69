"""A pack's own words and pictures for the end of a voyage."""

import re
from collections.abc import Mapping
from typing import Annotated

from pydantic import AfterValidator

from game.text.catalogue import tr
from game.vocabulary.fields import Model, Paragraph, Picture, fits

_BLANK = re.compile(r"\{(\w+)\}")
_BLANKS = ("captain", "lord", "port")


def _known_blanks(text: str) -> str:
    if unknown := [name for name in _BLANK.findall(text) if name.lower() not in _BLANKS]:
        known = ", ".join(f"{{{name}}}" for name in _BLANKS)
        raise ValueError(
            tr("cannot fill in {blank}; choose from {known}", blank=f"{{{unknown[0]}}}", known=known)
        )
    return text


class Epilogue(Model):
    title: Annotated[str, fits(20)] | None = None
    text: Annotated[Paragraph, AfterValidator(_known_blanks)]
    """{captain}, {lord} and {port} stand for their names."""
    art: Picture | None = None
    """In place of the game's picture."""

    def told(self, names: Mapping[str, str]) -> str:
        return _BLANK.sub(lambda blank: names.get(blank[1].lower(), blank[0]), self.text)


class Ending(Model):
    """A fate that is left out keeps the ending of the pack extended, or else the game's."""

    triumph: Epilogue | None = None
    beaten: Epilogue | None = None
    bankrupt: Epilogue | None = None
