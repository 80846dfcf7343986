"""`last_chapter` excludes all content of later chapters from the built site."""

import zlib

import pytest

from practice_helpers import read_practice_json

QUESTION_TEMPLATE = "- {{id: {0}-{1}, section: {0}, marks: {2}, prompt: Is {0} {1}?, holds: true, solution: Yes.}}\n"
FILES = {
    "docs/index.md": "# Home\n{{ route() }}\n\n{{ revision() }}\n\n{{ paper('final') }}\n\n{{ quiz('fruit') }}",
    "docs/one.md": """\
        ---
        chapter: 1
        ---
        # First
        ## Apples {#apple}
        See {{ ref("zebra") }}, {{ ref("zebra", "what follows") }} and [the next one](later/two.md#zebra).
        """,
    "docs/later/two.md": """\
        ---
        chapter: 2
        ---
        # Second
        ## Stripes {#zebra}
        A zebra costs {{ mlcalc.line([1], [3], slope=0, bias=0).cost }}. {{ quiz("fruit") }}

        !!! recap
            A zebra has stripes.
        """,
    "docs/reference.yml": """\
        terms:
          apple: {name: apple, definition: A fruit., section: apple}
          zebra: {name: zebra, definition: An animal., section: zebra}
        formulas:
          zebra: {name: Zebra count, tex: z, section: zebra}
        """,
    "docs/exercises/later.yml": "# zebra",
    "docs/questions/fruit.yml": QUESTION_TEMPLATE.format("apple", "red", 1)
    + QUESTION_TEMPLATE.format("zebra", "red", 1),
    "docs/questions/exam/all.yml": QUESTION_TEMPLATE.format("apple", "big", 1)
    + QUESTION_TEMPLATE.format("zebra", "big", 2),
    "docs/questions/papers.yml": "final: {title: Final, minutes: 30, banks: [exam/all], marks: 3}",
}


@pytest.fixture
def two_chapter_course(course, monkeypatch):
    monkeypatch.delenv("LAST_CHAPTER")
    for path, text in FILES.items():
        course.write(path, text)
    nav = "nav: [index.md, one.md, {Zebras: [later/two.md]}, formulas.md, glossary.md]\ntheme:"
    course.replace("mkdocs.yml", "theme:", nav)
    course.replace("mkdocs.yml", "slides: true", "last_chapter: !ENV [LAST_CHAPTER, 1]")
    return course


def find_later_chapter_paths(site):
    """The paths whose name or content contains "zebra", which occurs only in chapter 2."""
    files = {
        path: data for path, data in site.read_files().items() if "assets/javascripts" not in path
    }
    texts = {
        path: str(zlib.decompress(data) if path.endswith(".jsonz") else data)
        for path, data in files.items()
    }
    return {path for path, text in texts.items() if "zebra" in (path + text).lower()}


def test_a_later_chapter_is_excluded_until_last_chapter_includes_it(
    two_chapter_course, monkeypatch
):
    site = two_chapter_course.build()
    assert find_later_chapter_paths(site) == set()
    assert "See section 2.1, what follows and the next one." in site.read_text("one")
    index = read_practice_json(site, "index")
    assert [question["id"] for question in index["questions"]] == ["apple-big", "apple-red"]
    assert index["papers"]["final"]["minutes"] == 10
    assert list(index["cards"]) == ["term-apple"]

    monkeypatch.setenv("LAST_CHAPTER", "2")
    site = two_chapter_course.build()
    pages = {"index.html", "formulas/index.html", "glossary/index.html", "later/two/index.html"}
    assert find_later_chapter_paths(site) > pages | {"search/search_index.json", "numbers.json"}
    assert read_practice_json(site, "index")["papers"]["final"]["minutes"] == 30


@pytest.mark.parametrize("path", ["docs/later/two.md", "docs/reference.yml"])
def test_a_later_chapter_is_still_validated(two_chapter_course, path):
    two_chapter_course.replace(
        path, "A zebra costs" if path.endswith("md") else "An animal", "It has 47"
    )
    (error,) = two_chapter_course.collect_errors()
    assert error.startswith(path) and "47" in error
