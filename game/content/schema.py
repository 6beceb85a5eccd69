"""JSON Schema for editors, made from the models."""

import ast
import inspect
import json
from itertools import pairwise
from pathlib import Path
from typing import Any

from pydantic import create_model
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core.core_schema import ModelSchema

from game.content.changes import CHANGES
from game.content.manifest import KINDS, Manifest
from game.vocabulary.fields import Model


def _docstrings(model: type) -> dict[str, str]:
    """The string under each field. A packaged game has no source to find them in."""
    try:
        (definition,) = ast.parse(inspect.getsource(model)).body
    except OSError:
        return {}
    found = {}
    for pair in pairwise(ast.iter_child_nodes(definition)):
        match pair:
            case ast.AnnAssign(target=ast.Name(field)), ast.Expr(ast.Constant(str(text))):
                found[field] = inspect.cleandoc(text)
    return found


class _Described(GenerateJsonSchema):
    """As pydantic's `use_attribute_docstrings`, which would read the source at every launch."""

    def model_schema(self, schema: ModelSchema) -> JsonSchemaValue:
        described = super().model_schema(schema)
        for model in reversed(schema["cls"].__mro__):
            if issubclass(model, Model):
                for field, text in _docstrings(model).items():
                    described["properties"][field]["description"] = text
        return described


def _allow_changes(schema: dict[str, Any]) -> None:
    """A table with `changes` may leave out any key, at any depth."""
    for table in schema["properties"].values():
        keys = schema["$defs"][table["items"]["$ref"].rpartition("/")[2]]["properties"]
        change = {
            "type": "object",
            "required": [CHANGES],
            "additionalProperties": False,
            "properties": {
                CHANGES: {"type": "string", "description": "The id of an entry of a pack that this extends."},
                **{key: {} for key in keys if key != "id"},
            },
        }
        table["items"] = {"anyOf": [table["items"], change]}


def write_schemas(folder: Path) -> list[Path]:
    """One for `pack.toml` and one for a pack's other files. Raises OSError if they cannot be written."""
    tables: dict[str, Any] = {kind: (tuple[model, ...], ()) for kind, model in KINDS.items()}  # type: ignore[valid-type]
    content = create_model("Content", __base__=Model, **tables)
    models: dict[str, type[Model]] = {"pack": Manifest, "content": content}
    folder.mkdir(parents=True, exist_ok=True)
    paths = [folder / f"{name}.schema.json" for name in models]
    for path, model in zip(paths, models.values(), strict=True):
        schema = {
            "$schema": _Described.schema_dialect,
            **model.model_json_schema(schema_generator=_Described),
        }
        if model is content:
            _allow_changes(schema)
        path.write_text(json.dumps(schema, indent=2, default=str) + "\n", "utf-8")
    return paths
