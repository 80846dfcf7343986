"""`mlcalc new`."""

import shutil
from pathlib import Path

import click

STARTER_DIRECTORY = Path(__file__).parents[1] / "starter"


@click.command()
@click.argument("directory", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
def new(directory: Path) -> None:
    """Write a small working course into DIR."""
    files = {
        path: directory / path.relative_to(STARTER_DIRECTORY).as_posix().replace("dot-", ".")
        for path in sorted(STARTER_DIRECTORY.rglob("*"))
        if path.is_file() and "__pycache__" not in path.parts
    }
    if existing := [str(target) for target in files.values() if target.exists()]:
        raise click.ClickException(
            f"{existing[0]} exists, so nothing was written. Choose a new directory."
        )
    try:
        for path, target in files.items():
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, target)
    except OSError as error:
        raise click.ClickException(f"Cannot write {error.filename}: {error.strerror}.") from None
    click.echo(f"Wrote a course into {directory}. To see it, go there and run: mkdocs serve")
