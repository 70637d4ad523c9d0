"""The OpenAPI description, made from the same models that check requests and write replies."""

from collections.abc import Mapping
from functools import cache
from importlib.metadata import version
from typing import Any

from django.http import HttpRequest, JsonResponse
from django.views.decorators.http import require_safe
from pydantic import BaseModel
from pydantic.json_schema import models_json_schema

from .endpoint import Endpoint
from .replies import Refusal
from .views import ENDPOINTS

_REFUSALS = {
    "400": "The body is not of the right shape, or has an unknown key.",
    "413": "The body is larger than 5 MB.",
    "422": "The values have no answer.",
    "429": "This client has used up its computing time. See Retry-After.",
    "503": "The site is busy. See Retry-After.",
}


def _json(model: type[BaseModel], **more: Any) -> dict[str, Any]:
    return {"application/json": {"schema": {"$ref": f"#/components/schemas/{model.__name__}"}, **more}}


def _operation(route: str, endpoint: Endpoint) -> dict[str, Any]:
    file = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
    content = _json(endpoint.question, example=endpoint.example) if endpoint.question else file
    return {
        "operationId": route.replace("/", "_"),
        "summary": endpoint.answer.__doc__,
        "requestBody": {"required": True, "content": content},
        "responses": {
            "200": {"description": "The answer.", "content": _json(endpoint.reply)},
            **{status: {"description": meaning, "content": _json(Refusal)} for status, meaning in _REFUSALS.items()},
        },
    }


@cache
def _description() -> Mapping[str, Any]:
    models: list[type[BaseModel]] = [Refusal]
    models += [model for each in ENDPOINTS.values() for model in (each.question, each.reply) if model]
    _, schemas = models_json_schema(
        [(model, "validation") for model in models], ref_template="#/components/schemas/{model}"
    )
    return {
        "openapi": "3.1.0",
        "info": {"title": "pokercalc", "version": version("pokercalc")},
        "paths": {f"/api/v1/{route}": {"post": _operation(route, each)} for route, each in ENDPOINTS.items()},
        "components": {"schemas": schemas["$defs"]},
    }


@require_safe
def openapi(_request: HttpRequest) -> JsonResponse:
    return JsonResponse(_description())
