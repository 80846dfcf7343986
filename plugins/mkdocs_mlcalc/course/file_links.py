"""Find which files of docs/ a text links to, before Markdown has converted it."""

import html
import posixpath
import re
from collections.abc import Iterable
from urllib.parse import unquote, urlsplit

from mkdocs.structure.files import File

from mkdocs_mlcalc.model.fragments import SITE_ROOT


def find_linked_uris(
    text: str, origin: File | None, uris: Iterable[str], site_url: str
) -> set[str]:
    """The elements of `uris` whose path occurs in `text`, relative to `origin` or to the site.

    A path after `SITE_ROOT` does not count: it is in a generated list of all published files.
    """
    text = html.unescape(unquote(re.sub(r"\\(?=[_() ])", "", text)))
    bases = {posixpath.dirname(p) for p in (origin.src_uri, origin.dest_uri)} if origin else {""}
    roots = ("/", site_url, urlsplit(site_url).path) if site_url else ("/",)

    def is_linked(uri: str) -> bool:
        paths = [posixpath.relpath(f"/{uri}", f"/{base}") for base in bases]
        # A link may leave its directory and enter it again.
        pattern = "|".join(map(re.escape, (*paths, *(root + uri for root in roots))))
        pattern += rf"|(?:\.\./)+{re.escape(uri)}"
        return bool(re.search(rf"(?<![\w./{SITE_ROOT}-])(?:\./)?(?:{pattern})(?!\.?[\w~-])", text))

    return {uri for uri in uris if posixpath.basename(uri) in text and is_linked(uri)}
