import factory
from django.contrib.auth.hashers import make_password

from games.models import User


class GuestFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = User

    display_name = factory.Sequence(lambda number: f"Guest {number}")
    password = factory.LazyFunction(lambda: make_password(None))


class OwnerFactory(GuestFactory):
    is_superuser = True
