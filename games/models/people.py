"""People, and what the server's owner allows them."""

from typing import ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import PermissionsMixin
from django.db import models
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext

from games.models.rows import ID_LENGTH, Row, new_id

THE_TABLE_ID = "thetableitselfgm"
"""The user who holds the GM's seat in every guided scene. Nobody can sign in as it."""


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(username=User.normalize_username(username or ""))

    def create_guest(self, display_name: str) -> "User":
        return self.create(display_name=display_name, password=make_password(None))

    def the_table(self) -> "User":
        fields = {"display_name": "NDT", "password": make_password(None), "is_active": False}
        return self.get_or_create(pk=THE_TABLE_ID, defaults=fields)[0]

    def create_superuser(self, username: str, password: str | None = None) -> "User":
        return self.create(
            username=User.normalize_username(username),
            display_name=username,
            password=make_password(password),
            is_superuser=True,
        )


class User(Row, AbstractBaseUser, PermissionsMixin):
    """A guest has only a display name and a cookie. The server's owner is the superuser."""

    username = models.CharField(max_length=80, unique=True, null=True, blank=True)
    display_name = models.CharField(max_length=80)
    may_create_campaigns = models.BooleanField(default=False)
    is_active = models.BooleanField(default=True)
    session_salt = models.CharField(max_length=ID_LENGTH, default=new_id, editable=False)

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = "username"

    def __str__(self) -> str:
        return self.display_name or self.username or gettext("Guest")

    @property
    def is_staff(self) -> bool:
        return self.is_superuser

    @classmethod
    def normalize_username(cls, username: str) -> str:
        # Normalising can take the square of the length. What is left after this cut is still too long to be a name.
        return username and super().normalize_username(username[:400]).casefold()

    def set_password(self, raw_password: str | None) -> None:
        # Changing a password signs the other devices out. A guest's first one must not.
        if self.has_usable_password():
            self.session_salt = new_id()
        super().set_password(raw_password)

    def check_password(self, raw_password: str) -> bool:
        # Django calls `set_password` to store a right password with a newer hasher, which is no change of password.
        salt, is_right = self.session_salt, super().check_password(raw_password)
        self.session_salt = salt
        return is_right

    def _get_session_auth_hash(self, secret: str | None = None) -> str:
        return salted_hmac("ndt.session", self.session_salt, secret=secret, algorithm="sha256").hexdigest()


class ServerPolicy(models.Model):
    """The owner's choices, in one row."""

    anyone_may_create = models.BooleanField("anyone may create campaigns", default=False)
    ready_made_allowed = models.BooleanField("offer the ready-made campaigns", default=True)

    class Meta:
        verbose_name_plural = "server policy"

    def __str__(self) -> str:
        return "Server policy"

    @classmethod
    def current(cls) -> "ServerPolicy":
        return cls.objects.first() or cls(pk=1)

    def lets_create(self, user: User | None) -> bool:
        return self.anyone_may_create or (user is not None and (user.is_superuser or user.may_create_campaigns))
