"""The player is in the browser, and the GM uses the API. Cards and dice are real, so each step holds for any."""

from selenium.webdriver.common.keys import Keys

from tests.live import until
from tests.phones.browsers import WIDTH


class Gm:
    def __init__(self, server, ruleset):
        self.client = server.owner
        self.campaign_id, code = server.campaign(ruleset)
        self.invite = f"{server.url}/#/join/{code}"
        self.move("offerCharacterSet")
        self.move("startSession")

    def move(self, name, **given):
        self.client.move(name, campaignId=self.campaign_id, **given)

    def sees(self, kind, fields=""):
        """Waits for the table to have one of that kind."""
        query = f"query($id: ID!) {{ campaign(id: $id) {{ entities {{ ... on {kind} {{ id {fields} }} }} }} }}"
        return until(
            lambda: next(filter(None, self.client.query(query, id=self.campaign_id)["campaign"]["entities"]), None),
            kind,
        )


def sit_down(phone, gm, character):
    phone.open(gm.invite)
    phone.find("input").send_keys("Ada", Keys.ENTER)
    phone.press(f"Take {character}")
    assert phone.width == WIDTH


def chat_and_come_back(phone, logged):
    phone.press("Log", "nav button")
    phone.find("[data-pane=log] textarea").send_keys("Well played", Keys.ENTER)
    phone.find("[role=log] li", "Well played")
    assert phone.faults == []
    phone.open(phone.driver.current_url)
    phone.press("Log", "nav button")
    phone.find("[role=log] li", logged)
    phone.press("Stage", "nav button")


def test_tourists(server, phone):
    gm = Gm(server, "TOURISTS")
    sit_down(phone, gm, "Nell Tomorrow")

    phone.press("", "[aria-label^='Sleeve of'] [data-card]")
    phone.press("Knows a short cut through last week")
    phone.press("Nell Tomorrow", "[data-step=target] button")
    phone.find("[role=dialog] textarea").send_keys("we are early")
    phone.submit("Play the Compel")

    phone.press("Challenge", "[data-move=startChallenge]")
    phone.press("Unknown", "[role=dialog] label")
    phone.submit("State the terms")
    challenge = gm.sees("Challenge")["id"]
    gm.move("reviseChallenge", challengeId=challenge, terms={"rank": 2})
    gm.move("dealChallenge", challengeId=challenge)
    phone.press("", "[data-move=drawCard]")
    until(lambda: gm.sees("Challenge", "challengeState")["challengeState"] != "DEALT", "the draw")
    # Drawing the Excuse has stopped it already.
    if gm.sees("Challenge", "challengeState")["challengeState"] == "DRAWING":
        phone.press("Stop")
        until(lambda: gm.sees("Challenge", "challengeState")["challengeState"] == "STOPPED", "the stop")
    gm.move("settleChallenge", challengeId=challenge, revision=gm.sees("Challenge", "revision")["revision"])
    phone.find("button", "Narrate")
    chat_and_come_back(phone, "we are early")


def test_beyond(server, phone):
    gm = Gm(server, "BEYOND")
    sit_down(phone, gm, "Ilse Marrow")

    phone.press("Attempt")
    phone.find("[role=dialog] input").send_keys("Hold the bridge")
    phone.press("Twenty years with a spear", "[role=dialog] label")
    phone.submit("Present to the GM")
    gm.move("agreeToRoll", rollId=gm.sees("Roll")["id"], targetNumber=2)
    phone.press("Throw")
    die = until(lambda: gm.sees("Roll", "dice { value }")["dice"], "the throw")[0]["value"]
    if die not in (1, 20):
        phone.press(f"Keep the {die}")
    verdict = {1: "CRITICAL_FAILURE", 20: "CRITICAL_SUCCESS"}.get(die, "SUCCESS")
    phone.find(f"[data-verdict={verdict}]")

    phone.press("Party", "nav button")
    phone.press("Mark a bruise", "[data-pane=party] button")
    until(lambda: gm.sees("Health", "bruises")["bruises"] == 1, "the bruise")
    chat_and_come_back(phone, "Hold the bridge")
