"""Who may use each root field, and each mutation that is not a command. test_guards.py holds the schema to this."""

STRANGER, OUTSIDER, SPECTATOR, PLAYER, GM = "stranger", "outsider", "spectator", "player", "GM"
READING_TOKEN, PLAYING_TOKEN = "the GM's reading token", "the GM's playing token"

GM_ALONE = {GM}
TOKENS = {READING_TOKEN, PLAYING_TOKEN}
SEATED_PEOPLE = {SPECTATOR, PLAYER, GM}
SIGNED_IN = SEATED_PEOPLE | {OUTSIDER}
PEOPLE = SIGNED_IN | {STRANGER}
ANYONE = PEOPLE | TOKENS

# Who gets an answer that is neither an error nor empty. The GM owns the server, and alone has API tokens.
QUERIES = {
    **dict.fromkeys(("server", "errorCodes", "qrCode", "invitePreview", "linkPreview", "campaignExists"), ANYONE),
    **dict.fromkeys(("standardDeck", "addableCards", "attributeLadder", "suitRules"), ANYONE),
    **dict.fromkeys(("reckonChallenge", "nextDrawOdds", "challengeOdds", "rollOdds"), ANYONE),
    "me": SIGNED_IN,
    "campaign": SEATED_PEOPLE | TOKENS,
    "currentApiToken": TOKENS,
    "apiTokens": GM_ALONE,
    "webhooks": GM_ALONE,
}

# Who succeeds, given valid input.
MUTATIONS = {
    **dict.fromkeys(("joinCampaign", "joinCampaignWithApiToken", "openReadyMadeCampaign"), PEOPLE),
    **dict.fromkeys(("redeemLink", "signIn", "signOut"), PEOPLE),
    **dict.fromkeys(("setPassword", "createDeviceLink", "discardKeptNotes"), SIGNED_IN),
    **dict.fromkeys(("createCampaign", "setServerPolicy", "createSeatLink", "createEmbedLink"), GM_ALONE),
    **dict.fromkeys(("revokeApiToken", "removeFromShelf"), GM_ALONE),
    "createApiToken": SEATED_PEOPLE,
    "markRead": SEATED_PEOPLE | {PLAYING_TOKEN},
    "pingMap": {GM, PLAYER, PLAYING_TOKEN},
    "dragToken": {GM, PLAYING_TOKEN},
}

# Each of these is for those with a seat at its `campaignId`.
SUBSCRIPTIONS = {"tableChanged", "tableEvents", "tableSignalled"}

# The commands that someone can make with the very input that another seat was about to send.
OPEN_TO_SPECTATORS = {
    "say",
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
}
