"""Keeps inputs and private links out of the logs. Both can stand in an address or in an exception's message."""

import logging
import traceback


class Discreet(logging.Filter):
    def filter(self, record: logging.LogRecord) -> bool:
        if getattr(record, "status_code", None) == 503:
            return False  # a busy site's refusals are no fault, and would flood the log
        if record.name.startswith(("django.request", "django.security")):
            match = getattr(getattr(record, "request", None), "resolver_match", None)
            route = f"/{match.route}" if match else "no route"
            record.msg = f"{record.name}: status {getattr(record, 'status_code', '?')} at {route}"
            record.args = ()
        elif str(record.msg).startswith(("Invalid request", "Error handling request")):  # gunicorn quotes the request
            record.msg = "A request could not be handled"
            record.args = ()
        error = record.exc_info[1] if record.exc_info else None
        if error:
            record.exc_text = "".join(traceback.format_tb(error.__traceback__)) + type(error).__name__
            record.exc_info = None
        return True
