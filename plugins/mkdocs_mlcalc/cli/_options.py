"""Options that several commands share."""

from pathlib import Path

import click

config_option = click.option(
    "--config-file",
    "-f",
    type=click.Path(dir_okay=False, path_type=Path),
    default="mkdocs.yml",
    help="The course's settings.",
)
