"""A posted form as text. An uploaded file is decoded in memory and is never written anywhere."""

from django.http import HttpRequest

from pokercalc.readers.text import decode

from .forms import Typed


def posted_text(request: HttpRequest) -> Typed:
    """Raises InputError for a file that is too large."""
    typed = {name: str(text) for name, text in request.POST.items() if not name.endswith("_file")}
    return typed | {name: decode(files[0].read()) for name, files in request.FILES.lists() if name.endswith("_file")}
