"""What every route of the API does around its own work: read the JSON, and word whatever is refused."""

from collections.abc import Callable
from functools import wraps
from typing import Any, get_type_hints

from django.core.exceptions import RequestDataTooBig
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext
from django.views.decorators.csrf import csrf_exempt
from pydantic import BaseModel, ValidationError

from calculators.shared.wording import word_shapes, word_with_item
from pokercalc.engine import InputError
from pokercalc.readers.text import MAX_FILE_BYTES, decode


def refusal(errors: dict[str, list[str]], status: int, **headers: str) -> JsonResponse:
    return JsonResponse({"errors": errors}, status=status, headers=headers)


def endpoint(answer: Callable[[Any], BaseModel]) -> Callable[[HttpRequest], HttpResponse]:
    """A view from a function whose argument `question` is annotated with its inputs, or `str` for a file."""
    kind = get_type_hints(answer)["question"]

    @csrf_exempt  # no route changes anything
    @wraps(answer)
    def view(request: HttpRequest) -> HttpResponse:
        if request.method != "POST":
            return refusal({"method": [gettext("Send a POST request.")]}, 405, Allow="POST")
        if len(request.body) > MAX_FILE_BYTES:
            raise RequestDataTooBig
        try:
            reply = answer(decode(request.body) if kind is str else kind.model_validate_json(request.body, strict=True))
        except ValidationError as error:
            return refusal(word_shapes(error), 400)
        except InputError as error:
            return refusal({error.field or "body": [word_with_item(error)]}, 422)
        return HttpResponse(reply.model_dump_json(), content_type="application/json")

    return view
