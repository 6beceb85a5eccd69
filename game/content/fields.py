"""The kinds of value that level files are made of: ids, references, text, colours and pictures."""

import difflib
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationInfo,
    WithJsonSchema,
    model_validator,
)

from game.paths import ASSETS

MAX_PICTURE_BYTES = 2_000_000


def fold(word: object) -> object:
    """Ids and keywords match whatever their letter case or Unicode composition."""
    return unicodedata.normalize("NFC", word.strip().lower()) if isinstance(word, str) else word


def did_you_mean(word: str, known: Iterable[str]) -> str:
    close = difflib.get_close_matches(word, list(known), n=1)
    return f"; did you mean '{close[0]}'?" if close else ""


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


class ContractKind(Keyword):
    DELIVERY = "delivery"
    COURIER = "courier"
    ESCORT = "escort"
    PROCUREMENT = "procurement"


class Model(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", use_attribute_docstrings=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _fold_keys(cls, table: object) -> object:
        if not isinstance(table, dict):
            return table
        folded = {fold(key): value for key, value in table.items()}
        if len(folded) < len(table):
            raise ValueError("a key is given twice, in different letter case")
        return folded


@dataclass(frozen=True)
class Scope:
    """What a pack's files may refer to. It is the context of every validation."""

    pack: str
    folder: Path
    names: Mapping[str, Mapping[str, str]]
    """For each kind of entry, the full id behind each way to write one."""


def _scope(info: ValidationInfo) -> Scope:
    assert isinstance(info.context, Scope)
    return info.context


def _reference(kind: str) -> AfterValidator:
    def resolve(name: str, info: ValidationInfo) -> str:
        known = _scope(info).names[kind]
        if name not in known:
            raise ValueError(f"there is no {kind} '{name}'{did_you_mean(name, known)}")
        return known[name]

    return AfterValidator(resolve)


def _own_id(name: str, info: ValidationInfo) -> str:
    return f"{_scope(info).pack}:{name}"


def _picture(name: object, info: ValidationInfo) -> Path:
    if not isinstance(name, str):
        raise ValueError("should be the name of a picture, in quotes")
    name = name.strip().replace("\\", "/")
    own = name.lower().endswith((".svg", ".png"))
    root = (_scope(info).folder if own else ASSETS).resolve()
    path = (root / (name if own else f"{name.lower()}.svg")).resolve()
    if not path.is_relative_to(root):
        raise ValueError(f"'{name}' is outside the pack's folder")
    if not path.is_file():
        found = (file.relative_to(root) for file in root.rglob("*") if file.suffix in (".svg", ".png"))
        names = ((file if own else file.with_suffix("")).as_posix() for file in found)
        raise ValueError(f"there is no picture '{name}'{did_you_mean(name, names)}")
    if path.stat().st_size > MAX_PICTURE_BYTES:
        raise ValueError(f"'{name}' is larger than the limit of {MAX_PICTURE_BYTES:,} bytes")
    return path


def fits(characters: int) -> StringConstraints:
    """Text that has to fit its place on a card."""
    return StringConstraints(strip_whitespace=True, min_length=1, max_length=characters)


Word = Annotated[str, StringConstraints(pattern=r"^[\w-]{1,40}$"), BeforeValidator(fold)]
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
PortId = Annotated[_Name, _reference("port")]
SectorId = Annotated[_Name, _reference("sector")]

Picture = Annotated[Path, BeforeValidator(_picture), WithJsonSchema({"type": "string"})]
Colour = Annotated[str, StringConstraints(pattern=r"^#[0-9a-fA-F]{6}$")]
Justification = Annotated[str, fits(30)]
Tier = Annotated[int, Field(ge=1, le=9)]
Coins = Annotated[int, Field(ge=0, le=9999)]
Percent = Annotated[int, Field(ge=0, le=1000)]
Pool = Annotated[int, Field(ge=1, le=20)]


class Entry(Model):
    """Anything with an id of its own."""

    id: OwnId
    """Permanent: saved voyages name the entry by it."""
    retired: bool = False
    """Keeps the entry for old saves, but out of new play."""
