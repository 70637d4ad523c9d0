import subprocess

import pytest

from scripts.serving import COMMAND, serving

pytestmark = pytest.mark.slow

# The tester's own list of refusals lacks 413, which is the answer to a body above the limit.
SETTINGS = """
[checks.negative_data_rejection]
expected-statuses = [400, 401, 403, 404, 405, 406, 409, 413, 415, 422, 428, 429, "5xx"]
"""


def test_a_schema_driven_tester_finds_no_fault(tmp_path):
    """A body can fit the schema and still have no answer, such as one player alone: that one check is left out."""
    options = "--seed 1 --max-examples 60 --checks all --exclude-checks positive_data_acceptance --no-color"
    (tmp_path / "schemathesis.toml").write_text(SETTINGS)
    with serving(tmp_path) as site:
        command = [COMMAND.with_name("schemathesis"), "run", f"{site.url}/api/v1/openapi.json", *options.split()]
        run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout[-6000:]
    assert "Tested: 10" in run.stdout
