"""A browser at the admin site, which reads each form from its page as a real one would."""

import re
from dataclasses import dataclass, field
from functools import cache
from html import unescape
from html.parser import HTMLParser
from urllib.parse import urlencode

from django.conf import settings
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.test.client import ClientHandler
from django.urls import reverse

from games.core.languages import explained, speaking
from games.core.refusals import Refusal
from games.engine import state


def address(model, view="changelist", key=None, **query):
    url = reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_{view}", args=[key] if key else [])
    return f"{url}?{urlencode(query)}" if query else url


def upload(name, data):
    return SimpleUploadedFile(name, data)


def in_french(code):
    with speaking("fr"):
        return explained(Refusal(code))


@cache
def _handler():
    """Making one lists every static file."""
    return ClientHandler(enforce_csrf_checks=False)


class _Controls(HTMLParser):
    """The names of a page's controls, and what each would send if it were left alone."""

    def __init__(self, html):
        super().__init__()
        self.names, self.values, self._inside = set(), {}, None
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        given = dict(attrs)
        if tag in ("input", "textarea", "select") and (name := given.get("name")):
            self.names.add(name)
            self._inside = (tag, name)
            if tag == "input" and given["type"] != "file" and (given["type"] != "checkbox" or "checked" in given):
                self.values[name] = given.get("value", "on" if "checked" in given else "")
        if tag == "option" and ("selected" in given or self._inside[1] not in self.values):
            self.values[self._inside[1]] = given["value"]

    def handle_data(self, data):
        if self._inside and self._inside[0] == "textarea":
            self.values[self._inside[1]] = data.removeprefix("\n").replace("\n", "\r\n")

    def handle_endtag(self, tag):
        if tag == "textarea":
            self._inside = None


@dataclass
class Page:
    desk: "Desk"
    url: str
    status: int
    html: str = field(repr=False)

    def __contains__(self, words):
        return words in unescape(self.html)

    @property
    def controls(self):
        return _Controls(self.html)

    def submit(self, button=None, /, **typed):
        """Send the page's form. False unticks a box."""
        controls = self.controls
        assert typed.keys() <= controls.names, f"The page has no field {typed.keys() - controls.names}"
        data = {**controls.values, **typed, **({button: ""} if button else {})}
        return self.desk.post(self.url, {name: value for name, value in data.items() if value is not False})

    def press(self, verb, **typed):
        """Press a verb's button on a row's page, which sends the page's form with it."""
        assert f'name="action" value="{verb}"' in self.html
        data = {**self.controls.values, **typed, "action": verb}
        return self.desk.post(self.url, {name: value for name, value in data.items() if value is not False})

    @property
    def revelations(self):
        """What the page says that the players will also see."""
        return sorted(re.findall(r'<li><span class="badge secret">(.*?)</span> <bdi>(.*?)</bdi>', self.html))

    def save(self, **typed):
        after = self.submit(**typed)
        assert "Saved." in after, re.findall("errorlist.*", after.html)
        return after

    def refused(self, **typed):
        version = state.version_of(self.desk.table.id)
        after = self.submit(**typed)
        assert "Nothing was saved" in after
        assert state.version_of(self.desk.table.id) == version
        return after


class Desk:
    """After each change, it has the table check that everyone's live feed kept up."""

    def __init__(self, person, table=None):
        self.table, self.client = table, Client()
        self.client.handler = _handler()
        if person.user:
            person.session.save()
            self.client.cookies[settings.SESSION_COOKIE_NAME] = person.session.session_key

    def _page(self, response, url):
        url = response.redirect_chain[-1][0] if response.redirect_chain else url
        return Page(self, url, response.status_code, response.content.decode())

    def get(self, url, **headers):
        return self._page(self.client.get(url, follow=True, **headers), url)

    def post(self, url, data):
        page = self._page(self.client.post(url, data, follow=True), url)
        if self.table:
            self.table.catch_up()
        return page

    def list(self, model, **query):
        return self.get(address(model, campaign=self.table.id, **query))

    def new(self, model):
        return self.get(address(model, "add", campaign=self.table.id))

    def open(self, model, key):
        return self.get(address(model, "change", key))

    def act(self, model, verb, *keys, **answers):
        """An action of the list, on those rows. Give `agreed=""` to confirm it."""
        return self.post(address(model), {"action": verb, "_selected_action": keys, **answers})
