"""Link each block that a browser cannot run to its notebook, and to Colab if that can open it."""

import re
from urllib.parse import quote

from mkdocs.config.defaults import MkDocsConfig

from mkdocs_mlcalc.course.compiled_course import CompiledCourse
from mkdocs_mlcalc.model.fragments import FIRST_TOKEN, SITE_ROOT, Fragment, escape_html
from mkdocs_mlcalc.model.paths import MATERIALS_PATH
from mkdocs_mlcalc.model.records import CellRecord
lazy from mkdocs_mlcalc.export.notebooks import Notebook, export_notebooks, get_cell_id

COLAB_URL = "https://colab.research.google.com/"
_GITHUB_URL = re.compile(r"https?://(?:www\.)?github\.com/([\w.-]+/[\w.-]+?)(?:\.git)?/?", re.I)
_RUN_ALL = "choose <b>Runtime</b>, then <b>Run all</b>"


def link_notebooks(compiled: CompiledCourse, *, include_unlinked: bool = False) -> list[Notebook]:
    """Add the links to the pages. Returns the notebooks that the site must contain."""
    linked_uris = {
        uri
        for uri in compiled.course.pages
        if any(cell.links_token for cell in compiled.pages[uri].get_records(CellRecord))
    }
    if not (linked_uris or include_unlinked):
        return []
    notebooks = [n for n in export_notebooks(compiled) if include_unlinked or n.uri in linked_uris]
    for notebook in notebooks:
        page, path = compiled.pages[notebook.uri], f"{MATERIALS_PATH}/{quote(notebook.name)}"
        for index, cell in enumerate(page.get_records(CellRecord)):
            if cell.links_token:
                colab_url = _get_colab_url(compiled.config, path, get_cell_id(index))
                html = f'<div class="ml-lab-links">{_render_links(cell, path, colab_url)}</div>'
                page.fragments[ord(cell.links_token) - FIRST_TOKEN] = Fragment(
                    html, deferred=True, page_only=True
                )
    return notebooks


def _get_colab_url(config: MkDocsConfig, path: str, cell_id: str) -> str:
    """Colab reads only from GitHub. `mkdocs gh-deploy` pushes the site to `remote_branch`."""
    if not (match := _GITHUB_URL.fullmatch(config.repo_url or "")):
        return ""
    branch = quote(config.remote_branch, safe="")
    return f"{COLAB_URL}github/{match[1]}/blob/{branch}/{path}#scrollTo={cell_id}"


def _render_links(cell: CellRecord, path: str, colab_url: str) -> str:
    if cell.missing:
        names = ", ".join(f"<code>{escape_html(name)}</code>" for name in cell.missing)
        return f"<p>This code cannot run in the page, and a notebook does not have {names}.</p>"
    download = f'<a href="{SITE_ROOT}{path}" download>Download notebook</a>'
    if colab_url:
        colab = f'<a href="{colab_url}" target="_blank" rel="noopener">Open in Colab</a>'
        return f"{colab}{download}<p>In Colab, {_RUN_ALL}. The data is included.</p>"
    colab = f'<a href="{COLAB_URL}" target="_blank" rel="noopener">Colab</a>'
    return (
        f"{download}<p>Upload it to {colab}, and {_RUN_ALL}. "
        "Or open it in Jupyter. The data is included.</p>"
    )
