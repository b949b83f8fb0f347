from games.commands.characters import create_character
from games.rulesets.coins.commands import CoinTally
from games.rulesets.coins.models import CoinSheet

from games.engine.entities import offer
from games.engine.game import Game


class Coins(Game):
    title = "Coins"

    def load(self, table):
        return list(CoinSheet.objects.filter(character_id__in=list(table.placements)))

    def show(self, table, sheets, viewer):
        for sheet in sheets:
            who = sheet.character_id
            moves = [offer("tossCoin")] if viewer.controls(table.placements[who]) else []
            yield CoinTally(id=f"tally:{who}", moves=moves, character_id=who, heads=sheet.heads)

    def character_created(self, move, placement):
        CoinSheet.objects.create(character=placement.character)

    def export_sheet(self, character):
        return {}

    def import_sheet(self, character, sheet):
        CoinSheet.objects.create(character=character)

    def preview_sheet(self, kind, sheet):
        return []

    def open_moves(self, move):
        return []

    def cancel_open_moves(self, move, placement):
        pass

    def furnish(self, gm, players):
        for number, player in enumerate(players, 1):
            create_character(player, name=f"Gambler {number}")


GAME = Coins()
