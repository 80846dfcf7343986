"""The <ml-code> element, which the browser turns into an editor."""

from mkdocs_mlcalc.browser_runtime.run_code import SetupStep
from mkdocs_mlcalc.cache.fingerprints import compute_digest
from mkdocs_mlcalc.engine.assembly import format_json_attribute
from mkdocs_mlcalc.engine.context import RenderContext
from mkdocs_mlcalc.model.records import BrowserPythonRecord


def render_editor(
    context: RenderContext, body: str, *, slot: str, code: str, **data: object
) -> str:
    """A reader's edit is saved under `slot`, with the digest of the code that it was made to."""
    context.add_record(BrowserPythonRecord())
    data = {"slot": slot, "base": compute_digest(code), "code": code.rstrip("\n"), **data}
    return f"<ml-code data-json={format_json_attribute(data)}>{body}</ml-code>"


def render_block_editor(
    context: RenderContext, body: str, code: str, steps: list[SetupStep | str]
) -> str:
    """A block has no id, so it is identified by its page and its code, wherever it is moved."""
    digest = compute_digest(context.uri, code)
    context.counters[digest] += 1
    slot = f"block:{digest}:{context.counters[digest]}"
    return render_editor(context, body, slot=slot, code=code, earlier=steps)
