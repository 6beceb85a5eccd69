"""JSON Schema for editors, made from the models."""

import json
from pathlib import Path
from typing import Any

from pydantic import create_model

from game.content.fields import Model
from game.content.manifest import KINDS, Manifest


def write_schemas(folder: Path) -> list[Path]:
    """One for `pack.toml` and one for a pack's other files. Raises OSError if they cannot be written."""
    tables: dict[str, Any] = {kind: (tuple[model, ...], ()) for kind, model in KINDS.items()}  # type: ignore[valid-type]
    content = create_model("Content", __base__=Model, **tables)
    models: dict[str, type[Model]] = {"pack": Manifest, "content": content}
    folder.mkdir(parents=True, exist_ok=True)
    paths = [folder / f"{name}.schema.json" for name in models]
    for path, model in zip(paths, models.values(), strict=True):
        schema = {"$schema": "https://json-schema.org/draft/2020-12/schema", **model.model_json_schema()}
        path.write_text(json.dumps(schema, indent=2, default=str) + "\n", "utf-8")
    return paths
