"""Every setting. Those that an operator may change come from the environment, and a bad value stops the site."""

import os
from datetime import timedelta
from pathlib import Path

from csp.constants import NONE, SELF
from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path

from .environment import (
    count,
    env,
    make_private_folder,
    postgres,
    redis_url,
    stored_secret,
    switch,
    unusable_data_folder,
    verbatim,
)

PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates/ and static/ inside the package; a checkout has them beside it.
SITE_FILES = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent
DATA_DIR = Path(verbatim("POKERCALC_DATA_DIR") or user_data_path("pokercalc")).expanduser().resolve()
try:
    make_private_folder(DATA_DIR)
    SECRET_KEY = verbatim("POKERCALC_SECRET_KEY") or stored_secret(DATA_DIR / "secret-key")
except OSError as error:
    raise unusable_data_folder(DATA_DIR, error) from None
os.environ.setdefault("NUMBA_CACHE_DIR", str(DATA_DIR / "compiled"))  # an installed package may be read-only

DEBUG = switch("POKERCALC_DEBUG")
ALLOWED_HOSTS = env.str("POKERCALC_ALLOWED_HOSTS", "localhost,127.0.0.1,[::1]").replace(",", " ").split()
REDIS_URL = redis_url("REDIS_URL")
WORKERS = count("POKERCALC_WORKERS", 2)
TRUSTED_PROXIES = count("POKERCALC_TRUSTED_PROXIES", 0, least=0)
WORK_SECONDS = count("POKERCALC_WORK_SECONDS", 30)

SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = switch("POKERCALC_HTTPS")
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if SECURE_SSL_REDIRECT else 0
# Subdomains and the browsers' preload list bind hosts that are not this site's, so they are the proxy's to ask for.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https") if TRUSTED_PROXIES else None
if SECURE_SSL_REDIRECT and not TRUSTED_PROXIES:
    raise ImproperlyConfigured("POKERCALC_HTTPS needs POKERCALC_TRUSTED_PROXIES, since a proxy must end the TLS.")
CSRF_FAILURE_VIEW = "calculators.operations.errors.csrf_failure"
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [NONE],
        "script-src": [SELF],
        "style-src": [SELF],
        "img-src": [SELF],
        "font-src": [SELF],
        "connect-src": [SELF],
        "form-action": [SELF],
        "base-uri": [NONE],
        "frame-ancestors": [NONE],
    }
}

INSTALLED_APPS = [
    "calculators.core",
    "calculators.ranges",
    "calculators.jobs",
    "calculators.owners",
    "calculators.deal",
    "calculators.charts",
    "calculators.icm",
    "calculators.pushfold",
    "calculators.preflop",
    "calculators.postflop",
    "calculators.bets",
    "calculators.equity",
    "calculators.tableforms",
    "calculators.presets",
    "calculators.reviews",
    "calculators.scenarios",
    "calculators.drills",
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
    "csp.middleware.CSPMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "calculators.core.language.switch_language",
    "calculators.operations.errors.Refusals",
    "calculators.operations.metering.meter",
    "calculators.owners.visitors.note_visits",
    "django_htmx.middleware.HtmxMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "axes.middleware.AxesMiddleware",
]
ROOT_URLCONF = "pokercalc.urls"
WSGI_APPLICATION = "pokercalc.wsgi.application"
FORM_RENDERER = "calculators.core.widgets.QuickRenderer"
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
                "calculators.core.calculator.menu",
            ],
            "builtins": [
                "django.templatetags.i18n",
                "calculators.core.templatetags.figures",
                "calculators.core.templatetags.slots",
            ],
        },
    }
]

if _database := postgres("DATABASE_URL"):
    _database["OPTIONS"] = {"connect_timeout": 2, **_database["OPTIONS"]}
    # Each worker comes with three processes that solve, and one site must stay well within PostgreSQL's usual 100
    # connections. A request that waits for a solve gives its connection back. Close the pool before a fork.
    _pool_size = min(max(80 // WORKERS - 3, 2), 20)
    _pool = {"min_size": 1, "max_size": _pool_size, "max_idle": 10, "timeout": 2, "reconnect_timeout": 2}
    _database["OPTIONS"]["pool"] = _pool
    _database |= {"CONN_MAX_AGE": 0, "CONN_HEALTH_CHECKS": True}
else:
    _database = {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA_DIR / "pokercalc.sqlite3",
        # A transaction that starts by reading fails at once when it meets a writer; an immediate one waits its turn.
        "OPTIONS": {
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            # Without the last two, SQLite leaves the bytes of a deleted row in its files.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA secure_delete=ON; PRAGMA journal_size_limit=0",
        },
    }
DATABASES = {"default": _database}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# Only what each web worker counts for itself. Whatever workers share is in the database.
CACHES = {"default": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache", "OPTIONS": {"MAX_ENTRIES": 20_000}}}

AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "django.contrib.auth.backends.ModelBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator", "OPTIONS": {"min_length": 10}},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_LOCKOUT_PARAMETERS = ["ip_address", "username"]  # either one, so that changing the other gains no more guesses
AXES_RESET_ON_SUCCESS = True
AXES_CLIENT_IP_CALLABLE = "calculators.jobs.allowances.client_address"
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
DATA_UPLOAD_MAX_NUMBER_FILES = 1000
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
