"""What a sheet used to say, kept so that its owner can go back to it."""

from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from games.models import Character, EarlierText, SheetText

KEPT_FOR_A_FIELD = 50
A_BREAK = timedelta(minutes=5)
A_LARGE_CUT = 20


def worth_keeping(row: SheetText, text: str) -> bool:
    """Text is saved as it is typed, so a version is kept only after a break or before a large cut."""
    start = _common_start(row.text, text)
    end = _common_start(row.text[start:][::-1], text[start:][::-1])
    cut = len(row.text) - start - end
    return cut >= min(A_LARGE_CUT, len(row.text) / 2) or timezone.now() - row.written_at >= A_BREAK


def _common_start(one: str, other: str) -> int:
    differing = (index for index, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differing, min(len(one), len(other)))


def earlier_texts(character: Character, field: str) -> QuerySet[EarlierText]:
    """A text's earlier versions, newest first. Whoever takes over a seat gets none of the former holder's."""
    return character.earlier_texts.filter(field=field, owner_id=character.owner_id).order_by("-seq")


def keep_earlier(character: Character, field: str, former: str, text: str) -> None:
    if former.strip() and former != text:
        EarlierText.objects.create(character=character, owner_id=character.owner_id, field=field, text=former)
        oldest = earlier_texts(character, field).values("pk")[KEPT_FOR_A_FIELD:]
        EarlierText.objects.filter(pk__in=oldest).delete()


def forget_earlier(character: Character, field: str) -> None:
    character.earlier_texts.filter(field=field).delete()
