"""Turns pydantic's errors into plain words."""

import re
from collections.abc import Iterator
from typing import Any, get_args

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from game.vocabulary.fields import Model, did_you_mean, fold

Steps = tuple[int | str, ...]

_EXPECTED = {
    "int_type": "a whole number",
    "bool_type": "true or false",
    "string_type": "text in quotes",
    "tuple_type": "a list in [square brackets]",
    "dict_type": "a table, such as { key = value }",
    "model_type": "a table, such as { key = value }",
    "model_attributes_type": "a table, such as { key = value }",
}


def explain(error: ValidationError, model: type[Model], *, half_read: bool) -> Iterator[tuple[str, str]]:
    """Each field with its fault. In a pack that is only `half_read`, an unknown id may be in the rest."""
    details = error.errors()
    meant = {
        (*detail["loc"][:-1], hint.split("'")[1])
        for detail in details
        if detail["type"] == "extra_forbidden" and (hint := _key_hint(model, detail["loc"]))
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
            return "is missing"
        case "extra_forbidden":
            keys = ", ".join(_keys_at(model, detail["loc"][:-1]))
            return f"there is no such key{_key_hint(model, detail['loc']) or f'; choose from {keys}'}"
        case "enum" | "literal_error":
            return _no_choice(given, limits["expected"])
        case "union_tag_invalid":
            return f"`kind` {_no_choice(limits['tag'], limits['expected_tags'])}"
        case "union_tag_not_found":
            return 'needs a `kind`, as in { kind = "d6", amount = 1 }'
        case "greater_than_equal":
            return f"should be at least {limits['ge']}, not {_shown(given)}"
        case "less_than_equal":
            return f"should be at most {limits['le']}, not {_shown(given)}"
        case "string_too_long":
            most = limits["max_length"]
            return f"is too long for its card by {len(given) - most}: {len(given)} characters, and {most} fit"
        case "string_too_short":
            return "is empty"
        case "too_long":
            return f"has {len(given)} items, and the limit is {limits['max_length']}"
        case "too_short":
            return f"has {len(given)} items, and needs at least {limits['min_length']}"
        case "value_error" if isinstance(given, str) and "\u200d" in given:
            return "has an invisible joiner (U+200D), usually part of an emoji; the typefaces have no emoji"
        case kind if kind in _EXPECTED:
            return f"should be {_EXPECTED[kind]}, not {_shown(given)}"
    return detail["msg"].removeprefix("Value error, ")


def _no_choice(given: object, expected: str) -> str:
    choices = [word for word in re.findall(r"\w+", expected) if word != "or"]
    hint = did_you_mean(str(fold(given)), choices) or f"; choose from {', '.join(choices)}"
    return f"cannot be {_shown(given)}{hint}"


def _shown(value: object) -> str:
    match value:
        case bool():
            return str(value).lower()
        case str():
            return f'"{value[:40]}"'
        case list():
            return "a list"
        case dict():
            return "a table"
        case int() if value.bit_length() > 64:
            return "a number that long"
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
