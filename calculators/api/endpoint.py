"""What every route of the API does around its own work: read the body, and word whatever is refused."""

from collections.abc import Callable
from typing import Any, get_type_hints

from django.core.exceptions import RequestDataTooBig
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext
from pydantic import BaseModel, ValidationError

from calculators.core.wording import word_shapes, word_with_item
from pokercalc.engine import InputError
from pokercalc.readers.text import MAX_FILE_BYTES, decode

from .replies import Refusal

# Parsed JSON takes many times the memory of its text. No request within the limits has this many of these marks.
_MOST_MARKS = {b",": 200_000, b"[": 1000, b"{": 1000, b'"': 5000}


def _json(reply: BaseModel, status: int = 200, **headers: str) -> HttpResponse:
    return HttpResponse(reply.model_dump_json(), content_type="application/json", status=status, headers=headers)


class Endpoint:
    """A view from a function whose argument `question` is annotated with its inputs, or with `str` for a file."""

    csrf_exempt = True  # no route changes anything

    def __init__(self, answer: Callable[[Any], BaseModel], **example: Any) -> None:
        hints = get_type_hints(answer)
        self.answer, self.example = answer, example
        self.question: type[BaseModel] | None = None if hints["question"] is str else hints["question"]
        self.reply: type[BaseModel] = hints["return"]

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if request.method != "POST":
            return _json(Refusal(errors={"method": [gettext("Send a POST request.")]}), 405, Allow="POST")
        if len(body := request.body) > MAX_FILE_BYTES:
            raise RequestDataTooBig
        if self.question and any(body.count(mark) > most for mark, most in _MOST_MARKS.items()):
            return _json(Refusal(errors={"body": [word_with_item(InputError("too_many_values"))]}), 400)
        try:
            asked = self.question.model_validate_json(body, strict=True) if self.question else decode(body)
            return _json(self.answer(asked))
        except ValidationError as error:
            return _json(Refusal(errors=word_shapes(error)), 400)
        except InputError as error:
            return _json(Refusal(errors={error.field or "body": [word_with_item(error)]}), 422)
