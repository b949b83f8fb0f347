"""Furnishing a server, and looking into its backups."""

import json
from zipfile import ZipFile

from tests.harness.pictures import picture_file

EVERYTHING = "{ me { campaigns { id entities { id moves { name } } log { nodes { id text createdAt } } } } }"


def furnish(server):
    """Three campaigns and a portrait. Returns the first campaign's id and the picture's address."""
    campaign_id, _ = server.campaign()
    gail = server.owner
    for ruleset in ("TOURISTS", "BEYOND"):
        gail.move("openReadyMadeCampaign", ruleset=ruleset)
    token = {"X-CSRFToken": gail.http.cookies["csrftoken"]}
    upload = gail.http.post(f"/pictures/?campaignId={campaign_id}", content=picture_file(), headers=token)
    npc = gail.move("createTouristNpc", "character { id }", campaignId=campaign_id, name="Zoë 🎲")["character"]["id"]
    gail.move("setPortrait", campaignId=campaign_id, characterId=npc, pictureId=upload.json()["picture"]["id"])
    return campaign_id, upload.json()["picture"]["url"]


def seen_by(client, picture_url):
    picture = client.http.get(picture_url).raise_for_status()
    return client.query(EVERYTHING), picture.content


def contents(backup):
    """All but the manifest, with rows in one order."""
    with ZipFile(backup) as archive:
        files = {name: archive.read(name) for name in archive.namelist() if name != "manifest.json"}
    for name in [name for name in files if name.startswith("rows/")]:
        files[name] = sorted(json.dumps(json.loads(line), sort_keys=True) for line in files[name].splitlines())
    return files


def rows(backup, label):
    with ZipFile(backup) as archive:
        names, *values = map(json.loads, archive.read(f"rows/{label}.jsonl").splitlines())
    return [dict(zip(names, row, strict=True)) for row in values]


def rewritten(backup, changes):
    """A copy in which each named member's text has gone through a function."""
    copy = backup.with_name("rewritten.zip")
    with ZipFile(backup) as source, ZipFile(copy, "w") as target:
        for name in source.namelist():
            data = source.read(name)
            target.writestr(name, changes[name](data.decode()) if name in changes else data)
    return copy
