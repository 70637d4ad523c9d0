"""Inputs as the query of a link: `stacks=4000,3000&payouts=65,35`. Each value is JSON without its outer marks."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, TypeVar, get_origin
from urllib.parse import urlencode

from .inputs import Inputs

AnyInputs = TypeVar("AnyInputs", bound=Inputs)


def write_link(inputs: Inputs) -> str:
    values = inputs.model_dump(mode="json", exclude_defaults=True)
    return urlencode({name: _write(value) for name, value in values.items()}, safe=",:")


def _write(value: Any) -> str:
    if isinstance(value, str):
        return value
    items = value if isinstance(value, list) else [value]
    return ",".join(json.dumps(item, ensure_ascii=False, separators=(",", ":")).removesuffix(".0") for item in items)


def read_link(kind: type[AnyInputs], query: Mapping[str, Any]) -> AnyInputs:
    """Raises pydantic's ValidationError. Unknown parameters are ignored, since chats and mailers add their own."""
    values = {}
    for name, field in kind.model_fields.items():
        if name in query:
            values[name] = query[name]
            with suppress(ValueError, RecursionError):  # left as text, it fails validation under its own name
                if get_origin(field.annotation) is tuple:
                    values[name] = json.loads(f"[{query[name]}]")
                elif field.annotation is not str and query[name].startswith("{"):
                    values[name] = json.loads(query[name])
    return kind.model_validate(values)
