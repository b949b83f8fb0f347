"""Decks from spreadsheets, and back."""

import csv
import io
import random

import openpyxl
import pytest

from games.core.refusals import Refusal
from games.engine.callers import Caller
from games.engine.write.transaction import Actor
from games.exchange import spreadsheets
from games.rulesets.tourists import entities
from games.rulesets.tourists.commands import deck, oracle_decks
from games.rulesets.tourists.exchange import deck_export
from games.rulesets.tourists.exchange.deck_import import DeckFile, match_sheet
from games.rulesets.tourists.models import OwnFace
from tests.exchange.archives import packed, unpacked
from tests.harness.pictures import picture_file

OURS = [
    ["suit", "figure", "triumph", "title", "upright", "reversed"],
    ["Rock", "Ruler", "", "Le Maître", "Stand firm; say “no”, twice.", "First line\nsecond line"],
    ["", "", "VII", "Seven", "Go on", "Go back"],
    ["", "", "Excuse", "Pardon", "Slip away", "Be caught"],
]
READ = [
    ("rock-ruler", "Le Maître", "Stand firm; say “no”, twice.", "First line\nsecond line"),
    ("triumph-7", "Seven", "Go on", "Go back"),
    ("excuse", "Pardon", "Slip away", "Be caught"),
]
OTHER = [
    ["The Kettle", "Patience, warmth, company", "A scalding temper"],
    ["The Key", "A way in, at last", "Locked out again"],
]


def as_csv(rows, encoding="utf-8", **dialect):
    csv.writer(text := io.StringIO(), **dialect).writerows(rows)
    return text.getvalue().encode(encoding)


def as_workbook(rows):
    spreadsheets.write_workbook(rows, file := io.BytesIO())
    return file.getvalue()


def opened(data, uses=None, has_header=None):
    return DeckFile("Extra", *match_sheet(io.BytesIO(data), uses, has_header))


def cards_in(data, **corrections):
    return [(c.card and c.card.key, c.title, c.upright, c.reversed) for c in opened(data, **corrections).sheet.cards]


def refusal_of(data):
    with pytest.raises(Refusal) as refused:
        opened(data)
    return refused.value


def bring(table, data):
    opened(data).import_as(Actor(Caller(table.gm.person.user.id), table.id))
    table.catch_up()


SAVED = {
    "plain": as_csv(OURS),
    "semicolons in Windows-1252": as_csv(OURS, "cp1252", delimiter=";"),
    "tabs in UTF-16": as_csv(OURS, "utf-16", delimiter="\t"),
    "UTF-16 with no mark": as_csv(OURS, "utf-16-be"),
    "a mark, and all quoted": as_csv(OURS, "utf-8-sig", quoting=csv.QUOTE_ALL),
    "old Mac line ends": as_csv(OURS).replace(b"\r\n", b"\r"),
    "Excel's sep line": b"sep=;\r\n" + as_csv(OURS, delimiter=";"),
    "a title and empty rows": as_csv([["Our deck"], [], OURS[0], [""] * 6, *OURS[1:], [], []]),
    "other order and case": as_csv([[cell.upper() for cell in OURS[0][::-1]], *(row[::-1] for row in OURS[1:])]),
    "an empty first column": as_csv([["", *row] for row in OURS]),
    "an Arabic numeral": as_csv(OURS).replace(b"VII", b"7"),
    "in a Markdown fence": b"```csv\n" + as_csv(OURS) + b"```\n",
    "a workbook": as_workbook(OURS),
    "in a zip": packed({"cards/deck.csv": as_csv(OURS)}),
}


@pytest.mark.parametrize("saved", SAVED)
def test_a_sheet_gives_the_same_cards_however_it_was_saved(saved):
    assert cards_in(SAVED[saved]) == READ


@pytest.mark.parametrize(
    "rows",
    [
        OTHER,
        [["My cards"], *OTHER],
        [[str(number), *row] for number, row in enumerate(OTHER)],
        [["Card", "Upright Meaning", "Reversed Meaning"], *OTHER],
        [["Suit", "Name", "meaning_up", "meaning_rev"], *(["Cups", *row] for row in OTHER)],
        [["name", "direction", "text"], *([row[0], str(way), row[1 + way]] for row in OTHER for way in (0, 1))],
        [[row[0], way, row[index]] for row in OTHER for index, way in ((2, "Reversed"), (1, "Upright"))],
    ],
)
def test_a_sheet_of_other_cards_becomes_a_deck_for_the_oracle_and_keeps_its_first_card(rows):
    assert cards_in(as_csv(rows)) == [(None, *row) for row in OTHER]


THINGS = ["A bell with no tower", "A lantern, still warm", "Footprints that stop", "Art"]


@pytest.mark.parametrize(
    "text",
    [
        "{}\n{}\n{}\n{}",
        "Name\n{}\n{}\n{}\n{}",
        "# Exported: today\nOn the road:\n{}\n{}\n{}\n{}",
        "{}\n{}\t\n{}\n{}",
        "- {}\n- {}\n- {}\n- {}",
        "1. {}\n2. {}\n3. {}\n4. {}",
        "d6 Thing\n1–2 {}\n3–4 {}\n5 {}\n6 {}",
        "Things on the road\n1-2: {}\n3-4: {}\n5: {}\n6+: {}",
        "01-25\t{}\n26-50\t{}\n51-75\t{}\n76-00\t{}",
        "Roll;Result\n2-Jan;{}\n4-Mar;{}\n5;{}\n6;{}",
        "| d6 | Thing |\n|---|:---|\n| 1-2 | {} |\n| 3-4 | {} |\n| 5 | {} |\n| 6 | {} |",
    ],
)
def test_a_list_or_a_die_table_from_a_book_gives_a_card_for_each_line(text):
    assert cards_in(text.format(*THINGS).encode()) == [(None, thing, "", "") for thing in THINGS]


@pytest.mark.parametrize(
    ("encoding", "row"),
    [
        ("cp1252", ["The Ferry", "It’s a crossing – go", "Don’t"]),
        ("cp1252", ["Schlüssel", "Die Tür öffnet sich", "Straße zu"]),
        ("cp1250", ["Latarnia", "Droga jest łatwa", "Światło gaśnie"]),
        ("cp932", ["灯台", "道が見える", "光が消える"]),
        ("gbk", ["灯塔", "道路清晰可见", "灯光熄灭了"]),
    ],
)
def test_a_sheet_in_an_older_encoding_is_read_right(encoding, row):
    assert cards_in(as_csv([["title", "upright", "reversed"], row], encoding, delimiter=";")) == [(None, *row)]


def test_neither_web_addresses_nor_a_column_that_repeats_itself_are_taken_for_a_cards_words():
    rows = [[f"https://a.example/{n}", f"https://a.example/{n}.png", f"Card {n}", f"What {n} means"] for n in range(3)]
    assert cards_in(as_csv(rows)) == [(None, row[2], row[3], "") for row in rows]
    rows = [["new", "The Ferry"], ["old", "The Lantern"], ["old", "The Key"]]
    assert [title for _, title, *_ in cards_in(as_csv(rows))] == [row[1] for row in rows]


def test_cards_above_the_first_one_with_a_meaning_are_still_cards():
    rows = [["The Ferry", ""], ["The Lantern", "The way is plain to see"], ["The Key", ""]]
    assert cards_in(as_workbook(rows)) == [(None, *row, "") for row in rows]


def test_a_first_card_with_no_number_is_still_a_card():
    rows = [[number, f"Card {number}", f"What card {number} means"] for number in ("n/a", "1", "2", "3e0", "4")]
    assert [title for _, title, *_ in cards_in(as_csv(rows))] == [row[1] for row in rows]


def test_a_guess_is_said_and_the_gm_can_correct_it():
    data = as_csv([["Nimi", "Pysty", "Nurin"], *OTHER])
    assert "No header was recognised" in opened(data).notes()[0]
    corrected = cards_in(data, uses=["title", "reversed", "upright"], has_header=True)
    assert corrected[0] == (None, "The Kettle", "A scalding temper", "Patience, warmth, company")


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (as_csv([*OURS, ["Rokc", "Ruler"]]), "In row 5, the card: “Rokc Ruler” is no card"),
        (as_csv([*OURS, ["", "", "7"]]), "In row 5, the card: Triumph VII is in row 3 too"),
        (as_csv([*OURS, ["Rock", "Home", "", "x" * 81]]), "In row 5, title: This may be at most 80"),
        (as_csv(OURS).partition(b"second")[0], "ends inside a quoted cell"),
        (as_workbook(OURS)[:2000], "damaged"),
        (as_csv(OURS[:1]), "holds no cards"),
        (b"%PDF-1.7", "not a CSV"),
        (as_csv([["a", "b"]] * 5001), "at most"),
        (
            packed({"deck.csv": b"title,picture\nKey,key.png"}),
            "In row 2, picture: the zip holds no picture called key.png",
        ),
        (packed({"deck.csv": b"title,picture\nKey,key.png", "key.png": b"<svg/>"}), "In row 2, picture: An SVG"),
    ],
    ids=range(10),
)
def test_a_fault_is_named(data, said):
    assert said in str(refusal_of(data))


@pytest.mark.parametrize("write", [deck_export.write_csv, deck_export.write_workbook, deck_export.write_zip])
def test_a_deck_comes_back_unchanged_in_another_campaign(open_table, write):
    home, away = open_table("TOURISTS"), open_table("TOURISTS")
    home.gm.do(deck.add_card_to_deck, card_key="added-triumph-2", triumph=7)
    home.gm.do(deck.reword_card, card_key="excuse", title="=1+1", upright_reading="'-x", reversed_reading="@a\n+b")
    home.gm.do(deck.reword_card, card_key="added-triumph-2", title="007")
    write(home.id, file := io.BytesIO())
    bring(away, file.getvalue())
    faces = "deck { key triumph title uprightReading reversedReading edited }"
    assert away.gm.campaign(faces) == home.gm.campaign(faces)


def test_an_exported_cell_is_never_a_formula():
    rows = [["=1+1", "+a", "-b", "@c"]]
    spreadsheets.write_csv(rows, file := io.BytesIO())
    assert file.getvalue().decode("utf-8-sig") == "'=1+1,'+a,'-b,'@c\r\n"
    cells = openpyxl.load_workbook(io.BytesIO(as_workbook(rows))).worksheets[0][1]
    assert [(cell.value, cell.data_type) for cell in cells] == [(text, "s") for text in rows[0]]


def test_pictures_come_from_a_zip_and_go_out_in_one_and_web_addresses_are_left(open_table):
    table = open_table("TOURISTS")
    sheet = as_csv(
        [["suit", "figure", "picture"], ["Rock", "Ruler", "Ruler.PNG"], ["Rock", "Home", "https://a.example/b.png"]]
    )
    data = packed({"deck.csv": sheet, "art/ruler.png": picture_file()})
    assert "never fetched" in opened(data).notes()[0]
    bring(table, data)
    assert [face.key for face in OwnFace.objects.exclude(picture=None)] == ["rock-ruler"]
    deck_export.write_zip(table.id, file := io.BytesIO())
    assert sorted(unpacked(file.getvalue())) == ["deck.csv", "rock-ruler.webp"]


def test_the_oracle_draws_from_an_extra_deck_and_moves_no_card(open_table, chance):
    table = open_table("TOURISTS")
    bring(table, as_csv(OTHER))
    extra, before = table.ann.the(entities.OracleDeck), table.ann[entities.DECK_ID]
    chance.will_pick(lambda card: card.title == "The Key")
    chance.will_toss(True)
    table.ann.do(oracle_decks.ask_oracle_deck, oracle_deck_id=extra.id, question="Is it open?")
    assert (
        table.ben.story[-1] == "Ann asked the oracle, with Extra: “Is it open?”. The Key (reversed): Locked out again"
    )
    assert table.ann[entities.DECK_ID] == before


def test_a_mangled_sheet_is_read_or_refused_and_never_crashes():
    rng, outcomes = random.Random(1), set()
    for _ in range(600):
        data = bytearray(rng.choice([*SAVED.values(), as_csv(OTHER)]))
        for _ in range(rng.randint(1, 4)):
            at = rng.randrange(len(data) + 1)
            data[at : at + rng.choice((0, 1, 1, 30))] = rng.choice((b"", b'"', b",", b"\n", b"\t", rng.randbytes(1)))
        try:
            outcomes.add(bool(opened(bytes(data)).preview()))
        except Refusal:
            outcomes.add(False)
    assert outcomes == {True, False}
