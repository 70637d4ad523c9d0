"""Every app adds its sentences to one table, where a later one would silently replace an earlier."""

import runpy
from collections import Counter
from pathlib import Path

from calculators.core import wording


def test_no_two_apps_word_the_same_code(monkeypatch):
    apps = Path(wording.__file__).parent.parent
    codes = Counter(runpy.run_path(wording.__file__, run_name=wording.__name__)["SENTENCES"].keys())
    for path in set(apps.glob("*/wording.py")) - {Path(wording.__file__)}:
        monkeypatch.setattr(wording, "SENTENCES", {})
        runpy.run_path(str(path))
        codes.update(wording.SENTENCES.keys())
    assert {"not_a_hand", "required"} <= codes.keys()
    assert [code for code, count in codes.items() if count > 1] == []


def test_a_slip_in_a_range_is_answered_with_how_to_write_a_range(visit):
    assert "22+, A5s-A2s" in visit("/push-fold/").press("#lock").submit(range_0="AK AZ").note("range_0")
