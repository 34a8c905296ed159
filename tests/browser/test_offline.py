import re
import shutil

from playwright.sync_api import expect

from tests.browser.helpers import fetched, settled, shows

KEPT = """async (names) => {
  for (let tries = 0; tries < 300; tries++) {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const urls = (await Promise.all(stores.map((store) => store.keys()))).flat().map((r) => r.url);
    if (names.every((name) => urls.some((url) => new RegExp(name).test(url)))) return urls;
    await new Promise((resume) => setTimeout(resume, 100));
  }
  throw new Error("Not kept");
}"""
RUNTIME = ["wasm", "pyodide-.*js", "stdlib", "gecko-.*pack", "worker-", "shell", "theme", "site-"]


def test_a_return_visit_downloads_no_runtime_and_works_offline(visit, host):
    page = visit("tools/randomizer/", service_workers="allow")
    settled(page, "randomizer")
    page.evaluate(KEPT, [*RUNTIME, "randomizer/$"])
    assert len(fetched(host, "pyodide")) == 2  # The script and the WebAssembly, once each.
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.sent.clear()
    page.reload()
    settled(page, "randomizer")
    assert fetched(host, "") == []

    page.goto("tools/equity/?equity.players=AsTd&equity.players=AA&equity.board=")
    settled(page, "equity")
    page.evaluate(KEPT, ["numpy", "matchups", "equity/$"])
    host.shutdown()
    host.server_close()
    page.goto("tools/randomizer/?randomizer.history=CCC")
    shows(settled(page, "randomizer"), "3/7")
    page.goto("tools/equity/?equity.players=KcQc&equity.players=6c5c,AQo%2B&equity.board=")
    shows(settled(page, "equity"), "567095/1807432")


def test_a_new_release_is_picked_up_whole(visit, host, tmp_path):
    page = visit("tools/randomizer/", service_workers="allow")
    settled(page, "randomizer")
    page.evaluate(KEPT, RUNTIME)
    page.evaluate("window.olderRelease = true")

    # A change to the package renames its pack, and so the worker and the shell that name it.
    release = shutil.copytree(host.folder, tmp_path / "site")
    renamed = [
        path for stem in ("gecko", "worker", "shell") for path in release.glob(f"static/{stem}-*")
    ]
    for path in [*release.rglob("*.html"), *release.glob("*.js"), *renamed[1:]]:
        text = re.sub('RELEASE = "', 'RELEASE = "new', path.read_text(encoding="utf-8"))
        for old in renamed:
            text = text.replace(old.name, f"new-{old.name}")
        path.write_text(text, encoding="utf-8")
    for old in renamed:
        old.rename(old.with_name(f"new-{old.name}"))
    host.folder = release
    host.sent.clear()

    page.locator("article").get_by_role("link", name="Independent draws or a quota").click()
    page.wait_for_function("!window.olderRelease")
    expect(page).to_have_url(re.compile("articles/randomizer/$"))
    settled(page, "randomizer")
    kept = page.evaluate(KEPT, ["new-gecko", "new-worker", "new-shell"])
    assert not fetched(host, "pyodide")
    assert len(fetched(host, "new-gecko")) == 1
    page.wait_for_function("async () => (await caches.keys()).some((name) => name.includes('new'))")
    assert any("wasm" in url for url in kept)
