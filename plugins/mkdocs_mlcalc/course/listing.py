"""numbers.json: every number, key, claim and figure of a course."""

from collections.abc import Mapping

from mkdocs_mlcalc.model import records
from mkdocs_mlcalc.model.compiled_page import CompiledPage

type Listing = dict[str, list[dict[str, object]]]
_LISTED_RECORDS: dict[type[records.Record], str] = {
    records.NumberRecord: "numbers",
    records.KeyRecord: "keys",
    records.ClaimRecord: "claims",
    records.GivenRecord: "givens",
    records.FigureRecord: "figures",
    records.BlockRecord: "blocks",
    records.UseRecord: "uses",
    records.OptOutRecord: "opt_outs",
}


def create_listing(pages: Mapping[str, CompiledPage]) -> Listing:
    listing: Listing = {name: [] for name in _LISTED_RECORDS.values()}
    for uri, page in pages.items():
        for record in page.records:
            if name := _LISTED_RECORDS.get(type(record)):
                fields = dict(vars(record))
                location, question = fields.pop("location"), fields.pop("question")
                entry = {"page": uri, "file": location.file, "line": location.line, **fields}
                listing[name].append(entry | ({"question": question} if question else {}))
    return listing
