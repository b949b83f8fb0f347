import io

from asgiref.sync import async_to_sync
from django.conf import settings
from django.test import Client
from PIL import Image

from games.core import images as imaging
from games.features.pictures.commands import upload_picture
from games.models import Seat


def picture_file(size=(64, 48), colour="teal", kind="PNG", mode="RGB", **options):
    file = io.BytesIO()
    Image.new(mode, size, colour).save(file, kind, **options)
    return file.getvalue()


def uploaded(sitter, size=(64, 48)):
    """The id of a picture that this seat has uploaded."""
    return upload_picture(Seat.objects.get(pk=sitter.id), imaging.encode(picture_file(size))).id


def browser_of(sitter, **options):
    """An HTTP client with that seat's cookie. Its test needs `transactional_db`, as views use other threads."""
    client = Client(**options)
    client.cookies[settings.SESSION_COOKIE_NAME] = sitter.person.session.session_key
    return client


def downloaded(response):
    """The body of a download, which is streamed asynchronously."""

    async def read():
        return b"".join([chunk async for chunk in response.streaming_content])

    return async_to_sync(read)()
