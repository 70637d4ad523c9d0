"""The manual points only at things that exist."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]
FOLDERS = ("benchmarks", "calculators", "pokercalc", "scripts", "static", "templates", "tests")


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists(), name
        assert not anchor or anchor in anchors(target), f"{name}#{anchor}"


def test_every_path_in_the_manual_exists():
    text = "\n".join(page.read_text("utf-8") for page in PAGES)
    paths = set(re.findall(rf"`((?:{'|'.join(FOLDERS)})/[\w./-]*)`", text))
    assert "pokercalc/engine/" in paths
    assert {path for path in paths if not (ROOT / path).exists()} == set()


def test_every_page_that_the_code_names_exists():
    sources = [path for folder in FOLDERS for path in (ROOT / folder).rglob("*.py")]
    named = {name for path in sources for name in re.findall(r"docs/[\w-]+\.md", path.read_text("utf-8"))}
    assert len(named) > 1
    assert {name for name in named if not (ROOT / name).exists()} == set()


def test_the_traced_request_goes_through_functions_that_exist():
    trace = (ROOT / "docs/request-trace.md").read_text("utf-8")
    steps = re.findall(r"^\| `(.+?)` \| (.+?) \|", trace, re.MULTILINE)
    assert steps
    for path, names in steps:
        defined = re.findall(r"\b(?:def|class|function) (\w+)", (ROOT / path).read_text("utf-8"))
        assert set(re.findall(r"\w+", names)) <= set(defined), path
