from urllib.parse import urlencode

from playwright.sync_api import expect

from tests.browser.helpers import settled


def run(page, code=None):
    if code is not None:
        page.get_by_label("Python code").fill(code)
    page.get_by_role("button", name="Run").click()
    return page.locator("gecko-playground .output")


def test_rich_output_tracebacks_and_any_import(visit):
    page = visit("playground/")
    expect(run(page).locator(".card").first).to_be_visible()
    output = run(
        page, "import statistics, numpy.fft\nprint('<b>', statistics.mean([1, 3]))\nratio = 1 / 0"
    )
    expect(output.locator(".text")).to_have_text("<b> 2")
    expect(output.locator(".error")).to_contain_text("line 3")
    expect(output.locator(".error")).to_contain_text("ratio = 1 / 0")
    expect(run(page, "import gecko\ngecko.evaluate('AhAh')")).to_contain_text("InputError: Ah is")
    expect(output).not_to_contain_text("cards.py")


def test_stop_ends_an_endless_loop_and_the_draft_survives(visit):
    page = visit("playground/")
    expect(run(page, "while True: print('again')")).to_contain_text("as much output")
    page.get_by_role("button", name="Stop").click()
    expect(run(page, "6 * 7")).to_have_text("42")
    page.reload()
    expect(page.get_by_label("Python code")).to_have_text("6 * 7")


def test_a_links_code_waits_to_be_run_and_spares_the_draft(visit):
    page = visit("playground/")
    page.get_by_label("Python code").fill("mine = 1")
    page.goto("downloads/")
    page.goto("playground/#" + urlencode({"code": "print('from the link')"}))
    expect(page.locator("gecko-playground")).to_contain_text("came from a link")
    page.wait_for_timeout(2000)
    expect(page.locator("gecko-playground .output")).to_be_empty()
    expect(run(page)).to_have_text("from the link")
    page.get_by_label("Python code").fill("changed = 2")
    page.get_by_role("button", name="earlier draft").click()
    expect(page.get_by_label("Python code")).to_have_text("mine = 1")


def test_an_explorers_call_opens_there(visit):
    page = visit("tools/randomizer/")
    settled(page, "randomizer").get_by_text("Python call").click()
    page.get_by_role("button", name="Open in the playground").click()
    expect(page.get_by_label("Python code")).to_contain_text("compare_policies")
    expect(run(page).locator("table")).to_contain_text("56/75")
