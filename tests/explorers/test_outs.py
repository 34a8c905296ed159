import subprocess
import sys

import pytest

from gecko.explorers import explore
from gecko.explorers.outs import outs


def test_hellmuths_draw_is_derived_both_ways():
    text = explore("outs", **outs.presets["Hellmuth’s draw"]).text()
    assert "903 runouts, 306 + 36 hit: 114/301" in text
    assert "34/43 × 33/42" in text
    assert "1 − 187/301 = 114/301" in text


@pytest.mark.parametrize(
    ("inputs", "chance"),
    [
        ({"outs": 0}, "0"),
        ({"outs": 47}, "1"),
        ({"outs": 1, "unseen": 1, "to_come": 1}, "1"),
        ({"outs": 1, "needed": 2}, "0"),
        (outs.presets["A pocket pair"], "1/17"),
        (outs.presets["Backdoor flush"], "45/1081"),
    ],
)
def test_the_chance_shows(inputs, chance):
    view = explore("outs", **inputs)
    assert view.json()["blocks"][0]["figures"]["You hit"] == chance
    assert f'<data value="{chance}">' in view.html()


def test_it_needs_no_numpy():
    code = "import gecko, sys; gecko.explore('outs'); print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
