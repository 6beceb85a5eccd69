"""The kinds of value that level files are made of: ids, references, text, colours and pictures."""

import difflib
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Annotated, Self, get_args

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetPydanticSchema,
    StrictBool,
    StrictInt,
    ValidationInfo,
    WithJsonSchema,
    model_validator,
)
from pydantic_core import PydanticCustomError, core_schema

from game.text.catalogue import tr
from game.text.message import Message, named
from game.text.prose import Prose, ProseField

_COLOUR = r"^#[0-9a-fA-F]{6}$"
# Pasted text may have no-break spaces throughout, and a card would wrap it in mid-word.
_GAPS = re.compile(r"[ \xa0\t\r\n]{2,}|[\xa0\t\r\n]")


def fold(word: object) -> object:
    """Ids and keywords match whatever their letter case or Unicode composition."""
    return unicodedata.normalize("NFKC", word).strip().lower() if isinstance(word, str) else word


def fold_kind(table: object) -> object:
    """A table's `kind` is read before the model that it names can fold its keys."""
    if not isinstance(table, dict):
        return table
    return {
        ("kind" if fold(k) == "kind" else k): (fold(v) if fold(k) == "kind" else v) for k, v in table.items()
    }


def did_you_mean(word: str, known: Iterable[str]) -> str:
    close = difflib.get_close_matches(word, list(known), n=1)
    return tr("; did you mean '{word}'?", word=close[0]) if close else ""


def choose_from(known: Iterable[str]) -> str:
    return tr("; choose from {choices}", choices=", ".join(known))


def bare(content_id: str) -> str:
    """An id without its pack: `core:tea` is `tea`."""
    return content_id.rpartition(":")[2]


class Keyword(StrEnum):
    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        return next((member for member in cls if member == fold(value)), None)


class Stat(Keyword):
    CHARM = "charm"
    FORCE = "force"
    WIT = "wit"


class Profile(Keyword):
    PILOT = "pilot"
    TRADER = "trader"
    TECH = "tech"
    MERCENARY = "mercenary"


STATS, PROFILES = tuple(Stat), tuple(Profile)


class ContractKind(Keyword):
    DELIVERY = "delivery"
    COURIER = "courier"
    ESCORT = "escort"
    PROCUREMENT = "procurement"


@cache
def _keys_of(model: type[BaseModel]) -> frozenset[str]:
    return frozenset(model.model_fields)


class _TextSchema(GetPydanticSchema):
    pass


def _holds_text(*annotations: object) -> bool:
    return any(isinstance(one, _TextSchema) or _holds_text(*get_args(one)) for one in annotations)


class Model(BaseModel):
    """Its text, which is any field that `fits`, is read in the player's language."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    @classmethod
    def __pydantic_init_subclass__(cls, **options: object) -> None:
        for name, field in cls.model_fields.items():
            if _holds_text(field.annotation, *field.metadata):
                setattr(cls, name, ProseField(name))

    @model_validator(mode="before")
    @classmethod
    def _fold_keys(cls, table: object) -> object:
        if not isinstance(table, dict):
            return table
        if table.keys() <= _keys_of(cls):
            return table
        folded = {fold(key): value for key, value in table.items()}
        if len(folded) < len(table):
            raise ValueError(tr("a key is given twice, in different letter case"))
        return folded


@dataclass(frozen=True)
class Scope:
    """What a pack's files may refer to. It is the context of every validation."""

    pack: str
    picture: Callable[[str], Path]
    music: Callable[[str], Path]
    names: Mapping[str, Mapping[str, str]]
    """For each kind of entry, the full id behind each way to write one."""


def _scope(info: ValidationInfo) -> Scope:
    assert isinstance(info.context, Scope)
    return info.context


def _reference(kind: str) -> AfterValidator:
    def resolve(name: str, info: ValidationInfo) -> str:
        known = _scope(info).names[kind]
        if name not in known:
            hint = did_you_mean(name, known)
            said = tr("there is no {kind} '{name}'{hint}", kind=kind, name=name, hint=hint)
            raise PydanticCustomError("unknown_id", "{said}", {"hint": hint, "said": said})
        return known[name]

    return AfterValidator(resolve)


def _own_id(name: str, info: ValidationInfo) -> str:
    return f"{_scope(info).pack}:{name}"


def _picture(name: object, info: ValidationInfo) -> Path:
    if isinstance(name, Path):  # Found already, for an entry that another pack is changing.
        return name
    if not isinstance(name, str):
        raise ValueError(tr("should be the name of a picture, in quotes"))
    return _scope(info).picture(name)


def _music(name: object, info: ValidationInfo) -> Path:
    if isinstance(name, Path):
        return name
    if not isinstance(name, str):
        raise ValueError(tr("should be the name of a theme or an .ogg file, in quotes"))
    return _scope(info).music(name)


def _word(word: str) -> str:
    if not re.fullmatch(r"[\w-]{1,40}", word):
        raise ValueError(tr("'{word}' should be one word of up to 40 letters, digits, _ or -", word=word))
    return word


def _colour(colour: str) -> str:
    if not re.fullmatch(_COLOUR, colour):
        raise ValueError(tr("'{colour}' should be a colour such as \"#f0a840\"", colour=colour))
    return colour


def _one_line(text: object) -> object:
    if not isinstance(text, str):
        return text
    tidy = text.isprintable() and "  " not in text
    line = unicodedata.normalize("NFC", text if tidy else _GAPS.sub(" ", text)).strip()
    for place, character in enumerate("" if line.isprintable() else line, 1):
        if unicodedata.category(character) in ("Cc", "Cf", "Zl", "Zp"):
            raise ValueError(
                tr(
                    "has an invisible control character (U+{character:04X}) at place {place}",
                    character=ord(character),
                    place=place,
                )
            )
    return line


def fits(characters: int) -> GetPydanticSchema:
    """Text for the player, which has to fit its place on a card."""
    text = core_schema.str_schema(min_length=1, max_length=characters)
    prose = core_schema.no_info_after_validator_function(lambda line: Prose.of(line, characters), text)
    return _TextSchema(lambda *_: core_schema.no_info_before_validator_function(_one_line, prose))


Word = Annotated[str, BeforeValidator(fold), AfterValidator(_word)]
OwnId = Annotated[Word, AfterValidator(_own_id)]
_Name = Annotated[str, BeforeValidator(fold)]
Tag = Annotated[_Name, _reference("tag")]
GoodId = Annotated[_Name, _reference("good")]
HazardId = Annotated[_Name, _reference("hazard")]
EncounterId = Annotated[_Name, _reference("encounter")]
PerkId = Annotated[_Name, _reference("perk")]
RecruitId = Annotated[_Name, _reference("recruit")]
CaptainId = Annotated[_Name, _reference("captain")]
LordId = Annotated[_Name, _reference("lord")]
WeaponId = Annotated[_Name, _reference("weapon")]
FamilyId = Annotated[_Name, _reference("family")]
ModifierId = Annotated[_Name, _reference("modifier")]
PortId = Annotated[_Name, _reference("port")]
SectorId = Annotated[_Name, _reference("sector")]

Picture = Annotated[Path, BeforeValidator(_picture), WithJsonSchema({"type": "string"})]
Music = Annotated[Path, BeforeValidator(_music), WithJsonSchema({"type": "string"})]
Colour = Annotated[str, AfterValidator(_colour), WithJsonSchema({"type": "string", "pattern": _COLOUR})]
Paragraph = Annotated[str, fits(320)]
Justification = Annotated[str, fits(30)]
Tier = Annotated[StrictInt, Field(ge=1, le=9)]
Coins = Annotated[StrictInt, Field(ge=0, le=9999)]
ONCE_EACH = AfterValidator(lambda ids: tuple(dict.fromkeys(ids)))
"""An id that a list repeats counts once."""
Percent = Annotated[StrictInt, Field(ge=0, le=1000)]
Pool = Annotated[StrictInt, Field(ge=1, le=20)]


class Entry(Model):
    """Anything with an id of its own."""

    id: OwnId
    """Permanent: saved voyages name the entry by it."""
    retired: StrictBool = False
    """Keeps the entry for old saves, but out of new play."""

    @property
    def label(self) -> Message:
        return named(type(self).__name__.lower(), self.id)


def prose_in(model: object) -> list[tuple[str, Prose]]:
    """As written, each with its field, such as `charm.line`. A place in a list is no part of that."""
    found: list[tuple[str, Prose]] = []

    def search(value: object, field: str) -> None:
        if type(value) is Prose:
            found.append((field[1:], value))
        elif type(value) is tuple:
            for inner in value:
                search(inner, field)
        # Quicker than isinstance, which asks pydantic about each value of every entry at launch.
        elif type(value) is dict or Model in type(value).__mro__:
            for key, inner in (value if type(value) is dict else vars(value)).items():
                if inner and type(inner) is not int:
                    search(inner, f"{field}.{key}")

    search(model, "")
    return found
