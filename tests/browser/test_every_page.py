import pytest

from browser_helpers import find_accessibility_violations
from courses import REPOSITORY

DOCS = REPOSITORY / "docs"
PAGES = sorted(
    path.relative_to(DOCS).as_posix().removesuffix(".md").removesuffix("index")
    for path in DOCS.rglob("*.md")
)
assert PAGES, f"No Markdown pages were found in {DOCS}."
FIND_LAYOUT_PROBLEMS = """() => {
  const problems = [];
  for (const text of document.querySelectorAll(".ml-panels text")) {
    const { a, b } = text.getScreenCTM();
    const size = parseFloat(getComputedStyle(text).fontSize) * Math.hypot(a, b);
    const box = text.getBoundingClientRect(), frame = text.ownerSVGElement.getBoundingClientRect();
    const outside = Math.max(frame.left - box.left, box.right - frame.right);
    if (size < 10) problems.push(`small: ${text.textContent}`);
    if (outside > 1) problems.push(`clipped: ${text.textContent}`);
  }
  for (const table of document.querySelectorAll("article table:not(.highlighttable)")) {
    const box = table.closest("ml-scroll") ?? table.closest(".md-typeset__scrollwrap") ?? table.parentElement;
    if (box.scrollWidth > box.clientWidth + 1 && !box.dataset.overflow)
      problems.push(`overflows without a hint: ${table.rows[0].textContent}`);
  }
  if (document.documentElement.scrollWidth > 360) problems.push("horizontal overflow");
  return problems;
}"""


@pytest.mark.parametrize("path", PAGES)
def test_page_is_legible_and_accessible_on_a_phone_in_both_colour_schemes(
    site_url, open_page, path
):
    page = open_page(site_url + path, color_scheme="dark")
    assert page.evaluate("document.body.dataset.mdColorScheme") == "slate"
    page.add_style_tag(content="* { transition: none !important }")
    page.evaluate("document.querySelectorAll('details').forEach(box => box.open = true)")
    page.evaluate("document.fonts.ready")
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    assert page.evaluate(FIND_LAYOUT_PROBLEMS) == []
    assert find_accessibility_violations(page) == []
    page.evaluate("document.body.dataset.mdColorScheme = 'default'")
    assert find_accessibility_violations(page, rules=["color-contrast", "link-in-text-block"]) == []
