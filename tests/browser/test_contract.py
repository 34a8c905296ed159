"""The page contract, on the built site."""

import re

import pytest
from playwright.sync_api import expect

import gecko
from gecko.bundle.package import bundle_files, zipped
from tests.browser.helpers import downloaded, fetched, settled, shows

ARTICLE = "articles/randomizer/"


def mean(p, n):
    return gecko.compare_policies(p, n).quota.mean_accuracy


def test_without_javascript_the_result_is_there(visit):
    explorer = settled(visit(ARTICLE, java_script_enabled=False), "randomizer", "static")
    expect(explorer.locator('data[value="56/75"]')).to_have_text("74.67% 56/75")
    expect(explorer.locator("[name=p]")).to_have_value("3/10")
    expect(explorer.locator(".plot svg").first).to_be_visible()


def test_an_input_changes_the_result_and_the_link_reproduces_it(visit, host):
    page = visit(ARTICLE)
    explorer = settled(page, "randomizer")
    explorer.locator("[name=p]").fill("1/3")
    explorer.get_by_role("slider").nth(1).fill("12")
    for action in ("Check", "Check", "Bet", "Undo", "Check"):
        explorer.get_by_role("button", name=action, exact=True).click()
    shows(explorer, "4/9")
    expect(explorer.get_by_role("status")).to_contain_text(str(mean("1/3", 12)))
    assert page.url.endswith("?randomizer.p=1/3&randomizer.n=12&randomizer.history=CCC")
    page.reload()
    shows(explorer, mean("1/3", 12))
    expect(explorer.get_by_role("slider").first).to_have_value("33")
    assert not fetched(host, "numpy") + fetched(host, "stdlib-rest")


def test_bad_input_is_kept_and_explained_and_the_result_is_stale(visit):
    page = visit(ARTICLE + "?randomizer.n=5000")
    explorer = settled(page, "randomizer", "error")
    expect(explorer.locator("[name=n]")).to_have_value("5000")
    expect(explorer.locator("[name=n]")).to_have_accessible_description(re.compile("1 to 2,000"))
    expect(explorer.locator(".view[data-stale][data-outdated]")).to_be_visible()
    explorer.locator("[name=n]").fill("50")
    shows(explorer, mean("0.3", 50))
    expect(explorer.locator("[name=n]")).to_be_focused()
    expect(explorer.locator("[data-stale], [aria-invalid]")).to_have_count(0)


@pytest.mark.parametrize(
    "part", ["worker-*", "pyodide-*.js", "*/*.wasm", "stdlib-*", "gecko-*", "numpy-*", "matchups-*"]
)
def test_a_failed_download_says_so_and_a_retry_works(visit, part):
    page = visit()
    page.context.route(f"**/static/{part}", lambda route: route.abort())
    page.goto("tools/equity/?equity.players=AsTd&equity.players=AA&equity.board=")
    explorer = settled(page, "equity", "error")
    expect(explorer.locator(".status")).to_contain_text("could not be")
    page.context.unroute(f"**/static/{part}")
    explorer.get_by_role("button", name="Try again").click()
    shows(explorer, "52237/642114")


def test_one_worker_serves_every_page_and_fetches_only_what_is_needed(visit, host):
    page = visit(ARTICLE)
    settled(page, "randomizer")
    (worker,) = (w for w in page.workers if "static/worker" in w.url)
    page.get_by_role("link", name="Tools", exact=True).first.click()
    page.locator("article a[href$='equity/']").first.click()
    explorer = settled(page, "equity")
    explorer.locator("[name=players]").nth(0).fill("AhKh")
    explorer.locator("[name=players]").nth(1).fill("QsQc")
    explorer.locator("[name=board]").fill("")
    shows(explorer, "197833/428076")
    assert worker in page.workers
    assert (len(fetched(host, "worker")), len(fetched(host, "numpy"))) == (1, 1)
    assert not fetched(host, "matchups")
    page.go_back()
    page.go_back()
    shows(settled(page, "randomizer"), "56/75")


def test_long_work_shows_progress_and_newer_input_cancels_it(visit):
    ranges = "".join(
        f"&equity.players={text}" for text in ("22%2B,A2%2B", "K2%2B,55%2B", "Q2%2B", "J2%2B")
    )
    page = visit(f"tools/equity/?equity.board=&equity.exact=yes{ranges}")
    explorer = page.locator("gecko-explorer")
    expect(explorer.locator("progress[value]")).to_be_visible()
    explorer.get_by_role("button", name="Stop").click()
    settled(page, "equity", "error")
    explorer.get_by_role("button", name="Try again").click()
    expect(explorer.locator("progress[value]")).to_be_visible()
    explorer.locator("[name=board]").fill("2c7d9hJs3c")
    settled(page, "equity")


def test_500_rapid_changes_leave_the_last_answer_and_flat_memory(visit):
    spy = """const begin = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (source, imports) => {
      const made = await begin(source, imports);
      self.memory = made.instance.exports.memory ?? imports.env.memory;
      return made;
    };"""
    page = visit()
    page.route(
        "**/static/worker-*",
        lambda route: route.fulfill(
            body=spy + route.fetch().text(), content_type="text/javascript"
        ),
    )
    page.goto("tools/randomizer/")
    explorer = settled(page, "randomizer")
    (worker,) = (w for w in page.workers if "static/worker" in w.url)
    burst = """async (input) => {
      for (let n = 1; n <= 500; n++) {
        input.value = 501 - n + 10;
        input.dispatchEvent(new Event("input", { bubbles: true }));
        await new Promise((resume) => setTimeout(resume));
      }
    }"""
    sizes = []
    for _ in range(2):
        explorer.locator("[name=n]").evaluate(burst)
        shows(explorer, mean("0.3", 11))
        sizes.append((worker.evaluate("memory.buffer.byteLength"), explorer.locator("*").count()))
    expect(page).to_have_url(re.compile(r"n=11&"))
    assert sizes[1] == sizes[0]


def test_the_readers_own_bundle_is_the_one_that_verifies(visit):
    page = visit(ARTICLE + "?randomizer.p=2/7&randomizer.n=9")
    explorer = settled(page, "randomizer")
    bundle = downloaded(page, explorer.get_by_role("button", name="bundle"))
    assert bundle == zipped(bundle_files("2/7", 9))
    assert b",2/7" in downloaded(page, explorer.get_by_role("button", name="CSV").first)


def test_a_long_fraction_copies_whole(visit):
    page = visit(
        "tools/randomizer/?randomizer.n=1000", permissions=["clipboard-read", "clipboard-write"]
    )
    fraction = settled(page, "randomizer").locator(".figures [data-unfold]")
    fraction.evaluate("(button) => getSelection().selectAllChildren(button)")
    page.keyboard.press("ControlOrMeta+c")
    assert page.evaluate("navigator.clipboard.readText()") == str(mean("0.3", 1000))
    fraction.click()
    expect(fraction).to_have_text(str(mean("0.3", 1000)))


def test_roll_uses_the_secure_generator(visit):
    page = visit("tools/mapping/")
    explorer = settled(page, "mapping")
    (worker,) = (w for w in page.workers if "static/worker" in w.url)
    worker.evaluate("crypto.getRandomValues = (bytes) => bytes.fill(2 * 41), null")
    explorer.get_by_role("button", name="Roll", exact=True).click()
    expect(explorer.locator("[name=roll]")).to_have_value("42")
    expect(explorer.locator(".figures")).to_contain_text("Check")


def test_a_link_in_the_text_sets_the_explorer(visit):
    page = visit(ARTICLE)
    page.get_by_role("link", name="the chance of a Bet next").click()
    shows(settled(page, "randomizer"), "3/7")


def test_seats_come_and_go_and_the_deck_writes_the_board(visit):
    page = visit("tools/equity/?equity.players=AA&equity.players=QsQc&equity.board=")
    explorer = settled(page, "equity")
    seat = explorer.locator("[data-field=players]").first
    text = seat.locator("[name]")
    seat.get_by_text("Paint a range").click()
    seat.locator("[data-edit=AKs]").press("Tab")
    expect(seat.get_by_role("slider")).to_be_focused()

    explorer.get_by_role("button", name="Add a").click()
    expect(explorer.locator("[name=players]")).to_have_count(3)
    seat.get_by_role("button", name="Remove").click()
    expect(text).to_have_value("QsQc")
    expect(explorer.locator("form :focus")).to_have_count(1)
    board = explorer.locator("[data-field=board]")
    board.get_by_text("Pick from the deck").click()
    for card in ("ace of hearts", "two of clubs"):
        board.get_by_role("button", name=card).click()
    expect(board.locator(".message")).to_contain_text("has 2")
    board.get_by_role("button", name="ten of clubs").click()
    expect(board.locator("[name]")).to_have_value("Ah2cTc")
    settled(page, "equity")


def test_a_solver_export_fits_in_a_link(visit):
    export = ",".join(
        f"{hand}:0.{i + 100000}" for i, hand in enumerate(gecko.parse_range("random"))
    )
    page = visit("tools/equity/?equity.players=AA&equity.players=KK&equity.board=Qh9h3c2d")
    explorer = settled(page, "equity")
    explorer.locator("[name=players]").first.fill(export)
    expect(page).to_have_url(re.compile("/#equity"))
    page.reload()
    shows(explorer, gecko.equity([export, "KK"], "Qh9h3c2d").equity[0])


def test_headings_presets_and_back_lose_no_input(visit):
    page = visit(ARTICLE)
    explorer = settled(page, "randomizer")
    page.locator(".md-code__button").first.wait_for(state="attached")  # The theme has run.
    explorer.locator("[name=n]").fill("12")
    page.locator(".md-sidebar--secondary").get_by_role("link", name="The quota remembers").click()
    expect(page.get_by_role("heading", name="The quota remembers")).to_be_in_viewport()
    expect(page).to_have_url(re.compile("n=12.*#the-quota-remembers"))
    explorer.get_by_role("link", name="Red or black").click()
    shows(explorer, mean("1/2", 52))
    page.go_back()
    shows(explorer, mean("0.3", 12))
    page.evaluate("scrollTo(0, 0)")
    page.locator(".md-tabs").get_by_role("link", name="Downloads").click()
    expect(page.locator("h1")).to_contain_text("Downloads")
    page.go_back()
    shows(explorer, mean("0.3", 12))


def test_the_phone_menu_works_by_keyboard(visit):
    page = visit("tools/", viewport={"width": 375, "height": 700})
    page.locator("[data-md-component=palette] label:visible").wait_for()
    entry = page.locator(".md-sidebar--primary").get_by_role("link", name="Hand ladder")
    expect(entry).to_be_hidden()
    page.get_by_role("button", name="Menu").press("Enter")
    expect(page.locator("#__drawer")).to_be_checked()
    page.keyboard.press("Escape")
    expect(page.locator("#__drawer")).not_to_be_checked()


def test_a_worker_that_hangs_is_replaced(visit):
    page = visit("tools/randomizer/")
    explorer = settled(page, "randomizer")
    (worker,) = (w for w in page.workers if "static/worker" in w.url)
    worker.evaluate("self.onmessage = () => { for (;;); }, null")
    explorer.locator("[name=n]").fill("11")
    explorer.locator("[name=n]").fill("12")
    shows(explorer, mean("0.3", 12))
