"""The built site in Chromium, beside a stock Pyodide page and a loop over npm's `phe`."""

import gzip
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page

from build_scripts.benchmarks.timing import Row
from build_scripts.chromium import chromium
from build_scripts.paths import BUILD, ROOT, output_of
from build_scripts.runtime.packs import PYODIDE, numpy_folder
from build_scripts.site.server import Host, hosting
from gecko import explorers
from gecko.explorers.framework.element import query

VISITS = 9
LIVE = "gecko-explorer[data-state=live]"

STOCK_PAGE = """<!doctype html><script type="module">
import {{ loadPyodide }} from "./pyodide.mjs";
const pyodide = await loadPyodide({{ packages: {packages} }});
document.body.textContent = pyodide.runPython("{code}");
document.body.dataset.state = "live";
</script><body>"""

# Records when the page's top result goes live, on the page's own clock.
WATCH = """new MutationObserver(() => {
  if (document.querySelector("[data-state=live]")) window.liveAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });"""

# From a change of inputs to the frame after its result.
REPAINT = """(query) => new Promise((done) => {
  const explorer = document.querySelector("gecko-explorer");
  const start = performance.now();
  const watch = new MutationObserver(() => {
    if (explorer.dataset.state !== "live") return;
    watch.disconnect();
    requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
  });
  explorer.follow(new URL(query, location));
  watch.observe(explorer, { attributeFilter: ["data-state"] });
})"""

PHE_LOOP = """(hands) => {
  const [a, b, c, d] = hands.map((card) => phe.cardCode(card[0], card[1]));
  const deck = [...Array(52).keys()].filter((card) => ![a, b, c, d].includes(card));
  const start = performance.now();
  let lead = 0;
  for (let i = 0; i < 48; i++) for (let j = 0; j < i; j++) for (let k = 0; k < j; k++)
    for (let l = 0; l < k; l++) for (let m = 0; m < l; m++)
      lead += Math.sign(
        phe.evaluate7cards(a, b, deck[i], deck[j], deck[k], deck[l], deck[m]) -
        phe.evaluate7cards(c, d, deck[i], deck[j], deck[k], deck[l], deck[m]));
  window.lead = lead;
  return performance.now() - start;
}"""
PHE_ENTRY = (
    'import { cardCode } from "phe"; import evaluate7cards from "phe/lib/evaluator7";'
    "window.phe = { cardCode, evaluate7cards };"
)


def stock_site() -> Path:
    """Pyodide as its own documentation sets it up, with and without NumPy."""
    folder = BUILD / "stock"
    shutil.copytree(PYODIDE, folder, dirs_exist_ok=True)
    wheel = Path(shutil.copy(next(numpy_folder().glob("*.whl")), folder))
    pages = {
        "plain": ("[]", "from fractions import Fraction; str(Fraction(3, 10))"),
        "numpy": (f'["./{wheel.name}"]', "import numpy; str(numpy.arange(4).sum())"),
    }
    for name, (packages, code) in pages.items():
        (folder / f"{name}.html").write_text(STOCK_PAGE.format(packages=packages, code=code))
    return folder


def first_visit(browser: Browser, host: Host, page_url: str) -> tuple[float, set[str]]:
    """Milliseconds to a live result with nothing cached, and the files sent by then."""
    host.sent.clear()
    with browser.new_context() as context:
        page = context.new_page()
        page.add_init_script(WATCH)
        page.wait_for_timeout(1000)  # For the browser to finish opening this profile.
        page.goto(host.url + page_url)
        live_at = page.wait_for_function("window.liveAt", polling=200).json_value()
        return live_at, set(host.sent)


def megabytes(host: Host, sent: set[str]) -> float:
    paths = (host.folder / (name + "index.html" * name.endswith("/")) for name in sent)
    return sum(len(gzip.compress(path.read_bytes(), 6)) for path in paths) / 1e6


def start_up(browser: Browser, site: Host, stock: Host) -> Iterator[Row]:
    for name, ours, theirs in [
        ("randomizer article", "articles/randomizer/", "plain.html"),
        ("equity tool, with NumPy", "tools/equity/", "numpy.html"),
    ]:
        visits = [
            (first_visit(browser, site, ours), first_visit(browser, stock, theirs))
            for _ in range(VISITS)
        ]
        ms, peer_ms = (median(visit[side][0] for visit in visits) for side in (0, 1))
        yield Row(f"First live result: {name}", ms, "stock Pyodide", peer_ms, 2.5)
        sizes = megabytes(site, visits[0][0][1]), megabytes(stock, visits[0][1][1])
        yield Row(f"Download, gzipped: {name}", sizes[0], "stock Pyodide", sizes[1], 1, "MB")


def known_hands(page: Page, site: Host) -> Iterator[Row]:
    page.goto(site.url + "playground/")
    page.add_script_tag(content=output_of("npx", "esbuild", "--bundle", stdin=PHE_ENTRY))
    for hands in (["AhKh", "QsQc"], ["9d4c", "Js8d"]):
        cards = [hand[i : i + 2] for hand in hands for i in (0, 2)]
        peer_ms = min(page.evaluate(PHE_LOOP, cards) for _ in range(5))
        code = (
            "import gecko, timeit\n"
            f"min(timeit.repeat(lambda: gecko.equity({hands}), number=10, repeat=30)) * 100"
        )
        page.get_by_label("Python code").fill(code)
        page.get_by_role("button", name="Run").click()
        ms = float(page.locator("gecko-playground[data-state=live] .output .text").inner_text())
        yield Row(f"{' v '.join(hands)} before the flop", ms, "phe", peer_ms, 30)


def repaints(page: Page, site: Host) -> Iterator[Row]:
    for name in explorers.names():
        explorer = explorers.load(name)
        page.goto(f"{site.url}tools/{name}/")
        page.wait_for_selector(LIVE)
        presets = {title: query(explorer, texts) for title, texts in explorer.presets.items()}
        default = query(explorer, {})
        times = {title: page.evaluate(REPAINT, link) for title, link in presets.items()}
        # Each return to the defaults follows other inputs, so that the page has to change.
        returns = []
        for link in [
            min(presets.items(), key=lambda item: (item[1] == default, times[item[0]]))[1]
        ] * 5:
            page.evaluate(REPAINT, link)
            returns.append(page.evaluate(REPAINT, default))
        yield Row(f"Repaint {name}: defaults", median(returns))
        slowest = max(times, key=times.__getitem__)
        yield Row(f"Repaint {name}: slowest preset, “{slowest}”, once", times[slowest])


def rows() -> Iterator[Row]:
    output_of(sys.executable, "-m", "build_scripts.site", "build")
    with hosting(ROOT / "site") as site, hosting(stock_site()) as stock, chromium() as browser:
        yield from start_up(browser, site, stock)
        page = browser.new_page(viewport={"width": 1280, "height": 900})
        yield from known_hands(page, site)
        yield from repaints(page, site)
