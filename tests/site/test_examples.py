"""The examples in the docs run: those of today, and those of the earlier releases."""

import ast
import re
import shlex
from pathlib import Path

import numpy as np
import pytest

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), ROOT / "tests/site/upgrades/examples.md"]
SITE = "http://127.0.0.1:8000"

PYTHON = r"^```python\n(.*?)^```"
CURL = r"^curl (?:[^'\n\\]|'[^']*'|\\\n)*"  # a quoted body may have several lines
LINK = r"(?:`|^    )(/[\w/-]+/\?\w+=[^`\s<…]+)(?:`|$)"  # in backticks, or indented on a line of its own


def found_in(page, pattern):
    return re.findall(pattern, page.read_text("utf-8"), re.MULTILINE | re.DOTALL)


def examples(pattern):
    found = [(page, example) for page in PAGES for example in found_in(page, pattern)]
    return [pytest.param(example, id=f"{page.stem}-{number}") for number, (page, example) in enumerate(found)]


def test_each_kind_of_example_is_found_in_the_docs():
    for pattern in (PYTHON, CURL, LINK):
        assert any(found_in(page, pattern) for page in ROOT.glob("docs/*.md")), pattern


def assert_is_as_shown(value, comment):
    """A comment that is a Python value gives the result, to as many decimals as it has. Any other is prose."""
    try:
        shown = ast.literal_eval(comment)
    except (SyntaxError, ValueError):
        return
    if np.asarray(shown).dtype.kind not in "if":
        assert value == shown
        return
    decimals = max(map(len, re.findall(r"\.(\d+)", comment)), default=0)
    assert np.asarray(value) == pytest.approx(np.asarray(shown), abs=0.5 * 10**-decimals), comment


@pytest.mark.parametrize("page", [page for page in PAGES if found_in(page, PYTHON)], ids=lambda page: page.stem)
def test_a_pages_python_gives_the_results_in_its_comments(page):
    source = "\n".join(found_in(page, PYTHON))
    lines = source.splitlines()
    names = {}
    for statement in ast.parse(source).body:
        if isinstance(statement, ast.Expr):
            comment = lines[statement.end_lineno - 1].partition("  # ")[2]
            assert_is_as_shown(eval(ast.unparse(statement), names), comment)
        else:
            exec(ast.unparse(statement), names)


@pytest.mark.parametrize("command", examples(CURL))
def test_a_request_is_answered(client, command):
    words = shlex.split(command.replace("\\\n", ""), comments=True)
    [address] = [word for word in words if word.startswith(SITE)]
    body = words[words.index("-d") + 1]
    # This is the type that curl gives a body.
    reply = client.post(address.removeprefix(SITE), body, content_type="application/x-www-form-urlencoded")
    if reply.status_code == 202:
        reply = client.get(reply["Location"])
    assert reply.status_code == 200, reply.text


@pytest.mark.parametrize("link", examples(LINK))
def test_a_link_opens(client, link):
    assert client.get(link, follow=True).status_code == 200
