"""A page's explanations as one file of the site, which a reader downloads on the first tap."""

from mkdocs_mlcalc.cache.fingerprints import compute_digest
from mkdocs_mlcalc.model.compiled_page import CompiledPage
from mkdocs_mlcalc.model.paths import EXPLANATIONS_PATH
from mkdocs_mlcalc.model.practice_files import compress_json


def pack_explanations(page: CompiledPage) -> dict[str, bytes]:
    """The file's content, by its path in the site. web/src/page_data.ts has its format."""
    provenances = page.index_provenances()
    if not provenances:
        return {}
    lines = list(dict.fromkeys(line for p in provenances for line in p.inputs))
    line_ids = {line: index for index, line in enumerate(lines)}
    origins = [
        [p.explanation, p.expression, [line_ids[line] for line in p.inputs], p.functions]
        for p in provenances
    ]
    content = compress_json({"lines": lines, "origins": origins})
    return {f"{EXPLANATIONS_PATH}/{compute_digest(content)[:12]}.jsonz": content}
