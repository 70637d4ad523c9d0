"""Reads a page as a browser would, and submits its form."""

from urllib.parse import unquote

from bs4 import BeautifulSoup
from django.core.files.uploadedfile import SimpleUploadedFile


class Page:
    def __init__(self, client, response):
        self.client, self.response, self.status = client, response, response.status_code
        self.soup = BeautifulSoup(response.content, "html.parser")
        self.query = unquote(response.request["QUERY_STRING"])

    @classmethod
    def open(cls, client, url):
        return cls(client, client.get(url, follow=True))

    def text(self, selector="#results"):
        return " ".join(" ".join(found.get_text(" ") for found in self.soup.select(selector)).split())

    def column(self, table, number):
        return [cell.get_text().strip() for cell in self.soup.select(f"#{table} tbody tr > :nth-child({number})")]

    def note(self, field):
        return self.text(f"#id_{field}_note")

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

    def submit(self, form="#calculator", **typed):
        action = self.soup.select_one(form)["action"]
        return Page(self.client, self.client.post(action, self.fields(form) | typed, follow=True))

    def upload(self, name, content):
        return self.submit(**{f"{name}_file": SimpleUploadedFile("upload.txt", content)})

    def press(self, selector, **typed):
        button = self.soup.select_one(selector)
        return self.submit(**typed, **{button["name"]: button["value"]})

    def follow(self, part_of_address):
        return Page.open(self.client, self.soup.select_one(f'a[href*="{part_of_address}"]')["href"])

    def reload(self):
        request = self.response.request
        return Page.open(self.client, f"{request['PATH_INFO']}?{request['QUERY_STRING']}")
