"""Notebooks: their pages cut down to the site's own markup, and their .ipynb downloads."""

import re
from pathlib import Path

import jupytext
from bs4 import BeautifulSoup, Tag

from build_scripts.paths import ROOT
from build_scripts.site.formulas import typeset
from gecko.views.markup import Html, join, tag

SOURCES = sorted(ROOT.glob("docs/notebooks/*.py"))
KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}


def ipynb(source: Path) -> bytes:
    notebook = jupytext.read(source)
    notebook.metadata = {"kernelspec": KERNEL}
    for number, cell in enumerate(notebook.cells):
        cell.id = f"cell-{number}"  # Random by default, which would change the checksum.
    text: str = jupytext.writes(notebook, fmt="ipynb")
    return f"{text}\n".encode()


def opening(source: str) -> str:
    """The paragraph under a notebook's title."""
    text: str = jupytext.reads(source, fmt="py:percent").cells[0].source
    return text.split("\n\n")[1]


def slim(page: str, name: str) -> str:
    """Keep the cells of a rendered notebook, and leave its scripts and inline styles behind."""
    cells = BeautifulSoup(page[page.index('<div class="jupyter-wrapper">') :], "html.parser")
    parts: list[str] = []
    answer: list[Html] = []
    for cell in [*cells.select(".jp-Notebook > .jp-Cell"), None]:
        if cell and "celltag_answer" in cell["class"]:
            answer.append(_cell(cell))
            continue
        if answer:
            parts.append(tag("details", tag("summary", "Worked answer"), answer, class_="note"))
            answer = []
        parts.append(_cell(cell) if cell else "")
    download = tag(
        "a", "Download this notebook", href=f"../../downloads/notebooks/{name}.ipynb", download=True
    )
    return typeset("".join(parts).replace("</h1>", f"</h1>{tag('p', download)}", 1))


def _cell(cell: Tag) -> Html:
    for extra in cell.select("style, .anchor-link"):
        extra.decompose()
    if prose := cell.select_one(".jp-RenderedMarkdown"):
        text = re.sub(
            r"<p>\$\$(.+?)\$\$</p>",
            r'<div class="arithmatex">\\[\1\\]</div>',
            prose.decode_contents(),
            flags=re.DOTALL,
        )
        return Html(re.sub(r"\$(.+?)\$", r'<span class="arithmatex">\\(\1\\)</span>', text))
    source = (Html(pre.decode_contents()) for pre in cell.select(".highlight-ipynb pre"))
    outputs = (
        tag(
            "div",
            Html(output.decode_contents()),
            class_="output",
            tabindex=0,
            data_search_exclude=True,
        )
        for output in cell.select(".jp-OutputArea-output")
    )
    return join(tag("div", tag("pre", tag("code", source)), class_="highlight"), outputs)
