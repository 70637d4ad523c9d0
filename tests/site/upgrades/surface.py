"""What a program can rely on, as a set of lines. A release that has all the lines of another breaks none of it."""

import dataclasses
import inspect
from typing import get_args, get_type_hints

from django.test import Client
from django.urls import URLResolver, get_resolver

from pokercalc import engine


def library():
    """The public names, and the members of every class that their signatures and fields lead to."""
    waiting, seen = [(name, getattr(engine, name)) for name in engine.__all__], set()
    yield from (f"import {name}" for name in engine.__all__)
    while waiting:
        name, thing = waiting.pop(0)
        if thing in seen:
            continue
        seen.add(thing)
        if name in engine.__all__:
            yield from _parameters(name, thing)
        hints = [*get_type_hints(thing).values()]
        if inspect.isclass(thing):
            fields = [field.name for field in dataclasses.fields(thing)] if dataclasses.is_dataclass(thing) else []
            yield from (f"{name}.{member}" for member in {*fields, *getattr(thing, "_fields", ())})
            for member, value in inspect.getmembers(thing):
                if not member.startswith("_") and not any(hasattr(base, member) for base in (ValueError, tuple)):
                    yield f"{name}.{member}"
                    if isinstance(value, property):
                        hints += get_type_hints(value.fget).values()
                    if inspect.isfunction(value):
                        yield from _parameters(f"{name}.{member}", value)
        waiting += [(kind.__name__, kind) for hint in hints for kind in _classes_in(hint)]


def _parameters(name, function):
    parameters = inspect.signature(function).parameters.values()
    yield f"{name} requires {sorted(each.name for each in parameters if each.default is each.empty)}"
    for place, each in enumerate(parameters):
        yield f"{name}({each.replace(annotation=each.empty)})"
        if each.kind is each.POSITIONAL_OR_KEYWORD:
            yield f"{name} takes {each.name} at {place}"


def _classes_in(hint):
    if inspect.isclass(hint) and hint.__module__.startswith("pokercalc."):
        yield hint
    for part in get_args(hint):
        yield from _classes_in(part)


def routes(patterns=None, prefix="/"):
    for each in get_resolver().url_patterns if patterns is None else patterns:
        if not isinstance(each, URLResolver):
            yield f"route {prefix}{each.pattern}"
        elif each.app_name != "admin":
            yield from routes(each.url_patterns, f"{prefix}{each.pattern}")


def json_keys():
    described = Client().get("/api/v1/openapi.json").json()
    models = described["components"]["schemas"]
    for path, methods in described["paths"].items():
        if post := methods.get("post"):
            for side, body in (("takes", post["requestBody"]), ("gives", post["responses"]["200"])):
                if content := body["content"].get("application/json"):
                    yield from _keys(f"{path} {side} ", content["schema"], models, is_input=side == "takes")


def link_parameters(slug, *kinds):
    for kind in kinds:
        schema = kind.model_json_schema()
        yield from _keys(f"/{slug}/ ?", {"properties": schema["properties"]}, schema.get("$defs"), is_input=True)


def _keys(path, schema, models, is_input):
    if "$ref" in schema:
        schema = models[schema["$ref"].rpartition("/")[2]]
    if is_input and "required" in schema:
        yield f"{path} requires {sorted(schema['required'])}"
    if is_input and schema.get("default") is not None:
        yield f"{path} = {schema['default']}"
    if "properties" not in schema and "type" in schema:
        yield from (f"{path}: {value}" for value in schema.get("enum", [schema["type"]]))
    for key, value in schema.get("properties", {}).items():
        yield from _keys(f"{path}.{key}", value, models, is_input)
    for option in schema.get("anyOf", ()):
        yield from _keys(path, option, models, is_input)
    if "items" in schema:
        yield from _keys(f"{path}[]", schema["items"], models, is_input)
