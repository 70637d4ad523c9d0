"""Every setting. Those that an operator may change come from the environment, and a bad value stops the site."""

import os
import secrets
from datetime import timedelta
from pathlib import Path
from typing import Any

import dj_database_url
from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock
from platformdirs import user_data_path


def _switch(name: str) -> bool:
    value = os.environ.get(name, "0").lower()
    if value not in ("0", "1", "false", "true"):
        raise ImproperlyConfigured(f"{name} must be 0, 1, false or true, not {value!r}.")
    return value in ("1", "true")


def _count(name: str, default: int, least: int = 1) -> int:
    value = os.environ.get(name, str(default))
    if not value.isdecimal() or int(value) < least:
        raise ImproperlyConfigured(f"{name} must be a whole number from {least} up, not {value!r}.")
    return int(value)


def _url(name: str, *schemes: str) -> str:
    value = os.environ.get(name, "")
    if value and value.partition("://")[0] not in schemes:
        raise ImproperlyConfigured(f"{name} must start with {' or '.join(f'{scheme}://' for scheme in schemes)}.")
    return value


def _stored_secret(path: Path) -> str:
    with FileLock(path.with_suffix(".lock")):
        path.touch(mode=0o600)
        if not path.read_text():
            path.write_text(secrets.token_urlsafe(50))
        return path.read_text()


PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates/ and static/ inside the package; a checkout has them beside it.
SITE_FILES = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent
DATA_DIR = Path(os.environ.get("POKERCALC_DATA_DIR", "") or user_data_path("pokercalc")).expanduser().resolve()
DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)

DEBUG = _switch("POKERCALC_DEBUG")
SECRET_KEY = os.environ.get("POKERCALC_SECRET_KEY", "") or _stored_secret(DATA_DIR / "secret-key")
ALLOWED_HOSTS = os.environ.get("POKERCALC_ALLOWED_HOSTS", "localhost,127.0.0.1,[::1]").replace(",", " ").split()
WORKERS = _count("POKERCALC_WORKERS", 2)
TRUSTED_PROXIES = _count("POKERCALC_TRUSTED_PROXIES", 0, least=0)
WORK_SECONDS = _count("POKERCALC_WORK_SECONDS", 30)

SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = _switch("POKERCALC_HTTPS")
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = SECURE_SSL_REDIRECT
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if SECURE_SSL_REDIRECT else 0
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https") if TRUSTED_PROXIES else None
if SECURE_SSL_REDIRECT and not TRUSTED_PROXIES:
    raise ImproperlyConfigured("POKERCALC_HTTPS needs POKERCALC_TRUSTED_PROXIES, since a proxy must end the TLS.")
CSRF_FAILURE_VIEW = "calculators.operations.errors.forbidden"

INSTALLED_APPS = [
    "calculators.core",
    "calculators.ranges",
    "calculators.solves",
    "calculators.deal",
    "calculators.charts",
    "calculators.icm",
    "calculators.pushfold",
    "calculators.bets",
    "calculators.tableforms",
    "calculators.presets",
    "calculators.scenarios",
    "calculators.api",
    "calculators.operations",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django_htmx",
    "axes",
]
MIDDLEWARE = [
    "calculators.operations.middleware.healthz",
    "calculators.operations.middleware.content_security_policy",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "calculators.core.language.switch_language",
    "calculators.operations.errors.Refusals",
    "calculators.solves.heavy_work.bound_work",
    "django_htmx.middleware.HtmxMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "axes.middleware.AxesMiddleware",
]
ROOT_URLCONF = "pokercalc.urls"
WSGI_APPLICATION = "pokercalc.wsgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [SITE_FILES / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "calculators.core.menu.menu",
            ],
            "builtins": [
                "django.templatetags.i18n",
                "calculators.core.templatetags.figures",
                "calculators.core.templatetags.slots",
            ],
        },
    }
]

_database: dict[str, Any] = {
    "ENGINE": "django.db.backends.sqlite3",
    "NAME": DATA_DIR / "pokercalc.sqlite3",
    # A transaction that starts by reading fails at once when it meets a writer; an immediate one waits its turn.
    "OPTIONS": {"transaction_mode": "IMMEDIATE", "timeout": 20, "init_command": "PRAGMA journal_mode=WAL"},
}
if _database_url := _url("DATABASE_URL", "postgres", "postgresql"):
    _database = dict(dj_database_url.parse(_database_url))
    _database["OPTIONS"] = {"connect_timeout": 2, **_database.get("OPTIONS", {})}
DATABASES = {"default": _database}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# On disk, so that every worker finds a solve that another has made.
_local_cache = {
    "BACKEND": "calculators.operations.cache.LocalCache",
    "LOCATION": str(DATA_DIR / "cache"),
    "TIMEOUT": 3600,
    "SHARDS": 1,
    "DATABASE_TIMEOUT": 1,
    "OPTIONS": {"size_limit": 256 * 2**20},
}
CACHES = {"default": _local_cache, "local": _local_cache}
if _redis_url := _url("REDIS_URL", "redis", "rediss", "unix"):
    CACHES["default"] = {
        "BACKEND": "calculators.operations.cache.RedisOrLocalCache",
        "LOCATION": _redis_url,
        "TIMEOUT": 3600,
        "OPTIONS": {"socket_connect_timeout": 0.5, "socket_timeout": 0.5},
    }

AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "django.contrib.auth.backends.ModelBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator", "OPTIONS": {"min_length": 10}},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_LOCKOUT_PARAMETERS = ["ip_address", "username"]  # either one, so that changing the other gains no more guesses
AXES_RESET_ON_SUCCESS = True
AXES_CLIENT_IP_CALLABLE = "calculators.solves.allowances.client_address"
AXES_LOCKOUT_TEMPLATE = "operations/locked_out.html"
AXES_DISABLE_ACCESS_LOG = True
AXES_ENABLE_ADMIN = False

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("es", "Español")]
LOCALE_PATHS = [PACKAGE / "locale"]
LANGUAGE_COOKIE_AGE = 365 * 24 * 3600
LANGUAGE_COOKIE_SAMESITE = "Lax"
TIME_ZONE = "UTC"

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATICFILES_DIRS = [SITE_FILES / "static"]
STORAGES = {"staticfiles": {"BACKEND": "whitenoise.storage.CompressedManifestStaticFilesStorage"}}

# Room for a pasted file of 5 MB beside the rest of a form. Uploads stay in memory, so none touches the disk.
DATA_UPLOAD_MAX_MEMORY_SIZE = FILE_UPLOAD_MAX_MEMORY_SIZE = 8 * 2**20
FILE_UPLOAD_HANDLERS = ["django.core.files.uploadhandler.MemoryFileUploadHandler"]

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "filters": {"discreet": {"()": "calculators.operations.logs.Discreet"}},
    "formatters": {"dated": {"format": "[{asctime}] [{process}] [{levelname}] {message}", "style": "{"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "filters": ["discreet"], "formatter": "dated"}},
    "loggers": {
        "django": {"handlers": ["stderr"], "level": "ERROR"},
        "axes": {"level": "ERROR"},
        "gunicorn.error": {"filters": ["discreet"]},
    },
}
