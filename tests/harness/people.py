from django.contrib.sessions.backends.db import SessionStore
from django.http import HttpRequest

from games.api.context import Context
from games.api.schema.assembly import get_schema
from tests.harness.documents import mutation_document, variables


class Person:
    """One browser, with its cookie. With no user, a stranger. With a token's secret, a program."""

    def __init__(self, user=None, *, token=None, address="127.0.0.1"):
        self.meta = {"REMOTE_ADDR": address, "HTTP_AUTHORIZATION": f"Bearer {token}" if token else ""}
        self.session = SessionStore()
        if user:
            self.context().sign_in(user)

    def context(self):
        request = HttpRequest()
        request.session, request.META = self.session, self.meta
        return Context(request)

    @property
    def user(self):
        return self.context().user

    def execute(self, document, **given):
        result = get_schema().execute_sync(document, variables(given), self.context())
        if self.session.modified and self.session.session_key:
            self.session.save()
            self.session.modified = False
        return result

    def query(self, document, **given):
        result = self.execute(document, **given)
        assert not result.errors, result.errors
        return result.data

    def query_refused(self, document, **given):
        """The code of the error that the query gets."""
        return self.execute(document, **given).errors[0].extensions["code"]

    def send(self, name, selection="", /, **given):
        """Send a mutation by name, and return its payload."""
        return self.query(mutation_document(name, selection), input=given)["payload"]

    def succeed(self, name, selection="", /, **given):
        payload = self.send(name, selection, **given)
        assert not payload["errors"], payload["errors"]
        return payload

    def refused(self, name, /, **given):
        errors = self.send(name, **given)["errors"]
        assert errors, f"{name} was not refused"
        return errors[0]["code"]
