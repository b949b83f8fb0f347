"""Settings, from the environment. docs/hosting/running.md lists the variables."""

import hmac
import re
from ipaddress import ip_network
from pathlib import Path
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

from games.core.game_packages import PACKAGES
from ndt_server import data_dir, logs, services
from ndt_server.host_names import ascii_host, ascii_url

env = environ.Env()

BASE_DIR = Path(__file__).resolve().parent.parent
DATA_DIR = data_dir.data_dir()
SPA_DIR = BASE_DIR / "ndt_server" / "spa"

_stored_key = data_dir.prepare(DATA_DIR)
SECRET_KEY = env.str("NDT_SECRET_KEY", default="") or _stored_key
DEBUG = env.bool("NDT_DEBUG", default=False)

try:
    _public = urlsplit(ascii_url(env.str("NDT_PUBLIC_URL", default="")))
    # Naming the loopback hosts keeps a web page from reaching a private server by DNS rebinding.
    ALLOWED_HOSTS = list(map(ascii_host, env.list("NDT_ALLOWED_HOSTS", default=[".localhost", "127.0.0.1", "[::1]"])))
except ValueError as error:
    raise ImproperlyConfigured(f"NDT_PUBLIC_URL or NDT_ALLOWED_HOSTS has a bad host name: {error}") from None
# Read these through games.core.public_address, since a tunnel's address can change while the server runs.
NDT_TUNNEL_FILE = DATA_DIR / data_dir.TUNNEL_FILE if env.bool("NDT_TUNNEL", default=False) else None
NDT_SHARE_URL = f"{_public.geturl().rstrip('/')}/" if _public.netloc else env.str("NDT_NETWORK_URL", default="")
CSRF_TRUSTED_ORIGINS = []
if _public.hostname:
    ALLOWED_HOSTS.append(_public.hostname)
    CSRF_TRUSTED_ORIGINS.append(f"{_public.scheme}://{_public.netloc}")

FORCE_SCRIPT_NAME = (_public.netloc and _public.path.rstrip("/")) or None
SESSION_COOKIE_PATH = f"{FORCE_SCRIPT_NAME or ''}/"

SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = _public.scheme == "https"
SECURE_SSL_HOST = _public.netloc or None
SECURE_HSTS_SECONDS = env.int("NDT_HSTS_SECONDS", default=365 * 24 * 60 * 60) if SECURE_SSL_REDIRECT else 0
# These bind every other site under the name, so the choice is the domain's owner's, and to decline is no fault.
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = env.bool("NDT_HSTS_SUBDOMAINS", default=False)
SILENCED_SYSTEM_CHECKS = [] if SECURE_HSTS_PRELOAD else ["security.W005", "security.W021"]
# The longest that browsers keep a cookie. Each visit renews it.
SESSION_COOKIE_AGE = CSRF_COOKIE_AGE = 400 * 24 * 60 * 60
# Browsers ignore this header over plain HTTP, and complain of it.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if SESSION_COOKIE_SECURE else None

NDT_RATE_SCALE = env.float("NDT_RATE_SCALE", default=1.0)
if not 0 < NDT_RATE_SCALE <= 1e9:
    raise ImproperlyConfigured("NDT_RATE_SCALE must be a number above 0, such as 10.")
NDT_PUSH_CONTACT = env.str("NDT_PUSH_CONTACT", default="")
NDT_WEBHOOK_NETWORKS = [ip_network(text.strip(), strict=False) for text in env.list("NDT_WEBHOOK_NETWORKS", default=[])]
NDT_OWLBEAR_ORIGINS = [text.strip().rstrip("/") for text in env.list("NDT_OWLBEAR_ORIGINS", default=[]) if text.strip()]
for _origin in NDT_OWLBEAR_ORIGINS:
    if not re.fullmatch(r"https?://[a-z0-9-]+(\.[a-z0-9-]+)*(:\d{1,5})?", _origin, re.ASCII | re.IGNORECASE):
        raise ImproperlyConfigured(
            f"NDT_OWLBEAR_ORIGINS must list origins, such as https://tabletop.example, and {_origin!r} is not one."
        )

INSTALLED_APPS = [
    "django.contrib.auth",
    "games",
    *PACKAGES.values(),
    "django.contrib.admin",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "servestatic.middleware.ServeStaticMiddleware",
    "games.core.languages.in_their_language",
    "games.api.cookies.SessionMiddleware",
    "ndt_server.unknown_host.CommonMiddleware",
    "games.api.transport.bodies.CheckingBodies",
    "django.middleware.csrf.CsrfViewMiddleware",
    "games.api.middleware.PasswordAttempts",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]
ROOT_URLCONF = "ndt_server.urls"
ASGI_APPLICATION = "ndt_server.asgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]

DATABASES = {"default": services.database(env.str("DATABASE_URL", default=""), DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
_backups_mb = env.str("NDT_BACKUPS_MB", default="") or "2000"
if not _backups_mb.isdecimal():
    raise ImproperlyConfigured("NDT_BACKUPS_MB must be a whole number of megabytes, such as 2000.")
NDT_BACKUPS_MB = int(_backups_mb)
NDT_BACKUPS = env.bool("NDT_BACKUPS", default=True) and NDT_BACKUPS_MB > 0 and not env.str("DATABASE_URL", default="")
REDIS_URL = env.str("REDIS_URL", default="")
CHANNEL_LAYERS = {"default": services.channel_layer(REDIS_URL)}

AUTH_USER_MODEL = "games.User"
AUTHENTICATION_BACKENDS = ["games.api.sign_ins.Backend"]
SESSION_ENGINE = "games.api.sign_ins"
# The first mark is the same for every copy of this server's data, and the second tells the copies apart.
_marks = [hmac.new(SECRET_KEY.encode(), f"cookie {of}".encode(), "sha256") for of in ("", DATABASES["default"]["NAME"])]
_installation = "_".join(mark.hexdigest()[:6] for mark in _marks)
SESSION_COOKIE_NAME, CSRF_COOKIE_NAME = f"ndt_session_{_installation}", f"ndt_csrf_{_installation}"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}"}
    for name in ("MinimumLengthValidator", "CommonPasswordValidator", "UserAttributeSimilarityValidator")
]

LANGUAGE_CODE = "en"
TIME_ZONE = "UTC"

MEDIA_ROOT = Path(env.str("NDT_MEDIA_DIR", default="") or DATA_DIR / "media").expanduser().resolve()
STORAGES = {
    "default": services.storage(env.str("NDT_STORAGE", default=""), env.str("NDT_STORAGE_OPTIONS", default="")),
    "staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"},
}
NDT_PICTURE_QUOTA_MB = env.int("NDT_PICTURE_QUOTA_MB", default=1000)
STATIC_URL = f"{FORCE_SCRIPT_NAME or ''}/static/"
# Files are served from the packages themselves, so there is no collectstatic step.
SERVESTATIC_USE_FINDERS = True
SERVESTATIC_USE_MANIFEST = False
SERVESTATIC_ROOT = SPA_DIR if SPA_DIR.is_dir() else None


def _add_headers(headers: dict[str, str], path: str, url: str) -> None:
    # The app's pages are among the files too, as /index.html, where no later middleware sees them.
    headers["X-Frame-Options"] = "DENY"
    # Their names hold a hash. The middleware ignores SERVESTATIC_IMMUTABLE_FILE_TEST, which would say so.
    if url.startswith("/assets/"):
        headers["Cache-Control"] = "max-age=31536000, public, immutable"


SERVESTATIC_ADD_HEADERS_FUNCTION = _add_headers

LOGGING = logs.configuration(
    env.str("NDT_LOG_FORMAT", default=""), env.str("NDT_LOG_LEVEL", default="DEBUG" if DEBUG else "INFO")
)
