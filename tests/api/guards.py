"""Who may use each root field, and each mutation that is not a command. test_guards.py holds the schema to this."""

STRANGER, OUTSIDER, SPECTATOR, PLAYER, GM = "stranger", "outsider", "spectator", "player", "GM"
READING_TOKEN, PLAYING_TOKEN = "the GM's reading token", "the GM's playing token"

GM_ALONE = {GM}
TOKENS = {READING_TOKEN, PLAYING_TOKEN}
SEATED_PEOPLE = {SPECTATOR, PLAYER, GM}
SIGNED_IN = SEATED_PEOPLE | {OUTSIDER}
PEOPLE = SIGNED_IN | {STRANGER}
ANYONE = PEOPLE | TOKENS


def _part(*kinds):
    return lambda it, other: other["__typename"] in kinds and other["characterId"] == it["id"]


def _named_by(field):
    return lambda it, other: other["id"] == it[field]


# Who gets an answer that is neither an error nor empty. The GM owns the server, and alone has API tokens.
QUERIES = {
    **dict.fromkeys(("server", "errorCodes", "qrCode", "invitePreview", "linkPreview", "campaignExists"), ANYONE),
    **dict.fromkeys(("standardDeck", "addableCards", "attributeLadder", "suitRules", "builtInSpreads"), ANYONE),
    **dict.fromkeys(("reckonChallenge", "nextDrawOdds", "challengeOdds", "rollOdds"), ANYONE),
    "mutationGroups": ANYONE,
    "me": SIGNED_IN,
    "campaign": SEATED_PEOPLE | TOKENS,
    "currentApiToken": TOKENS,
    "apiTokens": GM_ALONE,
    "webhooks": GM_ALONE,
    "notificationSettings": SEATED_PEOPLE,
}

# Who succeeds, given valid input.
MUTATIONS = {
    **dict.fromkeys(("joinCampaign", "joinCampaignWithApiToken", "openReadyMadeCampaign"), PEOPLE),
    **dict.fromkeys(("startGuidedScene", "redeemLink", "redeemConnectCode", "signIn", "signOut"), PEOPLE),
    **dict.fromkeys(("setPassword", "createDeviceLink", "discardKeptNotes"), SIGNED_IN),
    "requestSeat": PEOPLE,
    "withdrawSeatRequest": SIGNED_IN,
    **dict.fromkeys(("createCampaign", "setServerPolicy", "createSeatLink", "createEmbedLink"), GM_ALONE),
    **dict.fromkeys(("revokeApiToken", "removeFromShelf"), GM_ALONE),
    **dict.fromkeys(("createApiToken", "createConnectCode"), SEATED_PEOPLE),
    "revokeCurrentApiToken": {PLAYING_TOKEN},
    **dict.fromkeys(("subscribeToPush", "unsubscribeFromPush", "reportAtTable", "setDiscordPing"), SEATED_PEOPLE),
    "markRead": SEATED_PEOPLE | {PLAYING_TOKEN},
    "pingMap": {GM, PLAYER, PLAYING_TOKEN},
    "dragToken": {GM, PLAYING_TOKEN},
}

# Each of these is for those with a seat at its `campaignId`.
SUBSCRIPTIONS = {"tableChanged", "tableEvents", "tableSignalled", "myCharactersChanged"}

# What each link between entities may give: exactly those of the seat's own entities that are joined to it like this.
JOINS = {
    "aspects": lambda it, other: other["__typename"] == "Aspect" and other["holderId"] == it["id"],
    "challenges": _part("Challenge"),
    "character": _named_by("characterId"),
    "compels": lambda it, other: any(target["holderId"] == it["id"] for target in other.get("compelTargets", ())),
    "health": _part("Health"),
    "master": _named_by("masterId"),
    "minions": lambda it, other: other.get("masterId") == it["id"],
    "rolls": _part("Roll"),
    "seat": _named_by("seatId"),
    "sheet": _part("TouristSheet", "BeyondSheet"),
    "sheetLists": _part("SheetList"),
    "sleeve": _part("Sleeve"),
    "subject": _named_by("subjectId"),
}
# links.py compares these with the fields of Campaign that give the same. A cache key is made of ids that the seat has.
CARD_LINKS = ("face", "pictureUrl", "reading", "title")
OTHER_LINKS = {"cacheKey", "legalMoves", "sheetTexts"}

# The commands that someone can make with the very input that another seat was about to send.
OPEN_TO_SPECTATORS = {
    "say",
    "emote",
    "whisper",
    "roll_dice",
    "rename_seat",
    "leave_campaign",
    "pause_table",
    "flag_moment",
    "add_boundary",
}
OPEN_TO_OTHER_PLAYERS = OPEN_TO_SPECTATORS | {
    "create_character",
    "create_note",
    "draw_on_map",
    "ask_oracle",
    "ask_oracle_deck",
    "spend_aspect_cards",
    "take_character",
}
