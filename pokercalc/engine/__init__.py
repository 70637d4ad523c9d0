"""The maths of the site, usable as a library."""
