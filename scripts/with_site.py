"""Runs a command while a fresh site serves: `python -m scripts.with_site curl {url}/healthz`."""

import subprocess
import sys
import tempfile
from pathlib import Path

from scripts.serving import serving

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data_dir, serving(Path(data_dir)) as site:
        sys.exit(subprocess.call([argument.replace("{url}", site.url) for argument in sys.argv[1:]]))
