from games.features.chat.commands import dice
from games.features.notes import commands as notes
from tests.harness.notes import written
from tests.harness.pictures import uploaded

RULESET = "BEYOND"


def play(table, chance):
    gm, ann = table.gm, table.ann
    letter = written(gm, "A letter", seat_ids=[ann.id])
    gm.do(notes.write_note, note_id=letter, text=f"![The seal](pictures/{uploaded(gm)}/full)", revision=0)
    gm.do(notes.rename_note, note_id=letter, title="The clerk’s letter")
    ledger = written(ann, "Our debts", everyone=True)
    ann.do(notes.write_note, note_id=ledger, text="- [[The clerk’s letter|The ferry]]", revision=0)
    gm.do(notes.take_down_note, note_id=ledger)
    ann.do(notes.delete_note, note_id=ledger)
    ann.do(dice.roll_dice, text="4d6kh3-1 for the weather")
