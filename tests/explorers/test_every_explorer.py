"""What holds for each explorer, whatever it is about."""

import json
import re

import pytest
from bs4 import BeautifulSoup

import gecko
from build_scripts.runtime.browser_playground import execute
from gecko import explorers
from gecko.explorers.framework import session
from gecko.views import Call

ALL = [explorers.load(name) for name in explorers.names()]
PRESETS = [
    pytest.param(e, texts, id=f"{e.name}: {title}")
    for e in ALL
    for title, texts in {"defaults": {}, **e.presets}.items()
]
FIELDS = [pytest.param(e, field, id=f"{e.name}.{field.name}") for e in ALL for field in e.fields]
HOSTILE = "</textarea>\"'><img src=x onerror=alert(1)>{0}"


def last_update(explorer, texts):
    merged = {}
    for update in session.run(explorer.name, json.dumps(texts)):
        merged |= json.loads(update)
    return merged


def showing(field, text):
    """Inputs that put `text` in the field, with the field in sight."""
    when = field.input.options.get("when")
    choice = {when[0]: sorted(when[1])[0]} if when else {}
    return {**choice, field.name: [text, *field.defaults[1:]]}


@pytest.mark.parametrize(("explorer", "texts"), PRESETS)
def test_a_preset_shows_and_its_python_call_runs(explorer, texts):
    view = gecko.explore(explorer.name, **texts)
    offered = re.findall(r'data-download="([^"]+)"', view.html())
    assert sorted(offered) == sorted(view.files())
    assert any(name.endswith(".csv") for name in offered)
    assert view.brief()
    (call,) = (block for block in view.blocks if isinstance(block, Call))
    assert " at 0x" not in repr(execute(call.source, "call", {}))


@pytest.mark.parametrize(("explorer", "field"), FIELDS)
@pytest.mark.parametrize("text", [HOSTILE, "9" * 200_000, "A" * 99_000, "1 " * 49_000], ids=len)
def test_hostile_or_oversized_text_gets_a_message_and_stays_text(explorer, field, text):
    update = last_update(explorer, showing(field, text))
    assert update["invalid"]
    form = BeautifulSoup(update["form"], "html.parser")
    assert form.select("img, [onerror]") == []
    box = form.select_one(f"[data-field={field.name}]")
    assert 0 < len(box.select_one(".message").text) < 500
    control = box.select_one("[name]")
    kept = control.select_one("[selected]") or control
    assert kept.get("value", kept.text.removeprefix("\n")) == text


@pytest.mark.parametrize(("explorer", "field"), FIELDS)
def test_edge_values_give_a_result_or_a_message(explorer, field):
    for text in ["", " ", "0", "1", "-1", "100%", "1e99", "1e-99", "AsAh"]:
        update = last_update(explorer, showing(field, text))
        assert ("aria-invalid" in update["form"]) == update.get("invalid", False), text


def test_unknown_names_are_refused():
    with pytest.raises(gecko.InputError, match="randomizer"):
        gecko.explore("nothing")
    with pytest.raises(gecko.InputError, match="It has: p, n"):
        gecko.explore("randomizer", q=1)
