"""What every route shares: how a body is read, a reply written and a refusal worded."""

import re
from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from typing import Annotated, Any, NoReturn, TypeAlias, TypeVar

from django.core.exceptions import RequestDataTooBig
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext
from django.views.decorators.http import require_safe
from ninja import NinjaAPI, errors
from ninja.params import Body
from ninja.parser import Parser
from ninja.renderers import BaseRenderer
from pydantic import BaseModel, GetPydanticSchema, ValidationError
from pydantic_core import core_schema, to_json

from calculators.core.wording import word_shapes, word_with_item
from pokercalc.engine import InputError
from pokercalc.readers.text import MAX_FILE_BYTES, decode

from .replies import Accepted, Refusal

# Parsed JSON takes many times the memory of its text. No request within the limits has this many of these marks.
_MOST_MARKS = {b",": 200_000, b"[": 1000, b"{": 1000, b'"': 10_000}
_STRING = re.compile(rb'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)  # a mark in one, as in a hand history, is only text
_REFUSALS = {
    400: "The body is not of the right shape, or has an unknown key.",
    413: "The body is larger than 5 MB.",
    422: "The values have no answer.",
    429: "This client has used up its computing time. See Retry-After.",
    503: "The site is busy, or a part of it is away. See Retry-After.",
}


class ShapeError(Exception):
    def __init__(self, faults: dict[str, list[str]]) -> None:
        self.faults = faults


def _within_limit(body: bytes) -> bytes:
    if len(body) > MAX_FILE_BYTES:
        raise RequestDataTooBig
    return body


def _validate(model: type[BaseModel], body: bytes) -> BaseModel:
    structure = _STRING.sub(b'""', _within_limit(body), count=_MOST_MARKS[b'"'])
    if any(structure.count(mark) > most for mark, most in _MOST_MARKS.items()):
        raise ShapeError({"body": [word_with_item(InputError("too_many_values"))]})
    try:
        return model.model_validate_json(body, strict=True)
    except ValidationError as error:
        raise ShapeError(word_shapes(error)) from error


def _from_bytes(model: type[BaseModel], schema_of: Callable[[Any], core_schema.CoreSchema]) -> core_schema.CoreSchema:
    return core_schema.no_info_before_validator_function(partial(_validate, model), schema_of(model))


_Model = TypeVar("_Model", bound=BaseModel)
# Ninja's own reading of a body is lax: it would take ["1", true] for two numbers.
StrictBody: TypeAlias = Annotated[_Model, GetPydanticSchema(_from_bytes), Body(...)]


def file_bytes(request: HttpRequest) -> bytes:
    return _within_limit(request.body)


def file_text(request: HttpRequest) -> str:
    return decode(file_bytes(request))


class _Unparsed(Parser):
    def parse_body(self, request: HttpRequest) -> Any:
        return request.body  # StrictBody parses it


class _Json(BaseRenderer):
    media_type = "application/json"

    def render(self, request: HttpRequest, data: Any, *, response_status: int) -> bytes:
        return to_json(data, inf_nan_mode="null")


class _Api(NinjaAPI):
    def get_content_type(self) -> str:
        return "application/json"

    def validation_error_from_error_contexts(
        self, error_contexts: list[errors.ValidationErrorContext[Any]]
    ) -> NoReturn:
        """Only an empty body, which Ninja hands to no parser, gets here."""
        raise ShapeError({"body": [gettext("The body is empty. Send a JSON object.")]})


api = _Api(
    title="pokercalc",
    version=version("pokercalc"),
    parser=_Unparsed(),
    renderer=_Json(),
    docs_url=None,  # that page loads its scripts from another site
    docs_decorator=require_safe,
)


def route(
    path: str, reply: type[BaseModel], *, is_long: bool = False, **example: Any
) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """Serves a view by POST. With no example of a JSON body, the body is a file."""
    file = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
    content = {"application/json": {"example": example}} if example else file
    return api.post(
        path,
        response={200: reply, **({202: Accepted} if is_long else {}), frozenset(_REFUSALS): Refusal},
        operation_id=path.replace("/", "_"),
        openapi_extra={
            "requestBody": {"required": True, "content": content},
            "responses": {status: {"description": meaning} for status, meaning in _REFUSALS.items()},
        },
    )


def refusal(request: HttpRequest, status: int, faults: dict[str, list[str]]) -> HttpResponse:
    return api.create_response(request, Refusal(errors=faults), status=status)


@api.exception_handler(ShapeError)
def _wrong_shape(request: HttpRequest, error: ShapeError) -> HttpResponse:
    return refusal(request, 400, error.faults)


@api.exception_handler(InputError)
def _no_answer(request: HttpRequest, error: InputError) -> HttpResponse:
    return refusal(request, 422, {error.field or "body": [word_with_item(error)]})


@api.exception_handler(Http404)
@api.exception_handler(Exception)
def _leave_to_the_site(_request: HttpRequest, error: Exception) -> HttpResponse:
    """The site's middleware words what any route can meet, such as a busy site."""
    raise error
