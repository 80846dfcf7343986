"""Data that the browser fetches on the first Run or Check, and not with the page."""

import base64
import json
import zlib

from mkdocs_mlcalc.browser_runtime.run_code import SetupStep
from mkdocs_mlcalc.cache.fingerprints import compute_digest
from mkdocs_mlcalc.engine.context import RenderContext
from mkdocs_mlcalc.model.paths import ASSETS_PATH

MAX_INLINE_LENGTH = 2_000  # characters of a step's values


def add_resource(context: RenderContext, value: object) -> str:
    """Returns the path of the JSON file, relative to the site's assets."""
    content = json.dumps(value, separators=(",", ":")).encode()
    path = f"code/{compute_digest(content)}.json"
    context.page.files[f"{ASSETS_PATH}/{path}"] = content
    return path


def pack_steps(
    context: RenderContext, steps: list[SetupStep], file_names: list[str]
) -> list[SetupStep | str]:
    """Each data file and each large step becomes a resource, which blocks can share."""
    packed: list[SetupStep | str] = []
    for name in file_names:
        content = zlib.compress((context.course.data_directory / name).read_bytes())
        files = {name: base64.b64encode(content).decode()}
        packed.append(add_resource(context, SetupStep(values={}, code="", files=files)))
    for step in steps:
        is_large = sum(map(len, step["values"].values())) > MAX_INLINE_LENGTH
        packed.append(add_resource(context, step) if is_large else step)
    return packed
