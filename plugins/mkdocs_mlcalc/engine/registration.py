"""Register our macros and filters with mkdocs-macros-plugin."""

import functools
import inspect
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Concatenate

from mkdocs_macros.plugin import MacrosPlugin

from mkdocs_mlcalc.engine.context import RenderContext
from mkdocs_mlcalc.engine.filters import FILTERS
from mkdocs_mlcalc.model.diagnostics import PageError

type Macro = Callable[Concatenate[RenderContext, ...], object]


@dataclass(frozen=True)
class Registration:
    macros: dict[str, Callable[..., object]]
    declared_variables: dict[str, object]  # those that YAML defined, before any module ran


_registrations: dict[MacrosPlugin, Registration] = {}


def get_registration(plugin: MacrosPlugin) -> Registration:
    return _registrations[plugin]


def register_macros(
    plugin: MacrosPlugin, macros: Iterable[Macro], services: Iterable[Macro]
) -> None:
    """`services` are what features offer to the engine and to each other, but not to pages."""
    public = {macro.__name__: _bind_context(macro) for macro in macros}
    for name, macro in public.items():
        plugin.macro(macro, name)
    for name, function in FILTERS.items():
        plugin.filter(function, name)
    internal = {f"_{service.__name__}": _bind_context(service) for service in services}
    _registrations[plugin] = Registration(public | internal, dict(plugin.variables))


def _bind_context(macro: Macro) -> Callable[..., object]:
    @functools.wraps(macro)
    def call_macro(*args: object, **kwargs: object) -> object:
        try:
            return macro(RenderContext.get_active(), *args, **kwargs)
        except TypeError, AttributeError:
            _validate_arguments(macro, args, kwargs)
            raise

    return call_macro


def _validate_arguments(macro: Macro, args: tuple[object, ...], kwargs: dict[str, object]) -> None:
    """Python's own message would count the context, or describe the macro's internals."""
    signature = get_macro_signature(macro)
    try:
        arguments = signature.bind(*args, **kwargs).arguments
    except TypeError as error:
        names = ", ".join(signature.parameters) or "none"
        raise PageError(f"{macro.__name__}: {error}. Its parameters: {names}.") from None
    for name, value in arguments.items():
        if signature.parameters[name].annotation is str and not isinstance(value, str):
            raise PageError(
                f"{macro.__name__}: `{name}` must be a text in quotes; got {type(value).__name__}."
            ) from None


def get_macro_signature(macro: Callable[..., object]) -> inspect.Signature:
    """Without the context, which an author never passes."""
    signature = inspect.signature(macro)
    return signature.replace(parameters=list(signature.parameters.values())[1:])
