"""An archive, for the shell and the admin site."""

from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from django.utils.translation import gettext

from games.core.refusals import Refusal
from games.exchange import zips
from games.exchange.kinds import KINDS, WRITERS, Asked, Destination, Kind, Outcome
from games.features.archives.exchange.export import export_campaign
from games.features.archives.exchange.faults import ArchiveCode
from games.features.archives.exchange.importer import import_campaign
from games.features.archives.exchange.reader import Archive


@dataclass(frozen=True)
class _FoundArchive:
    needs_campaign: ClassVar[bool] = False
    has_columns: ClassVar[bool] = False
    ruleset: ClassVar[str | None] = None

    archive: Archive

    def preview(self) -> list[str]:
        return self.archive.preview()

    def bring_in(self, destination: Destination) -> Outcome:
        imported = import_campaign(self.archive, destination.importer, destination.progress)
        lines = [gettext("The campaign {name} is here.").format(name=self.archive.name)]
        if imported.dealt_afresh:
            lines.append(gettext("The Sleeves were dealt afresh, by count."))
        return Outcome(lines, imported.gm, imported.links)


def _read(path: Path, head: bytes, asked: Asked) -> _FoundArchive | None:
    if not zips.recognises(head):
        return None
    try:
        return _FoundArchive(Archive(path, asked.progress))
    except Refusal as refusal:
        # A workbook is a zip too.
        if refusal.code is ArchiveCode.NOT_AN_ARCHIVE:
            return None
        raise


KINDS.append(Kind("a campaign’s archive", _read))
WRITERS[".zip"] = lambda source, file: export_campaign(source.gm.campaign_id, file, None, source.progress)
