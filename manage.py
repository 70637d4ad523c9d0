#!/usr/bin/env python
"""Django's commands in a checkout. An installed copy has `pokercalc manage`."""

import sys

from pokercalc.start import main

if __name__ == "__main__":
    main(["manage", *sys.argv[1:]])
