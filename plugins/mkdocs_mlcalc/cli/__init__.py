"""The `mlcalc` command. Each module of this package is one of its commands, loaded when used."""

from importlib import import_module
from pathlib import Path

import click

from mkdocs_mlcalc.model.diagnostics import UsageError, describe_os_error


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(path.stem for path in Path(__file__).parent.glob("[!_]*.py"))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        return getattr(import_module(f"{__name__}.{cmd_name}"), cmd_name)

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except UsageError as error:
            raise click.ClickException(str(error)) from None
        except BrokenPipeError:  # click ends quietly, as when the output goes to `head`
            raise
        except OSError as error:
            raise click.ClickException(describe_os_error(error)) from None


@click.group(cls=Commands)
@click.version_option(package_name="mlcalc")
def main() -> None:
    """Tools for a course in which no number is typed."""
