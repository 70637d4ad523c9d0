"""The entry point for a WSGI server other than the one that `pokercalc` starts."""

import os

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "pokercalc.settings")
application = get_wsgi_application()
