"""`ndt import` and `ndt export`."""

import sys
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

import click
from tqdm import tqdm

from games.core.refusals import Refusal, refuse_any
from ndt_server.cli.links import gm_of, link_to
from ndt_server.cli.startup import data_dir_option, open_data_dir, set_up_django
from ndt_server.disk import replacing

if TYPE_CHECKING:
    from games.engine.write.transaction import Actor


@click.command("import")
@click.argument("file", type=click.Path(exists=True, path_type=Path))
@click.option("--preview", is_flag=True, help="Print what the file holds, and change nothing.")
@click.option("--campaign", "campaign_id", metavar="ID", help="The campaign that any file but an archive is for.")
@click.option(
    "--columns", metavar="USES", help="For a deck: what each column holds, as in skip,title,upright,reversed."
)
@click.option("--header/--no-header", default=None, help="For a deck: whether its first row names the columns.")
@data_dir_option
def import_file(
    file: Path, preview: bool, campaign_id: str | None, columns: str | None, header: bool | None, data_dir: Path | None
) -> None:
    """Import a campaign, a character, a deck, a map or Markdown notes, which may be a folder."""
    with ExitStack() as stack, _refusals_as_errors():
        if preview:
            folder = set_up_django(Path(stack.enter_context(TemporaryDirectory())))
        else:
            folder = open_data_dir(data_dir, create=campaign_id is None)
        from games.exchange.kinds import Asked, Destination, read_file, wrong_game

        with _progress_bar("Reading") as progress:
            found = read_file(file, Asked(progress, columns.split(",") if columns else None, header))
        if found.needs_campaign and campaign_id and not preview:
            refuse_any(wrong_game(found.ruleset, gm_of(campaign_id).campaign))
        _say(found.preview())
        if not preview:
            with _progress_bar("Importing") as progress:
                outcome = found.bring_in(Destination(partial(_gm, campaign_id), progress))
            _say(outcome.lines)
            if outcome.new_gm:
                _say([f"Imported as campaign {outcome.new_gm.campaign_id}."])
                _say(["Send each person their link. It works once, for 12 hours."])
                _say([f"  {seat.name} ({seat.role}): {link_to(secret, folder)}" for seat, secret in outcome.links])


@click.command()
@click.argument("campaign_id")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--session", type=click.IntRange(1), help="For the story: that session alone.")
@click.option("--character", "character_id", metavar="ID", help="For a .json file: which character.")
@data_dir_option
def export(campaign_id: str, file: Path, session: int | None, character_id: str | None, data_dir: Path | None) -> None:
    """Export a campaign, or a part of it. FILE's suffix says which.

    \b
    .zip          the whole campaign, with every Sleeve and whisper
    .notes.zip    the GM's notes, as a folder of Markdown
    .md, .html    the story so far, as the GM may read it
    .csv, .xlsx   the deck
    .json         one character
    """
    open_data_dir(data_dir)
    from games.exchange.kinds import Source, writer_for
    from games.features.pictures.stored import note_on_missing

    gm = gm_of(campaign_id)
    with _refusals_as_errors(), replacing(file) as target, _progress_bar("Exporting") as progress:
        missing = writer_for(file)(Source(gm, session, character_id, progress), target)
    click.echo(f"Wrote {file}")
    if missing:
        _say([note_on_missing(missing)])


def _gm(campaign_id: str | None) -> "Actor":
    from games.engine.callers import Caller
    from games.engine.write.transaction import Actor

    if campaign_id is None:
        raise click.UsageError("Say which campaign this file is for, with --campaign. `ndt campaigns` lists them.")
    gm = gm_of(campaign_id)
    return Actor(Caller(gm.user_id), campaign_id, gm.id)


def _say(lines: list[str]) -> None:
    for line in lines:
        # A file's text must not be able to command the terminal.
        click.echo("".join(" " if unicodedata.category(letter) in ("Cc", "Cs") else letter for letter in line))


@contextmanager
def _refusals_as_errors() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        place = f" ({refusal.field})" if refusal.field not in (None, "file") else ""
        raise click.ClickException(f"{refusal}{place}") from None
    except OSError as error:
        raise click.ClickException(str(error)) from None


@contextmanager
def _progress_bar(label: str) -> Iterator[Callable[[int, int], None]]:
    with tqdm(desc=label, unit=" rows", delay=0.5, leave=False, disable=None, file=sys.stderr) as bar:

        def show(done: int, total: int) -> None:
            bar.total = total
            bar.update(done - bar.n)

        yield show
