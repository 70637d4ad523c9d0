"""Says in one line why the site or a command can't run, where the cause is the operator's to mend."""

import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

import psycopg
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db import OperationalError, connection

from pokercalc.environment import unusable_data_folder


def check_storage() -> None:
    """The data folder takes a new file, and PostgreSQL a connection."""
    try:
        tempfile.TemporaryFile(dir=settings.DATA_DIR).close()
    except OSError as error:
        raise unusable_data_folder(settings.DATA_DIR, error) from None
    if connection.vendor == "postgresql":
        try:
            psycopg.connect(**connection.get_connection_params()).close()  # the pool would report only a timeout
        except psycopg.Error as error:
            raise ImproperlyConfigured(f"The database of DATABASE_URL can't be used: {error}") from None


@contextmanager
def exit_with_cause() -> Iterator[None]:
    try:
        try:
            settings.INSTALLED_APPS  # noqa: B018 (Django's commands hide an error in the settings, or show its traceback)
            yield
        except (OperationalError, OSError):
            check_storage()
            raise
    except (ImproperlyConfigured, OSError) as error:
        sys.exit(f"pokercalc can't run: {error}")
    except OperationalError as error:
        sys.exit(f"pokercalc can't use the database {connection.settings_dict['NAME']}: {error}")
