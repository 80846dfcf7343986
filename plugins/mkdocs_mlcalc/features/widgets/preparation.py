"""Turn a widget's function into its opening HTML and its file of prepared states."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from mkdocs_mlcalc.engine.maths import load_script
from mkdocs_mlcalc.features.widgets import validation
from mkdocs_mlcalc.features.widgets.deduplication import SharedParts, dump_json
from mkdocs_mlcalc.features.widgets.solvability import validate_task
from mkdocs_mlcalc.features.widgets.statements import select_statement_texts
from mkdocs_mlcalc.features.widgets.states import compute_states
from mkdocs_mlcalc.model.diagnostics import SourceLocation
from mlcalc.display.widgets.inline_markup import to_plain_text
from mlcalc.errors import InputError

MAX_STATES_BYTES = 2_000_000


@dataclass(frozen=True)
class PreparedWidget:
    html: str
    states: bytes
    needs_python: bool
    typed_texts: list[tuple[SourceLocation, str]]  # the author's strings that contain digits
    statement_texts: list[tuple[bool, str]]


def prepare_widget(
    widget: Callable[..., object],
    target: str,
    read_sources: Callable[[], dict[str, str]],
    data: str,
    id: str,
) -> PreparedWidget:
    """`target` names the function for the browser, and `read_sources` gives its modules."""
    states = compute_states(widget, data)
    validation.validate_fixed_axes(states)
    validation.validate_drag_targets(states)
    shared = SharedParts()
    scenes = [[list(values.values()), shared.deduplicate(scene)] for values, scene in states.scenes]
    scene_strings = set(validation.iterate_json_strings([scene for _, scene in states.scenes]))
    strings = scene_strings | set(validation.iterate_json_strings(states.form))
    _validate_tex(_select_tex(strings))
    form = states.form | {"complete": states.complete}
    file = form | {
        "target": target,
        "data": "{}" if states.complete else data,
        "maths": bool(_select_tex(scene_strings)),
        "parts": shared.parts,
        "states": scenes,
    }
    content = dump_json(file).encode()
    if len(content) > MAX_STATES_BYTES:
        raise InputError(
            f"Its {len(scenes):,} states take {len(content):,} bytes, and the maximum is "
            f"{MAX_STATES_BYTES:,}. Use fewer steps or stops, or draw fewer points."
        )
    sources = read_sources()
    modules = {file.removesuffix(".py").replace("/", "."): text for file, text in sources.items()}
    validate_task(widget, states, data, target, modules)
    longest_sentence = max((to_plain_text(s["sentence"]) for _, s in states.scenes), key=len)
    return PreparedWidget(
        html=load_script("widget.js").get("opening")(
            id, dump_json(form), dump_json(states.scenes[0][1]), longest_sentence
        ),
        states=content,
        statement_texts=select_statement_texts(strings),
        needs_python=not states.complete,
        typed_texts=[
            (SourceLocation(file, line), text)
            for file, source in sources.items()
            for line, text in validation.find_typed_texts(source, {string for _, string in strings})
        ],
    )


def _select_tex(strings: set[tuple[str, str]]) -> list[str]:
    return sorted(text for key, text in strings if key == "tex" and text)


def _validate_tex(formulas: list[str]) -> None:
    # States mostly differ in their numbers alone, so one formula of each shape is enough.
    shapes = {re.sub(r"-?\d[\d.]*", "0", tex): tex for tex in formulas}
    for tex in shapes.values():
        if not (cause := load_script("widget.js").get("typeset")(tex, True)).startswith("<"):
            raise InputError(f"Bad TeX in `{tex[:60]}`: {cause[:120]}")
