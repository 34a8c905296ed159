"""The MkDocs hook: it hands pages to the rest of the build, and adjusts the theme."""

import hashlib
import os
import re
from functools import partial
from pathlib import Path

import material
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure import StructureItem
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Section
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url, write_file
from mkdocs.utils.meta import get_data

from build_scripts.runtime.packs import build_wheel, stamped
from build_scripts.site.assets import build_assets, service_worker
from build_scripts.site.downloads import build_downloads, download_list
from build_scripts.site.licences import licences
from build_scripts.site.notebooks import opening, slim
from build_scripts.site.performance import benchmark_table
from build_scripts.site.prose import Prose
from gecko.views.markup import Html, join, tag

THEME = Path(material.__file__).parent / "templates" / "assets"


class Build:
    """What is made once, before the pages."""

    def __init__(self) -> None:
        wheel = build_wheel()
        sheets = {
            f"theme-{name}": next(THEME.glob(f"stylesheets/{name}.*.css"))
            for name in ("main", "palette")
        }
        self.assets = build_assets(wheel, sheets)
        self.downloads = build_downloads(wheel)
        theme_script = _theme_script()
        self.theme_script = f"static/{stamped('theme.js', theme_script)}"
        self.static = {**self.assets.files, self.theme_script: theme_script}
        self.prose: dict[str, Prose] = {}


def _theme_script() -> bytes:
    """The theme's script, taught to resolve sitemap entries against the site's real address.

    As shipped, it keeps the page (and so our worker) alive across links only where the site is
    served from the very address that it was built for.
    """
    script = next(THEME.glob("javascripts/bundle.*.min.js")).read_text(encoding="utf-8")
    patched, count = re.subn(
        r"new URL\((\w+\.textContent)\),(\w+)\)", r"new URL(\1,\2),\2)", script
    )
    if count != 1:
        raise RuntimeError(
            "The theme's script has changed. Look again at how it reads the sitemap."
        )
    return patched.encode()


build: Build


def on_pre_build(config: MkDocsConfig) -> None:
    global build
    build = Build()
    config.extra.update(build.assets.entries, theme=build.theme_script)
    config.extra["fonts"] = [
        name for name in build.static if re.search("(inter|serif).*normal", name)
    ]


def on_files(files: Files, config: MkDocsConfig) -> Files:
    only = os.environ.get("GECKO_ONLY", "").split()
    if only:
        config.nav = None
    for file in list(files):
        if only and file.is_documentation_page() and file.src_uri not in only:
            files.remove(file)
        replaced = file.src_uri.startswith(("assets/stylesheets/", "assets/javascripts/bundle."))
        if replaced or file.src_uri.endswith(".map") or "/lunr/" in file.src_uri:
            files.remove(file)
    return files


def on_page_markdown(markdown: str, page: Page, config: MkDocsConfig, files: Files) -> str:
    if page.file.src_uri.endswith(".py"):
        return markdown
    root = get_relative_url(".", page.url).rstrip("/") + "/"
    prose = build.prose[page.url] = Prose(
        page.file.src_uri,
        root,
        contents=lambda: _contents(page.parent.children if page.parent else [], page),
        downloads=partial(download_list, build.downloads),
        benchmarks=benchmark_table,
    )
    markdown = prose.run(markdown)
    if prose.explorers:
        page.meta["packs"] = "numpy" if set(prose.explorers) & set(build.assets.needs_numpy) else ""
    if page.url.startswith("tools/"):
        page.meta.setdefault("hide", ["toc"])
    if page.url.startswith(("tools/", "articles/")):
        page.meta.setdefault("search", {"boost": 3})
    return markdown


def _contents(items: list[StructureItem], index: Page) -> Html:
    """A card for each page of a section, from its title and description."""
    cards, sections = [], []
    for item in items:
        if isinstance(item, Section):
            sections += [tag("h2", item.title), _contents(item.children, index)]
        elif isinstance(item, Page) and item is not index:
            source = item.file.content_string
            is_notebook = item.file.src_uri.endswith(".py")
            description = opening(source) if is_notebook else get_data(source)[1]["description"]
            href = get_relative_url(item.url, index.url)
            cards.append(tag("a", tag("b", item.title), tag("span", description), href=href))
    return join(tag("div", cards, class_="contents") if cards else None, sections)


def on_page_content(html: str, page: Page, config: MkDocsConfig, files: Files) -> str:
    is_notebook = page.file.src_uri.endswith(".py")
    html = slim(html, page.file.name) if is_notebook else build.prose[page.url].fill(html)
    # The theme would wrap a bare table later, which moves the page and leaves the keyboard out.
    wrapped = r'<div class="plain-table" tabindex="0"><table class="plain">\1</table></div>'
    return re.sub("<table>(.*?)</table>", wrapped, html, flags=re.DOTALL)


def on_post_page(output: str, page: Page, config: MkDocsConfig) -> str:
    """Name the theme's search, and let the keyboard reach its menu."""
    menu = 'class="md-header__button md-icon" for="__drawer"'
    output = output.replace(menu, f'{menu} tabindex="0" role="button" aria-label="Menu"')
    return output.replace('role="dialog"', 'role="dialog" aria-label="Search"', 1)


def on_post_build(config: MkDocsConfig) -> None:
    site = Path(config.site_dir)
    downloads = {f"downloads/{name}": data for name, data in build.downloads.items()}
    for name, data in (build.static | downloads).items():
        write_file(data, str(site / name))
    write_file(licences(build.assets.packages), str(site / "licences.txt"))
    (site / "sitemap.xml.gz").unlink()
    digest = hashlib.sha256()
    for path in sorted(site.rglob("*.html")):
        if b"GECKOVALUE" in path.read_bytes():
            raise RuntimeError(f"{path} has an expression where none can go, such as in a heading.")
        digest.update(path.read_bytes())
    script = service_worker(digest.hexdigest()[:10], list(build.static))
    write_file(script.encode(), str(site / "service-worker.js"))
