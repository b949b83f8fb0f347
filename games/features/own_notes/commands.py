"""Finding a person's own notes, and keeping copies of those that they are about to lose."""

from django.db import transaction
from django.db.models import QuerySet

from games.models import KeptNote, KeptNotePicture, Note, Seat


def written_by(user_id: str) -> QuerySet[Note]:
    """At the seats that they hold, and at those that they left or were removed from. The GM's go with the role."""
    return Note.objects.filter(seat__user_id=user_id, sealed=False)


def keep_for_authors(notes: QuerySet[Note]) -> None:
    """Give the holder of each note's seat a copy, unless the campaign is a ready-made one."""
    theirs = notes.filter(seat__isnull=False, sealed=False, campaign__expires_at=None)
    for note in theirs.select_related("seat", "campaign").prefetch_related("pictures").iterator(200):
        assert note.seat is not None
        kept = KeptNote.objects.create(
            owner_id=note.seat.user_id,
            campaign_id=note.campaign_id,
            note_id=note.id,
            campaign_name=note.campaign.name,
            title=note.title,
            text=note.text,
            created_at=note.created_at,
        )
        KeptNotePicture.objects.bulk_create(
            KeptNotePicture(note=kept, picture_id=held.picture_id) for held in note.pictures.all()
        )


def return_to_author(seat: Seat) -> None:
    """If the seat's new holder has held it before, what they wrote there is open to them again."""
    kept = KeptNote.objects.filter(owner_id=seat.user_id, campaign_id=seat.campaign_id)
    theirs = Note.objects.filter(seat=seat, pk__in=kept.values("note_id"))
    for note in list(theirs):
        # A note that was shown to the GM went on with the seat, and another holder may have rewritten it in private.
        if kept.filter(note_id=note.id, title=note.title, text=note.text).delete()[0]:
            Note.objects.filter(pk=note.pk).update(sealed=False)


def discard(user_id: str, campaign_id: str) -> None:
    """All but the notes of seats that they still hold. Those that the table was shown stay there as handouts."""
    with transaction.atomic():
        KeptNote.objects.filter(owner_id=user_id, campaign_id=campaign_id).delete()
        left = written_by(user_id).filter(campaign_id=campaign_id, seat__left_at__isnull=False)
        left.filter(public=False, reader_ids="").delete()
        left.update(sealed=True)
