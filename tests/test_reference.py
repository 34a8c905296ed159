import json
from pathlib import Path

import pytest

from build_scripts.runtime.packs import under_pyodide
from tests.reference.replay import large_counts, load_cases, replay

FOLDER = Path(__file__).with_name("reference")
CASES = load_cases(FOLDER)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["call"])
def test_natively(case):
    assert replay(case) == case["expected"]


def test_under_pyodide_where_integers_are_32_bit():
    answers = json.loads(under_pyodide(FOLDER / "replay.py"))
    assert answers["cases"] == [case["expected"] for case in CASES]
    assert answers["large_counts"] == large_counts()
