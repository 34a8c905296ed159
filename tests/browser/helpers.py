from playwright.sync_api import expect


def settled(page, name, state="live"):
    """The explorer, once it is in that state."""
    explorer = page.locator(f"gecko-explorer[name={name}]")
    expect(explorer).to_have_attribute("data-state", state)
    return explorer


def shows(explorer, fraction):
    expect(explorer.locator(f'.view data[value="{fraction}"]').first).to_be_visible()
    expect(explorer).to_have_attribute("data-state", "live")


def fetched(host, stem):
    return [path for path in host.sent if path.startswith(f"static/{stem}")]


def downloaded(page, button):
    with page.expect_download() as download:
        button.click()
    return download.value.path().read_bytes()
