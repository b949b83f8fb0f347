"""Each reader gets their own language from the real server, although a table's work is shared."""

from tests.live import Client, mutation

FRENCH = {"Accept-Language": "fr-FR,fr;q=0.9"}
FOLLOW = """subscription($id: ID!) { tableChanged(campaignId: $id) {
  log { text } upserts { ... on Table { options { label } } }
} }"""


def labels_in(frame):
    return [option["label"] for entity in frame["upserts"] for option in entity.get("options", ())]


def test_two_spectators_who_would_share_a_view_and_a_frame_each_get_their_own_language(server):
    campaign_id, _ = server.campaign()
    gm = server.owner
    code = gm.move("createInvite", "invite { code }", campaignId=campaign_id, role="SPECTATOR")["invite"]["code"]
    # The French socket comes first, so that the table's hub starts from its task.
    with server.guest(code, "Luc").socket(payload=FRENCH) as luc, server.guest(code, "Ann").socket() as ann:
        french = luc.subscribe(FOLLOW, id=campaign_id)
        snapshot = luc.next(french)
        assert snapshot["log"][0]["text"] == "Gail a ouvert la table."
        assert "Montrer les chances" in labels_in(snapshot)
        english = ann.subscribe(FOLLOW, id=campaign_id)
        snapshot = ann.next(english)
        assert snapshot["log"][0]["text"] == "Gail opened the table."
        assert "Show the odds" in labels_in(snapshot)

        gm.move("setOption", campaignId=campaign_id, key="keepSleeves", enabled=True)
        hers, his = ann.next(english), luc.next(french)
        assert hers["log"] == [{"text": "Gail turned on the Option Keep Sleeves between sessions."}]
        assert his["log"] == [{"text": "Gail a activé l’Option Garder les Manches entre les séances."}]
        assert "Show the odds" in labels_in(hers)
        assert "Montrer les chances" in labels_in(his)

        refused = luc.subscribe(mutation("startSession"), input={"campaignId": campaign_id})
        assert luc.next(refused)["errors"] == [{"code": "GM_ONLY", "message": "Seul le MJ peut faire cela."}]


def test_an_oracles_answer_is_in_the_language_of_its_reader_not_of_whoever_asked(server):
    campaign_id, _ = server.campaign()
    gm = server.owner
    french = FRENCH | {"X-CSRFToken": gm.http.cookies["csrftoken"]}
    asked = gm.post(
        mutation("askOracle", "log { parts { kind text } }"), {"input": {"campaignId": campaign_id}}, french
    )
    in_french = asked.json()["data"]["payload"]["log"][0]["parts"]
    latest = "query($id: ID!) { campaign(id: $id) { log(last: 1) { nodes { parts { kind text } } } } }"
    in_english = gm.query(latest, id=campaign_id)["campaign"]["log"]["nodes"][0]["parts"]

    for parts, headers in ((in_french, french), (in_english, None)):
        deck = gm.post("{ standardDeck { title } }", headers=headers).json()["data"]["standardDeck"]
        assert {"title": next(part["text"] for part in parts if part["kind"] == "QUOTE")} in deck
    assert in_french[-1] != in_english[-1]


def test_pages_downloads_and_uploads_follow_the_browser_unless_the_app_has_a_choice(server):
    campaign_id, code = server.campaign()
    gm, at = server.owner, {"campaignId": campaign_id}
    story = gm.http.get("/files/story.html", params=at, headers=FRENCH).text
    assert '<html lang="fr">' in story
    assert "a ouvert la table" in story
    scenes = gm.http.get("/admin/games/scene/", params={"campaign": campaign_id}, headers=FRENCH).text
    assert "Nouvelle scène" in scenes
    upload = gm.http.post(
        "/pictures/", params=at, content=b"text", headers=FRENCH | {"X-CSRFToken": gm.http.cookies["csrftoken"]}
    )
    assert upload.json()["errors"][0]["message"].startswith("Ce fichier n’est pas une image")

    layla = server.guest(code, "ليلى")
    assert "\u2068ليلى\u2069 sat down to play" in layla.http.get("/files/story.md", params=at).text
    layla.http.cookies.set("ndt_language", "fr")
    assert "a pris place" in layla.http.get("/files/story.md", params=at, headers={"Accept-Language": "en"}).text


def test_a_ready_made_campaign_opens_in_french(server):
    opening = mutation("openReadyMadeCampaign", "campaign { seat { name } }")
    answer = Client(server).post(opening, {"input": {"ruleset": "TOURISTS"}}, FRENCH).json()
    assert answer["data"]["payload"] == {"errors": [], "campaign": {"seat": {"name": "Le MJ"}}}
