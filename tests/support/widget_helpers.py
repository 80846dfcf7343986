"""Find the widgets of a built site, and drive them in a browser."""

import json
import re
import shutil
import time
from dataclasses import dataclass
from pathlib import Path

from browser_helpers import AXE_SCRIPT, PHONE
from courses import TinyCourse

GALLERY_PAGE = """# Gallery

{{ widget("tally", start=[3, 5, 10]) }}

!!! try-it "Points"
    {{ widget("two-kinds", rows=[[-2, 1, 0], [-1, -1, 0], [2, 1, 1], [3, -2, 1]]) }}

{{ widget("sort-words") }}

{{ widget("hit-the-marks") }}
"""
READ_RESULT_HTML = "w => [...w.querySelectorAll('.ml-result')].map(part => part.innerHTML).join()"
SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 640}}
FIND_HIDDEN_PARTS = """(widget, control) => {
  const headerBottom = document.querySelector(".md-header").getBoundingClientRect().bottom;
  const selector = ".ml-badge, .ml-stage:not(.ml-details) > *, .ml-readouts > *, .ml-sentence";
  const isVisible = (part) => {
    const { top, bottom, left, right } = part.getBoundingClientRect();
    const isUncovered = (y) => part.contains(document.elementFromPoint((left + right) / 2, y));
    return top >= headerBottom - 1 && bottom <= innerHeight + 1 && [top + 3, bottom - 3].every(isUncovered);
  };
  return [control, ...widget.querySelectorAll(selector)].filter((part) => !isVisible(part))
    .map((part) => `${part.className || part.dataset.name} ${JSON.stringify(part.getBoundingClientRect())}`);
}"""


def build_gallery(root):
    course = TinyCourse(root)
    (root / "figures/widgets").mkdir(exist_ok=True)
    shutil.copy(Path(__file__).with_name("gallery_widgets.py"), root / "figures/widgets/gallery.py")
    return course.build(GALLERY_PAGE)


@dataclass
class BuiltWidget:
    page_path: str  # relative to the site's URL
    id: str
    states_file: dict  # the parsed JSON of its controls and precomputed states

    @property
    def controls(self):
        return self.states_file["controls"]

    @property
    def initial_values(self):
        return {control["name"]: control["start"] for control in self.controls}

    def iter_precomputed_states(self):
        """Yield the values and the scene of each precomputed state."""
        for values, scene in self.states_file["states"]:
            yield (
                dict(zip(self.initial_values, values, strict=True)),
                self._resolve_references(scene),
            )

    def _resolve_references(self, value):
        if isinstance(value, list):
            return [self._resolve_references(item) for item in value]
        if not isinstance(value, dict):
            return value
        if "$" in value:
            return self._resolve_references(self.states_file["parts"][value["$"]])
        return {key: self._resolve_references(item) for key, item in value.items()}


def find_widgets(site):
    widgets = []
    for path in sorted(site.directory.rglob("index.html")):
        page_path = path.relative_to(site.directory).as_posix().removesuffix("index.html")
        html = path.read_text(encoding="utf-8")
        for id, name in re.findall(r'<ml-widget id="([^"]+)" data-states="([^"]+)"', html):
            states = (site.directory / "assets/mlcalc/widgets" / name).read_text(encoding="utf-8")
            widgets.append(BuiltWidget(page_path, id, json.loads(states)))
    return widgets


def navigate_instantly(page, url):
    """Go to `url` by instant navigation, and assert that the document was not reloaded."""
    page.evaluate("window.sameDocument = true")
    if re.split("[?#]", page.url)[0] != url:
        page.evaluate("document.querySelector('article').dataset.old = ''")
        click_link = "href => document.body.appendChild(Object.assign(document.createElement('a'), {href})).click()"
        page.evaluate(click_link, url)
        page.wait_for_selector("article:not([data-old])")
    assert page.evaluate("window.sameDocument")


class WidgetDriver:
    """Drives the widget `id` in `page`, after waiting for it to hydrate."""

    def __init__(self, page, id):
        self.page, self.root = page, page.locator(f"#{id}")
        self.root.evaluate("w => { w.closest('details')?.setAttribute('open', ''); }")
        self.root.scroll_into_view_if_needed()
        page.wait_for_selector(f"#{id}[data-live]")

    def locate_field(self, name):
        return self.root.locator(f"fieldset[data-name='{name}']")

    def locate_button(self, action):
        return self.root.locator(f"[data-action={action}]")

    def read_result_html(self):
        """Wait until the scene is not stale, then return its HTML."""
        self.root.and_(self.page.locator(":not([data-stale])")).wait_for()
        return self.root.evaluate(READ_RESULT_HTML)

    def find_hidden_parts(self, control):
        """List what is off screen or covered: `control`, the badge, the stage and the sentence."""
        self.read_result_html()
        return self.root.evaluate(FIND_HIDDEN_PARTS, control.element_handle())

    def find_accessibility_violations(self):
        """Excludes the handles: points may be closer than the target-size rule allows."""
        if not self.page.evaluate("'axe' in window"):
            self.page.add_script_tag(path=AXE_SCRIPT)
        violations = self.root.evaluate("""w => axe.run(
            {include: w, exclude: w.querySelectorAll('.ml-handles')},
            {runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa']})""")["violations"]
        return [
            f"{violation['id']}: {node['html'][:200]}"
            for violation in violations
            for node in violation["nodes"]
        ]

    def swipe(self, target, start, end):
        """Swipe between two proportions of `target`'s box. Return the form's vertical shift."""
        target.evaluate("e => e.scrollIntoView({block: 'center', behavior: 'instant'})")
        box, cdp_session = target.bounding_box(), self.page.context.new_cdp_session(self.page)
        initial_y = self.root.locator("form").bounding_box()["y"]
        start_time = time.time()  # explicit timestamps make it a fling under any CPU load
        for k in range(6):
            x, y = (a + (b - a) * k / 5 for a, b in zip(start, end, strict=True))
            point = {"x": box["x"] + x * box["width"], "y": box["y"] + y * box["height"]}
            event = {"type": "touchMove" if k else "touchStart", "touchPoints": [point]}
            cdp_session.send(
                "Input.dispatchTouchEvent", event | {"timestamp": start_time + k / 100}
            )
        end_event = {"type": "touchEnd", "touchPoints": [], "timestamp": start_time + 0.055}
        cdp_session.send("Input.dispatchTouchEvent", end_event)
        cdp_session.detach()
        return self.root.locator("form").bounding_box()["y"] - initial_y
