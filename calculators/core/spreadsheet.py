"""A result as a CSV file that a spreadsheet opens correctly in the reader's language."""

import csv
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from django.http import HttpResponse

from .figures import decimal_mark

Rows: TypeAlias = Iterable[Sequence[str | float]]


def csv_response(rows: Rows, filename: str) -> HttpResponse:
    response = HttpResponse(content_type="text/csv; charset=utf-8")
    response["Content-Disposition"] = f'attachment; filename="{filename}"'
    response.write("\ufeff")  # without it Excel takes the file for its legacy encoding
    mark = decimal_mark()
    writer = csv.writer(response, delimiter=";" if mark == "," else ",")
    writer.writerows([_cell(value, mark) for value in row] for row in rows)
    return response


def _cell(value: str | float, mark: str) -> str:
    if isinstance(value, str):
        return f"'{value}" if value.lstrip().startswith(("=", "+", "-", "@")) else value
    return f"{value:z.6f}".rstrip("0").removesuffix(".").replace(".", mark)
