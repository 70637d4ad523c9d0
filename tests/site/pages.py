"""Reads a page as a browser would, and submits its form."""

import re
from functools import cached_property
from urllib.parse import unquote, urljoin

from bs4 import BeautifulSoup
from django.core.files.uploadedfile import SimpleUploadedFile


class Page:
    def __init__(self, client, response):
        self.client, self.response, self.status = client, response, response.status_code
        self.query = unquote(response.request["QUERY_STRING"])

    @cached_property
    def soup(self):
        return BeautifulSoup(self.response.text, "lxml")

    @classmethod
    def open(cls, client, url):
        return cls(client, client.get(url, follow=True))

    def text(self, selector="#results"):
        return " ".join(" ".join(found.get_text(" ") for found in self.soup.select(selector)).split())

    def column(self, table, number, whole=False):
        """The first text of each cell, without the small print under it."""
        cells = self.soup.select(f"#{table} tbody tr > :nth-child({number})")
        return [" ".join(list(cell.stripped_strings)[: None if whole else 1]) for cell in cells]

    def name(self, short):
        """A field's name with its prefix: `payouts` is `prizes-payouts`, and `stack_0` is `rows-0-stack`."""
        row = re.fullmatch(r"(\w+)_(\d+)", short)
        pattern = rf"\w+-{row[2]}-{row[1]}" if row else rf"(\w+-)?{short}"
        names = {field["name"] for field in self.soup.select("input[name], textarea, select")}
        [name] = [name for name in names if re.fullmatch(pattern, name)]
        return name

    def value(self, field, form="#calculator"):
        return self.fields(form).get(self.name(field))

    def values(self, *fields):
        return tuple(map(self.value, fields))

    def note(self, field):
        return self.text(f"#id_{self.name(field)}_note")

    def fields(self, form="#calculator"):
        values = {}
        for field in self.soup.select_one(form).select("input[name], textarea, select"):
            if field.name == "textarea":
                values[field["name"]] = field.get_text().removeprefix("\n")
            elif field.name == "select":
                if option := field.select_one("[selected]") or field.select_one("option"):
                    values[field["name"]] = option["value"]
            elif field["type"] not in ("radio", "checkbox", "file", "submit") or field.has_attr("checked"):
                values[field["name"]] = field.get("value", "on" if field["type"] == "checkbox" else "")
        return values

    def filled(self, form="#calculator", **typed):
        return self.fields(form) | {self.name(field): text for field, text in typed.items()}

    def submit(self, form="#calculator", button=None, **typed):
        here = f"{self.response.request['PATH_INFO']}?{self.response.request['QUERY_STRING']}"
        action, data = self.soup.select_one(form).get("action", here), self.filled(form, **typed) | (button or {})
        return Page(self.client, self.client.post(action, data, follow=True))

    def upload(self, name, content):
        return self.submit(**{f"{name}_file": SimpleUploadedFile("upload.txt", content)})

    def press(self, selector, form="#calculator", **typed):
        button = self.soup.select_one(selector)
        return self.submit(form, {button["name"]: button["value"]}, **typed)

    def save(self, **typed):
        return self.press("#save-and-share").submit("#save", **typed)

    def address(self, **typed):
        """What the address bar shows once these are typed, with scripts on."""
        action, data = self.soup.select_one("#calculator")["action"], self.filled(**typed) | {"typing": ""}
        return self.client.post(action, data, headers={"HX-Request": "true"})["HX-Push-Url"]

    def follow(self, part_of_address):
        link = self.soup.select_one(f'a[href*="{part_of_address}"]')["href"]
        return Page.open(self.client, urljoin(self.response.request["PATH_INFO"], link))

    def reload(self):
        request = self.response.request
        return Page.open(self.client, f"{request['PATH_INFO']}?{request['QUERY_STRING']}")
