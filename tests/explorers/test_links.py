"""Links that readers may have stored open whole. Add to links.txt; never change a line."""

from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest

from build_scripts.paths import ROOT
from gecko import explorers

LINKS = Path(__file__).with_name("links.txt").read_text(encoding="utf-8").split()


def parts(link):
    address = urlsplit(link)
    inputs = parse_qs(address.query, keep_blank_values=True)
    (name,) = {key.partition(".")[0] for key in inputs}
    return address.path, name, {key.partition(".")[2]: texts for key, texts in inputs.items()}


@pytest.mark.parametrize("link", LINKS)
def test_a_stored_link_opens(link):
    path, name, given = parts(link)
    assert f'explorer("{name}"' in (ROOT / f"docs/{path.rstrip('/')}.md").read_text(
        encoding="utf-8"
    )
    assert explorers.load(name).read(given).errors == []


def test_every_explorer_has_one():
    assert {parts(link)[1] for link in LINKS} == set(explorers.names())
