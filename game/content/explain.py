"""Turns pydantic's errors into plain words."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any, get_args

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from game.text.catalogue import template, tr
from game.vocabulary.fields import Model, choose_from, did_you_mean, fold

Steps = tuple[int | str, ...]

_EXPECTED = {
    "int_type": template("should be a whole number, not {given}"),
    "bool_type": template("should be true or false, not {given}"),
    "string_type": template("should be text in quotes, not {given}"),
    "tuple_type": template("should be a list in [square brackets], not {given}"),
    "dict_type": template("should be a table, such as {{ key = value }}, not {given}"),
    "model_type": template("should be a table, such as {{ key = value }}, not {given}"),
    "model_attributes_type": template("should be a table, such as {{ key = value }}, not {given}"),
}


def explain(error: ValidationError, model: type[Model], *, half_read: bool) -> Iterator[tuple[str, str]]:
    """Each field with its fault. In a pack that is only `half_read`, an unknown id may be in the rest."""
    details = error.errors()
    meant = {
        (*detail["loc"][:-1], key)
        for detail in details
        if detail["type"] == "extra_forbidden"
        for key in get_close_matches(str(detail["loc"][-1]), _keys_at(model, detail["loc"][:-1]), n=1)
    }
    for detail in details:
        kind, steps = detail["type"], detail["loc"]
        echo = (kind == "missing" and steps in meant) or (
            kind == "too_short" and detail["ctx"]["actual_length"] < len(detail["input"])
        )
        if not (echo or (half_read and kind == "unknown_id" and not detail["ctx"]["hint"])):
            yield from ((_field(steps), line) for line in _message(detail, model).split("\n"))


def _message(detail: ErrorDetails, model: type[Model]) -> str:
    given, limits = detail["input"], detail.get("ctx", {})
    match detail["type"]:
        case "missing":
            return tr("is missing")
        case "extra_forbidden":
            hint = _key_hint(model, detail["loc"]) or choose_from(_keys_at(model, detail["loc"][:-1]))
            return tr("there is no such key{hint}", hint=hint)
        case "enum" | "literal_error":
            return _no_choice(given, limits["expected"])
        case "union_tag_invalid":
            return "`kind` " + _no_choice(limits["tag"], limits["expected_tags"])
        case "union_tag_not_found":
            return tr('needs a `kind`, as in {{ kind = "d6", amount = 1 }}')
        case "greater_than_equal":
            return tr("should be at least {least}, not {given}", least=limits["ge"], given=_shown(given))
        case "less_than_equal":
            return tr("should be at most {most}, not {given}", most=limits["le"], given=_shown(given))
        case "string_too_long":
            most = limits["max_length"]
            excess = len(given) - most
            return tr(
                "is too long for its card by {excess}: {count} characters, and {most} fit",
                excess=excess,
                count=len(given),
                most=most,
            )
        case "string_too_short":
            return tr("is empty")
        case "too_long":
            return tr(
                "has {count} items, and the limit is {most}", count=len(given), most=limits["max_length"]
            )
        case "too_short":
            return tr(
                "has {count} items, and needs at least {least}", count=len(given), least=limits["min_length"]
            )
        case "value_error" if isinstance(given, str) and "\u200d" in given:
            return tr(
                "has an invisible joiner (U+200D), usually part of an emoji; the typefaces have no emoji"
            )
        case kind if kind in _EXPECTED:
            return tr(_EXPECTED[kind], given=_shown(given))
    return detail["msg"].removeprefix("Value error, ")


def _no_choice(given: object, expected: str) -> str:
    choices = [word for word in re.findall(r"\w+", expected) if word != "or"]
    hint = did_you_mean(str(fold(given)), choices) or choose_from(choices)
    return tr("cannot be {given}{hint}", given=_shown(given), hint=hint)


def _shown(value: object) -> str:
    match value:
        case bool():
            return str(value).lower()
        case str():
            return f'"{value[:40]}"'
        case list():
            return tr("a list")
        case dict():
            return tr("a table")
        case int() if value.bit_length() > 64:
            return tr("a number that long")
    return str(value)


def _field(steps: Steps) -> str:
    """Items count from 1, as their author would."""
    if steps[:1] == ("effects",):
        steps = (*steps[:2], *steps[3:])  # pydantic puts the effect's kind after its place.
    parts = (f"[{step + 1}]" if isinstance(step, int) else f".{step}" for step in steps if step != "[key]")
    return "".join(parts).removeprefix(".")


def _key_hint(model: type[Model], steps: Steps) -> str:
    return did_you_mean(str(steps[-1]), _keys_at(model, steps[:-1]))


def _keys_at(model: type[Model], steps: Steps) -> list[str]:
    models = [model]
    for step in steps:
        if len(models) > 1 and isinstance(step, str):  # Among effects, the step is the `kind`.
            models = [m for m in models if step in get_args(m.model_fields["kind"].annotation)]
        elif isinstance(step, str):
            models = list(_models_in(models[0].model_fields[step].annotation))
    return list(models[0].model_fields)


def _models_in(annotation: Any) -> Iterator[type[Model]]:
    for inner in get_args(annotation):
        yield from _models_in(inner)
    if not get_args(annotation) and isinstance(annotation, type) and issubclass(annotation, Model):
        yield annotation
