"""Fills a GM's binder through the API."""

import io

from PIL import Image


def upload(person, colour="teal", size=(320, 120)):
    Image.new("RGB", size, colour).save(file := io.BytesIO(), "PNG")
    token = next(cookie["value"] for cookie in person.context.cookies() if cookie["name"] == "csrftoken")
    address = f"pictures/?campaignId={person.campaign_id}"
    answer = person.context.request.post(address, data=file.getvalue(), headers={"X-CSRFToken": token}).json()
    return answer["picture"]["id"]


def make_npc(gm, ruleset, name, truth, **given):
    """`truth` is an Aspect or a trope."""
    if ruleset == "TOURISTS":
        made = gm.move("createTouristNpc", "character { id }", name=name, aspects=[truth], **given)
    else:
        made = gm.move("createBeyondNpcs", "character { id }", name=name, sheetStyle="MINION", tropes=[truth], **given)
    return made["character"]["id"]


def prepare_scene(gm, name, group, notes, **given):
    scene = gm.move("prepareScene", "scene { id }", name=name, group=group, **given)["scene"]["id"]
    gm.move("beginGmNotes", subjectId=scene, text=notes)
    return scene


def add_handout(gm, scene, title, text):
    note = gm.move("createNote", "note { id }", title=title, text=text)["note"]["id"]
    gm.move("addToScene", sceneId=scene, itemIds=[note])
    return note
