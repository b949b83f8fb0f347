"""Makes archives for tests, and takes them apart."""

import io
import json
import zipfile

from django.core.files.storage import default_storage

from games.core.images import Size
from games.features.archives.exchange.export import export_campaign
from games.features.archives.exchange.importer import import_campaign
from games.features.archives.exchange.reader import Archive
from games.features.campaigns.commands.campaigns import delete_campaign
from games.models import Campaign, Character, KeptNote, Picture


def exported(campaign_id, gm=None):
    """The archive's files, by their paths."""
    file = io.BytesIO()
    export_campaign(campaign_id, file, gm)
    return unpacked(file.getvalue())


def unpacked(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def packed(files):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return file.getvalue()


def imported(files, user=None):
    return import_campaign(Archive(io.BytesIO(packed(files) if isinstance(files, dict) else files)), user)


def rows_of(files, table):
    return [json.loads(line) for line in files[f"tables/{table}.jsonl"].splitlines()]


def with_rows(files, table, rows):
    return {**files, f"tables/{table}.jsonl": "".join(f"{json.dumps(row)}\n" for row in rows).encode()}


def with_manifest(files, **changes):
    return {**files, "manifest.json": json.dumps({**json.loads(files["manifest.json"]), **changes}).encode()}


def empty_the_server():
    for picture in Picture.objects.all():
        for size in Size:
            default_storage.delete(picture.file_name(size))
    for campaign in Campaign.objects.all():
        delete_campaign(campaign)
    Character.objects.all().delete()
    KeptNote.objects.all().delete()
    Picture.objects.all().delete()
