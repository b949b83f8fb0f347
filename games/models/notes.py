"""Notes, and the pictures in them. A handout is a note that its author has shown to others."""

from django.db import models
from django.db.models import Q

from games.models.campaigns import Seat
from games.models.people import User
from games.models.pictures import Picture
from games.models.rows import ID_LENGTH, CampaignRow, Row


class Note(CampaignRow):
    # Its author. None for the GM's notes, which go with the role.
    seat = models.ForeignKey(Seat, models.CASCADE, null=True, blank=True, related_name="+")
    title = models.CharField(max_length=200)
    # Markdown.
    text = models.TextField(blank=True)
    # Of the text alone.
    revision = models.PositiveIntegerField(default=0)
    # How many of those changed only its comments, of which its readers know nothing.
    comment_revisions = models.PositiveIntegerField(default=0)
    # What its `[[links]]` lead to: ids, by the key of the name as it was typed. Any other link goes by name.
    links = models.JSONField(default=dict, blank=True, editable=False)
    # Where it was in the folder that it was imported from, with slashes. Only its author is shown this.
    folder = models.CharField(max_length=200, blank=True, editable=False)
    public = models.BooleanField(default=False)
    # The seats that it is shown to, with spaces between.
    reader_ids = models.TextField(blank=True)
    # Its author's seat has gone to another user, who may not read it.
    sealed = models.BooleanField(default=False)
    # Set for the GM's notes on a scene, a character or an object: its id. Such a note is never shown to anyone.
    subject_id = models.CharField(max_length=ID_LENGTH, blank=True, default="")

    class Meta(CampaignRow.Meta):
        constraints = [
            models.UniqueConstraint(
                fields=["campaign", "subject_id"], condition=~Q(subject_id=""), name="one_note_on_a_subject"
            ),
            models.CheckConstraint(
                condition=Q(subject_id="") | Q(seat=None, public=False, reader_ids=""), name="gm_notes_are_not_shown"
            ),
        ]

    def __str__(self) -> str:
        return self.title

    @property
    def shared_revision(self) -> int:
        return self.revision - self.comment_revisions


class NotePicture(CampaignRow):
    """A picture that a note's text names, and that its readers may therefore fetch."""

    note = models.ForeignKey(Note, models.CASCADE, related_name="pictures")
    picture = models.ForeignKey(Picture, models.PROTECT, related_name="+")

    class Meta(CampaignRow.Meta):
        constraints = [models.UniqueConstraint(fields=["note", "picture"], name="a_note_holds_a_picture_once")]


class KeptNote(Row):
    """A player's copy of their own note, made when its campaign was deleted or their seat went to someone else."""

    owner = models.ForeignKey(User, models.CASCADE, related_name="kept_notes")
    # Not foreign keys, since the copy outlives both.
    campaign_id = models.CharField(max_length=ID_LENGTH)
    note_id = models.CharField(max_length=ID_LENGTH)
    campaign_name = models.CharField(max_length=80)
    title = models.CharField(max_length=200)
    text = models.TextField(blank=True)


class KeptNotePicture(Row):
    """Keeps a kept note's picture from being tidied away."""

    note = models.ForeignKey(KeptNote, models.CASCADE, related_name="pictures")
    picture = models.ForeignKey(Picture, models.PROTECT, related_name="+")
