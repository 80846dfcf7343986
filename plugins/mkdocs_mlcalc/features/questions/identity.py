"""The ids under which a student's answers are saved."""

import re

from mkdocs_mlcalc.cache.fingerprints import compute_digest

_SVG_ID_PREFIX = re.compile(r"\bp[0-9a-f]{4}\d+-")  # depends on the pictures before it


def compute_content_id(*texts: str) -> str:
    """Stays the same until the author changes what is shown. `texts` have their maths as TeX."""
    return compute_digest(*(" ".join(_SVG_ID_PREFIX.sub("", text).split()) for text in texts))[:10]
