"""Values as the query of a link: `stacks=4000,3000&payouts=65,35`. Each value is JSON without its outer marks."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, TypeVar, get_origin
from urllib.parse import urlencode

from pydantic import BaseModel

Values = TypeVar("Values", bound=BaseModel)


def write_link(*models: BaseModel) -> str:
    """Defaults are left out."""
    return write_query({name: value for model in models for name, value in _changed(model).items()})


def _changed(model: BaseModel) -> dict[str, Any]:
    return model.model_dump(mode="json", exclude_defaults=True)


def write_query(values: Mapping[str, Any]) -> str:
    return urlencode({name: _write(value) for name, value in values.items()}, safe=",:")


def _write(value: Any) -> str:
    if isinstance(value, str):
        return value
    items = value if isinstance(value, list | tuple) else [value]
    return ",".join(json.dumps(item, ensure_ascii=False, separators=(",", ":")).removesuffix(".0") for item in items)


def read_link(kind: type[Values], query: Mapping[str, Any], defaults: Values | None = None) -> Values:
    """Raises pydantic's ValidationError. Unknown parameters are ignored, since chats and mailers add their own."""
    values = dict(defaults or ())
    for name, field in kind.model_fields.items():
        if name in query:
            values[name] = text = query[name]
            with suppress(ValueError, RecursionError):  # left as text, it fails validation under its own name
                if get_origin(field.annotation) is tuple:
                    values[name] = json.loads(f"[{text}]")
                elif field.annotation is not str and (text == "null" or text.startswith("{")):
                    values[name] = json.loads(text)
    return kind.model_validate(values)
