"""The site's pages as parts of one document: links joined up, boxes open, questions printed."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote, urljoin, urlsplit

from selectolax.lexbor import LexborNode

from mkdocs_mlcalc.course.compiled_course import CompiledCourse
from mkdocs_mlcalc.engine.html_text import parse_html, replace_with_html
from mkdocs_mlcalc.export.printed_question import PrintedQuestion
from mkdocs_mlcalc.model.fragments import escape_html
from mkdocs_mlcalc.model.records import MaterialsRecord, OptOutRecord

_SCREEN_ONLY = (
    "a.headerlink, form.ml-controls, ml-page-data, noscript, script, button, .katex-mathml, "
    "ml-outline, ml-section, ml-continue, ml-chapter"
)


@dataclass(frozen=True)
class RenderedPage:
    html: str
    sections: dict[str, str]  # the plain title of each second-level heading, by its id


def select_book_pages(compiled: CompiledCourse) -> list[str]:
    """The chapters; then the formulas, the glossary, and any page that has `book: true`."""
    course = compiled.course

    def is_included(uri: str) -> bool:
        page = compiled.pages[uri]
        if (setting := course.sources[uri].meta.get("book")) is not None:
            return bool(setting)
        if not course.chapters:
            return not any(isinstance(r, OptOutRecord | MaterialsRecord) for r in page.records)
        return uri in course.chapters or any(
            t.startswith(("formula-", "term-")) for t in page.targets
        )

    def get_sort_key(uri: str) -> tuple[bool, bool, str]:
        return bool(course.sources[uri].meta.get("book")), uri != "index.md", uri

    uris = dict.fromkeys([*course.chapters, *sorted(course.pages, key=get_sort_key)])
    return list(filter(is_included, uris))


@dataclass
class BookPages:
    compiled: CompiledCourse
    rendered: Mapping[str, RenderedPage]
    uris: list[str]
    answers: dict[str, list[str]] = field(default_factory=dict)  # by page

    def get_anchor(self, uri: str, id: str = "") -> str:
        return f"page{self.uris.index(uri)}" + f"-{id}" * bool(id)

    def render_page(self, uri: str) -> str:
        root = parse_html(self.rendered[uri].html)
        for widget in root.css("ml-widget"):
            widget.insert_child(
                parse_html(self._render_widget_note(uri, widget.id or "")).css("p")[0]
            )
        self._rewrite_references(uri, root)
        for use in root.css("ml-practice"):
            kind, name = (use.attributes.get(key) or "" for key in ("data-kind", "data-name"))
            replace_with_html(use, self._render_questions(uri, kind, name))
        for element in reversed(root.css(_SCREEN_ONLY)):
            element.decompose()
        for element in root.css("[data-json]"):
            del element.attrs["data-json"]
        for summary in root.css(".ml-help > summary"):
            summary.inner_html = summary.text().replace("Show a solution", "A solution")
        for details in root.css("details"):
            details.attrs["open"] = ""
        return root.inner_html or ""

    def _render_widget_note(self, uri: str, id: str) -> str:
        url = self.compiled.get_public_url(f"{self.compiled.urls[uri]}#{id}")
        site = f'<a href="{escape_html(url)}">the site</a>' if url else "the site"
        return (
            f'<p class="ml-cite">This is how the picture starts. On {site} you can change it.</p>'
        )

    def _rewrite_references(self, uri: str, root: LexborNode) -> None:
        for name in ("id", "href", "src"):
            for element in root.css(f"[{name}]:not(svg, svg *)"):
                value = element.attributes[name] or ""
                new = (
                    self.get_anchor(uri, value)
                    if name == "id"
                    else self._convert_url(uri, name, value)
                )
                if new:
                    element.attrs[name] = new
                else:
                    del element.attrs[name]

    def _convert_url(self, uri: str, attribute: str, url: str) -> str:
        """Empty for a link that leads nowhere from a book."""
        if urlsplit(url).scheme or url.startswith("//"):
            return url
        compiled = self.compiled
        base_path = urlsplit(compiled.config.site_url or "/").path or "/"
        target = urlsplit(urljoin(base_path + compiled.urls[uri].removeprefix("./"), url))
        path = target.path.removeprefix(base_path)
        if attribute == "src":
            file = compiled.course.project.files.src_uris.get(unquote(path))
            return Path(file.abs_src_path).resolve().as_uri() if file and file.abs_src_path else ""
        for other in self.uris:
            if compiled.urls[other].removeprefix("./") == path:
                return f"#{self.get_anchor(other, unquote(target.fragment))}"
        return compiled.get_public_url(target._replace(path=path).geturl())

    def _render_questions(self, uri: str, kind: str, name: str) -> str:
        catalogue, chapter = self.compiled.catalogue, self.compiled.course.sources[uri].chapter
        ids = [
            q["id"]
            for q in catalogue.questions
            if (kind, name) in (("question", q["id"]), ("quiz", not q["inline"] and q["bank"]))
        ]
        html = ""
        for id in ids:
            answers = self.answers.setdefault(uri, [])
            printed = PrintedQuestion(catalogue.load_question(id), "book")
            label = "Q" + f"{chapter}." * (chapter is not None) + str(len(answers) + 1)
            answers.append(f"<div><b>{label}</b> {printed.format_answer()}</div>")
            html += printed.render_question(label)
        return html
