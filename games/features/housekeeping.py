"""Clears away what has expired."""

from django.contrib.sessions.backends.db import SessionStore
from django.utils import timezone

from games.exchange import waiting_files
from games.features.joining.commands import ready_made
from games.features.pictures.commands import tidy_pictures
from games.models import BareReceipt, ConnectCode, OpenTab, Receipt, SignInLink


def tidy() -> None:
    ready_made.delete_expired()
    Receipt.objects.filter(expires_at__lte=timezone.now()).delete()
    BareReceipt.objects.filter(expires_at__lte=timezone.now()).delete()
    SignInLink.objects.filter(expires_at__lte=timezone.now()).delete()
    ConnectCode.objects.filter(expires_at__lte=timezone.now()).delete()
    OpenTab.objects.filter(expires_at__lte=timezone.now()).delete()
    SessionStore.clear_expired()
    tidy_pictures()
    waiting_files.tidy()
