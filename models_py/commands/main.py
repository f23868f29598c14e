"""The command line. Each command imports its work when it runs, so that `--help` is quick."""

from pathlib import Path
from typing import Any

import click

from models_py.commands.study_folder import bundled_studies, create_study, upgrade_study
from models_py.errors import LedgerError

PATH = click.Path(path_type=Path)


class Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (LedgerError, OSError) as error:
            raise click.ClickException(str(error)) from None


@click.group(cls=Commands)
@click.version_option(package_name="conflict-ledger")
def main() -> None:
    """Set up a study, and share its results. `dbt build` does the rest."""


@main.command()
@click.argument("folder", type=PATH)
@click.option(
    "--from", "bundled", type=click.Choice(bundled_studies()), help="Start from this study."
)
def init(folder: Path, bundled: str | None) -> None:
    """Make FOLDER a study in which `dbt build` works. No file is ever overwritten."""
    has_template = create_study(folder, bundled)
    click.echo(f"{folder} is ready. Run `dbt build` in it, then open output/report.html.")
    if has_template:
        click.echo("Its claims.csv is made up. study.yml says how to put in your own data.")


@main.command()
@click.argument("folder", type=PATH, default=".")
def upgrade(folder: Path) -> None:
    """Bring a study's dbt files up to the installed version. Its data are not touched."""
    click.echo(f"Upgraded. The earlier dbt files are in {upgrade_study(folder)}.")


@main.command()
@click.argument("study", type=PATH, default=".")
@click.option("--to", type=PATH, help="A new or empty folder.  [default: STUDY/output/export]")
@click.option(
    "--format", "formats", type=click.Choice(["csv", "parquet"]), multiple=True,
    default=["csv", "parquet"], show_default=True,
)  # fmt: skip
@click.option("--draws", is_flag=True, help="Include loss_draws, which can be millions of rows.")
def export(study: Path, to: Path | None, formats: tuple[str, ...], draws: bool) -> None:
    """Write the public tables of STUDY, a folder or a warehouse file, as CSV and Parquet."""
    from models_py.publishing.export.tables import export_tables

    click.echo(f"Exported to {export_tables(study, to, formats=formats, draws=draws)}")


@main.command()
@click.argument("file", type=PATH, default="sources.yml")
def sources(file: Path) -> None:
    """Write the FILE by which another dbt project uses the public tables as sources."""
    from models_py.publishing.export.dbt_sources import write_sources

    write_sources(file)
    click.echo(f"Wrote {file}")
