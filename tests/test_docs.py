"""The docs point only at what exists, and the manual stays short."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *sorted((ROOT / "docs").rglob("*.md"))]
MANUAL_WORDS = 8000

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())


def text(path):
    return path.read_text(encoding="utf-8")


def prose(page):
    return re.sub(r"^```.*?^```", "", text(page), flags=re.DOTALL | re.MULTILINE)


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    """The file and the anchor of each relative link and picture."""
    for link in re.findall(r'(?:\]\(|src=")([^)"]+)', prose(page)):
        if "://" not in link:
            path, _, anchor = link.partition("#")
            yield (page.parent / path).resolve() if path else page, anchor


@each_page
def test_links_and_pictures_resolve(page):
    broken = [
        (file, anchor)
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert broken == []


def test_the_readme_leads_to_every_page():
    assert set(PAGES) - {file for file, _ in links(ROOT / "README.md")} == {ROOT / "README.md"}


@each_page
def test_the_source_that_a_page_names_exists(page):
    paths = re.findall(r"`((?:boardgames|packaging|resources|tests)/[\w./-]*)", text(page))
    # The first is where the wheel puts the resources, and the second is the program in the tar archive.
    paths = set(paths) - {"boardgames/resources/", "boardgames/boardgames"}
    assert [path for path in paths if not (ROOT / path).exists()] == []


def test_the_pages_that_the_source_names_exist():
    sources = [
        file for folder in ("boardgames", "packaging", "tests") for file in (ROOT / folder).rglob("*.py")
    ]
    missing = [
        f"{file.relative_to(ROOT)} names {path}"
        for file in sources
        for path in re.findall(r"docs/[\w/-]+\.md", text(file))
        if not (ROOT / path).exists()
    ]
    assert not missing, "\n".join(missing)


def test_the_manual_is_short():
    words = sum(len(text(page).split()) for page in (ROOT / "docs/manual").rglob("*.md"))
    assert 0 < words <= MANUAL_WORDS
