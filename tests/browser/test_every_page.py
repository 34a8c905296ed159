import json

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from build_scripts.paths import NODE_MODULES, ROOT
from gecko import explorers
from gecko.cli import main
from gecko.explorers.framework.element import query
from tests.browser.helpers import fetched, settled

SITE = ROOT / "site"
PAGES = sorted(
    path.relative_to(SITE).as_posix().removesuffix("index.html")
    for path in SITE.rglob("index.html")
)
HOSTILE = "</textarea>\"'><img src=x onerror=alert(1)>"

AXE = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
  .filter(({ impact }) => ["serious", "critical"].includes(impact))
  .map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)"""
FOLLOW = "(link) => document.querySelector('gecko-explorer').follow(new URL(link, location))"
HEIGHTS = "[...document.querySelectorAll('gecko-explorer')].map((e) => e.offsetHeight)"


def exact_values(html):
    return [data["value"] for data in BeautifulSoup(html, "html.parser").select(".view data")]


def leaves(value):
    if isinstance(value, dict | list):
        for entry in value.values() if isinstance(value, dict) else value:
            yield from leaves(entry)
    else:
        yield str(value)


@pytest.mark.parametrize("name", explorers.names())
def test_the_built_page_the_live_page_and_the_command_agree(name, visit, host, capsys):
    explorer = explorers.load(name)
    built = (SITE / f"tools/{name}/index.html").read_text(encoding="utf-8")
    page = visit(f"tools/{name}/")
    live = settled(page, name)
    assert exact_values(live.inner_html()) == exact_values(built)

    preset = list(explorer.presets.values())[-1]
    for given in (preset, {}):
        page.evaluate(FOLLOW, query(explorer, given))
        reading = explorer.read(given)
        fields = [field for field in explorer.fields if field.applies(reading.texts)]
        options = [
            f"--{f.name.replace('_', '-')}={text}" for f in fields for text in reading.texts[f.name]
        ]
        assert main([name, "--json", *options]) == 0
        printed = "\n".join(leaves(json.loads(capsys.readouterr().out)["blocks"]))
        cells = settled(page, name).locator(".view :is(.figures dd:not(.caption), td) > data")
        shown = cells.evaluate_all(
            "(all) => all.filter((c) => c.parentNode.childNodes.length == 1).map((c) => c.value)"
        )
        assert [value for value in shown if value not in printed and "√" not in value] == []
    assert exact_values(live.inner_html()) == exact_values(built)
    assert not fetched(host, "stdlib-rest") + fetched(host, "numpy-rest")

    page.evaluate(FOLLOW, query(explorer, {field.name: HOSTILE for field in explorer.fields}))
    expect(settled(page, name, "error").locator(".message:not(:empty)").first).to_be_visible()
    expect(live.locator("img")).to_have_count(0)


@pytest.mark.parametrize("path", PAGES)
def test_a_page_fits_stays_still_and_passes_axe(path, visit):
    page = visit(viewport={"width": 375, "height": 700}, color_scheme="dark")
    held = []
    page.route("**/static/worker-*", lambda route: held.append(route))
    page.goto(path)
    page.evaluate("document.fonts.ready")
    heights = page.evaluate(HEIGHTS)
    for route in held:
        route.continue_()
    page.unroute("**/static/worker-*")
    expect(
        page.locator(":is(gecko-explorer, gecko-playground):not([data-state=live])")
    ).to_have_count(0)
    assert page.evaluate(HEIGHTS) == heights
    assert page.evaluate("document.documentElement.scrollWidth") <= 375

    if path == "tools/equity/":
        page.locator(".picker").evaluate_all("(all) => all.forEach((fold) => (fold.open = true))")
    page.locator("[data-md-component=palette] label:visible").wait_for()  # The theme has run.
    page.add_script_tag(path=NODE_MODULES / "axe-core/axe.min.js")
    # Each explorer is in an article and on a tool page, so it is checked in both looks.
    if not path.startswith(("articles/", "reference/api/", "playground/")):
        page.set_viewport_size({"width": 1280, "height": 800})
        page.add_style_tag(content="* { transition: none !important }")
        page.evaluate("document.body.dataset.mdColorScheme = 'default'")
    assert page.evaluate(AXE) == []


def test_search_finds_an_article(visit):
    page = visit("tools/", search=True)
    page.get_by_role("textbox", name="Search").press_sequentially("quota", delay=100)
    expect(page.locator(".md-search-result")).to_contain_text("Independent draws or a quota")
    page.keyboard.press("Escape")
    page.goto("reference/command-line/")
    expect(page.locator(".md-code__button").first).to_be_attached()


def test_api_examples_are_code_and_not_quotations():
    for page in SITE.glob("reference/api/*/index.html"):
        assert "<blockquote>" not in page.read_text(encoding="utf-8")
