import json

import pytest

from games.core.languages import speaking
from games.core.refusals import Code, Refusal
from games.engine import entities, state
from games.engine.callers import Caller, Viewer
from games.engine.registry import game_for
from games.engine.view.table import view
from games.engine.write.transaction import Actor, run, writing
from games.features.campaigns.commands.duplicating import duplicate_campaign
from games.features.character_offers import commands as offers
from games.features.character_offers.character_sets import character_set
from games.features.character_offers.commands import OfferCode
from games.features.character_offers.view import CharacterOffer
from games.features.pictures.picture_access import may_fetch
from games.features.sessions.commands import start_session
from games.features.shelf.commands import ShelfCode
from games.features.shelf.exchange import character_file as files
from games.models import Character, CharacterKind, Role, Seat, ServerPolicy
from games.rulesets.beyond.commands import attempts, tropes
from games.rulesets.beyond.rules.codes import BeyondCode
from games.rulesets.tourists.commands import aspects, drawing, framing
from games.rulesets.tourists.entities import Aspect
from games.rulesets.tourists.rules.codes import TouristCode
from tests.exchange.archives import exported, imported, rows_of, with_rows
from tests.harness.character_files import as_file, beyond_document, tourists_document
from tests.harness.races import race


def take_first(table, player):
    table.gm.do(offers.offer_character_set)
    return player.do(offers.take_character, character_offer_id=player.sees(CharacterOffer)[0].id)


def shelve(sitter, document):
    found = files.read(as_file(document))
    return files.add_to_shelf(sitter.person.user, found, found.encode_portraits()).id


def offers_for(seat):
    seen = view(state.load(seat.campaign_id), Viewer.at(seat)).values()
    return [(it.name, it.summary_lines, it.taken) for it in seen if isinstance(it, CharacterOffer)]


@pytest.mark.parametrize("ruleset", ["TOURISTS", "BEYOND"])
def test_each_game_has_six_finished_characters_in_both_languages(ruleset):
    game = game_for(ruleset)
    english, french = character_set(game, "en"), character_set(game, "fr")
    assert len(english) == 6
    for one, other in zip(english, french, strict=True):
        assert (one.set_key, one.sheet.get("attributes")) == (other.set_key, other.sheet.get("attributes"))
        assert one.pitch != other.pitch
    for offer in (*english, *french):
        assert game.preview_sheet(CharacterKind.PC, offer.sheet)
        assert game.as_ready_made(CharacterKind.PC, offer.sheet)
        assert all(files.clean_text(game.sheet_fields, *text) for text in offer.texts.items())
    assert [offer.name for offer in character_set(game, "de")] == [offer.name for offer in english]


def test_the_set_is_offered_in_the_language_of_the_gm(open_table):
    table = open_table("TOURISTS")
    with speaking("fr"):
        run(offers.offer_character_set, Actor(Caller(table.gm.person.user.id), table.id))
    assert offers_for(Seat.objects.get(pk=table.ann.id))[0][0] == "Nell Demain"


def test_a_taken_character_is_the_players_own_and_is_not_offered_again(any_table):
    gm, ann, ben = any_table.gm, any_table.ann, any_table.ben
    pc = take_first(any_table, ann)
    taken = gm.the(CharacterOffer, taken=True)
    assert (ann[pc].seat_id, Character.objects.get(pk=pc).owner) == (ann.id, ann.person.user)
    assert len(ben.sees(CharacterOffer)) == 5
    assert any_table.join("Sam", Role.SPECTATOR).sees(CharacterOffer) == []
    assert ben.refused(offers.take_character, character_offer_id=taken.id) is OfferCode.OFFER_TAKEN
    assert gm.refused(offers.offer_character_set) is OfferCode.SET_ALREADY_OFFERED

    gm.do(offers.remove_character_offer, character_offer_id=taken.id)
    assert ann[pc].name == taken.name
    gm.do(offers.offer_character_set)
    assert len(ben.sees(CharacterOffer)) == 6


@pytest.mark.django_db(transaction=True)
def test_of_two_who_take_the_same_character_at_once_one_gets_it_and_the_other_is_told(table):
    table.gm.do(offers.offer_character_set)
    wanted = table.ann.sees(CharacterOffer)[0].id
    actors = [Actor(Caller(player.person.user.id), table.id) for player in (table.ann, table.ben)]
    answers = race(
        *[lambda actor=actor: run(offers.take_character, actor, character_offer_id=wanted) for actor in actors]
    )
    assert answers.count(OfferCode.OFFER_TAKEN) == Character.objects.count() == 1


def test_tropes_can_be_reworded_through_the_first_session_until_the_first_roll(open_table):
    table = open_table("BEYOND")
    ann, pc = table.ann, take_first(table, table.ann)
    table.gm.do(start_session)
    assert ann[f"sheet:{pc}"].hero_points == 1
    ann.do(tropes.write_trope, character_id=pc, position=0, text="Mine now")
    ann.do(attempts.present_roll, character_id=pc, attempt="Leap", lock_tropes=True)
    assert ann.refused(tropes.write_trope, character_id=pc, position=0, text="Again") is BeyondCode.TROPES_LOCKED
    assert not ann[f"sheet:{pc}"].untried


def test_aspects_can_be_reworded_in_a_session_until_the_first_challenge(open_table):
    table = open_table("TOURISTS")
    gm, ann = table.gm, table.ann
    gm.do(start_session)
    pc = take_first(table, ann)
    first, second, *_ = ann.sees(Aspect, holder_id=pc)
    for aspect in (first, second, first):
        ann.do(aspects.reword_aspect, aspect_id=aspect.id, text=f"{ann[aspect.id].text}!")
    assert gm.refused(aspects.reword_aspect, aspect_id=first.id, text="No") is TouristCode.ASPECT_NOT_YOURS
    challenge = gm.do(framing.start_challenge, character_id=pc, terms={"attribute": "ROCK", "rank": 1})
    gm.do(drawing.deal_challenge, challenge_id=challenge)
    assert ann.refused(aspects.reword_aspect, aspect_id=first.id, text="Late") is TouristCode.ONLY_BETWEEN_SESSIONS


def test_the_gms_own_arrives_unlocked_with_its_texts_portrait_and_minions(open_table):
    table = open_table("BEYOND")
    gm, ann, document = table.gm, table.ann, beyond_document()
    original = Character.objects.get(pk=shelve(gm, document))
    before = files.write(original)
    offer = gm.do(offers.offer_character, character_id=original.id, pitch="A ferry’s child")
    assert (ann[offer].pitch, ann[offer].summary_lines[-2]) == ("A ferry’s child", "Minions: Moth")
    assert may_fetch(Caller(ann.person.user.id), original.portrait)

    pc = ann.do(offers.take_character, character_offer_id=offer)
    copy = json.loads(files.write(Character.objects.get(pk=pc)))
    assert copy["sheet"] == {**document["sheet"], "locked": False, "earnedTropes": []}
    assert (copy["texts"], copy["portrait"]) == (document["texts"], json.loads(before)["portrait"])
    assert ann.the(entities.Character, name="Moth").master_id == pc
    assert files.write(original) == before


def test_what_cannot_be_offered(open_table, monkeypatch):
    table = open_table("TOURISTS")
    gm, document = table.gm, tourists_document()
    finished = shelve(gm, document)
    for character, code in (
        (shelve(gm, {**document, "sheet": {}}), OfferCode.OFFER_UNFINISHED),
        (shelve(gm, beyond_document()), ShelfCode.MADE_FOR_ANOTHER_GAME),
        (shelve(table.ann, document), ShelfCode.NOT_ON_YOUR_SHELF),
    ):
        assert gm.refused(offers.offer_character, character_id=character) is code
    monkeypatch.setattr(offers, "OFFERS", 6)
    gm.do(offers.offer_character, character_id=finished)
    assert gm.refused(offers.offer_character_set) is Code.LIMIT_REACHED
    monkeypatch.setattr(offers, "MOST_KILOBYTES", 0)
    assert gm.refused(offers.offer_character, character_id=finished) is OfferCode.OFFER_TOO_LARGE


def test_offers_travel_in_archives_and_duplicates(open_table):
    table = open_table("BEYOND")
    ServerPolicy.objects.update_or_create(pk=ServerPolicy.current().pk, defaults={"anyone_may_create": True})
    take_first(table, table.ann)
    table.gm.do(offers.offer_character, character_id=shelve(table.gm, beyond_document()))
    gm = Seat.objects.get(pk=table.gm.id)
    offered, archive = offers_for(gm), exported(table.id, gm)

    assert offers_for(imported(archive).gm) == offered
    with writing(table.id, lambda _: gm) as move:
        copy = duplicate_campaign(move, "Again")
    assert offers_for(copy) == [(name, lines, False) for name, lines, _ in offered]

    damaged = [{**row, "sheet": {"style": "ODD"}} for row in rows_of(archive, "games.characteroffer")]
    with pytest.raises(Refusal):
        imported(with_rows(archive, "games.characteroffer", damaged))
