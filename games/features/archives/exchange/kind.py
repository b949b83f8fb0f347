"""An archive, for `ndt import` and `ndt export`."""

from dataclasses import dataclass
from pathlib import Path

from django.utils.translation import gettext

from games.core.refusals import Refusal
from games.exchange import zips
from games.exchange.kinds import KINDS, WRITERS, Asked, Destination, Kind
from games.features.archives.exchange.export import export_campaign
from games.features.archives.exchange.faults import ArchiveCode
from games.features.archives.exchange.importer import import_campaign
from games.features.archives.exchange.reader import Archive


@dataclass(frozen=True)
class _FoundArchive:
    archive: Archive

    def preview(self) -> list[str]:
        return self.archive.preview()

    def bring_in(self, destination: Destination) -> list[str]:
        imported = import_campaign(self.archive, destination.importer, destination.progress)
        return [
            gettext("Imported as campaign {id}.").format(id=imported.gm.campaign_id),
            *([gettext("The Sleeves were dealt afresh, by count.")] if imported.dealt_afresh else []),
            gettext("Send each person their link. It works once, for 12 hours."),
            *(f"  {seat.name} ({seat.role}): {destination.link_to(secret)}" for seat, secret in imported.links),
        ]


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
