"""A posted form as text. An uploaded file is decoded in memory and is never written anywhere."""

from django.core.exceptions import RequestDataTooBig
from django.http import HttpRequest

from pokercalc.readers.text import decode

from .forms import Typed

# Python takes some 200 bytes to undo each one. The site's own forms post as multipart, which has none.
_MOST_ESCAPES = 400_000


def posted_text(request: HttpRequest) -> Typed:
    """Raises InputError for a file that is too large."""
    if request.content_type != "multipart/form-data" and request.body.count(b"%") > _MOST_ESCAPES:
        raise RequestDataTooBig
    typed = {name: str(text) for name, text in request.POST.items() if not name.endswith("_file")}
    return typed | {name: decode(files[0].read()) for name, files in request.FILES.lists() if name.endswith("_file")}
