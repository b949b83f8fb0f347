from typing import Any

import polib
from django.core.management import BaseCommand, CommandParser

from games.core.languages import CATALOGUES, FOLDER
from games.management.messages import messages


class Command(BaseCommand):
    help = "Bring each language's catalogue up to date with the source. New messages get an empty translation."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("new", nargs="*", metavar="LANGUAGE", help="Start a catalogue, as in `de`.")

    def handle(self, *args: Any, **options: Any) -> None:
        wanted = messages()
        for language in sorted({*CATALOGUES, *options["new"]}):
            path = FOLDER / f"{language}.po"
            old = polib.pofile(str(path)) if path.exists() else polib.POFile()
            known = {(entry.msgid, entry.msgid_plural): entry for entry in old}
            # No wrapping and no line numbers, so that a change to one message changes only its own lines.
            new = polib.POFile(wrapwidth=0)
            new.header, new.metadata = old.header, old.metadata or _metadata(language)
            for text, plural in wanted:
                forms = {0: "", 1: ""} if plural else {}
                new.append(
                    known.get((text, plural)) or polib.POEntry(msgid=text, msgid_plural=plural, msgstr_plural=forms)
                )
            new.save(str(path), newline="\n")
            self.stdout.write(f"{path}: {len(new.untranslated_entries())} of {len(new)} to translate")


def _metadata(language: str) -> dict[str, str]:
    return {
        "Language": language,
        "Content-Type": "text/plain; charset=UTF-8",
        "Plural-Forms": "nplurals=2; plural=(n != 1);",
    }
